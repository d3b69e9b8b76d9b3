/* Telling what stands in a maze's corridors. The shape says which roles a token could have. Among
 * those the game's code decides, then the token's look, and last the habits of the genre. */
#include "maze/described/role-names.h"
#include "maze/guess/corridors.h"

#include <glib/gi18n-lib.h>

enum {
    RARE = 8, /* no more cells than this hold one sort of actor or power-up */
    WIDEST_GATE = 6,
    LARGEST_HOUSE = 80,
};

typedef struct {
    LmShape *shape;
    LmGuessedToken *tokens;
    int count;
    char looks[LM_GUESS_MOST_TOKENS];
    LmClue clues[LM_GUESS_MOST_TOKENS]; /* the best that suits each token; its role may be 0 */
    gboolean is_housed[LM_GUESS_MOST_TOKENS];
    int pairs[LM_GUESS_MOST_TOKENS][LM_GUESS_MOST_TOKENS]; /* of neighbours */
    int last[LM_GUESS_MOST_TOKENS];                        /* a grid index */
    guint quarters[LM_GUESS_MOST_TOKENS];                  /* a bit for each that has the token */
    int coins;                                             /* the token that most of them have */
} Roles;

static void count_pairs(Roles *roles)
{
    const LmGrid *grid = roles->shape->tokens;
    for (int y = 0, index = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++, index++) {
            const int token = lm_shape_token(roles->shape, index);
            roles->last[token] = index;
            roles->quarters[token] |= 1U << ((2 * x >= grid->width) + 2 * (2 * y >= grid->height));
            for (int side = x == 0; side < 1 + (y > 0); side++) {
                const int other = lm_shape_token(roles->shape, index - (side ? grid->width : 1));
                roles->pairs[token][other]++;
                roles->pairs[other][token]++;
            }
        }
    }
}

/* Code has many names and numbers, so only a role that the token could have counts. */
static gboolean suits(int token, char role, const Roles *roles)
{
    const LmShape *shape = roles->shape;
    const int count = roles->tokens[token].count;
    const gboolean is_inside = shape->on_border[token] == 0;
    switch (role) {
    case LM_CELL_WALL:
        return !shape->is_open[token];
    case LM_CELL_GATE:
    case LM_ROLE_HOUSE:
        return is_inside && count <= LARGEST_HOUSE;
    case LM_CELL_COIN:
    case LM_CELL_POWER:
        if (role == LM_CELL_POWER && count > 4 * RARE)
            return FALSE;
        return shape->is_open[token] ||
               (count <= RARE && is_inside && roles->count <= LM_GUESS_FEW_TOKENS);
    case LM_ROLE_PATH:
        return shape->is_open[token] && count > RARE;
    case LM_CELL_FLOOR:
        return shape->is_open[token] || shape->contacts[token] == 0;
    case LM_CELL_PLAYER:
        return count == 1 && shape->contacts[token] > 0;
    default:
        return is_inside &&
               count <= (role == LM_CELL_ANY_GHOST || role == LM_CELL_CHERRY ? 2 * RARE : 2) &&
               (shape->is_open[token] || shape->contacts[token] == 0 ||
                roles->count <= LM_GUESS_FEW_TOKENS);
    }
}

/* It takes more than a name in passing to overrule a token's look. */
static gboolean suits_clue(int token, const LmClue *clue, const void *data)
{
    const Roles *roles = data;
    const char look = roles->looks[token];
    const gboolean is_alike =
        !look || look == clue->role || (strchr(".o", look) && strchr(".o", clue->role));
    return (is_alike || clue->weight >= LM_CLUE_NAME) && suits(token, clue->role, roles);
}

static char named_role(const Roles *roles, int token)
{
    const char look = roles->looks[token];
    const gboolean is_word = g_utf8_strlen(roles->tokens[token].text, -1) > 1;
    if (roles->clues[token].role)
        return roles->clues[token].role;
    return (char)(look && suits(token, look, roles) &&
                          (is_word || roles->count <= LM_GUESS_FEW_TOKENS ||
                           roles->shape->is_open[token] || look == LM_CELL_GATE)
                      ? look
                      : 0);
}

