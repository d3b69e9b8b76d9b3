#include "quest/text/interpreter.h"

#include "base/error.h"
#include "base/suggest.h"
#include "quest/game/game.h"
#include "quest/text/narrate.h"
#include "quest/text/obey.h"
#include "quest/text/transcript.h"
#include "quest/text/vocabulary.h"
#include "quest/text/words.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_WORDS = 60 /* in a line; trying each way to split it takes their number squared */
};

/* The verb that a line starts with, or NULL. */
static const LmVerb *find_verb(const LmTranscript *transcript, const char *line)
{
    g_autofree char *word = lm_words_first(line);
    g_autoptr(GArray) matches =
        lm_match_verb(transcript, g_str_equal(word, "?") ? "help" : word, FALSE);
    return lm_match_initial(word) == LM_NOTHING && matches->len == 1 &&
                   lm_choice_at(matches, 0).group == LM_GROUP_VERBS
               ? lm_verb(lm_choice_at(matches, 0).value)
               : NULL;
}

static gboolean obey_verb(LmTranscript *transcript, const LmVerb *verb, const char *words,
                          LmInputRequest *request)
{
    gboolean is_done = FALSE;
    if (verb->request != LM_INPUT_GOES_ON)
        *request = verb->request;
    /* As in "hit brambles with sword". */
    if (verb->act == LM_ACT_ATTACK && transcript->game->foe == LM_NOTHING &&
        lm_obey_pair(transcript, words, &is_done))
        return is_done;
    if (verb->obey)
        return verb->obey(transcript, verb, words);
    if (verb->tell)
        verb->tell(transcript);
    if (verb->answer)
        lm_transcript_tell(transcript, LM_TONE_PLAIN, "%s", _(verb->answer));
    /* The program saves or leaves after the line, so the line ends here. */
    return verb->request == LM_INPUT_GOES_ON;
}

/* A spell's name alone casts it, and a room's walks there. */
static const char *guess_verb(const LmTranscript *transcript, const char *line)
{
    g_autoptr(GArray) matches = lm_scope_match(transcript, LM_SCOPE_SPELLS | LM_SCOPE_ROOMS, line);
    if (matches->len != 1 || g_utf8_strlen(line, -1) < 3)
        return NULL;
    if (lm_choice_at(matches, 0).group == LM_PART_SPELL)
        return "cast";
    return lm_words_occur(lm_choice_at(matches, 0).name, line) ? "go" : NULL;
}

static gboolean obey_other_words(LmTranscript *transcript, const char *line, const char *words,
                                 LmInputRequest *request)
{
    const char *guess = guess_verb(transcript, line);
    gboolean is_done = FALSE;
    if (guess)
        return obey_verb(transcript, find_verb(transcript, guess), line, request);
    /* As in "burn brambles with torch", and "oil wheel". */
    if (lm_obey_pair(transcript, words, &is_done) || lm_obey_pair(transcript, line, &is_done))
        return is_done;
    if (lm_tell_lacking_tool(transcript, words))
        return FALSE;
    g_autofree char *word = lm_words_first(line);
    g_autoptr(GArray) choices = lm_list_first_words(transcript);
    LmSuggestion suggestion = {.word = word};
    for (guint each = 0; each < choices->len; each++)
        lm_suggestion_offer(&suggestion, lm_choice_at(choices, each).name);
    const int prop = lm_scope_find(transcript, LM_SCOPE_PROPS, words);
    if (prop != LM_NOTHING) {
        lm_tell_no_change(transcript, prop);
        /* "lock door" is as likely meant as mistyped, so it gets both answers. */
        if (!suggestion.best || suggestion.distance > 1)
            return FALSE;
    }
    if (suggestion.best)
        return lm_transcript_refuse(transcript, _("'%s' is not a command. Did you mean '%s'?"),
                                    word, suggestion.best);
    return lm_transcript_refuse(transcript, _("'%s' is not a command. Type 'help' for a list."),
                                word);
}

