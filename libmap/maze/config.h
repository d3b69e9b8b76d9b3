/* Reading and checking the values of Config.txt. */
#pragma once

#include "maze/config-keys.h"
#include "play/kind.h"

typedef struct {
    int values[LM_KEY_COUNT]; /* the default where a key is absent or wrong */
    char *name;               /* valid UTF-8, or NULL */
    char *author;
    GPtrArray *ignore; /* rule ids, or NULL */
} LmConfig;

/* Never fails. Problems go to `report`, which may be NULL. */
void lm_config_read(LmConfig *config, const LmText *text, LmReport *report);
void lm_config_clear(LmConfig *config);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmConfig, lm_config_clear)
