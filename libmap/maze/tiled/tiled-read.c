#include "maze/tiled/tiled.h"

#include "base/error.h"
#include "maze/described/readers.h"
#include "maze/described/role-names.h"
#include "maze/described/scanner.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    MOST_TILES = 8 << 20, /* in all layers */
    MOST_ACTORS = 16,
    ZLIB_OR_GZIP = MAX_WBITS + 32,
};

G_GNUC_PRINTF(2, 3)
static gboolean refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(LM_ERROR, LM_ERROR_FORMAT, format, arguments));
    va_end(arguments);
    return FALSE;
}

static char role_of_name(const char *name)
{
    const char role = lm_name_read(name, (LmSpan){0, MIN(strlen(name), 100)}).role;
    return (char)(role == LM_ROLE_HOUSE || role == LM_ROLE_PATH ? LM_CELL_FLOOR : role);
}

/* NOLINTNEXTLINE(misc-no-recursion): the tree's depth is bounded. */
static char role_of_element(const LmElement *element)
{
    char role = 0;
    for (const char *const *key = (const char *[]){"name", "class", "type", NULL}; *key; key++) {
        /* A ghost may have its kind as its name, and "ghost" as its class. */
        const char own = role_of_name(lm_element_text(element, *key));
        role = (char)(!role || (own && !(lm_cell_is_ghost(role) && lm_cell_is_ghost(own))) ? own
                                                                                           : role);
    }
    for (guint each = 0; !role && each < element->children->len; each++) {
        const LmElement *child = element->children->pdata[each];
        const char *value = lm_element_text(child, "value");
        if (lm_element_is(child, "image"))
            role = role_of_name(strrchr(lm_element_text(child, "source"), '/')
                                    ? strrchr(lm_element_text(child, "source"), '/')
                                    : lm_element_text(child, "source"));
        else if (g_str_has_prefix(child->name, "propert") && child->attributes->len == 0)
            role = role_of_element(child);
        else if (g_str_has_prefix(child->name, "propert"))
            role =
                role_of_name(g_str_equal(value, "true") ? lm_element_text(child, "name") : value);
    }
    return role;
}

static const LmText *find_tileset(const LmMap *map, const char *source)
{
    const char *name = strrchr(source, '/') ? strrchr(source, '/') + 1 : source;
    for (LmFileRole file = LM_FILE_CODE; *name && map->files && file < LM_FILE_COUNT; file++) {
        if (map->files[file].path && g_str_has_suffix(map->files[file].path, name))
            return &map->files[file];
    }
    return NULL;
}

/* A tileset that cannot be read names nothing, and the check then asks for its tiles' roles. */
static void read_tileset(LmTiled *tiled, const LmMap *map, const LmElement *tileset)
{
    const guint32 first = (guint32)fabs(lm_element_number(tileset, "firstgid"));
    const LmText *text = find_tileset(map, lm_element_text(tileset, "source"));
    g_autoptr(LmElement) outside = text ? lm_element_parse(text->content, &(gsize){0}, NULL) : NULL;
    const GPtrArray *tiles = (outside ? outside : tileset)->children;
    for (guint each = 0; each < tiles->len; each++) {
        const LmElement *tile = tiles->pdata[each];
        if (lm_element_is(tile, "tile"))
            g_hash_table_insert(
                tiled->roles,
                GUINT_TO_POINTER(first + (guint32)fabs(lm_element_number(tile, "id"))),
                GINT_TO_POINTER(role_of_element(tile)));
    }
}

static gboolean read_numbers(const char *text, LmTiledLayer *layer, int count)
{
    layer->spans = g_new0(LmSpan, count);
    gsize at = layer->data.start;
    for (int index = 0; index <= count; index++) {
        while (at < layer->data.end && (text[at] == ',' || g_ascii_isspace(text[at])))
            at++;
        if (index == count || !g_ascii_isdigit(text[at]))
            return index == count && at == layer->data.end;
        layer->spans[index].start = at;
        for (; g_ascii_isdigit(text[at]); at++)
            layer->tiles[index] = layer->tiles[index] * 10 + (guint32)(text[at] - '0');
        layer->spans[index].end = at;
    }
    return FALSE;
}

