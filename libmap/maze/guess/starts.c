/* Choosing the starts and the listed power-ups among the places in a game's code.
 *
 * Games count places in many ways. Each way is tried on all of them, and the one wins that puts the
 * player in a corridor, the ghosts in their house and the power-ups on coins. */
#include "maze/guess/starts.h"

#include "maze/described/role-names.h"
#include "maze/flood.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
    MOST_GHOSTS = 8,
    USUAL_GHOSTS = 4,
    NEAR = 400, /* bytes */
};

/* A place's numbers are its cell's times `scale`, plus the offsets. */
typedef struct {
    double scale; /* only for numbers that cannot be cells */
    double offsets[2];
    gboolean is_row_first;
    double cost;
} Counting;

typedef struct {
    const LmCodePlace *place;
    LmPoint cell;
    double score;
    gboolean has_rival; /* another cell is about as likely */
} Choice;

enum {
    PLAYER,
    GHOSTS,
    POWER_UPS,
    SORT_COUNT
};

typedef struct {
    LmGuess *guess;
    const LmGrid *grid;
    int step; /* cells of the grid for one of the game's */
    const LmCodeFile *own;
    const LmCode *code;
    char *stem; /* the name of the maze's file, without its suffix */
    LmFlood flood;
    int gate; /* a grid index, or -1 */
    gboolean is_wanted[SORT_COUNT];
    GPtrArray *places;
    Counting counting;
    Choice choices[SORT_COUNT];
} Search;

static gboolean has_cell(const LmGrid *grid, const char *cells)
{
    for (int index = 0; index < lm_grid_size(grid); index++) {
        if (strchr(cells, grid->cells[index]))
            return TRUE;
    }
    return FALSE;
}

/* The play area is the region with the most cells to walk on, and the house is joined to it. */
static void find_areas(Search *search)
{
    const LmGrid *grid = search->grid;
    g_auto(LmFlood) all;
    lm_flood_init(&all, grid);
    lm_flood_init(&search->flood, grid);
    int best = -1;
    int most = 0;
    search->gate = -1;
    for (int index = 0; index < lm_grid_size(grid); index++) {
        if (search->gate < 0 && grid->cells[index] == LM_CELL_GATE)
            search->gate = index;
        if (lm_cell_terrain(grid->cells[index]) != LM_TERRAIN_FLOOR ||
            lm_flood_has(&all, index, LM_FLOOD_PLAY))
            continue;
        lm_flood_fill(&all, index, LM_FLOOD_PLAY);
        best = all.count > most ? index : best;
        most = MAX(most, all.count);
    }
    if (best < 0)
        return;
    lm_flood_fill(&search->flood, best, LM_FLOOD_JOINED);
    lm_flood_fill(&search->flood, best, LM_FLOOD_PLAY);
}

static gboolean is_in(const Search *search, LmPoint cell, LmFloodMark mark)
{
    return lm_grid_contains(search->grid, cell) &&
           lm_flood_has(&search->flood, lm_grid_index(search->grid, cell), mark);
}

static LmBlank make_blank(const Search *search, const Counting *counting, const LmCodePlace *place,
                          int which)
{
    const LmCodeNumber *numbers = place->numbers;
    const gboolean is_row_first =
        place->first_axis ? place->first_axis == 'y' : counting->is_row_first;
    const int axis = which ^ is_row_first;
    const gboolean is_in_pixels = !numbers[0].has_factor && !numbers[1].has_factor &&
                                  MAX(fabs(numbers[0].value), fabs(numbers[1].value)) >
                                      MAX(search->grid->width, search->grid->height) + 3;
    const double scale = is_in_pixels ? counting->scale : 1;
    return (LmBlank){axis ? LM_QUANTITY_Y : LM_QUANTITY_X, scale,
                     scale * (counting->offsets[axis] + numbers[which].is_lowered)};
}

static LmPoint locate(const Search *search, const Counting *counting, const LmCodePlace *place)
{
    int cell[2] = {0};
    for (int which = 0; which < 2; which++) {
        const LmNumber number = {make_blank(search, counting, place, which),
                                 .value = place->numbers[which].value};
        /* An actor starts on a cell or between two, and seldom a few pixels off. */
        if (fmod(2 * number.value, number.blank.scale) != 0 && number.blank.scale > 1)
            return (LmPoint){-1, -1};
        cell[number.blank.quantity] = lm_number_quantity(&number) * search->step + search->step - 1;
    }
    return (LmPoint){cell[0], cell[1]};
}

