#include "store/game-code.h"

#include "store/file.h"
#include "store/find.h"

enum {
    MOST_FOLDERS = 300,
    MOST_FILES = 500,
    LARGEST_FILE = 400 << 10,
    MOST_BYTES = 3 << 20,
};

gboolean lm_path_is_aside(const char *path)
{
    static GRegex *aside;
    if (g_once_init_enter(&aside))
        g_once_init_leave(
            &aside,
            g_regex_new(
                "(?i:(^|/)(build|dist|docs?|out|bin|obj|target|debug|release|cmake-build-[^/"
                "]*|node_modules|"
                "bower_components|vendor|venv|site-packages|tests?|specs?|__tests__|fixtures?|"
                "testdata)/"
                "|(^|/)test[_-][^/"
                "]*$|[._-](min|bundle|test|spec)\\.\\w+$|\\.(bak|orig|old)$|~$)|(Test|Tests|Mock)(["
                "A-Z][^/]*)?\\.\\w+$",
                G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL));
    return g_regex_match(aside, path, 0, NULL);
}

static gboolean is_code(const char *path)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    return (!lm_language_is_text(lm_language_of_path(path)) ||
            g_ascii_strncasecmp(name, "readme", 6) == 0) &&
           !strpbrk(path, "<>#") && !g_str_has_suffix(name, "-lock.json");
}

static void list_files(const char *folder, GPtrArray *paths)
{
    g_autoptr(GPtrArray) prefixes = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(prefixes, g_strdup(""));
    for (guint done = 0; done < MIN(prefixes->len, MOST_FOLDERS); done++) {
        const char *prefix = prefixes->pdata[done];
        g_autofree char *path = g_build_filename(folder, prefix, NULL);
        g_auto(LmFolderListing) listing = {0};
        if (lm_path_is_aside(prefix) || !lm_folder_list(path, &listing, NULL))
            continue;
        for (gsize at = 0; at < listing.names->len; at += strlen(listing.names->str + at) + 1) {
            char *inside = g_strconcat(prefix, listing.names->str + at + 1, NULL);
            if (listing.names->str[at] == 'f' && !lm_path_is_aside(inside))
                g_ptr_array_add(paths, g_steal_pointer(&inside));
            g_free(inside);
        }
        for (guint each = 0; listing.subfolders && each < listing.subfolders->len; each++) {
            g_autofree char *name = g_path_get_basename(listing.subfolders->pdata[each]);
            if (!listing.links ||
                !g_hash_table_contains(listing.links, listing.subfolders->pdata[each]))
                g_ptr_array_add(prefixes, g_strconcat(prefix, name, "/", NULL));
        }
    }
}

static int count_shared(const char *path, const char *near)
{
    int count = 0;
    for (; *path && *path == *near; path++, near++)
        count += *path == '/';
    return count;
}

static int compare_nearness(gconstpointer first, gconstpointer second, gpointer near)
{
    const int farther = count_shared(*(const char *const *)second, near) -
                        count_shared(*(const char *const *)first, near);
    return farther != 0 ? farther : lm_paths_compare(first, second);
}

LmCode *lm_game_code_load(const char *folder, const char *near, const GPtrArray *paths,
                          GHashTable *mazes)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    if (!paths)
        list_files(folder, found);
    paths = paths ? paths : found;
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    for (guint each = 0; each < paths->len; each++) {
        if (is_code(paths->pdata[each]))
            g_ptr_array_add(chosen, paths->pdata[each]);
    }
    g_ptr_array_sort_with_data(chosen, compare_nearness, (gpointer)near);
    LmCode *code = lm_code_new();
    gsize total = 0;
    for (guint each = 0; each < MIN(chosen->len, MOST_FILES) && total < MOST_BYTES; each++) {
        g_autofree char *path = lm_path_join(folder, chosen->pdata[each]);
        g_auto(LmText) text;
        lm_text_init(&text, path,
                     g_file_test(path, G_FILE_TEST_IS_SYMLINK)
                         ? NULL
                         : lm_file_read_up_to(path, LARGEST_FILE, NULL, NULL));
        total += text.content->len;
        if (text.status == LM_TEXT_PRESENT)
            lm_code_add(code, chosen->pdata[each], &text,
                        mazes && g_hash_table_contains(mazes, chosen->pdata[each]));
    }
    return code;
}

void lm_source_load_code(LmSource *source, const char *folder)
{
    const LmDescription *description = lm_description_of(source->format);
    for (LmFileRole file = LM_FILE_CODE; file < LM_FILE_COUNT; file++) {
        const char *inside = description->code_files[file - LM_FILE_CODE];
        g_autofree char *path = inside ? lm_path_join(folder, inside) : NULL;
        lm_text_clear(&source->files[file]);
        if (path)
            lm_text_load(&source->files[file], path, NULL);
        else
            lm_text_init(&source->files[file], NULL, NULL);
    }
    lm_source_load_tilesets(source);
}
