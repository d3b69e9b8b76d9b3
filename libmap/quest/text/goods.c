/* Taking, buying and equipping, and choosing what a command is about. */
#include "quest/text/describe.h"
#include "quest/text/obey.h"
#include "quest/text/place.h"
#include "quest/text/words.h"

#include <glib/gi18n-lib.h>

gboolean lm_refuse_lacking(LmTranscript *transcript, const char *words)
{
    if (lm_scope_knows(transcript, LM_SCOPE_LYING, words))
        return lm_transcript_refuse(transcript, _("You would have to 'take' that first."));
    if (lm_scope_knows(transcript, LM_SCOPE_WARES, words))
        return lm_transcript_refuse(transcript, _("That is for sale; 'buy' it instead."));
    return lm_transcript_refuse(transcript, _("You have no '%s'."), words);
}

/* The names show a player who mistyped what would have worked. */
static gboolean refuse_unowned(LmTranscript *transcript, const LmVerb *verb, const char *words,
                               const char *names)
{
    if (verb->scopes == LM_SCOPE_SPELLS)
        lm_transcript_refuse(transcript, _("You know no spell called '%s'."), words);
    else
        lm_refuse_lacking(transcript, words);
    if (*names)
        lm_transcript_tell(transcript, LM_TONE_HINT, _("For '%s' you have: %s."),
                           lm_local_word(verb->word), names);
    return FALSE;
}

gboolean lm_choose_object(LmTranscript *transcript, const LmVerb *verb, const char *words,
                          LmChoice *chosen)
{
    g_autoptr(GArray) objects = lm_scope_list(transcript, verb->scopes);
    g_autoptr(GArray) matches = lm_choices_match_loosely(objects, words);
    const gboolean is_known = matches->len > 0;
    /* What the knight can afford says nothing of what the player wants. */
    if (verb->act != LM_ACT_BUY)
        lm_prefer_possible(transcript, verb->act, is_known ? &matches : &objects);
    if (matches->len == 1 && (*words || verb->act == LM_ACT_EQUIP)) {
        *chosen = lm_choice_at(matches, 0);
        return TRUE;
    }
    g_autofree char *names = lm_choices_join(is_known ? matches : objects);
    if (*words && !is_known &&
        (verb->scopes == LM_SCOPE_CARRIED || verb->scopes == LM_SCOPE_SPELLS))
        return refuse_unowned(transcript, verb, words, names);
    if (objects->len == 0)
        return lm_transcript_refuse(transcript, _("There is nothing for '%s' here."),
                                    lm_local_word(verb->word));
    if (is_known)
        return lm_transcript_refuse(transcript, _("Add one of these to '%s': %s."),
                                    lm_local_word(verb->word), names);
    return lm_transcript_refuse(transcript, _("'%s' is none of these: %s."), words, names);
}

gboolean lm_obey_act_on_object(LmTranscript *transcript, const LmVerb *verb, const char *words)
{
    LmChoice chosen = {0};
    return lm_choose_object(transcript, verb, words, &chosen) &&
           lm_transcript_act(transcript, (LmCommand){.act = verb->act, .target = chosen.value});
}

static gboolean take_prop(LmTranscript *transcript, const LmVerb *verb, int index)
{
    const LmAdventure *game = transcript->game;
    const LmProp *prop = lm_quest_prop(transcript->quest, index);
    if ((prop->holds_loot || lm_adventure_record(transcript->quest, game, LM_PART_PROP, index)) &&
        lm_adventure_has_loot(transcript->quest, game, game->room))
        return lm_obey_act(transcript, verb, "");
    if (prop->holds_loot)
        return lm_transcript_refuse(transcript, _("You have emptied that already."));
    return lm_transcript_refuse(transcript, _("%s: you think better of carrying that off."),
                                prop->thing.name);
}

gboolean lm_obey_take(LmTranscript *transcript, const LmVerb *verb, const char *words)
{
    /* As the game itself says it: "15 gold". */
    if (g_ascii_isdigit(*words) && !lm_scope_knows(transcript, LM_SCOPE_LYING, words))
        words = lm_words_next(words);
    if (!*words || transcript->game->foe != LM_NOTHING)
        return lm_obey_act(transcript, verb, "");
    if (lm_scope_knows(transcript, verb->scopes, words))
        return lm_obey_act_on_object(transcript, verb, words);
    const int prop = lm_scope_find(transcript, LM_SCOPE_PROPS, words);
    if (prop != LM_NOTHING)
        return take_prop(transcript, verb, prop);
    if (lm_scope_knows(transcript, LM_SCOPE_WARES, words))
        return lm_transcript_refuse(transcript, _("That is for sale; 'buy' it instead."));
    if (lm_scope_knows(transcript, LM_SCOPE_CARRIED, words))
        return lm_transcript_refuse(transcript, _("You have that already."));
    lm_transcript_refuse(transcript, _("That is not yours to take."));
    lm_tell_loot(transcript);
    return FALSE;
}

gboolean lm_obey_buy(LmTranscript *transcript, const LmVerb *verb, const char *words)
{
    if (*words && lm_transcript_room(transcript)->sells.count > 0)
        return lm_obey_act_on_object(transcript, verb, words);
    lm_tell_wares(transcript);
    return !*words;
}
