/* Blows, effects, and the monsters' turns. */
#pragma once

#include "quest/turn.h"

void lm_turn_attack(const LmTurn *turn);
void lm_turn_apply(const LmTurn *turn, const LmEffects *effects);
/* The foe's answer, or its death. */
void lm_turn_finish_round(const LmTurn *turn);
/* Whether the effects would change anything. */
gboolean lm_effects_are_of_use(const LmQuest *quest, const LmAdventure *game,
                               const LmEffects *effects);
