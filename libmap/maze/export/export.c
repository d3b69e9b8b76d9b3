/* Writing a maze in another game's format. */
#include "maze/export/export.h"

#include "base/error.h"
#include "maze/check/rules.h"
#include "maze/described/description.h"
#include "maze/flood.h"
#include "maze/format/config-line.h"
#include "maze/format/config.h"
#include "maze/format/rewrite.h"
#include "maze/kind.h"
#include "play/check.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_FINDINGS = 1000 /* of each rule, when the written map is checked */
};

/* A ghost that the original shuts in too is the level's own design. */
static gboolean was_trapped(const LmReport *original, LmPoint ghost)
{
    for (guint each = 0; each < original->diagnostics->len; each++) {
        const LmDiagnostic *found = original->diagnostics->pdata[each];
        if (found->rule != &lm_maze_rules[LM_MAZE_GHOST_TRAPPED])
            continue;
        for (guint cell = 0; cell < found->cells->len; cell++) {
            if (lm_point_steps(g_array_index(found->cells, LmPoint, cell), ghost) == 0)
                return TRUE;
        }
    }
    return FALSE;
}

/* Lists the errors of the written map, and the two warnings that also spoil a game: that there is
 * nothing to eat, and that a ghost has lost its way to the player. */
static void lm_export_list_faults(const LmSource *source, const LmSource *written,
                                  GPtrArray *faults)
{
    const LmRule *trapped = &lm_maze_rules[LM_MAZE_GHOST_TRAPPED];
    const LmCheckOptions options = {.limit = MOST_FINDINGS, .exhaustive = TRUE};
    g_autoptr(LmReport) report = lm_source_check(written, &options);
    g_autoptr(LmReport) original =
        lm_report_count(report, trapped) > 0 ? lm_source_check(source, &options) : NULL;
    for (guint each = 0; each < report->diagnostics->len; each++) {
        const LmDiagnostic *found = report->diagnostics->pdata[each];
        gboolean is_fault = found->rule->severity == LM_SEVERITY_ERROR ||
                            found->rule == &lm_maze_rules[LM_MAZE_NO_COINS];
        for (guint cell = 0; found->rule == trapped && cell < found->cells->len; cell++)
            is_fault |=
                original && !was_trapped(original, g_array_index(found->cells, LmPoint, cell));
        if (!is_fault)
            continue;
        if (faults->len == LM_REPORT_DEFAULT_LIMIT) {
            g_ptr_array_add(faults, g_strdup(_("and more")));
            return;
        }
        g_ptr_array_add(faults, g_strdup_printf(_("line %d, column %d: %s"), found->place.line,
                                                found->place.column, found->message));
    }
}

static gboolean refuse(GError **error, const char *message)
{
    g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT, message);
    return FALSE;
}

gboolean lm_source_is_maze(const LmSource *source, GError **error)
{
    if (source->kind != &lm_maze_kind)
        return refuse(error, _("only mazes can be exported"));
    g_autoptr(LmReport) report = lm_source_check(source, &(LmCheckOptions){.limit = 1});
    const LmDiagnostic *first = lm_report_first_problem(report);
    if (!first || (first->rule != &lm_maze_rules[LM_MAZE_NOT_A_MAZE] &&
                   first->rule != &lm_maze_rules[LM_MAZE_DESCRIPTION_MISMATCH]))
        return TRUE;
    g_autofree char *message = g_strconcat(first->message, "; ", first->help, NULL);
    return refuse(error, message);
}

/* Each sentence is said once. */
G_GNUC_PRINTF(2, 3)
static void note_loss(LmExported *exported, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *loss = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!g_ptr_array_find_with_equal_func(exported->losses, loss, g_str_equal, NULL))
        g_ptr_array_add(exported->losses, g_steal_pointer(&loss));
}

/* Fills the space around a shaped maze with wall, since not every game reads blanks at the ends of
 * rows. Returns whether there was any. */
static gboolean wall_up_outside(LmGrid *grid)
{
    g_auto(LmFlood) flood;
    if (!lm_flood_play_area(&flood, grid))
        return FALSE;
    gboolean has_outside = FALSE;
    for (LmPoint cell = {0, 0}; cell.y < grid->height; cell = lm_grid_next_on_border(grid, cell)) {
        if (lm_grid_get(grid, cell) != LM_CELL_FLOOR)
            continue;
        lm_flood_fill(&flood, lm_grid_index(grid, cell), LM_FLOOD_SEALED);
        for (int i = 0; i < flood.count && !flood.met_play_area; i++) {
            if (grid->cells[flood.cells[i]] == LM_CELL_FLOOR)
                grid->cells[flood.cells[i]] = LM_CELL_WALL;
            has_outside = TRUE;
        }
    }
    return has_outside;
}

