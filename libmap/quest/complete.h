/* Completing a typed line. */
#pragma once

#include "quest/tale.h"

/* The whole lines that `typed` may be the start of, in order. */
GStrv lm_story_complete(const LmStory *story, const char *typed);
