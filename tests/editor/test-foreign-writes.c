/* Every way of writing into another game's file. The result reads back as the intended maze, tokens
 * and comments stay with their cells, all else keeps its bytes, and a refusal changes nothing. */
#include "unit.h"

#include "maze/export/export.h"
#include "maze/kind.h"
#include "model/maze/tools/tools.h"
#include "play/repair.h"
#include "store/project.h"

enum {
    ROUNDS = 12,
    MOST_SIDE = 14,
    KINDS = 5,
};

static const char kinds[] = "# .g@";

typedef struct {
    const char *keys;
    const char *tokens[KINDS][3]; /* by kind; painting writes the first */
    const char *head;             /* W and H stand for the size */
    const char *row_start, *gap, *row_end;
    const char *comment; /* NULL where there are none */
    const char *tail;
} Style;

#define CHARACTERS                                                  \
    "Wall=█ ║\nFloor=_ :\nCoin=.\nGhost=a b c\nPlayer=p q\n",       \
    {                                                               \
        {"█", "║"}, {"_", ":"}, {"."}, {"a", "b", "c"}, {"p", "q"}, \
    }
#define WORDS                                                                       \
    "Wall=100-199\nFloor=0 20\nCoin=2\nGhost=10-13\nPlayer=4 44\n",                 \
    {                                                                               \
        {"100", "111", "112"}, {"0", "20"}, {"2"}, {"10", "12", "13"}, {"4", "44"}, \
    }

static const Style styles[] = {
    {CHARACTERS, "", "", "", "", NULL, "\n"},
    {"Skip=1\nUntil=END\n" CHARACTERS, "W H\n", "", "", "", NULL, "END\nmore"},
    {"Cells=quoted\nAfter=maze\n" CHARACTERS, "speed = W\nmaze = [\n", "\t'", "", "',", "#", "]\n"},
    {"Cells=quoted\nAfter=maze\n" CHARACTERS, "#define N H\nchar maze[N][W] = {\n", "  \"", "",
     "\",", "//", "};\n"},
    {"Cells=words\nAfter=maze =\n" WORDS, "x = [1];\nmaze = [\n", "  [", ", ", "],", "//", "];\n"},
    {"Cells=words\nAfter=# start\nUntil=# end\n" WORDS, "# start\n", "", " ", " ", "#",
     "# end\n# lvlwidth W\n# lvlheight H\n"},
};

/* What the test expects of the file. Each cell is its token. */
typedef struct {
    int width, height;
    const char *cells[MOST_SIDE][MOST_SIDE];
    int notes[MOST_SIDE]; /* the number in each row's comments; 0 for none */
} Maze;

typedef struct {
    GRand *random;
    const Style *style;
    int saving; /* plain, CRLF with a byte order mark, or UTF-16 */
    Maze maze;
    LmDescription *format;
    EdDocument *document;
    EdDraft *draft;
    EdTools *tools;
    int refusals;
} Desk;

static int between(const Desk *desk, int low, int high)
{
    return g_rand_int_range(desk->random, low, high + 1);
}

static const char *any_token(const Desk *desk, int kind)
{
    const char *const *tokens = desk->style->tokens[kind];
    return tokens[between(desk, 0, tokens[2] ? 2 : tokens[1] ? 1 : 0)];
}

static int kind_of(const Desk *desk, const char *token)
{
    for (int each = 0; each < KINDS * 3; each++) {
        if (g_strcmp0(desk->style->tokens[each / 3][each % 3], token) == 0)
            return each / 3;
    }
    return -1;
}

/* The player is at 1,1, and a ghost beside the opposite corner. */
static Maze random_maze(const Desk *desk, int width, int height)
{
    Maze maze = {.width = width, .height = height};
    for (int y = 0; y < height; y++) {
        maze.notes[y] = 101 + y;
        for (int x = 0; x < width; x++) {
            const gboolean is_border = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            maze.cells[y][x] = any_token(desk, is_border ? 0 : between(desk, 0, 2));
        }
    }
    maze.cells[1][1] = any_token(desk, 4);
    maze.cells[height - 2][width - 2] = any_token(desk, 3);
    return maze;
}

static void append_frame(GString *text, const char *frame, const Maze *maze)
{
    for (const char *at = frame; *at; at++) {
        if (*at == 'W' || *at == 'H')
            g_string_append_printf(text, "%d", *at == 'W' ? maze->width : maze->height);
        else
            g_string_append_c(text, *at);
    }
}

