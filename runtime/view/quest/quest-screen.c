#include "view/kinds.h"

#include "quest/text/interpreter.h"
#include "view/surface.h"
#include "view/widgets.h"
#include "viewmodel/quest.h"

#include <glib/gi18n-lib.h>

/* How a quest stands: health, mana, gold, the enemy and the explored map. */

static const Style mark_styles[LM_CHART_COUNT] = {
    [LM_CHART_UNKNOWN] = STYLE_FAINT, [LM_CHART_SEEN] = STYLE_FAINT,
    [LM_CHART_LOCKED] = STYLE_MAGIC,  [LM_CHART_MONSTER] = STYLE_HARM,
    [LM_CHART_VISITED] = STYLE_TEXT,  [LM_CHART_START] = STYLE_TEXT,
    [LM_CHART_INN] = STYLE_GAIN,      [LM_CHART_MARKET] = STYLE_GAIN,
    [LM_CHART_LOOT] = STYLE_LOOT,     [LM_CHART_HERE] = STYLE_NOTICE,
};

static Style health_style(const LmAdventure *game)
{
    return game->health * 3 <= game->most_health ? STYLE_HARM : STYLE_GAIN;
}

/* Each of these takes its rows off the top of `area`. */
static void take_rows(Rect *area, int rows)
{
    area->y += rows;
    area->height -= rows;
}

static void draw_figure(Surface *surface, Rect *area, const char *label, const char *figure,
                        Style style)
{
    const int width = surface_measure(surface, figure);
    widget_line(surface, area->x, area->y, area->width - width - 1, label, STYLE_TEXT);
    surface_write(surface, area->x + area->width - width, area->y, figure, style);
    take_rows(area, 1);
}

static void draw_meter(Surface *surface, Rect *area, const char *label, LmRange level, Style style)
{
    g_autofree char *figure = g_strdup_printf("%d/%d", level.min, level.max);
    draw_figure(surface, area, label, figure, style);
    const int full = (level.min * area->width + level.max - 1) / MAX(level.max, 1);
    surface_fill(surface, (Rect){area->x, area->y, area->width, 1}, surface->glyphs->meter_empty,
                 STYLE_FAINT);
    surface_fill(surface, (Rect){area->x, area->y, MIN(full, area->width), 1},
                 surface->glyphs->meter_full, style);
    take_rows(area, 1);
}

static void draw_foe(Surface *surface, Rect *area, const LmTranscript *transcript)
{
    const LmMonster *foe = lm_quest_monster(transcript->quest, transcript->game->foe);
    widget_line(surface, area->x, area->y, area->width, foe->thing.name, STYLE_HARM);
    take_rows(area, 1);
    const char *label = _("Enemy");
    if (transcript->game->foe_stun > 0)
        label = _("Stunned");
    else if (lm_adventure_faces_heavy_blow(transcript->quest, transcript->game))
        label = _("Winding up!");
    draw_meter(surface, area, label, (LmRange){transcript->game->foe_health, foe->health},
               STYLE_HARM);
}

/* A map that does not fit follows the knight. Returns a bit for each mark that it shows. */
static guint draw_map(Surface *surface, Rect *area, const LmTranscript *transcript)
{
    const LmPreface *world = lm_quest_preface(transcript->quest);
    const LmPoint here = lm_quest_room(transcript->quest, transcript->game->room)->cell;
    const int columns = MIN(world->width, area->width / 3);
    const int rows = MIN(world->height, area->height);
    const LmPoint first = {CLAMP(here.x - columns / 2, 0, world->width - columns),
                           CLAMP(here.y - rows / 2, 0, world->height - rows)};
    const int left = area->x + (area->width - 3 * columns) / 2;
    int spare_rows = area->height - rows;
    guint shown = 0;
    for (int y = first.y; y < first.y + rows; y++) {
        for (int x = 0; x < columns; x++) {
            const LmChartMark mark = lm_transcript_chart(transcript, (LmPoint){first.x + x, y});
            char frame[4];
            lm_chart_frame(transcript, (LmPoint){first.x + x, y}, frame);
            shown |= 1U << mark;
            surface_write(surface, left + 3 * x, area->y, frame, mark_styles[mark]);
        }
        take_rows(area, 1);
        g_autofree char *walls = lm_chart_walls_below(transcript, (LmPoint){first.x, y}, columns);
        if (walls && spare_rows-- > 0) {
            surface_write(surface, left, area->y, walls, STYLE_FAINT);
            take_rows(area, 1);
        }
    }
    return shown;
}

