#include "verdict.h"

#include "api/policy.h"
#include "api/prove.h"
#include "maze/format/map.h"
#include "maze/kind.h"
#include "play/check.h"
#include "positions.h"

#include <glib/gi18n-lib.h>

static gboolean has_verdict(const Level *level)
{
    return level->role == LM_FILE_MAIN && level->source->kind->compile;
}

gboolean verdict_is_wanted(const Level *level)
{
    return has_verdict(level) && !level->verdict;
}

static gboolean goes_on(G_GNUC_UNUSED double share, void *cancellable)
{
    return !g_cancellable_is_cancelled(cancellable);
}

static char *word_verdict(const LmLevel *compiled, const LmSolution *solution,
                          const LmRating *rating)
{
    const LmVerdict verdict = solution ? solution->verdict : LM_VERDICT_WINNABLE;
    GString *line = g_string_new(verdict == LM_VERDICT_WINNABLE     ? _("Winnable")
                                 : verdict == LM_VERDICT_UNWINNABLE ? _("Unwinnable")
                                                                    : _("Unknown"));
    if (verdict != LM_VERDICT_UNWINNABLE && rating->grade != LM_GRADE_UNKNOWN)
        g_string_append_printf(line, " · %s (%.0f)", lm_grade_label(rating->grade),
                               rating->hardness);
    if (compiled->kind == &lm_maze_kind)
        g_string_append_printf(line, " · %s", lm_game_names[compiled->game]);
    return g_string_free(line, FALSE);
}

/* It keeps to one core, which leaves the others to the text editor. */
static char *play(const Level *level, const LmLevel *compiled, LmProgress progress)
{
    const LmSource *source = level->source;
    g_autoptr(LmReport) unwanted = lm_report_new(NULL);
    LmReport *proving = source->project.prove ? level->report : unwanted;
    g_autoptr(LmReplay) proof = NULL;
    g_autoptr(LmSolution) solution = lm_prove_level(
        source, compiled, &(LmSolveOptions){LM_PROVE_SEED, 0, TRUE, 1, progress}, &proof, proving);
    if (solution)
        lm_prove_report_verdict(solution, proving);
    g_autoptr(LmRating) rating =
        lm_rate(compiled, &(LmRateOptions){LM_PROVE_SEED, .threads = 1, .skips_causes = TRUE,
                                           .progress = progress});
    lm_policy_judge_rating(source, rating, level->report);
    g_autofree char *twin = lm_policy_find_twin(source, level->report->walls, progress);
    if (twin)
        lm_policy_report_twin(level->report, source, twin);
    return word_verdict(compiled, solution, rating);
}

static void work(GTask *task, G_GNUC_UNUSED gpointer owner, gpointer source,
                 GCancellable *cancellable)
{
    Level *level = level_new(lm_source_copy(source), LM_FILE_MAIN);
    g_autoptr(GError) error = NULL;
    g_autoptr(LmLevel) compiled = lm_level_compile(source, LM_DIFFICULTY_NORMAL, &error);
    if (compiled) {
        level->verdict = play(level, compiled, (LmProgress){goes_on, cancellable});
    } else {
        level->verdict = g_strjoin(" · ", _("Not playable"), error->message, NULL);
        if (level->source->project.prove)
            lm_prove(source, 0, 1, (LmProgress){0}, level->report);
    }
    g_task_return_pointer(task, level, (GDestroyNotify)level_free);
}

void verdict_start(const Level *level, GCancellable *cancellable, GAsyncReadyCallback done,
                   gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, done, data);
    g_task_set_task_data(task, lm_source_copy(level->source), (GDestroyNotify)lm_source_free);
    g_task_run_in_thread(task, work);
}

/* The line of a maze's first row, or a quest's first line. */
static LmSpan find_first_line(const Level *level)
{
    LmPlace place = {.line = 1, .column = 1, .length = G_MAXINT};
    if (level->source->kind == &lm_maze_kind) {
        g_auto(LmMap) map;
        lm_map_read(&map, level->source);
        place.line =
            map.grid.height > 0 ? lm_map_place(&map, (LmPoint){0, 0}).line : map.misfit_line;
    }
    return span_of_place(level_text(level), place);
}

GVariant *verdicts_describe(const Document *document, gboolean as_hints)
{
    GVariantBuilder list = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("av"));
    for (guint each = 0; each < document->levels->len; each++) {
        const Level *level = document->levels->pdata[each];
        if (!has_verdict(level))
            continue;
        const char *words = level->verdict ? level->verdict : _("Solving…");
        const LmSpan line = find_first_line(level);
        if (as_hints)
            g_variant_builder_add_parsed(
                &list, "<{'position': %v, 'label': <%s>, 'paddingLeft': <true>}>",
                position_describe(position_of_offset(level_text(level), line.end)), words);
        else
            g_variant_builder_add_parsed(
                &list, "<{'range': %v, 'command': <{'title': <%s>, 'command': <''>}>}>",
                range_describe(level_text(level), line), words);
    }
    return g_variant_builder_end(&list);
}
