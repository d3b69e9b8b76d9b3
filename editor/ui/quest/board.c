#include "ui/quest/board.h"

#include "model/quest/queries.h"
#include "ui/quest/board-paint.h"
#include "ui/quest/sides.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define NOWHERE ((LmPoint){-1, -1})
#define EDGE_REACH 0.11 /* of a cell, to either side of a wall */

struct _EdBoard {
    GtkDrawingArea parent_instance;
    EdQuestDraft *draft;
    EdBoardPointing pointing;
    LmPoint pressed;
    LmPoint followed; /* where the selected room was last seen */
};

G_DEFINE_FINAL_TYPE(EdBoard, ed_board, GTK_TYPE_DRAWING_AREA)

static const LmQuest *quest_of(const EdBoard *self)
{
    return ed_quest_draft_get_quest(self->draft);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                 G_GNUC_UNUSED int height, G_GNUC_UNUSED gpointer data)
{
    ed_board_paint(GTK_WIDGET(area), cr, ED_BOARD(area)->draft, &ED_BOARD(area)->pointing);
}

/* NULL for a room without a lock. */
static char *describe_lock(const LmQuest *quest, int room)
{
    g_autofree char *openers = ed_quest_name_openers(quest, room);
    return openers ? g_strdup_printf(_("Opened by: %s"), openers) : NULL;
}

static void describe_ways(const LmQuest *quest, int room, GString *text)
{
    g_autofree char *lock = describe_lock(quest, room);
    for (LmDirection side = 0; side < LM_NO_DIRECTION; side++) {
        if (lm_quest_is_walled(quest, room, side))
            g_string_append_printf(text, ", %s", ed_wall_label(side));
    }
    if (lock)
        g_string_append_printf(text, ", %s", lock);
}

static void describe_cursor(EdBoard *self)
{
    const LmPoint cell = self->pointing.cursor;
    const int room = lm_quest_room_at(quest_of(self), cell);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%d,%d: %s", cell.x + 1, cell.y + 1,
                    room == LM_NOTHING ? _("Empty")
                                       : lm_quest_room(quest_of(self), room)->thing.name);
    const guint emblems = room == LM_NOTHING ? 0 : ed_board_emblems(quest_of(self), room);
    for (int emblem = -1; (emblem = g_bit_nth_lsf(emblems, emblem)) >= 0;)
        g_string_append_printf(text, ", %s", ed_emblem_label(emblem));
    if (room != LM_NOTHING)
        describe_ways(quest_of(self), room, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text->str, -1);
}

