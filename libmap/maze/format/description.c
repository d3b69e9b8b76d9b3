#include "maze/format/description.h"

#include "base/error.h"
#include "maze/format/scanner.h"
#include "play/replay-text.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_SKIPPED_LINES = 1000000,
    MOST_TOKENS = 1024,
};

/* The first mistake ends the work. */
typedef struct {
    LmDescription *description;
    LmMapsKey culprit;
    char *message;
} Builder;

G_GNUC_PRINTF(3, 4)
static void fail(Builder *builder, LmMapsKey key, const char *format, ...)
{
    if (builder->message)
        return;
    va_list arguments;
    va_start(arguments, format);
    builder->message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    builder->culprit = key;
}

static const char *value_of(const Builder *builder, LmMapsKey key)
{
    const LmDescription *description = builder->description;
    return description->values[key] ? description->values[key] : description->built_in->values[key];
}

/* The first word is the default. */
static int read_choice(Builder *builder, LmMapsKey key, const char *const *words)
{
    const char *value = value_of(builder, key);
    for (int each = 0; words[each]; each++) {
        if (!value || g_ascii_strcasecmp(value, words[each]) == 0)
            return each;
    }
    g_autofree char *choices = g_strjoinv(", ", (GStrv)words);
    fail(builder, key, _("%s cannot be '%s'; use one of: %s"), lm_maps_keys[key].name, value,
         choices);
    return 0;
}

static int read_number(Builder *builder, LmMapsKey key, int least, int most)
{
    const char *value = value_of(builder, key);
    gint64 number = 0;
    if (value && !g_ascii_string_to_signed(value, 10, least, most, &number, NULL))
        fail(builder, key, _("%s must be a whole number from %d to %d, not '%s'"),
             lm_maps_keys[key].name, least, most, value);
    return (int)number;
}

static const char *read_text(Builder *builder, LmMapsKey key)
{
    const char *value = value_of(builder, key);
    if (value && *value == '\0')
        fail(builder, key, _("'%s' has no value"), lm_maps_keys[key].name);
    return value;
}

static void read_places(Builder *builder, LmMapsKey key, LmStarts *starts)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(LmPoint));
    const char *value = read_text(builder, key);
    g_auto(GStrv) words = g_strsplit_set(value ? value : "", " \t,;", -1);
    int numbers[2];
    int count = 0;
    gboolean is_valid = TRUE;
    for (char **word = words; *word && is_valid; word++) {
        guint64 number = 0;
        if (**word == '\0')
            continue;
        is_valid = g_ascii_string_to_unsigned(*word, 10, 1, LM_MAZE_MAX_SIDE, &number, NULL);
        numbers[count++ % 2] = (int)number - 1;
        if (count % 2 == 0)
            g_array_append_vals(places, &(LmPoint){numbers[0], numbers[1]}, 1);
    }
    starts->count = places->len;
    starts->cells = (LmPoint *)(void *)g_array_free(places, FALSE);
    if (!is_valid || count % 2 != 0 || (key == LM_MAPS_PLAYER_AT && count > 2))
        fail(builder, key, _("%s takes a column and a row from 1, as in 14,24"),
             lm_maps_keys[key].name);
}

/* The role that already has one of the token's spellings, or 0. */
static char find_overlap(const LmDescription *description, const LmToken *token)
{
    if (token->text)
        return lm_description_find_token(description, token->text, strlen(token->text));
    for (guint each = 0; each < description->tokens->len; each++) {
        const LmToken *other = &g_array_index(description->tokens, LmToken, each);
        LmToken range = *other;
        if (other->text && !lm_token_number(other->text, strlen(other->text), &range.low))
            continue;
        if (range.low <= token->high && (other->text ? range.low : range.high) >= token->low)
            return other->cell;
    }
    return 0;
}

static void check_token(Builder *builder, LmMapsKey key, const char *word, const LmToken *token)
{
    const gboolean has_words = builder->description->cells == LM_CELLS_WORDS;
    if (!token->text && token->low > token->high)
        fail(builder, key, _("the range '%s' runs backwards"), word);
    else if (!has_words && (token->text ? g_utf8_strlen(token->text, -1) > 1 : token->high > 9))
        fail(builder, key,
             _("'%s' is not one character; put blanks between tokens, or set Cells=words"), word);
    else if (has_words && token->text && strpbrk(token->text, " ,;[]{}()\"'"))
        fail(builder, key,
             _("'%s' cannot be a word; put blanks between tokens, and leave out commas and quotes"),
             word);
    else if (builder->description->tokens->len >= MOST_TOKENS)
        fail(builder, key, _("there are more than %d tokens; use ranges"), MOST_TOKENS);
}

