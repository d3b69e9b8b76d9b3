/* Guessing what a game keeps outside its grid: sizes, counts, and its habits. */
#include "maze/described/numbers.h"
#include "maze/described/role-names.h"
#include "maze/guess/starts.h"

#include <glib/gi18n-lib.h>

enum {
    MOST_CONSTANTS = 8,
    SMALLEST_COUNT = 20, /* a smaller one may be any number */
};

typedef struct {
    LmGuess *guess;
    const LmCodeFile *own;
    int values[LM_QUANTITY_COUNT];
    GString *pointers;
    GString *reasons;
    GPtrArray *paths; /* of the other files that the guess points into */
    int count;
    gboolean has_count;
} Constants;

static void add_pointer(Constants *constants, const LmCodeFile *file, const char *pointer,
                        LmSpan cited)
{
    g_autofree char *reason = lm_code_cite(file, cited);
    lm_pointer_text_begin(constants->pointers, file, constants->own);
    g_string_append(constants->pointers, pointer);
    g_string_append_printf(constants->reasons, "%s%s", constants->count++ > 0 ? "; " : "", reason);
}

/* What a constant of that name and value is, or LM_QUANTITY_COUNT. */
static LmQuantity identify(const Constants *constants, const LmCodeFile *file,
                           const LmCodeConstant *constant)
{
    const char *text = file->text->str;
    const LmGuess *guess = constants->guess;
    /* Each file of data has numbers of its own, but all mazes share those in the code. */
    const gboolean is_data =
        file == constants->own && strstr(" text json yaml ", lm_language_of_path(file->path)->name);
    for (LmQuantity quantity = LM_QUANTITY_FOOD;
         quantity >= LM_QUANTITY_COINS && (is_data || !guess->counts_differ); quantity -= 2) {
        if (constant->value == constants->values[quantity] && constant->value >= SMALLEST_COUNT &&
            (lm_name_has(text, constant->name, " eaten collected remaining ") ||
             lm_name_read(text, constant->name).role == LM_CELL_COIN))
            return quantity;
    }
    const gboolean is_of_maze =
        is_data ||
        lm_name_has(text, constant->name, " map maze board grid level tiles cols columns rows ");
    if (!is_of_maze || (guess->sizes_differ && !is_data))
        return LM_QUANTITY_COUNT;
    if (constant->value == constants->values[LM_QUANTITY_WIDTH] &&
        lm_name_has(text, constant->name, " width cols columns "))
        return LM_QUANTITY_WIDTH;
    return constant->value == constants->values[LM_QUANTITY_HEIGHT] &&
                   lm_name_has(text, constant->name, " height rows ")
               ? LM_QUANTITY_HEIGHT
               : LM_QUANTITY_COUNT;
}

static void find_named(Constants *constants, const LmCodeFile *file)
{
    for (guint each = 0; each < file->constants->len && constants->count < MOST_CONSTANTS; each++) {
        const LmCodeConstant *constant = &g_array_index(file->constants, LmCodeConstant, each);
        const LmQuantity quantity = identify(constants, file, constant);
        if (quantity == LM_QUANTITY_COUNT)
            continue;
        g_autoptr(GString) pointer = g_string_new(NULL);
        lm_pointer_text_copy(pointer, file, (LmSpan){constant->name.start, constant->span.start});
        g_string_append_printf(pointer, "<%s>", lm_quantity_names[quantity]);
        const gboolean is_known =
            file == constants->own || g_ptr_array_find(constants->paths, file->path, NULL);
        if (!lm_pointer_text_try(pointer->str, file, constant->span.start, 0) ||
            (!is_known && constants->paths->len == 3))
            continue;
        if (!is_known)
            g_ptr_array_add(constants->paths, file->path);
        add_pointer(constants, file, pointer->str,
                    (LmSpan){constant->name.start, constant->span.end});
        constants->has_count |= quantity >= LM_QUANTITY_COINS;
    }
}

