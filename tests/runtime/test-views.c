/* What the screens draw, read back from a surface. */
#include "fixture.h"
#include "unit.h"
#include "view/maze/sprites.h"

static const char *const house_map = "###########\n"
                                     "#1...@...2#\n"
                                     "#.###-###.#\n"
                                     "A.##5678#.A\n"
                                     "#.#######.#\n"
                                     "#3..;.o..4#\n"
                                     "###########\n";

static void assert_surface(const Surface *surface, const char *expected)
{
    g_autofree char *text = surface_text(surface);
    assert_string_equal(text, expected);
}

static void walls_join_and_cells_are_square(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(house_map, "NAME House\n");
    fixture_resize(fixture, 33, 10, &glyphs_unicode);
    assert_surface(fixture->surface, "              House\n"
                                     "      ╭───────────────────╮\n"
                                     "      │ · · · · @ · · · · │\n"
                                     "      │ · ╭─┬──┄┄┄────╮ · │\n"
                                     "      ← · │░│ B C S I │ · →\n"
                                     "      │ · ╰─┴─────────╯ · │\n"
                                     "      │ · · · % · ● · · · │\n"
                                     "      ╰───────────────────╯\n"
                                     " Score 0   Coins 0/21   Lives 3\n"
                                     "             Ready!\n");
}

static void ascii_has_only_ascii(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(ring_map, "NAME Café\n");
    fixture_resize(fixture, 25, 10, &glyphs_ascii);
    assert_surface(fixture->surface, "          Cafe\n"
                                     "    #################\n"
                                     "    # . . . . . . . #\n"
                                     "    # . ######### . #\n"
                                     "    < B . . @ o . . >\n"
                                     "    # . ######### . #\n"
                                     "    # . . . % . . . #\n"
                                     "    #################\n"
                                     "       0  0/21  *3\n"
                                     "         Ready!\n");
}

static Style style_of(const Fixture *fixture, gunichar character)
{
    const LmPoint at = fixture_find(fixture, character);
    return surface_cell(fixture->surface, at.x, at.y)->style;
}

static void frightened_ghosts_blink_in_the_last_third_only(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(ring_map, "NAME x\nGHOST_SPEED 1000\n");
    assert_int_equal(style_of(fixture, 'B'), STYLE_BLINKY);
    fixture_press(fixture, 'd');
    fixture_press(fixture, 'w');
    int flashes[3] = {0};
    for (int tick = 1; tick < 299; tick++) {
        flashes[tick / 100] += style_of(fixture, 'X') == STYLE_FRIGHTENED_FLASH;
        fixture_wait(fixture, TICK);
    }
    assert_int_equal(flashes[0] + flashes[1], 0);
    assert_in_range(flashes[2], 40, 60);
}

static char *make_field(int side)
{
    GString *map = g_string_new(NULL);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++)
            g_string_append_c(map, x % (side - 1) == 0 || y % (side - 1) == 0 ? '#' : '.');
        g_string_append_c(map, '\n');
    }
    const int row = side + 1;
    map->str[row + 1] = '1';
    map->str[row + side - 2] = '2';
    map->str[(side - 2) * row + 1] = '3';
    map->str[(side - 2) * row + side - 2] = '4';
    map->str[2 * row + 2] = '@';
    return g_string_free(map, FALSE);
}

static void a_large_maze_scrolls_with_the_player(void **state)
{
    g_autofree char *map = make_field(100);
    g_autoptr(Fixture) fixture = fixture_new(map, "PLAYER_SPEED 1\n");
    assert_true(fixture_shows(fixture, "Lives 3   ↓→\n"));
    fixture_press(fixture, 'd');
    fixture_wait(fixture, 100 * TICK);
    fixture_press(fixture, 's');
    fixture_wait(fixture, 50 * TICK);
    assert_in_range(fixture_find(fixture, '@').y, 8, 13);
    fixture_wait(fixture, 50 * TICK);
    assert_int_equal(fixture_find(fixture, '@').x, 78);
    assert_int_equal(fixture_find(fixture, '@').y, 20);
    assert_true(fixture_shows(fixture, "Lives 3   ↑←\n"));
}

static void every_size_shows_the_player_or_pauses(void **state)
{
    g_autofree char *map = make_field(20);
    for (int height = 1; height < 28; height++) {
        g_autoptr(Fixture) fixture = fixture_new(map, NULL);
        for (int width = 44; width > 0; width--) {
            fixture_resize(fixture, width, height, &glyphs_unicode);
            const gboolean fits = width >= SCREEN_MIN_WIDTH && height >= SCREEN_MIN_HEIGHT;
            assert_int_equal(fixture_shows(fixture, "@"), fits);
            assert_int_equal(fixture->deadline != CLOCK_NEVER, fits);
        }
    }
}

