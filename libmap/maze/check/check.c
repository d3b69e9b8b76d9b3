#include "maze/check/check.h"

#include "doc/render.h"
#include "maze/described/description.h"
#include "maze/format/config.h"

#include <glib/gi18n-lib.h>

static void check_stray_text(LmReport *report, LmPlace place, const char *message)
{
    if (place.line == 0)
        return;
    LmDiagnostic *found = lm_report_add(report, &lm_maze_rules[LM_MAZE_STRAY_TEXT], place);
    if (!found)
        return;
    lm_diagnostic_say(found, "%s", message);
    lm_diagnostic_help(found, _("it is kept and ignored; a title belongs in Config.txt, as NAME"));
}

static void report_blocked_start(const LmMazeCheck *check)
{
    const LmMap *map = check->map;
    LmDiagnostic *found = lm_check_report(check, LM_MAZE_DESCRIPTION_MISMATCH, map->blocked_start);
    lm_diagnostic_say(found, "%s", map->misfit);
    lm_diagnostic_help(found, _("clear this cell, or correct %s in mazekit.ini"), map->blocked_key);
}

static void report_no_grid(const LmMap *map, LmReport *report)
{
    const LmPlace start = {.file = LM_FILE_MAIN, .line = map->first_line, .column = 1};
    if (map->misfit) {
        LmDiagnostic *found = lm_report_add(report, &lm_maze_rules[LM_MAZE_DESCRIPTION_MISMATCH],
                                            (LmPlace){LM_FILE_MAIN, map->misfit_line, 1, 1});
        lm_diagnostic_say(found, "%s", map->misfit);
        lm_diagnostic_help(
            found,
            _("correct its [Maps] section in mazekit.ini, or have 'mazekit init' guess one"));
        return;
    }
    if (map->too_large) {
        LmDiagnostic *found = lm_report_add(report, &lm_common_rules[LM_RULE_MAP_TOO_LARGE], start);
        if (found)
            lm_diagnostic_say(found, _("the map is over %d cells wide or high"), LM_MAZE_MAX_SIDE);
        return;
    }
    LmDiagnostic *found = lm_report_add(report, &lm_maze_rules[LM_MAZE_MAP_EMPTY], start);
    lm_diagnostic_say(found, _("the map is empty"));
    lm_diagnostic_help(found, _("draw one with: mazekit edit"));
}

static void count_cells(LmMazeCheck *check)
{
    /* Four sets of counters, since a run of equal cells would otherwise wait on one. */
    int counts[4][G_N_ELEMENTS(check->tallies)] = {{0}};
    const int size = lm_grid_size(check->grid);
    for (int index = 0; index < size; index++)
        counts[index & 3][(guchar)check->grid->cells[index]]++;
    for (gsize cell = 0; cell < G_N_ELEMENTS(check->tallies); cell++) {
        const int count = counts[0][cell] + counts[1][cell] + counts[2][cell] + counts[3][cell];
        if (count > 0)
            check->tallies[cell] = (LmTally){count, lm_check_find(check, (char)cell, -1)};
    }
}

static void set_facts(const LmMazeCheck *check)
{
    int coins = 0;
    int ghosts = lm_check_tally(check, LM_CELL_FOUR_GHOSTS).count * (LM_GHOST_KIND_COUNT - 1);
    ghosts += check->grid->height > 0 ? (int)check->map->ghosts_at.count : 0;
    for (int cell = ' '; cell <= '~'; cell++) {
        coins += lm_cell_has_coin((char)cell) ? lm_check_tally(check, cell).count : 0;
        ghosts += lm_cell_is_ghost((char)cell) ? lm_check_tally(check, cell).count : 0;
    }
    lm_report_set_fact(check->report, "width", check->grid->width);
    lm_report_set_fact(check->report, "height", check->grid->height);
    lm_report_set_fact(check->report, "coins", coins);
    lm_report_set_fact(check->report, "ghosts", ghosts);
    lm_report_set_fact(check->report, "power_ups", lm_check_tally(check, LM_CELL_POWER).count);
    check->report->has_player = check->player >= 0;
    if (check->player >= 0)
        check->report->player = lm_grid_point(check->grid, check->player);
}

/* The order keeps one mistake from showing up as many. */
static void check_grid(LmMazeCheck *check)
{
    const gboolean exhaustive = check->report->options.exhaustive;
    const int earlier_errors = check->report->errors;
    const gboolean is_rectangle = lm_check_rows(check);
    lm_check_characters(check);
    lm_check_player(check);
    lm_check_marker_counts(check);
    if (!is_rectangle && !exhaustive)
        return;

    lm_flood_init(&check->flood, check->grid);
    lm_check_marker_places(check);
    lm_check_border(check);
    lm_check_teleports(check);
    if (check->report->errors > earlier_errors && !exhaustive)
        return;
    lm_check_game(check);
    lm_check_reach(check);
}

/* The counts that tell whether a text was meant as a Map.txt at all. */
typedef struct {
    int walls;
    int ours;      /* cells of the legend, apart from floor and teleports */
    int strangers; /* unknown characters, and capitals too many to be teleports */
    int players;
    int markers; /* how many of the four are there */
    int marker_cells;
    gboolean has_text;
} Census;

