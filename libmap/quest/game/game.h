/* One game of a quest, turn by turn. docs/reference/quests.md gives the exact rules. */
#pragma once

#include "quest/game/adventure.h"
#include "quest/game/events.h"

/* `events` may be NULL in both. */
void lm_adventure_start(const LmQuest *quest, LmAdventure *game, guint64 seed,
                        LmTurnEvents *events);
/* Carries out `game->next`. A command that is not possible passes the turn with nothing happening.
 */
void lm_adventure_turn(const LmQuest *quest, LmAdventure *game, LmTurnEvents *events);
