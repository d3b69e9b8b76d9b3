#include "maze/legend.h"

#define WALL LM_TERRAIN_WALL
#define FLOOR LM_TERRAIN_FLOOR
#define PORTAL LM_TERRAIN_TELEPORT

/* clang-format off */
const guint8 lm_terrain_of_byte[256] = {
    ['#'] = WALL, ['|'] = WALL, ['-'] = LM_TERRAIN_GATE,
    [' '] = FLOOR, ['.'] = FLOOR, [';'] = FLOOR, ['o'] = FLOOR, ['@'] = FLOOR,
    ['1'] = FLOOR, FLOOR, FLOOR, FLOOR,
    ['5'] = FLOOR, FLOOR, FLOOR, FLOOR,
    ['A'] = PORTAL, PORTAL, PORTAL, PORTAL, PORTAL, PORTAL, PORTAL, PORTAL, PORTAL,
    ['J'] = PORTAL, PORTAL, PORTAL, PORTAL, PORTAL, PORTAL, PORTAL, PORTAL, PORTAL,
    ['S'] = PORTAL, PORTAL, PORTAL, PORTAL, PORTAL, PORTAL, PORTAL, PORTAL,
};
/* clang-format on */
