#include "checker.h"

#include "api/policy.h"
#include "api/prove.h"
#include "base/error.h"
#include "command.h"
#include "diff.h"
#include "doc/render.h"
#include "play/check.h"
#include "play/repair.h"
#include "progress.h"
#include "store/open.h"
#include "store/pack.h"
#include "store/project-files.h"
#include "store/project.h"
#include "walk.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

enum {
    NAME_COLUMNS = 30 /* a progress line that wraps cannot be wiped */
};

typedef struct {
    const CheckerSettings *settings;
    FILE *stream; /* for the report */
    gboolean has_entries;
    gint64 printed; /* findings */
    ReportTotals totals;
    GHashTable *walls; /* of levels that must be unique: the hash, to the first one's path */
} Checker;

typedef struct {
    GString *text;
    int errors;
    int warnings;
    int findings; /* those that the text holds */
    gboolean is_fixable;
    guint64 walls;
} Verdict;

typedef struct {
    gboolean is_level;
    gboolean is_pack;
    gboolean is_strict;
    LmSource *unique; /* kept to be judged again, should it prove to have a twin; or NULL */
    Verdict found;
    Verdict left;       /* after the repairs, if there are any to save */
    LmSource *repaired; /* these two are NULL unless repairs were asked for and may be needed */
    GPtrArray *repairs; /* LmRepair */
} CheckedLevel;

static void prove(const LmSource *source, const CheckerSettings *settings, LmReport *report)
{
    g_autofree char *name = lm_source_base_name(source);
    g_autofree char *shown = lm_printable(name);
    shown[lm_printable_fit(shown, NAME_COLUMNS) - shown] = '\0';
    g_autofree char *label = g_strdup_printf(_("Proving %s"), shown);
    ProgressTask task = progress_task(label);
    /* A format with a separator leaves its line open, which drawing would wipe. */
    const gboolean is_in_the_way = settings->format->separator && isatty(STDOUT_FILENO);
    lm_prove(source, settings->budget, (guint)settings->jobs,
             is_in_the_way ? (LmProgress){0} : progress_follow(&task), report);
    progress_leave(&task);
}

/* `twin`, unless NULL, is the path of a level with the same walls. */
static Verdict judge(const LmSource *source, const CheckerSettings *settings, const char *twin)
{
    g_autoptr(LmReport) report = lm_source_check(source, &settings->rules);
    if (source->kind == &lm_project_kind)
        lm_project_check_files(source, report);
    lm_policy_check_hardness(source, (guint)settings->jobs, report);
    if (twin)
        lm_policy_report_twin(report, source, twin);
    if ((settings->prove || source->project.prove) && source->kind->compile)
        prove(source, settings, report);
    Verdict verdict = {
        g_string_new(NULL), report->errors, report->warnings, (int)report->diagnostics->len, FALSE,
        report->walls};
    for (guint i = 0; i < report->diagnostics->len; i++)
        verdict.is_fixable |= ((const LmDiagnostic *)report->diagnostics->pdata[i])->fix != NULL;
    const ReportStyle style = {settings->style.color,
                               settings->style.strict || source->project.strict};
    /* A sound mazekit.ini is not worth an entry. */
    if (settings->mode != CHECKER_DIFF &&
        (source->kind != &lm_project_kind || verdict.findings > 0))
        settings->format->append_level(verdict.text, source, report, &style);
    return verdict;
}

static void *check_level(LmSource *source, const void *context)
{
    const CheckerSettings *settings = ((const Checker *)context)->settings;
    CheckedLevel *level = g_new0(CheckedLevel, 1);
    if (settings->only_levels && source->is_unlisted) {
        level->found.text = g_string_new(NULL);
        return level;
    }
    level->is_level = !lm_source_is_only_misnamed(source) && source->kind->compile;
    level->is_pack = source->kind == &lm_pack_kind;
    level->is_strict = source->project.strict;
    level->found = judge(source, settings, NULL);
    level->unique = level->found.walls != 0 ? lm_source_copy(source) : NULL;
    const gboolean has_findings = level->found.errors > 0 || level->found.warnings > 0;
    if (settings->mode == CHECKER_REPORT || (!has_findings && settings->mode != CHECKER_FILTER))
        return level;

    level->repaired = lm_source_copy(source);
    level->repairs = lm_source_repair(level->repaired, &settings->rules);
    if (settings->mode == CHECKER_DIFF)
        diff_append(level->found.text, source, level->repaired,
                    diff_choose_style(settings->style.color));
    else if (level->repairs->len > 0)
        level->left = judge(level->repaired, settings, NULL);
    return level;
}

static void free_level(gpointer data)
{
    CheckedLevel *level = data;
    g_string_free(level->found.text, TRUE);
    if (level->left.text)
        g_string_free(level->left.text, TRUE);
    g_clear_pointer(&level->repairs, g_ptr_array_unref);
    lm_source_free(level->repaired);
    lm_source_free(level->unique);
    g_free(level);
}

static void announce_repairs(const CheckedLevel *level, gboolean are_made)
{
    const guint shown = MIN(level->repairs->len, LM_REPORT_DEFAULT_LIMIT);
    for (guint i = 0; i < level->repairs->len; i++) {
        const LmRepair *repair = level->repairs->pdata[i];
        if (i >= shown && !repair->note)
            continue;
        console_complain(are_made ? _("fixed %s:%d:%d: %s [%s]") : _("would fix %s:%d:%d: %s [%s]"),
                         lm_render_path(level->repaired, repair->place.file), repair->place.line,
                         repair->place.column, repair->title, repair->rule->id);
        if (repair->note)
            console_complain(_("note: %s"), repair->note);
    }
    if (level->repairs->len > shown)
        console_complain(
            ngettext("%u fix in all for %s", "%u fixes in all for %s", level->repairs->len),
            level->repairs->len, level->repaired->path);
}