/* Gives a token a role. `reason` and the doubt hold unless the code or its look says the same. */
static void assign(Roles *roles, int token, char cell, const char *reason, gboolean is_doubtful)
{
    const char named = named_role(roles, token);
    const gboolean is_food = strchr(".o", cell) && named && strchr(".o", named);
    const gboolean agrees = named == cell || is_food ||
                            (named == LM_ROLE_HOUSE && strchr(" -", cell)) ||
                            (named == LM_ROLE_PATH && cell == LM_CELL_FLOOR);
    lm_guess_set_role(&roles->tokens[token], cell,
                      !agrees ? g_strdup(reason)
                      : roles->clues[token].role
                          ? lm_code_cite(roles->clues[token].file, roles->clues[token].name)
                          : g_strdup(_("by its look")),
                      is_doubtful && !agrees);
}

/* Coins lie only where the player gets to, and floor also fills the rest. */
static void find_coins(Roles *roles)
{
    double most = -1;
    for (int token = 0; token < roles->count; token++) {
        const char named = named_role(roles, token);
        const int in_play = roles->shape->in_play[token];
        const int count = roles->tokens[token].count;
        double worth = named == LM_CELL_COIN ? 20 : named == LM_CELL_FLOOR ? 0.05 : 1;
        worth *= 20 * (count - in_play) > count ? 0.3 : 1;
        worth *= count <= RARE && (named != LM_CELL_COIN || roles->clues[token].role) ? 0.001 : 1;
        if (in_play * worth > most) {
            most = in_play * worth;
            roles->coins = token;
        }
    }
}

/* Lists in the shape's queue the cells that are walled in with `start`, and counts them. They are
 * of open tokens, or of such as the player never sees. 0 if they make no room. */
static int list_room(const Roles *roles, int start, int gate)
{
    const LmShape *shape = roles->shape;
    int *cells = shape->queue;
    int count = 1;
    cells[0] = start;
    for (int done = 0; done < count; done++) {
        for (LmDirection side = LM_UP; side < LM_NO_DIRECTION; side++) {
            const int next = lm_shape_step(shape, cells[done], side);
            if (next < 0 || count == LARGEST_HOUSE || lm_shape_is_in_play(shape, next))
                return 0;
            const int token = lm_shape_token(shape, next);
            gboolean is_new =
                token != gate && (shape->is_open[token] || shape->contacts[token] == 0);
            for (int each = 0; is_new && each < count; each++)
                is_new = cells[each] != next;
            if (is_new)
                cells[count++] = next;
        }
    }
    return count;
}

/* A gate has the play area on one side, and a room on the other. Returns that room's first cell. */
static int find_room_behind(const Roles *roles, int gate, LmDirection *inward)
{
    const LmShape *shape = roles->shape;
    for (*inward = LM_UP; *inward < LM_NO_DIRECTION; ++*inward) {
        const int index = roles->last[gate];
        const int behind = lm_shape_step(shape, index, *inward);
        if (behind < 0 || !lm_shape_is_in_play(shape, 2 * index - behind) ||
            lm_shape_is_in_play(shape, behind))
            continue;
        const int token = lm_shape_token(shape, behind);
        if (token != gate && (token != roles->coins || shape->in_play[token] > 0) &&
            (shape->is_open[token] || shape->contacts[token] == 0) &&
            list_room(roles, behind, gate) >= 2)
            return behind;
    }
    return -1;
}

/* A house may be all of one token, which meets the corridors at its door alone. */
static gboolean is_whole_house(const Roles *roles, int token)
{
    const int count = roles->tokens[token].count;
    return count >= 3 && roles->pairs[token][token] >= 2 * (count - 1) &&
           roles->shape->contacts[token] > 0 && roles->shape->contacts[token] <= MIN(count - 2, 3);
}

