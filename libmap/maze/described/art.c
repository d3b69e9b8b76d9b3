#include "maze/described/art.h"

#include "maze/flood.h"

enum {
    NEIGHBOURS = 8,
    FEW = 3, /* cells of a token, below which it marks something special */
    ABUNDANT = 20,
    MOST_EXAMPLES = 4096,
};

/* What a neighbour is, in two bits. */
enum {
    SOLID,
    VOID, /* beyond the edge, or floor that nobody gets to */
    GATE,
    CORRIDOR,
};

/* Those at the sides come first. */
static const LmPoint around[NEIGHBOURS] = {{0, -1},  {-1, 0}, {0, 1},  {1, 0},
                                           {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

/* The cells of one role, shape and token. */
typedef struct {
    char role;
    guint16 shape;
    const char *token;
    int count;
    int token_count; /* in any shape */
} Example;

static guint8 *classify(const LmGrid *grid)
{
    guint8 *kinds = g_new0(guint8, lm_grid_size(grid));
    g_auto(LmFlood) flood;
    lm_flood_init(&flood, grid);
    for (int index = 0; index < lm_grid_size(grid); index++) {
        if (lm_cell_has_coin(grid->cells[index]) && !lm_flood_has(&flood, index, LM_FLOOD_PLAY))
            lm_flood_fill(&flood, index, LM_FLOOD_PLAY);
    }
    for (int index = 0; index < lm_grid_size(grid); index++)
        kinds[index] = !lm_cell_is_open(grid->cells[index])         ? SOLID
                       : grid->cells[index] == LM_CELL_GATE         ? GATE
                       : lm_flood_has(&flood, index, LM_FLOOD_PLAY) ? CORRIDOR
                                                                    : VOID;
    return kinds;
}

/* A corridor's token goes by the ways on, so its corners do not count. */
static guint16 shape_at(const LmGrid *grid, const guint8 *kinds, LmPoint cell)
{
    guint shape = 0;
    for (int each = 0;
         each < (lm_cell_is_open(lm_grid_get(grid, cell)) ? NEIGHBOURS / 2 : NEIGHBOURS); each++) {
        const LmPoint next = {cell.x + around[each].x, cell.y + around[each].y};
        shape |= (guint)(lm_grid_contains(grid, next) ? kinds[lm_grid_index(grid, next)] : VOID)
                 << 2 * each;
    }
    return (guint16)shape;
}

static int distance(guint first, guint second)
{
    int sum = 0;
    for (int each = 0; each < NEIGHBOURS; each++, first >>= 2, second >>= 2) {
        const guint one = first & 3;
        const guint other = second & 3;
        const int unlike = one == other ? 0 : (one == CORRIDOR) == (other == CORRIDOR) ? 1 : 3;
        sum += unlike * (each < NEIGHBOURS / 2 ? 4 : 1);
    }
    return sum;
}

static guint hash_example(gconstpointer data)
{
    const Example *example = data;
    return g_str_hash(example->token) * 31 + example->shape;
}

static gboolean are_alike(gconstpointer first, gconstpointer second)
{
    const Example *a = first;
    const Example *b = second;
    return a->role == b->role && a->shape == b->shape && g_str_equal(a->token, b->token);
}

static gboolean may_have_art(char role)
{
    return role == LM_CELL_WALL || role == LM_CELL_FLOOR || role == LM_CELL_COIN ||
           role == LM_CELL_POWER;
}

/* A rare token among abundant floor or coins marks a teleporter or the like, and no shape. */
static void drop_special_tokens(GPtrArray *examples)
{
    Example *const *all = (Example *const *)examples->pdata;
    int most[128] = {0};
    for (guint each = 0; each < examples->len; each++) {
        for (guint other = 0; other < examples->len; other++)
            all[each]->token_count +=
                g_str_equal(all[each]->token, all[other]->token) ? all[other]->count : 0;
        most[(guchar)all[each]->role] = MAX(most[(guchar)all[each]->role], all[each]->token_count);
    }
    for (guint each = examples->len; each-- > 0;) {
        if (all[each]->role != LM_CELL_WALL && all[each]->token_count < FEW &&
            most[(guchar)all[each]->role] >= ABUNDANT)
            g_ptr_array_remove_index(examples, each);
    }
}

/* Tokens may also be colours or a whim. They are art if, for shape after shape, two cells share
 * their token far more often than any two do. */
static gboolean follows_shape(const GPtrArray *examples, char role)
{
    enum {
        FEWEST_SHAPES = 6
    };
    Example *const *all = (Example *const *)examples->pdata;
    double shapes = 0; /* those of several cells */
    double unlike_in_shape = 0;
    double cells = 0;
    double alike = 0;
    for (guint each = 0; each < examples->len; each++) {
        const Example *own = all[each];
        int count = 0;
        for (guint other = 0; own->role == role && other < examples->len; other++)
            count +=
                all[other]->role == role && all[other]->shape == own->shape ? all[other]->count : 0;
        const double share = count > 1 ? (double)own->count / count : 0;
        shapes += share;
        unlike_in_shape += share * (count - own->count) / MAX(count - 1, 1);
        cells += count > 0 ? own->count : 0;
        alike += count > 0 ? (double)own->count * own->token_count : 0;
    }
    return shapes > FEWEST_SHAPES - 0.5 &&
           unlike_in_shape / shapes <= 0.25 * (1 - alike / (cells * cells));
}

static GPtrArray *collect(const LmGrid *grid, const guint8 *kinds, const char *const *tokens)
{
    GPtrArray *examples = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) known = g_hash_table_new(hash_example, are_alike);
    for (int index = 0; index < lm_grid_size(grid) && examples->len < MOST_EXAMPLES; index++) {
        if (!tokens[index] || !may_have_art(grid->cells[index]))
            continue;
        const Example own = {grid->cells[index], shape_at(grid, kinds, lm_grid_point(grid, index)),
                             .token = tokens[index]};
        Example *example = g_hash_table_lookup(known, &own);
        if (!example) {
            example = g_memdup2(&own, sizeof own);
            g_ptr_array_add(examples, example);
            g_hash_table_add(known, example);
        }
        example->count++;
    }
    drop_special_tokens(examples);
    return examples;
}

/* The commonest token of the nearest shape. `held`, unless NULL, stays if that shape has it too. */
static const char *find_token(const GPtrArray *examples, char role, guint16 shape, const char *held)
{
    const Example *best = NULL;
    gint64 most = G_MININT64;
    gboolean is_known = !held;
    for (guint each = 0; each < examples->len; each++) {
        const Example *example = examples->pdata[each];
        const gboolean is_held = held && g_str_equal(example->token, held);
        is_known |= is_held;
        const gint64 worth =
            example->count + ((gint64)(is_held - 2 * distance(example->shape, shape)) * G_MAXINT);
        if (example->role == role && worth > most) {
            most = worth;
            best = example;
        }
    }
    return best && is_known ? best->token : held;
}

const char **lm_art_choose(const LmGrid *example, const char *const *tokens,
                           const LmRewrite *rewrite, gboolean is_new)
{
    const LmGrid *wanted = rewrite->grid;
    g_autofree guint8 *old_kinds = classify(example);
    g_autofree guint8 *kinds = classify(wanted);
    g_autoptr(GPtrArray) examples = collect(example, old_kinds, tokens);
    gboolean is_art[128] = {0};
    for (const char *role = "# .o"; *role; role++)
        is_art[(int)*role] = follows_shape(examples, *role);
    const char **chosen = g_new0(const char *, lm_grid_size(wanted));
    for (int index = 0; index < lm_grid_size(wanted); index++) {
        const char role = wanted->cells[index];
        const LmPoint cell = lm_grid_point(wanted, index);
        const LmPoint origin =
            is_new ? (LmPoint){-1, -1} : lm_rewrite_origin(rewrite, example, cell);
        const gboolean stays =
            lm_grid_contains(example, origin) && lm_grid_get(example, origin) == role;
        const guint16 shape = shape_at(wanted, kinds, cell);
        if (!is_art[role & 127] || (stays && shape == shape_at(example, old_kinds, origin)))
            continue;
        const char *held = stays ? tokens[lm_grid_index(example, origin)] : NULL;
        chosen[index] = stays && !held ? NULL : find_token(examples, role, shape, held);
    }
    return chosen;
}
