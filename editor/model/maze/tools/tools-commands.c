/* The edits that take no drag: typing, resizing, and what is done with a selection. */
#include "model/maze/tools/tools-private.h"

#include <glib/gi18n-lib.h>

gboolean ed_tools_type(EdTools *self, LmPoint cell, char value)
{
    ed_tools_release(self);
    const LmMapFormat *format = ed_draft_get_map(self->draft)->format;
    if (!lm_cell_is_ghost(value) && value != LM_CELL_FLOOR && !lm_map_format_holds(format, value)) {
        ed_tools_refuse(self, _("The map’s format has no such cell"));
        return FALSE;
    }
    g_auto(EdPaint) paint = {0};
    ed_paint_init(&paint, ed_tools_grid(self), value, self->stroke.mirror);
    ed_paint_cell(&paint, cell);
    ed_tools_commit_paint(self, &paint);
    self->end = cell;
    self->has_painted = TRUE;
    return paint.refusal == NULL;
}

static void change_coins(EdTools *self, gboolean fills)
{
    ed_tools_release(self);
    const LmGrid *grid = ed_tools_grid(self);
    const EdArea selected = self->selection.area;
    const EdArea area = selected.width > 0 ? selected : (EdArea){{0, 0}, grid->width, grid->height};
    g_auto(EdPaint) paint = {0};
    ed_paint_init(&paint, grid, LM_CELL_COIN, ED_MIRROR_NONE);
    if (fills)
        ed_paint_coins(&paint, lm_map_find_player(ed_draft_get_map(self->draft)), area);
    else
        ed_paint_erase_coins(&paint, area);
    /* The selected area stays, but what was lifted from it is out of date. */
    ed_tools_commit_paint(self, &paint);
    self->selection.area = selected;
    ed_tools_announce(self);
}

void ed_tools_fill_coins(EdTools *self)
{
    change_coins(self, TRUE);
}

void ed_tools_erase_coins(EdTools *self)
{
    change_coins(self, FALSE);
}

void ed_tools_splice(EdTools *self, EdSplice splice)
{
    ed_tools_cancel(self);
    self->has_painted = FALSE;
    ed_tools_refuse(self, ed_splice_apply(self->draft, splice));
}

void ed_tools_resize(EdTools *self, EdMargins margins)
{
    ed_tools_cancel(self);
    if (lm_grid_size(ed_tools_grid(self)) == 0 ||
        !ed_resize_is_possible(ed_tools_grid(self), margins)) {
        ed_tools_refuse(self, _("A maze cannot have that size"));
        return;
    }
    g_auto(LmGrid) wanted = {0};
    ed_resize(ed_tools_grid(self), margins, &wanted);
    self->has_painted = FALSE;
    ed_tools_commit(self, &(LmRewrite){.grid = &wanted, .shift = {margins.left, margins.top}});
}

void ed_tools_select_all(EdTools *self)
{
    ed_tools_cancel(self);
    self->tool = ED_TOOL_SELECT;
    self->selection.area =
        (EdArea){{0, 0}, ed_tools_grid(self)->width, ed_tools_grid(self)->height};
    ed_tools_announce(self);
}

char *ed_tools_copy(const EdTools *self)
{
    if (self->selection.area.width == 0)
        return NULL;
    return ed_selection_format(&self->selection, ed_draft_get_map(self->draft),
                               ed_tools_get_preview(self));
}

static gboolean lift_selection(EdTools *self)
{
    ed_tools_release(self);
    if (self->selection.area.width == 0) {
        ed_tools_refuse(self, _("Select some cells first"));
        return FALSE;
    }
    ed_selection_lift(&self->selection, ed_draft_get_map(self->draft));
    return TRUE;
}

void ed_tools_delete(EdTools *self)
{
    if (!lift_selection(self))
        return;
    ed_tools_commit(self, &(LmRewrite){.grid = &self->selection.beneath,
                                       .tokens = &self->selection.beneath_tokens});
    ed_tools_cancel(self);
}

void ed_tools_paste(EdTools *self, const char *text, LmPoint corner)
{
    ed_tools_release(self);
    const char *refusal =
        ed_selection_paste(&self->selection, ed_draft_get_map(self->draft), text, corner);
    ed_tools_refuse(self, refusal);
    if (refusal)
        return;
    self->tool = ED_TOOL_SELECT;
    ed_tools_commit_selection(self);
}

void ed_tools_stamp(EdTools *self, const EdStamp *stamp, LmPoint corner)
{
    const LmGrid *grid = ed_tools_grid(self);
    if (stamp->grid.width > grid->width || stamp->grid.height > grid->height) {
        ed_tools_refuse(self, _("The stamp is larger than this maze; resize the maze first"));
        return;
    }
    /* A cursor that was never moved is on the border, and a marker stands next to that. */
    if (lm_grid_on_border(grid, corner))
        corner = (LmPoint){MAX(corner.x, 2), MAX(corner.y, 2)};
    g_autofree char *rows = lm_grid_format(&stamp->grid);
    g_autofree char *text = g_strconcat(rows, stamp->tokens, NULL);
    ed_tools_paste(self, text,
                   (LmPoint){MIN(corner.x, grid->width - stamp->grid.width - 1),
                             MIN(corner.y, grid->height - stamp->grid.height - 1)});
}

void ed_tools_flip(EdTools *self, EdMirror axes)
{
    if (!lift_selection(self))
        return;
    ed_selection_flip(&self->selection, axes);
    ed_tools_commit_selection(self);
}
