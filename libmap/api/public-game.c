/* The public functions for playing a game. */
#include "api/public.h"
#include "maze/kind.h"
#include "play/replay.h"

#include <glib/gi18n-lib.h>

/* What a game and its copies have in common; an atomic GRcBox. */
typedef struct {
    LmLevel *level;
    guint64 seed;
    /* Of freed games. A router remembers paths, so a search by copies need not find them again. */
    GAsyncQueue *spare_scratch;
} Family;

typedef struct {
    guint32 tick;
    const char *text; /* static or interned */
} Input;

struct LmapGame {
    const LmLevel *level;
    LmState *state;
    void *scratch;
    GArray *inputs; /* Input */
    Family *family;
};

static void clear_family(gpointer data)
{
    Family *family = data;
    g_async_queue_unref(family->spare_scratch);
    lm_level_free(family->level);
}

/* Takes a reference to `family`, and `inputs`. Its state is yet to be filled. */
static LmapGame *make_game(Family *family, GArray *inputs)
{
    const LmLevel *level = family->level;
    void *spare = g_async_queue_try_pop(family->spare_scratch);
    const LmapGame game = {level, g_malloc(level->state_size),
                           spare ? spare : level->kind->new_scratch(level), inputs, family};
    return g_memdup2(&game, sizeof game);
}

LmapGame *lmap_game_new(const LmapLevel *level, const char *difficulty, guint64 seed,
                        GError **error)
{
    LmLevel *compiled = lm_public_compile(level, difficulty, error);
    if (!compiled)
        return NULL;
    Family *family = g_atomic_rc_box_new(Family);
    *family = (Family){compiled, seed, g_async_queue_new_full(compiled->kind->free_scratch)};
    LmapGame *game = make_game(family, g_array_new(FALSE, FALSE, sizeof(Input)));
    compiled->kind->start(compiled, game->state, seed);
    return game;
}

LmapGame *lmap_game_copy(const LmapGame *game)
{
    if (!game)
        return NULL;
    LmapGame *copy = make_game(g_atomic_rc_box_acquire(game->family), g_array_copy(game->inputs));
    memcpy(copy->state, game->state, game->level->state_size);
    return copy;
}

void lmap_game_free(LmapGame *game)
{
    if (!game)
        return;
    g_async_queue_push(game->family->spare_scratch, game->scratch);
    g_atomic_rc_box_release_full(game->family, clear_family);
    g_array_unref(game->inputs);
    g_free(game->state);
    g_free(game);
}

static gboolean goes_on(const LmState *state)
{
    return state->result.outcome == LM_OUTCOME_PLAYING && state->result.ticks < LM_REPLAY_MAX_TICKS;
}

static gboolean refuse_null(const char *name, GError **error)
{
    lm_public_refuse(error, _("the argument '%s' is NULL"), name);
    return FALSE;
}

static gboolean refuse_input(const char *input, GError **error)
{
    g_autofree char *shown = lm_printable(input);
    return lm_public_refuse(error, _("'%s' is not an input of this game"), shown);
}

gboolean lmap_game_input(LmapGame *game, const char *input, GError **error)
{
    if (!game || !input)
        return refuse_null(game ? "input" : "game", error);
    if (!goes_on(game->state))
        return lm_public_refuse(error, "%s", _("the game is over"));
    const gboolean is_maze = game->level->kind == &lm_maze_kind;
    if ((!is_maze && strpbrk(input, "\r\n")) ||
        !game->level->kind->input(game->level, game->state, input))
        return refuse_input(input, error);
    const Input noted = {game->state->result.ticks + 1,
                         is_maze ? lm_direction_name(lm_position_of(game->state)->wanted)
                                 : g_intern_string(input)};
    g_array_append_val(game->inputs, noted);
    return TRUE;
}

