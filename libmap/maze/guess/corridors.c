#include "maze/guess/corridors.h"

#include "maze/described/role-names.h"

enum {
    MOST_SEEDS = 4,
    MOST_STEPS = 20,
    SEARCHED_SIDE = 64, /* of the part of a large grid that shows its corridors */
};

/* Common signs for a role, each between blanks. */
static const struct {
    char cell;
    const char *signs;
} looks[] = {
    {'#', " # "},       {' ', " space "},     {'.', " . · • ∙ "}, {'o', " o O * ● "},
    {'@', " P p @ ᗧ "}, {'g', " G g M E ᗣ "}, {';', " $ "},       {'-', " - = "},
};

char lm_token_look(const LmGuessedToken *token)
{
    const gunichar first = g_utf8_get_char(token->text);
    /* These are the lines for drawing boxes, and the solid blocks after them. */
    if (first >= 0x2500 && first <= 0x2590)
        return LM_CELL_WALL;
    g_autofree char *word = g_strconcat(" ", token->text, " ", NULL);
    for (gsize each = 0; each < G_N_ELEMENTS(looks); each++) {
        if (strstr(looks[each].signs, word))
            return looks[each].cell;
    }
    return lm_name_read(token->text,
                        lm_word_last_part(token->text, (LmSpan){0, strlen(token->text)}))
        .role;
}

void lm_shape_init(LmShape *shape, LmGuess *guess, const LmGrid *tokens)
{
    *shape = (LmShape){guess, tokens, .regions = g_new(int, lm_grid_size(tokens)),
                       .queue = g_new(int, lm_grid_size(tokens))};
    for (LmPoint cell = {0, 0}; cell.y < tokens->height;
         cell = lm_grid_next_on_border(tokens, cell))
        shape->on_border[(guchar)lm_grid_get(tokens, cell)]++;
}

void lm_shape_clear(LmShape *shape)
{
    g_free(shape->regions);
    g_free(shape->queue);
}

/* Fills `next` with the four neighbours of a grid index. Past an edge it is the index itself. */
static inline void list_neighbours(const LmGrid *grid, int index, int next[4])
{
    const int x = index % grid->width;
    next[0] = x > 0 ? index - 1 : index;
    next[1] = x + 1 < grid->width ? index + 1 : index;
    next[2] = index >= grid->width ? index - grid->width : index;
    next[3] = index + grid->width < lm_grid_size(grid) ? index + grid->width : index;
}

static int fill_region(LmShape *shape, int start)
{
    int count = 1;
    shape->queue[0] = start;
    shape->regions[start] = start + 1;
    for (int done = 0; done < count; done++) {
        int next[4];
        list_neighbours(shape->tokens, shape->queue[done], next);
        for (int side = 0; side < 4; side++) {
            if (shape->regions[next[side]] == 0 &&
                shape->is_open[lm_shape_token(shape, next[side])]) {
                shape->regions[next[side]] = start + 1;
                shape->queue[count++] = next[side];
            }
        }
    }
    return count;
}

void lm_shape_measure(LmShape *shape)
{
    const int size = lm_grid_size(shape->tokens);
    memset(shape->regions, 0, (gsize)size * sizeof *shape->regions);
    memset(shape->in_play, 0, sizeof shape->in_play);
    memset(shape->contacts, 0, sizeof shape->contacts);
    shape->play = -1;
    shape->play_count = 0;
    for (int index = 0; index < size; index++) {
        const int count = shape->regions[index] == 0 && shape->is_open[lm_shape_token(shape, index)]
                              ? fill_region(shape, index)
                              : 0;
        if (count > shape->play_count) {
            shape->play_count = count;
            shape->play = index + 1;
        }
    }
    for (int index = 0; index < size; index++) {
        if (shape->regions[index] != shape->play)
            continue;
        const int token = lm_shape_token(shape, index);
        int next[4];
        list_neighbours(shape->tokens, index, next);
        shape->in_play[token]++;
        for (int side = 0; side < 4; side++) {
            const int other = lm_shape_token(shape, next[side]);
            shape->contacts[other] += other != token;
        }
    }
}

