#include "maze/tune/trial.h"

#include "base/error.h"
#include "maze/described/numbers.h"
#include "play/policy.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_STEPS = 8,
    MOST_IDLE_STEPS = 3,
    GENTLE_STEPS = 3, /* before the ghosts may get any speed */
    MOST_COMBINED = 3,
    MOST_RESCUE_STEPS = 5,
    SUGGESTED_EACH_WAY = 4,
    CONFIRMING_GAMES = 420,
    PROOF_TICKS = 10000000,
    RESCUE_TICKS = 1500000,
    USUAL_STEP_GAMES = 2800,
    FEWEST_GAMES = 6,
    /* The budget, in the units of a rating's. Where games are long, a step plays fewer of them. */
    STEP_WORK = 700000000,
    STEPS_IN_BUDGET = 5,
};

/* Each round of a race drops the worse changes, and gives more games to the rest. */
static const struct {
    guint games;
    guint survivors;
} rounds[] = {{24, 12}, {72, 4}, {210, 3}};

/* The hardness that the search aims at. It lies well inside the target, for the sake of the luck in
 * any later rating. */
typedef struct {
    double low;
    double high;
    double size_price; /* in points of hardness */
} Aim;

typedef struct {
    const LmTuneOptions *options;
    LmTuneScope scope;
    const LmTrial *original;
    LmTuning *tuning;
    LmRandom random;
    guint games;  /* played so far */
    guint64 work; /* of those */
    double share; /* of the usual games that a step can afford, up to 1 */
    Aim aim;
} Tuner;

static gboolean report(G_GNUC_UNUSED double share, void *data)
{
    Tuner *tuner = data;
    const LmProgress *progress = &tuner->options->progress;
    /* The number of steps is unknown, so the bar slows down and never ends. */
    const double done = (double)tuner->games / (tuner->games + USUAL_STEP_GAMES);
    tuner->tuning->cancelled |= progress->report && !progress->report(done, progress->data);
    return !tuner->tuning->cancelled;
}

static LmRating *rate(Tuner *tuner, const LmTrial *trial, guint64 seed, guint games)
{
    LmRating *rating = lm_rate(trial->level, &(LmRateOptions){.seed = seed,
                                                              .games = games,
                                                              .threads = tuner->options->threads,
                                                              .skips_causes = TRUE,
                                                              .progress = {report, tuner}});
    tuner->games += rating->won.games;
    tuner->work += rating->work;
    return rating;
}

static void count_rating(LmTrial *trial, const LmRating *rating)
{
    trial->sum += rating->hardness * rating->won.games;
    trial->games += rating->won.games;
    g_clear_pointer(&trial->deaths, g_array_unref);
    trial->deaths = g_array_ref(rating->deaths);
}

static void play(Tuner *tuner, LmTrial *trial, guint64 seed, guint games)
{
    g_autoptr(LmRating) rating =
        rate(tuner, trial, seed, MAX((guint)(games * tuner->share), FEWEST_GAMES));
    count_rating(trial, rating);
}

/* Asked before each step. The work is counted and not timed, so the answer is always the same. */
static gboolean has_budget(Tuner *tuner)
{
    tuner->tuning->ran_out = tuner->work >= (guint64)STEP_WORK * STEPS_IN_BUDGET;
    return !tuner->tuning->ran_out && report(0, tuner);
}

static gboolean prove(Tuner *tuner, LmTrial *trial, guint64 ticks)
{
    const LmSolveOptions options = {.seed = LM_PROVE_SEED,
                                    .budget = ticks,
                                    .any_win = TRUE,
                                    .threads = tuner->options->threads,
                                    .progress = {report, tuner}};
    if (trial->win)
        return TRUE;
    /* A proof is of the level by itself, whatever a pack brings to it. */
    g_autoptr(LmLevel) level = trial->source->kind->compile(trial->source, LM_DIFFICULTY_NORMAL);
    g_autoptr(LmSolution) solution = lm_solve(level, &options);
    trial->win = g_steal_pointer(&solution->replay);
    return trial->win != NULL;
}

