/* A map's text read into a grid that remembers where each cell is. A format is the way between. */
#pragma once

#include "doc/report.h"
#include "maze/grid.h"

typedef struct {
    LmSpan line;       /* without its line end */
    gsize first_cell;  /* past the indentation */
    gsize end;         /* of the cells on its first line; unused by Map.txt */
    int number;        /* of that line; unused by Map.txt */
    int overhang;      /* cells past the width, which some formats pass over */
    int length;        /* cells in the file, at most the grid's width */
    gboolean is_ascii; /* so that a cell is a byte */
} LmMapRow;

/* Describes the text that it was read from: read again after a patch, unless the patch only put
 * one ASCII cell in place of another. */
typedef struct {
    const LmMapFormat *format;
    const LmText *text; /* borrowed */
    LmGrid grid;        /* 0 by 0 if the map is empty or too large */
    LmMapRow *rows;
    int first_line; /* the line number of row 0 */
    int indent;     /* characters before column 0 */
    gboolean too_large;
    char *misfit; /* why the format's description does not fit the text, which then has no grid */
    int misfit_line;
    int others;         /* cells that a description knows only by its key `Other` */
    LmPlace text_above; /* a title or the like; line 0 if there is none */
    LmPlace text_below;
} LmMap;

struct LmMapFormat {
    const char *name;  /* as in JSON */
    bool is_described; /* it is the start of an LmDescription */
    /* Fills in a map that has its format and text. Never fails: any text gives some grid. */
    void (*read)(LmMap *map);
    /* A cell's bytes; empty, at the row's end, for a missing cell. */
    LmSpan (*span)(const LmMap *map, LmPoint cell);
    LmPlace (*place)(const LmMap *map, LmPoint cell);
    /* What painting a cell writes; NULL if the format has no such cell. */
    const char *(*spell)(const LmMapFormat *format, char cell);
    /* Adds the smallest edits that turn the map into `wanted`, whose cells it can spell. Cells that
     * are equal keep their bytes, as does all that is no cell. In a resized grid, the cells inside
     * the border have moved by `shift`. A description adds no edit if the result would read as
     * another maze. */
    void (*patch)(const LmMap *map, const LmGrid *wanted, LmPoint shift, LmPatch *patch);
    /* For a map without errors. NULL where the homes are the cells nearest to the corners. */
    void (*find_homes)(const LmMap *map, LmPoint homes[LM_CORNER_COUNT]);
};

extern const LmMapFormat lm_map_txt_format;

/* Reads a maze's main file in its format. */
void lm_map_read(LmMap *map, const LmSource *source);
void lm_map_read_text(LmMap *map, const LmMapFormat *format, const LmText *text);
void lm_map_clear(LmMap *map);
/* The grid index at which the player starts, or -1. Not every format shows it in the grid. */
int lm_map_find_player(const LmMap *map);
/* Initialises `grid` to a copy that shows the player and the ghosts, also where the text does not.
 */
void lm_map_copy_with_actors(const LmMap *map, LmGrid *grid);

static inline LmPlace lm_map_place(const LmMap *map, LmPoint cell)
{
    return map->format->place(map, cell);
}

static inline LmSpan lm_map_span(const LmMap *map, LmPoint cell)
{
    return map->format->span(map, cell);
}

static inline const LmMapFormat *lm_map_format_of(const LmSource *source)
{
    return source->format ? source->format : &lm_map_txt_format;
}

/* The cell itself if the format can spell it, else the likest one that it can. */
char lm_map_format_nearest(const LmMapFormat *format, char cell);
/* Replaces one cell that is in the file. */
void lm_map_patch_cell(const LmMap *map, LmPoint cell, char value, LmPatch *patch);

/* The row or column that one of a resized grid was before, or -1 if it is new. */
static inline int lm_resized_origin(int at, int size, int old_size, int shift)
{
    if (at == 0 || at == size - 1)
        return at == 0 ? 0 : old_size - 1;
    return at - shift > 0 && at - shift < old_size - 1 ? at - shift : -1;
}

/* Map.txt's `patch`. It writes a new unknown cell as '?', and a missing one within a row as floor.
 */
void lm_map_txt_patch(const LmMap *map, const LmGrid *wanted, LmPoint shift, LmPatch *patch);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmMap, lm_map_clear)
