/* Descriptions that are made from others: for one file, for one of its mazes, or for a copy. */
#include "maze/described/description.h"

LmDescription *lm_description_change(const LmDescription *description,
                                     const char *const changes[LM_MAPS_KEY_COUNT], GError **error)
{
    const char *values[LM_MAPS_KEY_COUNT];
    for (LmMapsKey key = 0; key < LM_MAPS_KEY_COUNT; key++)
        values[key] = !changes[key]   ? description->values[key]
                      : *changes[key] ? changes[key]
                                      : NULL;
    return lm_description_new(description->format.name, values, NULL, error);
}

/* NULL unless the pointers have a <name> to fill in. */
static char *fill_in_name(const char *pointers, const char *path)
{
    if (!pointers || !path || !strstr(pointers, "<name>"))
        return NULL;
    g_autofree char *name = g_path_get_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot > name)
        *dot = '\0';
    g_autofree char *blank = g_strdup_printf("<name:%s>", g_strdelimit(name, "<>\r\n", '_'));
    GString *filled = g_string_new(pointers);
    g_string_replace(filled, "<name>", blank, 0);
    return g_string_free(filled, FALSE);
}

LmDescription *lm_description_narrow(const LmDescription *description, const char *path, int maze)
{
    char *changes[LM_MAPS_KEY_COUNT] = {0};
    const LmLanguage *language = lm_language_of_path(path);
    if (!lm_language_is_text(language) && !description->values[LM_MAPS_LANGUAGE])
        changes[LM_MAPS_LANGUAGE] = g_strdup(language->name);
    if (maze > 0 && maze != description->maze && description->literals)
        changes[LM_MAPS_MAZE] = g_strdup_printf("%d", maze);
    for (LmMapsKey key = LM_MAPS_PLAYER_FROM; key <= LM_MAPS_CONSTANTS; key++)
        changes[key] = fill_in_name(description->values[key], path);
    gboolean differs = FALSE;
    for (LmMapsKey key = 0; key < LM_MAPS_KEY_COUNT; key++)
        differs |= changes[key] != NULL;
    LmDescription *narrow =
        differs ? lm_description_change(description, (const char *const *)changes, NULL) : NULL;
    for (LmMapsKey key = 0; differs && key < LM_MAPS_KEY_COUNT; key++)
        g_free(changes[key]);
    return narrow ? narrow : lm_description_ref(description);
}

static char *spell_places(const LmMap *map, LmStarts places)
{
    GString *text = g_string_new(NULL);
    for (guint each = 0; each < places.count; each++) {
        const LmPoint cell = places.cells[each];
        if (lm_grid_contains(&map->grid, cell))
            g_string_append_printf(text, "%s%d,%d", text->len > 0 ? " " : "", cell.x + 1,
                                   cell.y + 1);
    }
    return g_string_free(text, FALSE);
}

LmDescription *lm_description_freeze(const LmMap *map)
{
    g_autofree char *player = spell_places(map, map->player_at);
    g_autofree char *ghosts = spell_places(map, map->ghosts_at);
    g_autofree char *power_ups = spell_places(map, map->power_ups_at);
    const char *const changes[LM_MAPS_KEY_COUNT] = {
        [LM_MAPS_PLAYER_AT] = player,       [LM_MAPS_GHOSTS_AT] = ghosts,
        [LM_MAPS_POWER_UPS_AT] = power_ups, [LM_MAPS_PLAYER_FROM] = "",
        [LM_MAPS_GHOSTS_FROM] = "",         [LM_MAPS_POWER_UPS_FROM] = "",
        [LM_MAPS_CONSTANTS] = "",           [LM_MAPS_UNCONFIRMED] = "",
    };
    return lm_description_change(lm_description_of(map->format), changes, NULL);
}

int lm_description_count_mazes(const LmDescription *description, const LmText *text)
{
    if (!description->literals || description->values[LM_MAPS_MAZE])
        return 1;
    g_autoptr(LmDescription) narrow = lm_description_narrow(description, text->path, 0);
    g_auto(LmMap) map;
    lm_map_read_text(&map, &narrow->format, text);
    return MAX(map.maze_count, 1);
}

void lm_source_describe(LmSource *source, const LmDescription *description)
{
    g_autoptr(LmDescription) narrow =
        lm_description_narrow(description, source->files[LM_FILE_MAIN].path, source->maze);
    lm_source_set_format(source, &narrow->format);
    LmText *proof = &source->files[LM_FILE_PROOF];
    if (source->path && !proof->path)
        proof->path = g_strconcat(lm_source_show(source), ".replay", NULL);
}
