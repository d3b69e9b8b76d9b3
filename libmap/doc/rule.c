#include "doc/rule.h"

#include <glib/gi18n-lib.h>

#define TIMES_4(text) text text text text
#define TIMES_32(text) TIMES_4(TIMES_4(text text))
#define RING_MAP(bottom) "#######\n#1.@.2#\n#.###.#\n#3" bottom "4#\n#######\n"
#define SMALLEST_QUEST \
    "[Room den]\nAt=1,1\nStart=true\nMonster=rat\n[Monster rat]\nHealth=1\nDamage=1\nFinal=true\n"
#define PROOF_START "mazekit-replay 1\nkind maze\nseed 1\ndifficulty normal\n1 right\n11 down\n"

const LmRule lm_common_rules[LM_COMMON_RULE_COUNT] = {
    [LM_RULE_MAP_MISSING] =
        {
            .id = "map-missing",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A level's folder has no map"),
            .explanation = N_("A folder with a level's Config.txt or a Proof.replay was meant to "
                              "be a level. Without this rule a map that was renamed, or never "
                              "committed, would pass unchecked. Name the map Map.txt."),
            .wrong = {.config = "PLAYER_LIVES 3\n",
                      .description = N_("a folder with a Config.txt and nothing else.")},
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_RULE_MAP_TOO_LARGE] =
        {
            .id = "map-too-large",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A map is over 1024 cells a side, or a file is over 8 MiB"),
            .explanation = N_("The limits bound the time and memory that any level can take. A "
                              "file this large is usually not a level at all, and is refused "
                              "without being read."),
            .wrong = {.main = TIMES_32(TIMES_32("#")) "#\n",
                      .description = N_("a row of 1025 cells.")},
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_RULE_ENCODING] =
        {
            .id = "encoding",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("A file is not in UTF-8"),
            .explanation =
                N_("Levels are plain text in UTF-8, or in UTF-16 with a byte order mark. A file in "
                   "an 8-bit encoding opens and keeps its bytes, but nothing in it says which "
                   "letters they stand for, so its accents cannot be shown. A file that is not "
                   "text at all, such as a word processor's document, is an error. Save the file "
                   "as plain text in UTF-8."),
            .wrong = {.main = LM_EXAMPLE_MAP,
                      .config = "NAME Caf\xE9\n",
                      .description = N_("a Config.txt with an accent, saved as Windows-1252.")},
            .right = {LM_EXAMPLE_MAP, "NAME Café\n"},
        },
    [LM_RULE_MERGE_CONFLICT] =
        {
            .id = "merge-conflict",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A file holds the markers of an unfinished merge"),
            .explanation = N_("Git writes both versions into a file that it cannot merge. Keep the "
                              "right lines and delete the markers; until then nothing else is "
                              "checked or repaired. Where the level plays in spite of them, as "
                              "with markers in Proof.replay, this is a warning."),
            .wrong.main = "#######\n#1...2#\n<<<<<<< ours\n#.@...#\n=======\n#...@.#\n>>>>>>> "
                          "theirs\n#3...4#\n#######\n",
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_RULE_FILE_NAME] =
        {
            .id = "file-name",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("A level's file has an extra .txt, and is not read"),
            .explanation = N_("Some text editors add .txt to every name, and some file managers "
                              "then hide it. Remove the last .txt from the name."),
            .wrong = {.main = LM_EXAMPLE_MAP,
                      .other_name = "Config.txt.txt",
                      .other = "PLAYER_LIVES 5\n"},
            .right = {LM_EXAMPLE_MAP, "PLAYER_LIVES 5\n"},
        },
    [LM_RULE_TWO_LEVELS] =
        {
            .id = "two-levels",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("A folder holds both a maze and a quest"),
            .explanation =
                N_("Both are checked, but the folder's name opens the maze in every program, and "
                   "there is room for only one Proof.replay. Give the quest a folder of its own."),
            .wrong = {.main = LM_EXAMPLE_MAP, .other_name = "Quest.ini", .other = SMALLEST_QUEST},
            .right = {.main = LM_EXAMPLE_MAP, .description = N_("a folder for each.")},
        },
    [LM_RULE_UNWINNABLE] =
        {
            .id = "unwinnable",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("The level cannot be won"),
            .explanation = N_("A search has shown that no moves win the level on the normal "
                              "difficulty, whatever the seed. Slow the ghosts down, add lives, or "
                              "open another way to the coins that they guard."),
            .option = "--prove",
            .wrong = {RING_MAP(".5."), "PLAYER_LIVES 1\nGHOST_SPEED 30\nPLAYER_SPEED 150\n"},
            .right = {RING_MAP(".5."), "PLAYER_LIVES 1\nGHOST_SPEED 20\n"},
        },
    [LM_RULE_NOT_PROVEN] =
        {
            .id = "not-proven",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("No win was found"),
            .explanation = N_("The level has no Proof.replay that wins, and a search on the normal "
                              "difficulty found neither a win nor a proof that there is none. "
                              "Record a win as Proof.replay, search with a larger --budget, or "
                              "make the level easier."),
            .option = "--prove",
            .wrong = {RING_MAP(".5."),
                      "PLAYER_LIVES 1\nGHOST_SPEED 2\nBONUS_CHANCE 1\nFRIGHTENED_MODE_DUR 1\n"},
            .right = {RING_MAP(".5."), "PLAYER_LIVES 1\nGHOST_SPEED 20\nBONUS_CHANCE 5\n"},
        },
    [LM_RULE_PROOF_STALE] =
        {
            .id = "proof-stale",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("The stored proof no longer wins"),
            .explanation = N_("The moves in Proof.replay do not win on the normal difficulty, "
                              "usually because the level has changed, or the file is not a replay "
                              "of this kind of level. A search decides instead. Renew the proof "
                              "with 'mazekit solve --renew', or delete it."),
            .option = "--prove",
            .wrong = {.main = RING_MAP("..."), .proof = PROOF_START "end 51 won 110\n"},
            .right = {.main = RING_MAP("..."),
                      .proof = PROOF_START "21 left\n41 up\n51 right\nend 51 won 110\n"},
        },
};

const LmRule lm_rule_not_text = {.id = "encoding", .severity = LM_SEVERITY_ERROR};
const LmRule lm_rule_stray_conflict = {.id = "merge-conflict", .severity = LM_SEVERITY_WARNING};

const char *lm_severity_name(LmSeverity severity)
{
    return severity == LM_SEVERITY_ERROR ? "error" : "warning";
}
