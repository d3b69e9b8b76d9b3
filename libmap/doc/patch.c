#include "doc/patch.h"

#include <string.h>

static void clear_edit(gpointer edit)
{
    g_free(((LmEdit *)edit)->replacement);
}

LmPatch *lm_patch_new(void)
{
    LmPatch *patch = g_new0(LmPatch, 1);
    patch->edits = g_array_new(FALSE, FALSE, sizeof(LmEdit));
    g_array_set_clear_func(patch->edits, clear_edit);
    return patch;
}

void lm_patch_free(LmPatch *patch)
{
    if (!patch)
        return;
    g_array_unref(patch->edits);
    g_free(patch);
}

static const LmEdit *edit_at(const LmPatch *patch, guint index)
{
    return &g_array_index(patch->edits, LmEdit, index);
}

/* Where an edit belongs, or -1 if it overlaps another. */
static int find_slot(const LmPatch *patch, LmFileRole file, LmSpan span)
{
    guint low = 0;
    for (guint high = patch->edits->len; low < high;) {
        const guint middle = (low + high) / 2;
        const LmEdit *edit = edit_at(patch, middle);
        if (edit->file < file || (edit->file == file && edit->span.end <= span.start))
            low = middle + 1;
        else
            high = middle;
    }
    if (low < patch->edits->len && edit_at(patch, low)->file == file &&
        edit_at(patch, low)->span.start < span.end)
        return -1;
    return (int)low;
}

gboolean lm_patch_add(LmPatch *patch, LmFileRole file, LmSpan span, const char *replacement)
{
    const int slot = find_slot(patch, file, span);
    if (slot < 0)
        return FALSE;
    const LmEdit edit = {.file = file, .span = span, .replacement = g_strdup(replacement)};
    g_array_insert_val(patch->edits, slot, edit);
    return TRUE;
}

static void set_coding(LmPatch *patch, LmEncoding encoding, gboolean has_bom)
{
    patch->recodes = TRUE;
    patch->encoding = encoding;
    patch->has_bom = has_bom;
}

void lm_patch_recode(LmPatch *patch, LmEncoding encoding, gboolean has_bom)
{
    lm_patch_add(patch, LM_FILE_MAIN, (LmSpan){0, 0}, "");
    set_coding(patch, encoding, has_bom);
}

gboolean lm_patch_merge(LmPatch *patch, const LmPatch *other)
{
    for (guint i = 0; i < other->edits->len; i++) {
        if (find_slot(patch, edit_at(other, i)->file, edit_at(other, i)->span) < 0)
            return FALSE;
    }
    for (guint i = 0; i < other->edits->len; i++) {
        const LmEdit *edit = edit_at(other, i);
        lm_patch_add(patch, edit->file, edit->span, edit->replacement);
    }
    if (other->recodes)
        set_coding(patch, other->encoding, other->has_bom);
    return TRUE;
}

static void add_inverse(LmPatch *inverse, const LmEdit *edit, const GString *content, gsize start)
{
    const LmEdit undo = {
        .file = edit->file,
        .span = {start, start + strlen(edit->replacement)},
        .replacement =
            g_strndup(content->str + edit->span.start, edit->span.end - edit->span.start),
    };
    g_array_append_val(inverse->edits, undo);
}

/* Painting keeps every length, and must not copy a large map for each cell. */
static gboolean keeps_lengths(const LmEdit *edits, guint count)
{
    for (guint i = 0; i < count; i++) {
        if (strlen(edits[i].replacement) != edits[i].span.end - edits[i].span.start)
            return FALSE;
    }
    return TRUE;
}

static void apply_to_text(const LmEdit *edits, guint count, LmText *text, LmPatch *inverse)
{
    GString *old = text->content;
    if (keeps_lengths(edits, count)) {
        for (guint i = 0; i < count; i++) {
            add_inverse(inverse, &edits[i], old, edits[i].span.start);
            g_string_overwrite(old, edits[i].span.start, edits[i].replacement);
        }
        return;
    }
    text->content = g_string_sized_new(old->len);
    gsize copied = 0;
    for (guint i = 0; i < count; i++) {
        g_string_append_len(text->content, old->str + copied,
                            (gssize)(edits[i].span.start - copied));
        add_inverse(inverse, &edits[i], old, text->content->len);
        g_string_append(text->content, edits[i].replacement);
        copied = edits[i].span.end;
    }
    g_string_append_len(text->content, old->str + copied, (gssize)(old->len - copied));
    g_string_free(old, TRUE);
}

LmPatch *lm_patch_apply(const LmPatch *patch, LmSource *source)
{
    LmPatch *inverse = lm_patch_new();
    for (guint first = 0, end = 0; first < patch->edits->len; first = end) {
        const LmFileRole file = edit_at(patch, first)->file;
        while (end < patch->edits->len && edit_at(patch, end)->file == file)
            end++;
        LmText *text = &source->files[file];
        if (!lm_text_is_readable(text))
            continue;
        apply_to_text(edit_at(patch, first), end - first, text, inverse);
        if (text->status == LM_TEXT_ABSENT)
            inverse->removes |= 1U << file;
        text->status = patch->removes & (1U << file) ? LM_TEXT_ABSENT : LM_TEXT_PRESENT;
    }
    if (patch->recodes) {
        LmText *text = &source->files[LM_FILE_MAIN];
        set_coding(inverse, text->encoding, text->has_bom);
        text->encoding = patch->encoding;
        text->has_bom = patch->has_bom;
    }
    return inverse;
}
