/* The list of levels, with a pane for the one at the cursor. A pack's actions come first. */
#include "model/saves.h"
#include "store/level.h"
#include "view/kinds.h"
#include "view/match-screen.h"
#include "view/menus/menus.h"
#include "view/run/run-screen.h"
#include "view/screen.h"
#include "view/widgets.h"
#include "viewmodel/level-list.h"
#include "viewmodel/menu.h"
#include "viewmodel/run.h"

#include <glib/gi18n-lib.h>

/* What a pack adds to the list of its levels: the ways to start a run, and a pane about it. */

typedef struct {
    App *app;
    LmSource *pack;
    LmPackText text;
    Menu actions;
    const char *games;
    GArray *table; /* BestRun */
    char *problem; /* why the last action failed, or NULL */
} PackPage;

enum {
    ACTION_RESUME,
    ACTION_NEW,
    ACTION_DIFFICULTY,
    ACTION_WATCH,
};

/* Reads the saved run and the table again. */
static void pack_page_refresh(PackPage *page)
{
    Menu *actions = &page->actions;
    g_autofree char *saved_path = runs_path(page->pack->path, RUNS_SAVED);
    g_autofree char *last_path = runs_path(page->pack->path, RUNS_LAST);
    const gboolean has_saved = g_file_test(saved_path, G_FILE_TEST_EXISTS);
    g_autoptr(GError) error = NULL;
    g_autoptr(LmRun) saved = has_saved ? lm_run_load(saved_path, NULL, &error) : NULL;
    g_autofree char *standing = saved ? run_describe(saved, &page->text) : NULL;
    g_autofree char *rules = page->text.extra_life_every > 0
                                 ? g_strdup_printf(_("Score and lives carry on from maze to maze, "
                                                     "with an extra life every %d points."),
                                                   page->text.extra_life_every)
                                 : g_strdup(_("Score and lives carry on from maze to maze."));
    g_array_set_size(actions->items, 0);
    if (has_saved)
        menu_add(actions, ACTION_RESUME, _("Resume the run"), NULL,
                 saved ? standing : error->message);
    menu_add(actions, ACTION_NEW, _("New run"), NULL,
             saved ? _("This ends the saved run, whose score counts as it stands.") : rules);
    menu_add(actions, ACTION_DIFFICULTY, _("Difficulty"),
             app_difficulty_label(page->app->difficulty),
             _("Enter changes it, for new runs and single games."));
    if (g_file_test(last_path, G_FILE_TEST_EXISTS))
        menu_add(actions, ACTION_WATCH, _("Watch the last run"), NULL,
                 _("Pause it, step through it, or change its speed."));
    actions->cursor = MIN(actions->cursor, menu_count(actions) - 1);
    g_clear_pointer(&page->table, g_array_unref);
    page->games = run_name_games(page->pack, &page->text, NULL);
    page->table = runs_table(page->pack->path, page->games);
}

/* Copies the pack. */
static PackPage *pack_page_new(App *app, const LmSource *pack)
{
    PackPage *page = g_new(PackPage, 1);
    *page = (PackPage){.app = app, .pack = lm_source_copy(pack)};
    lm_pack_text_read(&page->text, &pack->files[LM_FILE_MAIN], NULL);
    menu_init(&page->actions);
    pack_page_refresh(page);
    return page;
}

static void pack_page_free(PackPage *page)
{
    lm_source_free(page->pack);
    lm_pack_text_clear(&page->text);
    menu_clear(&page->actions);
    g_array_unref(page->table);
    g_free(page->problem);
    g_free(page);
}

static Run *open_run(const PackPage *page, int action, GError **error)
{
    g_autofree char *last = runs_path(page->pack->path, RUNS_LAST);
    if (action == ACTION_WATCH)
        return run_new_replay(page->app, page->pack, last, error);
    return (action == ACTION_NEW ? run_new : run_new_saved)(page->app, page->pack, error);
}