static double miss_of(const Aim *aim, const LmTrial *trial)
{
    const double hardness = lm_trial_hardness(trial);
    return MAX(MAX(aim->low - hardness, hardness - aim->high), 0);
}

static int compare_trials(const void *first, const void *second, void *aim)
{
    const LmTrial *a = *(LmTrial *const *)first;
    const LmTrial *b = *(LmTrial *const *)second;
    const double lead =
        miss_of(aim, a) - miss_of(aim, b) + ((const Aim *)aim)->size_price * (a->size - b->size);
    return (lead > 0) - (lead < 0);
}

static guint find_held_back(const LmSource *source)
{
    const LmMapFormat *format = source->format;
    if (!format)
        return 0;
    g_auto(LmMap) map;
    lm_map_read(&map, source);
    const gboolean is_bound =
        lm_numbers_bind(&map, LM_QUANTITY_COINS) || lm_numbers_bind(&map, LM_QUANTITY_FOOD);
    return (format->draws_walls ? 0 : LM_KEEP_WALLS) |
           (format->counts_coins || is_bound ? 0 : LM_KEEP_COINS);
}

const char *lm_held_back_explain(LmKeep held)
{
    return held == LM_KEEP_WALLS ? _("No wall was changed. If the game draws its walls from the "
                                     "grid, set DrawsWalls=true in mazekit.ini.")
                                 : _("The numbers of coins and power-ups were kept. In "
                                     "mazekit.ini, set CountsCoins=true if the game "
                                     "counts them itself, or point Constants at its count.");
}

static LmChangeRequest complete(Tuner *tuner, const LmTrial *parent, LmChangeRequest request)
{
    const LmTuneOptions *options = tuner->options;
    request.maze = lm_maze_of(parent->level);
    request.format = lm_map_format_of(parent->source);
    request.deaths = parent->deaths;
    request.random = &tuner->random;
    request.keeps =
        options->keeps | tuner->tuning->held_back | (options->carry.lives > 0 ? LM_KEEP_LIVES : 0);
    request.area = options->area;
    return request;
}

static GPtrArray *list_trials(Tuner *tuner, const LmTrial *parent, LmChangeRequest request)
{
    request = complete(tuner, parent, request);
    g_autoptr(GPtrArray) changes = lm_changes_new();
    if (tuner->scope & LM_TUNE_MAP) {
        lm_changes_add_to_walls(&request, changes);
        lm_changes_add_to_pieces(&request, changes);
    }
    if (tuner->scope & LM_TUNE_SETTINGS)
        lm_changes_add_to_settings(&request, changes);
    GPtrArray *trials = g_ptr_array_new_with_free_func((GDestroyNotify)lm_trial_free);
    for (guint each = 0; each < changes->len && report(0, tuner); each++) {
        LmTrial *trial = lm_trial_change(parent, changes->pdata[each]);
        if (trial)
            g_ptr_array_add(trials, trial);
    }
    return trials;
}

static void run_round(Tuner *tuner, GPtrArray *trials, guint games)
{
    const guint64 seed = lm_random_next(&tuner->random);
    for (guint each = 0; each < trials->len && report(0, tuner); each++)
        play(tuner, trials->pdata[each], seed, games);
    g_ptr_array_sort_with_data(trials, compare_trials, &tuner->aim);
}

