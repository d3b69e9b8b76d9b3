/* Telling a maze from the title, comments and Markdown fences around it. */
#pragma once

#include "doc/text.h"

typedef struct {
    LmSpan maze;  /* from the start of its first line to the end of its last; empty if none */
    LmSpan above; /* the first line of prose above it; empty if none */
    LmSpan below; /* the first line of prose below it */
} LmProseSplit;

LmProseSplit lm_prose_split(const LmText *text);
