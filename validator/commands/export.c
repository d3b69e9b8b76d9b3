/* mazekit export: a maze as a picture, as a web page, or in another game's format. */
#include "api/exports.h"
#include "base/error.h"
#include "batch.h"
#include "command.h"
#include "commands.h"
#include "level.h"
#include "maze/kind.h"
#include "options.h"
#include "play/check.h"
#include "report/table.h"
#include "solve/solve.h"
#include "store/file.h"
#include "store/find.h"
#include "store/install.h"
#include "store/pack.h"
#include "store/write.h"

#include <glib/gstdio.h>

typedef struct {
    gboolean problems;
    gboolean route;
    gboolean deaths;
    char *replay;
    char *format;
} Wanted;

/* One file to make. It is prepared on any thread, and then written in its turn. */
typedef struct {
    const LmSource *source;
    LmLevel *level; /* where the picture needs it played */
    char *output;
    LmExported exported;
    GError *error;
    Status status; /* if it failed */
} Job;

typedef struct {
    const Wanted *wanted;
    const SharedOptions *options;
    const LmExport *export;
    LmExportOptions common; /* what all the jobs have in common */
} Request;

static void free_job(gpointer data)
{
    Job *job = data;
    lm_level_free(job->level);
    g_free(job->output);
    lm_exported_clear(&job->exported);
    g_clear_error(&job->error);
    g_free(job);
}

/* The editor's program draws the picture, so that this one needs no cairo. */
static GString *draw_png(const LmSource *source, GError **error)
{
    g_autofree char *editor = lm_install_find_program("mazekit-edit", "editor");
    if (!editor) {
        g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT,
                            _("a .png picture is drawn by mazekit-edit, which is not installed; "
                              "install it, or export an .svg picture"));
        return NULL;
    }
    g_autofree char *scratch = NULL;
    const int fd = g_file_open_tmp("mazekit-XXXXXX.png", &scratch, error);
    if (fd < 0)
        return NULL;
    g_close(fd, NULL);
    g_autofree char *level = g_canonicalize_filename(lm_source_show(source), NULL);
    const char *words[] = {editor, "--png", scratch, level, NULL};
    g_autofree char *bytes = NULL;
    gsize length = 0;
    int status = 0;
    const gboolean is_drawn = g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                                           NULL, NULL, &status, error) &&
                              g_spawn_check_wait_status(status, error) &&
                              g_file_get_contents(scratch, &bytes, &length, error);
    g_unlink(scratch);
    if (!is_drawn)
        g_prefix_error(error, "mazekit-edit: ");
    return is_drawn ? g_string_new_len(bytes, (gssize)length) : NULL;
}

static void prepare(gpointer item, const BatchShare *share, const void *data)
{
    Job *job = item;
    const Request *request = data;
    const SharedOptions *options = request->options;
    const LmSolveOptions search = {.seed = options->seed,
                                   .budget = options->budget,
                                   .threads = options->jobs,
                                   .progress = share->progress};
    g_autoptr(LmSolution) solution = request->wanted->route ? lm_solve(job->level, &search) : NULL;
    if (solution && !solution->replay) {
        g_set_error_literal(&job->error, LM_ERROR, LM_ERROR_INVALID,
                            _("no win was found, so there is no route to draw"));
        job->status = solution->verdict == LM_VERDICT_UNWINNABLE ? STATUS_FAULT : STATUS_UNKNOWN;
        return;
    }
    const LmRateOptions games = {.seed = options->seed,
                                 .threads = share->threads,
                                 .skips_causes = TRUE,
                                 .progress = share->progress};
    g_autoptr(LmRating) rating = request->wanted->deaths ? lm_rate(job->level, &games) : NULL;
    g_autoptr(LmReport) report =
        request->wanted->problems ? lm_source_check(job->source, &(LmCheckOptions){.policy = TRUE})
                                  : NULL;
    LmExportOptions own = request->common;
    own.path = job->output;
    own.overlays =
        (LmSvgOverlays){report, solution ? solution->replay : own.overlays.replay, rating};
    if (!lm_export_run(request->export, job->source, &own, &job->exported, &job->error) &&
        request->export->takes_packs && g_error_matches(job->error, LM_ERROR, LM_ERROR_INVALID))
        job->status = STATUS_FAULT;
}

