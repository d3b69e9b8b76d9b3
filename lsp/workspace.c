#include "workspace.h"

#include "findings.h"
#include "store/file.h"
#include "store/level.h"
#include "store/project.h"
#include "verdict.h"

enum {
    DISK_SETTLING_MS = 100, /* a program may write in several steps */
    TYPING_PAUSE_MS = 300,
};

static void free_draft(gpointer draft)
{
    g_string_free(draft, TRUE);
}

void workspace_init(Workspace *workspace, Peer *peer)
{
    *workspace = (Workspace){
        .peer = peer,
        .documents = g_ptr_array_new_with_free_func((GDestroyNotify)document_free),
        .drafts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_draft),
        .monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref),
    };
    lm_file_use_drafts(workspace->drafts);
}

void workspace_clear(Workspace *workspace)
{
    g_ptr_array_set_size(workspace->documents, 0);
    g_cancellable_cancel(workspace->judging);
    while (workspace->judging)
        g_main_context_iteration(NULL, TRUE);
    g_clear_handle_id(&workspace->disk_timer, g_source_remove);
    g_clear_handle_id(&workspace->verdict_timer, g_source_remove);
    lm_file_use_drafts(NULL);
    g_hash_table_unref(workspace->monitors);
    g_hash_table_unref(workspace->drafts);
    g_ptr_array_unref(workspace->documents);
}

Document *workspace_find(const Workspace *workspace, const char *uri)
{
    for (guint each = 0; each < workspace->documents->len; each++) {
        Document *document = workspace->documents->pdata[each];
        if (g_str_equal(document->uri, uri))
            return document;
    }
    return NULL;
}

/* The index of the first level that still lacks its verdict, or the number of levels. */
static guint find_unjudged(const Document *document)
{
    guint index = 0;
    while (index < document->levels->len && !verdict_is_wanted(document->levels->pdata[index]))
        index++;
    return index;
}

static gboolean has_all_verdicts(const Document *document)
{
    return find_unjudged(document) == document->levels->len;
}

static void answer_waiting(const Workspace *workspace, Document *document)
{
    g_autoptr(GVariant) id = g_steal_pointer(&document->waiting);
    if (id)
        peer_reply(workspace->peer, id, verdicts_describe(document, TRUE));
}

void workspace_send_hints(Workspace *workspace, Document *document, GVariant *id)
{
    answer_waiting(workspace, document);
    document->waiting = g_variant_ref(id);
    if (workspace->refresh || has_all_verdicts(document))
        answer_waiting(workspace, document);
}

static void publish(const Workspace *workspace, Document *document)
{
    if (has_all_verdicts(document))
        answer_waiting(workspace, document);
    peer_notify(workspace->peer, "textDocument/publishDiagnostics",
                g_variant_new_parsed("{'uri': <%s>, 'version': <%x>, 'diagnostics': %v}",
                                     document->uri, document->version,
                                     findings_describe(document)));
    if (workspace->refresh)
        peer_ask(workspace->peer, workspace->refresh);
}

static void judge_next(gpointer data);

static void on_judged(G_GNUC_UNUSED GObject *owner, GAsyncResult *task, gpointer data)
{
    Workspace *workspace = data;
    Level *level = g_task_propagate_pointer(G_TASK(task), NULL);
    g_clear_object(&workspace->judging);
    if (level) {
        gpointer *place = &workspace->judged->levels->pdata[workspace->judged_index];
        level_free(*place);
        *place = level;
        publish(workspace, workspace->judged);
    }
    if (workspace->verdict_timer == 0)
        judge_next(workspace);
}

static void judge_next(gpointer data)
{
    Workspace *workspace = data;
    workspace->verdict_timer = 0;
    for (guint each = 0; each < workspace->documents->len && !workspace->judging; each++) {
        Document *document = workspace->documents->pdata[each];
        const guint index = find_unjudged(document);
        if (index == document->levels->len)
            continue;
        workspace->judging = g_cancellable_new();
        workspace->judged = document;
        workspace->judged_index = index;
        verdict_start(document->levels->pdata[index], workspace->judging, on_judged, workspace);
    }
}

static void check_after_disk_change(gpointer data);

