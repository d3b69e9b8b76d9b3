#include "model/import.h"

#include "api/find.h"
#include "convert/convert.h"
#include "convert/formats.h"

/* A draft of ours can pass for another game's map, but not with that game's wall or player. */
static gboolean has_foreign_content(const char *path)
{
    g_auto(LmText) text = {0};
    g_auto(LmForeignMap) map = {0};
    if (!lm_text_load(&text, path, NULL) || !lm_text_is_readable(&text))
        return FALSE;
    const LmForeignFormat *format = lm_foreign_detect(&text);
    return format && format->recognises(&text) && strpbrk(text.content->str, "%P0") &&
           !strchr(text.content->str, '@') && format->read(&text, &map, NULL);
}

gboolean ed_import_is_foreign(const char *path)
{
    g_autofree char *name = g_ascii_strdown(path, -1);
    g_autofree char *base = g_path_get_basename(path);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        lm_folder_files_note(&(LmFolderFiles){0}, base))
        return FALSE;
    return g_str_has_suffix(name, lm_lay_format.suffix) ||
           g_str_has_suffix(name, lm_dat_format.suffix) ||
           g_str_has_suffix(name, lm_mpac_format.suffix) || has_foreign_content(path);
}

EdDocument *ed_import(const char *path, GPtrArray *notes, GError **error)
{
    g_auto(LmText) text = {0};
    g_auto(LmForeignMap) map = {0};
    if (!lm_text_load(&text, path, error) || !lm_foreign_read(&text, &map, error))
        return NULL;
    LmSource *source = lm_foreign_convert(&map);
    if (map.notes)
        g_ptr_array_extend_and_steal(notes, g_steal_pointer(&map.notes));
    g_autofree char *stem = g_path_get_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot && dot > stem)
        *dot = '\0';
    return ed_document_new_unsaved(source, stem);
}
