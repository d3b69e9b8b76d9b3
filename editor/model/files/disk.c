#include "model/files/disk.h"

#include "base/error.h"
#include "maze/format/config-line.h"
#include "maze/format/config.h"
#include "maze/format/rewrite.h"
#include "store/level.h"

#include <glib/gi18n-lib.h>

/* A file that cannot be read counts as absent. */
static LmSource *read_files(const LmSource *source)
{
    LmSource *stored = lm_source_copy(source);
    for (LmFileRole file = 0; file < LM_FILE_COUNT; file++) {
        const char *path = source->files[file].path;
        lm_text_clear(&stored->files[file]);
        if (path)
            lm_text_load(&stored->files[file], path, NULL);
        else
            lm_text_init(&stored->files[file], NULL, NULL);
    }
    return stored;
}

LmSource *ed_disk_read(const LmSource *source)
{
    g_autoptr(LmSource) stored = read_files(source);
    return stored->files[LM_FILE_MAIN].status != LM_TEXT_ABSENT ? g_steal_pointer(&stored) : NULL;
}

gboolean ed_disk_is_text(const LmSource *source)
{
    return lm_text_is_readable(&source->files[LM_FILE_MAIN]) &&
           lm_text_is_readable(&source->files[LM_FILE_CONFIG]);
}

static gboolean next_score(const LmText *text, LmConfigLine *line)
{
    while (lm_config_next_line(text, line)) {
        if (line->key == LM_KEY_HIGH_SCORE)
            return TRUE;
    }
    return FALSE;
}

static char *value_of(const LmText *text, const LmConfigLine *line)
{
    return g_strndup(text->content->str + line->value.start, line->value.end - line->value.start);
}

static GHashTable *collect_scores(const LmText *text)
{
    GHashTable *scores = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (LmConfigLine line = {0}; next_score(text, &line);)
        g_hash_table_add(scores, value_of(text, &line));
    return scores;
}

/* Also without the last line end, which adding a score may supply. */
static char *without_scores(const LmText *text)
{
    GString *rest = g_string_new(NULL);
    gsize copied = 0;
    for (LmConfigLine line = {0}; next_score(text, &line); copied = line.next)
        g_string_append_len(rest, text->content->str + copied, (gssize)(line.line.start - copied));
    g_string_append(rest, text->content->str + MIN(copied, text->content->len));
    return g_strchomp(g_string_free(rest, FALSE));
}

char *ed_disk_fingerprint(const LmSource *source)
{
    if (!source)
        return NULL;
    const GString *main_text = source->files[LM_FILE_MAIN].content;
    g_autofree char *settings = without_scores(&source->files[LM_FILE_CONFIG]);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    g_checksum_update(sum, (const guchar *)main_text->str, (gssize)main_text->len + 1);
    g_checksum_update(sum, (const guchar *)settings, -1);
    for (LmFileRole file = LM_FILE_CODE; file < LM_FILE_COUNT; file++) {
        const GString *code = source->files[file].content;
        g_checksum_update(sum, (const guchar *)code->str,
                          source->files[file].path ? (gssize)code->len + 1 : 0);
    }
    return g_strdup(g_checksum_get_string(sum));
}

static void drop_lost_scores(LmSource *source, GHashTable *before, const LmText *stored)
{
    const LmText *config = &source->files[LM_FILE_CONFIG];
    g_autoptr(GHashTable) now = collect_scores(stored);
    g_autoptr(LmPatch) patch = lm_patch_new();
    for (LmConfigLine line = {0}; next_score(config, &line);) {
        g_autofree char *score = value_of(config, &line);
        const LmSpan whole = {line.line.start, MIN(line.next, config->content->len)};
        if (g_hash_table_contains(before, score) && !g_hash_table_contains(now, score))
            lm_patch_add(patch, LM_FILE_CONFIG, whole, "");
    }
    lm_patch_free(lm_patch_apply(patch, source));
}

