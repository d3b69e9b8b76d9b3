/* mazekit init: guesses the formats of other games' maps, and writes them into mazekit.ini. */
#include "commands.h"
#include "maze/guess/guess.h"
#include "maze/kind.h"
#include "play/check.h"
#include "report/results.h"
#include "review/driver.h"
#include "review/git.h"
#include "store/file.h"
#include "store/find.h"

#include <glib/gi18n-lib.h>

enum {
    LARGEST_UNNAMED_FILE = 1 << 20,
};

typedef struct {
    char *path; /* inside the current folder */
    gboolean is_named;
    LmSource *source; /* these three stay NULL unless it holds a maze */
    LmGuess *guess;
    LmDescription *built_in;
    gboolean is_ours; /* a maze in Mazekit's own legend */
    int section;      /* from 1; 0 for none */
} File;

typedef struct {
    const File *first;
    LmDescription *description;
} Section;

typedef struct {
    GPtrArray *files;   /* File */
    gboolean is_broken; /* a mazekit.ini has errors, or a path cannot be read */
    gboolean is_quiet;
} Search;

static void free_file(gpointer data)
{
    File *file = data;
    g_free(file->path);
    lm_source_free(file->source);
    lm_guess_free(file->guess);
    g_clear_pointer(&file->built_in, lm_description_unref);
    g_free(file);
}

static void complain(Search *search, const char *message)
{
    search->is_broken = TRUE;
    if (!search->is_quiet)
        console_complain("%s", message);
}

static void check_project(Search *search, const LmProject *project)
{
    g_autoptr(LmReport) report = lm_source_check(project->source, NULL);
    const LmDiagnostic *first = lm_report_first_problem(report);
    if (report->errors == 0)
        return;
    g_autofree char *message =
        g_strdup_printf("%s:%d: %s", project->source->path, first->place.line, first->message);
    complain(search, message);
}

static void take_file(LmFound *found, void *data)
{
    Search *search = data;
    if (found->error) {
        complain(search, found->error->message);
    } else if (found->type == LM_FOUND_PROJECT) {
        check_project(search, found->project);
    } else if (found->type == LM_FOUND_OTHER || found->type == LM_FOUND_PATH) {
        /* Below another mazekit.ini, a section written here would not count. */
        const gboolean is_ours = !found->project || !strchr(found->project->source->path, '/') ||
                                 *found->project->source->path == '/';
        if (is_ours)
            g_ptr_array_add(search->files,
                            g_memdup2(&(File){g_steal_pointer(&found->path),
                                              .is_named = found->type == LM_FOUND_PATH},
                                      sizeof(File)));
    }
    lm_found_clear(found);
}

static gboolean is_map_txt(const LmSource *source)
{
    const char *content = source->files[LM_FILE_MAIN].content->str;
    if (!strchr(content, LM_CELL_PLAYER) || !strpbrk(content, "#|") || !strchr(content, '1') ||
        !strchr(content, '4'))
        return FALSE;
    g_autoptr(LmReport) report = lm_source_check(source, &(LmCheckOptions){.limit = 1});
    return report->errors < 4 && lm_report_count(report, lm_rules_find("not-a-maze")) == 0;
}

static gboolean has_unknown_tokens(const LmDescription *description, const LmText *text)
{
    g_auto(LmMap) map;
    lm_map_read_text(&map, &description->format, text);
    return map.others > 0 && description->format.other == LM_CELL_UNKNOWN;
}

/* On any thread. */
static void examine(gpointer data, G_GNUC_UNUSED gpointer unused)
{
    File *file = data;
    GString *bytes = lm_file_read_up_to(
        file->path, file->is_named ? LM_FILE_SIZE_LIMIT : LARGEST_UNNAMED_FILE, NULL, NULL);
    g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, NULL, NULL);
    LmText *text = &source->files[LM_FILE_MAIN];
    lm_text_clear(text);
    lm_text_init(text, file->path, bytes);
    if (text->status != LM_TEXT_PRESENT)
        return;
    file->built_in = lm_description_recognise(text, FALSE);
    if (!file->built_in || has_unknown_tokens(file->built_in, text))
        file->guess = lm_guess_map(text, file->is_named);
    if (file->guess)
        g_clear_pointer(&file->built_in, lm_description_unref);
    file->is_ours = file->guess && is_map_txt(source);
    if ((file->built_in || file->guess) && !file->is_ours)
        file->source = g_steal_pointer(&source);
}

