/* mazekit init: guesses the formats of other games' maps, and writes them into mazekit.ini. */
#include "commands.h"
#include "init/survey.h"
#include "review/driver.h"
#include "review/git.h"
#include "store/find.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

typedef enum {
    DOUBTS_LISTED,
    DOUBTS_ASKED,
    DOUBTS_ACCEPTED,
} Doubts;

static Status fail(const GError *error)
{
    console_complain("%s", error->message);
    return STATUS_TROUBLE;
}

static Status write_sections(const Survey *survey, Doubts doubts)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    gboolean has_doubts = FALSE;
    for (int section = 1; section <= (int)survey->sections->len; section++) {
        const SurveyFile *first = survey->sections->pdata[section - 1];
        reading_print(survey, section);
        if (doubts == DOUBTS_ASKED && !questions_ask(survey, section))
            doubts = DOUBTS_LISTED;
        if (doubts == DOUBTS_ACCEPTED && first->guess)
            lm_guess_confirm(first->guess);
        g_autoptr(LmDescription) description = survey_describe(first, &error);
        if (!description)
            return fail(error);
        g_autofree char *patterns = survey_list_patterns(survey, section);
        g_autofree char *lines = lm_description_format(description, patterns);
        g_string_append_printf(text, "%s%s", section > 1 ? "\n" : "", lines);
        has_doubts |= description->format.unconfirmed != NULL;
    }
    if (!lm_project_add(".", text->str, &error))
        return fail(error);
    printf(ngettext("Wrote %u section to mazekit.ini.\n", "Wrote %u sections to mazekit.ini.\n",
                    survey->sections->len),
           survey->sections->len);
    puts(has_doubts ? _("The lines with a ? are guesses. Correct them there, then run 'mazekit "
                        "init --yes'.")
                    : _("Now run 'mazekit check'."));
    return STATUS_OK;
}

typedef struct {
    Doubts doubts;
    GHashTable *seen; /* the names of sections */
    GError *error;
} Confirming;

static void confirm_section(LmFound *found, void *data)
{
    Confirming *confirming = data;
    const LmDescription *description =
        found->type == LM_FOUND_MAP ? found->section->description : NULL;
    g_autoptr(LmSource) source =
        description && description->format.unconfirmed && !confirming->error &&
                g_hash_table_add(confirming->seen, g_strdup(description->format.name))
            ? lm_found_open(found)
            : NULL;
    if (source && confirming->doubts == DOUBTS_ASKED)
        reading_print_picture(source);
    if (source &&
        (confirming->doubts == DOUBTS_ACCEPTED ||
         questions_ask_yes_or_no(_("Is this maze read right?")) == 0) &&
        lm_project_confirm(found->project->folder, description->format.name, &confirming->error))
        printf(_("Confirmed [Maps %s].\n"), description->format.name);
    lm_found_clear(found);
}

/* Those are the sections that an earlier run left in doubt. */
static Status confirm_sections(Doubts doubts)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Confirming confirming = {doubts, seen, NULL};
    if (doubts != DOUBTS_LISTED && g_file_test(LM_PROJECT_FILE, G_FILE_TEST_EXISTS))
        lm_levels_search(".", FALSE, confirm_section, &confirming);
    g_autoptr(GError) error = confirming.error;
    return error ? fail(error) : STATUS_OK;
}

/* Makes each path relative to the current folder. False, after a message, for one outside it. */
static gboolean settle_paths(GStrv paths)
{
    for (char **path = paths; *path; path++) {
        g_autoptr(GError) error = NULL;
        char *inside = lm_project_path_inside(".", *path, &error);
        if (!inside) {
            console_complain("%s", error->message);
            return FALSE;
        }
        g_free(*path);
        *path = inside;
    }
    return TRUE;
}

static void report_failure(const Survey *survey)
{
    g_autofree char *cause = survey_explain_failure(survey);
    g_autofree char *shown = cause ? lm_printable(cause) : NULL;
    puts(_("Found no other game's maze that still needs a description. If there is one, name its "
           "file."));
    if (shown || !g_file_test(LM_PROJECT_FILE, G_FILE_TEST_EXISTS))
        puts(shown ? shown
                   : _("Mazekit reads grids, and no maze made of pixel rectangles or while the "
                       "game runs."));
}

static Status describe_maps(GStrv paths, Doubts doubts)
{
    if (!settle_paths(paths))
        return STATUS_TROUBLE;
    g_auto(Survey) survey;
    survey_run(&survey, (const char *const *)paths);
    if (survey.is_broken || confirm_sections(doubts) != STATUS_OK)
        return STATUS_TROUBLE;
    for (guint each = 0; each < survey.files->len; each++) {
        const SurveyFile *file = survey.files->pdata[each];
        if (file->is_named && file->obstacle)
            console_complain(_("%s gets no description: %s"), file->path, _(file->obstacle));
        else if (file->is_named && !file->source)
            console_complain(
                _("found no maze in %s; describe it by hand, as mazekit-project(5) shows"),
                file->path);
    }
    if (survey.sections->len > 0)
        return write_sections(&survey, doubts);
    report_failure(&survey);
    return paths[0] && survey.files->len > 0 ? STATUS_FAULT : STATUS_OK;
}

static Status run_init(char *const *args)
{
    gboolean wants_driver = FALSE;
    gboolean accepts = FALSE;
    const GOptionEntry entries[] = {
        {"yes", 'y', 0, G_OPTION_ARG_NONE, &accepts,
         N_("Accept each guess, also those of an earlier run"), NULL},
        {"git", 0, 0, G_OPTION_ARG_NONE, &wants_driver,
         N_("Make git merge levels by cell and by key"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    Status status = STATUS_OK;
    g_auto(GStrv) paths = command_parse(&init_command, entries, args, &status);
    if (!paths)
        return status;
    const Doubts doubts = accepts                                         ? DOUBTS_ACCEPTED
                          : isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) ? DOUBTS_ASKED
                                                                          : DOUBTS_LISTED;
    if (!wants_driver)
        return describe_maps(paths, doubts);
    /* A later clone needs only the driver. Guessing again would bring back what was taken out. */
    g_autoptr(GError) error = NULL;
    g_autofree char *top = git_find_top(".", &error);
    g_autofree char *prefix = NULL;
    g_autoptr(LmProject) project = lm_project_find(".", &prefix, NULL);
    if (top && (!project || paths[0]))
        status = describe_maps(paths, doubts);
    else if (top)
        status = confirm_sections(doubts);
    if (top && (status == STATUS_TROUBLE || driver_install(&error)))
        return status;
    return fail(error);
}

const Command init_command = {
    .name = "init",
    .operands = N_("[PATH...]"),
    .summary = N_("Describe your game's mazes in mazekit.ini"),
    .details = N_("Finds the mazes in source code, data files and Tiled maps under each PATH, or\n"
                  "under the current folder. It prints how it read them and why, and adds that to\n"
                  "mazekit.ini in the current folder. At a terminal it asks about its doubts.\n"
                  "Elsewhere it lists them there as Unconfirmed, and until they are accepted\n"
                  "nothing writes to those mazes.\n"
                  "\n"
                  "Exit status:\n"
                  "  0  Written, or there was nothing to describe\n"
                  "  1  No maze was found in the named paths\n"
                  "  2  Wrong usage, a mazekit.ini with errors, or a failed read or write\n"
                  "\n"
                  "Examples:\n"
                  "  mazekit init --git\n"
                  "  mazekit init src/levels.js"),
    .run = run_init,
};
