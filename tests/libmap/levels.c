#include "levels.h"

#include "play/check.h"

char *case_path(const char *folder, const char *name, const char *file)
{
    return g_build_filename(g_getenv("MAZEKIT_SOURCE_DIR"), "tests", "cases", folder, name, file,
                            NULL);
}

LmSource *source_of_bytes(const char *bytes, gsize length)
{
    LmSource *source = lm_source_new(&lm_maze_kind, NULL, NULL);
    lm_text_clear(&source->files[LM_FILE_MAIN]);
    lm_text_init(&source->files[LM_FILE_MAIN], NULL, g_string_new_len(bytes, (gssize)length));
    return source;
}

char *findings_of(const LmSource *source)
{
    g_autoptr(LmReport) report = lm_source_check(source, NULL);
    GString *list = g_string_new(NULL);
    for (guint each = 0; each < report->diagnostics->len; each++) {
        const LmDiagnostic *found = report->diagnostics->pdata[each];
        assert_non_null(found->message);
        g_string_append_printf(list, "%s%s@%d:%d", each ? " " : "", found->rule->id,
                               found->place.line, found->place.column);
    }
    return g_string_free(list, FALSE);
}

void assert_findings(const char *map, const char *config, const char *expected)
{
    g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, map, config);
    g_autofree char *findings = findings_of(source);
    if (!g_str_equal(findings, expected))
        print_error("%s\n%s\n", map, config ? config : "");
    assert_string_equal(findings, expected);
}

LmLevel *level_of(const char *map, const char *config, LmDifficulty difficulty)
{
    g_autoptr(LmSource) source = lm_source_new(&lm_maze_kind, map, config);
    g_autoptr(GError) error = NULL;
    LmLevel *level = lm_level_compile(source, difficulty, &error);
    if (!level)
        fail_msg("%s", error->message);
    return level;
}
