/* "Did you mean": finding the one name that a misspelt word is closest to. */
#pragma once

#include <glib.h>

/* Set `word`, leave the rest zero, and offer it each name. */
typedef struct {
    const char *word;
    const char *best; /* NULL while nothing is close */
    int distance;
    gboolean tied; /* another name is as close as `best` */
} LmSuggestion;

/* Ignores letter case, and takes '-' and ' ' for '_'. */
void lm_suggestion_offer(LmSuggestion *suggestion, const char *name);
