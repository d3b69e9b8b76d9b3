#include "model/draft.h"

#include "model/blank.h"

struct EdDraft {
    EdDocument *document;
    LmMap map;
    gulong edited_handler;
    gboolean map_is_current; /* set while applying a patch that the grid already shows */
    gboolean changed_since_read;
};

static const LmText *map_text(const EdDraft *draft)
{
    return &ed_document_get_source(draft->document)->files[LM_FILE_MAIN];
}

static void read_map(EdDraft *draft)
{
    if (draft->map_is_current)
        return;
    lm_map_clear(&draft->map);
    lm_map_read(&draft->map, map_text(draft));
    draft->changed_since_read = FALSE;
}

EdDraft *ed_draft_new(EdDocument *document)
{
    EdDraft *draft = g_new0(EdDraft, 1);
    draft->document = g_object_ref(document);
    lm_map_read(&draft->map, map_text(draft));
    draft->edited_handler =
        g_signal_connect_swapped(document, "edited", G_CALLBACK(read_map), draft);
    return draft;
}

void ed_draft_free(EdDraft *draft)
{
    g_signal_handler_disconnect(draft->document, draft->edited_handler);
    g_object_unref(draft->document);
    lm_map_clear(&draft->map);
    g_free(draft);
}

EdDocument *ed_draft_get_document(const EdDraft *draft)
{
    return draft->document;
}

const LmMap *ed_draft_get_map(const EdDraft *draft)
{
    return &draft->map;
}

static gboolean replaces_single_bytes(const LmMap *map, const GArray *changes)
{
    for (guint i = 0; i < changes->len; i++) {
        const LmPoint cell = g_array_index(changes, EdCellChange, i).cell;
        if (!map->rows[cell.y].is_ascii || cell.x >= map->rows[cell.y].length)
            return FALSE;
    }
    return TRUE;
}

/* The usual case, which costs the same on a map of any size. */
static void change_in_place(EdDraft *draft, const GArray *changes)
{
    g_autoptr(LmPatch) patch = lm_patch_new();
    for (guint i = 0; i < changes->len; i++) {
        const EdCellChange change = g_array_index(changes, EdCellChange, i);
        if (lm_grid_get(&draft->map.grid, change.cell) == change.value)
            continue;
        lm_map_patch_cell(&draft->map, map_text(draft), change.cell, change.value, patch);
        lm_grid_set(&draft->map.grid, change.cell, change.value);
        draft->changed_since_read = TRUE;
    }
    draft->map_is_current = TRUE;
    ed_document_apply(draft->document, patch);
    draft->map_is_current = FALSE;
}

static void change_and_reread(EdDraft *draft, const GArray *changes)
{
    g_auto(LmGrid) wanted = {0};
    lm_grid_init_copy(&wanted, &draft->map.grid);
    for (guint i = 0; i < changes->len; i++) {
        const EdCellChange change = g_array_index(changes, EdCellChange, i);
        lm_grid_set(&wanted, change.cell, change.value);
    }
    g_autoptr(LmPatch) patch = lm_patch_new();
    lm_map_patch(&draft->map, map_text(draft), &wanted, patch);
    ed_document_apply(draft->document, patch);
}

void ed_draft_change(EdDraft *draft, const GArray *changes)
{
    if (replaces_single_bytes(&draft->map, changes))
        change_in_place(draft, changes);
    else
        change_and_reread(draft, changes);
}

void ed_draft_end_step(EdDraft *draft)
{
    ed_document_end_step(draft->document);
    /* An outer row or column may now read as blank space or prose, and not as maze. */
    if (draft->changed_since_read)
        read_map(draft);
}

gboolean ed_draft_is_empty(const EdDraft *draft)
{
    return lm_grid_size(&draft->map.grid) == 0 && !draft->map.too_large &&
           lm_text_is_readable(map_text(draft));
}

void ed_draft_add_blank_maze(EdDraft *draft)
{
    const GString *content = map_text(draft)->content;
    const LmSpan end = {content->len, content->len};
    g_autofree char *maze = ed_blank_text(ED_BLANK_WIDTH, ED_BLANK_HEIGHT);
    g_autoptr(LmPatch) patch = lm_patch_new();
    if (content->len > 0 && content->str[content->len - 1] != '\n')
        lm_patch_add(patch, LM_FILE_MAIN, end, "\n");
    lm_patch_add(patch, LM_FILE_MAIN, end, maze);
    ed_document_apply(draft->document, patch);
    ed_draft_end_step(draft);
}
