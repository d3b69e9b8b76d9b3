/* mazekit.ini: what holds for the levels in and under its folder. */
#pragma once

#include "maze/described/description.h"
#include "play/kind.h"

#define LM_PROJECT_FILE "mazekit.ini"
/* While this variable is set, as --isolated does, there are no projects. */
#define LM_ISOLATED_VARIABLE "MAZEKIT_ISOLATED"

typedef struct {
    char *text;
    GPatternSpec *compiled;
    LmPlace place;
} LmPattern;

typedef struct {
    GPtrArray *patterns;        /* LmPattern */
    LmDescription *description; /* NULL if the section has an error */
    char *problem;              /* that error, with its file and line */
    char *config;               /* relative to the project; or NULL */
} LmMapsSection;

typedef struct {
    GPtrArray *patterns; /* LmPattern; none stands for every level */
    LmPolicy policy;
} LmPolicySection;

/* Immutable, and shared by counted references. */
typedef struct {
    LmSource *source;    /* of lm_project_kind */
    char *folder;        /* without symbolic links */
    char *wrong_version; /* that error, after which no section can be trusted; or NULL */
    LmProjectOptions options;
    GPtrArray *excluded; /* LmPattern */
    GArray *sections;    /* LmMapsSection */
    GArray *policies;    /* LmPolicySection */
} LmProject;

/* A project is not a level, but is checked like one. */
extern const LmKind lm_project_kind;

/* Takes `source`. Never fails: problems go to `report`, which may be NULL. */
LmProject *lm_project_read(LmSource *source, LmReport *report);
LmProject *lm_project_ref(LmProject *project);
void lm_project_unref(LmProject *project);
/* The one section that lm_description_format() wrote, or NULL. */
LmDescription *lm_description_parse(const char *text);

/* The project whose file is in that very folder. */
LmProject *lm_project_open(const char *folder, GError **error);
/* The nearest one in or above a folder, or NULL. `*prefix` becomes that folder's path inside the
 * project, with a slash at its end unless it is empty. */
LmProject *lm_project_find(const char *folder, char **prefix, GError **error);

/* These take a path inside the project; a folder's ends in a slash. */
gboolean lm_project_excludes(const LmProject *project, const char *path);
/* Whether it matches the path, or a folder on the way there. */
gboolean lm_pattern_covers(const LmPattern *pattern, const char *path);
/* The first section whose patterns match, or NULL. */
const LmMapsSection *lm_project_section(const LmProject *project, const char *path);
/* What holds for the level whose map or Quest.ini is there. `project` may be NULL. */
LmProjectOptions lm_project_options(const LmProject *project, const char *path);
/* The same, for a level that has been given a new place or whose project may have changed. */
void lm_source_renew_project(LmSource *source);
/* Whether a section's key Config names it. */
gboolean lm_project_uses_config(const LmProject *project, const char *path);
/* Whether it is such a file, or other code that a section points into. */
gboolean lm_project_is_shared(const LmProject *project, const char *path);
/* False for a path, as the user would give it, whose links lead out of the project's folder. */
gboolean lm_project_contains(const LmProject *project, const char *path);

/* For writing a section: an existing file's or folder's path inside `folder`; the pattern that
 * matches such a path; and a name for the section. */
char *lm_project_path_inside(const char *folder, const char *path, GError **error);
char *lm_project_pattern(const char *path);
char *lm_project_section_name(const char *path);
/* Adds sections, as text, to the mazekit.ini of a folder, which is made if there is none. */
gboolean lm_project_add(const char *folder, const char *sections, GError **error);
/* Takes the key Unconfirmed out of one section there, or with NULL out of all. */
gboolean lm_project_confirm(const char *folder, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmProject, lm_project_unref)