/* The frame is that of `declared`. A NULL token is left out. */
static GString *bytes_of(const Desk *desk, const Maze *maze, const Maze *declared)
{
    const Style *style = desk->style;
    GString *text = g_string_new(desk->saving > 0 ? "\xef\xbb\xbf" : "");
    append_frame(text, style->head, declared);
    for (int y = 0; y < maze->height; y++) {
        if (style->comment && maze->notes[y] == 103)
            g_string_append_printf(text, "  %s above\n", style->comment);
        for (int x = 0; x < maze->width && maze->cells[y][x]; x++)
            g_string_append_printf(text, "%s%s", x ? style->gap : style->row_start,
                                   maze->cells[y][x]);
        g_string_append(text, style->row_end);
        if (style->comment && maze->notes[y])
            g_string_append_printf(text, " %s note %d", style->comment, maze->notes[y]);
        else if (*style->row_end == ' ')
            g_string_truncate(text, text->len - 1);
        g_string_append_c(text, '\n');
    }
    append_frame(text, style->tail, declared);
    if (desk->saving > 0)
        g_string_replace(text, "\n", "\r\n", 0);
    if (desk->saving == 2) {
        gsize length = 0;
        g_autofree char *wide = g_convert(text->str, -1, "UTF-16LE", "UTF-8", NULL, &length, NULL);
        g_string_append_len(g_string_truncate(text, 0), wide, (gssize)length);
    }
    return text;
}

static LmSource *source_of(const Desk *desk, const Maze *maze)
{
    LmSource *source = lm_source_new(&lm_maze_kind, NULL, NULL);
    lm_text_clear(&source->files[LM_FILE_MAIN]);
    lm_text_init(&source->files[LM_FILE_MAIN], NULL, bytes_of(desk, maze, maze));
    lm_source_move_map(source, "nowhere/map");
    lm_source_describe(source, desk->format);
    return source;
}

static void assert_holds(const Desk *desk, const LmSource *source, const Maze *maze)
{
    g_auto(LmText) expected;
    lm_text_init(&expected, NULL, bytes_of(desk, maze, &desk->maze));
    assert_string_equal(source->files[LM_FILE_MAIN].content->str, expected.content->str);
    g_autoptr(GString) saved = lm_text_encode(&source->files[LM_FILE_MAIN]);
    g_autoptr(GString) bytes = bytes_of(desk, maze, &desk->maze);
    assert_true(g_string_equal(saved, bytes));
    g_auto(LmMap) map;
    lm_map_read(&map, source);
    assert_int_equal(map.grid.width, maze->width);
    assert_int_equal(map.grid.height, maze->height);
    for (int i = 0; i < lm_grid_size(&map.grid); i++)
        assert_int_equal(map.grid.cells[i],
                         kinds[kind_of(desk, maze->cells[i / maze->width][i % maze->width])]);
}

static void assert_shows(const Desk *desk, const Maze *maze)
{
    assert_holds(desk, ed_document_get_source(desk->document), maze);
}

static gboolean declares_size(const Desk *desk)
{
    return strchr(desk->style->head, 'H') || strchr(desk->style->tail, 'H');
}

/* After a change of size, which only a file that does not declare one takes. */
static void assert_resized(const Desk *desk, const Maze *maze)
{
    assert_int_equal(desk->refusals, declares_size(desk));
    assert_shows(desk, declares_size(desk) ? &desk->maze : maze);
}

static void paint(Desk *desk)
{
    Maze maze = desk->maze;
    for (int strokes = 0; strokes < 6; strokes++) {
        const LmPoint cell = {between(desk, 2, maze.width - 1), between(desk, 0, maze.height - 1)};
        const int kind = between(desk, 0, 3);
        ed_tools_type(desk->tools, cell, kinds[kind]);
        if (kind_of(desk, maze.cells[cell.y][cell.x]) != kind)
            maze.cells[cell.y][cell.x] = desk->style->tokens[kind][0];
        assert_shows(desk, &maze);
    }
}

static void drag(const Desk *desk, LmPoint from, LmPoint to)
{
    ed_tools_set_tool(desk->tools, ED_TOOL_SELECT);
    ed_tools_press(desk->tools, from, ED_PRESS_PLAIN);
    ed_tools_drag(desk->tools, to);
    ed_tools_release(desk->tools);
}

/* Selects the three by two cells that end at the ghost. */
static LmPoint select_block(const Desk *desk)
{
    const LmPoint corner = {desk->maze.width - 4, desk->maze.height - 3};
    drag(desk, corner, (LmPoint){corner.x + 2, corner.y + 1});
    return corner;
}

/* Clear of the border and the player. */
static LmPoint any_place(const Desk *desk)
{
    return (LmPoint){between(desk, 2, desk->maze.width - 4),
                     between(desk, 1, desk->maze.height - 4)};
}

