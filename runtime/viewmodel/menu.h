/* A list of choices with a cursor. */
#pragma once

#include "viewmodel/request.h"

#include <glib.h>

typedef struct {
    int id;
    char *label;
    char *value; /* of a setting, or NULL */
    char *note;  /* shown while the cursor is on it, or NULL */
} MenuItem;

typedef struct {
    GArray *items; /* MenuItem */
    int cursor;
} Menu;

void menu_init(Menu *menu);
void menu_clear(Menu *menu);
/* Copies the texts. */
void menu_add(Menu *menu, int id, const char *label, const char *value, const char *note);

static inline int menu_count(const Menu *menu)
{
    return (int)menu->items->len;
}

static inline const MenuItem *menu_item(const Menu *menu, int index)
{
    return &g_array_index(menu->items, MenuItem, index);
}

/* Where a request takes a cursor in a list of `count`. Up and down go round the ends. */
int menu_move(int cursor, int count, Request request);
/* The first of `shown` rows that keep the cursor in view. */
int menu_first_shown(int cursor, int count, int shown);
