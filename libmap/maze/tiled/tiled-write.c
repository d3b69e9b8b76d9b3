/* Changing the tiles and objects of a Tiled map. */
#include "maze/tiled/tiled.h"

#include "base/error.h"
#include "maze/described/art.h"
#include "maze/described/readers.h"

#include <glib/gi18n-lib.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    GZIP = 16,
    MEMORY_LEVEL = 8,
};

const char *lm_tiled_class(char role)
{
    static const char *const names[128] = {
        ['#'] = "wall",   ['.'] = "coin",   ['o'] = "powerup", [';'] = "cherry",
        ['-'] = "gate",   ['@'] = "player", ['5'] = "blinky",  ['6'] = "clyde",
        ['7'] = "speedy", ['8'] = "inky",   ['g'] = "ghost"};
    return names[role & 127] ? names[role & 127] : "floor";
}

GString *lm_tiled_compress(const void *bytes, gsize length, gboolean is_gzip)
{
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)length};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + (is_gzip ? GZIP : 0),
                 MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    GString *out = g_string_set_size(g_string_new(NULL), deflateBound(&stream, length));
    stream.next_out = (Bytef *)out->str;
    stream.avail_out = (uInt)out->len;
    deflate(&stream, Z_FINISH);
    g_string_truncate(out, stream.total_out);
    deflateEnd(&stream);
    return out;
}

static void patch_layer(const char *text, const LmTiledLayer *layer, const guint32 *old, int count,
                        LmPatch *patch)
{
    if (memcmp(old, layer->tiles, (gsize)count * sizeof *old) == 0)
        return;
    for (int index = 0; layer->spans && index < count; index++) {
        g_autofree char *digits =
            old[index] != layer->tiles[index] ? g_strdup_printf("%u", layer->tiles[index]) : NULL;
        if (digits)
            lm_patch_add(patch, LM_FILE_MAIN, layer->spans[index], digits);
    }
    if (layer->spans)
        return;
    g_autoptr(GString) bytes = g_string_new(NULL);
    for (int index = 0; index < count; index++)
        g_string_append_len(bytes, (const char *)&(guint32){GUINT32_TO_LE(layer->tiles[index])},
                            sizeof(guint32));
    g_autoptr(GString) packed =
        *layer->compression ? lm_tiled_compress(bytes->str, bytes->len, *layer->compression == 'g')
                            : NULL;
    g_autofree char *encoded = g_base64_encode((const guchar *)(packed ? packed : bytes)->str,
                                               (packed ? packed : bytes)->len);
    LmSpan span = {layer->data.start + strspn(text + layer->data.start, " \t\r\n"),
                   layer->data.end};
    while (span.end > span.start && g_ascii_isspace(text[span.end - 1]))
        span.end--;
    lm_patch_add(patch, LM_FILE_MAIN, span, encoded);
}

typedef struct {
    const LmMap *map;
    const LmGrid *wanted;
    LmTiled tiled;
    gboolean is_object[128]; /* by role: the map keeps it as objects */
} Change;

static LmTiledLayer *layer_at(const Change *change, guint index)
{
    return &g_array_index(change->tiled.layers, LmTiledLayer, index);
}

/* The token of a cell is its layer and its tile, with the bits that flip it. */
static const char **list_tokens(const Change *change, GStringChunk *store)
{
    const LmGrid *grid = &change->map->grid;
    const char **tokens = g_new0(const char *, lm_grid_size(grid));
    for (int index = 0; index < lm_grid_size(grid); index++) {
        char role = 0;
        const LmTiledLayer *layer = lm_tiled_find_layer(&change->tiled, index, &role);
        char token[32];
        g_snprintf(token, sizeof token, "%d %u", layer ? (int)(layer - layer_at(change, 0)) : 0,
                   layer ? layer->tiles[index] : 0);
        if (role == grid->cells[index])
            tokens[index] = g_string_chunk_insert_const(store, token);
    }
    return tokens;
}

/* For a role whose tile the shape does not decide: one from the map, or else from the section or
 * the tileset. */
static char *find_any_token(const Change *change, const char *const *tokens, char role)
{
    const LmGrid *grid = &change->map->grid;
    guint layer = 0;
    for (int index = 0; index < lm_grid_size(grid); index++) {
        if (tokens[index] && grid->cells[index] == role)
            return g_strdup(tokens[index]);
        if (tokens[index] &&
            grid->cells[index] ==
                (lm_cell_terrain(role) == LM_TERRAIN_FLOOR ? LM_CELL_COIN : LM_CELL_WALL))
            layer = (guint)g_ascii_strtoull(tokens[index], NULL, 10);
    }
    guint tile =
        (guint)g_ascii_strtoull(change->map->format->spell(change->map->format, role), NULL, 10);
    GHashTableIter roles;
    g_hash_table_iter_init(&roles, change->tiled.roles);
    for (gpointer number, own; g_hash_table_iter_next(&roles, &number, &own);) {
        if (GPOINTER_TO_INT(own) == role && (tile == 0 || GPOINTER_TO_UINT(number) < tile))
            tile = GPOINTER_TO_UINT(number);
    }
    return tile > 0 || role == LM_CELL_FLOOR ? g_strdup_printf("%u %u", layer, tile) : NULL;
}

