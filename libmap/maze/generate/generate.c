#include "maze/generate/frame.h"

#include "base/error.h"
#include "maze/format/config-line.h"
#include "maze/format/config.h"
#include "maze/format/rewrite.h"
#include "maze/kind.h"
#include "play/check.h"
#include "play/replay-text.h"
#include "solve/solve.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_CANDIDATES = 18,
    LAYOUTS_FIRST = 5, /* candidates, before any setting changes */
    QUICK_GAMES = 12,
    LARGEST_FULLY_RATED = 1200, /* cells; a larger maze without a grade gets only quick games */
    PACE_COUNT = 10,
};

#define MAZEKIT(lives, mode, ticks, frightened_ticks, fright_frames, release_frames) \
    "PLAYER_LIVES " #lives "\nGHOST_MODE " #mode "\nGHOST_SPEED " #ticks             \
    "\nFRIGHTENED_SPEED " #frightened_ticks "\nFRIGHTENED_MODE_DUR " #fright_frames  \
    "\nSCATTER_MODE_DUR 28\nRELEASE_DUR " #release_frames "\n"
#define BERKELEY(ghosts, most) "BERKELEY_GHOSTS " #ghosts "\nBERKELEY_MAX_GHOSTS " #most "\n"
#define ARCADE(lives, pace) "PLAYER_LIVES " #lives "\nGHOST_PACE " #pace "\n"
#define ARCADE_AT(level, lives, pace) ARCADE(lives, pace) "ARCADE_LEVEL " #level "\n"

/* Each game's settings, from gentle to fierce. */
static const struct {
    int usual;
    const char *settings[PACE_COUNT];
} paces[LM_GAME_COUNT] = {
    [LM_GAME_MAZEKIT] = {3,
                         {MAZEKIT(5, Normal, 20, 25, 40, 20), MAZEKIT(4, Normal, 14, 19, 34, 16),
                          MAZEKIT(3, Normal, 11, 16, 30, 12), MAZEKIT(3, Normal, 9, 14, 26, 10),
                          MAZEKIT(3, Normal, 7, 12, 22, 8), MAZEKIT(3, Smart, 7, 12, 20, 6),
                          MAZEKIT(3, Smart, 6, 11, 16, 4), MAZEKIT(3, Smart, 5, 10, 12, 3),
                          MAZEKIT(2, Smart, 5, 10, 8, 2), MAZEKIT(1, Smart, 4, 9, 6, 2)}},
    [LM_GAME_BERKELEY] = {4,
                          {BERKELEY(random, 1), BERKELEY(random, 2), BERKELEY(random, 3),
                           BERKELEY(directional, 1), BERKELEY(random, 8), BERKELEY(directional, 2),
                           BERKELEY(directional, 3), BERKELEY(directional, 4),
                           BERKELEY(directional, 6), BERKELEY(directional, 8)}},
    [LM_GAME_ARCADE] = {3,
                        {ARCADE(9, 20), ARCADE(5, 50), ARCADE(3, 80), ARCADE(3, 100),
                         ARCADE_AT(3, 3, 100), ARCADE_AT(5, 3, 100), ARCADE_AT(5, 2, 105),
                         ARCADE_AT(9, 2, 110), ARCADE_AT(9, 1, 115), ARCADE_AT(13, 1, 135)}},
};

static gboolean check_options(const LmGenerateOptions *options, GError **error)
{
    if (options->width < LM_GENERATE_MIN_WIDTH || options->height < LM_GENERATE_MIN_HEIGHT ||
        MAX(options->width, options->height) > LM_GENERATE_MAX_SIDE)
        g_set_error(error, LM_ERROR, LM_ERROR_INVALID, _("the size must be from %dx%d to %dx%d"),
                    LM_GENERATE_MIN_WIDTH, LM_GENERATE_MIN_HEIGHT, LM_GENERATE_MAX_SIDE,
                    LM_GENERATE_MAX_SIDE);
    else if (options->ghosts < 0 || options->ghosts > LM_GENERATE_MAX_GHOSTS)
        g_set_error(error, LM_ERROR, LM_ERROR_INVALID,
                    _("the number of ghosts must be from 0 to %d"), LM_GENERATE_MAX_GHOSTS);
    else if (options->teleports < 0 || options->teleports > LM_GENERATE_MAX_TELEPORTS)
        g_set_error(error, LM_ERROR, LM_ERROR_INVALID,
                    _("the number of teleports must be from 0 to %d"), LM_GENERATE_MAX_TELEPORTS);
    else
        return TRUE;
    return FALSE;
}

