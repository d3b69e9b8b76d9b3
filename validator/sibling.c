#include "sibling.h"

#include "base/install.h"
#include "console.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <unistd.h>

Status sibling_run(const char *program, const char *folder, char *const *args)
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
