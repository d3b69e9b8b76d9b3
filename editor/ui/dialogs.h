/* Messages and file choosers over the window of any widget. */
#pragma once

#include <adwaita.h>

/* `path` is NULL if nothing was chosen. */
typedef void (*EdChosen)(GtkWidget *owner, const char *path, gconstpointer data);

typedef void (*EdNamed)(GtkWidget *owner, const char *name, gconstpointer data);

/* Not shown yet. Its texts are plain. */
AdwMessageDialog *ed_dialog_new(GtkWidget *owner, const char *heading, const char *body);
void ed_dialog_show_error(GtkWidget *owner, const char *heading, const GError *error);
void ed_dialog_show_notes(GtkWidget *owner, const char *heading, const GPtrArray *notes);
/* A task whose source is `owner`, behind a dialog that cancels it when it closes. `done` gets that
 * dialog to close, unless the task was cancelled. */
GTask *ed_dialog_new_task(GtkWidget *owner, const char *heading, const char *body,
                          GAsyncReadyCallback done);
/* Calls `named` only with a name that is not blank, and only while the owner is there. */
void ed_dialog_ask_name(GtkWidget *owner, const char *heading, const char *suggestion,
                        EdNamed named, gconstpointer data);
/* Asks for a file to save if there is a `name`, else for one to open. It starts in the folder that
 * holds `near`, which may be NULL. */
void ed_dialog_choose(GtkWidget *owner, const char *title, const char *near, const char *name,
                      EdChosen chosen, gconstpointer data);
/* Printable, with ~ for the home folder. */
char *ed_describe_path(const char *path);
