/* The solver, the rating and the advice in the background: what they report, and when they must
 * not. */
#include "unit.h"

#include "maze/kind.h"
#include "model/figures.h"
#include "model/maze/advisor.h"
#include "model/maze/settings.h"

/* Winnable until its ghost is made fast. */
static const LmExample *const ring = &lm_common_rules[LM_RULE_UNWINNABLE].right;

static EdDocument *ring_document(void)
{
    return ed_document_new(lm_source_new(&lm_maze_kind, ring->main, ring->config));
}

static EdInsight *active_insight(EdDocument *document)
{
    EdInsight *insight = ed_insight_new(document, 0);
    ed_insight_set_active(insight, TRUE);
    return insight;
}

static void wait_for(const EdInsight *insight, EdInsightStage stage)
{
    while (ed_insight_get_stage(insight) < stage)
        g_main_context_iteration(NULL, TRUE);
}

static void it_solves_and_rates_and_follows_edits(void **state)
{
    g_autoptr(EdDocument) document = ring_document();
    g_autoptr(EdInsight) insight = active_insight(document);
    wait_for(insight, ED_INSIGHT_DONE);
    assert_int_equal(ed_insight_get_verdict(insight), LM_VERDICT_WINNABLE);
    assert_int_equal(ed_insight_get_win(insight)->end.outcome, LM_OUTCOME_WON);
    assert_int_equal(ed_insight_get_rating(insight)->won.games, LM_RATE_USUAL_GAMES);

    ed_settings_set_number(document, LM_KEY_GHOST_SPEED, 1);
    assert_null(ed_insight_get_win(insight));
    assert_null(ed_insight_get_rating(insight));
    wait_for(insight, ED_INSIGHT_DONE);
    assert_int_equal(ed_insight_get_verdict(insight), LM_VERDICT_UNWINNABLE);

    ed_settings_set_text(document, LM_KEY_GHOST_SPEED, "fast");
    wait_for(insight, ED_INSIGHT_DONE);
    assert_int_equal(ed_insight_get_stage(insight), ED_INSIGHT_INVALID);
}

static void refuse_a_win(const EdInsight *insight)
{
    assert_null(ed_insight_get_win(insight));
}

/* Leaves a result of the thread waiting in the main loop. */
static void wait_for_undelivered_result(const EdInsight *insight)
{
    wait_for(insight, ED_INSIGHT_SOLVING);
    while (!g_main_context_pending(NULL))
        g_thread_yield();
}

static void a_result_for_older_text_is_dropped(void **state)
{
    g_autoptr(EdDocument) document = ring_document();
    g_autoptr(EdInsight) insight = active_insight(document);
    g_signal_connect(insight, "changed", G_CALLBACK(refuse_a_win), NULL);
    wait_for_undelivered_result(insight);
    ed_settings_set_number(document, LM_KEY_GHOST_SPEED, 1);
    wait_for(insight, ED_INSIGHT_DONE);
    assert_int_equal(ed_insight_get_verdict(insight), LM_VERDICT_UNWINNABLE);
}

static void it_can_go_while_it_works(void **state)
{
    g_autoptr(EdDocument) document = ring_document();
    EdInsight *closed = active_insight(document);
    wait_for_undelivered_result(closed);
    g_object_add_weak_pointer(G_OBJECT(closed), (gpointer *)&closed);
    g_object_unref(closed);
    assert_null(closed);

    g_autoptr(EdInsight) hidden = ed_insight_new(document, 0);
    g_autoptr(EdInsight) shown = active_insight(document);
    wait_for(shown, ED_INSIGHT_DONE);
    assert_int_equal(ed_insight_get_stage(hidden), ED_INSIGHT_WAITING);
}

static void a_proof_counts_only_while_it_wins(void **state)
{
    g_autoptr(EdDocument) document = ring_document();
    g_autoptr(EdInsight) insight = active_insight(document);
    wait_for(insight, ED_INSIGHT_DONE);
    assert_false(ed_insight_has_proof(insight));
    assert_true(ed_insight_keep_proof(insight, ed_insight_get_win(insight), NULL));
    assert_true(ed_insight_has_proof(insight));

    ed_settings_set_number(document, LM_KEY_GHOST_SPEED, 1);
    wait_for(insight, ED_INSIGHT_DONE);
    assert_false(ed_insight_has_proof(insight));
    ed_document_undo(document);
    wait_for(insight, ED_INSIGHT_DONE);
    assert_true(ed_insight_has_proof(insight));
}

