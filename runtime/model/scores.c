#include "model/scores.h"

#include "base/error.h"
#include "maze/format/config.h"
#include "store/address.h"
#include "store/file.h"
#include "store/install.h"
#include "store/level.h"
#include "store/write.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

enum {
    MOST_TRIES = 100
};

/* One line of one file. */
typedef struct {
    char *path; /* NULL if there is no such file */
    char *level;
    LmDifficulty difficulty;
} Slot;

static void slot_clear(Slot *slot)
{
    g_free(slot->path);
    g_free(slot->level);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Slot, slot_clear)

void score_outcome_clear(ScoreOutcome *outcome)
{
    g_clear_pointer(&outcome->path, g_free);
}

static gboolean is_shipped(const char *real_folder)
{
    g_autofree char *parent = g_path_get_dirname(real_folder);
    g_autofree char *installed = lm_install_levels_folder();
    g_autofree char *real_installed = lm_path_resolve(installed);
    return g_str_equal(parent, real_installed);
}

/* Takes `level`. No level's own name starts with a game's and a slash. */
static char *name_in_game(const LmSource *source, char *level)
{
    const LmGameId game = lm_source_game(source);
    if (game == LM_GAME_MAZEKIT)
        return level;
    g_autofree char *bare = level;
    return g_strconcat(lm_game_names[game], "/", bare, NULL);
}

static Slot config_slot(const LmSource *source, LmDifficulty difficulty)
{
    const LmText *config = &source->files[LM_FILE_CONFIG];
    const gboolean exists =
        config->status == LM_TEXT_PRESENT && config->path && source->path && !source->format;
    Slot slot = {exists ? g_strdup(config->path) : NULL, lm_source_base_name(source), difficulty};
    /* Reading a line drops the blanks around its last part. */
    const LmSpan name = lm_chars_trim(slot.level, (LmSpan){0, strlen(slot.level)});
    g_autofree char *whole = slot.level;
    slot.level = name_in_game(source, name.start < name.end
                                          ? g_strndup(whole + name.start, name.end - name.start)
                                          : g_strdup("_"));
    return slot;
}

/* Shipped levels go by name, so that their scores outlive a move or an upgrade. */
char *scores_identify(const char *address)
{
    g_autofree char *real = lm_address_key(lm_address_parse(address));
    g_autofree char *name = g_path_get_basename(real);
    g_autofree char *inner = g_build_filename(real, name, NULL);
    if (is_shipped(inner))
        return g_strdup("shipped");
    g_autofree char *plain =
        is_shipped(real) ? g_strconcat("shipped/", name, NULL) : g_strdup(real);
    return g_uri_escape_string(plain, "/", FALSE);
}

static char *private_name(const LmSource *source)
{
    if (!source->path) {
        g_autofree char *sum = g_compute_checksum_for_string(
            G_CHECKSUM_SHA256, source->files[LM_FILE_MAIN].content->str, -1);
        return g_strconcat("unsaved/", sum, NULL);
    }
    g_autofree char *level = scores_identify(lm_source_show(source));
    const LmText *config = &source->files[LM_FILE_CONFIG];
    if (config->status != LM_TEXT_PRESENT || !config->path)
        return g_steal_pointer(&level);
    /* Another configuration makes another game. */
    g_autofree char *folder = g_path_get_dirname(config->path);
    g_autofree char *home = scores_identify(folder);
    g_autofree char *name = g_path_get_basename(config->path);
    if (g_str_equal(home, level) && g_ascii_strcasecmp(name, "Config.txt") == 0)
        return g_steal_pointer(&level);
    g_autofree char *other = scores_identify(config->path);
    return g_strconcat(level, " ", other, NULL);
}

static Slot private_slot(const LmSource *source, LmDifficulty difficulty)
{
    return (Slot){lm_install_state_path("scores.txt"), name_in_game(source, private_name(source)),
                  difficulty};
}

/* A name that an 8-bit editor saved has lost its accents, so such a byte matches any of them. */
static gboolean is_same_name(const char *at, const char *end, const char *name)
{
    for (; at < end && *name != '\0'; name = g_utf8_next_char(name)) {
        const gunichar stored = lm_char_next(&at, end);
        const gunichar wanted = g_utf8_get_char(name);
        const gboolean is_lost = stored == LM_CHAR_REPLACEMENT || wanted == LM_CHAR_REPLACEMENT;
        if (stored != wanted && !(is_lost && MIN(stored, wanted) >= 0x80))
            return FALSE;
    }
    return at == end && *name == '\0';
}

/* The slot's best in a text, and the digits that hold it. */
static gint64 find_score(const Slot *slot, const LmText *text, LmSpan *digits)
{
    const char *content = text->content->str;
    gint64 best = LM_NO_SCORE;
    for (LmConfigLine line = {0}; lm_config_next_line(text, &line);) {
        LmHighScore found;
        if (line.key != LM_KEY_HIGH_SCORE || !lm_config_read_score(text, line.value, &found) ||
            found.difficulty != slot->difficulty || found.score <= best)
            continue;
        if (!is_same_name(content + found.level.start, content + found.level.end, slot->level))
            continue;
        best = found.score;
        *digits = (LmSpan){line.value.start,
                           line.value.start + strspn(content + line.value.start, "+-0123456789")};
    }
    return best;
}