/* Tunnels become open edges where the format wraps, and wall where it does not. */
static void convert_edges(LmGrid *grid, const LmMapFormat *format, LmExported *exported)
{
    const char *name = format->name;
    if (!(grid->wraps && format->wraps) && wall_up_outside(grid))
        note_loss(exported, _("In the format %s, the space around the maze became wall."), name);
    for (LmPoint cell = {0, 0}; cell.y < grid->height; cell = lm_grid_next_on_border(grid, cell)) {
        const char value = lm_grid_get(grid, cell);
        if (lm_cell_is_teleport(value) && format->wraps &&
            lm_grid_outward(grid, cell) != LM_NO_DIRECTION) {
            lm_grid_set(grid, cell, LM_CELL_FLOOR);
        } else if (!format->wraps &&
                   (lm_cell_is_teleport(value) || (grid->wraps && lm_cell_is_open(value)))) {
            lm_grid_set(grid, cell, LM_CELL_WALL);
            note_loss(exported, _("The format %s has no teleports or tunnels; they became wall."),
                      name);
        }
    }
    grid->wraps = format->wraps;
}

static void note_lost_cell(LmExported *exported, const char *name, char cell, char written)
{
    const char *instead = _(lm_cell_type(written)->name);
    if (lm_cell_is_ghost(cell) && lm_cell_is_ghost(written))
        note_loss(exported,
                  _("The format %s has other kinds of ghost; only their places are kept."), name);
    else if (lm_cell_is_marker(cell))
        note_loss(exported, _("The format %s has no corner markers; they became: %s."), name,
                  instead);
    else if (cell == LM_CELL_CHERRY)
        note_loss(exported, _("The format %s has no cherries; they became: %s."), name, instead);
    else if (!lm_cell_is_wall(cell) && cell != LM_CELL_MISSING)
        note_loss(exported, _("The format %s has no token for: %s. It became: %s."), name,
                  _(lm_cell_type(cell)->name), instead);
}

/* Replaces each cell that the format lacks with the likest one, unless the cell brings its token.
 */
static gboolean convert_cells(LmGrid *grid, const LmCellTokens *tokens, const LmMapFormat *format,
                              LmExported *exported, GError **error)
{
    char written[128] = {0};
    for (int index = 0; index < lm_grid_size(grid); index++) {
        const char cell = grid->cells[index];
        char *nearest = &written[cell & 127];
        if (lm_cell_tokens_get(tokens, lm_grid_point(grid, index), cell))
            continue;
        if (!*nearest && (*nearest = lm_map_format_nearest(format, cell)) != cell)
            note_lost_cell(exported, format->name, cell, *nearest);
        if (!lm_map_format_holds(format, *nearest))
            return refuse(error, _("the format needs a token for Wall, and one for Floor or Coin"));
        grid->cells[index] = *nearest;
    }
    return TRUE;
}

/* Pads the maze with wall to the format's fixed size. Tunnels continue through the padding. */
static gboolean fit_size(LmGrid *grid, const LmMapFormat *format, LmExported *exported,
                         GError **error)
{
    const int width = format->width > 0 ? format->width : grid->width;
    const int height = format->height > 0 ? format->height : grid->height;
    if (width < grid->width || height < grid->height) {
        g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                    _("the maze is %dx%d, and the format %s holds %dx%d"), grid->width,
                    grid->height, format->name, width, height);
        return FALSE;
    }
    if (width == grid->width && height == grid->height)
        return TRUE;
    g_auto(LmGrid) inner = *grid;
    lm_grid_init(grid, width, height, LM_CELL_WALL);
    grid->wraps = inner.wraps;
    for (int index = 0; index < lm_grid_size(grid); index++) {
        const LmPoint cell = lm_grid_point(grid, index);
        const LmPoint edge = {MIN(cell.x, inner.width - 1), MIN(cell.y, inner.height - 1)};
        if (lm_grid_contains(&inner, cell))
            grid->cells[index] = lm_grid_get(&inner, cell);
        else if (inner.wraps && (edge.x == cell.x || edge.y == cell.y) &&
                 lm_cell_is_open(lm_grid_get(&inner, edge)))
            grid->cells[index] = LM_CELL_FLOOR;
    }
    note_loss(exported, _("The maze was padded with wall to %dx%d."), width, height);
    return TRUE;
}

