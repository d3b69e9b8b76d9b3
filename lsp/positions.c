#include "positions.h"

/* Moves `*line` on to the next; false if it is the last. A final line end starts an empty line. */
static gboolean next_line(const GString *content, LmSpan *line)
{
    if (line->end == content->len)
        return FALSE;
    *line =
        lm_line_at(content->str, content->len, lm_line_after(content->str, content->len, *line));
    return TRUE;
}

static LmSpan find_line(const GString *content, gint64 number)
{
    LmSpan line = lm_line_at(content->str, content->len, 0);
    while (number > 0 && next_line(content, &line))
        number--;
    return number > 0 ? (LmSpan){content->len, content->len} : line;
}

static int count_units(gunichar character)
{
    return character > 0xFFFF ? 2 : 1;
}

/* The offset that many characters, or UTF-16 units, into a span. */
static gsize advance(const GString *content, LmSpan span, gint64 count, gboolean in_units)
{
    const char *at = content->str + span.start;
    while (count > 0 && at < content->str + span.end) {
        const gunichar character = lm_char_next(&at, content->str + span.end);
        count -= in_units ? count_units(character) : 1;
    }
    return (gsize)(at - content->str);
}

Position position_of_offset(const LmText *text, gsize offset)
{
    const GString *content = text->content;
    Position position = {0, 0};
    LmSpan line = lm_line_at(content->str, content->len, 0);
    while (line.end < offset && next_line(content, &line))
        position.line++;
    for (const char *at = content->str + line.start; at < content->str + MIN(offset, line.end);)
        position.character += count_units(lm_char_next(&at, content->str + line.end));
    return position;
}

gsize position_to_offset(const LmText *text, Position position)
{
    return advance(text->content, find_line(text->content, position.line), position.character,
                   TRUE);
}

LmSpan span_of_place(const LmText *text, LmPlace place)
{
    const LmSpan line = find_line(text->content, place.line - 1);
    const gsize start = advance(text->content, line, place.column - 1, FALSE);
    return (LmSpan){start, advance(text->content, (LmSpan){start, line.end}, place.length, FALSE)};
}

GVariant *position_describe(Position position)
{
    return g_variant_new_parsed("{'line': <%x>, 'character': <%x>}", position.line,
                                position.character);
}

GVariant *range_describe(const LmText *text, LmSpan span)
{
    return g_variant_new_parsed("{'start': %v, 'end': %v}",
                                position_describe(position_of_offset(text, span.start)),
                                position_describe(position_of_offset(text, span.end)));
}