/* A size without a name stands in the maze's declaration, or in the first line of its file. */
static void find_declared(Constants *constants)
{
    static const char *const forms[] = {"%[<height>][<width>]", "%[<cells>]",
                                        "<width> <height>",     "<height> <width>",
                                        "<width>,<height>",     "<height>,<width>"};
    const LmCodeFile *own = constants->own;
    const char *names = constants->guess->values[LM_MAPS_LITERAL];
    g_autofree char *name = names ? g_strndup(names, strcspn(names, " ")) : NULL;
    for (gsize each = 0; name && each < G_N_ELEMENTS(forms); each++) {
        g_autoptr(GString) pointer = g_string_new(forms[each]);
        const gboolean is_header = g_string_replace(pointer, "%", name, 1) == 0;
        g_autoptr(GPtrArray) parsed = lm_pointers_parse(pointer->str, NULL);
        g_auto(LmMatch) match = {0};
        if (!parsed || (is_header && !g_ascii_isdigit(*own->code->str)) ||
            !lm_pointer_match(parsed->pdata[0], own->code, 0, &match))
            continue;
        const LmNumber *numbers = (const LmNumber *)(const void *)match.numbers->data;
        gboolean fits =
            !is_header || (numbers[0].span.start == 0 && strchr("\r\n", own->code->str[match.end]));
        for (guint at = 0; at < match.numbers->len; at++)
            fits &= numbers[at].value == constants->values[numbers[at].blank.quantity];
        if (fits) {
            add_pointer(constants, own, pointer->str,
                        (LmSpan){numbers[0].span.start - !is_header, match.end});
            return;
        }
    }
}

/* Whether the code draws something where it meets a wall's token. */
static LmSpan find_drawing(const LmGuess *guess, const LmCodeFile *file)
{
    for (guint each = 0; each < file->clues->len; each++) {
        const LmClue *clue = &g_array_index(file->clues, LmClue, each);
        g_autofree char *text = clue->draws ? g_strndup(file->text->str + clue->token.start,
                                                        clue->token.end - clue->token.start)
                                            : NULL;
        const LmGuessedToken *token = text ? lm_guess_find_token(guess, text) : NULL;
        if (token && token->cell == LM_CELL_WALL &&
            (!g_ascii_isdigit(*text) || strcasestr(file->text->str, "wall")))
            return clue->name;
    }
    return file->draws_walls;
}

static void note_habit(LmGuess *guess, LmMapsKey key, const LmCodeFile *file, LmSpan evidence)
{
    if (!guess->values[key] && !guess->values[LM_MAPS_FORMAT] && evidence.end > 0)
        lm_guess_set(guess, key, g_strdup("true"), lm_code_cite(file, evidence), FALSE);
}

static void measure(Constants *constants)
{
    const LmGuess *guess = constants->guess;
    g_autoptr(LmDescription) description = lm_guess_describe(guess, "", NULL);
    for (LmQuantity quantity = LM_QUANTITY_WIDTH; description && quantity < LM_QUANTITY_COUNT;
         quantity++)
        constants->values[quantity] =
            lm_numbers_measure(&(LmMap){.format = &description->format}, &guess->cells, quantity);
    /* The cells do not show the power-ups that the code lists. */
    if (guess->values[LM_MAPS_POWER_UPS_FROM])
        constants->values[LM_QUANTITY_COINS] = 0;
}

void lm_guess_surroundings(LmGuess *guess, const LmText *text, const LmCode *code)
{
    const LmCodeFile *own = lm_code_find(code, text);
    lm_guess_starts(guess, own, code);
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    Constants constants = {guess, own, .pointers = g_string_new(NULL), g_string_new(NULL), paths};
    measure(&constants);
    find_declared(&constants);
    for (guint at = 0; at < code->files->len && !guess->values[LM_MAPS_FORMAT]; at++) {
        if (lm_code_speaks_for(code->files->pdata[at], own))
            find_named(&constants, code->files->pdata[at]);
    }
    lm_guess_set(guess, LM_MAPS_CONSTANTS, g_string_free(constants.pointers, constants.count == 0),
                 g_string_free(constants.reasons, constants.count == 0), FALSE);
    for (guint at = 0; at < code->files->len; at++) {
        const LmCodeFile *file = code->files->pdata[at];
        if (!lm_code_speaks_for(file, own))
            continue;
        note_habit(guess, LM_MAPS_DRAWS_WALLS, file, find_drawing(guess, file));
        note_habit(guess, LM_MAPS_COUNTS_COINS, file,
                   constants.has_count ? (LmSpan){0} : file->counts_coins);
    }
}