static void examine_all(GPtrArray *files)
{
    GThreadPool *pool = g_thread_pool_new(examine, NULL, (int)g_get_num_processors(), FALSE, NULL);
    for (guint each = 0; each < files->len; each++)
        g_thread_pool_push(pool, files->pdata[each], NULL);
    g_thread_pool_free(pool, FALSE, TRUE);
}

char *init_find_a_map(const char *const *folders)
{
    enum {
        MOST_FILES = 5000
    };
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);
    for (; *folders; folders++)
        lm_levels_search(*folders, TRUE, take_file, &(Search){files, .is_quiet = TRUE});
    for (guint each = 0; each < MIN(files->len, MOST_FILES); each++) {
        File *file = files->pdata[each];
        examine(file, NULL);
        if (file->source)
            return g_steal_pointer(&file->path);
    }
    return NULL;
}

static const char *suffix_of(const char *path)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *dot = strrchr(name, '.');
    return dot ? dot : "";
}

static gboolean joins(File *file, const File *first)
{
    if (file->built_in || first->built_in)
        return file->built_in && first->built_in &&
               file->built_in->built_in == first->built_in->built_in;
    return g_str_equal(suffix_of(file->path), suffix_of(first->path)) &&
           lm_guess_merge(first->guess, file->guess);
}

static GArray *form_sections(GPtrArray *files)
{
    GArray *sections = g_array_new(FALSE, FALSE, sizeof(Section));
    for (guint each = 0; each < files->len; each++) {
        File *file = files->pdata[each];
        for (guint known = 0; file->source && file->section == 0 && known < sections->len; known++)
            file->section =
                joins(file, g_array_index(sections, Section, known).first) ? (int)known + 1 : 0;
        if (file->source && file->section == 0)
            file->section = (int)g_array_append_vals(sections, &(Section){file, NULL}, 1)->len;
    }
    for (Section *section = (Section *)(void *)sections->data;
         section && section < (Section *)(void *)sections->data + sections->len; section++) {
        const File *first = section->first;
        g_autofree char *name = lm_project_section_name(first->path);
        section->description = first->built_in ? lm_description_ref(first->built_in)
                                               : lm_guess_describe(first->guess, name, NULL);
    }
    return sections;
}

/* "folder/" and "*.suffix", if all such files are of the section, at any depth; else NULL. */
static char *make_wide_pattern(const GPtrArray *files, const File *file)
{
    const char *suffix = suffix_of(file->path);
    const char *slash = strrchr(file->path, '/');
    g_autofree char *folder = g_strndup(file->path, slash ? (gsize)(slash + 1 - file->path) : 0);
    int count = 0;
    for (guint each = 0; each < files->len; each++) {
        const File *other = files->pdata[each];
        if (!g_str_has_prefix(other->path, folder) || !g_str_has_suffix(other->path, suffix))
            continue;
        /* The files beside a named one have not been seen. */
        if (other->section != file->section || other->is_named)
            return NULL;
        count++;
    }
    g_autofree char *escaped = lm_project_pattern(folder);
    g_autofree char *end = lm_project_pattern(suffix);
    return (count > 1 || file->built_in) && (*suffix || slash)
               ? g_strconcat(escaped, "*", end, NULL)
               : NULL;
}

static char *list_patterns(const GPtrArray *files, int section)
{
    GString *list = g_string_new(NULL);
    g_autoptr(GPatternSpec) last = NULL;
    for (guint each = 0; each < files->len; each++) {
        const File *file = files->pdata[each];
        if (file->section != section || (last && g_pattern_spec_match_string(last, file->path)))
            continue;
        g_autofree char *wide = make_wide_pattern(files, file);
        g_autofree char *pattern = wide ? g_strdup(wide) : lm_project_pattern(file->path);
        g_string_append_printf(list, "%s%s", list->len > 0 ? ";" : "", pattern);
        if (wide) {
            g_clear_pointer(&last, g_pattern_spec_free);
            last = g_pattern_spec_new(wide);
        }
    }
    return g_string_free(list, FALSE);
}

