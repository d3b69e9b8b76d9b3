/* Writing a maze in other formats. The source may be unsaved, and may have errors. */
#pragma once

#include "maze/format/description.h"
#include "play/replay.h"
#include "solve/rate.h"

/* What to draw over the maze. Each may be NULL. */
typedef struct {
    const LmReport *report;
    const LmReplay *replay; /* needs a level without errors */
    const LmRating *rating;
} LmSvgOverlays;

/* False for a quest, and for a text that is no maze. The writers below ask this themselves. */
gboolean lm_export_accepts(const LmSource *source, GError **error);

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

typedef struct {
    char *text;
    GPtrArray *losses; /* a sentence for each thing that the format cannot hold */
    GPtrArray *faults; /* a printable line, with its place, for each thing that breaks the maze */
} LmExported;

/* The maze in a described format. `frame` is the file to be replaced, or NULL. Where such a file
 * may hold more than its maze, the rest stays, and it is an error if no maze is found there. */
gboolean lm_export_map(const LmSource *source, const LmMapFormat *format, const LmText *frame,
                       LmExported *exported, GError **error);
/* Like lm_export_map() without a frame. The file gets the separators and line ends of `model`,
 * which is another file in that format, or NULL. */
gboolean lm_export_new_map(const LmSource *source, const LmMapFormat *format, const LmText *model,
                           LmExported *exported, GError **error);
void lm_exported_clear(LmExported *exported);

/* Adds what would go wrong in the game of `written`, which was made from `before`. */
void lm_export_find_faults(const LmMap *written, const LmGrid *before, GPtrArray *faults);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmExported, lm_exported_clear)
