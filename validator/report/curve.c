#include "report/curve.h"

#include "report/json-values.h"
#include "report/results.h"
#include "report/table.h"
#include "store/pack.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

enum {
    BAR_COLUMNS = 30
};

static const LmRating *rating_of(const CurvePoint *point)
{
    return point->level ? point->level->result : NULL;
}

/* NULL for a level without a grade. */
static const LmRating *rating_at(const GArray *points, guint index)
{
    const LmRating *rating = rating_of(&g_array_index(points, CurvePoint, index));
    return rating && rating->grade != LM_GRADE_UNKNOWN ? rating : NULL;
}

static gboolean dips_at(const GArray *points, guint index)
{
    return index > 0 && rating_at(points, index - 1) && rating_at(points, index) &&
           lm_rating_is_harder(rating_at(points, index - 1), rating_at(points, index));
}

void curve_print(const LmSource *pack, const GArray *points)
{
    g_autofree char *name = lm_pack_name(pack);
    printf(ngettext("%s: a pack of %u level\n", "%s: a pack of %u levels\n", points->len), name,
           points->len);
    g_autoptr(Table) table = table_new("rllrl");
    g_autoptr(GString) dips = g_string_new(NULL);
    for (guint each = 0; each < points->len; each++) {
        const CurvePoint *point = &g_array_index(points, CurvePoint, each);
        const LmRating *rating = rating_at(points, each);
        table_add(table, "%3u", each + 1);
        table_add(table, "%s", point->path);
        table_add(table, "%s",
                  rating_of(point) ? lm_grade_label(rating_of(point)->grade)
                                   : _("cannot be played"));
        if (rating) {
            g_autofree char *bar =
                g_strnfill((gsize)(rating->hardness * BAR_COLUMNS / 100 + 0.5), '#');
            table_add(table, "%.1f", rating->hardness);
            table_add(table, "|%s", bar);
        }
        table_end_row(table);
        if (dips_at(points, each))
            append_line(dips, _("%s is clearly easier than %s, which comes before it."),
                        point->path, point[-1].path);
    }
    table_print(table);
    fputs(dips->str, stdout);
    if (dips->len == 0)
        puts(_("No level is clearly easier than the one before."));
}

json_t *curve_value(const LmSource *pack, const GArray *points)
{
    json_t *curve = json_array();
    for (guint each = 0; each < points->len; each++) {
        const LmRating *rating = rating_at(points, each);
        json_array_append_new(
            curve, json_pack("{so so sb}", "path",
                             text_value(g_array_index(points, CurvePoint, each).path), "hardness",
                             rating ? json_real(rating->hardness) : json_null(), "easier",
                             dips_at(points, each)));
    }
    g_autofree char *name = lm_pack_name(pack);
    return json_pack("{so ss so}", "path", text_value(pack->path), "name", name, "curve", curve);
}
