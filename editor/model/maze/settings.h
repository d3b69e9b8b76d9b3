/* A maze's Config.txt as a form sees it. Each change touches one line's value, or one whole line,
 * and joins the open undo step. */
#pragma once

#include "maze/format/config.h"
#include "model/document.h"

typedef struct {
    gint64 score;
    LmDifficulty difficulty;
    char *level; /* printable */
} EdHighScore;

typedef enum {
    ED_UNIT_NONE, /* the form shows what the file holds */
    ED_UNIT_SECONDS,
    ED_UNIT_CELLS_A_SECOND,
} EdUnit;

/* Converts between a key's unit and what the file holds. */
typedef struct {
    LmKey key;
    double factor; /* is multiplied by the stored number, or divided by it for a pace in ticks */
} EdScale;

/* The settings in force. Clear the result with lm_config_clear(). */
void ed_settings_read(const EdDocument *document, LmConfig *config);
/* A translated reason why the settings cannot be changed, or NULL. */
const char *ed_settings_obstacle(const EdDocument *document);

/* A key's number in the form, and the least that it takes. For ARCADE_LEVEL, 0 stands for no line,
 * which leaves the level to the place in a pack. */
int ed_settings_get_number(const LmConfig *config, LmKey key);
int ed_settings_least(LmKey key);
/* For a number, or the index of a word. A key that is absent stays so while the value is the one in
 * force. Only a change of GAME changes the game. */
void ed_settings_set_number(EdDocument *document, LmKey key, int value);
/* Blank text removes the key. */
void ed_settings_set_text(EdDocument *document, LmKey key, const char *text);
/* These three are translated. The last gives such as "Lives: 3 → 4". */
const char *ed_settings_title(LmKey key);
/* What there is to say beside a value, such as "40 frames". */
char *ed_settings_describe(const LmConfig *config, LmKey key);
char *ed_settings_describe_change(const LmConfig *config, LmKey key, int value);

EdUnit ed_settings_unit(LmKey key);
/* For a key that has a unit. */
EdScale ed_settings_scale(const LmConfig *config, LmKey key);
/* A stored number in its key's unit, on normal, without the unit's name. */
char *ed_scale_format(EdScale scale, int value);
/* The nearest number that can be stored. `present` is kept for a text that is no amount, and for
 * its own, which slow paces share. */
int ed_scale_parse(EdScale scale, const char *text, int present);

/* The `const LmRule *` that IGNORE can name. */
GPtrArray *ed_settings_list_warnings(const EdDocument *document);
gboolean ed_settings_ignores(const LmConfig *config, const LmRule *rule);
void ed_settings_set_ignored(EdDocument *document, const LmRule *rule, gboolean ignored);

/* EdHighScore, in the file's order. */
GArray *ed_settings_list_scores(const EdDocument *document);
void ed_settings_clear_scores(EdDocument *document);
