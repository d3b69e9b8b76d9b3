#include "store/rules.h"

#include "maze/kind.h"
#include "play/policy.h"
#include "quest/format/quest.h"

#include <glib/gi18n-lib.h>

const LmKind *const lm_kinds[] = {&lm_maze_kind, &lm_quest_kind, NULL};

#define EXAMPLE(text)                                 \
    {                                                 \
        LM_EXAMPLE_MAP, .project = "[Project]\n" text \
    }

#define LAYOUT "%%%%\n%P.%\n%%%%\n"
#define LAYOUTS(text)                                                 \
    {                                                                 \
        LM_EXAMPLE_MAP, .other_name = "a.lay", .other = LAYOUT,       \
                        .project = "[Maps a]\nFormat=berkeley\n" text \
    }

const LmRule lm_project_rules[LM_PROJECT_RULE_COUNT] = {
    [LM_PROJECT_RULE_SYNTAX] =
        {
            .id = "project-syntax",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A line of mazekit.ini is neither a section nor a key"),
            .explanation = N_("Each line is a section's name in brackets, a key and its value with "
                              "= between them, or a comment that starts with #."),
            .wrong = EXAMPLE("Version 1\n"),
            .right = EXAMPLE("Version=1\n"),
        },
    [LM_PROJECT_RULE_VALUE] =
        {
            .id = "project-value",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A key of mazekit.ini has a wrong value, or is missing"),
            .explanation =
                N_("The message says what the key takes. No path may lead out of the file's "
                   "folder. Maps whose section has an error are not read until it is corrected."),
            .wrong = EXAMPLE("Strict=maybe\n"),
            .right = EXAMPLE("Strict=true\n"),
        },
    [LM_PROJECT_RULE_UNKNOWN_KEY] =
        {
            .id = "project-unknown-key",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("mazekit.ini has an unknown key or section"),
            .explanation = N_("It is ignored, so a misspelt key has no effect."),
            .wrong = EXAMPLE("Exlude=build/*\n"),
            .right = EXAMPLE("Exclude=build/*\n"),
        },
    [LM_PROJECT_RULE_DUPLICATE_KEY] =
        {
            .id = "project-duplicate-key",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("A section of mazekit.ini sets a key twice"),
            .explanation =
                N_("The last line wins. Put all of a key's patterns or tokens on one line."),
            .wrong = EXAMPLE("Exclude=build/*\nExclude=old/*\n"),
            .right = EXAMPLE("Exclude=build/*;old/*\n"),
        },
    [LM_PROJECT_RULE_FILES_UNMATCHED] =
        {
            .id = "project-files-unmatched",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("A pattern of Files matches no file"),
            .explanation = N_("A map that was renamed or moved is no longer checked, or no longer "
                              "held to its policy. Correct the pattern, or remove it. Patterns are "
                              "relative to mazekit.ini, and letter case counts."),
            .wrong = LAYOUTS("Files=b.lay\n"),
            .right = LAYOUTS("Files=a.lay\n"),
        },
    [LM_PROJECT_RULE_FILES_TAKEN] =
        {
            .id = "project-files-taken",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("An earlier section describes every file of a pattern"),
            .explanation =
                N_("A file has one maze, and only the first section that matches it is used. Put "
                   "the narrower section first, or give the second maze a file of its own."),
            .wrong = LAYOUTS("Files=*.lay\n\n[Maps b]\nFormat=berkeley\nFiles=a.lay\n"),
            .right = LAYOUTS("Files=*.lay\n"),
        },
};

#define PACK(text)                                                      \
    {                                                                   \
        .other_name = "a.lay", .other = LAYOUT, .pack = "[Pack]\n" text \
    }
#define TWO_LEVELS(text)                                                    \
    {                                                                       \
        LM_EXAMPLE_MAP, .other_name = "b/Map.txt", .other = LM_EXAMPLE_MAP, \
                        .pack = "[Pack]\n" text                             \
    }