/* Adds trials that each make several of the best changes to the map at once. */
static void combine(Tuner *tuner, const LmTrial *parent, GPtrArray *trials, GPtrArray *combined)
{
    const LmChangeRequest request = complete(tuner, parent, (LmChangeRequest){0});
    const LmTrial *base = NULL;
    for (guint each = 0; each < trials->len && combined->len < MOST_COMBINED; each++) {
        const LmTrial *trial = trials->pdata[each];
        /* Two new tunnels would have one letter, and two ghosts one place. */
        if (trial->family >= LM_CHANGE_SETTING ||
            (base && trial->family != LM_CHANGE_WALL && trial->family != LM_CHANGE_POWER_UP) ||
            miss_of(&tuner->aim, trial) > miss_of(&tuner->aim, parent) + 0.5)
            continue;
        LmTrial *both = base ? lm_trial_combine(base, trial, parent, request) : NULL;
        if (both)
            g_ptr_array_add(combined, both);
        base = both ? both : base ? base : trial;
    }
}

/* The best change to `parent` that is proven, or NULL. Takes `trials`. */
static LmTrial *race(Tuner *tuner, const LmTrial *parent, GPtrArray *trials, gboolean needs_proof)
{
    for (gsize round = 0; round < G_N_ELEMENTS(rounds); round++) {
        run_round(tuner, trials, rounds[round].games);
        GPtrArray *combined = g_ptr_array_new_with_free_func((GDestroyNotify)lm_trial_free);
        if (round == 1 && needs_proof && trials->len > 0 &&
            miss_of(&tuner->aim, trials->pdata[0]) > 0)
            combine(tuner, parent, trials, combined);
        run_round(tuner, combined, rounds[round].games);
        g_ptr_array_extend_and_steal(trials, combined);
        g_ptr_array_sort_with_data(trials, compare_trials, &tuner->aim);
        g_ptr_array_set_size(trials, (int)MIN(trials->len, rounds[round].survivors));
    }
    LmTrial *best = NULL;
    for (guint each = 0; !best && each < trials->len && report(0, tuner); each++) {
        if (!needs_proof || prove(tuner, trials->pdata[each], PROOF_TICKS))
            best = g_ptr_array_steal_index(trials, each);
    }
    g_ptr_array_unref(trials);
    return best;
}

/* Takes `rating`. */
static void advise(Tuner *tuner, const LmTrial *trial, LmRating *rating)
{
    if (tuner->tuning->cancelled) {
        lm_rating_free(rating);
        return;
    }
    LmAdvice *advice = lm_trial_advise(trial, tuner->original, rating);
    g_ptr_array_add(tuner->tuning->advice, advice);
    if (tuner->options->found)
        tuner->options->found(advice, tuner->options->progress.data);
}

static LmRating *rate_afresh(Tuner *tuner, const LmTrial *trial)
{
    return rate(tuner, trial, tuner->options->seed, 0);
}

/* Whether a result is in the project's band of hardness, or at least nearer to it. */
static gboolean keeps_policy(const Tuner *tuner, const LmRating *rating)
{
    const LmDemand *band = lm_policy_demand(tuner->original->source, LM_POLICY_HARDNESS);
    const double middle = (band->low + band->high) / 2.0;
    return lm_demand_allows(band, rating->hardness_low, rating->hardness_high) ||
           ABS(rating->hardness - middle) < ABS(tuner->tuning->hardness - middle);
}

/* Leaves at most `most` of each family. Beside changes to the map, settings get twice that. */
static void keep_varied(const Tuner *tuner, GPtrArray *trials, int most)
{
    int counts[LM_CHANGE_SETTING + LM_KEY_COUNT] = {0};
    int settings = 0;
    for (guint each = 0; each < trials->len;) {
        const int family = ((const LmTrial *)trials->pdata[each])->family;
        if (counts[family]++ < most &&
            (family < LM_CHANGE_SETTING || !(tuner->scope & LM_TUNE_MAP) || settings++ < 2 * most))
            each++;
        else
            g_ptr_array_remove_index(trials, each);
    }
}

static int compare_advice(const void *first, const void *second)
{
    const double a = (*(LmAdvice *const *)first)->rating->hardness;
    const double b = (*(LmAdvice *const *)second)->rating->hardness;
    return (a > b) - (a < b);
}

