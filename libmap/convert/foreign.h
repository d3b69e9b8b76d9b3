/* A map of another game, as its format's reader leaves it for the conversion. */
#pragma once

#include "doc/text.h"
#include "maze/grid.h"

/* A ghost of no particular kind. All other cells are those of maze/legend.h. */
enum {
    LM_FOREIGN_GHOST = 'g'
};

/* In the units of Config.txt. */
typedef struct {
    int player_ticks;
    int ghost_ticks;
    int frightened_ticks;
    int fright_frames;
} LmPace;

/* Starts as all zeros. */
typedef struct {
    LmGrid grid;    /* without markers or teleports; any number of players */
    gboolean wraps; /* a step over an edge lands at the opposite one */
    LmPace pace;
    GPtrArray *notes; /* printable sentences on what was added, dropped or guessed; or NULL */
} LmForeignMap;

typedef struct {
    const char *suffix; /* of its files' names */
    /* For a file with none of the formats' suffixes. */
    gboolean (*recognises)(const LmText *text);
    /* Gets readable text only. */
    gboolean (*read)(const LmText *text, LmForeignMap *map, GError **error);
} LmForeignFormat;

extern const LmForeignFormat lm_lay_format;

/* Chooses the format by the file's name, else by its content. */
gboolean lm_foreign_read(const LmText *text, LmForeignMap *map, GError **error);
void lm_foreign_clear(LmForeignMap *map);

void lm_foreign_note(LmForeignMap *map, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Sets "FILE:LINE: message", and returns false. */
gboolean lm_foreign_fail(const LmText *text, int line, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmForeignMap, lm_foreign_clear)
