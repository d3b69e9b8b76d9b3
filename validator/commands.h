/* The list of commands, and `help`, which shows it. The others are defined in commands/. */
#pragma once

#include "command.h"

extern const Command check_command;
extern const Command init_command;
extern const Command explain_command;
extern const Command verify_command;
extern const Command solve_command;
extern const Command import_command;
extern const Command export_command;
extern const Command rate_command;
extern const Command tune_command;
extern const Command diff_command;
extern const Command merge_command;
extern const Command generate_command;
extern const Command play_command;
extern const Command edit_command;
extern const Command lsp_command;
extern const Command help_command;
extern const Command version_command;

/* NULL, after a message, for an unknown name. */
const Command *command_find(const char *name);
