/* A pointer to numbers in a game's code: a piece of that code, with blanks such as <x> in place of
 * the numbers. docs/reference/project.md gives the syntax. */
#pragma once

#include "doc/source.h"

typedef enum {
    LM_QUANTITY_X, /* these three are places, and count from 0 */
    LM_QUANTITY_Y,
    LM_QUANTITY_INDEX,
    LM_QUANTITY_WIDTH,
    LM_QUANTITY_HEIGHT,
    LM_QUANTITY_CELLS,
    LM_QUANTITY_COINS,
    LM_QUANTITY_POWER_UPS,
    LM_QUANTITY_FOOD, /* both of those */
    LM_QUANTITY_COUNT,
} LmQuantity;

/* As a blank spells them. */
extern const char *const lm_quantity_names[LM_QUANTITY_COUNT];

/* The code's number is the quantity times `scale`, plus `offset`. */
typedef struct {
    LmQuantity quantity;
    double scale;
    double offset;
} LmBlank;

typedef struct {
    char *path;        /* inside the project; NULL for the maze's own file */
    LmFileRole file;   /* where a source holds that file */
    gboolean is_named; /* it has the map's name in it, so no other map shares its numbers */
    GPtrArray *steps;  /* GRegex: what must be found, one after another */
    GRegex *item;      /* of the list that follows them; or NULL */
    char *item_text;
    GArray *blanks; /* LmBlank; for a list, those of one item */
} LmPointer;

typedef struct {
    LmBlank blank;
    LmSpan span;
    double value;
} LmNumber;

/* What a pointer leads to in a text. */
typedef struct {
    GArray *numbers; /* LmNumber */
    GArray *items;   /* LmSpan: of a list */
    gsize end;       /* of all that matched */
} LmMatch;

/* The LmPointer of each part of a key's value. NULL, with a translated error, for a mistake. */
GPtrArray *lm_pointers_parse(const char *value, GError **error);
/* The first match from `start` on, in code without comments. */
gboolean lm_pointer_match(const LmPointer *pointer, const GString *code, gsize start,
                          LmMatch *match);
void lm_match_clear(LmMatch *match);

/* The quantity that a number stands for. A place between two cells counts as the first. */
int lm_number_quantity(const LmNumber *number);
/* How to write another quantity in its place, with the same fraction of a cell. */
char *lm_number_spell(const LmNumber *number, const char *text, int quantity);
/* A new item for a pointer's list, with a quantity for each of its blanks. */
char *lm_pointer_spell_item(const LmPointer *pointer, const int *quantities);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmMatch, lm_match_clear)
