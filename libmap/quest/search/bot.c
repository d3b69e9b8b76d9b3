#include "quest/search/bot.h"

#include "play/bots.h"

#include <glib/gi18n-lib.h>

enum {
    SPARE_TURNS = 1000,
    TURNS_FOR_A_ROOM = 40,
    HEALTH_FOR_A_ROOM = 10, /* as progress, where the goal is to get somewhere */
};

typedef struct {
    const LmMonster *foe;
    double attack;     /* mean damage of one */
    double turns;      /* that attacks alone would take */
    double usual_hurt; /* mean in a turn */
    double next_hurt;
    gboolean is_urgent; /* the next turn could well be the last */
    gboolean is_losing;
} Outlook;

static double mean_blow(double damage, int critical, int armour)
{
    return (MAX(damage - armour, 1) * (100 - critical) + MAX(2 * damage - armour, 1) * critical) /
           100;
}

static double mean_hurt(const LmMonster *foe, int armour, gboolean is_heavy)
{
    if (is_heavy)
        return mean_blow(lm_range_mean(foe->heavy_damage), foe->critical, armour);
    return foe->strikes * mean_blow(lm_range_mean(foe->damage), foe->critical, armour);
}

static double usual_hurt(const LmMonster *foe, int armour)
{
    const double plain = mean_hurt(foe, armour, FALSE);
    return foe->heavy_every > 0 ? plain + (mean_hurt(foe, armour, TRUE) - plain) / foe->heavy_every
                                : plain;
}

static Outlook look_ahead(const LmQuest *quest, const LmAdventure *game)
{
    const LmMonster *foe = lm_quest_monster(quest, game->foe);
    const int armour = lm_adventure_armour(quest, game) + game->guard;
    Outlook outlook = {
        .foe = foe,
        .attack = mean_blow(lm_range_mean(lm_adventure_damage(quest, game)) + game->might,
                            lm_adventure_critical(quest, game), foe->armour),
        .usual_hurt = usual_hurt(foe, armour),
        .next_hurt = game->foe_stun > 0
                         ? 0
                         : mean_hurt(foe, armour, lm_adventure_faces_heavy_blow(quest, game)),
    };
    outlook.turns = game->foe_health / MAX(outlook.attack - foe->regrowth, 0.5);
    outlook.is_urgent = game->health <= 2 * outlook.next_hurt;
    outlook.is_losing = game->health <= outlook.turns * outlook.usual_hurt;
    return outlook;
}

static double worth_of_damage(const LmAdventure *game, const Outlook *outlook, double damage)
{
    if (damage >= game->foe_health)
        return (outlook->turns + 1) * outlook->usual_hurt +
               outlook->next_hurt * (outlook->is_urgent ? 4 : 1);
    return damage / outlook->attack * outlook->usual_hurt;
}

static double worth_of_effects(const LmQuestBot *bot, const Outlook *outlook,
                               const LmEffects *effects)
{
    const LmAdventure *game = bot->game;
    const double later_turns = MAX(outlook->turns - 1, 0);
    const double urgency = outlook->is_urgent ? 3 : 1;
    const double harm = lm_effects_mean(effects, LM_EFFECT_HARM) *
                        (100 + lm_adventure_critical(bot->quest, game)) / 100;
    const double stun =
        game->foe_is_wary ? 0 : MIN(lm_effects_mean(effects, LM_EFFECT_STUN), outlook->turns + 1);
    const double heal = lm_effects_mean(effects, LM_EFFECT_HEAL);
    const double mana = MIN(lm_effects_mean(effects, LM_EFFECT_MANA), game->most_mana - game->mana);
    const double might = MAX(lm_effects_mean(effects, LM_EFFECT_MIGHT) - game->might, 0);
    const int guard = MAX((int)lm_effects_mean(effects, LM_EFFECT_GUARD), game->guard);

    double worth =
        worth_of_damage(game, outlook, harm) + lm_effects_mean(effects, LM_EFFECT_VIGOUR);
    if (stun > 0)
        worth += urgency * outlook->next_hurt + (stun - 1) * outlook->usual_hurt;
    /* Healing early would waste some of it, or a turn that may not be needed. */
    if (outlook->is_urgent || (outlook->is_losing && game->health + heal <= game->most_health))
        worth += urgency * MIN(heal, game->most_health - game->health);
    if (bot->denial != LM_DENIED_SPELLS && outlook->is_losing)
        worth += MAX(mana - outlook->foe->drain, 0);
    worth += later_turns * might / (outlook->attack + might) * outlook->usual_hurt;
    return worth + outlook->turns *
                       (outlook->usual_hurt -
                        usual_hurt(outlook->foe, lm_adventure_armour(bot->quest, game) + guard));
}

/* The two halves of a choice. */
static LmCommand lm_quest_bot_fight(const LmQuestBot *bot)
{
    const Outlook outlook = look_ahead(bot->quest, bot->game);
    const gboolean spares_supplies =
        !lm_quest_ends_in(bot->quest, bot->game->room) && !outlook.is_urgent && !outlook.is_losing;
    LmCommand best = {.act = LM_ACT_ATTACK, .target = LM_NOTHING};
    double most = worth_of_damage(bot->game, &outlook, outlook.attack);
    for (guint each = 0; each < bot->commands->len; each++) {
        const LmCommand command = g_array_index(bot->commands, LmCommand, each);
        const LmEffects *effects = lm_quest_bot_effects(bot, command);
        if (!effects || (command.act == LM_ACT_USE && spares_supplies) ||
            (!outlook.is_urgent && !outlook.is_losing && lm_quest_bot_would_waste(bot, command)))
            continue;
        const double worth = worth_of_effects(bot, &outlook, effects);
        if (worth > most) {
            most = worth;
            best = command;
        }
    }
    return best;
}

