/* The tools, mirrors, selections and resizing, on documents without a window. */
#include "unit.h"

#include "base/random.h"
#include "maze/kind.h"
#include "model/maze/blank.h"
#include "model/maze/marks.h"
#include "model/maze/tools/pieces.h"
#include "model/maze/tools/tools.h"
#include "play/check.h"

static const char room[] = "#######\n#1   2#\n#  @  #\n#3   4#\n#######\n";

typedef struct {
    EdDocument *document;
    EdDraft *draft;
    EdTools *tools;
    int refusals;
} Desk;

static void count_refusal(Desk *desk)
{
    desk->refusals++;
}

static Desk *desk_new(const char *text)
{
    Desk *desk = g_new0(Desk, 1);
    desk->document = ed_document_new(lm_source_new(&lm_maze_kind, text, NULL));
    desk->draft = ed_draft_new(desk->document);
    desk->tools = ed_tools_new(desk->draft);
    g_signal_connect_swapped(desk->tools, "refused", G_CALLBACK(count_refusal), desk);
    return desk;
}

static void desk_free(Desk *desk)
{
    g_object_unref(desk->tools);
    ed_draft_free(desk->draft);
    g_object_unref(desk->document);
    g_free(desk);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_free)

static const char *text_of(const Desk *desk)
{
    return ed_document_get_source(desk->document)->files[LM_FILE_MAIN].content->str;
}

static const LmGrid *grid_of(const Desk *desk)
{
    return &ed_draft_get_map(desk->draft)->grid;
}

static int errors_of(const Desk *desk)
{
    g_autoptr(LmReport) report = lm_source_check(ed_document_get_source(desk->document), NULL);
    return report->errors;
}

static void drag(const Desk *desk, EdPress press, int x1, int y1, int x2, int y2)
{
    ed_tools_press(desk->tools, (LmPoint){x1, y1}, press);
    ed_tools_drag(desk->tools, (LmPoint){x2, y2});
    ed_tools_release(desk->tools);
}

static void use(const Desk *desk, EdTool tool, int x1, int y1, int x2, int y2)
{
    ed_tools_set_tool(desk->tools, tool);
    drag(desk, ED_PRESS_PLAIN, x1, y1, x2, y2);
}

static int undo_all(const Desk *desk)
{
    int steps = 0;
    for (; ed_document_can_undo(desk->document); steps++)
        ed_document_undo(desk->document);
    return steps;
}

static void shapes_are_previews_until_released(void **state)
{
    g_autoptr(Desk) desk = desk_new(room);
    ed_tools_set_tool(desk->tools, ED_TOOL_RECTANGLE);
    ed_tools_press(desk->tools, (LmPoint){2, 1}, ED_PRESS_SHIFT);
    ed_tools_drag(desk->tools, (LmPoint){4, 3});
    g_autofree char *preview = lm_grid_format(ed_tools_get_preview(desk->tools));
    assert_string_equal(preview, "#######\n#1###2#\n# #@# #\n#3###4#\n#######\n");
    assert_string_equal(text_of(desk), room);
    ed_tools_release(desk->tools);
    assert_string_equal(text_of(desk), preview);
    assert_int_equal(undo_all(desk), 1);

    ed_tools_press(desk->tools, (LmPoint){2, 1}, ED_PRESS_PLAIN);
    ed_tools_cancel(desk->tools);
    ed_tools_release(desk->tools);
    assert_string_equal(text_of(desk), room);
}

static void fill_stops_at_other_cells(void **state)
{
    g_autoptr(Desk) desk = desk_new(room);
    use(desk, ED_TOOL_LINE, 4, 1, 4, 3);
    ed_tools_set_brush(desk->tools, 'o');
    use(desk, ED_TOOL_FILL, 2, 2, 2, 2);
    assert_string_equal(text_of(desk), "#######\n#1oo#2#\n#oo@# #\n#3oo#4#\n#######\n");
}

