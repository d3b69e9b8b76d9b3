#include "api/web-page.h"

#include "api/runs.h"
#include "base/error.h"
#include "maze/game/transfer.h"
#include "maze/kind.h"
#include "play/check.h"

#include <glib/gi18n-lib.h>

#if MAZEKIT_HAS_WEB
/* Made by web/embed.py. */
extern const unsigned char lm_web_template[];
extern const unsigned char lm_web_core[];
extern const unsigned lm_web_core_size;
#else
static const unsigned char lm_web_template[1];
static const unsigned char lm_web_core[1];
static const unsigned lm_web_core_size = 0;
#endif

static const struct {
    const char *key;
    const char *text;
} words[] = {
    {"score", NC_("page", "Score")},
    {"best", NC_("page", "Best")},
    {"lives", NC_("page", "Lives")},
    {"by", NC_("page", "by %s")},
    {"play", NC_("page", "Play")},
    {"oneMaze", NC_("page", "Or play one maze")},
    {"ready", NC_("page", "Ready!")},
    {"extraLife", NC_("page", "An extra life!")},
    {"pause", NC_("page", "Pause")},
    {"paused", NC_("page", "Paused")},
    {"resume", NC_("page", "Resume")},
    {"won", NC_("page", "You win!")},
    {"lost", NC_("page", "Game over")},
    {"record", NC_("page", "A new best!")},
    {"again", NC_("page", "Play again")},
    {"saveReplay", NC_("page", "Save replay")},
    {"menu", NC_("page", "Menu")},
    {"keys", NC_("page", "Eat every coin. Arrows or W A S D steer, and P pauses.")},
    {"touch", NC_("page", "Eat every coin. Swipe to steer.")},
};

/* JSON, without a character that HTML could take for markup. `text` may be NULL. */
static void append_string(GString *out, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    g_string_append_c(out, '"');
    for (const char *at = valid; *at; at++) {
        if ((guchar)*at < ' ' || strchr("\"\\<>&", *at))
            g_string_append_printf(out, "\\u%04x", (guchar)*at);
        else
            g_string_append_c(out, *at);
    }
    g_string_append_c(out, '"');
}

static void append_field(GString *out, const char *key, const char *text)
{
    g_string_append_printf(out, "\"%s\":", key);
    append_string(out, text);
    g_string_append_c(out, ',');
}

/* In place of the last comma. */
static void close_list(GString *out, const char *end)
{
    g_string_append(g_string_truncate(out, out->len - (out->str[out->len - 1] == ',')), end);
}

static int32_t send_number(void *out, int32_t value)
{
    g_string_append_printf(out, "%d,", value);
    return value;
}

static void *keep_array(G_GNUC_UNUSED void *out, void *array, G_GNUC_UNUSED size_t size)
{
    return array;
}

static gboolean append_maze(GString *out, const LmSource *source, const char *path,
                            LmDifficulty difficulty, GError **error)
{
    g_autoptr(LmLevel) level = lm_level_compile(source, difficulty, error);
    if (!level)
        return FALSE;
    const LmGrid *grid = &lm_maze_of(level)->grid;
    g_autofree char *fingerprint = lm_source_fingerprint(source);
    g_string_append(out, "\n{");
    append_field(out, "name", level->name);
    append_field(out, "author", level->author);
    append_field(out, "path", path);
    append_field(out, "fingerprint", fingerprint);
    g_string_append_printf(out, "\"tick\":%de-3,\"rows\":[",
                           (int)lm_maze_of(level)->pace.tick_microseconds);
    for (int y = 0; y < grid->height; y++)
        g_string_append_printf(out, "\"%.*s\",", grid->width,
                               grid->cells + lm_grid_index(grid, (LmPoint){0, y}));
    close_list(out, "],\"numbers\":[");
    lm_maze_transfer((LmMaze *)level, &(LmChannel){send_number, keep_array, out});
    close_list(out, "]},");
    return TRUE;
}

static gboolean append_level(GString *out, const LmSource *source, LmDifficulty difficulty,
                             char **name, GError **error)
{
    if (source->kind != &lm_maze_kind) {
        g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT, _("only mazes can be exported"));
        return FALSE;
    }
    g_autoptr(LmLevel) level = lm_level_compile(source, difficulty, error);
    if (!level)
        return FALSE;
    *name = g_strdup(level->name);
    append_field(out, "author", level->author);
    g_string_append(out, "\"text\":\"\",\"lives\":0,\"extraLifeEvery\":0,\"levels\":[");
    return append_maze(out, source, "", difficulty, error);
}

