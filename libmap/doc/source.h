/* A level as its files' text. It exists however broken the level is. */
#pragma once

#include "doc/policy.h"
#include "doc/text.h"

typedef struct LmKind LmKind;
typedef struct LmMapFormat LmMapFormat;

typedef enum {
    LM_FILE_MAIN,   /* Map.txt */
    LM_FILE_CONFIG, /* Config.txt */
    LM_FILE_PROOF,  /* Proof.replay; read for the check alone, and never saved with the others */
    LM_OWN_FILE_COUNT,
    /* The rest are other files of a map's game: code that holds its numbers, and tilesets. */
    LM_FILE_CODE = LM_OWN_FILE_COUNT,
    LM_FILE_COUNT = LM_FILE_CODE + 6,
} LmFileRole;

enum {
    LM_FILE_NAME_SIZE = 20
};

/* Files in a level's folder that are not read, although their owner probably expects them to be.
 * A name is "" where there is no such file. */
typedef struct {
    char second_level[LM_FILE_NAME_SIZE];                /* the main file of another kind */
    char misnamed[LM_OWN_FILE_COUNT][LM_FILE_NAME_SIZE]; /* such as Map.txt.txt */
} LmUnreadFiles;

/* Which level is meant. The path is borrowed. store/address.h reads and compares addresses. */
typedef struct {
    const char *path; /* the level's folder, or its map if that stands alone */
    int maze;         /* counted from 1 in a file of several mazes; 0 for any other level */
} LmAddress;

/* What the nearest mazekit.ini asks for. */
typedef struct {
    gboolean strict;
    gboolean prove;
    gboolean private_scores; /* there is one, and it does not say Scores=level */
    gboolean level_scores;   /* it says so, which holds in a git work tree too */
    LmPolicy policy;
} LmProjectOptions;

typedef struct {
    const LmKind *kind;
    /* Of a map that is not in Map.txt's format, or NULL. It is an atomic GRcBox that copies share.
     */
    LmMapFormat *format;
    GDestroyNotify clear_format;
    /* These two make up the level's address. Use `path` alone only to find files: it is NULL if the
     * level was never saved. The files of a folder have paths even while they are absent. */
    char *path;
    int maze;
    int passed_over; /* the file's other mazes, if it was named without the number of one */
    LmText files[LM_FILE_COUNT];
    LmUnreadFiles unread;
    LmProjectOptions project;
    const char *game;     /* a constant name, which overrules the level's own game; or NULL */
    gboolean is_unlisted; /* it was named, and no search of its folder would find it */
} LmSource;

/* An unsaved level. Either text may be NULL. */
LmSource *lm_source_new(const LmKind *kind, const char *main_text, const char *config);
LmSource *lm_source_copy(const LmSource *source);
void lm_source_free(LmSource *source);

/* The address as users see and type it, and as files store it. It lasts as long as the path, and
 * is NULL if that is. */
const char *lm_address_show(LmAddress address);
LmAddress lm_source_address(const LmSource *source);
/* Short for showing the source's address. */
const char *lm_source_show(const LmSource *source);

/* A translated sentence for a source that has `passed_over` other mazes. */
char *lm_source_note_first_maze(const LmSource *source);
/* The folder's or lone file's name as valid UTF-8, or "Untitled". */
char *lm_source_base_name(const LmSource *source);
/* Whether the level is one file, and no folder. */
gboolean lm_source_is_lone(const LmSource *source);
/* Gives a lone map a new path, without writing. Another game's map has its proof beside it. The
 * game's code stays with the original, so nothing more is saved to it. */
void lm_source_move_map(LmSource *source, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmSource, lm_source_free)