/* How much a token looks like the way into the ghosts' house; 0 if it cannot be that. */
static int rate_gate(Roles *roles, int token, int *room)
{
    LmShape *shape = roles->shape;
    const char named = named_role(roles, token);
    const gboolean is_named = named == LM_CELL_GATE || named == LM_ROLE_HOUSE;
    if (token == roles->coins || !suits(token, LM_CELL_GATE, roles) ||
        shape->contacts[token] == 0 ||
        (roles->clues[token].role && !is_named && named != LM_CELL_WALL) ||
        named == LM_CELL_PLAYER || roles->looks[token] == LM_CELL_WALL)
        return 0;
    const gboolean was_open = shape->is_open[token];
    const int coins = shape->in_play[roles->coins];
    shape->is_open[token] = FALSE;
    if (was_open)
        lm_shape_measure(shape);
    LmDirection inward = LM_NO_DIRECTION;
    *room =
        roles->tokens[token].count <= WIDEST_GATE ? find_room_behind(roles, token, &inward) : -1;
    const gboolean is_gate = (*room >= 0 || is_whole_house(roles, token)) &&
                             (coins == shape->in_play[roles->coins] || is_named);
    shape->is_open[token] = was_open;
    if (was_open)
        lm_shape_measure(shape);
    /* The door is in the middle of the house's top, and the house in the middle of the maze. */
    const LmGrid *grid = shape->tokens;
    const LmPoint cell = lm_grid_point(grid, roles->last[token]);
    const int aside = *room < 0 ? 2 : ABS(2 * cell.x + 1 - grid->width);
    const gboolean is_central =
        3 * aside <= grid->width && 3 * ABS(2 * cell.y - grid->height) <= 2 * grid->height;
    if (!is_gate || !(is_named || is_central))
        return 0;
    return grid->width - aside + 4 * (inward == LM_DOWN) + 100 * is_named +
           100 * (is_named && roles->clues[token].role);
}

static void open_room(Roles *roles, int start, int gate)
{
    LmShape *shape = roles->shape;
    int inside[LM_GUESS_MOST_TOKENS] = {0};
    for (int each = list_room(roles, start, gate); each-- > 0;)
        inside[lm_shape_token(shape, shape->queue[each])]++;
    for (int token = 0; token < roles->count; token++) {
        /* The inner corners of wall art are also hidden from the player, but they are everywhere.
         */
        roles->is_housed[token] |=
            inside[token] > 0 && named_role(roles, token) != LM_CELL_WALL &&
            (token == lm_shape_token(shape, start) || inside[token] == roles->tokens[token].count);
    }
}

static void find_house(Roles *roles)
{
    int worths[LM_GUESS_MOST_TOKENS];
    int rooms[LM_GUESS_MOST_TOKENS];
    int most = 1;
    /* The search may have opened a piece of the house's wall art, which then hides the gate. */
    for (int token = 0; token < roles->count && roles->count > LM_GUESS_FEW_TOKENS; token++) {
        if (roles->shape->is_open[token] && rate_gate(roles, token, &rooms[token]) > 0) {
            roles->shape->is_open[token] = FALSE;
            lm_shape_measure(roles->shape);
        }
    }
    for (int token = 0; token < roles->count; token++) {
        worths[token] = rate_gate(roles, token, &rooms[token]);
        most = MAX(most, worths[token]);
    }
    for (int token = 0; token < roles->count; token++) {
        if (worths[token] < most &&
            (named_role(roles, token) != LM_CELL_GATE || !roles->clues[token].role ||
             roles->tokens[token].count > WIDEST_GATE))
            continue;
        assign(roles, token, LM_CELL_GATE, _("it leads into a house"), TRUE);
        roles->shape->is_open[token] = FALSE;
        lm_shape_measure(roles->shape);
        if (worths[token] > 0 && rooms[token] >= 0)
            open_room(roles, rooms[token], token);
    }
}

