#include "quest/game/adventure.h"

#include <stdalign.h>

gsize lm_adventure_size(const LmQuest *quest)
{
    const gsize size =
        sizeof(LmAdventure) + lm_adventure_slot(quest, LM_PART_TIP, 0) * sizeof(guint16);
    return (size + alignof(LmAdventure) - 1) / alignof(LmAdventure) * alignof(LmAdventure);
}

gboolean lm_adventure_has_all(const LmQuest *quest, const LmAdventure *game, LmPart part,
                              const LmList *list)
{
    for (int each = 0; each < list->count; each++) {
        if (!lm_adventure_record(quest, game, part, list->at[each]))
            return FALSE;
    }
    return TRUE;
}

/* Whether a room waits for one of the props that unlock it. */
static gboolean is_barred(const LmQuest *quest, const LmAdventure *game, int room)
{
    if (!lm_quest_room(quest, room)->is_barred)
        return FALSE;
    for (guint each = 0; each < quest->changeable->len; each++) {
        const int prop = lm_quest_changeable(quest, each);
        if (lm_adventure_record(quest, game, LM_PART_PROP, prop) &&
            lm_list_has(&lm_quest_prop(quest, prop)->unlocks, room))
            return FALSE;
    }
    return TRUE;
}

gboolean lm_adventure_may_enter(const LmQuest *quest, const LmAdventure *game, int room)
{
    const LmNeeds *needs = &lm_quest_room(quest, room)->needs;
    return room == quest->start || game->records[room] & LM_ROOM_OPENED ||
           (lm_adventure_has_all(quest, game, LM_PART_MONSTER, &needs->monsters) &&
            lm_adventure_has_all(quest, game, LM_PART_ITEM, &needs->items) &&
            !is_barred(quest, game, room));
}

gboolean lm_adventure_awaits_key(const LmQuest *quest, const LmAdventure *game, int room)
{
    return lm_quest_room(quest, room)->needs.items.count > 0 && room != quest->start &&
           !(game->records[room] & LM_ROOM_OPENED);
}

const LmMonster *lm_adventure_monster_in(const LmQuest *quest, const LmAdventure *game, int room)
{
    const int monster = lm_quest_room(quest, room)->monster;
    if (monster == LM_NOTHING || lm_adventure_record(quest, game, LM_PART_MONSTER, monster))
        return NULL;
    return lm_quest_monster(quest, monster);
}

gboolean lm_adventure_next_hoard(const LmQuest *quest, const LmAdventure *game, int room,
                                 LmHoard *hoard)
{
    if (!hoard->items) {
        *hoard = (LmHoard){&lm_quest_room(quest, room)->items, lm_quest_room(quest, room)->gold,
                           room, 0};
        return TRUE;
    }
    for (guint each = hoard->next; each < quest->changeable->len; each++) {
        const int index = lm_quest_changeable(quest, each);
        const LmProp *prop = lm_quest_prop(quest, index);
        if (lm_prop_is_in(prop, room) && lm_adventure_record(quest, game, LM_PART_PROP, index)) {
            *hoard = (LmHoard){&prop->items, prop->gold,
                               lm_adventure_slot(quest, LM_PART_PROP, index), each + 1};
            return TRUE;
        }
    }
    return FALSE;
}

LmList lm_adventure_items_in(const LmQuest *quest, const LmAdventure *game, int room)
{
    LmList left = {0};
    for (LmHoard hoard = {0}; lm_adventure_next_hoard(quest, game, room, &hoard);) {
        for (int each = 0; each < hoard.items->count && left.count < LM_QUEST_MOST_LISTED; each++) {
            if (!(game->records[hoard.slot] >> each & 1))
                left.at[left.count++] = hoard.items->at[each];
        }
    }
    return left;
}

int lm_adventure_gold_in(const LmQuest *quest, const LmAdventure *game, int room)
{
    int gold = 0;
    for (LmHoard hoard = {0}; lm_adventure_next_hoard(quest, game, room, &hoard);)
        gold += game->records[hoard.slot] & LM_GOLD_TAKEN ? 0 : hoard.gold;
    return gold;
}

gboolean lm_adventure_has_loot(const LmQuest *quest, const LmAdventure *game, int room)
{
    for (LmHoard hoard = {0}; lm_adventure_next_hoard(quest, game, room, &hoard);) {
        const guint all = ((1U << hoard.items->count) - 1) | (hoard.gold > 0 ? LM_GOLD_TAKEN : 0);
        if (all & ~(guint)game->records[hoard.slot])
            return TRUE;
    }
    return FALSE;
}

LmRange lm_adventure_damage(const LmQuest *quest, const LmAdventure *game)
{
    return game->weapon == LM_NOTHING ? lm_quest_knight(quest)->damage
                                      : lm_quest_gear(quest, game->weapon)->damage;
}

int lm_adventure_critical(const LmQuest *quest, const LmAdventure *game)
{
    const int keenness =
        game->weapon == LM_NOTHING ? 0 : lm_quest_gear(quest, game->weapon)->critical;
    return MIN(lm_quest_knight(quest)->critical + keenness, 100);
}

int lm_adventure_armour(const LmQuest *quest, const LmAdventure *game)
{
    return game->armour == LM_NOTHING ? 0 : lm_quest_gear(quest, game->armour)->armour;
}

gboolean lm_adventure_faces_heavy_blow(const LmQuest *quest, const LmAdventure *game)
{
    return game->foe != LM_NOTHING &&
           game->foe_turns + 1 == lm_quest_monster(quest, game->foe)->heavy_every;
}
