/* The levels and packs that differ between two places, and what that does to their play. */
#pragma once

#include "review/align.h"
#include "review/revision.h"
#include "solve/rate.h"
#include "solve/solve.h"

/* A level or a pack on one side. */
typedef struct {
    LmSource *source; /* NULL if that side lacks it */
    LmReport *report;
    LmVerdict verdict;
    LmRating *rating; /* NULL unless it can be played */
} Version;

typedef struct {
    char *path;
    Version before;
    Version after;
    gboolean is_pack;
    LmComparison comparison;
    Alignment alignment;
    GArray *moves; /* Move, in a pack that both sides have; else NULL */
} Change;

/* Both give each Change by path, with the levels checked but not yet played. */
GPtrArray *changes_between(const char *old_name, const char *new_name, GError **error);
/* `revision` starts as zeros, and has to outlast the changes. */
GPtrArray *changes_since(const char *name, char *const *paths, Revision *revision, GError **error);

/* Finds verdicts and ratings. False if Ctrl+C stopped it. */
gboolean changes_play(const GPtrArray *changes, guint64 seed, guint64 budget, guint jobs);

/* "added", "removed" or "changed", marked with NC_() as a "change". */
const char *change_status(const Change *change);
/* The name of its game; NULL for a pack, and for a side that lacks the level. */
const char *version_game(const Version *version);
/* Whether the figures can be shown. */
gboolean version_is_rated(const Version *version);
/* Whether the hardness or the win rate moved by more than luck explains. */
gboolean change_moves_figures(const Change *change);
/* The same, or the level came, went, broke, was mended or has another game or verdict. For a pack,
 * whether it came, went, broke or was mended, or a run of it goes otherwise. */
gboolean change_is_significant(const Change *change);
