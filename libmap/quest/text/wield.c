/* Using items and spells, alone or on something; and the other ways to change a prop. */
#include "quest/text/describe.h"
#include "quest/text/obey.h"
#include "quest/text/place.h"
#include "quest/text/words.h"

#include <glib/gi18n-lib.h>

enum {
    TOOLS = LM_SCOPE_CARRIED | LM_SCOPE_SPELLS,
    TARGETS = LM_SCOPE_KNIGHT | LM_SCOPE_FOE | LM_SCOPE_CARRIED | LM_SCOPE_PROPS,
    WAYS = LM_SCOPE_DIRECTIONS | LM_SCOPE_ROOMS,
};

static const LmMeans by_hand = {LM_PART_KNIGHT, 0};

static gboolean change(LmTranscript *transcript, int prop, LmMeans means)
{
    return lm_transcript_act(transcript, (LmCommand){LM_ACT_CHANGE, prop, means});
}

static gboolean would_change(const LmTranscript *transcript, int prop, LmMeans means)
{
    const LmRefusal refusal = lm_command_refusal(transcript->quest, transcript->game,
                                                 (LmCommand){LM_ACT_CHANGE, prop, means});
    return refusal == LM_ALLOWED || refusal == LM_REFUSED_NO_MANA;
}

/* Leaves the props among some choices that the means would change. */
static void keep_changeable(const LmTranscript *transcript, GArray *choices, LmMeans means)
{
    for (guint each = choices->len; each-- > 0;) {
        const LmChoice choice = lm_choice_at(choices, each);
        if (choice.group != LM_PART_PROP || !would_change(transcript, choice.value, means))
            g_array_remove_index(choices, each);
    }
}

void lm_tell_no_change(LmTranscript *transcript, int prop)
{
    const LmTools *tools = &lm_quest_prop(transcript->quest, prop)->changed_by;
    lm_tell_thing(transcript, LM_PART_PROP, prop);
    if (lm_adventure_record(transcript->quest, transcript->game, LM_PART_PROP, prop))
        lm_transcript_refuse(transcript, _("There is no more to be done with that."));
    else if (tools->items.count + tools->spells.count > 0)
        lm_transcript_refuse(transcript, _("That takes something to 'use' or 'cast' on it."));
    else
        lm_transcript_refuse(transcript, _("Nothing comes of that."));
}

/* Keys work by being carried, so there is only the news to tell. With LM_NOTHING, of every lock. */
static gboolean tell_doors(LmTranscript *transcript, int key)
{
    const LmQuest *quest = transcript->quest;
    const guint before = transcript->lines->len;
    for (LmDirection way = LM_UP; way < LM_NO_DIRECTION && transcript->game->foe == LM_NOTHING;
         way++) {
        const int room = lm_quest_neighbour(quest, transcript->game->room, way);
        if (room == LM_NOTHING ||
            (key != LM_NOTHING && !lm_list_has(&lm_quest_room(quest, room)->needs.items, key)))
            continue;
        if (!lm_adventure_may_enter(quest, transcript->game, room))
            lm_tell_lock(transcript, room);
        else if (lm_adventure_awaits_key(quest, transcript->game, room))
            lm_transcript_tell(transcript, LM_TONE_GOOD,
                               _("You have what it takes. The way %s is open: %s."),
                               lm_compass_name(way), lm_quest_room(quest, room)->thing.name);
    }
    return transcript->lines->len > before;
}

static gboolean wield(LmTranscript *transcript, LmMeans means, const char *target)
{
    const LmQuest *quest = transcript->quest;
    const gboolean is_item = means.part == LM_PART_ITEM;
    const LmCommand plain = {.act = is_item ? LM_ACT_USE : LM_ACT_CAST, .target = means.index};
    if (!*target && lm_command_refusal(quest, transcript->game, plain) == LM_ALLOWED)
        return lm_transcript_act(transcript, plain);
    g_autoptr(GArray) targets = *target ? lm_scope_match(transcript, TARGETS, target)
                                        : lm_scope_list(transcript, LM_SCOPE_PROPS);
    const LmChoice named =
        *target && targets->len > 0 ? lm_choice_at(targets, 0) : (LmChoice){.group = LM_PART_COUNT};
    keep_changeable(transcript, targets, means);
    if (targets->len == 1)
        return change(transcript, lm_choice_at(targets, 0).value, means);
    g_autofree char *names = lm_choices_join(targets);
    if (targets->len > 1)
        return lm_transcript_refuse(transcript, _("Say on which of these: %s."), names);
    if (is_item && tell_doors(transcript, means.index))
        return TRUE;
    /* What the knight has everywhere, such as a lantern, counts as the knight. */
    if (named.group == LM_PART_PROP && !lm_quest_prop(quest, named.value)->is_everywhere)
        return lm_transcript_refuse(transcript, _("%s: that would do nothing to it."), named.name);
    if (*target && !named.name && lm_quest_count(quest, LM_PART_PROP) > 0)
        return lm_scope_knows(transcript, WAYS, target)
                   ? lm_transcript_refuse(transcript, _("That would do nothing there."))
                   : lm_transcript_refuse(transcript, _("You see no '%s' to do that to."), target);
    if (named.group == LM_PART_MONSTER && is_item && means.index == transcript->game->weapon)
        return lm_transcript_act(transcript,
                                 (LmCommand){.act = LM_ACT_ATTACK, .target = LM_NOTHING});
    return lm_transcript_act(transcript, plain);
}

