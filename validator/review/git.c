#include "review/git.h"

#include "base/error.h"
#include "store/file.h"
#include "store/write.h"

#include <errno.h>
#include <ftw.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <sys/wait.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

static GString *read_back(FILE *file)
{
    GString *bytes = g_string_new(NULL);
    char block[BUFSIZ];
    rewind(file);
    for (gsize length; (length = fread(block, 1, sizeof block, file)) > 0;)
        g_string_append_len(bytes, block, (gssize)length);
    return bytes;
}

static gboolean is_below_dot_git(const char *folder)
{
    g_autofree char *real = lm_path_resolve(folder);
    for (char *end = real + strlen(real); end; end = strrchr(real, '/')) {
        *end = '\0';
        g_autofree char *entry = g_strconcat(real, "/.git", NULL);
        if (g_file_test(entry, G_FILE_TEST_EXISTS))
            return TRUE;
    }
    return FALSE;
}

/* Git gives hooks variables that are right only in the folder where the hook starts. Unless they
 * name a working tree, the repository that holds `folder` counts. */
static GStrv make_environment(const char *folder)
{
    static const char *const names[] = {"GIT_DIR", "GIT_COMMON_DIR", "GIT_INDEX_FILE",
                                        "GIT_WORK_TREE"};
    const gboolean finds_its_own = !g_getenv("GIT_WORK_TREE") && is_below_dot_git(folder);
    GStrv variables = g_get_environ();
    if (g_getenv("GIT_DIR"))
        variables = g_environ_setenv(variables, "GIT_WORK_TREE", ".", FALSE);
    g_autofree char *here = lm_path_resolve(".");
    for (gsize each = 0; each < G_N_ELEMENTS(names); each++) {
        const char *value = g_environ_getenv(variables, names[each]);
        g_autofree char *path =
            value && !finds_its_own ? g_canonicalize_filename(value, here) : NULL;
        variables = path ? g_environ_setenv(variables, names[each], path, TRUE)
                         : g_environ_unsetenv(variables, names[each]);
    }
    return variables;
}

/* Its streams are files, so that neither side ever waits for the other. `index` is a file to use in
 * place of the repository's index, or NULL. */
static GString *run(const char *folder, const char *index, const char *const *arguments,
                    const GString *input, int *status, GError **error)
{
    g_autoptr(FILE) in = tmpfile();
    g_autoptr(FILE) out = tmpfile();
    g_autoptr(FILE) messages = tmpfile();
    if (!in || !out || !messages || (input && fwrite(input->str, 1, input->len, in) < input->len) ||
        fseek(in, 0, SEEK_SET) != 0) {
        lm_file_fail_to_write(error, P_tmpdir, errno);
        return NULL;
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "git", "--no-optional-locks", "--literal-pathspecs", "-C",
                            folder, NULL);
    g_auto(GStrv) variables = make_environment(folder);
    if (index) {
        variables = g_environ_setenv(variables, "GIT_INDEX_FILE", index, TRUE);
        /* Such an index holds every file, leaves nothing in the repository and starts no hook. */
        g_strv_builder_add_many(builder, "-c", "core.sparseCheckout=false", "-c",
                                "core.splitIndex=false", "-c", "core.fsmonitor=", "-c",
                                "core.hooksPath=/dev/null", NULL);
    }
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    GPid child = 0;
    int ending = 0;
    if (!g_spawn_async_with_fds(NULL, command, variables,
                                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child,
                                fileno(in), fileno(out), fileno(messages), error)) {
        g_prefix_error(error, "%s: ", _("this needs the git command"));
        return NULL;
    }
    if (waitpid(child, &ending, 0) == child && WIFEXITED(ending) &&
        WEXITSTATUS(ending) <= (status ? *status : 0)) {
        if (status)
            *status = WEXITSTATUS(ending);
        return read_back(out);
    }
    g_autoptr(GString) said = read_back(messages);
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT, "git %s: %s", arguments[0],
                g_strchomp(g_strdelimit(said->str, "\n\t", ' ')));
    return NULL;
}

GString *git_run(const char *folder, const char *const *arguments, const GString *input,
                 int *status, GError **error)
{
    return run(folder, NULL, arguments, input, status, error);
}

Scratch *git_check_out(const char *top, const GString *entries, const GString *paths,
                       GError **error)
{
    g_autoptr(Scratch) for_index = scratch_new(error);
    g_autoptr(Scratch) files = for_index ? scratch_new(error) : NULL;
    if (!files)
        return NULL;
    g_autofree char *index = g_build_filename(for_index, "index", NULL);
    g_autofree char *prefix = g_strconcat("--prefix=", files, "/", NULL);
    const char *const check_out[] = {"checkout-index", "--force", prefix, "-z", "--stdin", NULL};
    g_autoptr(GString) listed =
        run(top, index, (const char *[]){"update-index", "-z", "--index-info", NULL}, entries, NULL,
            error);
    g_autoptr(GString) written = listed ? run(top, index, check_out, paths, NULL, error) : NULL;
    return written ? g_steal_pointer(&files) : NULL;
}

char *git_ask(const char *folder, const char *const *arguments, GError **error)
{
    g_autoptr(GString) answer = git_run(folder, arguments, NULL, NULL, error);
    return answer ? g_strndup(answer->str, answer->len - (answer->len > 0)) : NULL;
}

char *git_find_top(const char *folder, GError **error)
{
    g_autofree char *top =
        git_ask(folder, (const char *[]){"rev-parse", "--show-toplevel", NULL}, error);
    if (top)
        return lm_path_resolve(top);
    if (error && (*error)->domain == LM_ERROR) {
        g_autofree char *real = lm_path_resolve(folder);
        g_prefix_error(error, _("%s is not in a git repository: "), real);
    }
    return NULL;
}

Scratch *scratch_new(GError **error)
{
    g_autofree char *folder = g_dir_make_tmp("mazekit-XXXXXX", error);
    return folder ? lm_path_resolve(folder) : NULL;
}

gboolean scratch_write(const Scratch *scratch, const char *name, const char *bytes, gsize length,
                       GError **error)
{
    g_autofree char *path = g_build_filename(scratch, name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    return lm_file_make_folder(folder, error) &&
           g_file_set_contents_full(path, bytes, (gssize)length, G_FILE_SET_CONTENTS_NONE, 0600,
                                    error);
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int type, G_GNUC_UNUSED struct FTW *place)
{
    return remove(path);
}

void scratch_free(Scratch *scratch)
{
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    g_free(scratch);
}
