/* Finding the pairs of numbers in code that may be places, and what stands there. */
#include "maze/described/role-names.h"
#include "maze/guess/code.h"
#include "maze/legend.h"

enum {
    DEEPEST = 16,
    LEAD_LENGTH = 12, /* lexemes */
    MOST_PLACES = 2000,
};

/* Pairs with such names are no starts. */
static const char others[] =
    " scatter target corner dir direction directions speed size velocity vel offset exit entry "
    "door "
    "tunnel portal fruit bonus text rect draw color colour sprite frame frames scale image eye "
    "eyes origin "
    "range random font translate outside deny return rotate dx dy move rgb ";
static const char sure_starts[] = " start starting spawn initial init default reset ";

/* What a line's names say. */
typedef struct {
    int first; /* lexemes */
    int end;
    int indent;
    gboolean is_read; /* the rest */
    char role;
    LmSpan owner;
    int start_weight;
    gboolean is_other;
} Line;

typedef struct {
    const LmScan *scan;
    Line lines[DEEPEST]; /* the current one, after those that it stands under */
    int depth;
} Walk;

static gboolean is_actor(char role)
{
    return role == LM_CELL_PLAYER || role == LM_CELL_POWER || lm_cell_is_ghost(role);
}

static void read_line(const LmScan *scan, Line *line)
{
    for (int at = line->first; !line->is_read && at < MIN(line->end, line->first + 2 * LEAD_LENGTH);
         at++) {
        if (!lm_scan_is_name(scan, at))
            continue;
        const LmSpan name = scan->lexemes[at].inner;
        const LmNamed named = lm_name_read(scan->text, name);
        /* A ghost's own name says more than its class, and a class more than the game's name. */
        if (is_actor(named.role) &&
            (!line->role || line->role == LM_CELL_PLAYER || named.role != LM_CELL_PLAYER) &&
            (named.role != LM_CELL_ANY_GHOST || !lm_cell_is_ghost(line->role))) {
            line->role = named.role;
            line->owner = scan->lexemes[at].span;
        }
        line->is_other |= named.role == LM_ROLE_HOUSE || lm_name_has(scan->text, name, others);
        line->start_weight = MAX(line->start_weight,
                                 lm_name_has(scan->text, name, sure_starts) ? 2 : named.is_start);
    }
    line->is_read = TRUE;
}

/* A comment on the line above may say whose code follows. */
static char read_heading(const LmScan *scan, int first)
{
    const LmSpan gap = {first > 0 ? scan->lexemes[first - 1].span.end : 0,
                        scan->lexemes[first].span.start};
    const char role = (char)(gap.end - gap.start < 100 ? lm_name_read(scan->text, gap).role : 0);
    return (char)(is_actor(role) ? role : 0);
}

static void enter_line(Walk *walk, int first)
{
    const LmScan *scan = walk->scan;
    Line line = {first, first + 1, .indent = 1};
    for (gsize at = scan->lexemes[first].span.start; at > 0 && strchr(" \t", scan->text[at - 1]);
         at--)
        line.indent++;
    while (line.end < scan->count && !scan->lexemes[line.end].starts_line)
        line.end++;
    /* A heading in a text file, and a brace on a line of its own, are not indented as others are.
     */
    if (scan->is_text &&
        (lm_scan_is_sign(scan, line.end - 1, ":") || lm_scan_is_sign(scan, first, "[")))
        line.indent = 0;
    if (walk->depth > 0 && line.end == first + 1 && lm_scan_is_sign(scan, first, "{") &&
        walk->lines[walk->depth - 1].indent == line.indent &&
        !lm_scan_is_sign(scan, first - 1, ",;}"))
        return;
    while (walk->depth > 0 &&
           (walk->depth == DEEPEST || walk->lines[walk->depth - 1].indent >= line.indent))
        walk->depth--;
    walk->lines[walk->depth++] = line;
}

