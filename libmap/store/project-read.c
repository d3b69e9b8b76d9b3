/* Reading and checking the text of mazekit.ini. */
#include "store/project.h"

#include "base/error.h"
#include "doc/ini.h"
#include "doc/key-findings.h"
#include "doc/policy.h"
#include "doc/render.h"
#include "maze/shape.h"
#include "play/policy.h"
#include "store/rules.h"

#include <glib/gi18n-lib.h>

/* Reading the values of a [Policy] section. */

/* "15-40", "4", "-40" or "15-". A word processor's dash does as well. */
static gboolean parse_range(const char *value, int most, LmDemand *demand)
{
    g_autoptr(GString) plain = g_string_new(value);
    g_string_replace(plain, "–", "-", 0);
    g_auto(GStrv) ends = g_strsplit(plain->str, "-", 2);
    if (!ends[0])
        return FALSE;
    const char *low = g_strstrip(ends[0]);
    const char *high = ends[1] ? g_strstrip(ends[1]) : low;
    guint64 numbers[] = {0, (guint64)most};
    if ((!*low && !*high) ||
        (*low && !g_ascii_string_to_unsigned(low, 10, 0, (guint64)most, &numbers[0], NULL)) ||
        (*high &&
         !g_ascii_string_to_unsigned(high, 10, numbers[0], (guint64)most, &numbers[1], NULL)))
        return FALSE;
    demand->low = (int)numbers[0];
    demand->high = (int)numbers[1];
    return TRUE;
}

static gboolean parse_word(LmPolicyKey key, const char *value, const char *const *words,
                           LmDemand *demand, GError **error)
{
    for (demand->low = 0; words[demand->low]; demand->low++) {
        if (g_ascii_strcasecmp(value, words[demand->low]) == 0)
            return TRUE;
    }
    g_autofree char *choices = g_strjoinv(", ", (char **)words);
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT, _("%s cannot be '%s'; use one of: %s"),
                lm_policy_keys[key], demand->text, choices);
    return FALSE;
}

static gboolean parse_ids(const char *value, LmDemand *demand, GError **error)
{
    g_auto(GStrv) ids = g_strsplit_set(value, ";, ", -1);
    for (char **id = ids; *id; id++) {
        const LmRule *rule = lm_rules_find(*id);
        if (**id == '\0' || (rule && rule->severity == LM_SEVERITY_WARNING))
            continue;
        g_autofree char *shown = lm_printable(*id);
        g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                    rule ? _("'%s' is an error; only warnings can be ignored")
                         : _("'%s' is not a rule; 'mazekit explain' lists them"),
                    shown);
        return FALSE;
    }
    g_autofree char *list = g_strjoinv(";", ids);
    demand->text = g_intern_string(list);
    return TRUE;
}

/* Fills all of `demand` but its origin. */
static gboolean parse_demand(LmPolicyKey key, const char *value, LmDemand *demand, GError **error)
{
    /* In the order of LmMirror's bits. */
    static const char *const symmetries[] = {"none", "left-right", "top-bottom", "both", NULL};
    static const char *const switches[] = {"false", "true", NULL};
    g_autofree char *shown = lm_printable(value);
    demand->text = g_intern_string(shown);
    if (key == LM_POLICY_IGNORE)
        return parse_ids(value, demand, error);
    if (key == LM_POLICY_SYMMETRY || key == LM_POLICY_UNIQUE)
        return parse_word(key, value, key == LM_POLICY_UNIQUE ? switches : symmetries, demand,
                          error);
    const int most = key == LM_POLICY_HARDNESS ? 100 : G_MAXINT;
    if (parse_range(value, most, demand))
        return TRUE;
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                key == LM_POLICY_HARDNESS
                    ? _("%s cannot be '%s'; use whole numbers up to 100, such as 1-45")
                    : _("%s cannot be '%s'; use a number, or a rising range such as 2-6"),
                lm_policy_keys[key], shown);
    return FALSE;
}

enum {
    KEY_VERSION,
    KEY_EXCLUDE,
    KEY_STRICT,
    KEY_PROVE,
    KEY_SCORES,
    PROJECT_KEY_COUNT,
};

static const LmMapsKeyInfo project_keys[PROJECT_KEY_COUNT] = {
    {"Version", 0}, {"Exclude", 0}, {"Strict", 0}, {"Prove", 0}, {"Scores", 0}};

typedef struct {
    LmProject *project;
    const LmText *text;
    LmReport *report;
    LmIniLine header;
    LmIniLine entries[LM_MAPS_KEY_COUNT]; /* of the section, by key; all zeros where absent */
    char *problem;                        /* the section's first error */
} Reader;

