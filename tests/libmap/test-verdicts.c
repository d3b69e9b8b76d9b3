/* "Unwinnable" is a proof: it is held against every key and every command that a player has. */
#include "levels.h"
#include "play/check.h"
#include "quest/game/game.h"
#include "solve/solve.h"

enum {
    MOST_POSITIONS = 20000
};

/* Breadth first through the kind's own input and tick, without anything that the solver knows.
 * `forget` drops what only counts, so that positions repeat. */
static gboolean some_inputs_win(const LmLevel *level, guint64 seed, char *const *inputs,
                                void (*forget)(const LmLevel *level, LmState *state))
{
    const LmKind *kind = level->kind;
    g_autoptr(GHashTable) known = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autofree LmState *state = g_malloc(level->state_size);
    void *scratch = kind->new_scratch(level);
    kind->start(level, state, seed);
    g_ptr_array_add(queue, g_bytes_new(state, level->state_size));
    gboolean wins = FALSE;
    for (guint next = 0; next < MIN(queue->len, MOST_POSITIONS) && !wins; next++) {
        for (char *const *input = inputs; *input && !wins; input++) {
            memcpy(state, g_bytes_get_data(queue->pdata[next], NULL), level->state_size);
            assert_true(**input == '\0' || kind->input(level, state, *input));
            kind->tick(level, state, scratch);
            wins = state->result.outcome == LM_OUTCOME_WON;
            if (state->result.outcome != LM_OUTCOME_PLAYING)
                continue;
            forget(level, state);
            g_autoptr(GBytes) position = g_bytes_new(state, level->state_size);
            if (g_hash_table_contains(known, position))
                continue;
            g_hash_table_add(known, position);
            g_ptr_array_add(queue, g_steal_pointer(&position));
        }
    }
    kind->free_scratch(scratch);
    return wins;
}

static gboolean random_inputs_win(const LmLevel *level, char **inputs, LmRandom *random)
{
    g_autoptr(LmSession) session = lm_session_new(level, lm_random_next(random));
    for (int tick = 0; tick < 200 && !lm_session_is_over(session); tick++) {
        const char *input = inputs[lm_random_draw(random, g_strv_length(inputs))];
        if (*input != '\0')
            lm_session_input(session, input);
        lm_session_tick(session);
    }
    return session->state->result.outcome == LM_OUTCOME_WON;
}

typedef struct {
    LmSource *(*draw)(LmRandom *random);
    const char *inputs;
    void (*forget)(const LmLevel *level, LmState *state);
} Family;

static void hold_verdicts(const Family *family, int rounds)
{
    g_auto(GStrv) inputs = g_strsplit(family->inputs, ",", -1);
    LmRandom random = {6};
    int verdicts[3] = {0};
    int won_by_force = 0;
    for (int round = 0; round < rounds;) {
        g_autoptr(LmSource) source = family->draw(&random);
        g_autoptr(LmLevel) level = lm_level_compile(source, LM_DIFFICULTY_NORMAL, NULL);
        if (!level)
            continue;
        round++;
        g_autoptr(LmSolution) solution =
            lm_solve(level, &(LmSolveOptions){.budget = 300000, .any_win = TRUE});
        verdicts[solution->verdict]++;
        gboolean is_won = some_inputs_win(level, lm_random_next(&random), inputs, family->forget);
        won_by_force += is_won;
        for (int seed = 0; solution->reason && level->kind == &lm_maze_kind && seed < 2; seed++)
            is_won |= some_inputs_win(level, lm_random_next(&random), inputs, family->forget);
        for (int game = 0; solution->reason && game < 100; game++)
            is_won |= random_inputs_win(level, inputs, &random);
        if (is_won && solution->verdict == LM_VERDICT_UNWINNABLE)
            fail_msg("this can be won:\n%s", source->files[LM_FILE_MAIN].content->str);
    }
    assert_in_range(won_by_force, rounds / 10, rounds);
    assert_in_range(verdicts[LM_VERDICT_UNWINNABLE], rounds / 10, rounds);
}

static LmSource *draw_maze(LmRandom *random)
{
    char map[] = "#######\n#1   2#\nA     A\n#     #\n#3   4#\n#######\n";
    for (const char *piece = "@######567"; *piece;) {
        char *cell = &map[lm_random_draw(random, sizeof map - 1)];
        if (*cell == ' ')
            *cell = *piece++;
    }
    return lm_source_new(&lm_maze_kind, map,
                         "PLAYER_LIVES 1\nPLAYER_SPEED 2\nGHOST_SPEED 2\nSCATTER_MODE_DUR 1\n"
                         "CHASE_MODE_DUR 1\n");
}