static char *write_config(const LmGenerateOptions *options, int pace)
{
    return g_strdup_printf("NAME Maze %" G_GUINT64_FORMAT "\nAUTHOR Mazekit\n\nGAME %s\n%s",
                           options->seed, lm_game_names[options->game],
                           paces[options->game].settings[pace]);
}

typedef struct {
    const LmGenerateOptions *options;
    LmRandom random;
    LmMap model; /* all zeros without one */
    int tried;
    gboolean cancelled;
} Work;

static gboolean report(double share, void *data)
{
    Work *work = data;
    const LmProgress *progress = &work->options->progress;
    if (progress->report &&
        !progress->report((work->tried + share) / MOST_CANDIDATES, progress->data))
        work->cancelled = TRUE;
    return !work->cancelled;
}

static gboolean draw_layout(Work *work, int tightness, LmGrid *grid)
{
    g_auto(LmFrame) frame;
    if (work->options->like)
        lm_frame_init_like(&frame, &work->model);
    else
        lm_frame_init(&frame, work->options, &work->random);
    return lm_frame_fill(&frame, tightness, &work->random, grid);
}

/* NULL if the model's format cannot hold the grid. */
static LmSource *write_like(const Work *work, const LmGrid *grid)
{
    const LmMapFormat *format = work->model.format;
    g_auto(LmGrid) spellable;
    lm_grid_init_copy(&spellable, grid);
    for (char *cell = spellable.cells; *cell; cell++)
        *cell = (char)(strchr(" .;", *cell) ? lm_map_format_nearest(format, *cell) : *cell);
    g_autoptr(LmPatch) patch = lm_patch_new();
    format->patch(&work->model, &spellable, (LmPoint){0, 0}, patch);
    if (patch->edits->len == 0)
        return NULL;
    LmSource *source = lm_source_copy(work->options->like);
    lm_patch_free(lm_patch_apply(patch, source));
    return source;
}

/* A model's settings stay until the grade asks for others. */
static LmSource *write_level(const Work *work, const LmGrid *grid, int pace)
{
    const LmGenerateOptions *options = work->options;
    if (options->like && options->like->format)
        return write_like(work, grid);
    g_autofree char *map = lm_grid_format(grid);
    g_autofree char *config = write_config(options, pace);
    if (!options->like || pace != paces[options->game].usual)
        return lm_source_new(&lm_maze_kind, map, config);
    const LmText *settings = &options->like->files[LM_FILE_CONFIG];
    g_autoptr(GString) kept = g_string_new(NULL);
    g_string_printf(kept, "NAME Maze %" G_GUINT64_FORMAT "\n", options->seed);
    for (LmConfigLine line = {0}; lm_config_next_line(settings, &line);) {
        if (line.key != LM_KEY_NAME && line.key != LM_KEY_HIGH_SCORE)
            g_string_append_printf(kept, "%.*s\n", (int)(line.line.end - line.line.start),
                                   settings->content->str + line.line.start);
    }
    return lm_source_new(&lm_maze_kind, map, kept->str);
}

/* NULL unless a win was found. */
static LmGenerated *make_candidate(Work *work, const LmGrid *grid, int pace)
{
    g_autoptr(LmGenerated) candidate = g_new0(LmGenerated, 1);
    candidate->source = write_level(work, grid, pace);
    if (!candidate->source)
        return NULL;
    g_autoptr(LmLevel) level = lm_level_compile(candidate->source, LM_DIFFICULTY_NORMAL, NULL);
    if (!level)
        return NULL;
    const LmSolveOptions search = {
        .seed = LM_PROVE_SEED, .any_win = TRUE, .progress = {report, work}};
    g_autoptr(LmSolution) solution = lm_solve(level, &search);
    if (!solution->replay || work->cancelled)
        return NULL;
    candidate->proof = g_steal_pointer(&solution->replay);
    const LmRateOptions rating = {
        .seed = LM_PROVE_SEED,
        .games =
            work->options->grade == LM_GRADE_UNKNOWN && lm_grid_size(grid) > LARGEST_FULLY_RATED
                ? QUICK_GAMES
                : 0,
        .progress = {report, work},
    };
    candidate->rating = lm_rate(level, &rating);
    return g_steal_pointer(&candidate);
}

