#include "quest/narrate.h"

#include "quest/describe.h"
#include "quest/news.h"

#include <glib/gi18n-lib.h>

static const char *name_of(const LmStory *story, LmPart part, int index)
{
    return lm_quest_thing(story->quest, part, index)->name;
}

static void tell_effect(LmStory *story, LmEffectKind kind, int amount)
{
    switch (kind) {
    case LM_EFFECT_STUN:
        lm_story_tell(story, LM_TONE_GOOD,
                      ngettext("The enemy is stunned for %d turn.",
                               "The enemy is stunned for %d turns.", (gulong)amount),
                      amount);
        break;
    case LM_EFFECT_HEAL:
        lm_story_tell(story, LM_TONE_GOOD, _("You regain %d health."), amount);
        break;
    case LM_EFFECT_MANA:
        lm_story_tell(story, LM_TONE_MAGIC, _("You regain %d mana."), amount);
        break;
    case LM_EFFECT_MIGHT:
        lm_story_tell(story, LM_TONE_GOOD,
                      _("Your attacks do %d more damage until an enemy falls."), amount);
        break;
    case LM_EFFECT_GUARD:
        lm_story_tell(story, LM_TONE_GOOD, _("Blows do you %d less damage until an enemy falls."),
                      amount);
        break;
    case LM_EFFECT_VIGOUR:
        lm_story_tell(story, LM_TONE_GOOD, _("Your health grows by %d, for good."), amount);
        break;
    case LM_EFFECT_WISDOM:
        lm_story_tell(story, LM_TONE_MAGIC, _("Your mana grows by %d, for good."), amount);
        break;
    case LM_EFFECT_REVEAL:
        lm_story_tell(story, LM_TONE_MAGIC, _("The land around you appears on your map."));
        break;
    default:
        lm_story_tell(story, LM_TONE_MAGIC, _("You are carried back to where you began."));
    }
}

static void tell_combat(LmStory *story, const LmNews *news)
{
    const LmMonster *monster = lm_quest_monster(story->quest, news->thing);
    const char *name = monster->thing.name;
    switch (news->kind) {
    case LM_NEWS_FIGHT:
        lm_tell_prose(story, monster->thing.text);
        lm_story_tell(story, LM_TONE_BAD,
                      _("%s bars the way. There is no leaving until one of you falls."), name);
        break;
    case LM_NEWS_HIT:
        lm_story_tell(story, LM_TONE_GOOD,
                      news->is_critical ? _("%s takes %d damage. A critical hit!")
                                        : _("%s takes %d damage."),
                      name, news->amount);
        break;
    case LM_NEWS_KILLED:
        lm_story_tell(story, LM_TONE_GOOD, _("%s falls."), name);
        lm_tell_prose(story, monster->death_text);
        break;
    case LM_NEWS_HURT:
        lm_story_tell(story, LM_TONE_BAD,
                      news->is_critical ? _("%s hits you for %d. A critical hit!")
                                        : _("%s hits you for %d."),
                      name, news->amount);
        break;
    case LM_NEWS_CRUSHED:
        lm_story_tell(story, LM_TONE_BAD,
                      news->is_critical ? _("%s lands a heavy blow for %d. A critical hit!")
                                        : _("%s lands a heavy blow for %d."),
                      name, news->amount);
        break;
    case LM_NEWS_WINDS_UP:
        lm_story_tell(story, LM_TONE_BAD, _("%s winds up for a heavy blow!"), name);
        break;
    case LM_NEWS_DRAINED:
        lm_story_tell(story, LM_TONE_MAGIC, _("%s drains %d of your mana."), name, news->amount);
        break;
    case LM_NEWS_REGREW:
        lm_story_tell(story, LM_TONE_BAD, _("%s regains %d health."), name, news->amount);
        break;
    default:
        lm_story_tell(story, LM_TONE_PLAIN, _("%s is stunned, and does nothing."), name);
    }
}

static void tell_gain(LmStory *story, const LmNews *news)
{
    const LmGear *gear = lm_quest_gear(story->quest, news->thing);
    if (news->kind == LM_NEWS_BOUGHT)
        lm_story_tell(story, LM_TONE_LOOT, _("Bought for %d gold: %s."), news->amount,
                      gear->thing.name);
    else
        lm_story_tell(story, LM_TONE_LOOT, _("You now have: %s."), gear->thing.name);
    if (gear->kind != LM_GEAR_SUPPLY && news->thing != story->game->weapon &&
        news->thing != story->game->armour)
        lm_story_tell(story, LM_TONE_HINT, _("It counts once you type 'equip %s'."),
                      gear->thing.name);
}