static int sort_of(const LmCodePlace *place)
{
    return place->role == LM_CELL_POWER    ? POWER_UPS
           : lm_cell_is_ghost(place->role) ? GHOSTS
                                           : PLAYER;
}

/* Where the map's name stands shortly before a place, as in a table of levels; or NULL. */
static const char *find_stem(const Search *search, const LmCodePlace *place)
{
    const gsize from = place->start > NEAR ? place->start - NEAR : 0;
    const char *found = place->file == search->own
                            ? NULL
                            : g_strrstr_len(place->file->code->str + from,
                                            (gssize)(place->start - from), search->stem);
    return found && found > place->file->code->str && strchr("\"'", found[-1]) &&
                   found[strlen(search->stem)] == found[-1]
               ? found
               : NULL;
}

/* 0 if it cannot be there. */
static double rate_place(const Search *search, const LmCodePlace *place, LmPoint cell)
{
    const int sort = sort_of(place);
    const LmGrid *grid = search->grid;
    if (!is_in(search, cell, sort == GHOSTS ? LM_FLOOD_JOINED : LM_FLOOD_PLAY))
        return 0;
    const LmPoint gate = lm_grid_point(grid, MAX(search->gate, 0));
    const gboolean is_at_house =
        !is_in(search, cell, LM_FLOOD_PLAY) ||
        (search->gate >= 0 && ABS(cell.x - gate.x) <= 1 && ABS(cell.y - gate.y) <= 1);
    const gboolean is_central = ABS(2 * cell.x + 1 - grid->width) <= 3;
    const gboolean is_usual = sort == GHOSTS   ? is_at_house
                              : sort == PLAYER ? is_central && !is_at_house
                                               : lm_grid_get(grid, cell) == LM_CELL_COIN;
    const double score = place->weight + 2 * is_usual +
                         0.5 * lm_code_nearness(place->file, search->own) +
                         2 * !!find_stem(search, place);
    return score >= 3.5 && (place->role || is_usual) ? score : 0;
}

static gboolean is_same_cell(LmPoint first, LmPoint second)
{
    return first.x == second.x && first.y == second.y;
}

/* The power-ups of one list must all fit, so each of them has a vote. */
static double try_counting(const Search *search, const Counting *counting,
                           Choice choices[SORT_COUNT])
{
    double votes = 0;
    for (guint each = 0; each < search->places->len; each++) {
        const LmCodePlace *place = search->places->pdata[each];
        const LmPoint cell = locate(search, counting, place);
        const double score = rate_place(search, place, cell);
        Choice *choice = &choices[sort_of(place)];
        if (sort_of(place) != PLAYER && score > 0)
            votes += 0.5;
        const gboolean is_rival = choice->place && sort_of(place) == PLAYER &&
                                  fabs(score - choice->score) < 1 &&
                                  !is_same_cell(cell, choice->cell);
        if (score > choice->score)
            *choice = (Choice){place, cell, score, FALSE};
        choice->has_rival |= is_rival;
    }
    return choices[PLAYER].score + choices[GHOSTS].score + choices[POWER_UPS].score +
           MIN(votes, 4) - counting->cost;
}

static gboolean is_declared_scale(const Search *search, int scale)
{
    for (guint at = 0; at < search->code->files->len; at++) {
        const LmCodeFile *file = search->code->files->pdata[at];
        for (guint each = 0; each < file->constants->len; each++) {
            const LmCodeConstant *constant = &g_array_index(file->constants, LmCodeConstant, each);
            if (constant->value == scale &&
                lm_name_has(file->text->str, constant->name, " tile block cell square grid "))
                return TRUE;
        }
    }
    return FALSE;
}

