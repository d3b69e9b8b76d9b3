/* mazekit-lsp: the language server. It reads messages, and passes each to its method.
 *
 * It uses jsonrpc-glib's streams and not its server, which hangs up on a malformed message. */
#include "base/console.h"
#include "findings.h"
#include "hover.h"
#include "store/install.h"
#include "verdict.h"
#include "workspace.h"

#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n-lib.h>
#include <unistd.h>

enum {
    ERROR_NOT_INITIALIZED = -32002,
    STATUS_WRONG_USAGE = 2,
};

typedef struct {
    Peer peer;
    Workspace workspace;
    gboolean is_initialized;
    gboolean is_shut_down;
    gboolean has_exited;
} Server;

/* A method returns its floating result, or NULL if its parameters are wrong. */
typedef GVariant *(*Method)(Server *server, GVariant *params);

/* The value at a path of keys with dots between, if it has that type. */
static GVariant *look_up(GVariant *value, const char *path, const char *type)
{
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    g_autoptr(GVariant) found = value ? g_variant_ref(value) : NULL;
    for (char **key = keys; *key && found; key++) {
        g_autoptr(GVariant) outer = g_steal_pointer(&found);
        if (g_variant_is_of_type(outer, G_VARIANT_TYPE_VARDICT))
            found = g_variant_lookup_value(outer, *key, key[1] ? NULL : G_VARIANT_TYPE(type));
    }
    return g_steal_pointer(&found);
}

static char *read_string(GVariant *value, const char *path)
{
    g_autoptr(GVariant) found = look_up(value, path, "s");
    return found ? g_variant_dup_string(found, NULL) : NULL;
}

static gboolean read_position(GVariant *params, const char *path, Position *position)
{
    g_autoptr(GVariant) found = look_up(params, path, "a{sv}");
    return found && g_variant_lookup(found, "line", "x", &position->line) &&
           g_variant_lookup(found, "character", "x", &position->character);
}

static gboolean is_true(GVariant *params, const char *path)
{
    g_autoptr(GVariant) found = look_up(params, path, "b");
    return found && g_variant_get_boolean(found);
}

static GVariant *initialize(Server *server, GVariant *params)
{
    g_autoptr(GVariant) lenses = look_up(params, "capabilities.textDocument.codeLens", "a{sv}");
    if (is_true(params, "capabilities.workspace.codeLens.refreshSupport"))
        server->workspace.refresh = "workspace/codeLens/refresh";
    else if (!lenses && is_true(params, "capabilities.workspace.inlayHint.refreshSupport"))
        server->workspace.refresh = "workspace/inlayHint/refresh";
    server->is_initialized = TRUE;
    return g_variant_new_parsed(
        "{'capabilities': <{'positionEncoding': <'utf-16'>,"
        " 'textDocumentSync': <{'openClose': <true>, 'change': <1>}>, 'hoverProvider': <true>,"
        " 'codeActionProvider': <{'codeActionKinds': <['quickfix']>}>,"
        " 'codeLensProvider': <{'resolveProvider': <false>}>, 'inlayHintProvider': <%b>}>,"
        " 'serverInfo': <{'name': <'mazekit'>, 'version': <%s>}>}",
        !lenses, MAZEKIT_VERSION);
}

static GVariant *shut_down(Server *server, G_GNUC_UNUSED GVariant *params)
{
    server->is_shut_down = TRUE;
    return peer_null();
}

static GVariant *set_text(Server *server, GVariant *params, const char *text)
{
    g_autofree char *uri = read_string(params, "textDocument.uri");
    g_autoptr(GVariant) version = look_up(params, "textDocument.version", "x");
    if (!uri || !text)
        return NULL;
    workspace_set_text(&server->workspace, uri, version ? g_variant_get_int64(version) : 0, text);
    return peer_null();
}

static GVariant *open_document(Server *server, GVariant *params)
{
    g_autofree char *text = read_string(params, "textDocument.text");
    return set_text(server, params, text);
}

