/* Runs a fuzz target on each file of a folder, without libFuzzer. */
#include "fuzz.h"

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 2);
    g_autoptr(GDir) folder = g_dir_open(argv[1], 0, NULL);
    g_assert_nonnull(folder);
    int count = 0;
    for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder)) {
        g_autofree char *path = g_build_filename(argv[1], name, NULL);
        g_autofree char *bytes = NULL;
        gsize size = 0;
        g_print("%s\n", name);
        g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
        LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
        count++;
    }
    g_assert_cmpint(count, >, 0);
    return 0;
}
