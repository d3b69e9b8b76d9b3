/* Puts a driver in charge of a session, which serves as its tape. */
#pragma once

#include "maze/game/driver.h"
#include "play/session.h"

/* The session is of a maze, and outlives the driver. Free with g_free(). */
LmDriver *lm_driver_new(LmSession *session, LmDriverOptions options, gint64 now);