static void choose_counting(Search *search)
{
    static const int scales[] = {1,  8,  10, 12, 15, 16, 18, 20, 24,
                                 25, 28, 30, 32, 36, 40, 48, 50, 64};
    /* They count from 0, from a sprite's corner, from 1, or from above the arcade's score. */
    static const Counting ways[] = {
        {.cost = 0},
        {.offsets = {-0.5, -0.5}, .cost = 1.5},
        {.offsets = {1, 1}, .cost = 1.5},
        {.offsets = {0, 3}, .cost = 2.5},
        {.is_row_first = TRUE, .cost = 1.5},
    };
    double most = 0;
    for (gsize scale = 0; scale < G_N_ELEMENTS(scales); scale++) {
        const double cost = scale == 0 ? 0 : is_declared_scale(search, scales[scale]) ? 1 : 3;
        for (gsize way = 0; way < G_N_ELEMENTS(ways); way++) {
            Counting counting = ways[way];
            counting.scale = scales[scale];
            counting.cost += cost;
            Choice choices[SORT_COUNT] = {0};
            const double score = try_counting(search, &counting, choices);
            for (int sort = 0; sort < SORT_COUNT; sort++) {
                const gboolean is_rival =
                    fabs(score - most) < 1 && choices[sort].place && search->choices[sort].place &&
                    !is_same_cell(choices[sort].cell, search->choices[sort].cell);
                choices[sort].has_rival |= is_rival;
                search->choices[sort].has_rival |= is_rival;
            }
            if (score > most) {
                most = score;
                search->counting = counting;
                memcpy(search->choices, choices, sizeof choices);
            }
        }
    }
}

static void append_number(GString *out, const char *format, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(out, g_ascii_formatd(digits, sizeof digits, format, number));
}

/* The code from `start` to `end`, with blanks for the place's numbers. */
static void append_place(const Search *search, GString *out, const LmCodePlace *place, gsize start,
                         gsize end)
{
    for (int which = 0; which < 2; which++) {
        const LmBlank blank = make_blank(search, &search->counting, place, which);
        lm_pointer_text_copy(out, place->file, (LmSpan){start, place->numbers[which].span.start});
        g_string_append_c(out, '<');
        if (blank.scale != 1)
            append_number(out, "%g", blank.scale);
        g_string_append(out, lm_quantity_names[blank.quantity]);
        if (blank.offset != 0)
            append_number(out, "%+g", blank.offset);
        g_string_append_c(out, '>');
        start = place->numbers[which].span.end;
    }
    lm_pointer_text_copy(out, place->file, (LmSpan){start, end});
}

/* Appends a landmark that stands before `*start`. One that is close joins up with what follows. */
static void append_landmark(GString *out, const LmCodeFile *file, LmSpan mark, gsize *start)
{
    if (mark.start == mark.end || mark.end > *start)
        return;
    g_autoptr(GString) between = g_string_new("-");
    lm_pointer_text_copy(between, file, (LmSpan){mark.end, MIN(*start, mark.end + NEAR)});
    if (between->len <= 40 && *start - mark.end < NEAR &&
        !strpbrk(between->str, G_CSET_DIGITS "#<")) {
        *start = mark.start;
        return;
    }
    lm_pointer_text_copy(out, file, mark);
    g_string_append(out, " ... ");
}

static void write_pointer(const Search *search, GString *pointer, const LmCodePlace *const *places,
                          int count, gboolean is_list, int attempt)
{
    const LmCodePlace *first = places[0];
    const LmCodeFile *file = first->file;
    const char *stem = find_stem(search, first);
    if (stem)
        g_string_append_printf(pointer, "%c<name:%s>%c ... ", stem[-1], search->stem, stem[-1]);
    gsize start = first->start;
    if (attempt == 1 && first->owner.end > 0 && first->owner.end <= first->parent.start) {
        lm_pointer_text_copy(pointer, file, first->owner);
        g_string_append(pointer, " ... ");
    }
    if (attempt < 2)
        append_landmark(pointer, file, attempt == 0 ? first->owner : first->parent, &start);
    if (is_list) {
        lm_pointer_text_copy(pointer, file, (LmSpan){start, first->item.start});
        g_string_append(pointer, g_str_has_suffix(pointer->str, " ") ? "<each> " : " <each> ");
    }
    for (int each = 0; each < count; each++) {
        g_string_append(pointer, each > 0 ? " ... " : "");
        append_place(search, pointer, places[each],
                     is_list    ? first->item.start
                     : each > 0 ? places[each]->start
                                : start,
                     is_list ? first->item.end : 0);
    }
}

/* Adds a pointer to places of one file, or to the list that the first one starts. It takes more
 * landmarks until it finds the right numbers. False if it never does. */
