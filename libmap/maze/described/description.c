#include "maze/described/description.h"

#include "base/error.h"
#include "maze/described/scanner.h"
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
    const gboolean has_words = builder->description->cells == LM_CELLS_WORDS ||
                               builder->description->format.habits.is_tiled;
    if (!token->text && token->low > token->high)
        fail(builder, key, _("the range '%s' runs backwards"), word);
    else if (!has_words && (token->text ? g_utf8_strlen(token->text, -1) > 1 : token->high > 9))
        fail(builder, key,
             _("'%s' is not one character; put blanks between tokens, or set Cells=words"), word);
    else if (has_words && !builder->description->literals && token->text &&
             strpbrk(token->text, " ,;[]{}()\"'"))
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

/* Without its empty words; NULL if it has no others. */
static GStrv read_words(Builder *builder, LmMapsKey key)
{
    const char *value = read_text(builder, key);
    g_autofree char *shown = value ? lm_printable(value) : NULL;
    g_autofree char *words = shown ? g_strdup(g_strstrip(g_strdelimit(shown, ",;", ' '))) : NULL;
    return words && *words ? g_regex_split_simple(" +", words, 0, 0) : NULL;
}

static void read_literal(Builder *builder)
{
    LmDescription *description = builder->description;
    const char *language = read_text(builder, LM_MAPS_LANGUAGE);
    description->language = lm_language_named(language ? language : lm_languages->name);
    if (!description->language) {
        g_autoptr(GString) names = g_string_new(lm_languages->name);
        for (const LmLanguage *each = lm_languages + 1; each->name; each++)
            g_string_append_printf(names, ", %s", each->name);
        fail(builder, LM_MAPS_LANGUAGE, _("%s cannot be '%s'; use one of: %s"),
             lm_maps_keys[LM_MAPS_LANGUAGE].name, language, names->str);
    }
    description->literals = read_words(builder, LM_MAPS_LITERAL);
    description->maze = MAX(read_number(builder, LM_MAPS_MAZE, 1, MOST_SKIPPED_LINES), 1);
    for (LmMapsKey key = LM_MAPS_MAZE; key <= LM_MAPS_UNTIL; key++) {
        const gboolean needs_literal = key < LM_MAPS_AFTER;
        if (key != LM_MAPS_CELLS && read_text(builder, key) &&
            needs_literal != (description->literals != NULL))
            fail(builder, key,
                 needs_literal ? _("%s needs the key Literal")
                               : _("%s cannot be combined with Literal"),
                 lm_maps_keys[key].name);
    }
    if (description->values[LM_MAPS_FIELD] || description->values[LM_MAPS_BITS])
        description->cells = LM_CELLS_WORDS;
}

static void read_bits(Builder *builder)
{
    static const int order[LM_BIT_COUNT] = {LM_LEFT, LM_UP,       LM_RIGHT,
                                            LM_DOWN, LM_BIT_COIN, LM_BIT_POWER_UP};
    LmDescription *description = builder->description;
    g_auto(GStrv) words = read_words(builder, LM_MAPS_BITS);
    const guint count = words ? g_strv_length(words) : 0;
    description->has_bits = count > 0;
    guint used = 0;
    gboolean is_valid = count == LM_BIT_COUNT || count == LM_BIT_POWER_UP;
    for (guint each = 0; is_valid && each < count; each++) {
        guint *bit = &description->bits[order[each]];
        is_valid = lm_token_number(words[each], strlen(words[each]), bit) && *bit > 0 &&
                   (*bit & (*bit - 1)) == 0 && !(*bit & used);
        used |= *bit;
    }
    if (description->has_bits && !is_valid)
        fail(builder, LM_MAPS_BITS,
             _("Bits takes those of the left, top, right and bottom wall, of the coin, and perhaps "
               "of the power-up, as in 1 2 4 8 16"));
}