/* The server has asked for whole texts, so the last change is all that counts. */
static GVariant *change_document(Server *server, GVariant *params)
{
    g_autoptr(GVariant) changes = look_up(params, "contentChanges", "av");
    g_autoptr(GVariant) last = NULL;
    if (changes && g_variant_n_children(changes) > 0)
        g_variant_get_child(changes, g_variant_n_children(changes) - 1, "v", &last);
    g_autoptr(GVariant) range = look_up(last, "range", "a{sv}");
    g_autofree char *text = range ? NULL : read_string(last, "text");
    return set_text(server, params, text);
}

static GVariant *close_document(Server *server, GVariant *params)
{
    g_autofree char *uri = read_string(params, "textDocument.uri");
    if (uri)
        workspace_close(&server->workspace, uri);
    return uri ? peer_null() : NULL;
}

static GVariant *hover(const Document *document, GVariant *params)
{
    Position position = {0, 0};
    if (!read_position(params, "position", &position))
        return NULL;
    GVariant *found = hover_describe(document, position);
    return found ? found : peer_null();
}

static GVariant *list_actions(const Document *document, GVariant *params)
{
    Position start = {0, 0};
    Position end = {0, 0};
    return read_position(params, "range.start", &start) && read_position(params, "range.end", &end)
               ? findings_describe_fixes(document, start, end)
               : NULL;
}

static GVariant *list_lenses(const Document *document, G_GNUC_UNUSED GVariant *params)
{
    return verdicts_describe(document, FALSE);
}

typedef struct {
    const char *name;
    Method run;
    GVariant *(*ask)(const Document *document, GVariant *params); /* in place of `run` */
} MethodInfo;

static const MethodInfo methods[] = {
    {"initialize", .run = initialize},
    {"shutdown", .run = shut_down},
    {"textDocument/didOpen", .run = open_document},
    {"textDocument/didChange", .run = change_document},
    {"textDocument/didClose", .run = close_document},
    {"textDocument/hover", .ask = hover},
    {"textDocument/codeAction", .ask = list_actions},
    {"textDocument/codeLens", .ask = list_lenses},
    {"textDocument/inlayHint", .run = NULL}, /* workspace_send_hints() answers it */
};

/* Returns false if the parameters are wrong. A notification has no `id`, and so gets no answer. */
static gboolean run_method(Server *server, const MethodInfo *method, GVariant *id, GVariant *params)
{
    g_autofree char *uri = read_string(params, "textDocument.uri");
    Document *document = uri ? workspace_find(&server->workspace, uri) : NULL;
    GVariant *result = NULL;
    if (method->run) {
        result = method->run(server, params);
    } else if (document && method->ask) {
        result = method->ask(document, params);
    } else if (document && id) {
        workspace_send_hints(&server->workspace, document, id);
        return TRUE;
    } else if (uri) {
        result = peer_null();
    }
    g_autoptr(GVariant) held = result ? g_variant_ref_sink(result) : NULL;
    if (held && id)
        peer_reply(&server->peer, id, held);
    return held != NULL;
}

static void call(Server *server, const char *name, GVariant *id, GVariant *params)
{
    const MethodInfo *method = NULL;
    for (gsize each = 0; each < G_N_ELEMENTS(methods); each++)
        method = g_str_equal(methods[each].name, name) ? &methods[each] : method;
    const gboolean is_early = !server->is_initialized && !(method && method->run == initialize);
    const char *wrong = _("the parameters are missing or of a wrong type");
    Peer *peer = &server->peer;
    server->has_exited = g_str_equal(name, "exit");
    if (is_early || server->is_shut_down) {
        if (id)
            peer_refuse(peer, id,
                        is_early ? ERROR_NOT_INITIALIZED : JSONRPC_CLIENT_ERROR_INVALID_REQUEST,
                        _("requests are answered only between initialize and shutdown"));
    } else if (!method) {
        if (id)
            peer_refuse(peer, id, JSONRPC_CLIENT_ERROR_METHOD_NOT_FOUND,
                        _("there is no such method"));
    } else if (!run_method(server, method, id, params)) {
        if (id)
            peer_refuse(peer, id, JSONRPC_CLIENT_ERROR_INVALID_PARAMS, wrong);
        else
            peer_notify(peer, "window/logMessage",
                        g_variant_new_parsed("{'type': <1>, 'message': <%s>}", wrong));
    }
}