typedef struct {
    char *tool;
    char *target;
} Pair;

static void pair_clear(Pair *pair)
{
    g_free(pair->tool);
    g_free(pair->target);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pair, pair_clear)

/* Splits "pot at ogre", "chest with key" or "goose the weed". Where `needs_target` is false, any
 * words after a little one may be the target. */
static gboolean split_pair(const LmTranscript *transcript, guint tools, const char *words,
                           gboolean needs_target, Pair *pair)
{
    for (const char *gap = lm_words_next(words); *gap; gap = lm_words_next(gap)) {
        g_autofree char *left = g_strchomp(g_strndup(words, (gsize)(gap - words)));
        const char *right = lm_words_skip_fillers(gap);
        if (lm_scope_knows(transcript, tools, left) &&
            (needs_target ? lm_scope_knows(transcript, TARGETS | WAYS, right) : right != gap))
            *pair = (Pair){g_steal_pointer(&left), g_strdup(right)};
        else if (needs_target && lm_scope_knows(transcript, TARGETS | WAYS, left) &&
                 lm_scope_knows(transcript, tools, right))
            *pair = (Pair){g_strdup(right), g_steal_pointer(&left)};
        if (pair->tool)
            return TRUE;
    }
    return FALSE;
}

/* Which words are the tool, where the knight has none of that name: the key in "key on door", and
 * the bun in "mayor the bun". */
static char *name_lacking_tool(const LmTranscript *transcript, const char *words)
{
    /* TRANSLATORS: words between an item or a spell and what it is used on; give any number. */
    static const char joints[] = NC_("joints", "on onto at to in into under against");
    const char *target = "";
    g_autofree char *tool = lm_words_split_at(words, joints, &target);
    if (*tool && *target)
        return g_steal_pointer(&tool);
    const char *rest = words;
    for (const char *gap = lm_words_next(words);
         *gap && !lm_scope_knows(transcript, LM_SCOPE_IN_SIGHT, words); gap = lm_words_next(gap)) {
        g_autofree char *left = g_strndup(words, (gsize)(gap - words));
        if (lm_scope_knows(transcript, LM_SCOPE_PROPS | LM_SCOPE_FOE, left))
            rest = lm_words_skip_fillers(gap);
    }
    return g_strdup(rest);
}

/* "use key" is about the key that is yet to be found, though it also starts "keyhole". */
static gboolean names_item(const LmQuest *quest, const char *words)
{
    for (int item = 0; item < lm_quest_count(quest, LM_PART_ITEM); item++) {
        if (lm_words_occur(lm_quest_gear(quest, item)->thing.name, words))
            return TRUE;
    }
    return FALSE;
}

gboolean lm_tell_lacking_tool(LmTranscript *transcript, const char *words)
{
    /* TRANSLATORS: words between a thing and the tool to handle it with; give any number. */
    static const char joints[] = NC_("joints", "with using");
    const char *tool = "";
    g_autofree char *target = lm_words_split_at(words, joints, &tool);
    if (!*tool || !lm_scope_knows(transcript, LM_SCOPE_PROPS, target) ||
        lm_scope_knows(transcript, TOOLS | TARGETS, tool))
        return FALSE;
    lm_refuse_lacking(transcript, tool);
    return TRUE;
}

gboolean lm_obey_wield(LmTranscript *transcript, const LmVerb *verb, const char *words)
{
    g_auto(Pair) pair = {0};
    if (!*words || lm_scope_knows(transcript, verb->scopes, words)) {
        pair = (Pair){g_strdup(words), g_strdup("")};
    } else if (!split_pair(transcript, verb->scopes, words, TRUE, &pair) &&
               !split_pair(transcript, verb->scopes, words, FALSE, &pair)) {
        pair = (Pair){name_lacking_tool(transcript, words), g_strdup("")};
        const int prop = lm_scope_find(transcript, LM_SCOPE_PROPS, pair.tool);
        const int other = lm_scope_find(transcript, TOOLS & ~verb->scopes, words);
        gboolean is_done = FALSE;
        if (lm_scope_knows(transcript, LM_SCOPE_LYING, words))
            return lm_refuse_lacking(transcript, words);
        if (lm_obey_pair(transcript, words, &is_done))
            return is_done;
        if (prop != LM_NOTHING && !names_item(transcript->quest, pair.tool) &&
            !lm_scope_knows(transcript, LM_SCOPE_LYING, pair.tool)) {
            lm_tell_no_change(transcript, prop);
            return FALSE;
        }
        if (other != LM_NOTHING && verb->act == LM_ACT_USE)
            return wield(transcript, (LmMeans){LM_PART_SPELL, other}, "");
    }
    LmChoice tool = {0};
    return lm_choose_object(transcript, verb, pair.tool, &tool) &&
           wield(transcript, (LmMeans){(LmPart)tool.group, tool.value}, pair.target);
}

