#include "maze/described/numbers.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

static const LmDescription *description_of(const LmMap *map)
{
    return (const LmDescription *)map->format;
}

static LmBinding *bindings_end(const LmMap *map)
{
    return map->bindings ? map->bindings + map->binding_count : NULL;
}

/* A maze of wall bits has a cell of the grid between each two of the game's. */
static int grid_step(const LmMap *map)
{
    return description_of(map)->has_bits ? 2 : 1;
}

const LmText *lm_binding_text(const LmMap *map, const LmBinding *binding)
{
    return binding->pointer->file == LM_FILE_MAIN ? map->text : &map->files[binding->pointer->file];
}

int lm_numbers_measure(const LmMap *map, const LmGrid *grid, LmQuantity quantity)
{
    int coins = 0;
    int power_ups = 0;
    for (int index = 0; quantity >= LM_QUANTITY_COINS && index < lm_grid_size(grid); index++) {
        coins += grid->cells[index] == LM_CELL_COIN;
        power_ups += grid->cells[index] == LM_CELL_POWER;
    }
    const int width = grid->width / grid_step(map);
    const int height = grid->height / grid_step(map);
    const int values[LM_QUANTITY_COUNT] = {
        [LM_QUANTITY_WIDTH] = width,          [LM_QUANTITY_HEIGHT] = height,
        [LM_QUANTITY_CELLS] = width * height, [LM_QUANTITY_COINS] = coins,
        [LM_QUANTITY_POWER_UPS] = power_ups,  [LM_QUANTITY_FOOD] = coins + power_ups,
    };
    return values[quantity];
}

gboolean lm_numbers_bind(const LmMap *map, LmQuantity quantity)
{
    for (const LmBinding *binding = map->bindings; binding < bindings_end(map); binding++) {
        for (guint each = 0; !binding->is_shared && each < binding->match.numbers->len; each++) {
            if (g_array_index(binding->match.numbers, LmNumber, each).blank.quantity == quantity)
                return TRUE;
        }
    }
    return FALSE;
}

/* Where a file has as many matches as mazes, each maze has its own. */
static gboolean find_match(const LmMap *map, const GString *code, LmBinding *binding)
{
    const LmDescription *description = description_of(map);
    if (!lm_pointer_match(binding->pointer, code, 0, &binding->match))
        return FALSE;
    int count = 1;
    g_auto(LmMatch) own = {0};
    for (gsize at = binding->match.end; map->maze_count > 1 && count <= map->maze_count;) {
        g_auto(LmMatch) next = {0};
        if (!lm_pointer_match(binding->pointer, code, at, &next))
            break;
        at = next.end;
        if (++count == description->maze) {
            own = next;
            next = (LmMatch){0};
        }
    }
    if (count == map->maze_count && own.numbers) {
        lm_match_clear(&binding->match);
        binding->match = own;
        own.numbers = own.items = NULL;
    }
    const char *files = description->values[LM_MAPS_FILES];
    binding->is_shared = count != MAX(map->maze_count, 1) ||
                         (binding->pointer->file != LM_FILE_MAIN && !binding->pointer->is_named &&
                          files && strpbrk(files, "*;"));
    return TRUE;
}

static char *bind(LmMap *map, LmMapsKey key, const LmPointer *pointer, GArray *bindings)
{
    LmBinding binding = {.key = key, .pointer = pointer};
    /* A text that is read by itself, as in a merge, comes without the other files. */
    if (pointer->file != LM_FILE_MAIN &&
        (!map->files ||
         (!map->files[pointer->file].path && map->files[pointer->file].status == LM_TEXT_ABSENT)))
        return NULL;
    g_autoptr(GString) other =
        pointer->file == LM_FILE_MAIN
            ? NULL
            : lm_code_without_comments(lm_binding_text(map, &binding)->content,
                                       lm_language_of_path(pointer->path));
    if (find_match(map, other ? other : lm_map_code(map), &binding)) {
        g_array_append_val(bindings, binding);
        return NULL;
    }
    g_autofree char *shown = pointer->path ? lm_printable(pointer->path) : NULL;
    return shown ? g_strdup_printf(_("%s no longer has the code that %s points at"), shown,
                                   lm_maps_keys[key].name)
                 : g_strdup_printf(_("it no longer has the code that %s points at"),
                                   lm_maps_keys[key].name);
}

