#include "ui/maze/guides.h"

#include "draw/sprites.h"
#include "model/maze/marks.h"
#include "model/maze/tools/paint.h"

#include <math.h>

static GdkRGBA ink_of(EdColor color, float alpha)
{
    return (GdkRGBA){(float)(color >> 16 & 0xff) / 255, (float)(color >> 8 & 0xff) / 255,
                     (float)(color & 0xff) / 255, alpha};
}

/* A cell's square, grown so that it can be seen at any zoom. */
static graphene_rect_t cell_bounds(const EdViewport *view, LmPoint cell, double smallest)
{
    const EdSpot middle = ed_viewport_pixel_of(view, (EdSpot){cell.x, cell.y});
    const double side = MAX(view->cell_size, smallest);
    return GRAPHENE_RECT_INIT((float)(middle.x - side / 2), (float)(middle.y - side / 2),
                              (float)side, (float)side);
}

static graphene_rect_t area_bounds(const EdViewport *view, EdArea area)
{
    const double size = view->cell_size;
    return GRAPHENE_RECT_INIT((float)floor(view->x + area.corner.x * size),
                              (float)floor(view->y + area.corner.y * size),
                              (float)ceil(area.width * size), (float)ceil(area.height * size));
}

static void append_outline(GtkSnapshot *snapshot, graphene_rect_t bounds, float radius, float width,
                           GdkRGBA ink)
{
    GskRoundedRect outline;
    gsk_rounded_rect_init_from_rect(&outline, &bounds, radius);
    gtk_snapshot_append_border(snapshot, &outline, (float[]){width, width, width, width},
                               (GdkRGBA[]){ink, ink, ink, ink});
}

static void append_ring(GtkSnapshot *snapshot, graphene_rect_t bounds, float width, EdColor color)
{
    append_outline(snapshot, bounds, bounds.size.width / 6, width, ink_of(color, 1));
}

void ed_guides_append_problems(GtkSnapshot *snapshot, const EdViewport *view, const EdDraft *draft)
{
    const GPtrArray *problems = ed_document_get_report(ed_draft_get_document(draft))->diagnostics;
    for (guint i = 0; i < problems->len; i++) {
        const LmDiagnostic *problem = problems->pdata[i];
        const gboolean is_error = problem->rule->severity == LM_SEVERITY_ERROR;
        LmPoint cell;
        if (ed_marks_locate(ed_draft_get_map(draft), problem, &cell))
            append_ring(snapshot, cell_bounds(view, cell, ED_GUIDES_SMALLEST_RING), 2,
                        is_error ? ED_COLOR_ERROR : ED_COLOR_WARNING);
    }
}

void ed_guides_append_spotlight(GtkSnapshot *snapshot, const EdViewport *view, LmPoint cell)
{
    graphene_rect_t bounds = cell_bounds(view, cell, ED_GUIDES_SMALLEST_RING);
    append_ring(snapshot, *graphene_rect_inset(&bounds, -5, -5), 3, ED_COLOR_WHITE);
}

static void append_axes(GtkSnapshot *snapshot, const EdViewport *view, const EdTools *tools)
{
    const LmGrid *grid = ed_tools_get_preview(tools);
    const graphene_rect_t maze = area_bounds(view, (EdArea){{0, 0}, grid->width, grid->height});
    const float x = floorf(maze.origin.x + maze.size.width / 2);
    const float y = floorf(maze.origin.y + maze.size.height / 2);
    const GdkRGBA ink = ink_of(ed_cell_color(LM_CELL_FIRST_MARKER), 0.55F);
    if (ed_tools_get_mirror(tools) & ED_MIRROR_LEFT_RIGHT)
        gtk_snapshot_append_color(
            snapshot, &ink,
            &GRAPHENE_RECT_INIT(x - 1, maze.origin.y - 8, 2, maze.size.height + 16));
    if (ed_tools_get_mirror(tools) & ED_MIRROR_TOP_BOTTOM)
        gtk_snapshot_append_color(
            snapshot, &ink, &GRAPHENE_RECT_INIT(maze.origin.x - 8, y - 1, maze.size.width + 16, 2));
}

void ed_guides_append_tools(GtkSnapshot *snapshot, const EdViewport *view, const EdTools *tools)
{
    append_axes(snapshot, view, tools);
    const EdArea area = ed_tools_get_selection(tools);
    if (area.width == 0)
        return;
    const graphene_rect_t bounds = area_bounds(view, area);
    const GdkRGBA tint = ink_of(ED_COLOR_GUIDE, 0.16F);
    gtk_snapshot_append_color(snapshot, &tint, &bounds);
    append_outline(snapshot, bounds, 0, 2, ink_of(ED_COLOR_GUIDE, 1));
}

