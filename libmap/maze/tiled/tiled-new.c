/* A new Tiled map, and the picture of its tiles. */
#include "maze/described/readers.h"
#include "maze/tiled/tiled.h"

#include <zlib.h>

enum {
    TILE_SIDE = 16
};

/* From 1. */
static const char new_tiles[] = "#.o;-";

static char *write_xml(const LmGrid *grid, const char *tiles, const char *data, const char *objects,
                       int next_id)
{
    return g_strdup_printf(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" "
        "height=\"%d\" tilewidth=\"16\" tileheight=\"16\" infinite=\"0\" "
        "backgroundcolor=\"#0b0c1a\" nextlayerid=\"3\" nextobjectid=\"%d\">\n"
        " <tileset firstgid=\"1\" name=\"mazekit\" tilewidth=\"16\" tileheight=\"16\" "
        "tilecount=\"5\" columns=\"5\">\n"
        "  <image source=\"" LM_TILED_PICTURE "\" width=\"80\" height=\"16\"/>%s\n"
        " </tileset>\n <layer id=\"1\" name=\"maze\" width=\"%d\" height=\"%d\">\n  <data "
        "encoding=\"csv\">%s\n"
        "</data>\n </layer>\n <objectgroup id=\"2\" name=\"starts\">%s\n </objectgroup>\n</map>\n",
        grid->width, grid->height, next_id, tiles, grid->width, grid->height, data, objects);
}

static char *write_json(const LmGrid *grid, const char *tiles, const char *data,
                        const char *objects, int next_id)
{
    return g_strdup_printf(
        "{\"type\": \"map\", \"version\": \"1.8\", \"orientation\": \"orthogonal\", "
        "\"renderorder\": \"right-down\",\n"
        " \"width\": %d, \"height\": %d, \"tilewidth\": 16, \"tileheight\": 16, \"infinite\": "
        "false,\n"
        " \"backgroundcolor\": \"#0b0c1a\", \"nextlayerid\": 3, \"nextobjectid\": %d,\n"
        " \"tilesets\": [{\"firstgid\": 1, \"name\": \"mazekit\", \"tilewidth\": 16, "
        "\"tileheight\": 16, \"tilecount\": 5,\n"
        "  \"columns\": 5, \"image\": \"" LM_TILED_PICTURE
        "\", \"imagewidth\": 80, \"imageheight\": 16, \"tiles\": [%s]}],\n"
        " \"layers\": [{\"id\": 1, \"name\": \"maze\", \"type\": \"tilelayer\", \"x\": 0, \"y\": "
        "0, \"opacity\": 1,\n"
        "  \"visible\": true, \"width\": %d, \"height\": %d, \"data\": [%s]},\n"
        " {\"id\": 2, \"name\": \"starts\", \"type\": \"objectgroup\", \"x\": 0, \"y\": 0, "
        "\"opacity\": 1,\n"
        "  \"visible\": true, \"objects\": [%s]}]}\n",
        grid->width, grid->height, next_id, tiles, grid->width, grid->height, data, objects);
}

char *lm_tiled_write(const LmDescription *description, const LmGrid *grid)
{
    const gboolean is_json = g_str_equal(description->language->name, "json");
    g_autoptr(GString) tiles = g_string_new(NULL);
    for (int tile = 0; new_tiles[tile]; tile++) {
        g_string_append(tiles, is_json && tile > 0 ? "," : "");
        g_string_append_printf(tiles,
                               is_json ? "\n  {\"id\": %d, \"type\": \"%s\"}"
                                       : "\n  <tile id=\"%d\" type=\"%s\"/>",
                               tile, lm_tiled_class(new_tiles[tile]));
    }
    g_autoptr(GString) data = g_string_new(NULL);
    g_autoptr(GString) objects = g_string_new(NULL);
    int id = 1;
    for (int index = 0; index < lm_grid_size(grid); index++) {
        const char cell = grid->cells[index];
        const char *tile = strchr(new_tiles, cell);
        const LmPoint place = lm_grid_point(grid, index);
        g_string_append_printf(data, "%s%s%d", index > 0 ? "," : "", place.x == 0 ? "\n" : "",
                               tile ? (int)(tile - new_tiles) + 1 : 0);
        if (cell != LM_CELL_PLAYER && !lm_cell_is_ghost(cell))
            continue;
        g_string_append(objects, is_json && id > 1 ? "," : "");
        g_string_append_printf(
            objects,
            is_json ? "\n  {\"id\": %d, \"name\": \"%s\", \"type\": \"%s\", \"x\": %d, \"y\": %d, "
                      "\"width\": 16, \"height\": 16, \"visible\": true}"
                    : "\n  <object id=\"%d\" name=\"%s\" type=\"%s\" x=\"%d\" y=\"%d\" "
                      "width=\"16\" height=\"16\"/>",
            id++, lm_tiled_class(cell), lm_tiled_class(cell), place.x * TILE_SIDE,
            place.y * TILE_SIDE);
    }
    return (is_json ? write_json : write_xml)(grid, tiles->str, data->str, objects->str, id);
}

static void append_number(GString *out, guint32 number)
{
    g_string_append_len(out, (const char *)&(guint32){GUINT32_TO_BE(number)}, sizeof number);
}

static void append_chunk(GString *png, const char *type, const GString *data)
{
    append_number(png, (guint32)data->len);
    const gsize start = png->len;
    g_string_append_len(g_string_append(png, type), data->str, (gssize)data->len);
    append_number(png,
                  (guint32)crc32(0, (const Bytef *)png->str + start, (uInt)(png->len - start)));
}

/* `x` and `y` count half pixels from the tile's middle. */
static gboolean is_inked(char cell, int x, int y)
{
    const int radius = cell == LM_CELL_COIN ? 5 : 11;
    return cell == LM_CELL_WALL ||
           (cell == LM_CELL_GATE ? ABS(y) < 4 : x * x + y * y < radius * radius);
}

GString *lm_tiled_draw_tiles(void)
{
    const int width = TILE_SIDE * (int)strlen(new_tiles);
    g_autoptr(GString) pixels = g_string_new(NULL);
    for (int y = 0; y < TILE_SIDE; y++) {
        g_string_append_c(pixels, 0); /* The row has no filter. */
        for (int x = 0; x < width; x++) {
            const char cell = new_tiles[x / TILE_SIDE];
            append_number(pixels,
                          is_inked(cell, 2 * (x % TILE_SIDE) + 1 - TILE_SIDE, 2 * y + 1 - TILE_SIDE)
                              ? lm_cell_type(cell)->color << 8 | 0xFF
                              : 0);
        }
    }
    g_autoptr(GString) header = g_string_new(NULL);
    append_number(header, (guint32)width);
    append_number(header, TILE_SIDE);
    g_string_append_len(header, "\x08\x06\0\0\0", 5); /* A pixel has four channels of eight bits. */
    g_autoptr(GString) packed = lm_tiled_compress(pixels->str, pixels->len, FALSE);
    GString *png = g_string_new("\x89PNG\r\n\x1a\n");
    append_chunk(png, "IHDR", header);
    append_chunk(png, "IDAT", packed);
    append_chunk(png, "IEND", g_string_truncate(header, 0));
    return png;
}