/* False if nothing had an effect. */
static gboolean suggest_one_way(Tuner *tuner, gboolean is_easier, gboolean is_bold)
{
    LmTuning *tuning = tuner->tuning;
    const guint known = tuning->advice->len;
    tuner->aim = is_easier ? (Aim){0, 0, 0} : (Aim){100, 100, 0};
    g_autoptr(GPtrArray) trials = list_trials(
        tuner, tuner->original,
        (LmChangeRequest){.is_easier = is_easier, .is_bold = is_bold, .is_drastic = is_bold});
    run_round(tuner, trials, rounds[0].games);
    keep_varied(tuner, trials, 2);
    run_round(tuner, trials, rounds[1].games);
    keep_varied(tuner, trials, 1);
    for (guint each = 0; each < MIN(trials->len, SUGGESTED_EACH_WAY) && report(0, tuner); each++) {
        g_autoptr(LmRating) rating = rate_afresh(tuner, trials->pdata[each]);
        /* An effect within the rating's own luck is none. */
        const double effect = (rating->hardness - tuning->hardness) * (is_easier ? -1 : 1);
        if (effect >= MAX((rating->hardness_high - rating->hardness_low) / 2, 1) &&
            keeps_policy(tuner, rating) && prove(tuner, trials->pdata[each], PROOF_TICKS))
            advise(tuner, trials->pdata[each], g_steal_pointer(&rating));
    }
    return tuning->advice->len > known;
}

static void suggest(Tuner *tuner)
{
    LmTuning *tuning = tuner->tuning;
    /* The way with more room comes first, for those who show advice as it comes. */
    const gboolean starts_easier = tuning->grade > LM_GRADE_EASY;
    for (int way = 0; way < 2; way++) {
        const gboolean is_easier = starts_easier == (way == 0);
        if (is_easier && tuning->grade == LM_GRADE_TRIVIAL)
            continue;
        if (!suggest_one_way(tuner, is_easier, FALSE) && (tuner->scope & LM_TUNE_SETTINGS))
            suggest_one_way(tuner, is_easier, TRUE);
    }
    g_ptr_array_sort(tuning->advice, compare_advice);
    tuning->reached = TRUE;
}

static int compare_sizes(const void *first, const void *second)
{
    const double a = (*(LmTrial *const *)first)->size;
    const double b = (*(LmTrial *const *)second)->size;
    return (a > b) - (a < b);
}

/* Where no single change is enough, the one that helps the bots most is kept. */
static void rescue(Tuner *tuner)
{
    tuner->aim = (Aim){0, 0, 0};
    g_autoptr(LmTrial) current = NULL;
    for (int step = 0; step < MOST_RESCUE_STEPS && (step == 0 || current) && has_budget(tuner);
         step++) {
        GPtrArray *trials = list_trials(
            tuner, current ? current : tuner->original,
            (LmChangeRequest){
                .is_easier = TRUE, .is_bold = TRUE, .is_drastic = TRUE, .is_rescue = TRUE});
        g_ptr_array_sort(trials, compare_sizes);
        for (guint each = 0; each < trials->len && report(0, tuner); each++) {
            if (!prove(tuner, trials->pdata[each], RESCUE_TICKS))
                continue;
            advise(tuner, trials->pdata[each], rate_afresh(tuner, trials->pdata[each]));
            tuner->tuning->reached = TRUE;
            g_ptr_array_unref(trials);
            return;
        }
        LmTrial *next = race(tuner, current ? current : tuner->original, trials, FALSE);
        lm_trial_free(current);
        current = next;
    }
}

static gboolean meets_target(const LmTuneOptions *options, double hardness, LmGrade grade)
{
    return options->has_hardness ? ABS(hardness - options->hardness) <= LM_TUNE_TOLERANCE
                                 : grade == options->grade;
}

static double distance_to_target(const LmTuneOptions *options, double hardness)
{
    if (options->has_hardness)
        return ABS(hardness - options->hardness);
    return MAX(lm_grade_start(options->grade) - hardness,
               hardness - lm_grade_start(options->grade + 1));
}

