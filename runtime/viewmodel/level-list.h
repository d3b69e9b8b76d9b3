/* The levels on offer. Each is read only when it comes into view, so a long list opens at once. */
#pragma once

#include "model/scores.h"
#include "solve/rate.h"
#include "viewmodel/app.h"
#include "viewmodel/job.h"

typedef struct {
    const char *path;
    char *name;    /* NULL until it is read */
    char *problem; /* why it cannot be played, or NULL */
    gint64 best;   /* or LM_NO_SCORE */
    gboolean is_cleared;
    char *fingerprint; /* NULL if it cannot be played */
} LevelRow;

typedef struct {
    const App *app;
    const LmSource *pack; /* whose levels these are, or NULL */
    GStrv cleared;
    Job *job; /* rates one level; or NULL */
    struct {
        LmLevel *level;
        char *fingerprint;
        LmRating *rating;
    } rated;
    GPtrArray *paths;
    LevelRow *rows;
    int count;
    int cursor;
    LmSource *source; /* of the level at the cursor; NULL if it is unreadable */
    LmLevel *level;   /* NULL if it cannot be played */
} LevelList;

/* Starts at the level played last. `pack`, which may be NULL, outlives it. */
LevelList *level_list_new(const App *app, const LmSource *pack);
void level_list_free(LevelList *list);
const LevelRow *level_list_row(LevelList *list, int index);
/* Reads the level afresh. */
void level_list_select(LevelList *list, int index);
/* Forgets what it has read, after a game. */
void level_list_refresh(LevelList *list);
/* Has the bots rate the rows that have been read, one by one. False once there is none left. */
gboolean level_list_rate(LevelList *list);
/* Frees the processor for a game. */
void level_list_stop_rating(LevelList *list);
/* On normal; LM_GRADE_UNKNOWN until it is rated. */
LmGrade level_list_grade(const LevelList *list, const LevelRow *row);
/* The next playable level after the cursor, or -1. */
int level_list_next(LevelList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LevelList, level_list_free)