static Census take_census(const LmMazeCheck *check)
{
    Census census = {
        .strangers = lm_check_tally(check, LM_CELL_UNKNOWN).count,
        .players = lm_check_tally(check, LM_CELL_PLAYER).count,
        .has_text = check->map->text_above.line > 0 || check->map->text_below.line > 0,
    };
    for (int code = '!'; code <= '~'; code++) {
        const char cell = (char)code;
        const LmTally tally = lm_check_tally(check, cell);
        if (tally.count == 0 || lm_cell_terrain(cell) == LM_TERRAIN_UNKNOWN)
            continue;
        if (!lm_cell_is_teleport(cell))
            census.ours += tally.count;
        else if (!lm_grid_on_border(check->grid, lm_grid_point(check->grid, tally.first)))
            census.strangers += tally.count;
        else
            census.strangers += MAX(tally.count - 2, 0);
        census.walls += lm_cell_is_wall(cell) ? tally.count : 0;
        census.markers += lm_cell_is_marker(cell);
        census.marker_cells += lm_cell_is_marker(cell) ? tally.count : 0;
    }
    return census;
}

static gboolean is_maze(const Census *census)
{
    if (census->players == 1 && census->markers == LM_CORNER_COUNT)
        return TRUE;
    const gboolean has_pieces = census->players > 0 || census->markers > 0;
    if (census->strangers > census->ours)
        return FALSE;
    /* A grid of numbers, whose only walls are the signs of its comments. */
    if (census->players == 0 && census->marker_cells > MAX(census->walls, LM_CORNER_COUNT))
        return FALSE;
    if (census->walls == 0)
        return census->strangers == 0 && has_pieces;
    return has_pieces || (census->strangers == 0 && !census->has_text);
}

/* A repair needs more proof than a report, and most of all in a file that may be anything. */
static gboolean may_repair(const LmSource *source, const Census *census)
{
    const char *path = source->files[LM_FILE_MAIN].path;
    const gboolean has_both = census->players > 0 && census->markers > 0;
    if (!path || g_strcmp0(path, source->path) != 0)
        return census->strangers == 0 ? census->players > 0 || census->markers > 0 : has_both;
    return has_both && census->strangers == 0 &&
           (!census->has_text || g_str_has_suffix(path, ".txt"));
}

static void report_not_a_maze(const LmSource *source, LmReport *report)
{
    lm_report_forget(report);
    LmDiagnostic *found = lm_report_add(report, &lm_maze_rules[LM_MAZE_NOT_A_MAZE],
                                        (LmPlace){.file = LM_FILE_MAIN, .line = 1, .column = 1});
    g_autofree char *quoted = g_shell_quote(lm_render_path(source, LM_FILE_MAIN));
    lm_diagnostic_say(found,
                      _("this is not a maze in Mazekit's legend, and no mazekit.ini describes it"));
    lm_diagnostic_help(
        found, _("if it holds another game's maze, describe it with: mazekit init %s"), quoted);
}

/* A map that begins with another game's wall, or holds its player and not ours. */
static gboolean is_foreign(const LmText *text)
{
    g_autoptr(LmDescription) description = lm_description_recognise(text, FALSE);
    return description != NULL;
}

/* False if the text is no maze. */
static gboolean check_map_txt(const LmSource *source, LmMazeCheck *check)
{
    const Census census = take_census(check);
    if (!is_maze(&census) || (census.players == 0 && is_foreign(check->text))) {
        report_not_a_maze(source, check->report);
        return FALSE;
    }
    check_stray_text(check->report, check->map->text_above, _("text above the maze"));
    check_stray_text(check->report, check->map->text_below, _("text below the maze"));
    check_grid(check);
    if (check->report->options.fixes && may_repair(source, &census))
        lm_check_propose_fixes(check);
    return TRUE;
}

/* False if the text is no maze. */
static gboolean check_map(const LmSource *source, const LmConfig *config, LmReport *report)
{
    g_auto(LmMap) map;
    lm_map_read(&map, source);
    LmMazeCheck check = {
        .text = map.text,
        .map = &map,
        .grid = &map.grid,
        .format = map.format,
        .player = lm_map_find_player(&map),
        .game = (LmGameId)config->values[LM_KEY_GAME],
        .settings = config->values,
        .last_ghost_rank = G_MAXINT64,
        .policy = &source->project.policy,
        .report = report,
    };
    count_cells(&check);
    set_facts(&check);
    gboolean is_checked = TRUE;
    if (map.too_large && map.format->has_markers && !strchr(map.text->content->str, LM_CELL_WALL)) {
        report_not_a_maze(source, report);
    } else if (map.blocked_key && map.grid.height > 0) {
        report_blocked_start(&check);
    } else if (map.misfit || map.grid.height == 0) {
        report_no_grid(&map, report);
    } else if (!map.format->has_markers) {
        lm_check_described(&check);
        /* An unlisted token may mean that the description is wrong, so no repair is offered. */
        if (report->options.fixes && report->errors > 0 && map.others == 0)
            lm_check_propose_fixes(&check);
    } else {
        is_checked = check_map_txt(source, &check);
    }
    lm_check_confirmation(&check);
    lm_flood_clear(&check.flood);
    return is_checked;
}

void lm_maze_check(const LmSource *source, LmReport *report)
{
    report->format = lm_map_format_of(source)->name;
    g_auto(LmConfig) config;
    lm_config_read_level(&config, source);
    if (source->files[LM_FILE_MAIN].status == LM_TEXT_PRESENT &&
        !check_map(source, &config, report))
        return;
    lm_config_check(&source->files[LM_FILE_CONFIG], (LmGameId)config.values[LM_KEY_GAME], report);
    /* Several maps may share these settings, and each would repair them again. */
    const gboolean is_shared = !lm_map_format_of(source)->has_own_config;
    for (guint each = 0; is_shared && each < report->diagnostics->len; each++) {
        LmDiagnostic *found = report->diagnostics->pdata[each];
        if (found->place.file == LM_FILE_CONFIG)
            lm_diagnostic_drop_fix(found);
    }
    for (guint each = 0; config.ignore && each < config.ignore->len; each++)
        lm_report_ignore(report, config.ignore->pdata[each]);
}
