#include "quest/text/words.h"

#include <glib/gi18n-lib.h>

enum {
    SHORTEST_STEM = 3,
    LONGEST_ENDING = 3
};

char *lm_words_simplify(const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);
    g_autofree char *split = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
    GString *simple = g_string_new(NULL);
    gboolean starts_word = TRUE;
    for (const char *at = split; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (g_unichar_ismark(character) || character == '\'' || character == 0x2019)
            continue;
        const gboolean is_gap =
            g_unichar_isspace(character) || g_utf8_strchr("-_.,;:!?\"„“”", -1, character);
        if (!is_gap)
            g_string_append_unichar(g_string_append(simple, starts_word ? " " : ""), character);
        starts_word = is_gap;
    }
    return g_string_free(simple, FALSE);
}

/* The shorter the stem that two words share, the less they may differ after it. */
static gboolean are_kin(const char *first, const char *second)
{
    glong stem = 0;
    for (; *first && g_utf8_get_char(first) == g_utf8_get_char(second); stem++) {
        first = g_utf8_next_char(first);
        second = g_utf8_next_char(second);
    }
    const glong shorter = MIN(g_utf8_strlen(first, -1), g_utf8_strlen(second, -1));
    const glong longer = MAX(g_utf8_strlen(first, -1), g_utf8_strlen(second, -1));
    if (stem <= SHORTEST_STEM)
        return longer == 0 || (stem == SHORTEST_STEM && shorter + longer <= 2);
    return longer <= LONGEST_ENDING && shorter < LONGEST_ENDING;
}

gboolean lm_words_occur(const char *text, const char *typed)
{
    g_autofree char *simple_text = lm_words_simplify(text);
    g_autofree char *simple_typed = lm_words_simplify(typed);
    g_auto(GStrv) known = g_strsplit(g_strchug(simple_text), " ", -1);
    g_auto(GStrv) wanted = g_strsplit(g_strchug(simple_typed), " ", -1);
    for (char **word = wanted; *word; word++) {
        char **kin = known;
        while (*kin && !are_kin(*kin, *word))
            kin++;
        if (!*kin)
            return FALSE;
    }
    return wanted[0] != NULL;
}

gboolean lm_words_listed(const char *context, const char *list, const char *word)
{
    g_autofree char *both =
        g_strjoin(" ", list, g_dpgettext2(GETTEXT_PACKAGE, context, list), NULL);
    g_autofree char *simple_list = lm_words_simplify(both);
    g_autofree char *simple_word = lm_words_simplify(word);
    g_auto(GStrv) words = g_strsplit(simple_list, " ", -1);
    return *simple_word && g_strv_contains((const char *const *)words, simple_word + 1);
}

char *lm_words_first(const char *words)
{
    return g_strndup(words, strcspn(words, " "));
}

const char *lm_words_next(const char *words)
{
    words += strcspn(words, " ");
    return words + strspn(words, " ");
}

const char *lm_words_skip_fillers(const char *words)
{
    /* TRANSLATORS: little words to pass over before a name; give any number. */
    static const char fillers[] = NC_(
        "fillers",
        "at to up on onto in into inside under down through with using for the a an my your some");
    for (; *lm_words_next(words); words = lm_words_next(words)) {
        g_autofree char *word = lm_words_first(words);
        if (!lm_words_listed("fillers", fillers, word))
            break;
    }
    return words;
}

char *lm_words_split_at(const char *words, const char *joints, const char **rest)
{
    const char *joint = words;
    for (; *joint; joint = lm_words_next(joint)) {
        g_autofree char *word = lm_words_first(joint);
        if (lm_words_listed("joints", joints, word))
            break;
    }
    *rest = lm_words_skip_fillers(lm_words_next(joint));
    return g_strchomp(g_strndup(words, (gsize)(joint - words)));
}
