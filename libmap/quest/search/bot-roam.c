/* What the bot does between fights: it gathers, opens what it can, shops and rests, then takes on
 * the weakest monster. */
#include "quest/search/bot.h"

enum {
    MOST_OF_A_SUPPLY = 3,
    UNREACHED = -1
};

/* The rooms that can be walked to without a fight on the way, nearest first. */
typedef struct {
    const LmQuestBot *bot;
    int count;
    int rooms[LM_QUEST_MOST_THINGS];
    gint8 first_step[LM_QUEST_MOST_THINGS]; /* by room: an LmDirection, or UNREACHED */
    int lair;                               /* of the monster to fight next, or LM_NOTHING */
    int goal;                               /* a final room without a monster, or LM_NOTHING */
} Reachable;

static const LmCommand no_command = {.act = LM_ACT_NONE, .target = LM_NOTHING};

static double menace_in(const LmQuestBot *bot, int room)
{
    const LmMonster *monster = lm_adventure_monster_in(bot->quest, bot->game, room);
    return lm_quest_ends_in(bot->quest, room)
               ? G_MAXDOUBLE
               : monster->health * (lm_range_mean(monster->damage) + 1) * monster->strikes;
}

static gboolean faces_last_fight(const Reachable *reachable)
{
    return reachable->lair != LM_NOTHING &&
           lm_quest_ends_in(reachable->bot->quest, reachable->lair);
}

static void find_reachable(Reachable *reachable, const LmQuestBot *bot)
{
    reachable->bot = bot;
    reachable->count = 1;
    reachable->lair = reachable->goal = LM_NOTHING;
    reachable->rooms[0] = bot->game->room;
    memset(reachable->first_step, UNREACHED, (gsize)lm_quest_count(bot->quest, LM_PART_ROOM));
    reachable->first_step[bot->game->room] = LM_NO_DIRECTION;
    for (int done = 0; done < reachable->count; done++) {
        const int room = reachable->rooms[done];
        for (LmDirection direction = LM_UP; direction < LM_NO_DIRECTION; direction++) {
            const int next = lm_quest_neighbour(bot->quest, room, direction);
            if (next == LM_NOTHING || reachable->first_step[next] != UNREACHED ||
                !lm_adventure_may_enter(bot->quest, bot->game, next))
                continue;
            reachable->first_step[next] =
                (gint8)(done == 0 ? (int)direction : reachable->first_step[room]);
            const LmMonster *monster = lm_adventure_monster_in(bot->quest, bot->game, next);
            if (!monster && lm_quest_ends_in(bot->quest, next))
                reachable->goal = next;
            else if (!monster)
                reachable->rooms[reachable->count++] = next;
            else if (reachable->lair == LM_NOTHING ||
                     menace_in(bot, next) < menace_in(bot, reachable->lair))
                reachable->lair = next;
        }
    }
}

static LmCommand do_in(const Reachable *reachable, int room, LmCommand command)
{
    return room == reachable->bot->game->room
               ? command
               : (LmCommand){.act = LM_ACT_GO, .target = reachable->first_step[room]};
}

/* How much better than what is equipped; not above 0 for a supply. */
static double gain_of(const LmQuestBot *bot, int item)
{
    const LmGear *gear = lm_quest_gear(bot->quest, item);
    if (gear->kind == LM_GEAR_ARMOUR)
        return gear->armour - lm_adventure_armour(bot->quest, bot->game);
    if (gear->kind != LM_GEAR_WEAPON)
        return 0;
    const int critical = MIN(lm_quest_knight(bot->quest)->critical + gear->critical, 100);
    return (lm_range_mean(gear->damage) * (100 + critical) -
            lm_range_mean(lm_adventure_damage(bot->quest, bot->game)) *
                (100 + lm_adventure_critical(bot->quest, bot->game))) /
           100;
}

static LmCommand improve(const Reachable *reachable)
{
    const LmQuestBot *bot = reachable->bot;
    for (guint each = 0; each < bot->commands->len; each++) {
        const LmCommand command = g_array_index(bot->commands, LmCommand, each);
        if (command.act == LM_ACT_EQUIP && gain_of(bot, command.target) > 0)
            return command;
        const LmGear *gear = command.act == LM_ACT_USE && !lm_quest_bot_would_waste(bot, command)
                                 ? lm_quest_gear(bot->quest, command.target)
                                 : NULL;
        if (gear && (gear->teaches != LM_NOTHING ||
                     lm_effects_mean(&gear->effects, LM_EFFECT_VIGOUR) +
                             lm_effects_mean(&gear->effects, LM_EFFECT_WISDOM) >
                         0))
            return command;
    }
    return no_command;
}

