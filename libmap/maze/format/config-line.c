#include "maze/format/config-line.h"

gboolean lm_config_starts_comment(const char *at)
{
    return at[0] == '#' || (at[0] == '/' && at[1] == '/');
}

static gboolean is_separator(gunichar character)
{
    return character == '=' || character == ':';
}

/* Takes the first word off `rest`, and the blanks after it. */
static LmSpan take_word(const char *text, LmSpan *rest)
{
    LmSpan word = {rest->start, rest->start};
    while (word.end < rest->end && !lm_config_starts_comment(text + word.end)) {
        const char *at = text + word.end;
        const gunichar character = lm_char_next(&at, text + rest->end);
        if (lm_char_is_blank(character) || is_separator(character))
            break;
        word.end = (gsize)(at - text);
    }
    *rest = lm_chars_trim(text, (LmSpan){word.end, rest->end});
    return word;
}

static LmKey find_key(const char *text, LmSpan name)
{
    const gsize length = name.end - name.start;
    LmKey key = 0;
    while (key < LM_KEY_COUNT &&
           (strlen(lm_config_keys[key].name) != length ||
            g_ascii_strncasecmp(lm_config_keys[key].name, text + name.start, length) != 0))
        key++;
    return key;
}

static void split_line(const char *text, LmSpan rest, LmConfigLine *line)
{
    line->name = take_word(text, &rest);
    line->key = find_key(text, line->name);
    if (rest.start < rest.end && is_separator((guchar)text[rest.start]))
        rest.start++;
    const gboolean ends_with_text =
        line->key < LM_KEY_COUNT && (lm_config_keys[line->key].type == LM_VALUE_TEXT ||
                                     lm_config_keys[line->key].type == LM_VALUE_SCORE);
    for (gsize at = rest.start; !ends_with_text && at < rest.end; at++) {
        if (lm_config_starts_comment(text + at))
            rest.end = at;
    }
    line->value = lm_chars_trim(text, rest);
}

gboolean lm_config_next_line(const LmText *text, LmConfigLine *line)
{
    const GString *content = text->content;
    while (line->next < content->len) {
        line->number++;
        line->line = lm_line_at(content->str, content->len, line->next);
        line->next = lm_line_after(content->str, content->len, line->line);
        const LmSpan body = lm_chars_trim(content->str, line->line);
        if (body.start < body.end && !lm_config_starts_comment(content->str + body.start)) {
            split_line(content->str, body, line);
            return TRUE;
        }
    }
    return FALSE;
}

gboolean lm_config_next_id(const LmText *text, LmSpan value, LmSpan *id)
{
    const char *content = text->content->str;
    for (gsize start = MAX(id->end, value.start), end = start; start < value.end; start = ++end) {
        while (end < value.end && content[end] != ',')
            end++;
        *id = lm_chars_trim(content, (LmSpan){start, end});
        if (id->start < id->end)
            return TRUE;
    }
    return FALSE;
}

LmPlace lm_config_place(const LmText *text, const LmConfigLine *line, LmSpan part)
{
    return lm_place_in_line(text, LM_FILE_CONFIG, line->number, line->line, part);
}

gboolean lm_config_read_score(const LmText *text, LmSpan value, LmHighScore *score)
{
    const char *content = text->content->str;
    const LmSpan points = take_word(content, &value);
    const LmSpan difficulty = take_word(content, &value);
    g_autofree char *number = lm_chars_to_utf8(content + points.start, content + points.end);
    g_autofree char *name = lm_chars_to_utf8(content + difficulty.start, content + difficulty.end);
    score->level = value;
    return value.start < value.end &&
           g_ascii_string_to_signed(number, 10, G_MININT32, G_MAXINT64, &score->score, NULL) &&
           lm_difficulty_parse(name, &score->difficulty, NULL);
}

gboolean lm_config_has_keys(const LmText *text)
{
    for (LmConfigLine line = {0}; lm_config_next_line(text, &line);) {
        /* Any program's Config.txt may have a name and an author. */
        if (line.key < LM_KEY_COUNT && lm_config_keys[line.key].type != LM_VALUE_TEXT)
            return TRUE;
    }
    return FALSE;
}