static void draw_legend(Surface *surface, Rect area, guint shown)
{
    int x = 0;
    int y = 0;
    for (LmChartMark mark = LM_CHART_HERE; mark > LM_CHART_UNKNOWN; mark--) {
        if (!(shown & 1U << mark))
            continue;
        g_autofree char *entry =
            g_strdup_printf("%c %s", lm_chart_symbol(mark), lm_chart_label(mark));
        const int width = surface_measure(surface, entry);
        if (x > 0 && x + width > area.width) {
            x = 0;
            y++;
        }
        if (y < area.height)
            widget_line(surface, area.x + x, area.y + y, area.width - x, entry, STYLE_FAINT);
        x += width + 2;
    }
}

static void quest_panel_draw(Surface *surface, Rect area, const LmTranscript *transcript)
{
    const LmAdventure *game = transcript->game;
    const int gap = area.height >= 18;
    draw_meter(surface, &area, _("Health"), (LmRange){game->health, game->most_health},
               health_style(game));
    if (game->most_mana > 0)
        draw_meter(surface, &area, _("Mana"), (LmRange){game->mana, game->most_mana}, STYLE_MAGIC);
    g_autofree char *gold = g_strdup_printf("%d", game->gold);
    draw_figure(surface, &area, _("Gold"), gold, STYLE_LOOT);
    take_rows(&area, gap);
    if (game->foe != LM_NOTHING) {
        draw_foe(surface, &area, transcript);
        take_rows(&area, gap);
    }
    widget_line(surface, area.x, area.y, area.width,
                lm_quest_room(transcript->quest, game->room)->thing.name, STYLE_STRONG);
    take_rows(&area, 1);
    const guint shown = draw_map(surface, &area, transcript);
    take_rows(&area, gap);
    draw_legend(surface, area, shown);
}

/* The figures alone, for a small terminal. */
static void quest_panel_draw_line(Surface *surface, Rect row, const LmTranscript *transcript)
{
    const LmAdventure *game = transcript->game;
    const gboolean fights = game->foe != LM_NOTHING;
    g_autofree char *foe = fights ? g_strdup_printf(_("  Enemy %d"), game->foe_health) : NULL;
    g_autofree char *full =
        g_strdup_printf(_("Health %d/%d  Mana %d/%d  Gold %d%s"), game->health, game->most_health,
                        game->mana, game->most_mana, game->gold, fights ? foe : "");
    /* TRANSLATORS: initials of health, mana, and the enemy's health or gold. */
    g_autofree char *brief =
        g_strdup_printf(fights ? _("H %d  M %d  Enemy %d") : _("H %d  M %d  G %d"), game->health,
                        game->mana, fights ? game->foe_health : game->gold);
    const Style style = health_style(game) == STYLE_HARM ? STYLE_BAD : STYLE_NOTICE;
    surface_fill(surface, row, ' ', style);
    widget_line(surface, row.x + 1, row.y, row.width - 1,
                surface_measure(surface, full) < row.width ? full : brief, style);
}

#define CONTROL(letter) ((letter) - '@')

enum {
    NARROWEST_WITH_PANEL = 60,
    LOWEST_WITH_PANEL = 16,
    PANEL_WIDTH = 20,
    WIDEST_PAGE = 110,
};

