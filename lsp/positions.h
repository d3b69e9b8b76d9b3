/* Places in a text as the protocol counts them: lines from 0, and columns in UTF-16 units. */
#pragma once

#include "doc/report.h"

typedef struct {
    gint64 line;
    gint64 character;
} Position;

Position position_of_offset(const LmText *text, gsize offset);
/* A position past the end of its line, or of the text, stands for that end. */
gsize position_to_offset(const LmText *text, Position position);
LmSpan span_of_place(const LmText *text, LmPlace place);

/* These give floating values. */
GVariant *position_describe(Position position);
GVariant *range_describe(const LmText *text, LmSpan span);
