/* Understanding what a player types, in English or in the program's language. */
#pragma once

#include "quest/tale.h"

typedef struct {
    LmCommand command; /* LM_ACT_NONE if the line takes no turn */
    LmStoryRequest request;
} LmWish;

/* Answers questions, and lines that it does not understand, in the story itself. */
LmWish lm_words_understand(LmStory *story, const char *line);