static void put_cursor(EdBoard *self, LmPoint cell)
{
    const EdBoardFrame frame = ed_board_frame(GTK_WIDGET(self), quest_of(self));
    GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self)));
    const double x = frame.left + cell.x * frame.cell;
    const double y = frame.top + cell.y * frame.cell;
    self->pointing.cursor = cell;
    gtk_adjustment_clamp_page(gtk_scrollable_get_hadjustment(viewport), x, x + frame.cell);
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(viewport), y, y + frame.cell);
    describe_cursor(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void follow_draft(EdBoard *self)
{
    /* GTK can keep the board alive after its viewport has gone. */
    if (!gtk_widget_get_parent(GTK_WIDGET(self)))
        return;
    const LmQuest *quest = quest_of(self);
    const LmPreface *grid = lm_quest_preface(quest);
    const EdThing selected = ed_quest_draft_get_selected(self->draft);
    gtk_widget_set_size_request(GTK_WIDGET(self),
                                grid->width * ED_BOARD_SMALLEST_CELL + 2 * ED_BOARD_MARGIN,
                                grid->height * ED_BOARD_SMALLEST_CELL + 2 * ED_BOARD_MARGIN);
    const LmPoint cell =
        selected.part == LM_PART_ROOM ? lm_quest_room(quest, selected.index)->cell : NOWHERE;
    if (ed_quest_has_cell(quest, cell) && lm_point_steps(cell, self->followed) > 0)
        put_cursor(self, cell);
    self->followed = cell;
    self->pointing.cursor.x = MIN(self->pointing.cursor.x, grid->width - 1);
    self->pointing.cursor.y = MIN(self->pointing.cursor.y, grid->height - 1);
    describe_cursor(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* False if the cell is empty. */
static gboolean select_at(EdBoard *self, LmPoint cell)
{
    const int room = lm_quest_room_at(quest_of(self), cell);
    ed_quest_draft_select(self->draft, (EdThing){LM_PART_ROOM, room});
    return room != LM_NOTHING;
}

static void open_or_add(EdBoard *self, LmPoint cell)
{
    if (select_at(self, cell))
        gtk_widget_activate_action(GTK_WIDGET(self), "level.show-details", NULL);
    else if (ed_quest_draft_add_room(self->draft, cell))
        gtk_widget_activate_action(GTK_WIDGET(self), "level.name-thing", NULL);
}

/* The side of a cell that a point is near, if that lies between two rooms. The point is in cells.
 */
static LmDirection edge_at(const LmQuest *quest, LmPoint cell, double x, double y)
{
    const int room = lm_quest_room_at(quest, cell);
    const double dx = x - cell.x - 0.5;
    const double dy = y - cell.y - 0.5;
    const LmDirection across = dx < 0 ? LM_LEFT : LM_RIGHT;
    const LmDirection upright = dy < 0 ? LM_UP : LM_DOWN;
    const LmDirection side = fabs(dx) > fabs(dy) ? across : upright;
    return room != LM_NOTHING && MAX(fabs(dx), fabs(dy)) > 0.5 - EDGE_REACH &&
                   ed_quest_room_beside(quest, room, side) != LM_NOTHING
               ? side
               : LM_NO_DIRECTION;
}

static void on_motion(EdBoard *self, double x, double y)
{
    const EdBoardFrame frame = ed_board_frame(GTK_WIDGET(self), quest_of(self));
    const double column = (x - frame.left) / frame.cell;
    const double row = (y - frame.top) / frame.cell;
    const LmPoint cell = {(int)floor(column), (int)floor(row)};
    const LmDirection edge = edge_at(quest_of(self), cell, column, row);
    if (self->pointing.is_dragging || edge != self->pointing.edge ||
        lm_point_steps(cell, self->pointing.hovered) > 0)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    if (edge != self->pointing.edge)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                        edge == LM_NO_DIRECTION ? NULL : "pointer");
    self->pointing.hovered = cell;
    self->pointing.edge = edge;
    self->pointing.pointer = (graphene_point_t){(float)x, (float)y};
}

static void on_leave(EdBoard *self)
{
    self->pointing.hovered = NOWHERE;
    self->pointing.edge = LM_NO_DIRECTION;
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_tooltip(EdBoard *self, G_GNUC_UNUSED int x, G_GNUC_UNUSED int y,
                           gboolean by_keyboard, GtkTooltip *tooltip)
{
    const LmQuest *quest = quest_of(self);
    const int room =
        lm_quest_room_at(quest, by_keyboard ? self->pointing.cursor : self->pointing.hovered);
    if (room == LM_NOTHING || self->pointing.is_dragging)
        return FALSE;
    if (!by_keyboard && self->pointing.edge != LM_NO_DIRECTION) {
        gtk_tooltip_set_text(tooltip, lm_quest_is_walled(quest, room, self->pointing.edge)
                                          ? _("Remove the wall")
                                          : _("Build a wall"));
        return TRUE;
    }
    g_autofree char *lock = describe_lock(quest, room);
    gtk_tooltip_set_text(tooltip, lock);
    return lock != NULL;
}

static void toggle_wall(EdBoard *self, LmPoint cell, LmDirection side)
{
    const int room = lm_quest_room_at(quest_of(self), cell);
    if (room != LM_NOTHING)
        ed_quest_draft_toggle_wall(self->draft, room, side);
}

static void on_press(EdBoard *self, double x, double y)
{
    on_motion(self, x, y);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (self->pointing.edge != LM_NO_DIRECTION) {
        self->pressed = NOWHERE;
        toggle_wall(self, self->pointing.hovered, self->pointing.edge);
        return;
    }
    self->pressed = self->pointing.hovered;
    if (ed_quest_has_cell(quest_of(self), self->pressed))
        self->pointing.cursor = self->pressed;
    select_at(self, self->pressed);
}

static void on_drag(EdBoard *self, double dx, double dy, GtkGestureDrag *drag)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    if (lm_quest_room_at(quest_of(self), self->pressed) != LM_NOTHING &&
        gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)dx, (int)dy))
        self->pointing.is_dragging = TRUE;
    on_motion(self, x + dx, y + dy);
}

