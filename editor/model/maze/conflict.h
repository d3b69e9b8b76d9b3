/* A maze whose file has git's conflict markers: both versions, and a choice for each disputed cell.
 */
#pragma once

#include "doc/patch.h"
#include "maze/format/map.h"

enum {
    ED_SIDE_COUNT = 2 /* ours, and theirs */
};

typedef struct {
    LmSource *sources[ED_SIDE_COUNT];
    LmMap maps[ED_SIDE_COUNT];
    gint8 *choices; /* by grid index: a side, or -1 while the cell is disputed */
    int open_count; /* of those */
} EdConflict;

/* NULL unless the map has markers, and its two versions differ in nothing but cells. */
EdConflict *ed_conflict_new(const LmSource *source);
void ed_conflict_free(EdConflict *conflict);

gboolean ed_conflict_is_disputed(const EdConflict *conflict, LmPoint cell);
/* Does nothing for a cell on which the sides agree. */
void ed_conflict_choose(EdConflict *conflict, LmPoint cell, int side);
/* The patch that replaces the conflicted text of `source`, once no cell is open; else NULL. */
LmPatch *ed_conflict_resolve(const EdConflict *conflict, const LmSource *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EdConflict, ed_conflict_free)
