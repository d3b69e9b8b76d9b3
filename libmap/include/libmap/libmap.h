/* libmap: load, check, repair, play, solve and rate Mazekit levels.
 *
 * What this header declares keeps working in every later release.
 *
 * - A `char *` or an object that a function returns is the caller's: free it with g_free() or the
 *   type's own function, or hold it in g_autoptr(). A `const` result is borrowed, for as long as
 *   its function says.
 * - A function that can fail returns NULL or FALSE and sets `error`, which may be NULL.
 * - Ids, such as a rule or a verdict, are permanent strings and never translated. Later releases
 * may add more. Messages are UTF-8 in the language of the locale, without control characters.
 * - There is no global state. Threads may share an object while none of them changes it. */
#ifndef LIBMAP_LIBMAP_H
#define LIBMAP_LIBMAP_H

#include <glib.h>

G_BEGIN_DECLS

typedef struct LmapLevel LmapLevel;
typedef struct LmapReport LmapReport;
typedef struct LmapDiagnostic LmapDiagnostic;
typedef struct LmapSolution LmapSolution;
typedef struct LmapRating LmapRating;
typedef struct LmapGame LmapGame;

/* The domain of libmap's errors. Files that cannot be read or written give G_FILE_ERROR. */
#define LMAP_ERROR (lmap_error_quark())

typedef enum {
    LMAP_ERROR_NO_LEVEL, /* the path holds no level, or the level has no path */
    LMAP_ERROR_INVALID,  /* the level has errors, so it cannot be played */
    LMAP_ERROR_FORMAT,   /* a replay, a kind, a game or a difficulty is not understood */
    LMAP_ERROR_CHANGED,  /* another program changed a file after it was loaded */
    LMAP_ERROR_ARGUMENT, /* an argument is NULL or out of range, or does not suit the game */
} LmapError;

/* What LMAP_ERROR expands to. */
GQuark lmap_error_quark(void);

/* The version of the library that is running, such as "0.3.0". Static. */
const char *lmap_version(void);

/* Levels */

/* Opens a level's folder, or one of its files. A level with errors opens too. */
LmapLevel *lmap_level_load(const char *path, GError **error);

/* A level in memory. `kind` is "maze" or "quest", and `text` its Map.txt or Quest.ini; `config` is
 * a maze's Config.txt, or NULL. The texts are copied. */
LmapLevel *lmap_level_new(const char *kind, const char *text, const char *config, GError **error);

/* Does nothing for NULL. */
void lmap_level_free(LmapLevel *level);

/* "maze" or "quest". Static. */
const char *lmap_level_kind(const LmapLevel *level);

/* Since 0.3. The game by which the level is checked, played, solved and rated: "mazekit",
 * "berkeley" or "arcade". A quest's is "mazekit". Static; NULL for NULL. */
const char *lmap_level_game(const LmapLevel *level);

/* Since 0.3. Overrules a maze's own game, as `--game` does, and changes none of its files. NULL
 * gives it its own again. Without this, the variable MAZEKIT_GAME overrules it, if that is set. */
gboolean lmap_level_set_game(LmapLevel *level, const char *game, GError **error);

/* A copy of the text of the map or of Quest.ini, with any fixes, as UTF-8. */
char *lmap_level_dup_text(const LmapLevel *level);

/* Applies every clear repair, in memory, as `mazekit check --fix` does. Returns their number. */
guint lmap_level_fix(LmapLevel *level);

/* Writes the level into `folder`, which is created if need be and becomes the level's; files in it
 * are replaced. NULL writes only the files that lmap_level_fix() changed, where they are, and fails
 * with LMAP_ERROR_CHANGED if another program changed one of them since. */
gboolean lmap_level_save(LmapLevel *level, const char *folder, GError **error);

/* Checking */

/* Checks every rule but those of `--prove`. Never fails. The report does not need the level. */
LmapReport *lmap_level_check(const LmapLevel *level);

/* Does nothing for NULL. */
void lmap_report_free(LmapReport *report);

/* All errors found. The level plays if there are none. */
guint lmap_report_errors(const LmapReport *report);

/* All warnings found, without those that the level ignores. */
guint lmap_report_warnings(const LmapReport *report);

/* The diagnostics that can be read. A flood of one rule is counted but not all kept, so this may be
 * less than the errors and warnings together. */
guint lmap_report_length(const LmapReport *report);

/* A diagnostic, in order of file and position; NULL past the last. It and all its strings last as
 * long as the report. */
const LmapDiagnostic *lmap_report_get(const LmapReport *report, guint index);

/* The rule's id, such as "border-open". */
const char *lmap_diagnostic_rule(const LmapDiagnostic *diagnostic);

/* "error" or "warning". */
const char *lmap_diagnostic_severity(const LmapDiagnostic *diagnostic);

/* The file's path; its bare name for a level in memory. */
const char *lmap_diagnostic_file(const LmapDiagnostic *diagnostic);

/* From 1, in the file as it is saved. */
guint lmap_diagnostic_line(const LmapDiagnostic *diagnostic);

/* From 1, in characters. */
guint lmap_diagnostic_column(const LmapDiagnostic *diagnostic);

/* What is wrong, in one line. */
const char *lmap_diagnostic_message(const LmapDiagnostic *diagnostic);

/* What to do about it, or NULL. */
const char *lmap_diagnostic_help(const LmapDiagnostic *diagnostic);

/* What lmap_level_fix() would do about it, or NULL if nothing. */
const char *lmap_diagnostic_fix(const LmapDiagnostic *diagnostic);

/* Playing */