static void tell_one(LmStory *story, const LmNews *news)
{
    switch (news->kind) {
    case LM_NEWS_ENTERED:
        lm_tell_room(story, news->amount);
        break;
    case LM_NEWS_FOUND:
    case LM_NEWS_BOUGHT:
        tell_gain(story, news);
        break;
    case LM_NEWS_GOLD:
        lm_story_tell(story, LM_TONE_LOOT, _("You gain %d gold."), news->amount);
        break;
    case LM_NEWS_EQUIPPED:
        lm_story_tell(story, LM_TONE_PLAIN, _("Equipped: %s."),
                      name_of(story, LM_PART_ITEM, news->thing));
        break;
    case LM_NEWS_RESTED:
        lm_story_tell(story, LM_TONE_GOOD,
                      _("You pay %d gold, and wake with full health and mana."), news->amount);
        break;
    case LM_NEWS_USED:
        lm_story_tell(story, LM_TONE_PLAIN, _("Used: %s."),
                      name_of(story, LM_PART_ITEM, news->thing));
        break;
    case LM_NEWS_CAST:
        lm_story_tell(story, LM_TONE_MAGIC, _("You cast %s for %d mana."),
                      name_of(story, LM_PART_SPELL, news->thing), news->amount);
        break;
    case LM_NEWS_LEARNT:
        lm_story_tell(story, LM_TONE_MAGIC, _("You learn a spell: %s."),
                      name_of(story, LM_PART_SPELL, news->thing));
        break;
    case LM_NEWS_EFFECT:
        tell_effect(story, (LmEffectKind)news->thing, news->amount);
        break;
    case LM_NEWS_UNLOCKED:
        lm_story_tell(story, LM_TONE_GOOD, _("A way has opened: %s."),
                      name_of(story, LM_PART_ROOM, news->thing));
        break;
    default:
        tell_combat(story, news);
    }
}

void lm_tell_news(LmStory *story)
{
    const LmTurnNews *news = story->session->scratch;
    const LmResult result = story->game->state.result;
    const LmPreface *preface = lm_quest_preface(story->quest);
    gboolean has_killed = FALSE;
    for (int each = 0; each < news->count; each++) {
        tell_one(story, &news->at[each]);
        has_killed |= news->at[each].kind == LM_NEWS_KILLED;
    }
    if (result.outcome == LM_OUTCOME_WON) {
        lm_tell_prose(story, preface->victory);
        lm_story_tell(story, LM_TONE_TITLE, _("You have won."));
    } else if (result.outcome == LM_OUTCOME_LOST) {
        lm_tell_prose(story, preface->defeat);
        lm_story_tell(story, LM_TONE_TITLE, _("You have fallen."));
    } else if (story->game->foe != LM_NOTHING) {
        lm_tell_fight(story);
    } else if (has_killed) {
        lm_tell_room(story, FALSE);
    }
}

static void tell_lock(LmStory *story, LmDirection direction)
{
    const LmRoom *room =
        lm_quest_room(story->quest, lm_quest_neighbour(story->quest, story->game->room, direction));
    g_autoptr(GString) names = g_string_new(NULL);
    for (int each = 0; each < room->needs.count; each++) {
        if (!lm_adventure_record(story->quest, story->game, LM_PART_MONSTER, room->needs.at[each]))
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   name_of(story, LM_PART_MONSTER, room->needs.at[each]));
    }
    lm_tell_prose(story, room->locked_text);
    lm_story_tell(story, LM_TONE_HINT, _("The way is shut. Still alive: %s."), names->str);
}

static const char *explain_uselessness(LmAct act)
{
    if (act == LM_ACT_REST)
        return _("You need no rest.");
    if (act == LM_ACT_EQUIP)
        return _("That is equipped already.");
    return act == LM_ACT_BUY ? _("You need no more of that.")
                             : _("That would do nothing here and now.");
}

static const char *explain(LmAct act, LmRefusal refusal)
{
    switch (refusal) {
    case LM_REFUSED_IN_FIGHT:
        return _("Not in a fight, and this one is to the end. You can 'attack', 'cast', 'use' or "
                 "'equip'.");
    case LM_REFUSED_NO_FOE:
        return _("There is nothing to fight here.");
    case LM_REFUSED_NO_WAY:
        return _("There is no way through in that direction.");
    case LM_REFUSED_NOT_HERE:
        return act == LM_ACT_REST ? _("You can only rest at an inn.")
                                  : _("There is nothing to take here.");
    case LM_REFUSED_WRONG_KIND:
        return act == LM_ACT_USE ? _("That is gear; 'equip' it instead.")
                                 : _("That is neither a weapon nor armour; 'use' it instead.");
    case LM_REFUSED_NO_USE:
        return explain_uselessness(act);
    default:
        return _("You do not have that.");
    }
}

void lm_tell_refusal(LmStory *story, LmCommand command, LmRefusal refusal)
{
    const LmQuest *quest = story->quest;
    if (refusal == LM_REFUSED_LOCKED)
        tell_lock(story, (LmDirection)command.target);
    else if (refusal == LM_REFUSED_NO_MANA)
        lm_story_tell(story, LM_TONE_HINT, _("That takes %d mana, and you have %d."),
                      lm_quest_spell(quest, command.target)->cost, story->game->mana);
    else if (refusal == LM_REFUSED_NO_GOLD)
        lm_story_tell(story, LM_TONE_HINT, _("That costs %d gold, and you have %d."),
                      command.act == LM_ACT_REST
                          ? lm_quest_room(quest, story->game->room)->rest_price
                          : lm_quest_gear(quest, command.target)->price,
                      story->game->gold);
    else
        lm_story_tell(story, LM_TONE_HINT, "%s", explain(command.act, refusal));
}
