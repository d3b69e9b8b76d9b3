/* A player of quests. It knows the rules and the map, and never looks at the game's generator. */
#pragma once

#include "quest/game/command.h"

/* What a bot must do without. */
typedef enum {
    LM_DENIED_NOTHING,
    LM_DENIED_SPELLS,
    LM_DENIED_ITEMS, /* supplies; it still wears and wields what it has */
    LM_DENIED_MARKET,
    LM_DENIED_INN,
    LM_DENIED_COUNT,
} LmDenial;

typedef struct {
    const LmQuest *quest;
    const LmAdventure *game;
    LmDenial denial;
    GArray *commands;                      /* LmCommand: those that it may give now */
    GArray *changes;                       /* LmCommand: every way to change a prop */
    guint8 is_vital[LM_QUEST_MOST_THINGS]; /* by prop: it opens a room, or gives what does */
    int put_off; /* a prop that it changes only when nothing else is left; or LM_NOTHING */
} LmQuestBot;

void lm_quest_bot_init(LmQuestBot *bot, const LmQuest *quest);
void lm_quest_bot_clear(LmQuestBot *bot);
/* LM_ACT_NONE if it sees nothing to do. */
LmCommand lm_quest_bot_choose(LmQuestBot *bot, const LmAdventure *game);
/* The cost of one choice, in things looked at. */
guint64 lm_quest_bot_cost(const LmQuest *quest);
guint32 lm_quest_longest_game(const LmLevel *level);

/* Finds the vital props. */
void lm_quest_bot_study_locks(LmQuestBot *bot);
/* Whether a lock or a vital prop, other than `except`, still waits for an item. */
gboolean lm_quest_bot_needs_item(const LmQuestBot *bot, int item, int except);
/* The most mana that a vital prop still takes, which it knows the spell for. */
int lm_quest_bot_mana_needed(const LmQuestBot *bot);
/* Whether a `use` or `cast` spends what a lock waits for. */
gboolean lm_quest_bot_would_waste(const LmQuestBot *bot, LmCommand command);

LmCommand lm_quest_bot_roam(const LmQuestBot *bot);
/* What a command of the bot's would set off; NULL if it is no `use` or `cast`. */
const LmEffects *lm_quest_bot_effects(const LmQuestBot *bot, LmCommand command);

static inline double lm_range_mean(LmRange range)
{
    return (range.min + range.max) / 2.0;
}

/* The mean amount of one kind among some effects, which may be NULL. */
double lm_effects_mean(const LmEffects *effects, LmEffectKind kind);

extern const LmBots lm_quest_bots;

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmQuestBot, lm_quest_bot_clear)
