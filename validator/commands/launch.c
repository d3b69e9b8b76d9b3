/* mazekit edit, play and lsp: each starts a program of its own, which reads the options. */
#include "command.h"
#include "commands.h"
#include "store/install.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <unistd.h>

/* Replaces this process, and so returns only after a failure. `folder` is the program's place in
 * a build tree, and the name of the meson option that builds it. */
static Status launch(const char *program, const char *folder, char *const *args)
{
    g_autofree char *path = lm_install_find_program(program, folder);
    if (!path) {
        console_complain(_("%s is not installed; install the package of that name, or build "
                           "Mazekit with -D%s=enabled"),
                         program, folder);
        return STATUS_TROUBLE;
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, path);
    g_strv_builder_addv(builder, (const char **)args);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    execv(path, words);
    const int code = errno;
    console_complain(_("cannot start %s: %s"), path, g_strerror(code));
    return STATUS_TROUBLE;
}

static Status run_edit(char *const *args)
{
    return launch("mazekit-edit", "editor", args);
}

const Command edit_command = {
    .name = "edit",
    .operands = N_("[LEVEL...]"),
    .summary = N_("Open the editor"),
    .run = run_edit,
};

static Status run_play(char *const *args)
{
    return launch("mazekit-play", "runtime", args);
}

const Command play_command = {
    .name = "play",
    .operands = N_("[LEVEL]"),
    .summary = N_("Play in the terminal"),
    .run = run_play,
};

static Status run_lsp(char *const *args)
{
    return launch("mazekit-lsp", "lsp", args);
}

const Command lsp_command = {
    .name = "lsp",
    .summary = N_("Serve findings to a text editor"),
    .run = run_lsp,
};
