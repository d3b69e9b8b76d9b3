/* Quests of format 2: keys, walls, things and talk. */
#include "api/prove.h"
#include "quest/format/edit.h"
#include "solve/solve.h"
#include "typed-game.h"

/* hall | vault (final, behind a wall, and locked by the key)
 * yard   shed (behind the brambles) */
static const char base[] =
    "[Quest]\nFormat=2\n"
    "[Knight]\nMana=4\nSpells=fire\nItems=pie\n"
    "[Room hall]\nAt=1,1\nStart=true\nWalls=east\nText=Dust lies thick. The smith waits.\n"
    "[Room yard]\nAt=1,2\n"
    "[Room shed]\nAt=2,2\nLockedText=Thorns.\n"
    "[Room vault]\nAt=2,1\nFinal=true\nNeeds=key\n"
    "[Item key]\nName=brass key\nAliases=opener\n"
    "[Item pie]\nName=bread and butter\n"
    "[Spell fire]\nCost=3\n"
    "[Thing smith]\nRoom=hall\nText=Sooty.\n"
    "[Tip hello]\nSpeaker=smith\nText=Morning.\nUntil=brambles\n"
    "[Tip key]\nSpeaker=smith\nTopic=key;vault\nText=In the chest.\n"
    "[Thing brambles]\nRoom=yard\nChangedBy=fire\nChangeText=They "
    "burn.\nTextAfter=Ash.\nUnlocks=shed\n"
    "[Thing chest]\nRoom=shed\nItems=key\nGold=7\nVerbs=open;kick\n";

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

static void a_quest_is_won_by_a_spell_a_chest_and_a_key(void **state)
{
    g_auto(Game) game = start("");
    assert_told(&game, "e", "no way through");
    assert_told(&game, "s", "You notice: brambles.");
    assert_told(&game, "e", "Thorns.\nThe way is shut.");
    assert_told(&game, "cast fire on brambles", "They burn.\nA way has opened: shed.");
    assert_told(&game, "x brambles", "Ash.");
    assert_told(&game, "e/n", "You lack: brass key.");
    assert_told(&game, "map", "[S||#]\n[.][@]");
    assert_told(&game, "kick the chest", "Here to 'take': brass key, 7 gold.");
    assert_told(&game, "take opener/take coins", "You gain 7 gold.");
    assert_told(&game, "unlock door", "The way north is open: vault.");
    assert_told(&game, "n", "You have won.");
    assert_int_equal(game.session->state->result.score, 7 + 300);
    g_autofree char *replay = lm_replay_format(game.session->replay);
    assert_non_null(strstr(replay, "2 cast fire on brambles\n3 go east\n4 work chest\n"));
    LmResult result = {0};
    assert_true(lm_replay_run(game.session->replay, game.level, &result, NULL));
    assert_true(lm_result_equal(result, game.session->state->result));
}

static void looking_and_talking_cost_no_turn(void **state)
{
    g_auto(Game) game = start("");
    assert_told(&game, "look at the smith", "Sooty.");
    assert_told(&game, "x dust", "before: Dust lies thick.\n");
    assert_told(&game, "x me", "Health 30/30");
    assert_told(&game, "talk to smith", "Smith: Morning.\nYou can 'ask' about: key.");
    assert_told(&game, "ask smith about the vault", "Smith: In the chest.");
    assert_told(&game, "ask about keys", "Smith: In the chest.");
    assert_told(&game, "ask smith about cheese", "learn nothing");
    assert_told(&game, "talk to ogre", "Nobody here answers to 'ogre'");
    assert_told(&game, "x bread and butter", "Bread and butter: ");
    assert_told(&game, "give bread to smith", "would do nothing to it");
    assert_told(&game, "use bread on unicorn", "no 'unicorn'");
    assert_int_equal(game.session->state->result.ticks, 0);
    assert_told(&game, "s/fire/n/talk", "talk\nYou can 'ask'");
}

