/* Writing a maze in other formats. The source may be unsaved, and may have errors. */
#pragma once

#include "maze/format/map.h"
#include "play/replay.h"
#include "solve/rate.h"

/* What to draw over the maze. Each may be NULL. */
typedef struct {
    const LmReport *report;
    const LmReplay *replay; /* needs a level without errors */
    const LmRating *rating;
} LmSvgOverlays;

/* False, with the reason, for a quest, a pack, or a text that holds no maze. A maze may have
 * errors. */
gboolean lm_source_is_maze(const LmSource *source, GError **error);

/* A self-contained picture. `overlays` may be NULL. */
char *lm_export_svg(const LmSource *source, const LmSvgOverlays *overlays, GError **error);

/* A level before and after. */
typedef struct {
    const char *title;
    const LmGrid *grids[2]; /* 0 by 0 where there is no maze to draw */
    char *captions[2];      /* NULL where there is no level */
    GArray *marks[2];       /* LmPoint: the cells to mark in each grid */
    GStrv notes;
} LmSvgChange;

/* One picture of them all. */
char *lm_export_svg_changes(const char *title, const LmSvgChange *changes, guint count);

/* A further file that an export writes: the game's code, or a picture of tiles. */
typedef struct {
    char *path;
    GString *bytes;
    GBytes *origin; /* what it held when it was read; NULL if it is new */
} LmExportedFile;

typedef struct {
    GString *content;
    GArray *others;    /* LmExportedFile */
    GPtrArray *losses; /* a sentence for each thing that the format cannot hold */
    GPtrArray *faults; /* a printable line, with its place, for each thing that breaks the maze */
} LmExported;

void lm_exported_init(LmExported *exported);
void lm_exported_clear(LmExported *exported);

/* The file that an export replaces, or else one whose separators and line ends it imitates. */
typedef struct {
    const LmText *text; /* may be NULL */
    gboolean is_replaced;
    const LmText *files; /* of the replaced map's source, by role; or NULL */
} LmPrecedent;

/* Fills in an initialised result with the maze in another format. If the replaced file may hold
 * more than its maze, only the maze changes, and it is an error if none is found there. */
gboolean lm_export_map(const LmSource *source, const LmMapFormat *format, LmPrecedent precedent,
                       LmExported *exported, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmExported, lm_exported_clear)
