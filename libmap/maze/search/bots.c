/* A bot's win is a proof too, and on a vast maze it costs far less than a beam's. */
#include "maze/search/search.h"

#include "play/session.h"
#include "solve/rate-games.h"

enum {
    WORK_IN_A_TICK = 64
};

static gboolean goes_on(G_GNUC_UNUSED double share, void *data)
{
    LmSearch *search = data;
    lm_search_report(search);
    return !search->cancelled;
}

static void play(LmMazeSearch *context, guint variant)
{
    const LmLevel *level = &context->maze->level;
    LmSearch *search = context->search;
    const guint64 ticks = MIN((search->options.budget - search->spent) / 2, G_MAXUINT32);
    const LmBotTrial trial = {
        .variant = variant,
        .seed = search->options.seed,
        .bot_seed = variant,
        .most_work = ticks * WORK_IN_A_TICK,
        .progress = {goes_on, search},
    };
    LmBotGame game;
    g_autoptr(LmReplay) replay = lm_bot_trial_play(level, &trial, &game);
    lm_search_spend(search, MAX(game.work / WORK_IN_A_TICK, MIN(game.ticks, ticks)));
    if (game.ticks > ticks)
        return;
    g_autoptr(LmSession) session = lm_session_new_playback(level, replay, NULL);
    lm_session_seek(session, replay->end.ticks);
    lm_position_keep(context, replay, lm_position_of(session->state));
}

void lm_search_by_bots(LmMazeSearch *context)
{
    /* The best comes last in the list. */
    for (guint variant = lm_maze_bots.variant_count;
         variant-- > 0 && !context->search->win && lm_maze_search_goes_on(context);)
        play(context, variant);
}