/* Without the last word of "wake the sexton up", unless that is part of a name. */
static char *drop_particle(const LmTranscript *transcript, const char *words)
{
    /* TRANSLATORS: little words that may end a command and name nothing; give any number. */
    static const char particles[] = NC_("fillers", "up down upstairs downstairs in inside");
    const char *space = strrchr(words, ' ');
    const gboolean ends_in_one =
        lm_words_listed("fillers", particles, space ? space : words) &&
        !lm_scope_knows(transcript, LM_SCOPE_IN_SIGHT | LM_SCOPE_ROOMS, words);
    return ends_in_one ? g_strndup(words, space ? (gsize)(space - words) : 0) : g_strdup(words);
}

static gboolean obey_command(LmTranscript *transcript, const char *line, LmInputRequest *request)
{
    g_autofree char *word = lm_words_first(line);
    g_autoptr(GArray) matches = lm_match_verb(transcript, word, FALSE);
    const char *words = lm_words_skip_fillers(lm_words_next(line));
    const LmVerb *verb = find_verb(transcript, line);
    gboolean is_done = FALSE;
    if (lm_obey_props_words(transcript, line, &is_done))
        return is_done;
    if (verb && verb->obey == lm_obey_say)
        return obey_verb(transcript, verb, lm_words_next(line), request);
    g_autofree char *object = drop_particle(transcript, words);
    /* "put the potion down" must not drink it. */
    if (verb)
        return obey_verb(transcript, verb, verb->obey == lm_obey_wield ? words : object, request);
    if (lm_match_initial(word) != LM_NOTHING || matches->len == 1)
        return obey_verb(transcript, find_verb(transcript, "go"), word, request);
    g_autofree char *simple = lm_words_simplify(word);
    if (matches->len == 0 || !*simple)
        return obey_other_words(transcript, line, object, request);
    g_autofree char *names = lm_choices_join(matches);
    return lm_transcript_refuse(transcript, _("'%s' could be any of these: %s."), word, names);
}

static gboolean starts_command(const LmTranscript *transcript, const char *word)
{
    g_autoptr(GArray) matches = lm_match_verb(transcript, word, TRUE);
    return matches->len > 0 || lm_match_initial(word) != LM_NOTHING ||
           g_ascii_strcasecmp(word, "i") == 0;
}

/* Not the "and" in "bread and butter", nor the article that is "and" in Czech. */
static gboolean joins_commands(const LmTranscript *transcript, const char *command,
                               char *const *words)
{
    /* TRANSLATORS: words between two commands, or between two things for one; give any number. */
    if (!words[1] || !lm_words_listed("joints", NC_("joints", "and then"), words[0]))
        return FALSE;
    const char *object = lm_words_next(command);
    g_autofree char *name = g_strjoin(" ", lm_words_skip_fillers(object), words[0], words[1], NULL);
    if (!*object)
        return lm_words_skip_fillers(g_strchug(name)) == name ||
               starts_command(transcript, words[1]);
    return !lm_scope_knows(transcript, LM_SCOPE_IN_SIGHT | LM_SCOPE_ROOMS, name);
}

/* Takes the words of one command, and what parts it from the next. */
static char *take_command(const LmTranscript *transcript, char *const **words)
{
    GString *command = g_string_new(NULL);
    const LmVerb *verb = find_verb(transcript, **words);
    const gboolean is_speech = verb && verb->obey == lm_obey_say;
    for (gboolean has_ended = FALSE; **words && !has_ended; (*words)++) {
        const char *word = **words;
        has_ended = !is_speech && joins_commands(transcript, command->str, *words);
        if (has_ended)
            continue;
        g_string_append(g_string_append(command, command->len > 0 ? " " : ""), word);
        has_ended = !is_speech && strchr(",;", word[strlen(word) - 1]);
        g_string_truncate(command, command->len - (has_ended ? 1 : 0));
    }
    return g_strchomp(g_string_free(command, FALSE));
}

