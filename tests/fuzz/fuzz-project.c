/* Any bytes as mazekit.ini and, after a form feed, as a map that its sections describe. */
#include "fuzz.h"
#include "maze/kind.h"
#include "play/check.h"
#include "store/project.h"

/* A wall is the one cell that every format can spell. */
static void assert_edit_reads_back(LmSource *source, guint choice)
{
    g_auto(LmMap) before;
    lm_map_read(&before, source);
    if (lm_grid_size(&before.grid) == 0)
        return;
    g_auto(LmGrid) wanted;
    lm_grid_init_copy(&wanted, &before.grid);
    const guint index = choice % (guint)lm_grid_size(&wanted);
    wanted.cells[index] = LM_CELL_WALL;
    g_autoptr(LmPatch) patch = lm_patch_new();
    before.format->patch(&before, &wanted, (LmPoint){0, 0}, patch);
    lm_patch_free(lm_patch_apply(patch, source));
    g_auto(LmMap) after;
    lm_map_read(&after, source);
    const LmGrid *expected = patch->edits->len > 0 ? &wanted : &before.grid;
    g_assert_cmpmem(after.grid.cells, lm_grid_size(&after.grid), expected->cells,
                    lm_grid_size(expected));
}

static void try_map(const LmDescription *description, const LmProject *project, const uint8_t *data,
                    size_t size)
{
    g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, NULL, NULL);
    lm_source_describe(source, description);
    fuzz_level(source, LM_FILE_MAIN, data, size);
    source->project = lm_project_options(project, "levels/a.lay");
    g_autoptr(LmReport) report = lm_source_check(source, &(LmCheckOptions){.policy = TRUE});
    fuzz_assert_report(source, report);
    if (report->errors == report->policy_errors)
        assert_edit_reads_back(source, (guint)size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *feed = size > 0 ? memchr(data, '\f', size) : NULL;
    const size_t head = feed ? (size_t)(feed - data) : size;
    LmSource *source = lm_source_new(&lm_project_kind, NULL, NULL);
    lm_text_clear(&source->files[LM_FILE_MAIN]);
    fuzz_read_text(&source->files[LM_FILE_MAIN], data, head);
    g_autoptr(LmReport) report = lm_source_check(source, NULL);
    fuzz_assert_report(source, report);
    g_autoptr(LmProject) project = lm_project_read(source, NULL);
    if (!feed)
        return 0;
    for (guint each = 0; each < project->sections->len; each++) {
        const LmMapsSection *section = &g_array_index(project->sections, LmMapsSection, each);
        if (section->description)
            try_map(section->description, project, feed + 1, size - head - 1);
    }
    return 0;
}