static void on_release(EdBoard *self, double dx, double dy, GtkGestureDrag *drag)
{
    on_drag(self, dx, dy, drag);
    if (lm_point_steps(self->pressed, self->pointing.hovered) == 0)
        open_or_add(self, self->pressed);
    else if (self->pointing.is_dragging && select_at(self, self->pressed))
        ed_quest_draft_move_room(self->draft, self->pointing.hovered);
    self->pointing.is_dragging = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static LmDirection direction_of(guint key)
{
    static const guint arrows[LM_DIRECTION_COUNT] = {[LM_UP] = GDK_KEY_Up,
                                                     [LM_LEFT] = GDK_KEY_Left,
                                                     [LM_DOWN] = GDK_KEY_Down,
                                                     [LM_RIGHT] = GDK_KEY_Right};
    LmDirection direction = 0;
    while (direction < LM_NO_DIRECTION && arrows[direction] != key)
        direction++;
    return direction;
}

static gboolean on_key(EdBoard *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
    const LmPoint from = self->pointing.cursor;
    const LmDirection direction = direction_of(key);
    if (direction != LM_NO_DIRECTION && state & GDK_CONTROL_MASK) {
        toggle_wall(self, from, direction);
    } else if (direction != LM_NO_DIRECTION) {
        const LmPoint to = lm_point_toward(from, direction);
        if (!ed_quest_has_cell(quest_of(self), to))
            return TRUE;
        if (state & GDK_SHIFT_MASK && select_at(self, from))
            ed_quest_draft_move_room(self->draft, to);
        select_at(self, to);
        put_cursor(self, to);
    } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space) {
        open_or_add(self, from);
    } else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) {
        if (select_at(self, from))
            ed_quest_draft_delete(self->draft);
    } else if (key == GDK_KEY_Escape && self->pointing.is_dragging) {
        self->pointing.is_dragging = FALSE;
        self->pressed = NOWHERE;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    } else {
        return FALSE;
    }
    return TRUE;
}

static void ed_board_finalize(GObject *object)
{
    g_object_unref(ED_BOARD(object)->draft);
    G_OBJECT_CLASS(ed_board_parent_class)->finalize(object);
}

static void ed_board_class_init(EdBoardClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ed_board_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "canvas");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void ed_board_init(EdBoard *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->pointing.hovered = self->followed = NOWHERE;
    self->pointing.edge = LM_NO_DIRECTION;
    gtk_widget_set_has_tooltip(widget, TRUE);
    g_signal_connect(self, "query-tooltip", G_CALLBACK(on_tooltip), NULL);
    gtk_widget_set_focusable(widget, TRUE);
    ed_widget_set_label(self, _("Grid of rooms"));
    ed_widget_follow_theme(self);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect(self, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(widget, motion);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(widget, keys);
}

GtkWidget *ed_board_new(EdQuestDraft *draft)
{
    EdBoard *self = g_object_new(ED_TYPE_BOARD, NULL);
    self->draft = g_object_ref(draft);
    g_signal_connect_object(draft, "changed", G_CALLBACK(follow_draft), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
