#include "quest/search/search.h"

#include "play/session.h"
#include "quest/format/reach.h"
#include "quest/game/game.h"
#include "quest/search/bot.h"
#include "quest/search/positions.h"

#include <glib/gi18n-lib.h>

/* The best that anything in the quest gives the knight in one turn. */
typedef struct {
    gint64 effects[LM_EFFECT_COUNT];
    int damage;
    int armour;
    int health;
} Best;

static void note_effects(const LmEffects *effects, Best *best)
{
    gint64 sums[LM_EFFECT_COUNT] = {0};
    for (int each = 0; each < effects->count; each++)
        sums[effects->at[each].kind] += effects->at[each].amount.max;
    for (int kind = 0; kind < LM_EFFECT_COUNT; kind++)
        best->effects[kind] = MAX(best->effects[kind], sums[kind]);
}

static Best find_best(const LmQuest *quest)
{
    Best best = {.damage = lm_quest_knight(quest)->damage.max,
                 .health = lm_quest_knight(quest)->health};
    for (int item = 0; item < lm_quest_count(quest, LM_PART_ITEM); item++) {
        note_effects(&lm_quest_gear(quest, item)->effects, &best);
        best.damage = MAX(best.damage, lm_quest_gear(quest, item)->damage.max);
        best.armour = MAX(best.armour, lm_quest_gear(quest, item)->armour);
    }
    for (int index = 0; index < lm_quest_count(quest, LM_PART_SPELL); index++) {
        const LmSpell *spell = lm_quest_spell(quest, index);
        note_effects(&spell->in_fight, &best);
        note_effects(&spell->at_peace, &best);
        for (guint each = 0; spell->cases && each < spell->cases->len; each++)
            note_effects(&g_array_index(spell->cases, LmSpellCase, each).effects, &best);
    }
    for (int prop = 0; prop < lm_quest_count(quest, LM_PART_PROP); prop++)
        note_effects(&lm_quest_prop(quest, prop)->effects, &best);
    return best;
}

static gboolean is_invincible(const LmMonster *foe, const Best *best)
{
    const gint64 *most = best->effects;
    const gint64 armour = best->armour + most[LM_EFFECT_GUARD];
    gint64 hurt = foe->strikes * MAX(foe->damage.min - armour, 1);
    if (foe->heavy_every > 0)
        hurt = MIN(hurt, MAX(foe->heavy_damage.min - armour, 1));
    /* No healing helps against a turn that kills from full health. */
    const gint64 loss = hurt >= best->health ? hurt : hurt - most[LM_EFFECT_HEAL];
    if (loss <= 0 || most[LM_EFFECT_STUN] > 0 || most[LM_EFFECT_VIGOUR] > 0)
        return FALSE;
    const gint64 turns = (best->health + loss - 1) / loss;
    const gint64 blow = MAX(best->damage + most[LM_EFFECT_MIGHT], most[LM_EFFECT_HARM]);
    /* Any blow may be critical, and does at least 1. */
    return turns * MAX(2 * blow, 1) < foe->health;
}

/* A quick proof that a quest cannot be won, whatever the seed.
 * True if every way to the win meets a monster that beats the knight, even with the best of
 * everything, without end, and with every roll at its luckiest. */
static gboolean lm_quest_is_hopeless(const LmQuest *quest)
{
    const Best best = find_best(quest);
    guint8 wins_fight[LM_QUEST_MOST_THINGS] = {FALSE};
    for (int monster = 0; monster < lm_quest_count(quest, LM_PART_MONSTER); monster++)
        wins_fight[monster] = (guint8)is_invincible(lm_quest_monster(quest, monster), &best);
    LmReach reach = {.quest = quest, .heeds_locks = TRUE, .is_invincible = wins_fight};
    lm_reach_spread(&reach);
    return !reach.wins;
}

enum {
    USUAL_WORK = 2000000000,
    GAMES_BEFORE_EXHAUSTION = 100,
    MEMORY_FOR_GAMES = 32 << 20,
};

guint64 lm_quest_usual_budget(const LmLevel *level)
{
    return USUAL_WORK / (lm_quest_bot_cost(lm_quest_of(level)) + 100);
}

static void keep_win(const LmQuest *quest, const GArray *commands, LmSearch *search)
{
    g_autoptr(LmSession) session = lm_session_new(&quest->level, search->options.seed);
    for (guint each = 0; each < commands->len; each++) {
        g_autofree char *input = lm_command_format(quest, g_array_index(commands, LmCommand, each));
        lm_session_input(session, input);
        lm_session_tick(session);
    }
    lm_search_keep(search, session->replay);
}

/* The bot plays, but for some random commands. Each of those also shifts the game's later rolls. */
static void try_game(LmQuestBot *bot, guint32 number, LmSearch *search)
{
    static const guint32 whims[] = {2, 5, 15, 40}; /* percent */
    const LmQuest *quest = bot->quest;
    g_autofree LmAdventure *game = g_malloc(quest->level.state_size);
    g_autoptr(GArray) played = g_array_new(FALSE, FALSE, sizeof(LmCommand));
    LmRandom random = {number};
    guint32 longest = lm_quest_longest_game(&quest->level);
    int lowest = G_MAXINT; /* the foe's health so far */
    const guint32 whim = number == 0 ? 0 : whims[number % G_N_ELEMENTS(whims)];
    bot->put_off = number > 0 && quest->changeable->len > 0
                       ? lm_quest_changeable(quest, lm_random_draw(&random, quest->changeable->len))
                       : LM_NOTHING;
    lm_adventure_start(quest, game, search->options.seed, NULL);
    while (game->state.result.outcome == LM_OUTCOME_PLAYING && played->len < longest &&
           lm_search_spend(search, 1)) {
        const int foe_health = game->foe_health;
        game->next = lm_quest_bot_choose(bot, game);
        if (bot->commands->len == 0)
            return;
        if (game->next.act == LM_ACT_NONE || lm_random_draw(&random, 100) < whim)
            game->next = g_array_index(bot->commands, LmCommand,
                                       lm_random_draw(&random, bot->commands->len));
        g_array_append_val(played, game->next);
        lm_adventure_turn(quest, game, NULL);
        /* A long fight that is being won does not use up the bot's patience. */
        lowest =
            game->foe == LM_NOTHING ? G_MAXINT : MIN(lowest, foe_health > 0 ? foe_health : lowest);
        longest += game->foe != LM_NOTHING && game->foe_health < lowest;
    }
    if (game->state.result.outcome == LM_OUTCOME_WON)
        keep_win(quest, played, search);
}

