/* The picture's page: title, overlays and legend. */

#include "maze/export/export.h"
#include "maze/kind.h"
#include "play/check.h"
#include "play/session.h"

#include <glib/gi18n-lib.h>

/* The centre of cell x, y is at x and y times this. Numbers are whole, so no locale changes them.
 */
enum {
    LM_SVG_CELL = 20
};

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

typedef gboolean (*CellTest)(const LmGrid *grid, LmPoint cell);

static gboolean is_wall(const LmGrid *grid, LmPoint cell)
{
    return lm_grid_contains(grid, cell) && lm_cell_is_wall(lm_grid_get(grid, cell));
}

static gboolean has_wall_below(const LmGrid *grid, LmPoint cell)
{
    return is_wall(grid, cell) && is_wall(grid, (LmPoint){cell.x, cell.y + 1});
}

/* A gate lies along the wall that holds it. */
static gboolean is_upright(const LmGrid *grid, LmPoint cell)
{
    return is_wall(grid, (LmPoint){cell.x, cell.y - 1}) ||
           is_wall(grid, (LmPoint){cell.x, cell.y + 1});
}

static gboolean has_coin(const LmGrid *grid, LmPoint cell)
{
    return lm_cell_has_coin(lm_grid_get(grid, cell));
}

static void append_stroke(GString *out, gboolean down, int line, int start, int length)
{
    g_string_append_printf(out, "M%d %d%c%d", (down ? line : start) * LM_SVG_CELL,
                           (down ? start : line) * LM_SVG_CELL, down ? 'v' : 'h', length);
}

/* One stroke for each run of at least `shortest` cells along a row, or down a column. */
static void append_runs(GString *out, const LmGrid *grid, CellTest test, gboolean down,
                        int shortest)
{
    const int lines = down ? grid->width : grid->height;
    const int length = down ? grid->height : grid->width;
    for (int line = 0; line < lines; line++) {
        int start = 0;
        for (int i = 0; i <= length; i++) {
            if (i < length && test(grid, down ? (LmPoint){line, i} : (LmPoint){i, line}))
                continue;
            /* The extra unit keeps the last dot of a dashed stroke. */
            if (i - start >= shortest)
                append_stroke(out, down, line, start,
                              (i - start - 1) * LM_SVG_CELL + (test == has_coin));
            start = i + 1;
        }
    }
}

static unsigned color_of(char cell)
{
    return lm_cell_type(cell)->color;
}

static void draw_piece(GString *out, char cell, int x, int y)
{
    const char *shape = cell == LM_CELL_PLAYER    ? "player"
                        : cell == LM_CELL_POWER   ? "power"
                        : cell == LM_CELL_CHERRY  ? "cherry"
                        : cell == LM_CELL_GATE    ? "gate"
                        : cell == LM_CELL_UNKNOWN ? "unknown"
                        : lm_cell_is_marker(cell) ? "marker"
                                                  : NULL;
    if (shape)
        g_string_append_printf(out, "<use href='#%s' x='%d' y='%d'/>\n", shape, x, y);
    else if (lm_cell_is_ghost(cell))
        g_string_append_printf(out, "<use href='#ghost' x='%d' y='%d' fill='#%06x'/>\n", x, y,
                               color_of(cell));
    else if (lm_cell_is_teleport(cell))
        g_string_append_printf(out,
                               "<circle cx='%d' cy='%d' r='8' fill='#%06x'/><text x='%d' y='%d' "
                               "text-anchor='middle' fill='#0b0c1a'>%c</text>\n",
                               x, y, color_of(cell), x, y + 4, cell);
}

/* Once in a picture, for all its mazes. */
static void lm_svg_define_pieces(GString *out)
{
    g_string_append_printf(
        out,
        "<defs>\n<g id='ghost'><path d='M-8 8V0a8 8 0 0 1 16 0v8l-3-3-2 3-3-3-3 3-2-3z'/>"
        "<path d='M-3-2v1M3-2v1' stroke='#fff' stroke-width='5'/>"
        "<path d='M-2-1h0M4-1h0' stroke='#1c2bb8' stroke-width='2.6'/></g>\n"
        "<path id='player' d='M-2 0 7-4a8 8 0 1 0 0 8z' fill='#%06x'/>\n"
        "<circle id='power' r='6' fill='#%06x'/>\n"
        "<circle id='marker' r='5' fill='none' stroke='#%06x'/>\n"
        "<g id='cherry'><path d='M-4 3 3-7 4 4' fill='none' stroke='#6fd66b'/>"
        "<path d='M-4 3h0M4 4h0' stroke='#%06x' stroke-width='7'/></g>\n"
        "<path id='gate' d='M-10 0h20' stroke='#%06x' stroke-width='3'/>\n"
        "<text id='unknown' x='-3' y='4' fill='#%06x'>?</text>\n"
        "</defs>\n",
        color_of(LM_CELL_PLAYER), color_of(LM_CELL_POWER), color_of(LM_CELL_FIRST_MARKER),
        color_of(LM_CELL_CHERRY), color_of(LM_CELL_GATE), color_of(LM_CELL_UNKNOWN));
}

/* `id` names its walls, and differs from that of the other mazes. */
static void lm_svg_draw_maze(GString *out, const LmGrid *grid, const char *id)
{
    g_string_append_printf(out, "<defs><path id='%s' d='", id);
    append_runs(out, grid, is_wall, FALSE, 1);
    append_runs(out, grid, is_wall, TRUE, 2);
    g_string_append_printf(out,
                           "'/>\n</defs>\n<use href='#%s' stroke='#%06x' stroke-width='14'/>\n"
                           "<use href='#%s' stroke='#17206b' stroke-width='11'/>\n"
                           "<path transform='translate(0 10)' stroke='#17206b' stroke-width='20' "
                           "stroke-linecap='butt' d='",
                           id, color_of(LM_CELL_WALL), id);
    /* Fills the inside of thick walls. */
    append_runs(out, grid, has_wall_below, FALSE, 2);
    g_string_append_printf(out,
                           "'/>\n<path stroke='#%06x' stroke-width='4' "
                           "stroke-dasharray='0 20' d='",
                           color_of(LM_CELL_COIN));
    append_runs(out, grid, has_coin, FALSE, 1);
    g_string_append(out, "'/>\n");
    for (int i = 0; i < lm_grid_size(grid); i++) {
        const LmPoint cell = lm_grid_point(grid, i);
        const int x = cell.x * LM_SVG_CELL;
        const int y = cell.y * LM_SVG_CELL;
        if (grid->cells[i] == LM_CELL_GATE && is_upright(grid, cell))
            g_string_append_printf(
                out, "<use href='#gate' transform='translate(%d %d) rotate(90)'/>\n", x, y);
        else
            draw_piece(out, grid->cells[i], x, y);
    }
}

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
    g_autoptr(LmLevel) level =
        lm_level_compile_game(source, replay->game, replay->difficulty, error);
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