/* Reads the place that starts at a number, and returns how many numbers it takes. */
static guint read_place(const LmMap *map, const LmNumber *number, LmPoint *cell)
{
    const int step = grid_step(map);
    const int first = lm_number_quantity(number);
    if (number->blank.quantity == LM_QUANTITY_INDEX)
        *cell = (LmPoint){first % (map->grid.width / step), first / (map->grid.width / step)};
    else if (number->blank.quantity == LM_QUANTITY_X)
        *cell = (LmPoint){first, lm_number_quantity(number + 1)};
    else
        *cell = (LmPoint){lm_number_quantity(number + 1), first};
    *cell = (LmPoint){cell->x * step + step - 1, cell->y * step + step - 1};
    return number->blank.quantity == LM_QUANTITY_INDEX ? 1 : 2;
}

static void append_places(const LmMap *map, LmMapsKey key, GArray *places)
{
    for (const LmBinding *binding = map->bindings; binding < bindings_end(map); binding++) {
        const GArray *numbers = binding->match.numbers;
        for (guint at = 0; binding->key == key && at < numbers->len;) {
            LmPoint cell;
            at += read_place(map, &g_array_index(numbers, LmNumber, at), &cell);
            g_array_append_val(places, cell);
        }
    }
}

/* With a `count` above 0, the places are used in turn until there are that many. */
static LmStarts list_places(const LmMap *map, LmStarts fixed, LmMapsKey key, guint count)
{
    if (fixed.count + map->binding_count == 0)
        return (LmStarts){0};
    GArray *places = g_array_new(FALSE, FALSE, sizeof(LmPoint));
    g_array_append_vals(places, fixed.cells, fixed.count);
    append_places(map, key, places);
    for (guint each = 0; places->len > 0 && places->len < count; each++) {
        const LmPoint again = g_array_index(places, LmPoint, each);
        g_array_append_val(places, again);
    }
    count = count > 0 ? MIN(count, places->len) : places->len;
    return (LmStarts){(LmPoint *)(void *)g_array_free(places, FALSE), count};
}

static void clear_bindings(LmMap *map)
{
    for (LmBinding *binding = map->bindings; binding < bindings_end(map); binding++)
        lm_match_clear(&binding->match);
}

char *lm_numbers_read(LmMap *map)
{
    const LmDescription *description = description_of(map);
    char *problem = NULL;
    GArray *bindings = g_array_new(FALSE, FALSE, sizeof(LmBinding));
    for (LmMapsKey key = LM_MAPS_PLAYER_FROM; key <= LM_MAPS_CONSTANTS; key++) {
        const GPtrArray *pointers = description->pointers[key];
        for (guint each = 0; pointers && !problem && each < pointers->len; each++)
            problem = bind(map, key, pointers->pdata[each], bindings);
    }
    map->binding_count = bindings->len;
    map->bindings = (LmBinding *)(void *)g_array_free(bindings, FALSE);
    map->clear_more = clear_bindings;
    map->player_at = list_places(map, map->format->player_at, LM_MAPS_PLAYER_FROM, 1);
    if (map->ghosts_at.count == 0)
        map->ghosts_at = list_places(map, map->format->ghosts_at, LM_MAPS_GHOSTS_FROM,
                                     (guint)description->ghost_count);
    map->power_ups_at = list_places(map, description->power_ups_at, LM_MAPS_POWER_UPS_FROM, 0);
    if (map->power_ups_at.count > 0)
        lm_grid_init_copy(&map->written, &map->grid);
    for (guint each = 0; each < map->power_ups_at.count; each++) {
        const LmPoint cell = map->power_ups_at.cells[each];
        if (lm_grid_contains(&map->grid, cell) &&
            lm_cell_terrain(lm_grid_get(&map->grid, cell)) == LM_TERRAIN_FLOOR)
            lm_grid_set(&map->grid, cell, LM_CELL_POWER);
    }
    return problem;
}

typedef struct {
    const LmMap *map;
    const LmRewrite *rewrite;
    LmPatch *patch;
} Change;

/* Takes `message`. */
static gboolean refuse(GError **error, char *message)
{
    g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT, message);
    g_free(message);
    return FALSE;
}

static void set_number(const Change *change, const LmBinding *binding, const LmNumber *number,
                       int quantity)
{
    if (quantity == lm_number_quantity(number))
        return;
    g_autofree char *digits =
        lm_number_spell(number, lm_binding_text(change->map, binding)->content->str, quantity);
    lm_patch_add(change->patch, binding->pointer->file, number->span, digits);
}

static int quantity_of_place(const Change *change, LmQuantity quantity, LmPoint cell)
{
    const int step = grid_step(change->map);
    if (quantity == LM_QUANTITY_INDEX)
        return cell.y / step * (change->rewrite->grid->width / step) + cell.x / step;
    return (quantity == LM_QUANTITY_X ? cell.x : cell.y) / step;
}

