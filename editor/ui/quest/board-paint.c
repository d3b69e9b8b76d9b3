#include "ui/quest/board-paint.h"

#include "draw/colors.h"
#include "model/quest/queries.h"
#include "ui/widgets.h"

#include <math.h>

enum {
    ACCENT = 0x3584e4,
    ERROR_COLOR = 0xe01b24,
    WARNING_COLOR = 0xe5a50a,
    TWO_LINE_SIDE = 76, /* the least tile with space for two lines of a name above a lock's */
};

typedef struct {
    GtkWidget *board;
    cairo_t *cr;
    const LmQuest *quest;
    EdBoardFrame frame;
    double side; /* of a tile */
    guint32 ink;
} Painter;

EdBoardFrame ed_board_frame(GtkWidget *board, const LmQuest *quest)
{
    const LmPreface *grid = lm_quest_preface(quest);
    const int width = gtk_widget_get_width(board);
    const int height = gtk_widget_get_height(board);
    const int fitting = MIN((width - 2 * ED_BOARD_MARGIN) / grid->width,
                            (height - 2 * ED_BOARD_MARGIN) / grid->height);
    const int cell = CLAMP(fitting, ED_BOARD_SMALLEST_CELL, ED_BOARD_LARGEST_CELL);
    return (EdBoardFrame){floor((width - cell * grid->width) / 2.0),
                          floor((height - cell * grid->height) / 2.0), cell};
}

guint ed_board_emblems(const LmQuest *quest, int room)
{
    const LmRoom *shown = lm_quest_room(quest, room);
    const gboolean has_monster = shown->monster != LM_NOTHING;
    const gboolean is_final = has_monster && lm_quest_monster(quest, shown->monster)->is_final;
    const gboolean has[ED_EMBLEM_COUNT] = {
        [ED_EMBLEM_START] = shown->is_start,
        [ED_EMBLEM_INN] = shown->rest_price != LM_NOTHING,
        [ED_EMBLEM_MARKET] = shown->sells.count > 0,
        [ED_EMBLEM_MONSTER] = has_monster && !is_final,
        [ED_EMBLEM_FINAL] = is_final || shown->is_final,
        [ED_EMBLEM_LOCK] =
            shown->needs.monsters.count + shown->needs.items.count > 0 || shown->is_barred,
        [ED_EMBLEM_LOOT] = shown->gold > 0 || shown->items.count > 0,
    };
    guint emblems = 0;
    for (EdEmblem emblem = 0; emblem < ED_EMBLEM_COUNT; emblem++)
        emblems |= has[emblem] ? 1U << emblem : 0;
    return emblems;
}

static graphene_point_t middle_of(const Painter *painter, LmPoint cell)
{
    return (graphene_point_t){(float)(painter->frame.left + (cell.x + 0.5) * painter->frame.cell),
                              (float)(painter->frame.top + (cell.y + 0.5) * painter->frame.cell)};
}

static void paint_text(const Painter *painter, const char *text, graphene_point_t at, double size,
                       int lines)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(painter->board, text);
    g_autoptr(PangoAttrList) style = pango_attr_list_new();
    const double width = painter->side - 6;
    pango_attr_list_insert(style, pango_attr_size_new_absolute((int)(size * PANGO_SCALE)));
    pango_attr_list_insert(style, pango_attr_weight_new(PANGO_WEIGHT_MEDIUM));
    pango_layout_set_attributes(layout, style);
    pango_layout_set_width(layout, (int)(width * PANGO_SCALE));
    pango_layout_set_height(layout, -lines);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    int height = 0;
    pango_layout_get_pixel_size(layout, NULL, &height);
    cairo_move_to(painter->cr, at.x - width / 2, round(at.y - height / 2.0));
    pango_cairo_show_layout(painter->cr, layout);
    cairo_new_path(painter->cr);
}

static void paint_ring(const Painter *painter, graphene_point_t at, guint32 color, double gap)
{
    ed_rooms_trace_tile(painter->cr, at.x, at.y, painter->side + 2 * gap);
    ed_color_use(painter->cr, color, 1);
    cairo_set_line_width(painter->cr, 2.5);
    cairo_stroke(painter->cr);
}

