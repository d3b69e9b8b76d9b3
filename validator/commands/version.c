/* mazekit version */

#include "commands.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

static Status run_version(char *const *args)
{
    Status status = STATUS_OK;
    g_auto(GStrv) operands = command_parse(&version_command, NULL, args, &status);
    if (!operands)
        return status;
    if (operands[0])
        return command_misused(&version_command, _("version takes no arguments"));
    puts("mazekit " MAZEKIT_VERSION);
    return STATUS_OK;
}

const Command version_command = {
    .name = "version",
    .summary = N_("Show the version"),
    .run = run_version,
};
