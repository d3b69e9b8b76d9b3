/* Telling what happened in a turn, and why a command is not possible. */
#pragma once

#include "quest/command.h"
#include "quest/tale.h"

void lm_tell_news(LmStory *story);
void lm_tell_refusal(LmStory *story, LmCommand command, LmRefusal refusal);
