/* The parts of lm_guess_surroundings(). */
#pragma once

#include "maze/guess/guess.h"

/* Adds the starts and the power-ups that the grid lacks. `own` is the maze's file. */
void lm_guess_starts(LmGuess *guess, const LmCodeFile *own, const LmCode *code);

/* Starts another pointer in a key's value. */
void lm_pointer_text_begin(GString *out, const LmCodeFile *file, const LmCodeFile *own);
/* Appends a piece of a file's code on one line. */
void lm_pointer_text_copy(GString *out, const LmCodeFile *file, LmSpan span);
/* How many numbers the pointer leads to, if the first is `first` and the last is `last`; else 0. A
 * `last` of 0 may be any. */
guint lm_pointer_text_try(const char *pointer, const LmCodeFile *file, gsize first, gsize last);
