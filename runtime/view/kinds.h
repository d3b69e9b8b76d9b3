/* How each kind of level is shown, so that no menu has to ask which kind it has. */
#pragma once

#include "view/game-setup.h"

typedef struct {
    const LmKind *kind;
    Screen *(*new_game_screen)(const GameSetup *setup, gint64 now);
    void (*draw_preview)(Surface *surface, Rect area, const LmLevel *level);
    /* A line each, to free with g_free(): what the level holds, and how a game of it went. */
    char *(*describe_level)(const LmLevel *level);
    char *(*describe_result)(const LmSession *session);
} KindView;

const KindView *kind_view_of(const LmLevel *level);
