#include "quest/words.h"

#include "base/suggest.h"
#include "quest/choices.h"
#include "quest/telling.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const char *word;
    const char *help;
    LmAct act;
    void (*tell)(LmStory *story);
    LmStoryRequest request;
} Verb;

/* Groups of choices, beside the parts. */
enum {
    VERBS = LM_PART_COUNT,
    DIRECTIONS
};

static void tell_help(LmStory *story);

static void tell_look(LmStory *story)
{
    lm_tell_room(story, TRUE);
    if (story->game->foe != LM_NOTHING) {
        lm_tell_thing(story, LM_PART_MONSTER, story->game->foe);
        lm_tell_fight(story);
    }
}

/* TRANSLATORS: each command is one word that players type; the English one works as well. */
static const Verb verbs[] = {
    {NC_("command", "go"), N_("north, south, east, west; or just n, s, e, w"), .act = LM_ACT_GO},
    {NC_("command", "look"), N_("at the room, an item, a spell or the enemy"), .tell = tell_look},
    {NC_("command", "map"), N_("what you have explored"), .tell = lm_tell_map},
    {NC_("command", "status"), N_("your health, mana, gold and gear"), .tell = lm_tell_status},
    {NC_("command", "inventory"), N_("what you carry"), .tell = lm_tell_inventory},
    {NC_("command", "spells"), N_("what your spells would do here"), .tell = lm_tell_spells},
    {NC_("command", "take"), N_("everything here, or one item"), .act = LM_ACT_TAKE},
    {NC_("command", "use"), N_("an item"), .act = LM_ACT_USE},
    {NC_("command", "equip"), N_("a weapon or armour"), .act = LM_ACT_EQUIP},
    {NC_("command", "talk"), N_("hear what people here know"), .tell = lm_tell_tips},
    {NC_("command", "rest"), N_("at an inn, to restore health and mana"), .act = LM_ACT_REST},
    {NC_("command", "buy"), N_("at a market; alone, it lists the wares"), .act = LM_ACT_BUY},
    {NC_("command", "attack"), N_("strike the enemy with your weapon"), .act = LM_ACT_ATTACK},
    {NC_("command", "cast"), N_("a spell"), .act = LM_ACT_CAST},
    {NC_("command", "save"), N_("keep the game, to resume it later"), .request = LM_STORY_SAVE},
    {NC_("command", "help"), N_("this list"), .tell = tell_help},
    {NC_("command", "quit"), N_("leave the game"), .request = LM_STORY_QUIT},
};

/* What players of other adventures type. Only whole words count, so that they spoil no prefix. */
static const struct {
    const char *word;
    const char *others;
} synonyms[] = {
    /* TRANSLATORS: other words for one command, with spaces between them; give any number. */
    {"go", NC_("synonyms", "walk move enter run flee")},
    {"look", NC_("synonyms", "x examine inspect read search")},
    {"status", NC_("synonyms", "stats health score")},
    {"inventory", NC_("synonyms", "items bag")},
    {"take", NC_("synonyms", "get grab pick")},
    {"use", NC_("synonyms", "drink eat throw apply")},
    {"equip", NC_("synonyms", "wear wield")},
    {"talk", NC_("synonyms", "ask speak listen")},
    {"rest", NC_("synonyms", "sleep")},
    {"buy", NC_("synonyms", "shop wares")},
    {"attack", NC_("synonyms", "hit kill fight strike")},
    {"quit", NC_("synonyms", "exit")},
};

static const char *const compass[LM_DIRECTION_COUNT] = {
    NC_("command", "north"), NC_("command", "west"), NC_("command", "south"),
    NC_("command", "east")};

static const char *local_word(const char *word)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "command", word);
}

const char *lm_compass_name(LmDirection direction)
{
    return local_word(compass[direction]);
}

static void tell_help(LmStory *story)
{
    int width = 0;
    for (gsize each = 0; each < G_N_ELEMENTS(verbs); each++)
        width = MAX(width, lm_printable_width(local_word(verbs[each].word)));
    for (gsize each = 0; each < G_N_ELEMENTS(verbs); each++) {
        const char *word = local_word(verbs[each].word);
        lm_story_tell(story, LM_TONE_TABLE, "%s%*s%s", word, width + 2 - lm_printable_width(word),
                      "", _(verbs[each].help));
    }
    lm_story_tell(story, LM_TONE_HINT,
                  _("The start of a word is enough. Only actions take a turn."));
}

