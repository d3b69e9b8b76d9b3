#include "store/project-files.h"

#include "store/file.h"
#include "store/find.h"

#include <glib/gi18n-lib.h>

/* The search for one file to which a pattern applies. */
typedef struct {
    const LmProject *project;
    const char *top; /* the project's folder */
    const LmPattern *pattern;
    const LmMapsSection *section; /* NULL for a policy's pattern */
    const LmMapsSection *rival;   /* an earlier one that took a matching file; or NULL */
} Probe;

static gboolean applies_to(Probe *probe, const char *path)
{
    if (!probe->section)
        return lm_pattern_covers(probe->pattern, path);
    if (!g_pattern_spec_match_string(probe->pattern->compiled, path))
        return FALSE;
    const LmMapsSection *first = lm_project_section(probe->project, path);
    if (!probe->rival)
        probe->rival = first;
    return first == probe->section;
}

/* Queues the subfolders. A folder that cannot be read may hold anything, and so counts. */
static gboolean search_folder(Probe *probe, const char *prefix, GQueue *usual, GQueue *excluded)
{
    g_autofree char *folder = g_build_filename(probe->top, prefix, NULL);
    g_auto(LmFolderListing) listing = {0};
    if (!lm_folder_list(folder, &listing, NULL))
        return g_file_test(folder, G_FILE_TEST_IS_DIR);
    if (listing.has_project && *prefix)
        return FALSE;
    const GString *names = listing.names;
    for (gsize at = 0; at < names->len; at += strlen(names->str + at) + 1) {
        g_autofree char *path = g_strconcat(prefix, names->str + at + 1, NULL);
        if (applies_to(probe, path))
            return TRUE;
    }
    for (guint each = 0; listing.subfolders && each < listing.subfolders->len; each++) {
        const char *path = listing.subfolders->pdata[each];
        if (listing.links && g_hash_table_contains(listing.links, path))
            continue;
        g_autofree char *name = g_path_get_basename(path);
        char *child = g_strconcat(prefix, name, "/", NULL);
        g_queue_push_head(lm_project_excludes(probe->project, child) ? excluded : usual, child);
    }
    return FALSE;
}

/* It starts in the deepest folder that the pattern spells out, takes the nearest folders first and
 * ends at the first file. So a pattern that is right usually costs one look at the disk. */
static gboolean has_effect(Probe *probe)
{
    const char *text = probe->pattern->text;
    gsize fixed = strcspn(text, "*?");
    if (text[fixed] == '\0') {
        g_autofree char *path = g_build_filename(probe->top, text, NULL);
        return g_file_test(path, probe->section ? G_FILE_TEST_IS_REGULAR : G_FILE_TEST_EXISTS) &&
               applies_to(probe, text);
    }
    while (fixed > 0 && text[fixed - 1] != '/')
        fixed--;
    GQueue usual = G_QUEUE_INIT;
    GQueue excluded = G_QUEUE_INIT;
    g_queue_push_head(&usual, g_strndup(text, fixed));
    gboolean is_found = FALSE;
    while (!is_found && usual.length + excluded.length > 0) {
        g_autofree char *prefix = g_queue_pop_tail(usual.length > 0 ? &usual : &excluded);
        is_found = search_folder(probe, prefix, &usual, &excluded);
    }
    g_queue_clear_full(&usual, g_free);
    g_queue_clear_full(&excluded, g_free);
    return is_found;
}

static void check_pattern(Probe probe, LmReport *report)
{
    if (has_effect(&probe))
        return;
    const LmRule *rule = &lm_project_rules[probe.rival ? LM_PROJECT_RULE_FILES_TAKEN
                                                       : LM_PROJECT_RULE_FILES_UNMATCHED];
    LmDiagnostic *found =
        lm_report_ignores(report, rule) ? NULL : lm_report_add(report, rule, probe.pattern->place);
    if (!found)
        return;
    if (probe.rival) {
        lm_diagnostic_say(found, _("'%s' has no effect, as an earlier section describes its files"),
                          probe.pattern->text);
        lm_diagnostic_relate(found, ((const LmPattern *)probe.rival->patterns->pdata[0])->place,
                             _("the earlier section"));
        lm_diagnostic_help(found, _("put the narrower section first; one section can name several "
                                    "mazes of a file under Literal"));
    } else {
        lm_diagnostic_say(found, _("'%s' matches no file"), probe.pattern->text);
        lm_diagnostic_help(found, _("if a map was renamed or moved, correct the pattern; otherwise "
                                    "remove it"));
    }
}

void lm_project_check_files(const LmSource *source, LmReport *report)
{
    g_autoptr(LmProject) project = lm_project_read(lm_source_copy(source), NULL);
    if (project->wrong_version)
        return;
    const LmDemand ignored =
        lm_project_options(project, LM_PROJECT_FILE).policy.demands[LM_POLICY_IGNORE];
    g_auto(GStrv) ids = g_strsplit(ignored.text ? ignored.text : "", ";", -1);
    for (char **id = ids; *id; id++)
        lm_report_ignore(report, *id);
    g_autofree char *top = g_path_get_dirname(source->path);
    for (guint each = 0; each < project->sections->len; each++) {
        const LmMapsSection *section = &g_array_index(project->sections, LmMapsSection, each);
        for (guint at = 0; at < section->patterns->len; at++)
            check_pattern((Probe){project, top, section->patterns->pdata[at], section, NULL},
                          report);
    }
    for (guint each = 0; each < project->policies->len; each++) {
        const GPtrArray *patterns =
            g_array_index(project->policies, LmPolicySection, each).patterns;
        for (guint at = 0; at < patterns->len; at++)
            check_pattern((Probe){project, top, patterns->pdata[at], NULL, NULL}, report);
    }
    lm_report_sort(report);
}