static Aim aim_at_target(const LmTuneOptions *options)
{
    if (options->has_hardness)
        return (Aim){options->hardness - 1.5, options->hardness + 1.5, 0.3};
    const double low = lm_grade_start(options->grade);
    const double high = lm_grade_start(options->grade + 1);
    const double margin = MIN((high - low) / 4, 7);
    return (Aim){low > 0 ? low + margin : 0, high < 100 ? high - 1.25 * margin : 100, 0.7};
}

/* Narrows the aim to the project's band of hardness. Fails if the target lies outside it. */
static gboolean settle_aim(Tuner *tuner, GError **error)
{
    const LmTuneOptions *options = tuner->options;
    const LmDemand *band = lm_policy_demand(tuner->original->source, LM_POLICY_HARDNESS);
    const double low =
        options->has_hardness ? options->hardness : lm_grade_start(options->grade) + 1;
    const double high = options->has_hardness ? low : lm_grade_start(options->grade + 1) - 1;
    Aim *aim = &tuner->aim;
    *aim = aim_at_target(options);
    if (!lm_demand_allows(band, MIN(low, high), high)) {
        g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                    _("the target is outside Hardness=%s, which %s of mazekit.ini sets; --isolated "
                      "ignores that"),
                    band->text, band->origin);
        return FALSE;
    }
    if (band->origin)
        *aim = (Aim){CLAMP(aim->low, band->low, band->high - 2),
                     CLAMP(aim->high, band->low + 2, band->high), aim->size_price};
    return TRUE;
}

static void approach_target(Tuner *tuner, gboolean is_won)
{
    const Aim *aim = &tuner->aim;
    g_autoptr(LmTrial) best = NULL;
    for (int step = 0, idle = 0; step < MOST_STEPS && idle < MOST_IDLE_STEPS && has_budget(tuner);
         step++) {
        const LmTrial *current = best ? best : tuner->original;
        const gboolean is_easier = lm_trial_hardness(current) > (aim->low + aim->high) / 2;
        g_autoptr(LmTrial) next =
            race(tuner, current,
                 list_trials(tuner, current,
                             (LmChangeRequest){.is_easier = is_easier,
                                               .is_bold = TRUE,
                                               .is_drastic = idle > 0 || step >= GENTLE_STEPS}),
                 TRUE);
        /* The winner of a race is partly the luckiest, so only new games count. */
        if (next) {
            next->sum = next->games = 0;
            play(tuner, next, lm_random_next(&tuner->random), CONFIRMING_GAMES);
        }
        if (!next || ((best || is_won) && miss_of(aim, next) > 0 &&
                      miss_of(aim, next) >= miss_of(aim, current))) {
            idle++;
            continue;
        }
        lm_trial_free(best);
        best = g_steal_pointer(&next);
        if (miss_of(aim, best) == 0)
            break;
    }
    if (!best)
        return;
    LmRating *rating = rate_afresh(tuner, best);
    tuner->tuning->reached = meets_target(tuner->options, rating->hardness, rating->grade) &&
                             keeps_policy(tuner, rating);
    /* The search's own games may have flattered a change that in truth leads away. */
    if (!is_won || tuner->tuning->reached ||
        distance_to_target(tuner->options, rating->hardness) <
            distance_to_target(tuner->options, tuner->tuning->hardness))
        advise(tuner, best, rating);
    else
        lm_rating_free(rating);
}

/* Settings that a project shares among maps change only on request. */
static LmTuneScope settle_scope(const LmSource *source, LmTuneScope wanted, GError **error)
{
    const gboolean has_file = source->files[LM_FILE_CONFIG].path != NULL;
    const gboolean has_own = !source->format && (has_file || !source->path);
    if (wanted == 0)
        return LM_TUNE_MAP | (has_own ? LM_TUNE_SETTINGS : 0);
    if (has_own || has_file || !(wanted & LM_TUNE_SETTINGS))
        return wanted;
    g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT,
                        _("this map has no settings; move it into a level's folder, or set Config "
                          "in its section of mazekit.ini"));
    return 0;
}

