/* Whether a section's Skip, Width and Height still fit the maze that was read by them. */
#pragma once

#include "maze/format/scanner.h"

typedef struct {
    int line;           /* 0 if they fit */
    const char *reason; /* translated */
} LmMisfit;

/* For a map with a grid. `skipped` stands at the start of the last line that Skip passed over, and
 * `rest` after the last cell. `indent` is the number of blanks before every row. */
LmMisfit lm_described_test_fit(const LmMap *map, LmScanner skipped, LmScanner rest, int indent);
