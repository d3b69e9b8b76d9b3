/* What the levels and games of every kind start with. The game's core uses this. */
#pragma once

#include "base/geometry.h"

typedef struct LmKind LmKind;

typedef enum {
    LM_DIFFICULTY_EASY,
    LM_DIFFICULTY_NORMAL,
    LM_DIFFICULTY_HARD,
    LM_DIFFICULTY_COUNT,
} LmDifficulty;

/* The rules of play. Quests count as Mazekit's own game. */
typedef enum {
    LM_GAME_MAZEKIT,
    LM_GAME_BERKELEY,
    LM_GAME_ARCADE,
    LM_GAME_COUNT,
} LmGameId;

typedef enum {
    LM_OUTCOME_PLAYING, /* "quit" in a replay */
    LM_OUTCOME_WON,
    LM_OUTCOME_LOST,
} LmOutcome;

typedef struct {
    uint32_t ticks;
    LmOutcome outcome;
    int64_t score;
} LmResult;

/* What a level of a run starts with. */
typedef struct {
    int lives;
    int extra_life_every; /* points; 0 for never */
    int64_t score;        /* of the levels before */
    int place;            /* of this level in the pack, from 1 */
} LmCarry;

/* A level without errors, compiled for one difficulty. Immutable, so threads share it. Each
 * kind's own struct starts with this one. */
typedef struct {
    const LmKind *kind;
    LmGameId game;
    LmDifficulty difficulty;
    char *name;      /* printable */
    char *author;    /* printable, or NULL */
    char *ungraded;  /* translated: why a grade would mislead; or NULL */
    bool is_guessed; /* its format is a guess that nobody has confirmed */
    size_t state_size;
} LmLevel;

/* One game in progress: `state_size` flat bytes that memcpy() copies. Each kind's own struct
 * starts with this one. */
typedef struct {
    LmResult result;
} LmState;
