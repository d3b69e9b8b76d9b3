/* Reading the maze of a section that names a Literal. */
#include "maze/described/readers.h"

#include <glib/gi18n-lib.h>

enum {
    FEWEST_FLAT_ROWS = 3
};

typedef enum {
    NAMED_NOT,
    NAMED_BY_PATTERN,
    NAMED_EXACTLY,
} Naming;

static Naming find_naming(const LmDescription *description, const LmLiterals *literals, guint row)
{
    const LmSpan span = lm_literal_row(literals, row)->name;
    g_autofree char *name =
        lm_chars_to_utf8(literals->text->str + span.start, literals->text->str + span.end);
    if (g_strv_contains((const char *const *)description->literals, name))
        return NAMED_EXACTLY;
    for (char *const *pattern = description->literals; *pattern; pattern++) {
        if (g_pattern_match_simple(*pattern, name))
            return NAMED_BY_PATTERN;
    }
    return NAMED_NOT;
}

static char role_at(const LmDescription *description, const char *text, LmSpan cell)
{
    return lm_description_role(description, text, lm_literal_token(text, description->cells, cell));
}

/* A pattern also matches tables and paragraphs. Their first rows have other tokens, or no wall. */
static gboolean has_legend(const LmDescription *description, const LmLiterals *literals,
                           LmLiteral literal)
{
    enum {
        SAMPLED_ROWS = 6
    };
    g_auto(LmLiteralCells) cells;
    literal.count = MIN(literal.count, SAMPLED_ROWS);
    if (!lm_literal_cut(literals, literal, description->width, LM_MAZE_MAX_SIDE, &cells))
        return TRUE;
    int balance = 0;
    gboolean has_wall = description->format.other == LM_CELL_WALL;
    for (const LmSpan *cell = cells.spans; cell < cells.spans + cells.width * cells.height;
         cell++) {
        char role = role_at(description, literals->text->str, *cell);
        if (description->has_bits && g_ascii_isdigit(literals->text->str[cell->start]))
            role = LM_CELL_WALL;
        has_wall |= role == LM_CELL_WALL;
        if (cell->start < cell->end && role != LM_CELL_FLOOR)
            balance += role ? 1 : -1;
    }
    return has_wall && (balance > 0 || description->format.other != LM_CELL_UNKNOWN);
}

/* With Width, one long row is a maze by itself, and shorter ones are joined. */
static GArray *list_candidates(const LmDescription *description, const LmLiterals *literals)
{
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(LmLiteral));
    const int width = description->width;
    const LmLiteral *run = (const LmLiteral *)(const void *)literals->runs->data;
    for (guint row = 0, next = 0; row < literals->rows->len; row++) {
        const gboolean starts_run = next < literals->runs->len && run[next].first == row;
        if (width > 0 && lm_literal_row(literals, row)->length >= FEWEST_FLAT_ROWS * width)
            g_array_append_vals(candidates, &(LmLiteral){row, 1}, 1);
        else if (starts_run)
            g_array_append_val(candidates, run[next]);
        next += (guint)starts_run;
    }
    return candidates;
}

/* Counts the mazes, and finds the description's. */
static gboolean choose(LmMap *map, const LmLiterals *literals, LmLiteral *chosen)
{
    const LmDescription *description = (const LmDescription *)map->format;
    g_autoptr(GArray) candidates = list_candidates(description, literals);
    for (guint each = 0; each < candidates->len; each++) {
        const LmLiteral literal = g_array_index(candidates, LmLiteral, each);
        const Naming naming = find_naming(description, literals, literal.first);
        if ((naming == NAMED_EXACTLY ||
             (naming == NAMED_BY_PATTERN && has_legend(description, literals, literal))) &&
            ++map->maze_count == description->maze)
            *chosen = literal;
    }
    if (map->maze_count == 0)
        return lm_map_misfit(map, 1, _("it has no grid of these tokens by the name of Literal=%s"),
                             description->values[LM_MAPS_LITERAL]);
    return map->maze_count >= description->maze ||
           lm_map_misfit(
               map, 1,
               ngettext("it has only %d maze", "it has only %d mazes", (gulong)map->maze_count),
               map->maze_count);
}

static void fill_grid(LmMap *map, LmLiteralCells *cells)
{
    const LmDescription *description = (const LmDescription *)map->format;
    lm_grid_init(&map->grid, cells->width, cells->height,
                 description->is_ragged ? LM_CELL_FLOOR : LM_CELL_MISSING);
    map->spans = g_steal_pointer(&cells->spans);
    for (int y = 0; y < cells->height; y++) {
        for (int index = y * cells->width, end = index + cells->lengths[y]; index < end; index++) {
            const char role = role_at(description, map->text->content->str, map->spans[index]);
            map->others += !role;
            map->grid.cells[index] = (char)(role ? role : description->format.other);
        }
    }
    lm_map_make_rows(map, cells->lengths);
}

void lm_literal_read(LmMap *map)
{
    const LmDescription *description = (const LmDescription *)map->format;
    g_auto(LmLiterals) literals = {map->text->content, description->language, description->cells,
                                   .field = description->values[LM_MAPS_FIELD]};
    lm_literals_find(&literals);
    LmLiteral literal = {0};
    if (!choose(map, &literals, &literal))
        return;
    g_auto(LmLiteralCells) cells;
    map->too_large = !lm_literal_cut(
        &literals, literal, description->width,
        description->has_bits ? (LM_MAZE_MAX_SIDE - 1) / 2 : LM_MAZE_MAX_SIDE, &cells);
    const LmSpan start = lm_literal_row(&literals, literal.first)->span;
    if (map->too_large ||
        (description->width > 0 && cells.lengths[cells.height - 1] < description->width) ||
        (description->height > 0 && cells.height != description->height)) {
        map->first_line =
            lm_place_of_span(map->text, LM_FILE_MAIN, (LmSpan){start.start, start.start}).line;
        if (!map->too_large)
            lm_map_misfit(map, map->first_line, "%s",
                          description->height > 0 && cells.height != description->height
                              ? _("the maze does not end where Height says")
                              : _("its cells do not line up in rows of that Width"));
    } else if (description->has_bits) {
        lm_bits_read(map, &cells);
    } else {
        fill_grid(map, &cells);
    }
}
