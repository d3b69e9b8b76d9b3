/* Generates mazes of a size and a grade and plays them, for as long as the player wants more. */
#include "maze/generate/generate.h"
#include "view/match-screen.h"
#include "view/menus/menus.h"
#include "view/widgets.h"
#include "viewmodel/job.h"

#include <glib/gi18n-lib.h>

enum {
    WIDEST = 35, /* larger mazes make for long games */
    TALLEST = 27,
    TEXT_ROWS = 4,
};

enum {
    ITEM_PLAY,
    ITEM_SIZE,
    ITEM_GRADE,
};

static const struct {
    const char *label;
    int width; /* 0 to fit the terminal */
    int height;
} sizes[] = {{NC_("size", "Fits the terminal"), 0, 0},
             {NC_("size", "Small"), 19, 13},
             {NC_("size", "Arcade"), 28, 31},
             {NC_("size", "Large"), 47, 35}};

typedef struct {
    int size;
    LmGrade grade; /* LM_GRADE_UNKNOWN for any */
} Choices;

typedef struct {
    Screen screen;
    MenuScreen *menu; /* lies below it, and shows its errors */
    Job *job;         /* has the three below while it draws */
    LmGenerateOptions options;
    LmGenerated *maze;
    GError *error;
    Sequel sequel;
} RandomScreen;

static void generate(void *data, LmProgress progress)
{
    RandomScreen *self = data;
    self->options.progress = progress;
    lm_generated_free(self->maze);
    self->maze = lm_generate(&self->options, &self->error);
    self->options.seed++;
}

static void take_request(Screen *screen, Request request, G_GNUC_UNUSED gint64 now)
{
    screen->closed = request == REQUEST_BACK || request == REQUEST_QUIT;
}

static gint64 update(Screen *screen, gint64 now)
{
    RandomScreen *self = (RandomScreen *)screen;
    App *app = self->menu->app;
    if (self->sequel == SEQUEL_NEXT && !self->job)
        self->job = job_start(generate, self);
    if (self->job && !job_is_done(self->job))
        return now + JOB_PATIENCE;
    g_clear_pointer(&self->job, job_free);
    const gboolean goes_on = self->maze && (self->sequel & (SEQUEL_NEXT | SEQUEL_AGAIN));
    Match *match = goes_on ? match_new(app, self->maze->source, &self->error) : NULL;
    if (self->error)
        menu_screen_complain(self->menu, self->error);
    self->sequel = SEQUEL_BACK;
    screen->closed = !match;
    if (match) {
        /* The generator may have come only near the chosen grade. */
        g_autofree char *title = match->title;
        match->title = g_strdup_printf("%s, %s", title, lm_grade_label(self->maze->rating->grade));
        const Sequel offers = SEQUEL_AGAIN | SEQUEL_NEXT | SEQUEL_WATCH | SEQUEL_MENU | SEQUEL_QUIT;
        screen_stack_push(screen->stack, match_screen_new(app, match, offers, &self->sequel));
    }
    return CLOCK_NEVER;
}

static void draw(G_GNUC_UNUSED Screen *screen, Surface *surface)
{
    surface_write_centered(surface, (surface->height - 1) / 2, _("Drawing a maze..."), STYLE_TEXT);
    widget_hint(surface, _("Esc: back"));
}

static void destroy(Screen *screen)
{
    RandomScreen *self = (RandomScreen *)screen;
    g_clear_pointer(&self->job, job_free);
    g_clear_error(&self->error);
    lm_generated_free(self->maze);
    g_free(self);
}

static LmGenerateOptions read_choices(const MenuScreen *menu)
{
    const Choices *choices = menu->data;
    LmGenerateOptions options = LM_GENERATE_DEFAULTS;
    options.width = choices->size > 0 ? sizes[choices->size].width
                                      : CLAMP(menu->room.width / 2, LM_GENERATE_MIN_WIDTH, WIDEST);
    options.height = choices->size > 0
                         ? sizes[choices->size].height
                         : CLAMP(menu->room.height - TEXT_ROWS, LM_GENERATE_MIN_HEIGHT, TALLEST);
    options.grade = choices->grade;
    return options;
}

static void fill(MenuScreen *menu)
{
    const Choices *choices = menu->data;
    const LmGenerateOptions options = read_choices(menu);
    g_autofree char *cells = g_strdup_printf(_("%d by %d cells."), options.width, options.height);
    menu_add(&menu->menu, ITEM_PLAY, _("Play"), NULL, _("Every maze is new, and proven winnable."));
    menu_add(&menu->menu, ITEM_SIZE, _("Size"),
             g_dpgettext2(GETTEXT_PACKAGE, "size", sizes[choices->size].label), cells);
    menu_add(&menu->menu, ITEM_GRADE, _("Grade"),
             choices->grade == LM_GRADE_UNKNOWN ? C_("grade", "any")
                                                : lm_grade_label(choices->grade),
             _("As bots find it. Meeting a grade takes a few seconds."));
}

static void adjust(MenuScreen *menu, const MenuItem *item, int steps)
{
    Choices *choices = menu->data;
    const int size_count = G_N_ELEMENTS(sizes);
    const int grade_count = LM_GRADE_BRUTAL + 1;
    if (item->id == ITEM_SIZE)
        choices->size = (choices->size + steps + size_count) % size_count;
    else if (item->id == ITEM_GRADE)
        choices->grade = (LmGrade)(((int)choices->grade + steps + grade_count) % grade_count);
}

static void choose(MenuScreen *menu, const MenuItem *item)
{
    static const ScreenClass class = {
        .request = take_request, .update = update, .draw = draw, .destroy = destroy};
    if (item->id != ITEM_PLAY) {
        adjust(menu, item, 1);
        return;
    }
    RandomScreen *self = g_new(RandomScreen, 1);
    *self = (RandomScreen){
        .screen.class = &class, .menu = menu, .options = read_choices(menu), .sequel = SEQUEL_NEXT};
    self->options.seed =
        menu->app->has_seed ? menu->app->seed : (guint64)g_random_int_range(1, 1000000);
    screen_stack_push(menu->screen.stack, &self->screen);
}

Screen *random_screen_new(App *app)
{
    static const MenuClass class = {
        N_("Random maze"),
        N_("up, down: move   left, right: change   Enter: choose   Esc: back"),
        fill,
        choose,
        adjust,
        g_free};
    return menu_screen_new(&class, app, 0, g_new0(Choices, 1));
}
