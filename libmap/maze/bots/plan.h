/* A bot's choice of way: to the nearest coin while that looks safe, and otherwise away. */
#pragma once

#include "maze/kind.h"

/* All that a bot knows of the ghosts. */
typedef struct {
    const LmActor *ghosts;
    int age;     /* ticks since they stood there */
    int horizon; /* steps that must stay open ahead for a way to count as an escape */
    int caution; /* ticks to keep in hand; below 0 for taking chances */
} LmSighting;

typedef struct {
    LmDirection direction;
    gboolean in_danger; /* ghosts made it leave its way */
    guint64 work;       /* cells visited */
} LmWayChoice;

typedef struct LmPlanner LmPlanner;

LmPlanner *lm_planner_new(const LmMaze *maze);
void lm_planner_free(LmPlanner *planner);
void lm_planner_forget(LmPlanner *planner);
/* Reads the player, the items and the fright from `game`; neither its ghosts nor its random
 * numbers. `random` settles ties. */
LmWayChoice lm_planner_choose(LmPlanner *planner, const LmPosition *position,
                              const LmSighting *sighting, LmRandom *random);
