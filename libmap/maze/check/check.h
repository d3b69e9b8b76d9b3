/* Checking a maze. Each group of rules has a file of its own. */
#pragma once

#include "maze/check/rules.h"
#include "maze/flood.h"
#include "maze/format/map.h"
#include "maze/game/game.h"

void lm_maze_check(const LmSource *source, LmReport *report);
void lm_maze_check_policy(const LmSource *source, LmReport *report);

/* How much farther from its corner than need be a marker may stand. */
enum {
    LM_CORNER_SLACK = 2
};

typedef struct {
    int count;
    int first; /* a grid index, if there is any */
} LmTally;

/* What the groups share while one map is checked. */
typedef struct {
    const LmText *text;
    const LmMap *map;
    const LmGrid *grid;
    const LmMapFormat *format;
    int player; /* a grid index, or -1 */
    LmGameId game;
    const int *settings;    /* by LmKey */
    gint64 last_ghost_rank; /* Berkeley's game leaves out those of a higher one */
    const LmPolicy *policy;
    LmReport *report;
    LmTally tallies[128];  /* by cell */
    gboolean is_clockwise; /* markers 3 and 4 are in each other's quarters */
    LmFlood flood;
} LmMazeCheck;

static inline LmTally lm_check_tally(const LmMazeCheck *check, int cell)
{
    return check->tallies[cell];
}

/* The next grid index after `index` that holds `cell`, or -1. */
int lm_check_find(const LmMazeCheck *check, char cell, int index);
/* Reports and marks one cell; NULL past the rule's limit. */
LmDiagnostic *lm_check_report(const LmMazeCheck *check, LmMazeRule rule, LmPoint cell);
/* Reports the first of some grid indexes in reading order, and marks them all. */
LmDiagnostic *lm_check_report_cells(const LmMazeCheck *check, LmMazeRule rule, const int *cells,
                                    int count);
void lm_check_relate(const LmMazeCheck *check, LmDiagnostic *found, LmPoint cell,
                     const char *label);

/* False if the rows differ in length. */
gboolean lm_check_rows(const LmMazeCheck *check);
void lm_check_characters(const LmMazeCheck *check);
void lm_check_player(const LmMazeCheck *check);
void lm_check_marker_counts(const LmMazeCheck *check);
void lm_check_marker_places(LmMazeCheck *check);
void lm_check_border(LmMazeCheck *check);
void lm_check_teleports(const LmMazeCheck *check);
void lm_check_game(LmMazeCheck *check);
void lm_check_reach(LmMazeCheck *check); /* after lm_check_game() */
/* These are for a format without corner markers. */
void lm_check_tunnels(const LmMazeCheck *check); /* after lm_check_reach() */
void lm_check_ghosts(const LmMazeCheck *check);
/* Whether the game would crash on a ghost at that grid index. */
gboolean lm_check_ghost_is_walled_in(const LmMazeCheck *check, int index);
/* All the rules for a format without corner markers. */
void lm_check_described(LmMazeCheck *check);
void lm_check_confirmation(const LmMazeCheck *check); /* after all fixes are proposed */
/* A cell as the map's format writes it, for a message; its name if the format has no such cell. */
const char *lm_check_spell(const LmMazeCheck *check, char cell);

/* Gives the diagnostics so far their fixes, still to be vetted. */
void lm_check_propose_fixes(LmMazeCheck *check);

/* "top-left", translated. */
const char *lm_corner_name(int marker);