typedef struct {
    Screen screen;
    QuestViewModel *model;
    GameSetup setup;
} QuestScreen;

static const struct {
    Press press;
    Press alias;
    PromptEdit edit;
} edits[] = {
    {PRESS_LEFT, CONTROL('B'), EDIT_LEFT},
    {PRESS_RIGHT, CONTROL('F'), EDIT_RIGHT},
    {PRESS_HOME, CONTROL('A'), EDIT_HOME},
    {PRESS_END, CONTROL('E'), EDIT_END},
    {PRESS_UP, CONTROL('P'), EDIT_OLDER},
    {PRESS_DOWN, CONTROL('N'), EDIT_NEWER},
    {PRESS_BACKSPACE, CONTROL('H'), EDIT_ERASE_BEFORE},
    {PRESS_DELETE, CONTROL('D'), EDIT_ERASE_AFTER},
    {CONTROL('W'), CONTROL('W'), EDIT_ERASE_WORD},
    {CONTROL('U'), CONTROL('U'), EDIT_ERASE_TO_START},
    {CONTROL('K'), CONTROL('K'), EDIT_ERASE_TO_END},
};

static const Style tone_styles[LM_TONE_COUNT] = {
    [LM_TONE_PLAIN] = STYLE_TEXT,  [LM_TONE_TYPED] = STYLE_STRONG, [LM_TONE_TITLE] = STYLE_PLAYER,
    [LM_TONE_AUTHOR] = STYLE_TEXT, [LM_TONE_GOOD] = STYLE_GAIN,    [LM_TONE_BAD] = STYLE_HARM,
    [LM_TONE_LOOT] = STYLE_LOOT,   [LM_TONE_MAGIC] = STYLE_MAGIC,  [LM_TONE_HINT] = STYLE_HINT,
    [LM_TONE_TABLE] = STYLE_TEXT,
};

static QuestViewModel *model_of(Screen *screen)
{
    return ((QuestScreen *)screen)->model;
}

static void take_request(Screen *screen, Request request, gint64 now)
{
    quest_view_model_request(model_of(screen), request, now);
    screen->closed = model_of(screen)->phase == QUEST_LEFT;
}

static gboolean take_press(Screen *screen, Press press, gint64 now)
{
    QuestViewModel *model = model_of(screen);
    if (model->phase == QUEST_ENDING && press < PRESS_UP && g_unichar_isprint(press) &&
        (press != 'q' || model->prompt.text->len > 0)) {
        quest_view_model_type(model, press);
        return TRUE;
    }
    if (model->phase != QUEST_TYPING || press == PRESS_ENTER || press == PRESS_ESCAPE ||
        press == PRESS_PAGE_UP || press == PRESS_PAGE_DOWN)
        return FALSE;
    if (press == CONTROL('D') && model->prompt.text->len == 0) {
        take_request(screen, REQUEST_QUIT, now);
        return TRUE;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        if (press == edits[i].press || press == edits[i].alias) {
            quest_view_model_edit(model, edits[i].edit);
            return TRUE;
        }
    }
    if (press == '\t')
        quest_view_model_complete(model);
    else
        quest_view_model_type(model, press);
    return TRUE;
}

static gint64 update(Screen *screen, gint64 now)
{
    const gint64 deadline = quest_view_model_update(model_of(screen), now);
    if (model_of(screen)->phase == QUEST_OVER) {
        screen->closed = TRUE;
        const GameSetup *setup = &((QuestScreen *)screen)->setup;
        setup->over(setup->data, now);
    }
    return deadline;
}

static void interrupt(Screen *screen, G_GNUC_UNUSED gint64 now)
{
    quest_view_model_pause(model_of(screen));
}

