/* A quest as its player has it: typed lines go in, and told lines come out. The terminal game, its
 * plain mode and the editor's play-test all show this. */
#pragma once

#include "play/session.h"
#include "quest/game.h"

/* Programs choose a colour for each. */
typedef enum {
    LM_TONE_PLAIN,
    LM_TONE_TYPED, /* the player's own line; a replay's command while it plays back */
    LM_TONE_TITLE,
    LM_TONE_PROSE, /* the author's text */
    LM_TONE_GOOD,
    LM_TONE_BAD,
    LM_TONE_LOOT,
    LM_TONE_MAGIC,
    LM_TONE_HINT,
    LM_TONE_TABLE, /* lined up with spaces, so not to be wrapped */
    LM_TONE_COUNT,
} LmTone;

/* One paragraph: translated, printable and without line breaks. */
typedef struct {
    LmTone tone;
    char *text;
} LmStoryLine;

/* What the program has to do after a line. */
typedef enum {
    LM_STORY_GOES_ON,
    LM_STORY_SAVE, /* store the session's replay, and go on */
    LM_STORY_QUIT,
} LmStoryRequest;

typedef struct {
    LmSession *session; /* borrowed; of a quest */
    const LmQuest *quest;
    const LmAdventure *game;
    GArray *lines; /* LmStoryLine; it only grows */
} LmStory;

/* Tells the opening. The session has not been ticked yet. */
LmStory *lm_story_new(LmSession *session);
void lm_story_free(LmStory *story);

/* Takes any bytes. A line that is not understood or not possible costs no turn. */
LmStoryRequest lm_story_say(LmStory *story, const char *typed);
/* Plays the next turn of a session that plays a replay back. */
void lm_story_advance(LmStory *story);
/* Plays the turns of a saved game in a new story, whose session has its seed and difficulty.
 * Fails if the quest has changed so that they give another game. */
gboolean lm_story_resume(LmStory *story, const LmReplay *saved, GError **error);
/* The whole lines that `typed` may be the start of, in order. */
GStrv lm_story_complete(const LmStory *story, const char *typed);

/* Adds a line, or one for each line of the text. The first letter becomes a capital. */
void lm_story_tell(LmStory *story, LmTone tone, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* A cell on the player's map. */
typedef enum {
    LM_CHART_UNKNOWN, /* or impassable */
    LM_CHART_SEEN,    /* not entered yet */
    LM_CHART_LOCKED,
    LM_CHART_MONSTER, /* seen, with a living monster */
    LM_CHART_VISITED,
    LM_CHART_START,
    LM_CHART_INN,
    LM_CHART_MARKET,
    LM_CHART_LOOT, /* visited, with something left to take */
    LM_CHART_HERE,
    LM_CHART_COUNT,
} LmChartMark;

LmChartMark lm_story_chart(const LmStory *story, LmPoint cell);
/* One ASCII character, and the translated words of a legend. */
char lm_chart_symbol(LmChartMark mark);
const char *lm_chart_label(LmChartMark mark);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmStory, lm_story_free)