/* A place is an <index>, or an <x> and a <y> that follow each other. */
static gboolean suits_key(const GArray *blanks, LmMapsKey key)
{
    const LmBlank *blank = (const LmBlank *)(const void *)blanks->data;
    for (guint at = 0; at < blanks->len; at++) {
        const LmQuantity quantity = blank[at].quantity;
        if ((quantity > LM_QUANTITY_INDEX) != (key == LM_MAPS_CONSTANTS))
            return FALSE;
        if (quantity < LM_QUANTITY_INDEX &&
            (++at == blanks->len || quantity + blank[at].quantity != LM_QUANTITY_X + LM_QUANTITY_Y))
            return FALSE;
    }
    return TRUE;
}

static void give_file_role(Builder *builder, LmMapsKey key, LmPointer *pointer)
{
    const char **paths = builder->description->code_files;
    const int room = G_N_ELEMENTS(builder->description->code_files);
    g_autofree char *fenced = g_strconcat("/", pointer->path, "/", NULL);
    int slot = 0;
    while (slot < room && paths[slot] && !g_str_equal(paths[slot], pointer->path))
        slot++;
    if (fenced[1] == '/' || strstr(fenced, "/../")) {
        fail(builder, key, _("'%s' leads out of the folder of mazekit.ini"), pointer->path);
    } else if (slot == room) {
        fail(builder, key, _("a section can point into at most %d other files"), room);
    } else {
        paths[slot] = pointer->path;
        pointer->file = (LmFileRole)(LM_FILE_CODE + slot);
    }
}

static void read_pointers(Builder *builder, LmMapsKey key)
{
    const char *value = read_text(builder, key);
    g_autoptr(GError) error = NULL;
    GPtrArray *pointers = value && *value ? lm_pointers_parse(value, &error) : NULL;
    builder->description->pointers[key] = pointers;
    if (error)
        fail(builder, key, "%s", error->message);
    for (guint each = 0; pointers && each < pointers->len; each++) {
        LmPointer *pointer = pointers->pdata[each];
        if (!suits_key(pointer->blanks, key))
            fail(builder, key,
                 key == LM_MAPS_CONSTANTS
                     ? _("%s takes <width>, <height>, <cells>, <coins>, <powerups> or <food>")
                     : _("%s takes an <x> and a <y>, or an <index>, for each place"),
                 lm_maps_keys[key].name);
        if (pointer->path)
            give_file_role(builder, key, pointer);
    }
}

/* The games of the built-in formats are known to do both of these. */
static bool read_habit(Builder *builder, LmMapsKey key)
{
    return value_of(builder, key)
               ? read_choice(builder, key, (const char *[]){"false", "true", NULL})
               : builder->description->built_in->name != NULL;
}

static void read_surroundings(Builder *builder)
{
    LmDescription *description = builder->description;
    LmMapFormat *format = &description->format;
    read_places(builder, LM_MAPS_PLAYER_AT, &format->player_at);
    read_places(builder, LM_MAPS_GHOSTS_AT, &format->ghosts_at);
    read_places(builder, LM_MAPS_POWER_UPS_AT, &description->power_ups_at);
    for (LmMapsKey key = LM_MAPS_PLAYER_FROM; key <= LM_MAPS_CONSTANTS; key++)
        read_pointers(builder, key);
    description->ghost_count = read_number(builder, LM_MAPS_GHOST_COUNT, 1, MOST_TOKENS);
    format->moves_player = description->pointers[LM_MAPS_PLAYER_FROM] != NULL;
    format->moves_ghosts = description->pointers[LM_MAPS_GHOSTS_FROM] != NULL;
    format->draws_walls = read_habit(builder, LM_MAPS_DRAWS_WALLS);
    format->counts_coins = read_habit(builder, LM_MAPS_COUNTS_COINS);
    format->unconfirmed = read_words(builder, LM_MAPS_UNCONFIRMED);
}

