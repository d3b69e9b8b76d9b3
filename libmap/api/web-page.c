#include "api/web-page.h"

#include "api/runs.h"
#include "base/error.h"
#include "maze/game/transfer.h"
#include "maze/kind.h"
#include "play/check.h"

#include <glib/gi18n-lib.h>
#include <jansson.h>
#include <zlib.h>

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
    {"coins", NC_("page", "Coins left")},
    {"lives", NC_("page", "Lives")},
    {"by", NC_("page", "by %s")},
    {"play", NC_("page", "Play")},
    {"continue", NC_("page", "Continue")},
    {"anew", NC_("page", "Start again")},
    {"easy", NC_("page", "The difficulty is easy.")},
    {"hard", NC_("page", "The difficulty is hard.")},
    {"noStorage", NC_("page", "This browser blocks storage, so your game and best score last only "
                              "until the page closes.")},
    {"mute", NC_("page", "Mute")},
    {"oneMaze", NC_("page", "Or play one maze")},
    {"ready", NC_("page", "Ready!")},
    {"extraLife", NC_("page", "An extra life!")},
    {"pause", NC_("page", "Pause")},
    {"paused", NC_("page", "Paused")},
    {"resume", NC_("page", "Resume")},
    {"won", NC_("page", "You win!")},
    {"wonPack", NC_("page", "You cleared every maze!")},
    {"lost", NC_("page", "Game over")},
    {"record", NC_("page", "A new best!")},
    {"again", NC_("page", "Play again")},
    {"saveReplay", NC_("page", "Save replay")},
    {"menu", NC_("page", "Menu")},
    {"mazekit", NC_("page", "Mazekit's game: eat every coin.")},
    {"berkeley", NC_("page", "Berkeley's game: eat every coin. Each round costs a point.")},
    {"arcade", NC_("page", "The arcade game: eat every coin and power-up.")},
    {"keys", NC_("page", "Arrows or W A S D steer, and P pauses.")},
    {"keysAndStop", NC_("page", "Arrows or W A S D steer, X stops, and P pauses.")},
    {"touch", NC_("page", "Swipe to steer.")},
    {"touchAndStop", NC_("page", "Swipe to steer, and tap to stop.")},
};

/* `text` may be NULL, or not be UTF-8. */
static void set_text(json_t *object, const char *key, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    json_object_set_new(object, key, json_string(valid));
}

static json_t *add_level(json_t *contents, const char *path)
{
    json_t *level = json_pack("{s:[]}", "rows");
    set_text(level, "path", path);
    json_array_append_new(json_object_get(contents, "levels"), level);
    return level;
}

static int32_t send_number(void *out, int32_t value)
{
    g_string_append_printf(out, "%d ", value);
    return value;
}

static void *keep_array(G_GNUC_UNUSED void *out, void *array, G_GNUC_UNUSED size_t size)
{
    return array;
}

/* A map without a name of its own is called after its file, which players need not see. */
static char *choose_title(const LmSource *source, const char *name)
{
    g_autofree char *file = lm_source_base_name(source);
    GString *title = g_string_new(name);
    const char *suffix = strrchr(name, '.');
    if (lm_source_is_lone(source) && g_str_equal(name, file) && suffix && suffix != name)
        g_string_erase(title, suffix - name, (gssize)strcspn(suffix, "#"));
    return g_string_free(title, FALSE);
}

/* Returns the maze's entry among the levels, or NULL if it has errors. */
static json_t *add_maze(json_t *contents, const LmSource *source, const char *path,
                        LmDifficulty difficulty, GError **error)
{
    g_autoptr(LmLevel) level = lm_level_compile(source, difficulty, error);
    if (!level)
        return NULL;
    const LmGrid *grid = &lm_maze_of(level)->grid;
    g_autofree char *fingerprint = lm_source_fingerprint(source);
    /* A large maze has millions of numbers, which take far less memory as one string. */
    g_autoptr(GString) numbers = g_string_new(NULL);
    lm_maze_transfer((LmMaze *)level, &(LmChannel){send_number, keep_array, numbers});
    json_t *entry = add_level(contents, path);
    g_autofree char *title = choose_title(source, level->name);
    set_text(entry, "name", title);
    set_text(entry, "author", level->author);
    set_text(entry, "fingerprint", fingerprint);
    set_text(entry, "game", lm_game_names[level->game]);
    json_object_set_new(entry, "canStop", json_boolean(lm_maze_of(level)->game->can_stop));
    set_text(entry, "numbers", g_strchomp(numbers->str));
    for (int y = 0; y < grid->height; y++) {
        const char *row = grid->cells + lm_grid_index(grid, (LmPoint){0, y});
        json_array_append_new(json_object_get(entry, "rows"),
                              json_stringn(row, (size_t)grid->width));
    }
    return entry;
}

