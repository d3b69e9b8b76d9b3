/* What differs between two versions of a level, as far as reading them shows. */
#pragma once

#include "maze/format/map.h"

/* A map's cells as its file spells them. */
typedef struct {
    LmMap map;
    LmSpan *spans; /* by grid index; empty for a cell that the file lacks */
} LmTokens;

void lm_tokens_read(LmTokens *tokens, const LmMapFormat *format, const LmText *text);
void lm_tokens_clear(LmTokens *tokens);

typedef struct {
    char *key;
    char *before; /* valid UTF-8; NULL where it is not set */
    char *after;
    gboolean is_number;
} LmKeyChange;

typedef enum {
    LM_BEFORE,
    LM_AFTER,
} LmWhen;

/* A maze on one side. A quest, a pack and an absent level are 0 by 0. */
typedef struct {
    LmGrid grid; /* with the player and the ghosts shown */
    LmTokens tokens;
    guint32 *codes; /* by grid index; equal, on either side, for cells that are the same */
} LmComparedMaze;

/* It borrows the texts of both levels. */
typedef struct {
    LmComparedMaze mazes[2]; /* by LmWhen */
    GArray *cells; /* LmPoint: places that differ, in reading order; one may lie outside a grid */
    GArray *keys;  /* LmKeyChange: settings in effect, or an INI file's keys; never high scores */
} LmComparison;

/* Either level may be NULL, and then no cell or key counts as changed. */
void lm_compare(LmComparison *comparison, const LmSource *before, const LmSource *after);
void lm_comparison_clear(LmComparison *comparison);
/* A cell as its file spells it, which need not be UTF-8. An actor that the file does not show has
 * Mazekit's sign, unless it is the `other_role` that the cell has on the other side. */
char *lm_compared_token(const LmComparedMaze *maze, LmPoint cell, char other_role);
/* Whether two levels are the same text, read the same way, under the same policy. */
gboolean lm_sources_equal(const LmSource *first, const LmSource *second);
/* The diagnostics of `report` that `other`, which may be NULL, lacks, wherever they stand. */
GPtrArray *lm_report_subtract(const LmReport *report, const LmReport *other);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmTokens, lm_tokens_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmComparison, lm_comparison_clear)