static void offer_directions(GArray *choices)
{
    for (int each = 0; each < LM_DIRECTION_COUNT; each++)
        lm_choices_add(choices, (LmChoice){lm_compass_name(each), compass[each], DIRECTIONS, each});
}

static GArray *list_first_words(void)
{
    GArray *choices = lm_choices_new();
    for (int each = 0; each < (int)G_N_ELEMENTS(verbs); each++)
        lm_choices_add(choices,
                       (LmChoice){local_word(verbs[each].word), verbs[each].word, VERBS, each});
    offer_directions(choices);
    return choices;
}

static void offer(const LmStory *story, GArray *choices, LmPart part, int index)
{
    const LmThing *thing = lm_quest_thing(story->quest, part, index);
    lm_choices_add(choices, (LmChoice){thing->name, thing->id, (int)part, index});
}

static void offer_items(const LmStory *story, GArray *choices, LmList items)
{
    for (int each = 0; each < items.count; each++)
        offer(story, choices, LM_PART_ITEM, items.at[each]);
}

static void offer_own(const LmStory *story, GArray *choices, LmPart part)
{
    for (int index = 0; index < lm_quest_count(story->quest, part); index++) {
        if (lm_adventure_record(story->quest, story->game, part, index))
            offer(story, choices, part, index);
    }
}

/* What the player knows of, and could name after a verb. */
static GArray *list_objects(const LmStory *story, const Verb *verb)
{
    const gboolean looks = verb->tell == tell_look;
    GArray *choices = lm_choices_new();
    if (verb->act == LM_ACT_GO)
        offer_directions(choices);
    if (looks && story->game->foe != LM_NOTHING)
        offer(story, choices, LM_PART_MONSTER, story->game->foe);
    if (looks || verb->act == LM_ACT_USE || verb->act == LM_ACT_EQUIP)
        offer_own(story, choices, LM_PART_ITEM);
    if (looks || verb->act == LM_ACT_TAKE)
        offer_items(story, choices,
                    lm_adventure_items_in(story->quest, story->game, story->game->room));
    if (looks || verb->act == LM_ACT_BUY)
        offer_items(story, choices, lm_quest_room(story->quest, story->game->room)->sells);
    if (looks || verb->act == LM_ACT_CAST)
        offer_own(story, choices, LM_PART_SPELL);
    if (verb->act == LM_ACT_TAKE) {
        lm_choices_add(choices, (LmChoice){C_("command", "all"), "all", VERBS, LM_NOTHING});
        lm_choices_add(choices, (LmChoice){C_("command", "gold"), "gold", DIRECTIONS, LM_NOTHING});
    }
    return choices;
}

/* Of several that fit the words, those that are possible now, if there are any. */
static void prefer_possible(const LmStory *story, const Verb *verb, GArray **matches)
{
    g_autoptr(GArray) possible = lm_choices_new();
    for (guint each = 0; each < (*matches)->len; each++) {
        const LmChoice choice = g_array_index(*matches, LmChoice, each);
        if (lm_command_refusal(story->quest, story->game, (LmCommand){verb->act, choice.value}) ==
            LM_ALLOWED)
            g_array_append_val(possible, choice);
    }
    if (possible->len > 0) {
        g_array_unref(*matches);
        *matches = g_steal_pointer(&possible);
    }
}

static gboolean choose_object(LmStory *story, const Verb *verb, const char *typed, LmChoice *chosen)
{
    g_autoptr(GArray) objects = list_objects(story, verb);
    g_autoptr(GArray) matches = lm_choices_match(objects, typed);
    if (matches->len == 1 && *typed) {
        *chosen = g_array_index(matches, LmChoice, 0);
        return TRUE;
    }
    const gboolean is_known = matches->len > 0;
    if (!is_known && verb->tell == tell_look) {
        lm_story_tell(story, LM_TONE_HINT, _("You notice nothing more about that."));
        return FALSE;
    }
    prefer_possible(story, verb, is_known ? &matches : &objects);
    g_autofree char *names = lm_choices_join(is_known ? matches : objects);
    if (objects->len == 0)
        lm_story_tell(story, LM_TONE_HINT, _("There is nothing for '%s' here."),
                      local_word(verb->word));
    else if (is_known)
        lm_story_tell(story, LM_TONE_HINT, _("Add one of these to '%s': %s."),
                      local_word(verb->word), names);
    else
        lm_story_tell(story, LM_TONE_HINT, _("'%s' is none of these: %s."), typed, names);
    return FALSE;
}