G_GNUC_PRINTF(5, 6)
static void fail(Reader *reader, int rule, const LmIniLine *line, LmSpan part, const char *format,
                 ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    LmDiagnostic *found = lm_report_add(reader->report, &lm_project_rules[rule],
                                        lm_ini_place(reader->text, line, part));
    if (found)
        lm_diagnostic_say(found, "%s", message);
    g_autofree char *problem = g_strdup_printf(
        "%s:%d: %s", lm_render_path(reader->project->source, LM_FILE_MAIN), line->number, message);
    if (!reader->problem)
        reader->problem = lm_printable(problem);
}

static void read_entry(Reader *reader, const LmIniLine *line, const LmMapsKeyInfo *keys, int count)
{
    g_autofree char *name = lm_chars_quote(reader->text->content->str, line->name);
    const LmPlace place = lm_ini_place(reader->text, line, line->name);
    LmSuggestion suggestion = {.word = name};
    for (int key = 0; key < count; key++) {
        lm_suggestion_offer(&suggestion, keys[key].name);
        if (!lm_ini_equals(reader->text, line->name, keys[key].name))
            continue;
        const LmIniLine *earlier = &reader->entries[key];
        LmDiagnostic *found =
            earlier->number > 0
                ? lm_report_add(reader->report, &lm_project_rules[LM_PROJECT_RULE_DUPLICATE_KEY],
                                place)
                : NULL;
        if (found)
            lm_diagnostic_say_repeated_key(found, keys[key].name,
                                           lm_ini_place(reader->text, earlier, earlier->name));
        reader->entries[key] = *line;
        return;
    }
    LmDiagnostic *found =
        lm_report_add(reader->report, &lm_project_rules[LM_PROJECT_RULE_UNKNOWN_KEY], place);
    if (!found)
        return;
    lm_diagnostic_say_unknown_key(found, reader->report, &suggestion, line->name);
    /* The key would take effect on every level, so a person should spell it. */
    lm_diagnostic_drop_fix(found);
}

/* Without "./" at its start; NULL, after an error, if it leads out of the project's folder. */
static char *read_path(Reader *reader, const LmIniLine *line, LmSpan part)
{
    g_autofree char *path = lm_ini_raw(reader->text, part);
    g_autofree char *fenced = g_strconcat("/", path, "/", NULL);
    if (*path == '/' || strstr(fenced, "/../")) {
        fail(reader, LM_PROJECT_RULE_VALUE, line, part,
             _("'%s' leads out of the folder of mazekit.ini"), path);
        return NULL;
    }
    if (strchr(path, '\\')) {
        fail(reader, LM_PROJECT_RULE_VALUE, line, part,
             _("'%s' has a backslash; write / between folders"), path);
        return NULL;
    }
    return g_strdup(path + (g_str_has_prefix(path, "./") ? 2 : 0));
}

static void free_pattern(gpointer data)
{
    LmPattern *pattern = data;
    g_free(pattern->text);
    g_pattern_spec_free(pattern->compiled);
    g_free(pattern);
}

static void read_patterns(Reader *reader, const LmIniLine *line, GPtrArray *patterns)
{
    const char *content = reader->text->content->str;
    for (gsize start = line->value.start, end = start; start < line->value.end; start = ++end) {
        while (end < line->value.end && content[end] != ';')
            end++;
        const LmSpan part = lm_chars_trim(content, (LmSpan){start, end});
        g_autofree char *pattern = part.start < part.end ? read_path(reader, line, part) : NULL;
        if (pattern)
            g_ptr_array_add(patterns,
                            g_memdup2(&(LmPattern){g_strdup(pattern), g_pattern_spec_new(pattern),
                                                   lm_ini_place(reader->text, line, part)},
                                      sizeof(LmPattern)));
    }
}

/* Whether a key has the value `yes`. Its only other value is `no`. */
static gboolean read_switch(Reader *reader, int key, const char *no, const char *yes)
{
    const LmIniLine *line = &reader->entries[key];
    const LmSpan value = lm_ini_without_comment(reader->text, line->value);
    if (line->number == 0 || lm_ini_equals(reader->text, value, no))
        return FALSE;
    if (yes && lm_ini_equals(reader->text, value, yes))
        return TRUE;
    g_autofree char *shown = lm_chars_quote(reader->text->content->str, value);
    g_autofree char *choices = g_strjoin(", ", no, yes, NULL);
    fail(reader, LM_PROJECT_RULE_VALUE, line, value, _("%s cannot be '%s'; use one of: %s"),
         project_keys[key].name, shown, choices);
    return FALSE;
}

