#include "view/logo.h"

enum {
    LETTER_ROWS = 5
};

static const char *const letters[LETTER_ROWS] = {
    "#   #  ###  ##### ##### #   # ##### #####", "## ## #   #    #  #     #  #    #     #  ",
    "# # # #####   #   ####  ###     #     #  ", "#   # #   #  #    #     #  #    #     #  ",
    "#   # #   # ##### ##### #   # #####   #  ",
};

static void draw_chase(Surface *surface, int left, int y)
{
    static const char ghosts[] = "ISCB";
    static const Style styles[] = {STYLE_INKY, STYLE_SPEEDY, STYLE_CLYDE, STYLE_BLINKY};
    for (int i = 0; ghosts[i] != '\0'; i++)
        surface_put(surface, left + 3 * i, y, (gunichar)ghosts[i], styles[i]);
    const int player = 16;
    surface_put(surface, left + player, y, '@', STYLE_PLAYER);
    for (int x = player + 2; x < LOGO_WIDTH - 1; x += 2)
        surface_put(surface, left + x, y, surface->glyphs->coin, STYLE_COIN);
    surface_put(surface, left + LOGO_WIDTH - 1, y, surface->glyphs->power, STYLE_POWER);
}

void logo_draw(Surface *surface, int top)
{
    const int left = (surface->width - LOGO_WIDTH) / 2;
    for (int y = 0; y < LETTER_ROWS; y++) {
        for (int x = 0; x < LOGO_WIDTH; x++) {
            if (letters[y][x] == '#')
                surface_put(surface, left + x, top + y, surface->glyphs->halves[3], STYLE_WALL);
        }
    }
    draw_chase(surface, left, top + LOGO_HEIGHT - 1);
}