static gboolean is_winnable(Tuner *tuner, LmTrial *original)
{
    const LmVerdict *verdict = tuner->options->verdict;
    return verdict ? *verdict == LM_VERDICT_WINNABLE : prove(tuner, original, 0);
}

LmTuning *lm_tune(const LmSource *source, const LmTuneOptions *options, GError **error)
{
    if (source->kind != &lm_maze_kind) {
        g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT, _("only mazes can be tuned"));
        return NULL;
    }
    g_autoptr(LmTrial) original = lm_trial_new(source, options->carry, error);
    const LmTuneScope scope =
        original ? settle_scope(source,
                                options->scope == 0 && options->area.width > 0 ? LM_TUNE_MAP
                                                                               : options->scope,
                                error)
                 : 0;
    if (scope == 0)
        return NULL;
    if (original->level->ungraded) {
        g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT, original->level->ungraded);
        return NULL;
    }
    g_autoptr(LmTuning) tuning = g_new0(LmTuning, 1);
    tuning->advice = g_ptr_array_new_with_free_func((GDestroyNotify)lm_advice_free);
    tuning->held_back = scope & LM_TUNE_MAP ? find_held_back(source) : 0;
    tuning->has_area = options->area.width > 0;
    tuning->is_confined = options->keeps || scope != (LM_TUNE_MAP | LM_TUNE_SETTINGS);
    Tuner tuner = {options, scope, original, tuning, .random = {~options->seed}};
    const gboolean has_target = options->has_hardness || options->grade != LM_GRADE_UNKNOWN;
    if (has_target && !settle_aim(&tuner, error))
        return NULL;
    g_autoptr(LmRating) measured = options->rating ? NULL : rate_afresh(&tuner, original);
    const LmRating *rating = measured ? measured : options->rating;
    if (!tuning->cancelled && (rating->cut_short > 0 || rating->won.games < rating->games_wanted)) {
        g_set_error_literal(
            error, LM_ERROR, LM_ERROR_FORMAT,
            _("the maze is too large to tune: the bots cannot finish one rating of it"));
        return NULL;
    }
    tuning->hardness = rating->hardness;
    tuning->grade = rating->grade;
    const double game_work = (double)rating->work / MAX(rating->won.games, 1);
    tuner.share = MIN(STEP_WORK / (USUAL_STEP_GAMES * game_work + 1), 1);
    /* Where lives are lost guides the search, so that too comes from other games. */
    play(&tuner, original, lm_random_next(&tuner.random), LM_RATE_USUAL_GAMES / 2);
    original->sum += rating->hardness * rating->won.games;
    original->games += rating->won.games;
    const gboolean is_won = is_winnable(&tuner, original);
    if (has_target) {
        tuning->goal = LM_TUNING_TARGET;
        tuning->reached = is_won && meets_target(options, rating->hardness, rating->grade);
        if (!tuning->reached)
            approach_target(&tuner, is_won);
    } else {
        tuning->goal = is_won ? LM_TUNING_SUGGEST : LM_TUNING_RESCUE;
        (is_won ? suggest : rescue)(&tuner);
    }
    tuning->reached &= !tuning->cancelled;
    return g_steal_pointer(&tuning);
}

const char *lm_tuning_explain_miss(const LmTuning *tuning)
{
    if (tuning->has_area)
        return _(
            "The area has too few places to change. In a symmetric maze it must hold both sides.");
    return tuning->is_confined
               ? _("What may be changed has too little effect. Allow more, such as the settings.")
               : _("The changes that keep the maze's style have too little effect.");
}

void lm_tuning_free(LmTuning *tuning)
{
    if (!tuning)
        return;
    g_ptr_array_unref(tuning->advice);
    g_free(tuning);
}
