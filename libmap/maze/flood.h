/* Finding the cells of a grid that are joined to one another. */
#pragma once

#include "maze/grid.h"

/* The marks that floods leave; each is one bit, so that they can overlap. */
typedef enum {
    LM_FLOOD_PLAY = 1 << 0,   /* the play area */
    LM_FLOOD_JOINED = 1 << 1, /* joined to the player, a ghost or a marker */
    LM_FLOOD_SEALED = 1 << 2, /* a region outside the play area */
} LmFloodMark;

typedef struct {
    const LmGrid *grid; /* borrowed */
    guint8 *marks;      /* LmFloodMark, by grid index */
    int *cells;         /* the grid indexes that the last flood reached */
    int count;
    gboolean met_play_area; /* the last flood of LM_FLOOD_SEALED came up against it */
} LmFlood;

void lm_flood_init(LmFlood *flood, const LmGrid *grid);
void lm_flood_clear(LmFlood *flood);
/* Marks what can be reached from a grid index and has no such mark yet. Gates stop LM_FLOOD_PLAY,
 * and the play area stops LM_FLOOD_SEALED. */
void lm_flood_fill(LmFlood *flood, int start, LmFloodMark mark);
/* Initialises `flood`, and fills it from the first player, whose index then leads `cells`. False
 * without a player. */
gboolean lm_flood_play_area(LmFlood *flood, const LmGrid *grid);

static inline gboolean lm_flood_has(const LmFlood *flood, int index, LmFloodMark mark)
{
    return (flood->marks[index] & mark) != 0;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmFlood, lm_flood_clear)
