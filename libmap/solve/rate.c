#include "solve/rate.h"

#include "play/session.h"
#include "solve/rate-games.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
    WORK_PER_GAME = 2500000,
    FEWEST_GAMES_FOR_CAUSES = 20,
    MOST_THREADS = 64,
};

#define Z_95 1.959964

static const struct {
    const char *name;
    double from_hardness;
} grades[] = {
    [LM_GRADE_UNKNOWN] = {NC_("grade", "unknown"), 0},
    [LM_GRADE_TRIVIAL] = {NC_("grade", "trivial"), 0},
    [LM_GRADE_EASY] = {NC_("grade", "easy"), 1},
    [LM_GRADE_MEDIUM] = {NC_("grade", "medium"), 10},
    [LM_GRADE_HARD] = {NC_("grade", "hard"), 30},
    [LM_GRADE_BRUTAL] = {NC_("grade", "brutal"), 60},
};

const char *lm_grade_name(LmGrade grade)
{
    return grades[grade].name;
}

const char *lm_grade_label(LmGrade grade)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "grade", grades[grade].name);
}

double lm_grade_start(LmGrade grade)
{
    return grade > LM_GRADE_BRUTAL ? 100 : grades[grade].from_hardness;
}

static LmGrade grade_of(const LmRating *rating)
{
    LmGrade grade = LM_GRADE_BRUTAL;
    while (rating->hardness < grades[grade].from_hardness)
        grade--;
    return grade;
}

LmWinRate lm_win_rate(guint wins, guint games)
{
    if (games == 0)
        return (LmWinRate){.high = 1};
    const double z = Z_95;
    const double rate = (double)wins / games;
    const double weight = z * z / games;
    const double middle = (rate + weight / 2) / (1 + weight);
    const double reach = z * sqrt((rate * (1 - rate) + weight / 4) / games) / (1 + weight);
    return (LmWinRate){games, wins, rate, wins == 0 ? 0 : middle - reach,
                       wins == games ? 1 : middle + reach};
}

/* Any defeat counts for more than any win. A game cut short is no defeat. */
static double hardness_of(const LmBotGame *game)
{
    const LmBotStanding *standing = &game->standing;
    if (game->end == LM_BOT_GAME_LOST || game->end == LM_BOT_GAME_GIVEN_UP)
        return 60 + 40 * (1 - standing->progress);
    return 45 * standing->lives_used + 15 * standing->pressure;
}

static int compare_ticks(const void *a, const void *b)
{
    const guint32 *first = a;
    const guint32 *second = b;
    return (*first > *second) - (*first < *second);
}

/* Also for what starts with a cell. */
static int compare_cells(const void *a, const void *b)
{
    const LmPoint *first = a;
    const LmPoint *second = b;
    return first->y != second->y ? first->y - second->y : first->x - second->x;
}

static int compare_deaths(const void *a, const void *b)
{
    const LmDeaths *first = a;
    const LmDeaths *second = b;
    if (first->count != second->count)
        return first->count > second->count ? -1 : 1;
    return compare_cells(&first->cell, &second->cell);
}

static GArray *list_deaths(const LmBotGame *games, guint count)
{
    GArray *deaths = g_array_new(FALSE, FALSE, sizeof(LmDeath));
    for (guint number = 0; number < count; number++) {
        const GArray *own = games[number].end != LM_BOT_GAME_UNPLAYED ? games[number].deaths : NULL;
        for (guint each = 0; own && each < own->len; each++) {
            LmDeath death = g_array_index(own, LmDeath, each);
            death.game = number;
            g_array_append_val(deaths, death);
        }
    }
    g_array_sort(deaths, compare_cells);
    return deaths;
}

static GArray *count_deaths(const GArray *sorted)
{
    GArray *deaths = g_array_new(FALSE, FALSE, sizeof(LmDeaths));
    for (guint at = 0; at < sorted->len;) {
        LmDeaths here = {g_array_index(sorted, LmDeath, at).cell, 0};
        for (; at < sorted->len && compare_cells(&g_array_index(sorted, LmDeath, at), &here) == 0;
             at++)
            here.count++;
        g_array_append_val(deaths, here);
    }
    g_array_sort(deaths, compare_deaths);
    return deaths;
}

