#include "model/files/import.h"

#include "maze/export/export.h"
#include "maze/import/convert.h"
#include "maze/import/foreign.h"
#include "maze/kind.h"
#include "store/find.h"
#include "store/level.h"
#include "store/pack.h"

enum {
    LARGEST_CHECKED = 32 << 10, /* bytes */
};

LmSource *ed_import_open(const char *path, LmGuess **guess, GError **error)
{
    g_auto(LmPathInfo) info = lm_path_identify(path);
    if (info.type == LM_PATH_PACK)
        return lm_pack_open(path, error);
    g_autoptr(LmSource) source = lm_source_open(path, error);
    if (!source || source->kind != &lm_maze_kind)
        return g_steal_pointer(&source);
    const LmText *text = &source->files[LM_FILE_MAIN];
    if (text->status == LM_TEXT_BINARY && source->format) {
        lm_foreign_read(source, &(LmForeignMap){0}, error);
        return NULL;
    }
    /* The check of a large map is left to a thread. */
    if (text->content->len > LARGEST_CHECKED && !source->format &&
        strchr(text->content->str, LM_CELL_PLAYER))
        return g_steal_pointer(&source);
    g_autoptr(GError) refusal = NULL;
    if (lm_source_is_maze(source, &refusal))
        return g_steal_pointer(&source);
    *guess = source->format ? NULL : lm_guess_map(text, TRUE);
    /* Painting would put cells into a file that may be anything. */
    if (*guess || !lm_source_is_lone(source))
        return g_steal_pointer(&source);
    g_autofree char *shown = lm_printable(path);
    g_propagate_prefixed_error(error, g_steal_pointer(&refusal), "%s: ", shown);
    return NULL;
}

gboolean ed_import_describe(LmSource *source, const LmGuess *guess, gboolean is_kept,
                            GError **error)
{
    g_autofree char *path = g_strdup(source->files[LM_FILE_MAIN].path);
    g_autofree char *name = lm_project_section_name(path);
    g_autoptr(LmDescription) description = lm_guess_describe(guess, name, error);
    if (!description)
        return FALSE;
    if (!lm_source_is_lone(source)) {
        /* Another game's map.txt, which was taken for a level's. */
        lm_text_clear(&source->files[LM_FILE_CONFIG]);
        lm_text_init(&source->files[LM_FILE_CONFIG], NULL, NULL);
        lm_text_move(&source->files[LM_FILE_PROOF], NULL);
        g_free(source->path);
        source->path = g_strdup(path);
    }
    lm_source_describe(source, description);
    if (!is_kept)
        return TRUE;
    g_autofree char *home = ed_import_project_folder(path);
    g_autofree char *inside = lm_project_path_inside(home, path, error);
    g_autofree char *pattern = inside ? lm_project_pattern(inside) : NULL;
    g_autofree char *section = pattern ? lm_description_format(description, pattern) : NULL;
    return section && lm_project_add(home, section, error);
}

char *ed_import_project_folder(const char *path)
{
    g_auto(LmPathInfo) info = lm_path_identify(path);
    return g_strdup(info.project ? info.project->folder : info.folder);
}

EdDocument *ed_import(const char *path, GPtrArray *notes, GError **error)
{
    g_autoptr(LmSource) original = lm_source_open(path, error);
    g_auto(LmForeignMap) map = {0};
    if (!original || !lm_foreign_read(original, &map, error))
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
