/* What editing a quest writes to Quest.ini. */
#include "unit.h"

#include "model/quest/blank.h"
#include "model/quest/draft.h"
#include "model/quest/queries.h"
#include "play/check.h"
#include "solve/solve.h"

#define SAMPLE(id, items, sells)                                                                   \
    "# axe\r\n[Knight]\r\nItems = " items "\r\n[Room axe]\r\nAt=1,1\r\n" sells "oops\r\n[item " id \
    "]\r\nName[cs]=sekera\r\n# kept\r\n[Item pie]\r\nName=axe"
#define ORIGINAL SAMPLE("axe", "AXE; pie, axe", "Sells=axe\r\n")

static const char *text_of(const EdDocument *document)
{
    return ed_document_get_source(document)->files[LM_FILE_MAIN].content->str;
}

static void references_follow_and_other_bytes_stay(void **state)
{
    g_autoptr(EdDocument) document = ed_document_new(lm_source_new(&lm_quest_kind, ORIGINAL, NULL));
    g_autoptr(EdQuestDraft) draft = ed_quest_draft_new(document);
    ed_quest_draft_select(draft, (EdThing){LM_PART_ITEM, 0});
    assert_false(ed_quest_draft_rename(draft, "PIE", NULL));
    assert_false(ed_quest_draft_rename(draft, "a]b", NULL));
    assert_true(ed_quest_draft_rename(draft, "saw", NULL));
    assert_string_equal(text_of(document), SAMPLE("saw", "saw; pie, saw", "Sells=saw\r\n"));
    ed_quest_draft_type(draft, "Name", "cs", "");
    ed_quest_draft_type(draft, "Name", "cs", "a\nb");
    assert_non_null(strstr(text_of(document), "saw]\r\nName[cs]=a\\nb\r\n# kept"));
    ed_quest_draft_delete(draft);
    assert_string_equal(text_of(document), "# axe\r\n[Knight]\r\nItems = pie\r\n[Room axe]\r\n"
                                           "At=1,1\r\noops\r\n# kept\r\n[Item pie]\r\nName=axe");
    for (int step = 0; step < 3; step++)
        ed_document_undo(document);
    assert_string_equal(text_of(document), ORIGINAL);
}

#define OLD                                                                                 \
    "[Quest]\nFormat=1\n[Room a]\nAt=1,1\nStart=true\n[Room b]\nAt=2,1\n[Room c]\nAt=2,2\n" \
    "[Monster rat]\nHealth=1\n[Item key]\nName=key\n"

static EdDocument *open_text(const char *text)
{
    LmSource *source = lm_source_new(&lm_quest_kind, text, NULL);
    source->path = g_strdup("nowhere");
    return ed_document_new(source);
}

static const LmField *field_of(LmPart part, const char *key)
{
    const LmField *field = lm_quest_parts[part].fields;
    while (!g_str_equal(field->key, key))
        field++;
    return field;
}

static const char *selected_id(const EdQuestDraft *draft)
{
    const EdThing thing = ed_quest_draft_get_selected(draft);
    return lm_quest_thing(ed_quest_draft_get_quest(draft), thing.part, thing.index)->id;
}

static void assert_raised_in_one_step(EdDocument *document)
{
    assert_true(g_str_has_prefix(text_of(document), "[Quest]\nFormat=2\n"));
    ed_document_undo(document);
    assert_string_equal(text_of(document), OLD);
}