static Status store(Job *job, const Request *request, gboolean is_one_of_many)
{
    const GString *content = job->exported.content;
    g_autofree char *folder = g_path_get_dirname(job->output);
    /* The file may have appeared during a search. */
    if (content && !options_may_write(request->options, lm_address_parse(job->output).path))
        return STATUS_TROUBLE;
    if (!content || (is_one_of_many && !lm_file_make_folder(folder, &job->error)) ||
        !lm_exported_write(&job->exported, job->output, &job->error)) {
        if (is_one_of_many)
            g_prefix_error(&job->error, "%s: ", lm_source_show(job->source));
        const gboolean has_errors = request->export->takes_packs && job->status == STATUS_FAULT;
        if (!has_errors || !print_diagnostics(job->source))
            console_complain("%s", job->error->message);
        return job->status;
    }
    g_autofree char *shown = lm_printable(job->output);
    if (!is_one_of_many)
        printf(_("Wrote %s.\n"), shown);
    for (guint i = 0; !is_one_of_many && i < job->exported.others->len; i++) {
        g_autofree char *other =
            lm_printable(g_array_index(job->exported.others, LmExportedFile, i).path);
        printf(_("Wrote %s.\n"), other);
    }
    for (guint i = 0; !is_one_of_many && i < job->exported.losses->len; i++)
        puts(job->exported.losses->pdata[i]);
    if (job->exported.faults->len == 0)
        return STATUS_OK;
    for (guint i = 0; i < job->exported.faults->len; i++)
        console_complain("%s: %s", job->output, (const char *)job->exported.faults->pdata[i]);
    console_complain(_("%s is broken as a layout"), job->output);
    return STATUS_FAULT;
}

static void add_rows(Table *table, const Job *job)
{
    table_add(table, "%s", lm_source_show(job->source));
    table_add(table, "%s", job->output);
    for (guint i = 0; i < job->exported.losses->len; i++) {
        for (int column = 0; i > 0 && column < 2; column++)
            table_add(table, "%s", "");
        table_add(table, "%s", (const char *)job->exported.losses->pdata[i]);
    }
    table_end_row(table);
}

static Status run_jobs(const GPtrArray *jobs, const Request *request, gboolean are_many)
{
    /* Ctrl+C cuts one search short, and its best win so far is drawn. */
    if (!batch_run(jobs, _("Exporting"), request->options->jobs, prepare, request) && are_many) {
        console_complain("%s", _("the export was cancelled"));
        return STATUS_TROUBLE;
    }
    Status status = STATUS_OK;
    g_autoptr(Table) table = table_new("lll");
    table_add(table, "%s", _("Level"));
    table_add(table, "%s", _("Written to"));
    table_end_row(table);
    for (guint each = 0; each < jobs->len; each++) {
        Job *job = jobs->pdata[each];
        const Status own = store(job, request, are_many);
        if (own != STATUS_TROUBLE && job->exported.content)
            add_rows(table, job);
        status = batch_worse(status, own);
    }
    if (are_many)
        table_print(table);
    return status;
}

static Status add_job(GPtrArray *jobs, const Request *request, const LmSource *source,
                      const char *output)
{
    g_autoptr(GError) error = NULL;
    if (!options_may_write(request->options, lm_address_parse(output).path))
        return STATUS_TROUBLE;
    if (!request->export->takes_packs && !lm_source_is_maze(source, &error)) {
        console_complain("%s: %s", lm_source_show(source), error->message);
        return STATUS_TROUBLE;
    }
    Status status = STATUS_OK;
    const gboolean plays =
        request->wanted->route || request->wanted->deaths || request->wanted->replay;
    LmLevel *level =
        plays ? level_compile(source, lm_source_show(source), request->options->difficulty, &status)
              : NULL;
    if (status != STATUS_OK)
        return status;
    const Job job = {source, level, g_strdup(output), .status = STATUS_TROUBLE};
    g_ptr_array_add(jobs, g_memdup2(&job, sizeof job));
    return STATUS_OK;
}

static Status export_one(const char *path, LmSource *pack, Request request)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LmSource) source = pack ? pack : level_open(path, &error);
    g_autoptr(LmReplay) replay =
        source && request.wanted->replay ? lm_replay_load(request.wanted->replay, &error) : NULL;
    if (!source || error) {
        console_complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    request.common.overlays.replay = replay;
    g_autoptr(GPtrArray) jobs = g_ptr_array_new_with_free_func(free_job);
    const Status status = add_job(jobs, &request, source, request.options->output);
    return status == STATUS_OK ? run_jobs(jobs, &request, FALSE) : status;
}