static void count_items(const LmList *items, gint64 *counts)
{
    for (int each = 0; each < items->count; each++)
        counts[items->at[each]]++;
}

/* Only the limit on what the knight carries can make it worth leaving something behind. */
static gboolean may_overflow(const LmQuest *quest)
{
    gint64 counts[LM_QUEST_MOST_THINGS] = {0};
    const gint64 gold = lm_quest_total_gold(quest);
    count_items(&lm_quest_knight(quest)->items, counts);
    for (int monster = 0; monster < lm_quest_count(quest, LM_PART_MONSTER); monster++)
        count_items(&lm_quest_monster(quest, monster)->items, counts);
    for (int prop = 0; prop < lm_quest_count(quest, LM_PART_PROP); prop++)
        count_items(&lm_quest_prop(quest, prop)->items, counts);
    for (int index = 0; index < lm_quest_count(quest, LM_PART_ROOM); index++) {
        const LmRoom *room = lm_quest_room(quest, index);
        count_items(&room->items, counts);
        for (int each = 0; each < room->sells.count; each++) {
            const int price = lm_quest_gear(quest, room->sells.at[each])->price;
            counts[room->sells.at[each]] += price > 0 ? gold / price : LM_QUEST_MOST_CARRIED;
        }
    }
    for (int item = 0; item < lm_quest_count(quest, LM_PART_ITEM); item++) {
        if (counts[item] > LM_QUEST_MOST_CARRIED)
            return TRUE;
    }
    return FALSE;
}

static void add_single_takes(const LmQuest *quest, const LmAdventure *game, GArray *commands)
{
    const LmList items = lm_adventure_items_in(quest, game, game->room);
    for (int each = 0; each < items.count; each++)
        g_array_append_vals(commands, &(LmCommand){.act = LM_ACT_TAKE, .target = items.at[each]},
                            1);
}

/* True if every game was tried, so that there is no more to find with this seed. */
static gboolean try_every_game(const LmQuest *quest, LmSearch *search)
{
    g_autoptr(GArray) commands = g_array_new(FALSE, FALSE, sizeof(LmCommand));
    g_autofree LmAdventure *game = g_malloc(quest->level.state_size);
    const gboolean takes_singly = may_overflow(quest);
    gboolean drew_at_random = FALSE;
    lm_adventure_start(quest, game, search->options.seed, NULL);
    lm_positions_forget_visits(quest, game);
    g_auto(LmPositions) positions;
    lm_positions_init(&positions, quest, game);
    for (guint index = 0; index < positions.games->len; index++) {
        const LmAdventure *before = lm_positions_game(&positions, index);
        lm_commands_list(quest, before, commands);
        if (takes_singly)
            add_single_takes(quest, before, commands);
        if (!lm_search_spend(search, commands->len) ||
            positions.games->len > MEMORY_FOR_GAMES / quest->level.state_size)
            return FALSE;
        for (guint each = 0; each < commands->len; each++) {
            LmStep step = {.from = index, .command = g_array_index(commands, LmCommand, each)};
            memcpy(game, before, quest->level.state_size);
            game->next = step.command;
            lm_adventure_turn(quest, game, NULL);
            drew_at_random |= game->random.state != search->options.seed;
            if (game->state.result.outcome == LM_OUTCOME_WON) {
                g_autoptr(GArray) path = lm_positions_path(&positions, step);
                keep_win(quest, path, search);
                return TRUE;
            }
            lm_positions_forget_visits(quest, game);
            if (game->state.result.outcome == LM_OUTCOME_PLAYING)
                lm_positions_add(&positions, game, &step);
        }
    }
    if (!drew_at_random)
        search->disproof = g_strdup_printf(
            ngettext("the game has %u position, which does not lead to a win",
                     "the game has %u positions, and none leads to a win", positions.games->len),
            positions.games->len);
    return TRUE;
}

void lm_quest_search(const LmLevel *level, LmSearch *search)
{
    const LmQuest *quest = lm_quest_of(level);
    if (lm_quest_is_hopeless(quest)) {
        search->disproof = g_strdup(_("with the best of everything and the luckiest rolls, the "
                                      "knight falls to a monster that must be beaten"));
        return;
    }
    g_auto(LmQuestBot) bot;
    lm_quest_bot_init(&bot, quest);
    for (guint32 number = 0; !search->win && lm_search_goes_on(search); number++) {
        if (number == 1 && lm_quest_runs_short(quest)) {
            search->disproof = g_strdup(_("even with every fight won for nothing, the items, gold "
                                          "or mana run out before the last lock opens"));
            return;
        }
        if (number == GAMES_BEFORE_EXHAUSTION && try_every_game(quest, search))
            return;
        try_game(&bot, number, search);
    }
}
