#include "init/survey.h"

#include "command.h"
#include "maze/kind.h"
#include "play/check.h"
#include "review/git.h"
#include "store/file.h"
#include "store/find.h"
#include "store/game-code.h"

#include <glib/gi18n-lib.h>

enum {
    LARGEST_UNNAMED_FILE = 1 << 20,
    MOST_SPLITS = 40,
};

static void free_file(gpointer data)
{
    SurveyFile *file = data;
    g_free(file->path);
    lm_source_free(file->source);
    lm_guess_free(file->guess);
    g_clear_pointer(&file->built_in, lm_description_unref);
    g_free(file);
}

static void complain(Survey *survey, const char *message)
{
    survey->is_broken = TRUE;
    if (!survey->is_quiet)
        console_complain("%s", message);
}

static void check_project(Survey *survey, const LmProject *project)
{
    g_autoptr(LmReport) report = lm_source_check(project->source, NULL);
    const LmDiagnostic *first = lm_report_first_problem(report);
    if (report->errors == 0)
        return;
    g_autofree char *message =
        g_strdup_printf("%s:%d: %s", project->source->path, first->place.line, first->message);
    complain(survey, message);
}

static void take_file(LmFound *found, void *data)
{
    Survey *survey = data;
    if (found->error) {
        complain(survey, found->error->message);
    } else if (found->type == LM_FOUND_PROJECT) {
        check_project(survey, found->project);
    } else if (found->type == LM_FOUND_OTHER || found->type == LM_FOUND_PATH) {
        /* Below another mazekit.ini, a section written here would not count. */
        const gboolean is_ours = !found->project || !strchr(found->project->source->path, '/') ||
                                 *found->project->source->path == '/';
        if (is_ours)
            g_ptr_array_add(survey->files,
                            g_memdup2(&(SurveyFile){g_steal_pointer(&found->path),
                                                    .is_named = found->type == LM_FOUND_PATH},
                                      sizeof(SurveyFile)));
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

/* Pages, styles and the like hold tables and drawings, but no game's maze. */
static gboolean is_document(const char *path)
{
    const char *dot = strrchr(path, '.');
    g_autofree char *suffix = dot ? g_strdup_printf(" %s ", dot + 1) : NULL;
    return suffix && strcasestr(" md rst adoc tex svg css scss po pot lock log unity prefab asset "
                                "meta tscn tres import ",
                                suffix);
}

static gboolean has_unknown_tokens(const LmDescription *description, const LmText *text)
{
    g_auto(LmMap) map;
    lm_map_read_text(&map, &description->format, text);
    return map.others > 0 && description->format.other == LM_CELL_UNKNOWN;
}

/* This runs on any thread. */
static void examine(gpointer data, G_GNUC_UNUSED gpointer unused)
{
    SurveyFile *file = data;
    if (!file->is_named && is_document(file->path))
        return;
    gboolean is_too_large = FALSE;
    GString *bytes =
        lm_file_read_up_to(file->path, file->is_named ? LM_FILE_SIZE_LIMIT : LARGEST_UNNAMED_FILE,
                           &is_too_large, NULL);
    g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, NULL, NULL);
    LmText *text = &source->files[LM_FILE_MAIN];
    lm_text_clear(text);
    lm_text_init(text, file->path, bytes);
    file->obstacle = is_too_large                     ? N_("it is larger than 8 MiB")
                     : text->status == LM_TEXT_BINARY ? N_("it is not text")
                                                      : NULL;
    if (text->status != LM_TEXT_PRESENT)
        return;
    file->built_in = lm_description_recognise(text, FALSE);
    if (!file->built_in || file->built_in->format.habits.is_tiled ||
        has_unknown_tokens(file->built_in, text))
        file->guess = lm_guess_map(text, file->is_named, NULL);
    if (file->guess)
        g_clear_pointer(&file->built_in, lm_description_unref);
    file->maze_count = file->guess ? file->guess->maze_count : 1;
    if (file->guess && !file->guess->values[LM_MAPS_CELLS] && is_map_txt(source))
        file->obstacle = N_("it is in Mazekit's own legend, and needs none");
    else if (file->built_in || file->guess)
        file->source = g_steal_pointer(&source);
}

static void examine_all(const GPtrArray *files, gboolean is_aside)
{
    GThreadPool *pool = g_thread_pool_new(examine, NULL, (int)g_get_num_processors(), FALSE, NULL);
    for (guint each = 0; each < files->len; each++) {
        const SurveyFile *file = files->pdata[each];
        if (file->is_aside == is_aside && (file->is_named || !strstr(file->path, "node_modules/")))
            g_thread_pool_push(pool, files->pdata[each], NULL);
    }
    g_thread_pool_free(pool, FALSE, TRUE);
}

/* What the user named, a folder too, is never set aside for its own name. */
static void list_files(Survey *survey, const char *const *paths)
{
    survey->files = g_ptr_array_new_with_free_func(free_file);
    survey->sections = g_ptr_array_new();
    static const char *const here[] = {".", NULL};
    for (paths = *paths ? paths : here; *paths; paths++) {
        guint each = survey->files->len;
        lm_levels_search(*paths, TRUE, take_file, survey);
        for (; each < survey->files->len; each++) {
            SurveyFile *file = survey->files->pdata[each];
            const gsize named = !g_str_equal(*paths, ".") && g_str_has_prefix(file->path, *paths)
                                    ? strlen(*paths)
                                    : 0;
            file->is_aside = !file->is_named && lm_path_is_aside(file->path + named);
        }
    }
}

/* Outside a repository, or without git, nothing is ignored. */
static void drop_ignored(GPtrArray *files)
{
    g_autoptr(GString) listed =
        git_run(".",
                (const char *const[]){"ls-files", "-z", "--others", "--ignored",
                                      "--exclude-standard", "--directory", NULL},
                NULL, NULL, NULL);
    g_autoptr(GHashTable) ignored = g_hash_table_new(g_str_hash, g_str_equal);
    for (gsize at = 0; listed && at < listed->len; at += strlen(listed->str + at) + 1)
        g_hash_table_add(ignored, listed->str + at);
    for (guint each = files->len; g_hash_table_size(ignored) > 0 && each-- > 0;) {
        const SurveyFile *file = files->pdata[each];
        g_autofree char *path = g_strdup(file->path);
        gboolean is_ignored = g_hash_table_contains(ignored, path);
        for (char *slash; !is_ignored && (slash = strrchr(path, '/')); *slash = '\0') {
            slash[1] = '\0';
            is_ignored = g_hash_table_contains(ignored, path);
        }
        if (is_ignored && !file->is_named)
            g_ptr_array_remove_index(files, each);
    }
}

static void drop_described(GPtrArray *files)
{
    g_autoptr(LmProject) project = lm_project_open(".", NULL);
    for (guint each = files->len; project && each-- > 0;) {
        const SurveyFile *file = files->pdata[each];
        if (!file->is_named || !lm_project_section(project, file->path))
            continue;
        console_complain(_("mazekit.ini already describes %s"), file->path);
        g_ptr_array_remove_index(files, each);
    }
}

char *survey_find_a_map(const char *const *folders)
{
    enum {
        MOST_FILES = 5000
    };
    g_auto(Survey) survey = {.is_quiet = TRUE};
    list_files(&survey, folders);
    for (guint each = 0; each < MIN(survey.files->len, MOST_FILES); each++) {
        SurveyFile *file = survey.files->pdata[each];
        if (!file->is_aside)
            examine(file, NULL);
        if (file->source)
            return g_steal_pointer(&file->path);
    }
    return NULL;
}

static const LmText *text_of(const SurveyFile *file)
{
    return &file->source->files[LM_FILE_MAIN];
}

static gboolean holds_maze(const SurveyFile *file)
{
    return file->source && !file->is_aside;
}

static LmCode *load_code(const Survey *survey, const SurveyFile *near, gboolean is_whole)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_autoptr(GHashTable) mazes = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint each = 0; each < survey->files->len; each++) {
        const SurveyFile *file = survey->files->pdata[each];
        if (!file->is_aside)
            g_ptr_array_add(paths, file->path);
        if (file->source)
            g_hash_table_add(mazes, file->path);
    }
    LmCode *code = lm_game_code_load(".", near->path, is_whole ? paths : NULL, mazes);
    /* The loader leaves out the largest files, which are the likeliest bundles. */
    for (guint each = 0; each < survey->files->len; each++) {
        const SurveyFile *file = survey->files->pdata[each];
        if (holds_maze(file) && !file->is_named &&
            text_of(file)->content->len > LARGEST_UNNAMED_FILE / 4)
            lm_code_add(code, file->path, text_of(file), TRUE);
    }
    g_autoptr(GPtrArray) bundles = lm_code_drop_bundles(code);
    for (guint each = 0; each < survey->files->len; each++) {
        SurveyFile *file = survey->files->pdata[each];
        file->is_aside |= !file->is_named &&
                          g_ptr_array_find_with_equal_func(bundles, file->path, g_str_equal, NULL);
    }
    return code;
}

