#include "model/runs.h"

#include "base/error.h"
#include "model/scores.h"
#include "store/file.h"
#include "store/install.h"
#include "store/write.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define TABLE_FILE "Best.ini"
#define ORIGIN_FILE "Pack.origin"
#define RUN_PREFIX "Run "

char *runs_path(const char *pack, const char *name)
{
    g_autofree char *packs = lm_install_state_path("packs");
    g_autofree char *identity = scores_identify(pack);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, identity, -1);
    sum[16] = '\0';
    return g_build_filename(packs, sum, name, NULL);
}

gboolean runs_store(const char *pack, const LmRun *run, gboolean has_ended, GError **error)
{
    g_autofree char *folder = runs_path(pack, NULL);
    g_autofree char *path = runs_path(pack, has_ended ? RUNS_LAST : RUNS_SAVED);
    g_autofree char *saved = runs_path(pack, RUNS_SAVED);
    g_autofree char *origin = runs_path(pack, ORIGIN_FILE);
    g_autofree char *real = lm_path_resolve(pack);
    g_autofree char *text = lm_run_format(run);
    if (!lm_file_make_private_folder(folder, error) ||
        !lm_file_write(origin, real, strlen(real), error) ||
        !lm_file_write(path, text, strlen(text), error))
        return FALSE;
    if (has_ended)
        g_unlink(saved);
    return TRUE;
}

void runs_set_aside(const char *pack)
{
    g_autofree char *saved = runs_path(pack, RUNS_SAVED);
    g_autofree char *other = g_strdup_printf("%s.%" G_GINT64_FORMAT, saved, g_get_real_time());
    g_rename(saved, other);
}

char *runs_find_newest(gint64 *time)
{
    g_autofree char *packs = lm_install_state_path("packs");
    g_autoptr(GDir) listing = g_dir_open(packs, 0, NULL);
    char *newest = NULL;
    *time = 0;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *saved = g_build_filename(packs, name, RUNS_SAVED, NULL);
        g_autofree char *origin = g_build_filename(packs, name, ORIGIN_FILE, NULL);
        g_autoptr(GString) pack = lm_file_read(origin, NULL, NULL);
        GStatBuf status;
        const gint64 changed =
            pack && g_stat(saved, &status) == 0
                ? (gint64)status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000
                : 0;
        if (pack && changed > *time) {
            *time = changed;
            g_free(newest);
            newest = g_strdup(pack->str);
        }
    }
    return newest;
}

static GKeyFile *read_table(const char *path, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_key_file_set_integer(file, "Best", "Version", 1);
        return g_steal_pointer(&file);
    }
    if (g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, NULL) &&
        g_key_file_get_integer(file, "Best", "Version", NULL) == 1)
        return g_steal_pointer(&file);
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                _("%s is not a table of runs; repair or remove it"), path);
    return NULL;
}

static void clear_run(gpointer run)
{
    g_free(((BestRun *)run)->initials);
}

/* Of equal scores the earlier stays ahead. */
static int compare_runs(gconstpointer first, gconstpointer second, gpointer games)
{
    const BestRun *a = first;
    const BestRun *b = second;
    if (a->games != b->games)
        return a->games == games ? -1 : b->games == games ? 1 : strcmp(a->games, b->games);
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return (a->time > b->time) - (a->time < b->time);
}

/* `file` may be NULL. */
static GArray *list_runs(GKeyFile *file, const char *first_games)
{
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(BestRun));
    g_array_set_clear_func(runs, clear_run);
    g_auto(GStrv) groups = file ? g_key_file_get_groups(file, NULL) : NULL;
    for (char **group = groups; group && *group; group++) {
        if (!g_str_has_prefix(*group, RUN_PREFIX))
            continue;
        g_autofree char *initials = g_key_file_get_string(file, *group, "Initials", NULL);
        g_autofree char *difficulty = g_key_file_get_string(file, *group, "Difficulty", NULL);
        g_autofree char *stored = g_key_file_get_string(file, *group, "Games", NULL);
        g_autofree char *games = lm_printable(stored ? stored : lm_game_names[LM_GAME_MAZEKIT]);
        BestRun run = {lm_printable(initials ? initials : ""),
                       g_key_file_get_int64(file, *group, "Score", NULL),
                       g_ascii_strtoll(*group + strlen(RUN_PREFIX), NULL, 10),
                       g_key_file_get_integer(file, *group, "Cleared", NULL),
                       g_key_file_get_integer(file, *group, "Levels", NULL),
                       LM_DIFFICULTY_NORMAL,
                       g_intern_string(games),
                       0};
        if (!difficulty || !lm_difficulty_parse(difficulty, &run.difficulty, NULL))
            run.difficulty = LM_DIFFICULTY_NORMAL;
        g_array_append_val(runs, run);
    }
    g_array_sort_with_data(runs, compare_runs, (gpointer)first_games);
    for (guint each = 1; each < runs->len; each++) {
        BestRun *run = &g_array_index(runs, BestRun, each);
        run->place = run->games == run[-1].games ? run[-1].place + 1 : 0;
    }
    return runs;
}

GArray *runs_table(const char *pack, const char *games)
{
    g_autofree char *path = runs_path(pack, TABLE_FILE);
    g_autoptr(GKeyFile) file = read_table(path, NULL);
    return list_runs(file, games);
}

static char *name_group(const BestRun *run)
{
    return g_strdup_printf(RUN_PREFIX "%" G_GINT64_FORMAT, run->time);
}

gboolean runs_enter(const char *pack, const BestRun *run, int *place, GError **error)
{
    g_autofree char *path = runs_path(pack, TABLE_FILE);
    g_autoptr(GKeyFile) file = read_table(path, error);
    *place = -1;
    if (!file)
        return FALSE;
    g_autofree char *group = name_group(run);
    g_key_file_set_string(file, group, "Initials", run->initials);
    g_key_file_set_int64(file, group, "Score", run->score);
    g_key_file_set_integer(file, group, "Cleared", run->cleared);
    g_key_file_set_integer(file, group, "Levels", run->levels);
    g_key_file_set_string(file, group, "Difficulty", lm_difficulty_names[run->difficulty]);
    g_key_file_set_string(file, group, "Games", run->games);
    g_autoptr(GArray) runs = list_runs(file, run->games);
    int found = -1;
    for (guint each = 0; each < runs->len; each++) {
        const BestRun *known = &g_array_index(runs, BestRun, each);
        g_autofree char *name = name_group(known);
        if (known->place >= RUNS_TABLE_LENGTH)
            g_key_file_remove_group(file, name, NULL);
        else if (known->time == run->time)
            found = (int)each;
    }
    if (found >= 0 && !lm_key_file_write(file, path, error))
        return FALSE;
    *place = found;
    return TRUE;
}