static void the_format_rises_only_when_it_must(void **state)
{
    g_autoptr(EdDocument) document = open_text(OLD);
    g_autoptr(EdQuestDraft) draft = ed_quest_draft_new(document);
    ed_quest_draft_select(draft, (EdThing){LM_PART_ROOM, 1});
    ed_quest_draft_set(draft, "Needs", "rat; key");
    assert_raised_in_one_step(document);
    ed_quest_draft_type(draft, "Aliases", "cs", "x");
    ed_quest_draft_type(draft, "Aliases", "cs", "xy");
    assert_raised_in_one_step(document);
    ed_quest_draft_set_flag(draft, field_of(LM_PART_ROOM, "Final"), TRUE);
    assert_raised_in_one_step(document);
    ed_quest_draft_toggle_wall(draft, 0, LM_RIGHT);
    assert_raised_in_one_step(document);
    ed_quest_draft_add(draft, LM_PART_PROP);
    assert_raised_in_one_step(document);

    ed_quest_draft_select(draft, (EdThing){LM_PART_ROOM, 1});
    ed_quest_draft_type(draft, "Aliases", "", "x");
    ed_quest_draft_type(draft, "Aliases", "", "");
    ed_quest_draft_toggle_wall(draft, 0, LM_DOWN);
    assert_string_equal(text_of(document), OLD);
    ed_quest_draft_set(draft, "Needs", "rat");
    ed_quest_draft_move_room(draft, (LmPoint){0, 0});
    ed_quest_draft_add(draft, LM_PART_TIP);
    assert_true(g_str_has_prefix(text_of(document), "[Quest]\nFormat=1\n"));
}

static void things_and_tips_go_where_the_author_was(void **state)
{
    g_autoptr(EdDocument) document = open_text(OLD "[Thing thing-1]\nRoom=a\n");
    g_autoptr(EdQuestDraft) draft = ed_quest_draft_new(document);
    ed_quest_draft_select(draft, (EdThing){LM_PART_ROOM, 2});
    ed_quest_draft_select(draft, (EdThing){LM_PART_ITEM, 0});
    ed_quest_draft_add(draft, LM_PART_PROP);
    assert_non_null(
        strstr(text_of(document), "[Thing thing-1]\nRoom=a\n\n[Thing thing-2]\nRoom=c\n"));
    ed_quest_draft_set(draft, "Name", "the smith");
    ed_quest_draft_set(draft, "Unlocks", "b");
    ed_quest_draft_add(draft, LM_PART_TIP);
    ed_quest_draft_set(draft, "Topic", "old key;lock");
    assert_non_null(
        strstr(text_of(document), "[Tip smith-old-key]\nText=…\nRoom=c\nSpeaker=smith\n"));

    ed_quest_draft_select(draft, (EdThing){LM_PART_ROOM, 1});
    ed_quest_draft_set(draft, "Needs", "key;rat");
    g_autofree char *openers = ed_quest_name_openers(ed_quest_draft_get_quest(draft), 1);
    assert_string_equal(openers, "rat, key, the smith");
    assert_null(ed_quest_name_openers(ed_quest_draft_get_quest(draft), 0));
}

static void a_quest_has_one_start_and_many_final_rooms(void **state)
{
    g_autoptr(EdDocument) document = open_text(OLD);
    g_autoptr(EdQuestDraft) draft = ed_quest_draft_new(document);
    for (int room = 1; room < 3; room++) {
        ed_quest_draft_select(draft, (EdThing){LM_PART_ROOM, room});
        ed_quest_draft_set_flag(draft, field_of(LM_PART_ROOM, "Final"), TRUE);
        ed_quest_draft_set_flag(draft, field_of(LM_PART_ROOM, "Start"), TRUE);
    }
    assert_non_null(
        strstr(text_of(document),
               "1,1\n[Room b]\nAt=2,1\nFinal=true\n[Room c]\nAt=2,2\nFinal=true\nStart=true\n"));
}

static void a_wall_belongs_to_the_two_rooms_that_it_parts(void **state)
{
    g_autoptr(EdDocument) document = open_text(OLD);
    g_autoptr(EdQuestDraft) draft = ed_quest_draft_new(document);
    ed_quest_draft_toggle_wall(draft, 0, LM_RIGHT);
    assert_non_null(strstr(text_of(document), "Start=true\nWalls=east\n"));
    ed_quest_draft_toggle_wall(draft, 1, LM_LEFT);
    assert_null(strstr(text_of(document), "Walls"));

    ed_quest_draft_toggle_wall(draft, 1, LM_LEFT);
    ed_quest_draft_toggle_wall(draft, 1, LM_DOWN);
    assert_non_null(strstr(text_of(document), "Walls=west;south\n"));
    ed_quest_draft_select(draft, (EdThing){LM_PART_ROOM, 0});
    ed_quest_draft_move_room(draft, (LmPoint){1, 0});
    assert_non_null(
        strstr(text_of(document),
               "[Room a]\nAt=2,1\nStart=true\nWalls=west\n[Room b]\nAt=1,1\n[Room c]\nAt=2,2\n["));
    ed_quest_draft_select(draft, (EdThing){LM_PART_ROOM, 1});
    ed_quest_draft_delete(draft);
    assert_null(strstr(text_of(document), "Walls"));
}

