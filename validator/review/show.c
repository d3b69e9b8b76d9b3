/* Changes in words: for a terminal, for a pull request, and under a picture. */
#include "review/show.h"

#include "maze/export/export.h"
#include "play/policy.h"
#include "report/results.h"
#include "store/pack.h"

#include <glib/gi18n-lib.h>

enum {
    TERMINAL_COLUMNS = 80,
    MARKDOWN_COLUMNS = 110,
    MOST_LINES = 200, /* of one list, in Markdown or in a picture */
    /* A comment on GitHub holds 65,536 characters; this leaves room for words around it. */
    MOST_MARKDOWN_BYTES = 60000,
    MOST_PICTURES = 50,
};

static const char *status_label(const Change *change)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "change", change_status(change));
}

/* "a -> b", or what there is of it. Takes both, which may be NULL. */
static char *join_sides(char *before, char *after)
{
    char *joined = before && after && !g_str_equal(before, after)
                       ? g_strdup_printf("%s -> %s", before, after)
                       : g_strdup(after    ? after
                                  : before ? before
                                           : "");
    g_free(before);
    g_free(after);
    return joined;
}

static char *spell_verdict(const Version *version)
{
    if (!version->source)
        return NULL;
    if (version->source->kind == &lm_pack_kind && version->report->errors == 0)
        return g_strdup("-");
    if (version->rating)
        return g_strdup(verdict_label(version->verdict));
    return g_strdup(lm_report_allows_play(version->report) ? _("cannot be played")
                                                           : _("has errors"));
}

static char *spell_game(const Version *version)
{
    return g_strdup(version_game(version));
}

static char *spell_hardness(const Version *version)
{
    if (!version_is_rated(version))
        return version->source ? g_strdup("-") : NULL;
    return g_strdup_printf("%.1f (%s)", version->rating->hardness,
                           lm_grade_label(version->rating->grade));
}

static char *spell_wins(const Version *version)
{
    if (!version_is_rated(version))
        return version->source ? g_strdup("-") : NULL;
    return g_strdup_printf(_("%.0f%%"), 100 * version->rating->won.rate);
}

static char *spell_both(const Change *change, char *(*spell)(const Version *))
{
    return join_sides(spell(&change->before), spell(&change->after));
}

/* "" unless both sides are rated. */
static const char *judge_figures(const Change *change)
{
    if (!version_is_rated(&change->before) || !version_is_rated(&change->after))
        return "";
    if (!change_moves_figures(change))
        return _("within the noise");
    return change->after.rating->hardness > change->before.rating->hardness ? _("harder")
                                                                            : _("easier");
}

typedef struct {
    guint changed;
    guint added;
    guint removed;
} Counts;

static char *summarise(const GPtrArray *changes)
{
    Counts levels = {0};
    Counts packs = {0};
    for (guint each = 0; each < changes->len; each++) {
        const Change *change = changes->pdata[each];
        Counts *count = change->is_pack ? &packs : &levels;
        count->changed += change->before.source && change->after.source;
        count->added += !change->before.source;
        count->removed += !change->after.source;
    }
    GString *out = g_string_new(changes->len == 0 ? _("No level changed") : NULL);
    if (levels.changed + levels.added + levels.removed > 0)
        g_string_append_printf(out, _("Levels: %u changed, %u added, %u removed"), levels.changed,
                               levels.added, levels.removed);
    if (packs.changed + packs.added + packs.removed > 0)
        g_string_append_printf(g_string_append(out, out->len > 0 ? ". " : ""),
                               _("Packs: %u changed, %u added, %u removed"), packs.changed,
                               packs.added, packs.removed);
    return g_string_free(out, FALSE);
}

void changes_append_text(GString *out, const GPtrArray *changes, gboolean color)
{
    for (guint each = 0; each < changes->len; each++) {
        const Change *change = changes->pdata[each];
        g_autofree char *path = lm_printable(change->path);
        g_string_append_printf(out, "%s%s%s: %s\n", color ? "\033[1m" : "", path,
                               color ? "\033[0m" : "", status_label(change));
        change_append_mazes(out, change, TERMINAL_COLUMNS, color);
        change_append_differences(out, change, G_MAXUINT);
        change_append_problems(out, change);
        g_autofree char *verdict = spell_both(change, spell_verdict);
        g_autofree char *hardness = spell_both(change, spell_hardness);
        g_autofree char *wins = spell_both(change, spell_wins);
        const char *judgement = judge_figures(change);
        g_autofree char *game = spell_both(change, spell_game);
        if (!change->is_pack) {
            append_line(out, "  %s: %s", _("Game"), game);
            append_line(out, "  %s: %s", _("Verdict"), verdict);
        }
        if (version_is_rated(&change->before) || version_is_rated(&change->after)) {
            append_line(out, "  %s: %s%s%s", _("Hardness"), hardness, *judgement ? ", " : "",
                        judgement);
            append_line(out, "  %s: %s", _("Games won"), wins);
        }
        g_string_append_c(out, '\n');
    }
    g_autofree char *summary = summarise(changes);
    append_line(out, "%s.", summary);
}

/* Backticks that no run of them in `text` can close. */
static char *make_fence(const char *text, gsize least)
{
    gsize length = least;
    for (const char *at = text; (at = strchr(at, '`')); at += strspn(at, "`"))
        length = MAX(length, strspn(at, "`") + 1);
    return g_strnfill(length, '`');
}

