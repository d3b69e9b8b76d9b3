/* Asks what the tokens of another game's map stand for, beside a picture of the answer. */
#pragma once

#include "maze/guess/guess.h"
#include "ui/window.h"

/* Takes `source` and `guess`, and opens the map in the window if the user accepts. Without a
 * guess, it asks about the doubts of the source's own section. */
void ed_format_dialog_show(EdWindow *window, LmSource *source, LmGuess *guess);
