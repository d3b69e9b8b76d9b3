#include "maze/kind.h"

#include "maze/flood.h"
#include "maze/format/config.h"
#include "maze/format/map.h"
#include "play/check.h"

#include <glib/gi18n-lib.h>

static void read_settings(LmMaze *maze, const LmSource *source)
{
    g_auto(LmConfig) config;
    lm_config_read_level(&config, source);
    g_autofree char *base_name = lm_source_base_name(source);
    maze->level.name = lm_printable(config.name ? config.name : base_name);
    maze->level.author = config.author ? lm_printable(config.author) : NULL;
    memcpy(maze->settings, config.values, sizeof maze->settings);
    if (!config.is_set[LM_KEY_ARCADE_LEVEL])
        maze->settings[LM_KEY_ARCADE_LEVEL] = 0;
    maze->level.game = (LmGameId)config.values[LM_KEY_GAME];
    maze->game = lm_games[maze->level.game];
}

static void number_nodes(LmMaze *maze, int player)
{
    const LmGrid *grid = &maze->grid;
    const int size = lm_grid_size(grid);
    g_auto(LmFlood) flood;
    lm_flood_init(&flood, grid);
    lm_flood_fill(&flood, player, LM_FLOOD_PLAY);
    maze->play_count = maze->node_count = (guint32)flood.count;
    maze->node_of_cell = g_new0(LmNode, (gsize)size);
    LmNode next_in_play = 0;
    for (int index = 0; index < size; index++) {
        if (lm_flood_has(&flood, index, LM_FLOOD_PLAY))
            maze->node_of_cell[index] = next_in_play++;
        else if (lm_cell_is_open(grid->cells[index]))
            maze->node_of_cell[index] = maze->node_count++;
        else
            maze->node_of_cell[index] = LM_NO_NODE;
    }
    maze->player_start = maze->node_of_cell[flood.cells[0]];
}

static void link_nodes(LmMaze *maze)
{
    const LmGrid *grid = &maze->grid;
    maze->nodes = g_new0(LmNodeInfo, maze->node_count);
    maze->items = g_new(guint8, maze->node_count);
    for (int index = 0; index < lm_grid_size(grid); index++) {
        if (maze->node_of_cell[index] == LM_NO_NODE)
            continue;
        LmNodeInfo *node = &maze->nodes[maze->node_of_cell[index]];
        node->cell = lm_grid_point(grid, index);
        maze->items[maze->node_of_cell[index]] = lm_cell_type(grid->cells[index])->item;
        for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
            LmPoint landing;
            node->next[direction] = lm_grid_step(grid, node->cell, direction, &landing)
                                        ? maze->node_of_cell[lm_grid_index(grid, landing)]
                                        : LM_NO_NODE;
        }
    }
}

static void add_spawn(LmMaze *maze, GArray *spawns, int kind, int index)
{
    const LmSpawn spawn = {.kind = (LmGhostKind)(kind % LM_GHOST_KIND_COUNT),
                           .node = maze->node_of_cell[index]};
    if (spawn.kind == LM_GHOST_BLINKY && maze->first_blinky < 0)
        maze->first_blinky = (int)spawns->len;
    g_array_append_val(spawns, spawn);
}

static void find_pieces(LmMaze *maze, const LmStarts *ghosts_at)
{
    /* A player whose start is not drawn in the map may stand on an item, which is then left out. */
    maze->items[maze->player_start] = LM_ITEM_NONE;
    for (LmNode node = 0; node < maze->node_count; node++)
        maze->coin_count += lm_maze_is_goal(maze, (LmItem)maze->items[node]);

    GArray *spawns = g_array_new(FALSE, FALSE, sizeof(LmSpawn));
    int next_kind = 0;
    maze->first_blinky = -1;
    for (int index = 0; index < lm_grid_size(&maze->grid); index++) {
        const char cell = maze->grid.cells[index];
        if (lm_cell_is_named_ghost(cell))
            add_spawn(maze, spawns, cell - LM_CELL_FIRST_GHOST, index);
        else if (cell == LM_CELL_ANY_GHOST)
            add_spawn(maze, spawns, next_kind++, index);
        for (int kind = 0; cell == LM_CELL_FOUR_GHOSTS && kind < LM_GHOST_KIND_COUNT; kind++)
            add_spawn(maze, spawns, kind, index);
    }
    for (guint each = 0; each < ghosts_at->count; each++)
        add_spawn(maze, spawns, next_kind++, lm_grid_index(&maze->grid, ghosts_at->cells[each]));
    maze->ghost_count = spawns->len;
    maze->spawns = (LmSpawn *)(void *)g_array_free(spawns, FALSE);
}

static gint64 berkeley_order(const LmMaze *maze, const LmMap *map, const LmSpawn *spawn)
{
    return lm_map_berkeley_rank(map, lm_maze_cell(maze, spawn->node));
}

