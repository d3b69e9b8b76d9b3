#include "play/kind.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

const char *lm_kind_file_name(const LmKind *kind, LmFileRole file)
{
    const char *const names[LM_FILE_COUNT] = {kind->main_file, kind->config_file, "Proof.replay"};
    return names[file];
}

void lm_source_move(LmSource *source, const char *folder)
{
    if (source->format) {
        g_autofree char *name = g_path_get_basename(source->path);
        g_autofree char *moved = g_build_filename(folder, name, NULL);
        lm_source_move_map(source, moved);
        return;
    }
    char *path = g_strdup(folder);
    g_free(source->path);
    source->path = path;
    source->unread = (LmUnreadFiles){0};
    for (LmFileRole file = 0; file < LM_FILE_COUNT; file++) {
        const char *name = lm_kind_file_name(source->kind, file);
        lm_text_move(&source->files[file], name ? g_build_filename(path, name, NULL) : NULL);
    }
}

void lm_level_carry(LmLevel *level, LmCarry carry)
{
    if (level && level->kind->carry)
        level->kind->carry(level, carry);
}

void lm_level_free(LmLevel *level)
{
    if (!level)
        return;
    g_free(level->name);
    g_free(level->author);
    g_free(level->ungraded);
    level->kind->free_level(level);
}

gboolean lm_difficulty_parse(const char *name, LmDifficulty *difficulty, GError **error)
{
    for (LmDifficulty each = 0; each < LM_DIFFICULTY_COUNT; each++) {
        if (g_ascii_strcasecmp(name, lm_difficulty_names[each]) == 0) {
            *difficulty = each;
            return TRUE;
        }
    }
    g_autofree char *shown = lm_printable(name);
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                _("'%s' is not a difficulty; use easy, normal or hard"), shown);
    return FALSE;
}

gboolean lm_game_parse(const char *name, LmGameId *game, GError **error)
{
    for (LmGameId each = 0; each < LM_GAME_COUNT; each++) {
        if (g_ascii_strcasecmp(name, lm_game_names[each]) == 0) {
            *game = each;
            return TRUE;
        }
    }
    g_autofree char *shown = lm_printable(name);
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                _("'%s' is not a game; use mazekit, berkeley or arcade"), shown);
    return FALSE;
}

gboolean lm_seed_parse(const char *text, guint64 *seed, GError **error)
{
    if (g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, seed, NULL))
        return TRUE;
    g_autofree char *shown = lm_printable(text);
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                _("'%s' is not a seed; use a whole number from 0 to 18446744073709551615"), shown);
    return FALSE;
}