static void a_password_and_an_item_each_change_a_thing(void **state)
{
    g_auto(Game) game = start("[Thing owl]\nRoom=hall\nPassword=my shadow\nEffect=vigour 2\n"
                              "[Thing dog]\nRoom=hall\nChangedBy=pie\nChangeText=Gulp.\n");
    assert_told(&game, "say shadow", "nothing happens");
    assert_told(&game, "say \"My shadow\" to the owl", "Your health grows by 2");
    assert_told(&game, "feed dog the bread", "Gulp.");
    assert_told(&game, "i", "You carry nothing.");
}

static void turns_are_taken_back(void **state)
{
    g_auto(Game) game = start("");
    g_autofree void *fresh = g_memdup2(game.session->state, game.level->state_size);
    assert_told(&game, "s/save/fire, e/undo", "never happened.\nYard");
    assert_int_equal(game.session->replay->entries->len, 2);
    assert_told(&game, "load/x brambles", "just what it seems");
    assert_told(&game, "restart/look/restart", "once more");
    assert_int_equal(game.session->state->result.ticks, 1);
    assert_told(&game, "again", "begins again");
    assert_memory_equal(game.session->state, fresh, game.level->state_size);
}

static void assert_finds(const char *text, const char *more, const char *expected)
{
    g_autofree char *whole = g_strconcat(text, more, NULL);
    g_autoptr(LmSource) source = lm_source_new(&lm_quest_kind, whole, NULL);
    g_autoptr(LmReport) report = lm_source_check(source, NULL);
    g_autoptr(LmLevel) level = lm_level_compile(source, LM_DIFFICULTY_NORMAL, NULL);
    if (level)
        level->kind->check_play(source, level, LM_PROVE_SEED, report);
    g_autoptr(GString) found = g_string_new("");
    for (guint each = 0; each < report->diagnostics->len; each++) {
        const LmDiagnostic *finding = report->diagnostics->pdata[each];
        g_string_append_printf(found, "%s: %s (%s)\n", finding->rule->id, finding->message,
                               finding->help ? finding->help : "");
    }
    if (report->diagnostics->len != (*expected != '\0') || !strstr(found->str, expected))
        fail_msg("not just '%s' in:\n%s", expected, found->str);
}

static void what_cannot_be_had_is_reported(void **state)
{
    assert_finds(base, "", "");
    assert_finds(base, "ChangedBy=fyre\n", "[Item fyre] or [Spell fyre] (did you mean fire?)");
    assert_finds(base, "[Tip x]\nText=.\nSpeaker=smyth\nRoom=hall\n", "did you mean smith?");
    assert_finds(base, "[Room x]\nAt=1,3\nWalls=north\n", "room-unreachable");
    assert_finds(base, "[Room x]\nAt=1,3\nWalls=up\n", "Walls cannot be 'up'");
    assert_finds(base, "[Room x]\nAt=1,3\nWalls=west\n", "no room behind the wall 'west'");
    assert_finds(base, "[Room x]\nAt=1,3\nNeeds=k\nItems=k\n[Item k]\n", "'k' cannot be had first");
    assert_finds(base, "[Room x]\nAt=1,3\n[Thing t]\nRoom=x\nVerbs=pull\nUnlocks=x\n",
                 "'t' cannot be changed first");
    assert_finds(base, "[Thing t]\nRoom=hall\nGold=1\n", "thing-never-changes");
    assert_finds(base, "[Thing t]\nRoom=vault\nVerbs=pull\n", "thing-never-changes");
    assert_finds(base, "[Thing t]\n", "needs Room");
}

static void a_choice_that_spends_what_is_needed_is_a_dead_end(void **state)
{
    assert_finds(base, "[Thing hay]\nRoom=hall\nChangedBy=fire\n", "dead-end: 'cast fire on hay'");
    assert_finds(base, "[Thing hay]\nRoom=hall\nChangedBy=fire\n[Room inn]\nAt=1,3\nRest=0\n", "");
    assert_finds(base, "[Thing well]\nRoom=hall\nChangedBy=key\n",
                 "after 'cast fire on brambles, work chest'");
    assert_finds(base, "[Thing well]\nRoom=hall\nChangedBy=key\nKeepsItem=true\n", "");
    static const char shop[] =
        "[Quest]\nFormat=2\n[Room a]\nAt=1,1\nStart=true\nSells=key;pie\nGold=5\n"
        "[Room b]\nAt=2,1\nNeeds=key\nMonster=rat\n[Monster "
        "rat]\nHealth=3\nDamage=1-2\nFinal=true\n[Item key]\nPrice=4\n[Item pie]\n";
    assert_finds(shop, "Price=2\n", "dead-end: 'buy pie'");
}

