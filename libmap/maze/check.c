#include "maze/check.h"

#include "maze/config.h"

#include <glib/gi18n-lib.h>

static void check_prose(LmReport *report, LmPlace place, const char *message)
{
    if (place.line == 0)
        return;
    LmDiagnostic *found = lm_report_add(report, &lm_maze_rules[LM_MAZE_STRAY_TEXT], place);
    if (!found)
        return;
    lm_diagnostic_say(found, "%s", message);
    lm_diagnostic_help(found, _("it is kept and ignored; a title belongs in Config.txt, as NAME"));
}

static void report_no_grid(const LmMap *map, LmReport *report)
{
    const LmPlace start = {.file = LM_FILE_MAIN, .line = map->first_line, .column = 1};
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
    int coins = lm_check_tally(check, LM_CELL_COIN).count;
    for (int marker = 0; marker < LM_MARKER_COUNT; marker++)
        coins += lm_check_tally(check, LM_CELL_FIRST_MARKER + marker).count;
    int ghosts = 0;
    for (int kind = 0; kind < LM_GHOST_KIND_COUNT; kind++)
        ghosts += lm_check_tally(check, LM_CELL_FIRST_GHOST + kind).count;
    lm_report_set_fact(check->report, "width", check->grid->width);
    lm_report_set_fact(check->report, "height", check->grid->height);
    lm_report_set_fact(check->report, "coins", coins);
    lm_report_set_fact(check->report, "ghosts", ghosts);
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
    if (check->report->errors == earlier_errors || exhaustive)
        lm_check_reach(check);
}

static void check_map(const LmText *text, LmReport *report)
{
    g_auto(LmMap) map;
    lm_map_read(&map, text);
    LmMazeCheck check = {.text = text, .map = &map, .grid = &map.grid, .report = report};
    count_cells(&check);
    set_facts(&check);
    if (map.grid.height == 0) {
        report_no_grid(&map, report);
        return;
    }
    check_prose(report, map.prose_above, _("text above the maze"));
    check_prose(report, map.prose_below, _("text below the maze"));
    check_grid(&check);
    if (report->options.fixes)
        lm_check_propose_fixes(&check);
    lm_flood_clear(&check.flood);
}

void lm_maze_check(const LmSource *source, LmReport *report)
{
    if (source->files[LM_FILE_MAIN].status == LM_TEXT_PRESENT)
        check_map(&source->files[LM_FILE_MAIN], report);
    g_auto(LmConfig) config;
    lm_config_read(&config, &source->files[LM_FILE_CONFIG], report);
    for (guint each = 0; config.ignore && each < config.ignore->len; each++)
        lm_report_ignore(report, config.ignore->pdata[each]);
}