static Maze with_block(const Desk *desk, LmPoint from, LmPoint to, gboolean is_copy, gboolean flips)
{
    Maze maze = desk->maze;
    for (int i = 0; i < 6 && !is_copy; i++)
        maze.cells[from.y + i / 3][from.x + i % 3] = desk->style->tokens[1][0];
    for (int i = 0; i < 6; i++)
        maze.cells[to.y + i / 3][to.x + (flips ? 2 - i % 3 : i % 3)] =
            desk->maze.cells[from.y + i / 3][from.x + i % 3];
    return maze;
}

static void move_and_flip(Desk *desk)
{
    const LmPoint from = select_block(desk);
    LmPoint at = from;
    for (int moves = 0; moves < 3; moves++) {
        const LmPoint to = any_place(desk);
        drag(desk, at, to);
        at = to;
        const Maze moved = with_block(desk, from, to, FALSE, FALSE);
        assert_shows(desk, &moved);
    }
    ed_tools_flip(desk->tools, ED_MIRROR_LEFT_RIGHT);
    const Maze flipped = with_block(desk, from, at, FALSE, TRUE);
    assert_shows(desk, &flipped);
}

static void copy_or_cut_and_paste(Desk *desk)
{
    const LmPoint from = select_block(desk);
    const LmPoint to = any_place(desk);
    const gboolean is_copy = between(desk, 0, 1);
    g_autofree char *clip = ed_tools_copy(desk->tools);
    if (!is_copy)
        ed_tools_delete(desk->tools);
    ed_tools_paste(desk->tools, clip, to);
    const Maze pasted = with_block(desk, from, to, is_copy, FALSE);
    assert_shows(desk, &pasted);
}

/* New rows and columns before `at`, of plain floor between plain wall. */
static Maze grown(const Desk *desk, LmPoint at, LmPoint added)
{
    const Maze *old = &desk->maze;
    Maze maze = {.width = old->width + added.x, .height = old->height + added.y};
    for (int y = 0; y < maze.height; y++) {
        const int old_y = y < at.y ? y : y >= at.y + added.y ? y - added.y : -1;
        maze.notes[y] = old_y < 0 ? 0 : old->notes[old_y];
        for (int x = 0; x < maze.width; x++) {
            const int old_x = x < at.x ? x : x >= at.x + added.x ? x - added.x : -1;
            const gboolean is_border = x % (maze.width - 1) == 0 || y % (maze.height - 1) == 0;
            maze.cells[y][x] = old_x < 0 || old_y < 0 ? desk->style->tokens[!is_border][0]
                                                      : old->cells[old_y][old_x];
        }
    }
    return maze;
}

static void resize(Desk *desk)
{
    const LmPoint added = {between(desk, 0, 3), between(desk, 1, 3)};
    const gboolean is_first = between(desk, 0, 1);
    const EdMargins margins = is_first ? (EdMargins){.left = added.x, .top = added.y}
                                       : (EdMargins){.right = added.x, .bottom = added.y};
    ed_tools_resize(desk->tools, margins);
    const LmPoint last = {desk->maze.width - 1, desk->maze.height - 1};
    const Maze maze = grown(desk, is_first ? (LmPoint){1, 1} : last, added);
    assert_resized(desk, &maze);
    if (!declares_size(desk))
        ed_tools_resize(desk->tools,
                        (EdMargins){-margins.left, -margins.top, -margins.right, -margins.bottom});
    assert_shows(desk, &desk->maze);
}

static void insert_and_delete_a_line(Desk *desk)
{
    EdSplice splice = {.is_column = between(desk, 0, 1), .at = between(desk, 1, 5)};
    ed_tools_splice(desk->tools, splice);
    assert_int_equal(desk->refusals, declares_size(desk));
    splice.deletes = TRUE;
    ed_tools_splice(desk->tools, splice);
    assert_shows(desk, &desk->maze);

    desk->refusals = 0;
    ed_tools_splice(desk->tools, (EdSplice){.deletes = TRUE, .at = 3});
    Maze maze = desk->maze;
    for (int y = 3; y + 1 < maze.height; y++) {
        memcpy((void *)maze.cells[y], (const void *)maze.cells[y + 1], sizeof maze.cells[y]);
        maze.notes[y] = maze.notes[y + 1];
    }
    maze.height--;
    assert_resized(desk, &maze);
}

static void export_over(Desk *desk)
{
    const LmPoint added = {between(desk, 0, 1), 2 * between(desk, 0, 1)};
    Maze maze = random_maze(desk, desk->maze.width + added.x, desk->maze.height + added.y);
    g_autoptr(LmSource) other = source_of(desk, &maze);
    g_autoptr(LmSource) target = source_of(desk, &desk->maze);
    LmText *frame = &target->files[LM_FILE_MAIN];
    g_auto(LmExported) exported = {0};
    lm_exported_init(&exported);
    const gboolean is_written = lm_export_map(other, &desk->format->format,
                                              (LmPrecedent){frame, TRUE, NULL}, &exported, NULL);
    assert_int_equal(is_written, !declares_size(desk) || added.x + added.y == 0);
    if (!is_written)
        return;
    g_string_assign(frame->content, exported.content->str);
    const LmPoint last = {desk->maze.width - 1, desk->maze.height - 1};
    const Maze rows = grown(desk, last, added);
    memcpy(maze.notes, rows.notes, sizeof maze.notes);
    assert_holds(desk, target, &maze);
}

