#include "play/check.h"
#include "quest/format/schema.h"
#include "quest/text/interpreter.h"
#include "solve/rate.h"
#include "solve/solve.h"
#include "typed-game.h"

/* No roll in it is random. The inn is the start; the rat is east of it, and the locked lair south.
 */
static const char base[] =
    "[Knight]\nHealth=20\nMana=6\nGold=3\nDamage=2\nCritical=0\nItems=salve\nSpells=bolt\n"
    "[Room inn]\nAt=1,1\nStart=true\nRest=3\nSells=long-sword;long-coat\nGold=9\n"
    "[Room cellar]\nAt=2,1\nKind=damp\nMonster=rat\n"
    "[Room lair]\nAt=1,2\nMonster=king\nNeeds=rat\n"
    "[Item salve]\nName=Hojivá mast\nEffect=heal 5\n"
    "[Item long-sword]\nKind=weapon\nDamage=5\nPrice=9\n"
    "[Item long-coat]\nKind=armour\nArmour=1\nPrice=2\n"
    "[Spell bolt]\nCost=2\nInFight=harm 4\nInFight.damp=stun 1\n"
    "[Tip hello]\nRoom=inn\nText=Mind the rat.\nUntil=rat\n"
    "[Monster king]\nHealth=8\nDamage=1\nCritical=0\nFinal=true\n"
    "[Monster rat]\nHealth=7\nDamage=2\nCritical=0\n";

static LmSource *source_with(const char *more)
{
    g_autofree char *text = g_strconcat(base, more, NULL);
    return lm_source_new(&lm_quest_kind, text, NULL);
}

static Game start(const char *more)
{
    g_autoptr(LmSource) source = source_with(more);
    return game_start(source);
}

static void what_is_not_possible_costs_no_turn(void **state)
{
    g_auto(Game) game = start("");
    assert_told(&game, "attak", "Did you mean 'attack'?");
    assert_told(&game, "ta", "take, talk");
    assert_told(&game, "n", "no way through");
    assert_told(&game, "s", "Still alive: rat");
    assert_told(&game, "attack", "nothing to fight");
    assert_told(&game, "rest", "need no rest");
    assert_told(&game, "use salve", "would do nothing");
    assert_told(&game, "buy long", "long-sword, long-coat");
    assert_told(&game, "buy sword", "costs 9 gold, and you have 3");
    assert_told(&game, "cast \x1b[2J\xff", "For 'cast' you have: bolt");
    assert_told(&game, "talk/look/map/status/inventory/spells/help/ /-", "Mind the rat.");
    assert_int_equal(game.session->state->result.ticks, 0);
    for (guint each = 0; each < game.transcript->lines->len; each++)
        assert_null(
            strchr(g_array_index(game.transcript->lines, LmTranscriptLine, each).text, '\x1b'));
}

static void a_whole_game_is_played_in_few_letters(void **state)
{
    g_auto(Game) game = start("");
    assert_told(&game, "TAK/b  Sw/eq long s/  go   EAST ", "Rat bars the way");
    assert_told(&game, "w", "Not in a fight");
    assert_told(&game, "a/u hojiva", "You regain 2 health");
    assert_told(&game, "a", "A way has opened: lair");
    assert_told(&game, "w/talk", "Nobody here");
    assert_told(&game, "r/s/c b/a", "You have won.");
    assert_int_equal(game.session->state->result.score, 9 + 70 + 80 + 190);
    assert_told(&game, "n", "The game is over.");
}

static void monsters_fight_as_their_keys_say(void **state)
{
    g_auto(Game) twice = start("Strikes=2\nDrain=4\nRegrowth=1\nArmour=5\n");
    assert_told(&twice, "e/a", "Rat: 7/7. You: health 16/20, mana 2/6.");
    assert_told(&twice, "a/a/a/a", "You have fallen.");
    g_auto(Game) heavy = start("HeavyEvery=2\nHeavyDamage=9\n");
    assert_told(&heavy, "e/a", "winds up");
    assert_told(&heavy, "cast bolt", "Rat is stunned");
    assert_told(&heavy, "cast bolt", "would do nothing");
    assert_told(&heavy, "a/a", "heavy blow for 9");
    g_auto(Game) keen = start("Critical=100\n");
    assert_told(&keen, "e/a", "hits you for 4. A critical hit!");
}

static void a_saved_game_resumes_only_in_its_own_quest(void **state)
{
    g_auto(Game) saved = start("");
    assert_told(&saved, "take/e/a", "Rat: 5/7");
    g_auto(Game) same = start("");
    assert_true(lm_transcript_resume(same.transcript, saved.session->replay, NULL));
    assert_memory_equal(same.session->state, saved.session->state, saved.level->state_size);
    g_auto(Game) changed = start("Health=1\n");
    assert_false(lm_transcript_resume(changed.transcript, saved.session->replay, NULL));
}

static void lines_are_completed(void **state)
{
    g_auto(Game) game = start("");
    g_auto(GStrv) verbs = lm_transcript_complete(game.transcript, "ta");
    g_auto(GStrv) wares = lm_transcript_complete(game.transcript, "b lo");
    assert_true(g_strv_equal((const char *const *)verbs, (const char *[]){"take", "talk", NULL}));
    assert_true(g_strv_equal((const char *const *)wares, (const char *[]){"buy long-coat", NULL}));
}

