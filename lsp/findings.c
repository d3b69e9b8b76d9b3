#include "findings.h"

#include "maze/format/map.h"

enum {
    SEVERITY_ERROR = 1,
    SEVERITY_WARNING = 2,
};

/* Mazes that share a file can each have the same finding in it, which is worth showing once. */
static void add_once(GPtrArray *list, GVariant *item)
{
    g_autoptr(GVariant) boxed = g_variant_ref_sink(g_variant_new_variant(item));
    if (!g_ptr_array_find_with_equal_func(list, boxed, g_variant_equal, NULL))
        g_ptr_array_add(list, g_steal_pointer(&boxed));
}

static GPtrArray *list_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_variant_unref);
}

static GVariant *list_describe(const GPtrArray *list)
{
    return g_variant_new_array(G_VARIANT_TYPE_VARIANT, (GVariant *const *)list->pdata, list->len);
}

static GVariant *describe_place(const Level *level, LmPlace place)
{
    const LmText *text = &level->source->files[place.file];
    return range_describe(text, span_of_place(text, place));
}

static GVariant *describe_finding(const Document *document, const Level *level,
                                  const LmDiagnostic *found)
{
    g_autoptr(GPtrArray) others = list_new();
    for (guint each = 0; found->related && each < found->related->len; each++) {
        const LmRelated *related = &g_array_index(found->related, LmRelated, each);
        g_autofree char *uri = document_uri_of(document, level, related->place.file);
        add_once(others,
                 g_variant_new_parsed("{'location': <{'uri': <%s>, 'range': %v}>, 'message': <%s>}",
                                      uri, describe_place(level, related->place), related->label));
    }
    g_autofree char *message = g_strjoin("\n", found->message, found->help, NULL);
    return g_variant_new_parsed(
        "{'range': %v, 'severity': <%i>, 'code': <%s>, 'source': <'mazekit'>, 'message': <%s>,"
        " 'relatedInformation': %v}",
        describe_place(level, found->place),
        found->rule->severity == LM_SEVERITY_ERROR ? SEVERITY_ERROR : SEVERITY_WARNING,
        found->rule->id, message, list_describe(others));
}

GVariant *findings_describe(const Document *document)
{
    g_autoptr(GPtrArray) list = list_new();
    if (document->problem)
        add_once(list, g_variant_new_parsed(
                           "{'range': <{'start': %v, 'end': %v}>, 'severity': <%i>,"
                           " 'source': <'mazekit'>, 'message': <%s>}",
                           position_describe((Position){0, 0}), position_describe((Position){1, 0}),
                           SEVERITY_ERROR, document->problem));
    for (guint index = 0; index < document->levels->len; index++) {
        const Level *level = document->levels->pdata[index];
        for (guint each = 0; each < level->report->diagnostics->len; each++) {
            const LmDiagnostic *found = level->report->diagnostics->pdata[each];
            if (found->place.file == level->role)
                add_once(list, describe_finding(document, level, found));
        }
    }
    return list_describe(list);
}

/* An edit of the protocol can neither make a file nor change its encoding. */
static gboolean can_apply(const Level *level, const LmPatch *patch)
{
    const LmSource *source = level->source;
    gboolean can = !patch->recodes && !patch->removes &&
                   lm_map_format_may_write(lm_map_format_of(source), source->path, NULL);
    for (guint each = 0; can && each < patch->edits->len; each++) {
        const LmEdit *edit = &g_array_index(patch->edits, LmEdit, each);
        can = source->files[edit->file].status == LM_TEXT_PRESENT &&
              g_utf8_validate(edit->replacement, -1, NULL);
    }
    return can;
}

static GVariant *describe_changes(const Document *document, const Level *level,
                                  const LmPatch *patch)
{
    GVariantBuilder changes = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE_VARDICT);
    for (LmFileRole file = 0; file < LM_FILE_COUNT; file++) {
        g_autoptr(GPtrArray) edits = list_new();
        for (guint each = 0; each < patch->edits->len; each++) {
            const LmEdit *edit = &g_array_index(patch->edits, LmEdit, each);
            if (edit->file == file)
                g_ptr_array_add(edits, g_variant_ref_sink(g_variant_new_parsed(
                                           "<{'range': %v, 'newText': <%s>}>",
                                           range_describe(&level->source->files[file], edit->span),
                                           edit->replacement)));
        }
        g_autofree char *uri = edits->len > 0 ? document_uri_of(document, level, file) : NULL;
        if (uri)
            g_variant_builder_add(&changes, "{sv}", uri, list_describe(edits));
    }
    return g_variant_builder_end(&changes);
}

static GVariant *describe_fix(const Document *document, const Level *level,
                              const LmDiagnostic *found)
{
    const LmFix *fix = found->fix;
    g_autofree char *title =
        fix->note ? g_strdup_printf("%s (%s)", fix->title, fix->note) : g_strdup(fix->title);
    return g_variant_new_parsed("{'title': <%s>, 'kind': <'quickfix'>, 'diagnostics': <[%v]>,"
                                " 'isPreferred': <%b>, 'edit': <{'changes': %v}>}",
                                title, describe_finding(document, level, found), !fix->note,
                                describe_changes(document, level, fix->patch));
}

GVariant *findings_describe_fixes(const Document *document, Position start, Position end)
{
    g_autoptr(GPtrArray) list = list_new();
    for (guint index = 0; index < document->levels->len; index++) {
        const Level *level = document->levels->pdata[index];
        for (guint each = 0; each < level->report->diagnostics->len; each++) {
            const LmDiagnostic *found = level->report->diagnostics->pdata[each];
            const int line = MAX(found->place.line - 1, 0);
            if (found->fix && found->place.file == level->role && line >= start.line &&
                line <= end.line && can_apply(level, found->fix->patch))
                add_once(list, describe_fix(document, level, found));
        }
    }
    return list_describe(list);
}
