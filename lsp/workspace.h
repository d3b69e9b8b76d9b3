/* The open documents, which are checked again whenever they or their files on the disk change. */
#pragma once

#include "document.h"
#include "peer.h"

typedef struct {
    Peer *peer;
    const char *refresh; /* the request that has the editor ask for verdicts again, or NULL */
    GPtrArray *documents;
    GHashTable *drafts;   /* for lm_file_use_drafts() */
    GHashTable *monitors; /* by the resolved path of each file that findings depend on */
    guint disk_timer;
    guint verdict_timer;
    GCancellable *judging; /* while a thread works out a verdict; else NULL */
    Document *judged;      /* whose level that is */
    guint judged_index;
} Workspace;

void workspace_init(Workspace *workspace, Peer *peer);
/* Waits for the thread to end. */
void workspace_clear(Workspace *workspace);
/* NULL unless it is open. */
Document *workspace_find(const Workspace *workspace, const char *uri);
/* Opens the document if need be. */
void workspace_set_text(Workspace *workspace, const char *uri, gint64 version, const char *text);
/* Answers a request for inlay hints. An editor that cannot be told to ask again would show
 * "Solving…" for good, so its answer waits until the verdicts are there. */
void workspace_send_hints(Workspace *workspace, Document *document, GVariant *id);
void workspace_close(Workspace *workspace, const char *uri);