/* There is room for the layer's tiles and no more, however far the data would expand. */
static gboolean read_base64(const char *text, LmTiledLayer *layer, int count)
{
    g_autofree char *bytes =
        g_strndup(text + layer->data.start, layer->data.end - layer->data.start);
    gsize length = 0;
    if (strlen(bytes) > 1)
        g_base64_decode_inplace(bytes, &length);
    const gsize size = (gsize)count * sizeof(guint32);
    gboolean is_whole = length == size;
    if (*layer->compression) {
        z_stream stream = {.next_in = (const Bytef *)bytes,
                           .avail_in = (uInt)length,
                           .next_out = (Bytef *)layer->tiles,
                           .avail_out = (uInt)size};
        is_whole = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK &&
                   inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
        inflateEnd(&stream);
    } else if (is_whole) {
        memcpy(layer->tiles, bytes, size);
    }
    for (int index = 0; index < count; index++)
        layer->tiles[index] = GUINT32_FROM_LE(layer->tiles[index]);
    return is_whole;
}

/* A layer that has the game's name holds no actors, and those that do hold few. */
static char role_of_layer(const LmElement *element, const LmTiledLayer *layer, int count)
{
    const char role = role_of_element(element);
    int filled = 0;
    for (int index = 0; index < count; index++)
        filled += layer->tiles[index] != 0;
    return (char)(filled > MOST_ACTORS && (role == LM_CELL_PLAYER || lm_cell_is_ghost(role))
                      ? 0
                      : role);
}

static gboolean read_layer(LmTiled *tiled, const char *text, const LmElement *element,
                           GError **error)
{
    const LmElement *holder = element;
    for (guint each = 0; each < element->children->len; each++) {
        if (lm_element_is(element->children->pdata[each], "data"))
            holder = element->children->pdata[each];
    }
    const char *name = lm_element_text(element, "name");
    const char *encoding = lm_element_text(holder, "encoding");
    const char *compression = lm_element_text(holder, "compression");
    const gboolean is_base64 = g_str_equal(encoding, "base64");
    const int count = tiled->width * tiled->height;
    tiled->fault = element->span.start;
    if (holder != element && !*encoding)
        return refuse(error, _("layers of XML elements are not supported; choose CSV as the tile "
                               "layer format in Tiled"));
    if (is_base64 && !g_strv_contains((const char *[]){"", "zlib", "gzip", NULL}, compression))
        return refuse(error,
                      _("%s compression is not supported; choose zlib or CSV as the tile layer "
                        "format in Tiled"),
                      compression);
    if (lm_element_number(element, "offsetx") != 0 || lm_element_number(element, "offsety") != 0)
        return refuse(error, _("layers with an offset are not supported, and '%s' has one"), name);
    if ((gint64)(tiled->layers->len + 1) * MAX(count, LM_MAZE_MAX_SIDE) > MOST_TILES)
        return refuse(error, _("its layers have more than %d tiles"), MOST_TILES);
    const LmAttribute *data = lm_element_find(element, "data");
    g_array_append_vals(tiled->layers,
                        &(LmTiledLayer){data ? data->span : holder->inner,
                                        is_base64 ? compression : NULL,
                                        .tiles = g_new0(guint32, count)},
                        1);
    LmTiledLayer *layer = &g_array_index(tiled->layers, LmTiledLayer, tiled->layers->len - 1);
    if (!(is_base64 ? read_base64 : read_numbers)(text, layer, count))
        return refuse(error,
                      _("the data of the layer '%s' is damaged, or is not the %d tiles of the map"),
                      name, count);
    layer->role = role_of_layer(element, layer, count);
    return TRUE;
}