static gboolean add_lone_maze(json_t *contents, const LmSource *source, LmDifficulty difficulty,
                              GError **error)
{
    if (source->kind != &lm_maze_kind) {
        g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT, _("only mazes can be exported"));
        return FALSE;
    }
    const json_t *maze = add_maze(contents, source, "", difficulty, error);
    if (!maze)
        return FALSE;
    json_object_set(contents, "name", json_object_get(maze, "name"));
    json_object_set(contents, "author", json_object_get(maze, "author"));
    return TRUE;
}

static gboolean add_pack(json_t *contents, const LmSource *source, LmDifficulty difficulty,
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
    g_autofree char *name = lm_pack_name(source);
    set_text(contents, "name", name);
    set_text(contents, "author", pack.author);
    set_text(contents, "text", pack.text);
    json_object_set_new(contents, "lives", json_integer(lm_maze_lives(pack.lives, difficulty)));
    json_object_set_new(contents, "extraLifeEvery", json_integer(pack.extra_life_every));
    guint mazes = 0;
    for (guint each = 0; each < pack.levels->len; each++) {
        const char *path = g_array_index(pack.levels, LmPackEntry, each).path;
        g_autofree char *shown = lm_printable(path);
        g_autoptr(LmSource) level = lm_pack_open_level(source, path, error);
        if (!level ||
            (level->kind == &lm_maze_kind && !add_maze(contents, level, path, difficulty, error))) {
            g_prefix_error(error, "%s: ", shown);
            return FALSE;
        }
        mazes += level->kind == &lm_maze_kind;
        if (level->kind == &lm_maze_kind)
            continue;
        g_ptr_array_add(
            notes,
            g_strdup_printf(_("The quest %s is left out, since a page plays only mazes."), shown));
        add_level(contents, path);
    }
    if (mazes == 0)
        g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT, _("only mazes can be exported"));
    return mazes > 0;
}

/* The Contents of game.js, so far without a name or levels. */
static json_t *new_contents(LmDifficulty difficulty)
{
    json_t *colors = json_object();
    for (const char *cell = "#-@.o;A5678"; *cell; cell++) {
        g_autofree char *color = g_strdup_printf("#%06x", lm_cell_type(*cell)->color);
        set_text(colors, (char[]){*cell, '\0'}, color);
    }
    json_t *translated = json_object();
    for (gsize each = 0; each < G_N_ELEMENTS(words); each++)
        set_text(translated, words[each].key,
                 g_dpgettext2(GETTEXT_PACKAGE, "page", words[each].text));
    return json_pack("{s:s, s:i, s:o, s:o, s:[]}", "difficulty", lm_difficulty_names[difficulty],
                     "lives", 0, "colors", colors, "words", translated, "levels");
}

/* For unpack() in game.js. Base64 has no character that HTML could take for markup. */
static char *pack_bytes(const void *bytes, size_t size)
{
    uLongf length = compressBound(size);
    g_autofree Bytef *packed = g_malloc(length);
    if (compress(packed, &length, bytes, size) != Z_OK)
        g_error("zlib is out of memory");
    return g_base64_encode(packed, length);
}

/* In one pass, so that no text from a level is ever taken for a blank to fill. */
static char *fill_template(const json_t *contents)
{
    char *json = json_dumps(contents, JSON_COMPACT);
    g_autofree char *packed = pack_bytes(json, strlen(json));
    free(json);
    g_autofree char *core = pack_bytes(lm_web_core, lm_web_core_size);
    const char *name = json_string_value(json_object_get(contents, "name"));
    g_autofree char *title = g_markup_escape_text(name, -1);
    g_autofree char *needs =
        g_markup_escape_text(_("This game needs JavaScript, and a browser of 2023 or later."), -1);
    const char *const blanks[][2] = {{"@TITLE@", title},
                                     {"@NEEDS@", needs},
                                     {"@CONTENTS@", packed},
                                     {"@CORE@", core},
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
    json_auto_t *contents = new_contents(difficulty);
    const gboolean is_whole = source->kind == &lm_pack_kind
                                  ? add_pack(contents, source, difficulty, notes, error)
                                  : add_lone_maze(contents, source, difficulty, error);
    return is_whole ? fill_template(contents) : NULL;
}