static guint32 median_ticks_to_clear(const LmBotGame *games, guint count)
{
    g_autoptr(GArray) ticks = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (const LmBotGame *game = games; game < games + count; game++) {
        if (game->end == LM_BOT_GAME_WON)
            g_array_append_val(ticks, game->ticks);
    }
    g_array_sort(ticks, compare_ticks);
    return ticks->len > 0 ? g_array_index(ticks, guint32, ticks->len / 2) : 0;
}

static void rate_variants(LmRating *rating, const LmLevel *level, LmBotGame *games, guint count)
{
    const LmBots *bots = lm_bots_of(level);
    rating->bots = g_new0(LmBotRating, bots->variant_count);
    for (LmBotGame *game = games; game < games + count; game++) {
        rating->bots[game->variant].won.games += game->end != LM_BOT_GAME_UNPLAYED;
        rating->bots[game->variant].won.wins += game->end == LM_BOT_GAME_WON;
        if (bots->has_handicaps && game->variant > 0)
            game->end = LM_BOT_GAME_UNPLAYED;
    }
    for (guint each = 0; each < bots->variant_count; each++) {
        const LmWinRate won = rating->bots[each].won;
        if (!bots->suits || bots->suits(level, each))
            rating->bots[rating->bot_count++] =
                (LmBotRating){&bots->variants[each], lm_win_rate(won.wins, won.games)};
    }
}

static void add_up(LmRating *rating, const LmBotGame *games, guint count)
{
    guint played = 0;
    guint wins = 0;
    double squares = 0;
    for (const LmBotGame *game = games; game < games + count; game++) {
        if (game->end == LM_BOT_GAME_UNPLAYED)
            continue;
        played++;
        rating->work += game->work;
        wins += game->end == LM_BOT_GAME_WON;
        rating->given_up += game->end == LM_BOT_GAME_GIVEN_UP;
        rating->cut_short += game->end == LM_BOT_GAME_CUT_SHORT;
        rating->lives_lost += game->lives_lost;
        rating->hardness += hardness_of(game);
        squares += hardness_of(game) * hardness_of(game);
    }
    rating->won = lm_win_rate(wins, played);
    rating->lives_lost /= MAX(played, 1);
    rating->hardness /= MAX(played, 1);
    const double spread = MAX(squares - played * rating->hardness * rating->hardness, 0);
    const double reach = played > 1 ? Z_95 * sqrt(spread / (played - 1) / played) : 100;
    rating->hardness_low = MAX(rating->hardness - reach, 0);
    rating->hardness_high = MIN(rating->hardness + reach, 100);
}

static void clear_cause(gpointer data)
{
    LmCause *cause = data;
    g_free(cause->message);
    g_array_unref(cause->cells);
    lm_replay_free(cause->replay);
}

/* Frees the games' deaths. */
static void summarise(LmRating *rating, const LmLevel *level, LmBotGame *games, guint count,
                      gboolean skips_causes)
{
    const LmBots *bots = lm_bots_of(level);
    rating->difficulty = level->difficulty;
    add_up(rating, games, count);
    if (level->ungraded)
        rating->ungraded = g_strdup(level->ungraded);
    else if (rating->cut_short * 2 >= rating->won.games)
        rating->ungraded = g_strdup(_("too large to rate"));
    else
        rating->grade = grade_of(rating);
    g_autoptr(GArray) deaths = list_deaths(games, count);
    rating->deaths = count_deaths(deaths);
    rating->causes = g_array_new(FALSE, FALSE, sizeof(LmCause));
    g_array_set_clear_func(rating->causes, clear_cause);
    if (bots->find_causes && !skips_causes && deaths->len > 0)
        bots->find_causes(level, deaths, rating->causes);
    rating->ticks_to_clear = median_ticks_to_clear(games, count);
    if (bots->tick_seconds)
        rating->seconds_to_clear =
            round(1000.0 * rating->ticks_to_clear * bots->tick_seconds(level)) / 1000;
    if (bots->find_risks)
        bots->find_risks(level, &rating->risks);
    for (guint each = 0; each < count; each++)
        g_clear_pointer(&games[each].deaths, g_array_unref);
}