/* Floor stays under whatever comes. `token` may be NULL. */
static void put_tile(const Change *change, int index, const char *token)
{
    for (guint each = 0; each < change->tiled.layers->len; each++) {
        LmTiledLayer *layer = layer_at(change, each);
        const char role = lm_tiled_role(&change->tiled, layer, layer->tiles[index]);
        if (role && role != LM_CELL_FLOOR)
            layer->tiles[index] = 0;
    }
    char *rest = NULL;
    const guint layer = token ? (guint)g_ascii_strtoull(token, &rest, 10) : 0;
    const guint32 tile = token ? (guint32)g_ascii_strtoull(rest, NULL, 10) : 0;
    if (tile != 0)
        layer_at(change, layer)->tiles[index] = tile;
}

static gboolean change_tiles(const Change *change, GError **error)
{
    const LmGrid *old = &change->map->grid;
    g_autoptr(GStringChunk) store = g_string_chunk_new(256);
    g_autofree const char **tokens = list_tokens(change, store);
    g_autofree const char **art =
        lm_art_choose(old, tokens, &(LmRewrite){.grid = change->wanted}, FALSE);
    const char *usual[128] = {0};
    for (int index = 0; index < lm_grid_size(old); index++) {
        const char wanted = change->wanted->cells[index];
        if (wanted == old->cells[index] && (!art[index] || art[index] == tokens[index]))
            continue;
        const char role = (char)(change->is_object[wanted & 127] ? LM_CELL_FLOOR : wanted);
        g_autofree char *any = art[index] || usual[role & 127] ||
                                       !change->map->format->spell(change->map->format, role)
                                   ? NULL
                                   : find_any_token(change, tokens, role);
        if (any)
            usual[role & 127] = g_string_chunk_insert_const(store, any);
        const char *token = art[index] ? art[index] : usual[role & 127];
        if (!token) {
            g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                        _("the map has no tile of the class '%s'; give one that class in Tiled"),
                        lm_tiled_class(role));
            return FALSE;
        }
        put_tile(change, index, token);
    }
    return TRUE;
}

/* The object's own text at another cell. An `id` above 0 makes it a copy, which may take another
 * role. */
static void append_object(GString *out, const Change *change, const LmTiledObject *object,
                          LmPoint cell, int id)
{
    const char *text = change->map->text->content->str;
    const char role = lm_grid_get(change->wanted, cell);
    gsize done = object->element->span.start;
    for (guint each = 0; each < object->element->attributes->len; each++) {
        const LmAttribute *attribute =
            &g_array_index(object->element->attributes, LmAttribute, each);
        const double step = g_str_equal(attribute->key, "x")
                                ? (cell.x - object->cell.x) * change->tiled.tile_width
                            : g_str_equal(attribute->key, "y")
                                ? (cell.y - object->cell.y) * change->tiled.tile_height
                                : 0;
        char value[G_ASCII_DTOSTR_BUF_SIZE];
        if (step != 0)
            g_ascii_formatd(value, sizeof value, "%.10g",
                            lm_element_number(object->element, attribute->key) + step);
        else if (id > 0 && g_str_equal(attribute->key, "id"))
            g_snprintf(value, sizeof value, "%d", id);
        else if (id > 0 && role != object->role &&
                 g_strv_contains((const char *[]){"name", "class", "type", NULL}, attribute->key))
            g_strlcpy(value, lm_tiled_class(role), sizeof value);
        else
            continue;
        g_string_append_len(out, text + done, (gssize)(attribute->span.start - done));
        g_string_append(out, value);
        done = attribute->span.end;
    }
    g_string_append_len(out, text + done, (gssize)(object->element->span.end - done));
}

/* Takes a cell of that role from the list; one outside the grid if there is none. */
static LmPoint take_arrival(const Change *change, GArray *arrivals, char role)
{
    for (guint each = 0; each < arrivals->len; each++) {
        const LmPoint cell = g_array_index(arrivals, LmPoint, each);
        if (lm_grid_get(change->wanted, cell) == role) {
            g_array_remove_index(arrivals, each);
            return cell;
        }
    }
    return (LmPoint){-1, -1};
}