/* It also opens doors, while it has their keys. */
static LmCommand gather(const Reachable *reachable)
{
    const LmQuestBot *bot = reachable->bot;
    for (const int *room = reachable->rooms; room < reachable->rooms + reachable->count; room++) {
        if (lm_adventure_has_loot(bot->quest, bot->game, *room) ||
            lm_adventure_awaits_key(bot->quest, bot->game, *room))
            return do_in(reachable, *room, (LmCommand){.act = LM_ACT_TAKE, .target = LM_NOTHING});
    }
    return no_command;
}

static gboolean has_means(const LmQuestBot *bot, LmMeans means)
{
    if (means.part == LM_PART_KNIGHT)
        return TRUE;
    return lm_adventure_record(bot->quest, bot->game, means.part, means.index) &&
           (means.part == LM_PART_ITEM ||
            (bot->denial != LM_DENIED_SPELLS &&
             bot->game->mana >= lm_quest_spell(bot->quest, means.index)->cost));
}

/* Whether a change has something for the knight, and costs nothing that is needed elsewhere. */
static gboolean is_safe_bet(const LmQuestBot *bot, LmCommand change)
{
    const LmProp *prop = lm_quest_prop(bot->quest, change.target);
    const gboolean is_vital = bot->is_vital[change.target];
    if (change.target == bot->put_off ||
        (!is_vital && prop->gold + prop->items.count + prop->effects.count == 0))
        return FALSE;
    if (change.means.part == LM_PART_SPELL)
        return is_vital || !lm_quest_bot_would_waste(
                               bot, (LmCommand){.act = LM_ACT_CAST, .target = change.means.index});
    return !lm_change_uses_up(bot->quest, change.target, change.means) ||
           !lm_quest_bot_needs_item(bot, change.means.index, change.target);
}

static LmCommand find_change(const Reachable *reachable, gboolean is_last_resort)
{
    const LmQuestBot *bot = reachable->bot;
    for (const int *room = reachable->rooms; room < reachable->rooms + reachable->count; room++) {
        for (guint each = 0; each < bot->changes->len; each++) {
            const LmCommand change = g_array_index(bot->changes, LmCommand, each);
            if (lm_prop_is_in(lm_quest_prop(bot->quest, change.target), *room) &&
                !lm_adventure_record(bot->quest, bot->game, LM_PART_PROP, change.target) &&
                has_means(bot, change.means) && (is_last_resort || is_safe_bet(bot, change)))
                return do_in(reachable, *room, change);
        }
    }
    return no_command;
}

static LmCommand change_props(const Reachable *reachable)
{
    return find_change(reachable, FALSE);
}

static gboolean lacks_key(const LmQuestBot *bot, int item)
{
    return !lm_adventure_record(bot->quest, bot->game, LM_PART_ITEM, item) &&
           lm_quest_bot_needs_item(bot, item, LM_NOTHING);
}

/* What is left once the keys that are for sale are paid for. */
static int spare_gold(const LmQuestBot *bot)
{
    int gold = bot->game->gold;
    for (int room = 0; room < lm_quest_count(bot->quest, LM_PART_ROOM); room++) {
        const LmList *wares = &lm_quest_room(bot->quest, room)->sells;
        for (const int *item = wares->at; item < wares->at + wares->count; item++)
            gold -= lacks_key(bot, *item) ? lm_quest_gear(bot->quest, *item)->price : 0;
    }
    return MAX(gold, 0);
}

static LmCommand rest(const Reachable *reachable)
{
    const LmQuestBot *bot = reachable->bot;
    const LmAdventure *game = bot->game;
    const gboolean is_spent = bot->denial != LM_DENIED_SPELLS &&
                              (3 * game->mana < 2 * game->most_mana ||
                               game->mana < MIN(lm_quest_bot_mana_needed(bot), game->most_mana));
    if (bot->denial == LM_DENIED_INN || (6 * game->health >= 5 * game->most_health && !is_spent))
        return no_command;
    for (const int *room = reachable->rooms; room < reachable->rooms + reachable->count; room++) {
        const int price = lm_quest_room(bot->quest, *room)->rest_price;
        if (price != LM_NOTHING && price <= spare_gold(bot))
            return do_in(reachable, *room, (LmCommand){.act = LM_ACT_REST, .target = LM_NOTHING});
    }
    return no_command;
}

/* Keys come first, and then gear. Gold is kept for better gear until the last fight, and then spent
 * on supplies. */
