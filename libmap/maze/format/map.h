/* A map is a file's text, read into a grid that remembers where each cell is written. Its format
 * does the reading and the writing. */
#pragma once

#include "doc/report.h"
#include "maze/grid.h"
#include "play/level.h"

typedef struct {
    LmSpan line;       /* without its line end */
    gsize first_cell;  /* past the indentation */
    gsize end;         /* of the cells on its first line; unused by Map.txt */
    int number;        /* of that line; unused by Map.txt */
    int overhang;      /* cells past the width, which some formats pass over */
    int length;        /* cells in the file, at most the grid's width */
    gboolean is_ascii; /* so that a cell is a byte */
} LmMapRow;

/* Cells on which actors start, though the grid does not show them there. */
typedef struct {
    LmPoint *cells;
    guint count;
} LmStarts;

typedef struct LmMap LmMap;
typedef struct LmBinding LmBinding;

/* A map points into the text that it was read from. Read it again after a patch, unless the patch
 * only put one ASCII cell in place of another. */
struct LmMap {
    const LmMapFormat *format;
    const LmText *text;  /* borrowed */
    const LmText *files; /* all those of its source, by role; NULL if the text was read alone */
    LmGrid grid;         /* 0 by 0 if the map is empty or too large */
    LmMapRow *rows;
    int first_line; /* the line number of row 0 */
    int indent;     /* characters before column 0 */
    gboolean too_large;
    char *misfit; /* why the format's description does not fit the text, which then has no grid */
    int misfit_line;
    const char *blocked_key; /* if the misfit is a start on which nobody can stand, its key */
    LmPoint blocked_start;
    int others;         /* cells that a description knows only by its key `Other` */
    LmPlace text_above; /* a title or the like; line 0 if there is none */
    LmPlace text_below;
    int maze_count; /* in the whole file; 0 where the format holds only one */
    LmStarts player_at;
    LmStarts ghosts_at;

    /* The rest is for the format itself. */
    LmStarts power_ups_at; /* the grid shows these */
    LmGrid written;        /* the grid without them; 0 by 0 if there are none */
    GString *code;         /* the text without its comments; NULL if it can have none */
    LmSpan *spans;         /* by grid index; NULL where a row is scanned again to find them */
    guint32 *tiles;        /* by grid index, for a Tiled map */
    LmBinding *bindings;
    guint binding_count;
    void (*clear_more)(LmMap *map); /* or NULL */
};

/* What a game's loader fails on, or misreads, though Mazekit reads past it. */
typedef enum {
    LM_LOADER_NO_MARK = 1 << 0, /* no byte order mark, and so no UTF-16; any limit includes this */
    LM_LOADER_NO_EMPTY_LINES = 1 << 1,
    LM_LOADER_NO_TABS = 1 << 2,
    LM_LOADER_NO_HARD_SPACES = 1 << 3,
} LmLoaderLimits;

/* How a game that Mazekit knows loads and plays its maps. All zeros for any other game. */
typedef struct {
    bool trims_rows;           /* blanks at the ends of a row are not cells */
    bool first_row_sets_width; /* and the rest of a longer row is passed over */
    bool keeps_blanks;         /* blanks that end every row are floor */
    bool has_forks;            /* which add pieces of their own to the legend */
    bool has_puzzles;          /* mazes that are meant to have no ghosts */
    bool is_tiled;             /* the maze is the layers and objects of a Tiled map */
    bool is_berkeley;          /* its mazes are for that game, and a digit gives a ghost's rank */
    const char *trailer;       /* one more word that follows the maze; or NULL */
    LmLoaderLimits loader_limits;
    int ghost_pace; /* the GHOST_PACE nearest to the original's, or 0 */
} LmHabits;

typedef struct LmRewrite LmRewrite;

