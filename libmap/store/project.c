#include "store/project.h"

#include "base/error.h"
#include "doc/ini.h"
#include "store/file.h"
#include "store/level.h"
#include "store/pack-text.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <unistd.h>

LmProject *lm_project_open(const char *folder, GError **error)
{
    g_autoptr(LmSource) source = lm_source_new(&lm_project_kind, NULL, NULL);
    source->path = lm_path_join(folder, LM_PROJECT_FILE);
    lm_text_clear(&source->files[LM_FILE_MAIN]);
    if (!lm_text_load(&source->files[LM_FILE_MAIN], source->path, error))
        return NULL;
    LmProject *project = lm_project_read(g_steal_pointer(&source), NULL);
    project->folder = lm_path_resolve(folder);
    return project;
}

LmProject *lm_project_find(const char *folder, char **prefix, GError **error)
{
    if (g_getenv(LM_ISOLATED_VARIABLE))
        return NULL;
    g_autofree char *real = lm_path_resolve(folder);
    g_autofree char *home = g_strdup(real);
    for (;;) {
        g_autofree char *path = g_strconcat(home, "/" LM_PROJECT_FILE, NULL);
        if (access(path, F_OK) == 0 || lm_file_has_draft(path))
            break;
        char *slash = strrchr(home, '/');
        if (!slash)
            return NULL;
        *slash = '\0';
    }
    const char *rest = lm_path_below(real, home);
    *prefix = g_strconcat(rest, *rest ? "/" : "", NULL);
    g_autofree char *here = lm_path_resolve(".");
    const char *shown = lm_path_below(home, here);
    if (shown)
        return lm_project_open(*shown ? shown : ".", error);
    return lm_project_open(*home ? home : "/", error);
}

static gboolean matches(const GPtrArray *patterns, const char *path)
{
    for (guint each = 0; each < patterns->len; each++) {
        if (g_pattern_spec_match_string(((const LmPattern *)patterns->pdata[each])->compiled, path))
            return TRUE;
    }
    return FALSE;
}

gboolean lm_pattern_covers(const LmPattern *pattern, const char *path)
{
    g_autofree char *start = g_strdup(path);
    for (char *slash; !g_pattern_spec_match_string(pattern->compiled, start);) {
        slash = strrchr(start, '/');
        if (!slash)
            return FALSE;
        slash[slash[1] != '\0'] = '\0';
    }
    return TRUE;
}

/* A pattern that names a folder stands for all that is in it. */
static gboolean covers(const GPtrArray *patterns, const char *path)
{
    for (guint each = 0; each < patterns->len; each++) {
        if (lm_pattern_covers(patterns->pdata[each], path))
            return TRUE;
    }
    return FALSE;
}

gboolean lm_project_excludes(const LmProject *project, const char *path)
{
    return covers(project->excluded, path);
}

LmProjectOptions lm_project_options(const LmProject *project, const char *path)
{
    LmProjectOptions options = project ? project->options : (LmProjectOptions){0};
    for (guint each = 0; project && each < project->policies->len; each++) {
        const LmPolicySection *section = &g_array_index(project->policies, LmPolicySection, each);
        if (section->patterns->len > 0 && !covers(section->patterns, path))
            continue;
        for (LmPolicyKey key = 0; key < LM_POLICY_KEY_COUNT; key++) {
            if (section->policy.demands[key].origin)
                options.policy.demands[key] = section->policy.demands[key];
        }
    }
    return options;
}

void lm_source_renew_project(LmSource *source)
{
    const char *path = source->files[LM_FILE_MAIN].path;
    if (!path)
        return;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *prefix = NULL;
    g_autoptr(LmProject) project = lm_project_find(folder, &prefix, NULL);
    g_autofree char *inside = project ? g_strconcat(prefix, name, NULL) : NULL;
    source->project = lm_project_options(project, inside);
}

gboolean lm_project_uses_config(const LmProject *project, const char *path)
{
    for (guint each = 0; each < project->sections->len; each++) {
        if (g_strcmp0(g_array_index(project->sections, LmMapsSection, each).config, path) == 0)
            return TRUE;
    }
    return FALSE;
}

gboolean lm_project_is_shared(const LmProject *project, const char *path)
{
    for (guint each = 0; each < project->sections->len; each++) {
        const LmDescription *description =
            g_array_index(project->sections, LmMapsSection, each).description;
        for (gsize file = 0; description && file < G_N_ELEMENTS(description->code_files); file++) {
            if (g_strcmp0(description->code_files[file], path) == 0)
                return TRUE;
        }
    }
    return lm_project_uses_config(project, path);
}