/* Little words, as in "look at the map" or "go to the north". */
static const char *skip_fillers(const char *words)
{
    /* TRANSLATORS: little words to pass over after a command, in the order that they come in. */
    static const char english[] = NC_("fillers", "at to up the a an");
    g_autofree char *both =
        g_strjoin(" ", english, g_dpgettext2(GETTEXT_PACKAGE, "fillers", english), NULL);
    g_auto(GStrv) fillers = g_strsplit(both, " ", -1);
    for (char **filler = fillers; *filler; filler++) {
        const gsize length = strlen(*filler);
        if (g_ascii_strncasecmp(words, *filler, length) == 0 && words[length] == ' ')
            words += length + strspn(words + length, " ");
    }
    return words;
}

/* The direction that one letter stands for, or LM_NOTHING. The player's language comes before
 * English, for in Czech "s" is north. */
static int match_initial(const char *word)
{
    if (word[0] == '\0' || word[1] != '\0')
        return LM_NOTHING;
    const char letter = g_ascii_tolower(word[0]);
    int english = LM_NOTHING;
    for (int each = 0; each < LM_DIRECTION_COUNT; each++) {
        if (letter == lm_compass_name(each)[0])
            return each;
        if (letter == compass[each][0])
            english = each;
    }
    return english;
}

/* The way of an initial, or to the one room next door that the words name, or LM_NOTHING. */
static int find_way(const LmStory *story, const char *words)
{
    const int initial = match_initial(words);
    if (initial != LM_NOTHING)
        return initial;
    g_autoptr(GArray) rooms = lm_choices_new();
    offer_directions(rooms);
    g_autoptr(GArray) directions = lm_choices_match(rooms, words);
    if (directions->len > 0)
        return LM_NOTHING;
    for (int each = 0; each < LM_DIRECTION_COUNT; each++) {
        const int next = lm_quest_neighbour(story->quest, story->game->room, (LmDirection)each);
        if (next == LM_NOTHING)
            continue;
        const LmThing *room = lm_quest_thing(story->quest, LM_PART_ROOM, next);
        lm_choices_add(rooms, (LmChoice){room->name, room->id, LM_PART_ROOM, each});
    }
    g_autoptr(GArray) matches = lm_choices_match(rooms, words);
    return matches->len == 1 ? g_array_index(matches, LmChoice, 0).value : LM_NOTHING;
}

static LmWish go(LmStory *story, const Verb *verb, const char *object)
{
    /* In a fight every way gets the same refusal, so there is no use in asking which. */
    LmChoice way = {.value = story->game->foe == LM_NOTHING ? find_way(story, object) : LM_UP};
    if (way.value == LM_NOTHING && !choose_object(story, verb, object, &way))
        return (LmWish){.command.act = LM_ACT_NONE};
    return (LmWish){.command = {LM_ACT_GO, way.value}};
}

static LmWish obey(LmStory *story, const Verb *verb, const char *object)
{
    if (verb->act == LM_ACT_GO)
        return go(story, verb, object);
    if (verb->tell == tell_look && g_ascii_strcasecmp(object, C_("command", "around")) == 0)
        object = "";
    const LmWish nothing = {.command.act = LM_ACT_NONE};
    const gboolean needs_object =
        lm_act_part(verb->act) != LM_PART_COUNT && verb->act != LM_ACT_TAKE;
    const gboolean takes_object = verb->act == LM_ACT_TAKE || verb->tell == tell_look;
    LmChoice chosen = {.value = LM_NOTHING};
    if (verb->act == LM_ACT_BUY &&
        (!*object || lm_quest_room(story->quest, story->game->room)->sells.count == 0)) {
        lm_tell_wares(story);
        return nothing;
    }
    if ((needs_object || (takes_object && *object)) && !choose_object(story, verb, object, &chosen))
        return nothing;
    if (verb->tell && chosen.value != LM_NOTHING)
        lm_tell_thing(story, (LmPart)chosen.group, chosen.value);
    else if (verb->tell)
        verb->tell(story);
    return (LmWish){{verb->act, chosen.value}, verb->request};
}

