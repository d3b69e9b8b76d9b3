/* What a cell or a setting under the pointer means. */
#pragma once

#include "document.h"
#include "positions.h"

/* A floating value, or NULL if there is nothing to say. */
GVariant *hover_describe(const Document *document, Position position);
