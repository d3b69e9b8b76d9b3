/* Config.txt or an INI file as sections of lines, each known by what it sets and not by its place.
 */
#pragma once

#include "doc/text.h"

typedef struct LmKeyed LmKeyed;

/* A section or a line. */
typedef struct {
    char *id;     /* equal in two versions of a file; a comment's is its text */
    char *name;   /* for people, such as "[Room ford] Text"; valid UTF-8 */
    char *text;   /* all of its lines, each with a line end */
    char *value;  /* of a key, as valid UTF-8; else NULL */
    gint64 score; /* of a HIGH_SCORE; else LM_NO_SCORE */
    /* Of a section, from the comments above its header on. Of a pack's Levels, its start, each
     * element after a semicolon, and its end. Else NULL. */
    LmKeyed *lines;
} LmEntry;

struct LmKeyed {
    GPtrArray *entries; /* LmEntry, in the file's order */
    GHashTable *by_id;
    GHashTable *repeats;   /* how often each key has come */
    gboolean is_ambiguous; /* something other than a comment or a blank line repeats */
};

/* Both give sections, of which Config.txt has one. */
LmKeyed *lm_keyed_read_config(const LmText *text);
LmKeyed *lm_keyed_read_ini(const LmText *text);
void lm_keyed_free(LmKeyed *keyed);

/* `keyed` may be NULL. */
const LmEntry *lm_keyed_find(const LmKeyed *keyed, const char *id);
/* Whether the entries that both have stand in another order. Blank lines and high scores do
 * not count. */
gboolean lm_keyed_is_reordered(const LmKeyed *keyed, const LmKeyed *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmKeyed, lm_keyed_free)
