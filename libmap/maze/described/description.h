/* A map format that is data: the keys of a [Maps] section. docs/reference/project.md explains them.
 */
#pragma once

#include "maze/described/literals.h"
#include "maze/described/pointer.h"
#include "maze/format/map.h"

typedef enum {
    LM_MAPS_FILES,
    LM_MAPS_FORMAT,
    LM_MAPS_LANGUAGE,
    LM_MAPS_LITERAL,
    LM_MAPS_MAZE,
    LM_MAPS_CELLS,
    LM_MAPS_FIELD,
    LM_MAPS_BITS,
    LM_MAPS_AFTER,
    LM_MAPS_SKIP,
    LM_MAPS_UNTIL,
    LM_MAPS_WIDTH,
    LM_MAPS_HEIGHT,
    LM_MAPS_EDGES,
    LM_MAPS_RAGGED,
    LM_MAPS_WALL, /* the roles, from here up to LM_MAPS_OTHER */
    LM_MAPS_FLOOR,
    LM_MAPS_COIN,
    LM_MAPS_POWER_UP,
    LM_MAPS_CHERRY,
    LM_MAPS_GATE,
    LM_MAPS_PLAYER,
    LM_MAPS_GHOST,
    LM_MAPS_BLINKY,
    LM_MAPS_CLYDE,
    LM_MAPS_SPEEDY,
    LM_MAPS_INKY,
    LM_MAPS_GHOSTS,
    LM_MAPS_OTHER,
    LM_MAPS_PLAYER_AT,
    LM_MAPS_GHOSTS_AT,
    LM_MAPS_POWER_UPS_AT,
    LM_MAPS_PLAYER_FROM, /* the pointers, from here up to LM_MAPS_CONSTANTS */
    LM_MAPS_GHOSTS_FROM,
    LM_MAPS_POWER_UPS_FROM,
    LM_MAPS_CONSTANTS,
    LM_MAPS_GHOST_COUNT,
    LM_MAPS_DRAWS_WALLS,
    LM_MAPS_COUNTS_COINS,
    LM_MAPS_CONFIG,
    LM_MAPS_GAME,
    LM_MAPS_UNCONFIRMED,
    LM_MAPS_KEY_COUNT,
} LmMapsKey;

typedef struct {
    const char *name;
    char cell; /* for a role; else 0 */
} LmMapsKeyInfo;

extern const LmMapsKeyInfo lm_maps_keys[LM_MAPS_KEY_COUNT];

/* The bits of the key Bits, after those of the four walls in the order of LmDirection. */
enum {
    LM_BIT_COIN = LM_DIRECTION_COUNT,
    LM_BIT_POWER_UP,
    LM_BIT_COUNT,
};

/* The values of the key Cells; NULL-terminated. */
extern const char *const lm_cells_mode_names[];

/* A game whose format Mazekit knows. */
typedef struct {
    const char *name;
    const char *suffix; /* of its files' names, or NULL */
    const char *values[LM_MAPS_KEY_COUNT];
    LmHabits habits;
} LmBuiltIn;

/* Ends with one that has no name. */
extern const LmBuiltIn lm_built_ins[];
/* The name of the format whose suffix a path has, or NULL. */
const char *lm_built_in_by_suffix(const char *path);

typedef struct {
    char *text; /* NULL for a range of numbers */
    guint low;
    guint high;
    char cell;
} LmToken;

/* Immutable, and shared by counted references. */
typedef struct {
    LmMapFormat format;
    char *values[LM_MAPS_KEY_COUNT]; /* as written; NULL where absent */
    const LmBuiltIn *built_in;       /* never NULL; without a name if there is no key Format */
    const LmLanguage *language;
    GStrv literals; /* the patterns of their names; NULL if the maze is found by lines */
    int maze;       /* which of the file's, from 1 */
    LmCellsMode cells;
    gboolean has_bits;
    guint bits[LM_BIT_COUNT];
    const char *after; /* these two may be NULL */
    const char *until;
    int skip;
    int width; /* these two count the game's cells, where the format's count those of the grid */
    int height;
    gboolean is_ragged;
    LmStarts power_ups_at;
    int ghost_count;                        /* or 0, for one on each start */
    GPtrArray *pointers[LM_MAPS_KEY_COUNT]; /* LmPointer; NULL for a key without any */
    /* The files that those lead into, inside the project, by role from LM_FILE_CODE on. */
    const char *code_files[LM_FILE_COUNT - LM_FILE_CODE];
    GArray *tokens;          /* LmToken */
    char cell_of_ascii[128]; /* for the tokens of one such character; else 0 */
    char *spellings[128];    /* by cell; or NULL */
} LmDescription;

/* Copies the values. On failure, `*culprit` is the key at fault, unless `culprit` is NULL. */
LmDescription *lm_description_new(const char *name, const char *const values[LM_MAPS_KEY_COUNT],
                                  LmMapsKey *culprit, GError **error);
/* NULL for an unknown name. */
LmDescription *lm_description_new_built_in(const char *name);
/* The built-in format that a file's suffix or content points to, or NULL. Unless `is_lenient`, its
 * content must also leave no doubt. */
LmDescription *lm_description_recognise(const LmText *text, gboolean is_lenient);
LmDescription *lm_description_ref(const LmDescription *description);
void lm_description_unref(LmDescription *description);

/* A copy with other values for some keys; an empty value removes its key. */
LmDescription *lm_description_change(const LmDescription *description,
                                     const char *const changes[LM_MAPS_KEY_COUNT], GError **error);
/* The description of one maze of one file, whose name gives the language. `maze` may be 0. */
LmDescription *lm_description_narrow(const LmDescription *description, const char *path, int maze);
/* One that lists what the map's pointers lead to, and so needs no other file. */
LmDescription *lm_description_freeze(const LmMap *map);
/* How many mazes a text has by it; 1 for a text that it does not fit. */
int lm_description_count_mazes(const LmDescription *description, const LmText *text);

/* Adds a copy of the last of a text's `count` mazes, with all that belongs to it. False, with no
 * change, unless they are the items of a list or the paragraphs of a text. */
gboolean lm_description_append_maze(const LmDescription *description, int count, LmText *text);

/* Makes a source a map in that format. */
void lm_source_describe(LmSource *source, const LmDescription *description);
/* Its section of mazekit.ini. `files`, unless NULL, is the value of that key. */
char *lm_description_format(const LmDescription *description, const char *files);

/* The parts of its LmMapFormat. */
void lm_described_read(LmMap *map);
LmSpan lm_described_span(const LmMap *map, LmPoint cell);
LmPlace lm_described_place(const LmMap *map, LmPoint cell);
void lm_described_patch(const LmMap *map, const LmGrid *wanted, LmPoint shift, LmPatch *patch);
void lm_described_row_spans(const LmMap *map, int y, LmSpan *spans);
gboolean lm_described_rewrite(const LmMap *map, const LmRewrite *rewrite, LmPatch *patch,
                              GError **error);
char *lm_described_write_like(const LmMapFormat *format, const LmRewrite *rewrite,
                              const LmMap *model);

/* NULL unless the format is a described one. Only code that reads, writes, describes or guesses
 * such a format needs this; all other code asks the LmMapFormat. */
static inline const LmDescription *lm_description_of(const LmMapFormat *format)
{
    return format && format->read == lm_described_read ? (const LmDescription *)format : NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmDescription, lm_description_unref)