/* A list that gains or loses items is written anew, with the separator that it had. */
static void replace_list(const Change *change, const LmBinding *binding, const GArray *places)
{
    const char *text = lm_binding_text(change->map, binding)->content->str;
    const GArray *items = binding->match.items;
    const LmSpan *item = (const LmSpan *)(const void *)items->data;
    const LmSpan whole = {items->len > 0 ? item->start : binding->match.end, binding->match.end};
    g_autofree char *gap =
        items->len > 1
            ? g_strndup(text + item->end, item[1].start - item->end)
            : g_strdup(strchr(":=", text[whole.start - 1]) || text[whole.start - 1] == '\n' ? " "
                                                                                            : ", ");
    g_autoptr(GString) list = g_string_new(NULL);
    const GArray *blanks = binding->pointer->blanks;
    g_autofree int *quantities = g_new(int, blanks->len);
    for (guint each = 0; each < places->len; each++) {
        for (guint at = 0; at < blanks->len; at++)
            quantities[at] = quantity_of_place(change, g_array_index(blanks, LmBlank, at).quantity,
                                               g_array_index(places, LmPoint, each));
        g_autofree char *spelled = lm_pointer_spell_item(binding->pointer, quantities);
        g_string_append_printf(list, "%s%s", each > 0 ? gap : "", spelled);
    }
    /* An empty list keeps no comma that followed its last item. */
    const gsize comma = places->len == 0 && text[whole.end] == ',';
    lm_patch_add(change->patch, binding->pointer->file, (LmSpan){whole.start, whole.end + comma},
                 list->str);
}

static gboolean write_places(const Change *change, LmMapsKey key, const GArray *old,
                             const GArray *places, GError **error)
{
    const LmMap *map = change->map;
    const gboolean is_same =
        old->len == places->len && change->rewrite->grid->width == map->grid.width &&
        (old->len == 0 || memcmp(old->data, places->data, old->len * sizeof(LmPoint)) == 0);
    guint next = 0;
    for (const LmBinding *binding = map->bindings; !is_same && binding < bindings_end(map);
         binding++) {
        if (binding->key != key)
            continue;
        const guint before = change->patch->edits->len;
        const GArray *numbers = binding->match.numbers;
        if (old->len != places->len) {
            if (!binding->pointer->item || description_of(map)->pointers[key]->len > 1)
                return refuse(
                    error, g_strdup_printf(
                               _("the code that %s points at has room for no other number of them"),
                               lm_maps_keys[key].name));
            replace_list(change, binding, places);
        }
        for (guint at = 0; old->len == places->len && at < numbers->len; next++) {
            const LmNumber *number = &g_array_index(numbers, LmNumber, at);
            LmPoint was;
            for (const guint end = at + read_place(map, number, &was); at < end; at++, number++)
                set_number(change, binding, number,
                           quantity_of_place(change, number->blank.quantity,
                                             g_array_index(places, LmPoint, next)));
        }
        if (binding->is_shared && change->patch->edits->len > before)
            return refuse(error, g_strdup_printf(_("other mazes share the code that %s points at"),
                                                 lm_maps_keys[key].name));
    }
    return TRUE;
}

static GArray *list_old_places(const Change *change, LmMapsKey key)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(LmPoint));
    append_places(change->map, key, places);
    return places;
}

static gboolean is_listed(const GArray *places, LmPoint cell)
{
    for (guint each = 0; each < places->len; each++) {
        if (lm_point_steps(g_array_index(places, LmPoint, each), cell) == 0)
            return TRUE;
    }
    return FALSE;
}

static GArray *shift_places(const Change *change, const GArray *old)
{
    GArray *places = g_array_copy((GArray *)old);
    for (guint each = 0; each < places->len; each++) {
        LmPoint *place = &g_array_index(places, LmPoint, each);
        *place = lm_rewrite_destination(change->rewrite, &change->map->grid, *place);
    }
    return places;
}

/* What the cell was, if somebody can stand on that. */
static char floor_under(const Change *change, const LmGrid *old, LmPoint cell, char otherwise)
{
    const LmPoint origin = lm_rewrite_origin(change->rewrite, old, cell);
    return (char)(lm_grid_contains(old, origin) && lm_cell_is_open(lm_grid_get(old, origin))
                      ? lm_grid_get(old, origin)
                      : otherwise);
}

