/* The rule about what Mazekit reads past, and the loader of a built-in format's game does not. */
#include "maze/check/check.h"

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

void lm_check_loader(const LmMazeCheck *check)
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
