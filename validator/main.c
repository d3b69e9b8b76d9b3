/* mazekit: checks levels and replays, and starts the game and the editor. */
#include "base/console.h"
#include "commands.h"
#include "store/install.h"
#include "store/write.h"

#include <glib/gi18n-lib.h>

static const Command *choose_command(const char *word)
{
    if (!word) {
        command_misused(NULL, _("name a command, such as check, play or edit"));
        return NULL;
    }
    if (g_str_equal(word, "--help") || g_str_equal(word, "-h"))
        return &help_command;
    if (g_str_equal(word, "--version"))
        return &version_command;
    if (word[0] == '-') {
        command_misused(NULL, _("the command comes first, and options such as '%s' after it"),
                        word);
        return NULL;
    }
    return command_find(word);
}

int main(int argc, char **argv)
{
    lm_install_init_locale();
    lm_files_finish_interrupted();
    lm_console_init("mazekit");
    const Command *command = choose_command(argc > 1 ? argv[1] : NULL);
    return (int)(command ? command->run(argv + 2) : STATUS_TROUBLE);
}