static void take_message(Server *server, GVariant *message)
{
    g_autofree char *method = read_string(message, "method");
    g_autoptr(GVariant) number = look_up(message, "id", "x");
    g_autoptr(GVariant) id = number ? g_variant_ref(number) : look_up(message, "id", "s");
    g_autoptr(GVariant) params = look_up(message, "params", "*");
    g_autoptr(GVariant) result = look_up(message, "result", "*");
    g_autoptr(GVariant) error = look_up(message, "error", "*");
    if (method)
        call(server, method, id, params);
    else if (!result && !error)
        peer_refuse(&server->peer, id, JSONRPC_CLIENT_ERROR_INVALID_REQUEST,
                    _("the message names no method"));
}

/* After a header that was refused, as for a text of over 16 MiB, its body must not be read as the
 * next header. This waits for that header, and so first lets the answers go out. */
static void skip_to_header(const Peer *peer, GBufferedInputStream *input)
{
    static const char header[] = "Content-Length: ";
    const gsize length = sizeof header - 1;
    while (peer->unsent > 0)
        g_main_context_iteration(NULL, TRUE);
    for (gboolean goes_on = TRUE; goes_on;) {
        gsize size = 0;
        const char *bytes = g_buffered_input_stream_peek_buffer(input, &size);
        const char *found = memmem(bytes, size, header, length);
        const gsize skipped = found ? (gsize)(found - bytes) : size - MIN(size, length);
        g_input_stream_skip(G_INPUT_STREAM(input), skipped, NULL, NULL);
        goes_on = !found && g_buffered_input_stream_fill(input, -1, NULL, NULL) > 0;
    }
}

static int serve(void)
{
    g_autoptr(GInputStream) standard_input = g_unix_input_stream_new(STDIN_FILENO, FALSE);
    g_autoptr(GOutputStream) standard_output = g_unix_output_stream_new(STDOUT_FILENO, FALSE);
    g_autoptr(JsonrpcInputStream) input = jsonrpc_input_stream_new(standard_input);
    g_autoptr(JsonrpcOutputStream) output = jsonrpc_output_stream_new(standard_output);
    Server server = {.peer.stream = output};
    workspace_init(&server.workspace, &server.peer);
    while (!server.has_exited) {
        g_autoptr(GVariant) message = NULL;
        g_autoptr(GError) error = NULL;
        if (jsonrpc_input_stream_read_message(input, NULL, &message, &error)) {
            take_message(&server, message);
            continue;
        }
        /* The end of the input is an I/O error too, but not one about the data. */
        server.has_exited = error->domain == G_IO_ERROR && error->code != G_IO_ERROR_INVALID_DATA;
        if (!server.has_exited)
            peer_refuse(&server.peer, NULL, JSONRPC_CLIENT_ERROR_PARSE_ERROR, error->message);
        if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
            skip_to_header(&server.peer, G_BUFFERED_INPUT_STREAM(input));
    }
    workspace_clear(&server.workspace);
    while (server.peer.unsent > 0)
        g_main_context_iteration(NULL, TRUE);
    return !server.is_shut_down;
}

int main(int argc, char **argv)
{
    lm_install_init_locale();
    lm_console_init("mazekit-lsp");
    gboolean version = FALSE;
    gboolean unused = FALSE;
    const GOptionEntry options[] = {
        {"stdio", 0, 0, G_OPTION_ARG_NONE, &unused, _("Do nothing; some editors pass this"), NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, _("Show the version"), NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, _("Serve findings to a text editor, which starts this"));
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error) || argc > 1) {
        lm_console_complain(error ? error->message : _("the language server takes no files"));
        return STATUS_WRONG_USAGE;
    }
    if (version)
        g_print("mazekit-lsp %s\n", MAZEKIT_VERSION);
    return version ? 0 : serve();
}
