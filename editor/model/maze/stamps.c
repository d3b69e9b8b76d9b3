#include "model/maze/stamps.h"

#include "base/chars.h"
#include "base/error.h"
#include "store/write.h"

#include <glib/gi18n-lib.h>

#define HEAD "Mazekit Stamps"

enum {
    FORMAT_VERSION = 1
};

static const char ghost_house[] = "###-###\n"
                                  "#56 78#\n"
                                  "#######\n";

static const char wide_ghost_house[] = "###--###\n"
                                       "#      #\n"
                                       "# 5678 #\n"
                                       "#      #\n"
                                       "########\n";

static char *file_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "mazekit", "stamps.ini", NULL);
}

/* An empty one if there is no file yet. */
static GKeyFile *load(GError **error)
{
    g_autofree char *path = file_path();
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_key_file_set_integer(file, HEAD, "Version", FORMAT_VERSION);
    } else if (!g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, NULL) ||
               g_key_file_get_integer(file, HEAD, "Version", NULL) != FORMAT_VERSION) {
        g_autofree char *shown = lm_printable(path);
        g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                    _("Your stamps cannot be read: %s is damaged, or is from a newer Mazekit."),
                    shown);
        return NULL;
    }
    return g_steal_pointer(&file);
}

static gboolean store(GKeyFile *file, GError **error)
{
    g_autofree char *path = file_path();
    return lm_key_file_write(file, path, error);
}

static char *name_in(GKeyFile *file, const char *group)
{
    g_autofree char *name = g_key_file_get_string(file, group, "Name", NULL);
    return name ? lm_printable(name) : NULL;
}

static char *find_group(GKeyFile *file, const char *wanted)
{
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
    for (char **group = groups; *group; group++) {
        g_autofree char *name = name_in(file, *group);
        if (g_strcmp0(name, wanted) == 0)
            return g_strdup(*group);
    }
    return NULL;
}

/* Passes over rows that are no piece of a maze. */
static void append_stamp(GArray *stamps, const char *name, const char *rows, gboolean is_built_in)
{
    g_auto(GStrv) lines = g_strsplit(rows, "\n", -1);
    int width = 0;
    int height = 0;
    for (; lines[height] && *lines[height]; height++)
        width = MAX(width, (int)strnlen(lines[height], LM_MAZE_MAX_SIDE + 1));
    if (height == 0 || MAX(width, height) > LM_MAZE_MAX_SIDE)
        return;
    EdStamp stamp = {.name = g_strdup(name),
                     .tokens = g_strjoinv("\n", lines + height),
                     .is_built_in = is_built_in};
    lm_grid_init(&stamp.grid, width, height, LM_CELL_FLOOR);
    for (int y = 0; y < height; y++) {
        for (int x = 0; lines[y][x]; x++) {
            if (lm_cell_terrain(lines[y][x]) != LM_TERRAIN_UNKNOWN)
                lm_grid_set(&stamp.grid, (LmPoint){x, y}, lines[y][x]);
        }
    }
    g_array_append_val(stamps, stamp);
}

static void clear_stamp(gpointer data)
{
    EdStamp *stamp = data;
    g_free(stamp->name);
    g_free(stamp->tokens);
    lm_grid_clear(&stamp->grid);
}

GArray *ed_stamps_list(GError **error)
{
    GArray *stamps = g_array_new(FALSE, FALSE, sizeof(EdStamp));
    g_array_set_clear_func(stamps, clear_stamp);
    append_stamp(stamps, _("Ghost house"), ghost_house, TRUE);
    append_stamp(stamps, _("Ghost house for even widths"), wide_ghost_house, TRUE);
    g_autoptr(GKeyFile) file = load(error);
    g_auto(GStrv) groups = file ? g_key_file_get_groups(file, NULL) : NULL;
    for (char **group = groups; group && *group; group++) {
        g_autofree char *name = name_in(file, *group);
        g_autofree char *rows = g_key_file_get_string(file, *group, "Rows", NULL);
        if (name && rows)
            append_stamp(stamps, name, rows, FALSE);
    }
    return stamps;
}

gboolean ed_stamps_add(const char *name, const char *rows, GError **error)
{
    g_autoptr(GKeyFile) file = load(error);
    if (!file)
        return FALSE;
    g_autofree char *shown = lm_printable(name);
    g_autofree char *group = find_group(file, shown);
    if (group) {
        g_set_error(error, LM_ERROR, LM_ERROR_INVALID, _("You already have a stamp called “%s”."),
                    shown);
        return FALSE;
    }
    for (int number = 1; !group || g_key_file_has_group(file, group); number++) {
        g_free(group);
        group = g_strdup_printf("Stamp %d", number);
    }
    g_key_file_set_string(file, group, "Name", shown);
    g_key_file_set_string(file, group, "Rows", rows);
    return store(file, error);
}

gboolean ed_stamps_remove(const char *name, GError **error)
{
    g_autoptr(GKeyFile) file = load(error);
    if (!file)
        return FALSE;
    g_autofree char *group = find_group(file, name);
    return !group || (g_key_file_remove_group(file, group, error) && store(file, error));
}
