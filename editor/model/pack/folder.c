#include "model/pack/folder.h"

#include "base/error.h"
#include "maze/format/config.h"
#include "model/files/disk.h"
#include "model/files/import.h"
#include "quest/format/edit.h"
#include "store/file.h"
#include "store/find.h"
#include "store/write.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

enum {
    LONGEST_STEM = 60
};

static gboolean refuse(GError **error, const char *message)
{
    g_set_error_literal(error, LM_ERROR, LM_ERROR_INVALID, message);
    return FALSE;
}

static gboolean is_free_for_pack(const char *folder, GError **error)
{
    g_auto(LmFolderListing) listing = {0};
    if (g_file_test(folder, G_FILE_TEST_EXISTS) && !lm_folder_list(folder, &listing, error))
        return FALSE;
    if (listing.files.kind)
        return refuse(error, _("That folder is a level. A pack is a folder that holds levels."));
    return *listing.files.pack == '\0' ||
           refuse(error, _("That folder is a pack already. Open it."));
}

gboolean ed_pack_folder_can_become_pack(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR) || !is_free_for_pack(path, NULL))
        return FALSE;
    g_autoptr(LmSource) level = lm_source_open(path, NULL);
    g_autoptr(GPtrArray) levels = level ? NULL : lm_levels_find(path);
    return levels && levels->len > 0;
}

static void apply(LmSource *source, const LmPatch *patch)
{
    lm_patch_free(lm_patch_apply(patch, source));
}

EdDocument *ed_pack_folder_start(const char *path, GError **error)
{
    g_autofree char *last = g_path_get_basename(path);
    g_autofree char *folder =
        g_ascii_strcasecmp(last, LM_PACK_FILE) == 0 ? g_path_get_dirname(path) : g_strdup(path);
    if (!is_free_for_pack(folder, error))
        return NULL;
    LmSource *source = lm_source_new(&lm_pack_kind, "[Pack]\nVersion=1\n", NULL);
    source->path = g_strdup(folder);
    lm_text_move(&source->files[LM_FILE_MAIN], lm_path_join(folder, LM_PACK_FILE));
    lm_source_renew_project(source);
    g_autoptr(GPtrArray) found = lm_pack_find_unlisted(source);
    g_autoptr(GPtrArray) levels = g_ptr_array_new();
    for (guint i = 0; i < found->len; i++) {
        if (lm_pack_can_list(found->pdata[i]))
            g_ptr_array_add(levels, found->pdata[i]);
    }
    g_ptr_array_add(levels, NULL);
    g_autofree char *name = lm_source_base_name(source);
    g_autoptr(LmPatch) patch = lm_patch_new();
    lm_pack_patch(&source->files[LM_FILE_MAIN], LM_PACK_NAME, name, patch);
    lm_pack_patch_levels(&source->files[LM_FILE_MAIN], (const char *const *)levels->pdata, patch);
    apply(source, patch);
    return ed_document_new_unsaved(source, NULL);
}

char *ed_pack_level_name(const LmSource *level)
{
    char *name = level->kind->read_name(level);
    return name ? name : lm_source_base_name(level);
}

static void set_name(LmSource *level, const char *name)
{
    g_autoptr(LmPatch) patch = NULL;
    if (level->kind == &lm_quest_kind) {
        patch = lm_quest_patch_set(&level->files[LM_FILE_MAIN], (LmSection){LM_PART_QUEST, ""},
                                   "Name", "", name);
    } else {
        patch = lm_patch_new();
        lm_config_patch(&level->files[LM_FILE_CONFIG], LM_KEY_NAME, name, patch);
    }
    apply(level, patch);
}

/* Small letters, digits and hyphens, which any system and any list can hold. */
static char *stem_of(const char *name)
{
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    GString *stem = g_string_new(NULL);
    for (const char *at = ascii; *at && stem->len < LONGEST_STEM; at++) {
        if (!g_ascii_isalnum(*at))
            continue;
        if (stem->len > 0 && !g_ascii_isalnum(at[-1]))
            g_string_append_c(stem, '-');
        g_string_append_c(stem, g_ascii_tolower(*at));
    }
    return g_string_free(stem->len > 0 ? stem : g_string_assign(stem, "level"), FALSE);
}

static gboolean is_there(const char *path)
{
    GStatBuf status;
    return g_lstat(path, &status) == 0;
}

static gboolean is_unused(const EdPackDraft *draft, const char *entry)
{
    for (int index = 0; index < ed_pack_draft_count(draft); index++) {
        if (g_str_equal(ed_pack_draft_entry(draft, index), entry))
            return FALSE;
    }
    g_autofree char *name = g_path_get_basename(entry);
    g_autofree char *path = lm_path_join(ed_pack_draft_get_source(draft)->path, entry);
    g_autofree char *proof = g_strconcat(path, ".replay", NULL);
    /* A file called map.txt would turn the pack's folder into a level. */
    return !is_there(path) && !is_there(proof) && !lm_folder_files_note(&(LmFolderFiles){0}, name);
}

/* A lone map keeps its ending, which may be what tells its format. */
static char *choose_entry(const EdPackDraft *draft, const char *subfolder, const char *name,
                          gboolean is_lone)
{
    const char *dot = is_lone ? strrchr(name, '.') : NULL;
    g_autofree char *start = g_strndup(name, dot ? (gsize)(dot - name) : strlen(name));
    g_autofree char *stem = stem_of(start);
    for (int number = 1;; number++) {
        g_autofree char *last = number == 1
                                    ? g_strconcat(stem, dot, NULL)
                                    : g_strdup_printf("%s-%d%s", stem, number, dot ? dot : "");
        g_autofree char *entry = lm_path_join(subfolder, last);
        if (is_unused(draft, entry))
            return g_steal_pointer(&entry);
    }
}