/* Plays the text of a replay by the replay's own game, and returns what happened as a line such as
 * "end 412 won 1360". `as_claimed`, which may be NULL, is set to whether the replay's last line
 * says the same. */
char *lmap_level_verify(const LmapLevel *level, const char *replay, gboolean *as_claimed,
                        GError **error);

/* Searches for a win, as `mazekit solve` does. `difficulty` is "easy", "normal" or "hard", and NULL
 * is "normal". `budget` counts simulated ticks, and 0 is enough for about ten seconds. The solution
 * does not need the level. */
LmapSolution *lmap_level_solve(const LmapLevel *level, const char *difficulty, guint64 seed,
                               guint64 budget, GError **error);

/* Does nothing for NULL. */
void lmap_solution_free(LmapSolution *solution);

/* "winnable", "unwinnable" (with any seed) or "unknown". Static. */
const char *lmap_solution_verdict(const LmapSolution *solution);

/* The text of the verified win, or NULL without one. It lasts as long as the solution. */
const char *lmap_solution_replay(const LmapSolution *solution);

/* The player's steps in the win; 0 without one. */
guint lmap_solution_steps(const LmapSolution *solution);

/* The lives lost in the win; 0 without one. */
guint lmap_solution_lives_lost(const LmapSolution *solution);

/* Rating; since 0.2. Given NULL, a function that cannot fail returns 0 or NULL. */

/* Has bots play, on all cores, as `mazekit rate` does. `games` is at most 100000, and 0 is 200. The
 * rating does not need the level. */
LmapRating *lmap_level_rate(const LmapLevel *level, const char *difficulty, guint64 seed,
                            guint games, GError **error);

void lmap_rating_free(LmapRating *rating);

/* "trivial", "easy", "medium", "hard" or "brutal"; "unknown" if most games were cut short. Static.
 */
const char *lmap_rating_grade(const LmapRating *rating);

/* From 0 to 100. `low` and `high`, which may be NULL, are set to its 95% interval. */
double lmap_rating_hardness(const LmapRating *rating, double *low, double *high);

/* The games that were played, which on a very large level are fewer than were asked for. */
guint lmap_rating_games(const LmapRating *rating);

guint lmap_rating_wins(const LmapRating *rating);

/* Games; since 0.2. Given NULL, a function that cannot fail returns 0 or NULL. */

/* A game before its first tick. `difficulty` is as for lmap_level_solve(). The same seed and inputs
 * always give the same game. The game does not need the level. */
LmapGame *lmap_game_new(const LmapLevel *level, const char *difficulty, guint64 seed,
                        GError **error);

/* A game that goes on by itself from the same moment, on any thread. */
LmapGame *lmap_game_copy(const LmapGame *game);

void lmap_game_free(LmapGame *game);

/* Sets the input of the next tick, in a replay's words; the newest wins. For a maze it is "up",
 * "left", "down" or "right", and holds until another is given or a life is lost. The game berkeley
 * also takes "stop", and forgets a direction at a wall. For a quest it is a command such as "go
 * north". Fails for any other words, and once the game is over. */
gboolean lmap_game_input(LmapGame *game, const char *input, GError **error);

/* Plays so many ticks, or a quest's turns, and allocates nothing. Returns whether the game goes on:
 * it ends when won or lost, and after 100 million ticks. */
gboolean lmap_game_advance(LmapGame *game, guint ticks);

/* "playing", "won" or "lost". Static. */
const char *lmap_game_outcome(const LmapGame *game);

guint lmap_game_ticks(const LmapGame *game);

gint64 lmap_game_score(const LmapGame *game);

/* The text of the game so far as a replay. */
char *lmap_game_dup_replay(const LmapGame *game);

/* The rest is for mazes: for a quest, it fails or gives 0. Cells count from 0 at the top left. Any
 * place for a result may be NULL, and all strings are static. */

guint lmap_game_lives(const LmapGame *game);

/* All that must still be eaten, which in the game arcade takes in the power-ups. */
guint lmap_game_coins_left(const LmapGame *game);

gboolean lmap_game_size(const LmapGame *game, int *width, int *height, GError **error);

/* What a cell is now: "wall", "gate", "teleport", "floor", "coin", "power-up" or "cherry". */
const char *lmap_game_cell(const LmapGame *game, int x, int y, GError **error);

/* Moves `*x` and `*y` as a step of the player from there would, through tunnels too. They stay as
 * they are if the way is blocked. */
gboolean lmap_game_step(const LmapGame *game, int *x, int *y, const char *direction,
                        GError **error);

/* `facing` is a direction, or "none". */
gboolean lmap_game_player(const LmapGame *game, int *x, int *y, const char **facing,
                          GError **error);

guint lmap_game_ghost_count(const LmapGame *game);

/* `kind` is "blinky", "clyde", "speedy" or "inky", and `state` "hunting", "frightened" or
 * "returning". */
gboolean lmap_game_ghost(const LmapGame *game, guint index, int *x, int *y, const char **facing,
                         const char **kind, const char **state, GError **error);

/* Since 0.3. The same places with fractions: 2.5 is halfway between the middles of the cells 2
 * and 3. */
gboolean lmap_game_player_position(const LmapGame *game, double *x, double *y, GError **error);
gboolean lmap_game_ghost_position(const LmapGame *game, guint index, double *x, double *y,
                                  GError **error);

/* Since 0.3. Whether that ghost has yet to be let out. False if there is no such ghost. */
gboolean lmap_game_ghost_is_waiting(const LmapGame *game, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmapGame, lmap_game_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmapRating, lmap_rating_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmapLevel, lmap_level_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmapReport, lmap_report_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmapSolution, lmap_solution_free)

G_END_DECLS

#endif