/* Some formats can write cells that have no token of their own. */
static void add_implied_spellings(LmDescription *description)
{
    const char *cells = description->format.habits.is_tiled  ? "# .o;-5678@"
                        : !description->has_bits             ? ""
                        : description->bits[LM_BIT_POWER_UP] ? "# .o"
                                                             : "# .";
    for (; *cells; cells++) {
        if (!description->spellings[(guchar)*cells])
            description->spellings[(guchar)*cells] = g_strdup(_(lm_cell_type(*cells)->name));
    }
    if (description->pointers[LM_MAPS_POWER_UPS_FROM] && !description->spellings[LM_CELL_POWER])
        description->spellings[LM_CELL_POWER] = g_strdup(description->spellings[LM_CELL_COIN]);
}

static void build(Builder *builder)
{
    LmDescription *description = builder->description;
    description->built_in = find_built_in(builder);
    description->format.habits = description->built_in->habits;
    /* A section that lays its files out anew has a loader of its own. */
    for (LmMapsKey key = LM_MAPS_LITERAL; key <= LM_MAPS_HEIGHT; key++) {
        if (description->values[key])
            description->format.habits.loader_limits = 0;
    }
    description->cells = (LmCellsMode)read_choice(builder, LM_MAPS_CELLS, lm_cells_mode_names);
    read_literal(builder);
    read_bits(builder);
    description->after = read_text(builder, LM_MAPS_AFTER);
    description->until = read_text(builder, LM_MAPS_UNTIL);
    description->skip = read_number(builder, LM_MAPS_SKIP, 0, MOST_SKIPPED_LINES);
    description->width = read_number(builder, LM_MAPS_WIDTH, 1, LM_MAZE_MAX_SIDE);
    description->height = read_number(builder, LM_MAPS_HEIGHT, 1, LM_MAZE_MAX_SIDE);
    description->format.width =
        description->width +
        (description->has_bits && description->width ? description->width + 1 : 0);
    description->format.height =
        description->height +
        (description->has_bits && description->height ? description->height + 1 : 0);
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
    read_surroundings(builder);
    read_roles(builder, FALSE);
    read_roles(builder, TRUE);
    add_implied_spellings(description);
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
    const gboolean has_surroundings = description->after || description->until ||
                                      description->skip > 0 ||
                                      !lm_language_is_text(description->language);
    format->suffix = description->built_in->suffix ? description->built_in->suffix : ".txt";
    format->is_built_in = description->built_in->name != NULL;
    format->shares_tokens = description->has_bits || format->habits.is_tiled;
    format->has_text_rows = description->cells == LM_CELLS_CHARACTERS && !format->shares_tokens;
    format->needs_more =
        !format->habits.is_tiled && (has_surroundings || description->cells == LM_CELLS_QUOTED);
    format->may_hold_more = has_surroundings || description->literals || format->shares_tokens ||
                            description->values[LM_MAPS_HEIGHT] ||
                            (description->values[LM_MAPS_CELLS] && !format->has_text_rows);
    g_autoptr(GString) roles = g_string_new(lm_cells_mode_names[description->cells]);
    for (LmMapsKey key = LM_MAPS_WALL; key <= LM_MAPS_OTHER; key++)
        g_string_append_printf(roles, "\n%s", value_of(builder, key) ? value_of(builder, key) : "");
    format->legend = format->shares_tokens ? NULL : g_strdup_printf("%08x", g_string_hash(roles));
}

static const char *spell(const LmMapFormat *format, char cell)
{
    return lm_description_of(format)->spellings[cell & 127];
}

static void clear_description(gpointer data)
{
    LmDescription *description = data;
    for (LmMapsKey key = 0; key < LM_MAPS_KEY_COUNT; key++) {
        g_free(description->values[key]);
        g_clear_pointer(&description->pointers[key], g_ptr_array_unref);
    }
    g_strfreev(description->literals);
    g_strfreev(description->format.unconfirmed);
    g_free(description->power_ups_at.cells);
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
    if (!builder.message) {
        set_capabilities(&builder);
        return g_steal_pointer(&description);
    }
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