/* As code, in which Markdown neither formats, links nor mentions anybody. */
static void append_name(GString *out, const char *name, gboolean is_in_table)
{
    g_autofree char *printable = lm_printable(name);
    g_autoptr(GString) shown = g_string_new(printable);
    g_autofree char *fence = make_fence(printable, 1);
    const char *padding = strpbrk(printable, "`\\") ? " " : "";
    if (is_in_table) {
        /* Some readers take a backslash before an escaped bar for the escaped one. */
        g_string_replace(shown, "\\|", "\\ |", 0);
        g_string_replace(shown, "|", "\\|", 0);
    }
    g_string_append_printf(out, "%s%s%s%s%s", fence, padding, shown->str, padding, fence);
}

static void append_table_row(GString *out, const Change *change)
{
    g_autofree char *verdict = spell_both(change, spell_verdict);
    g_autofree char *hardness = spell_both(change, spell_hardness);
    g_autofree char *wins = spell_both(change, spell_wins);
    const char *bold = change_moves_figures(change) ? "**" : "";
    g_autoptr(GString) figures = g_string_new(NULL);
    g_autofree char *game = spell_both(change, spell_game);
    g_string_printf(figures, " | %s | %s | %s | %s | %s | %s%s%s |\n", status_label(change), game,
                    verdict, hardness, wins, bold, judge_figures(change), bold);
    g_string_replace(figures, "->", "\u2192", 0);
    append_name(g_string_append(out, "| "), change->path, TRUE);
    g_string_append(out, figures->str);
}

static void append_section(GString *out, const Change *change)
{
    g_autoptr(GString) details = g_string_new(NULL);
    change_append_mazes(details, change, MARKDOWN_COLUMNS, FALSE);
    change_append_differences(details, change, MOST_LINES);
    change_append_problems(details, change);
    if (details->len == 0)
        return;
    g_autofree char *fence = make_fence(details->str, 3);
    append_name(g_string_append(out, "\n### "), change->path, FALSE);
    g_string_append_printf(out, "\n\n%stext\n%s%s\n", fence, details->str, fence);
}

/* Appends what fits in `most_bytes` of output, and returns how many changes did not. */
static guint append_each(GString *out, const GPtrArray *changes,
                         void (*append)(GString *, const Change *), gsize most_bytes)
{
    guint left_out = 0;
    for (guint each = 0; each < changes->len; each++) {
        const gsize length = out->len;
        append(out, changes->pdata[each]);
        if (out->len > most_bytes) {
            g_string_truncate(out, length);
            left_out++;
        }
    }
    return left_out;
}

void changes_append_markdown(GString *out, const GPtrArray *changes)
{
    g_autofree char *summary = summarise(changes);
    g_string_append_printf(out, "## %s\n", summary);
    if (changes->len == 0)
        return;
    g_string_append_printf(
        out, "\n| %s | %s | %s | %s | %s | %s | %s |\n|---|---|---|---|---|---|---|\n", _("Level"),
        _("Change"), _("Game"), _("Verdict"), _("Hardness"), _("Games won"), _("Effect"));
    const guint unlisted = append_each(out, changes, append_table_row, MOST_MARKDOWN_BYTES * 2 / 3);
    const guint unshown = append_each(out, changes, append_section, MOST_MARKDOWN_BYTES);
    if (unlisted + unshown > 0)
        append_line(g_string_append_c(out, '\n'),
                    _("To fit, this leaves out rows (%u) and details (%u); `mazekit diff` prints "
                      "them all."),
                    unlisted, unshown);
}

static char *make_caption(const char *side, const Version *version)
{
    g_autofree char *verdict = spell_verdict(version);
    g_autofree char *hardness = spell_hardness(version);
    g_autofree char *wins = spell_wins(version);
    if (!version_is_rated(version))
        return verdict ? g_strdup_printf("%s: %s", side, verdict) : NULL;
    return g_strdup_printf(_("%s: %s in %s, hardness %s, %s won"), side, verdict,
                           version_game(version), hardness, wins);
}

char *changes_draw(const GPtrArray *changes)
{
    LmSvgChange pictures[MOST_PICTURES];
    const guint count = MIN(changes->len, MOST_PICTURES);
    for (guint each = 0; each < count; each++) {
        const Change *change = changes->pdata[each];
        const LmComparison *comparison = &change->comparison;
        g_autoptr(GString) notes = g_string_new(NULL);
        change_append_differences(notes, change, MOST_LINES);
        pictures[each] = (LmSvgChange){.title = change->path,
                                       .notes = g_strsplit(g_strchomp(notes->str), "\n", -1)};
        for (LmWhen when = LM_BEFORE; when <= LM_AFTER; when++) {
            pictures[each].grids[when] = &comparison->mazes[when].grid;
            pictures[each].marks[when] = alignment_marks(&change->alignment, when);
        }
        if (change->is_pack)
            continue;
        pictures[each].captions[LM_BEFORE] = make_caption(C_("change", "Before"), &change->before);
        pictures[each].captions[LM_AFTER] = make_caption(C_("change", "After"), &change->after);
    }
    g_autofree char *summary = summarise(changes);
    g_autofree char *title = count < changes->len
                                 ? g_strdup_printf(_("%s; the first %u"), summary, count)
                                 : g_strdup(summary);
    char *picture = lm_export_svg_changes(title, pictures, count);
    for (guint each = 0; each < count; each++) {
        for (LmWhen when = LM_BEFORE; when <= LM_AFTER; when++) {
            g_free(pictures[each].captions[when]);
            g_array_unref(pictures[each].marks[when]);
        }
        g_strfreev(pictures[each].notes);
    }
    return picture;
}
