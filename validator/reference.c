#include "reference.h"

#include "base/suggest.h"
#include "report/json-values.h"
#include "store/open.h"
#include "store/pack-text.h"

#include <glib/gi18n-lib.h>

enum {
    TEXT_WIDTH = 78,
    MARKDOWN_WIDTH = 100,
};

const LmRule *reference_find(const Command *command, const char *id)
{
    const LmRule *rule = lm_rules_find(id);
    if (rule)
        return rule;
    g_autoptr(GPtrArray) rules = lm_rules_list();
    LmSuggestion suggestion = {.word = id};
    for (guint i = 0; i < rules->len; i++)
        lm_suggestion_offer(&suggestion, ((const LmRule *)rules->pdata[i])->id);
    if (suggestion.best)
        command_misused(command, _("'%s' is not a rule; did you mean '%s'?"), id, suggestion.best);
    else
        command_misused(command, _("'%s' is not a rule"), id);
    return NULL;
}

/* The examples of a common rule are of the first kind. */
static const char *example_file_name(const LmRule *rule, LmFileRole file)
{
    for (const LmKind *const *kind = lm_kinds; *kind; kind++) {
        for (int i = 0; i < (*kind)->rule_count; i++) {
            if (&(*kind)->rules[i] == rule)
                return lm_kind_file_name(*kind, file);
        }
    }
    return lm_kind_file_name(lm_kinds[0], file);
}

static const char *example_text(const LmExample *example, LmFileRole file)
{
    const char *const texts[LM_OWN_FILE_COUNT] = {example->main, example->config, example->proof};
    return texts[file];
}

static void append_paragraph(GString *out, const char *text, int width)
{
    while (*text != '\0') {
        const char *end = lm_printable_break(text, width);
        /* In Markdown, a line that starts with a sign or a number may be a heading or a list. */
        while (*end == ' ' && !g_unichar_isalpha(g_utf8_get_char(end + 1)))
            end += 1 + strcspn(end + 1, " ");
        g_string_append_printf(out, "%.*s\n", (int)(end - text), text);
        text = end + (*end == ' ');
    }
}

/* Its indented lines are a code block in Markdown too. */
static void append_file(GString *out, gboolean is_wrong, const char *name, const char *text)
{
    g_string_append_c(out, '\n');
    g_string_append_printf(out, is_wrong ? _("Wrong, in %s:") : _("Right, in %s:"), name);
    g_string_append(out, "\n\n");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line && (line[1] || **line); line++)
        g_string_append_printf(out, "%s%s\n", **line ? "    " : "", *line);
}

static void append_example(GString *out, const LmRule *rule, const LmExample *example)
{
    const gboolean is_wrong = example == &rule->wrong;
    if (example->description) {
        g_string_append_c(out, '\n');
        g_string_append_printf(out, is_wrong ? _("Wrong: %s") : _("Right: %s"),
                               _(example->description));
        g_string_append_c(out, '\n');
        return;
    }
    for (LmFileRole file = 0; file < LM_OWN_FILE_COUNT; file++) {
        const char *text = example_text(example, file);
        /* A map that is the same in both only makes the level whole. */
        if (!text || (file == LM_FILE_MAIN && g_strcmp0(rule->wrong.main, rule->right.main) == 0))
            continue;
        append_file(out, is_wrong, example_file_name(rule, file), text);
    }
    if (example->other_name)
        append_file(out, is_wrong, example->other_name, example->other);
    if (example->pack)
        append_file(out, is_wrong, LM_PACK_FILE, example->pack);
    if (example->project)
        append_file(out, is_wrong, LM_PROJECT_FILE, example->project);
}

static void append_body(GString *out, const LmRule *rule, int width)
{
    append_paragraph(out, _(rule->explanation), width);
    if (rule->option) {
        g_string_append_printf(out, _("This rule is checked only with %s."), rule->option);
        g_string_append_c(out, '\n');
    }
    append_example(out, rule, &rule->wrong);
    append_example(out, rule, &rule->right);
}

void reference_append_list(GString *out, const GPtrArray *rules)
{
    int width = 0;
    for (guint i = 0; i < rules->len; i++)
        width = MAX(width, lm_printable_width(((const LmRule *)rules->pdata[i])->id));
    for (guint i = 0; i < rules->len; i++) {
        const LmRule *rule = rules->pdata[i];
        g_string_append_printf(out, "%-*s  %-7s  %s\n", width, rule->id,
                               lm_severity_name(rule->severity), _(rule->summary));
    }
}

void reference_append_text(GString *out, const LmRule *rule)
{
    g_string_append_printf(out, "%s[%s]: %s\n\n", lm_severity_name(rule->severity), rule->id,
                           _(rule->summary));
    append_body(out, rule, TEXT_WIDTH);
    if (rule->severity == LM_SEVERITY_WARNING) {
        g_string_append_c(out, '\n');
        g_string_append_printf(out, _("To allow it, check with --ignore %s."), rule->id);
        g_string_append_c(out, '\n');
    }
}

void reference_append_markdown(GString *out, const GPtrArray *rules)
{
    g_string_append_printf(out, "# %s\n\n", _("Rules"));
    append_paragraph(out,
                     _("A level with an error cannot be played; a warning can be ignored. This "
                       "page is the output of `mazekit explain --format markdown`."),
                     MARKDOWN_WIDTH);
    g_string_append_printf(out, "\n| %s | %s | %s |\n|---|---|---|\n", _("Rule"), _("Severity"),
                           _("Finds"));
    for (guint i = 0; i < rules->len; i++) {
        const LmRule *rule = rules->pdata[i];
        g_string_append_printf(out, "| [`%s`](#%s) | %s | %s |\n", rule->id, rule->id,
                               lm_severity_name(rule->severity), _(rule->summary));
    }
    for (guint i = 0; i < rules->len; i++) {
        const LmRule *rule = rules->pdata[i];
        g_string_append_printf(out, "\n## %s\n\n**%s** (%s)\n\n", rule->id, _(rule->summary),
                               lm_severity_name(rule->severity));
        append_body(out, rule, MARKDOWN_WIDTH);
    }
}

static json_t *example_value(const LmRule *rule, const LmExample *example)
{
    json_t *files = json_object();
    for (LmFileRole file = 0; file < LM_OWN_FILE_COUNT; file++) {
        const char *text = example_text(example, file);
        if (!text)
            continue;
        json_object_set_new(files, example_file_name(rule, file), text_value(text));
    }
    if (example->other_name)
        json_object_set_new(files, example->other_name, text_value(example->other));
    if (example->pack)
        json_object_set_new(files, LM_PACK_FILE, text_value(example->pack));
    if (example->project)
        json_object_set_new(files, LM_PROJECT_FILE, text_value(example->project));
    return files;
}

void reference_append_json(GString *out, const GPtrArray *rules)
{
    g_string_append(out, "{\"version\": 1, \"rules\": [");
    for (guint i = 0; i < rules->len; i++) {
        const LmRule *rule = rules->pdata[i];
        g_string_append(out, i > 0 ? ",\n  " : "\n  ");
        append_json(out, json_pack("{s:s, s:s, s:s, s:s, s:s?, s:o, s:o}", "rule", rule->id,
                                   "severity", lm_severity_name(rule->severity), "summary",
                                   _(rule->summary), "explanation", _(rule->explanation), "option",
                                   rule->option, "wrong", example_value(rule, &rule->wrong),
                                   "right", example_value(rule, &rule->right)));
    }
    g_string_append(out, "\n]}\n");
}
