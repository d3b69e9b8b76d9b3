#include "viewmodel/menu.h"

enum {
    PAGE = 10
};

static void clear_item(gpointer data)
{
    MenuItem *item = data;
    g_free(item->label);
    g_free(item->value);
    g_free(item->note);
}

void menu_init(Menu *menu)
{
    *menu = (Menu){.items = g_array_new(FALSE, FALSE, sizeof(MenuItem))};
    g_array_set_clear_func(menu->items, clear_item);
}

void menu_clear(Menu *menu)
{
    g_clear_pointer(&menu->items, g_array_unref);
}

void menu_add(Menu *menu, int id, const char *label, const char *value, const char *note)
{
    const MenuItem item = {id, g_strdup(label), g_strdup(value), g_strdup(note)};
    g_array_append_val(menu->items, item);
}

int menu_move(int cursor, int count, Request request)
{
    if (count == 0)
        return 0;
    switch (request) {
    case REQUEST_UP:
        return (cursor + count - 1) % count;
    case REQUEST_DOWN:
        return (cursor + 1) % count;
    case REQUEST_PAGE_UP:
        return MAX(cursor - PAGE, 0);
    case REQUEST_PAGE_DOWN:
        return MIN(cursor + PAGE, count - 1);
    default:
        return cursor;
    }
}

int menu_first_shown(int cursor, int count, int shown)
{
    return CLAMP(cursor - shown / 2, 0, MAX(count - shown, 0));
}
