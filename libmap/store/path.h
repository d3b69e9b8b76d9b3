/* What a path is to Mazekit. Whatever opens, merges or searches a path asks here first. */
#pragma once

#include "store/project.h"

/* The level files that a folder holds, spelled as they are there. Starts as all zeros. */
typedef struct {
    const LmKind *kind;                               /* of the main file, or NULL without one */
    char names[LM_OWN_FILE_COUNT][LM_FILE_NAME_SIZE]; /* "" where absent */
    LmUnreadFiles unread;
    char pack[LM_FILE_NAME_SIZE]; /* how Pack.ini is spelled there, or "" */
} LmFolderFiles;

/* Call for each name in a folder, in any order; true if it is a level file's name. */
gboolean lm_folder_files_note(LmFolderFiles *files, const char *name);
/* Also true for what is left of a level that lost its map, which checks as `map-missing`. */
gboolean lm_folder_is_level(const char *folder, const LmFolderFiles *files);

typedef enum {
    LM_PATH_OTHER,         /* any other file; only its text can tell whether it is a lone map */
    LM_PATH_LEVEL,         /* a level's folder, or its Map.txt or Quest.ini */
    LM_PATH_DESCRIBED_MAP, /* another game's map, which a section of the project matches */
    LM_PATH_SETTINGS,      /* a Config.txt, or a file that a section names as its Config */
    LM_PATH_PROOF,         /* a Proof.replay, or the NAME.replay beside a map */
    LM_PATH_PACK,          /* a Pack.ini, or a folder that has one and no level's main file */
    LM_PATH_PROJECT,       /* a mazekit.ini */
    LM_PATH_FOLDER,        /* any other folder, which may have levels below it */
} LmPathType;

typedef struct {
    LmPathType type;
    char *file;   /* the file to read, which for NAME.replay is the map; NULL for a folder */
    int maze;     /* of that file, if the path names one; else 0 */
    char *folder; /* the path itself, or the folder that the file is in */
    /* The path is the folder or has the name of a level's file, so `files` has been filled. */
    gboolean means_folder;
    LmFolderFiles files;
    LmProject *project;           /* the nearest one, or NULL */
    char *inside;                 /* the file's or folder's path inside that project */
    const LmMapsSection *section; /* that matches the file, or NULL */
    GError *error;                /* set if the path is missing or its folder cannot be listed */
} LmPathInfo;

/* Goes by names and by the project, and reads no map. A missing file is judged by its name. */
LmPathInfo lm_path_identify(const char *path);
void lm_path_info_clear(LmPathInfo *info);
/* Whether the last name is Pack.ini or mazekit.ini, which stand for all levels of their folder. */
gboolean lm_path_names_many(const char *path);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmPathInfo, lm_path_info_clear)
