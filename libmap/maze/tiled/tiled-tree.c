#include "maze/tiled/tiled-tree.h"

#include "base/error.h"
#include "maze/described/lexer.h"

#include <glib/gi18n-lib.h>

enum {
    DEEPEST = 32,
    MOST_PARTS = 400000, /* elements and attributes */
};

typedef struct {
    const char *text;
    LmSpan tag;      /* the piece of XML at hand */
    GPtrArray *open; /* LmElement, from the root in */
    LmElement *root;
    int parts;
} Parser;

static void clear_attribute(gpointer data)
{
    g_free(((LmAttribute *)data)->key);
    g_free(((LmAttribute *)data)->value);
}

void lm_element_free(LmElement *element)
{
    if (!element)
        return;
    g_free(element->name);
    g_array_unref(element->attributes);
    g_ptr_array_unref(element->children);
    g_free(element);
}

static LmElement *innermost(const Parser *parser)
{
    return parser->open->len > 0 ? parser->open->pdata[parser->open->len - 1] : NULL;
}

static gboolean refuse(GError **error, const char *message)
{
    g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT, message);
    return FALSE;
}

static gboolean open_element(Parser *parser, const char *name, LmSpan tag, GError **error)
{
    if (parser->open->len == DEEPEST || ++parser->parts > MOST_PARTS)
        return refuse(error, _("it has too many parts, or they lie too deep"));
    if (parser->root && parser->open->len == 0)
        return refuse(error, _("there is more after the map"));
    LmElement *element = g_new(LmElement, 1);
    *element = (LmElement){g_strdup(name),
                           tag,
                           {tag.end, tag.end},
                           g_array_new(FALSE, FALSE, sizeof(LmAttribute)),
                           g_ptr_array_new_with_free_func((GDestroyNotify)lm_element_free)};
    g_array_set_clear_func(element->attributes, clear_attribute);
    if (parser->root)
        g_ptr_array_add(innermost(parser)->children, element);
    else
        parser->root = element;
    g_ptr_array_add(parser->open, element);
    return TRUE;
}

static void close_element(Parser *parser, LmSpan tag)
{
    LmElement *element = g_ptr_array_steal_index(parser->open, parser->open->len - 1);
    element->span.end = tag.end;
    element->inner.end = MAX(tag.start, element->inner.start);
}

/* Takes `value`. */
static void add_attribute(Parser *parser, const char *key, char *value, LmSpan span)
{
    if (++parser->parts > MOST_PARTS)
        g_free(value);
    else
        g_array_append_vals(innermost(parser)->attributes,
                            &(LmAttribute){g_strdup(key), value, span}, 1);
}

static LmSpan whole_tag(const Parser *parser)
{
    const char *start = memrchr(parser->text, '<', parser->tag.end);
    return (LmSpan){start ? (gsize)(start - parser->text) : 0, parser->tag.end};
}

static void on_start(G_GNUC_UNUSED GMarkupParseContext *context, const char *name,
                     const char **keys, const char **values, gpointer data, GError **error)
{
    Parser *parser = data;
    const LmSpan tag = whole_tag(parser);
    if (!open_element(parser, name, tag, error))
        return;
    for (gsize at = tag.start; *keys && at < tag.end; keys++, values++) {
        at = MIN(at + strcspn(parser->text + at, "\"'"), tag.end - 1);
        const char *close = strchr(parser->text + at + 1, parser->text[at]);
        const LmSpan span = {at + 1, close ? (gsize)(close - parser->text) : tag.end};
        add_attribute(parser, *keys, g_strdup(*values), span);
        at = span.end + 1;
    }
}

static void on_end(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *name,
                   gpointer data, G_GNUC_UNUSED GError **error)
{
    close_element(data, whole_tag(data));
}

/* GMarkup gives no offsets, so it gets the text a tag at a time. */
static gboolean parse_xml(Parser *parser, gsize length, GError **error)
{
    static const GMarkupParser callbacks = {.start_element = on_start, .end_element = on_end};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&callbacks, 0, parser, NULL);
    while (parser->tag.end < length) {
        const gsize start = parser->tag.end;
        parser->tag = (LmSpan){start, MIN(start + strcspn(parser->text + start, ">") + 1, length)};
        if (!g_markup_parse_context_parse(context, parser->text + start,
                                          (gssize)(parser->tag.end - start), error))
            return FALSE;
    }
    return g_markup_parse_context_end_parse(context, error);
}

