#include "quest/complete.h"

#include "quest/vocabulary.h"

GStrv lm_story_complete(const LmStory *story, const char *typed)
{
    g_autofree char *line = g_strchug(lm_chars_to_utf8(typed, typed + strlen(typed)));
    g_auto(GStrv) words = g_strsplit(line, " ", 2);
    g_autoptr(GArray) choices = lm_list_first_words();
    g_autoptr(GArray) matches = lm_match_verb(choices, words[0] ? words[0] : "");
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    const gboolean has_object = words[0] && words[1];
    for (guint each = 0; each < matches->len; each++) {
        const LmChoice first = g_array_index(matches, LmChoice, each);
        if (!has_object) {
            g_strv_builder_add(lines, first.name);
        } else if (first.group == LM_GROUP_VERBS && matches->len == 1) {
            g_autoptr(GArray) objects = lm_list_objects(story, lm_verb(first.value));
            g_autoptr(GArray) fitting = lm_choices_match(objects, words[1]);
            lm_prefer_possible(story, lm_verb(first.value), &fitting);
            for (guint object = 0; object < fitting->len; object++) {
                g_autofree char *whole = g_strconcat(
                    first.name, " ", g_array_index(fitting, LmChoice, object).name, NULL);
                g_strv_builder_add(lines, whole);
            }
        }
    }
    return g_strv_builder_end(lines);
}