static double appeal_of(const Reachable *reachable, int item, int spare)
{
    const LmQuestBot *bot = reachable->bot;
    const LmGear *gear = lm_quest_gear(bot->quest, item);
    const int owned = lm_adventure_record(bot->quest, bot->game, LM_PART_ITEM, item);
    if (gear->price > bot->game->gold)
        return 0;
    if (lacks_key(bot, item))
        return G_MAXDOUBLE;
    if (gear->price > spare)
        return 0;
    if (lm_effects_mean(&gear->effects, LM_EFFECT_MANA) > 0 && owned == 0 &&
        bot->game->mana < lm_quest_bot_mana_needed(bot))
        return LM_QUEST_MOST_AMOUNT;
    if (gear->kind != LM_GEAR_SUPPLY)
        return owned == 0 && gain_of(bot, item) > 0
                   ? LM_QUEST_MOST_AMOUNT * (4 + gain_of(bot, item))
                   : 0;
    if (bot->denial == LM_DENIED_ITEMS || owned >= MOST_OF_A_SUPPLY || !faces_last_fight(reachable))
        return 0;
    const double lasting = lm_effects_mean(&gear->effects, LM_EFFECT_MIGHT) +
                           lm_effects_mean(&gear->effects, LM_EFFECT_GUARD);
    const gboolean has_lasting = owned > 0 || bot->game->might + bot->game->guard > 0;
    const double worth = lm_effects_mean(&gear->effects, LM_EFFECT_HEAL) +
                         lm_effects_mean(&gear->effects, LM_EFFECT_HARM) +
                         lm_effects_mean(&gear->effects, LM_EFFECT_MANA) +
                         (has_lasting ? 0 : 8 * lasting);
    return worth / (gear->price + 1);
}

static LmCommand shop(const Reachable *reachable)
{
    LmCommand best = no_command;
    double most = 0;
    const int spare = spare_gold(reachable->bot);
    for (int each = 0; each < reachable->count && reachable->bot->denial != LM_DENIED_MARKET;
         each++) {
        const LmList *wares = &lm_quest_room(reachable->bot->quest, reachable->rooms[each])->sells;
        for (const int *item = wares->at; item < wares->at + wares->count; item++) {
            const double appeal = appeal_of(reachable, *item, spare);
            if (appeal > most) {
                most = appeal;
                best = do_in(reachable, reachable->rooms[each],
                             (LmCommand){.act = LM_ACT_BUY, .target = *item});
            }
        }
    }
    return best;
}

/* Before a fight these cost no blow. */
static LmCommand prepare(const Reachable *reachable)
{
    const LmQuestBot *bot = reachable->bot;
    const LmAdventure *game = bot->game;
    const gboolean is_last = faces_last_fight(reachable);
    for (guint each = 0; each < bot->commands->len; each++) {
        const LmCommand command = g_array_index(bot->commands, LmCommand, each);
        const LmEffects *effects = lm_quest_bot_effects(bot, command);
        const double heal = lm_effects_mean(effects, LM_EFFECT_HEAL);
        const double mana = lm_effects_mean(effects, LM_EFFECT_MANA);
        if (!effects || lm_quest_bot_would_waste(bot, command))
            continue;
        if (mana > 0 && game->mana < lm_quest_bot_mana_needed(bot))
            return command;
        if (reachable->lair == LM_NOTHING)
            continue;
        const gboolean boosts =
            (game->might == 0 && lm_effects_mean(effects, LM_EFFECT_MIGHT) > 0) ||
            (game->guard == 0 && lm_effects_mean(effects, LM_EFFECT_GUARD) > 0);
        if ((heal > 0 && game->health + heal <= game->most_health) ||
            (boosts && (is_last || command.act == LM_ACT_CAST)) ||
            (mana > 0 && game->mana + mana <= game->most_mana && bot->denial != LM_DENIED_SPELLS))
            return command;
    }
    return no_command;
}

LmCommand lm_quest_bot_roam(const LmQuestBot *bot)
{
    static LmCommand (*const wanted[])(const Reachable *) = {improve, gather, change_props,
                                                             rest,    shop,   prepare};
    Reachable reachable;
    find_reachable(&reachable, bot);
    if (reachable.goal != LM_NOTHING)
        return (LmCommand){.act = LM_ACT_GO, .target = reachable.first_step[reachable.goal]};
    for (gsize each = 0; each < G_N_ELEMENTS(wanted); each++) {
        const LmCommand command = wanted[each](&reachable);
        if (command.act != LM_ACT_NONE)
            return command;
    }
    return reachable.lair == LM_NOTHING
               ? find_change(&reachable, TRUE)
               : (LmCommand){.act = LM_ACT_GO, .target = reachable.first_step[reachable.lair]};
}
