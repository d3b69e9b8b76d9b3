/* A file's name on the first line, and then any bytes as that file of a game. It is guessed, read
 * by the guess, checked and edited. */
#include "fuzz.h"
#include "maze/format/rewrite.h"
#include "maze/guess/guess.h"
#include "maze/kind.h"
#include "play/check.h"
#include "store/project.h"

/* An edit is either refused or reads back. */
static void try_edit(LmSource *source, guint choice)
{
    g_auto(LmMap) before;
    lm_map_read(&before, source);
    /* A cell that is painted past the end of a short row brings others with it. */
    if (lm_grid_size(&before.grid) == 0 || strchr(before.grid.cells, LM_CELL_MISSING))
        return;
    g_auto(LmGrid) wanted;
    lm_grid_init_copy(&wanted, &before.grid);
    const guint index = choice % (guint)lm_grid_size(&wanted);
    wanted.cells[index] = wanted.cells[index] == LM_CELL_WALL ? LM_CELL_COIN : LM_CELL_WALL;
    g_autoptr(LmPatch) patch = lm_patch_new();
    if (!before.format->rewrite(&before, &(LmRewrite){.grid = &wanted}, patch, NULL)) {
        g_assert_cmpuint(patch->edits->len, ==, 0);
        return;
    }
    lm_patch_free(lm_patch_apply(patch, source));
    g_auto(LmMap) after;
    lm_map_read(&after, source);
    g_assert_cmpmem(after.grid.cells, lm_grid_size(&after.grid), wanted.cells,
                    lm_grid_size(&wanted));
}

static LmDescription *guess_format(const LmText *text, gboolean is_named)
{
    g_autoptr(LmCode) code = lm_code_new();
    lm_code_add(code, text->path, text, TRUE);
    g_autoptr(LmGuess) guess = lm_guess_map(text, is_named, code);
    if (!guess)
        return lm_description_recognise(text, FALSE);
    lm_guess_surroundings(guess, text, code);
    for (LmMapsKey key = 0; key < LM_MAPS_KEY_COUNT; key++)
        fuzz_assert_printable(guess->grounds[key].reason ? guess->grounds[key].reason : "");
    g_autoptr(LmDescription) description = lm_guess_describe(guess, "a", NULL);
    if (!description)
        return NULL;
    g_autofree char *section = lm_description_format(description, "*");
    LmDescription *again = lm_description_parse(section);
    g_assert_nonnull(again);
    return again;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *feed = size > 0 ? memchr(data, '\n', size) : NULL;
    if (!feed)
        return 0;
    g_autofree char *name = g_strndup((const char *)data, (gsize)(feed - data));
    g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, NULL, NULL);
    LmText *text = &source->files[LM_FILE_MAIN];
    lm_text_clear(text);
    fuzz_read_text(text, feed + 1, size - (size_t)(feed + 1 - data));
    lm_text_move(text, g_strconcat("a", name, NULL));
    g_autoptr(LmDescription) description =
        lm_text_is_readable(text) ? guess_format(text, size % 2) : NULL;
    if (!description)
        return 0;
    lm_source_describe(source, description);
    g_autoptr(LmReport) report = lm_source_check(source, &(LmCheckOptions){.fixes = TRUE});
    fuzz_assert_report(source, report);
    try_edit(source, (guint)size);
    return 0;
}
