/* The rules about a map's text: the lengths of its rows, and its characters. */
#include "maze/check/check.h"

#include <glib/gi18n-lib.h>

/* The longer one on a tie. */
static int most_common_length(const LmMap *map)
{
    int rows_of_length[LM_MAZE_MAX_SIDE + 1];
    memset(rows_of_length, 0, ((gsize)map->grid.width + 1) * sizeof(int));
    for (int y = 0; y < map->grid.height; y++)
        rows_of_length[map->rows[y].length]++;
    int best = map->grid.width;
    for (int length = best - 1; length > 0; length--) {
        if (rows_of_length[length] > rows_of_length[best])
            best = length;
    }
    return best;
}

/* A shaped maze has rows that begin or end with blanks, and editors strip the latter. */
static gboolean may_be_trimmed(const LmMazeCheck *check, int y, int expected)
{
    const int length = check->map->rows[y].length;
    if (length == 0 || length > expected)
        return FALSE;
    const char last = lm_grid_get(check->grid, (LmPoint){length - 1, y});
    return last != LM_CELL_FLOOR && (lm_grid_get(check->grid, (LmPoint){0, y}) == LM_CELL_FLOOR ||
                                     (lm_cell_is_wall(last) && expected - length > 1));
}

static void report_row(const LmMazeCheck *check, int y, int expected)
{
    const int length = check->map->rows[y].length;
    LmPlace place = lm_map_place(check->map, (LmPoint){MIN(length, expected), y});
    place.length = ABS(length - expected);
    if (length == 0)
        place.column = 1;
    LmDiagnostic *found = lm_report_add(check->report, &lm_maze_rules[LM_MAZE_ROW_WIDTH], place);
    if (!found)
        return;
    for (int x = MIN(length, expected); x < MAX(length, expected); x++)
        lm_diagnostic_mark(found, (LmPoint){x, y});
    lm_diagnostic_say(found,
                      ngettext("this row has %d cell where most have %d",
                               "this row has %d cells where most have %d", (gulong)length),
                      length, expected);
    lm_diagnostic_label(found, length < expected ? _("too short") : _("too long"));
    if (!check->format->is_built_in)
        lm_diagnostic_help(found, _("every row needs the same number of cells; if the game fills "
                                    "short rows with floor, set Ragged=true in mazekit.ini"));
    else if (check->format->legend)
        lm_diagnostic_help(found, _("every row needs the same number of cells"));
    else if (length == 0)
        lm_diagnostic_help(found, _("remove the blank line from the maze"));
    else if (may_be_trimmed(check, y, expected))
        lm_diagnostic_help(found, _("a text editor may have trimmed blanks from its end; fill "
                                    "the row up with wall (#)"));
    else
        lm_diagnostic_help(found, _("every row needs the same number of characters, blanks "
                                    "included"));
}

gboolean lm_check_rows(const LmMazeCheck *check)
{
    if (lm_check_tally(check, LM_CELL_MISSING).count == 0)
        return TRUE;
    const gboolean is_fixed =
        check->format->width > 0 || check->format->habits.first_row_sets_width;
    const int expected = is_fixed ? check->grid->width : most_common_length(check->map);
    for (int y = 0; y < check->grid->height; y++) {
        if (check->map->rows[y].length != expected)
            report_row(check, y, expected);
    }
    return FALSE;
}

static gboolean is_among(gunichar character, const char *characters)
{
    return character != 0 && g_utf8_strchr(characters, -1, character) != NULL;
}

/* The cell that a character was probably meant to be, or 0. */
static char guess_cell(const LmGrid *grid, LmPoint cell, gunichar character)
{
    const gboolean on_border = lm_grid_on_border(grid, cell);
    if (character >= 0x2500 && character <= 0x25A0) /* box drawing and blocks */
        return LM_CELL_WALL;
    if (character >= 0xFF01 && character <= 0xFF5E &&
        lm_cell_is_in_map_txt((char)(character - 0xFEE0)))
        return (char)(character - 0xFEE0); /* full-width forms */
    if (on_border)
        return (char)(character >= 'a' && character <= 'z' ? character - 'a' + 'A' : LM_CELL_WALL);
    if (is_among(character, "0°●○оο"))
        return LM_CELL_POWER;
    if (is_among(character, ",*·•∙"))
        return LM_CELL_COIN;
    if (is_among(character, "_=–—"))
        return LM_CELL_GATE;
    return character == ':' ? LM_CELL_CHERRY : 0;
}

static const char *describe_cell(char cell)
{
    switch (cell) {
    case LM_CELL_WALL:
        return _("did you mean '#', a wall?");
    case LM_CELL_POWER:
        return _("did you mean 'o', a power-up?");
    case LM_CELL_COIN:
        return _("did you mean '.', a coin?");
    case LM_CELL_GATE:
        return _("did you mean '-', a gate?");
    case LM_CELL_CHERRY:
        return _("did you mean ';', a cherry?");
    default:
        return NULL;
    }
}

static void explain_character(LmDiagnostic *found, gunichar character, char guess)
{
    if (character == '\t')
        lm_diagnostic_help(found, _("a tab has no fixed width; use one space for each cell"));
    else if (character == '%')
        lm_diagnostic_help(found, _("'%%' is the wall of a Berkeley layout; a Map.txt has '#'"));
    else if (describe_cell(guess))
        lm_diagnostic_help(found, "%s", describe_cell(guess));
    else if (lm_cell_is_teleport(guess))
        lm_diagnostic_help(found, _("did you mean '%c'? Teleports are capital letters"), guess);
    else if (guess)
        lm_diagnostic_help(found, _("did you mean '%c'?"), guess);
    else
        lm_diagnostic_help(found, _("a map is made of # | . ; o @ - 1-8 A-Z and spaces"));
}

static void describe_character(const LmMazeCheck *check, LmDiagnostic *found, LmPoint cell)
{
    const LmSpan span = lm_map_span(check->map, cell);
    const char *at = check->text->content->str + span.start;
    const gunichar character = lm_char_next(&at, check->text->content->str + span.end);
    char shown[8] = "";
    g_unichar_to_utf8(character, shown);
    if (character == '\t')
        lm_diagnostic_say(found, _("a tab is not a cell"));
    else if (character < 0x80 && g_ascii_isgraph((char)character))
        lm_diagnostic_say(found, _("unknown character '%s'"), shown);
    else if (g_unichar_isgraph(character) && lm_char_width(character) > 0)
        lm_diagnostic_say(found, _("unknown character '%s' (U+%04X)"), shown, character);
    else
        lm_diagnostic_say(found, _("unknown invisible character U+%04X"), character);
    explain_character(found, character, guess_cell(check->grid, cell, character));
}

void lm_check_characters(const LmMazeCheck *check)
{
    const LmTally unknown = lm_check_tally(check, LM_CELL_UNKNOWN);
    int index = unknown.first;
    for (int done = 0; done < unknown.count; done++) {
        const LmPoint cell = lm_grid_point(check->grid, index);
        LmDiagnostic *found = lm_check_report(check, LM_MAZE_UNKNOWN_CHARACTER, cell);
        if (!found) {
            lm_report_add_count(check->report, &lm_maze_rules[LM_MAZE_UNKNOWN_CHARACTER],
                                unknown.count - done - 1);
            return;
        }
        describe_character(check, found, cell);
        index = lm_check_find(check, LM_CELL_UNKNOWN, index);
    }
}
