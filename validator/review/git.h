/* Running the git command. No shell is involved. */
#pragma once

#include <glib.h>

/* Runs git in `folder` with `arguments`, and returns its output. A status above `*status` is an
 * error with git's own words; else that becomes git's. `input` and `status` may be NULL. */
GString *git_run(const char *folder, const char *const *arguments, const GString *input,
                 int *status, GError **error);
/* One line of output from a command that takes no input. */
char *git_ask(const char *folder, const char *const *arguments, GError **error);
/* The real path of the working tree that holds a folder. */
char *git_find_top(const char *folder, GError **error);

/* A private folder for copies of files, which is deleted with them. */
typedef char Scratch;
Scratch *scratch_new(GError **error);
/* `name` is relative, and its folders are made. */
gboolean scratch_write(const Scratch *scratch, const char *name, const char *bytes, gsize length,
                       GError **error);
void scratch_free(Scratch *scratch);

/* Copies files of a tree as a checkout writes them, through filters and changes of line ends and
 * encoding. `entries` are the records of `ls-tree -z` for them and for every .gitattributes. Each
 * of `paths` is ended by NUL. The repository stays as it is. */
Scratch *git_check_out(const char *top, const GString *entries, const GString *paths,
                       GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)