const LmMapsSection *lm_project_section(const LmProject *project, const char *path)
{
    if (g_str_has_suffix(path, ".replay") || g_str_has_suffix(path, LM_PROJECT_FILE) ||
        g_str_has_suffix(path, LM_PACK_FILE) || lm_project_uses_config(project, path))
        return NULL;
    for (guint each = 0; each < project->sections->len; each++) {
        const LmMapsSection *section = &g_array_index(project->sections, LmMapsSection, each);
        if (matches(section->patterns, path))
            return section;
    }
    return NULL;
}

gboolean lm_project_contains(const LmProject *project, const char *path)
{
    g_autofree char *real = lm_path_resolve(path);
    return lm_path_below(real, project->folder) != NULL;
}

char *lm_project_path_inside(const char *folder, const char *path, GError **error)
{
    if (access(path, R_OK) != 0) {
        lm_file_set_read_error(error, path, errno);
        return NULL;
    }
    g_autofree char *home = lm_path_resolve(folder);
    g_autofree char *real = lm_path_resolve(path);
    const char *inside = lm_path_below(real, home);
    if (inside)
        return g_strdup(*inside ? inside : ".");
    g_autofree char *shown = lm_printable(path);
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT, _("'%s' leads out of the folder of mazekit.ini"),
                shown);
    return NULL;
}

/* A character that a pattern cannot hold becomes "?", which matches any one character. */
char *lm_project_pattern(const char *path)
{
    GString *pattern = g_string_new(NULL);
    for (const char *at = path, *end = path + strlen(path); at < end;) {
        const gboolean is_first = at == path;
        const gunichar character = lm_char_next(&at, end);
        const gboolean is_outer_blank = lm_char_is_blank(character) && (is_first || at == end);
        const gboolean is_plain = lm_char_printable(character) == character &&
                                  character != LM_CHAR_REPLACEMENT &&
                                  (character >= 0x80 || !strchr(";*\\", (int)character));
        g_string_append_unichar(pattern, is_plain && !is_outer_blank ? character : '?');
    }
    return g_string_free(pattern, FALSE);
}

char *lm_project_section_name(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot > name)
        *dot = '\0';
    return g_strstrip(g_strdelimit(lm_printable(name), "[]#", '-'));
}

gboolean lm_project_add(const char *folder, const char *sections, GError **error)
{
    g_autofree char *path = lm_path_join(folder, LM_PROJECT_FILE);
    g_autoptr(LmSource) source = lm_source_new(&lm_project_kind, NULL, NULL);
    LmText *text = &source->files[LM_FILE_MAIN];
    lm_text_clear(text);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        lm_text_init(text, path, NULL);
    else if (!lm_text_load(text, path, error))
        return FALSE;
    if (!lm_text_is_readable(text)) {
        g_autofree char *shown = lm_printable(path);
        g_set_error(error, LM_ERROR, LM_ERROR_FORMAT, _("%s is not a text file"), shown);
        return FALSE;
    }
    const GString *content = text->content;
    g_autoptr(GString) added = g_string_new(
        text->status == LM_TEXT_ABSENT ? "[Project]\nVersion=1\nScores=private\n" : "");
    if (content->len > 0 && !strchr("\r\n", content->str[content->len - 1]))
        g_string_append_c(added, '\n');
    g_string_append_printf(added, "%s%s", *sections ? "\n" : "", sections);
    g_string_replace(added, "\n", lm_line_ending(content->str, content->len), 0);
    g_autoptr(LmPatch) patch = lm_patch_new();
    lm_patch_add(patch, LM_FILE_MAIN, (LmSpan){content->len, content->len}, added->str);
    lm_patch_free(lm_patch_apply(patch, source));
    return lm_source_save(source, error);
}

gboolean lm_project_confirm(const char *folder, const char *name, GError **error)
{
    g_autoptr(LmProject) project = lm_project_open(folder, error);
    if (!project)
        return FALSE;
    g_autoptr(LmSource) source = lm_source_copy(project->source);
    const LmText *text = &source->files[LM_FILE_MAIN];
    g_autoptr(LmPatch) patch = lm_patch_new();
    gboolean is_meant = FALSE;
    for (LmIniLine line = {0}; lm_ini_next_line(text, &line);) {
        if (line.type == LM_INI_HEADER)
            is_meant = !name || lm_ini_equals(text, line.value, name);
        else if (is_meant && lm_ini_equals(text, line.name, lm_maps_keys[LM_MAPS_UNCONFIRMED].name))
            lm_patch_add(patch, LM_FILE_MAIN,
                         (LmSpan){line.line.start, MIN(line.next, text->content->len)}, "");
    }
    lm_patch_free(lm_patch_apply(patch, source));
    return lm_source_save(source, error);
}