static const char *suffix_of(const char *path)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *dot = strrchr(name, '.');
    return dot ? dot : "";
}

static gboolean joins(const SurveyFile *file, const SurveyFile *first)
{
    if (file->built_in || first->built_in)
        return file->built_in && first->built_in &&
               file->built_in->built_in == first->built_in->built_in;
    /* Each file of code is likely to be a game of its own, with its own starts. */
    g_autofree char *folder = g_path_get_dirname(file->path);
    g_autofree char *first_folder = g_path_get_dirname(first->path);
    return g_str_equal(suffix_of(file->path), suffix_of(first->path)) &&
           (lm_language_is_text(lm_language_of_path(file->path)) ||
            g_str_equal(folder, first_folder)) &&
           lm_guess_merge(first->guess, file->guess);
}

static gboolean has_new_tokens(const SurveyFile *file, const SurveyFile *first)
{
    for (int each = 0; each < file->guess->token_count; each++) {
        if (!first->guess || !lm_guess_find_token(first->guess, file->guess->tokens[each].text))
            return TRUE;
    }
    return FALSE;
}

static void inform(SurveyFile *file, LmCode *code)
{
    lm_code_add(code, file->path, text_of(file), TRUE);
    LmGuess *informed = lm_guess_map(text_of(file), file->is_named, code);
    if (informed) {
        lm_guess_free(file->guess);
        file->guess = informed;
    }
}

