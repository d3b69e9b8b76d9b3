#include "model/tools.h"

#include "model/paint.h"
#include "model/selection.h"
#include "model/stroke.h"

#include <glib/gi18n-lib.h>

typedef enum {
    DRAG_NONE,
    DRAG_STROKE,
    DRAG_LINE,
    DRAG_RECTANGLE,
    DRAG_FRAME,
    DRAG_SELECT,
    DRAG_MOVE,
} Drag;

struct _EdTools {
    GObject parent_instance;
    EdDraft *draft;
    EdTool tool;
    EdTool painting_tool; /* the last one that used the brush */
    char brush;
    EdStroke stroke; /* holds the mirror too */
    EdSelection selection;
    Drag drag;
    LmPoint start; /* of the drag; for a move, relative to the selection's corner */
    LmPoint end;
    gboolean has_painted; /* so that `end` can begin a line */
    LmGrid preview;       /* empty if the drag has none */
    gboolean is_editing;
};

G_DEFINE_FINAL_TYPE(EdTools, ed_tools, G_TYPE_OBJECT)

static guint changed_signal;
static guint refused_signal;

static const LmGrid *grid_of(const EdTools *self)
{
    return &ed_draft_get_map(self->draft)->grid;
}

static void announce(EdTools *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void refuse(EdTools *self, const char *reason)
{
    if (reason)
        g_signal_emit(self, refused_signal, 0, reason);
}

static void commit(EdTools *self, const LmGrid *wanted)
{
    self->is_editing = TRUE;
    const char *refusal = ed_draft_apply(self->draft, wanted);
    ed_draft_end_step(self->draft);
    self->is_editing = FALSE;
    if (refusal)
        ed_selection_clear(&self->selection);
    refuse(self, refusal);
    announce(self);
}

static void commit_paint(EdTools *self, const EdPaint *paint)
{
    ed_selection_clear(&self->selection);
    commit(self, &paint->grid);
    refuse(self, paint->refusal);
}

static void commit_selection(EdTools *self)
{
    g_auto(LmGrid) wanted = {0};
    ed_selection_compose(&self->selection, &wanted);
    commit(self, &wanted);
}

void ed_tools_cancel(EdTools *self)
{
    ed_stroke_end(&self->stroke);
    self->drag = DRAG_NONE;
    lm_grid_clear(&self->preview);
    ed_selection_clear(&self->selection);
    announce(self);
}

/* After an undo or a fix, a preview and a floating selection describe a maze that is gone. */
static void on_edited(EdTools *self)
{
    if (!self->is_editing)
        ed_tools_cancel(self);
}

static void ed_tools_finalize(GObject *object)
{
    EdTools *self = ED_TOOLS(object);
    lm_grid_clear(&self->preview);
    ed_selection_clear(&self->selection);
    G_OBJECT_CLASS(ed_tools_parent_class)->finalize(object);
}

static void ed_tools_class_init(EdToolsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ed_tools_finalize;
    changed_signal = g_signal_new("changed", ED_TYPE_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    refused_signal = g_signal_new("refused", ED_TYPE_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void ed_tools_init(EdTools *self)
{
    self->brush = LM_CELL_WALL;
}

EdTools *ed_tools_new(EdDraft *draft)
{
    EdTools *self = g_object_new(ED_TYPE_TOOLS, NULL);
    self->draft = draft;
    g_signal_connect_object(ed_draft_get_document(draft), "edited", G_CALLBACK(on_edited), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static gboolean uses_brush(EdTool tool)
{
    return tool != ED_TOOL_ERASER && tool != ED_TOOL_SELECT && tool != ED_TOOL_PICK;
}

EdTool ed_tools_get_tool(const EdTools *self)
{
    return self->tool;
}

void ed_tools_set_tool(EdTools *self, EdTool tool)
{
    if (tool == self->tool)
        return;
    self->tool = tool;
    if (uses_brush(tool))
        self->painting_tool = tool;
    ed_tools_cancel(self);
}

char ed_tools_get_brush(const EdTools *self)
{
    return self->brush;
}

void ed_tools_set_brush(EdTools *self, char brush)
{
    if (ed_paint_is_single(brush))
        ed_tools_cancel(self);
    self->brush = brush;
    ed_tools_set_tool(self, self->painting_tool);
    announce(self);
}

EdMirror ed_tools_get_mirror(const EdTools *self)
{
    return self->stroke.mirror;
}

void ed_tools_set_mirror(EdTools *self, EdMirror mirror)
{
    self->stroke.mirror = mirror;
    announce(self);
}

EdArea ed_tools_get_selection(const EdTools *self)
{
    return self->selection.area;
}

const LmGrid *ed_tools_get_preview(const EdTools *self)
{
    return self->preview.cells ? &self->preview : grid_of(self);
}

gboolean ed_tools_is_dragging(const EdTools *self)
{
    return self->drag != DRAG_NONE;
}

static void pick(EdTools *self, LmPoint cell)
{
    if (!lm_grid_contains(grid_of(self), cell))
        return;
    const char value = lm_grid_get(grid_of(self), cell);
    if (lm_cell_is_teleport(value))
        ed_tools_set_brush(self, LM_CELL_FIRST_TELEPORT);
    else if (lm_cell_is_open(value))
        ed_tools_set_brush(self, value);
    else
        ed_tools_set_brush(self, LM_CELL_WALL);
}

static void preview_shape(EdTools *self)
{
    EdPaint paint;
    ed_paint_init(&paint, grid_of(self), self->brush, self->stroke.mirror);
    if (self->drag == DRAG_LINE) {
        ed_paint_cell(&paint, self->start);
        ed_paint_line(&paint, self->start, self->end);
    } else {
        ed_paint_rectangle(&paint, self->start, self->end, self->drag == DRAG_FRAME);
    }
    lm_grid_clear(&self->preview);
    self->preview = paint.grid;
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
    refuse(self, refusal);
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
        ed_paint_init(&paint, grid_of(self), self->brush, self->stroke.mirror);
        ed_paint_fill(&paint, cell);
        commit_paint(self, &paint);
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
    self->start = ed_nearest_cell(grid_of(self), cell);
    if (lm_grid_contains(grid_of(self), cell))
        self->selection.area = ed_area_between(cell, cell);
}

void ed_tools_press(EdTools *self, LmPoint cell, EdPress press)
{
    ed_tools_release(self);
    if (lm_grid_size(grid_of(self)) == 0)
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
    announce(self);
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
        self->selection.area = ed_area_between(self->start, ed_nearest_cell(grid_of(self), cell));
    } else if (self->drag == DRAG_MOVE) {
        ed_selection_lift(&self->selection, grid_of(self));
        ed_selection_move_to(&self->selection,
                             (LmPoint){cell.x - self->start.x, cell.y - self->start.y});
        lm_grid_clear(&self->preview);
        ed_selection_compose(&self->selection, &self->preview);
    } else {
        preview_shape(self);
    }
    announce(self);
}

void ed_tools_release(EdTools *self)
{
    if (self->drag == DRAG_NONE)
        return;
    self->drag = DRAG_NONE;
    ed_stroke_end(&self->stroke);
    g_auto(LmGrid) wanted = self->preview;
    self->preview = (LmGrid){0};
    if (wanted.cells)
        commit(self, &wanted);
    else
        announce(self);
}

gboolean ed_tools_type(EdTools *self, LmPoint cell, char value)
{
    ed_tools_release(self);
    g_auto(EdPaint) paint = {0};
    ed_paint_init(&paint, grid_of(self), value, self->stroke.mirror);
    ed_paint_cell(&paint, cell);
    commit_paint(self, &paint);
    self->end = cell;
    self->has_painted = TRUE;
    return paint.refusal == NULL;
}

void ed_tools_fill_coins(EdTools *self)
{
    ed_tools_release(self);
    g_auto(EdPaint) paint = {0};
    ed_paint_init(&paint, grid_of(self), LM_CELL_COIN, ED_MIRROR_NONE);
    ed_paint_coins(&paint);
    commit_paint(self, &paint);
}

void ed_tools_resize(EdTools *self, EdMargins margins)
{
    ed_tools_cancel(self);
    if (lm_grid_size(grid_of(self)) == 0 || !ed_resize_is_possible(grid_of(self), margins)) {
        refuse(self, _("A maze cannot have that size"));
        return;
    }
    g_auto(LmGrid) wanted = {0};
    ed_resize(grid_of(self), margins, &wanted);
    self->has_painted = FALSE;
    commit(self, &wanted);
}

void ed_tools_select_all(EdTools *self)
{
    ed_tools_cancel(self);
    self->tool = ED_TOOL_SELECT;
    self->selection.area = (EdArea){{0, 0}, grid_of(self)->width, grid_of(self)->height};
    announce(self);
}

char *ed_tools_copy(const EdTools *self)
{
    if (self->selection.area.width == 0)
        return NULL;
    return ed_selection_format(&self->selection, ed_tools_get_preview(self));
}

static gboolean lift_selection(EdTools *self)
{
    ed_tools_release(self);
    if (self->selection.area.width == 0) {
        refuse(self, _("Select some cells first"));
        return FALSE;
    }
    ed_selection_lift(&self->selection, grid_of(self));
    return TRUE;
}

void ed_tools_delete(EdTools *self)
{
    if (!lift_selection(self))
        return;
    commit(self, &self->selection.beneath);
    ed_tools_cancel(self);
}

void ed_tools_paste(EdTools *self, const char *text, LmPoint corner)
{
    ed_tools_release(self);
    const char *refusal = ed_selection_paste(&self->selection, grid_of(self), text, corner);
    refuse(self, refusal);
    if (refusal)
        return;
    self->tool = ED_TOOL_SELECT;
    commit_selection(self);
}

void ed_tools_flip(EdTools *self, EdMirror axes)
{
    if (!lift_selection(self))
        return;
    ed_mirror_flip(&self->selection.content, axes);
    commit_selection(self);
}
