/* How a maze game ended, in words. */
#pragma once

#include "play/session.h"

const char *result_headline(const LmSession *session);
/* The score and the coins. Free with g_free(). */
char *result_details(const LmSession *session);