/* What the play area has. */
typedef struct {
    int open; /* in the whole grid */
    int border;
    int rim; /* those of the border that lie side by side, as no tunnel does */
    int dead_ends;
    int forks;
    int rooms;     /* squares of two by two cells that are all of plain corridor */
    int widenings; /* other such squares */
    int pinches;   /* places where two open cells touch only at a corner */
} Tally;

static void tally_square(const LmShape *shape, const char *sorts, int index, Tally *tally)
{
    const int width = shape->tokens->width;
    const int corners[4] = {index, index - 1, index - width - 1, index - width};
    guint open = 0;
    gboolean is_reached = FALSE;
    const char sort = sorts[lm_shape_token(shape, index)];
    gboolean is_room = sort != 0;
    for (int each = 0; each < 4; each++) {
        open |= (guint)(shape->regions[corners[each]] != 0) << each;
        is_reached |= shape->regions[corners[each]] == shape->play;
        is_room &= sorts[lm_shape_token(shape, corners[each])] == sort;
    }
    tally->rooms += is_reached && open == 0xF && is_room;
    tally->widenings += is_reached && open == 0xF && !is_room;
    tally->pinches += is_reached && (open == 0x5 || open == 0xA);
}

/* A wall that is taken for corridor runs along a real one, and so widens it. A piece that stands in
 * a corridor joins two dead ends. */
static double rate(LmShape *shape, const char *sorts, Tally *tally)
{
    const LmGrid *grid = shape->tokens;
    lm_shape_measure(shape);
    *tally = (Tally){0};
    for (int y = 0, index = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++, index++) {
            tally->open += shape->regions[index] != 0;
            if (x > 0 && y > 0)
                tally_square(shape, sorts, index, tally);
            if (shape->regions[index] != shape->play)
                continue;
            if (x == 0 || y == 0 || x + 1 == grid->width || y + 1 == grid->height) {
                tally->border++;
                const int along = x == 0 || x + 1 == grid->width ? grid->width : 1;
                tally->rim += (index >= along && shape->regions[index - along]) ||
                              (index + along < lm_grid_size(grid) && shape->regions[index + along]);
                continue;
            }
            const int *here = &shape->regions[index];
            const int ways = !!here[-1] + !!here[1] + !!here[-grid->width] + !!here[grid->width];
            tally->dead_ends += ways == 1;
            tally->forks += ways > 2;
        }
    }
    return shape->play_count - 0.5 * tally->rooms - 1.2 * tally->dead_ends -
           3.0 * tally->widenings - 0.95 * tally->border - 1.05 * tally->rim -
           2.0 * tally->pinches - 0.02 * (tally->open - shape->play_count);
}

/* Opens or closes one token at a time, always the one that helps most. */
static double grow(LmShape *shape, int seed, const char *looks_of, Tally *tally)
{
    char sorts[LM_GUESS_MOST_TOKENS] = {0}; /* only tokens of one sort make a room together */
    for (int token = 0; token < shape->guess->token_count; token++) {
        sorts[token] = (char)(looks_of[token] == LM_CELL_FLOOR || looks_of[token] == LM_CELL_COIN
                                  ? 2
                                  : token == seed);
        shape->is_open[token] = sorts[token] != 0;
    }
    for (int step = 0;; step++) {
        double most = rate(shape, sorts, tally);
        int contacts[LM_GUESS_MOST_TOKENS];
        memcpy(contacts, shape->contacts, sizeof contacts);
        int best = -1;
        for (int token = 0; step < MOST_STEPS && token < shape->guess->token_count; token++) {
            if (token == seed || contacts[token] == 0 || looks_of[token] == LM_CELL_WALL)
                continue;
            shape->is_open[token] ^= TRUE;
            const double score = rate(shape, sorts, &(Tally){0});
            shape->is_open[token] ^= TRUE;
            best = score > most ? token : best;
            most = MAX(most, score);
        }
        if (best < 0)
            return rate(shape, sorts, tally);
        shape->is_open[best] ^= TRUE;
    }
}

