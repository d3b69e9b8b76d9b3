#include "review/driver.h"

#include "base/error.h"
#include "review/git.h"
#include "store/file.h"
#include "store/level.h"
#include "store/project.h"
#include "store/write.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

enum {
    MOST_FORKS = 4 /* each of which doubles a pattern's lines */
};

/* Adds `start` and then a pattern of mazekit.ini, as patterns of git's. There a * stops at a slash,
 * so one inside a name takes two lines, and a ? is a byte and not a character. */
/* NOLINTNEXTLINE(misc-no-recursion): MOST_FORKS bounds it. */
static void add_pattern(GPtrArray *lines, const char *start, const char *pattern, int forks)
{
    GString *line = g_string_new(start);
    for (const char *at = pattern; *at; at++) {
        if (*at != '*') {
            if (g_ascii_isspace(*at))
                g_string_append(line, "[[:space:]]");
            else
                g_string_append_printf(line, "%s%c%s", strchr("[\\", *at) ? "\\" : "", *at,
                                       *at == '?' ? "*" : "");
            continue;
        }
        at += strspn(at + 1, "*");
        if (at[1] == '/') {
            g_string_append(line, "*/**");
        } else if (g_str_has_suffix(line->str, "/")) {
            g_string_append(line, "**/*");
        } else {
            g_autofree char *deeper = g_strconcat(line->str, "*/**/*", NULL);
            if (forks++ < MOST_FORKS)
                add_pattern(lines, deeper, at + 1, forks);
            g_string_append_c(line, '*');
        }
    }
    g_ptr_array_add(lines, g_string_free(line, FALSE));
}

static char *in_any_case(const char *name)
{
    GString *pattern = g_string_new(NULL);
    for (const char *at = name; *at; at++) {
        if (g_ascii_isalpha(*at))
            g_string_append_printf(pattern, "[%c%c]", g_ascii_toupper(*at), g_ascii_tolower(*at));
        else
            g_string_append_c(pattern, *at);
    }
    return g_string_free(pattern, FALSE);
}

/* `project` may be NULL. */
static GPtrArray *list_patterns(const LmProject *project)
{
    static const char *const names[] = {"Map.txt", "Config.txt", "Quest.ini", "Pack.ini",
                                        "Proof.replay"};
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (gsize each = 0; each < G_N_ELEMENTS(names); each++)
        g_ptr_array_add(lines, in_any_case(names[each]));
    for (guint each = 0; project && each < project->sections->len; each++) {
        const LmMapsSection *section = &g_array_index(project->sections, LmMapsSection, each);
        for (guint at = 0; at < section->patterns->len; at++) {
            const LmPattern *pattern = section->patterns->pdata[at];
            g_autofree char *proofs = g_strconcat(pattern->text, ".replay", NULL);
            add_pattern(lines, "/", pattern->text, 0);
            add_pattern(lines, "/", proofs, 0);
        }
        if (section->config)
            add_pattern(lines, "/", section->config, 0);
    }
    return lines;
}

static gboolean write_attributes(const char *folder, const LmProject *project, GError **error)
{
    g_autofree char *path = lm_path_join(folder, ".gitattributes");
    g_autoptr(GString) text = g_file_test(path, G_FILE_TEST_EXISTS)
                                  ? lm_file_read(path, NULL, error)
                                  : g_string_new(NULL);
    if (!text)
        return FALSE;
    const gsize old_length = text->len;
    const char *ending = lm_line_ending(text->str, text->len);
    g_auto(GStrv) known = g_strsplit_set(text->str, "\r\n", -1);
    g_autoptr(GPtrArray) patterns = list_patterns(project);
    for (guint each = 0; each < patterns->len; each++) {
        g_autofree char *line = g_strconcat(patterns->pdata[each], " merge=mazekit", NULL);
        const gboolean lacks_end = text->len > 0 && !strchr("\r\n", text->str[text->len - 1]);
        if (!g_strv_contains((const char *const *)known, line))
            g_string_append_printf(text, "%s%s%s", lacks_end ? ending : "", line, ending);
    }
    if (text->len > old_length && !lm_file_write(path, text->str, text->len, error))
        return FALSE;
    g_autofree char *shown = lm_printable(path);
    if (text->len > old_length)
        printf(_("Wrote %s.\n"), shown);
    return TRUE;
}

/* Git gives it to a shell, after putting quoted paths in place of the signs. Git takes any
 * failure for a conflict that is marked in the file, so where mazekit is missing or cannot do its
 * work, git's own merge has to run. */
static char *make_command(void)
{
    g_autofree char *on_path = g_find_program_in_path("mazekit");
    g_autofree char *self = on_path ? NULL : g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *quoted = self ? g_shell_quote(self) : g_strdup("mazekit");
    GString *command = g_string_new(quoted);
    g_string_replace(command, "%", "%%", 0);
    g_string_append(command,
                    " merge --marker-size=%L -- %O %A %B %P; status=$?; "
                    "test $status -le 1 && exit $status; "
                    "git merge-file --marker-size=%L -Lours -Lbase -Ltheirs %A %O %B || exit 1");
    return g_string_free(command, FALSE);
}

gboolean driver_install(GError **error)
{
    g_autofree char *top = git_find_top(".", error);
    if (!top)
        return FALSE;
    g_autofree char *prefix = NULL;
    g_autoptr(LmProject) found = lm_project_find(".", &prefix, NULL);
    const LmProject *project = found && lm_path_below(found->folder, top) ? found : NULL;
    g_autofree char *folder = project ? g_path_get_dirname(project->source->path) : g_strdup(".");
    g_autofree char *command = make_command();
    g_autofree char *answer = git_ask(
        ".", (const char *[]){"config", "--local", "merge.mazekit.driver", command, NULL}, error);
    if (!answer || !write_attributes(folder, project, error))
        return FALSE;
    puts(_("Git now merges levels by cell and by key. Commit .gitattributes, and run 'mazekit init "
           "--git' in every other clone."));
    return TRUE;
}
