#include "base/geometry.h"

static const char *const names[] = {"up", "left", "down", "right", "none", "stop"};

const char *lm_direction_name(LmDirection direction)
{
    return names[direction];
}

LmDirection lm_direction_from_name(const char *name)
{
    LmDirection direction = LM_UP;
    while (direction < LM_NO_DIRECTION && __builtin_strcmp(name, names[direction]) != 0)
        direction++;
    return direction;
}
