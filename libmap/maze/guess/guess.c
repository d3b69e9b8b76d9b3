#include "maze/guess/guess.h"

void lm_guess_free(LmGuess *guess)
{
    if (!guess)
        return;
    for (LmMapsKey key = 0; key < LM_MAPS_KEY_COUNT; key++)
        lm_guess_set(guess, key, NULL, NULL, FALSE);
    for (int each = 0; each < guess->token_count; each++) {
        g_free(guess->tokens[each].text);
        g_free(guess->tokens[each].grounds.reason);
    }
    lm_grid_clear(&guess->cells);
    g_free(guess);
}

void lm_guess_set(LmGuess *guess, LmMapsKey key, char *value, char *reason, gboolean is_doubtful)
{
    g_free(guess->values[key]);
    g_free(guess->grounds[key].reason);
    guess->values[key] = value;
    guess->grounds[key].reason = reason;
    guess->grounds[key].is_doubtful = is_doubtful;
}

void lm_guess_set_role(LmGuessedToken *token, char cell, char *reason, gboolean is_doubtful)
{
    g_free(token->grounds.reason);
    token->cell = cell;
    token->grounds.reason = reason;
    token->grounds.is_doubtful = is_doubtful;
}

void lm_guess_confirm(LmGuess *guess)
{
    for (LmMapsKey key = 0; key < LM_MAPS_KEY_COUNT; key++)
        guess->grounds[key].is_doubtful = FALSE;
    for (int each = 0; each < guess->token_count; each++)
        guess->tokens[each].grounds.is_doubtful = FALSE;
}

static void append_word(GString *list, const char *word)
{
    g_string_append_printf(list, "%s%s", list->len > 0 ? " " : "", word);
}

LmDescription *lm_guess_describe(const LmGuess *guess, const char *name, GError **error)
{
    const char *values[LM_MAPS_KEY_COUNT];
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) doubts = g_string_new(NULL);
    for (LmMapsKey key = 0; key < LM_MAPS_KEY_COUNT; key++) {
        GString *list = g_string_new(NULL);
        gboolean is_doubtful = guess->grounds[key].is_doubtful;
        for (int each = 0; each < guess->token_count; each++) {
            const LmGuessedToken *token = &guess->tokens[each];
            if (token->cell != lm_maps_keys[key].cell)
                continue;
            append_word(list, token->text);
            is_doubtful |= token->grounds.is_doubtful;
        }
        values[key] = list->len > 0 ? list->str : guess->values[key];
        g_ptr_array_add(lists, g_string_free(list, FALSE));
        if (is_doubtful)
            append_word(doubts, lm_maps_keys[key].name);
    }
    values[LM_MAPS_UNCONFIRMED] = doubts->len > 0 ? doubts->str : NULL;
    return lm_description_new(name, values, NULL, error);
}

const LmGuessedToken *lm_guess_find_token(const LmGuess *guess, const char *text)
{
    for (int each = 0; each < guess->token_count; each++) {
        if (g_str_equal(guess->tokens[each].text, text))
            return &guess->tokens[each];
    }
    return NULL;
}

static int count_cells(const LmGuess *guess, const char *roles)
{
    int count = 0;
    for (int index = 0; index < lm_grid_size(&guess->cells); index++)
        count += strchr(roles, guess->cells.cells[index]) != NULL;
    return count;
}

static gboolean agree(const LmGuess *guess, const LmGuess *other)
{
    for (LmMapsKey key = 0; key < LM_MAPS_EDGES; key++) {
        if (key != LM_MAPS_LITERAL && g_strcmp0(guess->values[key], other->values[key]) != 0)
            return FALSE;
    }
    int known = 0;
    int cells = 0;
    int count = guess->token_count;
    for (int each = 0; each < other->token_count; each++) {
        const LmGuessedToken *token = &other->tokens[each];
        const LmGuessedToken *same = lm_guess_find_token(guess, token->text);
        cells += token->count;
        /* What lies outside the corridors is wall in one maze, and a house's floor in the next. */
        if (same && (lm_cell_is_wall(same->cell) == lm_cell_is_wall(token->cell) ||
                     same->cell == LM_CELL_FLOOR || token->cell == LM_CELL_FLOOR))
            known += token->count;
        count += !same;
    }
    /* New tokens are no disagreement where both have the same name. */
    const char *name = guess->values[LM_MAPS_LITERAL];
    const gboolean is_namesake =
        name && *name != '*' && g_strcmp0(name, other->values[LM_MAPS_LITERAL]) == 0;
    return 10 * known >= (is_namesake ? 5 : 9) * cells && count <= LM_GUESS_MOST_TOKENS;
}

static void merge_names(LmGuess *guess, const char *others)
{
    char **names = &guess->values[LM_MAPS_LITERAL];
    if (!*names || !others)
        return;
    g_auto(GStrv) known = g_strsplit(*names, " ", -1);
    g_auto(GStrv) words = g_strsplit(others, " ", -1);
    GString *list = g_string_new(*names);
    for (char **word = words; *word; word++) {
        if (!g_strv_contains((const char *const *)known, *word))
            append_word(list, *word);
    }
    g_free(*names);
    *names = g_string_free(list, FALSE);
}

gboolean lm_guess_merge(LmGuess *guess, const LmGuess *other)
{
    if (!agree(guess, other))
        return FALSE;
    for (int each = 0; each < other->token_count; each++) {
        const LmGuessedToken *token = &other->tokens[each];
        if (lm_guess_find_token(guess, token->text))
            continue;
        LmGuessedToken *copy = &guess->tokens[guess->token_count++];
        *copy = (LmGuessedToken){g_strdup(token->text), .count = token->count};
        const gboolean is_second = token->cell == LM_CELL_PLAYER && count_cells(guess, "@") > 0;
        lm_guess_set_role(copy, (char)(is_second ? LM_CELL_ANY_GHOST : token->cell),
                          g_strdup(token->grounds.reason), token->grounds.is_doubtful || is_second);
    }
    for (LmMapsKey key = LM_MAPS_EDGES; key <= LM_MAPS_RAGGED; key++) {
        if (!guess->values[key])
            lm_guess_set(guess, key, g_strdup(other->values[key]),
                         g_strdup(other->grounds[key].reason), other->grounds[key].is_doubtful);
    }
    merge_names(guess, other->values[LM_MAPS_LITERAL]);
    guess->maze_count += other->maze_count;
    guess->sizes_differ |= other->sizes_differ || guess->cells.width != other->cells.width ||
                           guess->cells.height != other->cells.height;
    guess->counts_differ |=
        other->counts_differ || count_cells(guess, ".o") != count_cells(other, ".o");
    return TRUE;
}
