#include "arena.h"

Arena *arena_new(const char *map, LmDifficulty difficulty, const char *config, ...)
{
    va_list arguments;
    va_start(arguments, config);
    g_autofree char *settings = g_strdup_vprintf(config, arguments);
    va_end(arguments);
    Arena *arena = g_new(Arena, 1);
    arena->maze = (LmMaze *)level_of(map, settings, difficulty);
    arena->position = g_malloc(arena->maze->level.state_size);
    arena->router = lm_router_new(arena->maze);
    lm_position_start(arena->maze, arena->position, 1);
    return arena;
}

void arena_free(Arena *arena)
{
    g_free(arena->router);
    g_free(arena->position);
    lm_level_free(&arena->maze->level);
    g_free(arena);
}

void arena_play(Arena *arena, int ticks)
{
    for (; ticks > 0; ticks--)
        lm_position_tick(arena->maze, arena->position, arena->router);
}

LmNode arena_node(const Arena *arena, int x, int y)
{
    return arena->maze->node_of_cell[lm_grid_index(&arena->maze->grid, (LmPoint){x, y})];
}

LmSight arena_sight(const Arena *arena, const LmActor *actor)
{
    return arena->maze->game->observe(arena->maze, arena->position, actor);
}

LmPoint arena_place(const Arena *arena, const LmActor *actor)
{
    const LmPoint cell = lm_maze_cell(arena->maze, actor->node);
    const LmPoint offset = arena_sight(arena, actor).offset;
    return (LmPoint){cell.x * LM_CELL_PARTS + offset.x, cell.y * LM_CELL_PARTS + offset.y};
}