gboolean lmap_game_advance(LmapGame *game, guint ticks)
{
    if (!game)
        return FALSE;
    for (; ticks > 0 && goes_on(game->state); ticks--)
        game->level->kind->tick(game->level, game->state, game->scratch);
    return goes_on(game->state);
}

const char *lmap_game_outcome(const LmapGame *game)
{
    if (!game)
        return NULL;
    const LmOutcome outcome = game->state->result.outcome;
    return outcome == LM_OUTCOME_PLAYING ? "playing" : lm_outcome_names[outcome];
}

guint lmap_game_ticks(const LmapGame *game)
{
    return game ? game->state->result.ticks : 0;
}

gint64 lmap_game_score(const LmapGame *game)
{
    return game ? game->state->result.score : 0;
}

char *lmap_game_dup_replay(const LmapGame *game)
{
    if (!game)
        return NULL;
    g_autoptr(LmReplay) replay = lm_replay_new(game->level->kind->id, game->level->game,
                                               game->family->seed, game->level->difficulty);
    replay->end = game->state->result;
    for (guint each = 0; each < game->inputs->len; each++) {
        const Input *input = &g_array_index(game->inputs, Input, each);
        if (input->tick <= replay->end.ticks)
            lm_replay_add(replay, input->tick, input->text);
    }
    return lm_replay_format(replay);
}

static const LmMaze *maze_of(const LmapGame *game, GError **error)
{
    if (game && game->level->kind == &lm_maze_kind)
        return lm_maze_of(game->level);
    if (game)
        lm_public_refuse(error, "%s", _("the game is not of a maze"));
    else
        refuse_null("game", error);
    return NULL;
}

guint lmap_game_lives(const LmapGame *game)
{
    return maze_of(game, NULL) ? (guint)lm_position_of(game->state)->lives : 0;
}

guint lmap_game_coins_left(const LmapGame *game)
{
    return maze_of(game, NULL) ? lm_position_of(game->state)->coins_left : 0;
}

static void give_point(LmPoint point, int *x, int *y)
{
    if (x)
        *x = point.x;
    if (y)
        *y = point.y;
}

static void give_word(const char *word, const char **place)
{
    if (place)
        *place = word;
}

gboolean lmap_game_size(const LmapGame *game, int *width, int *height, GError **error)
{
    const LmMaze *maze = maze_of(game, error);
    if (maze)
        give_point((LmPoint){maze->grid.width, maze->grid.height}, width, height);
    return maze != NULL;
}

static const LmMaze *maze_with_cell(const LmapGame *game, LmPoint cell, GError **error)
{
    const LmMaze *maze = maze_of(game, error);
    if (!maze || lm_grid_contains(&maze->grid, cell))
        return maze;
    lm_public_refuse(error, _("the cell %d,%d is outside the maze"), cell.x, cell.y);
    return NULL;
}

const char *lmap_game_cell(const LmapGame *game, int x, int y, GError **error)
{
    static const char *const items[] = {[LM_ITEM_NONE] = "floor",
                                        [LM_ITEM_COIN] = "coin",
                                        [LM_ITEM_CHERRY] = "cherry",
                                        [LM_ITEM_POWER] = "power-up"};
    static const char *const terrains[] = {[LM_TERRAIN_UNKNOWN] = "wall",
                                           [LM_TERRAIN_WALL] = "wall",
                                           [LM_TERRAIN_TELEPORT] = "teleport",
                                           [LM_TERRAIN_GATE] = "gate"};
    const LmPoint cell = {x, y};
    const LmMaze *maze = maze_with_cell(game, cell, error);
    if (!maze)
        return NULL;
    const LmTerrain terrain = lm_cell_terrain(lm_grid_get(&maze->grid, cell));
    return terrain == LM_TERRAIN_FLOOR
               ? items[lm_position_item_at(maze, lm_position_of(game->state), cell)]
               : terrains[terrain];
}

