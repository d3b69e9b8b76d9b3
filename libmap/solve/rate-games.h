/* Playing the games of a rating, on several threads and within a budget. */
#pragma once

#include "play/bots.h"
#include "solve/rate.h"

typedef enum {
    LM_BOT_GAME_UNPLAYED,
    LM_BOT_GAME_WON,
    LM_BOT_GAME_LOST,
    LM_BOT_GAME_GIVEN_UP,
    LM_BOT_GAME_CUT_SHORT,
} LmBotGameEnd;

typedef struct {
    LmBotGameEnd end;
    guint variant;
    guint32 ticks;
    int lives_lost;
    int lives_down; /* those less the extra lives */
    guint64 work;
    LmBotStanding standing;
    GArray *deaths; /* LmDeath, or NULL; the caller frees it */
} LmBotGame;

/* Fills as many of the `options->games` zeroed `games` as the budget allows. No option may be
 * left to its default. False if cancelled. */
gboolean lm_bot_games_play(const LmLevel *level, const LmRateOptions *options, LmBotGame *games);
/* Plays one of those games again, up to a tick. */
LmReplay *lm_bot_game_record(const LmLevel *level, guint64 seed, guint number, guint32 last_tick);

/* One bot's game, which any replay of it can stand for. The kind's bots must have `pressed`. */
typedef struct {
    guint variant;
    guint64 seed; /* the game's */
    guint64 bot_seed;
    guint64 most_work;
    LmProgress progress; /* may be all zeros; its share is always 0 */
} LmBotTrial;

/* Fills `game`, without its deaths, and returns the recording. */
LmReplay *lm_bot_trial_play(const LmLevel *level, const LmBotTrial *trial, LmBotGame *game);

/* Fills `game` from a person's replay, which a bot watches to tell the moments of danger. Fails
 * unless the replay is of this level and ends as it says. */
gboolean lm_bot_game_watch(const LmLevel *level, const LmReplay *replay, LmBotGame *game,
                           GError **error);