/* Of the token's neighbours in the play area, the share in percent that are coins. */
static int share_of_coins(const Roles *roles, int token)
{
    return 100 * roles->pairs[token][roles->coins] /
           MAX(roles->shape->contacts[token] + roles->pairs[token][token], 1);
}

/* Whether a token that the search left closed stands on the floor all the same. */
static gboolean is_piece(const Roles *roles, int token)
{
    const char named = named_role(roles, token);
    const int count = roles->tokens[token].count;
    if (named && named != LM_CELL_WALL && named != LM_CELL_GATE)
        return named != LM_ROLE_HOUSE || roles->shape->contacts[token] == 0;
    return !named && roles->shape->has_rooms && count <= 2 * RARE &&
           roles->shape->on_border[token] == 0 && roles->shape->contacts[token] >= 2 * count;
}

static void assign_rare(Roles *roles, int token, gboolean has_named_ghosts)
{
    const int count = roles->tokens[token].count;
    if (count > 1 && roles->pairs[token][token] == 0 && roles->shape->in_play[token] > 0 &&
        share_of_coins(roles, token) >= 40) {
        const gboolean is_usual = count == 4 && roles->quarters[token] == 0xF;
        assign(roles, token, LM_CELL_POWER,
               is_usual ? _("there is one in each quarter") : _("a few lie among the coins"),
               !is_usual);
    } else if (!has_named_ghosts && (count == 1 || (roles->is_housed[token] && count <= 4))) {
        assign(roles, token, LM_CELL_ANY_GHOST,
               roles->is_housed[token] ? _("it stands in the house") : _("it stands alone"), TRUE);
    } else {
        assign(roles, token, LM_CELL_FLOOR, _("nothing explains it"), TRUE);
    }
}

static void assign_open(Roles *roles, int token, gboolean has_named_ghosts)
{
    const LmShape *shape = roles->shape;
    const char named = named_role(roles, token);
    const int count = roles->tokens[token].count;
    const gboolean is_scattered = roles->pairs[token][token] == 0;
    const gboolean is_among_coins = shape->in_play[token] > 0 && share_of_coins(roles, token) >= 70;
    const gboolean is_inside = shape->on_border[token] == 0;
    if (named == LM_CELL_COIN || named == LM_CELL_POWER) {
        /* One game's pills are its coins, and another's are its power-ups. */
        const gboolean is_power =
            named == LM_CELL_POWER || (count <= RARE && is_scattered && roles->clues[token].role);
        assign(roles, token, is_power ? LM_CELL_POWER : LM_CELL_COIN, NULL, FALSE);
    } else if (named && !strchr(count <= WIDEST_GATE ? "#hp" : "#-hp", named)) {
        assign(roles, token, named, NULL, FALSE);
    } else if (named || !is_inside || (count > RARE && !is_among_coins)) {
        assign(roles, token, LM_CELL_FLOOR,
               roles->is_housed[token] ? _("it fills the house") : _("it continues the corridors"),
               !named && is_inside && count > shape->in_play[roles->coins] / 2);
    } else if (count > RARE) {
        assign(roles, token, LM_CELL_COIN, _("it lies among the coins"), TRUE);
    } else {
        assign_rare(roles, token, has_named_ghosts);
    }
}

