/* Finding how a file lays out its mazes: each way to cut it into grids is tried, and the one whose
 * grids look most like mazes wins. */
#include "maze/described/scanner.h"
#include "maze/guess/corridors.h"
#include "maze/tiled/tiled.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
    SHORTEST_SIDE = 3,
    SHORTEST_FLAT = 49,
    LONGEST_TOKEN = 40,
    MOST_FIELDS = 4,
    COIN = 16, /* these two are bits, above those of the four walls */
    POWER_UP = 32,
    /* The work on one way to read a file ends after this many cells. A searched one counts many
     * times over. */
    BUDGET = 1200000,
    COST_OF_GRID = 1500,
    COST_OF_SEARCH = 40,
    LARGEST_SEARCH = 64 * 64,
};

typedef struct {
    const LmText *text;
    gboolean is_named;
    const LmCode *code;
    gint64 budget;
    LmGuess *best;
} Search;

/* The index of a token, which is added if it is new; -1 if there is no room. */
static int intern(LmGuess *guess, const char *start, gsize length)
{
    if (length == 0 || (length == 1 && *start == ' '))
        length = strlen(start = "space");
    for (int each = 0; each < guess->token_count; each++) {
        const char *known = guess->tokens[each].text;
        if (*known == *start && strncmp(known, start, length) == 0 && known[length] == '\0')
            return each;
    }
    if (guess->token_count == LM_GUESS_MOST_TOKENS || length > LONGEST_TOKEN ||
        !g_utf8_validate_len(start, length, NULL) || memchr(start, ' ', length) ||
        (guchar)*start < ' ')
        return -1;
    guess->tokens[guess->token_count].text = g_strndup(start, length);
    return guess->token_count++;
}

static gboolean read_tokens(LmGuess *guess, const LmLiterals *literals, const LmLiteralCells *cells,
                            LmGrid *grid)
{
    const char *text = literals->text->str;
    int short_rows = 0;
    int missing = 0;
    lm_grid_init(grid, cells->width, cells->height, 0);
    for (int y = 0, index = 0; y < cells->height; y++) {
        short_rows +=
            cells->lengths[y] < cells->width ? 1 + (text[cells->spans[index].start] == ' ') : 0;
        missing += cells->width - cells->lengths[y];
        for (int x = 0; x < cells->width; x++, index++) {
            LmSpan span = lm_literal_token(text, literals->mode, cells->spans[index]);
            const char *rest = text + span.start;
            if (span.start < span.end && lm_char_is_blank(lm_char_next(&rest, text + span.end)))
                span.end = span.start;
            /* A list that is too short is a mistake, which `check` is to report. */
            const int token = x >= cells->lengths[y] && literals->mode == LM_CELLS_WORDS
                                  ? grid->cells[0]
                                  : intern(guess, text + span.start, span.end - span.start);
            if (token < 0)
                return FALSE;
            grid->cells[index] = (char)token;
            guess->tokens[token].count++;
        }
    }
    if (short_rows > 1 && literals->mode != LM_CELLS_WORDS)
        guess->values[LM_MAPS_RAGGED] = g_strdup("true");
    return literals->mode == LM_CELLS_WORDS ? 4 * short_rows <= cells->height
                                            : 6 * missing <= lm_grid_size(grid);
}

static gboolean read_cells_back(LmGuess *guess, const LmText *text)
{
    g_autoptr(LmDescription) description = lm_guess_describe(guess, "", NULL);
    g_autoptr(LmDescription) narrow =
        description ? lm_description_narrow(description, text->path, 0) : NULL;
    if (!narrow)
        return FALSE;
    g_auto(LmMap) map;
    lm_map_read_text(&map, &narrow->format, text);
    lm_grid_clear(&guess->cells);
    lm_map_copy_with_actors(&map, &guess->cells);
    /* A maze without a start shows the player in its usual place, which is no finding. */
    const int player = map.player_at.count == 0 ? lm_map_find_player(&map) : -1;
    if (player >= 0)
        guess->cells.cells[player] = map.grid.cells[player];
    return map.grid.height > 0;
}

