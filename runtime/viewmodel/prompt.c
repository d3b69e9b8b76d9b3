#include "viewmodel/prompt.h"

#include "base/chars.h"

enum {
    LONGEST_LINE = 1024 /* bytes */
};

void prompt_init(Prompt *prompt)
{
    *prompt =
        (Prompt){.text = g_string_new(NULL), .history = g_ptr_array_new_with_free_func(g_free)};
}

void prompt_clear(Prompt *prompt)
{
    g_string_free(prompt->text, TRUE);
    g_ptr_array_unref(prompt->history);
    g_free(prompt->draft);
}

void prompt_set(Prompt *prompt, const char *text)
{
    prompt->cursor = g_string_assign(prompt->text, text)->len;
}

void prompt_insert(Prompt *prompt, gunichar character)
{
    if (!g_unichar_validate(character) || g_unichar_iscntrl(character) ||
        lm_char_printable(character) != character || prompt->text->len >= LONGEST_LINE)
        return;
    g_string_insert_unichar(prompt->text, (gssize)prompt->cursor, character);
    prompt->cursor += (gsize)g_unichar_to_utf8(character, NULL);
}

/* A letter and the accents that combine with it count as one. */
static gsize step(const Prompt *prompt, int direction)
{
    const char *text = prompt->text->str;
    const char *at = text + prompt->cursor;
    const char *limit = direction < 0 ? text : text + prompt->text->len;
    while (at != limit) {
        at = g_utf8_offset_to_pointer(at, direction);
        if (!g_unichar_ismark(g_utf8_get_char(at)))
            break;
    }
    return (gsize)(at - text);
}

static gsize word_start(const Prompt *prompt)
{
    gsize at = prompt->cursor;
    while (at > 0 && prompt->text->str[at - 1] == ' ')
        at--;
    while (at > 0 && prompt->text->str[at - 1] != ' ')
        at--;
    return at;
}

static void erase_to(Prompt *prompt, gsize other)
{
    const gsize start = MIN(prompt->cursor, other);
    g_string_erase(prompt->text, (gssize)start, (gssize)(MAX(prompt->cursor, other) - start));
    prompt->cursor = start;
}

static void recall(Prompt *prompt, int steps)
{
    const int count = (int)prompt->history->len;
    const int index = (int)prompt->recalled + steps;
    if (index < 0 || index > count)
        return;
    if ((int)prompt->recalled == count) {
        g_free(prompt->draft);
        prompt->draft = g_strdup(prompt->text->str);
    }
    prompt->recalled = (guint)index;
    prompt_set(prompt, index == count ? prompt->draft : prompt->history->pdata[index]);
}

void prompt_edit(Prompt *prompt, PromptEdit edit)
{
    switch (edit) {
    case EDIT_LEFT:
    case EDIT_RIGHT:
        prompt->cursor = step(prompt, edit == EDIT_LEFT ? -1 : 1);
        break;
    case EDIT_HOME:
    case EDIT_END:
        prompt->cursor = edit == EDIT_HOME ? 0 : prompt->text->len;
        break;
    case EDIT_ERASE_BEFORE:
    case EDIT_ERASE_AFTER:
        erase_to(prompt, step(prompt, edit == EDIT_ERASE_BEFORE ? -1 : 1));
        break;
    case EDIT_ERASE_WORD:
        erase_to(prompt, word_start(prompt));
        break;
    case EDIT_ERASE_TO_START:
    case EDIT_ERASE_TO_END:
        erase_to(prompt, edit == EDIT_ERASE_TO_START ? 0 : prompt->text->len);
        break;
    case EDIT_OLDER:
    case EDIT_NEWER:
        recall(prompt, edit == EDIT_OLDER ? -1 : 1);
        break;
    }
}

char *prompt_take(Prompt *prompt)
{
    GPtrArray *history = prompt->history;
    char *line = g_strstrip(g_strdup(prompt->text->str));
    if (*line != '\0' &&
        (history->len == 0 || !g_str_equal(history->pdata[history->len - 1], line)))
        g_ptr_array_add(history, g_strdup(line));
    prompt->recalled = history->len;
    prompt_set(prompt, "");
    return line;
}
