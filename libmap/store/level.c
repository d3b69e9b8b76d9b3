#include "store/level.h"

#include "maze/format/map.h"
#include "store/file.h"
#include "store/write.h"

#include <errno.h>
#include <glib/gstdio.h>

gboolean lm_text_load(LmText *text, const char *path, GError **error)
{
    gboolean too_large = FALSE;
    lm_text_init(text, path, lm_file_read(path, &too_large, error));
    if (too_large)
        text->status = LM_TEXT_TOO_LARGE;
    return text->status != LM_TEXT_ABSENT;
}

gboolean lm_source_load_config(LmSource *source, const char *path, GError **error)
{
    LmText config;
    if (!lm_text_load(&config, path, error)) {
        lm_text_clear(&config);
        return FALSE;
    }
    lm_text_clear(&source->files[LM_FILE_CONFIG]);
    source->files[LM_FILE_CONFIG] = config;
    return TRUE;
}

/* False if the file is to stay as it is. `*bytes` stays NULL for a file that is to go. */
static gboolean needs_writing(const LmText *text, GString **bytes)
{
    if (!text->path || !lm_text_is_readable(text))
        return FALSE;
    if (text->status == LM_TEXT_ABSENT)
        return text->origin != NULL;
    *bytes = lm_text_encode(text);
    g_autoptr(GBytes) wanted = g_bytes_new_static((*bytes)->str, (*bytes)->len);
    if (text->has_origin)
        return !text->origin || !g_bytes_equal(text->origin, wanted);
    return !lm_file_holds(text->path, wanted);
}

static void note_saved(LmText *text, const GString *bytes)
{
    if (!text->path || !lm_text_is_readable(text))
        return;
    g_bytes_unref(text->origin);
    text->origin = bytes ? g_bytes_new(bytes->str, bytes->len) : NULL;
    text->has_origin = TRUE;
}

/* Deepest first. */
static GPtrArray *list_missing_folders(const char *folder)
{
    GPtrArray *missing = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *path = g_strdup(folder);
    while (!g_file_test(path, G_FILE_TEST_EXISTS) && !g_str_equal(path, ".")) {
        g_ptr_array_add(missing, path);
        path = g_path_get_dirname(path);
    }
    return missing;
}

static gboolean write_in_folder(const LmFileChange *changes, int count, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(changes[0].path);
    g_autoptr(GPtrArray) new_folders = list_missing_folders(folder);
    if (lm_file_make_folder(folder, error) && lm_files_write(changes, count, error))
        return TRUE;
    for (guint i = 0; i < new_folders->len; i++)
        g_rmdir(new_folders->pdata[i]);
    return FALSE;
}

gboolean lm_source_save_with_proof(LmSource *source, const char *proof, GError **error)
{
    GString *contents[LM_FILE_COUNT] = {[LM_FILE_PROOF] = proof ? g_string_new(proof) : NULL};
    LmFileChange changes[LM_FILE_COUNT];
    int count = 0;
    gboolean is_saved = TRUE;
    for (LmFileRole file = 0; file < LM_FILE_COUNT; file++) {
        const LmText *text = &source->files[file];
        if (file == LM_FILE_PROOF || !needs_writing(text, &contents[file]))
            continue;
        changes[count++] =
            (LmFileChange){text->path, contents[file], text->has_origin, text->origin};
        if (file != LM_FILE_CONFIG && is_saved)
            is_saved = lm_map_format_may_write(source->format, text->path, error);
    }
    if (proof && source->files[LM_FILE_PROOF].path)
        changes[count++] = (LmFileChange){.path = source->files[LM_FILE_PROOF].path,
                                          .bytes = contents[LM_FILE_PROOF]};
    is_saved = is_saved && (count == 0 || write_in_folder(changes, count, error));
    for (LmFileRole file = 0; file < LM_FILE_COUNT; file++) {
        g_autoptr(GString) bytes = contents[file];
        if (is_saved && file != LM_FILE_PROOF)
            note_saved(&source->files[file], bytes);
    }
    return is_saved;
}

gboolean lm_source_save(LmSource *source, GError **error)
{
    return lm_source_save_with_proof(source, NULL, error);
}

static gboolean load_recording(LmText *text, const char *path, GError **error)
{
    GString *bytes = lm_file_read_up_to(path, LM_REPLAY_SIZE_LIMIT, NULL, error);
    lm_text_init(text, NULL, bytes);
    lm_text_move(text, g_strdup(path));
    return bytes != NULL;
}

LmReplay *lm_replay_load(const char *path, GError **error)
{
    g_auto(LmText) text;
    return load_recording(&text, path, error) ? lm_replay_parse(&text, error) : NULL;
}

LmRun *lm_run_load(const char *path, LmResult *claimed, GError **error)
{
    g_auto(LmText) text;
    return load_recording(&text, path, error) ? lm_run_parse(&text, claimed, error) : NULL;
}

gboolean lm_replay_save(const LmReplay *replay, const char *path, GError **error)
{
    g_autofree char *text = lm_replay_format(replay);
    /* What is written must be readable. */
    if (strlen(text) > LM_REPLAY_SIZE_LIMIT || replay->end.ticks > LM_REPLAY_MAX_TICKS)
        return lm_file_fail_to_write(error, path, EFBIG);
    return lm_file_write(path, text, strlen(text), error);
}
