/* The two questions before the level list: the difficulty and the configuration. */
#include "view/browser.h"
#include "view/menu-screen.h"
#include "view/menus.h"

#include <glib/gi18n-lib.h>

enum {
    CONFIG_OWN,
    CONFIG_CHOSEN,
    CONFIG_BROWSE
};

static void fill_configs(MenuScreen *self)
{
    menu_add(&self->menu, CONFIG_OWN, _("The level's own"), NULL,
             _("Each level plays as its author set it up."));
    if (self->flow->config) {
        g_autofree char *name = g_path_get_basename(self->flow->config);
        menu_add(&self->menu, CONFIG_CHOSEN, name, NULL, self->flow->config);
    }
    menu_add(&self->menu, CONFIG_BROWSE, _("Another file..."), NULL,
             _("Take the speeds, lives and ghost behaviour from a file like Config.txt. Quests do "
               "not use it."));
}

static Screen *use_config(Flow *flow, const char *path, GError **error)
{
    g_auto(LmText) text = {0};
    if (!lm_text_load(&text, path, error))
        return NULL;
    flow_set_path(&flow->config, path);
    return level_screen_new(flow);
}

static void choose_config(MenuScreen *self, const MenuItem *item)
{
    Flow *flow = self->flow;
    if (item->id == CONFIG_OWN)
        flow_set_path(&flow->config, NULL);
    screen_stack_push(self->screen.stack, item->id == CONFIG_BROWSE
                                              ? browser_new(flow, BROWSE_FILE, use_config)
                                              : level_screen_new(flow));
}

static void fill_difficulties(MenuScreen *self)
{
    static const char *const notes[LM_DIFFICULTY_COUNT] = {
        N_("Two more lives, and slower ghosts that sometimes lose their way. A quest's monsters "
           "are weaker."),
        N_("The level as it was designed."),
        N_("One life fewer, shorter frights, and ghosts that know the way. A quest's monsters are "
           "stronger."),
    };
    for (LmDifficulty each = 0; each < LM_DIFFICULTY_COUNT; each++)
        menu_add(&self->menu, (int)each, flow_difficulty_label(each), NULL, _(notes[each]));
}

static void choose_difficulty(MenuScreen *self, const MenuItem *item)
{
    static const MenuClass class = {
        .title = N_("Configuration"),
        .fill = fill_configs,
        .choose = choose_config,
    };
    Flow *flow = self->flow;
    flow->difficulty = (LmDifficulty)item->id;
    screen_stack_push(
        self->screen.stack,
        menu_screen_new(&class, flow, flow->config ? CONFIG_CHOSEN : CONFIG_OWN, NULL));
}

Screen *setup_screen_new(Flow *flow)
{
    static const MenuClass class = {
        .title = N_("Difficulty"),
        .fill = fill_difficulties,
        .choose = choose_difficulty,
    };
    return menu_screen_new(&class, flow, (int)flow->difficulty, NULL);
}
