#include "quest/text/vocabulary.h"

#include "quest/text/chart.h"
#include "quest/text/describe.h"
#include "quest/text/interpreter.h"
#include "quest/text/place.h"
#include "quest/text/words.h"

#include <glib/gi18n-lib.h>

static LmObey obey_help;

/* TRANSLATORS: each command is one word that players type; the English one works as well. Synonyms
 * are other words for it, with spaces between them; give any number. */
static const LmVerb verbs[] = {
    {NC_("command", "go"), N_("north, south, east, west (n, s, e, w), a room"),
     NC_("synonyms", "walk move enter run flee climb travel visit up down"), lm_obey_go,
     .act = LM_ACT_GO, .scopes = LM_SCOPE_DIRECTIONS | LM_SCOPE_ROOMS},
    {NC_("command", "look"), N_("at the room, or at anything in the story"),
     NC_("synonyms", "x examine inspect read search"), lm_obey_look, .scopes = LM_SCOPE_IN_SIGHT},
    {NC_("command", "map"), N_("what you have explored"), .tell = lm_tell_map},
    {NC_("command", "status"), N_("your health, mana, gold and gear"),
     NC_("synonyms", "stats health score"), .tell = lm_tell_status},
    {NC_("command", "inventory"), N_("what you carry"), NC_("synonyms", "items bag"),
     .tell = lm_tell_inventory},
    {NC_("command", "spells"), N_("what your spells would do here"), .tell = lm_tell_spells},
    {NC_("command", "take"), N_("everything here, or one item"), NC_("synonyms", "get grab pick"),
     lm_obey_take, .act = LM_ACT_TAKE, .scopes = LM_SCOPE_LYING | LM_SCOPE_LOOT_WORDS},
    {NC_("command", "use"), N_("an item, alone or on something"),
     NC_("synonyms", "drink eat throw apply give offer show put pour feed sniff"), lm_obey_wield,
     .act = LM_ACT_USE, .scopes = LM_SCOPE_CARRIED},
    {NC_("command", "equip"), N_("a weapon or armour"), NC_("synonyms", "wear wield"),
     lm_obey_act_on_object, .act = LM_ACT_EQUIP, .scopes = LM_SCOPE_CARRIED},
    {NC_("command", "talk"), N_("to people here, or ask one about something"),
     NC_("synonyms", "ask speak listen greet hello wake rouse"), lm_obey_talk,
     .scopes = LM_SCOPE_PROPS},
    {NC_("command", "rest"), N_("at an inn, to restore health and mana"), NC_("synonyms", "sleep"),
     lm_obey_act, .act = LM_ACT_REST},
    {NC_("command", "buy"), N_("at a market; alone, it lists the wares"),
     NC_("synonyms", "shop wares purchase list"), lm_obey_buy, .act = LM_ACT_BUY,
     .scopes = LM_SCOPE_WARES},
    {NC_("command", "attack"), N_("strike the enemy with your weapon"),
     NC_("synonyms", "hit kill fight strike"), lm_obey_act, .act = LM_ACT_ATTACK},
    {NC_("command", "cast"), N_("a spell, alone or on something"),
     NC_("synonyms", "ring invoke chant"), lm_obey_wield, .act = LM_ACT_CAST,
     .scopes = LM_SCOPE_SPELLS},
    {NC_("command", "save"), N_("keep the game, to resume it later"),
     .tell = lm_transcript_mark_saved, .request = LM_INPUT_SAVE},
    {NC_("command", "help"), N_("this list, or more about one command"), .obey = obey_help},
    {NC_("command", "quit"), N_("leave the game"), NC_("synonyms", "exit"),
     .request = LM_INPUT_QUIT},

    {NC_("command", "open"), N_("a door or a thing, with what you carry"),
     NC_("synonyms", "unlock"), lm_obey_open, .scopes = LM_SCOPE_PROPS, .is_rare = TRUE},
    {NC_("command", "say"), N_("a password, or the answer to a riddle"),
     NC_("synonyms", "answer shout whisper tell"), lm_obey_say, .is_rare = TRUE},
    {NC_("command", "back"), N_("to the room that you came from"), LM_BACK_SYNONYMS, lm_obey_back,
     .is_rare = TRUE},
    {NC_("command", "exits"), N_("the ways out of this room"), NC_("synonyms", "ways"),
     .tell = lm_tell_exits, .is_rare = TRUE},
    {NC_("command", "again"), N_("repeat the last line"), NC_("synonyms", "repeat"),
     .is_rare = TRUE},
    {NC_("command", "hint"), N_("a nudge toward the next step"), NC_("synonyms", "hints think"),
     .tell = lm_tell_hint, .is_rare = TRUE},
    {NC_("command", "undo"), N_("take back one turn"), .obey = lm_obey_undo, .is_rare = TRUE},
    {NC_("command", "load"), N_("go back to where you last saved this game"),
     NC_("synonyms", "restore"), lm_obey_load, .is_rare = TRUE},
    {NC_("command", "restart"), N_("begin the story again"), .obey = lm_obey_restart,
     .is_rare = TRUE},
    {NC_("command", "wait"), .answer = N_("You wait. Nothing in this story moves until you do."),
     .is_rare = TRUE},
    {NC_("command", "drop"),
     .answer = N_("You have room for everything, and may yet be glad of it."), .is_rare = TRUE},
    {NC_("command", "sell"),
     .answer = N_("Nobody in these parts has gold to spare for what you carry."), .is_rare = TRUE},
};

const LmVerb *lm_verb(int index)
{
    return &verbs[index];
}

