/* Reading, checking and changing the values of Config.txt. */
#pragma once

#include "doc/patch.h"
#include "maze/format/config-keys.h"
#include "play/kind.h"

/* While this variable holds the name of a game, as --game has it, all mazes are played by that. */
#define LM_GAME_VARIABLE "MAZEKIT_GAME"

typedef struct {
    int values[LM_KEY_COUNT]; /* the default where a key is absent or wrong */
    bool is_set[LM_KEY_COUNT];
    char *name; /* valid UTF-8, or NULL */
    char *author;
    GPtrArray *ignore; /* rule ids, or NULL */
} LmConfig;

/* Never fails. Problems go to `report`, which may be NULL. */
void lm_config_read(LmConfig *config, const LmText *text, LmReport *report);
/* The settings in force for a maze: where its file is silent, its format and the overruling game
 * have their say. So the value of LM_KEY_GAME is the game that it is played by. */
void lm_config_read_level(LmConfig *config, const LmSource *source);
/* Reports the problems of a settings file, and each setting that `game` does not use. */
void lm_config_check(const LmText *text, LmGameId game, LmReport *report);
LmGameId lm_source_game(const LmSource *source);
void lm_config_clear(LmConfig *config);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmConfig, lm_config_clear)

/* Adds the edits that set a key that cannot repeat. Only the value changes; a new key goes on a
 * new last line; NULL removes the key's lines. */
void lm_config_patch(const LmText *text, LmKey key, const char *value, LmPatch *patch);
/* Adds the edit that puts "KEY value" on a new last line. */
void lm_config_append(const LmText *text, LmKey key, const char *value, LmPatch *patch);