static void print_maps(const GPtrArray *files, const GArray *sections)
{
    g_autoptr(GString) out = g_string_new(NULL);
    for (guint each = 0; each < files->len; each++) {
        const File *file = files->pdata[each];
        if (file->is_named && !file->source)
            console_complain(
                file->is_ours
                    ? _("%s is in Mazekit's own legend, and needs no description")
                    : _("found no maze in %s; describe it by hand, as mazekit-project(5) shows"),
                file->path);
        if (!file->source)
            continue;
        lm_source_describe(file->source,
                           g_array_index(sections, Section, file->section - 1).description);
        reading_append_text(g_string_truncate(out, 0), file->source);
        puts(out->str);
    }
}

static Status write_sections(const GPtrArray *files, const GArray *sections)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint each = 0; each < sections->len; each++) {
        LmDescription *description = g_array_index(sections, Section, each).description;
        g_autofree char *patterns = list_patterns(files, (int)each + 1);
        g_autofree char *section = lm_description_format(description, patterns);
        g_string_append_printf(text, "%s%s", each > 0 ? "\n" : "", section);
        lm_description_unref(description);
    }
    g_autoptr(GError) error = NULL;
    if (!lm_project_add(".", text->str, &error)) {
        console_complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    printf(ngettext("Wrote %u section to mazekit.ini. It is a guess: correct any token there, then "
                    "run 'mazekit check'.\n",
                    "Wrote %u sections to mazekit.ini. They are guesses: correct any token there, "
                    "then run 'mazekit check'.\n",
                    sections->len),
           sections->len);
    return STATUS_OK;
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

static void drop_described(GPtrArray *files)
{
    g_autoptr(LmProject) project = lm_project_open(".", NULL);
    for (guint each = files->len; project && each-- > 0;) {
        const File *file = files->pdata[each];
        if (!file->is_named || !lm_project_section(project, file->path))
            continue;
        console_complain(_("mazekit.ini already describes %s"), file->path);
        g_ptr_array_remove_index(files, each);
    }
}

static Status describe_maps(GStrv paths)
{
    if (!settle_paths(paths))
        return STATUS_TROUBLE;
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);
    Search search = {.files = files};
    for (char *const *path = paths; *path || path == paths; path++) {
        lm_levels_search(*path ? *path : ".", TRUE, take_file, &search);
        if (!*path)
            break;
    }
    if (search.is_broken)
        return STATUS_TROUBLE;
    drop_described(files);
    examine_all(files);
    g_autoptr(GArray) sections = form_sections(files);
    print_maps(files, sections);
    if (sections->len > 0)
        return write_sections(files, sections);
    puts(_("Found no other game's maze that still needs a description. If there is one, name its "
           "file."));
    return paths[0] && files->len > 0 ? STATUS_FAULT : STATUS_OK;
}

static Status run_init(char *const *args)
{
    gboolean wants_driver = FALSE;
    const GOptionEntry entries[] = {
        {"git", 0, 0, G_OPTION_ARG_NONE, &wants_driver,
         N_("Make git merge levels by cell and by key"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    Status status = STATUS_OK;
    g_auto(GStrv) paths = command_parse(&init_command, entries, args, &status);
    if (!paths)
        return status;
    if (!wants_driver)
        return describe_maps(paths);
    /* A later clone needs only the driver. Guessing again would bring back what was taken out. */
    g_autoptr(GError) error = NULL;
    g_autofree char *top = git_find_top(".", &error);
    g_autofree char *prefix = NULL;
    g_autoptr(LmProject) project = lm_project_find(".", &prefix, NULL);
    if (top && (!project || paths[0]))
        status = describe_maps(paths);
    if (top && (status == STATUS_TROUBLE || driver_install(&error)))
        return status;
    console_complain("%s", error->message);
    return STATUS_TROUBLE;
}

const Command init_command = {
    .name = "init",
    .operands = N_("[PATH...]"),
    .summary = N_("Describe your game's mazes in mazekit.ini"),
    .details = N_("Finds the mazes in text files and source code under each PATH, or under the\n"
                  "current folder, and prints each as it read it. It adds their formats to\n"
                  "mazekit.ini in the current folder, and changes nothing that is there.\n"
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
