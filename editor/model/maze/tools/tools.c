/* The choice of tool, brush and mirror, and how an edit reaches the draft. */
#include "model/maze/tools/tools-private.h"

G_DEFINE_FINAL_TYPE(EdTools, ed_tools, G_TYPE_OBJECT)

static guint changed_signal;
static guint refused_signal;

const LmGrid *ed_tools_grid(const EdTools *self)
{
    return &ed_draft_get_map(self->draft)->grid;
}

void ed_tools_announce(EdTools *self)
{
    g_signal_emit(self, changed_signal, 0);
}

void ed_tools_refuse(EdTools *self, const char *reason)
{
    if (reason)
        g_signal_emit(self, refused_signal, 0, reason);
}

static void end_edit(EdTools *self, const char *refusal)
{
    ed_draft_end_step(self->draft);
    self->is_editing = FALSE;
    if (refusal)
        ed_selection_clear(&self->selection);
    ed_tools_refuse(self, refusal);
    ed_tools_announce(self);
}

void ed_tools_commit(EdTools *self, const LmRewrite *rewrite)
{
    self->is_editing = TRUE;
    end_edit(self, ed_draft_rewrite(self->draft, rewrite));
}

void ed_tools_commit_selection(EdTools *self)
{
    g_auto(LmGrid) wanted = {0};
    ed_selection_compose(&self->selection, &wanted);
    g_auto(LmCellTokens) tokens;
    ed_selection_compose_tokens(&self->selection, &tokens);
    ed_tools_commit(self, &(LmRewrite){.grid = &wanted, .tokens = &tokens});
}

void ed_tools_commit_paint(EdTools *self, const EdPaint *paint)
{
    ed_selection_clear(&self->selection);
    self->is_editing = TRUE;
    end_edit(self, ed_draft_paint(self->draft, paint));
    ed_tools_refuse(self, paint->refusal);
}

void ed_tools_cancel(EdTools *self)
{
    ed_stroke_end(&self->stroke);
    self->drag = DRAG_NONE;
    lm_grid_clear(&self->preview);
    ed_selection_clear(&self->selection);
    ed_tools_announce(self);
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
    ed_tools_announce(self);
}

EdMirror ed_tools_get_mirror(const EdTools *self)
{
    return self->stroke.mirror;
}

void ed_tools_set_mirror(EdTools *self, EdMirror mirror)
{
    self->stroke.mirror = mirror;
    ed_tools_announce(self);
}

EdArea ed_tools_get_selection(const EdTools *self)
{
    return self->selection.area;
}

const LmGrid *ed_tools_get_preview(const EdTools *self)
{
    return self->preview.cells ? &self->preview : ed_tools_grid(self);
}

gboolean ed_tools_is_dragging(const EdTools *self)
{
    return self->drag != DRAG_NONE;
}
