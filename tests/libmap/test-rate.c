/* The rating's arithmetic and limits, and what its bots may know. */
#include "levels.h"
#include "maze/tune/tune.h"
#include "play/check.h"

static const char *const CLOSE_RACE = "GHOST_SPEED 5\nBONUS_CHANCE 20\n";

static void the_wilson_interval_has_its_known_values(void **state)
{
    assert_float_equal(lm_win_rate(81, 263).low, 0.2553, 0.0001);
    assert_float_equal(lm_win_rate(81, 263).high, 0.3662, 0.0001);
    assert_float_equal(lm_win_rate(0, 20).low, 0, 0);
    assert_float_equal(lm_win_rate(0, 20).high, 0.1611, 0.0001);
    assert_float_equal(lm_win_rate(20, 20).high, 1, 0);
}

static gboolean refuse(G_GNUC_UNUSED double share, G_GNUC_UNUSED void *data)
{
    return FALSE;
}

static void cancelling_stops_the_games(void **state)
{
    g_autoptr(LmLevel) level = level_of(VALID_MAP, CLOSE_RACE, LM_DIFFICULTY_NORMAL);
    g_autoptr(LmRating) rating =
        lm_rate(level, &(LmRateOptions){.threads = 1, .progress = {refuse, NULL}});
    assert_true(rating->cancelled);
    assert_int_equal(rating->won.games, 0);
    assert_int_equal(rating->grade, LM_GRADE_UNKNOWN);
}

static void a_small_budget_plays_fewer_games_on_any_threads(void **state)
{
    g_autoptr(LmLevel) level = level_of(VALID_MAP, CLOSE_RACE, LM_DIFFICULTY_NORMAL);
    g_autoptr(LmRating) one = lm_rate(level, &(LmRateOptions){.threads = 1, .budget = 100000});
    g_autoptr(LmRating) many = lm_rate(level, &(LmRateOptions){.threads = 5, .budget = 100000});
    assert_in_range(one->won.games, 7, LM_RATE_USUAL_GAMES - 1);
    assert_int_equal(one->won.games, many->won.games);
    assert_float_equal(one->hardness, many->hardness, 0);
}

static void games_cut_short_earn_no_label(void **state)
{
    g_autoptr(LmLevel) level = level_of(VALID_MAP, CLOSE_RACE, LM_DIFFICULTY_NORMAL);
    g_autoptr(LmRating) rating = lm_rate(level, &(LmRateOptions){.budget = 60});
    assert_int_equal(rating->cut_short, 2);
    assert_int_equal(rating->grade, LM_GRADE_UNKNOWN);
}

/* The ticks on which a second bot, shown a game that `disguise` has changed, presses another key.
 */
static int disagreements(const char *map, const char *config,
                         void (*disguise)(LmPosition *position))
{
    g_autoptr(LmLevel) level = level_of(map, config, LM_DIFFICULTY_NORMAL);
    const LmBots *bots = lm_bots_of(level);
    g_autofree LmRouter *router = lm_router_new(lm_maze_of(level));
    g_autofree LmPosition *position = g_malloc(level->state_size);
    g_autofree LmPosition *shown = g_malloc(level->state_size);
    void *bot = bots->new_bot(level, router);
    void *twin = bots->new_bot(level, router);
    int count = 0;
    for (guint seed = 0; seed < 30; seed++) {
        lm_position_start(lm_maze_of(level), position, seed);
        bots->begin(bot, &position->state, seed % bots->variant_count, seed);
        bots->begin(twin, &position->state, seed % bots->variant_count, seed);
        while (position->state.result.outcome == LM_OUTCOME_PLAYING &&
               !(position->events & LM_EVENT_CAUGHT)) {
            memcpy(shown, position, level->state_size);
            disguise(shown);
            bots->act(bot, &position->state);
            bots->act(twin, &shown->state);
            count += shown->wanted != position->wanted;
            lm_position_tick(lm_maze_of(level), position, router);
        }
    }
    bots->free_bot(bot);
    bots->free_bot(twin);
    return count;
}

static void change_the_dice(LmPosition *position)
{
    position->random.state = ~position->random.state;
}

static void hide_the_ghost(LmPosition *position)
{
    position->ghosts[0].state = LM_GHOST_RETURNING;
}

static void bots_watch_the_ghosts_but_not_the_dice(void **state)
{
    assert_int_equal(disagreements(VALID_MAP, CLOSE_RACE, change_the_dice), 0);
    assert_true(disagreements(VALID_MAP, CLOSE_RACE, hide_the_ghost) > 0);
}

/* The arcade's ghosts draw luck only while they are frightened. */
static void the_arcades_bots_imagine_with_dice_of_their_own(void **state)
{
    const char *map = "###########\n"
                      "#1...5...2#\n"
                      "#.#.#.#.#.#\n"
                      "#6.o.@.o.7#\n"
                      "#.#.#.#.#.#\n"
                      "#3...8...4#\n"
                      "###########\n";
    const char *config = "GAME arcade\nARCADE_LEVEL 9\n";
    assert_int_equal(disagreements(map, config, change_the_dice), 0);
    assert_true(disagreements(map, config, hide_the_ghost) > 0);
}

static void hide_the_ghost_at_first(LmPosition *position)
{
    if (position->state.result.ticks == 0)
        hide_the_ghost(position);
}

static void bots_cannot_react_at_once(void **state)
{
    assert_int_equal(disagreements(VALID_MAP, CLOSE_RACE, hide_the_ghost_at_first), 0);
}

/* Here luck has overrated the level, so that even its best change comes out further off. */
static void tuning_offers_nothing_that_is_further_from_the_target(void **state)
{
    g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, VALID_MAP, "GHOST_SPEED 40\n");
    g_autoptr(LmLevel) level = lm_level_compile(source, LM_DIFFICULTY_NORMAL, NULL);
    g_autoptr(LmRating) rating = lm_rate(level, &(LmRateOptions){.games = 2});
    rating->hardness = 50;
    const LmTuneOptions options = {
        .scope = LM_TUNE_MAP, .has_hardness = TRUE, .hardness = 90, .rating = rating};
    g_autoptr(LmTuning) tuning = lm_tune(source, &options, NULL);
    assert_false(tuning->reached);
    assert_int_equal(tuning->advice->len, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wilson_interval_has_its_known_values),
        cmocka_unit_test(cancelling_stops_the_games),
        cmocka_unit_test(a_small_budget_plays_fewer_games_on_any_threads),
        cmocka_unit_test(games_cut_short_earn_no_label),
        cmocka_unit_test(bots_watch_the_ghosts_but_not_the_dice),
        cmocka_unit_test(the_arcades_bots_imagine_with_dice_of_their_own),
        cmocka_unit_test(bots_cannot_react_at_once),
        cmocka_unit_test(tuning_offers_nothing_that_is_further_from_the_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
