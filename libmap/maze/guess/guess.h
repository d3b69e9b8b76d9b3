/* Guessing the description of a map, with the reason for each part and what is in doubt. */
#pragma once

#include "maze/described/description.h"
#include "maze/guess/code.h"

enum {
    LM_GUESS_MOST_TOKENS = 100,
};

/* Why a part of a guess is as it is. */
typedef struct {
    char *reason; /* translated and printable; or NULL */
    gboolean is_doubtful;
} LmGrounds;

typedef struct {
    char *text; /* as mazekit.ini spells it */
    int count;
    char cell;
    LmGrounds grounds;
} LmGuessedToken;

typedef struct {
    char *values[LM_MAPS_KEY_COUNT]; /* of all keys but the roles */
    LmGrounds grounds[LM_MAPS_KEY_COUNT];
    LmGuessedToken tokens[LM_GUESS_MOST_TOKENS];
    int token_count;
    /* These are of the maze that the guess rests on. */
    int maze; /* from 1 */
    LmGrid cells;
    double score; /* about the number of its corridors' cells */
    /* These are of all that were merged. */
    int maze_count;
    gboolean sizes_differ;
    gboolean counts_differ;
} LmGuess;

/* The layout and the legend of the likeliest mazes in a text, or NULL. A file that the user named
 * need not be as convincing. `code` may be NULL. */
LmGuess *lm_guess_map(const LmText *text, gboolean is_named, const LmCode *code);
/* Adds what the game keeps outside the grid. `code` must hold the text. */
void lm_guess_surroundings(LmGuess *guess, const LmText *text, const LmCode *code);
void lm_guess_free(LmGuess *guess);

/* Takes over what only `other` has. False, with no change, if the layouts differ or one's wall is
 * the other's corridor. */
gboolean lm_guess_merge(LmGuess *guess, const LmGuess *other);
const LmGuessedToken *lm_guess_find_token(const LmGuess *guess, const char *text);
/* Both of these take their strings, which may be NULL. */
void lm_guess_set(LmGuess *guess, LmMapsKey key, char *value, char *reason, gboolean is_doubtful);
void lm_guess_set_role(LmGuessedToken *token, char cell, char *reason, gboolean is_doubtful);
/* Ends all doubt. */
void lm_guess_confirm(LmGuess *guess);
/* Its doubts become the key Unconfirmed. Fails if no token is a wall, or a user's value is wrong.
 */
LmDescription *lm_guess_describe(const LmGuess *guess, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmGuess, lm_guess_free)