/* The repair of another maze may have changed the same file since this one was read. */
static gboolean save_repairs(LmSource *repaired, const CheckerSettings *settings, GError **error)
{
    const gboolean shares_files = repaired->maze > 0 || repaired->files[LM_FILE_CODE].path;
    if (!shares_files)
        return lm_source_save(repaired, error);
    g_autoptr(LmSource) fresh = lm_source_open(lm_source_show(repaired), error);
    g_autoptr(GPtrArray) repairs = fresh ? lm_source_repair(fresh, &settings->rules) : NULL;
    return repairs && lm_source_save(fresh, error);
}

/* Here and not on the threads, so that a level that several paths name is written once. */
static const Verdict *finish_repairs(const CheckedLevel *level, Checker *checker)
{
    const CheckerMode mode = checker->settings->mode;
    if (mode == CHECKER_FILTER) {
        g_autoptr(GString) bytes = lm_text_encode(&level->repaired->files[LM_FILE_MAIN]);
        fwrite(bytes->str, 1, bytes->len, stdout);
        fflush(stdout);
    }
    if (level->repairs->len == 0)
        return &level->found;
    g_autoptr(GError) error = NULL;
    if (mode == CHECKER_FIX && !save_repairs(level->repaired, checker->settings, &error)) {
        checker->totals.unwritable++;
        console_complain("%s", error->message);
        return &level->found;
    }
    announce_repairs(level, mode != CHECKER_DIFF);
    return mode == CHECKER_DIFF ? &level->found : &level->left;
}

static void print_entry(Checker *checker, const GString *text)
{
    const char *separator = checker->settings->format->separator;
    if (text->len == 0)
        return;
    if (separator && checker->has_entries)
        fputs(separator, checker->stream);
    fwrite(text->str, 1, text->len, checker->stream);
    checker->has_entries = TRUE;
}

/* The earlier level with the same walls, or NULL. Here, so that their order is the stable one. */
static const char *find_twin(Checker *checker, const LmSource *source, guint64 walls)
{
    const char *twin = g_hash_table_lookup(checker->walls, &walls);
    if (!twin)
        g_hash_table_insert(checker->walls, g_memdup2(&walls, sizeof walls),
                            g_strdup(lm_source_show(source)));
    return twin;
}

static void print_level(const void *result, void *context)
{
    const CheckedLevel *level = result;
    Checker *checker = context;
    progress_pause();
    const Verdict *verdict = level->repaired ? finish_repairs(level, checker) : &level->found;
    progress_resume();
    const LmSource *judged = verdict == &level->left ? level->repaired : level->unique;
    const char *twin = verdict->walls != 0 ? find_twin(checker, judged, verdict->walls) : NULL;
    const Verdict again = twin ? judge(judged, checker->settings, twin) : (Verdict){0};
    g_autoptr(GString) new_text = again.text;
    const GString *text =
        twin && checker->settings->mode != CHECKER_DIFF ? new_text : verdict->text;
    verdict = twin ? &again : verdict;
    progress_pause();
    const int limit = checker->settings->format->most_findings;
    if (level->is_pack && checker->settings->format->lists_packs_apart) {
        GString *packs = checker->totals.packs;
        g_string_append_printf(
            packs, "%s%s", packs->len > 0 ? checker->settings->format->separator : "", text->str);
    } else if (limit > 0 && checker->printed + verdict->findings > limit) {
        checker->totals.omitted += verdict->findings;
    } else {
        checker->printed += verdict->findings;
        print_entry(checker, text);
    }
    progress_resume();
    checker->totals.levels += level->is_level;
    checker->totals.errors += verdict->errors;
    checker->totals.warnings += verdict->warnings;
    checker->totals.strict_warnings += level->is_strict ? verdict->warnings : 0;
    checker->totals.fixable += verdict->is_fixable && checker->settings->mode != CHECKER_FIX;
}

static void print_failure(const GError *error, void *context)
{
    Checker *checker = context;
    const char *message = error->message;
    if (checker->settings->only_levels && g_error_matches(error, LM_ERROR, LM_ERROR_NO_LEVEL))
        return;
    checker->totals.unreadable++;
    progress_pause();
    console_complain("%s", message);
    if (checker->settings->format->append_trouble) {
        g_autoptr(GString) text = g_string_new(NULL);
        checker->settings->format->append_trouble(text, message);
        print_entry(checker, text);
    }
    progress_resume();
}

static void print_closing(const Checker *checker)
{
    const CheckerSettings *settings = checker->settings;
    if (!settings->format->append_closing)
        return;
    g_autoptr(GString) closing = g_string_new(NULL);
    settings->format->append_closing(closing, &checker->totals, &settings->style);
    if (settings->mode == CHECKER_DIFF)
        fflush(stdout);
    fputs(closing->str, settings->mode == CHECKER_DIFF ? stderr : checker->stream);
}

ReportTotals checker_run(const char *const *paths, const CheckerSettings *settings)
{
    g_autoptr(GHashTable) walls =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    Checker checker = {
        .walls = walls,
        .totals.packs = g_string_new(NULL),
        .settings = settings,
        .stream = settings->mode == CHECKER_FILTER ? stderr : stdout,
    };
    const Walker walker = {
        .work = check_level,
        .deliver = print_level,
        .fail = print_failure,
        .free_result = free_level,
        .context = &checker,
        .is_slow = settings->prove,
    };
    if (settings->format->opening)
        fputs(settings->format->opening, checker.stream);
    walk_levels(paths, settings->jobs, &walker);
    print_closing(&checker);
    g_string_free(g_steal_pointer(&checker.totals.packs), TRUE);
    return checker.totals;
}
