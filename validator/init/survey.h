/* Looking through a game's files for its mazes, and guessing a section for each sort. */
#pragma once

#include "maze/guess/guess.h"

typedef struct {
    char *path; /* inside the current folder */
    gboolean is_named;
    gboolean is_aside; /* a built copy, a library or a test */
    LmSource *source;  /* these three stay NULL unless it holds a maze */
    LmGuess *guess;
    LmDescription *built_in;
    int maze_count;
    const char *obstacle; /* why it cannot be described, for N_(); or NULL */
    int section;          /* from 1; 0 for none */
} SurveyFile;

typedef struct {
    GPtrArray *files;    /* SurveyFile */
    GPtrArray *sections; /* the first file of each, whose guess or format stands for all */
    gboolean is_broken;  /* a mazekit.ini has errors, or a path cannot be read */
    gboolean is_quiet;
} Survey;

/* Initialises `survey` with the files under `paths`, or under the current folder if there are none.
 * It complains about what is broken. */
void survey_run(Survey *survey, const char *const *paths);
void survey_clear(Survey *survey);
/* The path of the first file there that looks like another game's maze, or NULL. */
char *survey_find_a_map(const char *const *folders);
/* A sentence on what the files seem to keep their mazes in, for a survey that found none; or NULL.
 */
char *survey_explain_failure(const Survey *survey);

/* The description that the first file of a section has by now. */
LmDescription *survey_describe(const SurveyFile *first, GError **error);
/* The value of a section's key Files. */
char *survey_list_patterns(const Survey *survey, int section);

/* Prints the maze that a section rests on, each part of the guess with its reason, and the files.
 */
void reading_print(const Survey *survey, int section);
/* Returns the number of mazes in the source's file. */
int reading_print_picture(const LmSource *source);
/* Asks about each doubt of a section, and about the game's habits. False at the end of the input.
 */
gboolean questions_ask(const Survey *survey, int section);
/* -1 at the end of the input; else the answer's index in "yn", or 2 for none. */
int questions_ask_yes_or_no(const char *question);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)