static void mirrors_map_markers_and_keep_one_player(void **state)
{
    g_autoptr(Desk) desk = desk_new(room);
    ed_tools_set_mirror(desk->tools, ED_MIRROR_BOTH);
    ed_tools_type(desk->tools, (LmPoint){2, 1}, '1');
    ed_tools_type(desk->tools, (LmPoint){1, 2}, '@');
    assert_string_equal(text_of(desk), "#######\n# 1 2 #\n#@    #\n# 3 4 #\n#######\n");
    ed_tools_type(desk->tools, (LmPoint){5, 2}, '#');
    ed_tools_type(desk->tools, (LmPoint){0, 1}, 'A');
    assert_string_equal(text_of(desk), "#######\nA 1 2 A\n#@   ##\nB 3 4 B\n#######\n");
    drag(desk, ED_PRESS_ERASE, 0, 1, 0, 1);
    assert_string_equal(text_of(desk), "#######\n# 1 2 #\n#@   ##\n# 3 4 #\n#######\n");
}

static void erasing_an_edge_keeps_the_size(void **state)
{
    static const int edges[][4] = {{0, 0, 6, 0}, {0, 4, 6, 4}, {0, 0, 0, 4}, {6, 0, 6, 4}};
    g_autoptr(Desk) desk = desk_new(room);
    for (gsize i = 0; i < G_N_ELEMENTS(edges); i++)
        drag(desk, ED_PRESS_ERASE, edges[i][0], edges[i][1], edges[i][2], edges[i][3]);
    assert_string_equal(text_of(desk), "#     #\n 1   2 \n   @   \n 3   4 \n#     #\n");
}

static void coins_stay_in_the_play_area(void **state)
{
    g_autoptr(Desk) desk = desk_new("#########\n#@ - # ##\nA ###   A\n### # ###\n#########\n");
    ed_tools_fill_coins(desk->tools);
    assert_string_equal(text_of(desk), "#########\n#@.- #.##\nA.###...A\n### #.###\n#########\n");
    g_autoptr(GByteArray) marks =
        ed_marks_collect(ed_draft_get_map(desk->draft), ed_document_get_report(desk->document));
    assert_int_equal(marks->data[3 * 9 + 3], ED_MARK_NONE);
    assert_int_equal(marks->data[1 * 9 + 4], ED_MARK_NONE);
    ed_tools_fill_coins(desk->tools);
    assert_int_equal(desk->refusals, 1);
    assert_int_equal(undo_all(desk), 1);
    g_autoptr(Desk) sealed = desk_new("#######\n#@.#. #\n#######\n");
    g_autoptr(GByteArray) hatched =
        ed_marks_collect(ed_draft_get_map(sealed->draft), ed_document_get_report(sealed->document));
    assert_int_equal(hatched->data[1 * 7 + 5], ED_MARK_SEALED);
}

static void a_moved_selection_leaves_no_copy_and_gives_back_what_it_crossed(void **state)
{
    g_autoptr(Desk) desk = desk_new(room);
    use(desk, ED_TOOL_SELECT, 3, 2, 4, 2);
    drag(desk, ED_PRESS_PLAIN, 3, 2, 4, 1);
    assert_string_equal(text_of(desk), "#######\n#1  @ #\n#     #\n#3   4#\n#######\n");
    drag(desk, ED_PRESS_PLAIN, 4, 1, 1, 2);
    assert_string_equal(text_of(desk), "#######\n#1   2#\n#@    #\n#3   4#\n#######\n");
    assert_int_equal(undo_all(desk), 2);
    assert_string_equal(text_of(desk), room);
}

static void a_flipped_half_completes_the_maze(void **state)
{
    g_autoptr(Desk) desk = desk_new("#######\n#1.   #\nA #@  A\n#3o   #\n#######\n");
    use(desk, ED_TOOL_SELECT, 0, 0, 2, 4);
    g_autofree char *half = ed_tools_copy(desk->tools);
    assert_string_equal(half, "###\n#1.\nA #\n#3o\n###\n");
    ed_tools_paste(desk->tools, half, (LmPoint){50, 50});
    ed_tools_flip(desk->tools, ED_MIRROR_LEFT_RIGHT);
    assert_string_equal(text_of(desk), "#######\n#1. .2#\nA #@# A\n#3o o4#\n#######\n");
}

