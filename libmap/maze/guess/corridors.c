#include "maze/guess/corridors.h"

#include "maze/flood.h"

enum {
    MOST_CORRIDOR_TOKENS = 12
};

/* Common words and signs for a role, in lower case, each between blanks. */
static const struct {
    char cell;
    const char *words;
} hints[] = {
    {'#', " # wall brick block "},
    {' ', " space - _ empty floor blank none path "},
    {'.', " . · • ∙ dot coin pellet food pill "},
    {'o', " o * ● super power powerup energizer capsule "},
    {'@', " p @ player pacman pac hero start "},
    {'g', " g ghost enemy monster blinky pinky inky clyde "},
    {';', " $ cherry fruit bonus "},
    {'-', " = gate door "},
};

static char hint_of(const LmGuessedToken *token)
{
    const gunichar first = g_utf8_get_char(token->text);
    /* Lines for drawing boxes, and the solid blocks after them. */
    if (first >= 0x2500 && first <= 0x2590)
        return LM_CELL_WALL;
    g_autofree char *lower = g_ascii_strdown(token->text, -1);
    /* Of Tile.WALL or CELL_WALL, the last part. */
    const char *name = lower + strlen(lower) - 1;
    while (name > lower && !strchr("._:", name[-1]))
        name--;
    g_autofree char *word = g_strconcat(" ", name, " ", NULL);
    for (gsize each = 0; each < G_N_ELEMENTS(hints); each++) {
        if (strstr(hints[each].words, word))
            return hints[each].cell;
    }
    return 0;
}

static void count_tokens(LmTokenGrid *candidate)
{
    const LmGrid *grid = candidate->tokens;
    for (int index = lm_grid_size(grid) - 1; index >= 0; index--) {
        const int token = (guchar)grid->cells[index];
        const LmPoint cell = lm_grid_point(grid, index);
        const gboolean on_border = lm_grid_on_border(grid, cell);
        candidate->guess->tokens[token].count++;
        candidate->first[token] = index;
        candidate->on_border[token] += on_border;
        candidate->border += on_border;
        for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
            const LmPoint next = lm_point_toward(cell, direction);
            if (!lm_grid_contains(grid, next))
                continue;
            candidate->beside[token][(guchar)lm_grid_get(grid, next)]++;
            candidate->inward[token][(guchar)lm_grid_get(grid, next)] +=
                on_border && !lm_grid_on_border(grid, next);
        }
    }
}

static guint64 *list_squares(const LmGrid *grid, int *count)
{
    guint64 *squares = g_new0(guint64, lm_grid_size(grid));
    for (int y = 1; y < grid->height; y++) {
        const char *row = grid->cells + y * grid->width;
        const char *above = row - grid->width;
        for (int x = 1; x < grid->width; x++)
            squares[(*count)++] = (guint64)1 << row[x] | (guint64)1 << row[x - 1] |
                                  (guint64)1 << above[x] | (guint64)1 << above[x - 1];
    }
    return squares;
}

static int compare_counts(const void *first, const void *second, void *guess)
{
    const LmGuessedToken *tokens = ((const LmGuess *)guess)->tokens;
    return tokens[*(const int *)second].count - tokens[*(const int *)first].count;
}

static void rank_tokens(LmTokenGrid *candidate)
{
    LmGuess *guess = candidate->guess;
    for (int token = 0; token < guess->token_count; token++) {
        candidate->by_count[token] = token;
        candidate->hint[token] = hint_of(&guess->tokens[token]);
    }
    g_qsort_with_data(candidate->by_count, guess->token_count, sizeof(int), compare_counts, guess);
}

void lm_token_grid_measure_play_area(LmTokenGrid *candidate)
{
    LmGrid *cells = &candidate->cells;
    for (int index = 0; index < lm_grid_size(cells); index++)
        cells->cells[index] =
            candidate->guess->tokens[(guchar)candidate->tokens->cells[index]].cell;
    g_auto(LmFlood) flood;
    lm_flood_init(&flood, cells);
    candidate->play_count = 0;
    for (int index = 0; index < lm_grid_size(cells); index++) {
        if (lm_cell_terrain(cells->cells[index]) != LM_TERRAIN_FLOOR ||
            lm_flood_has(&flood, index, LM_FLOOD_PLAY))
            continue;
        lm_flood_fill(&flood, index, LM_FLOOD_PLAY);
        if (flood.count <= candidate->play_count)
            continue;
        candidate->play_count = flood.count;
        memset(candidate->in_play, 0, sizeof candidate->in_play);
        for (int each = 0; each < flood.count; each++)
            candidate->in_play[(guchar)candidate->tokens->cells[flood.cells[each]]]++;
    }
}

/* The squares of two by two cells that would be all open with `token`, and hold both it and another
 * token. With -1, all open squares. */
