#include "commands.h"
#include "base/chars.h"
#include "base/suggest.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

/* In the order of the help. */
static const Command *const commands[] = {
    &check_command,  &init_command,    &explain_command,
    &verify_command, &solve_command,   &import_command,
    &export_command, &rate_command,    &tune_command,
    &diff_command,   &merge_command,   &generate_command,
    &play_command,   &edit_command,    &lsp_command,
    &help_command,   &version_command, NULL,
};

const Command *command_find(const char *name)
{
    LmSuggestion suggestion = {.word = name};
    for (const Command *const *command = commands; *command; command++) {
        if (g_str_equal((*command)->name, name))
            return *command;
        lm_suggestion_offer(&suggestion, (*command)->name);
    }
    if (suggestion.best)
        command_misused(NULL, _("'%s' is not a command; did you mean '%s'?"), name,
                        suggestion.best);
    else if (g_file_test(name, G_FILE_TEST_EXISTS))
        command_misused(NULL, _("'%s' is not a command; to check it, put 'check' before it"), name);
    else
        command_misused(NULL, _("'%s' is not a command"), name);
    return NULL;
}

static char *describe_usage(const Command *command)
{
    return g_strjoin(" ", command->name, command->operands ? _(command->operands) : NULL, NULL);
}

static void print_commands(void)
{
    int width = 0;
    for (const Command *const *command = commands; *command; command++) {
        g_autofree char *usage = describe_usage(*command);
        width = MAX(width, lm_printable_width(usage));
    }
    for (const Command *const *command = commands; *command; command++) {
        g_autofree char *usage = describe_usage(*command);
        printf("  %s%*s  %s\n", usage, width - lm_printable_width(usage), "",
               _((*command)->summary));
    }
}

static void print_overview(void)
{
    puts(_("Usage:\n"
           "  mazekit COMMAND [OPTION...] [ARGUMENT...]\n"
           "\n"
           "Design, check and play maze levels\n"
           "\n"
           "Commands:"));
    print_commands();
    puts(_("\n"
           "Examples:\n"
           "  mazekit edit my-level   Draw a level\n"
           "  mazekit check my-level  Find its mistakes\n"
           "  mazekit play my-level   Play it\n"
           "  mazekit help check      Show a command's options"));
}

static Status run_help(char *const *args)
{
    Status status = STATUS_OK;
    g_auto(GStrv) names = command_parse(&help_command, NULL, args, &status);
    if (!names)
        return status;
    if (!names[0] || g_str_equal(names[0], help_command.name)) {
        print_overview();
        return STATUS_OK;
    }
    if (names[1])
        return command_misused(NULL, _("help takes one command"));
    const Command *command = command_find(names[0]);
    char option[] = "--help";
    return command ? command->run((char *const[]){option, NULL}) : STATUS_TROUBLE;
}

const Command help_command = {
    .name = "help",
    .operands = N_("[COMMAND]"),
    .summary = N_("Show the commands, or the options of one"),
    .run = run_help,
};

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
