/* A map of the editor Tiled: its layers of tiles and its objects, with their roles in a maze. */
#pragma once

#include "maze/described/description.h"
#include "maze/tiled/tiled-tree.h"

enum {
    LM_TILE_NUMBER = 0x0FFFFFFF /* the higher bits flip a tile */
};

typedef struct {
    LmSpan data;
    const char *compression; /* "" for none; NULL unless the data is base64 */
    char role;               /* that its name gives to its tiles, or 0 */
    guint32 *tiles;          /* by grid index; 0 where it has none */
    LmSpan *spans;           /* of each number; NULL for base64 */
} LmTiledLayer;

typedef struct {
    const LmElement *element;
    char role;
    LmPoint cell;
} LmTiledObject;

typedef struct {
    const LmDescription *description;
    LmElement *root;
    int width;
    int height;
    double tile_width;
    double tile_height;
    GArray *layers;    /* LmTiledLayer, from the bottom up */
    GArray *objects;   /* LmTiledObject: the actors and items on the map */
    GHashTable *roles; /* by tile: what its tileset calls it */
    gsize fault;       /* where reading stopped */
} LmTiled;

/* Initialises `tiled`, even if it fails. */
gboolean lm_tiled_parse(LmTiled *tiled, const LmMap *map, GError **error);
void lm_tiled_clear(LmTiled *tiled);
/* 0 if neither the section, the tileset nor the layer says. */
char lm_tiled_role(const LmTiled *tiled, const LmTiledLayer *layer, guint32 tile);
/* The layer whose tile counts at a grid index, or NULL if all are empty there. */
LmTiledLayer *lm_tiled_find_layer(const LmTiled *tiled, int index, char *role);

/* The class by which a tile or an object has that role. */
const char *lm_tiled_class(char role);
GString *lm_tiled_compress(const void *bytes, gsize length, gboolean is_gzip);

/* The paths of a map's outside tilesets, as it spells them. */
GStrv lm_tiled_list_tilesets(const LmText *text);

/* The picture that a new map's tileset needs, under this name in the map's folder. */
#define LM_TILED_PICTURE "mazekit-tiles.png"
GString *lm_tiled_draw_tiles(void);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmTiled, lm_tiled_clear)
