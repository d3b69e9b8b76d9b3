#include "maze/format/config-keys.h"

#include "play/replay-text.h"

#include <glib/gi18n-lib.h>

enum {
    MAZEKIT = 1 << LM_GAME_MAZEKIT,
    BERKELEY = 1 << LM_GAME_BERKELEY,
    ARCADE = 1 << LM_GAME_ARCADE,
};

static const char *const ghost_modes[] = {"Normal", "Smart", "Arcade", NULL};
static const char *const berkeley_ghosts[] = {"random", "directional", NULL};

const LmKeyInfo lm_config_keys[LM_KEY_COUNT] = {
    [LM_KEY_GAME] = {"GAME", LM_VALUE_MODE, LM_GAME_MAZEKIT, 0, LM_GAME_COUNT - 1, N_("Game"),
                     N_("The rules by which the maze is played and judged"),
                     .words = lm_game_names},
    [LM_KEY_PLAYER_SPEED] = {"PLAYER_SPEED", LM_VALUE_PACE, 5, 1, 1000, N_("Player's pace"),
                             N_("Ticks between two steps; larger is slower"), .games = MAZEKIT},
    [LM_KEY_GHOST_SPEED] = {"GHOST_SPEED", LM_VALUE_PACE, 20, 1, 1000, N_("Ghosts' pace"),
                            N_("Ticks between two steps; larger is slower"), .games = MAZEKIT},
    [LM_KEY_FRIGHTENED_SPEED] = {"FRIGHTENED_SPEED", LM_VALUE_PACE, 25, 1, 1000,
                                 N_("Frightened ghosts' pace"),
                                 N_("Ticks between two steps; larger is slower"), .games = MAZEKIT},
    [LM_KEY_PLAYER_LIVES] = {"PLAYER_LIVES", LM_VALUE_NUMBER, 3, 1, 999, N_("Lives"),
                             N_("Easy adds two, and hard takes one away"),
                             .games = MAZEKIT | ARCADE},
    [LM_KEY_GHOST_MODE] = {"GHOST_MODE", LM_VALUE_MODE, LM_GHOST_MODE_NORMAL, 0,
                           LM_GHOST_MODE_COUNT - 1, N_("Ghost behaviour"),
                           N_("How ghosts aim and steer"), .games = MAZEKIT, .words = ghost_modes},
    [LM_KEY_SCATTER_MODE_DUR] =
        {"SCATTER_MODE_DUR", LM_VALUE_FRAMES, 40, 0, 100000, N_("Scatter time"),
         N_("Frames that ghosts spend at their corners; with 0 they always chase"),
         .games = MAZEKIT},
    [LM_KEY_CHASE_MODE_DUR] = {"CHASE_MODE_DUR", LM_VALUE_FRAMES, 60, 1, 100000, N_("Chase time"),
                               N_("Frames that ghosts chase between two scatters"),
                               .games = MAZEKIT},
    [LM_KEY_FRIGHTENED_MODE_DUR] = {"FRIGHTENED_MODE_DUR", LM_VALUE_FRAMES, 30, 0, 100000,
                                    N_("Fright time"),
                                    N_("Frames that a power-up lasts; with 0 it only scores"),
                                    .games = MAZEKIT},
    [LM_KEY_RELEASE_DUR] = {"RELEASE_DUR", LM_VALUE_FRAMES, 0, 0, 1000, N_("Release delay"),
                            N_("Frames between one ghost's start and the next"), .games = MAZEKIT},
    [LM_KEY_BONUS_CHANCE] =
        {"BONUS_CHANCE", LM_VALUE_NUMBER, 0, 0, 100, N_("Bonus chance"),
         N_("Percent chance in each frame that a cherry or power-up may appear"), .games = MAZEKIT},
    [LM_KEY_BONUS_DUR] = {"BONUS_DUR", LM_VALUE_FRAMES, 0, 0, 1000, N_("Bonus time"),
                          N_("Frames until a bonus that has appeared goes again; with 0 it stays"),
                          .games = MAZEKIT},
    [LM_KEY_FRAME_MS] = {"FRAME_MS", LM_VALUE_NUMBER, 300, 50, 5000, N_("Frame length"),
                         N_("Milliseconds for ten ticks; it changes no outcome"), .games = MAZEKIT},
    [LM_KEY_BERKELEY_GHOSTS] = {"BERKELEY_GHOSTS", LM_VALUE_MODE, LM_BERKELEY_RANDOM, 0,
                                LM_BERKELEY_DIRECTIONAL, N_("Ghost behaviour"),
                                N_("Directional ghosts mostly head for the player"),
                                .games = BERKELEY, .words = berkeley_ghosts},
    [LM_KEY_BERKELEY_MAX_GHOSTS] = {"BERKELEY_MAX_GHOSTS", LM_VALUE_NUMBER, 4, 0, 1000,
                                    N_("Most ghosts"),
                                    N_("Further ghosts of the maze are left out"),
                                    .games = BERKELEY},
    [LM_KEY_ARCADE_LEVEL] =
        {"ARCADE_LEVEL", LM_VALUE_NUMBER, 1, 1, 255, N_("Arcade level"),
         N_("Sets the speeds and times; without it, the place in the pack does"), .games = ARCADE},
    [LM_KEY_GHOST_PACE] = {"GHOST_PACE", LM_VALUE_NUMBER, 100, 20, 150, N_("Ghosts' pace"),
                           N_("Percent of the arcade's ghost speeds"), .games = ARCADE},
    [LM_KEY_NAME] = {"NAME", LM_VALUE_TEXT, 0, 0, 0, N_("Name"),
                     N_("Shown in menus instead of the folder's name"), .games = 0},
    [LM_KEY_AUTHOR] = {"AUTHOR", LM_VALUE_TEXT, 0, 0, 0, N_("Author"), N_("Shown in menus"),
                       .games = 0},
    [LM_KEY_IGNORE] = {"IGNORE", LM_VALUE_RULE, 0, 0, 0, N_("Ignored warning"),
                       N_("The id of a warning to silence for this level"), .games = 0},
    [LM_KEY_HIGH_SCORE] = {"HIGH_SCORE", LM_VALUE_SCORE, 0, 0, 0, N_("High score"),
                           N_("Written by the game: the score, the difficulty and the level"),
                           .games = 0},
};
