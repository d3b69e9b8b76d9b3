/* Whether the text around a maze declares its size. In doubt, it does. */
#include "maze/described/description.h"
#include "maze/format/rewrite.h"

typedef struct {
    const LmMap *map;
    GRegex *numbers;
    GRegex *about_size; /* matches a line whose numbers may be the maze's */
    int bounded_line;   /* of an array's bounds before the maze, as in `map[ROWS][15] = {`; or 0 */
    gboolean has_free_height; /* as in `map[][15]` */
    GHashTable *lines;        /* by each number that may be a size, its first line */
} Search;

static GRegex *compile(const char *pattern)
{
    return g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
}

/* Finds the bounds in the statement that the maze is part of. The names of their constants join
 * the pattern. */
static void find_bounds(Search *search, gsize start, GString *pattern)
{
    const char *text = search->map->text->content->str;
    const LmGrid *grid = &search->map->grid;
    gsize end = start;
    int line = search->map->first_line;
    for (; end > 0 && strchr(" \t\r\n{[(\"'=", text[end - 1]); end--)
        line -= text[end - 1] == '\n';
    gsize from = end;
    while (from > 0 && !strchr("\r\n;", text[from - 1]))
        from--;
    g_autofree char *opening = g_strndup(text + from, end - from);
    g_autoptr(GRegex) bounds = compile("\\[\\s*(\\d+|[A-Z][A-Z0-9_]*)\\b");
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(bounds, opening, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *bound = g_match_info_fetch(match, 1);
        /* A small number is an index, as in `levels[2] = [`. */
        if (g_ascii_isdigit(*bound) &&
            g_ascii_strtoll(bound, NULL, 10) < MIN(grid->width, grid->height))
            continue;
        search->bounded_line = line;
        if (!g_ascii_isdigit(*bound))
            g_string_append_printf(pattern, "|\\b%s\\b", bound);
    }
    search->has_free_height = strstr(opening, "[][") != NULL;
}

static void note_numbers(const Search *search, LmSpan span, int line)
{
    g_autofree char *text =
        g_strndup(search->map->text->content->str + span.start, span.end - span.start);
    const int above = search->map->first_line - line;
    const gboolean is_header = above > 0 && above <= lm_description_of(search->map->format)->skip;
    if (!is_header && line != search->bounded_line &&
        !g_regex_match(search->about_size, text, 0, NULL))
        return;
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(search->numbers, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *digits = g_match_info_fetch(match, 0);
        gpointer number = GINT_TO_POINTER((int)g_ascii_strtoll(digits, NULL, 10));
        if (!g_hash_table_contains(search->lines, number))
            g_hash_table_insert(search->lines, number, GINT_TO_POINTER(line));
    }
}

static int line_with(const Search *search, int number)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(search->lines, GINT_TO_POINTER(number)));
}

/* The x of a size is the side in question. A C string has room for one more than its cells, and a
 * flat array holds them all. */
static int line_declaring(const Search *search, LmPoint size, gboolean is_string)
{
    int line = line_with(search, size.x);
    if (!line && is_string)
        line = line_with(search, size.x + 1);
    return line ? line : line_with(search, size.x * size.y);
}

static int find_stale_side(const Search *search, LmPoint old, LmPoint new, gboolean is_width)
{
    if (old.x == new.x)
        return 0;
    const gboolean is_string =
        is_width && lm_description_of(search->map->format)->cells == LM_CELLS_QUOTED;
    const int line = line_declaring(search, old, is_string);
    const gboolean has_new = line_declaring(search, new, is_string && new.x + 1 != old.y) > 0;
    /* Once the user has put the new size there, the old number may stand for the other side. */
    if (line)
        return has_new && old.x == new.y &&new.x != old.y ? 0 : line;
    return has_new || (!is_width && search->has_free_height) ? 0 : search->bounded_line;
}

int lm_find_declared_size(const LmMap *map, int width, int height)
{
    const GString *text = map->text->content;
    const LmSpan maze = lm_map_span_of_maze(map);
    g_autoptr(GHashTable) lines = g_hash_table_new(NULL, NULL);
    g_autoptr(GRegex) numbers = compile("(?<![\\d.A-WYZa-wyz_])\\d{1,7}(?!\\d|\\.\\d)");
    Search search = {.map = map, .numbers = numbers, .lines = lines};
    g_autoptr(GString) pattern =
        g_string_new("(?i:width|height|rows|cols|columns|size|dim|(\\b|_)([wh]|row|col)\\b"
                     "(?=[\"']?\\s*[=:]))|(\\b|_)([WH]|ROW|COL)(\\b|_)|^\\W*\\d+[\\Wx]+\\d+\\W*$");
    find_bounds(&search, maze.start, pattern);
    g_autoptr(GRegex) about_size = compile(pattern->str);
    search.about_size = about_size;
    int number = 1;
    for (gsize at = 0; at < text->len; number++) {
        const LmSpan line = lm_line_at(text->str, text->len, at);
        if (line.start < maze.start)
            note_numbers(&search, (LmSpan){line.start, MIN(line.end, maze.start)}, number);
        if (line.end > maze.end)
            note_numbers(&search, (LmSpan){MAX(line.start, maze.end), line.end}, number);
        at = lm_line_after(text->str, text->len, line);
    }
    const LmGrid *old = &map->grid;
    const int line = find_stale_side(&search, (LmPoint){old->width, old->height},
                                     (LmPoint){width, height}, TRUE);
    return line ? line
                : find_stale_side(&search, (LmPoint){old->height, old->width},
                                  (LmPoint){height, width}, FALSE);
}
