#include "draw/sprites.h"

#include <math.h>

static void fill_disc(cairo_t *cr, double x, double y, double radius, EdColor color, double alpha)
{
    ed_color_use(cr, color, alpha);
    cairo_new_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    cairo_fill(cr);
}

static void stroke_path(cairo_t *cr, double width, EdColor color)
{
    ed_color_use(cr, color, 1);
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

static void draw_letter(cairo_t *cr, char letter, double size, EdColor color)
{
    const char text[] = {letter, '\0'};
    cairo_text_extents_t extents;
    cairo_select_font_face(cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    cairo_set_font_size(cr, size);
    cairo_text_extents(cr, text, &extents);
    cairo_move_to(cr, -extents.x_bearing - extents.width / 2,
                  -extents.y_bearing - extents.height / 2);
    cairo_text_path(cr, text);
    ed_color_use(cr, color, 1);
    cairo_fill(cr);
}

void ed_draw_player(cairo_t *cr, LmDirection facing, double gape)
{
    const double angle = atan2(lm_direction_dy(facing), lm_direction_dx(facing));
    const double jaw = G_PI / 5 * gape;
    cairo_move_to(cr, -0.1 * cos(angle), -0.1 * sin(angle));
    cairo_arc(cr, 0, 0, 0.43, angle + jaw, angle + 2 * G_PI - jaw);
    ed_color_use(cr, ed_cell_color(LM_CELL_PLAYER), 1);
    cairo_fill(cr);
}

void ed_draw_ghost(cairo_t *cr, EdColor color, LmDirection facing)
{
    const double half = 0.39;
    const double foot = 2 * half / 3;
    cairo_new_path(cr);
    cairo_arc(cr, 0, -0.04, half, G_PI, 2 * G_PI);
    cairo_line_to(cr, half, 0.43);
    for (int i = 0; i < 3; i++)
        cairo_rel_curve_to(cr, -foot / 2, -0.18, -foot / 2, -0.18, -foot, 0);
    ed_color_use(cr, color, 1);
    cairo_fill(cr);

    const double look_x = 0.055 * lm_direction_dx(facing);
    const double look_y = 0.055 * lm_direction_dy(facing);
    for (int side = -1; side <= 1; side += 2) {
        fill_disc(cr, side * 0.16, -0.07, 0.125, ED_COLOR_WHITE, 1);
        fill_disc(cr, side * 0.16 + look_x, -0.07 + look_y, 0.065, ED_COLOR_PUPIL, 1);
    }
}

static void draw_cherry(cairo_t *cr)
{
    cairo_move_to(cr, -0.18, 0.05);
    cairo_curve_to(cr, -0.12, -0.18, 0.05, -0.3, 0.24, -0.34);
    cairo_curve_to(cr, 0.14, -0.2, 0.13, -0.05, 0.17, 0.1);
    stroke_path(cr, 0.06, ED_COLOR_STEM);
    fill_disc(cr, -0.19, 0.13, 0.17, ed_cell_color(LM_CELL_CHERRY), 1);
    fill_disc(cr, 0.18, 0.21, 0.17, ed_cell_color(LM_CELL_CHERRY), 1);
    fill_disc(cr, -0.24, 0.08, 0.04, ED_COLOR_WHITE, 0.8);
    fill_disc(cr, 0.13, 0.16, 0.04, ED_COLOR_WHITE, 0.8);
}

static void draw_gate(cairo_t *cr, EdJoins joins)
{
    const EdJoins sides = ed_joins_bit(-1, 0) | ed_joins_bit(1, 0);
    const EdJoins ends = ed_joins_bit(0, -1) | ed_joins_bit(0, 1);
    if ((joins & ends) && !(joins & sides))
        cairo_rectangle(cr, -0.06, -0.5, 0.12, 1);
    else
        cairo_rectangle(cr, -0.5, -0.06, 1, 0.12);
    ed_color_use(cr, ed_cell_color(LM_CELL_GATE), 1);
    cairo_fill(cr);
}

static void draw_teleport(cairo_t *cr, char letter)
{
    fill_disc(cr, 0, 0, 0.41, ed_cell_color(LM_CELL_FIRST_TELEPORT), 0.28);
    cairo_arc(cr, 0, 0, 0.41, 0, 2 * G_PI);
    stroke_path(cr, 0.07, ed_cell_color(LM_CELL_FIRST_TELEPORT));
    draw_letter(cr, letter, 0.48, ED_COLOR_WHITE);
}

/* Its number, in a bracket that points at its corner. A disc would look like a power-up. */
static void draw_marker(cairo_t *cr, char marker)
{
    const int index = marker - LM_CELL_FIRST_MARKER;
    const double x = index % 2 ? 0.39 : -0.39;
    const double y = index / 2 ? 0.39 : -0.39;
    cairo_move_to(cr, x, 0);
    cairo_line_to(cr, x, y);
    cairo_line_to(cr, 0, y);
    stroke_path(cr, 0.08, ed_cell_color(LM_CELL_FIRST_MARKER));
    draw_letter(cr, marker, 0.56, ed_cell_color(LM_CELL_FIRST_MARKER));
}

static void draw_missing(cairo_t *cr)
{
    cairo_move_to(cr, -0.2, 0.2);
    cairo_line_to(cr, 0.2, -0.2);
    stroke_path(cr, 0.05, ed_cell_color(LM_CELL_UNKNOWN));
}

void ed_draw_cell(cairo_t *cr, char cell, EdJoins joins)
{
    if (lm_cell_is_wall(cell)) {
        ed_draw_wall(cr, joins);
    } else if (cell == LM_CELL_COIN) {
        fill_disc(cr, 0, 0, 0.12, ed_cell_color(LM_CELL_COIN), 1);
    } else if (cell == LM_CELL_POWER) {
        fill_disc(cr, 0, 0, 0.39, ed_cell_color(LM_CELL_COIN), 0.18);
        fill_disc(cr, 0, 0, 0.28, ed_cell_color(LM_CELL_COIN), 1);
    } else if (cell == LM_CELL_CHERRY) {
        draw_cherry(cr);
    } else if (cell == LM_CELL_PLAYER) {
        ed_draw_player(cr, LM_RIGHT, 1);
    } else if (cell == LM_CELL_GATE) {
        draw_gate(cr, joins);
    } else if (lm_cell_is_ghost(cell)) {
        ed_draw_ghost(cr, ed_cell_color(cell), LM_LEFT);
    } else if (lm_cell_is_marker(cell)) {
        draw_marker(cr, cell);
    } else if (lm_cell_is_teleport(cell)) {
        draw_teleport(cr, cell);
    } else if (cell == LM_CELL_MISSING) {
        draw_missing(cr);
    } else if (cell != LM_CELL_FLOOR) {
        draw_letter(cr, '?', 0.7, ED_COLOR_WHITE);
    }
}