static void the_result_covers_the_game_and_closes_itself(void **state)
{
    g_autoptr(Fixture) fixture =
        fixture_new(ring_map, "GHOST_SPEED 1\nSCATTER_MODE_DUR 0\nPLAYER_LIVES 1\n");
    fixture_press(fixture, 'w');
    fixture_wait(fixture, 1500 * MS);
    fixture_press(fixture, 'w');
    assert_true(fixture_shows(fixture, "Game over."));
    assert_true(fixture_shows(fixture, "  Score 0, with 0 of 21 coins.  "));
    /* The fixture has no state folder. */
    assert_true(fixture_shows(fixture, "The game was not kept"));
    assert_true(fixture_shows(fixture, "Lives 0"));
    fixture_wait(fixture, 2000 * MS);
    assert_true(screen_stack_is_empty(fixture->stack));
}

static void text_is_clipped_and_never_leaves_half_a_character(void **state)
{
    g_autoptr(Surface) surface = surface_new(5, 3, &glyphs_unicode);
    surface_write(surface, -1, 0, "迷路迷路", STYLE_TEXT);
    surface_write(surface, 0, 1, "迷路迷", STYLE_TEXT);
    surface_put(surface, 1, 1, 'x', STYLE_TEXT);
    surface_write(surface, 0, 2, "e\u0301tudes", STYLE_TEXT);
    assert_surface(surface, " 路迷\n x路\ne\u0301tude\n");
}

static void control_characters_never_reach_a_surface(void **state)
{
    g_autoptr(Surface) surface = surface_new(20, 1, &glyphs_unicode);
    assert_true(surface_write(surface, 0, 0, "a\033[2J\a\xC2\x9B\xFF", STYLE_TEXT) >= 4);
    for (int x = 0; x < surface->width; x++) {
        assert_false(g_unichar_iscntrl(surface_cell(surface, x, 0)->character));
        assert_int_equal(surface_cell(surface, x, 0)->mark, 0);
    }
}

static void a_large_terminal_is_filled(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(house_map, NULL);
    for (int height = 30; height <= 70; height += 3) {
        const Glyphs *glyphs = height % 2 ? &glyphs_ascii : &glyphs_unicode;
        fixture_resize(fixture, 200, height, glyphs);
        const LmPoint corner = fixture_find(fixture, glyphs->halves[3]);
        assert_true(corner.x < 70 && corner.y < height / 4);
        /* Only ASCII needs letters to tell the actors apart. */
        assert_int_equal(fixture_shows(fixture, "@"), glyphs->is_ascii);
        assert_true(fixture_shows(fixture, "Lives 3") && fixture_shows(fixture, "Ready!"));
    }
}

static char draw_dot(Style style)
{
    return style == STYLE_TEXT        ? '.'
           : style == STYLE_RETURNING ? 'o'
           : style == STYLE_PUPIL     ? '*'
                                      : '#';
}

/* Compares the dots of a square surface, and erases it. */
static void assert_dots(Surface *surface, const char *expected)
{
    g_autoptr(GString) dots = g_string_new(NULL);
    for (int y = 0; y < surface->width; y++) {
        for (int x = 0; x < surface->width; x++) {
            const SurfaceCell *cell = surface_cell(surface, x, y / 2);
            const gboolean is_front =
                cell->character == U'█' || cell->character == (y % 2 ? U'▄' : U'▀');
            g_string_append_c(dots, draw_dot(is_front ? cell->style : cell->behind));
        }
        g_string_append_c(dots, ' ');
    }
    assert_string_equal(g_strchomp(dots->str), expected);
    surface_erase(surface);
}

static void the_mouth_opens_ahead(void **state)
{
    g_autoptr(Surface) surface = surface_new(5, 3, &glyphs_unicode);
    sprite_draw_player(surface, (Sprite){{0, 0}, 5, LM_RIGHT, STYLE_PLAYER}, 0);
    assert_dots(surface, ".###. ##### ##### ##### .###.");
    sprite_draw_player(surface, (Sprite){{0, 0}, 5, LM_RIGHT, STYLE_PLAYER}, 1);
    assert_dots(surface, ".###. ###.. ##... ###.. .###.");
    sprite_draw_player(surface, (Sprite){{0, 0}, 5, LM_UP, STYLE_PLAYER}, 0.5);
    assert_dots(surface, "..... ##.## ##.## ##### .###.");
    sprite_draw_player(surface, (Sprite){{0, 0}, 4, LM_LEFT, STYLE_PLAYER}, 1);
    assert_dots(surface, "###.. ..##. ..##. ###.. .....");
}

