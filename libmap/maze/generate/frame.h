/* What a new maze is drawn into: the parts that are given, and the style of the rest. */
#pragma once

#include "maze/format/map.h"
#include "maze/generate/generate.h"

typedef struct {
    LmGrid kept;   /* the cells that are given; the others are missing */
    LmPoint first; /* the corners of the outermost corridors */
    LmPoint last;
    LmPoint ring_start; /* the corners of the corridor round the house; both 0,0 if there is none */
    LmPoint ring_end;
    int pitch;          /* from one corridor to the next: the walls' thickness, and one */
    int power_ups;      /* to place */
    int coins;          /* that the maze must have, or 0 */
    gboolean has_floor; /* so that a corridor can do without coins */
    gboolean has_markers;
    /* These are for a maze without a model. */
    gboolean places_player;
    gboolean has_fruit;
    int teleports;
} LmFrame;

/* Invents a house, for options that are in range. */
void lm_frame_init(LmFrame *frame, const LmGenerateOptions *options, LmRandom *random);
/* Keeps a valid map's size, house, starts and tunnels. */
void lm_frame_init_like(LmFrame *frame, const LmMap *map);
void lm_frame_clear(LmFrame *frame);

enum {
    LM_TIGHTNESS_COUNT = 3
};

/* Initialises `grid` to a symmetric maze with all its pieces. A tighter one has larger walls and
 * fewer ways out. False, with an empty grid, if no maze fits the frame. */
gboolean lm_frame_fill(const LmFrame *frame, int tightness, LmRandom *random, LmGrid *grid);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmFrame, lm_frame_clear)
