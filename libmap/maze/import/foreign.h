/* A map of another game, as it is read for the conversion to a Map.txt. */
#pragma once

#include "doc/text.h"
#include "maze/format/config.h"
#include "maze/format/map.h"
#include "maze/grid.h"

/* Starts as all zeros. */
typedef struct {
    LmGrid grid; /* without markers or teleports; any number of players */
    LmGameId game;
    int ghost_pace; /* from the format, or 0 */
    struct {
        gboolean is_set;
        int value;
    } settings[LM_KEY_COUNT]; /* of a .spac file, which are for the game mazekit */
    char *config;             /* the map's own Config.txt, which wins over those; or NULL */
    GPtrArray *notes; /* printable sentences on what was added, dropped or guessed; or NULL */
} LmForeignMap;

/* Mends what the map's own game would refuse, and notes it. */
gboolean lm_foreign_read(const LmSource *source, LmForeignMap *map, GError **error);
/* Adds the settings of a .spac file. */
gboolean lm_foreign_read_settings(const LmText *text, LmForeignMap *map, GError **error);
void lm_foreign_clear(LmForeignMap *map);

void lm_foreign_note(LmForeignMap *map, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Sets "FILE:LINE: message", and returns false. */
gboolean lm_foreign_fail(const LmText *text, int line, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmForeignMap, lm_foreign_clear)
