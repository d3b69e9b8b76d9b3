/* A quest as data: its rooms, monsters, items, spells, props and tips. docs/reference/quests.md
 * gives the keys. */
#pragma once

#include "play/kind.h"

extern const LmKind lm_quest_kind;

enum {
    LM_QUEST_NEWEST_FORMAT = 2,
    LM_QUEST_MAX_SIDE = 32,
    LM_QUEST_MOST_THINGS = LM_QUEST_MAX_SIDE * LM_QUEST_MAX_SIDE, /* of one part */
    LM_QUEST_MOST_LISTED = 12,
    LM_QUEST_MOST_EFFECTS = 4,
    LM_QUEST_MOST_AMOUNT = 9999,
    LM_NOTHING = -1, /* in place of a thing's index */
};

/* The types of section. */
typedef enum {
    LM_PART_QUEST,
    LM_PART_KNIGHT,
    LM_PART_ROOM,
    LM_PART_MONSTER,
    LM_PART_ITEM,
    LM_PART_SPELL,
    LM_PART_PROP, /* a [Thing]: scenery or a person */
    LM_PART_TIP,
    LM_PART_COUNT,
} LmPart;

typedef struct {
    int min;
    int max;
} LmRange;

/* Indexes of things. */
typedef struct {
    int count;
    int at[LM_QUEST_MOST_LISTED];
} LmList;

/* The lists whose ids are of two parts. */
typedef struct {
    LmList monsters; /* dead */
    LmList items;    /* carried */
} LmNeeds;

typedef struct {
    LmList items;
    LmList spells;
} LmTools;

typedef struct {
    LmList monsters; /* dead */
    LmList props;    /* changed */
} LmDeeds;

typedef enum {
    LM_EFFECT_HARM, /* a blow that ignores armour */
    LM_EFFECT_STUN, /* the monster misses so many turns, if it has acted since the last stun */
    LM_EFFECT_HEAL,
    LM_EFFECT_MANA,
    LM_EFFECT_MIGHT,  /* added to attacks until the end of this fight or the next */
    LM_EFFECT_GUARD,  /* added to armour, as long */
    LM_EFFECT_VIGOUR, /* more health, for good */
    LM_EFFECT_WISDOM, /* more mana, for good */
    LM_EFFECT_REVEAL, /* maps the rooms within so many steps */
    LM_EFFECT_RECALL, /* back to the start; it has no amount */
    LM_EFFECT_COUNT,
} LmEffectKind;

typedef struct {
    LmEffectKind kind;
    LmRange amount;
} LmEffect;

typedef struct {
    int count;
    LmEffect at[LM_QUEST_MOST_EFFECTS];
} LmEffects;

/* Each section's struct starts with this. Texts are in the user's language and printable but for
 * line breaks; one that is not given is NULL. */
typedef struct {
    const char *id;   /* "" for [Quest] and [Knight] */
    const char *name; /* the id if none is given */
    const char *text;
    const char *aliases; /* with semicolons between */
    LmPlace header;      /* line 0 if the file has no such section */
    LmPlace *places;     /* of the values, by the part's fields; line 0 where absent */
} LmThing;

typedef struct {
    LmThing thing; /* its text opens the game */
    int format;
    const char *author;
    const char *victory;
    const char *defeat;
    int width;
    int height;
    const char *ignore;
} LmPreface;

typedef struct {
    LmThing thing;
    int health;
    int mana;
    int gold;
    LmRange damage; /* without a weapon */
    int critical;   /* percent */
    int weapon;
    int armour;
    LmList items;
    LmList spells;
} LmKnight;

typedef struct {
    LmThing thing;
    LmPoint cell;     /* from 0; -1, -1 if it is absent or wrong */
    const char *kind; /* a word of the author's, which spells can depend on */
    gboolean is_start;
    gboolean is_final;
    guint walls; /* a bit for each LmDirection; the neighbour's count too */
    int gold;
    LmList items;
    int monster;
    LmNeeds needs;
    gboolean is_barred; /* a prop unlocks it */
    const char *locked_text;
    int rest_price; /* LM_NOTHING without an inn */
    LmList sells;
} LmRoom;

typedef struct {
    LmThing thing;
    int health;
    LmRange damage;
    int critical;
    int armour;
    int strikes;     /* blows in a turn */
    int heavy_every; /* turns; 0 for never */
    LmRange heavy_damage;
    int drain;    /* mana in a turn */
    int regrowth; /* health in a turn */
    int gold;
    LmList items;
    gboolean is_final;
    const char *death_text;
} LmMonster;

typedef enum {
    LM_GEAR_SUPPLY,
    LM_GEAR_WEAPON,
    LM_GEAR_ARMOUR,
} LmGearKind;

typedef struct {
    LmThing thing;
    int kind; /* LmGearKind */
    int price;
    LmRange damage;
    int critical;
    int armour;
    LmEffects effects;
    int teaches; /* a spell */
} LmGear;

typedef struct {
    const char *room_kind;
    gboolean in_fight;
    LmEffects effects;
    LmPlace place; /* of the room kind */
} LmSpellCase;