/* Reads a value such as `13.5`, `14 * SIZE - 1` or `size * 22`, and returns its end; 0 for none. */
static int read_value(const LmScan *scan, int at, LmCodeNumber *number)
{
    *number = (LmCodeNumber){.has_factor =
                                 lm_scan_is_name(scan, at) && lm_scan_is_sign(scan, at + 1, "*")};
    at += 2 * number->has_factor;
    const char *start =
        lm_scan_is(scan, at, LM_LEXEME_WORD) ? scan->text + scan->lexemes[at].span.start : "";
    const gboolean is_negative = *start == '-';
    if (!g_ascii_isdigit(start[is_negative]))
        return 0;
    const char *end = start + is_negative + strspn(start + is_negative, G_CSET_DIGITS);
    end += *end == '.' && g_ascii_isdigit(end[1]) ? 1 + strspn(end + 1, G_CSET_DIGITS) : 0;
    if (g_ascii_isalpha(*end) && *end != 'f')
        return 0;
    number->span = (LmSpan){(gsize)(start - scan->text), (gsize)(end - scan->text)};
    number->value = g_ascii_strtod(start, NULL);
    for (at++; !lm_scan_ends(scan, at); at++) {
        const char sign = scan->text[scan->lexemes[at].span.start];
        /* A minus that stands right before a number is part of its word. */
        at += lm_scan_is_sign(scan, at, "*+-/");
        if (!strchr("*+-/", sign) || !lm_scan_is(scan, at, LM_LEXEME_WORD))
            return 0;
        if (!number->has_factor && sign != '*' &&
            g_ascii_isdigit(scan->text[scan->lexemes[at].span.end - 1]))
            return 0;
        number->is_lowered |= number->has_factor && sign == '-' &&
                              g_ascii_isdigit(scan->text[scan->lexemes[at].span.end - 1]);
        number->has_factor |= sign == '*';
    }
    return at;
}

/* Reads as in `x: 5` or `ghost_row[i] = 5`, and returns the end; 0 for anything else. */
static int read_axis(const LmScan *scan, int at, char *axis, LmCodeNumber *number)
{
    int sign = at + 1;
    if (lm_scan_is_sign(scan, sign, "[") && lm_scan_is_sign(scan, sign + 2, "]"))
        sign += 3;
    const int end = lm_scan_is_name(scan, at) && lm_scan_is_sign(scan, sign, "=:")
                        ? read_value(scan, sign + 1, number)
                        : 0;
    if (end == 0)
        return 0;
    const LmSpan name = lm_word_last_part(scan->text, scan->lexemes[at].inner);
    *axis = (char)(lm_name_has(scan->text, name, " x col column left ") ? 'x'
                   : lm_name_has(scan->text, name, " y row top ")       ? 'y'
                                                                        : 0);
    return *axis ? end : 0;
}

static int read_named_pair(const LmScan *scan, int at, LmCodePlace *place)
{
    const int middle = read_axis(scan, at, &place->first_axis, &place->numbers[0]);
    for (int next = middle; middle > 0 && next < middle + 7 && !lm_scan_is_sign(scan, next, "})");
         next++) {
        char axis = 0;
        const int end = read_axis(scan, next, &axis, &place->numbers[1]);
        if (end > 0)
            return axis != place->first_axis ? end : 0;
    }
    return 0;
}

/* As in `(9, 16)`, `new Ghost("red", 7, 5, ...)` and `start=13.5;23`. */
static int read_tuple(const LmScan *scan, int at, LmCodePlace *place)
{
    place->first_axis = 0;
    const gboolean follows_name = lm_scan_is_sign(scan, at - 1, ",") &&
                                  lm_scan_is_name(scan, at - 2) &&
                                  !lm_scan_is_sign(scan, at - 3, "*+-/");
    const int middle = follows_name || lm_scan_is_sign(scan, at - 1, "([{=")
                           ? read_value(scan, at, &place->numbers[0])
                           : 0;
    const int end = middle > 0 && lm_scan_is_sign(scan, middle, scan->is_text ? ",;" : ",")
                        ? read_value(scan, middle + 1, &place->numbers[1])
                        : 0;
    /* A longer list of numbers is a row or a colour, unless it makes an object. */
    const gboolean goes_on =
        end > 0 && lm_scan_is_sign(scan, end, ",") && lm_scan_is_number(scan, end + 1);
    return goes_on && !(lm_scan_is_sign(scan, at - 1, "(") && lm_scan_is_name(scan, at - 2)) ? 0
                                                                                             : end;
}

/* As in `'1,3': true`. */
static int read_string(const LmScan *scan, int at, LmCodePlace *place)
{
    gsize start = scan->lexemes[at].inner.start;
    for (int each = 0; each < 2; each++) {
        const gsize end = start + strspn(scan->text + start, G_CSET_DIGITS);
        if (end == start ||
            (each == 0 ? scan->text[end] != ',' : end != scan->lexemes[at].inner.end))
            return 0;
        place->numbers[each] =
            (LmCodeNumber){{start, end}, .value = g_ascii_strtod(scan->text + start, NULL)};
        start = end + 1;
    }
    return at + (lm_scan_is_sign(scan, at + 1, ":") && at + 2 < scan->count ? 3 : 1);
}