/* A format that mazekit.ini describes holds only where its section reaches. */
static gboolean reads_alike(const LmSource *copy)
{
    g_autoptr(LmSource) stored = lm_source_open(lm_source_show(copy), NULL);
    return stored && stored->format && g_str_equal(stored->format->name, copy->format->name);
}

static gboolean write_copy(LmSource *copy, const char *path, GError **error)
{
    if (lm_source_is_lone(copy))
        lm_source_move_map(copy, path);
    else
        lm_source_move(copy, path);
    /* So that the save fails if another program has taken the name meanwhile. */
    const LmText absent = {.has_origin = TRUE};
    lm_text_take_origin(&copy->files[LM_FILE_MAIN], &absent);
    if (!copy->format)
        lm_text_take_origin(&copy->files[LM_FILE_CONFIG], &absent);
    const LmText *proof = &copy->files[LM_FILE_PROOF];
    const gboolean has_proof = proof->status == LM_TEXT_PRESENT;
    if (!lm_source_save_with_proof(copy, has_proof ? proof->content->str : NULL, error))
        return FALSE;
    if (!copy->format || reads_alike(copy))
        return TRUE;
    g_unlink(path);
    if (has_proof)
        g_unlink(proof->path);
    return refuse(error, _("No mazekit.ini would describe a copy of this map in the pack’s folder. "
                           "Describe it there, or use Import to make a level of it."));
}

static gboolean list(EdPackDraft *draft, int index, const char *entry, LmSource *copy,
                     GError **error)
{
    if (!ed_pack_draft_is_editable(draft))
        return refuse(error, _("Pack.ini is too large or is not text, so it cannot be changed."));
    if (!lm_pack_can_list(entry))
        return refuse(error, _("A pack cannot list that name. Rename the file or folder first."));
    if (copy && (!ed_disk_is_text(copy) || copy->files[LM_FILE_MAIN].status == LM_TEXT_ABSENT))
        return refuse(error, _("One of this level’s files is missing, too large or not text, so it "
                               "cannot be copied."));
    g_autofree char *path = lm_path_join(ed_pack_draft_get_source(draft)->path, entry);
    if (copy && !write_copy(copy, path, error))
        return FALSE;
    ed_pack_draft_insert(draft, index, entry);
    return TRUE;
}

gboolean ed_pack_folder_add_new(EdPackDraft *draft, const LmSource *level, const char *name,
                                GError **error)
{
    g_autoptr(LmSource) copy = lm_source_copy(level);
    set_name(copy, name);
    g_autofree char *entry = choose_entry(draft, ".", name, FALSE);
    return list(draft, ed_pack_draft_count(draft), entry, copy, error);
}

gboolean ed_pack_folder_add_existing(EdPackDraft *draft, const char *path, GError **error)
{
    g_autoptr(LmGuess) guess = NULL;
    g_autoptr(LmSource) level = ed_import_open(path, &guess, error);
    if (!level)
        return FALSE;
    if (level->kind == &lm_pack_kind)
        return refuse(error, _("That is a pack. Choose one of its levels."));
    if (guess)
        return refuse(error, _("Nothing describes that map’s format. Open it first, to do so."));
    g_autofree char *home = lm_path_resolve(ed_pack_draft_get_source(draft)->path);
    g_autofree char *real = lm_address_key(lm_source_address(level));
    const char *inside = lm_path_below(real, home);
    g_autofree char *name = lm_source_base_name(level);
    g_autofree char *entry =
        inside ? g_strdup(inside) : choose_entry(draft, ".", name, lm_source_is_lone(level));
    return list(draft, ed_pack_draft_count(draft), entry, inside ? NULL : level, error);
}

static LmSource *open_level(const EdPackDraft *draft, int index, GError **error)
{
    return lm_pack_open_level(ed_pack_draft_get_source(draft), ed_pack_draft_entry(draft, index),
                              error);
}

gboolean ed_pack_folder_duplicate(EdPackDraft *draft, int index, GError **error)
{
    g_autoptr(LmSource) level = open_level(draft, index, error);
    if (!level)
        return FALSE;
    g_autofree char *home = lm_path_resolve(ed_pack_draft_get_source(draft)->path);
    g_autofree char *real = lm_address_key(lm_source_address(level));
    g_autofree char *subfolder = g_path_get_dirname(lm_path_below(real, home));
    g_autofree char *file_name = lm_source_base_name(level);
    g_autofree char *entry = choose_entry(draft, subfolder, file_name, lm_source_is_lone(level));
    if (!lm_source_is_lone(level) && ed_disk_is_text(level)) {
        g_autofree char *name = ed_pack_level_name(level);
        g_autofree char *new_name = g_strdup_printf(_("%s (copy)"), name);
        g_autoptr(LmPatch) scores = lm_patch_new();
        lm_config_patch(&level->files[LM_FILE_CONFIG], LM_KEY_HIGH_SCORE, NULL, scores);
        apply(level, scores);
        set_name(level, new_name);
    }
    return list(draft, index + 1, entry, level, error);
}

gboolean ed_pack_folder_rename(const EdPackDraft *draft, int index, const char *name,
                               GError **error)
{
    g_autoptr(LmSource) level = open_level(draft, index, error);
    if (!level)
        return FALSE;
    if (lm_source_is_lone(level))
        return refuse(error, _("A map that stands alone goes by its file’s name."));
    if (!ed_disk_is_text(level))
        return refuse(error, _("One of this level’s files is too large or is not text."));
    set_name(level, name);
    return lm_source_save(level, error);
}
