#include "view/keymap.h"

static const struct {
    Press press;
    Request request;
} bindings[] = {
    {PRESS_UP, REQUEST_UP},
    {PRESS_LEFT, REQUEST_LEFT},
    {PRESS_DOWN, REQUEST_DOWN},
    {PRESS_RIGHT, REQUEST_RIGHT},
    {'w', REQUEST_UP},
    {'a', REQUEST_LEFT},
    {'s', REQUEST_DOWN},
    {'d', REQUEST_RIGHT},
    {'k', REQUEST_UP},
    {'h', REQUEST_LEFT},
    {'j', REQUEST_DOWN},
    {'l', REQUEST_RIGHT},
    {'8', REQUEST_UP},
    {'4', REQUEST_LEFT},
    {'2', REQUEST_DOWN},
    {'6', REQUEST_RIGHT},
    {'x', REQUEST_STOP},
    {'5', REQUEST_STOP},
    {PRESS_PAGE_UP, REQUEST_PAGE_UP},
    {PRESS_PAGE_DOWN, REQUEST_PAGE_DOWN},
    {'.', REQUEST_STEP},
    {PRESS_ENTER, REQUEST_ACCEPT},
    {PRESS_ESCAPE, REQUEST_BACK},
    {'p', REQUEST_PAUSE},
    {' ', REQUEST_PAUSE},
    {'+', REQUEST_FASTER},
    {'=', REQUEST_FASTER},
    {'-', REQUEST_SLOWER},
    {'q', REQUEST_QUIT},
};

/* A terminal reports letters and not keys. These are the letters that other layouts put on the keys
 * of the first line, with a dot where they put none. */
static const char latin_keys[] = "wasdkhjlpqx";
static const char *const other_layouts[] = {
    "цфывлродзйч",                                                        /* Russian */
    "..і........",                                                        /* Ukrainian */
    "ςασδκηξλπ;χ",                                                        /* Greek */
    "'\u05E9\u05D3\u05D2\u05DC\u05D9\u05D7\u05DA\u05E4/\u05E1",           /* Hebrew */
    "\u0635\u0634\u0633\u064A\u0646\u0627\u062A\u0645\u062D\u0636\u0621", /* Arabic */
};

static Press as_latin(Press press)
{
    const gunichar letter = g_unichar_tolower(press);
    for (gsize i = 0; letter != '.' && letter != 0 && i < G_N_ELEMENTS(other_layouts); i++) {
        const char *key =
            g_unichar_validate(letter) ? g_utf8_strchr(other_layouts[i], -1, letter) : NULL;
        if (key)
            return (Press)latin_keys[g_utf8_pointer_to_offset(other_layouts[i], key)];
    }
    return letter;
}

Request keymap_request(Press press)
{
    const Press lower = as_latin(press);
    for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++) {
        if (bindings[i].press == lower)
            return bindings[i].request;
    }
    return REQUEST_NONE;
}