static void ghosts_look_where_they_go(void **state)
{
    g_autoptr(Surface) surface = surface_new(7, 4, &glyphs_unicode);
    surface->has_color = TRUE;
    sprite_draw_ghost(surface, (Sprite){{0, 0}, 7, LM_RIGHT, STYLE_BLINKY}, FALSE);
    assert_dots(surface, "..###.. .#oo#oo ##o*#o* ####### ####### ####### #.###.#");
    sprite_draw_ghost(surface, (Sprite){{0, 0}, 7, LM_DOWN, STYLE_TEXT}, FALSE);
    assert_dots(surface, "....... ....... .oo.oo. .o*.*o. ....... ....... .......");
    surface->has_color = FALSE;
    sprite_draw_ghost(surface, (Sprite){{0, 0}, 5, LM_LEFT, STYLE_BLINKY}, FALSE);
    assert_dots(surface, ".###... .#.##.. .#.##.. #####.. #.#.#.. ....... .......");
}

static const char *const tall_map = "##########\n"
                                    "#1..5...2#\n"
                                    "#.######.#\n"
                                    "#o######.#\n"
                                    "#........#\n"
                                    "#.##.###.#\n"
                                    "#.##.### #\n"
                                    "#3..@...4#\n"
                                    "##########\n";

static void a_low_window_folds_thick_walls_to_show_the_whole_maze(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(tall_map, NULL);
    fixture_resize(fixture, 25, 9, &glyphs_unicode);
    assert_surface(fixture->surface, "   ╭─────────────────╮\n"
                                     "   │ · · · B · · · · │\n"
                                     "   │ ● ─────────── : │\n"
                                     "   │ · · · · · · · · │\n"
                                     "   │ : ─── : ───── · │\n"
                                     "   │ · · · @ · · · · │\n"
                                     "   ╰─────────────────╯\n"
                                     "       0  0/30  ♥3\n"
                                     "         Ready!\n");
}

static void a_ghost_out_of_view_is_an_arrow_on_the_edge(void **state)
{
    g_autoptr(Fixture) fixture = fixture_new(tall_map, NULL);
    fixture_resize(fixture, 25, 8, &glyphs_unicode);
    const LmPoint arrow = fixture_find(fixture, U'↑');
    assert_true(arrow.y == 0 && arrow.x == fixture_find(fixture, '@').x);
    assert_int_equal(style_of(fixture, U'↑'), STYLE_BLINKY);
}

static void an_eaten_ghost_shows_its_points_for_a_moment(void **state)
{
    g_autoptr(Fixture) fixture =
        fixture_new("#########\n#1#####2#\n#.@o5 ..#\n#3#####4#\n#########\n", "GHOST_SPEED 99\n");
    fixture_press(fixture, PRESS_RIGHT);
    fixture_wait(fixture, (gint64)8 * TICK);
    assert_true(fixture_shows(fixture, "200") && fixture_shows(fixture, "Score 250"));
    fixture_wait(fixture, (gint64)40 * TICK);
    assert_false(fixture_shows(fixture, "200"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_join_and_cells_are_square),
        cmocka_unit_test(a_large_terminal_is_filled),
        cmocka_unit_test(an_eaten_ghost_shows_its_points_for_a_moment),
        cmocka_unit_test(the_mouth_opens_ahead),
        cmocka_unit_test(ghosts_look_where_they_go),
        cmocka_unit_test(a_low_window_folds_thick_walls_to_show_the_whole_maze),
        cmocka_unit_test(a_ghost_out_of_view_is_an_arrow_on_the_edge),
        cmocka_unit_test(ascii_has_only_ascii),
        cmocka_unit_test(frightened_ghosts_blink_in_the_last_third_only),
        cmocka_unit_test(a_large_maze_scrolls_with_the_player),
        cmocka_unit_test(every_size_shows_the_player_or_pauses),
        cmocka_unit_test(the_result_covers_the_game_and_closes_itself),
        cmocka_unit_test(text_is_clipped_and_never_leaves_half_a_character),
        cmocka_unit_test(control_characters_never_reach_a_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
