/* The picture's page: title, overlays and legend. */
#include "maze/export/svg.h"

#include "maze/export/export.h"
#include "maze/kind.h"
#include "play/check.h"
#include "play/session.h"

#include <glib/gi18n-lib.h>

enum {
    MARGIN = 16,
    HEADING = 44,
    LINE = 18,
    LETTER = 7, /* a generous width */
    LARGEST_SIDE = 4096,
};

typedef struct {
    GString *body;
    int width; /* of the content so far */
    int bottom;
} Page;

static char *escape(const char *text)
{
    g_autofree char *printable = lm_printable(text);
    return g_markup_escape_text(printable, -1);
}

static void add_legend(Page *page, const char *color, const char *text)
{
    g_autofree char *escaped = escape(text);
    page->bottom += LINE;
    page->width = MAX(page->width, lm_printable_width(text) * LETTER);
    g_string_append_printf(page->body, "<text x='-7' y='%d' fill='%s'>%s</text>\n",
                           page->bottom - LM_SVG_CELL / 2, color, escaped);
}

static void draw_deaths(Page *page, const LmRating *rating)
{
    const GArray *all = rating->deaths;
    const guint most = all->len ? g_array_index(all, LmDeaths, 0).count : 0;
    for (guint i = 0; i < all->len; i++) {
        const LmDeaths deaths = g_array_index(all, LmDeaths, i);
        g_string_append_printf(page->body,
                               "<circle cx='%d' cy='%d' r='10' fill='#ff4d2a' opacity='.%02u'/>\n",
                               deaths.cell.x * LM_SVG_CELL, deaths.cell.y * LM_SVG_CELL,
                               15 + 70 * deaths.count / MAX(most, 1));
    }
    g_autofree char *text = g_strdup_printf(_("Deaths of bots; most in one cell: %u"), most);
    add_legend(page, "#ff7a5c", text);
}

static gboolean draw_route(Page *page, const LmSource *source, const LmReplay *replay,
                           GError **error)
{
    g_autoptr(LmLevel) level = lm_level_compile(source, replay->difficulty, error);
    g_autoptr(LmSession) session = level ? lm_session_new_playback(level, replay, error) : NULL;
    if (!session)
        return FALSE;
    const LmMaze *maze = lm_maze_of(level);
    const LmPosition *position = lm_position_of(session->state);
    g_string_append(page->body, "<path id='route' fill='none' stroke='#57e3b0' stroke-width='6' "
                                "opacity='.5' d='");
    LmPoint last = lm_maze_cell(maze, position->player.node);
    g_string_append_printf(page->body, "M%d %d", last.x * LM_SVG_CELL, last.y * LM_SVG_CELL);
    while (!lm_session_is_over(session)) {
        lm_session_tick(session);
        const LmPoint cell = lm_maze_cell(maze, position->player.node);
        const int distance = lm_point_steps(cell, last);
        /* A teleport or a new life lifts the pen. */
        if (distance)
            g_string_append_printf(page->body, "%c%d %d", distance == 1 ? 'L' : 'M',
                                   cell.x * LM_SVG_CELL, cell.y * LM_SVG_CELL);
        last = cell;
    }
    g_string_append(page->body, "'/>\n");
    g_autofree char *text = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "Route of %u step", "Route of %u steps", position->steps),
        position->steps);
    add_legend(page, "#57e3b0", text);
    return TRUE;
}

static void append_square(GString *out, LmPoint cell)
{
    g_string_append_printf(out, "M%d %dh20v20h-20z", cell.x * LM_SVG_CELL - 10,
                           cell.y * LM_SVG_CELL - 10);
}

static void draw_problem(Page *page, const LmDiagnostic *problem, guint number)
{
    const char *color = problem->rule->severity == LM_SEVERITY_ERROR ? "#ff4d5a" : "#f8c630";
    if (problem->cells && problem->cells->len) {
        g_string_append_printf(page->body, "<path fill='%s' opacity='.4' d='", color);
        for (guint i = 0; i < problem->cells->len; i++)
            append_square(page->body, g_array_index(problem->cells, LmPoint, i));
        const LmPoint first = g_array_index(problem->cells, LmPoint, 0);
        g_string_append_printf(page->body,
                               "'/><g transform='translate(%d %d)'><circle r='8' fill='%s'/>"
                               "<text y='4' text-anchor='middle'>%u</text></g>\n",
                               first.x * LM_SVG_CELL + 9, first.y * LM_SVG_CELL - 9, color, number);
    }
    g_autofree char *text =
        g_strdup_printf("%u. %s [%s]", number, problem->message, problem->rule->id);
    add_legend(page, color, text);
}