/* Frightened ghosts draw at junctions, and bonuses anywhere. */
static LmSource *draw_maze_with_luck(LmRandom *random)
{
    char map[] = "#######\n#1   2#\nA     A\n#     #\n#3   4#\n#######\n";
    for (const char *piece = "@######o567"; *piece;) {
        char *cell = &map[lm_random_draw(random, sizeof map - 1)];
        if (*cell == ' ')
            *cell = *piece++;
    }
    g_autofree char *config = g_strdup_printf(
        "PLAYER_LIVES 1\nPLAYER_SPEED 2\nGHOST_SPEED 2\nFRIGHTENED_SPEED 2\n"
        "FRIGHTENED_MODE_DUR 1\nSCATTER_MODE_DUR 1\nCHASE_MODE_DUR 1\nBONUS_CHANCE %d\n",
        lm_random_draw(random, 4) == 0 ? 50 : 0);
    return lm_source_new(&lm_maze_kind, map, config);
}

static void forget_clock(const LmLevel *level, LmState *state)
{
    const gboolean has_bonuses = lm_maze_of(level)->settings[LM_KEY_BONUS_CHANCE] > 0;
    state->result = (LmResult){.ticks = has_bonuses ? state->result.ticks % LM_TICKS_PER_FRAME : 0};
    ((LmPosition *)state)->steps = ((LmPosition *)state)->events = 0;
}

static void no_keys_win_a_maze_that_was_called_unwinnable(void **state)
{
    hold_verdicts(&(Family){draw_maze, ",up,left,down,right", forget_clock}, 60);
}

static void no_seed_wins_a_maze_with_luck_that_was_called_unwinnable(void **state)
{
    hold_verdicts(&(Family){draw_maze_with_luck, ",up,left,down,right", forget_clock}, 40);
}

/* A draw among two, three or four ways depends on which of four bands its number falls in. So these
 * states of the generator give every outcome of up to three draws, without the solver's dice. */
enum {
    BANDS = 4,
    MOST_DRAWS = 3,
    LUCKS = BANDS * BANDS * BANDS,
};

static void find_lucks(LmRandom *lucks)
{
    static const guint32 twelfths[BANDS] = {0, 4, 6, 11};
    for (guint64 state = 0, found = 0; found < LUCKS; state++) {
        LmRandom random = lucks[found] = (LmRandom){state};
        gboolean fits = TRUE;
        for (guint64 draw = 0, rest = found; draw < MOST_DRAWS; draw++, rest /= BANDS)
            fits &= lm_random_draw(&random, 12) == twelfths[rest % BANDS];
        found += (guint64)fits;
    }
}

static int count_outcomes(LmRandom before, LmRandom after)
{
    int outcomes = 1;
    for (; before.state != after.state; lm_random_next(&before)) {
        outcomes *= BANDS;
        assert_true(outcomes <= LUCKS);
    }
    return outcomes;
}

static void queue_if_new(const LmMaze *maze, LmPosition *position, GHashTable *known,
                         GPtrArray *queue)
{
    if (lm_position_is_over(position))
        return;
    forget_clock(&maze->level, &position->state);
    position->random.state = 0;
    g_autoptr(GBytes) bytes = g_bytes_new(position, maze->level.state_size);
    if (g_hash_table_contains(known, bytes))
        return;
    g_hash_table_add(known, bytes);
    g_ptr_array_add(queue, g_steal_pointer(&bytes));
}

/* Presses every key on every tick, with every outcome of luck. Unknown if that is too much. */
static LmVerdict judge_by_force(const LmMaze *maze, const LmRandom *lucks, guint most_positions)
{
    const gsize size = maze->level.state_size;
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GPtrArray) queue = g_ptr_array_new();
    g_autofree LmRouter *router = lm_router_new(maze);
    g_autofree LmPosition *position = g_malloc(size);
    lm_position_start(maze, position, 0);
    g_ptr_array_add(queue, g_bytes_new(position, size));
    g_hash_table_add(known, queue->pdata[0]);
    for (guint next = 0; next < queue->len; next++) {
        if (next == most_positions)
            return LM_VERDICT_UNKNOWN;
        for (int key = LM_UP; key <= (maze->game->can_stop ? LM_STOP : LM_NO_DIRECTION); key++) {
            for (int luck = 0, outcomes = 1; luck < outcomes; luck++) {
                memcpy(position, g_bytes_get_data(queue->pdata[next], NULL), size);
                position->random = lucks[luck];
                if (key != LM_NO_DIRECTION)
                    position->wanted = (guint8)key;
                lm_position_tick(maze, position, router);
                outcomes = MAX(outcomes, count_outcomes(lucks[luck], position->random));
                if (position->state.result.outcome == LM_OUTCOME_WON)
                    return LM_VERDICT_WINNABLE;
                queue_if_new(maze, position, known, queue);
            }
        }
    }
    return LM_VERDICT_UNWINNABLE;
}