static void draw_log(Surface *surface, Rect area, TranscriptLog *log)
{
    transcript_log_lay_out(log, area.width, area.height, surface->glyphs->is_ascii);
    for (int y = 0; y < MIN(area.height, (int)log->rows->len - log->first); y++) {
        const LogRow *row = &g_array_index(log->rows, LogRow, log->first + y);
        widget_line(surface, area.x, area.y + y, area.width, row->text, tone_styles[row->tone]);
    }
    widget_scroll_marks(surface, area, log->first, (int)log->rows->len);
}

static void draw_hint(Surface *surface, Rect row, const QuestViewModel *model)
{
    g_autofree char *hint = quest_view_model_hint(model);
    g_autofree char *padded = g_strdup_printf(" %s ", hint);
    const gboolean is_pressing =
        model->offers || model->phase == QUEST_ENDING || transcript_log_rows_below(&model->log) > 0;
    surface_fill(surface, (Rect){0, row.y, surface->width, 1}, surface->glyphs->meter_empty,
                 STYLE_WALL);
    widget_line(surface, row.x + 1, row.y, row.width - 1, padded,
                is_pressing ? STYLE_PLAYER : STYLE_FAINT);
}

/* A long line slides left to keep the cursor in view. */
static void draw_prompt(Surface *surface, Rect row, const Prompt *prompt)
{
    const int x = surface_write(surface, row.x, row.y, "> ", STYLE_PLAYER);
    const int room = row.x + row.width - x - 1;
    g_autofree char *before = g_strndup(prompt->text->str, prompt->cursor);
    const char *shown = before + prompt->cursor;
    while (shown > before && surface_measure(surface, g_utf8_prev_char(shown)) <= room)
        shown = g_utf8_prev_char(shown);
    surface_write(surface, x, row.y, prompt->text->str + (shown - before), STYLE_STRONG);
    surface->cursor = (LmPoint){x + surface_measure(surface, shown), row.y};
}

static void draw_turn(Surface *surface, Rect row, const LmSession *session)
{
    g_autofree char *turn = g_strdup_printf(
        _("Replay: turn %u of %u"), session->state->result.ticks, session->script->end.ticks);
    widget_line(surface, row.x, row.y, row.width, turn, STYLE_FAINT);
}

static void draw(Screen *screen, Surface *surface)
{
    QuestViewModel *model = model_of(screen);
    const LmTranscript *transcript = model->match->transcript;
    const int width = MIN(surface->width, WIDEST_PAGE);
    const int left = (surface->width - width) / 2;
    Rect log = {left, 1, width - 1, surface->height - 3};
    if (width >= NARROWEST_WITH_PANEL && surface->height >= LOWEST_WITH_PANEL) {
        widget_heading(surface, 0, model->match->level->name);
        log = (Rect){left + 1, 1, width - PANEL_WIDTH - 4, log.height};
        quest_panel_draw(surface,
                         (Rect){left + width - PANEL_WIDTH - 1, 1, PANEL_WIDTH, log.height},
                         transcript);
    } else {
        quest_panel_draw_line(surface, (Rect){left, 0, width, 1}, transcript);
    }
    draw_log(surface, log, &model->log);
    draw_hint(surface, (Rect){left, surface->height - 2, width, 1}, model);
    const Rect last_row = {log.x, surface->height - 1, left + width - log.x, 1};
    if (model->phase == QUEST_TYPING)
        draw_prompt(surface, last_row, &model->prompt);
    else if (transcript->session->script)
        draw_turn(surface, last_row, transcript->session);
}

static void destroy(Screen *screen)
{
    quest_view_model_free(model_of(screen));
    g_free(screen);
}

Screen *quest_screen_new(const GameSetup *setup, gint64 now)
{
    static const ScreenClass class = {
        .press = take_press,
        .request = take_request,
        .update = update,
        .interrupt = interrupt,
        .draw = draw,
        .destroy = destroy,
    };
    QuestScreen *self = g_new(QuestScreen, 1);
    *self = (QuestScreen){
        .screen.class = &class, .model = quest_view_model_new(setup->match, now), .setup = *setup};
    return &self->screen;
}
