/* Showing how `init` read a maze, and why. */
#include "init/survey.h"
#include "store/game-code.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

enum {
    LARGEST_SIDE_DRAWN = 120,
    MOST_FILES_NAMED = 10,
    VALUE_WIDTH = 12,
};

static void print_picture(const LmMap *map)
{
    g_auto(LmGrid) grid;
    lm_map_copy_with_actors(map, &grid);
    for (int y = 0; y < grid.height && MAX(grid.width, grid.height) <= LARGEST_SIDE_DRAWN; y++) {
        fputs("    ", stdout);
        for (int x = 0; x < grid.width; x++) {
            const char cell = lm_grid_get(&grid, (LmPoint){x, y});
            putchar(lm_cell_is_ghost(cell) ? 'G' : cell);
        }
        putchar('\n');
    }
}

int reading_print_picture(const LmSource *source)
{
    g_auto(LmMap) map;
    lm_map_read(&map, source);
    g_autofree char *path =
        lm_printable(lm_address_show((LmAddress){map.text->path, source->maze}));
    printf(_("%s: %dx%d as [Maps %s]"), path, map.grid.width, map.grid.height, map.format->name);
    putchar('\n');
    if (map.misfit)
        printf("  %s\n", map.misfit);
    print_picture(&map);
    return MAX(map.maze_count, 1);
}

/* A question mark in the margin shows a doubt. */
static void print_part(char cell, LmMapsKey key, const char *value, LmGrounds grounds)
{
    g_autofree char *shown = lm_printable(value ? value : "");
    const int width = lm_printable_width(shown);
    printf("%c %c %-12s %s", grounds.is_doubtful ? '?' : ' ',
           !cell                    ? ' '
           : lm_cell_is_ghost(cell) ? 'G'
                                    : cell,
           lm_maps_keys[key].name, shown);
    if (grounds.reason && width > 2 * VALUE_WIDTH)
        printf("\n%17s%s", "", grounds.reason);
    else if (grounds.reason)
        printf("%*s  %s", MAX(VALUE_WIDTH - width, 0), "", grounds.reason);
    putchar('\n');
}

/* Tokens with the same role and the same grounds share a line. */
static void print_role(const LmGuess *guess, LmMapsKey key)
{
    gboolean is_printed[LM_GUESS_MOST_TOKENS] = {0};
    for (int each = 0; each < guess->token_count; each++) {
        const LmGuessedToken *first = &guess->tokens[each];
        if (is_printed[each] || first->cell != lm_maps_keys[key].cell)
            continue;
        g_autoptr(GString) list = g_string_new(NULL);
        for (int other = each; other < guess->token_count; other++) {
            const LmGuessedToken *token = &guess->tokens[other];
            if (token->cell != first->cell ||
                token->grounds.is_doubtful != first->grounds.is_doubtful ||
                g_strcmp0(token->grounds.reason, first->grounds.reason) != 0)
                continue;
            g_string_append_printf(list, "%s%s", other > each ? " " : "", token->text);
            is_printed[other] = TRUE;
        }
        print_part(first->cell, key, list->str, first->grounds);
    }
}

static void print_files(const Survey *survey, int section)
{
    int count = 0;
    for (guint each = 0; each < survey->files->len; each++) {
        const SurveyFile *file = survey->files->pdata[each];
        const gboolean is_first = file == survey->sections->pdata[section - 1];
        if (file->section != section || (is_first && file->maze_count == 1) ||
            ++count > MOST_FILES_NAMED)
            continue;
        g_autofree char *path = lm_printable(file->path);
        fputs("  ", stdout);
        if (file->maze_count > 1)
            printf(_("%s holds %d mazes, from #1 on."), path, file->maze_count);
        else
            printf(_("%s is read in the same way."), path);
        putchar('\n');
    }
    const int rest = count - MOST_FILES_NAMED;
    if (rest > 0)
        printf(ngettext("  So is %d more file.\n", "  So are %d more files.\n", (gulong)rest),
               rest);
}

void reading_print(const Survey *survey, int section)
{
    SurveyFile *first = survey->sections->pdata[section - 1];
    const LmGuess *guess = first->guess;
    g_autoptr(LmDescription) description = survey_describe(first, NULL);
    if (!description)
        return;
    first->source->maze = first->maze_count > 1 ? guess->maze : 0;
    lm_source_describe(first->source, description);
    lm_source_load_code(first->source, ".");
    first->maze_count = reading_print_picture(first->source);
    for (LmMapsKey key = 0; key < LM_MAPS_KEY_COUNT; key++) {
        if (guess && (guess->grounds[key].reason || (key == LM_MAPS_FORMAT && guess->values[key])))
            print_part(0, key, guess->values[key], guess->grounds[key]);
        if (guess && lm_maps_keys[key].cell)
            print_role(guess, key);
        else if (!guess && description->built_in->values[key] && lm_maps_keys[key].cell)
            print_part(lm_maps_keys[key].cell, key, description->built_in->values[key],
                       (LmGrounds){0});
    }
    print_files(survey, section);
    putchar('\n');
}