static gboolean add_pointer(const Search *search, GString *value, const LmCodePlace *const *places,
                            int count, gboolean is_list)
{
    const LmCodePlace *first = places[0];
    const LmCodeFile *file = first->file;
    for (int attempt = 0; attempt < 3; attempt++) {
        g_autoptr(GString) pointer = g_string_new(NULL);
        write_pointer(search, pointer, places, count, is_list, attempt);
        if (lm_pointer_text_try(pointer->str, file, first->numbers[0].span.start,
                                is_list ? 0 : places[count - 1]->numbers[1].span.start) <
            (is_list ? 4U : 2U))
            continue;
        g_autofree char *named = g_strdup_printf("<name:%s>", search->stem);
        g_string_replace(pointer, named, "<name>", 1);
        lm_pointer_text_begin(value, file, search->own);
        g_string_append(value, pointer->str);
        return TRUE;
    }
    return FALSE;
}

static void set_pointers(const Search *search, LmMapsKey key, const GString *value,
                         const Choice *choice)
{
    const LmCodePlace *place = choice->place;
    const LmSpan cited = {MIN(place->start, place->item.start), place->item.end};
    lm_guess_set(search->guess, key, g_strdup(value->str), lm_code_cite(place->file, cited),
                 choice->has_rival || !place->role || choice->score < 5);
}

/* The ghosts that go with the chosen one: each by its name, or all that are written like it. */
static int point_at_ghosts(const Search *search, GString *value)
{
    const Choice *best = &search->choices[GHOSTS];
    const LmCodePlace *alike[MOST_GHOSTS] = {0};
    Choice named[4] = {0};
    int count = 0;
    for (guint each = 0; each < search->places->len; each++) {
        const LmCodePlace *place = search->places->pdata[each];
        const double score = rate_place(search, place, locate(search, &search->counting, place));
        if (sort_of(place) != GHOSTS || score == 0 || score < best->score - 2)
            continue;
        const gsize rank = strcspn("5786", (const char[]){place->role, 0});
        if (rank < G_N_ELEMENTS(named) && score > named[rank].score)
            named[rank] = (Choice){place, .score = score};
        const gboolean is_beside = place->file == best->place->file &&
                                   place->weight == best->place->weight &&
                                   place->parent.start == best->place->parent.start &&
                                   ABS((gssize)(place->start - best->place->start)) < NEAR;
        const gboolean is_listed = place->file == best->place->file && place->owner.end > 0 &&
                                   place->owner.start == best->place->owner.start &&
                                   place->weight == best->place->weight &&
                                   place->parent.start != best->place->parent.start &&
                                   place->file == search->own &&
                                   ABS((gssize)(place->start - best->place->start)) < 2 * NEAR;
        if ((is_beside || is_listed) && count < MOST_GHOSTS)
            alike[count++] = place;
    }
    int names = 0;
    for (int each = 0; each < 4; each++)
        names += named[each].place && add_pointer(search, value, &named[each].place, 1, FALSE);
    if (names >= MIN(count, 3))
        return names;
    g_string_truncate(value, 0);
    return add_pointer(search, value, alike, count, FALSE) ? count : 0;
}

static void count_ghosts(const Search *search, int places)
{
    for (guint at = 0; at < search->code->files->len; at++) {
        const LmCodeFile *file = search->code->files->pdata[at];
        for (guint each = 0; lm_code_speaks_for(file, search->own) && each < file->constants->len;
             each++) {
            const LmCodeConstant *constant = &g_array_index(file->constants, LmCodeConstant, each);
            const char *text = file->text->str;
            if (constant->value <= 2 * MOST_GHOSTS &&
                lm_name_has(text, constant->name, " n num number count nb ") &&
                lm_name_has(text, constant->name, " ghost ghosts enemies monsters ") &&
                !lm_name_has(text, constant->name,
                             " eaten max frame frames sprite anim dot dots ")) {
                if (constant->value != places)
                    lm_guess_set(search->guess, LM_MAPS_GHOST_COUNT,
                                 g_strdup_printf("%d", constant->value),
                                 lm_code_cite(file, constant->name), FALSE);
                return;
            }
        }
    }
    if (places < USUAL_GHOSTS && places > 0)
        lm_guess_set(search->guess, LM_MAPS_GHOST_COUNT, g_strdup_printf("%d", USUAL_GHOSTS),
                     g_strdup(_("most games have four")), TRUE);
}

/* Lists the cells nearest to an aim, in the house or else in the play area. NULL if there are none.
 */
