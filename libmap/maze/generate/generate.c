#include "maze/generate/generate.h"

#include "base/error.h"
#include "maze/kind.h"
#include "play/check.h"
#include "play/replay-text.h"
#include "solve/solve.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_CANDIDATES = 12,
    QUICK_GAMES = 12,
    PACE_COUNT = 10,
};

#define MAZEKIT(lives, mode, ticks, frightened_ticks, fright_frames, release_frames) \
    "PLAYER_LIVES " #lives "\nGHOST_MODE " #mode "\nGHOST_SPEED " #ticks             \
    "\nFRIGHTENED_SPEED " #frightened_ticks "\nFRIGHTENED_MODE_DUR " #fright_frames  \
    "\nSCATTER_MODE_DUR 28\nRELEASE_DUR " #release_frames "\n"
#define BERKELEY(ghosts, most) "BERKELEY_GHOSTS " #ghosts "\nBERKELEY_MAX_GHOSTS " #most "\n"
#define ARCADE(lives, pace) "PLAYER_LIVES " #lives "\nGHOST_PACE " #pace "\n"
#define ARCADE_AT(level, lives, pace) ARCADE(lives, pace) "ARCADE_LEVEL " #level "\n"

/* Each game's settings, from gentle to fierce. The search for a grade starts at twice its rank. */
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

/* NULL unless a win was found. */
static LmGenerated *make_candidate(Work *work, int pace)
{
    g_autofree char *map = lm_generate_draw(work->options, &work->random);
    g_autofree char *config = write_config(work->options, pace);
    g_autoptr(LmGenerated) candidate = g_new0(LmGenerated, 1);
    candidate->source = lm_source_new(&lm_maze_kind, map, config);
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
        .games = work->options->grade == LM_GRADE_UNKNOWN ? QUICK_GAMES : 0,
        .progress = {report, work},
    };
    candidate->rating = lm_rate(level, &rating);
    return g_steal_pointer(&candidate);
}

/* Positive if the candidate is too easy. */
static int find_shortfall(const LmGenerated *candidate, LmGrade wanted)
{
    return wanted == LM_GRADE_UNKNOWN ? 0 : (int)wanted - (int)candidate->rating->grade;
}

LmGenerated *lm_generate(const LmGenerateOptions *options, GError **error)
{
    if (!check_options(options, error))
        return NULL;
    Work work = {.options = options, .random = {options->seed}};
    const LmGrade wanted = options->grade;
    int pace = wanted == LM_GRADE_UNKNOWN ? paces[options->game].usual
                                          : 2 * ((int)wanted - LM_GRADE_TRIVIAL);
    g_autoptr(LmGenerated) best = NULL;
    for (; work.tried < MOST_CANDIDATES && report(0, &work); work.tried++) {
        g_autoptr(LmGenerated) candidate = make_candidate(&work, pace);
        const int shortfall = candidate ? find_shortfall(candidate, wanted) : -1;
        if (candidate && (!best || ABS(shortfall) < ABS(find_shortfall(best, wanted)))) {
            lm_generated_free(best);
            best = g_steal_pointer(&candidate);
        }
        if (shortfall == 0)
            break;
        pace = CLAMP(pace + shortfall, 0, PACE_COUNT - 1);
    }
    if (best && !work.cancelled)
        return g_steal_pointer(&best);
    g_set_error_literal(error, LM_ERROR, LM_ERROR_INVALID,
                        work.cancelled
                            ? _("stopped before a maze was ready")
                            : _("no candidate could be won; try fewer ghosts or another seed"));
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
