/* A file that is open in the text editor, and what `check` makes of the levels that it is part of.
 */
#pragma once

#include "doc/report.h"

#include <gio/gio.h>

/* A level, a pack or a project. */
typedef struct {
    LmSource *source;
    LmFileRole role; /* of the document among the source's files */
    LmReport *report;
    char *verdict; /* NULL until it has been worked out */
} Level;

typedef struct {
    char *uri;
    char *path;
    char *real; /* the path without links */
    gint64 version;
    GPtrArray *levels; /* Level; none for a file that is nothing to Mazekit */
    char *problem;     /* why its level cannot be opened, or NULL */
    GVariant *waiting; /* the id of a request for inlay hints that awaits the verdicts, or NULL */
} Document;

/* Takes the source, and checks it. */
Level *level_new(LmSource *source, LmFileRole role);
void level_free(Level *level);
static inline const LmText *level_text(const Level *level)
{
    return &level->source->files[level->role];
}

/* NULL for a URI that is no local file's. */
Document *document_new(const char *uri);
void document_free(Document *document);
/* Reads and checks its levels afresh. */
void document_check(Document *document);
/* Whether a change to the file with that resolved path can change the findings. */
gboolean document_depends_on(const Document *document, const char *real);
/* The URI of one of a level's files. */
char *document_uri_of(const Document *document, const Level *level, LmFileRole file);
