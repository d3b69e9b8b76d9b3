/* mazekit solve: searches for a win, and stores it. */
#include "api/prove.h"
#include "batch.h"
#include "command.h"
#include "commands.h"
#include "level.h"
#include "options.h"
#include "progress.h"
#include "report/results.h"
#include "report/table.h"
#include "store/open.h"

typedef enum {
    PROOFS_NONE,
    PROOFS_WRITE,
    PROOFS_RENEW, /* only those that are missing or stale */
} Proofs;

typedef struct {
    const SharedOptions *options;
    Proofs proofs;
} Request;

static Status status_of(const LmSolution *solution)
{
    if (solution->verdict == LM_VERDICT_WINNABLE)
        return STATUS_OK;
    return solution->verdict == LM_VERDICT_UNWINNABLE ? STATUS_FAULT : STATUS_UNKNOWN;
}

/* NULL after a message. */
static const char *place_of_proof(const LmSource *source)
{
    const char *path = source->files[LM_FILE_PROOF].path;
    if (!path)
        console_complain(_("%s is not in a level's folder, so it has no place for a proof"),
                         lm_source_show(source));
    return path;
}

/* Makes the level's proof the output. */
static gboolean aim_at_proof(const char *level_path, SharedOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LmSource) source = lm_source_open(level_path, &error);
    if (!source) {
        console_complain("%s", error->message);
        return FALSE;
    }
    options->output = g_strdup(place_of_proof(source));
    return options->output != NULL;
}

static gboolean store(const LmSolution *solution, const SharedOptions *options)
{
    /* The file may have appeared during the search. */
    if (!options_may_write(options, options->output))
        return FALSE;
    g_autoptr(GError) error = NULL;
    if (!lm_replay_save(solution->replay ? solution->replay : solution->attempt, options->output,
                        &error)) {
        console_complain("%s", error->message);
        return FALSE;
    }
    if (!options->wants_json) {
        g_autofree char *shown = lm_printable(options->output);
        printf(solution->replay ? _("Wrote %s.\n")
                                : _("Wrote the best attempt, which is not a win, to %s.\n"),
               shown);
    }
    return TRUE;
}

static Status solve(const char *path, const SharedOptions *options, gboolean wants_proof)
{
    Status status = STATUS_OK;
    g_autoptr(LmLevel) level = level_load(path, options->config, options->difficulty, &status);
    if (!level)
        return status;
    if (options->output && !options_may_write(options, options->output))
        return STATUS_TROUBLE;

    const LmSolveOptions search = {
        .seed = options->seed,
        .budget = options->budget,
        .threads = options->jobs,
        .progress = progress_begin(_("Searching")),
    };
    g_autoptr(LmSolution) solution = lm_solve(level, &search);
    progress_end();

    g_autoptr(GString) out = g_string_new(NULL);
    if (options->wants_json)
        solution_append_json(out, path, solution, NULL);
    else
        solution_append_text(out, path, solution);
    fputs(out->str, stdout);
    const gboolean has_replay = solution->replay || (solution->attempt && !wants_proof);
    if (options->output && has_replay && !store(solution, options))
        return STATUS_TROUBLE;
    return status_of(solution);
}

typedef struct {
    LmSolution *solution;
    gboolean has_proof; /* that still wins, and that the solution then is */
} Answer;

static void free_answer(gpointer data)
{
    lm_solution_free(((Answer *)data)->solution);
    g_free(data);
}

static void solve_in_batch(gpointer item, const BatchShare *share, const void *context)
{
    BatchLevel *entry = item;
    const Request *request = context;
    if (!entry->level)
        return;
    Answer answer = {request->proofs == PROOFS_RENEW
                         ? lm_solution_from_proof(entry->source, entry->level)
                         : NULL,
                     TRUE};
    /* A search shares the cores out by itself, and takes over those that fall idle. */
    const LmSolveOptions search = {.seed = request->options->seed,
                                   .budget = request->options->budget,
                                   .threads = request->options->jobs,
                                   .any_win = request->proofs == PROOFS_RENEW,
                                   .progress = share->progress};
    if (!answer.solution)
        answer = (Answer){lm_solve(entry->level, &search), FALSE};
    entry->result = g_memdup2(&answer, sizeof answer);
    entry->free_result = free_answer;
}

/* Returns what became of the proof, as a word marked with NC_(). */
static const char *settle_proof(const BatchLevel *entry, const Request *request, Status *status)
{
    const Answer *answer = entry->result;
    if (answer->has_proof)
        return NC_("proof", "kept");
    if (!answer->solution->replay)
        return NC_("proof", "none");
    const char *path = place_of_proof(entry->source);
    g_autoptr(GError) error = NULL;
    if (path && (request->proofs == PROOFS_RENEW || options_may_write(request->options, path)) &&
        lm_replay_save(answer->solution->replay, path, &error))
        return NC_("proof", "written");
    if (error)
        console_complain("%s", error->message);
    *status = STATUS_TROUBLE;
    return NC_("proof", "failed");
}

