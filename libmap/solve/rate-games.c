#include "solve/rate-games.h"

#include "base/error.h"
#include "base/random.h"
#include "play/session.h"

#include <glib/gi18n-lib.h>

enum {
    /* These are played whatever they cost, each within an equal part of the budget. */
    FIRST_GAMES = 6,
    PROBES = 2,          /* of those; if they are all cut short, the rest would be too */
    PROGRESS_CHECKS = 4, /* within a bot's longest game */
    WORK_BETWEEN_REPORTS = 1 << 21,
};

typedef struct {
    const LmLevel *level;
    const LmRateOptions *options;
    LmBotGame *games;
    guint round_end;
    gint next_game; /* atomic, as are the next two */
    gint finished;
    gint cancelled;
} Match;

typedef struct {
    Match *match;
    gboolean reports;
    LmState *state;
    void *scratch;
    void *bot;
    GThread *thread;
    LmReplay *recording; /* or NULL */
    guint32 last_tick;   /* of the recording */
} Player;

static void player_equip(Player *player)
{
    const LmLevel *level = player->match->level;
    player->state = g_malloc(level->state_size);
    player->scratch = level->kind->new_scratch(level);
    player->bot = lm_bots_of(level)->new_bot(level, player->scratch);
}

static void player_clear(Player *player)
{
    if (!player->state)
        return;
    lm_bots_of(player->match->level)->free_bot(player->bot);
    player->match->level->kind->free_scratch(player->scratch);
    g_free(player->state);
}

static gboolean goes_on(const Player *player)
{
    Match *match = player->match;
    const LmProgress *progress = &match->options->progress;
    if (g_atomic_int_get(&match->cancelled))
        return FALSE;
    const double share = (double)g_atomic_int_get(&match->finished) / match->options->games;
    if (!player->reports || !progress->report || progress->report(share, progress->data))
        return TRUE;
    g_atomic_int_set(&match->cancelled, TRUE);
    return FALSE;
}

static void note_deaths(const Player *player, const LmState *state, LmBotGame *game)
{
    const LmLevel *level = player->match->level;
    const LmBots *bots = lm_bots_of(level);
    const int lost = level->kind->effort(level, state).lives_lost;
    /* An extra life lowers the level's count, and takes back no death. */
    const int deaths = MAX(lost - game->lives_down, 0);
    game->lives_down = lost;
    game->lives_lost += deaths;
    for (int each = 0; each < deaths && bots->player_cell; each++) {
        if (!game->deaths)
            game->deaths = g_array_new(FALSE, FALSE, sizeof(LmDeath));
        const GArray *earlier = game->deaths;
        const guint32 since =
            earlier->len > 0 ? g_array_index(earlier, LmDeath, earlier->len - 1).tick : 0;
        LmDeath death = {.cell = bots->player_cell(level, state),
                         .tick = state->result.ticks,
                         .ticks_alive = state->result.ticks - since};
        if (bots->mark_death)
            bots->mark_death(player->bot, state, &death);
        g_array_append_val(game->deaths, death);
    }
}

static guint64 act(const Player *player)
{
    const LmBots *bots = lm_bots_of(player->match->level);
    if (!player->recording)
        return bots->act(player->bot, player->state);
    const char *before = bots->pressed(player->state);
    const guint64 work = bots->act(player->bot, player->state);
    const char *after = bots->pressed(player->state);
    if (g_strcmp0(after, before) != 0)
        lm_replay_add(player->recording, player->state->result.ticks + 1, after);
    return work;
}

static LmBotGameEnd end_of(LmOutcome outcome)
{
    if (outcome == LM_OUTCOME_PLAYING)
        return LM_BOT_GAME_GIVEN_UP;
    return outcome == LM_OUTCOME_WON ? LM_BOT_GAME_WON : LM_BOT_GAME_LOST;
}