gboolean lm_obey_pair(LmTranscript *transcript, const char *words, gboolean *is_done)
{
    g_auto(Pair) pair = {0};
    if (lm_scope_knows(transcript, TARGETS | WAYS, words) ||
        !split_pair(transcript, TOOLS, words, TRUE, &pair))
        return FALSE;
    g_autoptr(GArray) tools = lm_scope_match(transcript, TOOLS, pair.tool);
    if (tools->len != 1)
        return FALSE;
    *is_done = wield(transcript,
                     (LmMeans){(LmPart)lm_choice_at(tools, 0).group, lm_choice_at(tools, 0).value},
                     pair.target);
    return TRUE;
}

static gboolean open_prop(LmTranscript *transcript, int index)
{
    const LmAdventure *game = transcript->game;
    const LmProp *prop = lm_quest_prop(transcript->quest, index);
    for (const int *item = prop->changed_by.items.at;
         item < prop->changed_by.items.at + prop->changed_by.items.count; item++) {
        if (would_change(transcript, index, (LmMeans){LM_PART_ITEM, *item}))
            return change(transcript, index, (LmMeans){LM_PART_ITEM, *item});
    }
    if (prop->holds_loot && lm_adventure_has_loot(transcript->quest, game, game->room))
        return lm_transcript_act(transcript, (LmCommand){.act = LM_ACT_TAKE, .target = LM_NOTHING});
    lm_tell_no_change(transcript, index);
    return FALSE;
}

gboolean lm_obey_open(LmTranscript *transcript, const LmVerb *verb, const char *words)
{
    /* TRANSLATORS: words for any way between two rooms; give any number. */
    static const char doors[] = NC_("names", "door doors gate lock way");
    gboolean is_done = FALSE;
    if (lm_obey_pair(transcript, words, &is_done))
        return is_done;
    if (lm_tell_lacking_tool(transcript, words))
        return FALSE;
    const int index = lm_scope_find(transcript, verb->scopes, words);
    const LmProp *prop = index == LM_NOTHING ? NULL : lm_quest_prop(transcript->quest, index);
    const gboolean is_door =
        !prop || (prop->unlocks.count == 0 && lm_words_listed("names", doors, words));
    if (is_door && tell_doors(transcript, LM_NOTHING))
        return TRUE;
    return prop ? open_prop(transcript, index)
                : lm_transcript_refuse(transcript, _("Nothing here needs opening."));
}

/* What follows the one of some phrases that a line starts with, or NULL. Both are simplified. */
static char *match_phrase(const char *phrases, const char *line, gboolean is_anywhere)
{
    g_auto(GStrv) all = g_strsplit(phrases ? phrases : "", ";", -1);
    g_autofree char *simple = lm_words_simplify(line);
    g_autofree char *padded = g_strconcat(simple, " ", NULL);
    for (char **each = all; *each; each++) {
        g_autofree char *phrase = lm_words_simplify(*each);
        g_autofree char *wanted = g_strconcat(phrase, " ", NULL);
        const char *found = *phrase ? strstr(padded, wanted) : NULL;
        if (found && (is_anywhere || found == padded))
            return g_strchomp(g_strdup(found + strlen(wanted)));
    }
    return NULL;
}

gboolean lm_obey_say(LmTranscript *transcript, G_GNUC_UNUSED const LmVerb *verb, const char *words)
{
    g_autoptr(GArray) props = lm_scope_list(transcript, LM_SCOPE_PROPS);
    keep_changeable(transcript, props, by_hand);
    for (guint each = 0; each < props->len; each++) {
        g_autofree char *rest = match_phrase(
            lm_quest_prop(transcript->quest, lm_choice_at(props, each).value)->password, words,
            TRUE);
        if (rest)
            return change(transcript, lm_choice_at(props, each).value, by_hand);
    }
    return lm_transcript_refuse(transcript,
                                *words ? _("Your words hang in the air, and nothing happens.")
                                       : _("Add the words to 'say'."));
}

gboolean lm_obey_props_words(LmTranscript *transcript, const char *line, gboolean *is_done)
{
    g_autoptr(GArray) props = lm_scope_list(transcript, LM_SCOPE_PROPS);
    keep_changeable(transcript, props, by_hand);
    for (guint each = 0; each < props->len; each++) {
        const int index = lm_choice_at(props, each).value;
        const LmProp *prop = lm_quest_prop(transcript->quest, index);
        g_autofree char *after_password = match_phrase(prop->password, line, FALSE);
        g_autofree char *object = match_phrase(prop->verbs, line, FALSE);
        if ((after_password && !*after_password) ||
            (object && (!*object || lm_scope_find(transcript, LM_SCOPE_PROPS,
                                                  lm_words_skip_fillers(object)) == index))) {
            *is_done = change(transcript, index, by_hand);
            return TRUE;
        }
    }
    return FALSE;
}