static int count_squares(const LmTokenGrid *candidate, int token)
{
    const guint64 own = token < 0 ? 0 : (guint64)1 << token;
    guint64 closed = 0;
    for (int other = 0; other < candidate->guess->token_count; other++)
        closed |= (guint64)(other != token && !lm_token_grid_is_open(candidate, other)) << other;
    int squares = 0;
    for (int each = 0; each < candidate->square_count; each++) {
        const guint64 held = candidate->squares[each];
        squares += !(held & closed) && held != own && (held & own) == own;
    }
    return squares;
}

int lm_token_grid_count_open_neighbours(const LmTokenGrid *candidate, int token)
{
    int count = 0;
    for (int other = 0; other < candidate->guess->token_count; other++)
        count += other != token && lm_token_grid_is_open(candidate, other)
                     ? candidate->beside[token][other]
                     : 0;
    return count;
}

/* The ways out of the maze that there would be if the token were open. */
static int count_exits(const LmTokenGrid *candidate, int token)
{
    int count = 0;
    for (int other = 0; other < candidate->guess->token_count; other++)
        count += other != token && lm_token_grid_is_open(candidate, other)
                     ? candidate->inward[token][other]
                     : 0;
    return count;
}

/* Whether a token that is first seen on the border is also opposite, as a tunnel's ends are. */
static gboolean faces_itself(const LmTokenGrid *candidate, int token)
{
    const LmGrid *grid = candidate->tokens;
    const LmPoint cell = lm_grid_point(grid, candidate->first[token]);
    const LmPoint opposite = cell.y == 0 ? (LmPoint){cell.x, grid->height - 1}
                                         : (LmPoint){grid->width - 1 - cell.x, cell.y};
    return lm_grid_get(grid, opposite) == token;
}

/* A wall runs along a corridor, and so would widen it. Another part of the corridor does not. */
static gboolean continues_corridors(const LmTokenGrid *candidate, int token, gboolean has_rooms)
{
    const LmGuessedToken *found = &candidate->guess->tokens[token];
    const char hint = candidate->hint[token];
    const int neighbours = lm_token_grid_count_open_neighbours(candidate, token);
    if (neighbours == 0 || hint == LM_CELL_WALL ||
        2 * candidate->on_border[token] > candidate->border ||
        count_exits(candidate, token) > MAX(candidate->border / 8, 4))
        return FALSE;
    if (candidate->on_border[token] == found->count && hint != LM_CELL_FLOOR &&
        !faces_itself(candidate, token))
        return FALSE;
    if (5 * count_squares(candidate, token) < 2 * neighbours)
        return TRUE;
    if (candidate->on_border[token] > 0 && hint != LM_CELL_FLOOR)
        return FALSE;
    /* In a room, whatever stands there widens it too. */
    const gboolean is_surrounded = neighbours >= 2 * found->count;
    if (hint == LM_CELL_FLOOR || hint == LM_CELL_COIN)
        return g_str_equal(found->text, "space") || strlen(found->text) > 1 || has_rooms ||
               hint == LM_CELL_COIN;
    return found->count <= 2 * LM_GUESS_RARE &&
           (hint != 0 || (is_surrounded && (found->count == 1 ||
                                            (has_rooms && found->count <= LM_GUESS_GATE_WIDTH))));
}

/* The places where two open cells touch only at a corner. Text has many, and a maze hardly any. */
static int count_pinches(const LmTokenGrid *candidate)
{
    const LmGrid *grid = candidate->tokens;
    int pinches = 0;
    for (int y = 1; y < grid->height; y++) {
        const char *row = grid->cells + y * grid->width;
        const char *above = row - grid->width;
        for (int x = 1; x < grid->width; x++) {
            const gboolean open = lm_token_grid_is_open(candidate, row[x]);
            pinches += open != lm_token_grid_is_open(candidate, row[x - 1]) &&
                       open != lm_token_grid_is_open(candidate, above[x]) &&
                       open == lm_token_grid_is_open(candidate, above[x - 1]);
        }
    }
    return pinches;
}

/* Where walls are drawn in many pieces, one may join before the corridors beside it are known. */
static void drop_wall_pieces(LmTokenGrid *candidate, int seed, gboolean has_rooms)
{
    int pinches = count_pinches(candidate);
    for (int rank = candidate->guess->token_count - 1; rank >= 0; rank--) {
        const int token = candidate->by_count[rank];
        LmGuessedToken *found = &candidate->guess->tokens[token];
        if (token == seed || !lm_token_grid_is_open(candidate, token) || candidate->hint[token])
            continue;
        found->cell = LM_CELL_WALL;
        const int without = count_pinches(candidate);
        if (without < pinches ||
            (without == pinches && !continues_corridors(candidate, token, has_rooms)))
            pinches = without;
        else
            found->cell = LM_CELL_FLOOR;
    }
}

