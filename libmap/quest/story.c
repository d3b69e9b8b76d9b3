#include "quest/story.h"

#include "base/error.h"
#include "quest/game.h"
#include "quest/narrate.h"
#include "quest/words.h"

#include <glib/gi18n-lib.h>

static void clear_line(gpointer line)
{
    g_free(((LmStoryLine *)line)->text);
}

LmStory *lm_story_new(LmSession *session)
{
    LmStory *story = g_new(LmStory, 1);
    *story = (LmStory){session, lm_quest_of(session->level), lm_adventure_of(session->state),
                       g_array_new(FALSE, FALSE, sizeof(LmStoryLine))};
    g_array_set_clear_func(story->lines, clear_line);
    lm_story_tell(story, LM_TONE_TITLE, "%s", session->level->name);
    lm_tell_prose(story, lm_quest_preface(story->quest)->thing.text);
    lm_story_tell(story, LM_TONE_HINT, _("Type 'help' for the commands."));
    lm_adventure_start(story->quest, (LmAdventure *)session->state, session->replay->seed,
                       session->scratch);
    lm_tell_news(story);
    return story;
}

void lm_story_free(LmStory *story)
{
    if (!story)
        return;
    g_array_unref(story->lines);
    g_free(story);
}

static void act(LmStory *story, LmCommand command)
{
    const LmRefusal refusal = lm_command_refusal(story->quest, story->game, command);
    if (refusal != LM_ALLOWED) {
        lm_tell_refusal(story, command, refusal);
        return;
    }
    g_autofree char *input = lm_command_format(story->quest, command);
    lm_session_input(story->session, input);
    lm_session_tick(story->session);
    lm_tell_news(story);
}

LmStoryRequest lm_story_say(LmStory *story, const char *typed)
{
    g_autofree char *line =
        g_strstrip(g_strdelimit(lm_chars_to_utf8(typed, typed + strlen(typed)), "\r\n\t", ' '));
    if (*line == '\0')
        return LM_STORY_GOES_ON;
    lm_story_tell(story, LM_TONE_TYPED, "%s", line);
    const LmWish wish = lm_words_understand(story, line);
    if (wish.command.act != LM_ACT_NONE && lm_session_is_over(story->session))
        lm_story_tell(story, LM_TONE_HINT, _("The game is over."));
    else if (wish.command.act != LM_ACT_NONE)
        act(story, wish.command);
    return wish.request;
}

void lm_story_advance(LmStory *story)
{
    const GArray *played = story->session->replay->entries;
    const guint before = played->len;
    lm_session_tick(story->session);
    if (played->len == before)
        return;
    lm_story_tell(story, LM_TONE_TYPED, "%s", g_array_index(played, LmReplayEntry, before).input);
    lm_tell_news(story);
}

gboolean lm_story_resume(LmStory *story, const LmReplay *saved, GError **error)
{
    for (guint each = 0; each < saved->entries->len; each++) {
        const char *input = g_array_index(saved->entries, LmReplayEntry, each).input;
        LmCommand command;
        if (lm_session_is_over(story->session) || !lm_command_parse(story->quest, input, &command))
            break;
        lm_story_tell(story, LM_TONE_TYPED, "%s", input);
        act(story, command);
    }
    if (lm_result_equal(story->session->state->result, saved->end))
        return TRUE;
    g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT,
                        _("the saved game does not fit this quest, which may have changed since"));
    return FALSE;
}