/* Each level's path, without its suffix and without the folders that all have in common. */
static GPtrArray *name_levels(const GPtrArray *levels)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    gsize common = G_MAXSIZE;
    for (guint each = 0; each < levels->len; each++) {
        const LmSource *source = ((const BatchLevel *)levels->pdata[each])->source;
        char *name = g_canonicalize_filename(source->path, NULL);
        char *dot = strrchr(name, '.');
        if (lm_source_is_lone(source) && dot > strrchr(name, '/') + 1)
            *dot = '\0';
        g_autofree char *stem = source->maze > 0 ? name : NULL;
        name = stem ? g_strdup_printf("%s-%d", stem, source->maze) : name;
        g_ptr_array_add(names, name);
        const char *first = names->pdata[0];
        gsize shared = 0;
        for (gsize at = 0; name[at] != '\0' && name[at] == first[at]; at++)
            shared = name[at] == '/' ? at + 1 : shared;
        common = MIN(common, shared);
    }
    for (guint each = 0; each < names->len; each++) {
        char *name = names->pdata[each];
        memmove(name, name + common, strlen(name + common) + 1);
    }
    return names;
}

static Status export_many(char *const *paths, const Request *request)
{
    Status status = STATUS_OK;
    g_autoptr(GPtrArray) levels = batch_gather(paths, request->options, FALSE, &status);
    g_autoptr(GPtrArray) names = name_levels(levels);
    g_autoptr(GPtrArray) jobs = g_ptr_array_new_with_free_func(free_job);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const LmMapFormat *format = request->common.format;
    const char *suffix = format ? format->suffix : request->export->suffixes[0];
    for (guint each = 0; each < levels->len; each++) {
        const LmSource *source = ((const BatchLevel *)levels->pdata[each])->source;
        if (source->kind != &lm_maze_kind) {
            console_complain(_("left out: %s: %s"), lm_source_show(source),
                             _("only mazes can be exported"));
            continue;
        }
        g_autofree char *stem = lm_path_join(request->options->output, names->pdata[each]);
        char *output = g_strconcat(stem, suffix, NULL);
        for (int number = 2; g_hash_table_contains(taken, output); number++) {
            g_free(output);
            output = g_strdup_printf("%s-%d%s", stem, number, suffix);
        }
        g_hash_table_add(taken, output);
        status = batch_worse(status, add_job(jobs, request, source, output));
    }
    if (jobs->len == 0)
        return status == STATUS_OK ? STATUS_TROUBLE : status;
    return batch_worse(status, run_jobs(jobs, request, TRUE));
}

typedef struct {
    const LmMapFormat *format;
    LmSource *source;
} ModelSearch;

static void consider_model(LmFound *found, void *data)
{
    ModelSearch *search = data;
    const LmDescription *own = found->type == LM_FOUND_MAP ? found->section->description : NULL;
    if (!search->source && own && g_str_equal(own->format.name, search->format->name)) {
        g_autoptr(LmSource) source = lm_found_open(found);
        g_auto(LmMap) map = {0};
        if (source)
            lm_map_read(&map, source);
        if (map.grid.width > 1)
            search->source = g_steal_pointer(&source);
    }
    lm_found_clear(found);
}

/* Another map of the format's section, from the output's folder if that has one; or NULL. */
static LmSource *find_model(const char *output, const LmDescription *format)
{
    if (!format || !format->values[LM_MAPS_FILES])
        return NULL;
    g_autofree char *folder = g_path_get_dirname(output);
    g_autofree char *prefix = NULL;
    g_autoptr(LmProject) project = lm_project_find(folder, &prefix, NULL);
    ModelSearch search = {&format->format, NULL};
    lm_levels_search(folder, FALSE, consider_model, &search);
    if (!search.source && project && *prefix != '\0')
        lm_levels_search(project->folder, FALSE, consider_model, &search);
    return search.source;
}

/* For several levels -o names a folder, whose name says nothing. */
static const LmExport *choose_export(const Wanted *wanted, const char *output, gboolean are_many)
{
    const LmExport *export =
        wanted->format ? lm_export_by_name(wanted->format) : lm_export_by_suffix(output);
    if (wanted->format) /* a section of mazekit.ini may well be named "html" */
        return export->takes_packs ? lm_export_by_name("map") : export;
    return are_many && !export->takes_packs ? lm_export_by_name("svg") : export;
}