const LmRule lm_pack_rules[LM_PACK_RULE_COUNT] = {
    [LM_PACK_RULE_SYNTAX] =
        {
            .id = "pack-syntax",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A line of Pack.ini is neither a section nor a key"),
            .explanation = N_("Each line is a section's name in brackets, a key and its value with "
                              "= between them, or a comment that starts with #."),
            .wrong = PACK("Levels a.lay\n"),
            .right = PACK("Levels=a.lay\n"),
        },
    [LM_PACK_RULE_VALUE] =
        {
            .id = "pack-value",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A key of Pack.ini has a wrong value, or is missing"),
            .explanation = N_("The message says what the key takes. A pack lists at least one "
                              "level, and no path or link may lead out of its folder."),
            .wrong = PACK("Levels=../a.lay\n"),
            .right = PACK("Levels=a.lay\n"),
        },
    [LM_PACK_RULE_UNKNOWN_KEY] =
        {
            .id = "pack-unknown-key",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("Pack.ini has an unknown key or section"),
            .explanation = N_("It is ignored, so a misspelt key has no effect."),
            .wrong = PACK("Levels=a.lay\nLifes=5\n"),
            .right = PACK("Levels=a.lay\nLives=5\n"),
        },
    [LM_PACK_RULE_DUPLICATE_KEY] =
        {
            .id = "pack-duplicate-key",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("Pack.ini sets a key twice"),
            .explanation = N_("The last line wins. Put all of the levels on one line."),
            .wrong = PACK("Levels=a.lay\nLevels=a.lay\n"),
            .right = PACK("Levels=a.lay;a.lay\n"),
        },
    [LM_PACK_RULE_LEVEL_MISSING] =
        {
            .id = "pack-level-missing",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A pack lists a level that is not there"),
            .explanation = N_("Each path in Levels is a level's folder or a map, inside the pack's "
                              "folder. Correct the path, or take it off the list."),
            .wrong = PACK("Levels=a.lay;b.lay\n"),
            .right = PACK("Levels=a.lay\n"),
        },
    [LM_PACK_RULE_LEVEL_UNLISTED] =
        {
            .id = "pack-level-unlisted",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("A level in a pack's folder is not listed"),
            .explanation = N_("No run comes to it. Add it to Levels, move it away, or ignore this "
                              "rule in a [Policy] section of mazekit.ini."),
            .wrong = TWO_LEVELS("Levels=Map.txt\n"),
            .right = TWO_LEVELS("Levels=Map.txt;b\n"),
        },
};

GPtrArray *lm_rules_list(void)
{
    GPtrArray *rules = g_ptr_array_new();
    for (int i = 0; i < LM_COMMON_RULE_COUNT; i++)
        g_ptr_array_add(rules, (gpointer)&lm_common_rules[i]);
    for (const LmKind *const *kind = lm_kinds; *kind; kind++) {
        for (int i = 0; i < (*kind)->rule_count; i++)
            g_ptr_array_add(rules, (gpointer)((*kind)->rules + i));
    }
    for (int i = 0; i < LM_POLICY_RULE_COUNT; i++)
        g_ptr_array_add(rules, (gpointer)&lm_policy_rules[i]);
    for (int i = 0; i < LM_PROJECT_RULE_COUNT; i++)
        g_ptr_array_add(rules, (gpointer)&lm_project_rules[i]);
    for (int i = 0; i < LM_PACK_RULE_COUNT; i++)
        g_ptr_array_add(rules, (gpointer)&lm_pack_rules[i]);
    return rules;
}

const LmRule *lm_rules_find(const char *id)
{
    g_autoptr(GPtrArray) rules = lm_rules_list();
    for (guint i = 0; i < rules->len; i++) {
        const LmRule *rule = rules->pdata[i];
        if (g_str_equal(rule->id, id))
            return rule;
    }
    return NULL;
}
