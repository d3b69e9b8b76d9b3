#include "viewmodel/level-list.h"

#include "api/runs.h"
#include "model/catalog.h"
#include "model/cleared.h"
#include "play/check.h"
#include "solve/solve.h"

static LmSource *open_row(const LevelList *list, const LevelRow *row, GError **error)
{
    return list->pack ? lm_pack_open_level(list->pack, row->path, error)
                      : catalog_open(row->path, list->app->config, error);
}

static void forget_row(LevelRow *row)
{
    g_clear_pointer(&row->name, g_free);
    g_clear_pointer(&row->problem, g_free);
    g_clear_pointer(&row->fingerprint, g_free);
}

/* In a pack a level is played with the pack's lives and by its place, which change its grade. */
static char *identify_grade(const LevelList *list, const LevelRow *row, const LmSource *source,
                            LmGameId game)
{
    g_autofree char *fingerprint = lm_source_fingerprint(source);
    return g_strdup_printf("%s %d %td %s", fingerprint, game, list->pack ? row - list->rows : 0,
                           list->pack ? list->pack->path : "");
}

static void read_row(const LevelList *list, LevelRow *row, LmSource **source, LmLevel **level)
{
    const App *app = list->app;
    g_autoptr(GError) error = NULL;
    *source = open_row(list, row, &error);
    *level = *source ? lm_level_compile(*source, app->difficulty, NULL) : NULL;
    forget_row(row);
    /* Under one shared configuration, its NAME would make every level look alike. */
    const gboolean has_own_name =
        *level && (list->pack || !app->config || !(*level)->kind->config_file);
    row->name = has_own_name ? g_strdup((*level)->name) : g_path_get_basename(row->path);
    row->best = *level ? scores_best(*source, app->difficulty) : LM_NO_SCORE;
    row->is_cleared =
        *level && cleared_has((const char *const *)list->cleared, lm_source_show(*source));
    if (*level)
        row->fingerprint = identify_grade(list, row, *source, (*level)->game);
    else
        row->problem = *source ? catalog_describe_problem(*source) : g_strdup(error->message);
}

static GPtrArray *list_entries(const LmSource *pack)
{
    g_auto(LmPackText) text;
    lm_pack_text_read(&text, &pack->files[LM_FILE_MAIN], NULL);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint each = 0; each < text.levels->len; each++)
        g_ptr_array_add(paths, g_strdup(g_array_index(text.levels, LmPackEntry, each).path));
    return paths;
}

LevelList *level_list_new(const App *app, const LmSource *pack)
{
    LevelList *list = g_new(LevelList, 1);
    *list = (LevelList){app, pack, cleared_load(),
                        .paths = pack ? list_entries(pack) : catalog_find(app->folder)};
    list->count = (int)list->paths->len;
    list->rows = g_new0(LevelRow, list->count);
    for (int i = 0; i < list->count; i++) {
        list->rows[i].path = list->paths->pdata[i];
        if (g_strcmp0(list->rows[i].path, app->last_level) == 0)
            list->cursor = i;
    }
    level_list_select(list, list->cursor);
    return list;
}

void level_list_free(LevelList *list)
{
    if (!list)
        return;
    level_list_stop_rating(list);
    for (int i = 0; i < list->count; i++)
        forget_row(&list->rows[i]);
    g_strfreev(list->cleared);
    g_free(list->rows);
    g_ptr_array_unref(list->paths);
    lm_level_free(list->level);
    lm_source_free(list->source);
    g_free(list);
}

const LevelRow *level_list_row(LevelList *list, int index)
{
    LevelRow *row = &list->rows[index];
    if (!row->name) {
        g_autoptr(LmSource) source = NULL;
        g_autoptr(LmLevel) level = NULL;
        read_row(list, row, &source, &level);
    }
    return row;
}

void level_list_select(LevelList *list, int index)
{
    g_clear_pointer(&list->level, lm_level_free);
    g_clear_pointer(&list->source, lm_source_free);
    list->cursor = index;
    if (index < list->count)
        read_row(list, &list->rows[index], &list->source, &list->level);
}

int level_list_next(LevelList *list)
{
    for (int i = list->cursor + 1; i < list->count; i++) {
        if (!level_list_row(list, i)->problem)
            return i;
    }
    return -1;
}

void level_list_refresh(LevelList *list)
{
    g_strfreev(list->cleared);
    list->cleared = cleared_load();
    for (int i = 0; i < list->count; i++)
        forget_row(&list->rows[i]);
    level_list_select(list, list->cursor);
}

static void rate_level(void *data, LmProgress progress)
{
    LevelList *list = data;
    list->rated.rating = lm_rate(
        list->rated.level,
        &(LmRateOptions){.seed = LM_PROVE_SEED, .skips_causes = TRUE, .progress = progress});
}

void level_list_stop_rating(LevelList *list)
{
    if (!list->job)
        return;
    g_clear_pointer(&list->job, job_free);
    if (!list->rated.rating->cancelled)
        g_hash_table_insert(list->app->grades, g_steal_pointer(&list->rated.fingerprint),
                            GINT_TO_POINTER(list->rated.rating->grade));
    g_clear_pointer(&list->rated.fingerprint, g_free);
    g_clear_pointer(&list->rated.rating, lm_rating_free);
    g_clear_pointer(&list->rated.level, lm_level_free);
}

gboolean level_list_rate(LevelList *list)
{
    if (list->job && !job_is_done(list->job))
        return TRUE;
    level_list_stop_rating(list);
    for (int i = 0; i < list->count && !list->job; i++) {
        const LevelRow *row = &list->rows[(list->cursor + i) % list->count];
        if (!row->fingerprint || g_hash_table_contains(list->app->grades, row->fingerprint))
            continue;
        g_autoptr(LmSource) source = open_row(list, row, NULL);
        list->rated.level = source ? lm_level_compile(source, LM_DIFFICULTY_NORMAL, NULL) : NULL;
        if (!list->rated.level)
            continue;
        if (list->pack) {
            LmCarry carry = lm_pack_carry(list->pack, LM_DIFFICULTY_NORMAL);
            carry.place = (int)(row - list->rows) + 1;
            lm_level_carry(list->rated.level, carry);
        }
        list->rated.fingerprint = g_strdup(row->fingerprint);
        list->job = job_start(rate_level, list);
    }
    return list->job != NULL;
}

LmGrade level_list_grade(const LevelList *list, const LevelRow *row)
{
    return row->fingerprint
               ? (LmGrade)GPOINTER_TO_INT(g_hash_table_lookup(list->app->grades, row->fingerprint))
               : LM_GRADE_UNKNOWN;
}
