/* Changing a value of Config.txt, and no other byte. */
#pragma once

#include "doc/patch.h"
#include "maze/config-keys.h"

/* Adds the edits that set a key that cannot repeat. Only the value changes; a new key goes on a
 * new last line; NULL removes the key's lines. */
void lm_config_patch(const LmText *text, LmKey key, const char *value, LmPatch *patch);
/* Adds the edit that puts "KEY value" on a new last line. */
void lm_config_append(const LmText *text, LmKey key, const char *value, LmPatch *patch);
