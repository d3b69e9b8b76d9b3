#include "report/results.h"

#include "report/json-values.h"

#include <glib/gi18n-lib.h>

void append_line(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *shown = lm_printable(line);
    g_string_append_printf(out, "%s\n", shown);
}

/* Translatable texts cannot hold the conversion for 64 bits. */
static char *digits_of(guint64 number)
{
    return g_strdup_printf("%" G_GUINT64_FORMAT, number);
}

static void append_win(GString *out, const LmSolution *solution)
{
    const LmResult end = solution->replay->end;
    g_autofree char *score = g_strdup_printf("%" G_GINT64_FORMAT, end.score);
    append_line(out,
                solution->is_shortest ? _("  Steps:      %u, the fewest possible")
                                      : _("  Steps:      %u"),
                solution->effort.steps);
    append_line(out, _("  Ticks:      %u"), end.ticks);
    append_line(out, _("  Lives lost: %d"), solution->effort.lives_lost);
    append_line(out, _("  Score:      %s"), score);
    if (solution->cancelled)
        append_line(out, _("The search was stopped; this is the best win that it had."));
}

static void append_doubt(GString *out, const LmSolution *solution)
{
    g_autofree char *budget = digits_of(solution->budget);
    if (solution->cancelled)
        append_line(out, _("The search was stopped before it found a win."));
    else if (solution->spent >= solution->budget)
        append_line(out, _("No win was found with --budget %s. Try more, or another --seed."),
                    budget);
    else
        append_line(out, _("The search ran out of moves to try. Another --seed may have a win."));
    if (solution->attempt)
        append_line(out,
                    ngettext("The best attempt left %u coin.", "The best attempt left %u coins.",
                             solution->coins_left),
                    solution->coins_left);
}

void solution_append_text(GString *out, const char *path, const LmSolution *solution)
{
    g_autofree char *seed = digits_of(solution->seed);
    const char *difficulty = lm_difficulty_names[solution->difficulty];
    const char *game = lm_game_names[solution->game];
    switch (solution->verdict) {
    case LM_VERDICT_WINNABLE:
        append_line(out, _("%s: winnable (seed %s, %s, game %s)"), path, seed, difficulty, game);
        append_win(out, solution);
        break;
    case LM_VERDICT_UNWINNABLE:
        append_line(out, _("%s: unwinnable (seed %s and every other, %s, game %s)"), path, seed,
                    difficulty, game);
        append_line(out, _("Proof: %s."), solution->reason);
        break;
    case LM_VERDICT_UNKNOWN:
        append_line(out, _("%s: unknown (seed %s, %s, game %s)"), path, seed, difficulty, game);
        append_doubt(out, solution);
        break;
    }
}

const char *verdict_label(LmVerdict verdict)
{
    if (verdict == LM_VERDICT_WINNABLE)
        return C_("verdict", "winnable");
    return verdict == LM_VERDICT_UNWINNABLE ? C_("verdict", "unwinnable")
                                            : C_("verdict", "unknown");
}

void solution_append_json(GString *out, const char *path, const LmSolution *solution,
                          const char *proof)
{
    json_t *object =
        json_pack("{s:o, s:s, s:s, s:I, s:I, s:b}", "path", text_value(path), "verdict",
                  lm_verdict_name(solution->verdict), "difficulty",
                  lm_difficulty_names[solution->difficulty], "budget", (json_int_t)solution->budget,
                  "spent", (json_int_t)solution->spent, "cancelled", solution->cancelled);
    json_object_set_new(object, "game", json_string(lm_game_names[solution->game]));
    if (solution->replay) {
        json_object_set_new(object, "ticks", json_integer(solution->replay->end.ticks));
        json_object_set_new(object, "steps", json_integer(solution->effort.steps));
        json_object_set_new(object, "lives_lost", json_integer(solution->effort.lives_lost));
        json_object_set_new(object, "score", json_integer(solution->replay->end.score));
        json_object_set_new(object, "shortest", json_boolean(solution->is_shortest));
    }
    if (solution->positions > 0)
        json_object_set_new(object, "positions", json_integer((json_int_t)solution->positions));
    if (solution->attempt)
        json_object_set_new(object, "coins_left", json_integer(solution->coins_left));
    if (proof)
        json_object_set_new(object, "proof", json_string(proof));
    if (solution->reason)
        json_object_set_new(object, "reason", json_string(solution->reason));
    append_seeded_document(out, solution->seed, object);
}
