#include "maze/grid.h"
#include "report/results.h"

#include <glib/gi18n-lib.h>

enum {
    HOTTEST = 9,
    MOST_CELLS_LISTED = 3,
    LARGEST_SIDE_DRAWN = 120,
};

static void append_shortfalls(GString *out, const LmRating *rating)
{
    if (rating->given_up > 0)
        append_line(out,
                    ngettext("In %u game the bot got no further and gave up.",
                             "In %u games the bot got no further and gave up.", rating->given_up),
                    rating->given_up);
    if (rating->cut_short > 0)
        append_line(out,
                    ngettext("%u game took too much work, was cut short and counts as not won.",
                             "%u games took too much work, were cut short and count as not won.",
                             rating->cut_short),
                    rating->cut_short);
    if (rating->won.games < rating->games_wanted)
        append_line(out, _("Games played, to keep the wait short: %u of %u."), rating->won.games,
                    rating->games_wanted);
}

static void append_figures(GString *out, const LmRating *rating)
{
    const LmWinRate *won = &rating->won;
    if (rating->grade != LM_GRADE_UNKNOWN)
        append_line(out, _("Hardness:       %.1f (95%% interval: %.1f to %.1f)"), rating->hardness,
                    rating->hardness_low, rating->hardness_high);
    append_line(out, _("Games won:      %u of %u, or %.0f%% (95%% interval: %.0f%% to %.0f%%)"),
                won->wins, won->games, 100 * won->rate, 100 * won->low, 100 * won->high);
    append_line(out, _("Lives lost:     %.2f a game"), rating->lives_lost);
    const guint seconds = (guint)(rating->seconds_to_clear + 0.5);
    if (rating->seconds_to_clear > 0)
        append_line(out, _("Time to clear:  %u:%02u, the median of the wins"), seconds / 60,
                    seconds % 60);
    else if (won->wins > 0)
        append_line(out, _("Turns to clear: %u, the median of the wins"), rating->ticks_to_clear);
}

static void append_bots(GString *out, const LmRating *rating)
{
    if (rating->bot_count < 2)
        return;
    int width = 0;
    for (guint each = 0; each < rating->bot_count; each++)
        width = MAX(width, (int)strlen(rating->bots[each].variant->id));
    g_string_append_c(out, '\n');
    append_line(out, "%s", _("Games won by each bot:"));
    for (const LmBotRating *bot = rating->bots; bot < rating->bots + rating->bot_count; bot++) {
        if (bot->won.games > 0)
            append_line(out, "  %-*s %4.0f%%  %s", width, bot->variant->id, 100 * bot->won.rate,
                        _(bot->variant->description));
    }
}

/* Without the ghosts and markers, whose digits would pass for heat. */
static char backdrop(char cell)
{
    const gboolean is_shown = lm_cell_terrain(cell) != LM_TERRAIN_FLOOR || cell == LM_CELL_POWER ||
                              cell == LM_CELL_PLAYER;
    return (char)(is_shown ? cell : LM_CELL_FLOOR);
}

/* The parameters of an SGR sequence. */
static const char *style_of(char cell)
{
    static const char *const heats[] = {"35", "30;43", "1;37;41"};
    if (g_ascii_isdigit(cell))
        return heats[(cell - '1') / 3];
    return lm_cell_is_wall(cell) ? "34" : "";
}

static void append_grid(GString *out, const LmGrid *grid, gboolean color)
{
    for (int y = 0; y < grid->height; y++) {
        const char *style = "";
        g_string_append(out, "  ");
        for (int x = 0; x < grid->width; x++) {
            const char cell = lm_grid_get(grid, (LmPoint){x, y});
            if (color && !g_str_equal(style, style_of(cell))) {
                style = style_of(cell);
                g_string_append_printf(out, "\033[0%s%sm", *style ? ";" : "", style);
            }
            g_string_append_c(out, cell);
        }
        g_string_append(out, *style ? "\033[0m\n" : "\n");
    }
}

static void append_heat_map(GString *out, const LmGrid *maze, const GArray *deaths, gboolean color)
{
    if (MAX(maze->width, maze->height) > LARGEST_SIDE_DRAWN) {
        append_line(out, "%s",
                    _("The maze is too large to draw; --format json lists every death."));
        return;
    }
    g_auto(LmGrid) grid = {0};
    lm_grid_init_copy(&grid, maze);
    for (int index = 0; index < lm_grid_size(&grid); index++)
        grid.cells[index] = backdrop(grid.cells[index]);
    const guint64 most = g_array_index(deaths, LmDeaths, 0).count;
    for (guint each = 0; each < deaths->len; each++) {
        const LmDeaths *here = &g_array_index(deaths, LmDeaths, each);
        const guint64 heat = ((guint64)here->count * HOTTEST + most - 1) / most;
        lm_grid_set(&grid, here->cell, (char)('0' + heat));
    }
    append_line(out, "%s", _("Where lives were lost, from 1 (seldom) to 9 (most often):"));
    append_grid(out, &grid, color);
}

