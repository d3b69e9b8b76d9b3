#include "maze/guess/code.h"

#include "doc/report.h"
#include "maze/described/role-names.h"
#include "maze/legend.h"

#include <glib/gi18n-lib.h>

enum {
    /* What comes later in one file is data. */
    MOST_LEXEMES = 200000,
    MOST_BYTES = 1 << 20,
};

static void free_file(gpointer data)
{
    LmCodeFile *file = data;
    g_free(file->path);
    g_string_free(file->text, TRUE);
    g_string_free(file->code, TRUE);
    g_array_unref(file->clues);
    g_array_unref(file->places);
    g_array_unref(file->constants);
    g_free(file);
}

LmCode *lm_code_new(void)
{
    return g_memdup2(&(LmCode){g_ptr_array_new_with_free_func(free_file)}, sizeof(LmCode));
}

void lm_code_free(LmCode *code)
{
    if (code)
        g_ptr_array_unref(code->files);
    g_free(code);
}

static void scan_constant(const LmScan *scan, int at)
{
    int name = at - 1;
    const gboolean is_wrapped =
        lm_scan_is_sign(scan, name, "(") && lm_scan_is_sign(scan, at + 1, ")");
    for (name -= is_wrapped; name >= at - 3 && lm_scan_is_sign(scan, name, "=:<>!");)
        name--;
    const LmSpan span = scan->lexemes[at].span;
    if (!lm_scan_is_name(scan, name) || (is_wrapped && !lm_scan_is_name(scan, name - 1)) ||
        strspn(scan->text + span.start, G_CSET_DIGITS) != span.end - span.start ||
        span.end - span.start > 6 ||
        !(lm_scan_ends(scan, at + 1) || lm_scan_is_sign(scan, at + 1, ":{&|")))
        return;
    const LmCodeConstant constant = {scan->lexemes[name].span, span,
                                     (int)g_ascii_strtoll(scan->text + span.start, NULL, 10)};
    if (constant.value > 0)
        g_array_append_vals(scan->file->constants, &constant, 1);
}

/* A game that counts its coins adds them up as it loads, or asks whether any are left. */
static gboolean counts_coins(const LmScan *scan, int at)
{
    const LmSpan name = scan->lexemes[at].span;
    const gboolean grows =
        lm_scan_is_sign(scan, at + 1, "+") && lm_scan_is_sign(scan, at + 2, "+=");
    const LmSpan last = lm_word_last_part(scan->text, name);
    const gboolean is_asked = lm_scan_is_sign(scan, at + 1, "(=") && last.start > name.start;
    return (grows ? lm_name_has(scan->text, name, " count total num left remaining ")
                  : is_asked && lm_name_has(scan->text, last, " empty size length ")) &&
           !lm_name_has(scan->text, name,
                        " eaten ate collected score point points ghost house radius ") &&
           lm_name_has(scan->text, (LmSpan){name.start, grows ? name.end : last.start},
                       " dot dots pellet pellets pill pills food foods coin coins gum gums ");
}