/* In points of hardness; positive if the candidate is too easy. */
static double find_shortfall(const LmGenerated *candidate, LmGrade wanted)
{
    const LmRating *rating = candidate->rating;
    if (wanted == LM_GRADE_UNKNOWN || wanted == rating->grade)
        return 0;
    return wanted > rating->grade ? lm_grade_start(wanted) - rating->hardness
                                  : lm_grade_start(wanted + 1) - rating->hardness - 0.01;
}

/* Several layouts are tried first. Then the nearest gets other settings, a step at a time, and
 * where a step leaps over the grade, other layouts are tried with those. */
static LmGenerated *search(Work *work, gboolean *has_drawn)
{
    const LmGenerateOptions *options = work->options;
    const gboolean has_settings = !options->like || !options->like->format;
    g_autoptr(LmGenerated) best = NULL;
    g_auto(LmGrid) best_grid = {0};
    int pace = paces[options->game].usual;
    int tightness =
        options->grade == LM_GRADE_UNKNOWN ? 1 + (int)lm_random_draw(&work->random, 2) : 1;
    int way = 0; /* in which the settings have moved */
    double shortfall = -1;
    for (; work->tried < MOST_CANDIDATES && shortfall != 0 && report(0, work); work->tried++) {
        const int wish = shortfall > 0 ? 1 : -1;
        const gboolean turns = has_settings &&
                               (work->tried >= LAYOUTS_FIRST || (work->tried > 0 && !best)) &&
                               wish != -way && pace + wish >= 0 && pace + wish < PACE_COUNT;
        g_auto(LmGrid) grid = {0};
        if (turns && best)
            lm_grid_init_copy(&grid, &best_grid);
        else if (!draw_layout(work, tightness, &grid))
            break;
        *has_drawn = TRUE;
        pace += turns ? wish : 0;
        way = turns ? wish : way;
        g_autoptr(LmGenerated) candidate = make_candidate(work, &grid, pace);
        shortfall = candidate ? find_shortfall(candidate, options->grade) : -1;
        tightness = CLAMP(tightness + (shortfall > 0 ? 1 : -1), 0, LM_TIGHTNESS_COUNT - 1);
        if (candidate && (!best || ABS(shortfall) < ABS(find_shortfall(best, options->grade)))) {
            lm_generated_free(best);
            best = g_steal_pointer(&candidate);
            lm_grid_clear(&best_grid);
            lm_grid_init_copy(&best_grid, &grid);
        }
    }
    return g_steal_pointer(&best);
}

static gboolean read_model(Work *work, GError **error)
{
    const LmSource *like = work->options->like;
    g_autoptr(LmLevel) level = lm_level_compile(like, LM_DIFFICULTY_NORMAL, error);
    if (!level)
        return FALSE;
    if (like->kind == &lm_maze_kind)
        lm_map_read(&work->model, like);
    const LmGrid *grid = &work->model.grid;
    if (MIN(grid->width, grid->height) >= 7 &&
        MAX(grid->width, grid->height) <= LM_GENERATE_MAX_SIDE)
        return TRUE;
    g_set_error(error, LM_ERROR, LM_ERROR_INVALID,
                _("the model must be a maze from %dx%d to %dx%d"), 7, 7, LM_GENERATE_MAX_SIDE,
                LM_GENERATE_MAX_SIDE);
    return FALSE;
}

LmGenerated *lm_generate(const LmGenerateOptions *options, GError **error)
{
    LmGenerateOptions settled = *options;
    Work work = {.options = &settled, .random = {options->seed}};
    gboolean has_drawn = FALSE;
    const gboolean is_sound =
        options->like ? read_model(&work, error) : check_options(options, error);
    if (is_sound && options->like)
        settled.game = lm_source_game(options->like);
    g_autoptr(LmGenerated) best = is_sound ? search(&work, &has_drawn) : NULL;
    lm_map_clear(&work.model);
    if (!is_sound || (best && !work.cancelled))
        return g_steal_pointer(&best);
    g_set_error_literal(
        error, LM_ERROR, LM_ERROR_INVALID,
        work.cancelled   ? _("stopped before a maze was ready")
        : !options->like ? _("no candidate could be won; try fewer ghosts or another seed")
        : has_drawn
            ? _("no new maze with the model's house, starts and tunnels could be written and won")
            : _("no new maze has room for the model's starts and its number of coins; if the game "
                "counts "
                "its coins itself, set CountsCoins=true in mazekit.ini"));
    return NULL;
}

void lm_generated_free(LmGenerated *generated)
{
    if (!generated)
        return;
    lm_source_free(generated->source);
    lm_replay_free(generated->proof);
    lm_rating_free(generated->rating);
    g_free(generated);
}