/* Under a heading of starts, colours stand for the actors. */
static char role_of_colour(const LmScan *scan, const Line *line)
{
    static const char *const colours[] = {" yellow ", " red ", " pink ", " blue cyan ", " orange "};
    for (gsize each = 0; each < G_N_ELEMENTS(colours); each++) {
        if (lm_name_has(scan->text, scan->lexemes[line->first].inner, colours[each]))
            return "@5786"[each];
    }
    return 0;
}

static char role_of_file(const char *path)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') : path;
    const char role = lm_name_read(name, (LmSpan){0, strlen(name)}).role;
    return (char)(is_actor(role) && role != LM_CELL_POWER ? role : 0);
}

/* `level` counts the lines between `own` and the `line` that it stands under. */
static void inherit_owner(const LmScan *scan, Line *own, const Line *line, int level,
                          LmCodePlace *place)
{
    place->role = (char)(level == 0 && line->start_weight == 2 ? role_of_colour(scan, own) : 0);
    place->owner = place->role ? place->parent : line->owner;
    if (!place->role)
        place->role = (char)(line->role ? line->role : read_heading(scan, line->first));
    place->weight = !place->role ? 0 : level < 2 ? 2 : 1;
}

/* Looks for the owner in the words before the pair, in the lines that it stands under, and in the
 * file's name. False if the pair is something else than a place. */
static gboolean find_owner(Walk *walk, Line *own, LmCodePlace *place)
{
    const LmScan *scan = walk->scan;
    read_line(scan, own);
    int start_weight = own->start_weight;
    place->role = own->role;
    place->owner = own->owner;
    place->weight = own->role ? 3 : 0;
    for (int depth = walk->depth - 2, level = 0; depth >= 0; depth--, level++) {
        Line *line = &walk->lines[depth];
        read_line(scan, line);
        if (level == 0 && line->is_other && own->start_weight == 0)
            return FALSE;
        if (level == 0)
            place->parent = scan->lexemes[line->first].span;
        start_weight = MAX(start_weight, level < 2 ? line->start_weight : 0);
        if (place->role)
            continue;
        if (line->role && lm_name_has(scan->text, line->owner, others))
            return FALSE;
        inherit_owner(scan, own, line, level, place);
    }
    if (!place->role && start_weight > 0)
        place->role = role_of_file(scan->file->path);
    place->weight += start_weight;
    return !own->is_other && place->weight > 0;
}

void lm_scan_places(const LmScan *scan)
{
    Walk walk = {.scan = scan};
    for (int at = 0, taken = 0; at < scan->count && scan->file->places->len < MOST_PLACES; at++) {
        if (at == 0 || scan->lexemes[at].starts_line)
            enter_line(&walk, at);
        LmCodePlace place = {.file = scan->file};
        int end = at < taken || lm_scan_is(scan, at, LM_LEXEME_SIGN)
                      ? 0
                      : read_named_pair(scan, at, &place);
        if (end == 0 && at >= taken)
            end = read_tuple(scan, at, &place);
        if (end == 0 && at >= taken && lm_scan_is(scan, at, LM_LEXEME_STRING))
            end = read_string(scan, at, &place);
        if (end == 0 || (place.numbers[0].value == 0 && place.numbers[1].value == 0))
            continue;
        taken = end;
        /* In a file of one long line, only the words just before the pair are about it. */
        const Line *line = &walk.lines[walk.depth - 1];
        Line own = {MAX(line->first, at - LEAD_LENGTH), .end = at + 1};
        int first = at;
        while (first > own.first && !lm_scan_is_number(scan, first - 1) &&
               !lm_scan_is_sign(scan, first - 1, "#;<.}"))
            first--;
        place.start = scan->lexemes[first].span.start;
        const gboolean is_bracketed =
            lm_scan_is_sign(scan, at - 1, "([{") && lm_scan_is_sign(scan, end, ")]}");
        place.item = (LmSpan){scan->lexemes[at - is_bracketed].span.start,
                              scan->lexemes[end - 1 + is_bracketed].span.end};
        if (find_owner(&walk, &own, &place))
            g_array_append_val(scan->file->places, place);
    }
}