static void finish_project(Reader *reader)
{
    LmProjectOptions *options = &reader->project->options;
    g_clear_pointer(&reader->problem, g_free);
    read_switch(reader, KEY_VERSION, "1", NULL);
    if (!reader->project->wrong_version)
        reader->project->wrong_version = g_steal_pointer(&reader->problem);
    read_patterns(reader, &reader->entries[KEY_EXCLUDE], reader->project->excluded);
    options->strict |= read_switch(reader, KEY_STRICT, "false", "true");
    options->prove |= read_switch(reader, KEY_PROVE, "false", "true");
    options->level_scores |= read_switch(reader, KEY_SCORES, "private", "level");
}

static void finish_maps(Reader *reader)
{
    LmMapsSection section = {.patterns = g_ptr_array_new_with_free_func(free_pattern)};
    const LmIniLine *header = &reader->header;
    read_patterns(reader, &reader->entries[LM_MAPS_FILES], section.patterns);
    if (section.patterns->len == 0 && !reader->problem)
        fail(reader, LM_PROJECT_RULE_VALUE, header, header->name,
             _("this section needs Files, the patterns of its maps"));
    const LmIniLine *config = &reader->entries[LM_MAPS_CONFIG];
    if (config->number > 0)
        section.config = read_path(reader, config, config->value);

    char *values[LM_MAPS_KEY_COUNT] = {0};
    for (LmMapsKey key = 0; key < LM_MAPS_KEY_COUNT; key++) {
        /* Texts, tokens and code may hold a #. */
        const gboolean is_literal = lm_maps_keys[key].cell || key == LM_MAPS_AFTER ||
                                    key == LM_MAPS_UNTIL ||
                                    (key >= LM_MAPS_PLAYER_FROM && key <= LM_MAPS_CONSTANTS);
        const LmSpan value = reader->entries[key].value;
        if (reader->entries[key].number > 0)
            values[key] = lm_ini_raw(
                reader->text, is_literal ? value : lm_ini_without_comment(reader->text, value));
    }
    g_autofree char *name =
        lm_chars_quote(reader->text->content->str,
                       header->value.start < header->value.end ? header->value : header->name);
    g_autoptr(GError) error = NULL;
    LmMapsKey culprit = 0;
    section.description = lm_description_new(name, (const char *const *)values, &culprit, &error);
    const LmIniLine *line = &reader->entries[culprit];
    if (error)
        fail(reader, LM_PROJECT_RULE_VALUE, line->number > 0 ? line : header,
             line->number > 0 ? line->value : header->name, "%s", error->message);
    for (LmMapsKey key = 0; key < LM_MAPS_KEY_COUNT; key++)
        g_free(values[key]);
    section.problem = g_steal_pointer(&reader->problem);
    if (section.problem)
        g_clear_pointer(&section.description, lm_description_unref);
    g_array_append_val(reader->project->sections, section);
}

static void finish_policy(Reader *reader)
{
    LmPolicySection section = {.patterns = g_ptr_array_new_with_free_func(free_pattern)};
    const LmIniLine *files = &reader->entries[LM_POLICY_KEY_COUNT];
    read_patterns(reader, files, section.patterns);
    if (files->number > 0 && section.patterns->len == 0 && !reader->problem)
        fail(reader, LM_PROJECT_RULE_VALUE, files, files->name, _("'%s' has no value"), "Files");
    /* Without its patterns it would hold for every level. */
    const gboolean has_scope = files->number == 0 || section.patterns->len > 0;
    g_autofree char *header = lm_ini_raw(
        reader->text, lm_ini_without_comment(reader->text, lm_chars_trim(reader->text->content->str,
                                                                         reader->header.line)));
    g_autofree char *origin = lm_printable(header);
    for (LmPolicyKey key = 0; key < LM_POLICY_KEY_COUNT; key++) {
        const LmIniLine *line = &reader->entries[key];
        const LmSpan span = lm_ini_without_comment(reader->text, line->value);
        g_autofree char *value = lm_ini_raw(reader->text, span);
        g_autoptr(GError) error = NULL;
        LmDemand demand = {.origin = g_intern_string(origin)};
        if (line->number > 0 && parse_demand(key, value, &demand, &error) && has_scope)
            section.policy.demands[key] = demand;
        if (error)
            fail(reader, LM_PROJECT_RULE_VALUE, line, span, "%s", error->message);
    }
    g_array_append_val(reader->project->policies, section);
}

/* In the order of LmPolicyKey. */
static const LmMapsKeyInfo policy_keys[LM_POLICY_KEY_COUNT + 1] = {
    {"Width", 0},    {"Height", 0}, {"Ghosts", 0}, {"DeadEnds", 0}, {"Hardness", 0},
    {"Symmetry", 0}, {"Unique", 0}, {"Ignore", 0}, {"Files", 0}};

typedef struct {
    const char *name;
    const LmMapsKeyInfo *keys;
    int key_count;
    void (*finish)(Reader *reader);
} SectionType;