/* Two neighbours agree about the wall between them, and the border is walled. Returns in how many
 * places, less a fine for the others. A cell without a coin may be a solid block, and has no say.
 */
static int rate_bits(const guint *numbers, int count, int stride, int side, guint before,
                     guint after)
{
    int score = 0;
    for (int index = 0; index < count; index++) {
        const int place = index / stride % side;
        const guint other = place == 0 ? after | COIN : numbers[index - stride];
        if (numbers[index] >= COIN && other >= COIN &&
            ((numbers[index] & before) || (other & after)))
            score += (numbers[index] & before) && (other & after) ? 1 : -3;
    }
    return score;
}

static gboolean guess_bits(LmGuess *guess, const LmGrid *grid, const LmText *text)
{
    enum {
        FEWEST_SORTS = 8
    };
    guint values[LM_GUESS_MOST_TOKENS];
    guint all = 0;
    for (int token = 0; token < guess->token_count; token++) {
        if (!lm_token_number(guess->tokens[token].text, strlen(guess->tokens[token].text),
                             &values[token]))
            return FALSE;
        all |= values[token];
    }
    if (guess->token_count < FEWEST_SORTS || (all | POWER_UP) != 2 * POWER_UP - 1 ||
        lm_grid_size(grid) > LARGEST_SEARCH)
        return FALSE;
    g_autofree guint *numbers = g_new(guint, lm_grid_size(grid));
    for (int index = 0; index < lm_grid_size(grid); index++)
        numbers[index] = values[(guchar)grid->cells[index]];
    guint bits[2][2] = {0};
    for (int axis = 0; axis < 2; axis++) {
        int most = 3;
        for (guint pair = 0; pair < 16; pair++) {
            const guint before = 1U << pair % 4;
            const guint after = 1U << pair / 4;
            const int score = rate_bits(numbers, lm_grid_size(grid), axis ? grid->width : 1,
                                        axis ? grid->height : grid->width, before, after);
            if (before != after && score > most) {
                most = score;
                bits[axis][0] = before;
                bits[axis][1] = after;
            }
        }
    }
    if ((bits[0][0] | bits[0][1] | bits[1][0] | bits[1][1]) != COIN - 1)
        return FALSE;
    while (guess->token_count > 0)
        g_clear_pointer(&guess->tokens[--guess->token_count].text, g_free);
    lm_guess_set(guess, LM_MAPS_BITS,
                 g_strdup_printf("%u %u %u %u 16%s", bits[0][0], bits[1][0], bits[0][1], bits[1][1],
                                 all & POWER_UP ? " 32" : ""),
                 g_strdup(_("neighbours agree about the walls between them")),
                 (all & POWER_UP) != 0);
    guess->score = lm_grid_size(grid);
    return read_cells_back(guess, text);
}

static gboolean guess_legend(Search *search, LmGuess *guess, const LmGrid *grid)
{
    g_auto(LmShape) shape;
    lm_shape_init(&shape, guess, grid);
    const gboolean is_maze = lm_shape_find_corridors(&shape, search->is_named);
    if (guess->score > 0)
        search->budget -= COST_OF_SEARCH * MIN(lm_grid_size(grid), LARGEST_SEARCH);
    if (is_maze)
        lm_shape_assign_roles(&shape, search->text, search->code);
    return is_maze;
}

/* A grid with the tokens of a known maze, its walls and its coins among them, is another. Unless
 * `is_lenient`, it has no other token and the same size. */
