/* Plays a game in real time for a display: the terminal, the editor or the web page.
 *
 * A display passes on keys and the time, and draws what the driver observes. The driver decides
 * when a tick is due, what is recorded, when the game freezes, and where everybody is between two
 * cells. All times are microseconds on one monotonic clock, which is the display's. */
#pragma once

#include "maze/game/game.h"

/* The deadline of a game that only a key can change. */
#define LM_NEVER INT64_MAX

enum {
    LM_NORMAL_PACE = 100, /* percent */
    LM_MOST_PRIZES = 4,
};

typedef enum {
    LM_PHASE_READY, /* before the first tick, and after a catch has sent everybody back */
    LM_PHASE_PLAYING,
    LM_PHASE_PRIZE,   /* a frozen moment after eating a ghost */
    LM_PHASE_CAUGHT,  /* a frozen moment after losing a life */
    LM_PHASE_CLEARED, /* a frozen moment after the last coin */
    LM_PHASE_OVER,
} LmPhase;

/* Where displays differ on purpose. */
typedef struct {
    int32_t moment;         /* how long a catch or a win freezes the game; may be 0 */
    bool waits_for_key;     /* otherwise the game also starts by itself, after two moments */
    bool pauses_on_cells;   /* a pause shows everybody exactly where the game has them */
    bool draws_whole_ticks; /* the display sleeps from one tick to the next */
} LmDriverOptions;

/* Keeps the recording, which needs memory that the core cannot allocate. A display that neither
 * seeks nor shows replays needs only `play`. */
typedef struct {
    /* Records `key`, unless it is LM_NO_DIRECTION, and plays one tick. */
    void (*play)(void *data, LmDirection key);
    /* Goes back to the start. From there, `play` follows the recording. */
    void (*rewind)(void *data);
    /* Drops whatever was recorded after the present tick. */
    void (*cut)(void *data);
    void *data;
} LmTape;

/* An actor's latest move. Lengths are in LM_CELL_PARTS. */
typedef struct {
    LmNode node;
    LmPoint offset; /* from the middle of that cell */
    LmPoint way;    /* how far it moved; zero for a jump */
    uint32_t tick;  /* when it moved */
    int32_t ticks;  /* how long the move is shown for */
} LmStride;

/* The points for an eaten ghost or fruit, which show for a moment. */
typedef struct {
    LmPoint cell;
    int32_t points;
    int64_t until;
} LmPrize;

/* Displays read the first group of fields, and may set `pace` and clear `events`. */
typedef struct {
    const LmMaze *maze;
    LmPosition *position;
    LmPhase phase;
    bool is_paused;
    bool awaits_key; /* it is paused, but steering resumes it */
    bool is_watched; /* it is a replay, and nobody has steered */
    uint32_t length; /* the last tick that was played or recorded */
    LmNode start;    /* the player's */
    int pace;        /* percent of the level's own speed */
    uint8_t events;  /* each LmEvent since this was cleared */
    int64_t clock;   /* the time that has passed outside pauses */

    LmDriverOptions options;
    LmTape tape;
    LmDirection key; /* for the next tick */
    int64_t now;     /* when `clock` was last brought up to date */
    int64_t due;     /* on `clock`: the next tick, which also ends a frozen moment */
    int64_t sleep;   /* how long after `due` the display was told to wake */
    int64_t extra_life_until;
    uint32_t caught_tick;           /* 0 before the first catch */
    LmPrize prizes[LM_MOST_PRIZES]; /* newest first */
    LmStride strides[];             /* the player's, and then the ghosts' */
} LmDriver;

/* What there is to show beyond the position. */
typedef struct {
    int64_t score;       /* with that of the run's earlier levels */
    double fright_left;  /* from 1 down to 0 */
    double frozen_part;  /* how much of a frozen moment has passed, from 0 to 1 */
    double shock;        /* falls from 1 to 0 just after a catch, if the game does not freeze */
    bool phase_flashes;  /* the lit half of the blinking in a frozen moment */
    bool ghosts_flash;   /* the same for ghosts whose fright is ending */
    bool has_extra_life; /* one was earned a moment ago */
} LmScene;

/* Where to draw somebody: `dx` and `dy` cells away from the middle of `cell`. */
typedef struct {
    LmPoint cell;
    double dx;
    double dy;
} LmSpot;

size_t lm_driver_size(const LmMaze *maze);
/* `position` is the one that `tape` plays. `replay` is the end of the replay that the tape plays
 * back, or NULL if the keys decide. */
void lm_driver_init(LmDriver *driver, const LmMaze *maze, LmPosition *position, LmTape tape,
                    const LmResult *replay, LmDriverOptions options, int64_t now);
/* Moves the player's start before the first tick. False for a cell outside the play area. */
bool lm_driver_start_at(LmDriver *driver, LmPoint cell);

/* Sets the key of the next tick, and starts a game that is ready. The player takes over from here,
 * so whatever was recorded after this tick is dropped. */
void lm_driver_steer(LmDriver *driver, LmDirection key, int64_t now);
void lm_driver_set_paused(LmDriver *driver, bool is_paused, int64_t now);
/* Plays the ticks that are due, and returns when to call again, or LM_NEVER. */
int64_t lm_driver_update(LmDriver *driver, int64_t now);
/* For a display that draws whole cells: a later time than lm_driver_update() has just given, if
 * nothing would look different until then. It plays ahead in `spare`, which has a position's size.
 * Such a display must update before it steers. */
int64_t lm_driver_sleep(LmDriver *driver, LmPosition *spare, LmRouter *router, int64_t deadline);
/* Pauses after a recorded tick. From there the game runs as it did, until somebody steers. */
void lm_driver_seek(LmDriver *driver, int64_t tick, int64_t now);
/* Pauses, and plays until somebody has moved. */
void lm_driver_step(LmDriver *driver, int64_t now);

/* Whether no tick is left to play. A frozen moment may still come before LM_PHASE_OVER. */
bool lm_driver_has_ended(const LmDriver *driver);
LmScene lm_driver_observe(const LmDriver *driver);
/* `actor` is the position's player, or one of its ghosts. */
LmSpot lm_driver_locate(const LmDriver *driver, const LmActor *actor);
/* The age of a prize, counted from the newest. It starts at 0, and from 1 the prize is gone. */
double lm_driver_prize_age(const LmDriver *driver, int prize);
