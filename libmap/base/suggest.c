#include "base/suggest.h"

#include <string.h>

enum {
    MAX_LENGTH = 40
};

static char fold(char letter)
{
    return (char)(letter == '-' || letter == ' ' ? '_' : g_ascii_tolower(letter));
}

/* Insertions, deletions, replacements and swaps of neighbours. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int table[MAX_LENGTH + 1][MAX_LENGTH + 1] = {0};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                table[i][j] = i + j;
                continue;
            }
            const int replace = table[i - 1][j - 1] + (fold(a[i - 1]) != fold(b[j - 1]));
            const int skip = MIN(table[i - 1][j], table[i][j - 1]) + 1;
            table[i][j] = MIN(replace, skip);
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) &&
                fold(a[i - 2]) == fold(b[j - 1]))
                table[i][j] = MIN(table[i][j], table[i - 2][j - 2] + 1);
        }
    }
    return table[a_length][b_length];
}

void lm_suggestion_offer(LmSuggestion *suggestion, const char *name)
{
    const gsize word_length = strlen(suggestion->word);
    const gsize name_length = strlen(name);
    if (word_length > MAX_LENGTH || name_length > MAX_LENGTH)
        return;
    const int distance = edit_distance(suggestion->word, (int)word_length, name, (int)name_length);
    if (distance > (int)MAX(MAX(word_length, name_length) / 3, 1))
        return;
    if (!suggestion->best || distance < suggestion->distance)
        *suggestion = (LmSuggestion){.word = suggestion->word, .best = name, .distance = distance};
    else if (distance == suggestion->distance)
        suggestion->tied = TRUE;
}