static char *propose(const Search *search, LmPoint aim, gboolean is_in_house, int count)
{
    const LmGrid *grid = search->grid;
    GString *list = g_string_new(NULL);
    for (gint64 last = -1; count > 0; count--) {
        gint64 best = G_MAXINT64;
        for (int index = 0; index < lm_grid_size(grid); index++) {
            const LmPoint cell = lm_grid_point(grid, index);
            const gint64 rank =
                (gint64)(ABS(cell.x - aim.x) + 2 * ABS(cell.y - aim.y)) * lm_grid_size(grid) +
                index;
            if (rank > last && rank < best && is_in(search, cell, LM_FLOOD_JOINED) &&
                is_in(search, cell, LM_FLOOD_PLAY) != is_in_house &&
                (search->step == 1 || cell.x % 2 + cell.y % 2 == 2) &&
                strchr(" .-", grid->cells[index]))
                best = rank;
        }
        if (best == G_MAXINT64)
            break;
        const LmPoint cell = lm_grid_point(grid, (int)((last = best) % lm_grid_size(grid)));
        g_string_append_printf(list, "%s%d,%d", list->len > 0 ? " " : "", cell.x + 1, cell.y + 1);
    }
    return g_string_free(list, list->len == 0);
}

static void settle(const Search *search)
{
    LmGuess *guess = search->guess;
    const LmGrid *grid = search->grid;
    const Choice *choices = search->choices;
    g_autoptr(GString) value = g_string_new(NULL);
    if (choices[PLAYER].place && add_pointer(search, value, &choices[PLAYER].place, 1, FALSE))
        set_pointers(search, LM_MAPS_PLAYER_FROM, value, &choices[PLAYER]);
    else if (search->is_wanted[PLAYER])
        lm_guess_set(
            guess, LM_MAPS_PLAYER_AT,
            propose(search, (LmPoint){(grid->width - 1) / 2, grid->height * 3 / 4}, FALSE, 1),
            g_strdup(_("not found; this is the usual place")), TRUE);
    const int ghosts =
        choices[GHOSTS].place ? point_at_ghosts(search, g_string_truncate(value, 0)) : 0;
    if (ghosts > 0) {
        set_pointers(search, LM_MAPS_GHOSTS_FROM, value, &choices[GHOSTS]);
    } else if (search->is_wanted[GHOSTS]) {
        const LmPoint gate = lm_grid_point(grid, MAX(search->gate, 0));
        const LmPoint aim = search->gate >= 0 ? (LmPoint){gate.x, gate.y + 1}
                                              : (LmPoint){grid->width / 2, grid->height / 3};
        char *house = propose(search, aim, TRUE, USUAL_GHOSTS);
        lm_guess_set(guess, LM_MAPS_GHOSTS_AT,
                     house ? house : propose(search, aim, FALSE, USUAL_GHOSTS),
                     g_strdup(house ? _("not found; these are in the house")
                                    : _("not found; these are near the middle")),
                     TRUE);
    }
    if (search->is_wanted[GHOSTS])
        count_ghosts(search, ghosts);
    /* The chosen power-up is the first of its list, since the others score no higher. */
    if (choices[POWER_UPS].place &&
        add_pointer(search, g_string_truncate(value, 0), &choices[POWER_UPS].place, 1, TRUE))
        set_pointers(search, LM_MAPS_POWER_UPS_FROM, value, &choices[POWER_UPS]);
    else if (choices[POWER_UPS].place)
        lm_guess_set(guess, LM_MAPS_POWER_UP, NULL,
                     g_strdup(_("the code seems to place power-ups, but not in a list")), TRUE);
}

void lm_guess_starts(LmGuess *guess, const LmCodeFile *own, const LmCode *code)
{
    g_autofree char *stem = g_path_get_basename(own->path);
    stem[strcspn(stem + 1, ".") + 1] = '\0';
    g_autoptr(GPtrArray) places = g_ptr_array_new();
    Search search = {guess,
                     &guess->cells,
                     guess->values[LM_MAPS_BITS] ? 2 : 1,
                     own,
                     code,
                     stem,
                     .places = places,
                     .is_wanted = {!has_cell(&guess->cells, "@"),
                                   !has_cell(&guess->cells, "ge5678"),
                                   !has_cell(&guess->cells, "o")}};
    for (guint at = 0; at < code->files->len; at++) {
        const LmCodeFile *file = code->files->pdata[at];
        for (guint each = 0; lm_code_speaks_for(file, own) && each < file->places->len; each++) {
            LmCodePlace *place = &g_array_index(file->places, LmCodePlace, each);
            if (search.is_wanted[sort_of(place)])
                g_ptr_array_add(places, place);
        }
    }
    find_areas(&search);
    choose_counting(&search);
    settle(&search);
    lm_flood_clear(&search.flood);
}
