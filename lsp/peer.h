/* Sending JSON-RPC messages to the text editor. Every function takes floating values. */
#pragma once

#include <jsonrpc-glib.h>

typedef struct {
    JsonrpcOutputStream *stream;
    int unsent; /* messages that are still being written */
    gint64 last_id;
} Peer;

GVariant *peer_null(void);
void peer_reply(Peer *peer, GVariant *id, GVariant *result);
/* `id` is NULL for a message that was too broken to have one. */
void peer_refuse(Peer *peer, GVariant *id, int code, const char *reason);
void peer_notify(Peer *peer, const char *method, GVariant *params);
/* A request without parameters, whose answer does not matter. */
void peer_ask(Peer *peer, const char *method);