/* The name, and below it what opens the lock. */
static void paint_captions(const Painter *painter, int room, graphene_point_t at,
                           gboolean has_emblems)
{
    const char *name = lm_quest_room(painter->quest, room)->thing.name;
    const float side = (float)painter->side;
    const double size = CLAMP(side / 7, 10, 14);
    g_autofree char *openers = ed_quest_name_openers(painter->quest, room);
    ed_color_use(painter->cr, painter->ink, 0.9);
    if (!openers) {
        paint_text(painter, name, (graphene_point_t){at.x, at.y - (has_emblems ? side * 0.15F : 0)},
                   size, has_emblems ? 2 : 3);
        return;
    }
    paint_text(painter, name, (graphene_point_t){at.x, at.y - side * 0.26F}, size,
               side >= TWO_LINE_SIDE ? 2 : 1);
    ed_color_use(painter->cr, ed_theme_is_dark() ? 0xf8e45c : 0x865e3c, 1);
    paint_text(painter, openers, (graphene_point_t){at.x, at.y + side * 0.04F}, MAX(size - 3, 9),
               1);
}

static void paint_room(const Painter *painter, int room, graphene_point_t at, EdMark mark)
{
    const guint emblems = ed_board_emblems(painter->quest, room);
    const int first = g_bit_nth_lsf(emblems, -1);
    ed_rooms_draw_tile(painter->cr, at.x, at.y, painter->side,
                       first >= 0 && first < ED_EMBLEM_LOCK ? first : ED_EMBLEM_COUNT,
                       ed_theme_is_dark());
    const int count = __builtin_popcount(emblems);
    const double step = MIN(painter->side / 3.6, (painter->side - 8) / MAX(count, 1));
    double x = at.x - step * (count - 1) / 2;
    for (int emblem = first; emblem >= 0; emblem = g_bit_nth_lsf(emblems, emblem)) {
        ed_rooms_draw_emblem(painter->cr, emblem, x, at.y + painter->side * 0.3, step - 2);
        x += step;
    }
    paint_captions(painter, room, at, count > 0);
    if (mark == ED_MARK_NONE)
        return;
    const guint32 color = mark == ED_MARK_ERROR ? ERROR_COLOR : WARNING_COLOR;
    const float reach = (float)painter->side / 2 - 3;
    const graphene_point_t corner = {at.x + reach, at.y - reach};
    paint_ring(painter, at, color, -1);
    cairo_arc(painter->cr, corner.x, corner.y, 9, 0, 2 * G_PI);
    cairo_fill(painter->cr);
    ed_color_use(painter->cr, 0xffffff, 1);
    cairo_rectangle(painter->cr, corner.x - 1.5, corner.y - 6, 3, 7);
    cairo_rectangle(painter->cr, corner.x - 1.5, corner.y + 3, 3, 3);
    cairo_fill(painter->cr);
}

static void paint_vacancy(const Painter *painter, LmPoint cell, gboolean invites)
{
    const graphene_point_t at = middle_of(painter, cell);
    ed_rooms_trace_tile(painter->cr, at.x, at.y, painter->side);
    ed_color_use(painter->cr, painter->ink, invites ? 0.09 : 0.035);
    cairo_fill(painter->cr);
    ed_color_use(painter->cr, painter->ink, invites ? 0.7 : 0.14);
    cairo_rectangle(painter->cr, at.x - 8, at.y - 1, 16, 2);
    cairo_rectangle(painter->cr, at.x - 1, at.y - 8, 2, 16);
    cairo_fill(painter->cr);
}

/* A rectangle over the edge of a cell: `along` it and `across` it. */
static void trace_edge(const Painter *painter, LmPoint cell, LmDirection side, double along,
                       double across)
{
    const graphene_point_t at = middle_of(painter, cell);
    const double width = lm_direction_dx(side) ? across : along;
    const double height = lm_direction_dx(side) ? along : across;
    cairo_rectangle(painter->cr,
                    round(at.x + (lm_direction_dx(side) * painter->frame.cell - width) / 2),
                    round(at.y + (lm_direction_dy(side) * painter->frame.cell - height) / 2),
                    round(width), round(height));
}