static LmBotGameEnd play_to_the_end(const Player *player, LmBotGame *game)
{
    const LmLevel *level = player->match->level;
    const LmKind *kind = level->kind;
    LmState *state = player->state;
    const guint32 longest = lm_bots_of(level)->longest_game(level);
    const guint64 most_work = player->match->options->budget / FIRST_GAMES;
    guint64 next_report = 0;
    double best_progress = 0;
    guint32 next_check = 0;
    while (state->result.outcome == LM_OUTCOME_PLAYING &&
           (!player->recording || state->result.ticks < player->last_tick)) {
        if (state->result.ticks >= next_check) {
            next_check += longest / PROGRESS_CHECKS;
            const double progress = lm_bots_of(level)->standing(player->bot, state).progress;
            if (state->result.ticks >= longest && progress <= best_progress)
                return LM_BOT_GAME_GIVEN_UP;
            best_progress = MAX(best_progress, progress);
        }
        if (game->work >= next_report) {
            if (!goes_on(player))
                return LM_BOT_GAME_UNPLAYED;
            next_report = game->work + WORK_BETWEEN_REPORTS;
        }
        game->work += act(player);
        if (game->work >= most_work)
            return LM_BOT_GAME_CUT_SHORT;
        kind->tick(level, state, player->scratch);
        note_deaths(player, state, game);
    }
    return end_of(state->result.outcome);
}

static LmBotTrial trial_of(const LmLevel *level, guint64 seed, guint number)
{
    const LmBots *bots = lm_bots_of(level);
    LmBotTrial trial = {.variant = number % bots->variant_count,
                        .most_work = G_MAXINT64 / FIRST_GAMES};
    /* Mixed first, so that neighbouring seeds share no games. */
    LmRandom seeds = {seed};
    seeds.state = lm_random_next(&seeds) + number - (bots->has_handicaps ? trial.variant : 0);
    trial.seed = lm_random_next(&seeds);
    trial.bot_seed = lm_random_next(&seeds);
    return trial;
}

static LmBotGame play_trial(const Player *player, const LmBotTrial *trial)
{
    const LmLevel *level = player->match->level;
    const LmBots *bots = lm_bots_of(level);
    LmBotGame game = {.variant = trial->variant};
    level->kind->start(level, player->state, trial->seed);
    bots->begin(player->bot, player->state, trial->variant, trial->bot_seed);
    game.end = play_to_the_end(player, &game);
    game.ticks = player->state->result.ticks;
    game.standing = bots->standing(player->bot, player->state);
    return game;
}

static void play(const Player *player, guint number)
{
    const LmLevel *level = player->match->level;
    const LmBots *bots = lm_bots_of(level);
    const LmBotTrial trial = trial_of(level, player->match->options->seed, number);
    if (!bots->suits || bots->suits(level, trial.variant))
        player->match->games[number] = play_trial(player, &trial);
}

static LmReplay *record(const LmLevel *level, const LmBotTrial *trial, guint32 last_tick,
                        LmBotGame *game)
{
    const LmRateOptions options = {
        .games = 1, .budget = trial->most_work * FIRST_GAMES, .progress = trial->progress};
    Match match = {.level = level, .options = &options};
    Player player = {.match = &match, .reports = TRUE, .last_tick = last_tick};
    player.recording = lm_replay_new(level->kind->id, level->game, trial->seed, level->difficulty);
    player_equip(&player);
    *game = play_trial(&player, trial);
    g_clear_pointer(&game->deaths, g_array_unref);
    /* The input for a tick that was never played. */
    GArray *entries = player.recording->entries;
    if (entries->len > 0 &&
        g_array_index(entries, LmReplayEntry, entries->len - 1).tick > game->ticks)
        g_array_remove_index(entries, entries->len - 1);
    player.recording->end = player.state->result;
    player_clear(&player);
    return player.recording;
}

LmReplay *lm_bot_trial_play(const LmLevel *level, const LmBotTrial *trial, LmBotGame *game)
{
    return record(level, trial, LM_REPLAY_MAX_TICKS, game);
}

