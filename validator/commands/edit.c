/* mazekit edit: starts mazekit-edit, which reads the options. */
#include "commands.h"
#include "sibling.h"

#include <glib/gi18n-lib.h>

static Status run_edit(char *const *args)
{
    return sibling_run("mazekit-edit", "editor", args);
}

const Command edit_command = {
    .name = "edit",
    .operands = N_("[LEVEL...]"),
    .summary = N_("Open the editor"),
    .run = run_edit,
};
