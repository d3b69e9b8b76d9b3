/* The rules for a map in another game's format, which has neither markers nor teleports. */
#include "maze/check/check.h"
#include "maze/described/numbers.h"

#include <glib/gi18n-lib.h>

/* Returns the empty patch of the finding's fix, or NULL if none is wanted. */
static LmPatch *report(const LmMazeCheck *check, LmPlace place, const char *message,
                       const char *cure)
{
    LmDiagnostic *found = lm_report_add(check->report, &lm_maze_rules[LM_MAZE_UNLOADABLE], place);
    if (!found)
        return NULL;
    lm_diagnostic_say(found, "%s", message);
    if (check->report->options.fixes)
        return lm_diagnostic_offer_fix(found, "%s", cure);
    lm_diagnostic_help(found, "%s", cure);
    return NULL;
}

static void check_encoding(const LmMazeCheck *check)
{
    if (!check->text->has_bom)
        return;
    LmPatch *patch = report(check, (LmPlace){LM_FILE_MAIN, 1, 1, 1},
                            check->text->encoding == LM_ENCODING_BYTES
                                ? _("the game cannot load a file with a byte order mark")
                                : _("the game cannot load a file in UTF-16"),
                            _("save it as UTF-8 without a byte order mark"));
    if (patch)
        lm_patch_recode(patch, LM_ENCODING_BYTES, FALSE);
}

static void check_empty_line(const LmMazeCheck *check, int number, LmSpan line)
{
    const GString *content = check->text->content;
    LmPatch *patch =
        report(check, lm_place_in_line(check->text, LM_FILE_MAIN, number, line, line),
               _("the game cannot load a file with an empty line"), _("remove the empty line"));
    if (patch)
        lm_patch_add(patch, LM_FILE_MAIN,
                     (LmSpan){line.start, lm_line_after(content->str, content->len, line)}, "");
}

static gboolean is_rejected(LmLoaderLimits limits, gunichar character)
{
    return character == '\t' ? (limits & LM_LOADER_NO_TABS) != 0
                             : character >= 0x80 && (limits & LM_LOADER_NO_HARD_SPACES) &&
                                   lm_char_is_no_break_space(character);
}

/* Reports a line once. The fix turns a rejected blank within `cells` into a space, and removes one
 * from the margins. */
static void check_blanks(const LmMazeCheck *check, LmLoaderLimits limits, int number, LmSpan line,
                         LmSpan cells)
{
    const char *text = check->text->content->str;
    LmPatch *patch = NULL;
    for (const char *at = text + line.start, *end = text + line.end; at < end;) {
        const gsize start = (gsize)(at - text);
        const gunichar character = lm_char_next(&at, end);
        if (!is_rejected(limits, character))
            continue;
        const LmSpan blank = {start, (gsize)(at - text)};
        if (!patch)
            patch =
                report(check, lm_place_in_line(check->text, LM_FILE_MAIN, number, line, blank),
                       character == '\t' ? _("the game cannot load a file with a tab")
                                         : _("the game cannot load a file with a no-break space"),
                       _("write the row with plain spaces"));
        if (!patch)
            return;
        if (start >= cells.end) {
            lm_patch_add(patch, LM_FILE_MAIN, (LmSpan){start, line.end}, "");
            return;
        }
        lm_patch_add(patch, LM_FILE_MAIN, blank, start < cells.start ? "" : " ");
    }
}

static void lm_check_loader(const LmMazeCheck *check)
{
    const LmLoaderLimits limits = check->format->habits.loader_limits;
    if (limits == 0)
        return;
    check_encoding(check);
    const GString *content = check->text->content;
    const gboolean has_rows = check->format->has_text_rows;
    const LmMapRow *row = check->map->rows;
    const LmMapRow *end = row + check->grid->height;
    int number = 1;
    for (gsize start = 0; start < content->len; number++) {
        const LmSpan line = lm_line_at(content->str, content->len, start);
        start = lm_line_after(content->str, content->len, line);
        if (!has_rows) {
            check_blanks(check, limits, number, line, line);
        } else if (row < end && row->number == number) {
            if (limits & (LM_LOADER_NO_TABS | LM_LOADER_NO_HARD_SPACES))
                check_blanks(check, limits, number, line, (LmSpan){row->first_cell, row->end});
            row++;
        } else if (limits & LM_LOADER_NO_EMPTY_LINES) {
            check_empty_line(check, number, line);
        }
    }
}

static char *quote_token(const LmMazeCheck *check, int index, LmSpan span)
{
    return check->map->tiles ? g_strdup_printf("%u", check->map->tiles[index])
                             : lm_chars_quote(check->text->content->str, span);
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
        char *token = quote_token(check, index, spans[cell.x]);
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
    const int power_ups =
        lm_check_tally(check, LM_CELL_POWER).count -
        (check->player >= 0 && check->grid->cells[check->player] == LM_CELL_POWER);
    const char *message = _("the maze has no coin, and is won by eating its power-ups");
    if (power_ups == 0 || !lm_games[check->game]->must_eat_power_ups)
        message = check->report->unplayable =
            _("the maze has no coin to eat, so it cannot be played");
    LmDiagnostic *found = lm_report_add(check->report, &lm_maze_rules[LM_MAZE_NO_COINS],
                                        lm_map_place(check->map, (LmPoint){0, 0}));
    lm_diagnostic_say(found, "%s", message);
}