/* In JSON an object goes with one of the commas beside it. */
static void remove_object(const Change *change, const LmTiledObject *object, LmPatch *patch)
{
    const char *text = change->map->text->content->str;
    LmSpan span = object->element->span;
    while (g_ascii_isspace(text[span.start - 1]))
        span.start--;
    if (text[span.start - 1] == ',' &&
        lm_patch_add(patch, LM_FILE_MAIN, (LmSpan){span.start - 1, span.end}, ""))
        return;
    const gsize next = span.end + strspn(text + span.end, " \t\r\n");
    lm_patch_add(patch, LM_FILE_MAIN, (LmSpan){span.start, text[next] == ',' ? next + 1 : span.end},
                 "");
}

/* A new object is a copy of one of its role, or of the last, and is written after that. */
static void add_objects(const Change *change, const GArray *arrivals, GString **texts,
                        LmPatch *patch)
{
    const GArray *objects = change->tiled.objects;
    const LmAttribute *counter = lm_element_find(change->tiled.root, "nextobjectid");
    int id = (int)CLAMP(lm_element_number(change->tiled.root, "nextobjectid"), 1, 1e9);
    for (guint each = 0; each < arrivals->len; each++) {
        const LmPoint cell = g_array_index(arrivals, LmPoint, each);
        guint model = 0;
        while (model + 1 < objects->len && g_array_index(objects, LmTiledObject, model).role !=
                                               lm_grid_get(change->wanted, cell))
            model++;
        g_string_append(texts[model], texts[model]->len == 0                       ? ""
                                      : lm_text_is_xml(change->map->text->content) ? "\n  "
                                                                                   : ", ");
        append_object(texts[model], change, &g_array_index(objects, LmTiledObject, model), cell,
                      id++);
    }
    g_autofree char *digits = g_strdup_printf("%d", id);
    if (counter && arrivals->len > 0)
        lm_patch_add(patch, LM_FILE_MAIN, counter->span, digits);
}

/* An object that leaves one cell goes to another that gains its role. */
static void change_objects(const Change *change, LmPatch *patch)
{
    const LmGrid *old = &change->map->grid;
    const GArray *objects = change->tiled.objects;
    g_autoptr(GArray) arrivals = g_array_new(FALSE, FALSE, sizeof(LmPoint));
    for (int index = 0; index < lm_grid_size(old); index++) {
        const LmPoint cell = lm_grid_point(old, index);
        if (change->wanted->cells[index] != old->cells[index] &&
            change->is_object[change->wanted->cells[index] & 127])
            g_array_append_val(arrivals, cell);
    }
    g_autofree GString **texts = g_new(GString *, objects->len);
    for (guint each = 0; each < objects->len; each++) {
        const LmTiledObject *object = &g_array_index(objects, LmTiledObject, each);
        const gboolean stays =
            lm_grid_get(old, object->cell) == lm_grid_get(change->wanted, object->cell);
        const LmPoint cell = stays ? object->cell : take_arrival(change, arrivals, object->role);
        texts[each] = g_string_new(NULL);
        if (cell.x >= 0)
            append_object(texts[each], change, object, cell, 0);
    }
    add_objects(change, arrivals, texts, patch);
    for (guint each = 0; each < objects->len; each++) {
        const LmTiledObject *object = &g_array_index(objects, LmTiledObject, each);
        const LmSpan span = object->element->span;
        g_autoptr(GString) text = texts[each];
        if (text->len == 0)
            remove_object(change, object, patch);
        else if (text->len != span.end - span.start ||
                 memcmp(text->str, change->map->text->content->str + span.start, text->len) != 0)
            lm_patch_add(patch, LM_FILE_MAIN, span, text->str);
    }
}

gboolean lm_tiled_patch(const LmMap *map, const LmGrid *wanted, LmPatch *patch, GError **error)
{
    Change change = {.map = map, .wanted = wanted};
    gboolean is_done = lm_tiled_parse(&change.tiled, map, error);
    for (guint each = 0; is_done && each < change.tiled.objects->len; each++) {
        const char role = g_array_index(change.tiled.objects, LmTiledObject, each).role;
        change.is_object[(guchar)role] = TRUE;
        for (const char *actor = "@5678g"; strchr("@5678g", role) && *actor; actor++)
            change.is_object[(guchar)*actor] = TRUE;
    }
    const int count = lm_grid_size(wanted);
    g_autoptr(GPtrArray) before = g_ptr_array_new_with_free_func(g_free);
    for (guint each = 0; is_done && each < change.tiled.layers->len; each++)
        g_ptr_array_add(before,
                        g_memdup2(layer_at(&change, each)->tiles, (gsize)count * sizeof(guint32)));
    is_done = is_done && change_tiles(&change, error);
    for (guint each = 0; is_done && each < before->len; each++)
        patch_layer(map->text->content->str, layer_at(&change, each), before->pdata[each], count,
                    patch);
    if (is_done)
        change_objects(&change, patch);
    lm_tiled_clear(&change.tiled);
    return is_done;
}
