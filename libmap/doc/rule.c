#include "doc/rule.h"

#include <glib/gi18n-lib.h>

const LmRule lm_common_rules[LM_COMMON_RULE_COUNT] = {
    [LM_RULE_MAP_MISSING] =
        {
            .id = "map-missing",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A level's folder has no map"),
            .explanation = N_("A folder with a level's Config.txt or a Proof.replay was meant to "
                              "be a level. Without this rule a map that was renamed, or never "
                              "committed, would pass unchecked. Name the map Map.txt."),
        },
    [LM_RULE_MAP_TOO_LARGE] =
        {
            .id = "map-too-large",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A map is over 1024 cells a side, or a file is over 8 MiB"),
            .explanation = N_("The limits bound the time and memory that any level can take. A "
                              "file this large is usually not a level at all, and is refused "
                              "without being read."),
        },
    [LM_RULE_ENCODING] =
        {
            .id = "encoding",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A file is not text"),
            .explanation = N_("Levels are plain text in UTF-8, UTF-16 or an 8-bit encoding. A "
                              "word processor's document or a picture is not; save the file as "
                              "plain text."),
        },
};

const char *lm_severity_name(LmSeverity severity)
{
    return severity == LM_SEVERITY_ERROR ? "error" : "warning";
}
