#include "quest/game.h"

#include "quest/command.h"
#include "quest/turn.h"

#include <stdalign.h>

gsize lm_adventure_size(const LmQuest *quest)
{
    const gsize size =
        sizeof(LmAdventure) + lm_adventure_slot(quest, LM_PART_TIP, 0) * sizeof(guint16);
    return (size + alignof(LmAdventure) - 1) / alignof(LmAdventure) * alignof(LmAdventure);
}

gboolean lm_adventure_all_dead(const LmQuest *quest, const LmAdventure *game,
                               const LmList *monsters)
{
    for (int each = 0; each < monsters->count; each++) {
        if (!lm_adventure_record(quest, game, LM_PART_MONSTER, monsters->at[each]))
            return FALSE;
    }
    return TRUE;
}

gboolean lm_adventure_may_enter(const LmQuest *quest, const LmAdventure *game, int room)
{
    return room == quest->start ||
           lm_adventure_all_dead(quest, game, &lm_quest_room(quest, room)->needs);
}

LmList lm_adventure_items_in(const LmQuest *quest, const LmAdventure *game, int room)
{
    const LmList *all = &lm_quest_room(quest, room)->items;
    LmList left = {0};
    for (int each = 0; each < all->count; each++) {
        if (!(game->records[room] >> each & 1))
            left.at[left.count++] = all->at[each];
    }
    return left;
}

int lm_adventure_gold_in(const LmQuest *quest, const LmAdventure *game, int room)
{
    return game->records[room] & LM_ROOM_GOLD_TAKEN ? 0 : lm_quest_room(quest, room)->gold;
}

void lm_turn_tell(const LmTurn *turn, LmNews news)
{
    if (turn->news && turn->news->count < LM_MOST_NEWS)
        turn->news->at[turn->news->count++] = news;
}

int lm_turn_roll(const LmTurn *turn, LmRange range)
{
    if (range.min == range.max)
        return range.min;
    return range.min +
           (int)lm_random_draw(&turn->game->random, (guint32)(range.max - range.min + 1));
}

guint16 *lm_turn_record(const LmTurn *turn, LmPart part, int index)
{
    return &turn->game->records[lm_adventure_slot(turn->quest, part, index)];
}

void lm_turn_enter(const LmTurn *turn, int room)
{
    LmAdventure *game = turn->game;
    lm_turn_tell(turn, (LmNews){.kind = LM_NEWS_ENTERED,
                                .thing = room,
                                .amount = !(game->records[room] & LM_ROOM_VISITED)});
    game->room = room;
    game->records[room] |= LM_ROOM_VISITED | LM_ROOM_SEEN;
    for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
        const int next = lm_quest_neighbour(turn->quest, room, direction);
        if (next != LM_NOTHING)
            game->records[next] |= LM_ROOM_SEEN;
    }
    const int monster = lm_quest_room(turn->quest, room)->monster;
    if (monster == LM_NOTHING || *lm_turn_record(turn, LM_PART_MONSTER, monster))
        return;
    game->foe = monster;
    game->foe_health = lm_quest_monster(turn->quest, monster)->health;
    lm_turn_tell(turn, (LmNews){.kind = LM_NEWS_FIGHT, .thing = monster});
}

static void carry(const LmTurn *turn, int item)
{
    guint16 *count = lm_turn_record(turn, LM_PART_ITEM, item);
    *count = (guint16)MIN(*count + 1, LM_QUEST_MOST_CARRIED);
}

void lm_turn_gain_item(const LmTurn *turn, int item)
{
    carry(turn, item);
    lm_turn_tell(turn, (LmNews){.kind = LM_NEWS_FOUND, .thing = item});
}

void lm_turn_gain_gold(const LmTurn *turn, int gold)
{
    if (gold == 0)
        return;
    turn->game->gold += gold;
    turn->game->state.result.score += gold;
    lm_turn_tell(turn, (LmNews){.kind = LM_NEWS_GOLD, .amount = gold});
}

void lm_adventure_start(const LmQuest *quest, LmAdventure *game, guint64 seed, LmTurnNews *news)
{
    const LmKnight *knight = lm_quest_knight(quest);
    const LmTurn turn = {quest, game, news};
    memset(game, 0, quest->level.state_size);
    game->random.state = seed;
    game->health = game->most_health = knight->health;
    game->mana = game->most_mana = knight->mana;
    game->gold = knight->gold;
    game->weapon = knight->weapon;
    game->armour = knight->armour;
    game->foe = LM_NOTHING;
    if (knight->weapon != LM_NOTHING)
        carry(&turn, knight->weapon);
    if (knight->armour != LM_NOTHING)
        carry(&turn, knight->armour);
    for (int each = 0; each < knight->items.count; each++)
        carry(&turn, knight->items.at[each]);
    for (int each = 0; each < knight->spells.count; each++)
        *lm_turn_record(&turn, LM_PART_SPELL, knight->spells.at[each]) = TRUE;
    if (news)
        news->count = 0;
    lm_turn_enter(&turn, quest->start);
}

