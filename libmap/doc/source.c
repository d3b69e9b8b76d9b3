#include "doc/source.h"

#include "base/file.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>

LmSource *lm_source_new(const LmKind *kind, const char *main_text, const char *config)
{
    const char *const texts[LM_FILE_COUNT] = {main_text, config};
    LmSource *source = g_new0(LmSource, 1);
    source->kind = kind;
    for (int i = 0; i < LM_FILE_COUNT; i++)
        lm_text_init(&source->files[i], NULL, texts[i] ? g_string_new(texts[i]) : NULL);
    return source;
}

LmSource *lm_source_copy(const LmSource *source)
{
    LmSource *copy = g_new0(LmSource, 1);
    copy->kind = source->kind;
    copy->path = g_strdup(source->path);
    for (int i = 0; i < LM_FILE_COUNT; i++)
        lm_text_init_copy(&copy->files[i], &source->files[i]);
    return copy;
}

void lm_source_free(LmSource *source)
{
    if (!source)
        return;
    for (int i = 0; i < LM_FILE_COUNT; i++)
        lm_text_clear(&source->files[i]);
    g_free(source->path);
    g_free(source);
}

char *lm_source_base_name(const LmSource *source)
{
    if (!source->path)
        return g_strdup(_("Untitled"));
    g_autofree char *absolute = g_canonicalize_filename(source->path, NULL);
    g_autofree char *name = g_path_get_basename(absolute);
    return lm_printable(name);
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

/* NULL if the disk has them already. */
static GString *bytes_to_write(const LmText *text)
{
    if (text->status != LM_TEXT_PRESENT || !text->path)
        return NULL;
    g_autoptr(GString) wanted = lm_text_encode(text);
    g_autoptr(GString) stored = lm_file_read(text->path, NULL, NULL);
    return stored && g_string_equal(stored, wanted) ? NULL : g_steal_pointer(&wanted);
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

gboolean lm_source_save_with_proof(const LmSource *source, const char *proof, GError **error)
{
    g_autoptr(GString) main_text = bytes_to_write(&source->files[LM_FILE_MAIN]);
    g_autoptr(GString) config = bytes_to_write(&source->files[LM_FILE_CONFIG]);
    g_autoptr(GString) replay = proof ? g_string_new(proof) : NULL;
    const GString *const contents[LM_FILE_COUNT] = {main_text, config, replay};
    LmFileContents files[LM_FILE_COUNT];
    int count = 0;
    for (LmFileRole file = 0; file < LM_FILE_COUNT; file++) {
        if (contents[file] && source->files[file].path)
            files[count++] = (LmFileContents){source->files[file].path, contents[file]->str,
                                              contents[file]->len};
    }
    if (count == 0)
        return TRUE;
    g_autofree char *folder = g_path_get_dirname(files[0].path);
    g_autoptr(GPtrArray) new_folders = list_missing_folders(folder);
    if (lm_file_make_folder(folder, error) && lm_files_write(files, count, error))
        return TRUE;
    for (guint i = 0; i < new_folders->len; i++)
        g_rmdir(new_folders->pdata[i]);
    return FALSE;
}

gboolean lm_source_save(const LmSource *source, GError **error)
{
    return lm_source_save_with_proof(source, NULL, error);
}
