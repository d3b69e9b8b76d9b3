#include "model/files/snapshot.h"

#include "store/address.h"
#include "store/open.h"
#include "store/pack.h"
#include "store/write.h"

#define HEAD "Mazekit Recovery"
#define BASE_CONFIG "Base Config"

enum {
    FORMAT_VERSION = 1
};

static const char *const groups[LM_FILE_COUNT] = {"Main",   "Config", "Proof",  "Code 1", "Code 2",
                                                  "Code 3", "Code 4", "Code 5", "Code 6"};

void ed_snapshot_free(EdSnapshot *snapshot)
{
    lm_source_free(snapshot->source);
    lm_text_clear(&snapshot->base_config);
    g_free(snapshot->fingerprint);
    g_free(snapshot->name);
    g_clear_pointer(&snapshot->proof, lm_replay_free);
    g_free(snapshot);
}

static void put_string(GKeyFile *file, const char *group, const char *key, const char *value)
{
    if (value)
        g_key_file_set_string(file, group, key, value);
}

/* A key file holds UTF-8 only, which neither paths nor levels need be. */
static void put_path(GKeyFile *file, const char *group, const char *path)
{
    g_autofree char *absolute = path ? g_canonicalize_filename(path, NULL) : NULL;
    g_autofree char *uri = path ? g_filename_to_uri(absolute, NULL, NULL) : NULL;
    put_string(file, group, "Uri", uri);
}

static void put_text(GKeyFile *file, const char *group, const LmText *text)
{
    put_path(file, group, text->path);
    if (text->status != LM_TEXT_PRESENT)
        return;
    g_autoptr(GString) bytes = lm_text_encode(text);
    g_autofree char *encoded = g_base64_encode((const guchar *)bytes->str, bytes->len);
    g_key_file_set_value(file, group, "Base64", encoded);
}

gboolean ed_snapshot_save(const EdSnapshot *snapshot, const char *path)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *proof = snapshot->proof ? lm_replay_format(snapshot->proof) : NULL;
    g_key_file_set_integer(file, HEAD, "Version", FORMAT_VERSION);
    put_string(file, HEAD, "Kind", snapshot->source->kind->id);
    put_string(file, HEAD, "Name", snapshot->name);
    put_string(file, HEAD, "Fingerprint", snapshot->fingerprint);
    put_string(file, HEAD, "Replay", proof);
    put_path(file, HEAD, lm_source_show(snapshot->source));
    const LmDescription *description = lm_description_of(snapshot->source->format);
    g_autofree char *section = description ? lm_description_format(description, "*") : NULL;
    put_string(file, HEAD, "Description", section);
    for (LmFileRole role = 0; role < LM_FILE_COUNT; role++)
        put_text(file, groups[role], &snapshot->source->files[role]);
    put_text(file, BASE_CONFIG, &snapshot->base_config);
    return lm_key_file_write(file, path, NULL);
}

static char *get_path(GKeyFile *file, const char *group)
{
    g_autofree char *uri = g_key_file_get_string(file, group, "Uri", NULL);
    return uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
}

static void get_text(GKeyFile *file, const char *group, LmText *text)
{
    g_autofree char *path = get_path(file, group);
    g_autofree char *encoded = g_key_file_get_value(file, group, "Base64", NULL);
    gsize length = 0;
    g_autofree guchar *bytes = encoded ? g_base64_decode(encoded, &length) : NULL;
    lm_text_init(text, path, bytes ? g_string_new_len((const char *)bytes, (gssize)length) : NULL);
}

static const LmKind *get_kind(GKeyFile *file)
{
    g_autofree char *id = g_key_file_get_string(file, HEAD, "Kind", NULL);
    if (g_strcmp0(id, lm_pack_kind.id) == 0)
        return &lm_pack_kind;
    const LmKind *const *kind = lm_kinds;
    while (*kind && g_strcmp0((*kind)->id, id) != 0)
        kind++;
    return *kind;
}

static LmReplay *get_proof(GKeyFile *file)
{
    g_autofree char *replay = g_key_file_get_string(file, HEAD, "Replay", NULL);
    if (!replay)
        return NULL;
    g_auto(LmText) text = {0};
    lm_text_init(&text, "Proof.replay", g_string_new(replay));
    return lm_replay_parse(&text, NULL);
}

EdSnapshot *ed_snapshot_load(const char *path)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL) ||
        g_key_file_get_integer(file, HEAD, "Version", NULL) != FORMAT_VERSION || !get_kind(file))
        return NULL;
    EdSnapshot *snapshot = g_new0(EdSnapshot, 1);
    snapshot->source = g_new0(LmSource, 1);
    snapshot->source->kind = get_kind(file);
    g_autofree char *stored = get_path(file, HEAD);
    const LmAddress address = lm_address_parse(stored);
    snapshot->source->path = g_strdup(address.path);
    snapshot->source->maze = address.maze;
    for (LmFileRole role = 0; role < LM_FILE_COUNT; role++)
        get_text(file, groups[role], &snapshot->source->files[role]);
    g_autofree char *section = g_key_file_get_string(file, HEAD, "Description", NULL);
    g_autoptr(LmDescription) description = section ? lm_description_parse(section) : NULL;
    if (description)
        lm_source_describe(snapshot->source, description);
    get_text(file, BASE_CONFIG, &snapshot->base_config);
    snapshot->name = g_key_file_get_string(file, HEAD, "Name", NULL);
    snapshot->fingerprint = g_key_file_get_string(file, HEAD, "Fingerprint", NULL);
    snapshot->proof = get_proof(file);
    return snapshot;
}
