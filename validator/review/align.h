/* Which rows and columns of two mazes belong together, and which levels of two packs. */
#pragma once

#include "review/compare.h"

enum {
    ABSENT = -1
};

/* A row, a column or a pack's level. */
typedef struct {
    int at[2];          /* from 0, by LmWhen; ABSENT on the side that lacks it */
    gboolean is_edited; /* it holds an Edit */
} Pair;

/* A cell that has changed, by LmWhen. */
typedef struct {
    LmPoint cells[2];
} Edit;

typedef struct {
    GArray *rows; /* Pair, in order */
    GArray *columns;
    GArray *edits; /* Edit, in the rows and columns that both sides have, in reading order */
} Alignment;

/* If only one side is a maze, each of its lines is paired with its own number. */
void align_mazes(Alignment *alignment, const LmComparison *comparison);
void alignment_clear(Alignment *alignment);
/* Whether both sides have the cell where a row and a column cross, and have it the same. */
gboolean aligned_cell_stays(const LmComparison *comparison, Pair row, Pair column);
/* The LmPoint of each cell of one side that is edited, or in a line that the other lacks. */
GArray *alignment_marks(const Alignment *alignment, LmWhen when);
/* As lm_compared_token(), or NULL outside the maze. */
char *edit_token(const LmComparison *comparison, const Edit *edit, LmWhen when);

typedef struct {
    char *level;
    Pair places;
} Move;

/* The fewest Moves that turn one pack's list of levels into the other's. */
GArray *align_packs(const LmSource *before, const LmSource *after);
