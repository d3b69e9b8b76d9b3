#include "model/maze/conflict.h"

#include "maze/format/rewrite.h"

static gboolean is_marker(const char *line, char sign)
{
    enum {
        SHORTEST_MARKER = 7
    };
    const gsize length = strspn(line, (const char[]){sign, '\0'});
    return length >= SHORTEST_MARKER && strchr(" \r\n", line[length]);
}

/* False if the markers are not in git's order. The part after the bars is the common ancestor. */
static gboolean split(const GString *text, GString *const sides[ED_SIDE_COUNT])
{
    enum {
        SHARED,
        OURS,
        ANCESTOR,
        THEIRS
    } part = SHARED;
    gboolean has_markers = FALSE;
    for (gsize at = 0, next = 0; at < text->len; at = next) {
        const char *line = text->str + at;
        next = lm_line_after(text->str, text->len, lm_line_at(text->str, text->len, at));
        if (part == SHARED && is_marker(line, '<')) {
            has_markers = TRUE;
            part = OURS;
        } else if (part == OURS && g_str_has_prefix(line, "||||||| ")) {
            part = ANCESTOR;
        } else if ((part == OURS || part == ANCESTOR) && is_marker(line, '=')) {
            part = THEIRS;
        } else if (part == THEIRS && is_marker(line, '>')) {
            part = SHARED;
        } else {
            g_string_append_len(sides[0], line,
                                part == SHARED || part == OURS ? (gssize)(next - at) : 0);
            g_string_append_len(sides[1], line,
                                part == SHARED || part == THEIRS ? (gssize)(next - at) : 0);
        }
    }
    return has_markers && part == SHARED;
}

/* Our text, with their cells where those are chosen, or with all of them. NULL if it cannot be. */
static LmSource *mix(const EdConflict *conflict, gboolean takes_all)
{
    const LmMap *maps = conflict->maps;
    g_auto(LmGrid) wanted;
    lm_grid_init_copy(&wanted, &maps[0].grid);
    g_auto(LmCellTokens) tokens;
    g_auto(LmCellTokens) theirs;
    lm_cell_tokens_init_from_map(&tokens, &maps[0]);
    lm_cell_tokens_init_from_map(&theirs, &maps[1]);
    for (int index = 0; index < lm_grid_size(&wanted); index++) {
        if (!takes_all && conflict->choices[index] != 1)
            continue;
        wanted.cells[index] = maps[1].grid.cells[index];
        lm_cell_tokens_carry(&tokens, lm_grid_point(&wanted, index), &theirs,
                             lm_grid_point(&wanted, index));
    }
    g_autoptr(LmPatch) patch = lm_patch_new();
    if (!maps->format->rewrite)
        maps->format->patch(maps, &wanted, (LmPoint){0, 0}, patch);
    else if (!maps->format->rewrite(maps, &(LmRewrite){.grid = &wanted, .tokens = &tokens}, patch,
                                    NULL))
        return NULL;
    LmSource *mixed = lm_source_copy(conflict->sources[0]);
    lm_patch_free(lm_patch_apply(patch, mixed));
    return mixed;
}

EdConflict *ed_conflict_new(const LmSource *source)
{
    const GString *text = source->files[LM_FILE_MAIN].content;
    if (!strstr(text->str, "<<<<<<<"))
        return NULL;
    g_autoptr(EdConflict) conflict = g_new0(EdConflict, 1);
    GString *sides[ED_SIDE_COUNT];
    for (int side = 0; side < ED_SIDE_COUNT; side++) {
        conflict->sources[side] = lm_source_copy(source);
        sides[side] = g_string_truncate(conflict->sources[side]->files[LM_FILE_MAIN].content, 0);
    }
    if (!split(text, sides))
        return NULL;
    for (int side = 0; side < ED_SIDE_COUNT; side++)
        lm_map_read(&conflict->maps[side], conflict->sources[side]);
    const LmGrid *grid = &conflict->maps[0].grid;
    if (grid->width == 0 || grid->width != conflict->maps[1].grid.width ||
        grid->height != conflict->maps[1].grid.height)
        return NULL;
    conflict->choices = g_new0(gint8, lm_grid_size(grid));
    for (int index = 0; index < lm_grid_size(grid); index++) {
        conflict->choices[index] =
            ed_conflict_is_disputed(conflict, lm_grid_point(grid, index)) ? -1 : 0;
        conflict->open_count += conflict->choices[index] < 0;
    }
    g_autoptr(LmSource) all = conflict->open_count > 0 ? mix(conflict, TRUE) : NULL;
    return all && g_string_equal(all->files[LM_FILE_MAIN].content, sides[1])
               ? g_steal_pointer(&conflict)
               : NULL;
}

void ed_conflict_free(EdConflict *conflict)
{
    for (int side = 0; conflict && side < ED_SIDE_COUNT; side++) {
        lm_map_clear(&conflict->maps[side]);
        lm_source_free(conflict->sources[side]);
    }
    g_free(conflict ? conflict->choices : NULL);
    g_free(conflict);
}

gboolean ed_conflict_is_disputed(const EdConflict *conflict, LmPoint cell)
{
    const LmMap *maps = conflict->maps;
    if (!lm_grid_contains(&maps->grid, cell))
        return FALSE;
    const LmSpan ours = lm_map_span(&maps[0], cell);
    const LmSpan theirs = lm_map_span(&maps[1], cell);
    /* Two tokens of one role are in dispute too. */
    return lm_grid_get(&maps[0].grid, cell) != lm_grid_get(&maps[1].grid, cell) ||
           (maps->format->legend &&
            (ours.end - ours.start != theirs.end - theirs.start ||
             memcmp(maps[0].text->content->str + ours.start,
                    maps[1].text->content->str + theirs.start, ours.end - ours.start) != 0));
}

void ed_conflict_choose(EdConflict *conflict, LmPoint cell, int side)
{
    if (!ed_conflict_is_disputed(conflict, cell))
        return;
    gint8 *choice = &conflict->choices[lm_grid_index(&conflict->maps->grid, cell)];
    conflict->open_count -= *choice < 0;
    *choice = (gint8)side;
}

LmPatch *ed_conflict_resolve(const EdConflict *conflict, const LmSource *source)
{
    g_autoptr(LmSource) mixed = conflict->open_count == 0 ? mix(conflict, FALSE) : NULL;
    LmPatch *patch = mixed ? lm_patch_new() : NULL;
    for (LmFileRole file = 0; mixed && file < LM_FILE_COUNT; file++) {
        const GString *old = source->files[file].content;
        if (!g_string_equal(old, mixed->files[file].content))
            lm_patch_add(patch, file, (LmSpan){0, old->len}, mixed->files[file].content->str);
    }
    return patch;
}