/* Some formats read any text as a maze, so a grid alone does not show that a file holds one. */
static gboolean has_only_known_cells(const LmMap *map)
{
    for (int y = 0; y < map->grid.height; y++) {
        if (map->rows[y].overhang > 0)
            return FALSE;
    }
    return map->others == 0;
}

/* A start that other mazes share cannot move, so the maze is then written without its own. */
static gboolean rewrite_with_starts(const LmMap *old, const LmRewrite *rewrite, LmPatch *patch,
                                    LmExported *exported, GError **error)
{
    const LmMapFormat *format = old->format;
    if (!format->moves_player && !format->moves_ghosts)
        return format->rewrite(old, rewrite, patch, error);
    if (format->rewrite(old, rewrite, patch, NULL))
        return TRUE;
    g_auto(LmGrid) grid;
    lm_grid_init_copy(&grid, rewrite->grid);
    for (int index = 0; index < lm_grid_size(&grid); index++) {
        char *cell = &grid.cells[index];
        const LmPoint place = lm_grid_point(&grid, index);
        const gboolean was_gate =
            lm_grid_contains(&old->grid, place) && lm_grid_get(&old->grid, place) == LM_CELL_GATE;
        if ((*cell == LM_CELL_PLAYER || lm_cell_is_ghost(*cell)) && !format->spell(format, *cell))
            *cell = lm_map_format_nearest(format, was_gate ? LM_CELL_GATE : LM_CELL_FLOOR);
    }
    note_loss(exported, _("The player and the ghosts start where the game's code has them."));
    return format->rewrite(old, &(LmRewrite){.grid = &grid, .tokens = rewrite->tokens}, patch,
                           error);
}

static char *replace_maze(const LmMap *old, const LmRewrite *rewrite, LmExported *exported,
                          GError **error)
{
    if (old->misfit || old->grid.height == 0) {
        g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                    _("%s holds no maze of the format %s, so it was left as it is"),
                    old->text->path, old->format->name);
        return NULL;
    }
    g_autoptr(LmPatch) patch = lm_patch_new();
    if (!rewrite_with_starts(old, rewrite, patch, exported, error)) {
        g_prefix_error(error, _("%s was left as it is: "), old->text->path);
        return NULL;
    }
    g_autoptr(LmSource) target = lm_source_new(&lm_maze_kind, old->text->content->str, NULL);
    for (LmFileRole file = LM_FILE_CODE; old->files && file < LM_FILE_COUNT; file++) {
        lm_text_clear(&target->files[file]);
        lm_text_init_copy(&target->files[file], &old->files[file]);
    }
    lm_patch_free(lm_patch_apply(patch, target));
    for (LmFileRole file = LM_FILE_CODE; old->files && file < LM_FILE_COUNT; file++) {
        const LmText *text = &target->files[file];
        if (!g_string_equal(text->content, old->files[file].content))
            g_array_append_vals(exported->others,
                                &(LmExportedFile){g_strdup(text->path), lm_text_encode(text),
                                                  g_bytes_ref(text->origin)},
                                1);
    }
    return g_strdup(target->files[LM_FILE_MAIN].content->str);
}

static char *write_text(LmPrecedent precedent, const LmMapFormat *format, const LmRewrite *rewrite,
                        LmExported *exported, GError **error)
{
    const LmText *text = precedent.text;
    const gboolean has_old = text && (text->content->len > 0 || !lm_text_is_readable(text));
    g_auto(LmMap) old = {.format = format, .text = text, .files = precedent.files};
    if (has_old)
        format->read(&old);
    if (has_old && precedent.is_replaced && format->may_hold_more)
        return replace_maze(&old, rewrite, exported, error);
    /* A new file starts as a copy of its model, if the game needs what that has around its maze. */
    const gboolean is_like =
        precedent.is_replaced ? has_only_known_cells(&old) : old.maze_count == 1;
    char *replaced = has_old && is_like ? replace_maze(&old, rewrite, exported, NULL) : NULL;
    if (replaced && !precedent.is_replaced && format->needs_more)
        note_loss(exported, _("All but the maze is a copy of %s."), text->path);
    if (replaced)
        return replaced;
    if (format->needs_more)
        note_loss(exported,
                  _("The new file has only the maze. For the rest, export over a copy of a file "
                    "in the format %s."),
                  format->name);
    return format->write(format, rewrite, has_old ? &old : NULL);
}

