/* Tiled's XML and its JSON as one kind of tree, which remembers where each part is written. */
#pragma once

#include "base/chars.h"

typedef struct {
    char *key;
    char *value; /* NULL for a list of numbers */
    LmSpan span; /* inside its quotes or brackets */
} LmAttribute;

typedef struct {
    char *name; /* in JSON, the key of the object or of its list */
    LmSpan span;
    LmSpan inner;        /* of an XML element */
    GArray *attributes;  /* LmAttribute, in the order of the text */
    GPtrArray *children; /* LmElement */
} LmElement;

static inline gboolean lm_text_is_xml(const GString *text)
{
    return text->str[strspn(text->str, " \t\r\n")] == '<';
}

/* On failure, `*where` is about where the mistake is. */
LmElement *lm_element_parse(const GString *text, gsize *where, GError **error);
void lm_element_free(LmElement *element);

/* Whether it has that name, or is in a list of such. */
gboolean lm_element_is(const LmElement *element, const char *name);
/* NULL if there is none. */
const LmAttribute *lm_element_find(const LmElement *element, const char *key);
/* These give "" and 0 if there is none. */
const char *lm_element_text(const LmElement *element, const char *key);
double lm_element_number(const LmElement *element, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmElement, lm_element_free)
