#include "api/runs.h"

#include "base/error.h"
#include "maze/described/description.h"
#include "maze/format/config-line.h"

#include <glib/gi18n-lib.h>

enum {
    FINGERPRINT_DIGITS = 16
};

LmRun *lm_run_start(const LmPackText *pack, LmDifficulty difficulty)
{
    return lm_run_new(difficulty, lm_maze_lives(pack->lives, difficulty), pack->extra_life_every);
}

LmCarry lm_pack_carry(const LmSource *pack, LmDifficulty difficulty)
{
    g_auto(LmPackText) text;
    lm_pack_text_read(&text, &pack->files[LM_FILE_MAIN], NULL);
    g_autoptr(LmRun) run = lm_run_start(&text, difficulty);
    return lm_run_carry(run, 0);
}

int lm_run_find_next(const LmRun *run, const LmPackText *pack)
{
    g_autoptr(GHashTable) done = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint each = 0; each < lm_run_current(run); each++) {
        char *level = ((LmStage *)run->stages->pdata[each])->level;
        g_hash_table_insert(
            done, level, GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(done, level)) + 1));
    }
    for (guint each = 0; each < pack->levels->len; each++) {
        char *level = g_array_index(pack->levels, LmPackEntry, each).path;
        const guint times = GPOINTER_TO_UINT(g_hash_table_lookup(done, level));
        if (times == 0)
            return (int)each;
        g_hash_table_insert(done, level, GUINT_TO_POINTER(times - 1));
    }
    return -1;
}

static void add_line(GChecksum *sum, const LmText *text, LmSpan line)
{
    g_checksum_update(sum, (const guchar *)text->content->str + line.start,
                      (gssize)(line.end - line.start));
    g_checksum_update(sum, (const guchar *)"\n", 1);
}

char *lm_source_fingerprint(const LmSource *source)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    const LmText *main_file = &source->files[LM_FILE_MAIN];
    const LmText *config = &source->files[LM_FILE_CONFIG];
    if (source->kind->config_file) {
        g_auto(LmMap) map;
        g_auto(LmGrid) grid;
        lm_map_read(&map, source);
        lm_map_copy_with_actors(&map, &grid);
        g_autofree char *rows = lm_grid_format(&grid);
        g_checksum_update(sum, (const guchar *)rows, -1);
    }
    for (LmIniLine line = {0}; !source->kind->config_file && lm_ini_next_line(main_file, &line);)
        add_line(sum, main_file, line.line);
    for (LmConfigLine line = {0}; lm_config_next_line(config, &line);) {
        if (line.key != LM_KEY_HIGH_SCORE)
            add_line(sum, config, (LmSpan){line.name.start, MAX(line.name.end, line.value.end)});
    }
    return g_strndup(g_checksum_get_string(sum), FINGERPRINT_DIGITS);
}

G_GNUC_PRINTF(2, 3)
static gboolean refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(LM_ERROR, LM_ERROR_INVALID, format, arguments));
    va_end(arguments);
    return FALSE;
}

static gboolean verify_stage(const LmStage *stage, const LmSource *pack, LmRun *played,
                             GError **error)
{
    const guint index = played->stages->len;
    g_autoptr(GError) failure = NULL;
    g_autoptr(LmSource) source = lm_pack_open_level(pack, stage->level, &failure);
    g_autoptr(LmLevel) level =
        source ? lm_run_compile(played, index, source, stage->replay, &failure) : NULL;
    /* A web page leaves quests out, which costs their points and spares no life. */
    if (level && level->kind->carry && !stage->replay)
        return refuse(error, _("the run skips %s, which can be played"), stage->level);
    g_autoptr(LmSession) session =
        level && stage->replay ? lm_session_new_playback(level, stage->replay, &failure) : NULL;
    if (stage->replay && !session)
        return refuse(error, "%s: %s", stage->level, failure->message);
    if (session)
        lm_session_seek(session, stage->replay->end.ticks);
    lm_run_record(played, index, stage->level, stage->fingerprint, session);
    if (!session || (lm_result_equal(session->state->result, stage->replay->end) &&
                     lm_run_lives(played, index, session) == stage->lives))
        return TRUE;
    g_autofree char *fingerprint = lm_source_fingerprint(source);
    return refuse(error,
                  g_str_equal(fingerprint, stage->fingerprint)
                      ? _("the game of %s does not end as the replay claims")
                      : _("%s has changed since the run, and its game now goes differently"),
                  stage->level);
}

static gboolean verify_stages(const LmRun *run, const LmSource *pack, const LmPackText *text,
                              LmRun *played, GError **error)
{
    if (run->lives != played->lives || run->extra_life_every != played->extra_life_every)
        return refuse(error,
                      _("the run was played with other Lives or ExtraLifeEvery than the pack's"));
    for (guint each = 0; each < run->stages->len; each++) {
        const LmStage *stage = run->stages->pdata[each];
        if (each >= text->levels->len ||
            !g_str_equal(stage->level, g_array_index(text->levels, LmPackEntry, each).path))
            return refuse(error, _("%s is level %u of the run, but not of the pack"), stage->level,
                          each + 1);
        if (!verify_stage(stage, pack, played, error))
            return FALSE;
    }
    if (played->outcome == LM_OUTCOME_PLAYING && lm_run_find_next(played, text) < 0)
        played->outcome = LM_OUTCOME_WON;
    return TRUE;
}

LmRun *lm_run_verify(const LmRun *run, const LmSource *pack, GError **error)
{
    g_auto(LmPackText) text;
    lm_pack_text_read(&text, &pack->files[LM_FILE_MAIN], NULL);
    g_autoptr(LmRun) played = lm_run_start(&text, run->difficulty);
    return verify_stages(run, pack, &text, played, error) ? g_steal_pointer(&played) : NULL;
}