/* A built-in format's token gives way to the section's own. */
static void add_token(Builder *builder, LmMapsKey key, const char *word, gboolean is_inherited)
{
    LmDescription *description = builder->description;
    LmToken token = {.cell = lm_maps_keys[key].cell};
    const char *dash = strchr(word, '-');
    if (!dash || !lm_token_number(word, (gsize)(dash - word), &token.low) ||
        !lm_token_number(dash + 1, strlen(dash + 1), &token.high))
        token.text = g_strdup(g_str_equal(word, "space") ? " " : word);
    const char rival = find_overlap(description, &token);
    if (!is_inherited && rival && rival != token.cell)
        fail(builder, key, _("'%s' has two roles"), word);
    if (!is_inherited)
        check_token(builder, key, word, &token);
    if (builder->message || (is_inherited && rival)) {
        g_free(token.text);
        return;
    }
    g_array_append_val(description->tokens, token);
    char **spelling = &description->spellings[(guchar)token.cell];
    if (*spelling)
        return;
    *spelling = token.text ? g_strdup(token.text) : g_strdup_printf("%u", token.low);
    if (description->cells == LM_CELLS_QUOTED && strchr("\\\"'", **spelling)) {
        g_autofree char *bare = *spelling;
        *spelling = g_strconcat("\\", bare, NULL);
    }
}

static void read_roles(Builder *builder, gboolean is_inherited)
{
    const LmDescription *description = builder->description;
    for (LmMapsKey key = LM_MAPS_WALL; key < LM_MAPS_OTHER; key++) {
        if ((description->values[key] == NULL) != is_inherited || !value_of(builder, key))
            continue;
        g_auto(GStrv) words = g_strsplit_set(value_of(builder, key), " \t", -1);
        for (char **word = words; *word && !builder->message; word++) {
            if (**word != '\0')
                add_token(builder, key, *word, is_inherited);
        }
    }
}

static const LmBuiltIn *find_built_in(Builder *builder)
{
    const char *name = builder->description->values[LM_MAPS_FORMAT];
    g_autoptr(GString) names = g_string_new(NULL);
    const LmBuiltIn *built_in = lm_built_ins;
    for (; built_in->name && (!name || g_ascii_strcasecmp(name, built_in->name) != 0); built_in++)
        g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", built_in->name);
    if (name && !built_in->name)
        fail(builder, LM_MAPS_FORMAT, _("'%s' is not a format; use one of: %s"), name, names->str);
    return built_in;
}

static void build(Builder *builder)
{
    LmDescription *description = builder->description;
    description->built_in = find_built_in(builder);
    description->format.habits = description->built_in->habits;
    /* A section that lays its files out anew has a loader of its own. */
    for (LmMapsKey key = LM_MAPS_CELLS; key <= LM_MAPS_HEIGHT; key++) {
        if (description->values[key])
            description->format.habits.loader_limits = 0;
    }
    description->cells = (LmCellsMode)read_choice(builder, LM_MAPS_CELLS, lm_cells_mode_names);
    description->after = read_text(builder, LM_MAPS_AFTER);
    description->until = read_text(builder, LM_MAPS_UNTIL);
    description->skip = read_number(builder, LM_MAPS_SKIP, 0, MOST_SKIPPED_LINES);
    description->format.width = read_number(builder, LM_MAPS_WIDTH, 1, LM_MAZE_MAX_SIDE);
    description->format.height = read_number(builder, LM_MAPS_HEIGHT, 1, LM_MAZE_MAX_SIDE);
    description->format.wraps =
        read_choice(builder, LM_MAPS_EDGES, (const char *[]){"closed", "wrap", NULL});
    description->is_ragged =
        read_choice(builder, LM_MAPS_RAGGED, (const char *[]){"false", "true", NULL});
    description->format.other = "?# "[read_choice(
        builder, LM_MAPS_OTHER, (const char *[]){"error", "wall", "floor", NULL})];
    description->format.names_game = description->values[LM_MAPS_GAME] != NULL;
    description->format.game = description->format.names_game
                                   ? (LmGameId)read_choice(builder, LM_MAPS_GAME, lm_game_names)
                               : description->format.habits.is_berkeley ? LM_GAME_BERKELEY
                                                                        : LM_GAME_ARCADE;
    read_places(builder, LM_MAPS_PLAYER_AT, &description->format.player_at);
    read_places(builder, LM_MAPS_GHOSTS_AT, &description->format.ghosts_at);
    read_roles(builder, FALSE);
    read_roles(builder, TRUE);
    if (!description->spellings[LM_CELL_WALL] && description->format.other != LM_CELL_WALL)
        fail(builder, LM_MAPS_WALL, _("no token is a wall; set Wall, or start from a Format"));
    for (int byte = 1; byte < 128; byte++)
        description->cell_of_ascii[byte] =
            lm_description_find_token(description, &(char){(char)byte}, 1);
}

