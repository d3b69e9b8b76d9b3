#include "model/files/import.h"

#include "maze/export/export.h"
#include "maze/import/convert.h"
#include "maze/import/foreign.h"
#include "maze/kind.h"
#include "model/maze/conflict.h"
#include "store/find.h"
#include "store/game-code.h"
#include "store/level.h"
#include "store/pack.h"

enum {
    LARGEST_CHECKED = 32 << 10, /* bytes */
};

static LmGuess *guess_format(const LmText *text)
{
    g_autoptr(LmGuess) first = lm_guess_map(text, TRUE, NULL);
    if (!first)
        return NULL;
    g_autofree char *home = ed_import_project_folder(text->path);
    g_autofree char *inside = lm_project_path_inside(home, text->path, NULL);
    const char *path = inside ? inside : text->path;
    g_autoptr(LmCode) code = lm_game_code_load(home, path, NULL, NULL);
    lm_code_add(code, path, text, TRUE);
    LmGuess *guess = lm_guess_map(text, TRUE, code);
    if (guess)
        lm_guess_surroundings(guess, text, code);
    return guess;
}

/* Whether it is a Tiled map that no section describes, with tiles that nothing names. */
static gboolean lacks_legend(const LmSource *source)
{
    const LmDescription *description = lm_description_of(source->format);
    if (!description || !description->format.habits.is_tiled || description->values[LM_MAPS_FILES])
        return FALSE;
    g_auto(LmMap) map;
    lm_map_read(&map, source);
    return map.others > 0;
}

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
    g_autoptr(EdConflict) conflict = ed_conflict_new(source);
    if (conflict)
        return g_steal_pointer(&source);
    /* The check of a large map is left to a thread. */
    if (text->content->len > LARGEST_CHECKED && !source->format &&
        strchr(text->content->str, LM_CELL_PLAYER))
        return g_steal_pointer(&source);
    g_autoptr(GError) refusal = NULL;
    if (lacks_legend(source)) {
        *guess = guess_format(text);
        return g_steal_pointer(&source);
    }
    if (lm_source_is_maze(source, &refusal))
        return g_steal_pointer(&source);
    *guess = source->format ? NULL : guess_format(text);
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
        g_free(source->path);
        source->path = g_strdup(path);
    }
    g_autofree char *home = ed_import_project_folder(path);
    source->maze = guess->maze_count > 1 ? guess->maze : 0;
    lm_text_move(&source->files[LM_FILE_PROOF], NULL);
    lm_source_describe(source, description);
    lm_source_load_code(source, home);
    if (!is_kept)
        return TRUE;
    g_autofree char *inside = lm_project_path_inside(home, path, error);
    g_autofree char *pattern = inside ? lm_project_pattern(inside) : NULL;
    g_autofree char *section = pattern ? lm_description_format(description, pattern) : NULL;
    return section && lm_project_add(home, section, error);
}

gboolean ed_import_confirm(LmSource *source, GError **error)
{
    const LmDescription *guessed = lm_description_of(source->format);
    g_autofree char *home = ed_import_project_folder(source->files[LM_FILE_MAIN].path);
    if (!lm_project_confirm(home, guessed->format.name, error))
        return FALSE;
    g_autoptr(LmDescription) description = lm_description_change(
        guessed, (const char *[LM_MAPS_KEY_COUNT]){[LM_MAPS_UNCONFIRMED] = ""}, NULL);
    lm_source_describe(source, description);
    return TRUE;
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