static void a_new_id_follows_its_name_until_it_is_chosen(void **state)
{
    static const char *const names[][2] = {
        {"Žlutý  klíč!", "zluty-klic"},
        {"The Miller’s key", "millers-key"},
        {"Key", "key-2"},
        {"rat", "rat-2"},
        {"鍵", "item-1"},
        {"", "item-1"},
        {"a very long name that goes on and on and on", "very-long-name-that-goes-on-and"},
    };
    g_autoptr(EdDocument) document = open_text(OLD);
    g_autoptr(EdQuestDraft) draft = ed_quest_draft_new(document);
    ed_quest_draft_add(draft, LM_PART_ITEM);
    ed_quest_draft_select(draft, (EdThing){LM_PART_ROOM, 1});
    ed_quest_draft_set(draft, "Needs", "item-1");
    g_autofree char *before = g_strdup(text_of(document));
    ed_quest_draft_select(draft, (EdThing){LM_PART_ITEM, 1});
    for (gsize each = 0; each < G_N_ELEMENTS(names); each++) {
        ed_quest_draft_type(draft, "Name", "", names[each][0]);
        assert_string_equal(selected_id(draft), names[each][1]);
        assert_int_equal(lm_quest_room(ed_quest_draft_get_quest(draft), 1)->needs.items.at[0], 1);
    }
    ed_document_undo(document);
    assert_string_equal(text_of(document), before);

    ed_quest_draft_set(draft, "Name", "Lamp");
    ed_quest_draft_type(draft, "Name", "cs", "Lampa");
    assert_string_equal(selected_id(draft), "lamp");
    ed_quest_draft_rename(draft, "light", NULL);
    ed_quest_draft_set(draft, "Name", "Torch");
    assert_string_equal(selected_id(draft), "light");
    ed_quest_draft_select(draft, (EdThing){LM_PART_ITEM, 0});
    ed_quest_draft_set(draft, "Name", "Iron key");
    assert_string_equal(selected_id(draft), "key");
}

static void the_ids_of_a_blank_quest_follow_too(void **state)
{
    g_autoptr(EdDocument) document = ed_document_new(ed_quest_blank_source(3, 1));
    g_autoptr(EdQuestDraft) draft = ed_quest_draft_new(document);
    ed_quest_draft_select(draft, (EdThing){LM_PART_MONSTER, 0});
    ed_quest_draft_set(draft, "Name", "the grey wolf");
    assert_non_null(strstr(text_of(document), "Monster=grey-wolf\n"));
}

static void a_kept_proof_settles_the_ids(void **state)
{
    g_autoptr(EdDocument) document = ed_document_new(ed_quest_blank_source(3, 1));
    g_autoptr(EdQuestDraft) draft = ed_quest_draft_new(document);
    g_autoptr(LmLevel) level =
        lm_level_compile(ed_document_get_source(document), LM_DIFFICULTY_NORMAL, NULL);
    g_autoptr(LmSolution) solution = lm_solve(level, &(LmSolveOptions){.any_win = TRUE});
    ed_quest_draft_select(draft, (EdThing){LM_PART_MONSTER, 0});
    ed_quest_draft_set(draft, "Name", "Wolf");
    assert_true(ed_document_keep_proof(document, solution->replay, NULL));
    ed_quest_draft_set(draft, "Name", "Bear");
    assert_string_equal(selected_id(draft), "wolf");
    ed_quest_draft_add(draft, LM_PART_ITEM);
    ed_quest_draft_set(draft, "Name", "Lamp");
    assert_string_equal(selected_id(draft), "lamp");
}

