#include "doc/source.h"

#include <glib/gi18n-lib.h>

LmSource *lm_source_new(const LmKind *kind, const char *main_text, const char *config)
{
    const char *const texts[LM_FILE_COUNT] = {main_text, config};
    LmSource *source = g_new0(LmSource, 1);
    source->kind = kind;
    for (int i = 0; i < LM_FILE_COUNT; i++)
        lm_text_init(&source->files[i], NULL, texts[i] ? g_string_new(texts[i]) : NULL);
    return source;
}

LmSource *lm_source_copy(const LmSource *source)
{
    LmSource *copy = g_memdup2(source, sizeof *source);
    if (source->format)
        copy->format = g_atomic_rc_box_acquire(source->format);
    copy->path = g_strdup(source->path);
    for (int i = 0; i < LM_FILE_COUNT; i++)
        lm_text_init_copy(&copy->files[i], &source->files[i]);
    return copy;
}

void lm_source_free(LmSource *source)
{
    if (!source)
        return;
    for (int i = 0; i < LM_FILE_COUNT; i++)
        lm_text_clear(&source->files[i]);
    if (source->format)
        g_atomic_rc_box_release_full(source->format, source->clear_format);
    g_free(source->path);
    g_free(source);
}

const char *lm_address_show(LmAddress address)
{
    if (address.maze == 0 || !address.path)
        return address.path;
    g_autofree char *text = g_strdup_printf("%s#%d", address.path, address.maze);
    return g_intern_string(text);
}

LmAddress lm_source_address(const LmSource *source)
{
    return (LmAddress){source->path, source->maze};
}

const char *lm_source_show(const LmSource *source)
{
    return lm_address_show(lm_source_address(source));
}

char *lm_source_note_first_maze(const LmSource *source)
{
    g_autofree char *path = lm_printable(source->path);
    return g_strdup_printf(
        ngettext("%s has %d maze, and this is the first; add #2 to its name for the second",
                 "%s has %d mazes, and this is the first; add #2 to its name for the second",
                 (gulong)source->passed_over + 1),
        path, source->passed_over + 1);
}

char *lm_source_base_name(const LmSource *source)
{
    if (!source->path)
        return g_strdup(_("Untitled"));
    g_autofree char *absolute = g_canonicalize_filename(source->path, NULL);
    g_autofree char *name = g_path_get_basename(absolute);
    return lm_printable(lm_address_show((LmAddress){name, source->maze}));
}

gboolean lm_source_is_lone(const LmSource *source)
{
    return source->format ||
           (source->path && g_strcmp0(source->path, source->files[LM_FILE_MAIN].path) == 0);
}

void lm_source_move_map(LmSource *source, const char *path)
{
    char *copy = g_strdup(path);
    g_free(source->path);
    source->path = copy;
    lm_text_move(&source->files[LM_FILE_MAIN], g_strdup(copy));
    lm_text_move(&source->files[LM_FILE_PROOF],
                 source->format ? g_strconcat(lm_source_show(source), ".replay", NULL) : NULL);
    for (LmFileRole file = LM_FILE_CODE; file < LM_FILE_COUNT; file++)
        lm_text_move(&source->files[file], NULL);
    if (!source->format)
        lm_text_move(&source->files[LM_FILE_CONFIG], NULL);
}
