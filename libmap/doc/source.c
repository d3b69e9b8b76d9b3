#include "doc/source.h"

#include "base/file.h"

#include <glib/gi18n-lib.h>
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

static gboolean save_if_changed(const LmText *text, GError **error)
{
    if (text->status != LM_TEXT_PRESENT || !text->path)
        return TRUE;
    g_autoptr(GString) wanted = lm_text_encode(text);
    g_autoptr(GString) stored = lm_file_read(text->path, NULL, NULL);
    if (stored && g_string_equal(stored, wanted))
        return TRUE;
    g_autofree char *folder = g_path_get_dirname(text->path);
    return lm_file_make_folder(folder, error) &&
           lm_file_write(text->path, wanted->str, wanted->len, error);
}

gboolean lm_source_save(const LmSource *source, GError **error)
{
    return save_if_changed(&source->files[LM_FILE_MAIN], error) &&
           save_if_changed(&source->files[LM_FILE_CONFIG], error);
}
