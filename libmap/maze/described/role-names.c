#include "maze/described/role-names.h"

#include "maze/legend.h"

#include <string.h>

enum {
    LONGEST_WORD = 24
};

/* A name has the role of the first row that one of its words is in. */
static const struct {
    char role;
    const char *words;
} meanings[] = {
    {LM_CELL_GATE, " gate door entry entrance porte puerta "},
    {LM_CELL_WALL, " wall brick boundary border barrier obstacle solid collision collide mur pared "
                   "muro parede wand "},
    {LM_CELL_POWER,
     " power powerup energizer energiser energy capsule booster boost superpill good "},
    {'5', " blinky "},
    {'6', " clyde pokey "},
    {'7', " pinky speedy "},
    {'8', " inky bashful "},
    {LM_ROLE_HOUSE, " house pen lair hotel room den cage jail prison "},
    {LM_CELL_ANY_GHOST, " ghost enemy enemie monster npc fantome fantasma "},
    {LM_CELL_COIN,
     " dot pellet pill coin food biscuit gum gomme seed bubble candy cookie bean orb "},
    {LM_CELL_PLAYER, " player pacman pac hero user "},
    {LM_CELL_CHERRY, " cherry cherrie fruit "},
    {LM_CELL_FLOOR, " empty floor blank space void none null nothing tunnel teleport teleporter "
                    "portal warp ground background "},
    {LM_ROLE_PATH, " path corridor node walkable "},
    {LM_CELL_COIN, " point "},
    {LM_CELL_WALL, " block blocked "},
};

static const char large[] = " super big large mega special ";
static const char starts[] =
    " start starting spawn initial init default home pos position coord coordinate location ";
static const char fillers[] =
    " tile cell code type char character id symbol token map maze board grid value const up man ms "
    "is a an the for of with small normal regular basic horizontal vertical corner left right top "
    "bottom outer inner layer object red pink blue orange cyan yellow k t e x y ";

typedef struct {
    gsize row; /* the first of the meanings so far */
    gboolean is_large;
    gboolean is_start;
} Reading;

static gboolean has_word(const char *words, const char *start, gsize length)
{
    for (const char *at = words; (at = memmem(at, strlen(at), start, length)); at++) {
        if (at[-1] == ' ' && at[length] == ' ')
            return TRUE;
    }
    return FALSE;
}

static gboolean read_whole_word(const char *start, gsize length, Reading *reading)
{
    for (gsize row = 0; row < G_N_ELEMENTS(meanings); row++) {
        if (has_word(meanings[row].words, start, length)) {
            reading->row = MIN(reading->row, row);
            return TRUE;
        }
    }
    const gboolean is_large = has_word(large, start, length);
    const gboolean is_start = has_word(starts, start, length);
    reading->is_large |= is_large;
    reading->is_start |= is_start;
    return is_large || is_start || has_word(fillers, start, length);
}

static gboolean read_plural(const char *start, gsize length, Reading *reading)
{
    return read_whole_word(start, length, reading) ||
           (length > 3 && start[length - 1] == 's' && read_whole_word(start, length - 1, reading));
}

/* A word may be two that were written as one, such as "powerpill". */
static gboolean read_word(const char *word, gsize length, Reading *reading)
{
    enum {
        SHORTEST_PART = 3
    };
    if (read_plural(word, length, reading))
        return TRUE;
    for (gsize cut = SHORTEST_PART; cut + SHORTEST_PART <= length; cut++) {
        Reading both = *reading;
        if (read_whole_word(word, cut, &both) && read_plural(word + cut, length - cut, &both)) {
            *reading = both;
            return TRUE;
        }
    }
    return FALSE;
}

/* Takes the next word from a name, in lower case. Returns its length, which is 0 at the end. */
static gsize take_word(const char *text, LmSpan *name, char word[LONGEST_WORD])
{
    gsize length = 0;
    for (gsize at = name->start; at < name->end && length < LONGEST_WORD; name->start = ++at) {
        const gboolean is_letter = g_ascii_isalpha(text[at]);
        if (length > 0 && (!is_letter || (g_ascii_isupper(text[at]) &&
                                          (g_ascii_islower(text[at - 1]) ||
                                           (at + 1 < name->end && g_ascii_islower(text[at + 1]))))))
            break;
        if (is_letter)
            word[length++] = g_ascii_tolower(text[at]);
    }
    return length;
}

gboolean lm_name_has(const char *text, LmSpan name, const char *words)
{
    char word[LONGEST_WORD];
    for (gsize length; (length = take_word(text, &name, word)) > 0;) {
        if (has_word(words, word, length))
            return TRUE;
    }
    return FALSE;
}

LmNamed lm_name_read(const char *text, LmSpan name)
{
    Reading reading = {.row = G_N_ELEMENTS(meanings)};
    gboolean is_plain = TRUE;
    char word[LONGEST_WORD];
    for (gsize length; (length = take_word(text, &name, word)) > 0;)
        is_plain &= read_word(word, length, &reading);
    char role = (char)(reading.row < G_N_ELEMENTS(meanings) ? meanings[reading.row].role : 0);
    if (reading.is_large && (role == LM_CELL_COIN || (!role && is_plain)))
        role = LM_CELL_POWER;
    return (LmNamed){role, is_plain, reading.is_start};
}
