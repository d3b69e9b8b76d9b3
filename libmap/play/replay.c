#include "play/replay.h"

static void clear_entry(gpointer entry)
{
    g_free(((LmReplayEntry *)entry)->input);
}

LmReplay *lm_replay_new(const char *kind, LmGameId game, guint64 seed, LmDifficulty difficulty)
{
    LmReplay *replay = g_new(LmReplay, 1);
    *replay = (LmReplay){
        .kind = g_strdup(kind),
        .game = game,
        .seed = seed,
        .difficulty = difficulty,
        .entries = g_array_new(FALSE, FALSE, sizeof(LmReplayEntry)),
    };
    g_array_set_clear_func(replay->entries, clear_entry);
    return replay;
}

LmReplay *lm_replay_copy(const LmReplay *replay)
{
    LmReplay *copy = lm_replay_new(replay->kind, replay->game, replay->seed, replay->difficulty);
    for (guint i = 0; i < replay->entries->len; i++) {
        const LmReplayEntry *entry = &g_array_index(replay->entries, LmReplayEntry, i);
        lm_replay_add(copy, entry->tick, entry->input);
    }
    copy->end = replay->end;
    return copy;
}

void lm_replay_free(LmReplay *replay)
{
    if (!replay)
        return;
    g_array_unref(replay->entries);
    g_free(replay->kind);
    g_free(replay);
}

void lm_replay_add(LmReplay *replay, guint32 tick, const char *input)
{
    const LmReplayEntry entry = {.tick = tick, .input = g_strdup(input)};
    const guint count = replay->entries->len;
    if (count > 0 && g_array_index(replay->entries, LmReplayEntry, count - 1).tick == tick)
        g_array_remove_index(replay->entries, count - 1);
    g_array_append_val(replay->entries, entry);
}

void lm_replay_write(const LmReplay *replay, void (*put)(void *target, const char *text),
                     void *target)
{
    const LmWriter out = {put, target};
    lm_write_replay_head(out, replay->kind, replay->game, replay->seed, replay->difficulty);
    for (guint i = 0; i < replay->entries->len; i++) {
        const LmReplayEntry *entry = &g_array_index(replay->entries, LmReplayEntry, i);
        lm_write_input(out, entry->tick, entry->input);
    }
    lm_write_end(out, replay->end);
}

static void append_text(void *out, const char *text)
{
    g_string_append(out, text);
}

LmWriter lm_string_writer(GString *out)
{
    return (LmWriter){append_text, out};
}

char *lm_replay_format(const LmReplay *replay)
{
    GString *out = g_string_new(NULL);
    lm_replay_write(replay, append_text, out);
    return g_string_free(out, FALSE);
}

char *lm_result_format(LmResult result)
{
    GString *out = g_string_new(NULL);
    lm_write_end(lm_string_writer(out), result);
    return g_strstrip(g_string_free(out, FALSE));
}

gboolean lm_result_equal(LmResult a, LmResult b)
{
    return a.ticks == b.ticks && a.outcome == b.outcome && a.score == b.score;
}