void ed_disk_merge_scores(LmSource *source, const LmText *base, const LmText *stored)
{
    if (stored->status != LM_TEXT_PRESENT)
        return;
    LmText *config = &source->files[LM_FILE_CONFIG];
    g_autofree char *ours = without_scores(config);
    g_autofree char *theirs = without_scores(stored);
    if (g_string_equal(config->content, base->content) && g_str_equal(ours, theirs)) {
        lm_text_clear(config);
        lm_text_init_copy(config, stored);
        return;
    }
    g_autoptr(GHashTable) before = collect_scores(base);
    drop_lost_scores(source, before, stored);
    g_autoptr(GHashTable) held = collect_scores(config);
    for (LmConfigLine line = {0}; next_score(stored, &line);) {
        g_autofree char *score = value_of(stored, &line);
        if (g_hash_table_contains(before, score) || g_hash_table_contains(held, score))
            continue;
        g_autoptr(LmPatch) patch = lm_patch_new();
        lm_config_append(config, LM_KEY_HIGH_SCORE, score, patch);
        lm_patch_free(lm_patch_apply(patch, source));
    }
}

void ed_disk_merge_code(LmSource *source, const LmSource *stored)
{
    if (!source->format)
        return;
    g_auto(LmMap) map;
    lm_map_read(&map, source);
    g_auto(LmGrid) wanted;
    lm_map_copy_with_actors(&map, &wanted);
    gboolean differs = FALSE;
    for (LmFileRole file = LM_FILE_CODE; file < LM_FILE_COUNT; file++) {
        differs |= !g_string_equal(source->files[file].content, stored->files[file].content);
        lm_text_clear(&source->files[file]);
        lm_text_init_copy(&source->files[file], &stored->files[file]);
    }
    lm_map_clear(&map);
    lm_map_read(&map, source);
    g_autoptr(LmPatch) patch = lm_patch_new();
    /* If the numbers cannot follow, the check says which of them are wrong. */
    if (differs && lm_grid_size(&map.grid) > 0 && lm_grid_size(&wanted) > 0 &&
        map.format->rewrite(&map, &(LmRewrite){.grid = &wanted}, patch, NULL))
        lm_patch_free(lm_patch_apply(patch, source));
}

static gboolean write_once(const LmSource *source, const LmText *base, const char *fingerprint,
                           GError **error)
{
    g_autoptr(LmSource) stored = read_files(source);
    g_autofree char *found = ed_disk_fingerprint(stored);
    if (fingerprint && stored->files[LM_FILE_MAIN].status != LM_TEXT_ABSENT &&
        !g_str_equal(found, fingerprint)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                            _("Another program has just changed this level. Save again to choose "
                              "between the two."));
        return FALSE;
    }
    g_autoptr(LmSource) merged = lm_source_copy(source);
    LmText *config = &merged->files[LM_FILE_CONFIG];
    ed_disk_merge_scores(merged, base, &stored->files[LM_FILE_CONFIG]);
    lm_text_take_origin(&merged->files[LM_FILE_MAIN], &stored->files[LM_FILE_MAIN]);
    for (LmFileRole file = LM_FILE_CODE; file < LM_FILE_COUNT; file++)
        lm_text_take_origin(&merged->files[file], &stored->files[file]);
    /* The configuration is removed only if the edit that created it was saved, and then undone. */
    const gboolean never_existed =
        config->status == LM_TEXT_ABSENT && base->status == LM_TEXT_ABSENT;
    lm_text_take_origin(config, never_existed ? &(LmText){0} : &stored->files[LM_FILE_CONFIG]);
    return lm_source_save(merged, error);
}

gboolean ed_disk_write(const LmSource *source, const LmText *base, const char *fingerprint,
                       GError **error)
{
    g_autoptr(GError) failure = NULL;
    if (write_once(source, base, fingerprint, &failure))
        return TRUE;
    /* A game may have stored a score in that very moment. */
    if (g_error_matches(failure, LM_ERROR, LM_ERROR_CHANGED))
        return write_once(source, base, fingerprint, error);
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
}
