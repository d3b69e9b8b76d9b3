#include "fixture.h"

#include "maze/kind.h"
#include "unit.h"
#include "view/match-screen.h"

#include <string.h>

const char *const ring_map = "#########\n"
                             "#1.....2#\n"
                             "#.#####.#\n"
                             "A5..@o..A\n"
                             "#.#####.#\n"
                             "#3..;..4#\n"
                             "#########\n";

static void draw_frame(Fixture *fixture)
{
    fixture->deadline = screen_stack_frame(fixture->stack, fixture->surface, fixture->now);
}

/* Keeps the tests away from the user's own settings and last game. */
__attribute__((constructor)) static void use_private_home(void)
{
    static const char *const variables[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"};
    for (gsize i = 0; i < G_N_ELEMENTS(variables); i++)
        g_setenv(variables[i], "/dev/null", TRUE);
}

Fixture *fixture_new(const char *map, const char *config)
{
    g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, map, config);
    Fixture *fixture = g_new0(Fixture, 1);
    app_init(&fixture->app);
    fixture->app.has_seed = fixture->app.no_score = TRUE;
    fixture->app.seed = 1;
    Match *match = match_new(&fixture->app, source, NULL);
    assert_non_null(match);
    fixture->session = match->session;
    fixture->stack = screen_stack_new();
    screen_stack_push(fixture->stack, match_screen_new(&fixture->app, match, 0, NULL));
    fixture_resize(fixture, 80, 24, &glyphs_unicode);
    return fixture;
}

void fixture_free(Fixture *fixture)
{
    surface_free(fixture->surface);
    screen_stack_free(fixture->stack);
    app_clear(&fixture->app);
    g_free(fixture);
}

void fixture_resize(Fixture *fixture, int width, int height, const Glyphs *glyphs)
{
    surface_free(fixture->surface);
    fixture->surface = surface_new(width, height, glyphs);
    fixture->surface->has_color = TRUE;
    draw_frame(fixture);
}

void fixture_press(Fixture *fixture, Press press)
{
    screen_stack_press(fixture->stack, press, fixture->now);
    draw_frame(fixture);
}

void fixture_wait(Fixture *fixture, gint64 time)
{
    const gint64 end = fixture->now + time;
    while (fixture->now < end) {
        assert_true(fixture->deadline > fixture->now);
        fixture->now = MIN(fixture->deadline, end);
        draw_frame(fixture);
    }
}

char *surface_text(const Surface *surface)
{
    GString *text = g_string_new(NULL);
    for (int y = 0; y < surface->height; y++) {
        for (int x = 0; x < surface->width; x++) {
            const SurfaceCell *cell = surface_cell(surface, x, y);
            if (cell->character != SURFACE_COVERED)
                g_string_append_unichar(text, cell->character);
            if (cell->mark != 0)
                g_string_append_unichar(text, cell->mark);
        }
        while (text->len > 0 && text->str[text->len - 1] == ' ')
            g_string_truncate(text, text->len - 1);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

gboolean fixture_shows(const Fixture *fixture, const char *text)
{
    g_autofree char *shown = surface_text(fixture->surface);
    return strstr(shown, text) != NULL;
}

LmPoint fixture_find(const Fixture *fixture, gunichar character)
{
    const Surface *surface = fixture->surface;
    for (int i = 0; i < surface->width * surface->height; i++) {
        if (surface->cells[i].character == character)
            return (LmPoint){i % surface->width, i / surface->width};
    }
    fail_msg("U+%04X is not on the screen", character);
    return (LmPoint){0, 0};
}