void lm_code_add(LmCode *code, const char *path, const LmText *text, gboolean holds_maze)
{
    for (guint each = 0; each < code->files->len; each++) {
        if (g_str_equal(((const LmCodeFile *)code->files->pdata[each])->path, path))
            return;
    }
    const GString *content = text->content;
    const LmLanguage *language = lm_language_of_path(path);
    const GString start = {content->str, MIN(content->len, MOST_BYTES), 0};
    LmCodeFile *file = g_new(LmCodeFile, 1);
    *file = (LmCodeFile){g_strdup(path),
                         g_string_new_len(content->str, (gssize)content->len),
                         lm_code_without_comments(&start, language),
                         holds_maze,
                         g_array_new(FALSE, FALSE, sizeof(LmClue)),
                         g_array_new(FALSE, FALSE, sizeof(LmCodePlace)),
                         .constants = g_array_new(FALSE, FALSE, sizeof(LmCodeConstant))};
    g_ptr_array_add(code->files, file);
    LmScan scan = {file, file->text->str, .is_text = lm_language_is_text(language)};
    if (scan.is_text)
        lm_scan_legend_in_prose(&scan, (LmSpan){0, MIN(content->len, MOST_LEXEMES)});
    if (scan.is_text && !holds_maze)
        return;
    g_autoptr(GArray) lexemes = g_array_new(FALSE, FALSE, sizeof(LmLexeme));
    LmLexer lexer = {language, scan.text, 0, start.len};
    for (LmLexeme lexeme; lexemes->len < MOST_LEXEMES && lm_lexer_next(&lexer, &lexeme);) {
        if (lexeme.type == LM_LEXEME_COMMENT)
            lm_scan_legend_in_prose(&scan, lexeme.span);
        else
            g_array_append_val(lexemes, lexeme);
    }
    scan.lexemes = (const LmLexeme *)(const void *)lexemes->data;
    scan.count = (int)lexemes->len;
    lm_scan_clues(&scan);
    lm_scan_places(&scan);
    for (int at = 0; at < scan.count; at++) {
        if (lm_scan_is_number(&scan, at))
            scan_constant(&scan, at);
        else if (!file->counts_coins.end && lm_scan_is(&scan, at, LM_LEXEME_WORD) &&
                 counts_coins(&scan, at))
            file->counts_coins = scan.lexemes[at].span;
    }
}

const LmCodeFile *lm_code_find(const LmCode *code, const LmText *text)
{
    for (guint each = 0; each < code->files->len; each++) {
        const LmCodeFile *file = code->files->pdata[each];
        if (g_string_equal(file->text, text->content))
            return file;
    }
    return NULL;
}

gboolean lm_code_speaks_for(const LmCodeFile *file, const LmCodeFile *own)
{
    return file == own || !file->holds_maze;
}

int lm_code_nearness(const LmCodeFile *file, const LmCodeFile *own)
{
    const char *slash = own ? strrchr(own->path, '/') : NULL;
    return file == own
               ? 2
               : !slash || strncmp(file->path, own->path, (gsize)(slash + 1 - own->path)) == 0;
}

GPtrArray *lm_code_drop_bundles(LmCode *code)
{
    enum {
        SAMPLE = 400,
        SMALLEST_BUNDLE = 10000,
        MOST_SAMPLES = 60
    };
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint at = code->files->len; at-- > 0;) {
        const LmCodeFile *file = code->files->pdata[at];
        int parts = 0;
        for (guint each = 0, tried = 0;
             file->text->len > SMALLEST_BUNDLE && each < code->files->len && parts < 2; each++) {
            const LmCodeFile *part = code->files->pdata[each];
            const GString *text = part->text;
            if (text->len > 2 * SAMPLE && 3 * text->len < file->text->len &&
                (part->holds_maze || tried++ < MOST_SAMPLES) &&
                memmem(file->text->str, file->text->len, text->str + text->len / 2, SAMPLE))
                parts += 1 + part->holds_maze;
        }
        if (parts >= 2) {
            g_ptr_array_add(paths, g_strdup(file->path));
            g_ptr_array_remove_index(code->files, at);
        }
    }
    return paths;
}

char *lm_code_cite(const LmCodeFile *file, LmSpan name)
{
    int line = 1;
    for (gsize at = 0; at < name.start; at++)
        line += file->text->str[at] == '\n' ||
                (file->text->str[at] == '\r' && file->text->str[at + 1] != '\n');
    g_autoptr(GString) flat = g_string_new(NULL);
    for (const char *at = file->text->str + name.start; at < file->text->str + name.end; at++) {
        if (!g_ascii_isspace(at[0]) || (flat->len > 0 && !g_ascii_isspace(at[1])))
            g_string_append_c(flat, g_ascii_isspace(*at) ? ' ' : *at);
    }
    g_autofree char *words = lm_chars_quote(flat->str, (LmSpan){0, flat->len});
    g_autofree char *cited = g_strdup_printf(_("%s at %s:%d"), words, file->path, line);
    return lm_printable(cited);
}
