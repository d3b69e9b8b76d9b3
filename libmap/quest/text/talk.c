/* Hearing tips: all that are told here, one speaker's, or those about a topic. */
#include "quest/text/obey.h"
#include "quest/text/place.h"
#include "quest/text/words.h"

#include <glib/gi18n-lib.h>

/* A speaker is a prop, or the first of the tips that give one name. */
static LmChoice speaker_of(const LmQuest *quest, int index)
{
    const LmTip *tip = lm_quest_tip(quest, index);
    if (tip->speaker != LM_NOTHING)
        return lm_choice_of(quest, LM_PART_PROP, tip->speaker);
    int first = 0;
    while (g_strcmp0(lm_quest_tip(quest, first)->thing.name, tip->thing.name) != 0)
        first++;
    return (LmChoice){tip->thing.name, NULL, LM_PART_TIP, first, NULL};
}

/* The tips that are told here by some speakers, or by all if that is NULL. */
static GArray *list_tips(const LmTranscript *transcript, const GArray *speakers)
{
    GArray *tips = g_array_new(FALSE, FALSE, sizeof(int));
    for (int index = 0; index < lm_quest_count(transcript->quest, LM_PART_TIP); index++) {
        if (!lm_tip_is_told(transcript, index))
            continue;
        const LmChoice speaker = speaker_of(transcript->quest, index);
        gboolean is_asked = !speakers;
        for (guint each = 0; speakers && each < speakers->len; each++)
            is_asked |= lm_choice_at(speakers, each).group == speaker.group &&
                        lm_choice_at(speakers, each).value == speaker.value;
        if (is_asked)
            g_array_append_val(tips, index);
    }
    return tips;
}

static GArray *match_speakers(const LmTranscript *transcript, const char *words)
{
    g_autoptr(GArray) tips = list_tips(transcript, NULL);
    g_autoptr(GArray) speakers = lm_scope_list(transcript, LM_SCOPE_PROPS | LM_SCOPE_FOE);
    for (guint each = 0; each < tips->len; each++) {
        const LmChoice speaker = speaker_of(transcript->quest, g_array_index(tips, int, each));
        if (speaker.name)
            lm_choices_add(speakers, speaker);
    }
    return lm_choices_match_loosely(speakers, words);
}

static void tell_tip(LmTranscript *transcript, int index)
{
    const LmThing *tip = &lm_quest_tip(transcript->quest, index)->thing;
    const char *name = tip->name ? tip->name : speaker_of(transcript->quest, index).name;
    if (name)
        lm_transcript_tell(transcript, LM_TONE_AUTHOR, "%s: %s", name, tip->text);
    else
        lm_tell_authors_text(transcript, tip->text);
}

static void tell_topics(LmTranscript *transcript, const GArray *tips)
{
    g_autoptr(GPtrArray) topics = g_ptr_array_new_with_free_func(g_free);
    for (guint each = 0; each < tips->len; each++) {
        const char *words = lm_quest_tip(transcript->quest, g_array_index(tips, int, each))->topic;
        g_autofree char *topic = words ? g_strstrip(g_strndup(words, strcspn(words, ";"))) : NULL;
        if (topic && !g_ptr_array_find_with_equal_func(topics, topic, g_str_equal, NULL))
            g_ptr_array_add(topics, g_steal_pointer(&topic));
    }
    g_ptr_array_add(topics, NULL);
    g_autofree char *list = g_strjoinv(", ", (char **)topics->pdata);
    if (*list)
        lm_transcript_tell(transcript, LM_TONE_HINT, _("You can 'ask' about: %s."), list);
}

static void chat(LmTranscript *transcript, const GArray *tips)
{
    for (guint each = 0; each < tips->len; each++) {
        if (!lm_quest_tip(transcript->quest, g_array_index(tips, int, each))->topic)
            tell_tip(transcript, g_array_index(tips, int, each));
    }
    tell_topics(transcript, tips);
}

/* A tip without a topic answers to the words of its text. */
static gboolean answer(LmTranscript *transcript, const GArray *tips, const char *words)
{
    g_autoptr(GArray) topics = lm_choices_new();
    g_autoptr(GArray) remarks = lm_choices_new();
    for (guint each = 0; each < tips->len; each++) {
        const int index = g_array_index(tips, int, each);
        const LmTip *tip = lm_quest_tip(transcript->quest, index);
        if (tip->topic || lm_words_occur(tip->thing.text, words))
            lm_choices_add(tip->topic ? topics : remarks,
                           (LmChoice){"", NULL, LM_PART_TIP, index, tip->topic});
    }
    g_autoptr(GArray) matches = lm_choices_match_loosely(topics, words);
    const GArray *answers = matches->len > 0 ? matches : remarks;
    for (guint each = 0; each < answers->len; each++)
        tell_tip(transcript, lm_choice_at(answers, each).value);
    return answers->len > 0;
}

gboolean lm_obey_talk(LmTranscript *transcript, G_GNUC_UNUSED const LmVerb *verb, const char *words)
{
    /* TRANSLATORS: words between whom to ask and what about; give any number. */
    static const char joints[] = NC_("joints", "about for of");
    const char *topic = "";
    g_autofree char *who = lm_scope_knows(transcript, LM_SCOPE_PROPS, words)
                               ? g_strdup(words)
                               : lm_words_split_at(words, joints, &topic);
    /* TRANSLATORS: words for whoever is here; give any number. */
    const gboolean is_anybody =
        !*who || lm_words_listed("names", NC_("names", "him her them everyone"), who);
    g_autoptr(GArray) speakers = is_anybody ? NULL : match_speakers(transcript, who);
    if (speakers && speakers->len == 0) {
        g_autoptr(GArray) all = list_tips(transcript, NULL);
        return (!*topic && answer(transcript, all, who)) ||
               lm_transcript_refuse(transcript, _("Nobody here answers to '%s'."), who);
    }
    g_autoptr(GArray) tips = list_tips(transcript, speakers);
    if (tips->len == 0 && speakers)
        return lm_transcript_refuse(transcript, _("%s: no answer comes."),
                                    lm_choice_at(speakers, 0).name);
    if (tips->len == 0)
        return lm_transcript_refuse(transcript, _("Nobody here has anything to say."));
    if (!*topic) {
        chat(transcript, tips);
    } else if (!answer(transcript, tips, topic)) {
        lm_transcript_refuse(transcript, _("You learn nothing about that."));
        tell_topics(transcript, tips);
    }
    return TRUE;
}