static gboolean append_pack(GString *out, const LmSource *source, LmDifficulty difficulty,
                            GPtrArray *notes, GError **error)
{
    g_autoptr(LmReport) report = lm_source_check(source, NULL);
    if (report->errors > 0) {
        g_set_error_literal(error, LM_ERROR, LM_ERROR_INVALID,
                            lm_report_first_problem(report)->message);
        return FALSE;
    }
    g_auto(LmPackText) pack;
    lm_pack_text_read(&pack, &source->files[LM_FILE_MAIN], NULL);
    append_field(out, "author", pack.author);
    append_field(out, "text", pack.text);
    g_string_append_printf(out, "\"lives\":%d,\"extraLifeEvery\":%d,\"levels\":[",
                           lm_maze_lives(pack.lives, difficulty), pack.extra_life_every);
    guint mazes = 0;
    for (guint each = 0; each < pack.levels->len; each++) {
        const char *path = g_array_index(pack.levels, LmPackEntry, each).path;
        g_autofree char *shown = lm_printable(path);
        g_autoptr(LmSource) level = lm_pack_open_level(source, path, error);
        if (!level ||
            (level->kind == &lm_maze_kind && !append_maze(out, level, path, difficulty, error))) {
            g_prefix_error(error, "%s: ", shown);
            return FALSE;
        }
        mazes += level->kind == &lm_maze_kind;
        if (level->kind == &lm_maze_kind)
            continue;
        g_ptr_array_add(
            notes,
            g_strdup_printf(_("The quest %s is left out, since a page plays only mazes."), shown));
        append_field(g_string_append(out, "\n{"), "path", path);
        g_string_append(out, "\"rows\":[]},");
    }
    if (mazes == 0)
        g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT, _("only mazes can be exported"));
    return mazes > 0;
}

/* The fields of game.js's Book that every page has. */
static void append_fixtures(GString *out, const char *name, LmDifficulty difficulty)
{
    g_autofree char *core = g_base64_encode(lm_web_core, lm_web_core_size);
    append_field(out, "name", name);
    append_field(out, "difficulty", lm_difficulty_name(difficulty));
    append_field(out, "core", core);
    g_string_append(out, "\n\"colors\":{");
    for (const char *cell = "#-@.o;A5678"; *cell; cell++)
        g_string_append_printf(out, "\"%c\":\"#%06x\",", *cell, lm_cell_type(*cell)->color);
    close_list(out, "},\n\"words\":{");
    for (gsize each = 0; each < G_N_ELEMENTS(words); each++)
        append_field(out, words[each].key, g_dpgettext2(GETTEXT_PACKAGE, "page", words[each].text));
    close_list(out, "}}");
}

/* In one pass, so that no text from a level is ever taken for a blank to fill. */
static char *fill_template(const char *name, const char *book)
{
    g_autofree char *title = g_markup_escape_text(name, -1);
    g_autofree char *needs =
        g_markup_escape_text(_("This game needs JavaScript and WebAssembly."), -1);
    const char *const blanks[][2] = {{"@TITLE@", title},
                                     {"@NEEDS@", needs},
                                     {"@BOOK@", book},
                                     {"@LANGUAGE@", C_("the code of this language", "en")}};
    GString *page = g_string_new(NULL);
    for (const char *at = (const char *)lm_web_template; *at;) {
        gsize blank = 0;
        while (blank < G_N_ELEMENTS(blanks) &&
               strncmp(at, blanks[blank][0], strlen(blanks[blank][0])) != 0)
            blank++;
        const gboolean is_blank = blank < G_N_ELEMENTS(blanks);
        g_string_append_len(page, is_blank ? blanks[blank][1] : at, is_blank ? -1 : 1);
        at += is_blank ? strlen(blanks[blank][0]) : 1;
    }
    return g_string_free(page, FALSE);
}

char *lm_export_web_page(const LmSource *source, LmDifficulty difficulty, GPtrArray *notes,
                         GError **error)
{
    if (lm_web_core_size == 0) {
        g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT,
                            _("this Mazekit was built without web pages; install clang and lld, "
                              "and build it with -Dweb=enabled"));
        return NULL;
    }
    const gboolean is_pack = source->kind == &lm_pack_kind;
    g_autofree char *name = is_pack ? lm_pack_name(source) : NULL;
    g_autoptr(GString) book = g_string_new("{");
    if (!(is_pack ? append_pack(book, source, difficulty, notes, error)
                  : append_level(book, source, difficulty, &name, error)))
        return NULL;
    close_list(book, "],\n");
    append_fixtures(book, name, difficulty);
    return fill_template(name, book->str);
}