static gint64 read_slot(const Slot *slot)
{
    if (!slot->path)
        return LM_NO_SCORE;
    g_auto(LmText) text;
    LmSpan digits;
    return lm_text_load(&text, slot->path, NULL) ? find_score(slot, &text, &digits) : LM_NO_SCORE;
}

/* Leaves a score that is as high or higher, and sets `*best` to what the slot then holds. */
static gboolean update_slot(const Slot *slot, gint64 *best, GError **error)
{
    g_autoptr(LmSource) holder = lm_source_new(NULL, NULL, NULL);
    LmText *text = &holder->files[LM_FILE_CONFIG];
    if (!g_file_test(slot->path, G_FILE_TEST_EXISTS)) {
        lm_text_clear(text);
        lm_text_init(text, slot->path, NULL);
    } else if (!lm_source_load_config(holder, slot->path, error)) {
        return FALSE;
    }
    if (!lm_text_is_readable(text)) {
        g_autofree char *shown = lm_printable(slot->path);
        g_set_error(error, LM_ERROR, LM_ERROR_FORMAT, _("%s is not a text file of scores"), shown);
        return FALSE;
    }
    LmSpan digits;
    const gint64 stored = find_score(slot, text, &digits);
    if (stored >= *best) {
        *best = stored;
        return TRUE;
    }
    g_autoptr(LmPatch) patch = lm_patch_new();
    g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, *best);
    g_autofree char *value =
        g_strjoin(" ", number, lm_difficulty_names[slot->difficulty], slot->level, NULL);
    if (stored == LM_NO_SCORE)
        lm_config_append(text, LM_KEY_HIGH_SCORE, value, patch);
    else
        lm_patch_add(patch, LM_FILE_CONFIG, digits, number);
    lm_patch_free(lm_patch_apply(patch, holder));
    return lm_source_save(holder, error);
}

/* Another game or the editor may write the file meanwhile, and the score then joins their text. */
static gboolean write_slot(const Slot *slot, gint64 score, ScoreOutcome *outcome, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(slot->path);
    if (!lm_file_make_private_folder(folder, error))
        return FALSE;
    for (int tries = 1;; tries++) {
        gint64 best = score;
        g_autoptr(GError) failure = NULL;
        if (update_slot(slot, &best, &failure)) {
            *outcome = (ScoreOutcome){best == score, best, g_strdup(slot->path)};
            return TRUE;
        }
        if (tries == MOST_TRIES || !g_error_matches(failure, LM_ERROR, LM_ERROR_CHANGED)) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return FALSE;
        }
    }
}

static gboolean is_in_git_work_tree(const char *real_folder)
{
    g_autofree char *folder = g_strdup(real_folder);
    for (char *end = folder + strlen(folder); end; end = strrchr(folder, '/')) {
        *end = '\0';
        g_autofree char *marker = g_strconcat(folder, "/.git", NULL);
        if (g_file_test(marker, G_FILE_TEST_EXISTS))
            return TRUE;
    }
    return FALSE;
}

static gboolean takes_scores(const Slot *slot, const LmProjectOptions *project)
{
    if (!slot->path || project->private_scores)
        return FALSE;
    g_autofree char *real = lm_path_resolve(slot->path);
    g_autofree char *folder = g_path_get_dirname(real);
    return !is_shipped(folder) && (project->level_scores || !is_in_git_work_tree(folder)) &&
           g_file_test(real, G_FILE_TEST_IS_REGULAR) && access(real, W_OK) == 0 &&
           access(folder, W_OK) == 0;
}

gint64 scores_best(const LmSource *source, LmDifficulty difficulty)
{
    g_auto(Slot) shared = config_slot(source, difficulty);
    g_auto(Slot) own = private_slot(source, difficulty);
    const gint64 in_config = read_slot(&shared);
    const gint64 in_private = read_slot(&own);
    return MAX(in_config, in_private);
}

gboolean scores_submit(const LmSource *source, LmDifficulty difficulty, gint64 score,
                       gboolean keep_private, ScoreOutcome *outcome, GError **error)
{
    g_auto(Slot) shared = config_slot(source, difficulty);
    g_auto(Slot) own = private_slot(source, difficulty);
    const gint64 in_config = read_slot(&shared);
    const gint64 in_private = read_slot(&own);
    if (score <= MAX(in_config, in_private)) {
        *outcome = in_config >= in_private ? (ScoreOutcome){FALSE, in_config, g_strdup(shared.path)}
                                           : (ScoreOutcome){FALSE, in_private, g_strdup(own.path)};
        return TRUE;
    }
    *outcome = (ScoreOutcome){TRUE, score, NULL};
    if (keep_private || !takes_scores(&shared, &source->project))
        return write_slot(&own, score, outcome, error);
    if (write_slot(&shared, score, outcome, error))
        return TRUE;
    write_slot(&own, score, outcome, NULL);
    return FALSE;
}