/* A way to write a maze in a file. Callers ask what a format can do, and never which one it is. */
struct LmMapFormat {
    const char *name;   /* as in JSON */
    const char *suffix; /* for a new file */
    /* Equal for formats whose tokens mean the same. NULL where a cell can be written in only one
     * way, so that there are no tokens to keep. */
    char *legend;
    bool is_built_in;    /* Mazekit knows the game, so its settings need no correcting */
    bool has_markers;    /* each corner has a marker */
    bool has_teleports;  /* a letter joins two cells of the border */
    bool has_own_config; /* each map has a Config.txt to itself */
    bool has_text_rows;  /* each row is a line of the file, with a character for each cell */
    bool may_hold_more;  /* a file may have more than its maze, such as code or commas */
    bool needs_more;     /* the game cannot load a file that has only the maze */
    bool shares_tokens;  /* a cell has no token to itself, as with wall bits */
    bool moves_player;   /* the start is a number in the code, which an edit can rewrite */
    bool moves_ghosts;
    bool draws_walls;  /* the game draws its walls from the grid */
    bool counts_coins; /* the game counts for itself what is left to eat */
    bool wraps;        /* a step over an open edge lands on the opposite one */
    bool names_game;   /* its section does, so that `game` holds even beside a settings file */
    LmGameId game;
    int width; /* these two are 0 unless the format fixes them */
    int height;
    char other;         /* the cell of a token that the legend lacks */
    LmStarts player_at; /* these two are fixed; a map has all its starts */
    LmStarts ghosts_at;
    GStrv unconfirmed; /* the keys of its section that are guesses; or NULL */
    LmHabits habits;

    /* Fills in a map that has its format and text. Never fails: any text gives some grid. */
    void (*read)(LmMap *map);
    /* A cell's bytes; empty, at the row's end, for a missing cell. */
    LmSpan (*span)(const LmMap *map, LmPoint cell);
    /* Fills `spans` with those of a row's cells, as many as the row's length. */
    void (*row_spans)(const LmMap *map, int y, LmSpan *spans);
    LmPlace (*place)(const LmMap *map, LmPoint cell);
    /* What painting a cell writes; NULL if the format has no such cell. */
    const char *(*spell)(const LmMapFormat *format, char cell);
    /* Adds the smallest edits that turn the map into `wanted`, whose cells it can spell. Cells that
     * are equal keep their bytes, as does all that is no cell. In a resized grid, the cells inside
     * the border have moved by `shift`. A description adds no edit if the result would read as
     * another maze. */
    void (*patch)(const LmMap *map, const LmGrid *wanted, LmPoint shift, LmPatch *patch);
    /* Like `patch`, but it keeps tokens. It fails, and adds nothing, if the text would not read
     * back as the wanted maze, or would declare a wrong size. NULL in a format without tokens. */
    gboolean (*rewrite)(const LmMap *map, const LmRewrite *rewrite, LmPatch *patch, GError **error);
    /* A new file, with rows laid out like those of `model`, which may be NULL. NULL in a format
     * that cannot be exported to. */
    char *(*write)(const LmMapFormat *format, const LmRewrite *rewrite, const LmMap *model);
    /* Frees the fields of a format that is shared by counted references. */
    GDestroyNotify clear;
};

extern const LmMapFormat lm_map_txt_format;

/* These are for any format but Map.txt's, which is a constant. */
void lm_map_format_unref(LmMapFormat *format);
void lm_source_set_format(LmSource *source, const LmMapFormat *format);

/* Reads a maze's main file in its format. */
void lm_map_read(LmMap *map, const LmSource *source);
void lm_map_read_text(LmMap *map, const LmMapFormat *format, const LmText *text);
void lm_map_clear(LmMap *map);
/* The grid index at which the player starts, or -1. Not every format shows it in the grid. */
int lm_map_find_player(const LmMap *map);
/* Initialises `grid` to a copy that also shows the actors whose starts the format lists. */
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

static inline const GString *lm_map_code(const LmMap *map)
{
    return map->code ? map->code : map->text->content;
}

/* The grid as its tokens give it. */
static inline const LmGrid *lm_map_written(const LmMap *map)
{
    return map->written.cells ? &map->written : &map->grid;
}

/* Whether a rewrite can take such a cell: as a token, or by moving a start there. */
static inline gboolean lm_map_format_holds(const LmMapFormat *format, char cell)
{
    return format->spell(format, cell) || (cell == LM_CELL_PLAYER && format->moves_player) ||
           (cell == LM_CELL_ANY_GHOST && format->moves_ghosts);
}

/* Fails, with the way out, while the format is a guess that nobody has confirmed. */
gboolean lm_map_format_may_write(const LmMapFormat *format, const char *path, GError **error);

/* The cell itself if the format holds it, else the likest one that it does. */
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

/* Berkeley's game sorts ghosts by this: by a layout's digits, then from left to right, and then
 * from the bottom up. */
gint64 lm_map_berkeley_rank(const LmMap *map, LmPoint cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmMapFormat, lm_map_format_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmMap, lm_map_clear)