/* Of the single pieces in the play area that no name explains, the lowest is the player. */
static void find_player(Roles *roles)
{
    const int size = lm_grid_size(roles->shape->tokens);
    int best = -1;
    int most = -1;
    for (int token = 0; token < roles->count; token++) {
        const LmGuessedToken *found = &roles->tokens[token];
        const gboolean is_named = found->cell == LM_CELL_PLAYER;
        if (!is_named && (found->count != 1 || !found->grounds.is_doubtful ||
                          roles->is_housed[token] || roles->shape->in_play[token] == 0))
            continue;
        /* Of P and p, the other is often Pinky. */
        const int worth =
            roles->last[token] +
            size * (is_named ? 1 + !roles->is_housed[token] + 2 * !!roles->clues[token].role : 0);
        best = worth > most ? token : best;
        most = MAX(most, worth);
    }
    for (int token = 0; token < roles->count; token++) {
        if (token == best)
            assign(roles, token, LM_CELL_PLAYER, _("it is the lowest piece that stands alone"),
                   TRUE);
        else if (roles->tokens[token].cell == LM_CELL_PLAYER)
            assign(roles, token, LM_CELL_ANY_GHOST, _("it stands alone"), TRUE);
    }
}

/* In some games it is the fruit that frightens the ghosts. */
static void doubt_fruit(Roles *roles)
{
    for (int token = 0; token < roles->count; token++) {
        if (roles->tokens[token].cell == LM_CELL_POWER)
            return;
    }
    for (int token = 0; token < roles->count; token++)
        roles->tokens[token].grounds.is_doubtful |=
            roles->tokens[token].cell == LM_CELL_CHERRY && roles->tokens[token].count > 1;
}

static void draw_cells(const Roles *roles)
{
    const LmShape *shape = roles->shape;
    LmGuess *guess = shape->guess;
    lm_grid_init_copy(&guess->cells, shape->tokens);
    int exits = 0;
    for (int index = 0; index < lm_grid_size(&guess->cells); index++)
        guess->cells.cells[index] = roles->tokens[lm_shape_token(shape, index)].cell;
    for (LmPoint cell = {0, 0}; cell.y < guess->cells.height;
         cell = lm_grid_next_on_border(&guess->cells, cell))
        exits += lm_shape_is_in_play(shape, lm_grid_index(&guess->cells, cell));
    if (exits > 0)
        lm_guess_set(guess, LM_MAPS_EDGES, g_strdup("wrap"),
                     g_strdup(_("corridors reach the edge")),
                     exits % 2 != 0 || 2 * exits > guess->cells.width + guess->cells.height);
}

void lm_shape_assign_roles(LmShape *shape, const LmText *text, const LmCode *code)
{
    g_autofree Roles *roles = g_new0(Roles, 1);
    roles->shape = shape;
    roles->tokens = shape->guess->tokens;
    roles->count = shape->guess->token_count;
    const char *texts[LM_GUESS_MOST_TOKENS + 1] = {0};
    for (int token = 0; token < roles->count; token++) {
        texts[token] = roles->tokens[token].text;
        roles->looks[token] = lm_token_look(&roles->tokens[token]);
    }
    count_pairs(roles);
    if (code)
        lm_code_find_legend(code, text, texts, suits_clue, roles, roles->clues);
    find_coins(roles);
    find_house(roles);
    gboolean has_named_ghosts = FALSE;
    for (int token = 0; token < roles->count; token++) {
        has_named_ghosts |= lm_cell_is_ghost(named_role(roles, token));
        roles->is_housed[token] &= token != roles->coins;
    }
    gboolean is_open[LM_GUESS_MOST_TOKENS] = {0};
    for (int token = 0; token < roles->count; token++)
        is_open[token] =
            !roles->tokens[token].cell &&
            (shape->is_open[token] || roles->is_housed[token] || is_piece(roles, token));
    memcpy(shape->is_open, is_open, sizeof is_open);
    lm_shape_measure(shape);
    for (int token = 0; token < roles->count; token++) {
        /* Where all corridors have one token, the game may put its coins anywhere. */
        if (token == roles->coins)
            assign(roles, token, LM_CELL_COIN, _("it fills most corridors"), TRUE);
        else if (is_open[token])
            assign_open(roles, token, has_named_ghosts);
        else if (!roles->tokens[token].cell)
            assign(roles, token, LM_CELL_WALL, _("it encloses the corridors"), shape->is_weak);
    }
    find_player(roles);
    doubt_fruit(roles);
    draw_cells(roles);
}
