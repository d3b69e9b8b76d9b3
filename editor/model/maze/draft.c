#include "model/maze/draft.h"

#include "maze/described/description.h"
#include "model/maze/blank.h"

#include <glib/gi18n-lib.h>

enum {
    /* Keeping this many unchanged bytes in the history costs less than another edit would. */
    JOINED_GAP = 32,
};

struct EdDraft {
    EdDocument *document;
    LmMap map;
    gulong edited_handler;
    gboolean map_is_current; /* set while applying a patch that the grid already shows */
    gboolean changed_since_read;
    char *refusal;
    char *tokens[128]; /* by cell: the one that the user chose to paint; or NULL */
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
    lm_map_read(&draft->map, ed_document_get_source(draft->document));
    draft->changed_since_read = FALSE;
}

EdDraft *ed_draft_new(EdDocument *document)
{
    EdDraft *draft = g_new0(EdDraft, 1);
    draft->document = g_object_ref(document);
    lm_map_read(&draft->map, ed_document_get_source(draft->document));
    draft->edited_handler =
        g_signal_connect_swapped(document, "edited", G_CALLBACK(read_map), draft);
    return draft;
}

void ed_draft_free(EdDraft *draft)
{
    g_signal_handler_disconnect(draft->document, draft->edited_handler);
    g_object_unref(draft->document);
    lm_map_clear(&draft->map);
    g_free(draft->refusal);
    for (gsize cell = 0; cell < G_N_ELEMENTS(draft->tokens); cell++)
        g_free(draft->tokens[cell]);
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

static void apply_joined(EdDraft *draft, const LmPatch *patch)
{
    const char *text = map_text(draft)->content->str;
    const LmEdit *edits = (const void *)patch->edits->data;
    g_autoptr(LmPatch) joined = lm_patch_new();
    g_autoptr(GString) bytes = g_string_new(NULL);
    for (guint i = 0; i < patch->edits->len;) {
        if (edits[i].file != LM_FILE_MAIN) {
            lm_patch_add(joined, edits[i].file, edits[i].span, edits[i].replacement);
            i++;
            continue;
        }
        LmSpan span = {edits[i].span.start, edits[i].span.start};
        g_string_truncate(bytes, 0);
        for (; i < patch->edits->len && edits[i].file == LM_FILE_MAIN &&
               edits[i].span.start - span.end <= JOINED_GAP;
             i++) {
            g_string_append_len(bytes, text + span.end, (gssize)(edits[i].span.start - span.end));
            g_string_append(bytes, edits[i].replacement);
            span.end = edits[i].span.end;
        }
        lm_patch_add(joined, LM_FILE_MAIN, span, bytes->str);
    }
    ed_document_apply(draft->document, joined);
}

/* Whether the text's layout is sure to stay. What counts as the first or last row depends on the
 * row next to it too. */
static gboolean keeps_layout(const LmMap *map, const LmGrid *wanted)
{
    const int width = map->grid.width;
    if (wanted->width != width || wanted->height != map->grid.height)
        return FALSE;
    for (int y = 0; y < wanted->height; y++) {
        const char *before = map->grid.cells + y * width;
        const char *after = wanted->cells + y * width;
        if (memcmp(before, after, (gsize)width) == 0)
            continue;
        if (y < 2 || y >= wanted->height - 2 || !map->rows[y].is_ascii ||
            map->rows[y].length < width || before[0] != after[0] ||
            before[width - 1] != after[width - 1])
            return FALSE;
    }
    return TRUE;
}

/* The usual case, which does not read the text again. */
static void apply_in_place(EdDraft *draft, const LmGrid *wanted)
{
    LmGrid *grid = &draft->map.grid;
    g_autoptr(LmPatch) patch = lm_patch_new();
    for (int y = 0; y < grid->height; y++) {
        const int row = y * grid->width;
        if (memcmp(grid->cells + row, wanted->cells + row, (gsize)grid->width) == 0)
            continue;
        for (LmPoint cell = {0, y}; cell.x < grid->width; cell.x++) {
            const char value = lm_grid_get(wanted, cell);
            if (lm_grid_get(grid, cell) == value)
                continue;
            lm_map_patch_cell(&draft->map, cell, value, patch);
            lm_grid_set(grid, cell, value);
            draft->changed_since_read = TRUE;
        }
    }
    draft->map_is_current = TRUE;
    apply_joined(draft, patch);
    draft->map_is_current = FALSE;
}

static gboolean apply_if_it_reads_back(EdDraft *draft, const LmGrid *wanted, LmPoint shift)
{
    g_autoptr(LmPatch) patch = lm_patch_new();
    draft->map.format->patch(&draft->map, wanted, shift, patch);
    g_autoptr(LmSource) trial = lm_source_copy(ed_document_get_source(draft->document));
    lm_patch_free(lm_patch_apply(patch, trial));
    g_auto(LmMap) map = {0};
    lm_map_read(&map, trial);
    if (map.grid.width != wanted->width || map.grid.height != wanted->height ||
        map.first_line != draft->map.first_line || map.indent != draft->map.indent)
        return FALSE;
    apply_joined(draft, patch);
    return TRUE;
}

static const char *apply_with_tokens(EdDraft *draft, const LmRewrite *rewrite)
{
    const LmMapFormat *format = draft->map.format;
    g_autoptr(LmPatch) patch = lm_patch_new();
    g_autoptr(GError) error = NULL;
    if (draft->map.format->rewrite(&draft->map, rewrite, patch, &error)) {
        apply_joined(draft, patch);
        return NULL;
    }
    /* With Other=wall, walls are read though none can be written. */
    if (!format->spell(format, LM_CELL_WALL) &&
        lm_grid_size(rewrite->grid) == lm_grid_size(&draft->map.grid))
        return _("To paint walls, give Wall a token in mazekit.ini");
    GString *sentence = g_string_new(g_utf8_next_char(error->message));
    g_string_prepend_unichar(sentence, g_unichar_totitle(g_utf8_get_char(error->message)));
    g_free(draft->refusal);
    return draft->refusal = g_string_free(sentence, FALSE);
}

static const char *apply_to_map_txt(EdDraft *draft, const LmGrid *wanted, LmPoint shift)
{
    if (keeps_layout(&draft->map, wanted)) {
        apply_in_place(draft, wanted);
        return NULL;
    }
    /* A bit for each corner to wall up: none, those of one edge, all. */
    static const guint8 attempts[] = {0x0, 0x3, 0xc, 0x5, 0xa, 0xf};
    for (gsize i = 0; i < G_N_ELEMENTS(attempts); i++) {
        g_auto(LmGrid) pinned = {0};
        lm_grid_init_copy(&pinned, wanted);
        for (int corner = 0; corner < LM_CORNER_COUNT; corner++) {
            const LmPoint cell = lm_grid_corner(wanted, corner);
            const char value = lm_grid_get(wanted, cell);
            if ((attempts[i] >> corner & 1) && (value == LM_CELL_FLOOR || value == LM_CELL_MISSING))
                lm_grid_set(&pinned, cell, LM_CELL_WALL);
        }
        if (apply_if_it_reads_back(draft, &pinned, shift))
            return NULL;
    }
    return _("The maze’s outer row would read as a title; give it more wall first");
}

const char *ed_draft_rewrite(EdDraft *draft, const LmRewrite *rewrite)
{
    const LmGrid *wanted = rewrite->grid;
    const LmMapFormat *format = draft->map.format;
    if (!format->rewrite && !strpbrk(wanted->cells, "ge"))
        return apply_to_map_txt(draft, wanted, rewrite->shift);
    /* A cell that the format has no token for, as from the clipboard, becomes the likest. */
    g_auto(LmGrid) spellable;
    lm_grid_init_copy(&spellable, wanted);
    const LmGrid *old = &draft->map.grid;
    const gboolean has_tokens = rewrite->tokens && lm_cell_tokens_suit(rewrite->tokens, format);
    for (int index = 0; index < lm_grid_size(wanted); index++) {
        const char cell = wanted->cells[index];
        const gboolean stays = wanted->width == old->width && wanted->height == old->height &&
                               old->cells[index] == cell;
        const gboolean has_token =
            has_tokens && lm_cell_tokens_get(rewrite->tokens, lm_grid_point(wanted, index), cell);
        if (!stays && !has_token && cell != LM_CELL_MISSING && cell != LM_CELL_UNKNOWN)
            spellable.cells[index] = lm_map_format_nearest(format, cell);
    }
    LmRewrite spelled = *rewrite;
    spelled.grid = &spellable;
    return format->rewrite ? apply_with_tokens(draft, &spelled)
                           : apply_to_map_txt(draft, &spellable, rewrite->shift);
}

const char *ed_draft_apply(EdDraft *draft, const LmGrid *wanted)
{
    return ed_draft_rewrite(draft, &(LmRewrite){.grid = wanted});
}

const char *ed_draft_paint(EdDraft *draft, const EdPaint *paint)
{
    const char *token = draft->tokens[paint->brush & 127];
    g_auto(LmCellTokens) tokens;
    lm_cell_tokens_init(&tokens, token ? draft->map.format->legend : NULL, paint->grid.width,
                        paint->grid.height);
    for (guint each = 0; token && each < paint->cells->len; each++)
        lm_cell_tokens_set(&tokens, g_array_index(paint->cells, LmPoint, each), paint->brush,
                           token);
    return ed_draft_rewrite(draft,
                            &(LmRewrite){.grid = &paint->grid, .tokens = token ? &tokens : NULL});
}

GStrv ed_draft_list_tokens(const EdDraft *draft, char cell)
{
    enum {
        LONGEST_RANGE = 100
    };
    const LmDescription *description =
        draft->map.format->legend ? lm_description_of(draft->map.format) : NULL;
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    for (guint each = 0; description && each < description->tokens->len; each++) {
        const LmToken *token = &g_array_index(description->tokens, LmToken, each);
        const gboolean is_escaped =
            token->text && description->cells == LM_CELLS_QUOTED && strchr("\\\"'", *token->text);
        for (guint number = token->low;
             token->cell == cell && number <= MIN(token->high, token->low + LONGEST_RANGE);
             number++) {
            g_autofree char *text = token->text
                                        ? g_strconcat(is_escaped ? "\\" : "", token->text, NULL)
                                        : g_strdup_printf("%u", number);
            g_strv_builder_add(list, text);
        }
    }
    return g_strv_builder_end(list);
}

const char *ed_draft_get_token(const EdDraft *draft, char cell)
{
    return draft->tokens[cell & 127];
}

void ed_draft_set_token(EdDraft *draft, char cell, const char *token)
{
    g_free(draft->tokens[cell & 127]);
    draft->tokens[cell & 127] = g_strdup(token);
}

void ed_draft_end_step(EdDraft *draft)
{
    ed_document_end_step(draft->document);
    /* A tab that is now the last thing in its row no longer reads as a cell. */
    if (draft->changed_since_read)
        read_map(draft);
}

gboolean ed_draft_is_empty(const EdDraft *draft)
{
    return lm_grid_size(&draft->map.grid) == 0 && !draft->map.too_large &&
           !draft->map.format->rewrite && lm_text_is_readable(map_text(draft));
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
