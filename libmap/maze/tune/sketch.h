/* Drawing a change into a copy of a maze, so that it keeps the maze's style. */
#pragma once

#include "maze/shape.h"
#include "maze/tune/changes.h"

typedef struct {
    const LmChangeRequest *request;
    const LmMaze *maze;
    GPtrArray *changes;
    LmDistances *distances;
    int *heat;            /* by node: the deaths around it */
    guint symmetries;     /* a bit for each LmMirror that the walls have, and for none */
    LmGrid grid;          /* being drawn */
    gboolean is_spoilt;   /* something could not be drawn */
    gboolean is_mirrored; /* something was drawn twice */
} LmSketch;

/* A place to try, with the best first after lm_spots_sort(). */
typedef struct {
    int worth;
    LmNode node;
    LmDirection direction;
    int length;
} LmSpot;

void lm_sketch_init(LmSketch *sketch, const LmChangeRequest *request, GPtrArray *changes);
void lm_sketch_clear(LmSketch *sketch);
/* Draws over a cell that is one of `replaced`, and with `mirrors` over its images too. */
void lm_sketch_draw(LmSketch *sketch, LmPoint cell, char value, const char *replaced,
                    gboolean mirrors);
/* Ends a drawing, and adds it as a change unless it is spoilt, known or not allowed.
 * The format gives the message. */
gboolean lm_sketch_offer(LmSketch *sketch, LmChangeFamily family, double size, const char *format,
                         ...) G_GNUC_PRINTF(4, 5);

/* Coin or floor, as the neighbours of a node have. */
char lm_sketch_filling(const LmSketch *sketch, LmNode node);
/* Fills `distances` with the steps from a node, through gates too. */
void lm_sketch_measure(LmSketch *sketch, LmNode from);
/* Adds a spot, with a little chance in its worth. */
void lm_sketch_add_spot(const LmSketch *sketch, GArray *spots, LmSpot spot);
void lm_spots_sort(GArray *spots);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmSketch, lm_sketch_clear)