/* A maze is no long strip. It repeats a few tokens many times, and often side by side. */
static gboolean has_usual_form(const LmShape *shape, gboolean is_named)
{
    const LmGrid *grid = shape->tokens;
    const int size = lm_grid_size(grid);
    const int side = MIN(grid->width, grid->height);
    int across = 0;
    int down = 0;
    gboolean is_spaced = TRUE;
    for (int index = grid->width; index < size; index++) {
        const char *cell = &grid->cells[index];
        across += cell[0] == cell[-1];
        down += cell[0] == cell[-grid->width];
        is_spaced &= index % grid->width % 2 == 0 || cell[0] == grid->cells[1];
    }
    return !is_spaced && (is_named ? 7 : 4) * MIN(across, down) >= size &&
           4 * shape->guess->token_count <= size &&
           (is_named ||
            (side >= 5 && size <= 5 * side * side && 8 * shape->guess->token_count <= size));
}

/* Banners, sprites and tables have open cells too, but those do not make a walled net of ways. */
static gboolean is_maze(LmShape *shape, const Tally *tally, gboolean is_named, gboolean is_part)
{
    const int size = lm_grid_size(shape->tokens);
    const int play = shape->play_count;
    const int border = 2 * (shape->tokens->width + shape->tokens->height) - 4;
    const int squares = tally->rooms + tally->widenings;
    shape->has_rooms = 5 * squares > play;
    shape->is_weak = 3 * squares > play || 40 * tally->pinches > play || 5 * play < size;
    /* Text has many tokens too, and only wall art comes out clean with so many. */
    if (shape->guess->token_count > LM_GUESS_FEW_TOKENS &&
        (shape->is_weak || 12 * tally->dead_ends > play || 60 * tally->pinches > play))
        return FALSE;
    if (is_named)
        return 8 * play >= size && 10 * tally->pinches <= play && 8 * play <= 7 * size;
    return play >= 24 && 6 * play >= size && (is_part || 2 * play >= tally->open) &&
           tally->forks >= 4 && 2 * squares <= play && 25 * tally->pinches <= play &&
           6 * tally->dead_ends <= play && 4 * play <= 3 * size &&
           (4 * tally->border <= border || (8 * squares <= play && play >= 80));
}

static gboolean search(LmShape *shape, gboolean is_named, gboolean is_part)
{
    LmGuess *guess = shape->guess;
    char looks_of[LM_GUESS_MOST_TOKENS] = {0};
    int counts[LM_GUESS_MOST_TOKENS] = {0};
    for (int index = 0; index < lm_grid_size(shape->tokens); index++)
        counts[lm_shape_token(shape, index)]++;
    for (int token = 0; token < guess->token_count; token++)
        looks_of[token] = lm_token_look(&guess->tokens[token]);
    gboolean best[LM_GUESS_MOST_TOKENS] = {0};
    Tally tally = {0};
    for (int tried = 0; tried < MOST_SEEDS; tried++) {
        int seed = 0;
        for (int token = 1; token < guess->token_count; token++)
            seed = counts[token] > counts[seed] ? token : seed;
        if (14 * counts[seed] < lm_grid_size(shape->tokens))
            break;
        counts[seed] = 0;
        Tally own = {0};
        const double score = looks_of[seed] == LM_CELL_WALL ? 0 : grow(shape, seed, looks_of, &own);
        if (score > guess->score) {
            guess->score = score;
            tally = own;
            memcpy(best, shape->is_open, sizeof best);
        }
    }
    memcpy(shape->is_open, best, sizeof best);
    lm_shape_measure(shape);
    return guess->score > 0 && is_maze(shape, &tally, is_named, is_part);
}

gboolean lm_shape_find_corridors(LmShape *shape, gboolean is_named)
{
    const LmGrid *whole = shape->tokens;
    if (!has_usual_form(shape, is_named))
        return FALSE;
    g_auto(LmGrid) part;
    lm_grid_init(&part, MIN(whole->width, SEARCHED_SIDE), MIN(whole->height, SEARCHED_SIDE), 0);
    for (int index = 0; index < lm_grid_size(&part); index++)
        part.cells[index] = lm_grid_get(whole, lm_grid_point(&part, index));
    const gboolean is_part = lm_grid_size(&part) < lm_grid_size(whole);
    shape->tokens = &part;
    const gboolean is_found = search(shape, is_named, is_part);
    shape->tokens = whole;
    if (is_found && is_part)
        lm_shape_measure(shape);
    shape->has_rooms |= is_part; /* The search has not seen every piece. */
    return is_found;
}
