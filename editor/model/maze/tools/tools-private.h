/* What the files of the tools share. */
#pragma once

#include "model/maze/tools/paint.h"
#include "model/maze/tools/selection.h"
#include "model/maze/tools/stroke.h"
#include "model/maze/tools/tools.h"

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

const LmGrid *ed_tools_grid(const EdTools *self);
void ed_tools_announce(EdTools *self);
/* Does nothing for NULL. */
void ed_tools_refuse(EdTools *self, const char *reason);
/* Each is one undo step. */
void ed_tools_commit(EdTools *self, const LmRewrite *rewrite);
void ed_tools_commit_selection(EdTools *self);
void ed_tools_commit_paint(EdTools *self, const EdPaint *paint);