static void draw_problems(Page *page, const LmReport *report)
{
    const GPtrArray *problems = report->diagnostics;
    for (guint i = 0; i < problems->len; i++)
        draw_problem(page, problems->pdata[i], i + 1);
    const int left_out = report->errors + report->warnings - (int)problems->len;
    g_autofree char *more = g_strdup_printf(_("Problems not shown: %d"), left_out);
    if (left_out > 0 || !problems->len)
        add_legend(page, "#9a9cb0", left_out > 0 ? more : _("No problems"));
}

static char *finish(const Page *page, const char *name)
{
    g_autofree char *title = escape(name);
    const int width = MAX(page->width, lm_printable_width(name) * 2 * LETTER) + 2 * MARGIN;
    const int height = HEADING + page->bottom + MARGIN;
    const int shrink = MAX(width, height) / LARGEST_SIDE + 1;
    return g_strdup_printf(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
        "font-family='sans-serif' font-size='12' stroke-linecap='round' stroke-linejoin='round'>\n"
        "<title>%s</title>\n<rect width='100%%' height='100%%' rx='12' fill='#0b0c1a'/>\n"
        "<text x='19' y='31' font-size='18' font-weight='bold' fill='#fff'>%s</text>\n"
        "<g transform='translate(%d %d)'>\n%s</g>\n</svg>\n",
        width / shrink, height / shrink, width, height, title, title, MARGIN + LM_SVG_CELL / 2,
        HEADING + LM_SVG_CELL / 2, page->body->str);
}

char *lm_export_svg(const LmSource *source, const LmSvgOverlays *overlays, GError **error)
{
    if (!lm_source_is_maze(source, error))
        return NULL;
    g_auto(LmMap) map = {0};
    lm_map_read(&map, source);
    g_autoptr(GString) body = g_string_new(NULL);
    Page page = {body, map.grid.width * LM_SVG_CELL, map.grid.height * LM_SVG_CELL};
    g_auto(LmGrid) grid;
    lm_map_copy_with_actors(&map, &grid);
    lm_svg_define_pieces(body);
    lm_svg_draw_maze(body, &grid, "walls");
    if (overlays && overlays->rating)
        draw_deaths(&page, overlays->rating);
    if (overlays && overlays->replay && !draw_route(&page, source, overlays->replay, error))
        return NULL;
    if (overlays && overlays->report)
        draw_problems(&page, overlays->report);
    g_autoptr(LmLevel) level = lm_level_compile(source, LM_DIFFICULTY_NORMAL, NULL);
    g_autofree char *name = level ? g_strdup(level->name) : lm_source_base_name(source);
    return finish(&page, name);
}

/* Returns its width. */
static int draw_version(Page *page, const LmSvgChange *change, int side, int left)
{
    const LmGrid *grid = change->grids[side];
    g_autofree char *id = g_strdup_printf("walls-%d-%d", page->bottom, side);
    g_autofree char *caption = escape(change->captions[side]);
    g_string_append_printf(
        page->body,
        "<g transform='translate(%d %d)'>\n<text x='-7' y='-16' fill='#9a9cb0'>%s</text>\n", left,
        page->bottom + LINE + 4, caption);
    lm_svg_draw_maze(page->body, grid, id);
    g_string_append(
        page->body,
        "<path fill='#57e3b0' fill-opacity='.25' stroke='#57e3b0' stroke-width='2' d='");
    for (guint i = 0; i < change->marks[side]->len; i++)
        append_square(page->body, g_array_index(change->marks[side], LmPoint, i));
    g_string_append(page->body, "'/>\n</g>\n");
    return MAX(grid->width * LM_SVG_CELL, lm_printable_width(change->captions[side]) * LETTER);
}

char *lm_export_svg_changes(const char *title, const LmSvgChange *changes, guint count)
{
    g_autoptr(GString) body = g_string_new(NULL);
    Page page = {body, 0, 0};
    lm_svg_define_pieces(body);
    for (const LmSvgChange *change = changes; change < changes + count; change++) {
        add_legend(&page, "#fff", change->title);
        int left = 0;
        for (int side = 0; side < 2; side++) {
            if (change->captions[side])
                left += draw_version(&page, change, side, left) + 2 * MARGIN;
        }
        page.width = MAX(page.width, left - 2 * MARGIN);
        page.bottom +=
            LINE + 4 + MAX(change->grids[0]->height, change->grids[1]->height) * LM_SVG_CELL;
        for (char *const *note = change->notes; *note; note++)
            add_legend(&page, "#57e3b0", *note);
        page.bottom += LINE;
    }
    return finish(&page, title);
}
