/* A menu that walks through folders to pick a file or a folder. */
#pragma once

#include "view/screen.h"
#include "viewmodel/flow.h"

typedef enum {
    BROWSE_FILE,
    BROWSE_FOLDER,
} BrowseTarget;

/* Returns the screen that follows the browser, or NULL to refuse the path. */
typedef Screen *(*BrowserPick)(Flow *flow, const char *path, GError **error);

/* Starts in the current folder. */
Screen *browser_new(Flow *flow, BrowseTarget target, BrowserPick pick);
