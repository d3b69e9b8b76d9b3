/* The public functions for levels. */
#include "api/public.h"
#include "base/error.h"
#include "maze/format/config.h"
#include "play/repair.h"
#include "store/level.h"
#include "store/write.h"

#include <glib/gi18n-lib.h>

G_STATIC_ASSERT((int)LMAP_ERROR_NO_LEVEL == LM_ERROR_NO_LEVEL &&
                (int)LMAP_ERROR_INVALID == LM_ERROR_INVALID &&
                (int)LMAP_ERROR_FORMAT == LM_ERROR_FORMAT &&
                (int)LMAP_ERROR_CHANGED == LM_ERROR_CHANGED);

GQuark lmap_error_quark(void)
{
    return LM_ERROR;
}

gboolean lm_public_refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(LMAP_ERROR, LMAP_ERROR_ARGUMENT, format, arguments));
    va_end(arguments);
    return FALSE;
}

const char *lmap_version(void)
{
    return MAZEKIT_VERSION;
}

static LmapLevel *wrap(LmSource *source)
{
    return source ? g_memdup2(&(LmapLevel){source}, sizeof(LmapLevel)) : NULL;
}

LmapLevel *lmap_level_load(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, NULL);
    lm_files_finish_interrupted();
    return wrap(lm_source_open(path, error));
}

LmapLevel *lmap_level_new(const char *kind, const char *text, const char *config, GError **error)
{
    g_return_val_if_fail(kind != NULL && text != NULL, NULL);
    for (const LmKind *const *known = lm_kinds; *known; known++) {
        if (g_str_equal((*known)->id, kind))
            return wrap(lm_source_new(*known, text, (*known)->config_file ? config : NULL));
    }
    g_autofree char *shown = lm_printable(kind);
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT, _("'%s' is not a kind of level"), shown);
    return NULL;
}

void lmap_level_free(LmapLevel *level)
{
    if (level)
        lm_source_free(level->source);
    g_free(level);
}

const char *lmap_level_kind(const LmapLevel *level)
{
    return level->source->kind->id;
}

const char *lmap_level_game(const LmapLevel *level)
{
    return level ? lm_game_names[lm_source_game(level->source)] : NULL;
}

gboolean lmap_level_set_game(LmapLevel *level, const char *game, GError **error)
{
    if (!level)
        return lm_public_refuse(error, _("the argument '%s' is NULL"), "level");
    LmGameId chosen = LM_GAME_MAZEKIT;
    if (game && !lm_game_parse(game, &chosen, error))
        return FALSE;
    if (chosen != LM_GAME_MAZEKIT && !level->source->kind->config_file)
        return lm_public_refuse(error, "%s", _("only a maze has a choice of games"));
    level->source->game = game ? lm_game_names[chosen] : NULL;
    return TRUE;
}

char *lmap_level_dup_text(const LmapLevel *level)
{
    const GString *content = level->source->files[LM_FILE_MAIN].content;
    return lm_chars_to_utf8(content->str, content->str + content->len);
}

guint lmap_level_fix(LmapLevel *level)
{
    g_autoptr(GPtrArray) repairs = lm_source_repair(level->source, NULL);
    return repairs->len;
}

gboolean lmap_level_save(LmapLevel *level, const char *folder, GError **error)
{
    if (!folder && !level->source->path) {
        g_set_error_literal(error, LM_ERROR, LM_ERROR_NO_LEVEL, _("the level has no folder yet"));
        return FALSE;
    }
    g_autoptr(LmSource) moved = lm_source_copy(level->source);
    if (folder)
        lm_source_move(moved, folder);
    if (!lm_source_save(moved, error))
        return FALSE;
    lm_source_free(level->source);
    level->source = g_steal_pointer(&moved);
    return TRUE;
}
