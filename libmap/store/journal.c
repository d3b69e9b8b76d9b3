#include "store/journal.h"

#include "store/file.h"
#include "store/install.h"

#define SUFFIX ".journal"
/* For each file: its path, its old bytes and its new bytes. Nothing stands for an absent file. */
#define RECORD_TYPE G_VARIANT_TYPE("a(aymaymay)")

static GVariant *pack_bytes(const GString *bytes)
{
    return g_variant_new_maybe(
        G_VARIANT_TYPE_BYTESTRING,
        bytes ? g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, bytes->str, bytes->len, 1) : NULL);
}

char *lm_journal_record(const LmFileChange *changes, int count)
{
    GVariantBuilder builder;
    g_variant_builder_init(&builder, RECORD_TYPE);
    for (const LmFileChange *change = changes; change < changes + count; change++) {
        g_autofree char *path = lm_path_resolve(change->path);
        g_autoptr(GString) old = lm_file_read(path, NULL, NULL);
        g_variant_builder_add(&builder, "(^ay@may@may)", path, pack_bytes(old),
                              pack_bytes(change->bytes));
    }
    g_autoptr(GVariant) record = g_variant_ref_sink(g_variant_builder_end(&builder));
    g_autofree char *folder = lm_install_state_path(NULL);
    g_autofree char *name = g_uuid_string_random();
    g_autofree char *path = g_strconcat(folder, "/", name, SUFFIX, NULL);
    g_mkdir_with_parents(folder, 0700);
    return g_file_set_contents_full(
               path, g_variant_get_data(record), (gssize)g_variant_get_size(record),
               G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, NULL)
               ? g_steal_pointer(&path)
               : NULL;
}

GPtrArray *lm_journal_list(void)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = lm_install_state_path(NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        if (g_str_has_suffix(name, SUFFIX))
            g_ptr_array_add(paths, lm_path_join(folder, name));
    }
    return paths;
}

static GString *unpack_bytes(GVariant *maybe)
{
    g_autoptr(GVariant) bytes = g_variant_get_maybe(maybe);
    return bytes ? g_string_new_len(g_variant_get_data(bytes), (gssize)g_variant_get_size(bytes))
                 : NULL;
}

static void clear_change(gpointer data)
{
    const LmFileChange *change = data;
    g_free((char *)change->path);
    g_bytes_unref(change->old_bytes);
    if (change->bytes)
        g_string_free((GString *)change->bytes, TRUE);
}

GArray *lm_journal_read(const char *path)
{
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(LmFileChange));
    g_array_set_clear_func(changes, clear_change);
    GString *stored = lm_file_read_up_to(path, G_MAXINT, NULL, NULL);
    if (!stored)
        return changes;
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(stored);
    g_autoptr(GVariant) record =
        g_variant_ref_sink(g_variant_new_from_bytes(RECORD_TYPE, bytes, FALSE));
    for (gsize each = 0; each < g_variant_n_children(record); each++) {
        char *file = NULL;
        g_autoptr(GVariant) before = NULL;
        g_autoptr(GVariant) after = NULL;
        g_variant_get_child(record, each, "(^ay@may@may)", &file, &before, &after);
        GString *old = unpack_bytes(before);
        const LmFileChange change = {file, unpack_bytes(after), TRUE,
                                     old ? g_string_free_to_bytes(old) : NULL};
        g_array_append_val(changes, change);
    }
    return changes;
}