static void assert_finds(const char *more, const char *expected)
{
    g_autoptr(LmSource) source = source_with(more);
    g_autofree char *findings = findings_of(source);
    assert_string_equal(findings, expected);
}

static void mistakes_are_located_and_do_not_cascade(void **state)
{
    assert_finds("", "");
    assert_finds("Items=salve; slave\n", "quest-unknown-name@51:14");
    assert_finds("Armour=5-\nStrikes = 6\n", "quest-value@51:8 quest-value@52:11");
    assert_finds("[Room\nAt=9,9\n[Room two words]\nAt=x\n", "quest-syntax@51:1 quest-syntax@53:1");
    assert_finds("[Spell x]\nAtPeace.dry=heal 1\n", "quest-unknown-name@52:9");
    assert_finds("[Item x]\n[Quest]\nIgnore=quest-unused\n", "");
    assert_finds("[Quest]\nFormat=3\n", "quest-value@52:8");
}

static LmVerdict verdict_with(const char *more)
{
    g_autoptr(LmSource) source = source_with(more);
    g_autoptr(LmLevel) level = lm_level_compile(source, LM_DIFFICULTY_NORMAL, NULL);
    g_autoptr(LmSolution) solution = lm_solve(level, &(LmSolveOptions){.budget = 300000});
    return solution->verdict;
}

static void the_solver_has_three_answers(void **state)
{
    assert_int_equal(verdict_with(""), LM_VERDICT_WINNABLE);
    assert_int_equal(verdict_with("Health=900\n"), LM_VERDICT_UNWINNABLE);
    assert_int_equal(verdict_with("Health=900\nCritical=5\n"), LM_VERDICT_UNKNOWN);

    g_autoptr(LmSource) source = lm_source_new(
        &lm_quest_kind,
        "[Room a]\nAt=1,1\nStart=true\nMonster=m\n[Monster m]\nHealth=99\nDamage=5-9\nFinal=true\n",
        NULL);
    g_autoptr(LmLevel) level = lm_level_compile(source, LM_DIFFICULTY_NORMAL, NULL);
    g_autoptr(LmSolution) solution = lm_solve(level, &(LmSolveOptions){0});
    assert_int_equal(solution->verdict, LM_VERDICT_UNWINNABLE);
}

static LmSource *open_knights_quest(void)
{
    g_autofree char *path =
        g_build_filename(g_getenv("MAZEKIT_SOURCE_DIR"), "levels", "13-far-marches", NULL);
    return lm_source_open(path, NULL);
}

static void winning_the_knights_quest_takes_everything(void **state)
{
    g_autoptr(LmSource) source = open_knights_quest();
    g_autoptr(LmLevel) level = lm_level_compile(source, LM_DIFFICULTY_NORMAL, NULL);
    g_autoptr(LmRating) rating = lm_rate(level, &(LmRateOptions){.seed = 1, .games = 1000});
    assert_int_equal(rating->bot_count, 5);
    assert_int_equal(rating->won.games, 1000);
    assert_in_range(rating->won.wins, 800, 1000);
    for (guint each = 1; each < rating->bot_count; each++) {
        assert_int_equal(rating->bots[each].won.games, 1000);
        assert_in_range(rating->bots[each].won.wins, 0, 400);
    }
}

static void glib_reads_the_same_texts_and_each_has_a_czech_one(void **state)
{
    g_autoptr(LmSource) source = open_knights_quest();
    g_autoptr(LmQuest) quest = lm_quest_read(&source->files[LM_FILE_MAIN], NULL);
    g_autoptr(GKeyFile) file = g_key_file_new();
    assert_true(g_key_file_load_from_file(file, source->files[LM_FILE_MAIN].path,
                                          G_KEY_FILE_KEEP_TRANSLATIONS, NULL));
    for (LmPart part = 0; part < LM_PART_COUNT; part++) {
        for (int index = 0; index < lm_quest_count(quest, part); index++) {
            const LmThing *thing = lm_quest_thing(quest, part, index);
            g_autofree char *group =
                g_strchomp(g_strjoin(" ", lm_quest_parts[part].name, thing->id, NULL));
            g_autofree char *text = g_key_file_get_string(file, group, "Text", NULL);
            assert_int_equal(g_strcmp0(text, thing->text), 0);
            assert_int_equal(g_key_file_has_key(file, group, "Text[cs]", NULL), text != NULL);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_not_possible_costs_no_turn),
        cmocka_unit_test(a_whole_game_is_played_in_few_letters),
        cmocka_unit_test(monsters_fight_as_their_keys_say),
        cmocka_unit_test(a_saved_game_resumes_only_in_its_own_quest),
        cmocka_unit_test(lines_are_completed),
        cmocka_unit_test(mistakes_are_located_and_do_not_cascade),
        cmocka_unit_test(the_solver_has_three_answers),
        cmocka_unit_test(winning_the_knights_quest_takes_everything),
        cmocka_unit_test(glib_reads_the_same_texts_and_each_has_a_czech_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
