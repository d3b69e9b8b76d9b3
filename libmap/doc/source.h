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
    LM_FILE_COUNT,
} LmFileRole;

enum {
    LM_FILE_NAME_SIZE = 20
};

/* Files beside a level that their owner probably expects to be read. Names are "" where absent. */
typedef struct {
    char second_level[LM_FILE_NAME_SIZE];            /* the main file of another kind */
    char misnamed[LM_FILE_COUNT][LM_FILE_NAME_SIZE]; /* such as Map.txt.txt */
} LmBystanders;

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
    /* The level's folder, or its map if that stands alone; NULL if it was never saved. The files
     * of a folder have paths even while absent; a lone Map.txt has no others. */
    char *path;
    LmText files[LM_FILE_COUNT];
    LmBystanders bystanders;
    LmProjectOptions project;
    gboolean is_unlisted; /* it was named, and no search of its folder would find it */
} LmSource;

/* An unsaved level. Either text may be NULL. */
LmSource *lm_source_new(const LmKind *kind, const char *main_text, const char *config);
LmSource *lm_source_copy(const LmSource *source);
void lm_source_free(LmSource *source);

/* The folder's or lone file's name as valid UTF-8, or "Untitled". */
char *lm_source_base_name(const LmSource *source);
/* Whether the level is one file, and no folder. */
gboolean lm_source_is_lone(const LmSource *source);
/* Gives a lone map a new path, without writing. Another game's map has its proof beside it. */
void lm_source_move_map(LmSource *source, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmSource, lm_source_free)
