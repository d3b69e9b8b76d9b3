#include "view/menus/menus.h"

#include "model/saves.h"
#include "view/match-screen.h"
#include "view/menus/menu-screen.h"

#include <glib/gi18n-lib.h>

/* An item of 0 or more is an index of `games`. */
enum {
    ITEM_NEW = -1,
    ITEM_DELETE = -2,
    ITEM_BACK = -3
};

typedef struct {
    char *folder;
    char *label;
    char *time;
    char *note;
} SavedGame;

typedef struct {
    GArray *games; /* SavedGame */
    Match *fresh;
    Sequel offers;
    Sequel *sequel;
} Saves;

static void clear_game(gpointer data)
{
    SavedGame *game = data;
    g_free(game->folder);
    g_free(game->label);
    g_free(game->time);
    g_free(game->note);
}

static SavedGame read_game(const char *folder)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Match) match = match_new_saved(folder, &error);
    g_autoptr(GDateTime) time =
        g_date_time_new_from_unix_local(saves_time(folder) / G_USEC_PER_SEC);
    char *when = time ? g_date_time_format(time, "%F %R") : NULL;
    if (!match)
        return (SavedGame){g_strdup(folder), g_strdup(_("A damaged game")), when,
                           g_strdup(error->message)};
    const LmAdventure *game = match->transcript->game;
    return (SavedGame){
        g_strdup(folder), g_strdup(match->level->name), when,
        g_strdup_printf(
            _("Saved at turn %u: %s, health %d/%d. Difficulty: %s."), game->state.result.ticks,
            lm_quest_room(match->transcript->quest, game->room)->thing.name, game->health,
            game->most_health, app_difficulty_label(match->level->difficulty))};
}

static void add_games(MenuScreen *self)
{
    const GArray *games = ((const Saves *)self->data)->games;
    for (guint i = 0; i < games->len; i++) {
        const SavedGame *game = &g_array_index(games, SavedGame, i);
        menu_add(&self->menu, (int)i, game->label, game->time, game->note);
    }
}

static void fill_deletion(MenuScreen *self)
{
    menu_add(&self->menu, ITEM_BACK, _("Back"), NULL, _("A deleted game cannot be brought back."));
    add_games(self);
}

static void choose_deletion(MenuScreen *self, const MenuItem *item)
{
    GArray *games = ((Saves *)self->data)->games;
    g_autoptr(GError) error = NULL;
    if (item->id == ITEM_BACK)
        self->screen.closed = TRUE;
    else if (saves_delete(g_array_index(games, SavedGame, item->id).folder, &error))
        g_array_remove_index(games, (guint)item->id);
    else
        menu_screen_complain(self, error);
    /* Off the next game, which a second Enter would delete. */
    self->menu.cursor = 0;
}

static void fill(MenuScreen *self)
{
    const Saves *saves = self->data;
    add_games(self);
    if (saves->fresh)
        menu_add(&self->menu, ITEM_NEW, _("New game"), NULL, _("Saved games stay as they are."));
    if (saves->games->len > 0)
        menu_add(&self->menu, ITEM_DELETE, _("Delete a saved game..."), NULL, NULL);
    menu_add(&self->menu, ITEM_BACK, _("Back"), NULL, NULL);
}

static void play(MenuScreen *self, int id)
{
    Saves *saves = self->data;
    g_autoptr(GError) error = NULL;
    Match *match = id == ITEM_NEW
                       ? g_steal_pointer(&saves->fresh)
                       : match_new_saved(g_array_index(saves->games, SavedGame, id).folder, &error);
    if (!match) {
        menu_screen_complain(self, error);
        return;
    }
    self->screen.closed = TRUE;
    screen_stack_push(self->screen.stack,
                      match_screen_new(self->app, match, saves->offers, saves->sequel));
}

static void choose(MenuScreen *self, const MenuItem *item)
{
    static const MenuClass deletion = {
        .title = N_("Delete a saved game"),
        .hint = N_("arrows: move   Enter: delete   Esc: back   q: quit"),
        .fill = fill_deletion,
        .choose = choose_deletion,
    };
    if (item->id == ITEM_BACK)
        self->screen.closed = TRUE;
    else if (item->id == ITEM_DELETE)
        screen_stack_push(self->screen.stack, menu_screen_new(&deletion, self->app, 0, self->data));
    else
        play(self, item->id);
}

static void free_saves(gpointer data)
{
    Saves *saves = data;
    g_array_unref(saves->games);
    match_free(saves->fresh);
    g_free(saves);
}

Screen *saves_screen_new(App *app, Match *fresh, Sequel offers, Sequel *sequel)
{
    static const MenuClass class = {
        .title = N_("Resume a quest"), .fill = fill, .choose = choose, .free_data = free_saves};
    Saves *saves = g_new(Saves, 1);
    *saves = (Saves){g_array_new(FALSE, FALSE, sizeof(SavedGame)), fresh, offers, sequel};
    g_array_set_clear_func(saves->games, clear_game);
    g_autoptr(GPtrArray) folders = saves_list(fresh ? lm_source_show(fresh->source) : NULL);
    for (guint i = 0; i < folders->len; i++) {
        const SavedGame game = read_game(folders->pdata[i]);
        g_array_append_val(saves->games, game);
    }
    return menu_screen_new(&class, app, 0, saves);
}
