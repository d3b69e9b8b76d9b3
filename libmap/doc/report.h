/* What a check found in one level. */
#pragma once

#include "base/geometry.h"
#include "doc/patch.h"
#include "doc/rule.h"

typedef struct {
    LmFileRole file;
    int line;   /* from 1, in the file as saved */
    int column; /* from 1, in characters */
    int length; /* characters to underline, at least 1 */
} LmPlace;

typedef struct {
    LmPlace place;
    char *label;
} LmRelated;

typedef struct {
    char *title; /* imperative: "close the hole with wall" */
    char *note;  /* set if the fix changes how a valid level plays */
    LmPatch *patch;
} LmFix;

/* Its texts are translated, valid UTF-8 and free of control characters. */
typedef struct {
    const LmRule *rule;
    LmPlace place;
    char *message;
    char *label;     /* a few words for the caret, or NULL */
    char *help;      /* or NULL */
    GArray *related; /* LmRelated, or NULL */
    GArray *cells;   /* LmPoint: the cells at fault, such as a whole sealed region; or NULL */
    LmFix *fix;      /* or NULL */
} LmDiagnostic;

typedef struct {
    const LmRule *rule;
    int found;
    int kept; /* how many of them are among the diagnostics */
} LmRuleCount;

typedef struct {
    const char *name; /* a JSON key */
    int value;
} LmFact;

enum {
    LM_REPORT_DEFAULT_LIMIT = 20,
    LM_REPORT_MAX_FACTS = 6,
};

typedef struct {
    int limit;                 /* diagnostics kept for each rule; 0 is the default limit */
    const char *const *ignore; /* ids of warnings to drop, NULL-terminated; or NULL */
    /* Also run the rules that earlier errors hold back, and ignore nothing: the yardstick for
     * whether a fix broke something. */
    gboolean exhaustive;
    gboolean fixes;  /* attach a fix wherever one is clearly right and breaks nothing */
    gboolean policy; /* hold a level without errors to its project's policy, as far as it shows */
} LmCheckOptions;

typedef struct {
    LmCheckOptions options;
    GPtrArray *diagnostics; /* LmDiagnostic, by file and position */
    GArray *counts;         /* LmRuleCount */
    GPtrArray *ignored;     /* the ids given to lm_report_ignore(), or NULL */
    int errors;             /* these two include what the limit cut */
    int warnings;
    int policy_errors;      /* among the errors; they keep nobody from playing */
    guint64 walls;          /* where the policy wants them unique: equal for equal walls; else 0 */
    const char *unplayable; /* translated: why it cannot be played, even without errors; or NULL */
    gboolean needs_other_game; /* that is the fault of its game, and says nothing of a win */
    const char *format;        /* the name of a map's format, which the source owns; or NULL */
    LmFact facts[LM_REPORT_MAX_FACTS]; /* for a maze: width, height, coins, ghosts, power_ups */
    int fact_count;
    gboolean has_player;
    LmPoint player; /* a maze's start */
} LmReport;

/* A part of the line with that number. */
LmPlace lm_place_in_line(const LmText *text, LmFileRole file, int number, LmSpan line, LmSpan part);
/* The same for bytes whose line is not known, which takes longer. */
LmPlace lm_place_of_span(const LmText *text, LmFileRole file, LmSpan span);

/* `options` may be NULL. */
LmReport *lm_report_new(const LmCheckOptions *options);
void lm_report_free(LmReport *report);

/* Counts a finding and returns its diagnostic to fill in, or NULL once the rule's limit is reached,
 * so that a flood costs no formatting. */
LmDiagnostic *lm_report_add(LmReport *report, const LmRule *rule, LmPlace place);
/* Counts findings that are known to be past the limit. */
void lm_report_add_count(LmReport *report, const LmRule *rule, int count);
int lm_report_count(const LmReport *report, const LmRule *rule);
/* Drops every finding so far, for one that explains them all. */
void lm_report_forget(LmReport *report);
/* Drops a warning's findings; errors cannot be ignored. */
void lm_report_ignore(LmReport *report, const char *rule_id);
/* For a rule that runs after the check has dropped what it ignores. */
gboolean lm_report_ignores(const LmReport *report, const LmRule *rule);
void lm_report_sort(LmReport *report);
void lm_report_set_fact(LmReport *report, const char *name, int value);
/* 0 for a fact that the level does not have. */
int lm_report_fact(const LmReport *report, const char *name);
/* The first error, else the first warning, else NULL. */
const LmDiagnostic *lm_report_first_problem(const LmReport *report);

void lm_diagnostic_say(LmDiagnostic *diagnostic, const char *format, ...) G_GNUC_PRINTF(2, 3);
void lm_diagnostic_label(LmDiagnostic *diagnostic, const char *label);
void lm_diagnostic_help(LmDiagnostic *diagnostic, const char *format, ...) G_GNUC_PRINTF(2, 3);
void lm_diagnostic_relate(LmDiagnostic *diagnostic, LmPlace place, const char *label);
void lm_diagnostic_mark(LmDiagnostic *diagnostic, LmPoint cell);
/* Returns the fix's empty patch. */
LmPatch *lm_diagnostic_offer_fix(LmDiagnostic *diagnostic, const char *format, ...)
    G_GNUC_PRINTF(2, 3);
void lm_diagnostic_drop_fix(LmDiagnostic *diagnostic);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmReport, lm_report_free)