static void a_quest_of_format_1_keeps_its_meaning(void **state)
{
    static const char old[] =
        "[Room a]\nAt=1,1\nStart=true\nItems=key\n[Item key]\n[Monster "
        "rat]\nHealth=1\nDamage=1\nFinal=true\n[Room b]\nAt=2,1\nMonster=rat\n";
    assert_finds(old, "Walls=west\n", "Walls is ignored in a quest of format 1 (write Format=2");
    assert_finds(old, "[Thing t]\nRoom=a\n", "Thing is ignored in a quest of format 1");
    assert_finds(old, "Needs=key\n", "no section [Monster key] (write Format=2");
    g_autofree char *text = g_strconcat(old, "Walls=west\nFinal=true\n", NULL);
    g_autoptr(LmSource) source = lm_source_new(&lm_quest_kind, text, NULL);
    g_auto(Game) game = game_start(source);
    assert_told(&game, "e", "Rat bars the way");
}

static LmVerdict verdict_with(const char *more)
{
    g_autoptr(LmSource) source = source_with(more);
    g_autoptr(LmLevel) level = lm_level_compile(source, LM_DIFFICULTY_NORMAL, NULL);
    g_autoptr(LmSolution) solution = lm_solve(level, &(LmSolveOptions){.budget = 300000});
    return solution->verdict;
}

static void the_solver_finds_the_order_or_that_there_is_none(void **state)
{
    assert_int_equal(verdict_with(""), LM_VERDICT_WINNABLE);
    assert_int_equal(
        verdict_with("[Room x]\nAt=1,3\n[Thing decoy]\nRoom=hall\nChangedBy=fire\nUnlocks=x\n"),
        LM_VERDICT_WINNABLE);
    /* Two fires, and mana for one. */
    assert_int_equal(verdict_with("[Thing gate]\nRoom=hall\nChangedBy=fire\nUnlocks=yard\n"),
                     LM_VERDICT_UNWINNABLE);
}

static void ids_of_two_parts_are_renamed_only_where_they_are_meant(void **state)
{
    g_autoptr(LmSource) source = source_with("[Monster pie]\n[Room x]\nNeeds=pie;key\n");
    LmText *text = &source->files[LM_FILE_MAIN];
    assert_null(lm_quest_patch_rename(text, (LmSection){LM_PART_MONSTER, "pie"}, "key", NULL));
    g_autoptr(LmPatch) cake =
        lm_quest_patch_rename(text, (LmSection){LM_PART_ITEM, "pie"}, "cake", NULL);
    lm_patch_free(lm_patch_apply(cake, source));
    g_autoptr(LmPatch) pick =
        lm_quest_patch_rename(text, (LmSection){LM_PART_ITEM, "key"}, "pick", NULL);
    lm_patch_free(lm_patch_apply(pick, source));
    assert_non_null(strstr(text->content->str, "Items=cake\n"));
    assert_non_null(strstr(text->content->str, "Needs=pie;pick\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quest_is_won_by_a_spell_a_chest_and_a_key),
        cmocka_unit_test(looking_and_talking_cost_no_turn),
        cmocka_unit_test(a_password_and_an_item_each_change_a_thing),
        cmocka_unit_test(turns_are_taken_back),
        cmocka_unit_test(what_cannot_be_had_is_reported),
        cmocka_unit_test(a_choice_that_spends_what_is_needed_is_a_dead_end),
        cmocka_unit_test(a_quest_of_format_1_keeps_its_meaning),
        cmocka_unit_test(the_solver_finds_the_order_or_that_there_is_none),
        cmocka_unit_test(ids_of_two_parts_are_renamed_only_where_they_are_meant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
