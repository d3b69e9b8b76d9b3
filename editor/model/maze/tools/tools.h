/* The chosen tool, brush and mirror, the selection, and the drag in progress. The pointer and the
 * keyboard both work through this. Each drag or command is one undo step.
 *
 * Signals: "changed" when anything that the getters return may have; "refused" with a translated
 * reason. */
#pragma once

#include "model/maze/area.h"
#include "model/maze/draft.h"
#include "model/maze/resize.h"
#include "model/maze/splice.h"
#include "model/maze/stamps.h"
#include "model/maze/tools/mirror.h"

typedef enum {
    ED_TOOL_BRUSH,
    ED_TOOL_ERASER,
    ED_TOOL_LINE,
    ED_TOOL_RECTANGLE,
    ED_TOOL_FILL,
    ED_TOOL_SELECT,
    ED_TOOL_PICK,
    ED_TOOL_COUNT,
} EdTool;

typedef enum {
    ED_PRESS_PLAIN,
    ED_PRESS_SHIFT, /* a line from the last cell painted, or a hollow rectangle */
    ED_PRESS_ERASE,
    ED_PRESS_PICK,
} EdPress;

#define ED_TYPE_TOOLS (ed_tools_get_type())
G_DECLARE_FINAL_TYPE(EdTools, ed_tools, ED, TOOLS, GObject)

/* Borrows the draft. */
EdTools *ed_tools_new(EdDraft *draft);

EdTool ed_tools_get_tool(const EdTools *self);
void ed_tools_set_tool(EdTools *self, EdTool tool);
/* A legend character. Choosing one also leaves a tool that does not paint with it. */
char ed_tools_get_brush(const EdTools *self);
void ed_tools_set_brush(EdTools *self, char brush);
EdMirror ed_tools_get_mirror(const EdTools *self);
void ed_tools_set_mirror(EdTools *self, EdMirror mirror);
EdArea ed_tools_get_selection(const EdTools *self);
/* The maze as it would be if the drag ended now. */
const LmGrid *ed_tools_get_preview(const EdTools *self);
gboolean ed_tools_is_dragging(const EdTools *self);

/* Cells may lie outside the grid. */
void ed_tools_press(EdTools *self, LmPoint cell, EdPress press);
void ed_tools_drag(EdTools *self, LmPoint cell);
void ed_tools_release(EdTools *self);
/* Drops the selection, and a shape that is only a preview so far. */
void ed_tools_cancel(EdTools *self);

/* Paints one cell, whatever the tool and brush. False if that was refused. */
gboolean ed_tools_type(EdTools *self, LmPoint cell, char value);
/* These two work inside the selection, or without one on the whole maze. */
void ed_tools_fill_coins(EdTools *self);
void ed_tools_erase_coins(EdTools *self);
void ed_tools_splice(EdTools *self, EdSplice splice);
void ed_tools_resize(EdTools *self, EdMargins margins);

void ed_tools_select_all(EdTools *self);
/* Map text; NULL without a selection. */
char *ed_tools_copy(const EdTools *self);
void ed_tools_delete(EdTools *self);
void ed_tools_paste(EdTools *self, const char *text, LmPoint corner);
/* Like a paste, but clear of the border where there is room. */
void ed_tools_stamp(EdTools *self, const EdStamp *stamp, LmPoint corner);
void ed_tools_flip(EdTools *self, EdMirror axes);