static void take(const LmTurn *turn, int item)
{
    LmAdventure *game = turn->game;
    const LmList *items = &lm_quest_room(turn->quest, game->room)->items;
    for (int each = 0; each < items->count; each++) {
        if ((item != LM_NOTHING && item != items->at[each]) ||
            game->records[game->room] >> each & 1)
            continue;
        game->records[game->room] |= (guint16)(1U << each);
        lm_turn_gain_item(turn, items->at[each]);
    }
    if (item != LM_NOTHING)
        return;
    lm_turn_gain_gold(turn, lm_adventure_gold_in(turn->quest, game, game->room));
    game->records[game->room] |= LM_ROOM_GOLD_TAKEN;
}

static void use(const LmTurn *turn, int item)
{
    const LmGear *gear = lm_quest_gear(turn->quest, item);
    (*lm_turn_record(turn, LM_PART_ITEM, item))--;
    lm_turn_tell(turn, (LmNews){.kind = LM_NEWS_USED, .thing = item});
    if (gear->teaches != LM_NOTHING) {
        *lm_turn_record(turn, LM_PART_SPELL, gear->teaches) = TRUE;
        lm_turn_tell(turn, (LmNews){.kind = LM_NEWS_LEARNT, .thing = gear->teaches});
    }
    lm_turn_apply(turn, &gear->effects);
}

static void equip(const LmTurn *turn, int item)
{
    if (lm_quest_gear(turn->quest, item)->kind == LM_GEAR_WEAPON)
        turn->game->weapon = item;
    else
        turn->game->armour = item;
    lm_turn_tell(turn, (LmNews){.kind = LM_NEWS_EQUIPPED, .thing = item});
}

static void rest(const LmTurn *turn, G_GNUC_UNUSED int nothing)
{
    LmAdventure *game = turn->game;
    const int price = lm_quest_room(turn->quest, game->room)->rest_price;
    game->gold -= price;
    game->health = game->most_health;
    game->mana = game->most_mana;
    lm_turn_tell(turn, (LmNews){.kind = LM_NEWS_RESTED, .amount = price});
}

static void buy(const LmTurn *turn, int item)
{
    const int price = lm_quest_gear(turn->quest, item)->price;
    turn->game->gold -= price;
    carry(turn, item);
    lm_turn_tell(turn, (LmNews){.kind = LM_NEWS_BOUGHT, .thing = item, .amount = price});
}

static void cast(const LmTurn *turn, int index)
{
    LmAdventure *game = turn->game;
    const LmSpell *spell = lm_quest_spell(turn->quest, index);
    game->mana -= spell->cost;
    lm_turn_tell(turn, (LmNews){.kind = LM_NEWS_CAST, .thing = index, .amount = spell->cost});
    lm_turn_apply(turn, lm_spell_effects(spell, lm_quest_room(turn->quest, game->room),
                                         game->foe != LM_NOTHING));
}

static void go(const LmTurn *turn, int direction)
{
    turn->game->steps++;
    lm_turn_enter(turn, lm_quest_neighbour(turn->quest, turn->game->room, (LmDirection)direction));
}

static void attack(const LmTurn *turn, G_GNUC_UNUSED int nothing)
{
    lm_turn_attack(turn);
}

void lm_adventure_turn(const LmQuest *quest, LmAdventure *game, LmTurnNews *news)
{
    static void (*const acts[LM_ACT_COUNT])(const LmTurn *, int) = {
        [LM_ACT_GO] = go,         [LM_ACT_TAKE] = take, [LM_ACT_USE] = use,
        [LM_ACT_EQUIP] = equip,   [LM_ACT_REST] = rest, [LM_ACT_BUY] = buy,
        [LM_ACT_ATTACK] = attack, [LM_ACT_CAST] = cast,
    };
    if (game->state.result.outcome != LM_OUTCOME_PLAYING)
        return;
    const LmTurn turn = {quest, game, news};
    const LmCommand command = game->next;
    game->next = (LmCommand){0};
    game->state.result.ticks++;
    if (news)
        news->count = 0;
    if (lm_command_refusal(quest, game, command) != LM_ALLOWED)
        return;
    /* The knight has the first blow in a fight that this turn begins. */
    const gboolean was_fighting = game->foe != LM_NOTHING;
    acts[command.act](&turn, command.target);
    if (was_fighting)
        lm_turn_finish_round(&turn);
}
