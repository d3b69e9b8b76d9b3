/* The lines of a file around a diagnostic, with its places underlined and labelled. */
#pragma once

#include "doc/report.h"

/* ANSI sequences, or empty strings. */
typedef struct {
    const char *primary;
    const char *secondary;
    const char *bold;
    const char *reset;
} LmInk;

/* Remembers the last line that it found, as diagnostics come in order. Set `text` only. */
typedef struct {
    const LmText *text;
    int line;
    gsize start;
} LmLineFinder;

/* The columns that the excerpt's line numbers take. */
int lm_excerpt_gutter(const LmDiagnostic *diagnostic);
void lm_excerpt_append(GString *out, LmLineFinder *lines, const LmDiagnostic *diagnostic,
                       const LmInk *ink);