static void tell_unknown_word(LmStory *story, const GArray *choices, const char *word)
{
    LmSuggestion suggestion = {.word = word};
    for (guint each = 0; each < choices->len; each++)
        lm_suggestion_offer(&suggestion, g_array_index(choices, LmChoice, each).name);
    if (suggestion.best)
        lm_story_tell(story, LM_TONE_HINT, _("'%s' is not a command. Did you mean '%s'?"), word,
                      suggestion.best);
    else
        lm_story_tell(story, LM_TONE_HINT, _("'%s' is not a command. Type 'help' for a list."),
                      word);
}

static gboolean lists_word(const char *list, const char *word)
{
    g_auto(GStrv) words = g_strsplit(list, " ", -1);
    g_autofree char *lower = g_utf8_strdown(word, -1);
    return g_strv_contains((const char *const *)words, lower);
}

static GArray *match_verb(const GArray *choices, const char *word)
{
    g_autoptr(GArray) matches = lm_choices_match(choices, word);
    for (gsize each = 0; matches->len == 0 && each < G_N_ELEMENTS(synonyms); each++) {
        const char *others = synonyms[each].others;
        if (lists_word(others, word) ||
            lists_word(g_dpgettext2(GETTEXT_PACKAGE, "synonyms", others), word))
            return lm_choices_match(choices, synonyms[each].word);
    }
    return g_steal_pointer(&matches);
}

/* A spell's name alone casts it; LM_NOTHING if the line is not one. */
static int match_spell(const LmStory *story, const char *line)
{
    g_autoptr(GArray) spells = lm_choices_new();
    offer_own(story, spells, LM_PART_SPELL);
    g_autoptr(GArray) matches = lm_choices_match(spells, line);
    return matches->len == 1 && g_utf8_strlen(line, -1) > 2
               ? g_array_index(matches, LmChoice, 0).value
               : LM_NOTHING;
}

LmWish lm_words_understand(LmStory *story, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", 2);
    const int way = match_initial(words[0]);
    if (way != LM_NOTHING)
        return (LmWish){.command = {LM_ACT_GO, way}};
    g_autoptr(GArray) choices = list_first_words();
    g_autoptr(GArray) matches = match_verb(choices, g_str_equal(words[0], "?") ? "help" : words[0]);
    if (matches->len == 1) {
        const LmChoice chosen = g_array_index(matches, LmChoice, 0);
        if (chosen.group == DIRECTIONS)
            return (LmWish){.command = {LM_ACT_GO, chosen.value}};
        return obey(story, &verbs[chosen.value], words[1] ? skip_fillers(g_strchug(words[1])) : "");
    }
    const int spell = matches->len == 0 ? match_spell(story, line) : LM_NOTHING;
    if (spell != LM_NOTHING)
        return (LmWish){.command = {LM_ACT_CAST, spell}};
    g_autofree char *names = lm_choices_join(matches);
    if (matches->len == 0 || matches->len == choices->len)
        tell_unknown_word(story, choices, words[0]);
    else
        lm_story_tell(story, LM_TONE_HINT, _("'%s' could be any of these: %s."), words[0], names);
    return (LmWish){.command.act = LM_ACT_NONE};
}

GStrv lm_story_complete(const LmStory *story, const char *typed)
{
    g_autofree char *line = g_strchug(lm_chars_to_utf8(typed, typed + strlen(typed)));
    g_auto(GStrv) words = g_strsplit(line, " ", 2);
    g_autoptr(GArray) choices = list_first_words();
    g_autoptr(GArray) matches = match_verb(choices, words[0] ? words[0] : "");
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    const gboolean has_object = words[0] && words[1];
    for (guint each = 0; each < matches->len; each++) {
        const LmChoice first = g_array_index(matches, LmChoice, each);
        if (!has_object) {
            g_strv_builder_add(lines, first.name);
        } else if (first.group == VERBS && matches->len == 1) {
            g_autoptr(GArray) objects = list_objects(story, &verbs[first.value]);
            g_autoptr(GArray) fitting = lm_choices_match(objects, words[1]);
            prefer_possible(story, &verbs[first.value], &fitting);
            for (guint object = 0; object < fitting->len; object++) {
                g_autofree char *whole = g_strconcat(
                    first.name, " ", g_array_index(fitting, LmChoice, object).name, NULL);
                g_strv_builder_add(lines, whole);
            }
        }
    }
    return g_strv_builder_end(lines);
}
