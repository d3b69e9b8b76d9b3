#include "review/align.h"

#include "store/pack-text.h"

enum {
    MAZE_SLACK = 24,      /* how far lines may shift, beyond what the change of size explains */
    PACK_SLACK = 1000,    /* the same for levels */
    MOST_WORK = 50000000, /* cells that one pass compares; past that, it samples them */
    SKETCH_SIZE = 61,     /* a prime, to spread the codes */
    /* So dear that only the gaps that the sizes demand are made. */
    FORBIDDING_GAP = 1 << 20,
};

/* Two lists whose items are `length` numbers each. */
typedef struct {
    int counts[2];
    int length;
    guint32 *values[2];
    gboolean are_tallies; /* the numbers are amounts, and not codes */
} Lists;

static void lists_clear(Lists *lists)
{
    g_free(lists->values[LM_BEFORE]);
    g_free(lists->values[LM_AFTER]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lists, lists_clear)

static Lists lists_new(int old_count, int new_count, int length)
{
    return (Lists){.counts = {old_count, new_count},
                   .length = length,
                   .values = {g_new0(guint32, (gsize)old_count * (gsize)length + 1),
                              g_new0(guint32, (gsize)new_count * (gsize)length + 1)}};
}

static guint32 *item_of(const Lists *lists, LmWhen when, int index)
{
    return lists->values[when] + (gsize)index * (gsize)lists->length;
}

/* Pairing two items costs what they differ by, and leaving one alone costs `gap`. */
typedef struct {
    const Lists *lists;
    gint64 gap;
    gint64 difference; /* for each code that differs */
    int low;           /* the least and the most that an item's index may grow by */
    int high;
    gint64 *costs; /* of all that follows each two indexes */
} Table;

static gint64 *cost_at(const Table *table, int old, int new)
{
    return &table->costs[(gsize)old * (gsize)(table->high - table->low + 1) +
                         (gsize)(new - old - table->low)];
}

static gint64 cost_from(const Table *table, int old, int new)
{
    const gboolean is_inside = old <= table->lists->counts[LM_BEFORE] &&
                               new <= table->lists->counts[LM_AFTER] &&
                               new - old >= table->low &&new - old <= table->high;
    return is_inside ? *cost_at(table, old, new) : G_MAXINT64 / 2;
}

static gint64 cost_of_pairing(const Table *table, int old, int new)
{
    const Lists *lists = table->lists;
    if (old == lists->counts[LM_BEFORE] || new == lists->counts[LM_AFTER])
        return G_MAXINT64 / 2;
    const guint32 *one = item_of(lists, LM_BEFORE, old);
    const guint32 *other = item_of(lists, LM_AFTER, new);
    guint32 distance = 0;
    for (int i = 0; lists->are_tallies && i < lists->length; i++)
        distance += MAX(one[i], other[i]) - MIN(one[i], other[i]);
    for (int i = 0; !lists->are_tallies && i < lists->length; i++)
        distance += one[i] != other[i];
    return distance * table->difference + cost_from(table, old + 1, new + 1);
}

/* Of equally cheap ways, this takes the one whose gaps are together and late. */
static GArray *trace_pairs(const Table *table)
{
    const int *counts = table->lists->counts;
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    gboolean is_in_gap = FALSE;
    for (int old = 0, new = 0; old < counts[LM_BEFORE] || new < counts[LM_AFTER];) {
        const gint64 cost = cost_from(table, old, new);
        const gboolean may_delete = cost == table->gap + cost_from(table, old + 1, new);
        const gboolean may_insert = cost == table->gap + cost_from(table, old, new + 1);
        is_in_gap =
            (may_delete || may_insert) && (is_in_gap || cost != cost_of_pairing(table, old, new));
        Pair pair = {.at = {ABSENT, ABSENT}};
        if (!is_in_gap || may_delete)
            pair.at[LM_BEFORE] = old++;
        if (!is_in_gap || !may_delete)
            pair.at[LM_AFTER] = new ++;
        g_array_append_val(pairs, pair);
    }
    return pairs;
}

/* The cheapest Pairs, by the usual table of edit distances, kept to a band around its diagonal. */
static GArray *pair_items(const Lists *lists, gint64 difference, gint64 gap, int slack)
{
    const int old_count = lists->counts[LM_BEFORE];
    const int new_count = lists->counts[LM_AFTER];
    Table table = {.lists = lists,
                   .gap = gap,
                   .difference = difference,
                   .low = MAX(MIN(new_count - old_count, 0) - slack, -old_count),
                   .high = MIN(MAX(new_count - old_count, 0) + slack, new_count)};
    g_autofree gint64 *costs =
        g_new0(gint64, (gsize)(old_count + 1) * (gsize)(table.high - table.low + 1));
    table.costs = costs;
    for (int old = old_count; old >= 0; old--) {
        for (int new = MIN(old + table.high, new_count); new >= MAX(old + table.low, 0); new --) {
            const gint64 deleted = gap + cost_from(&table, old + 1, new);
            const gint64 inserted = gap + cost_from(&table, old, new + 1);
            const gint64 paired = cost_of_pairing(&table, old, new);
            if (old < old_count || new < new_count)
                *cost_at(&table, old, new) = MIN(paired, MIN(deleted, inserted));
        }
    }
    return trace_pairs(&table);
}

static gboolean is_whole(Pair pair)
{
    return pair.at[LM_BEFORE] != ABSENT && pair.at[LM_AFTER] != ABSENT;
}

/* A line that is deleted where another is inserted has been painted over. Takes `pairs`. */
static GArray *join_replaced(GArray *pairs)
{
    GArray *joined = g_array_new(FALSE, FALSE, sizeof(Pair));
    guint waiting = 0; /* the first of the lone lines at the end, which are all of one side */
    for (guint each = 0; each < pairs->len; each++) {
        const Pair pair = g_array_index(pairs, Pair, each);
        const LmWhen when = pair.at[LM_BEFORE] == ABSENT ? LM_AFTER : LM_BEFORE;
        if (!is_whole(pair) && waiting < joined->len &&
            g_array_index(joined, Pair, waiting).at[when] == ABSENT)
            g_array_index(joined, Pair, waiting++).at[when] = pair.at[when];
        else
            g_array_append_val(joined, pair);
        if (is_whole(pair))
            waiting = joined->len;
    }
    g_array_unref(pairs);
    return joined;
}

typedef enum {
    ROWS,
    COLUMNS,
} Axis;

static int count_lines(const LmComparedMaze *maze, Axis axis)
{
    return axis == ROWS ? maze->grid.height : maze->grid.width;
}

static guint32 code_in_line(const LmComparedMaze *maze, Axis axis, int line, int along)
{
    const LmPoint cell = axis == ROWS ? (LmPoint){along, line} : (LmPoint){line, along};
    return maze->codes[lm_grid_index(&maze->grid, cell)];
}

/* A lone line counts as much as a quarter of its cells painted. */
static int usual_gap(const LmComparedMaze *mazes, Axis axis)
{
    return MIN(count_lines(&mazes[LM_BEFORE], !axis), count_lines(&mazes[LM_AFTER], !axis)) / 4 + 1;
}

/* A first guess that needs no pairs across: how often each two cells are neighbours in a line. */
static GArray *sketch_lines(const LmComparedMaze *mazes, Axis axis, gboolean shifts_freely)
{
    g_auto(Lists) lists = lists_new(count_lines(&mazes[LM_BEFORE], axis),
                                    count_lines(&mazes[LM_AFTER], axis), SKETCH_SIZE);
    lists.are_tallies = TRUE;
    for (LmWhen when = LM_BEFORE; when <= LM_AFTER; when++) {
        for (int line = 0; line < lists.counts[when]; line++) {
            for (int along = 1; along < count_lines(&mazes[when], !axis); along++) {
                const guint32 first = code_in_line(&mazes[when], axis, line, along - 1);
                const guint32 second = code_in_line(&mazes[when], axis, line, along);
                item_of(&lists, when, line)[(first * 37 + second) % SKETCH_SIZE]++;
            }
        }
    }
    return join_replaced(
        pair_items(&lists, 1, shifts_freely ? usual_gap(mazes, axis) : FORBIDDING_GAP, MAZE_SLACK));
}

/* Pairs the lines of one axis by their cells in the lines `across` that are paired. */
static GArray *pair_lines(const LmComparedMaze *mazes, Axis axis, const GArray *across,
                          gboolean shifts_freely)
{
    const int old_count = count_lines(&mazes[LM_BEFORE], axis);
    const int new_count = count_lines(&mazes[LM_AFTER], axis);
    const int slack = shifts_freely ? MAZE_SLACK : 0;
    const gint64 work = (gint64)MIN(old_count, new_count) *
                        (ABS(old_count - new_count) + 2 * slack + 1) * across->len;
    const guint step = (guint)(work / MOST_WORK + 1);
    g_auto(Lists) lists = lists_new(old_count, new_count, (int)(across->len / step + 1));
    for (guint each = 0; each < across->len; each += step) {
        const Pair pair = g_array_index(across, Pair, each);
        for (LmWhen when = LM_BEFORE; is_whole(pair) && when <= LM_AFTER; when++) {
            for (int line = 0; line < lists.counts[when]; line++)
                item_of(&lists, when, line)[each / step] =
                    code_in_line(&mazes[when], axis, line, pair.at[when]);
        }
    }
    return join_replaced(
        pair_items(&lists, step, shifts_freely ? usual_gap(mazes, axis) : FORBIDDING_GAP, slack));
}

static GArray *pair_in_place(int old_count, int new_count)
{
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    for (int line = 0; line < MAX(old_count, new_count); line++) {
        const Pair pair = {
            .at = {line < old_count ? line : ABSENT, line < new_count ? line : ABSENT}};
        g_array_append_val(pairs, pair);
    }
    return pairs;
}

gboolean aligned_cell_stays(const LmComparison *comparison, Pair row, Pair column)
{
    const LmComparedMaze *mazes = comparison->mazes;
    return is_whole(row) && is_whole(column) &&
           code_in_line(&mazes[LM_BEFORE], ROWS, row.at[LM_BEFORE], column.at[LM_BEFORE]) ==
               code_in_line(&mazes[LM_AFTER], ROWS, row.at[LM_AFTER], column.at[LM_AFTER]);
}

/* Fills in the edits, and returns how much the alignment has to say. */
static gint64 find_edits(Alignment *alignment, const LmComparison *comparison)
{
    gint64 cost = 0;
    alignment->edits = g_array_new(FALSE, FALSE, sizeof(Edit));
    for (guint x = 0; x < alignment->columns->len; x++) {
        if (!is_whole(g_array_index(alignment->columns, Pair, x)))
            cost += usual_gap(comparison->mazes, COLUMNS);
    }
    for (guint y = 0; y < alignment->rows->len; y++) {
        Pair *row = &g_array_index(alignment->rows, Pair, y);
        cost += is_whole(*row) ? 0 : usual_gap(comparison->mazes, ROWS);
        for (guint x = 0; is_whole(*row) && x < alignment->columns->len; x++) {
            Pair *column = &g_array_index(alignment->columns, Pair, x);
            if (!is_whole(*column) || aligned_cell_stays(comparison, *row, *column))
                continue;
            const Edit edit = {{{column->at[LM_BEFORE], row->at[LM_BEFORE]},
                                {column->at[LM_AFTER], row->at[LM_AFTER]}}};
            g_array_append_val(alignment->edits, edit);
            row->is_edited = column->is_edited = TRUE;
        }
    }
    return cost + alignment->edits->len;
}

/* Rows can be compared only by paired columns, and columns by paired rows, so they take turns,
 * from a guess at one axis. */
static Alignment settle(const LmComparedMaze *mazes, Axis guessed, gboolean is_sketched,
                        gboolean shifts_freely)
{
    GArray *lines[2] = {NULL, NULL};
    lines[guessed] = is_sketched ? sketch_lines(mazes, guessed, shifts_freely)
                                 : pair_in_place(count_lines(&mazes[LM_BEFORE], guessed),
                                                 count_lines(&mazes[LM_AFTER], guessed));
    Axis axis = !guessed;
    for (int turn = 0; turn < 3; turn++, axis = !axis) {
        g_clear_pointer(&lines[axis], g_array_unref);
        lines[axis] = pair_lines(mazes, axis, lines[!axis], shifts_freely);
    }
    return (Alignment){.rows = lines[ROWS], .columns = lines[COLUMNS]};
}

/* Replaces `best` with any alignment that costs less than `*to_beat`, which becomes its cost. */
static void improve(Alignment *best, gint64 *to_beat, const LmComparison *comparison,
                    gboolean shifts_freely)
{
    for (int guess = 0; guess < 4 && best->edits->len > 0; guess++) {
        Alignment tried =
            settle(comparison->mazes, guess % 2 ? ROWS : COLUMNS, guess >= 2, shifts_freely);
        const gint64 cost = find_edits(&tried, comparison);
        if (cost < *to_beat) {
            alignment_clear(best);
            *best = tried;
            *to_beat = cost;
        } else {
            alignment_clear(&tried);
        }
    }
}

void align_mazes(Alignment *alignment, const LmComparison *comparison)
{
    const LmGrid *before = &comparison->mazes[LM_BEFORE].grid;
    const LmGrid *after = &comparison->mazes[LM_AFTER].grid;
    if (lm_grid_size(before) == 0 || lm_grid_size(after) == 0) {
        const LmGrid *only = lm_grid_size(before) > 0 ? before : after;
        *alignment = (Alignment){pair_in_place(only->height, only->height),
                                 pair_in_place(only->width, only->width),
                                 g_array_new(FALSE, FALSE, sizeof(Edit))};
        return;
    }
    *alignment = (Alignment){.rows = pair_in_place(before->height, after->height),
                             .columns = pair_in_place(before->width, after->width)};
    gint64 cost = find_edits(alignment, comparison);
    if (before->width != after->width || before->height != after->height)
        improve(alignment, &cost, comparison, FALSE);
    /* Even between unrelated mazes, some shift saves a little by chance. */
    cost = cost * 4 / 5;
    const int cheapest_gap =
        MIN(usual_gap(comparison->mazes, ROWS), usual_gap(comparison->mazes, COLUMNS));
    if (alignment->edits->len > 2 * (guint)cheapest_gap)
        improve(alignment, &cost, comparison, TRUE);
}

void alignment_clear(Alignment *alignment)
{
    g_clear_pointer(&alignment->rows, g_array_unref);
    g_clear_pointer(&alignment->columns, g_array_unref);
    g_clear_pointer(&alignment->edits, g_array_unref);
}

GArray *alignment_marks(const Alignment *alignment, LmWhen when)
{
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(LmPoint));
    for (guint each = 0; each < alignment->edits->len; each++)
        g_array_append_val(marks, g_array_index(alignment->edits, Edit, each).cells[when]);
    for (guint y = 0; y < alignment->rows->len; y++) {
        const Pair row = g_array_index(alignment->rows, Pair, y);
        for (guint x = 0; x < alignment->columns->len; x++) {
            const Pair column = g_array_index(alignment->columns, Pair, x);
            const LmPoint cell = {column.at[when], row.at[when]};
            if (cell.x != ABSENT && cell.y != ABSENT && !(is_whole(row) && is_whole(column)))
                g_array_append_val(marks, cell);
        }
    }
    return marks;
}

