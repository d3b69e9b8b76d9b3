/* Writing a pointer from the code that it is to find. */
#include "maze/guess/starts.h"

void lm_pointer_text_begin(GString *out, const LmCodeFile *file, const LmCodeFile *own)
{
    g_string_append(out, out->len > 0 ? " <and> " : "");
    if (file != own)
        g_string_append_printf(out, "<in %s> ", file->path);
}

void lm_pointer_text_copy(GString *out, const LmCodeFile *file, LmSpan span)
{
    for (gsize at = span.start; at < span.end; at++) {
        const char byte = file->code->str[at];
        const char next = file->code->str[at + 1];
        /* In mazekit.ini these two would start a comment after a blank. */
        if (!g_ascii_isspace(byte))
            g_string_append_c(out, byte);
        else if (out->len > 0 && out->str[out->len - 1] != ' ' && !g_ascii_isspace(next) &&
                 next != '#' && next != ';')
            g_string_append_c(out, ' ');
    }
}

guint lm_pointer_text_try(const char *pointer, const LmCodeFile *file, gsize first, gsize last)
{
    g_autofree char *printable = lm_printable(pointer);
    g_autoptr(GPtrArray) parsed =
        g_str_equal(printable, pointer) ? lm_pointers_parse(pointer, NULL) : NULL;
    g_auto(LmMatch) match = {0};
    if (!parsed || !lm_pointer_match(parsed->pdata[0], file->code, 0, &match) ||
        match.numbers->len == 0)
        return 0;
    const LmNumber *numbers = (const LmNumber *)(const void *)match.numbers->data;
    const guint count = match.numbers->len;
    return numbers[0].span.start == first && (last == 0 || numbers[count - 1].span.start == last)
               ? count
               : 0;
}
