/* The table of what a level can be exported as. The command and the editor both write through it.
 */
#pragma once

#include "maze/export/export.h"

typedef struct {
    const char *path;          /* where the result will be written; a map keeps what is there */
    const LmMapFormat *format; /* for a map */
    const LmText *model;       /* a file that a new map is laid out like; or NULL */
    LmSvgOverlays overlays;
    LmDifficulty difficulty; /* for a web page */
    /* Drawing pixels takes cairo, which libmap does not link, so the program supplies this. */
    GString *(*draw_png)(const LmSource *source, GError **error);
} LmExportOptions;

typedef struct {
    const char *name;
    const char *suffixes[2]; /* the usual one first; a map's is its format's */
    bool takes_packs;        /* as well as mazes */
    bool takes_overlays;
    bool takes_format;
    /* Called by lm_export_run(). */
    gboolean (*write)(const LmSource *source, const LmExportOptions *options, LmExported *exported,
                      GError **error);
} LmExport;

/* These never return NULL: any other name or suffix is taken for that of a map's format. */
const LmExport *lm_export_by_name(const char *name);
const LmExport *lm_export_by_suffix(const char *path);

gboolean lm_export_takes(const LmExport *export, const LmKind *kind);
/* Makes the file's content, and writes nothing. `exported` must be cleared even after a failure. */
gboolean lm_export_run(const LmExport *export, const LmSource *source,
                       const LmExportOptions *options, LmExported *exported, GError **error);
/* Whether a path is the FILE#N after the last maze of its file, so that a map there replaces
 * nothing. */
gboolean lm_export_adds_maze(const char *path);
/* Writes all of its files, or none. */
gboolean lm_exported_write(const LmExported *exported, const char *path, GError **error);