static void append_deaths(GString *out, const LmLevel *level, const GArray *deaths, gboolean color)
{
    if (deaths->len == 0)
        return;
    g_string_append_c(out, '\n');
    if (lm_bots_of(level)->grid)
        append_heat_map(out, lm_bots_of(level)->grid(level), deaths, color);
    const LmDeaths *worst = &g_array_index(deaths, LmDeaths, 0);
    append_line(out,
                ngettext("The deadliest cell is row %d, column %d, with %u life lost.",
                         "The deadliest cell is row %d, column %d, with %u lives lost.",
                         worst->count),
                worst->cell.y + 1, worst->cell.x + 1, worst->count);
}

static void append_risks(GString *out, const LmRisks *risks)
{
    const GArray *dead_ends = risks->dead_ends;
    if (!dead_ends)
        return;
    g_string_append_c(out, '\n');
    append_line(out, _("Dead ends: %u"), dead_ends->len);
    for (guint each = 0; each < MIN(dead_ends->len, MOST_CELLS_LISTED); each++) {
        const LmPoint cell = g_array_index(dead_ends, LmPoint, each);
        append_line(out, _("  row %d, column %d"), cell.y + 1, cell.x + 1);
    }
    if (dead_ends->len > MOST_CELLS_LISTED)
        append_line(out, "%s", _("  --format json lists them all"));
    if (!risks->has_power_ups) {
        append_line(out, "%s", _("There is no power-up within reach."));
        return;
    }
    append_line(out,
                ngettext("Farthest from a power-up: row %d, column %d, at %u step",
                         "Farthest from a power-up: row %d, column %d, at %u steps",
                         risks->steps_to_power_up),
                risks->farthest_from_power_up.y + 1, risks->farthest_from_power_up.x + 1,
                risks->steps_to_power_up);
}

static void append_causes(GString *out, const GArray *causes)
{
    if (causes->len == 0)
        return;
    g_string_append_c(out, '\n');
    append_line(out, "%s", _("What costs the most lives:"));
    for (guint each = 0; each < causes->len; each++) {
        const LmCause *cause = &g_array_index(causes, LmCause, each);
        append_line(out, "  %3.0f%%  %s", 100 * cause->share, cause->message);
    }
}

static void append_people(GString *out, const LmLevel *level, const LmRating *people,
                          gboolean color)
{
    g_string_append_c(out, '\n');
    append_line(
        out, ngettext("From %u recorded game: %s", "From %u recorded games: %s", people->won.games),
        people->won.games, lm_grade_label(people->grade));
    append_figures(out, people);
    if (people->given_up > 0)
        append_line(out,
                    ngettext("%u game was left unfinished, and counts as lost.",
                             "%u games were left unfinished, and count as lost.", people->given_up),
                    people->given_up);
    append_deaths(out, level, people->deaths, color);
    append_causes(out, people->causes);
}

void rating_append_text(GString *out, const LmLevel *level, const LmRating *rating,
                        const LmRating *people, gboolean color)
{
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, rating->seed);
    if (rating->ungraded)
        append_line(out, _("%s has no grade: %s"), level->name, rating->ungraded);
    else
        append_line(out, _("%s: %s, hardness %.1f of 100"), level->name,
                    lm_grade_label(rating->grade), rating->hardness);
    if (level->is_guessed)
        append_line(out, "%s",
                    _("This rests on a guess: its section of mazekit.ini is unconfirmed."));
    if (level->ungraded)
        return;
    append_line(out, _("Played with:    difficulty %s, seed %s, game %s"),
                lm_difficulty_names[rating->difficulty], seed, lm_game_names[level->game]);
    append_figures(out, rating);
    append_shortfalls(out, rating);
    append_bots(out, rating);
    append_deaths(out, level, rating->deaths, color);
    append_causes(out, rating->causes);
    append_risks(out, &rating->risks);
    g_string_append_c(out, '\n');
    append_line(out, "%s", _("These are bots' figures. They are not calibrated on people."));
    if (people)
        append_people(out, level, people, color);
}
