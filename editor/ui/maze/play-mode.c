#include "ui/maze/play-mode.h"

#include "draw/play.h"
#include "model/compiling.h"
#include "ui/view-insight.h"

#include <glib/gi18n-lib.h>

enum {
    /* A level up to this size is compiled between two frames; a larger one in a thread. */
    INSTANT_COMPILE_BYTES = 32 << 10,
    FAST_FORWARD = 5,
    LEAP_SECONDS = 2,
    SECONDS_BEFORE_DEATH = 4,
    SMALLEST_PLAYABLE_CELL = 8, /* pixels */
    ZOOMED_CELL = 16,
};

typedef enum {
    TEST,
    PAUSE,
    TARGETS,
    FAST,
    DIFFICULTY,
    STEER,
    STEP,
    RESTART,
    KEEP,
    SEEK,
    BACK,
    AHEAD,
    FROM,
    DEATH,
    ACTION_COUNT,
} Action;

/* What a restart begins with. */
typedef struct {
    const char *showing;   /* says what the script is */
    guint32 death_tick;    /* the script is shown from shortly before this */
    gboolean has_own_cell; /* in place of the level's start */
    LmPoint cell;
} Opening;

#define MODE_KEY "ed-play-mode"

struct _EdPlayMode {
    GObject parent_instance;
    EdView *view; /* these four are borrowed */
    EdMazePage *page;
    EdCanvas *canvas;
    EdInsight *insight;
    GSimpleAction *actions[ACTION_COUNT];
    EdPlayBar *bar; /* NULL until the first game */

    GCancellable *compiling;
    LmReplay *script; /* set while watching */
    Opening opening;
    EdPlaytest *playtest;
    gboolean has_zoomed;
    guint clock;
    LmCarry carry; /* these two are set while the game is one of a pack's run */
    EdStageEnded stage_ended;
    GWeakRef run_owner;
};

G_DEFINE_FINAL_TYPE(EdPlayMode, ed_play_mode, G_TYPE_OBJECT)

static gboolean is_on(const EdPlayMode *self, Action action)
{
    g_autoptr(GVariant) state = g_action_get_state(G_ACTION(self->actions[action]));
    return g_variant_get_boolean(state);
}

static void turn(const EdPlayMode *self, Action action, gboolean on)
{
    g_simple_action_set_state(self->actions[action], g_variant_new_boolean(on));
}

static gboolean is_in_phase(const EdPlayMode *self, EdPlaytestPhase phase)
{
    return self->playtest && ed_playtest_get_phase(self->playtest) == phase;
}

static LmResult result_of(const EdPlayMode *self)
{
    return self->playtest->driver->position->state.result;
}

static gint64 ticks_in(const EdPlayMode *self, gint64 seconds)
{
    return seconds * G_USEC_PER_SEC / self->playtest->driver->maze->pace.tick_microseconds;
}

static void draw_layer(cairo_t *cr, const EdViewport *view, gpointer data)
{
    const EdPlayMode *self = data;
    if (is_on(self, TARGETS))
        ed_draw_targets(cr, view, self->playtest->driver);
    ed_draw_play(cr, view, self->playtest->driver);
}

static void follow_player(const EdPlayMode *self)
{
    ed_canvas_keep_in_view(
        self->canvas,
        lm_maze_cell(self->playtest->driver->maze, self->playtest->driver->position->player.node));
}

static gboolean on_frame(GtkWidget *canvas, GdkFrameClock *clock, gpointer data);
static void stop(EdPlayMode *self);

