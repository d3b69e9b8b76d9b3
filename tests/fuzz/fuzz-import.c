/* Any bytes through the reader of each foreign format, and as .spac settings. */
#include "fuzz.h"
#include "maze/described/description.h"
#include "maze/import/convert.h"
#include "maze/import/foreign.h"
#include "maze/kind.h"

static void try_import(const LmSource *original)
{
    g_auto(LmForeignMap) map = {0};
    g_autoptr(GError) error = NULL;
    if (!lm_foreign_read(original, &map, &error)) {
        fuzz_assert_printable(error->message);
        return;
    }
    g_autoptr(LmSource) source = lm_foreign_convert(&map);
    g_assert_nonnull(source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, NULL, NULL);
    LmText *text = &source->files[LM_FILE_MAIN];
    lm_text_clear(text);
    fuzz_read_text(text, data, size);
    try_import(source);
    for (const LmBuiltIn *built_in = lm_built_ins; built_in->name; built_in++) {
        g_autoptr(LmDescription) description = lm_description_new_built_in(built_in->name);
        lm_source_describe(source, description);
        try_import(source);
    }
    g_auto(LmForeignMap) map = {0};
    g_autoptr(GError) error = NULL;
    if (!lm_foreign_read_settings(text, &map, &error))
        fuzz_assert_printable(error->message);
    return 0;
}
