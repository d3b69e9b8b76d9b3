#include "scratch.h"
#include "store/find.h"
#include "unit.h"

#include <unistd.h>

static void add_file(const char *folder, const char *name, const char *content)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    assert_int_equal(g_mkdir_with_parents(folder, 0777), 0);
    assert_true(g_file_set_contents(path, content, -1, NULL));
}

static void add_link(const char *link, const char *target)
{
    assert_int_equal(symlink(target, link), 0);
}

static void assert_found(const char *folder, const char *expected)
{
    g_autoptr(GPtrArray) levels = lm_levels_find(folder);
    g_ptr_array_add(levels, NULL);
    g_autofree char *found = g_strjoinv(" ", (char **)levels->pdata);
    assert_string_equal(found, expected);
}

static void levels_come_by_name_with_parents_first(void **state)
{
    add_file("b", "MAP.TXT", "");
    add_file("a/deep/er", "Map.txt", "");
    add_file("a", "Map.txt", "");
    add_file("a-2", "Config.txt", "GHOST_SPEED 9\n");
    add_file("other", "config.txt", "gpu_mem=128\n");
    add_file(".hidden", "Map.txt", "");
    assert_found(".", "a a/deep/er a-2 b");
    assert_found("a/deep/", "a/deep/er");
}

static void links_give_each_level_once(void **state)
{
    add_file("root/real", "Map.txt", "");
    add_file("pack/one", "Map.txt", "");
    add_file("pack/two", "Map.txt", "");
    add_link("root/alias", "real");
    add_link("root/b", "../pack/one");
    add_link("root/c", "../pack");
    add_link("root/real/up", "../..");
    add_link("pack/one/back", "../../root");
    assert_found("root", "root/b root/c/two root/real");
}

static void each_path_has_its_type(void **state)
{
    static const struct {
        const char *path;
        LmPathType type;
    } cases[] = {
        {"./mazekit.ini", LM_PATH_PROJECT},
        {"pack/Pack.ini", LM_PATH_PACK},
        {"pack/one/Map.txt", LM_PATH_LEVEL},
        {"pack/one/Config.txt", LM_PATH_SETTINGS},
        {"pack/one/Proof.replay", LM_PATH_PROOF},
        {"game/a.lay", LM_PATH_DESCRIBED_MAP},
        {"game/a.lay.replay", LM_PATH_PROOF},
        {"game/speeds.txt", LM_PATH_SETTINGS},
        {"game/notes.txt", LM_PATH_OTHER},
        {"pack", LM_PATH_PACK},
        {"pack/one", LM_PATH_LEVEL},
        {"game", LM_PATH_FOLDER},
    };
    add_file(".", "mazekit.ini",
             "[Maps game]\nFiles=game/*.lay\nFormat=berkeley\nConfig=game/speeds.txt\n");
    for (gsize each = 0; each < G_N_ELEMENTS(cases); each++) {
        const char *path = cases[each].path;
        g_autofree char *folder = g_path_get_dirname(path);
        g_autofree char *name = g_path_get_basename(path);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            add_file(folder, name, "");
        g_auto(LmPathInfo) info = lm_path_identify(path);
        assert_null(info.error);
        assert_int_equal(info.type, cases[each].type);
    }
}

static void an_address_is_a_place_and_a_maze(void **state)
{
    add_file("real", "a.txt", "");
    add_link("alias", "real");
    const LmAddress second = {"real/a.txt", 2};
    assert_string_equal(lm_address_show(second), "real/a.txt#2");
    assert_string_equal(lm_address_show((LmAddress){"real/a.txt", 0}), "real/a.txt");
    assert_true(lm_addresses_equal(second, (LmAddress){"alias/a.txt", 2}));
    assert_false(lm_addresses_equal(second, (LmAddress){"real/a.txt", 1}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(levels_come_by_name_with_parents_first),
        IN_SCRATCH(links_give_each_level_once),
        IN_SCRATCH(each_path_has_its_type),
        IN_SCRATCH(an_address_is_a_place_and_a_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