static LmInputRequest obey_commands(LmTranscript *transcript, const char *line)
{
    g_auto(GStrv) all = g_regex_split_simple(" +", line, 0, 0);
    g_autofree char *last_verb = NULL;
    LmInputRequest request = LM_INPUT_GOES_ON;
    gboolean goes_on = g_strv_length(all) <= MOST_WORDS ||
                       lm_transcript_refuse(transcript, _("That is too much at once."));
    for (char *const *words = all; *words && goes_on;) {
        const int foe = transcript->game->foe;
        g_autofree char *command = take_command(transcript, &words);
        g_autofree char *word = lm_words_first(command);
        if (!*command)
            continue;
        const gboolean inherits =
            last_verb && !starts_command(transcript, word) &&
            lm_scope_knows(transcript, LM_SCOPE_IN_SIGHT | LM_SCOPE_ROOMS | LM_SCOPE_LOOT_WORDS,
                           lm_words_skip_fillers(command));
        g_autofree char *whole =
            inherits ? g_strjoin(" ", last_verb, command, NULL) : g_strdup(command);
        g_free(last_verb);
        last_verb = find_verb(transcript, whole) ? lm_words_first(whole) : NULL;
        /* The player should see a fight begin before acting in it. */
        goes_on = obey_command(transcript, whole, &request) &&
                  (foe != LM_NOTHING || transcript->game->foe == LM_NOTHING) &&
                  !lm_session_is_over(transcript->session);
    }
    return request;
}

/* Carries out the commands of a line, or answers why not, in the transcript. */
static LmInputRequest lm_line_obey(LmTranscript *transcript, const char *line)
{
    const LmVerb *verb = find_verb(transcript, line);
    if (!verb || !lm_verb_repeats(verb)) {
        g_free(transcript->last_line);
        transcript->last_line = g_strdup(line);
    }
    if (transcript->last_line)
        return obey_commands(transcript, transcript->last_line);
    lm_transcript_refuse(transcript, _("There is nothing to do again yet."));
    return LM_INPUT_GOES_ON;
}

static void clear_line(gpointer line)
{
    g_free(((LmTranscriptLine *)line)->text);
}

LmTranscript *lm_transcript_new(LmSession *session)
{
    LmTranscript *transcript = g_new(LmTranscript, 1);
    *transcript = (LmTranscript){
        .session = session,
        .quest = lm_quest_of(session->level),
        .game = lm_adventure_of(session->state),
        .lines = g_array_new(FALSE, FALSE, sizeof(LmTranscriptLine)),
        .last_room = LM_NOTHING,
    };
    g_array_set_clear_func(transcript->lines, clear_line);
    lm_transcript_tell(transcript, LM_TONE_TITLE, "%s", session->level->name);
    lm_tell_authors_text(transcript, lm_quest_preface(transcript->quest)->thing.text);
    lm_transcript_tell(transcript, LM_TONE_HINT, _("Type 'help' for the commands."));
    lm_adventure_start(transcript->quest, (LmAdventure *)session->state, session->replay->seed,
                       session->scratch);
    lm_tell_events(transcript);
    return transcript;
}

void lm_transcript_free(LmTranscript *transcript)
{
    if (!transcript)
        return;
    g_array_unref(transcript->lines);
    g_free(transcript->last_line);
    lm_replay_free(transcript->saved);
    g_free(transcript);
}

LmInputRequest lm_transcript_say(LmTranscript *transcript, const char *typed)
{
    g_autofree char *line =
        g_strstrip(g_strdelimit(lm_chars_to_utf8(typed, typed + strlen(typed)), "\r\n\t", ' '));
    if (*line == '\0')
        return LM_INPUT_GOES_ON;
    lm_transcript_tell(transcript, LM_TONE_TYPED, "%s", line);
    return lm_line_obey(transcript, line);
}

void lm_transcript_advance(LmTranscript *transcript)
{
    const GArray *played = transcript->session->replay->entries;
    const guint before = played->len;
    lm_session_tick(transcript->session);
    if (played->len == before)
        return;
    lm_transcript_tell(transcript, LM_TONE_TYPED, "%s",
                       g_array_index(played, LmReplayEntry, before).input);
    lm_tell_events(transcript);
}

gboolean lm_transcript_resume(LmTranscript *transcript, const LmReplay *saved, GError **error)
{
    for (guint each = 0; each < saved->entries->len; each++) {
        const char *input = g_array_index(saved->entries, LmReplayEntry, each).input;
        LmCommand command;
        if (lm_session_is_over(transcript->session) ||
            !lm_command_parse(transcript->quest, input, &command))
            break;
        lm_transcript_tell(transcript, LM_TONE_TYPED, "%s", input);
        lm_transcript_act(transcript, command);
    }
    lm_transcript_mark_saved(transcript);
    if (lm_result_equal(transcript->session->state->result, saved->end))
        return TRUE;
    g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT,
                        _("the saved game does not fit this quest, which may have changed since"));
    return FALSE;
}
