/* What the parts of a turn share. */
#pragma once

#include "quest/adventure.h"
#include "quest/news.h"

typedef struct {
    const LmQuest *quest;
    LmAdventure *game;
    LmTurnNews *news; /* or NULL */
} LmTurn;

void lm_turn_tell(const LmTurn *turn, LmNews news);
/* A fixed amount draws no random number. */
int lm_turn_roll(const LmTurn *turn, LmRange range);
guint16 *lm_turn_record(const LmTurn *turn, LmPart part, int index);
void lm_turn_enter(const LmTurn *turn, int room);
/* The first tells nothing. */
void lm_turn_carry(const LmTurn *turn, int item);
void lm_turn_gain_item(const LmTurn *turn, int item);
void lm_turn_gain_gold(const LmTurn *turn, int gold);