gboolean lm_verb_repeats(const LmVerb *verb)
{
    return g_str_equal(verb->word, "again");
}

static LmChoice choice_of_verb(int index)
{
    return (LmChoice){lm_local_word(verbs[index].word), verbs[index].word, LM_GROUP_VERBS, index,
                      NULL};
}

static GArray *list_words(const LmTranscript *transcript, gboolean with_rare)
{
    g_autoptr(GArray) directions = lm_scope_list(transcript, LM_SCOPE_DIRECTIONS);
    GArray *choices = lm_choices_new();
    for (int each = 0; each < (int)G_N_ELEMENTS(verbs); each++) {
        if (with_rare || !verbs[each].is_rare)
            lm_choices_add(choices, choice_of_verb(each));
    }
    return g_array_append_vals(choices, directions->data, directions->len);
}

GArray *lm_list_first_words(const LmTranscript *transcript)
{
    return list_words(transcript, TRUE);
}

GArray *lm_match_verb(const LmTranscript *transcript, const char *word, gboolean is_whole)
{
    g_autoptr(GArray) all = list_words(transcript, TRUE);
    g_autoptr(GArray) usual = list_words(transcript, FALSE);
    GArray *matches = lm_choices_new();
    for (guint each = 0; each < all->len && matches->len == 0; each++) {
        if (lm_words_listed("command", lm_choice_at(all, each).alias, word))
            lm_choices_add(matches, lm_choice_at(all, each));
    }
    g_autoptr(GArray) started = lm_choices_match(usual, word);
    if (matches->len == 0 && !is_whole)
        g_array_append_vals(matches, started->data, started->len);
    for (int each = 0; each < (int)G_N_ELEMENTS(verbs) && matches->len == 0; each++) {
        if (verbs[each].synonyms && lm_words_listed("synonyms", verbs[each].synonyms, word))
            lm_choices_add(matches, choice_of_verb(each));
    }
    return matches;
}

static void tell_commands(LmTranscript *transcript)
{
    g_autoptr(GArray) rare = lm_choices_new();
    int width = 0;
    for (gsize each = 0; each < G_N_ELEMENTS(verbs); each++)
        width = MAX(width, lm_printable_width(lm_local_word(verbs[each].word)));
    for (int each = 0; each < (int)G_N_ELEMENTS(verbs); each++) {
        const char *word = lm_local_word(verbs[each].word);
        if (!verbs[each].is_rare)
            lm_transcript_tell(transcript, LM_TONE_TABLE, "%s%*s%s", word,
                               width + 2 - lm_printable_width(word), "", _(verbs[each].help));
        else if (verbs[each].help)
            lm_choices_add(rare, choice_of_verb(each));
    }
    g_autofree char *names = lm_choices_join(rare);
    lm_transcript_tell(transcript, LM_TONE_HINT,
                       _("The start of a word is enough. Only actions take a turn."));
    lm_transcript_tell(transcript, LM_TONE_HINT, _("In full, also: %s."), names);
}

static gboolean obey_help(LmTranscript *transcript, G_GNUC_UNUSED const LmVerb *help,
                          const char *words)
{
    g_autofree char *word = lm_words_first(words);
    g_autoptr(GArray) matches = lm_match_verb(transcript, word, FALSE);
    if (matches->len != 1) {
        tell_commands(transcript);
        return TRUE;
    }
    const LmChoice chosen = lm_choice_at(matches, 0);
    const LmVerb *verb = &verbs[chosen.group == LM_GROUP_VERBS ? chosen.value : 0];
    lm_transcript_tell(transcript, LM_TONE_PLAIN, "%s: %s", lm_local_word(verb->word),
                       _(verb->help ? verb->help : verb->answer));
    if (verb->synonyms)
        lm_transcript_tell(transcript, LM_TONE_HINT, _("Other words for it: %s"),
                           g_dpgettext2(GETTEXT_PACKAGE, "synonyms", verb->synonyms));
    return TRUE;
}

static void complete_object(const LmTranscript *transcript, LmChoice first, const char *typed,
                            GStrvBuilder *lines)
{
    const LmVerb *verb = lm_verb(first.value);
    g_autoptr(GArray) objects = lm_scope_list(transcript, verb->scopes);
    g_autoptr(GArray) fitting = lm_choices_match(objects, typed);
    lm_prefer_possible(transcript, verb->act, &fitting);
    for (guint each = 0; each < fitting->len; each++) {
        g_autofree char *whole =
            g_strconcat(first.name, " ", lm_choice_at(fitting, each).name, NULL);
        g_strv_builder_add(lines, whole);
    }
}

GStrv lm_transcript_complete(const LmTranscript *transcript, const char *typed)
{
    g_autofree char *line = g_strchug(lm_chars_to_utf8(typed, typed + strlen(typed)));
    g_auto(GStrv) words = g_strsplit(line, " ", 2);
    const char *word = words[0] ? words[0] : "";
    g_autoptr(GArray) all = list_words(transcript, TRUE);
    g_autoptr(GArray) matches = lm_match_verb(transcript, word, FALSE);
    g_autoptr(GArray) rare = lm_choices_match(all, word);
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    const GArray *firsts = matches->len > 0 ? matches : rare;
    for (guint each = 0; each < firsts->len; each++) {
        const LmChoice first = lm_choice_at(firsts, each);
        if (!words[0] || !words[1])
            g_strv_builder_add(lines, first.name);
        else if (first.group == LM_GROUP_VERBS && firsts->len == 1)
            complete_object(transcript, first, words[1], lines);
    }
    return g_strv_builder_end(lines);
}