static void append_faint(GtkSnapshot *snapshot, const EdViewport *view, const LmGrid *grid,
                         EdImage image)
{
    const graphene_rect_t bounds = cell_bounds(view, image.cell, ED_VIEWPORT_DETAIL_SIZE);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    cairo_translate(cr, bounds.origin.x, bounds.origin.y);
    cairo_scale(cr, bounds.size.width, bounds.size.height);
    cairo_translate(cr, 0.5, 0.5);
    cairo_push_group(cr);
    ed_color_use(cr, ed_cell_color(LM_CELL_FLOOR), 1);
    cairo_paint(cr);
    ed_draw_cell(cr, image.value, ed_joins_at(grid, image.cell));
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.55);
    cairo_destroy(cr);
    append_outline(snapshot, bounds, bounds.size.width / 6, 1, ink_of(ED_COLOR_WHITE, 0.45F));
}

/* The letters, the far ends and whether there is a place at all take a trial to know. */
static void append_pairs(GtkSnapshot *snapshot, const EdViewport *view, const EdTools *tools,
                         LmPoint cell)
{
    const LmGrid *grid = ed_tools_get_preview(tools);
    g_auto(EdPaint) paint = {0};
    ed_paint_init(&paint, grid, ed_tools_get_brush(tools), ed_tools_get_mirror(tools));
    ed_paint_cell(&paint, cell);
    for (LmPoint end = {0, 0}; end.y < grid->height; end = lm_grid_next_on_border(grid, end)) {
        if (lm_grid_get(&paint.grid, end) != lm_grid_get(grid, end))
            append_faint(snapshot, view, grid, (EdImage){end, lm_grid_get(&paint.grid, end)});
    }
}

/* An arrow that points out of the maze. */
static void append_arrow(GtkSnapshot *snapshot, const EdViewport *view, LmPoint cell,
                         LmDirection outward)
{
    const graphene_rect_t bounds =
        cell_bounds(view, lm_point_toward(cell, outward), ED_VIEWPORT_DETAIL_SIZE);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    cairo_translate(cr, bounds.origin.x + bounds.size.width / 2,
                    bounds.origin.y + bounds.size.height / 2);
    cairo_scale(cr, bounds.size.width, bounds.size.height);
    cairo_rotate(cr, atan2(lm_direction_dy(outward), lm_direction_dx(outward)));
    cairo_move_to(cr, -0.42, -0.3);
    cairo_line_to(cr, -0.02, 0);
    cairo_line_to(cr, -0.42, 0.3);
    ed_color_use(cr, ed_cell_color(LM_CELL_FIRST_TELEPORT), 1);
    cairo_fill(cr);
    cairo_destroy(cr);
}

void ed_guides_append_unwritten(GtkSnapshot *snapshot, const EdViewport *view, const LmMap *map)
{
    const LmGrid *grid = &map->grid;
    if (grid->height == 0)
        return;
    for (LmPoint cell = {0, 0}; grid->wraps && cell.y < grid->height;
         cell = lm_grid_next_on_border(grid, cell)) {
        const LmDirection outward = lm_grid_outward(grid, cell);
        LmPoint landing;
        if (outward != LM_NO_DIRECTION && lm_cell_is_open(lm_grid_get(grid, cell)) &&
            lm_grid_step(grid, cell, outward, &landing))
            append_arrow(snapshot, view, cell, outward);
    }
    for (guint each = 0; each < map->ghosts_at.count; each++)
        append_faint(snapshot, view, grid,
                     (EdImage){map->ghosts_at.cells[each], LM_CELL_ANY_GHOST});
    const int player = lm_map_find_player(map);
    if (player >= 0 && grid->cells[player] != LM_CELL_PLAYER)
        append_faint(snapshot, view, grid, (EdImage){lm_grid_point(grid, player), LM_CELL_PLAYER});
}

static void append_brush(GtkSnapshot *snapshot, const EdViewport *view, const EdTools *tools,
                         EdImage original)
{
    if (lm_cell_is_teleport(original.value)) {
        append_pairs(snapshot, view, tools, original.cell);
        return;
    }
    const LmGrid *grid = ed_tools_get_preview(tools);
    EdImage images[ED_MIRROR_MAX_IMAGES];
    const int count = ed_mirror_images(grid, ed_tools_get_mirror(tools), original, images);
    for (int i = 0; i < count; i++)
        append_faint(snapshot, view, grid, images[i]);
}

void ed_guides_append_cursor(GtkSnapshot *snapshot, const EdViewport *view, const EdTools *tools,
                             LmPoint cell, gboolean bold)
{
    const EdTool tool = ed_tools_get_tool(tools);
    EdImage original = {cell, ed_tools_get_brush(tools)};
    if (tool == ED_TOOL_ERASER)
        original.value = LM_CELL_FLOOR;
    if (tool != ED_TOOL_SELECT && tool != ED_TOOL_PICK && !ed_tools_is_dragging(tools))
        append_brush(snapshot, view, tools, original);
    append_ring(snapshot,
                cell_bounds(view, cell, bold ? ED_GUIDES_SMALLEST_RING : ED_VIEWPORT_DETAIL_SIZE),
                bold ? 2 : 1, ED_COLOR_WHITE);
}