static gboolean take_legend(LmGuess *guess, const LmGrid *grid, const LmGuess *model,
                            gboolean is_lenient)
{
    int walls = 0;
    int ways = 0;
    int unknown = 0;
    for (int each = 0; each < guess->token_count; each++) {
        const LmGuessedToken *known = lm_guess_find_token(model, guess->tokens[each].text);
        unknown += known ? 0 : guess->tokens[each].count;
        walls += known && known->cell == LM_CELL_WALL ? guess->tokens[each].count : 0;
        ways += known && known->cell == LM_CELL_COIN ? guess->tokens[each].count : 0;
    }
    if (is_lenient
            ? walls == 0 || 2 * unknown > lm_grid_size(grid)
            : unknown > 0 || 5 * walls < lm_grid_size(grid) || 8 * ways < lm_grid_size(grid) ||
                  grid->width != model->cells.width || grid->height != model->cells.height)
        return FALSE;
    for (int each = 0; each < guess->token_count; each++) {
        const LmGuessedToken *known = lm_guess_find_token(model, guess->tokens[each].text);
        lm_guess_set_role(&guess->tokens[each], (char)(known ? known->cell : LM_CELL_FLOOR),
                          known ? NULL : g_strdup(_("nothing explains it")), !known);
    }
    guess->score = 0;
    lm_grid_init_copy(&guess->cells, grid);
    for (int index = 0; index < lm_grid_size(grid); index++)
        guess->cells.cells[index] = guess->tokens[(guchar)grid->cells[index]].cell;
    return TRUE;
}

