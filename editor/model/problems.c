#include "model/problems.h"

#include "maze/check/rules.h"
#include "maze/kind.h"
#include "model/maze/settings.h"
#include "model/quest/queries.h"
#include "quest/format/edit.h"
#include "store/pack.h"
#include "store/rules.h"

#include <glib/gi18n-lib.h>

static const LmRule *rule_at(const GPtrArray *problems, guint index)
{
    return ((const LmDiagnostic *)problems->pdata[index])->rule;
}

GArray *ed_problems_group(const GPtrArray *problems)
{
    GArray *listed = g_array_new(FALSE, FALSE, sizeof(EdListedProblem));
    g_autoptr(GHashTable) grouped = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < problems->len; i++) {
        const LmRule *rule = rule_at(problems, i);
        const gboolean is_warning = rule->severity == LM_SEVERITY_WARNING;
        if (is_warning && !g_hash_table_add(grouped, (gpointer)rule))
            continue;
        const guint first = listed->len;
        g_array_append_vals(listed, &(EdListedProblem){.index = i, .is_first = TRUE}, 1);
        for (guint later = i + 1; is_warning && later < problems->len; later++) {
            if (rule_at(problems, later) == rule)
                g_array_append_vals(listed, &(EdListedProblem){.index = later}, 1);
        }
        g_array_index(listed, EdListedProblem, first).siblings = listed->len - first - 1;
    }
    return listed;
}

gboolean ed_problems_can_ignore(const EdDocument *document, const LmRule *rule)
{
    const LmSource *source = ed_document_get_source(document);
    const gboolean has_place =
        source->kind == &lm_maze_kind
            ? !ed_settings_obstacle(document)
            : source->kind == &lm_quest_kind && lm_text_is_readable(&source->files[LM_FILE_MAIN]);
    g_autoptr(GPtrArray) warnings = ed_settings_list_warnings(document);
    return has_place && g_ptr_array_find(warnings, rule, NULL);
}

static void ignore_in_quest(EdDocument *document, const LmRule *rule)
{
    const LmText *text = &ed_document_get_source(document)->files[LM_FILE_MAIN];
    const LmSection preface = {LM_PART_QUEST, ""};
    g_autoptr(GArray) entries = lm_quest_entries(text, preface);
    const LmQuestEntry *old = lm_quest_entry(entries, "Ignore", "");
    g_autofree char *ids =
        old && *old->value ? g_strconcat(old->value, ";", rule->id, NULL) : g_strdup(rule->id);
    g_autoptr(LmPatch) patch = lm_quest_patch_set(text, preface, "Ignore", "", ids);
    ed_document_apply(document, patch);
}

void ed_problems_ignore(EdDocument *document, const LmRule *rule)
{
    g_return_if_fail(ed_problems_can_ignore(document, rule));
    ed_document_end_step(document);
    if (ed_document_get_source(document)->kind == &lm_maze_kind)
        ed_settings_set_ignored(document, rule, TRUE);
    else
        ignore_in_quest(document, rule);
    ed_document_end_step(document);
}

#define MAZE(rule) (&lm_maze_rules[LM_MAZE_##rule])
#define PACK(rule) (&lm_pack_rules[LM_PACK_RULE_##rule])