static void read_object(LmTiled *tiled, const LmElement *group, const LmElement *element)
{
    const guint32 tile = (guint32)fabs(lm_element_number(element, "gid"));
    char role = role_of_element(element);
    if (!role && tile != 0)
        role = lm_tiled_role(tiled, &(LmTiledLayer){.role = 0}, tile);
    if (!role)
        role = role_of_name(lm_element_text(group, "name"));
    /* An object with a tile stands on its place, and any other hangs from it. */
    const double x = lm_element_number(element, "x") + lm_element_number(element, "width") / 2;
    const double y = lm_element_number(element, "y") +
                     lm_element_number(element, "height") / (tile != 0 ? -2 : 2);
    if (lm_cell_terrain(role) == LM_TERRAIN_FLOOR && role != LM_CELL_FLOOR && x >= 0 && y >= 0 &&
        x < tiled->width * tiled->tile_width && y < tiled->height * tiled->tile_height)
        g_array_append_vals(
            tiled->objects,
            &(LmTiledObject){
                element, role, {(int)(x / tiled->tile_width), (int)(y / tiled->tile_height)}},
            1);
}

/* NOLINTNEXTLINE(misc-no-recursion): the tree's depth is bounded. */
static gboolean read_group(LmTiled *tiled, const char *text, const LmElement *group, GError **error)
{
    for (guint each = 0; each < group->children->len; each++) {
        const LmElement *child = group->children->pdata[each];
        const char *type =
            g_str_equal(child->name, "layers") ? lm_element_text(child, "type") : child->name;
        if (lm_element_is(child, "object"))
            read_object(tiled, group, child);
        if ((g_str_equal(type, "layer") || g_str_equal(type, "tilelayer")) &&
            !read_layer(tiled, text, child, error))
            return FALSE;
        if (g_str_has_suffix(type, "group") && !read_group(tiled, text, child, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_size(LmTiled *tiled, GError **error)
{
    const LmElement *root = tiled->root;
    const char *orientation = lm_element_text(root, "orientation");
    const double width = lm_element_number(root, "width");
    const double height = lm_element_number(root, "height");
    tiled->fault = root->span.start;
    tiled->tile_width = lm_element_number(root, "tilewidth");
    tiled->tile_height = lm_element_number(root, "tileheight");
    if (g_strv_contains((const char *[]){"1", "true", NULL}, lm_element_text(root, "infinite")))
        return refuse(
            error, _("infinite maps are not supported; turn that off in Tiled's Map Properties"));
    if (*orientation && !g_str_equal(orientation, "orthogonal"))
        return refuse(error, _("%s maps are not supported, only orthogonal ones"), orientation);
    if (width < 1 || height < 1 || tiled->tile_width < 1 || tiled->tile_height < 1)
        return refuse(error, _("it holds no map"));
    if (MAX(width, height) > LM_MAZE_MAX_SIDE)
        return refuse(error, _("the map is over %d cells wide or high"), LM_MAZE_MAX_SIDE);
    tiled->width = (int)width;
    tiled->height = (int)height;
    return TRUE;
}

static void clear_layer(gpointer data)
{
    g_free(((LmTiledLayer *)data)->tiles);
    g_free(((LmTiledLayer *)data)->spans);
}

gboolean lm_tiled_parse(LmTiled *tiled, const LmMap *map, GError **error)
{
    *tiled = (LmTiled){.description = (const LmDescription *)map->format,
                       .layers = g_array_new(FALSE, FALSE, sizeof(LmTiledLayer)),
                       .objects = g_array_new(FALSE, FALSE, sizeof(LmTiledObject)),
                       .roles = g_hash_table_new(NULL, NULL)};
    g_array_set_clear_func(tiled->layers, clear_layer);
    tiled->root = lm_element_parse(map->text->content, &tiled->fault, error);
    if (!tiled->root || !read_size(tiled, error))
        return FALSE;
    for (guint each = 0, count = 0; each < tiled->root->children->len && count < MOST_ACTORS;
         each++) {
        if (lm_element_is(tiled->root->children->pdata[each], "tileset")) {
            read_tileset(tiled, map, tiled->root->children->pdata[each]);
            count++;
        }
    }
    return read_group(tiled, map->text->content->str, tiled->root, error) &&
           (tiled->layers->len > 0 || refuse(error, _("it has no layer of tiles")));
}

void lm_tiled_clear(LmTiled *tiled)
{
    lm_element_free(tiled->root);
    g_array_unref(tiled->layers);
    g_array_unref(tiled->objects);
    g_hash_table_unref(tiled->roles);
}

char lm_tiled_role(const LmTiled *tiled, const LmTiledLayer *layer, guint32 tile)
{
    char role = lm_description_find_number(tiled->description, tile & LM_TILE_NUMBER);
    if (!role)
        role = (char)GPOINTER_TO_INT(
            g_hash_table_lookup(tiled->roles, GUINT_TO_POINTER(tile & LM_TILE_NUMBER)));
    return (char)(role ? role : layer->role);
}

/* The topmost tile counts, but floor and tiles without a role hide nothing else. */
LmTiledLayer *lm_tiled_find_layer(const LmTiled *tiled, int index, char *role)
{
    LmTiledLayer *found = NULL;
    int best = 0;
    *role = 0;
    for (guint each = 0; each < tiled->layers->len; each++) {
        LmTiledLayer *layer = &g_array_index(tiled->layers, LmTiledLayer, each);
        if (layer->tiles[index] == 0)
            continue;
        const char own = lm_tiled_role(tiled, layer, layer->tiles[index]);
        const int rank = own && own != LM_CELL_FLOOR ? 2 : 1;
        if (rank >= best) {
            best = rank;
            found = layer;
            *role = own;
        }
    }
    if (!found)
        *role = lm_tiled_role(tiled, &(LmTiledLayer){.role = LM_CELL_FLOOR}, 0);
    return found;
}

/* A cell shows one thing, so a ghost that shares one is listed beside the grid. */
static void place_objects(LmMap *map, const LmTiled *tiled)
{
    GArray *hidden = g_array_new(FALSE, FALSE, sizeof(LmPoint));
    for (guint each = 0; each < tiled->objects->len; each++) {
        const LmTiledObject *object = &g_array_index(tiled->objects, LmTiledObject, each);
        const char there = lm_grid_get(&map->grid, object->cell);
        const gboolean is_taken =
            there == LM_CELL_PLAYER || lm_cell_is_ghost(there) || there == LM_CELL_GATE;
        if (!is_taken && !lm_cell_is_wall(there))
            lm_grid_set(&map->grid, object->cell, object->role);
        else if (lm_cell_is_ghost(object->role))
            g_array_append_val(hidden, object->cell);
    }
    map->ghosts_at.count = hidden->len;
    map->ghosts_at.cells = (LmPoint *)(void *)g_array_free(hidden, hidden->len == 0);
}

void lm_tiled_read(LmMap *map)
{
    g_auto(LmTiled) tiled;
    g_autoptr(GError) error = NULL;
    if (!lm_tiled_parse(&tiled, map, &error)) {
        const gsize fault = MIN(tiled.fault, map->text->content->len);
        lm_map_misfit(map, lm_place_of_span(map->text, LM_FILE_MAIN, (LmSpan){fault, fault}).line,
                      "%s", error->message);
        return;
    }
    lm_grid_init(&map->grid, tiled.width, tiled.height, LM_CELL_FLOOR);
    map->spans = g_new(LmSpan, lm_grid_size(&map->grid));
    map->tiles = g_new0(guint32, lm_grid_size(&map->grid));
    for (int index = 0; index < lm_grid_size(&map->grid); index++) {
        char role = 0;
        const LmTiledLayer *found = lm_tiled_find_layer(&tiled, index, &role);
        const LmTiledLayer *layer = found ? found : &g_array_index(tiled.layers, LmTiledLayer, 0);
        map->others += !role;
        map->grid.cells[index] = (char)(role ? role : map->format->other);
        map->tiles[index] = layer->tiles[index] & LM_TILE_NUMBER;
        map->spans[index] =
            layer->spans ? layer->spans[index] : (LmSpan){layer->data.start, layer->data.start};
    }
    place_objects(map, &tiled);
    lm_map_make_rows(map, NULL);
}

GStrv lm_tiled_list_tilesets(const LmText *text)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_autoptr(GRegex) source = g_regex_new(
        "source\"?\\s*[=:]\\s*\"([^\"\\n]{1,400}\\.(?:tsx|tsj|json|xml))\"", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(source, text->content->str, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *written = g_match_info_fetch(match, 1);
        g_autoptr(GString) path = g_string_new(written);
        g_string_replace(path, "\\/", "/", 0);
        g_strv_builder_add(paths, path->str);
    }
    return g_strv_builder_end(paths);
}