static void only_map_text_that_fits_is_pasted(void **state)
{
    static const char *const bad[] = {"", "\r\n", "hello", "#\xff", "########", "#\n#\n#\n#\n#\n#"};
    g_autoptr(Desk) desk = desk_new(room);
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        ed_tools_paste(desk->tools, bad[i], (LmPoint){1, 1});
    assert_int_equal(desk->refusals, G_N_ELEMENTS(bad));
    assert_string_equal(text_of(desk), room);
    ed_tools_paste(desk->tools, "\r\n@.@\r\no\r\n", (LmPoint){2, 1});
    assert_string_equal(text_of(desk), "#######\n#1@. 2#\n# o   #\n#3   4#\n#######\n");
}

static void resizing_keeps_the_border_pairs_and_markers(void **state)
{
    static const char text[] = "###B###\r\n#1...2#\r\nA..@..A\r\n#3...4#\r\n###B###\r\n";
    g_autoptr(Desk) desk = desk_new(text);
    ed_tools_resize(desk->tools, (EdMargins){.left = 1, .top = 1});
    assert_string_equal(text_of(desk), "####B###\r\n#      #\r\n# 1...2#\r\nA ..@..A\r\n"
                                       "# 3...4#\r\n####B###\r\n");
    ed_tools_resize(desk->tools, (EdMargins){.right = -3, .top = 2, .bottom = -3});
    assert_int_equal(errors_of(desk), 0);
    for (const char *piece = "@1234AB"; *piece; piece++)
        assert_non_null(strchr(text_of(desk), *piece));
    ed_tools_resize(desk->tools, (EdMargins){.left = -1});
    assert_int_equal(desk->refusals, 1);
    assert_int_equal(undo_all(desk), 2);
    assert_string_equal(text_of(desk), text);
}

static void resizing_leaves_no_marker_far_from_its_corner(void **state)
{
    g_autofree char *text = ed_blank_text(ED_BLANK_WIDTH, ED_BLANK_HEIGHT);
    g_autoptr(Desk) desk = desk_new(text);
    ed_tools_resize(desk->tools, (EdMargins){.right = 9, .bottom = 16});
    const LmPoint places[] = {{1, 1}, {26, 1}, {1, 29}, {26, 29}};
    for (int marker = 0; marker < LM_CORNER_COUNT; marker++)
        assert_int_equal(lm_grid_get(grid_of(desk), places[marker]), '1' + marker);
}

static int between(LmRandom *random, int low, int high)
{
    return low + (int)lm_random_draw(random, (guint32)(high - low + 1));
}

static void edit_at_random(const Desk *desk, LmRandom *random)
{
    static const char brushes[] = "##  .o;@-1458AQ";
    const char brush = brushes[between(random, 0, sizeof brushes - 2)];
    int at[4];
    for (int i = 0; i < 4; i++)
        at[i] = between(random, -1, i % 2 ? grid_of(desk)->height : grid_of(desk)->width);
    const LmPoint cell = {at[0], at[1]};
    const EdArea area = ed_tools_get_selection(desk->tools);
    g_autofree char *copied = ed_tools_copy(desk->tools);
    switch (between(random, 0, 12)) {
    case 0:
        for (int i = 0; i < 4; i++)
            at[i] = between(random, -2, 2);
        ed_tools_resize(desk->tools, (EdMargins){at[0], at[1], at[2], at[3]});
        break;
    case 1:
        ed_tools_fill_coins(desk->tools);
        break;
    case 2:
        ed_tools_flip(desk->tools, between(random, 1, 2));
        break;
    case 3:
        ed_tools_paste(desk->tools, copied ? copied : "A@1\n#-A", cell);
        break;
    case 4:
        ed_tools_delete(desk->tools);
        break;
    case 5:
        ed_tools_type(desk->tools, cell, brush);
        break;
    case 6:
        drag(desk, ED_PRESS_PLAIN, area.corner.x, area.corner.y, at[2], at[3]);
        break;
    case 7:
    case 8:
        use(desk, ED_TOOL_SELECT, at[0], at[1], at[2], at[3]);
        break;
    default:
        ed_tools_set_mirror(desk->tools, between(random, 0, ED_MIRROR_BOTH));
        ed_tools_set_brush(desk->tools, brush);
        ed_tools_set_tool(desk->tools, between(random, 0, ED_TOOL_COUNT - 1));
        drag(desk, between(random, 0, ED_PRESS_PICK), at[0], at[1], at[2], at[3]);
    }
}