/* Brings the actions, the bar, the canvas and the clock into line with the game. */
static void show_game(EdPlayMode *self)
{
    const gboolean goes_on = self->playtest && !is_in_phase(self, ED_PLAYTEST_OVER);
    g_simple_action_set_enabled(self->actions[PAUSE], goes_on);
    g_simple_action_set_enabled(self->actions[STEP], goes_on);
    g_simple_action_set_enabled(self->actions[STEER],
                                self->playtest && result_of(self).outcome == LM_OUTCOME_PLAYING);
    g_simple_action_set_enabled(self->actions[RESTART], self->playtest != NULL);
    for (Action action = SEEK; action <= AHEAD; action++)
        g_simple_action_set_enabled(self->actions[action],
                                    self->playtest && !is_in_phase(self, ED_PLAYTEST_READY));
    g_simple_action_set_enabled(self->actions[FROM],
                                !is_on(self, TEST) || is_in_phase(self, ED_PLAYTEST_READY));
    g_simple_action_set_enabled(self->actions[KEEP],
                                self->playtest && ed_playtest_get_proof(self->playtest));
    turn(self, PAUSE,
         is_in_phase(self, ED_PLAYTEST_PAUSED) || is_in_phase(self, ED_PLAYTEST_REWOUND));
    if (self->bar)
        ed_play_bar_show(self->bar, self->playtest, self->script ? self->opening.showing : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));

    const gboolean runs = is_in_phase(self, ED_PLAYTEST_RUNNING);
    if (runs && !self->clock) {
        self->clock = gtk_widget_add_tick_callback(GTK_WIDGET(self->canvas), on_frame, self, NULL);
    } else if (!runs && self->clock) {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self->canvas), self->clock);
        self->clock = 0;
    }
}

static void end_stage(EdPlayMode *self)
{
    const EdStageEnded ended = self->stage_ended;
    g_autoptr(GObject) owner = g_weak_ref_get(&self->run_owner);
    g_autoptr(EdPlaytest) playtest = g_steal_pointer(&self->playtest);
    stop(self);
    if (owner)
        ended(owner, playtest->session);
}

static gboolean on_frame(GtkWidget *canvas, GdkFrameClock *clock, gpointer data)
{
    EdPlayMode *self = data;
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    LmDriver *driver = self->playtest->driver;
    const guint32 steps = driver->position->steps;
    const gboolean is_attended =
        gtk_widget_get_mapped(canvas) &&
        (self->script || gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(canvas))));
    driver->pace = LM_NORMAL_PACE * (self->script && is_on(self, FAST) ? FAST_FORWARD : 1);
    lm_driver_set_paused(driver, !is_attended, now);
    lm_driver_update(driver, now);
    if (driver->position->steps != steps)
        follow_player(self);
    show_game(self);
    if (self->stage_ended && is_in_phase(self, ED_PLAYTEST_OVER))
        end_stage(self);
    return G_SOURCE_CONTINUE;
}

static void drop_game(EdPlayMode *self)
{
    g_cancellable_cancel(self->compiling);
    g_clear_object(&self->compiling);
    ed_canvas_remove_layer(self->canvas, draw_layer, self);
    g_clear_pointer(&self->playtest, ed_playtest_free);
}