static const SectionType section_types[] = {
    {"Project", project_keys, PROJECT_KEY_COUNT, finish_project},
    {"Maps", lm_maps_keys, LM_MAPS_KEY_COUNT, finish_maps},
    {"Policy", policy_keys, LM_POLICY_KEY_COUNT + 1, finish_policy},
};

/* NULL for an unknown section. */
static const SectionType *begin_section(Reader *reader, const LmIniLine *line)
{
    g_free(reader->problem);
    *reader = (Reader){reader->project, reader->text, reader->report, .header = *line};
    g_autofree char *name = lm_chars_quote(reader->text->content->str, line->name);
    LmSuggestion suggestion = {.word = name};
    for (gsize each = 0; each < G_N_ELEMENTS(section_types); each++) {
        if (lm_ini_equals(reader->text, line->name, section_types[each].name))
            return &section_types[each];
        lm_suggestion_offer(&suggestion, section_types[each].name);
    }
    LmDiagnostic *found =
        line->type == LM_INI_HEADER
            ? lm_report_add(reader->report, &lm_project_rules[LM_PROJECT_RULE_UNKNOWN_KEY],
                            lm_ini_place(reader->text, line, line->name))
            : NULL;
    if (found)
        lm_diagnostic_say(found, _("unknown section '%s' is ignored"), name);
    if (found && suggestion.best)
        lm_diagnostic_help(found, _("did you mean %s?"), suggestion.best);
    return NULL;
}

static void read_lines(Reader *reader)
{
    const SectionType *type = NULL;
    for (LmIniLine line = {0}; lm_ini_next_line(reader->text, &line);) {
        if (lm_ini_opens_section(reader->text, &line)) {
            if (type)
                type->finish(reader);
            type = begin_section(reader, &line);
        }
        if (line.type == LM_INI_BROKEN)
            fail(reader, LM_PROJECT_RULE_SYNTAX, &line, line.name,
                 _("expected [Section], Key=value or a comment that starts with #"));
        else if (line.type == LM_INI_ENTRY && reader->header.number == 0)
            fail(reader, LM_PROJECT_RULE_SYNTAX, &line, line.name,
                 _("this key stands before any section, such as [Project]"));
        else if (line.type == LM_INI_ENTRY && type)
            read_entry(reader, &line, type->keys, type->key_count);
    }
    if (type)
        type->finish(reader);
    g_free(reader->problem);
}

static void clear_section(gpointer data)
{
    LmMapsSection *section = data;
    g_ptr_array_unref(section->patterns);
    g_clear_pointer(&section->description, lm_description_unref);
    g_free(section->problem);
    g_free(section->config);
}

LmProject *lm_project_read(LmSource *source, LmReport *report)
{
    LmProject *project = g_atomic_rc_box_new0(LmProject);
    project->source = source;
    project->excluded = g_ptr_array_new_with_free_func(free_pattern);
    project->sections = g_array_new(FALSE, FALSE, sizeof(LmMapsSection));
    g_array_set_clear_func(project->sections, clear_section);
    project->policies = g_array_new(FALSE, FALSE, sizeof(LmPolicySection));
    g_autoptr(LmReport) unused = report ? NULL : lm_report_new(&(LmCheckOptions){.limit = 1});
    read_lines(&(Reader){.project = project,
                         .text = &source->files[LM_FILE_MAIN],
                         .report = report ? report : unused});
    project->options.private_scores = !project->options.level_scores;
    source->project = project->options;
    return project;
}

static void clear_project(gpointer data)
{
    LmProject *project = data;
    lm_source_free(project->source);
    g_free(project->folder);
    g_free(project->wrong_version);
    g_ptr_array_unref(project->excluded);
    g_array_unref(project->sections);
    for (guint each = 0; each < project->policies->len; each++)
        g_ptr_array_unref(g_array_index(project->policies, LmPolicySection, each).patterns);
    g_array_unref(project->policies);
}

LmProject *lm_project_ref(LmProject *project)
{
    return g_atomic_rc_box_acquire(project);
}

void lm_project_unref(LmProject *project)
{
    g_atomic_rc_box_release_full(project, clear_project);
}

LmDescription *lm_description_parse(const char *text)
{
    g_autoptr(LmProject) project =
        lm_project_read(lm_source_new(&lm_project_kind, text, NULL), NULL);
    const LmDescription *description =
        project->sections->len > 0 ? g_array_index(project->sections, LmMapsSection, 0).description
                                   : NULL;
    return description ? lm_description_ref(description) : NULL;
}

static void check(const LmSource *source, LmReport *report)
{
    lm_project_unref(lm_project_read(lm_source_copy(source), report));
}

const LmKind lm_project_kind = {
    .id = "project",
    .main_file = LM_PROJECT_FILE,
    .rules = lm_project_rules,
    .rule_count = LM_PROJECT_RULE_COUNT,
    .check = check,
};
