/* A document's findings as the protocol's diagnostics, and their fixes as code actions. */
#pragma once

#include "document.h"
#include "positions.h"

/* Both give a floating array. */
GVariant *findings_describe(const Document *document);
/* For the findings on the lines from `start` to `end`. */
GVariant *findings_describe_fixes(const Document *document, Position start, Position end);