static LmGuess *start_guess(const Search *search, const LmLiterals *literals, LmLiteral literal)
{
    LmGuess *guess = g_new0(LmGuess, 1);
    const LmSpan name = lm_literal_row(literals, literal.first)->name;
    const char *start = literals->text->str + name.start;
    const gboolean has_name =
        name.start < name.end && !g_ascii_isdigit(*start) &&
        strspn(start, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_$-") >= name.end - name.start;
    guess->maze = guess->maze_count = 1;
    guess->values[LM_MAPS_LITERAL] =
        has_name ? g_strndup(start, name.end - name.start) : g_strdup("*");
    guess->values[LM_MAPS_FIELD] = g_strdup(literals->field);
    if (literals->mode != LM_CELLS_CHARACTERS && !literals->field)
        guess->values[LM_MAPS_CELLS] = g_strdup(lm_cells_mode_names[literals->mode]);
    if (literals->language != lm_language_of_path(search->text->path))
        guess->values[LM_MAPS_LANGUAGE] = g_strdup(literals->language->name);
    return guess;
}

/* In one long list, the right width puts like cells below each other. 0 if none does. */
static int find_width(const LmGrid *row, int excluded)
{
    int best = 0;
    double most = 0;
    for (int width = 5; 5 * width <= row->width && width <= LM_MAZE_MAX_SIDE; width++) {
        if (width == excluded || row->width % width != 0 || row->width > 5 * width * width)
            continue;
        int alike = 0;
        for (int index = width; index < row->width; index++)
            alike += row->cells[index] == row->cells[index - width];
        int walled = 0;
        for (int index = 0; index < row->width; index += width)
            walled += (row->cells[index] == row->cells[0]) +
                      (row->cells[index + width - 1] == row->cells[0]);
        /* Twice the width also has its sides walled, but is further from a square. */
        const double share = (double)alike / (row->width - width) +
                             0.25 * walled * width / row->width -
                             0.15 * fabs(log2((double)width * width / row->width));
        best = share > most ? width : best;
        most = MAX(most, share);
    }
    return best;
}

static gboolean explain(Search *search, LmGuess *guess, const LmGrid *grid, const LmGuess *model)
{
    /* The section will read all that has the maze's name, whatever its shape. */
    const char *name = guess->values[LM_MAPS_LITERAL];
    const gboolean is_namesake =
        model && *name != '*' && g_str_equal(name, model->values[LM_MAPS_LITERAL]);
    if (guess->token_count == 0)
        return FALSE;
    return (model && take_legend(guess, grid, model, FALSE)) ||
           guess_bits(guess, grid, search->text) ||
           (guess->token_count > 0 && (guess_legend(search, guess, grid) ||
                                       (is_namesake && take_legend(guess, grid, model, TRUE))));
}

static LmGuess *try_literal(Search *search, const LmLiterals *literals, LmLiteral literal,
                            const LmGuess *model)
{
    const gboolean is_flat = literal.count == 1;
    g_auto(LmLiteralCells) cells = {0};
    if (search->budget < 0 || (!search->is_named && !is_flat && literal.count < 5) ||
        !lm_literal_cut(literals, literal, 0, is_flat ? 1 << 16 : LM_MAZE_MAX_SIDE, &cells) ||
        cells.width < SHORTEST_SIDE)
        return NULL;
    search->budget -= cells.width * cells.height + COST_OF_GRID;
    g_autoptr(LmGuess) guess = start_guess(search, literals, literal);
    g_auto(LmGrid) grid = {0};
    if (!read_tokens(guess, literals, &cells, &grid) || guess->token_count < 2)
        return NULL;
    if (!is_flat)
        return explain(search, guess, &grid, model) ? g_steal_pointer(&guess) : NULL;
    for (int tried = 0, width = 0; tried < 2 && (width = find_width(&grid, width)) > 0; tried++) {
        const LmGrid folded = {.width = width, .height = grid.width / width, .cells = grid.cells};
        lm_guess_set(guess, LM_MAPS_WIDTH, g_strdup_printf("%d", width), NULL, FALSE);
        guess->score = 0;
        if (explain(search, guess, &folded, model))
            return g_steal_pointer(&guess);
    }
    return NULL;
}

/* Takes `found`, and returns the one of the two that stands for the file from now on. */
static LmGuess *keep_better(LmGuess *model, LmGuess *found)
{
    gboolean is_better = FALSE;
    if (model && !lm_guess_merge(model, found) && found->score > 0) {
        const int before = model->maze_count;
        const gboolean is_merged = lm_guess_merge(found, model);
        is_better = is_merged || found->score > model->score;
        found->maze += is_merged ? before : 0;
        LmGuess *winner = is_better ? found : model;
        if (!is_merged && 2 * MIN(found->score, model->score) > winner->score)
            lm_guess_set(winner, LM_MAPS_LITERAL, g_strdup(winner->values[LM_MAPS_LITERAL]),
                         g_strdup_printf(_("%s also looks like a maze, with other tokens"),
                                         (is_better ? model : found)->values[LM_MAPS_LITERAL]),
                         TRUE);
    }
    lm_guess_free(is_better || !model ? model : found);
    return is_better || !model ? found : model;
}

static void try_way(Search *search, const LmLanguage *language, LmCellsMode mode, const char *field)
{
    g_auto(LmLiterals) literals = {search->text->content, language, mode, .field = field};
    lm_literals_find(&literals);
    LmGuess *model = NULL;
    search->budget = BUDGET;
    const LmLiteral *runs = (const LmLiteral *)(const void *)literals.runs->data;
    for (guint row = 0, next = 0; row < literals.rows->len; row++) {
        const gboolean starts_run = next < literals.runs->len && runs[next].first == row;
        const LmLiteralRow *own = lm_literal_row(&literals, row);
        LmGuess *guess = starts_run ? try_literal(search, &literals, runs[next++], model) : NULL;
        if (guess)
            row += runs[next - 1].count - 1;
        else if (own->length >= (own->is_list ? SHORTEST_FLAT : 4 * SHORTEST_FLAT))
            guess = try_literal(search, &literals, (LmLiteral){row, 1}, model);
        while (next < literals.runs->len && runs[next].first <= row)
            next++;
        model = guess ? keep_better(model, guess) : model;
    }
    if (model && search->budget < 0 && !g_str_equal(model->values[LM_MAPS_LITERAL], "*"))
        lm_guess_set(model, LM_MAPS_LITERAL, g_strdup(model->values[LM_MAPS_LITERAL]),
                     g_strdup(_("the rest of the file was too long to search")), TRUE);
    /* A plainer way wins unless a later one is clearly better. */
    const gboolean is_better =
        model && (!search->best || model->score > 1.25 * search->best->score);
    lm_guess_free(is_better ? search->best : model);
    search->best = is_better ? model : search->best;
}

/* Where cells are objects, their keys come again and again. */
static void try_fields(Search *search, const LmLanguage *language)
{
    enum {
        OFTEN = 60,
        LOOKED_AT = 1 << 16
    };
    const GString *text = search->text->content;
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    LmLexer lexer = {language, text->str, 0, MIN(text->len, LOOKED_AT)};
    int tried = 0;
    char before = 0;
    for (LmLexeme lexeme; tried < MOST_FIELDS && lm_lexer_next_code(&lexer, &lexeme);
         before = text->str[lexeme.span.end - 1]) {
        if (text->str[lexeme.span.end] != ':' || lexeme.type == LM_LEXEME_SIGN ||
            (before != '{' && before != ','))
            continue;
        char *key =
            g_strndup(text->str + lexeme.inner.start, lexeme.inner.end - lexeme.inner.start);
        const int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, key)) + 1;
        if (count == OFTEN && *key && key[strspn(key, G_CSET_A_2_Z G_CSET_a_2_z "_")] == '\0') {
            try_way(search, language, LM_CELLS_WORDS, key);
            tried++;
        }
        g_hash_table_insert(counts, key, GINT_TO_POINTER(count));
    }
}

