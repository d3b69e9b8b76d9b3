#include "checker.h"

#include "console.h"
#include "walk.h"

typedef struct {
    const CheckerSettings *settings;
    ReportTotals totals;
} Checker;

typedef struct {
    GString *text;
    int errors;
    int warnings;
} CheckedLevel;

static void *check_level(LmSource *source, const void *context)
{
    const CheckerSettings *settings = ((const Checker *)context)->settings;
    g_autoptr(LmReport) report = lm_source_check(source, &settings->rules);
    CheckedLevel *level = g_new(CheckedLevel, 1);
    *level = (CheckedLevel){g_string_new(NULL), report->errors, report->warnings};
    settings->format->append_level(level->text, source, report, &settings->style);
    return level;
}

static void free_level(gpointer level)
{
    g_string_free(((CheckedLevel *)level)->text, TRUE);
    g_free(level);
}

static void print_level(const void *result, void *context)
{
    const CheckedLevel *level = result;
    Checker *checker = context;
    const char *separator = checker->settings->format->separator;
    if (separator && checker->totals.levels > 0)
        fputs(separator, stdout);
    fwrite(level->text->str, 1, level->text->len, stdout);
    checker->totals.levels++;
    checker->totals.errors += level->errors;
    checker->totals.warnings += level->warnings;
}

static void print_failure(const char *message, void *context)
{
    ((Checker *)context)->totals.unreadable++;
    console_complain("%s", message);
}

ReportTotals checker_run(const char *const *paths, const CheckerSettings *settings)
{
    const ReportFormat *format = settings->format;
    Checker checker = {.settings = settings};
    const Walker walker = {
        .work = check_level,
        .deliver = print_level,
        .fail = print_failure,
        .free_result = free_level,
        .context = &checker,
    };
    if (format->opening)
        fputs(format->opening, stdout);
    walk_levels(paths, settings->jobs, &walker);
    if (format->append_closing) {
        g_autoptr(GString) closing = g_string_new(NULL);
        format->append_closing(closing, &checker.totals, &settings->style);
        fputs(closing->str, stdout);
    }
    return checker.totals;
}