LmReplay *lm_bot_game_record(const LmLevel *level, guint64 seed, guint number, guint32 last_tick)
{
    const LmBotTrial trial = trial_of(level, seed, number);
    LmBotGame game;
    return record(level, &trial, last_tick, &game);
}

gboolean lm_bot_game_watch(const LmLevel *level, const LmReplay *replay, LmBotGame *game,
                           GError **error)
{
    g_autoptr(LmSession) session = lm_session_new_playback(level, replay, error);
    if (!session)
        return FALSE;
    const LmBots *bots = lm_bots_of(level);
    Player player = {.match = &(Match){.level = level}};
    player_equip(&player);
    /* The middle one, unless later ones lack something. */
    bots->begin(player.bot, session->state, bots->has_handicaps ? 0 : bots->variant_count / 2, 0);
    *game = (LmBotGame){0};
    while (!lm_session_is_over(session)) {
        if (bots->pressed)
            bots->act(player.bot, memcpy(player.state, session->state, level->state_size));
        lm_session_tick(session);
        note_deaths(&player, session->state, game);
    }
    const LmResult result = session->state->result;
    game->end = end_of(result.outcome);
    game->ticks = result.ticks;
    game->standing = bots->standing(player.bot, session->state);
    player_clear(&player);
    if (lm_result_equal(result, replay->end))
        return TRUE;
    g_clear_pointer(&game->deaths, g_array_unref);
    *game = (LmBotGame){0};
    g_set_error_literal(error, LM_ERROR, LM_ERROR_INVALID,
                        _("it does not end as it says, so it is of another level or an older one"));
    return FALSE;
}

static void *play_share(void *data)
{
    Player *player = data;
    Match *match = player->match;
    if (!player->state)
        player_equip(player);
    while (!g_atomic_int_get(&match->cancelled)) {
        const guint number = (guint)g_atomic_int_add(&match->next_game, 1);
        if (number >= match->round_end)
            break;
        play(player, number);
        g_atomic_int_inc(&match->finished);
    }
    return NULL;
}

static void play_round(Match *match, Player *players, guint games)
{
    const guint threads = MIN(match->options->threads, games);
    match->next_game = (gint)match->round_end;
    match->round_end += games;
    /* If a thread cannot start, the others play its games. */
    for (guint each = 1; each < threads; each++)
        players[each].thread = g_thread_try_new("rate", play_share, &players[each], NULL);
    play_share(&players[0]);
    for (guint each = 1; each < threads; each++) {
        if (players[each].thread)
            g_thread_join(players[each].thread);
    }
}

/* Decided between rounds, so that the timing of threads has no say in it. */
static guint next_round_size(const Match *match)
{
    const guint played = match->round_end;
    const guint left = match->options->games - played;
    if (played == 0)
        return MIN(left, PROBES);
    guint64 spent = 0;
    guint cut_short = 0;
    for (guint each = 0; each < played; each++) {
        spent += match->games[each].work;
        cut_short += match->games[each].end == LM_BOT_GAME_CUT_SHORT;
    }
    if (played < FIRST_GAMES)
        return cut_short < played ? MIN(left, FIRST_GAMES - played) : 0;
    if (spent >= match->options->budget)
        return 0;
    const guint64 affordable = (match->options->budget - spent) / (spent / played + 1);
    /* A few cheap games must not vouch for very many. */
    const guint trusted = MIN(left, played * 8);
    return (guint)MIN(affordable, trusted);
}

gboolean lm_bot_games_play(const LmLevel *level, const LmRateOptions *options, LmBotGame *games)
{
    Match match = {.level = level, .options = options, .games = games};
    g_autofree Player *players = g_new0(Player, options->threads);
    for (guint each = 0; each < options->threads; each++)
        players[each] = (Player){.match = &match, .reports = each == 0};
    for (guint size = next_round_size(&match); size > 0 && !match.cancelled;
         size = next_round_size(&match))
        play_round(&match, players, size);
    for (guint each = 0; each < options->threads; each++)
        player_clear(&players[each]);
    return !match.cancelled;
}