static LmRateOptions with_defaults(LmRateOptions options)
{
    options.games =
        options.games > 0 ? MIN(options.games, LM_RATE_MOST_GAMES) : LM_RATE_USUAL_GAMES;
    if (options.threads == 0)
        options.threads = g_get_num_processors();
    options.threads = MIN(options.threads, MOST_THREADS);
    if (options.budget == 0)
        options.budget = (guint64)WORK_PER_GAME * MAX(options.games, LM_RATE_USUAL_GAMES);
    return options;
}

LmRating *lm_rate(const LmLevel *level, const LmRateOptions *options)
{
    const LmBots *bots = lm_bots_of(level);
    LmRateOptions settled = with_defaults(*options);
    const guint games_wanted = settled.games;
    if (bots->has_handicaps)
        settled.games *= bots->variant_count;
    g_autofree LmBotGame *games = g_new0(LmBotGame, settled.games);

    LmRating *rating = g_new0(LmRating, 1);
    rating->seed = settled.seed;
    rating->games_wanted = games_wanted;
    rating->cancelled = !lm_bot_games_play(level, &settled, games);
    rate_variants(rating, level, games, settled.games);
    /* Recording a death takes as long as its game did, which a rating of few games cannot spare. */
    const guint enough = MIN(settled.games, FEWEST_GAMES_FOR_CAUSES);
    summarise(rating, level, games, settled.games,
              settled.skips_causes || rating->cancelled ||
                  games[enough - 1].end == LM_BOT_GAME_UNPLAYED);
    for (guint each = 0; each < rating->causes->len; each++) {
        LmCause *cause = &g_array_index(rating->causes, LmCause, each);
        cause->replay =
            lm_bot_game_record(level, settled.seed, cause->typical.game, cause->typical.tick);
    }
    return rating;
}

LmRating *lm_rate_replays(const LmLevel *level, const GPtrArray *replays, GError **refusals)
{
    g_autofree LmBotGame *games = g_new0(LmBotGame, replays->len + 1);
    for (guint each = 0; each < replays->len; each++)
        lm_bot_game_watch(level, replays->pdata[each], &games[each], &refusals[each]);
    LmRating *rating = g_new0(LmRating, 1);
    summarise(rating, level, games, replays->len, FALSE);
    for (guint each = 0; each < rating->causes->len; each++) {
        LmCause *cause = &g_array_index(rating->causes, LmCause, each);
        g_autoptr(LmSession) session =
            lm_session_new_playback(level, replays->pdata[cause->typical.game], NULL);
        lm_session_seek(session, cause->typical.tick);
        cause->replay = lm_replay_copy(session->replay);
    }
    return rating;
}

void lm_rating_free(LmRating *rating)
{
    if (!rating)
        return;
    g_free(rating->ungraded);
    g_free(rating->bots);
    g_array_unref(rating->deaths);
    g_array_unref(rating->causes);
    g_clear_pointer(&rating->risks.dead_ends, g_array_unref);
    g_free(rating);
}

/* Newcombe's test of two estimates: each has the reach of its interval toward the other. */
static gboolean lie_apart(double higher, double higher_low, double lower, double lower_high)
{
    const double down = higher - higher_low;
    const double up = lower_high - lower;
    return higher > lower && (higher - lower) * (higher - lower) > down * down + up * up;
}

gboolean lm_rating_is_harder(const LmRating *first, const LmRating *second)
{
    return first->hardness >= second->hardness + 1 &&
           lie_apart(first->hardness, first->hardness_low, second->hardness, second->hardness_high);
}

gboolean lm_rating_wins_more(const LmRating *first, const LmRating *second)
{
    return lie_apart(first->won.rate, first->won.low, second->won.rate, second->won.high);
}