/* Scatters `pieces` over the floor of `plan`. Returns how many mazes took another seed to win. */
static int hold_game_verdicts(const char *plan, const char *pieces, const char *config, int rounds)
{
    LmRandom lucks[LUCKS];
    find_lucks(lucks);
    LmRandom random = {24};
    int agreed[3] = {0};
    int other_seeds = 0;
    for (int round = 0; round < rounds;) {
        g_autofree char *map = g_strdup(plan);
        for (const char *piece = pieces; *piece;) {
            char *cell = &map[lm_random_draw(&random, (guint32)strlen(map))];
            if (*cell == ' ')
                *cell = *piece++;
        }
        g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, map, config);
        g_autoptr(LmLevel) level = lm_level_compile(source, LM_DIFFICULTY_NORMAL, NULL);
        if (!level)
            continue;
        round++;
        g_autoptr(LmSolution) solution =
            lm_solve(level, &(LmSolveOptions){.budget = 3000000, .any_win = TRUE});
        /* A win has been played through already, so it needs less of a second opinion. */
        const LmVerdict truth =
            judge_by_force(lm_maze_of(level), lucks, solution->replay ? 300 : MOST_POSITIONS);
        if (solution->verdict == truth || (solution->replay && truth == LM_VERDICT_UNKNOWN))
            agreed[solution->verdict]++;
        else if (solution->verdict != LM_VERDICT_UNKNOWN && truth != LM_VERDICT_UNKNOWN)
            fail_msg("this is not %s:\n%s", lm_verdict_name(solution->verdict), map);
        other_seeds += solution->seed != 0;
    }
    assert_in_range(agreed[LM_VERDICT_WINNABLE], rounds / 10, rounds);
    assert_in_range(agreed[LM_VERDICT_UNWINNABLE], rounds / 10, rounds);
    return other_seeds;
}

#define SMALL_PLAN "######\n#1  2#\n#    #\n#3  4#\n######\n"

static void mazekit_verdicts_are_those_of_brute_force(void **state)
{
    hold_game_verdicts(SMALL_PLAN, "@##o56",
                       "PLAYER_LIVES 1\nPLAYER_SPEED 2\nGHOST_SPEED 2\nFRIGHTENED_SPEED 2\n"
                       "FRIGHTENED_MODE_DUR 1\nSCATTER_MODE_DUR 1\nCHASE_MODE_DUR 1\n",
                       40);
}

static void berkeley_verdicts_are_those_of_brute_force(void **state)
{
    const int other_seeds = hold_game_verdicts(SMALL_PLAN, "@###56", "GAME berkeley\n", 60) +
                            hold_game_verdicts(SMALL_PLAN, "@###o567", "GAME berkeley\n", 40);
    assert_true(other_seeds > 0);
}

static void arcade_verdicts_are_those_of_brute_force(void **state)
{
    hold_game_verdicts(SMALL_PLAN, "@##567", "GAME arcade\nPLAYER_LIVES 1\nGHOST_PACE 150\n", 20);
    hold_game_verdicts(SMALL_PLAN, "@###o567",
                       "GAME arcade\nPLAYER_LIVES 1\nARCADE_LEVEL 9\nGHOST_PACE 150\n", 20);
}

static const char *pick(LmRandom *random, const char *first, const char *second, const char *third)
{
    return (const char *[]){first, second, third}[lm_random_draw(random, 3)];
}

static LmSource *draw_quest(LmRandom *random)
{
    g_autoptr(GString) text = g_string_new("[Knight]\nHealth=8\nMana=2\nCritical=0\nSpells=s\n");
    g_string_append_printf(text, "Damage=%s\n", pick(random, "1", "2", "1-2"));
    g_string_append_printf(text, "[Room a]\nAt=1,1\nStart=true\n%s",
                           pick(random, "Items=p;w\n", "Gold=2\nSells=p;w\n", "Gold=1\nRest=1\n"));
    g_string_append(text, "[Room b]\nAt=2,1\nMonster=m0\nItems=p\n");
    g_string_append_printf(text, "[Room c]\nMonster=m1\n%s",
                           pick(random, "At=3,1\n", "At=1,2\n", "At=1,2\nNeeds=m0\n"));
    for (int monster = 0; monster < 2; monster++) {
        g_string_append_printf(text, "[Monster m%d]\nFinal=%d\nCritical=0\n", monster, monster);
        g_string_append_printf(text, "Health=%s\n", pick(random, "2", "9", "30"));
        g_string_append_printf(text, "Damage=%s\n", pick(random, "1", "3", "8"));
        g_string_append(text, pick(random, "", "Regrowth=1\n", "HeavyEvery=2\nHeavyDamage=1\n"));
    }
    g_string_append_printf(text, "[Item p]\nPrice=1\nEffect=%s\n",
                           pick(random, "heal 7", "harm 5", "guard 6"));
    g_string_append_printf(
        text, "[Item w]\nPrice=2\n%s",
        pick(random, "Kind=weapon\nDamage=4\n", "Kind=armour\nArmour=2\n", "Effect=vigour 9\n"));
    g_string_append_printf(text, "[Spell s]\nCost=1\nInFight=%s\n",
                           pick(random, "stun 2", "might 3", "heal 2;harm 1"));
    return lm_source_new(&lm_quest_kind, text->str, NULL);
}

