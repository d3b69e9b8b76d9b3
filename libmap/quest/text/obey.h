/* Carrying out each typed command. All of these answer in the transcript, and return false if the
 * command was not done, which drops the rest of its line. */
#pragma once

#include "quest/text/scope.h"

typedef struct LmVerb LmVerb;

/* `words` follow the verb, without the little ones that lead them unless they are to be said. */
typedef gboolean LmObey(LmTranscript *transcript, const LmVerb *verb, const char *words);

struct LmVerb {
    const char *word;
    const char *help;
    const char *synonyms; /* with spaces between; or NULL */
    LmObey *obey;
    void (*tell)(LmTranscript *transcript); /* in place of `obey` */
    const char *answer;                     /* in place of both; translate with _() */
    LmAct act;
    guint scopes; /* of the names that it takes */
    LmInputRequest request;
    gboolean is_rare; /* only its whole word counts, so that it spoils no other's start */
};

/* turns.c: takes a turn, or tells why not; and takes turns back. */
gboolean lm_transcript_act(LmTranscript *transcript, LmCommand command);
void lm_transcript_mark_saved(LmTranscript *transcript);
LmObey lm_obey_act, lm_obey_undo, lm_obey_restart, lm_obey_load;

/* travel.c */
LmObey lm_obey_go, lm_obey_back;
/* These also follow "go", as in "go out". */
#define LM_BACK_SYNONYMS NC_("synonyms", "return leave out")

/* look.c */
LmObey lm_obey_look;

/* talk.c */
LmObey lm_obey_talk;

/* goods.c */
LmObey lm_obey_take, lm_obey_buy, lm_obey_act_on_object;
/* The one of the verb's names that the words mean; else it says why there is none. */
gboolean lm_choose_object(LmTranscript *transcript, const LmVerb *verb, const char *words,
                          LmChoice *chosen);
/* Says that the knight does not carry this, and how to get it if it is here. */
gboolean lm_refuse_lacking(LmTranscript *transcript, const char *words);

/* wield.c: `use` and `cast`, alone or on something. */
LmObey lm_obey_wield, lm_obey_open, lm_obey_say;
/* For a line whose first word may be no command. False if it has nothing to do with them;
 * else `*is_done` is set. */
gboolean lm_obey_props_words(LmTranscript *transcript, const char *line, gboolean *is_done);
/* The same for words that name an item or a spell, and something to use it on. */
gboolean lm_obey_pair(LmTranscript *transcript, const char *words, gboolean *is_done);
/* For a prop "with" something that the knight lacks, says so and returns true. */
gboolean lm_tell_lacking_tool(LmTranscript *transcript, const char *words);
/* The answer to handling a prop in a way that does nothing. */
void lm_tell_no_change(LmTranscript *transcript, int prop);

/* hint.c */
void lm_tell_hint(LmTranscript *transcript);
