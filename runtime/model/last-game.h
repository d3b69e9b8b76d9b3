/* The last game played: its replay, beside a copy of the level as it was then. */
#pragma once

#include "play/replay.h"

/* Free with g_free(). The file may not exist. */
char *last_game_replay_path(void);
/* The game kept before stays whole if this fails. */
gboolean last_game_keep(const LmSource *source, const LmReplay *replay, GError **error);
/* The level in a replay's folder, under its original name if it is a kept copy. */
LmSource *last_game_open_level(const char *replay_path, GError **error);