gboolean lmap_game_step(const LmapGame *game, int *x, int *y, const char *direction, GError **error)
{
    if (!x || !y || !direction)
        return refuse_null(!x ? "x" : !y ? "y" : "direction", error);
    const LmMaze *maze = maze_with_cell(game, (LmPoint){*x, *y}, error);
    const LmDirection way = lm_direction_from_name(direction);
    if (!maze || way == LM_NO_DIRECTION)
        return maze && refuse_input(direction, error);
    const LmNode from = maze->node_of_cell[lm_grid_index(&maze->grid, (LmPoint){*x, *y})];
    if (lm_maze_in_play(maze, from) && lm_maze_in_play(maze, maze->nodes[from].next[way]))
        give_point(lm_maze_cell(maze, maze->nodes[from].next[way]), x, y);
    return TRUE;
}

static const char *name_facing(LmDirection facing)
{
    return facing == LM_NO_DIRECTION ? "none" : lm_direction_name(facing);
}

gboolean lmap_game_player(const LmapGame *game, int *x, int *y, const char **facing, GError **error)
{
    const LmMaze *maze = maze_of(game, error);
    if (!maze)
        return FALSE;
    give_point(lm_maze_cell(maze, lm_position_of(game->state)->player.node), x, y);
    give_word(name_facing(lm_position_of(game->state)->player.facing), facing);
    return TRUE;
}

guint lmap_game_ghost_count(const LmapGame *game)
{
    const LmMaze *maze = maze_of(game, NULL);
    return maze ? maze->ghost_count : 0;
}

static const LmActor *ghost_of(const LmapGame *game, guint index, GError **error)
{
    const LmMaze *maze = maze_of(game, error);
    if (maze && index < maze->ghost_count)
        return &lm_position_of(game->state)->ghosts[index];
    if (maze)
        lm_public_refuse(error, _("the maze has no ghost with the index %u"), index);
    return NULL;
}

gboolean lmap_game_ghost(const LmapGame *game, guint index, int *x, int *y, const char **facing,
                         const char **kind, const char **state, GError **error)
{
    static const char *const kinds[] = {"blinky", "clyde", "speedy", "inky"};
    static const char *const states[] = {"hunting", "frightened", "returning"};
    const LmActor *ghost = ghost_of(game, index, error);
    if (!ghost)
        return FALSE;
    const LmMaze *maze = lm_maze_of(game->level);
    give_point(lm_maze_cell(maze, ghost->node), x, y);
    give_word(name_facing(ghost->facing), facing);
    give_word(kinds[maze->spawns[index].kind], kind);
    give_word(states[ghost->state], state);
    return TRUE;
}

static LmSight observe(const LmapGame *game, const LmActor *actor)
{
    const LmMaze *maze = lm_maze_of(game->level);
    return maze->game->observe(maze, lm_position_of(game->state), actor);
}

/* False without an actor. */
static gboolean give_position(const LmapGame *game, const LmActor *actor, double *x, double *y)
{
    if (!actor)
        return FALSE;
    const LmPoint cell = lm_maze_cell(lm_maze_of(game->level), actor->node);
    const LmPoint offset = observe(game, actor).offset;
    if (x)
        *x = cell.x + (double)offset.x / LM_CELL_PARTS;
    if (y)
        *y = cell.y + (double)offset.y / LM_CELL_PARTS;
    return TRUE;
}

gboolean lmap_game_player_position(const LmapGame *game, double *x, double *y, GError **error)
{
    return maze_of(game, error) && give_position(game, &lm_position_of(game->state)->player, x, y);
}

gboolean lmap_game_ghost_position(const LmapGame *game, guint index, double *x, double *y,
                                  GError **error)
{
    return give_position(game, ghost_of(game, index, error), x, y);
}

gboolean lmap_game_ghost_is_waiting(const LmapGame *game, guint index)
{
    const LmActor *ghost = ghost_of(game, index, NULL);
    return ghost && observe(game, ghost).is_waiting;
}