/* Keeps the ghosts that the framework's -k does, in its order. */
static void number_berkeley_ghosts(LmMaze *maze, const LmMap *map)
{
    const guint32 kept =
        MIN(maze->ghost_count, (guint32)maze->settings[LM_KEY_BERKELEY_MAX_GHOSTS]);
    for (guint32 at = 0; at < kept; at++) {
        LmSpawn *first = &maze->spawns[at];
        for (LmSpawn *other = first + 1; other < maze->spawns + maze->ghost_count; other++) {
            if (berkeley_order(maze, map, other) < berkeley_order(maze, map, first))
                first = other;
        }
        const LmSpawn next = *first;
        *first = maze->spawns[at];
        maze->spawns[at] = next;
    }
    maze->ghost_count = kept;
    maze->first_blinky = -1;
}

static void find_ways_in(LmMaze *maze)
{
    if (maze->node_count == maze->play_count)
        return;
    g_autofree LmDistances *distances = lm_distances_new(maze);
    for (LmNode node = 0; node < maze->play_count; node++)
        lm_distances_add(distances, node, 0);
    lm_distances_spread(distances, maze->node_count, LM_UP, NULL, NULL);
    maze->way_in = g_new(guint8, maze->node_count - maze->play_count);
    for (LmNode node = maze->play_count; node < maze->node_count; node++)
        maze->way_in[node - maze->play_count] = (guint8)lm_distances_downhill(distances, node);
}

static void find_nearest_in_rows(LmMaze *maze)
{
    const int width = maze->grid.width;
    maze->nearest_in_row = g_new0(gint16, (gsize)lm_grid_size(&maze->grid));
    for (int row = 0; row < lm_grid_size(&maze->grid); row += width) {
        gint16 *nearest = &maze->nearest_in_row[row];
        int left = -1;
        for (int x = 0; x < width; x++) {
            if (lm_maze_in_play(maze, maze->node_of_cell[row + x]))
                left = x;
            nearest[x] = (gint16)left;
        }
        int right = -1;
        for (int x = width - 1; x >= 0; x--) {
            if (nearest[x] == x)
                right = x;
            else if (right >= 0 && (nearest[x] < 0 || right - x < x - nearest[x]))
                nearest[x] = (gint16)right;
        }
    }
}

/* A ghost's home is its corner's marker, or else the cell nearest to that corner. */
static LmPoint find_home(const LmMaze *maze, const LmMapFormat *format, int corner)
{
    const LmGrid *grid = &maze->grid;
    if (!format->has_markers)
        return lm_maze_cell(maze, lm_maze_nearest_node(maze, lm_grid_corner(grid, corner)));
    const char *marker = strchr(grid->cells, LM_CELL_FIRST_MARKER + corner);
    return lm_grid_point(grid, (int)(marker - grid->cells));
}

/* A maze whose ghosts were not found would rate as trivial. The check knows when that is so. */
static char *explain_missing_ghosts(const LmSource *source)
{
    g_autoptr(LmReport) report = lm_source_run_rules(source, &(LmCheckOptions){.limit = 1});
    for (guint each = 0; each < report->diagnostics->len; each++) {
        const LmDiagnostic *found = report->diagnostics->pdata[each];
        if (g_str_equal(found->rule->id, "ghosts-missing"))
            return g_strjoin("; ", found->message, found->help, NULL);
    }
    return NULL;
}

LmLevel *lm_maze_compile(const LmSource *source, LmDifficulty difficulty)
{
    LmMaze *maze = g_new0(LmMaze, 1);
    maze->level.kind = source->kind;
    maze->level.difficulty = difficulty;
    read_settings(maze, source);

    g_auto(LmMap) map;
    lm_map_read(&map, source);
    maze->level.is_guessed = map.format->unconfirmed != NULL;
    lm_grid_init_copy(&maze->grid, &map.grid);
    number_nodes(maze, lm_map_find_player(&map));
    link_nodes(maze);
    find_pieces(maze, &map.ghosts_at);
    if (maze->ghost_count == 0 && !map.format->has_markers)
        maze->level.ungraded = explain_missing_ghosts(source);
    if (maze->level.game == LM_GAME_BERKELEY)
        number_berkeley_ghosts(maze, &map);
    maze->has_markers = map.format->has_markers;
    find_ways_in(maze);
    find_nearest_in_rows(maze);
    for (int corner = 0; corner < LM_CORNER_COUNT; corner++)
        maze->homes[corner] = find_home(maze, map.format, corner);

    if (maze->game->tables_size)
        maze->tables = g_malloc(maze->game->tables_size(maze));
    lm_maze_prepare(maze);
    return &maze->level;
}

void lm_maze_free(LmLevel *level)
{
    LmMaze *maze = (LmMaze *)level;
    lm_grid_clear(&maze->grid);
    g_free(maze->nodes);
    g_free(maze->node_of_cell);
    g_free(maze->way_in);
    g_free(maze->nearest_in_row);
    g_free(maze->items);
    g_free(maze->spawns);
    g_free(maze->tables);
    g_free(maze);
}

const char *lm_ghost_name(LmGhostKind kind)
{
    return _(lm_cell_type((char)(LM_CELL_FIRST_GHOST + kind))->name);
}
