/* Choosing, among the clues in a game's code, those that explain a maze's tokens. */
#include "maze/legend.h"
#include "maze/guess/code.h"

enum {
    LEGEND_LENGTH = 900, /* bytes */
};

static int find_token(const LmClue *clue, const char *const *tokens)
{
    const LmSpan span = clue->token;
    g_autofree char *text = span.start == span.end ? g_strdup_printf("%zu", span.start)
                                                   : g_strndup(clue->file->text->str + span.start,
                                                               span.end - span.start);
    const char *wanted = g_str_equal(text, " ") ? "space" : text + (text[0] == '\\' && text[1]);
    for (int token = 0; tokens[token]; token++) {
        if (g_str_equal(tokens[token], wanted))
            return token;
    }
    return -1;
}

/* A legend explains several tokens in one place, each with another role. Returns by how many that
 * outweighs the names there that cannot be right. */
static int measure_support(const LmCodeFile *file, guint own, const int *tokens,
                           const gboolean *is_suited)
{
    const LmClue *clues = (const LmClue *)(const void *)file->clues->data;
    gboolean has_role[128] = {0};
    gboolean has_token[128] = {0};
    int support = 0;
    for (guint each = own > 32 ? own - 32 : 0; each < MIN(own + 32, file->clues->len); each++) {
        const LmClue *clue = &clues[each];
        if (tokens[each] < 0 ||
            ABS((gssize)(clue->name.start - clues[own].name.start)) > LEGEND_LENGTH)
            continue;
        support += is_suited[each] && !has_role[(int)clue->role] && !has_token[tokens[each]];
        support -= !is_suited[each] && clue->role == LM_CELL_WALL && clue->weight == LM_CLUE_NAME;
        has_role[(int)clue->role] |= is_suited[each];
        has_token[tokens[each]] |= is_suited[each];
    }
    return support;
}

void lm_code_find_legend(const LmCode *code, const LmText *text, const char *const *tokens,
                         LmSuitsToken suits, const void *data, LmClue *clues)
{
    const LmCodeFile *own = lm_code_find(code, text);
    for (guint at = 0; at < code->files->len; at++) {
        const LmCodeFile *file = code->files->pdata[at];
        const guint count = file->clues->len;
        g_autofree int *found = g_new(int, count);
        g_autofree gboolean *is_suited = g_new(gboolean, count);
        for (guint each = 0; each < count; each++) {
            const LmClue *clue = &g_array_index(file->clues, LmClue, each);
            found[each] = clue->role ? find_token(clue, tokens) : -1;
            is_suited[each] = found[each] >= 0 && suits(found[each], clue, data);
        }
        for (guint each = 0; each < count; each++) {
            LmClue clue = g_array_index(file->clues, LmClue, each);
            if (!is_suited[each])
                continue;
            /* Small numbers are everywhere in code, so one of them needs company. */
            const int support = measure_support(file, each, found, is_suited);
            const char *token = tokens[found[each]];
            const gboolean is_quoted =
                clue.token.start < clue.token.end && strchr("'\"", file->text->str[clue.token.end]);
            const gboolean is_common = g_ascii_isdigit(token[0]) && token[1] == '\0' && !is_quoted;
            if (clue.weight + 2 * support < (is_common ? 6 : 4))
                continue;
            clue.weight = 2 * clue.weight + 2 * MIN(support, 5) +
                          (lm_code_speaks_for(file, own) ? lm_code_nearness(file, own) : 0) +
                          4 * is_quoted - 3 * (clue.role == LM_CELL_ANY_GHOST);
            if (clue.weight > clues[found[each]].weight)
                clues[found[each]] = clue;
        }
    }
}
