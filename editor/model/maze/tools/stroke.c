#include "model/maze/tools/stroke.h"

#include "model/maze/tools/paint.h"

const char *ed_stroke_begin(EdStroke *stroke, EdDraft *draft, char brush, LmPoint cell)
{
    ed_stroke_end(stroke);
    *stroke = (EdStroke){.mirror = stroke->mirror, .draft = draft, .brush = brush, .last = cell};
    g_auto(EdPaint) paint = {0};
    ed_paint_init(&paint, &ed_draft_get_map(draft)->grid, brush, stroke->mirror);
    ed_paint_cell(&paint, cell);
    const char *refusal = ed_draft_paint(draft, &paint);
    return refusal ? refusal : paint.refusal;
}

void ed_stroke_extend(EdStroke *stroke, LmPoint cell)
{
    /* Dragging a single piece would wipe out whatever it crossed. */
    if (!stroke->draft || ed_paint_is_single(stroke->brush) ||
        lm_point_steps(stroke->last, cell) == 0)
        return;
    g_auto(EdPaint) paint = {0};
    ed_paint_init(&paint, &ed_draft_get_map(stroke->draft)->grid, stroke->brush, stroke->mirror);
    ed_paint_line(&paint, stroke->last, cell);
    stroke->last = cell;
    ed_draft_paint(stroke->draft, &paint);
}

void ed_stroke_end(EdStroke *stroke)
{
    if (stroke->draft)
        ed_draft_end_step(g_steal_pointer(&stroke->draft));
}