static void stop(EdPlayMode *self)
{
    if (!is_on(self, TEST))
        return;
    turn(self, TEST, FALSE);
    self->stage_ended = NULL;
    drop_game(self);
    g_clear_pointer(&self->script, lm_replay_free);
    show_game(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    gtk_widget_hide(GTK_WIDGET(self->bar));
    ed_canvas_set_playing(self->canvas, FALSE);
    if (self->has_zoomed)
        ed_canvas_fit(self->canvas);
    self->has_zoomed = FALSE;
    ed_document_set_locked(ed_view_get_document(self->view), FALSE);
}

static void zoom_in_to_play(EdPlayMode *self)
{
    const EdViewport *view = ed_canvas_get_viewport(self->canvas);
    if (view->cell_size >= SMALLEST_PLAYABLE_CELL)
        return;
    for (double before = 0; view->cell_size < ZOOMED_CELL && view->cell_size > before;) {
        before = view->cell_size;
        ed_canvas_zoom(self->canvas, 1);
        self->has_zoomed = TRUE;
    }
}

static void start_at(EdPlayMode *self, LmPoint cell)
{
    if (lm_driver_start_at(self->playtest->driver, cell))
        self->opening = (Opening){.has_own_cell = TRUE, .cell = cell};
    else
        ed_view_toast(self->view, _("The player cannot walk there"));
}

/* Takes `level`, which is NULL if the level has errors. */
static void begin_game(EdPlayMode *self, LmLevel *level, GError **error)
{
    const gint64 now = g_get_monotonic_time();
    if (level && self->stage_ended && !self->script)
        lm_level_carry(level, self->carry);
    if (level)
        self->playtest = self->script ? ed_playtest_new_playback(level, self->script, now, error)
                                      : ed_playtest_new(level, g_random_int(), now);
    if (!self->playtest) {
        g_autofree char *message = g_strdup_printf(_("Cannot play: %s"), (*error)->message);
        stop(self);
        ed_view_toast(self->view, message);
        ed_view_show_panel(self->view, "problems");
        return;
    }
    if (self->script) {
        lm_driver_seek(self->playtest->driver,
                       self->opening.death_tick - ticks_in(self, SECONDS_BEFORE_DEATH), now);
        lm_driver_set_paused(self->playtest->driver, false, now);
    } else if (self->opening.has_own_cell) {
        self->opening.has_own_cell = FALSE;
        start_at(self, self->opening.cell);
    }
    ed_canvas_add_layer(self->canvas, draw_layer, self);
    zoom_in_to_play(self);
    follow_player(self);
    show_game(self);
}

/* After a cancellation `self` may be gone. */
static void on_compiled(G_GNUC_UNUSED GObject *object, GAsyncResult *result, gpointer self)
{
    g_autoptr(GError) error = NULL;
    LmLevel *level = ed_compiling_finish(result, &error);
    if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        begin_game(self, level, &error);
}

static void restart(EdPlayMode *self)
{
    const LmSource *source = ed_document_get_source(ed_view_get_document(self->view));
    g_autoptr(GVariant) chosen = g_action_get_state(G_ACTION(self->actions[DIFFICULTY]));
    const LmDifficulty difficulty =
        self->script ? self->script->difficulty : (LmDifficulty)g_variant_get_int32(chosen);
    drop_game(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    if (source->files[LM_FILE_MAIN].content->len <= INSTANT_COMPILE_BYTES) {
        g_autoptr(GError) error = NULL;
        begin_game(self, ed_compile_for_play(source, difficulty, &error), &error);
        return;
    }
    self->compiling = g_cancellable_new();
    /* GTK can keep the canvas, and so this object, alive after the view has gone. */
    g_signal_connect_object(self->view, "destroy", G_CALLBACK(g_cancellable_cancel),
                            self->compiling, G_CONNECT_SWAPPED);
    ed_compiling_start(source, difficulty, self->compiling, on_compiled, self);
    show_game(self);
}

static void start(EdPlayMode *self, const LmReplay *script, Opening opening)
{
    EdDocument *document = ed_view_get_document(self->view);
    if (!self->bar) {
        self->bar = g_object_new(ED_TYPE_PLAY_BAR, NULL);
        ed_maze_page_add_bar(self->page, GTK_WIDGET(self->bar));
    }
    gtk_widget_show(GTK_WIDGET(self->bar));
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    ed_canvas_set_playing(self->canvas, TRUE);
    ed_document_end_step(document);
    ed_document_set_locked(document, TRUE);
    turn(self, TEST, TRUE);
    lm_replay_free(self->script);
    self->script = script ? lm_replay_copy(script) : NULL;
    self->stage_ended = script ? NULL : self->stage_ended;
    self->opening = opening;
    restart(self);
}

static void on_test(EdPlayMode *self, GVariant *on)
{
    if (g_variant_get_boolean(on))
        start(self, NULL, (Opening){0});
    else
        stop(self);
}

static void on_watch(EdPlayMode *self)
{
    start(self, ed_insight_get_win(self->insight), (Opening){.showing = _("Watching the win")});
}

static void on_watch_attempt(EdPlayMode *self)
{
    start(self, ed_insight_get_attempt(self->insight),
          (Opening){.showing = _("Watching the best attempt")});
}

static void on_watch_death(EdPlayMode *self, GVariant *index)
{
    const LmRating *rating = ed_insight_get_rating(self->insight);
    if (!rating || g_variant_get_uint32(index) >= rating->causes->len)
        return;
    const LmCause *cause = &g_array_index(rating->causes, LmCause, g_variant_get_uint32(index));
    start(self, cause->replay,
          (Opening){.showing = _("Watching a death"), .death_tick = cause->typical.tick});
}

static void on_from(EdPlayMode *self, GVariant *place)
{
    LmPoint cell;
    g_variant_get(place, "(ii)", &cell.x, &cell.y);
    if (!self->playtest) {
        start(self, NULL, (Opening){.has_own_cell = TRUE, .cell = cell});
        return;
    }
    start_at(self, cell);
    show_game(self);
}

static void seek(EdPlayMode *self, gint64 tick)
{
    lm_driver_seek(self->playtest->driver, tick, g_get_monotonic_time());
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    follow_player(self);
    show_game(self);
}

static void on_seek(EdPlayMode *self, GVariant *tick)
{
    seek(self, g_variant_get_int64(tick));
}

static void on_back(EdPlayMode *self)
{
    seek(self, result_of(self).ticks - ticks_in(self, LEAP_SECONDS));
}

static void on_ahead(EdPlayMode *self)
{
    seek(self, result_of(self).ticks + ticks_in(self, LEAP_SECONDS));
}

static void on_pause(EdPlayMode *self, GVariant *paused)
{
    lm_driver_set_paused(self->playtest->driver, g_variant_get_boolean(paused),
                         g_get_monotonic_time());
    show_game(self);
}

static void on_option(EdPlayMode *self, GVariant *on, GSimpleAction *action)
{
    g_simple_action_set_state(action, on);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void on_difficulty(EdPlayMode *self, GVariant *difficulty, GSimpleAction *action)
{
    if ((guint32)g_variant_get_int32(difficulty) >= LM_DIFFICULTY_COUNT)
        return;
    g_simple_action_set_state(action, difficulty);
    if (is_on(self, TEST) && !self->script)
        restart(self);
}

static void on_steer(EdPlayMode *self, GVariant *name)
{
    const LmDirection direction =
        ed_playtest_find_key(self->playtest, g_variant_get_string(name, NULL));
    if (direction == LM_NO_DIRECTION)
        return;
    if (self->script)
        g_simple_action_set_state(self->actions[DIFFICULTY],
                                  g_variant_new_int32(self->script->difficulty));
    g_clear_pointer(&self->script, lm_replay_free);
    lm_driver_steer(self->playtest->driver, direction, g_get_monotonic_time());
    show_game(self);
}

static void on_step(EdPlayMode *self)
{
    lm_driver_step(self->playtest->driver, g_get_monotonic_time());
    follow_player(self);
    show_game(self);
}

static void on_keep(EdPlayMode *self)
{
    if (ed_view_keep_proof(self->view, ed_playtest_get_proof(self->playtest)))
        stop(self);
}

static const struct {
    const char *name;
    const char *parameter; /* a type, or NULL */
    const char *state;     /* as text, or NULL */
    GCallback run;
} action_table[ACTION_COUNT] = {
    [TEST] = {"play-test", NULL, "false", G_CALLBACK(on_test)},
    [PAUSE] = {"play-pause", NULL, "false", G_CALLBACK(on_pause)},
    [TARGETS] = {"play-targets", NULL, "false", G_CALLBACK(on_option)},
    [FAST] = {"play-fast", NULL, "false", G_CALLBACK(on_option)},
    [DIFFICULTY] = {"play-difficulty", "i", "1", G_CALLBACK(on_difficulty)},
    [STEER] = {"play-steer", "s", NULL, G_CALLBACK(on_steer)},
    [STEP] = {"play-step", NULL, NULL, G_CALLBACK(on_step)},
    [RESTART] = {"play-restart", NULL, NULL, G_CALLBACK(restart)},
    [KEEP] = {"play-keep", NULL, NULL, G_CALLBACK(on_keep)},
    [SEEK] = {"play-seek", "x", NULL, G_CALLBACK(on_seek)},
    [BACK] = {"play-back", NULL, NULL, G_CALLBACK(on_back)},
    [AHEAD] = {"play-ahead", NULL, NULL, G_CALLBACK(on_ahead)},
    [FROM] = {"play-from", "(ii)", NULL, G_CALLBACK(on_from)},
    [DEATH] = {"watch-death", "u", NULL, G_CALLBACK(on_watch_death)},
};

static void ed_play_mode_finalize(GObject *object)
{
    EdPlayMode *self = ED_PLAY_MODE(object);
    g_cancellable_cancel(self->compiling);
    g_clear_object(&self->compiling);
    g_weak_ref_clear(&self->run_owner);
    ed_playtest_free(self->playtest);
    lm_replay_free(self->script);
    for (Action action = 0; action < ACTION_COUNT; action++)
        g_object_unref(self->actions[action]);
    G_OBJECT_CLASS(ed_play_mode_parent_class)->finalize(object);
}

static void ed_play_mode_class_init(EdPlayModeClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ed_play_mode_finalize;
}

static void ed_play_mode_init(EdPlayMode *self)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const char *name = action_table[action].name;
        const char *text = action_table[action].state;
        const GVariantType *type = (const GVariantType *)action_table[action].parameter;
        g_autoptr(GVariant) state = text ? g_variant_parse(NULL, text, NULL, NULL, NULL) : NULL;
        self->actions[action] = state ? g_simple_action_new_stateful(name, type, state)
                                      : g_simple_action_new(name, type);
        g_signal_connect_object(self->actions[action], state ? "change-state" : "activate",
                                action_table[action].run, self, G_CONNECT_SWAPPED);
    }
}

void ed_play_mode_attach(EdMazePage *page, EdView *view, EdInsight *insight)
{
    EdPlayMode *self = g_object_new(ED_TYPE_PLAY_MODE, NULL);
    self->view = view;
    self->page = page;
    self->canvas = ed_maze_page_get_canvas(page);
    self->insight = insight;
    g_object_set_data_full(G_OBJECT(self->canvas), MODE_KEY, self, g_object_unref);
    g_object_set_data(G_OBJECT(view), MODE_KEY, self);

    GActionMap *actions = ed_view_get_actions(view);
    show_game(self);
    for (Action action = 0; action < ACTION_COUNT; action++)
        g_action_map_add_action(actions, G_ACTION(self->actions[action]));
    g_signal_connect_object(g_action_map_lookup_action(actions, "watch-win"), "activate",
                            G_CALLBACK(on_watch), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(g_action_map_lookup_action(actions, "watch-attempt"), "activate",
                            G_CALLBACK(on_watch_attempt), self, G_CONNECT_SWAPPED);
    /* A reload changes even a locked document. A win would then be of the old level, so stop. */
    g_signal_connect_object(ed_view_get_document(view), "edited", G_CALLBACK(stop), self,
                            G_CONNECT_SWAPPED);
    ed_play_keys_attach(view, self->canvas);
}

void ed_play_mode_play_stage(EdView *view, LmCarry carry, EdStageEnded ended, GObject *owner)
{
    EdPlayMode *self = g_object_get_data(G_OBJECT(view), MODE_KEY);
    self->carry = carry;
    self->stage_ended = ended;
    g_weak_ref_set(&self->run_owner, owner);
    start(self, NULL, (Opening){0});
}
