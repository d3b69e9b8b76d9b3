/* The file of a run: a few lines of its own around the replays of its games. */
#include "play/run.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_LIVES = G_MAXINT16,
    MOST_STAGES = 10000,
};

/* So that no sum of stages overflows. */
#define MOST_SCORE (G_MAXINT64 / 2 / MOST_STAGES)

char *lm_run_format(const LmRun *run)
{
    GString *out = g_string_new(NULL);
    const LmWriter writer = lm_string_writer(out);
    lm_write_run_head(writer, run->difficulty, run->lives, run->extra_life_every);
    for (guint each = 0; each < run->stages->len; each++) {
        const LmStage *stage = run->stages->pdata[each];
        g_autofree char *replay = stage->replay ? lm_replay_format(stage->replay) : NULL;
        lm_write_stage(writer, stage->level, stage->fingerprint, replay, stage->lives);
    }
    lm_write_end(writer, lm_run_result(run));
    return g_string_free(out, FALSE);
}

typedef struct {
    const LmText *text;
    gsize next;
    int number; /* of the line */
    char *line; /* trimmed; "" at the end */
} Reader;

static void reader_clear(Reader *reader)
{
    g_free(reader->line);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

/* Passes over blank lines and comments. */
static void advance(Reader *reader)
{
    const GString *content = reader->text->content;
    do {
        const LmSpan line = lm_line_at(content->str, content->len, reader->next);
        const LmSpan words = lm_chars_trim(content->str, line);
        g_free(reader->line);
        reader->line = lm_chars_to_utf8(content->str + words.start, content->str + words.end);
        if (*reader->line == '#')
            *reader->line = '\0';
        reader->number += reader->next < content->len;
        reader->next = lm_line_after(content->str, content->len, line);
    } while (*reader->line == '\0' && reader->next < content->len);
}

/* What follows `word` on the line; NULL if that starts otherwise. */
static char *rest_after(const Reader *reader, const char *word)
{
    char *rest = g_str_has_prefix(reader->line, word) ? reader->line + strlen(word) : NULL;
    return rest && g_ascii_isspace(*rest) ? rest + strspn(rest, " \t") : NULL;
}

static gboolean fail(const Reader *reader, const char *message, GError **error)
{
    g_autofree char *shown = lm_printable(reader->text->path ? reader->text->path : "-");
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT, "%s:%d: %s", shown, MAX(reader->number, 1),
                message);
    return FALSE;
}

static gboolean expect(const Reader *reader, const char *form, GError **error)
{
    g_autofree char *message = g_strdup_printf(_("expected '%s'"), form);
    return fail(reader, message, error);
}

static gboolean read_number(Reader *reader, const char *word, int least, int most, int *number,
                            GError **error)
{
    advance(reader);
    const char *rest = rest_after(reader, word);
    gint64 value = 0;
    g_autofree char *form = g_strconcat(word, " N", NULL);
    if (!rest || !g_ascii_string_to_signed(rest, 10, least, most, &value, NULL))
        return expect(reader, form, error);
    *number = (int)value;
    return TRUE;
}

static LmReplay *read_replay(Reader *reader, GError **error)
{
    const gsize start = reader->next;
    const int lines_before = reader->number;
    do
        advance(reader);
    while (*reader->line != '\0' && !rest_after(reader, "end"));
    g_autoptr(GString) content =
        g_string_new_len(reader->text->content->str + start, (gssize)(reader->next - start));
    const LmText part = {reader->text->path, LM_TEXT_PRESENT, .content = content};
    return lm_replay_parse_part(&part, lines_before, error);
}

static gboolean read_stage(Reader *reader, LmRun *run, GError **error)
{
    const guint index = run->stages->len;
    if (lm_run_current(run) < index || lm_run_carry(run, index).lives == 0 || index == MOST_STAGES)
        return expect(reader, "end TICKS OUTCOME SCORE", error);
    if (rest_after(reader, "skip")) {
        lm_run_record(run, index, rest_after(reader, "skip"), NULL, NULL);
        return TRUE;
    }
    g_auto(GStrv) words =
        g_strsplit(rest_after(reader, "level") ? rest_after(reader, "level") : "", " ", 2);
    if (g_strv_length(words) != 2)
        return expect(reader, "level FINGERPRINT PATH", error);
    lm_run_record(run, index, words[1], words[0], NULL);
    LmStage *stage = run->stages->pdata[index];
    stage->replay = read_replay(reader, error);
    if (stage->replay && stage->replay->end.score > MOST_SCORE)
        return expect(reader, "end TICKS OUTCOME SCORE", error);
    return stage->replay &&
           read_number(reader, "lives", stage->replay->end.outcome != LM_OUTCOME_LOST, MOST_LIVES,
                       &stage->lives, error);
}

static gboolean read_header(Reader *reader, LmRun *run, GError **error)
{
    advance(reader);
    if (rest_after(reader, "mazekit-replay"))
        return fail(reader, _("this is the replay of one game; name its level"), error);
    if (!rest_after(reader, "mazekit-run"))
        return fail(reader, _("not the replay of a run: it does not start with 'mazekit-run 1'"),
                    error);
    if (!g_str_equal(rest_after(reader, "mazekit-run"), "1"))
        return fail(reader, _("this version of the replay format needs a newer Mazekit"), error);
    advance(reader);
    if (!rest_after(reader, "difficulty") ||
        !lm_difficulty_parse(rest_after(reader, "difficulty"), &run->difficulty, NULL))
        return expect(reader, "difficulty easy|normal|hard", error);
    return read_number(reader, "lives", 1, MOST_LIVES, &run->lives, error) &&
           read_number(reader, "extra-life-every", 0, G_MAXINT, &run->extra_life_every, error);
}

static gboolean read_run(Reader *reader, LmRun *run, LmResult *end, GError **error)
{
    if (!read_header(reader, run, error))
        return FALSE;
    for (advance(reader); *reader->line != '\0' && !rest_after(reader, "end"); advance(reader)) {
        if (!read_stage(reader, run, error))
            return FALSE;
    }
    if (!rest_after(reader, "end") || !lm_result_parse(rest_after(reader, "end"), G_MAXUINT32, end))
        return expect(reader, "end TICKS OUTCOME SCORE", error);
    run->outcome = lm_run_carry(run, run->stages->len).lives == 0 ? LM_OUTCOME_LOST : end->outcome;
    advance(reader);
    return *reader->line == '\0' || fail(reader, _("nothing may follow the 'end' line"), error);
}

LmRun *lm_run_parse(const LmText *text, LmResult *claimed, GError **error)
{
    g_autoptr(LmRun) run = lm_run_new(LM_DIFFICULTY_NORMAL, 1, 0);
    g_auto(Reader) reader = {.text = text};
    LmResult end = {0};
    return read_run(&reader, run, claimed ? claimed : &end, error) ? g_steal_pointer(&run) : NULL;
}
