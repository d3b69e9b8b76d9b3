#include "review/merge-parts.h"

#include "maze/format/config-line.h"

#include <glib/gi18n-lib.h>

static void free_list(gpointer list)
{
    g_ptr_array_unref(list);
}

/* The ids of both sides' entries, in one order. NULL if the sides disagree on the order. */
static GPtrArray *weave(const LmKeyed *const sides[LM_SIDE_COUNT])
{
    const LmKeyed *ours = sides[LM_SIDE_OURS];
    const LmKeyed *theirs = sides[LM_SIDE_THEIRS];
    const gboolean they_reordered = lm_keyed_is_reordered(theirs, sides[LM_SIDE_BASE]);
    if (they_reordered == lm_keyed_is_reordered(ours, sides[LM_SIDE_BASE]) &&
        lm_keyed_is_reordered(ours, theirs))
        return NULL;
    const LmKeyed *spine = they_reordered ? theirs : ours;
    const LmKeyed *other = they_reordered ? ours : theirs;

    /* What only the other side has stays in front of the shared entry that it stands before. */
    g_autoptr(GHashTable) runs = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_list);
    g_autoptr(GPtrArray) run = g_ptr_array_new();
    for (guint each = 0; each < other->entries->len; each++) {
        const LmEntry *entry = other->entries->pdata[each];
        if (!lm_keyed_find(spine, entry->id)) {
            g_ptr_array_add(run, entry->id);
        } else if (run->len > 0) {
            g_hash_table_insert(runs, entry->id, run);
            run = g_ptr_array_new();
        }
    }
    GPtrArray *ids = g_ptr_array_new();
    for (guint each = 0; each < spine->entries->len; each++) {
        const LmEntry *entry = spine->entries->pdata[each];
        GPtrArray *before = g_hash_table_lookup(runs, entry->id);
        if (before)
            g_ptr_array_extend(ids, before, NULL, NULL);
        g_ptr_array_add(ids, entry->id);
    }
    g_ptr_array_extend(ids, run, NULL, NULL);
    return ids;
}

static const char *text_of(const LmEntry *entry)
{
    return entry ? entry->text : "";
}

/* Where both have one value, the spaces around it are not worth a conflict. */
static gboolean mean_the_same(const LmEntry *first, const LmEntry *second)
{
    return first && second && first->value && g_strcmp0(first->value, second->value) == 0;
}

static int choose(const LmEntry *base, const LmEntry *ours, const LmEntry *theirs)
{
    const int side = lm_merge_choose(g_str_equal(text_of(ours), text_of(base)),
                                     g_str_equal(text_of(theirs), text_of(base)),
                                     g_str_equal(text_of(ours), text_of(theirs)));
    const gint64 our_score = ours ? ours->score : LM_NO_SCORE;
    const gint64 their_score = theirs ? theirs->score : LM_NO_SCORE;
    if (side != LM_SIDE_BASE)
        return side;
    if (our_score != LM_NO_SCORE || their_score != LM_NO_SCORE)
        return their_score > our_score ? LM_SIDE_THEIRS : LM_SIDE_OURS;
    return lm_merge_choose(mean_the_same(ours, base), mean_the_same(theirs, base),
                           mean_the_same(ours, theirs));
}

static gboolean has_own_addition(const LmKeyed *side, const LmKeyed *other, const LmKeyed *base)
{
    for (guint each = 0; each < side->entries->len; each++) {
        const LmEntry *entry = side->entries->pdata[each];
        if (*entry->name && !lm_keyed_find(base, entry->id) && !lm_keyed_find(other, entry->id))
            return TRUE;
    }
    return FALSE;
}

/* An id is not to be trusted if its key repeats. Nor is it if both sides dropped an entry and one
 * added another, which may be the same under a new name, as a reworded comment is. */
static gboolean are_ids_certain(const LmKeyed *const sides[LM_SIDE_COUNT])
{
    const LmKeyed *base = sides[LM_SIDE_BASE];
    const LmKeyed *ours = sides[LM_SIDE_OURS];
    const LmKeyed *theirs = sides[LM_SIDE_THEIRS];
    if (ours->is_ambiguous || theirs->is_ambiguous || (base && base->is_ambiguous))
        return FALSE;
    for (guint each = 0; base && each < base->entries->len; each++) {
        const LmEntry *entry = base->entries->pdata[each];
        if (*entry->name && !lm_keyed_find(ours, entry->id) && !lm_keyed_find(theirs, entry->id))
            return !has_own_addition(ours, theirs, base) && !has_own_addition(theirs, ours, base);
    }
    return TRUE;
}

/* NOLINTNEXTLINE(misc-no-recursion): see below. */
static gboolean merge_parts(LmMerge *merge, const LmEntry *const entries[LM_SIDE_COUNT],
                            GString *const results[LM_SIDE_COUNT])
{
    gsize starts[LM_SIDE_COUNT];
    const LmKeyed *parts[LM_SIDE_COUNT];
    for (int side = 0; side < LM_SIDE_COUNT; side++) {
        starts[side] = results[side]->len;
        parts[side] = entries[side] ? entries[side]->lines : NULL;
    }
    if (!lm_merge_keys(merge, parts, results))
        return FALSE;
    /* A list's first element has no separator before it. */
    for (int side = 0; entries[LM_SIDE_OURS]->value && side < LM_SIDE_COUNT; side++) {
        const char *first = strchr(results[side]->str + starts[side], ';');
        if (first)
            g_string_erase(results[side], first - results[side]->str, 1);
    }
    return TRUE;
}

/* NOLINTNEXTLINE(misc-no-recursion): a file has sections, lines and a list's elements, no more. */
gboolean lm_merge_keys(LmMerge *merge, const LmKeyed *const sides[LM_SIDE_COUNT],
                       GString *const results[LM_SIDE_COUNT])
{
    g_autoptr(GPtrArray) ids = are_ids_certain(sides) ? weave(sides) : NULL;
    for (guint each = 0; ids && each < ids->len; each++) {
        const LmEntry *base = lm_keyed_find(sides[LM_SIDE_BASE], ids->pdata[each]);
        const LmEntry *ours = lm_keyed_find(sides[LM_SIDE_OURS], ids->pdata[each]);
        const LmEntry *theirs = lm_keyed_find(sides[LM_SIDE_THEIRS], ids->pdata[each]);
        const LmEntry *const entries[] = {base, ours, theirs};
        const LmEntry *either = ours ? ours : theirs;
        const int chosen = choose(base, ours, theirs);
        if (chosen == LM_SIDE_BASE && ours && theirs && ours->lines) {
            if (!merge_parts(merge, entries, results))
                return FALSE;
            continue;
        }
        for (int side = 0; side < LM_SIDE_COUNT; side++)
            g_string_append(results[side],
                            text_of(entries[chosen == LM_SIDE_BASE ? side : chosen]));
        if (chosen == LM_SIDE_BASE && either)
            g_ptr_array_add(
                merge->problems,
                g_strdup_printf(ours && theirs ? _("both sides changed %s")
                                               : _("one side removed %s, and the other changed it"),
                                either->name));
    }
    return ids != NULL;
}
