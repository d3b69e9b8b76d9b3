#include "maze/drive.h"

static void play(void *session, LmDirection key)
{
    lm_session_input(session, key == LM_NO_DIRECTION ? NULL : lm_direction_name(key));
    lm_session_tick(session);
}

static void go_back(void *session)
{
    lm_session_rewind(session);
}

static void cut(void *session)
{
    lm_session_take_over(session);
}

LmDriver *lm_driver_new(LmSession *session, LmDriverOptions options, gint64 now)
{
    const LmMaze *maze = lm_maze_of(session->level);
    LmDriver *driver = g_malloc(lm_driver_size(maze));
    lm_driver_init(driver, maze, (LmPosition *)session->state,
                   (LmTape){play, go_back, cut, session},
                   session->script ? &session->script->end : NULL, options, now);
    return driver;
}
