/* Playing a pack as one run: each maze opens in its tab, with the lives and the score so far. */
#include "api/runs.h"
#include "ui/maze/play-mode.h"
#include "ui/pack/parts.h"

#include <glib/gi18n-lib.h>

#define RUN_KEY "ed-run"
#define CARDS_KEY "ed-run-cards"

static void play_next(GObject *view);

static void end_run(GObject *view, const LmRun *run, gboolean is_won)
{
    g_autofree char *score = g_strdup_printf("%" G_GINT64_FORMAT, lm_run_result(run).score);
    g_autofree char *message =
        is_won ? g_strdup_printf(_("The pack is cleared, with %s points"), score)
               : g_strdup_printf(_("The run ended in level %u, with %s points"), run->stages->len,
                                 score);
    ed_view_open_beside(
        ED_VIEW(view), lm_source_copy(ed_document_get_source(ed_view_get_document(ED_VIEW(view)))));
    ed_view_toast(ED_VIEW(view), message);
}

static void on_stage_ended(GObject *view, const LmSession *session)
{
    LmRun *run = g_object_get_data(view, RUN_KEY);
    if (!gtk_widget_get_root(GTK_WIDGET(view)))
        return;
    lm_run_record(run, run->stages->len, "", "", session);
    if (session->replay->end.outcome == LM_OUTCOME_WON)
        play_next(view);
    else
        end_run(view, run, FALSE);
}

/* Quests, and levels that are missing, are skipped. */
static void play_next(GObject *view)
{
    LmRun *run = g_object_get_data(view, RUN_KEY);
    const EdPackCards *cards = g_object_get_data(view, CARDS_KEY);
    for (guint stage;
         (int)(stage = run->stages->len) < ed_pack_draft_count(ed_pack_cards_get_draft(cards));) {
        const LmSource *source = ed_pack_cards_get(cards, (int)stage)->source;
        if (!source || source->kind != &lm_maze_kind) {
            lm_run_record(run, stage, "", NULL, NULL);
            continue;
        }
        ed_play_mode_play_stage(ed_view_open_beside(ED_VIEW(view), lm_source_copy(source)),
                                lm_run_carry(run, stage), on_stage_ended, view);
        return;
    }
    end_run(view, run, TRUE);
}

static void start_run(GObject *view)
{
    g_auto(LmPackText) text;
    lm_pack_text_read(
        &text, &ed_document_get_source(ed_view_get_document(ED_VIEW(view)))->files[LM_FILE_MAIN],
        NULL);
    g_object_set_data_full(view, RUN_KEY, lm_run_start(&text, LM_DIFFICULTY_NORMAL),
                           (GDestroyNotify)lm_run_free);
    if (text.levels->len > 0)
        play_next(view);
}

void ed_pack_play_attach(EdView *view, EdPackCards *cards)
{
    g_object_set_data(G_OBJECT(view), CARDS_KEY, cards);
    g_autoptr(GSimpleAction) action = g_simple_action_new("play-test", NULL);
    g_signal_connect_object(action, "activate", G_CALLBACK(start_run), view, G_CONNECT_SWAPPED);
    g_action_map_add_action(ed_view_get_actions(view), G_ACTION(action));
}
