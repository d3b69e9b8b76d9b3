/* What a press, a drag and a release do with each tool. */
#include "model/maze/tools/tools-private.h"

static void pick(EdTools *self, LmPoint cell)
{
    if (!lm_grid_contains(ed_tools_grid(self), cell))
        return;
    const char value = lm_grid_get(ed_tools_grid(self), cell);
    if (lm_cell_is_teleport(value))
        ed_tools_set_brush(self, LM_CELL_FIRST_TELEPORT);
    else if (lm_cell_is_open(value))
        ed_tools_set_brush(self, value);
    else
        ed_tools_set_brush(self, LM_CELL_WALL);
}

static void paint_shape(const EdTools *self, Drag drag, EdPaint *paint)
{
    ed_paint_init(paint, ed_tools_grid(self), self->brush, self->stroke.mirror);
    if (drag == DRAG_LINE) {
        ed_paint_cell(paint, self->start);
        ed_paint_line(paint, self->start, self->end);
    } else {
        ed_paint_rectangle(paint, self->start, self->end, drag == DRAG_FRAME);
    }
}

static void preview_shape(EdTools *self)
{
    g_auto(EdPaint) paint;
    paint_shape(self, self->drag, &paint);
    lm_grid_clear(&self->preview);
    lm_grid_init_copy(&self->preview, &paint.grid);
}

static void begin_stroke(EdTools *self, char brush, LmPoint cell, gboolean from_last)
{
    const gboolean is_line = from_last && self->has_painted && !ed_paint_is_single(brush);
    self->drag = DRAG_STROKE;
    self->is_editing = TRUE;
    const char *refusal =
        ed_stroke_begin(&self->stroke, self->draft, brush, is_line ? self->end : cell);
    ed_stroke_extend(&self->stroke, cell);
    self->is_editing = FALSE;
    ed_tools_refuse(self, refusal);
}

static void begin_painting(EdTools *self, LmPoint cell, EdPress press)
{
    const gboolean shifted = press == ED_PRESS_SHIFT;
    if (press == ED_PRESS_ERASE || self->tool == ED_TOOL_ERASER) {
        begin_stroke(self, LM_CELL_FLOOR, cell, shifted);
    } else if (self->tool == ED_TOOL_BRUSH || ed_paint_is_single(self->brush)) {
        begin_stroke(self, self->brush, cell, shifted);
    } else if (self->tool == ED_TOOL_FILL) {
        g_auto(EdPaint) paint = {0};
        ed_paint_init(&paint, ed_tools_grid(self), self->brush, self->stroke.mirror);
        ed_paint_fill(&paint, cell);
        ed_tools_commit_paint(self, &paint);
    } else {
        const Drag box = shifted ? DRAG_FRAME : DRAG_RECTANGLE;
        self->drag = self->tool == ED_TOOL_LINE ? DRAG_LINE : box;
        self->start = self->end = cell;
        preview_shape(self);
    }
    self->has_painted = TRUE;
}

static void begin_selecting(EdTools *self, LmPoint cell)
{
    const EdArea area = self->selection.area;
    if (ed_area_contains(area, cell)) {
        self->drag = DRAG_MOVE;
        self->start = (LmPoint){cell.x - area.corner.x, cell.y - area.corner.y};
        return;
    }
    ed_selection_clear(&self->selection);
    self->drag = DRAG_SELECT;
    self->start = ed_nearest_cell(ed_tools_grid(self), cell);
    if (lm_grid_contains(ed_tools_grid(self), cell))
        self->selection.area = ed_area_between(cell, cell);
}

void ed_tools_press(EdTools *self, LmPoint cell, EdPress press)
{
    ed_tools_release(self);
    if (lm_grid_size(ed_tools_grid(self)) == 0)
        return;
    const gboolean uses_tool = press != ED_PRESS_ERASE;
    if (press == ED_PRESS_PICK || (uses_tool && self->tool == ED_TOOL_PICK)) {
        pick(self, cell);
        return;
    }
    if (uses_tool && self->tool == ED_TOOL_SELECT) {
        begin_selecting(self, cell);
    } else {
        ed_selection_clear(&self->selection);
        begin_painting(self, cell, press);
    }
    self->end = cell;
    ed_tools_announce(self);
}

void ed_tools_drag(EdTools *self, LmPoint cell)
{
    if (self->drag == DRAG_NONE || lm_point_steps(cell, self->end) == 0)
        return;
    self->end = cell;
    if (self->drag == DRAG_STROKE) {
        self->is_editing = TRUE;
        ed_stroke_extend(&self->stroke, cell);
        self->is_editing = FALSE;
    } else if (self->drag == DRAG_SELECT) {
        self->selection.area =
            ed_area_between(self->start, ed_nearest_cell(ed_tools_grid(self), cell));
    } else if (self->drag == DRAG_MOVE) {
        ed_selection_lift(&self->selection, ed_draft_get_map(self->draft));
        ed_selection_move_to(&self->selection,
                             (LmPoint){cell.x - self->start.x, cell.y - self->start.y});
        lm_grid_clear(&self->preview);
        ed_selection_compose(&self->selection, &self->preview);
    } else {
        preview_shape(self);
    }
    ed_tools_announce(self);
}

void ed_tools_release(EdTools *self)
{
    if (self->drag == DRAG_NONE)
        return;
    const Drag drag = self->drag;
    self->drag = DRAG_NONE;
    ed_stroke_end(&self->stroke);
    g_auto(LmGrid) wanted = self->preview;
    self->preview = (LmGrid){0};
    if (!wanted.cells) {
        ed_tools_announce(self);
    } else if (drag == DRAG_MOVE) {
        ed_tools_commit_selection(self);
    } else {
        g_auto(EdPaint) paint;
        paint_shape(self, drag, &paint);
        ed_tools_commit_paint(self, &paint);
    }
}