static void forget_counts(const LmLevel *level, LmState *state)
{
    state->result = (LmResult){0};
    ((LmAdventure *)state)->steps = 0;
}

static void no_commands_win_a_quest_that_was_called_unwinnable(void **state)
{
    const char *commands = "go north,go west,go south,go east,take,take p,take w,use p,use w,"
                           "equip w,rest,buy p,buy w,attack,cast s";
    hold_verdicts(&(Family){draw_quest, commands, forget_counts}, 150);
}

/* Too few keys, coins or mana points for too many locks, and a fight with dice. */
static LmSource *draw_puzzle(LmRandom *random)
{
    g_autoptr(GString) text =
        g_string_new("[Quest]\nFormat=2\n[Knight]\nHealth=4\nCritical=0\nSpells=s\n");
    g_string_append_printf(text, "Mana=%s\n", pick(random, "1", "2", "4"));
    g_string_append_printf(
        text, "[Room a]\nAt=1,1\nStart=true\n%s",
        pick(random, "Items=k\n", "Gold=3\nSells=k\n", "Gold=1\nRest=1\nItems=k\n"));
    g_string_append_printf(text, "[Room b]\nAt=2,1\nMonster=m\n%s",
                           pick(random, "", "Needs=k\n", "Items=k\n"));
    g_string_append_printf(text, "[Room c]\nAt=3,1\nFinal=true\n%s",
                           pick(random, "", "Needs=k\n", "Needs=k;m\n"));
    g_string_append_printf(text, "[Monster m]\nHealth=2\nCritical=0\n%s",
                           pick(random, "Damage=1\n", "Damage=1-2\n", "Damage=1\nDrain=1\n"));
    for (int thing = 0; thing < 2; thing++) {
        g_string_append_printf(text, "[Thing t%d]\nRoom=%c\nUnlocks=%c\n", thing, 'a' + thing,
                               'b' + thing);
        g_string_append_printf(text, "ChangedBy=%s\n", pick(random, "k", "s", "k;s"));
        g_string_append(text, pick(random, "", "", "KeepsItem=true\n"));
        g_string_append(text, pick(random, "", "Gold=1\n", "Effect=mana 1-2\n"));
    }
    g_string_append_printf(text, "[Item k]\nPrice=2\n%s[Spell s]\nCost=2\n",
                           pick(random, "", "Effect=mana 2\n", "Effect=heal 2\n"));
    return lm_source_new(&lm_quest_kind, text->str, NULL);
}

static void no_commands_win_a_puzzle_that_was_called_unwinnable(void **state)
{
    const char *commands = "go west,go east,take,use k,buy k,rest,attack,use k on t0,use k on "
                           "t1,cast s on t0,cast s on t1";
    hold_verdicts(&(Family){draw_puzzle, commands, forget_counts}, 150);
}

static LmVerdict verdict_of(const char *name)
{
    g_autofree char *path = case_path("quests", name, "Quest.ini");
    g_autoptr(LmSource) source = lm_source_open(path, NULL);
    g_autoptr(LmLevel) level = lm_level_compile(source, LM_DIFFICULTY_NORMAL, NULL);
    g_autoptr(LmSolution) solution = lm_solve(level, &(LmSolveOptions){.seed = 1});
    return solution->verdict;
}

static void awkward_quests_get_the_right_verdict(void **state)
{
    assert_int_equal(verdict_of("carry-limit"), LM_VERDICT_WINNABLE);
    assert_int_equal(verdict_of("deadly-guard"), LM_VERDICT_UNWINNABLE);
    assert_int_equal(verdict_of("long-fight"), LM_VERDICT_WINNABLE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_keys_win_a_maze_that_was_called_unwinnable),
        cmocka_unit_test(no_seed_wins_a_maze_with_luck_that_was_called_unwinnable),
        cmocka_unit_test(mazekit_verdicts_are_those_of_brute_force),
        cmocka_unit_test(berkeley_verdicts_are_those_of_brute_force),
        cmocka_unit_test(arcade_verdicts_are_those_of_brute_force),
        cmocka_unit_test(no_commands_win_a_quest_that_was_called_unwinnable),
        cmocka_unit_test(no_commands_win_a_puzzle_that_was_called_unwinnable),
        cmocka_unit_test(awkward_quests_get_the_right_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
