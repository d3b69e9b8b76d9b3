#include "document.h"

#include "base/error.h"
#include "play/check.h"
#include "store/file.h"
#include "store/find.h"
#include "store/pack.h"
#include "store/project-files.h"

Level *level_new(LmSource *source, LmFileRole role)
{
    Level *level = g_new(Level, 1);
    *level =
        (Level){source, role,
                lm_source_check(source, &(LmCheckOptions){.fixes = TRUE, .policy = TRUE}), NULL};
    if (source->kind == &lm_project_kind)
        lm_project_check_files(source, level->report);
    return level;
}

void level_free(Level *level)
{
    lm_report_free(level->report);
    lm_source_free(level->source);
    g_free(level->verdict);
    g_free(level);
}

Document *document_new(const char *uri)
{
    char *path = g_filename_from_uri(uri, NULL, NULL);
    if (!path)
        return NULL;
    Document *document = g_new(Document, 1);
    *document = (Document){g_strdup(uri), path, lm_path_resolve(path),
                           .levels = g_ptr_array_new_with_free_func((GDestroyNotify)level_free)};
    return document;
}

void document_free(Document *document)
{
    g_ptr_array_unref(document->levels);
    g_clear_pointer(&document->waiting, g_variant_unref);
    g_free(document->problem);
    g_free(document->real);
    g_free(document->path);
    g_free(document->uri);
    g_free(document);
}

/* LM_FILE_COUNT if the file is none of the source's. */
static LmFileRole find_role(const LmSource *source, const char *real)
{
    for (LmFileRole file = 0; file < LM_FILE_COUNT; file++) {
        const char *path = source->files[file].path;
        g_autofree char *other = path ? lm_path_resolve(path) : NULL;
        if (g_strcmp0(other, real) == 0)
            return file;
    }
    return LM_FILE_COUNT;
}

/* Takes the source, which may be NULL. */
static void add_source(Document *document, LmSource *source)
{
    const LmFileRole role = source ? find_role(source, document->real) : LM_FILE_COUNT;
    if (role < LM_FILE_COUNT && !source->is_unlisted)
        g_ptr_array_add(document->levels, level_new(source, role));
    else
        lm_source_free(source);
}

static void add_found(LmFound *found, void *data)
{
    Document *document = data;
    add_source(document, lm_found_is_level(found) ? lm_found_open(found) : NULL);
    /* A search for the users of a shared file also meets levels that are none of its business. */
    if (found->error && found->type == LM_FOUND_PATH && !document->problem &&
        g_str_equal(lm_address_parse(found->path).path, document->path) &&
        !g_error_matches(found->error, LM_ERROR, LM_ERROR_NO_LEVEL))
        document->problem = lm_printable(found->error->message);
    lm_found_clear(found);
}

void document_check(Document *document)
{
    g_ptr_array_set_size(document->levels, 0);
    g_clear_pointer(&document->problem, g_free);
    g_auto(LmPathInfo) info = lm_path_identify(document->path);
    const gboolean is_shared = info.project && lm_project_is_shared(info.project, info.inside);
    if (info.type == LM_PATH_PROJECT)
        add_source(document, info.project ? lm_source_copy(info.project->source) : NULL);
    else if (info.project && !is_shared && lm_project_excludes(info.project, info.inside))
        return;
    else if (info.type == LM_PATH_PACK)
        add_source(document, lm_pack_open(document->path, NULL));
    else if (is_shared || (info.type != LM_PATH_OTHER && info.type != LM_PATH_PROOF))
        lm_levels_search(document->path, FALSE, add_found, document);
}

gboolean document_depends_on(const Document *document, const char *real)
{
    gboolean depends =
        g_str_equal(real, document->real) || g_str_has_suffix(real, "/" LM_PROJECT_FILE);
    for (guint each = 0; each < document->levels->len && !depends; each++) {
        const Level *level = document->levels->pdata[each];
        depends = find_role(level->source, real) < LM_FILE_COUNT;
    }
    return depends;
}

char *document_uri_of(const Document *document, const Level *level, LmFileRole file)
{
    const char *path = level->source->files[file].path;
    if (file == level->role || !path)
        return g_strdup(document->uri);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    return g_filename_to_uri(absolute, NULL, NULL);
}