static void add_row(Table *table, const char *path, const LmSolution *solution, const char *proof)
{
    table_add(table, "%s", path);
    table_add(table, "%s", solution ? verdict_label(solution->verdict) : _("has errors"));
    if (solution) {
        table_add(table, "%s", lm_game_names[solution->game]);
        g_autofree char *steps = g_strdup_printf("%u", solution->effort.steps);
        g_autofree char *lives = g_strdup_printf("%d", solution->effort.lives_lost);
        table_add(table, "%s", solution->replay ? steps : "");
        table_add(table, "%s", solution->replay ? lives : "");
    }
    if (proof)
        table_add(table, "%s", g_dpgettext2(GETTEXT_PACKAGE, "proof", proof));
    table_end_row(table);
}

static Status solve_many(char *const *paths, const Request *request)
{
    const SharedOptions *options = request->options;
    Status status = STATUS_OK;
    g_autoptr(GPtrArray) levels = batch_gather(paths, options, TRUE, &status);
    if (levels->len == 0)
        return status;
    if (!batch_run(levels, _("Searching"), options->jobs, solve_in_batch, request)) {
        console_complain("%s",
                         _("the search was stopped; levels that it had not begun are left out"));
        status = batch_worse(status, STATUS_UNKNOWN);
    }
    g_autoptr(Table) table = table_new("lllrrl");
    g_autoptr(GString) json = g_string_new(NULL);
    const char *const headings[] = {
        _("Level"), _("Verdict"),    _("Game"),
        _("Steps"), _("Lives lost"), request->proofs != PROOFS_NONE ? _("Proof") : ""};
    for (gsize each = 0; each < G_N_ELEMENTS(headings); each++)
        table_add(table, "%s", headings[each]);
    for (guint each = 0; each < levels->len; each++) {
        const BatchLevel *entry = levels->pdata[each];
        const char *path = lm_source_show(entry->source);
        if (!entry->level) {
            add_row(table, path, NULL, NULL);
            invalid_level_append_json(json, path);
        } else if (entry->result) {
            const LmSolution *solution = ((const Answer *)entry->result)->solution;
            const char *proof =
                request->proofs != PROOFS_NONE ? settle_proof(entry, request, &status) : NULL;
            status = batch_worse(status, status_of(solution));
            add_row(table, path, solution, proof);
            solution_append_json(json, path, solution, proof);
        }
    }
    if (options->wants_json)
        levels_print_json(json, "");
    else
        table_print(table);
    return status;
}

static Status run_solve(char *const *args)
{
    g_auto(SharedOptions) options = {0};
    gboolean wants_proof = FALSE;
    gboolean renews = FALSE;
    const GOptionEntry entries[] = {
        OPTION_OUTPUT(&options, N_("Store the win, or else the best attempt, in REPLAY"),
                      N_("REPLAY")),
        {"proof", 0, 0, G_OPTION_ARG_NONE, &wants_proof,
         N_("Store the win as the level's Proof.replay"), NULL},
        {"renew", 0, 0, G_OPTION_ARG_NONE, &renews,
         N_("Write the proofs that are missing or stale"), NULL},
        OPTION_FORCE(&options),
        OPTION_BUDGET(&options),
        OPTION_SEED(&options),
        OPTION_DIFFICULTY(&options),
        OPTION_CONFIG(&options),
        OPTION_FORMAT(&options),
        OPTION_JOBS(&options),
        OPTION_GAME(&options),
        OPTION_ISOLATED(&options),
        G_OPTION_ENTRY_NULL,
    };
    Status status = STATUS_OK;
    g_auto(GStrv) paths = command_parse(&solve_command, entries, args, &status);
    if (!paths)
        return status;
    if (!paths[0])
        batch_take_current_folder(&paths);
    if (!options_read(&solve_command, &options))
        return STATUS_TROUBLE;
    if ((wants_proof || renews) &&
        (options.output || options.config || options.difficulty != LM_DIFFICULTY_NORMAL))
        return command_misused(
            &solve_command, _("a proof is a win on normal, with the level's own settings, in its "
                              "folder; leave out -o, --config and --difficulty"));
    if (renews || batch_is_wanted(paths)) {
        if (options.output)
            return command_misused(&solve_command, _("%s takes one level"), "-o");
        return solve_many(paths, &(Request){&options, renews        ? PROOFS_RENEW
                                                      : wants_proof ? PROOFS_WRITE
                                                                    : PROOFS_NONE});
    }
    if (wants_proof && !aim_at_proof(paths[0], &options))
        return STATUS_TROUBLE;
    return solve(paths[0], &options, wants_proof);
}

const Command solve_command = {
    .name = "solve",
    .operands = N_("[PATH...]"),
    .summary = N_("Search for a win, or prove that there is none"),
    .details = N_("Looks for the win that loses the fewest lives. The answer is the same on every\n"
                  "machine. Ctrl+C stops the search, and keeps the best win so far.\n"
                  "\n"
                  "Exit status:\n"
                  "  0  Winnable\n"
                  "  1  Unwinnable with any seed, or the level has errors\n"
                  "  2  Wrong usage, or a file that cannot be read or written\n"
                  "  3  Unknown: neither a win nor a proof that there is none\n"
                  "\n"
                  "Examples:\n"
                  "  mazekit solve my-level --difficulty hard -o win.replay\n"
                  "  mazekit play my-level --replay win.replay\n"
                  "  mazekit solve --renew levels"),
    .run = run_solve,
};