static void assert_pieces_keep_the_rules(const LmGrid *grid)
{
    int counts[G_MAXUINT8 + 1] = {0};
    for (int i = 0; i < lm_grid_size(grid); i++) {
        const char value = grid->cells[i];
        const int count = ++counts[(guchar)value];
        assert_true(count == 1 || !ed_piece_is_unique(value));
        assert_true(!lm_cell_is_teleport(value) ||
                    (count <= 2 && ed_piece_is_paired(grid, lm_grid_point(grid, i))));
    }
}

static void random_edits_of_every_tool_undo_to_the_same_bytes(void **state)
{
    static const char *const texts[] = {
        room,
        "My maze\r\n\r\n  #|#|#|#\r\n  #é\t@..#  \n  #.\r  A     A\n\n  #######\n\nThe end",
    };
    for (guint64 seed = 0; seed < 400; seed++) {
        LmRandom random = {seed};
        g_autoptr(Desk) desk = desk_new(texts[seed % 2]);
        enum {
            EDITS = 40
        };
        for (int i = 0; i < EDITS; i++) {
            edit_at_random(desk, &random);
            g_auto(LmMap) stored = {0};
            lm_map_read(&stored, ed_document_get_source(desk->document));
            assert_int_equal(stored.grid.width, grid_of(desk)->width);
            assert_int_equal(stored.grid.height, grid_of(desk)->height);
            assert_true(MIN(stored.grid.width, stored.grid.height) >= ED_BLANK_MIN_SIDE);
            assert_memory_equal(stored.grid.cells, grid_of(desk)->cells,
                                lm_grid_size(&stored.grid));
            assert_pieces_keep_the_rules(&stored.grid);
        }
        g_autofree char *edited = g_strdup(text_of(desk));
        assert_in_range(undo_all(desk), 1, EDITS);
        assert_string_equal(text_of(desk), texts[seed % 2]);
        while (ed_document_can_redo(desk->document))
            ed_document_redo(desk->document);
        assert_string_equal(text_of(desk), edited);
    }
}

static void filling_with_coins_keeps_the_selection(void **state)
{
    g_autoptr(Desk) desk = desk_new(room);
    ed_tools_select_all(desk->tools);
    ed_tools_fill_coins(desk->tools);
    ed_tools_fill_coins(desk->tools);
    assert_int_equal(ed_tools_get_selection(desk->tools).width, 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(filling_with_coins_keeps_the_selection),
        cmocka_unit_test(shapes_are_previews_until_released),
        cmocka_unit_test(fill_stops_at_other_cells),
        cmocka_unit_test(mirrors_map_markers_and_keep_one_player),
        cmocka_unit_test(erasing_an_edge_keeps_the_size),
        cmocka_unit_test(coins_stay_in_the_play_area),
        cmocka_unit_test(a_moved_selection_leaves_no_copy_and_gives_back_what_it_crossed),
        cmocka_unit_test(a_flipped_half_completes_the_maze),
        cmocka_unit_test(only_map_text_that_fits_is_pasted),
        cmocka_unit_test(resizing_leaves_no_marker_far_from_its_corner),
        cmocka_unit_test(resizing_keeps_the_border_pairs_and_markers),
        cmocka_unit_test(random_edits_of_every_tool_undo_to_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
