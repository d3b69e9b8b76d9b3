/* mazekit play: starts mazekit-play, which reads the options. */
#include "commands.h"
#include "sibling.h"

#include <glib/gi18n-lib.h>

static Status run_play(char *const *args)
{
    return sibling_run("mazekit-play", "runtime", args);
}

const Command play_command = {
    .name = "play",
    .operands = N_("[LEVEL]"),
    .summary = N_("Play in the terminal"),
    .run = run_play,
};