char *edit_token(const LmComparison *comparison, const Edit *edit, LmWhen when)
{
    const LmGrid *other = &comparison->mazes[!when].grid;
    if (!lm_grid_contains(&comparison->mazes[when].grid, edit->cells[when]))
        return NULL;
    char other_role = '\0';
    if (lm_grid_contains(other, edit->cells[!when]))
        other_role = lm_grid_get(other, edit->cells[!when]);
    return lm_compared_token(&comparison->mazes[when], edit->cells[when], other_role);
}

static void clear_move(gpointer move)
{
    g_free(((Move *)move)->level);
}

/* A level that left one place and came to another has moved. */
static void add_move(GArray *moves, const char *level, Pair places)
{
    const LmWhen when = places.at[LM_BEFORE] == ABSENT ? LM_AFTER : LM_BEFORE;
    for (guint each = 0; each < moves->len; each++) {
        Move *move = &g_array_index(moves, Move, each);
        if (move->places.at[when] == ABSENT && g_str_equal(move->level, level)) {
            move->places.at[when] = places.at[when];
            return;
        }
    }
    g_array_append_vals(moves, &(Move){g_strdup(level), places}, 1);
}

GArray *align_packs(const LmSource *before, const LmSource *after)
{
    g_auto(LmPackText) old;
    g_auto(LmPackText) new;
    lm_pack_text_read(&old, &before->files[LM_FILE_MAIN], NULL);
    lm_pack_text_read(&new, &after->files[LM_FILE_MAIN], NULL);
    const GArray *levels[2] = {old.levels, new.levels};
    g_auto(Lists) lists = lists_new((int)old.levels->len, (int)new.levels->len, 1);
    for (LmWhen when = LM_BEFORE; when <= LM_AFTER; when++) {
        for (int each = 0; each < lists.counts[when]; each++)
            *item_of(&lists, when, each) =
                g_quark_from_string(g_array_index(levels[when], LmPackEntry, each).path);
    }
    /* Two gaps cost less than a difference, so only equal paths are paired. */
    g_autoptr(GArray) pairs = pair_items(&lists, 3, 1, PACK_SLACK);
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
    g_array_set_clear_func(moves, clear_move);
    for (guint each = 0; each < pairs->len; each++) {
        const Pair pair = g_array_index(pairs, Pair, each);
        const LmWhen when = pair.at[LM_BEFORE] == ABSENT ? LM_AFTER : LM_BEFORE;
        if (!is_whole(pair))
            add_move(moves, g_array_index(levels[when], LmPackEntry, pair.at[when]).path, pair);
    }
    return moves;
}