static void check_constant(const LmMazeCheck *check, const LmBinding *binding,
                           const LmNumber *number)
{
    static const char *const names[LM_QUANTITY_COUNT] = {
        [LM_QUANTITY_WIDTH] = N_("the maze's width"),
        [LM_QUANTITY_HEIGHT] = N_("the maze's height"),
        [LM_QUANTITY_CELLS] = N_("the number of cells"),
        [LM_QUANTITY_COINS] = N_("the number of coins"),
        [LM_QUANTITY_POWER_UPS] = N_("the number of power-ups"),
        [LM_QUANTITY_FOOD] = N_("the number of coins and power-ups"),
    };
    const int actual = lm_numbers_measure(check->map, check->grid, number->blank.quantity);
    if (actual == lm_number_quantity(number))
        return;
    const LmText *text = lm_binding_text(check->map, binding);
    LmDiagnostic *found =
        lm_report_add(check->report, &lm_maze_rules[LM_MAZE_CONSTANT_MISMATCH],
                      lm_place_of_span(text, binding->pointer->file, number->span));
    if (!found)
        return;
    lm_diagnostic_say(found, _("%s is %d, but the code says %d"), _(names[number->blank.quantity]),
                      actual, lm_number_quantity(number));
    lm_check_relate(check, found, (LmPoint){0, 0}, _("the maze"));
    g_autofree char *digits = lm_number_spell(number, text->content->str, actual);
    if (binding->is_shared)
        lm_diagnostic_help(found, _("other mazes share this number, so all must agree with it"));
    else if (check->report->options.fixes)
        lm_patch_add(lm_diagnostic_offer_fix(found, _("change the number to %s"), digits),
                     binding->pointer->file, number->span, digits);
    else
        lm_diagnostic_help(found, _("change the number to %s"), digits);
}

static void check_constants(const LmMazeCheck *check)
{
    for (guint each = 0; each < check->map->binding_count; each++) {
        const LmBinding *binding = &check->map->bindings[each];
        for (guint at = 0; binding->key == LM_MAPS_CONSTANTS && at < binding->match.numbers->len;
             at++)
            check_constant(check, binding, &g_array_index(binding->match.numbers, LmNumber, at));
    }
}

/* A guess may be wrong, so it is no ground for a repair. */
void lm_check_confirmation(const LmMazeCheck *check)
{
    if (!check->format->unconfirmed)
        return;
    for (guint each = 0; each < check->report->diagnostics->len; each++)
        lm_diagnostic_drop_fix(check->report->diagnostics->pdata[each]);
    LmDiagnostic *found =
        lm_report_add(check->report, &lm_maze_rules[LM_MAZE_DESCRIPTION_UNCONFIRMED],
                      check->grid->height > 0 ? lm_map_place(check->map, (LmPoint){0, 0})
                                              : (LmPlace){LM_FILE_MAIN, 1, 1, 1});
    g_autofree char *keys = g_strjoinv(", ", check->format->unconfirmed);
    lm_diagnostic_say(found, _("[Maps %s] only guesses at: %s"), check->format->name, keys);
    lm_diagnostic_help(found,
                       _("correct those keys in mazekit.ini, and then run: mazekit init --yes"));
}

static gboolean is_another_format(const LmMazeCheck *check)
{
    const LmTally unknown = lm_check_tally(check, LM_CELL_UNKNOWN);
    const int walls = lm_check_tally(check, LM_CELL_WALL).count;
    const int strangers = check->format->other == LM_CELL_WALL ? 0 : check->map->others;
    if (2 * unknown.count <= lm_grid_size(check->grid) && (walls > 0 || strangers == 0))
        return FALSE;
    const LmPoint first = lm_grid_point(check->grid, unknown.count > 0 ? unknown.first : 0);
    g_autofree char *token =
        quote_token(check, lm_grid_index(check->grid, first), lm_map_span(check->map, first));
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
    /* A broken row or token would change the counts, and is the one to mend. */
    if (is_rectangle && lm_check_tally(check, LM_CELL_UNKNOWN).count == 0)
        check_constants(check);
    if (!is_rectangle && !exhaustive)
        return;
    lm_flood_init(&check->flood, check->grid);
    if (!check->grid->wraps)
        lm_check_border(check);
    if (check->report->errors > earlier_errors && !exhaustive)
        return;
    lm_check_game(check);
    lm_check_reach(check);
    lm_check_ghosts(check);
    if (check->grid->wraps)
        lm_check_tunnels(check);
}
