#include "model/pack/cards.h"

#include "api/runs.h"
#include "maze/format/config.h"
#include "model/analysis.h"
#include "model/compiling.h"
#include "model/files/disk.h"
#include "model/pack/folder.h"

enum {
    SETTLE_MS = 200 /* a program may write in several steps */
};

struct _EdPackCards {
    GObject parent_instance;
    EdPackDraft *draft;
    GHashTable *cards;    /* by entry; also of those no longer listed, which undo may bring back */
    GHashTable *monitors; /* by folder */
    LmCarry carry;        /* the pack's, without a place */
    guint versions;
    guint timer;
    gboolean is_active;
    EdCard *busy; /* the card that one of the next two is for, or NULL */
    GCancellable *compiling;
    GTask *analysis;
};

G_DEFINE_FINAL_TYPE(EdPackCards, ed_pack_cards, G_TYPE_OBJECT)

static guint changed_signal;

static void carry_on(EdPackCards *self);

static void clear_card(EdCard *card)
{
    lm_source_free(card->source);
    lm_rating_free(card->rating);
    g_free(card->name);
    g_free(card->trouble);
    g_free(card->fingerprint);
}

static void free_card(gpointer card)
{
    clear_card(card);
    g_free(card);
}

static EdCard *card_at(const EdPackCards *self, int index)
{
    return g_hash_table_lookup(self->cards, ed_pack_draft_entry(self->draft, index));
}

static void stop_work(EdPackCards *self)
{
    g_cancellable_cancel(self->compiling);
    g_clear_object(&self->compiling);
    g_clear_pointer(&self->analysis, ed_background_stop);
    self->busy = NULL;
}

static void finish(EdPackCards *self, EdCardStage stage)
{
    self->busy->stage = stage;
    stop_work(self);
    carry_on(self);
    g_signal_emit(self, changed_signal, 0);
}

/* After a cancellation the cards may be gone. */
static void on_compiled(G_GNUC_UNUSED GObject *object, GAsyncResult *result, gpointer cards)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LmLevel) level = ed_compiling_finish(result, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    EdPackCards *self = cards;
    if (!level)
        self->busy->trouble = lm_printable(error->message);
    finish(self, level ? ED_CARD_CHECKED : ED_CARD_BROKEN);
}

static void on_solved(LmSolution *solution, LmReplay *proof, LmReport *findings, gpointer cards)
{
    EdPackCards *self = cards;
    if (solution)
        self->busy->verdict = proof ? LM_VERDICT_WINNABLE : solution->verdict;
    self->busy->stage = ED_CARD_SOLVED;
    lm_solution_free(solution);
    lm_replay_free(proof);
    lm_report_free(findings);
    g_signal_emit(self, changed_signal, 0);
}

static void on_rated(LmRating *rating, LmReport *breaches, gpointer cards)
{
    EdPackCards *self = cards;
    lm_report_free(breaches);
    self->busy->rating = rating;
    finish(self, ED_CARD_RATED);
}

static EdCard *find_card(const EdPackCards *self, EdCardStage first, EdCardStage last)
{
    for (int index = 0; index < ed_pack_draft_count(self->draft); index++) {
        EdCard *card = card_at(self, index);
        if (card->stage >= first && card->stage <= last)
            return card;
    }
    return NULL;
}

/* Checks are quick, so they all come before the first rating, and interrupt one. */
static void carry_on(EdPackCards *self)
{
    static const EdAnalysisListener listener = {.solved = on_solved, .rated = on_rated};
    EdCard *unchecked = find_card(self, ED_CARD_OPENED, ED_CARD_OPENED);
    if (!self->is_active || (unchecked && self->analysis))
        stop_work(self);
    if (!self->is_active || self->busy)
        return;
    self->busy = unchecked ? unchecked : find_card(self, ED_CARD_CHECKED, ED_CARD_SOLVED);
    if (unchecked) {
        self->compiling = g_cancellable_new();
        ed_compiling_start(unchecked->source, LM_DIFFICULTY_NORMAL, self->compiling, on_compiled,
                           self);
    } else if (self->busy) {
        self->analysis = ed_analysis_start(
            self->busy->source, &(EdAnalysisOptions){.carry = self->busy->carry}, &listener, self);
    }
}

static void look(gpointer cards)
{
    EdPackCards *self = cards;
    self->timer = 0;
    ed_pack_cards_refresh(self);
    /* The pack's own problems depend on which levels are there. */
    ed_document_check_again(ed_pack_draft_get_document(self->draft));
}

static void look_soon(EdPackCards *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_once(SETTLE_MS, look, self);
}

static void follow_lives(EdPackCards *self)
{
    const LmCarry now = lm_pack_carry(ed_pack_draft_get_source(self->draft), LM_DIFFICULTY_NORMAL);
    if (now.lives != self->carry.lives || now.extra_life_every != self->carry.extra_life_every)
        look_soon(self);
}

