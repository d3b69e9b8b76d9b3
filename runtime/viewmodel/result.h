/* How a game ended, in words. */
#pragma once

#include "play/session.h"

const char *result_headline(const LmSession *session);
/* The score, with a maze's coins or a quest's turns. Free with g_free(). */
char *result_details(const LmSession *session);
char *result_quest_details(const LmSession *session);
