/* A line being typed, with its history. */
#pragma once

#include <glib.h>

typedef enum {
    EDIT_LEFT,
    EDIT_RIGHT,
    EDIT_HOME,
    EDIT_END,
    EDIT_ERASE_BEFORE,
    EDIT_ERASE_AFTER,
    EDIT_ERASE_WORD,
    EDIT_ERASE_TO_START,
    EDIT_ERASE_TO_END,
    EDIT_OLDER,
    EDIT_NEWER,
} PromptEdit;

typedef struct {
    GString *text; /* printable UTF-8 */
    gsize cursor;  /* in bytes */
    GPtrArray *history;
    guint recalled; /* the history's length while a new line is typed */
    char *draft;    /* that line, while an older one is shown */
} Prompt;

void prompt_init(Prompt *prompt);
void prompt_clear(Prompt *prompt);
void prompt_set(Prompt *prompt, const char *text);
/* Ignores what is not printable. */
void prompt_insert(Prompt *prompt, gunichar character);
void prompt_edit(Prompt *prompt, PromptEdit edit);
/* Moves the line to the history, and returns it. Free with g_free(). */
char *prompt_take(Prompt *prompt);