static void set_any_field(EdQuestDraft *draft, GRand *random)
{
    static const char *const values[] = {"", "pie", "rat;bread", "thing-1", "east", "Old Pie"};
    const LmPartInfo *info = &lm_quest_parts[ed_quest_draft_get_selected(draft).part];
    const LmField *field = &info->fields[g_rand_int_range(random, 0, info->field_count)];
    const int value = g_rand_int_range(random, 0, G_N_ELEMENTS(values));
    if (field->type == LM_FIELD_FLAG)
        ed_quest_draft_set_flag(draft, field, value % 2);
    else if (!g_str_equal(field->key, "Format"))
        ed_quest_draft_set(draft, field->key, values[value]);
    if (field->since > 1 && value % 2)
        assert_int_equal(lm_quest_preface(ed_quest_draft_get_quest(draft))->format, field->since);
}

static void edit_at_random(EdQuestDraft *draft, GRand *random)
{
    const LmPart part = g_rand_int_range(random, 0, LM_PART_COUNT);
    const LmPoint cell = {g_rand_int_range(random, -1, 6), g_rand_int_range(random, -1, 6)};
    const int choice = g_rand_int_range(random, 0, 10);
    ed_quest_draft_select(draft, (EdThing){part, g_rand_int_range(random, 0, 3)});
    if (choice == 0 && lm_quest_parts[part].has_id) {
        ed_quest_draft_add(draft, part);
    } else if (choice == 1) {
        ed_quest_draft_delete(draft);
    } else if (choice == 2) {
        ed_quest_draft_move_room(draft, cell);
    } else if (choice == 3 && lm_quest_parts[ed_quest_draft_get_selected(draft).part].has_id) {
        ed_quest_draft_rename(draft, cell.x > 2 ? "pie" : "new", NULL);
    } else if (choice == 4 && ed_quest_draft_get_selected(draft).part == LM_PART_ROOM) {
        ed_quest_draft_toggle_wall(draft, ed_quest_draft_get_selected(draft).index,
                                   g_rand_int_range(random, 0, LM_DIRECTION_COUNT));
    } else if (choice == 5) {
        ed_quest_draft_set(draft, "Name", cell.x > 2 ? "The Pie" : "é");
    } else if (choice > 6) {
        set_any_field(draft, random);
    } else {
        const char *value = cell.x > 2 ? "[a]\n#\\n=é" : "b";
        ed_quest_draft_set(draft, "Text", value);
        assert_string_equal(lm_quest_entry(ed_quest_draft_get_entries(draft), "Text", "")->value,
                            value);
    }
}

static void random_edits_are_single_steps_that_undo(void **state)
{
    for (guint32 seed = 0; seed < 60; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(EdDocument) document = ed_document_new(
            seed % 2 ? ed_quest_blank_source(3, 1)
                     : lm_source_new(&lm_quest_kind, seed % 4 ? ORIGINAL : "", NULL));
        g_autoptr(EdQuestDraft) draft = ed_quest_draft_new(document);
        g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
        assert_int_equal(ed_document_get_report(document)->errors == 0, seed % 2);
        for (int step = 0; step < 100; step++) {
            g_autofree char *before = g_strdup(text_of(document));
            edit_at_random(draft, random);
            if (!g_str_equal(before, text_of(document)))
                g_ptr_array_add(texts, g_steal_pointer(&before));
        }
        for (guint step = texts->len; step-- > 0;) {
            ed_document_undo(document);
            assert_string_equal(text_of(document), texts->pdata[step]);
        }
        assert_false(ed_document_can_undo(document));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(references_follow_and_other_bytes_stay),
        cmocka_unit_test(the_format_rises_only_when_it_must),
        cmocka_unit_test(things_and_tips_go_where_the_author_was),
        cmocka_unit_test(a_quest_has_one_start_and_many_final_rooms),
        cmocka_unit_test(a_wall_belongs_to_the_two_rooms_that_it_parts),
        cmocka_unit_test(a_new_id_follows_its_name_until_it_is_chosen),
        cmocka_unit_test(the_ids_of_a_blank_quest_follow_too),
        cmocka_unit_test(a_kept_proof_settles_the_ids),
        cmocka_unit_test(random_edits_are_single_steps_that_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
