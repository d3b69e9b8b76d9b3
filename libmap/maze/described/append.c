/* Making room for one more maze in a file of several. */
#include "maze/described/description.h"
#include "maze/format/rewrite.h"

/* The outermost pair of brackets that holds one maze and not its neighbour; else the maze itself.
 */
static LmSpan find_record(const LmText *text, const LmLanguage *language, LmSpan maze,
                          LmSpan neighbour)
{
    g_autoptr(GArray) opened = g_array_new(FALSE, FALSE, sizeof(gsize));
    LmSpan record = maze;
    LmLexer lexer = {language, text->content->str, 0,
                     lm_language_is_text(language) ? 0 : text->content->len};
    for (LmLexeme lexeme; lm_lexer_next_code(&lexer, &lexeme);) {
        const char sign = lexer.text[lexeme.span.start];
        LmSpan pair = lexeme.span;
        if (lexeme.type == LM_LEXEME_SIGN && strchr("([{", sign)) {
            g_array_append_val(opened, lexeme.span.start);
        } else if (lexeme.type == LM_LEXEME_SIGN && strchr(")]}", sign) && opened->len > 0) {
            pair.start = g_array_index(opened, gsize, opened->len - 1);
            g_array_set_size(opened, opened->len - 1);
        }
        if (pair.start <= maze.start && pair.end >= maze.end &&
            (pair.start > neighbour.start || pair.end <= neighbour.start))
            record = pair;
    }
    return record;
}

static gboolean find_maze(const LmDescription *description, const LmText *text, int maze,
                          LmSpan *span)
{
    g_autoptr(LmDescription) narrow = lm_description_narrow(description, text->path, maze);
    g_auto(LmMap) map;
    lm_map_read_text(&map, &narrow->format, text);
    if (map.grid.height > 0)
        *span = lm_map_span_of_maze(&map);
    return map.grid.height > 0;
}

gboolean lm_description_append_maze(const LmDescription *description, int count, LmText *text)
{
    LmSpan mazes[2];
    if (count < 2 || !find_maze(description, text, count - 1, &mazes[0]) ||
        !find_maze(description, text, count, &mazes[1]))
        return FALSE;
    const LmLanguage *language = description->language;
    const LmSpan before = find_record(text, language, mazes[0], mazes[1]);
    const LmSpan last = find_record(text, language, mazes[1], mazes[0]);
    /* Other code between two mazes gives each a name or a purpose, which a copy would repeat. */
    LmLexer lexer = {language, text->content->str, before.end,
                     lm_language_is_text(language) ? 0 : last.start};
    for (LmLexeme lexeme; lm_lexer_next_code(&lexer, &lexeme);) {
        if (lexeme.type != LM_LEXEME_SIGN)
            return FALSE;
    }
    g_autofree char *copy = g_strndup(text->content->str + before.end, last.end - before.end);
    g_string_insert(text->content, (gssize)last.end, copy);
    return TRUE;
}
