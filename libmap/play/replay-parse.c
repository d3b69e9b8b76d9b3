/* Reading a replay file. */
#include "play/replay.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef enum {
    SEEN_SIGNATURE = 1 << 0,
    SEEN_KIND = 1 << 1,
    SEEN_SEED = 1 << 2,
    SEEN_DIFFICULTY = 1 << 3,
    SEEN_HEADER = (1 << 4) - 1,
    SEEN_GAME = 1 << 4,
    SEEN_END = 1 << 5,
} Seen;

typedef struct {
    LmReplay *replay;
    guint seen;
    guint32 last_tick;
    int line;
} Reader;

static gboolean fail(GError **error, const char *message)
{
    g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT, message);
    return FALSE;
}

/* Ends the first word of `*rest`, and moves on to the next. */
static const char *take_word(char **rest)
{
    char *word = *rest;
    char *end = word + strcspn(word, " \t");
    *rest = end + strspn(end, " \t");
    *end = '\0';
    return word;
}

static gboolean parse_ticks(const char *word, guint32 most, guint32 *ticks)
{
    guint64 value = 0;
    const gboolean valid = g_ascii_string_to_unsigned(word, 10, 0, most, &value, NULL);
    *ticks = (guint32)value;
    return valid;
}

static gboolean parse_outcome(const char *word, LmOutcome *outcome)
{
    for (*outcome = LM_OUTCOME_PLAYING; *outcome <= LM_OUTCOME_LOST; (*outcome)++) {
        if (g_str_equal(word, lm_outcome_names[*outcome]))
            return TRUE;
    }
    return FALSE;
}

gboolean lm_result_parse(char *words, guint32 most_ticks, LmResult *result)
{
    return parse_ticks(take_word(&words), most_ticks, &result->ticks) &&
           parse_outcome(take_word(&words), &result->outcome) &&
           g_ascii_string_to_signed(words, 10, G_MININT32, G_MAXINT64, &result->score, NULL);
}

static gboolean read_end(Reader *reader, char *rest, GError **error)
{
    reader->seen |= SEEN_END;
    if (!lm_result_parse(rest, LM_REPLAY_MAX_TICKS, &reader->replay->end))
        return fail(error, _("expected 'end', the ticks (at most 100000000), won, lost or quit, "
                             "and the score"));
    return TRUE;
}

static gboolean read_entry(Reader *reader, const char *word, const char *input, GError **error)
{
    guint32 tick = 0;
    if (!parse_ticks(word, LM_REPLAY_MAX_TICKS, &tick) || tick == 0 || *input == '\0')
        return fail(error, _("expected a tick from 1 and an input, or the 'end' line"));
    if (tick < reader->last_tick)
        return fail(error, _("the ticks must rise from line to line"));
    reader->last_tick = tick;
    GArray *entries = reader->replay->entries;
    lm_replay_add(reader->replay, tick, input);
    g_array_index(entries, LmReplayEntry, entries->len - 1).line = reader->line;
    return TRUE;
}

static gboolean read_signature(const char *word, const char *version, GError **error)
{
    if (g_str_equal(word, "mazekit-run"))
        return fail(error, _("this is the replay of a whole run; name its pack"));
    if (!g_str_equal(word, "mazekit-replay"))
        return fail(error, _("not a replay: it does not start with 'mazekit-replay 1'"));
    return g_str_equal(version, "1") || g_str_equal(version, "2") ||
           fail(error, _("this version of the replay format needs a newer Mazekit"));
}

static gboolean claim(Reader *reader, const char *word, const char *key, Seen flag)
{
    if (!g_str_equal(word, key) || (reader->seen & flag))
        return FALSE;
    reader->seen |= flag;
    return TRUE;
}

static gboolean read_header(Reader *reader, const char *word, const char *value, GError **error)
{
    LmReplay *replay = reader->replay;
    if (reader->seen == 0) {
        reader->seen = SEEN_SIGNATURE;
        return read_signature(word, value, error);
    }
    if (claim(reader, word, "kind", SEEN_KIND)) {
        g_free(replay->kind);
        replay->kind = lm_printable(value);
        return TRUE;
    }
    if (claim(reader, word, "seed", SEEN_SEED))
        return lm_seed_parse(value, &replay->seed, error);
    if (claim(reader, word, "difficulty", SEEN_DIFFICULTY))
        return lm_difficulty_parse(value, &replay->difficulty, error);
    return fail(error, _("expected one line each for kind, seed and difficulty"));
}

static gboolean read_line(Reader *reader, char *rest, GError **error)
{
    if (*rest == '\0' || *rest == '#')
        return TRUE;
    if (reader->seen & SEEN_END)
        return fail(error, _("nothing may follow the 'end' line"));
    const char *word = take_word(&rest);
    if (reader->seen != 0 && reader->last_tick == 0 && claim(reader, word, "game", SEEN_GAME))
        return lm_game_parse(rest, &reader->replay->game, error);
    if ((reader->seen & SEEN_HEADER) != SEEN_HEADER)
        return read_header(reader, word, rest, error);
    return g_str_equal(word, "end") ? read_end(reader, rest, error)
                                    : read_entry(reader, word, rest, error);
}

static gboolean read_lines(Reader *reader, const LmText *text, GError **error)
{
    const GString *content = text->content;
    if (!lm_text_is_readable(text))
        return fail(error, _("not a replay: it is not text"));
    for (gsize start = 0; start < content->len;) {
        const LmSpan line = lm_line_at(content->str, content->len, start);
        const LmSpan words = lm_chars_trim(content->str, line);
        g_autofree char *copy =
            lm_chars_to_utf8(content->str + words.start, content->str + words.end);
        reader->line++;
        if (!read_line(reader, copy, error))
            return FALSE;
        start = lm_line_after(content->str, content->len, line);
    }
    if (reader->seen == 0)
        return fail(error, _("not a replay: it is empty, or holds only comments"));
    return (reader->seen & SEEN_END) || fail(error, _("the replay stops before its 'end' line"));
}

LmReplay *lm_replay_parse(const LmText *text, GError **error)
{
    return lm_replay_parse_part(text, 0, error);
}

LmReplay *lm_replay_parse_part(const LmText *text, int lines_before, GError **error)
{
    Reader reader = {.replay = lm_replay_new("", LM_GAME_MAZEKIT, 0, LM_DIFFICULTY_NORMAL),
                     .line = lines_before};
    if (read_lines(&reader, text, error))
        return reader.replay;
    g_autofree char *shown = lm_printable(text->path ? text->path : "-");
    g_prefix_error(error, "%s:%d: ", shown, MAX(reader.line, 1));
    lm_replay_free(reader.replay);
    return NULL;
}
