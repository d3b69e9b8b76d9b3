#include "peer.h"

static void on_sent(G_GNUC_UNUSED GObject *stream, G_GNUC_UNUSED GAsyncResult *result,
                    gpointer peer)
{
    ((Peer *)peer)->unsent--;
}

static void send_message(Peer *peer, GVariant *message)
{
    g_autoptr(GVariant) held = g_variant_ref_sink(message);
    peer->unsent++;
    jsonrpc_output_stream_write_message_async(peer->stream, held, NULL, on_sent, peer);
}

GVariant *peer_null(void)
{
    return g_variant_new_maybe(G_VARIANT_TYPE_VARIANT, NULL);
}

void peer_reply(Peer *peer, GVariant *id, GVariant *result)
{
    send_message(peer,
                 g_variant_new_parsed("{'jsonrpc': <'2.0'>, 'id': %v, 'result': %v}", id, result));
}

void peer_refuse(Peer *peer, GVariant *id, int code, const char *reason)
{
    g_autofree char *valid = g_utf8_make_valid(reason, -1);
    send_message(peer, g_variant_new_parsed("{'jsonrpc': <'2.0'>, 'id': %v,"
                                            " 'error': <{'code': <%i>, 'message': <%s>}>}",
                                            id ? id : peer_null(), code, valid));
}

void peer_notify(Peer *peer, const char *method, GVariant *params)
{
    send_message(peer, g_variant_new_parsed("{'jsonrpc': <'2.0'>, 'method': <%s>, 'params': %v}",
                                            method, params));
}

void peer_ask(Peer *peer, const char *method)
{
    send_message(peer, g_variant_new_parsed("{'jsonrpc': <'2.0'>, 'id': <%x>, 'method': <%s>}",
                                            ++peer->last_id, method));
}