static void set_capabilities(const Builder *builder)
{
    LmDescription *description = builder->description;
    LmMapFormat *format = &description->format;
    const gboolean has_surroundings =
        description->after || description->until || description->skip > 0;
    format->suffix = description->built_in->suffix ? description->built_in->suffix : ".txt";
    format->is_built_in = description->built_in->name != NULL;
    format->has_text_rows = description->cells == LM_CELLS_CHARACTERS;
    format->needs_more = has_surroundings || description->cells == LM_CELLS_QUOTED;
    format->may_hold_more = has_surroundings || description->values[LM_MAPS_HEIGHT] ||
                            (description->values[LM_MAPS_CELLS] && !format->has_text_rows);
    g_autoptr(GString) roles = g_string_new(lm_cells_mode_names[description->cells]);
    for (LmMapsKey key = LM_MAPS_WALL; key <= LM_MAPS_OTHER; key++)
        g_string_append_printf(roles, "\n%s", value_of(builder, key) ? value_of(builder, key) : "");
    format->legend = g_strdup_printf("%08x", g_string_hash(roles));
}

static const char *spell(const LmMapFormat *format, char cell)
{
    return lm_description_of(format)->spellings[cell & 127];
}

static void clear_description(gpointer data)
{
    LmDescription *description = data;
    for (LmMapsKey key = 0; key < LM_MAPS_KEY_COUNT; key++)
        g_free(description->values[key]);
    for (gsize cell = 0; cell < G_N_ELEMENTS(description->spellings); cell++)
        g_free(description->spellings[cell]);
    for (guint each = 0; each < description->tokens->len; each++)
        g_free(g_array_index(description->tokens, LmToken, each).text);
    g_array_unref(description->tokens);
    g_free(description->format.player_at.cells);
    g_free(description->format.ghosts_at.cells);
    g_free(description->format.legend);
    g_free((char *)description->format.name);
}

LmDescription *lm_description_new(const char *name, const char *const values[LM_MAPS_KEY_COUNT],
                                  LmMapsKey *culprit, GError **error)
{
    g_autoptr(LmDescription) description = g_atomic_rc_box_new0(LmDescription);
    description->format = (LmMapFormat){
        .name = lm_printable(name),
        .read = lm_described_read,
        .span = lm_described_span,
        .place = lm_described_place,
        .spell = spell,
        .patch = lm_described_patch,
        .row_spans = lm_described_row_spans,
        .rewrite = lm_described_rewrite,
        .write = lm_described_write_like,
        .clear = clear_description,
    };
    for (LmMapsKey key = 0; key < LM_MAPS_KEY_COUNT; key++)
        description->values[key] = g_strdup(values[key]);
    description->tokens = g_array_new(FALSE, FALSE, sizeof(LmToken));
    Builder builder = {.description = description};
    build(&builder);
    set_capabilities(&builder);
    if (!builder.message)
        return g_steal_pointer(&description);
    if (culprit)
        *culprit = builder.culprit;
    g_set_error_literal(error, LM_ERROR, LM_ERROR_FORMAT, builder.message);
    g_free(builder.message);
    return NULL;
}

LmDescription *lm_description_new_built_in(const char *name)
{
    const char *const values[LM_MAPS_KEY_COUNT] = {[LM_MAPS_FORMAT] = name};
    return lm_description_new(name, values, NULL, NULL);
}

LmDescription *lm_description_ref(const LmDescription *description)
{
    return g_atomic_rc_box_acquire((LmDescription *)description);
}

void lm_description_unref(LmDescription *description)
{
    g_atomic_rc_box_release_full(description, clear_description);
}

void lm_source_describe(LmSource *source, const LmDescription *description)
{
    lm_source_set_format(source, &description->format);
    LmText *proof = &source->files[LM_FILE_PROOF];
    if (source->path && !proof->path)
        proof->path = g_strconcat(source->path, ".replay", NULL);
}

char *lm_description_format(const LmDescription *description, const char *files)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "[Maps %s]\n", description->format.name);
    for (LmMapsKey key = 0; key < LM_MAPS_KEY_COUNT; key++) {
        const char *value = key == LM_MAPS_FILES && files ? files : description->values[key];
        if (value)
            g_string_append_printf(text, "%s=%s\n", lm_maps_keys[key].name, value);
    }
    return g_string_free(text, FALSE);
}
