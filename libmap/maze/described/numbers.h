/* What a game keeps outside its grid: starts, power-ups, sizes and counts. A section lists them, or
 * points at them in the code. */
#pragma once

#include "maze/described/description.h"
#include "maze/format/rewrite.h"

/* What one pointer found for one maze. */
struct LmBinding {
    LmMapsKey key;
    const LmPointer *pointer;
    LmMatch match;
    gboolean is_shared; /* with other mazes, so that it cannot change with this one */
};

/* Adds the starts and the listed power-ups to a map that has its grid. Returns a translated reason
 * if a pointer leads nowhere. */
char *lm_numbers_read(LmMap *map);

/* What a size or a count should be for that grid of the map. */
int lm_numbers_measure(const LmMap *map, const LmGrid *grid, LmQuantity quantity);
/* Whether the map has such a number to itself. */
gboolean lm_numbers_bind(const LmMap *map, LmQuantity quantity);
const LmText *lm_binding_text(const LmMap *map, const LmBinding *binding);

/* Adds the edits that make the numbers fit the rewritten maze. The player and the ghosts in its
 * grid move their starts there, if no token can show them.
 * `shown` is initialised to the grid as it will then read, and `cells` to that without the listed
 * power-ups. They must be cleared even after a failure. */
gboolean lm_numbers_patch(const LmMap *map, const LmRewrite *rewrite, LmGrid *shown, LmGrid *cells,
                          LmPatch *patch, GError **error);