/* Does the action at the cursor, and returns its screen if it has one. */
static Screen *pack_page_choose(PackPage *page)
{
    const int action = menu_item(&page->actions, page->actions.cursor)->id;
    if (action == ACTION_DIFFICULTY) {
        page->app->difficulty = (page->app->difficulty + 1) % LM_DIFFICULTY_COUNT;
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    Run *run = open_run(page, action, &error);
    app_set_path(&page->problem, run ? NULL : error->message);
    if (!run)
        return NULL;
    page->actions.cursor = 0;
    return run_screen_new(run);
}

static void pack_page_draw(const PackPage *page, Surface *surface, Rect pane)
{
    const char *note = menu_item(&page->actions, page->actions.cursor)->note;
    g_autofree char *name = lm_pack_name(page->pack);
    g_autofree char *title =
        page->text.author ? g_strdup_printf(_("%s, by %s"), name, page->text.author) : NULL;
    g_autofree char *text =
        g_strdelimit(g_strdup(page->text.text ? page->text.text : ""), "\n", ' ');
    const int gap = pane.height >= 12;
    pane = rect_below(pane, widget_paragraph(surface, pane, title ? title : name, STYLE_STRONG));
    pane = rect_below(pane,
                      widget_paragraph(surface, (Rect){pane.x, pane.y, pane.width, pane.height / 4},
                                       text, STYLE_TEXT) +
                          gap);
    pane = rect_below(pane, widget_paragraph(surface, pane, page->problem ? page->problem : note,
                                             page->problem ? STYLE_CHERRY : STYLE_HINT) +
                                gap);
    pane = rect_below(
        pane, widget_paragraph(surface, pane,
                               page->table->len > 0 ? _("Best runs") : _("No run has ended yet"),
                               page->table->len > 0 ? STYLE_PLAYER : STYLE_FAINT));
    best_runs_draw(surface, pane, page->table, page->games, -1);
}

enum {
    LIST_WIDTH = 30,
    PANE_GAP = 3,
    NARROWEST_PANE = 28,
    WIDEST_PAGE = 110,
    TALLEST_PAGE = 34,
};

typedef struct {
    Screen screen;
    App *app;
    LevelList *list;
    PackPage *page; /* or NULL */
    gboolean is_on_action;
    gboolean played; /* a game has been on top since the last frame */
    Sequel sequel;
} LevelScreen;

/* The level is read afresh, for it may have been edited since it was listed. */
static void play(LevelScreen *self, int index)
{
    LevelList *list = self->list;
    level_list_select(list, index);
    Match *match = list->level ? match_new(self->app, list->source, NULL) : NULL;
    if (!match)
        return;
    app_set_path(&self->app->last_level, list->rows[index].path);
    const Sequel offers = SEQUEL_AGAIN | SEQUEL_WATCH | SEQUEL_BACK |
                          (self->page ? 0 : SEQUEL_MENU) | SEQUEL_QUIT |
                          (level_list_next(list) >= 0 ? SEQUEL_NEXT : 0);
    level_list_stop_rating(list);
    self->played = TRUE;
    self->sequel = SEQUEL_BACK;
    g_autoptr(GPtrArray) saved = saves_list(lm_source_show(match->source));
    screen_stack_push(self->screen.stack,
                      saved->len > 0 ? saves_screen_new(self->app, match, offers, &self->sequel)
                                     : match_screen_new(self->app, match, offers, &self->sequel));
}

static int count_actions(const LevelScreen *self)
{
    return self->page ? menu_count(&self->page->actions) : 0;
}

static int cursor_of(const LevelScreen *self)
{
    return self->page && self->is_on_action ? self->page->actions.cursor
                                            : count_actions(self) + self->list->cursor;
}

static void choose_action(LevelScreen *self)
{
    level_list_stop_rating(self->list);
    Screen *next = pack_page_choose(self->page);
    self->played = TRUE;
    self->sequel = SEQUEL_BACK;
    if (next)
        screen_stack_push(self->screen.stack, next);
}

static void take_request(Screen *screen, Request request, G_GNUC_UNUSED gint64 now)
{
    LevelScreen *self = (LevelScreen *)screen;
    const int actions = count_actions(self);
    const int cursor = menu_move(cursor_of(self), actions + self->list->count, request);
    self->is_on_action = self->page && cursor < actions;
    if (self->is_on_action) {
        self->page->actions.cursor = cursor;
        g_clear_pointer(&self->page->problem, g_free);
    } else if (cursor - actions != self->list->cursor) {
        level_list_select(self->list, cursor - actions);
    }
    screen->closed = request == REQUEST_BACK;
    if (request == REQUEST_ACCEPT && self->is_on_action)
        choose_action(self);
    else if (request == REQUEST_ACCEPT)
        play(self, cursor - actions);
    else if (request == REQUEST_QUIT)
        screen_stack_close_from(screen->stack, 0);
}

static gint64 update(Screen *screen, gint64 now)
{
    LevelScreen *self = (LevelScreen *)screen;
    LevelList *list = self->list;
    if (self->played) {
        self->played = FALSE;
        level_list_refresh(list);
        if (self->page)
            pack_page_refresh(self->page);
        if (self->sequel == SEQUEL_AGAIN)
            play(self, list->cursor);
        else if (self->sequel == SEQUEL_NEXT)
            play(self, MAX(level_list_next(list), list->cursor));
    }
    if (self->played)
        return CLOCK_NEVER;
    /* Those that the coming frame may show. */
    for (int i = MAX(list->cursor - TALLEST_PAGE, 0);
         i < MIN(list->cursor + TALLEST_PAGE, list->count); i++)
        level_list_row(list, i);
    return level_list_rate(list) ? now + JOB_PATIENCE : CLOCK_NEVER;
}

static void draw_level_row(Surface *surface, Rect line, LevelList *list, int index,
                           gboolean is_current)
{
    const LevelRow *row = level_list_row(list, index);
    const LmGrade grade = level_list_grade(list, row);
    widget_row(surface, line, row->name,
               row->problem                ? _("invalid")
               : grade != LM_GRADE_UNKNOWN ? lm_grade_label(grade)
                                           : NULL,
               is_current);
    if (row->is_cleared)
        surface_put(surface, line.x, line.y, surface->glyphs->cleared,
                    is_current ? STYLE_NOTICE : STYLE_GAIN);
}

static void draw_list(Surface *surface, Rect area, const LevelScreen *self)
{
    const int actions = count_actions(self);
    const int count = actions + self->list->count;
    const int gap = actions > 0 && count < area.height;
    const int first = menu_first_shown(cursor_of(self), count, area.height);
    for (int i = first; i < MIN(first + area.height, count); i++) {
        const Rect line = {area.x, area.y + i - first + (i >= actions ? gap : 0), area.width, 1};
        const MenuItem *action =
            self->page && i < actions ? menu_item(&self->page->actions, i) : NULL;
        if (action)
            widget_row(surface, line, action->label, action->value, i == cursor_of(self));
        else
            draw_level_row(surface, line, self->list, i - actions, i == cursor_of(self));
    }
    widget_scroll_marks(surface, area, first, count);
}

static void draw_problem(Surface *surface, Rect pane, const LevelRow *row)
{
    pane = rect_below(pane, widget_paragraph(surface, pane, row->problem, STYLE_CHERRY) + 1);
    pane = rect_below(pane, widget_paragraph(surface, pane, row->path, STYLE_FAINT));
    widget_paragraph(surface, pane, _("'mazekit check' shows every problem."), STYLE_FAINT);
}

static void draw_detail(Surface *surface, Rect pane, const LevelScreen *self)
{
    LevelList *list = self->list;
    if (self->page && self->is_on_action) {
        pack_page_draw(self->page, surface, pane);
        return;
    }
    const LevelRow *row = level_list_row(list, list->cursor);
    const LmLevel *level = list->level;
    if (!level) {
        draw_problem(surface, pane, row);
        return;
    }
    const KindView *view = kind_view_of(level);
    g_autofree char *title =
        level->author ? g_strdup_printf(_("%s, by %s"), row->name, level->author) : NULL;
    g_autofree char *best = g_strdup_printf(_("Best score %lld"), (long long)row->best);
    g_autofree char *facts = view->describe_level(level);
    widget_line(surface, pane.x, pane.y, pane.width, title ? title : row->name, STYLE_STRONG);
    widget_line(surface, pane.x, pane.y + 1, pane.width,
                row->best != LM_NO_SCORE ? best : _("No score yet"), STYLE_COIN);
    pane = rect_below(pane, 2);
    pane = rect_below(pane, widget_paragraph(surface, pane, facts, STYLE_FAINT));
    view->draw_preview(surface, pane, level);
}

static void draw_page(Surface *surface, Rect page, const LevelScreen *self)
{
    const int count = count_actions(self) + self->list->count;
    const int indent = LIST_WIDTH + PANE_GAP;
    if (count == 0) {
        widget_centered_paragraph(surface, page, _("There are no levels here."), STYLE_TEXT);
    } else if (page.width >= indent + NARROWEST_PANE) {
        draw_list(surface, (Rect){page.x, page.y, LIST_WIDTH, page.height}, self);
        draw_detail(surface, (Rect){page.x + indent, page.y, page.width - indent, page.height},
                    self);
    } else {
        const int rows = MIN(count, MAX(page.height / 3, 3));
        draw_list(surface, (Rect){page.x, page.y, page.width, rows}, self);
        draw_detail(surface, rect_below(page, rows + (page.height > 8)), self);
    }
}

static void draw(Screen *screen, Surface *surface)
{
    const LevelScreen *self = (const LevelScreen *)screen;
    const int gap = surface->height >= 12;
    const int width = MIN(surface->width - 2, WIDEST_PAGE);
    const int height = MIN(surface->height - 2 - gap, TALLEST_PAGE);
    const int top = (surface->height - 2 - gap - height) / 2;
    g_autofree char *title =
        g_strdup_printf(_("Levels (%s)"), app_difficulty_label(self->app->difficulty));
    g_autofree char *name = self->page ? lm_pack_name(self->page->pack) : NULL;
    widget_heading(surface, top, name ? name : title);
    draw_page(surface, (Rect){(surface->width - width) / 2, top + 1 + gap, width, height}, self);
    widget_hint(surface, _("arrows: move   Enter: play   Esc: back   q: quit"));
}

static void destroy(Screen *screen)
{
    LevelScreen *self = (LevelScreen *)screen;
    level_list_free(self->list);
    g_clear_pointer(&self->page, pack_page_free);
    g_free(screen);
}

Screen *level_screen_new(App *app, const LmSource *pack)
{
    static const ScreenClass class = {
        .request = take_request,
        .update = update,
        .draw = draw,
        .destroy = destroy,
    };
    LevelScreen *self = g_new(LevelScreen, 1);
    PackPage *page = pack ? pack_page_new(app, pack) : NULL;
    *self = (LevelScreen){.screen.class = &class,
                          .app = app,
                          .list = level_list_new(app, page ? page->pack : NULL),
                          .page = page,
                          .is_on_action = page != NULL};
    return &self->screen;
}
