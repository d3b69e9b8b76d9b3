/* Comparing typed words with texts. Letter case, accents, quotes and extra spaces do not matter. */
#pragma once

#include <glib.h>

/* Each word comes after one space. */
char *lm_words_simplify(const char *text);
/* Whether each typed word is one of the text's, but for an ending: "cows", or "medovou mast". */
gboolean lm_words_occur(const char *text, const char *typed);
/* Whether a word is in a list with spaces between, or in the list's translation. */
gboolean lm_words_listed(const char *context, const char *list, const char *word);
/* Past the little words, as in "at the map" or "to your tent". */
const char *lm_words_skip_fillers(const char *words);
char *lm_words_first(const char *words);
/* Where the next word begins, or the end. */
const char *lm_words_next(const char *words);
/* The words before the first of some "joints", or all. `rest` gets the name after it, or "". */
char *lm_words_split_at(const char *words, const char *joints, const char **rest);
