#include "viewmodel/result.h"

#include "maze/kind.h"

#include <glib/gi18n-lib.h>

const char *result_headline(const LmSession *session)
{
    switch (session->state->result.outcome) {
    case LM_OUTCOME_WON:
        return _("You win!");
    case LM_OUTCOME_LOST:
        return _("Game over.");
    default:
        return session->script ? _("End of the replay.") : _("You left the game.");
    }
}

char *result_details(const LmSession *session)
{
    const guint total = lm_maze_of(session->level)->coin_count;
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Score %lld, with %u of %u coin.",
                                       "Score %lld, with %u of %u coins.", total),
                           (long long)lm_maze_of(session->level)->carry.score +
                               session->state->result.score,
                           total - lm_position_of(session->state)->coins_left, total);
}

char *result_quest_details(const LmSession *session)
{
    const LmResult result = session->state->result;
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Score %lld, after %u turn.",
                                       "Score %lld, after %u turns.", result.ticks),
                           (long long)result.score, result.ticks);
}