/* What is on the disk under an open document makes no difference. */
static void on_disk_changed(Workspace *workspace, GFile *file)
{
    if (!lm_file_has_draft(g_file_peek_path(file)) && workspace->disk_timer == 0)
        workspace->disk_timer =
            g_timeout_add_once(DISK_SETTLING_MS, check_after_disk_change, workspace);
}

static void watch_file(Workspace *workspace, const char *path)
{
    g_autofree char *real = lm_path_resolve(path);
    if (g_hash_table_contains(workspace->monitors, real))
        return;
    g_autoptr(GFile) file = g_file_new_for_path(real);
    GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (!monitor)
        return;
    g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_disk_changed), workspace);
    g_hash_table_insert(workspace->monitors, g_steal_pointer(&real), monitor);
}

/* A mazekit.ini may appear in any folder above, and make a map of any file. */
static void watch_files(Workspace *workspace, const Document *document)
{
    g_autofree char *folder = g_strdup(document->real);
    for (char *slash; (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        g_autofree char *project = g_strconcat(folder, "/" LM_PROJECT_FILE, NULL);
        watch_file(workspace, project);
    }
    for (guint each = 0; each < document->levels->len; each++) {
        const LmText *files = ((const Level *)document->levels->pdata[each])->source->files;
        for (LmFileRole file = 0; file < LM_FILE_COUNT; file++) {
            if (files[file].path)
                watch_file(workspace, files[file].path);
        }
    }
}

static gboolean concerns_mazekit(const Document *document)
{
    return document->levels->len > 0 || document->problem;
}

/* `changed` is a resolved path, or NULL if any file may have changed. */
static void check_documents(Workspace *workspace, const char *changed)
{
    for (guint each = 0; each < workspace->documents->len; each++) {
        Document *document = workspace->documents->pdata[each];
        if (changed && !document_depends_on(document, changed))
            continue;
        if (document == workspace->judged)
            g_cancellable_cancel(workspace->judging);
        const gboolean was_of_concern = concerns_mazekit(document);
        document_check(document);
        if (was_of_concern || concerns_mazekit(document))
            publish(workspace, document);
        watch_files(workspace, document);
    }
    g_clear_handle_id(&workspace->verdict_timer, g_source_remove);
    workspace->verdict_timer = g_timeout_add_once(TYPING_PAUSE_MS, judge_next, workspace);
}

static void check_after_disk_change(gpointer data)
{
    Workspace *workspace = data;
    workspace->disk_timer = 0;
    check_documents(workspace, NULL);
}

/* An editor hides a file's encoding and saves in it again, and some rules are about just that. */
static GString *encode_as_on_disk(const Workspace *workspace, const char *path, const char *text)
{
    g_auto(LmText) stored;
    lm_file_use_drafts(NULL);
    lm_text_load(&stored, path, NULL);
    lm_file_use_drafts(workspace->drafts);
    g_auto(LmText) typed;
    lm_text_init(&typed, NULL, g_string_new(text));
    typed.has_bom |= stored.has_bom;
    typed.encoding = stored.has_bom ? stored.encoding : LM_ENCODING_BYTES;
    return lm_text_encode(&typed);
}

void workspace_set_text(Workspace *workspace, const char *uri, gint64 version, const char *text)
{
    Document *document = workspace_find(workspace, uri);
    if (!document && (document = document_new(uri)))
        g_ptr_array_add(workspace->documents, document);
    if (!document)
        return;
    document->version = version;
    g_hash_table_insert(workspace->drafts, g_strdup(document->real),
                        encode_as_on_disk(workspace, document->path, text));
    check_documents(workspace, document->real);
}

void workspace_close(Workspace *workspace, const char *uri)
{
    Document *document = workspace_find(workspace, uri);
    if (!document)
        return;
    if (document == workspace->judged)
        g_cancellable_cancel(workspace->judging);
    answer_waiting(workspace, document);
    if (concerns_mazekit(document))
        peer_notify(workspace->peer, "textDocument/publishDiagnostics",
                    g_variant_new_parsed("{'uri': <%s>, 'diagnostics': <@av []>}", uri));
    g_autofree char *real = g_strdup(document->real);
    g_hash_table_remove(workspace->drafts, real);
    g_ptr_array_remove(workspace->documents, document);
    check_documents(workspace, real);
}