/* A file whose tokens are all known joins as it is. Another is read again, beside the code. */
static void place_file(Survey *survey, SurveyFile *file, LmCode *code)
{
    for (int pass = 0; pass < 2; pass++) {
        for (guint each = 0; each < survey->sections->len; each++) {
            const SurveyFile *first = survey->sections->pdata[each];
            if ((pass == 1 || !file->guess || !has_new_tokens(file, first)) && joins(file, first)) {
                file->section = (int)each + 1;
                return;
            }
        }
        if (pass == 0 && file->guess)
            inform(file, code);
    }
    g_ptr_array_add(survey->sections, file);
    file->section = (int)survey->sections->len;
}

/* A game may keep a second grid beside each maze, such as one that turns its wall tiles. */
static void set_twins_aside(const GPtrArray *files)
{
    const SurveyFile *last = NULL;
    for (guint each = 0; each < files->len; each++) {
        SurveyFile *file = files->pdata[each];
        const gsize stem = last ? strlen(last->path) - strlen(suffix_of(last->path)) : 0;
        if (!last || strncmp(file->path, last->path, stem) != 0 ||
            !strchr("_-", file->path[stem]) || !g_ascii_isalpha(file->path[stem + 1]) ||
            !g_str_equal(suffix_of(file->path), suffix_of(last->path))) {
            last = holds_maze(file) && file->guess ? file : last;
        } else if (holds_maze(file) && file->guess && !file->is_named) {
            file->is_aside =
                lm_grid_size(&file->guess->cells) == lm_grid_size(&last->guess->cells) &&
                3 * file->guess->token_count < 2 * last->guess->token_count;
        }
    }
}

/* Files share a legend more often than their starts. Those that the section's starts do not fit
 * move on to a new section. */
