#include "view/maze/sprites.h"

enum {
    SIZE_FOR_CURVES = 5,
    SIZE_FOR_PUPILS = 7, /* a smaller ghost looks by moving the whole of its eyes */
};

static void fill(Surface *surface, const Sprite *sprite, Rect dots, Style style)
{
    dots.x += sprite->corner.x;
    dots.y += sprite->corner.y;
    surface_fill_dots(surface, dots, style);
}

/* Twice the way from the middle, so that it is whole for an even size too. */
static LmPoint from_middle(int size, LmPoint dot)
{
    return (LmPoint){2 * dot.x + 1 - size, 2 * dot.y + 1 - size};
}

static gboolean is_in_disc(int size, LmPoint dot)
{
    const LmPoint way = from_middle(size, dot);
    return way.x * way.x + way.y * way.y <= size * size;
}

static gboolean is_in_player(const Sprite *sprite, LmPoint dot, double jaw)
{
    const LmDirection facing = sprite->facing == LM_NO_DIRECTION ? LM_LEFT : sprite->facing;
    const LmPoint way = from_middle(sprite->size, dot);
    const int ahead = way.x * lm_direction_dx(facing) + way.y * lm_direction_dy(facing);
    const int aside = ABS(way.x * lm_direction_dy(facing)) + ABS(way.y * lm_direction_dx(facing));
    if (jaw <= 0 || jaw >= 2)
        return jaw <= 0 && is_in_disc(sprite->size, dot);
    /* The smallest player would have no lips if its front corners were round. */
    if (sprite->size < SIZE_FOR_CURVES && aside == sprite->size - 1 && ahead > 0)
        return jaw <= 1;
    /* This is the slope of the lips. Past 1 they fold back, until they meet behind. */
    const double slope = jaw <= 1 ? 1 / jaw : 2 - 1 / (2 - jaw);
    return is_in_disc(sprite->size, dot) && ahead < aside * slope;
}

void sprite_draw_player(Surface *surface, Sprite sprite, double jaw)
{
    for (LmPoint dot = {0, 0}; dot.y < sprite.size; dot.y++) {
        for (dot.x = 0; dot.x < sprite.size; dot.x++) {
            if (is_in_player(&sprite, dot, jaw))
                fill(surface, &sprite, (Rect){dot.x, dot.y, 1, 1}, sprite.color);
        }
    }
}

static gboolean is_in_ghost(int size, LmPoint dot, gboolean is_striding)
{
    const int from_edge = MIN(dot.x, size - 1 - dot.x);
    if (dot.y == size - 1)
        return from_edge % (size < SIZE_FOR_PUPILS ? 2 : 3) != !is_striding;
    return 2 * dot.y >= size || is_in_disc(size, dot);
}

static void draw_eyes(Surface *surface, const Sprite *sprite, Style white)
{
    const int size = sprite->size;
    const LmPoint look =
        sprite->facing == LM_NO_DIRECTION
            ? (LmPoint){0, 0}
            : (LmPoint){lm_direction_dx(sprite->facing), lm_direction_dy(sprite->facing)};
    const int width = size < SIZE_FOR_PUPILS ? 1 : (size + 2) / 4;
    const int height = size < SIZE_FOR_CURVES ? 1 : MAX(width + (size > 8), 2);
    const int pupil = width < 3 ? 1 : width - 1;
    const int between = 2 - size % 2;
    /* The smallest ghost has no room to spare, and so has its eyes one dot apart. */
    const int left = size < SIZE_FOR_CURVES ? look.x > 0 : (size - between) / 2 - width + look.x;
    const int apart = size < SIZE_FOR_CURVES ? 2 : width + between;
    const int top = MAX((size - height) / 3, 1) + look.y;
    for (int x = left; x <= left + apart; x += apart) {
        fill(surface, sprite, (Rect){x, top, width, height}, white);
        if (size >= SIZE_FOR_PUPILS && sprite->facing != LM_NO_DIRECTION && white != STYLE_TEXT) {
            const int across = look.x == 0 ? x == left : look.x > 0;
            const int down = (height - pupil) * (look.y + 1) + 1;
            fill(surface, sprite,
                 (Rect){x + across * (width - pupil), top + down / 2, pupil, pupil}, STYLE_PUPIL);
        }
    }
}

void sprite_draw_ghost(Surface *surface, Sprite sprite, gboolean is_striding)
{
    const gboolean has_body = sprite.color != STYLE_TEXT;
    for (LmPoint dot = {0, 0}; has_body && dot.y < sprite.size; dot.y++) {
        for (dot.x = 0; dot.x < sprite.size; dot.x++) {
            if (is_in_ghost(sprite.size, dot, is_striding))
                fill(surface, &sprite, (Rect){dot.x, dot.y, 1, 1}, sprite.color);
        }
    }
    /* Where white would not show against the body, the eyes are holes in it. */
    const gboolean are_holes =
        has_body && (!surface_mixes_colors(surface) || sprite.color == STYLE_FRIGHTENED_FLASH);
    draw_eyes(surface, &sprite, are_holes ? STYLE_TEXT : STYLE_RETURNING);
}