void lm_quest_bot_init(LmQuestBot *bot, const LmQuest *quest)
{
    *bot = (LmQuestBot){
        .quest = quest,
        .commands = g_array_new(FALSE, FALSE, sizeof(LmCommand)),
        .changes = g_array_new(FALSE, FALSE, sizeof(LmCommand)),
        .put_off = LM_NOTHING,
    };
    lm_quest_bot_study_locks(bot);
}

void lm_quest_bot_clear(LmQuestBot *bot)
{
    g_array_unref(bot->commands);
    g_array_unref(bot->changes);
}

LmCommand lm_quest_bot_choose(LmQuestBot *bot, const LmAdventure *game)
{
    static const LmAct denied[LM_DENIED_COUNT] = {LM_ACT_NONE, LM_ACT_CAST, LM_ACT_USE, LM_ACT_BUY,
                                                  LM_ACT_REST};
    bot->game = game;
    lm_commands_list(bot->quest, game, bot->commands);
    for (guint each = bot->commands->len; each-- > 0;) {
        if (g_array_index(bot->commands, LmCommand, each).act == denied[bot->denial])
            g_array_remove_index(bot->commands, each);
    }
    return game->foe == LM_NOTHING ? lm_quest_bot_roam(bot) : lm_quest_bot_fight(bot);
}

guint64 lm_quest_bot_cost(const LmQuest *quest)
{
    return 4 * ((guint64)lm_adventure_slot(quest, LM_PART_PROP, 0) + quest->changeable->len);
}

guint32 lm_quest_longest_game(const LmLevel *level)
{
    return SPARE_TURNS +
           TURNS_FOR_A_ROOM * (guint32)lm_quest_count(lm_quest_of(level), LM_PART_ROOM);
}

static void *new_bot(const LmLevel *level, G_GNUC_UNUSED void *scratch)
{
    LmQuestBot *bot = g_new(LmQuestBot, 1);
    lm_quest_bot_init(bot, lm_quest_of(level));
    return bot;
}

static void free_bot(void *bot)
{
    lm_quest_bot_clear(bot);
    g_free(bot);
}

static void begin(void *bot, G_GNUC_UNUSED const LmState *state, guint variant,
                  G_GNUC_UNUSED guint64 seed)
{
    ((LmQuestBot *)bot)->denial = (LmDenial)variant;
}

static guint64 act(void *data, LmState *state)
{
    LmQuestBot *bot = data;
    ((LmAdventure *)state)->next = lm_quest_bot_choose(bot, lm_adventure_of(state));
    return lm_quest_bot_cost(bot->quest);
}

static LmBotStanding standing(const void *bot, const LmState *state)
{
    const LmQuest *quest = ((const LmQuestBot *)bot)->quest;
    const LmAdventure *game = lm_adventure_of(state);
    double total = 0;
    double dealt =
        game->foe == LM_NOTHING ? 0 : lm_quest_monster(quest, game->foe)->health - game->foe_health;
    for (int monster = 0; monster < lm_quest_count(quest, LM_PART_MONSTER); monster++) {
        total += lm_quest_monster(quest, monster)->health;
        dealt += lm_adventure_record(quest, game, LM_PART_MONSTER, monster) *
                 lm_quest_monster(quest, monster)->health;
    }
    for (int room = 0; quest->has_final_room && room < lm_quest_count(quest, LM_PART_ROOM);
         room++) {
        total += HEALTH_FOR_A_ROOM;
        dealt += game->records[room] & LM_ROOM_VISITED ? HEALTH_FOR_A_ROOM : 0;
    }
    /* There is one life, so the wounds at the end stand for how close it was. */
    const double wounds = 1 - (double)game->health / game->most_health;
    return (LmBotStanding){.progress = dealt / total, .pressure = wounds};
}

static LmPoint player_cell(const LmLevel *level, const LmState *state)
{
    return lm_quest_room(lm_quest_of(level), lm_adventure_of(state)->room)->cell;
}

static gboolean suits(const LmLevel *level, guint variant)
{
    const LmQuest *quest = lm_quest_of(level);
    gboolean has[LM_DENIED_COUNT] = {
        [LM_DENIED_NOTHING] = TRUE,
        [LM_DENIED_SPELLS] = lm_quest_count(quest, LM_PART_SPELL) > 0,
    };
    for (int item = 0; item < lm_quest_count(quest, LM_PART_ITEM); item++)
        has[LM_DENIED_ITEMS] |= lm_quest_gear(quest, item)->kind == LM_GEAR_SUPPLY;
    for (int room = 0; room < lm_quest_count(quest, LM_PART_ROOM); room++) {
        has[LM_DENIED_MARKET] |= lm_quest_room(quest, room)->sells.count > 0;
        has[LM_DENIED_INN] |= lm_quest_room(quest, room)->rest_price != LM_NOTHING;
    }
    return has[variant];
}

static const LmBotVariant variants[LM_DENIED_COUNT] = {
    [LM_DENIED_NOTHING] = {"everything", N_("uses everything")},
    [LM_DENIED_SPELLS] = {"no-spells", N_("casts no spells")},
    [LM_DENIED_ITEMS] = {"no-items", N_("uses no items")},
    [LM_DENIED_MARKET] = {"no-market", N_("buys nothing")},
    [LM_DENIED_INN] = {"no-inn", N_("never rests")},
};

const LmBots lm_quest_bots = {
    .variants = variants,
    .variant_count = LM_DENIED_COUNT,
    .has_handicaps = TRUE,
    .suits = suits,
    .new_bot = new_bot,
    .free_bot = free_bot,
    .begin = begin,
    .act = act,
    .standing = standing,
    .longest_game = lm_quest_longest_game,
    .player_cell = player_cell,
};
