/* Telling what stands in a maze's corridors: coins fill them, and a player is single. A token's
 * own look or name only settles what the shape leaves open. */
#include "maze/guess/corridors.h"

/* Of the neighbours that are open, the share in percent that `other` makes up. */
static int share_beside(const LmTokenGrid *candidate, int token, int other)
{
    const int own = candidate->beside[token][token];
    return 100 * candidate->beside[token][other] /
           MAX(lm_token_grid_count_open_neighbours(candidate, token) + own, 1);
}

/* Coins lie only where the player gets to, and floor also fills the rest. -1 if there are none. */
static int find_coins(const LmTokenGrid *candidate)
{
    const LmGuess *guess = candidate->guess;
    int best = -1;
    int most = 0;
    for (int token = 0; token < guess->token_count; token++) {
        const LmGuessedToken *found = &guess->tokens[token];
        const char hint = candidate->hint[token];
        if (!lm_token_grid_is_open(candidate, token) || hint == LM_CELL_FLOOR ||
            (found->count <= LM_GUESS_RARE && hint != LM_CELL_COIN))
            continue;
        const int astray = found->count - candidate->in_play[token];
        const int worth = candidate->in_play[token] * (hint == LM_CELL_COIN         ? 1000
                                                       : 20 * astray > found->count ? 1
                                                                                    : 4);
        if (worth > most) {
            most = worth;
            best = token;
        }
    }
    return best;
}

/* A gate is a short piece with the play area on one side, and a room without coins on the other. */
static gboolean is_gate(LmTokenGrid *candidate, int token, int coins)
{
    LmGuessedToken *found = &candidate->guess->tokens[token];
    if (found->count > LM_GUESS_GATE_WIDTH || candidate->on_border[token] > 0 ||
        (found->count > 1 && candidate->beside[token][token] != 2 * (found->count - 1)))
        return FALSE;
    const char hint = candidate->hint[token];
    if (hint == LM_CELL_PLAYER || hint == LM_CELL_POWER || hint == LM_CELL_COIN ||
        (hint == LM_CELL_ANY_GHOST && strlen(found->text) > 1))
        return FALSE;
    const char role = found->cell;
    found->cell = LM_CELL_FLOOR;
    lm_token_grid_measure_play_area(candidate);
    const int with = candidate->play_count;
    const int coins_with = coins >= 0 ? candidate->in_play[coins] : 0;
    const gboolean is_reached = candidate->in_play[token] > 0;
    found->cell = LM_CELL_GATE;
    lm_token_grid_measure_play_area(candidate);
    const int behind = with - candidate->play_count - found->count;
    const gboolean is_door = is_reached && behind >= 2 && 4 * behind < with &&
                             (coins < 0 || candidate->in_play[coins] == coins_with);
    found->cell = role;
    return is_door;
}

/* What stands in a ghost house is walled in by the guess so far, and is found by its gate. */
static void find_gate(LmTokenGrid *candidate, int coins)
{
    LmGuess *guess = candidate->guess;
    int best = -1;
    int most = 0;
    for (int token = 0; token < guess->token_count; token++) {
        if (token == coins || !is_gate(candidate, token, coins))
            continue;
        /* A ghost in the doorway shuts in fewer cells than the gate before it, or is no wider. */
        const int worth =
            lm_grid_size(candidate->tokens) - candidate->play_count +
            4 * guess->tokens[token].count -
            (lm_token_grid_count_open_neighbours(candidate, token) > 2 * guess->tokens[token].count
                 ? 8
                 : 0);
        if (worth > most) {
            most = worth;
            best = token;
        }
    }
    if (best >= 0)
        guess->tokens[best].cell = LM_CELL_GATE;
    lm_token_grid_measure_play_area(candidate);
}

