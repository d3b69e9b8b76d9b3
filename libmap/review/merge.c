#include "review/merge-parts.h"

#include "doc/ini.h"
#include "maze/check/rules.h"
#include "maze/export/export.h"
#include "maze/format/config-line.h"
#include "maze/format/config.h"
#include "maze/kind.h"
#include "play/check.h"
#include "quest/format/quest.h"
#include "store/pack.h"
#include "store/path.h"

#include <glib/gi18n-lib.h>

/* Which file of which kind of level is being merged. */
typedef struct {
    const LmKind *kind; /* NULL if it is none of a level's */
    LmFileRole file;
    LmDescription *description; /* of a map; or NULL */
    const char *path;
    int maze; /* the one at hand, of a file with several; else 0 */
} Subject;

static void subject_clear(Subject *subject)
{
    g_clear_pointer(&subject->description, lm_description_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Subject, subject_clear)

static gboolean has_header(const LmText *text, const char *name)
{
    for (LmIniLine line = {0}; lm_ini_next_line(text, &line);) {
        if (line.type == LM_INI_HEADER && lm_ini_equals(text, line.name, name))
            return TRUE;
    }
    return FALSE;
}

/* A name is not enough, since other programs have a Config.txt or a Pack.ini too. */
static Subject identify(const char *path, const LmText *ours)
{
    if (g_str_has_prefix(ours->content->str, "mazekit-replay "))
        return (Subject){&lm_maze_kind, .file = LM_FILE_PROOF};
    g_auto(LmPathInfo) info = lm_path_identify(path);
    if (info.type == LM_PATH_DESCRIBED_MAP) {
        LmDescription *description = info.section->description;
        return description ? (Subject){&lm_maze_kind, LM_FILE_MAIN,
                                       .description = lm_description_ref(description)}
                           : (Subject){0};
    }
    const gboolean is_settings = info.type == LM_PATH_SETTINGS;
    const gboolean is_of_maze = info.files.kind == &lm_maze_kind;
    if (is_settings && info.project && lm_project_uses_config(info.project, info.inside))
        return (Subject){&lm_maze_kind, .file = LM_FILE_CONFIG};
    if (info.type == LM_PATH_LEVEL && is_of_maze)
        return (Subject){&lm_maze_kind, .file = LM_FILE_MAIN};
    if (has_header(ours, "Quest"))
        return (Subject){&lm_quest_kind, .file = LM_FILE_MAIN};
    if (has_header(ours, "Pack"))
        return (Subject){&lm_pack_kind, .file = LM_FILE_MAIN};
    if (lm_config_has_keys(ours) || (is_settings && is_of_maze))
        return (Subject){&lm_maze_kind, .file = LM_FILE_CONFIG};
    g_autofree char *name = g_path_get_basename(path);
    LmText placed = *ours;
    placed.path = name;
    return (Subject){&lm_maze_kind, LM_FILE_MAIN,
                     .description = lm_description_recognise(&placed, FALSE)};
}

static LmSource *source_of(const Subject *subject, const GString *content)
{
    LmSource *source = lm_source_new(subject->kind, content->str, NULL);
    g_autoptr(LmDescription) narrow =
        subject->description
            ? lm_description_narrow(subject->description, subject->path, subject->maze)
            : NULL;
    if (narrow)
        lm_source_describe(source, narrow);
    return source;
}

static int count_mazes(const Subject *subject, const LmText *text)
{
    LmText placed = *text;
    placed.path = (char *)subject->path;
    return subject->description ? lm_description_count_mazes(subject->description, &placed) : 1;
}

static gboolean have_same_cells(const LmMapFormat *format, const LmText *first,
                                const LmText *second)
{
    g_auto(LmMap) one;
    g_auto(LmMap) other;
    lm_map_read_text(&one, format, first);
    lm_map_read_text(&other, format, second);
    return g_strcmp0(one.grid.cells, other.grid.cells) == 0;
}

/* The first maze that both sides changed, which alone may be merged by cell. With a maze more or
 * fewer on one side, equal numbers may mean different mazes, and the result is 0. */
static int find_contested_maze(Subject subject, const LmText sides[LM_SIDE_COUNT])
{
    const int count = count_mazes(&subject, &sides[LM_SIDE_BASE]);
    if (count != count_mazes(&subject, &sides[LM_SIDE_OURS]) ||
        count != count_mazes(&subject, &sides[LM_SIDE_THEIRS]))
        return 0;
    for (subject.maze = 1; count > 1 && subject.maze <= count; subject.maze++) {
        g_autoptr(LmSource) source = source_of(&subject, sides[LM_SIDE_BASE].content);
        if (!have_same_cells(source->format, &sides[LM_SIDE_BASE], &sides[LM_SIDE_OURS]) &&
            !have_same_cells(source->format, &sides[LM_SIDE_BASE], &sides[LM_SIDE_THEIRS]))
            return subject.maze;
    }
    return 1;
}

static LmReport *check(const Subject *subject, const GString *content)
{
    g_autoptr(LmSource) source = source_of(subject, content);
    if (subject->file == LM_FILE_MAIN)
        return lm_source_check(source, &(LmCheckOptions){.limit = 1});
    LmReport *report = lm_report_new(&(LmCheckOptions){.limit = 1});
    g_auto(LmConfig) config;
    lm_config_read(&config, &source->files[LM_FILE_MAIN], report);
    return report;
}

static void add_new_errors(LmMerge *merge, const Subject *subject,
                           const LmText sides[LM_SIDE_COUNT], const LmText *result)
{
    g_autoptr(LmReport) ours = check(subject, sides[LM_SIDE_OURS].content);
    g_autoptr(LmReport) theirs = check(subject, sides[LM_SIDE_THEIRS].content);
    g_autoptr(LmReport) merged = check(subject, result->content);
    for (guint each = 0; each < merged->diagnostics->len; each++) {
        const LmDiagnostic *found = merged->diagnostics->pdata[each];
        const LmRule *rule = found->rule;
        /* Both sides may have made the same change to a count, each for a coin of its own. */
        if ((rule->severity == LM_SEVERITY_ERROR ||
             rule == &lm_maze_rules[LM_MAZE_CONSTANT_MISMATCH]) &&
            lm_report_count(merged, rule) >
                lm_report_count(ours, rule) + lm_report_count(theirs, rule))
            g_ptr_array_add(
                merge->problems,
                g_strdup_printf(
                    _("the merged file has an error that neither side had, in line %d: %s [%s]"),
                    found->place.line, found->message, rule->id));
    }
}

static void count_cells(const LmMapFormat *format, const LmText *text, int counts[G_MAXUINT8 + 1])
{
    g_auto(LmMap) map;
    lm_map_read_text(&map, format, text);
    for (int index = 0; index < lm_grid_size(&map.grid); index++)
        counts[(guchar)map.grid.cells[index]]++;
}

/* Where both sides move a ghost to different rows, git keeps both, and that breaks no rule. */
static void add_doubled_ghosts(LmMerge *merge, const LmMapFormat *format,
                               const LmText sides[LM_SIDE_COUNT], const LmText *result)
{
    int counts[LM_SIDE_COUNT + 1][G_MAXUINT8 + 1] = {0};
    for (int side = 0; side <= LM_SIDE_COUNT; side++)
        count_cells(format, side < LM_SIDE_COUNT ? &sides[side] : result, counts[side]);
    for (char cell = 0; cell < G_MAXINT8; cell++) {
        const int ours = counts[LM_SIDE_OURS][(guchar)cell];
        const int theirs = counts[LM_SIDE_THEIRS][(guchar)cell];
        const int with_both_additions = ours + theirs - counts[LM_SIDE_BASE][(guchar)cell];
        if (lm_cell_is_ghost(cell) &&
            counts[LM_SIDE_COUNT][(guchar)cell] > MAX(MAX(ours, theirs), with_both_additions)) {
            g_ptr_array_add(
                merge->problems,
                g_strdup(_("both sides moved a ghost, and the merged maze has it twice")));
            return;
        }
    }
}

/* `format` is NULL unless it is a map. */
static gboolean merge_by_meaning(LmMerge *merge, const Subject *subject, const LmMapFormat *format,
                                 const LmText sides[LM_SIDE_COUNT],
                                 GString *const results[LM_SIDE_COUNT])
{
    if (format && subject->maze == 0)
        merge->note = _("the file's mazes may have changed places, so it was merged by lines");
    if (format)
        return subject->maze > 0 && !format->shares_tokens && !format->unconfirmed &&
               lm_merge_cells(merge, sides, format, results);
    LmKeyed *(*const read)(const LmText *) =
        subject->file == LM_FILE_CONFIG ? lm_keyed_read_config : lm_keyed_read_ini;
    g_autoptr(LmKeyed) base = read(&sides[LM_SIDE_BASE]);
    g_autoptr(LmKeyed) ours = read(&sides[LM_SIDE_OURS]);
    g_autoptr(LmKeyed) theirs = read(&sides[LM_SIDE_THEIRS]);
    return lm_merge_keys(merge, (const LmKeyed *const[]){base, ours, theirs}, results);
}

/* Merges texts by lines, or failing that by meaning. NULL if git fails. */
static GString *merge_texts(LmMerge *merge, const Subject *subject, const LmMapFormat *format,
                            const LmText sides[LM_SIDE_COUNT])
{
    g_autoptr(GString) by_lines =
        merge->merge_lines((GString *const[]){sides[0].content, sides[1].content, sides[2].content},
                           merge->marker_size, &merge->is_clean);
    g_autoptr(GString) base = g_string_new(NULL);
    g_autoptr(GString) ours = g_string_new(NULL);
    g_autoptr(GString) theirs = g_string_new(NULL);
    GString *const results[] = {base, ours, theirs};
    if (merge->is_clean || !merge_by_meaning(merge, subject, format, sides, results)) {
        g_ptr_array_set_size(merge->problems, 0);
        return g_steal_pointer(&by_lines);
    }
    merge->is_clean = merge->problems->len == 0;
    if (merge->is_clean)
        return g_steal_pointer(&ours);
    /* The results differ only in the conflicts, so git marks just those, in the user's style. */
    gboolean is_unmarked = TRUE;
    g_autoptr(GString) marked = merge->merge_lines(results, merge->marker_size, &is_unmarked);
    return is_unmarked ? g_steal_pointer(&by_lines) : g_steal_pointer(&marked);
}

static void set_text(LmMerge *merge, const LmText *text)
{
    if (merge->text)
        g_string_free(merge->text, TRUE);
    merge->text = lm_text_encode(text);
}

static const char *ending_of(const LmText *text)
{
    return lm_line_ending(text->content->str, text->content->len);
}

/* With `ending` after each line that has an end. */
static GString *with_line_ends(const GString *content, const char *ending)
{
    GString *changed = g_string_new(NULL);
    for (gsize at = 0; at < content->len;) {
        const LmSpan line = lm_line_at(content->str, content->len, at);
        at = lm_line_after(content->str, content->len, line);
        g_string_append_len(changed, content->str + line.start, (gssize)(line.end - line.start));
        g_string_append(changed, at > line.end ? ending : "");
    }
    return changed;
}

/* Git sees a change of encoding or line ends as one to every line, and UTF-16 as binary. So the
 * text is merged without them, and gets those of the side that changed them. */
static void merge_again(LmMerge *merge, const Subject *subject, const LmMapFormat *format,
                        const LmText sides[LM_SIDE_COUNT])
{
    LmText plain[LM_SIDE_COUNT];
    gboolean is_uniform = TRUE;
    for (int side = 0; side < LM_SIDE_COUNT; side++) {
        g_autoptr(GString) alike = with_line_ends(sides[side].content, ending_of(&sides[side]));
        is_uniform &= g_string_equal(alike, sides[side].content);
        lm_text_init(&plain[side], NULL, with_line_ends(alike, "\n"));
    }
    g_autoptr(GString) content = merge_texts(merge, subject, format, is_uniform ? plain : sides);
    for (int side = 0; side < LM_SIDE_COUNT; side++)
        lm_text_clear(&plain[side]);
    if (!content)
        return;
    const LmText *base = &sides[LM_SIDE_BASE];
    const LmText *ours = &sides[LM_SIDE_OURS];
    const LmText *theirs = base->content->len > 0 ? &sides[LM_SIDE_THEIRS] : ours;
    g_autoptr(GString) ended = with_line_ends(
        content, ending_of(g_str_equal(ending_of(ours), ending_of(base)) ? theirs : ours));
    LmText text =
        ours->encoding == base->encoding && ours->has_bom == base->has_bom ? *theirs : *ours;
    text.content = is_uniform ? ended : content;
    set_text(merge, &text);
}

void lm_merge_finish(LmMerge *merge, const LmText sides[LM_SIDE_COUNT], const char *path)
{
    merge->problems = g_ptr_array_new_with_free_func(g_free);
    for (int side = 0; side < LM_SIDE_COUNT; side++) {
        if (!lm_text_is_readable(&sides[side]))
            return;
    }
    const LmText *ours = &sides[LM_SIDE_OURS];
    g_auto(Subject) subject = identify(path, ours);
    if (subject.file == LM_FILE_PROOF && !merge->is_clean) {
        set_text(merge, ours);
        merge->is_clean = TRUE;
        merge->note = _("ours was kept; 'mazekit solve --renew' replaces it if it is stale");
    }
    if (!subject.kind || subject.file == LM_FILE_PROOF)
        return;
    subject.path = path;
    subject.maze = find_contested_maze(subject, sides);
    g_autoptr(LmSource) source = source_of(&subject, ours->content);
    const gboolean is_map = subject.kind == &lm_maze_kind && subject.file == LM_FILE_MAIN;
    const LmMapFormat *format = is_map ? lm_map_format_of(source) : NULL;
    if (is_map && !lm_source_is_maze(source, NULL))
        return;
    if (!merge->is_clean)
        merge_again(merge, &subject, format, sides);
    if (!merge->is_clean)
        return;
    g_auto(LmText) result;
    lm_text_init(&result, NULL, g_string_new_len(merge->text->str, (gssize)merge->text->len));
    const int count = count_mazes(&subject, &result);
    const gboolean are_numbers_kept = subject.maze > 0 || count == 1;
    for (subject.maze = 1; subject.maze <= count; subject.maze++) {
        g_autoptr(LmSource) merged = source_of(&subject, result.content);
        add_new_errors(merge, &subject, sides, &result);
        if (is_map && are_numbers_kept)
            add_doubled_ghosts(merge, lm_map_format_of(merged), sides, &result);
    }
}

void lm_merge_clear(LmMerge *merge)
{
    if (merge->text)
        g_string_free(merge->text, TRUE);
    g_clear_pointer(&merge->problems, g_ptr_array_unref);
}
