/* Quests as a kind of level. */
#include "quest/check/rules.h"
#include "quest/game/game.h"
#include "quest/search/bot.h"
#include "quest/search/search.h"

enum {
    EASY_PERCENT = 85,
    HARD_PERCENT = 115
};

static void scale(int *amount, int percent)
{
    *amount = (*amount * percent + 50) / 100;
}

static void apply_difficulty(LmQuest *quest, LmDifficulty difficulty)
{
    if (difficulty == LM_DIFFICULTY_NORMAL)
        return;
    const int percent = difficulty == LM_DIFFICULTY_EASY ? EASY_PERCENT : HARD_PERCENT;
    for (int index = 0; index < lm_quest_count(quest, LM_PART_MONSTER); index++) {
        LmMonster *monster = quest->things[LM_PART_MONSTER]->pdata[index];
        scale(&monster->health, percent);
        scale(&monster->damage.min, percent);
        scale(&monster->damage.max, percent);
        scale(&monster->heavy_damage.min, percent);
        scale(&monster->heavy_damage.max, percent);
    }
}

static LmLevel *compile(const LmSource *source, LmDifficulty difficulty)
{
    LmQuest *quest = lm_quest_read(&source->files[LM_FILE_MAIN], NULL);
    const LmPreface *preface = lm_quest_preface(quest);
    apply_difficulty(quest, difficulty);
    quest->level = (LmLevel){
        .kind = source->kind,
        .difficulty = difficulty,
        .name = preface->thing.name ? g_strdup(preface->thing.name) : lm_source_base_name(source),
        .author = g_strdup(preface->author),
        .state_size = lm_adventure_size(quest),
    };
    return &quest->level;
}

static void free_level(LmLevel *level)
{
    lm_quest_free((LmQuest *)level);
}

static void *new_scratch(G_GNUC_UNUSED const LmLevel *level)
{
    return g_new0(LmTurnEvents, 1);
}

static void start(const LmLevel *level, LmState *state, guint64 seed)
{
    lm_adventure_start(lm_quest_of(level), (LmAdventure *)state, seed, NULL);
}

static gboolean take_input(const LmLevel *level, LmState *state, const char *input)
{
    LmCommand command;
    if (!lm_command_parse(lm_quest_of(level), input, &command))
        return FALSE;
    ((LmAdventure *)state)->next = command;
    return TRUE;
}

static void tick(const LmLevel *level, LmState *state, void *scratch)
{
    lm_adventure_turn(lm_quest_of(level), (LmAdventure *)state, scratch);
}

static LmEffort effort(G_GNUC_UNUSED const LmLevel *level, const LmState *state)
{
    return (LmEffort){lm_adventure_of(state)->steps, state->result.outcome == LM_OUTCOME_LOST};
}

static char *read_name(const LmSource *source)
{
    g_autoptr(LmQuest) quest = lm_quest_read(&source->files[LM_FILE_MAIN], NULL);
    return g_strdup(lm_quest_preface(quest)->thing.name);
}

static const LmBots *bots(G_GNUC_UNUSED const LmLevel *level)
{
    return &lm_quest_bots;
}

const LmKind lm_quest_kind = {
    .id = "quest",
    .main_file = "Quest.ini",
    .is_typed = TRUE,
    .rules = lm_quest_rules,
    .rule_count = LM_QUEST_RULE_COUNT,
    .check = lm_quest_check,
    .read_name = read_name,
    .compile = compile,
    .free_level = free_level,
    .new_scratch = new_scratch,
    .free_scratch = g_free,
    .start = start,
    .input = take_input,
    .tick = tick,
    .effort = effort,
    .usual_budget = lm_quest_usual_budget,
    .search = lm_quest_search,
    .check_play = lm_quest_check_dead_ends,
    .bots = bots,
};