static void the_figures_show_what_an_edit_changed(void **state)
{
    g_autoptr(EdDocument) document = ring_document();
    g_autoptr(EdInsight) insight = active_insight(document);
    wait_for(insight, ED_INSIGHT_DONE);
    const LmRating *first = ed_insight_get_rating(insight);
    g_autofree char *loss = g_strdup_printf("−%u", first->won.wins);
    ed_settings_set_number(document, LM_KEY_GHOST_SPEED, 2);
    ed_settings_set_number(document, LM_KEY_GHOST_SPEED, 1);
    wait_for(insight, ED_INSIGHT_DONE);
    assert_ptr_equal(ed_insight_get_earlier_rating(insight), first);

    g_autoptr(GArray) figures = ed_figures_list(ed_insight_get_rating(insight), first);
    assert_int_equal(g_array_index(figures, EdFigure, 0).change[0], '+');
    assert_string_equal(g_array_index(figures, EdFigure, 1).change, loss);
    assert_null(ed_figures_format_change(1.6, 2.4, 0));
}

static void wait_for_advice(const EdAdvisor *advisor)
{
    while (!ed_advisor_is_done(advisor))
        g_main_context_iteration(NULL, TRUE);
}

static void advice_rescues_a_level_in_one_undo_step(void **state)
{
    g_autoptr(EdDocument) document = ring_document();
    ed_settings_set_number(document, LM_KEY_GHOST_SPEED, 1);
    g_autoptr(EdInsight) insight = active_insight(document);
    g_autoptr(EdAdvisor) advisor = ed_advisor_new(document, insight);
    ed_advisor_set_active(advisor, TRUE);
    ed_advisor_set_area(advisor, (LmTuneArea){{0, 0}, 1, 1});
    wait_for_advice(advisor);
    for (guint each = 0; each < ed_advisor_count(advisor); each++)
        assert_int_equal(ed_advisor_get(advisor, each)->cells->len, 0);
    g_autofree char *narrow = ed_advisor_describe_state(advisor);
    assert_true(strstr(narrow, "selected cells") || strstr(narrow, "The area"));
    ed_advisor_set_area(advisor, (LmTuneArea){0});
    wait_for_advice(advisor);
    ed_document_set_locked(document, TRUE);
    assert_false(ed_advisor_apply(advisor, 0));
    ed_document_set_locked(document, FALSE);
    assert_true(ed_advisor_apply(advisor, 0));
    assert_int_equal(ed_advisor_count(advisor), 0);

    ed_advisor_set_active(advisor, FALSE);
    wait_for(insight, ED_INSIGHT_DONE);
    assert_int_equal(ed_insight_get_verdict(insight), LM_VERDICT_WINNABLE);
    g_autofree char *idle = ed_advisor_describe_state(advisor);
    assert_null(strstr(idle, "Trying"));
    ed_document_undo(document);
    wait_for(insight, ED_INSIGHT_DONE);
    assert_int_equal(ed_insight_get_verdict(insight), LM_VERDICT_UNWINNABLE);
}

static void asking_for_a_grade_replaces_the_search(void **state)
{
    g_autoptr(EdDocument) document = ring_document();
    g_autoptr(EdInsight) insight = active_insight(document);
    g_autoptr(EdAdvisor) advisor = ed_advisor_new(document, insight);
    ed_advisor_set_active(advisor, TRUE);
    wait_for(insight, ED_INSIGHT_DONE);
    ed_advisor_set_target(advisor, ed_insight_get_rating(insight)->grade);
    wait_for_advice(advisor);
    assert_int_equal(ed_advisor_count(advisor), 0);
    g_autofree char *outcome = ed_advisor_describe_state(advisor);
    assert_string_equal(outcome, "The level has this grade.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_solves_and_rates_and_follows_edits),
        cmocka_unit_test(a_result_for_older_text_is_dropped),
        cmocka_unit_test(it_can_go_while_it_works),
        cmocka_unit_test(a_proof_counts_only_while_it_wins),
        cmocka_unit_test(the_figures_show_what_an_edit_changed),
        cmocka_unit_test(advice_rescues_a_level_in_one_undo_step),
        cmocka_unit_test(asking_for_a_grade_replaces_the_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
