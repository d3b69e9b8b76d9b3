/* What a cell on the screen stands for. The terminal chooses its colours. */
#pragma once

typedef enum {
    STYLE_TEXT,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_NOTICE,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_WALL,
    STYLE_WALL_CORE,
    STYLE_WALL_FLASH,
    STYLE_GATE,
    STYLE_TELEPORT,
    STYLE_COIN,
    STYLE_CHERRY,
    STYLE_POWER,
    STYLE_PLAYER,
    STYLE_BLINKY,
    STYLE_CLYDE,
    STYLE_SPEEDY,
    STYLE_INKY,
    STYLE_FRIGHTENED,
    STYLE_FRIGHTENED_FLASH,
    STYLE_RETURNING,
    STYLE_COUNT,
} Style;
