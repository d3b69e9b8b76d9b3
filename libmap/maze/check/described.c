/* The rules for a map in another game's format, which has neither markers nor teleports. */
#include "maze/check/check.h"

#include <glib/gi18n-lib.h>

static char *quote_token(const LmMazeCheck *check, LmPoint cell)
{
    return lm_chars_quote(check->text->content->str, lm_map_span(check->map, cell));
}

/* Once for each token, as one line of the description mends all its places. */
static void check_tokens(const LmMazeCheck *check)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree LmSpan *spans = g_new0(LmSpan, check->grid->width);
    int spanned_row = -1;
    for (int index = lm_check_tally(check, LM_CELL_UNKNOWN).first; index >= 0;
         index = lm_check_find(check, LM_CELL_UNKNOWN, index)) {
        const LmPoint cell = lm_grid_point(check->grid, index);
        if (cell.y != spanned_row)
            check->format->row_spans(check->map, spanned_row = cell.y, spans);
        char *token = lm_chars_quote(check->text->content->str, spans[cell.x]);
        LmDiagnostic *found = NULL;
        if (g_hash_table_lookup_extended(seen, token, NULL, (gpointer *)&found)) {
            lm_diagnostic_mark(found, cell);
            g_free(token);
            continue;
        }
        found = lm_check_report(check, LM_MAZE_UNKNOWN_CHARACTER, cell);
        if (!found) {
            g_free(token);
            return;
        }
        g_hash_table_insert(seen, token, found);
        lm_diagnostic_say(found, _("'%s' has no role in the format %s"), token,
                          check->format->name);
        lm_diagnostic_help(found,
                           _("replace it, or give it a role in a [Maps] section of mazekit.ini"));
    }
}

static void check_overhangs(const LmMazeCheck *check)
{
    for (int y = 0; y < check->grid->height; y++) {
        const int count = check->map->rows[y].overhang;
        if (count == 0)
            continue;
        LmPlace place = lm_map_place(check->map, (LmPoint){check->grid->width, y});
        place.length = count;
        LmDiagnostic *found =
            lm_report_add(check->report, &lm_maze_rules[LM_MAZE_ROW_OVERHANG], place);
        if (!found)
            continue;
        lm_diagnostic_mark(found, (LmPoint){check->grid->width - 1, y});
        lm_diagnostic_say(
            found, _("this row is longer than the first, and the game ignores the rest of it"));
    }
}

static void check_coins(const LmMazeCheck *check)
{
    const int under_player =
        check->player >= 0 && lm_cell_has_coin(check->grid->cells[check->player]);
    if (lm_check_tally(check, LM_CELL_COIN).count > under_player)
        return;
    check->report->unplayable = _("the maze has no coin to eat, so it cannot be played");
    LmDiagnostic *found = lm_report_add(check->report, &lm_maze_rules[LM_MAZE_NO_COINS],
                                        lm_map_place(check->map, (LmPoint){0, 0}));
    lm_diagnostic_say(found, "%s", check->report->unplayable);
}

static gboolean is_another_format(const LmMazeCheck *check)
{
    const LmTally unknown = lm_check_tally(check, LM_CELL_UNKNOWN);
    const int walls = lm_check_tally(check, LM_CELL_WALL).count;
    const int strangers = check->format->other == LM_CELL_WALL ? 0 : check->map->others;
    if (2 * unknown.count <= lm_grid_size(check->grid) && (walls > 0 || strangers == 0))
        return FALSE;
    const LmPoint first = lm_grid_point(check->grid, unknown.count > 0 ? unknown.first : 0);
    g_autofree char *token = quote_token(check, first);
    LmDiagnostic *found = lm_report_add(check->report, &lm_maze_rules[LM_MAZE_DESCRIPTION_MISMATCH],
                                        lm_map_place(check->map, first));
    lm_diagnostic_say(found,
                      _("the format %s does not fit this file: Wall and the other keys list few of "
                        "its tokens, such as '%s'"),
                      check->format->name, token);
    lm_diagnostic_help(
        found, _("correct its [Maps] section in mazekit.ini, or have 'mazekit init' guess one"));
    return TRUE;
}

void lm_check_described(LmMazeCheck *check)
{
    if (is_another_format(check))
        return;
    const gboolean exhaustive = check->report->options.exhaustive;
    const int earlier_errors = check->report->errors;
    const gboolean is_rectangle = lm_check_rows(check);
    lm_check_loader(check);
    check_overhangs(check);
    if (lm_check_tally(check, LM_CELL_UNKNOWN).count > 0)
        check_tokens(check);
    lm_check_player(check);
    check_coins(check);
    if (!is_rectangle && !exhaustive)
        return;
    lm_flood_init(&check->flood, check->grid);
    if (!check->grid->wraps)
        lm_check_border(check);
    if (check->report->errors > earlier_errors && !exhaustive)
        return;
    lm_check_reach(check);
    lm_check_ghosts(check);
    if (check->grid->wraps)
        lm_check_tunnels(check);
}
