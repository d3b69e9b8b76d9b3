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

Request keymap_request(Press press)
{
    const Press lower = press < 0x80 ? (Press)g_ascii_tolower((char)press) : press;
    for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++) {
        if (bindings[i].press == lower)
            return bindings[i].request;
    }
    return REQUEST_NONE;
}
