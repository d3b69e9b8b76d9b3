/* How things stand in one game of a quest. */
#pragma once

#include "base/random.h"
#include "quest/format/quest.h"

/* The commands that take a turn. */
typedef enum {
    LM_ACT_NONE,
    LM_ACT_GO,    /* an LmDirection */
    LM_ACT_TAKE,  /* an item, or LM_NOTHING for all that lies here */
    LM_ACT_USE,   /* an item */
    LM_ACT_EQUIP, /* an item */
    LM_ACT_REST,
    LM_ACT_BUY, /* an item */
    LM_ACT_ATTACK,
    LM_ACT_CAST,   /* a spell */
    LM_ACT_CHANGE, /* a prop */
    LM_ACT_COUNT,
} LmAct;

/* What a prop is changed with: an item, a spell, or the knight for a verb or a password. */
typedef struct {
    LmPart part;
    int index;
} LmMeans;

typedef struct {
    LmAct act;
    int target; /* LM_NOTHING where the act has none */
    LmMeans means;
} LmCommand;

/* The bits of a room's or a prop's record; those below are for the items that were taken. */
enum {
    LM_GOLD_TAKEN = 1 << LM_QUEST_MOST_LISTED,
    LM_PROP_CHANGED = LM_GOLD_TAKEN << 1,
    LM_ROOM_SEEN = LM_GOLD_TAKEN << 1,
    LM_ROOM_VISITED = LM_GOLD_TAKEN << 2,
    LM_ROOM_OPENED = LM_GOLD_TAKEN << 3, /* with the items that it needs, for good */
    LM_QUEST_MOST_CARRIED = 99,          /* of one item */
};

typedef struct {
    LmState state;
    LmRandom random;
    LmCommand next; /* for the coming turn */
    guint32 steps;
    int room;
    int health;
    int most_health;
    int mana;
    int most_mana;
    int gold;
    int weapon;
    int armour;
    int might;
    int guard;
    int foe; /* the monster being fought, or LM_NOTHING */
    int foe_health;
    int foe_turns; /* since its last heavy blow */
    int foe_stun;
    gboolean foe_is_wary; /* it has not acted since it was stunned, and cannot be stunned again */
    /* One for each room, monster (dead), item (how many), spell (known) and prop, in this order. */
    guint16 records[];
} LmAdventure;

static inline const LmAdventure *lm_adventure_of(const LmState *state)
{
    return (const LmAdventure *)state;
}

/* Where anything but a tip has its record. */
static inline int lm_adventure_slot(const LmQuest *quest, LmPart part, int index)
{
    for (LmPart earlier = LM_PART_ROOM; earlier < part; earlier++)
        index += lm_quest_count(quest, earlier);
    return index;
}

static inline int lm_adventure_record(const LmQuest *quest, const LmAdventure *game, LmPart part,
                                      int index)
{
    return game->records[lm_adventure_slot(quest, part, index)];
}

gsize lm_adventure_size(const LmQuest *quest);
/* Whether all of some monsters are dead, items carried, spells known or props changed. */
gboolean lm_adventure_has_all(const LmQuest *quest, const LmAdventure *game, LmPart part,
                              const LmList *list);
/* The start is never locked. */
gboolean lm_adventure_may_enter(const LmQuest *quest, const LmAdventure *game, int room);
/* Whether items open a room that the knight has yet to enter. */
gboolean lm_adventure_awaits_key(const LmQuest *quest, const LmAdventure *game, int room);
/* A room's living monster, or NULL. */
const LmMonster *lm_adventure_monster_in(const LmQuest *quest, const LmAdventure *game, int room);

/* What a room, or a changed prop in it, has to be taken. */
typedef struct {
    const LmList *items;
    int gold;
    int slot;   /* of the record that says what is gone */
    guint next; /* where lm_adventure_next_hoard() goes on */
} LmHoard;

/* Start with a hoard of zeros. */
gboolean lm_adventure_next_hoard(const LmQuest *quest, const LmAdventure *game, int room,
                                 LmHoard *hoard);
/* What still lies in a room; of more items than a list holds, the first. */
LmList lm_adventure_items_in(const LmQuest *quest, const LmAdventure *game, int room);
int lm_adventure_gold_in(const LmQuest *quest, const LmAdventure *game, int room);
gboolean lm_adventure_has_loot(const LmQuest *quest, const LmAdventure *game, int room);
/* With gear, and without might and guard. */
LmRange lm_adventure_damage(const LmQuest *quest, const LmAdventure *game);
int lm_adventure_critical(const LmQuest *quest, const LmAdventure *game);
int lm_adventure_armour(const LmQuest *quest, const LmAdventure *game);
/* Whether the foe's next turn is a heavy blow. */
gboolean lm_adventure_faces_heavy_blow(const LmQuest *quest, const LmAdventure *game);
