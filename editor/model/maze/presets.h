/* Sets of speeds and times that go well together. */
#pragma once

#include "model/document.h"
#include "play/level.h"

typedef enum {
    ED_PRESET_STANDARD,
    ED_PRESET_GENTLE,
    ED_PRESET_COUNT,
} EdPreset;

/* Translated. */
const char *ed_preset_title(EdPreset preset);
/* False for a game without speeds to set. */
gboolean ed_presets_suit(LmGameId game);
/* One undo step, which sets only the speeds and times of the level's game. */
void ed_preset_apply(EdDocument *document, EdPreset preset);
