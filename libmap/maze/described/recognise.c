/* Telling a well-known game's map by its file's name or content. */
#include "maze/described/description.h"

static gboolean starts_with_percent_walls(const char *text)
{
    const char *first = text + strspn(text, " \t\r\n");
    const char *rest = first + strspn(first, "%");
    return rest - first > 2 && strchr("\r\n", rest[strspn(rest, " \t")]);
}

/* Single digits with blanks between; the last number may be longer. */
static int count_digits(const char *text)
{
    int count = 0;
    for (text += strspn(text, " \t\r\n"); g_ascii_isdigit(*text); text += strspn(text, " \t\r\n")) {
        count++;
        text += strspn(text, "0123456789");
    }
    return count;
}

/* By the first row alone, so that a mistake further down is reported with its line. */
static gboolean starts_like_a_board(const char *text)
{
    const gsize width = strspn(text, "# .oPGE");
    return width > 0 && strchr("\r\n", text[width]) && !strpbrk(text, "1234");
}

static const char *name_by_content(const char *text, gboolean is_lenient)
{
    enum {
        DAT_WIDTH = 28,
        DAT_CELLS = DAT_WIDTH * 29
    };
    if (starts_with_percent_walls(text))
        return "berkeley";
    const int digits = count_digits(text);
    if (digits == DAT_CELLS + 1 || digits == DAT_CELLS || (is_lenient && digits >= DAT_WIDTH))
        return is_lenient || strchr(text, '9') ? "pacman4console" : NULL;
    /* Walls and coins alone may as well be an unfinished Map.txt. */
    if (!starts_like_a_board(text) || (!is_lenient && !strpbrk(text, "PGE")))
        return NULL;
    /* One such character may be a slip in a board of JPacman's. */
    const char *sign = strpbrk(text, "X-");
    if (sign && strpbrk(sign + 1, "X-") && !strchr(text, 'o'))
        return "pacgo";
    return strpbrk(text, "oE") && !strchr(text, 'G') ? "mpac" : "jpacman";
}

const char *lm_built_in_by_suffix(const char *path)
{
    const gsize length = path ? strlen(path) : 0;
    for (const LmBuiltIn *built_in = lm_built_ins; built_in->name; built_in++) {
        const gsize tail = built_in->suffix ? strlen(built_in->suffix) : G_MAXSIZE;
        if (tail <= length && g_ascii_strcasecmp(path + length - tail, built_in->suffix) == 0)
            return built_in->name;
    }
    return path && g_str_has_suffix(path, ".tmj") ? "tiled" : NULL;
}

/* A slip or two is the map's mistake, and a fork adds a few pieces. More are another game's legend.
 */
static gboolean leaves_no_doubt(const LmDescription *description, const LmText *text)
{
    enum {
        MOST_SLIPS = 2
    };
    g_auto(LmMap) map;
    lm_map_read_text(&map, &description->format, text);
    int unknown = 0;
    for (int index = 0; index < lm_grid_size(&map.grid); index++)
        unknown += map.grid.cells[index] == LM_CELL_UNKNOWN;
    const gboolean is_fork = description->format.habits.has_forks && unknown > 0 &&
                             unknown <= lm_grid_size(&map.grid) / 20 &&
                             strchr(map.grid.cells, LM_CELL_PLAYER) &&
                             strchr(map.grid.cells, LM_CELL_ANY_GHOST);
    return !map.misfit && (unknown <= MOST_SLIPS || is_fork) &&
           4 * map.others <= lm_grid_size(&map.grid);
}

LmDescription *lm_description_recognise(const LmText *text, gboolean is_lenient)
{
    const char *content = text->content->str;
    const char *by_suffix = lm_built_in_by_suffix(text->path);
    if (g_strcmp0(by_suffix, "tiled") == 0 ||
        (content[strspn(content, " \t\r\n")] == '{' && strstr(content, "\"tilelayer\"")))
        return lm_description_new_built_in("tiled");
    /* A map of our own may have any name. */
    if (strchr(content, LM_CELL_PLAYER) && strpbrk(content, "#|"))
        return NULL;
    const char *name = by_suffix ? by_suffix : name_by_content(content, is_lenient);
    if (!name)
        return NULL;
    if (g_str_equal(name, "berkeley") && !strchr(content, 'P') && strchr(content, '1'))
        name = "berkeley-capture";
    g_autoptr(LmDescription) description = lm_description_new_built_in(name);
    /* Many games have a board.txt or a .dat of their own. */
    const gboolean is_sure = is_lenient || (by_suffix && !description->format.habits.has_forks &&
                                            !description->format.habits.trailer);
    return is_sure || leaves_no_doubt(description, text) ? g_steal_pointer(&description) : NULL;
}