typedef struct {
    LmThing thing;
    int cost;
    LmEffects in_fight;
    LmEffects at_peace;
    GArray *cases; /* LmSpellCase: what it does instead in some kinds of room; or NULL */
} LmSpell;

typedef struct {
    LmThing thing;
    LmList rooms;
    gboolean is_everywhere;
    gboolean holds_loot; /* its room's, for `take` and `open` */
    /* What changes it, once. The words have semicolons between. */
    LmTools changed_by;
    gboolean keeps_item;
    const char *verbs;
    const char *password;
    /* What follows. */
    const char *change_text;
    const char *text_after;
    int gold;
    LmList items;
    LmEffects effects;
    LmList unlocks; /* rooms */
} LmProp;

typedef struct {
    LmThing thing; /* its name is the speaker's, or NULL */
    int room;      /* LM_NOTHING for wherever the speaker is */
    int speaker;   /* a prop */
    const char *topic;
    LmDeeds after; /* all done before it is told */
    LmDeeds until; /* which, all of them, end it */
} LmTip;

typedef struct {
    LmLevel level;
    GPtrArray *things[LM_PART_COUNT]; /* in the file's order; one [Quest] and one [Knight] */
    GStringChunk *strings;
    gint16 room_at[LM_QUEST_MAX_SIDE][LM_QUEST_MAX_SIDE]; /* by row and column, or LM_NOTHING */
    int start;                                            /* a room */
    int final_monster;
    gboolean has_final_room;
    GArray *changeable; /* int: the props that name some way to change them */
} LmQuest;

/* Never fails: what is wrong is left out, and goes to `report`, which may be NULL. The result can
 * be shown, but played only if lm_quest_check() finds no error. */
LmQuest *lm_quest_read(const LmText *text, LmReport *report);
void lm_quest_free(LmQuest *quest);
void lm_quest_check(const LmSource *source, LmReport *report);

/* By id, whatever its letter case; LM_NOTHING if there is none. */
int lm_quest_find(const LmQuest *quest, LmPart part, const char *id);
/* LM_NOTHING for an impassable cell, or one off the grid. */
int lm_quest_room_at(const LmQuest *quest, LmPoint cell);
/* Whether a wall of either room stands on that side. */
gboolean lm_quest_is_walled(const LmQuest *quest, int room, LmDirection direction);
/* The room that one step leads to, locked or not; LM_NOTHING behind a wall. */
int lm_quest_neighbour(const LmQuest *quest, int room, LmDirection direction);
/* What a spell does in a room. */
const LmEffects *lm_spell_effects(const LmSpell *spell, const LmRoom *room, gboolean in_fight);
/* All that the knight starts with, can find and can win. */
gint64 lm_quest_total_gold(const LmQuest *quest);
gboolean lm_list_has(const LmList *list, int index);
gboolean lm_prop_is_in(const LmProp *prop, int room);
/* Whether a verb or a password changes it, without an item or a spell. */
gboolean lm_prop_yields_to_words(const LmProp *prop);
/* Whether it names any way to change it. */
gboolean lm_prop_is_changeable(const LmProp *prop);
/* Whether the game ends in a room, once its monster is dead. */
gboolean lm_quest_ends_in(const LmQuest *quest, int room);

static inline const LmQuest *lm_quest_of(const LmLevel *level)
{
    return (const LmQuest *)level;
}

static inline int lm_quest_count(const LmQuest *quest, LmPart part)
{
    return (int)quest->things[part]->len;
}

static inline const LmThing *lm_quest_thing(const LmQuest *quest, LmPart part, int index)
{
    return quest->things[part]->pdata[index];
}

static inline const LmPreface *lm_quest_preface(const LmQuest *quest)
{
    return quest->things[LM_PART_QUEST]->pdata[0];
}

static inline const LmKnight *lm_quest_knight(const LmQuest *quest)
{
    return quest->things[LM_PART_KNIGHT]->pdata[0];
}

static inline const LmRoom *lm_quest_room(const LmQuest *quest, int index)
{
    return quest->things[LM_PART_ROOM]->pdata[index];
}

static inline const LmMonster *lm_quest_monster(const LmQuest *quest, int index)
{
    return quest->things[LM_PART_MONSTER]->pdata[index];
}

static inline const LmGear *lm_quest_gear(const LmQuest *quest, int index)
{
    return quest->things[LM_PART_ITEM]->pdata[index];
}

static inline const LmSpell *lm_quest_spell(const LmQuest *quest, int index)
{
    return quest->things[LM_PART_SPELL]->pdata[index];
}

static inline const LmProp *lm_quest_prop(const LmQuest *quest, int index)
{
    return quest->things[LM_PART_PROP]->pdata[index];
}

/* The index of the prop that is changeable[each]. */
static inline int lm_quest_changeable(const LmQuest *quest, guint each)
{
    return g_array_index(quest->changeable, int, each);
}

static inline const LmTip *lm_quest_tip(const LmQuest *quest, int index)
{
    return quest->things[LM_PART_TIP]->pdata[index];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmQuest, lm_quest_free)