static void note_lost_settings(const LmSource *source, const LmMapFormat *format,
                               LmExported *exported)
{
    for (LmConfigLine line = {0}; lm_config_next_line(&source->files[LM_FILE_CONFIG], &line);) {
        if (line.key != LM_KEY_GAME)
            note_loss(exported, _("The format %s has no settings; Config.txt is left out."),
                      format->name);
    }
    /* Where the format's section names a settings file, that has a say in the game. */
    const LmDescription *description = lm_description_of(format);
    const LmGameId game = lm_source_game(source);
    if (description && !description->values[LM_MAPS_CONFIG] && game != format->game)
        note_loss(exported, _("In the format %s, its game is %s and no longer %s."), format->name,
                  lm_game_names[format->game], lm_game_names[game]);
}

gboolean lm_export_map(const LmSource *source, const LmMapFormat *format, LmPrecedent precedent,
                       LmExported *exported, GError **error)
{
    if (!lm_source_is_maze(source, error))
        return FALSE;
    g_auto(LmMap) map;
    lm_map_read(&map, source);
    if (lm_grid_size(&map.grid) == 0)
        return refuse(error, _("the level has no maze to export"));
    g_auto(LmGrid) grid;
    if (lm_map_format_holds(format, LM_CELL_PLAYER))
        lm_map_copy_with_actors(&map, &grid);
    else
        lm_grid_init_copy(&grid, &map.grid);
    g_auto(LmCellTokens) tokens;
    lm_cell_tokens_init_from_map(&tokens, &map);
    if (!lm_cell_tokens_suit(&tokens, format))
        lm_cell_tokens_clear(&tokens);
    /* Within one format, a ghost that the grid cannot hold starts there anyway, on its own cell. */
    const gboolean is_same = g_strcmp0(map.format->name, format->name) == 0;
    for (int index = 0; is_same && index < lm_grid_size(&grid); index++) {
        if (!lm_map_format_holds(format, grid.cells[index]))
            grid.cells[index] = map.grid.cells[index];
    }
    convert_edges(&grid, format, exported);
    if (!fit_size(&grid, format, exported, error) ||
        !convert_cells(&grid, &tokens, format, exported, error))
        return FALSE;
    note_lost_settings(source, format, exported);
    g_autofree char *text = write_text(
        precedent, format, &(LmRewrite){.grid = &grid, .tokens = &tokens}, exported, error);
    if (!text)
        return FALSE;

    g_autoptr(LmSource) target = lm_source_new(&lm_maze_kind, text, NULL);
    lm_source_set_format(target, format);
    for (LmFileRole file = LM_FILE_CODE;
         precedent.files && format->habits.is_tiled && file < LM_FILE_COUNT; file++) {
        lm_text_clear(&target->files[file]);
        lm_text_init_copy(&target->files[file], &precedent.files[file]);
    }
    g_auto(LmMap) written;
    lm_map_read(&written, target);
    if (written.misfit)
        return refuse(error, written.misfit);
    if (written.grid.height == grid.height && written.grid.width == grid.width)
        lm_export_list_faults(source, target, exported->faults);
    else
        g_ptr_array_add(exported->faults,
                        g_strdup(_("blanks at its edge make it read as another maze")));
    exported->content = g_string_new(text);
    return TRUE;
}

static void clear_exported_file(gpointer data)
{
    LmExportedFile *file = data;
    g_free(file->path);
    g_string_free(file->bytes, TRUE);
    g_bytes_unref(file->origin);
}

void lm_exported_init(LmExported *exported)
{
    *exported = (LmExported){.others = g_array_new(FALSE, FALSE, sizeof(LmExportedFile)),
                             .losses = g_ptr_array_new_with_free_func(g_free),
                             .faults = g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(exported->others, clear_exported_file);
}

void lm_exported_clear(LmExported *exported)
{
    if (exported->content)
        g_string_free(g_steal_pointer(&exported->content), TRUE);
    g_clear_pointer(&exported->others, g_array_unref);
    g_clear_pointer(&exported->losses, g_ptr_array_unref);
    g_clear_pointer(&exported->faults, g_ptr_array_unref);
}