/* Each actor in the grid takes the nearest start that no other has taken. */
static gboolean move_starts(const Change *change, LmMapsKey key, LmGrid *grid, GError **error)
{
    const LmMapFormat *format = change->map->format;
    g_autoptr(GArray) old = list_old_places(change, key);
    g_autoptr(GArray) places = shift_places(change, old);
    g_autofree gboolean *is_taken = g_new0(gboolean, places->len + 1);
    const gboolean is_player = key == LM_MAPS_PLAYER_FROM;
    for (int index = 0; index < lm_grid_size(grid); index++) {
        const char actor = grid->cells[index];
        if ((is_player ? actor != LM_CELL_PLAYER : !lm_cell_is_ghost(actor)) ||
            format->spell(format, actor) || !lm_map_format_holds(format, actor))
            continue;
        const LmPoint cell = lm_grid_point(grid, index);
        LmPoint *start = (LmPoint *)(void *)places->data;
        guint best = places->len;
        for (guint each = 0; each < places->len; each++) {
            if (!is_taken[each] && (best == places->len || lm_point_steps(start[each], cell) <
                                                               lm_point_steps(start[best], cell)))
                best = each;
        }
        is_taken[best] = TRUE;
        if (best < places->len)
            start[best] = cell;
        grid->cells[index] = floor_under(change, &change->map->grid, cell,
                                         lm_map_format_nearest(format, LM_CELL_FLOOR));
    }
    return write_places(change, key, old, places, error);
}

static gboolean move_power_ups(const Change *change, LmGrid *cells, GError **error)
{
    const LmMap *map = change->map;
    const LmGrid *written = lm_map_written(map);
    g_autoptr(GArray) old = list_old_places(change, LM_MAPS_POWER_UPS_FROM);
    g_autoptr(GArray) shifted = shift_places(change, old);
    g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(LmPoint));
    /* Games look for a listed power-up where they would put a coin. */
    const char base = lm_map_format_nearest(map->format, LM_CELL_COIN);
    for (int index = 0; index < lm_grid_size(cells); index++) {
        const LmPoint cell = lm_grid_point(cells, index);
        if (cells->cells[index] != LM_CELL_POWER)
            continue;
        const char under = floor_under(change, written, cell, base);
        const gboolean was_one = floor_under(change, &map->grid, cell, base) == LM_CELL_POWER;
        if (!was_one && !description_of(map)->pointers[LM_MAPS_POWER_UPS_FROM])
            continue;
        cells->cells[index] = (char)(was_one ? under : base);
        if (!was_one)
            g_array_append_val(added, cell);
    }
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(LmPoint));
    guint used = 0;
    for (guint each = 0; each < shifted->len; each++) {
        const LmPoint cell = g_array_index(shifted, LmPoint, each);
        const LmPoint was = g_array_index(old, LmPoint, each);
        /* One that lay in a wall was never shown, and so was not taken away. */
        if ((lm_grid_contains(cells, cell) && !is_listed(added, cell) &&
             lm_grid_get(change->rewrite->grid, cell) == LM_CELL_POWER) ||
            !lm_grid_contains(&map->grid, was) || lm_grid_get(&map->grid, was) != LM_CELL_POWER)
            g_array_append_val(places, cell);
        else if (used < added->len)
            g_array_append_val(places, g_array_index(added, LmPoint, used++));
    }
    if (used < added->len)
        g_array_append_vals(places, &g_array_index(added, LmPoint, used), added->len - used);
    return write_places(change, LM_MAPS_POWER_UPS_FROM, old, places, error);
}

/* A number that other mazes share stays, and the check then reports it. */
static void update_constants(const Change *change, const LmGrid *grid)
{
    const LmMap *map = change->map;
    for (const LmBinding *binding = map->bindings; binding < bindings_end(map); binding++) {
        const GArray *numbers = binding->match.numbers;
        for (guint each = 0;
             binding->key == LM_MAPS_CONSTANTS && !binding->is_shared && each < numbers->len;
             each++) {
            const LmNumber *number = &g_array_index(numbers, LmNumber, each);
            set_number(change, binding, number,
                       lm_numbers_measure(map, grid, number->blank.quantity));
        }
    }
}

gboolean lm_numbers_patch(const LmMap *map, const LmRewrite *rewrite, LmGrid *shown, LmGrid *cells,
                          LmPatch *patch, GError **error)
{
    LmRewrite own = *rewrite;
    own.grid = shown;
    const Change change = {map, &own, patch};
    lm_grid_init_copy(shown, rewrite->grid);
    const gboolean have_moved =
        map->binding_count == 0 || (move_starts(&change, LM_MAPS_PLAYER_FROM, shown, error) &&
                                    move_starts(&change, LM_MAPS_GHOSTS_FROM, shown, error));
    lm_grid_init_copy(cells, shown);
    update_constants(&change, shown);
    return have_moved && (map->binding_count + map->power_ups_at.count == 0 ||
                          move_power_ups(&change, cells, error));
}