/* NULL keeps the check's own words. */
static const struct {
    const LmRule *rule;
    gboolean suits_any_format; /* else the check's words about mazekit.ini are needed there */
    const char *message;
    const char *help;
} wordings[] = {
    {MAZE(MAP_EMPTY), FALSE, NULL, N_("add a blank maze to start from")},
    {MAZE(ROW_WIDTH), FALSE, NULL, N_("paint the missing cells, or resize the maze")},
    {MAZE(UNKNOWN_CHARACTER), FALSE, NULL, N_("paint over it with any brush")},
    {MAZE(PLAYER_MISSING), TRUE, NULL, N_("click the start with the Player brush")},
    {MAZE(PLAYER_DUPLICATE), TRUE, NULL,
     N_("click the start with the Player brush, which removes the others")},
    {MAZE(CORNER_MISSING), TRUE, NULL, N_("place it near its corner, with that corner’s brush")},
    {MAZE(CORNER_DUPLICATE), TRUE, NULL,
     N_("place it again with its corner’s brush, which removes the others")},
    {MAZE(CORNER_MISPLACED), TRUE, NULL, N_("place it near its corner, with that corner’s brush")},
    {MAZE(BORDER_OPEN), FALSE, NULL,
     N_("close it with the Wall brush, or make a tunnel with the Teleport brush")},
    {MAZE(BORDER_GAP), TRUE, NULL,
     N_("close it with the Wall brush, unless the maze is meant to have this shape")},
    {MAZE(TELEPORT_INSIDE), TRUE, NULL, N_("paint over it; teleports stand in the outer wall")},
    {MAZE(TELEPORT_STRAY), TRUE, N_("a teleport on a corner of the maze acts as a wall"),
     N_("paint over it with the Wall brush")},
    {MAZE(TELEPORT_UNPAIRED), TRUE, NULL,
     N_("click it with the Teleport brush to add the other end, or paint Wall over it")},
    {MAZE(TELEPORT_REUSED), TRUE, NULL,
     N_("paint Wall over the spare ends; the Teleport brush makes a new pair")},
    {MAZE(TELEPORT_MISALIGNED), TRUE, NULL,
     N_("paint Wall over one end, and click the other with the Teleport brush")},
    {MAZE(GHOST_TRAPPED), FALSE, NULL,
     N_("open a way out; a Gate lets ghosts through, but not the player")},
    {MAZE(STRAY_TEXT), TRUE, N_("the map’s file has text beside the maze"),
     N_("it is kept and ignored; a title belongs in Settings, as Name")},
    {PACK(LEVEL_MISSING), TRUE, NULL, N_("put the level back, or take its card off the list")},
    {PACK(LEVEL_UNLISTED), TRUE, NULL, N_("choose it under Add Level, or move it elsewhere")},
};

static char *describe_place(const LmSource *source, const LmDiagnostic *problem)
{
    const LmPlace place = problem->place;
    if (source->kind == &lm_quest_kind && place.file == LM_FILE_MAIN &&
        !g_str_has_suffix(problem->rule->id, "-syntax")) {
        g_autoptr(LmQuest) quest = lm_quest_read(&source->files[LM_FILE_MAIN], NULL);
        return g_strdup(ed_quest_label(quest, ed_quest_thing_at_line(quest, place.line)));
    }
    if (problem->cells && problem->cells->len > 0) {
        const LmPoint cell = g_array_index(problem->cells, LmPoint, 0);
        return g_strdup_printf(_("Row %d, column %d"), cell.y + 1, cell.x + 1);
    }
    if (problem->rule == MAZE(CONFIG_VALUE))
        return g_strdup(_("Settings"));
    /* What is about a level as a whole is reported at its first line. */
    if (problem->rule == PACK(LEVEL_MISSING) || problem->rule == PACK(LEVEL_UNLISTED) ||
        place.file == LM_FILE_PROOF || (place.file == LM_FILE_MAIN && place.line <= 1))
        return NULL;
    const char *path = source->format ? source->files[place.file].path : NULL;
    g_autofree char *name =
        path ? g_filename_display_basename(path)
             : g_strdup(lm_kind_file_name(source->kind, MIN(place.file, LM_FILE_CONFIG)));
    g_autofree char *shown = lm_printable(name);
    return g_strdup_printf(_("%s, line %d"), shown, place.line);
}

EdWording ed_wording_of(const LmSource *source, const LmDiagnostic *problem)
{
    /* Of this rule's findings, only that one points at no value. */
    if (problem->rule == PACK(VALUE) && problem->place.column == 1)
        return (EdWording){_("the pack has no levels yet"), _("start with Add Level"), NULL};
    EdWording wording = {problem->message, problem->help, describe_place(source, problem)};
    for (gsize i = 0; i < G_N_ELEMENTS(wordings); i++) {
        if (wordings[i].rule != problem->rule || (source->format && !wordings[i].suits_any_format))
            continue;
        wording.message = wordings[i].message ? _(wordings[i].message) : wording.message;
        wording.help = _(wordings[i].help);
    }
    return wording;
}

void ed_wording_clear(EdWording *wording)
{
    g_clear_pointer(&wording->place, g_free);
}