static void paint_wall(const Painter *painter, LmPoint cell, LmDirection side, guint32 color,
                       double alpha)
{
    trace_edge(painter, cell, side, painter->side, MAX(painter->frame.cell * 0.06, 5));
    ed_color_use(painter->cr, color, alpha);
    cairo_fill(painter->cr);
}

/* An open edge is a doorway: floor that runs from one tile into the other. */
static void paint_edge(const Painter *painter, LmPoint cell, LmDirection side)
{
    const int room = lm_quest_room_at(painter->quest, cell);
    if (room == LM_NOTHING || ed_quest_room_beside(painter->quest, room, side) == LM_NOTHING)
        return;
    if (lm_quest_is_walled(painter->quest, room, side)) {
        paint_wall(painter, cell, side, painter->ink, 0.8);
        return;
    }
    const double width = round(painter->side * 0.3);
    const double gap = painter->frame.cell - painter->side;
    trace_edge(painter, cell, side, width + 2, gap);
    ed_color_use(painter->cr, 0x888888, 0.6);
    cairo_fill(painter->cr);
    trace_edge(painter, cell, side, width, gap + 3);
    ed_color_use(painter->cr, ed_theme_is_dark() ? 0x3a3a3e : 0xffffff, 1);
    cairo_fill(painter->cr);
}

static gboolean is_same(LmPoint first, LmPoint second)
{
    return first.x == second.x && first.y == second.y;
}

void ed_board_paint(GtkWidget *board, cairo_t *cr, const EdQuestDraft *draft,
                    const EdBoardPointing *pointing)
{
    const LmQuest *quest = ed_quest_draft_get_quest(draft);
    const LmPreface *grid = lm_quest_preface(quest);
    const EdBoardFrame frame = ed_board_frame(board, quest);
    const Painter painter = {
        board, cr, quest, frame, round(frame.cell * 0.86), ed_theme_is_dark() ? 0xffffff : 0x000000,
    };
    const EdThing selected = ed_quest_draft_get_selected(draft);
    const int chosen = selected.part == LM_PART_ROOM ? selected.index : LM_NOTHING;
    const gboolean has_cursor = gtk_widget_has_focus(board);
    g_autoptr(GByteArray) marks = ed_quest_collect_marks(
        quest, ed_document_get_report(ed_quest_draft_get_document(draft)), LM_PART_ROOM);

    for (int index = 0; index < grid->width * grid->height; index++) {
        const LmPoint cell = {index % grid->width, index / grid->width};
        const int room = lm_quest_room_at(quest, cell);
        if (room == LM_NOTHING) {
            paint_vacancy(&painter, cell,
                          is_same(cell, pointing->hovered) ||
                              (has_cursor && is_same(cell, pointing->cursor)));
            continue;
        }
        paint_room(&painter, room, middle_of(&painter, cell), marks->data[room]);
        paint_edge(&painter, cell, LM_LEFT);
        paint_edge(&painter, cell, LM_UP);
    }
    if (chosen != LM_NOTHING && ed_quest_shows_room(quest, chosen) && !pointing->is_dragging)
        paint_ring(&painter, middle_of(&painter, lm_quest_room(quest, chosen)->cell), ACCENT, 2);
    if (pointing->edge != LM_NO_DIRECTION && !pointing->is_dragging)
        paint_wall(&painter, pointing->hovered, pointing->edge, ACCENT, 0.75);
    if (pointing->is_dragging && chosen != LM_NOTHING) {
        if (ed_quest_has_cell(quest, pointing->hovered))
            paint_ring(&painter, middle_of(&painter, pointing->hovered), ACCENT, 2);
        paint_room(&painter, chosen, pointing->pointer, ED_MARK_NONE);
    } else if (gtk_widget_has_visible_focus(board)) {
        paint_ring(&painter, middle_of(&painter, pointing->cursor), ACCENT, 2);
    }
}