static void grow_corridors(LmTokenGrid *candidate, int seed)
{
    LmGuess *guess = candidate->guess;
    for (int token = 0; token < guess->token_count; token++)
        guess->tokens[token].cell = token == seed ? LM_CELL_FLOOR : LM_CELL_WALL;
    const gboolean has_rooms = 4 * count_squares(candidate, -1) > guess->tokens[seed].count;
    /* The most frequent first, since each that joins shows more of what the rest would widen. */
    for (int rank = 0; rank < guess->token_count; rank++) {
        const int token = candidate->by_count[rank];
        if (!lm_token_grid_is_open(candidate, token) &&
            continues_corridors(candidate, token, has_rooms)) {
            guess->tokens[token].cell = LM_CELL_FLOOR;
            rank = -1;
        }
    }
    drop_wall_pieces(candidate, seed, has_rooms);
    lm_token_grid_measure_play_area(candidate);
}

/* A maze is no long strip. It repeats a few tokens many times, and mostly in runs. */
static gboolean has_usual_form(const LmTokenGrid *candidate, gboolean is_named)
{
    int scarce = 0;
    int alike = 0;
    for (int token = 0; token < candidate->guess->token_count; token++) {
        const int count = candidate->guess->tokens[token].count;
        scarce += count <= LM_GUESS_RARE ? count : 0;
        alike += candidate->beside[token][token];
    }
    const int size = lm_grid_size(candidate->tokens);
    const int side = MIN(candidate->tokens->width, candidate->tokens->height);
    if (is_named)
        return 3 * alike >= 2 * size;
    return (candidate->guess->token_count <= LM_GUESS_RARE || side > LM_GUESS_RARE) &&
           size <= 4 * side * side && 8 * candidate->guess->token_count <= size &&
           4 * scarce <= size && alike >= size;
}

/* How much the open cells look like a maze's: joined up, narrow, and walled in. */
static double judge(const LmTokenGrid *candidate, gboolean is_named)
{
    const int size = lm_grid_size(candidate->tokens);
    int open = 0;
    int open_border = 0;
    int reached_border = 0;
    int most_walls = 0;
    int in_corridors = 0;
    for (int token = 0; token < candidate->guess->token_count; token++) {
        const int count = candidate->guess->tokens[token].count;
        const int on_border =
            lm_token_grid_is_open(candidate, token) ? candidate->on_border[token] : 0;
        open += lm_token_grid_is_open(candidate, token) ? count : 0;
        open_border += on_border;
        in_corridors += candidate->in_play[token] > 0;
        reached_border += MAX(on_border - (count - candidate->in_play[token]), 0);
        most_walls = MAX(most_walls, lm_token_grid_is_open(candidate, token) ? 0 : count);
    }
    const int inside = size - candidate->border;
    const double narrow = 1 - (double)count_squares(candidate, -1) / open;
    const double joined = (double)candidate->play_count / open;
    const double enclosed = 1 - (double)reached_border / candidate->border;
    const int inner_walls = inside - (open - open_border);
    if (is_named ? joined < 0.4 || enclosed < 0.5 || 8 * candidate->play_count < inside
                 : joined < 0.55 || enclosed < 0.75 || narrow < 0.4 ||
                       4 * candidate->play_count < inside || 8 * inner_walls < inside ||
                       12 * most_walls < size || candidate->play_count < 12)
        return 0;
    if (is_named ? 10 * count_pinches(candidate) > candidate->play_count
                 : 25 * count_pinches(candidate) > candidate->play_count ||
                       in_corridors > MOST_CORRIDOR_TOKENS)
        return 0;
    return candidate->play_count * (0.25 + 0.75 * narrow) * enclosed * enclosed * joined;
}

/* Tries each frequent token as the one that most corridors are made of. */
static int find_corridors(LmTokenGrid *candidate, gboolean is_named)
{
    LmGuess *guess = candidate->guess;
    int best = -1;
    for (int token = 0; token < guess->token_count; token++) {
        if (12 * guess->tokens[token].count < lm_grid_size(candidate->tokens) ||
            5 * candidate->on_border[token] > 2 * candidate->border ||
            candidate->hint[token] == LM_CELL_WALL)
            continue;
        grow_corridors(candidate, token);
        /* A wall's piece, taken for corridor, adds cells but only widens the real ones. */
        const gboolean widens = !candidate->hint[token] &&
                                5 * count_squares(candidate, token) >
                                    2 * lm_token_grid_count_open_neighbours(candidate, token);
        const double score = judge(candidate, is_named) * (widens ? 0.6 : 1);
        if (score > guess->score) {
            guess->score = score;
            best = token;
        }
    }
    if (best >= 0)
        grow_corridors(candidate, best);
    return best;
}

gboolean lm_token_grid_find_corridors(LmTokenGrid *candidate, gboolean is_named)
{
    count_tokens(candidate);
    if (!has_usual_form(candidate, is_named))
        return FALSE;
    rank_tokens(candidate);
    candidate->squares = list_squares(candidate->tokens, &candidate->square_count);
    const int best = find_corridors(candidate, is_named);
    g_clear_pointer(&candidate->squares, g_free);
    return best >= 0;
}