/* A Tiled map's layout is known. Tiles that nothing names get their roles like any tokens. */
static LmGuess *guess_tiled(Search *search, const LmDescription *tiled)
{
    g_autoptr(LmDescription) narrow = lm_description_narrow(tiled, search->text->path, 0);
    g_auto(LmMap) map;
    lm_map_read_text(&map, &narrow->format, search->text);
    g_autoptr(LmGuess) guess = g_new0(LmGuess, 1);
    guess->maze = guess->maze_count = 1;
    guess->values[LM_MAPS_FORMAT] = g_strdup(tiled->built_in->name);
    g_auto(LmGrid) grid;
    lm_grid_init_copy(&grid, &map.grid);
    /* A layer that is named for the walls may hold the coins too. */
    const gboolean is_unclear = map.others > 0 || (grid.cells && !strchr(grid.cells, LM_CELL_COIN));
    for (int index = 0; is_unclear && index < lm_grid_size(&grid); index++) {
        char digits[16];
        g_snprintf(digits, sizeof digits, "%u", map.tiles[index] & LM_TILE_NUMBER);
        const int token = intern(guess, digits, strlen(digits));
        if (token < 0)
            return NULL;
        grid.cells[index] = (char)token;
        guess->tokens[token].count++;
    }
    if (is_unclear && !guess_legend(search, guess, &grid))
        return NULL;
    lm_guess_set(guess, LM_MAPS_EDGES, NULL, NULL, FALSE);
    return read_cells_back(guess, search->text) ? g_steal_pointer(&guess) : NULL;
}

LmGuess *lm_guess_map(const LmText *text, gboolean is_named, const LmCode *code)
{
    Search search = {text, is_named, code, BUDGET, NULL};
    g_autoptr(LmDescription) known = lm_description_recognise(text, FALSE);
    if (known && known->format.habits.is_tiled)
        return guess_tiled(&search, known);
    const LmLanguage *language = lm_language_of_path(text->path);
    const char *first = text->content->str + strspn(text->content->str, " \t\r\n");
    /* A level's file may have any suffix, and hold JSON or a bare list. */
    if (lm_language_is_text(language) && (*first == '{' || *first == '[') && strchr(first, ','))
        try_way(&search, lm_language_named("json"), LM_CELLS_WORDS, NULL);
    if (search.best)
        return search.best;
    try_way(&search, language, LM_CELLS_CHARACTERS, NULL);
    if (!lm_language_is_text(language))
        try_way(&search, language, LM_CELLS_QUOTED, NULL);
    try_way(&search, language, LM_CELLS_WORDS, NULL);
    if (!lm_language_is_text(language))
        try_fields(&search, language);
    /* So may a list of strings in a language that Mazekit does not know. */
    if (!search.best && lm_language_is_text(language) && strpbrk(first, "\"'"))
        try_way(&search, lm_language_named("c"), LM_CELLS_QUOTED, NULL);
    return search.best;
}
