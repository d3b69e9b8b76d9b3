#include "term/palette.h"

#include "base/console.h"

/* The usual 256 colours are 16 that themes change, a cube of 6x6x6, and then shades of grey. */
enum {
    FIRST_IN_CUBE = 16,
    FIRST_GREY = 232,
    SMALL_PALETTE = 88, /* it has a cube of 4x4x4 */
};

typedef struct {
    short rich;  /* of 256 colours */
    short basic; /* of 8 */
    attr_t in_color;
    attr_t in_mono;
} Recipe;

static const Recipe background = {FIRST_IN_CUBE, COLOR_BLACK, A_NORMAL, A_NORMAL};

/* All on black, for yellow cannot be read on a light background. */
static const Recipe recipes[STYLE_COUNT] = {
    [STYLE_TEXT] = {252, COLOR_WHITE, A_NORMAL, A_NORMAL},
    [STYLE_FAINT] = {245, COLOR_WHITE, A_NORMAL, A_DIM},
    [STYLE_STRONG] = {231, COLOR_WHITE, A_BOLD, A_BOLD},
    [STYLE_NOTICE] = {226, COLOR_YELLOW, A_BOLD | A_REVERSE, A_REVERSE},
    [STYLE_GOOD] = {83, COLOR_GREEN, A_BOLD | A_REVERSE, A_REVERSE},
    [STYLE_BAD] = {203, COLOR_RED, A_BOLD | A_REVERSE, A_REVERSE},
    /* The basic blue of most palettes is too dark for a thin line on black. */
    [STYLE_WALL] = {33, COLOR_CYAN, A_NORMAL, A_NORMAL},
    [STYLE_WALL_SOLID] = {26, COLOR_BLUE, A_BOLD, A_DIM},
    [STYLE_WALL_CORE] = {18, COLOR_BLUE, A_NORMAL, A_DIM},
    [STYLE_WALL_FLASH] = {231, COLOR_WHITE, A_BOLD, A_BOLD},
    [STYLE_GATE] = {218, COLOR_MAGENTA, A_NORMAL, A_NORMAL},
    [STYLE_TELEPORT] = {83, COLOR_GREEN, A_BOLD, A_BOLD},
    [STYLE_COIN] = {223, COLOR_WHITE, A_BOLD, A_NORMAL},
    [STYLE_CHERRY] = {197, COLOR_RED, A_BOLD, A_BOLD},
    [STYLE_POWER] = {231, COLOR_WHITE, A_BOLD, A_BOLD},
    [STYLE_PLAYER] = {226, COLOR_YELLOW, A_BOLD, A_BOLD},
    [STYLE_BLINKY] = {196, COLOR_RED, A_BOLD | A_REVERSE, A_REVERSE},
    [STYLE_CLYDE] = {208, COLOR_GREEN, A_BOLD | A_REVERSE, A_REVERSE},
    [STYLE_SPEEDY] = {213, COLOR_MAGENTA, A_BOLD | A_REVERSE, A_REVERSE},
    [STYLE_INKY] = {51, COLOR_CYAN, A_BOLD | A_REVERSE, A_REVERSE},
    [STYLE_FRIGHTENED] = {69, COLOR_BLUE, A_BOLD | A_REVERSE, A_BOLD},
    [STYLE_FRIGHTENED_FLASH] = {231, COLOR_WHITE, A_BOLD | A_REVERSE, A_REVERSE},
    [STYLE_RETURNING] = {231, COLOR_WHITE, A_BOLD, A_NORMAL},
    [STYLE_PUPIL] = {19, COLOR_BLACK, A_NORMAL, A_NORMAL},
    [STYLE_PRIZE] = {51, COLOR_CYAN, A_BOLD, A_BOLD},
    [STYLE_GAIN] = {114, COLOR_GREEN, A_NORMAL, A_NORMAL},
    [STYLE_HARM] = {203, COLOR_RED, A_BOLD, A_BOLD},
    [STYLE_LOOT] = {221, COLOR_YELLOW, A_NORMAL, A_NORMAL},
    [STYLE_MAGIC] = {177, COLOR_MAGENTA, A_NORMAL, A_NORMAL},
    [STYLE_HINT] = {110, COLOR_CYAN, A_NORMAL, A_NORMAL},
};

gboolean palette_start(void)
{
    return !lm_console_refuses_color() && has_colors() && start_color() == OK && COLORS >= 8 &&
           COLOR_PAIRS >= 64;
}

/* A colour's red, green or blue, from 0 to 255. `place` is 36, 6 or 1 for those. */
static int channel_of(int rich, int place)
{
    const int step = (rich - FIRST_IN_CUBE) / place % 6;
    if (rich >= FIRST_GREY)
        return 8 + 10 * (rich - FIRST_GREY);
    return step > 0 ? 55 + 40 * step : 0;
}

static int step_in_small_cube(int channel)
{
    return (channel >= 70) + (channel >= 172) + (channel >= 230);
}

static int color_of(const Recipe *recipe)
{
    if (COLORS < SMALL_PALETTE)
        return recipe->basic;
    if (COLORS == 256)
        return recipe->rich;
    const int red = channel_of(recipe->rich, 36);
    const int green = channel_of(recipe->rich, 6);
    const int blue = channel_of(recipe->rich, 1);
    /* Beyond 256 a number is an RGB value, except that the lowest ones are still the theme's. */
    if (COLORS > 256)
        return MAX(red, 1) << 16 | green << 8 | blue;
    return FIRST_IN_CUBE + 16 * step_in_small_cube(red) + 4 * step_in_small_cube(green) +
           step_in_small_cube(blue);
}

Ink palette_ink(const SurfaceCell *cell, gboolean has_color)
{
    const Recipe *recipe = &recipes[cell->style];
    const gunichar *blocks = glyphs_unicode.halves;
    /* A full block has its colour behind it too, since a font may leave seams around it. */
    const Style behind = cell->character == blocks[3] ? cell->style : cell->behind;
    const gboolean is_block = cell->character == blocks[1] || cell->character == blocks[2] ||
                              cell->character == blocks[3];
    const attr_t attributes =
        (has_color ? recipe->in_color : recipe->in_mono) & ~(is_block ? A_REVERSE : A_NORMAL);
    if (!has_color)
        return (Ink){attributes, 0};
    const int pair = alloc_pair(color_of(recipe),
                                color_of(behind == STYLE_TEXT ? &background : &recipes[behind]));
    return (Ink){attributes, (short)MAX(pair, 0)};
}