static Status export(char *const *paths, const Wanted *wanted, const SharedOptions *options)
{
    const char *output = options->output;
    if (!output)
        return command_misused(&export_command, _("name the file to write with -o FILE"));
    /* One file can take only one maze of a file of several. */
    const gboolean is_into_file = !paths[1] && g_file_test(paths[0], G_FILE_TEST_IS_REGULAR) &&
                                  !lm_path_names_many(paths[0]) && strchr(output + 1, '.') &&
                                  !g_file_test(output, G_FILE_TEST_IS_DIR);
    const gboolean are_many = !is_into_file && batch_is_wanted(paths);
    const LmExport *export = choose_export(wanted, output, are_many);
    if (!export->takes_overlays &&
        (wanted->problems || wanted->route || wanted->deaths || wanted->replay))
        return command_misused(&export_command, _("only an .svg file can be drawn on"));
    g_autoptr(LmSource) pack =
        export->takes_packs && !paths[1] ? lm_pack_open(paths[0], NULL) : NULL;
    if (export->takes_packs && are_many && !pack)
        return command_misused(
            &export_command,
            _("a page plays one level or one pack; list these levels in a Pack.ini"));
    if (are_many && wanted->replay)
        return command_misused(&export_command, _("%s takes one level"), "--replay");
    if (are_many && !pack && !g_file_test(output, G_FILE_TEST_IS_DIR) &&
        (!lm_export_by_suffix(output)->takes_format || lm_built_in_by_suffix(output)))
        return command_misused(&export_command,
                               _("for several levels, -o names a folder and --to the format"));
    if (wanted->route && wanted->replay)
        return command_misused(&export_command, _("choose either --route or --replay"));
    g_autoptr(GError) error = NULL;
    g_autoptr(LmDescription) description =
        export->takes_format ? lm_format_for_writing(output, wanted->format, &error) : NULL;
    if (error)
        return command_misused(&export_command, "%s", error->message);
    g_autoptr(LmSource) model = find_model(output, description);
    const Request request = {wanted, options, export,
                             .common = {.format = description ? &description->format : NULL,
                                        .model = model ? &model->files[LM_FILE_MAIN] : NULL,
                                        .difficulty = options->difficulty,
                                        .draw_png = draw_png}};
    return are_many && !pack ? export_many(paths, &request)
                             : export_one(paths[0], g_steal_pointer(&pack), request);
}

static Status run_export(char *const *args)
{
    g_auto(SharedOptions) options = {0};
    Wanted wanted = {0};
    const GOptionEntry entries[] = {
        OPTION_OUTPUT(&options, N_("Write FILE: an .svg or .png picture, an .html game, or a map"),
                      N_("FILE")),
        OPTION_WITH_VALUE("to", 0, &wanted.format, N_("The map's format, if its name does not say"),
                          N_("NAME")),
        {"problems", 0, 0, G_OPTION_ARG_NONE, &wanted.problems, N_("Draw errors and warnings"),
         NULL},
        {"route", 0, 0, G_OPTION_ARG_NONE, &wanted.route, N_("Draw the solver's route"), NULL},
        OPTION_WITH_VALUE("replay", 0, &wanted.replay, N_("Draw a replay's route"), N_("FILE")),
        {"deaths", 0, 0, G_OPTION_ARG_NONE, &wanted.deaths, N_("Draw where bots die"), NULL},
        OPTION_FORCE(&options),
        OPTION_BUDGET(&options),
        OPTION_SEED(&options),
        OPTION_DIFFICULTY(&options),
        OPTION_JOBS(&options),
        OPTION_GAME(&options),
        OPTION_ISOLATED(&options),
        G_OPTION_ENTRY_NULL,
    };
    Status status = STATUS_OK;
    g_auto(GStrv) paths = command_parse(&export_command, entries, args, &status);
    if (paths && !paths[0])
        status = command_misused(&export_command, _("name a level, or a folder of them"));
    else if (paths)
        status = options_read(&export_command, &options) ? export(paths, &wanted, &options)
                                                         : STATUS_TROUBLE;
    g_free(wanted.replay);
    g_free(wanted.format);
    return status;
}

const Command export_command = {
    .name = "export",
    .operands = N_("PATH... -o FILE"),
    .summary = N_("Write a picture, a web page or another game's map"),
    .details =
        N_("For several levels, -o names a folder, which gets a picture of each, or a map in\n"
           "the format of --to.\n"
           "\n"
           "Exit status:\n"
           "  0  Written\n"
           "  1  The layout was written but is broken; or a route or deaths need a level\n"
           "     without errors, and --route a winnable one\n"
           "  2  Wrong usage, or a file that cannot be read or written\n"
           "  3  --route found no win within its budget\n"
           "\n"
           "Examples:\n"
           "  mazekit export my-level -o maze.svg --problems\n"
           "  mazekit export my-pack -o game.html\n"
           "  mazekit export maze.lay -o maze.txt --to pacgo"),
    .run = run_export,
};