static void repair_a_short_row(Desk *desk)
{
    Maze maze = desk->maze;
    const int y = between(desk, 1, maze.height - 2);
    if (kind_of(desk, maze.cells[y][maze.width - 2]) < 2)
        maze.cells[y][maze.width - 2] = desk->style->tokens[2][0];
    maze.cells[y][maze.width - 1] = NULL;
    /* A repair must not uncover a finding, so every coin is within reach. */
    for (int i = 0; i < maze.width * maze.height; i++) {
        const LmPoint cell = {i % maze.width, i / maze.width};
        const char **token = &maze.cells[cell.y][cell.x];
        if (cell.x % (maze.width - 1) && cell.y % (maze.height - 1) && kind_of(desk, *token) == 0)
            *token = desk->style->tokens[2][0];
    }
    g_autoptr(LmSource) source = source_of(desk, &maze);
    g_autoptr(GPtrArray) repairs = lm_source_repair(source, NULL);
    maze.cells[y][maze.width - 1] = desk->style->tokens[0][0];
    assert_holds(desk, source, &maze);
}

/* Tuning hands the format a grid, and no word of what moved where. */
static void move_a_ghost_as_tuning_does(Desk *desk)
{
    const LmPoint from = {desk->maze.width - 2, desk->maze.height - 2};
    const LmPoint to = any_place(desk);
    const LmMap *map = ed_draft_get_map(desk->draft);
    g_auto(LmGrid) wanted;
    lm_grid_init_copy(&wanted, &map->grid);
    lm_grid_set(&wanted, from, LM_CELL_COIN);
    lm_grid_set(&wanted, to, LM_CELL_ANY_GHOST);
    g_autoptr(LmPatch) patch = lm_patch_new();
    map->format->patch(map, &wanted, (LmPoint){0, 0}, patch);
    ed_document_apply(desk->document, patch);
    ed_document_end_step(desk->document);
    Maze maze = desk->maze;
    maze.cells[to.y][to.x] = maze.cells[from.y][from.x];
    maze.cells[from.y][from.x] = desk->style->tokens[2][0];
    assert_shows(desk, &maze);
}

static void count_refusal(Desk *desk)
{
    desk->refusals++;
}

static void write_once(Desk desk, void (*write)(Desk *))
{
    desk.maze = random_maze(&desk, between(&desk, 7, 11), between(&desk, 7, 11));
    desk.document = ed_document_new(source_of(&desk, &desk.maze));
    desk.draft = ed_draft_new(desk.document);
    desk.tools = ed_tools_new(desk.draft);
    g_signal_connect_swapped(desk.tools, "refused", G_CALLBACK(count_refusal), &desk);
    write(&desk);
    while (ed_document_can_undo(desk.document))
        ed_document_undo(desk.document);
    assert_shows(&desk, &desk.maze);
    g_object_unref(desk.tools);
    ed_draft_free(desk.draft);
    g_object_unref(desk.document);
}

typedef struct {
    const char *name;
    void (*write)(Desk *desk);
} Way;

static void holds_in_every_kind_of_file(void **state)
{
    const Way *way = *state;
    g_autoptr(GRand) random = g_rand_new_with_seed(29);
    for (const Style *style = styles; style < styles + G_N_ELEMENTS(styles); style++) {
        g_autofree char *section = g_strconcat("[Maps a]\nFiles=*\n", style->keys, NULL);
        g_autoptr(LmDescription) format = lm_description_parse(section);
        assert_non_null(format);
        for (int round = 0; round < ROUNDS; round++)
            write_once(
                (Desk){.random = random, .style = style, .saving = round % 3, .format = format},
                way->write);
    }
}

int main(void)
{
    static Way ways[] = {
        {"painting", paint},
        {"moving", move_and_flip},
        {"pasting", copy_or_cut_and_paste},
        {"resizing", resize},
        {"splicing", insert_and_delete_a_line},
        {"exporting", export_over},
        {"fixing", repair_a_short_row},
        {"tuning", move_a_ghost_as_tuning_does},
    };
    struct CMUnitTest tests[G_N_ELEMENTS(ways)];
    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++)
        tests[i] = (struct CMUnitTest){.name = ways[i].name,
                                       .test_func = holds_in_every_kind_of_file,
                                       .initial_state = &ways[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