static void finish_section(Survey *survey, int section, LmCode *code)
{
    const SurveyFile *first = survey->sections->pdata[section - 1];
    lm_guess_surroundings(first->guess, text_of(first), code);
    g_autoptr(LmDescription) description = survey_describe(first, NULL);
    SurveyFile *next = NULL;
    for (guint each = 0; description && section < MOST_SPLITS && each < survey->files->len;
         each++) {
        SurveyFile *file = survey->files->pdata[each];
        if (file->section != section || file == first)
            continue;
        lm_source_describe(file->source, description);
        lm_source_load_code(file->source, ".");
        g_auto(LmMap) map;
        lm_map_read(&map, file->source);
        if (!map.misfit)
            continue;
        if (!next) {
            inform(next = file, code);
            g_ptr_array_add(survey->sections, next);
        } else if (!lm_guess_merge(next->guess, file->guess)) {
            continue;
        }
        file->section = (int)survey->sections->len;
    }
}

void survey_run(Survey *survey, const char *const *paths)
{
    *survey = (Survey){0};
    list_files(survey, paths);
    if (survey->is_broken)
        return;
    drop_ignored(survey->files);
    drop_described(survey->files);
    examine_all(survey->files, FALSE);
    set_twins_aside(survey->files);
    g_autoptr(LmCode) code = NULL;
    for (guint each = 0; each < survey->files->len; each++) {
        SurveyFile *file = survey->files->pdata[each];
        if (holds_maze(file) && file->guess && !code)
            code = load_code(survey, file, *paths == NULL);
        if (holds_maze(file))
            place_file(survey, file, code);
    }
    for (guint each = 0; each < survey->sections->len; each++) {
        if (((const SurveyFile *)survey->sections->pdata[each])->guess)
            finish_section(survey, (int)each + 1, code);
    }
    if (survey->sections->len == 0)
        examine_all(survey->files, TRUE);
}

void survey_clear(Survey *survey)
{
    g_ptr_array_unref(survey->sections);
    g_ptr_array_unref(survey->files);
}

char *survey_explain_failure(const Survey *survey)
{
    static const struct {
        const char *suffix;
        const char *engine;
    } scenes[] = {{".unity", "Unity"}, {".tscn", "Godot"}, {".scn.ron", "Bevy"}};
    g_autoptr(GRegex) pictures = g_regex_new("(maze|map|level|board)[^/]*\\.(png|bmp|gif|jpe?g)$",
                                             G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    const char *picture = NULL;
    for (guint each = 0; each < survey->files->len; each++) {
        const SurveyFile *file = survey->files->pdata[each];
        if (file->source && file->is_aside)
            return g_strdup_printf(
                _("%s has a maze, but looks like a built copy or a test. To describe it, name it."),
                file->path);
        for (gsize scene = 0; scene < G_N_ELEMENTS(scenes); scene++) {
            if (g_str_has_suffix(file->path, scenes[scene].suffix))
                return g_strdup_printf(
                    _("%s is a scene of %s, and Mazekit cannot read a maze from that."), file->path,
                    scenes[scene].engine);
        }
        if (!picture && g_regex_match(pictures, file->path, 0, NULL))
            picture = file->path;
    }
    return picture
               ? g_strdup_printf(
                     _("%s may show the maze, but Mazekit cannot read one from an image."), picture)
               : NULL;
}

LmDescription *survey_describe(const SurveyFile *first, GError **error)
{
    g_autofree char *name = lm_project_section_name(first->path);
    return first->built_in ? lm_description_ref(first->built_in)
                           : lm_guess_describe(first->guess, name, error);
}

/* "folder/" and "*.suffix", if all such files are of the section, at any depth; else NULL. */
static char *make_wide_pattern(const GPtrArray *files, const SurveyFile *file)
{
    const char *suffix = suffix_of(file->path);
    const char *slash = strrchr(file->path, '/');
    g_autofree char *folder = g_strndup(file->path, slash ? (gsize)(slash + 1 - file->path) : 0);
    int count = 0;
    for (guint each = 0; each < files->len; each++) {
        const SurveyFile *other = files->pdata[each];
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

char *survey_list_patterns(const Survey *survey, int section)
{
    const GPtrArray *files = survey->files;
    GString *list = g_string_new(NULL);
    g_autoptr(GPatternSpec) last = NULL;
    for (guint each = 0; each < files->len; each++) {
        const SurveyFile *file = files->pdata[each];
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