static void free_monitor(gpointer monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static void watch_folder(EdPackCards *self, const char *folder)
{
    if (g_hash_table_contains(self->monitors, folder) || !g_file_test(folder, G_FILE_TEST_IS_DIR))
        return;
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    GFileMonitor *monitor = g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (!monitor)
        return;
    g_signal_connect_object(monitor, "changed", G_CALLBACK(look_soon), self, G_CONNECT_SWAPPED);
    g_hash_table_insert(self->monitors, g_strdup(folder), monitor);
}

static void watch_level(EdPackCards *self, const char *entry)
{
    g_autofree char *path =
        g_build_filename(ed_pack_draft_get_source(self->draft)->path, entry, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    watch_folder(self, parent);
    watch_folder(self, path);
}

/* A new high score is no reason to rate a level again, but a new proof may change its verdict. */
static char *fingerprint_of(const LmSource *level, LmCarry carry)
{
    g_autofree char *texts = ed_disk_fingerprint(level);
    return g_strdup_printf("%s %x %d %d %d %d", texts,
                           g_string_hash(level->files[LM_FILE_PROOF].content),
                           lm_source_game(level), carry.lives, carry.extra_life_every, carry.place);
}

/* Only such a level has to be rated again when it moves. */
static gboolean depends_on_place(const LmSource *level)
{
    if (!level || lm_source_game(level) != LM_GAME_ARCADE)
        return FALSE;
    g_auto(LmConfig) config;
    lm_config_read_level(&config, level);
    return !config.is_set[LM_KEY_ARCADE_LEVEL];
}

static void read_card(EdPackCards *self, const char *entry, int place)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LmSource) level =
        lm_pack_open_level(ed_pack_draft_get_source(self->draft), entry, &error);
    LmCarry carry = self->carry;
    carry.place = depends_on_place(level) ? place : 0;
    g_autofree char *fingerprint = level ? fingerprint_of(level, carry) : g_strdup(error->message);
    EdCard *card = g_hash_table_lookup(self->cards, entry);
    if (!card) {
        card = g_new0(EdCard, 1);
        g_hash_table_insert(self->cards, g_strdup(entry), card);
    }
    if (g_strcmp0(fingerprint, card->fingerprint) == 0)
        return;
    if (card == self->busy)
        stop_work(self);
    clear_card(card);
    *card = (EdCard){
        .stage = level ? ED_CARD_OPENED : ED_CARD_MISSING,
        .version = ++self->versions,
        .name = level ? ed_pack_level_name(level) : lm_printable(entry),
        .trouble = level ? NULL : lm_printable(error->message),
        .fingerprint = g_steal_pointer(&fingerprint),
        .game = level ? ed_analysis_game(level) : NULL,
        .carry = carry,
    };
    card->source = g_steal_pointer(&level);
}

void ed_pack_cards_refresh(EdPackCards *self)
{
    self->carry = lm_pack_carry(ed_pack_draft_get_source(self->draft), LM_DIFFICULTY_NORMAL);
    watch_folder(self, ed_pack_draft_get_source(self->draft)->path);
    for (int index = 0; index < ed_pack_draft_count(self->draft); index++) {
        watch_level(self, ed_pack_draft_entry(self->draft, index));
        read_card(self, ed_pack_draft_entry(self->draft, index), index + 1);
    }
    carry_on(self);
    g_signal_emit(self, changed_signal, 0);
}

static void ed_pack_cards_finalize(GObject *object)
{
    EdPackCards *self = ED_PACK_CARDS(object);
    stop_work(self);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_hash_table_unref(self->monitors);
    g_hash_table_unref(self->cards);
    g_object_unref(self->draft);
    G_OBJECT_CLASS(ed_pack_cards_parent_class)->finalize(object);
}

static void ed_pack_cards_class_init(EdPackCardsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ed_pack_cards_finalize;
    changed_signal = g_signal_new("changed", ED_TYPE_PACK_CARDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void ed_pack_cards_init(EdPackCards *self)
{
    self->cards = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_card);
    self->monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_monitor);
}

EdPackCards *ed_pack_cards_new(EdPackDraft *draft)
{
    EdPackCards *self = g_object_new(ED_TYPE_PACK_CARDS, NULL);
    self->draft = g_object_ref(draft);
    g_signal_connect_object(draft, "listed", G_CALLBACK(ed_pack_cards_refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(ed_pack_draft_get_document(draft), "edited", G_CALLBACK(follow_lives),
                            self, G_CONNECT_SWAPPED);
    ed_pack_cards_refresh(self);
    return self;
}

EdPackDraft *ed_pack_cards_get_draft(const EdPackCards *self)
{
    return self->draft;
}

void ed_pack_cards_set_active(EdPackCards *self, gboolean active)
{
    self->is_active = active;
    carry_on(self);
}

const EdCard *ed_pack_cards_get(const EdPackCards *self, int index)
{
    return card_at(self, index);
}

const LmRating *ed_pack_cards_get_rating(const EdPackCards *self, int index)
{
    const LmRating *rating = card_at(self, index)->rating;
    return rating && rating->grade != LM_GRADE_UNKNOWN ? rating : NULL;
}

gboolean ed_pack_cards_is_easier(const EdPackCards *self, int index)
{
    const LmRating *before = index > 0 ? ed_pack_cards_get_rating(self, index - 1) : NULL;
    const LmRating *rating = ed_pack_cards_get_rating(self, index);
    return before && rating && lm_rating_is_harder(before, rating);
}