static char *copy_span(const Parser *parser, LmSpan span)
{
    return g_strndup(parser->text + span.start, span.end - span.start);
}

/* A list of numbers is one attribute, and is passed over in one step. */
static gboolean take_numbers(Parser *parser, LmLexer *lexer, const char *key)
{
    const gsize end = lexer->at + strspn(parser->text + lexer->at, "0123456789, \t\r\n");
    if (parser->text[end] != ']')
        return FALSE;
    add_attribute(parser, key, NULL, (LmSpan){lexer->at, end});
    lexer->at = end + 1;
    return TRUE;
}

static char sign_of(const Parser *parser, const LmLexeme *lexeme)
{
    return (char)(lexeme->type == LM_LEXEME_SIGN ? parser->text[lexeme->span.start] : 0);
}

/* Only a value has a key. */
static char *copy_key(const Parser *parser, const LmSpan *keys, char sign, gboolean wants_key)
{
    return wants_key || sign == ',' || sign == ':' ? g_strdup("")
                                                   : copy_span(parser, keys[parser->open->len]);
}

static gboolean parse_json(Parser *parser, gsize length, GError **error)
{
    LmLexer lexer = {lm_language_named("json"), parser->text, 0, length};
    g_autoptr(GString) brackets = g_string_new(NULL);
    LmSpan keys[DEEPEST + 1] = {{0}}; /* the last at each depth */
    gboolean wants_key = FALSE;
    for (LmLexeme lexeme; lm_lexer_next_code(&lexer, &lexeme);) {
        parser->tag = lexeme.span;
        const char sign = sign_of(parser, &lexeme);
        const char within = brackets->str[MAX(brackets->len, 1) - 1];
        g_autofree char *key = copy_key(parser, keys, sign, wants_key);
        if (sign == '{' && !open_element(parser, key, lexeme.span, error))
            return FALSE;
        if (sign == '{' || (sign == '[' && within && !take_numbers(parser, &lexer, key))) {
            g_string_append_c(brackets, sign);
        } else if (within && sign == within + ('}' - '{')) {
            g_string_truncate(brackets, brackets->len - 1);
            if (sign == '}')
                close_element(parser, lexeme.span);
        } else if (!within || (sign && !strchr("[,:", sign))) {
            return refuse(error, _("it is not well-formed JSON"));
        } else if (!sign && wants_key) {
            keys[parser->open->len] =
                (LmSpan){lexeme.inner.start, MIN(lexeme.inner.end, lexeme.inner.start + DEEPEST)};
        } else if (!sign && within == '{') {
            add_attribute(parser, key, copy_span(parser, lexeme.inner), lexeme.inner);
        }
        wants_key = sign == '{' || (sign == ',' && within == '{');
    }
    return (parser->root && brackets->len == 0) || refuse(error, _("it is not well-formed JSON"));
}

LmElement *lm_element_parse(const GString *text, gsize *where, GError **error)
{
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    Parser parser = {.text = text->str, .open = open};
    const gboolean is_parsed =
        (lm_text_is_xml(text) ? parse_xml : parse_json)(&parser, text->len, error) &&
        (parser.root || refuse(error, _("it holds no map")));
    *where = parser.tag.end;
    if (!is_parsed)
        g_clear_pointer(&parser.root, lm_element_free);
    return parser.root;
}

gboolean lm_element_is(const LmElement *element, const char *name)
{
    const char *rest = g_str_has_prefix(element->name, name) ? element->name + strlen(name) : NULL;
    return rest && (*rest == '\0' || g_str_equal(rest, "s"));
}

const LmAttribute *lm_element_find(const LmElement *element, const char *key)
{
    for (guint each = 0; each < element->attributes->len; each++) {
        const LmAttribute *attribute = &g_array_index(element->attributes, LmAttribute, each);
        if (g_str_equal(attribute->key, key))
            return attribute;
    }
    return NULL;
}

const char *lm_element_text(const LmElement *element, const char *key)
{
    const LmAttribute *attribute = lm_element_find(element, key);
    return attribute && attribute->value ? attribute->value : "";
}

double lm_element_number(const LmElement *element, const char *key)
{
    const double number = g_ascii_strtod(lm_element_text(element, key), NULL);
    return number >= -(double)G_MAXUINT32 && number <= G_MAXUINT32 ? number : 0;
}