static char role_of_rare(const LmTokenGrid *candidate, int token, int coins)
{
    const LmGuessedToken *found = &candidate->guess->tokens[token];
    const char hint = candidate->hint[token];
    const gboolean is_scattered = candidate->beside[token][token] == 0;
    if (hint == LM_CELL_PLAYER && found->count > 1)
        return is_scattered ? LM_CELL_POWER : LM_CELL_FLOOR;
    if (hint && hint != LM_CELL_WALL && hint != LM_CELL_GATE)
        return hint;
    if (candidate->on_border[token] > 0)
        return LM_CELL_FLOOR;
    if (found->count == 1 ||
        (candidate->in_play[token] == 0 && found->count <= LM_GUESS_GATE_WIDTH))
        return LM_CELL_ANY_GHOST;
    return is_scattered && coins >= 0 && share_beside(candidate, token, coins) >= 50
               ? LM_CELL_POWER
               : LM_CELL_FLOOR;
}

/* Of the single pieces in the play area that no name explains, the lowest is the player. */
static void find_player(LmTokenGrid *candidate)
{
    LmGuess *guess = candidate->guess;
    int best = -1;
    int most = -1;
    for (int token = 0; token < guess->token_count; token++) {
        const LmGuessedToken *found = &guess->tokens[token];
        const gboolean is_named = found->cell == LM_CELL_PLAYER;
        if (found->count != 1 ||
            (!is_named && (found->cell != LM_CELL_ANY_GHOST || candidate->hint[token] ||
                           candidate->in_play[token] == 0)))
            continue;
        /* Of P and p, the other is often Pinky or a power-up. */
        const int worth =
            candidate->first[token] +
            lm_grid_size(candidate->tokens) *
                (is_named ? 1 + 2 * candidate->in_play[token] + g_ascii_isupper(*found->text) : 0);
        if (worth > most) {
            most = worth;
            best = token;
        }
    }
    for (int token = 0; token < guess->token_count; token++) {
        char *cell = &guess->tokens[token].cell;
        *cell = (char)(token == best             ? LM_CELL_PLAYER
                       : *cell == LM_CELL_PLAYER ? LM_CELL_ANY_GHOST
                                                 : *cell);
    }
}

/* Without coins in its corridors, a maze's goal is one of its rare pieces. */
static void find_goal(LmTokenGrid *candidate)
{
    LmGuess *guess = candidate->guess;
    for (int token = 0; token < guess->token_count; token++) {
        LmGuessedToken *found = &guess->tokens[token];
        const gboolean is_unexplained =
            found->cell == LM_CELL_POWER ||
            (found->cell == LM_CELL_ANY_GHOST && !candidate->hint[token]);
        if (is_unexplained && candidate->in_play[token] > 0) {
            found->cell = LM_CELL_COIN;
            return;
        }
    }
}

void lm_guess_roles(LmGuess *guess, const LmGrid *grid, gboolean is_named)
{
    g_autofree LmTokenGrid *candidate = g_new0(LmTokenGrid, 1);
    g_auto(LmGrid) cells;
    lm_grid_init_copy(&cells, grid);
    candidate->guess = guess;
    candidate->tokens = grid;
    candidate->cells = cells;
    candidate->cells.wraps = TRUE;
    if (!lm_token_grid_find_corridors(candidate, is_named))
        return;
    const int coins = find_coins(candidate);
    find_gate(candidate, coins);
    gboolean wraps = FALSE;
    for (int token = 0; token < guess->token_count; token++) {
        LmGuessedToken *found = &guess->tokens[token];
        if (found->cell != LM_CELL_FLOOR)
            continue;
        wraps |= candidate->on_border[token] > 0 && candidate->in_play[token] > 0;
        /* A second token for coins, as at junctions, has the first all around it. */
        const gboolean is_among_coins =
            coins >= 0 && !candidate->hint[token] && share_beside(candidate, token, coins) >= 75;
        if (token == coins || (found->count > 2 * LM_GUESS_RARE && is_among_coins))
            found->cell = LM_CELL_COIN;
        else if (found->count <= LM_GUESS_RARE ||
                 (found->count <= 2 * LM_GUESS_RARE &&
                  (is_among_coins || candidate->hint[token] == LM_CELL_ANY_GHOST ||
                   candidate->hint[token] == LM_CELL_POWER)))
            found->cell = role_of_rare(candidate, token, coins);
    }
    find_player(candidate);
    if (coins < 0)
        find_goal(candidate);
    if (wraps)
        guess->layout[LM_MAPS_EDGES] = g_strdup("wrap");
}
