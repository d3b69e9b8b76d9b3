#include "review/revision.h"

#include "base/error.h"
#include "store/file.h"
#include "store/open.h"
#include "store/pack-text.h"

#include <glib/gi18n-lib.h>

#define LINK_MODE "120000"

static const char *name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* "" at the top. */
static char *folder_of(const char *path)
{
    const char *name = name_of(path);
    return g_strndup(path, name > path ? (gsize)(name - path - 1) : 0);
}

static gboolean is_level_file(const char *path)
{
    return lm_folder_files_note(&(LmFolderFiles){0}, name_of(path));
}

static gboolean is_pack_file(const char *path)
{
    return g_ascii_strcasecmp(name_of(path), LM_PACK_FILE) == 0;
}

static gboolean is_tileset(const char *path)
{
    return g_str_has_suffix(path, ".tsx") || g_str_has_suffix(path, ".tsj");
}

static char *find_tree(const char *top, const char *name, GError **error)
{
    g_autofree char *commit = git_ask(
        top, (const char *[]){"rev-parse", "--verify", "--quiet", "--end-of-options", name, NULL},
        NULL);
    g_autofree char *peeled = commit ? g_strconcat(commit, "^{tree}", NULL) : NULL;
    char *tree =
        commit
            ? git_ask(top, (const char *[]){"rev-parse", "--verify", "--quiet", peeled, NULL}, NULL)
            : NULL;
    if (tree && g_ascii_isxdigit(*tree))
        return tree;
    g_free(tree);
    g_autofree char *shallow =
        git_ask(top, (const char *[]){"rev-parse", "--is-shallow-repository", NULL}, NULL);
    g_set_error(error, LM_ERROR, LM_ERROR_FORMAT,
                g_strcmp0(shallow, "true") == 0
                    ? _("git knows no revision '%s' in this shallow clone; fetch it first, or run "
                        "'git fetch --unshallow'")
                    : _("git knows no revision '%s'"),
                name);
    return NULL;
}

/* Appends the records of a command's output, each ended by NUL, to `records`. */
static gboolean list(Revision *revision, const char *const *arguments, GPtrArray *records,
                     GError **error)
{
    GString *output = git_run(revision->top, arguments, NULL, NULL, error);
    if (!output)
        return FALSE;
    for (char *record = output->str; record < output->str + output->len;
         record += strlen(record) + 1)
        g_ptr_array_add(records, record);
    g_ptr_array_add(revision->memory, g_string_free(output, FALSE));
    return TRUE;
}

/* Each record is "MODE TYPE ID", a tab and the path. */
static gboolean list_files(Revision *revision, const char *tree, GError **error)
{
    g_autoptr(GPtrArray) records = g_ptr_array_new();
    if (!list(revision, (const char *[]){"ls-tree", "-r", "-z", tree, NULL}, records, error))
        return FALSE;
    for (guint each = 0; each < records->len; each++) {
        char *record = records->pdata[each];
        char *tab = strchr(record, '\t');
        /* A crafted tree could name a path outside the copy. */
        if (!tab || g_str_has_prefix(tab + 1, "../") || strstr(tab, "/../"))
            continue;
        *tab = '\0';
        if (strstr(record, " blob "))
            g_hash_table_insert(revision->files, tab + 1, record);
    }
    return TRUE;
}

/* For each of `paths`, the file that holds its content, or NULL. */
static GPtrArray *follow_links(const Revision *revision, const char *tree, const GPtrArray *paths,
                               GError **error)
{
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    g_autoptr(GString) requests = g_string_new(NULL);
    g_autoptr(GArray) asked = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint each = 0; each < paths->len; each++) {
        char *path = paths->pdata[each];
        const gboolean is_link =
            g_str_has_prefix(g_hash_table_lookup(revision->files, path), LINK_MODE);
        g_ptr_array_add(targets, is_link ? NULL : path);
        if (is_link && !strpbrk(path, "\r\n")) {
            g_string_append_printf(requests, "%s:%s\n", tree, path);
            g_array_append_val(asked, each);
        }
    }
    if (asked->len == 0)
        return g_steal_pointer(&targets);
    g_autoptr(GString) answers = git_run(
        revision->top,
        (const char *[]){"cat-file", "--batch-check=%(objectname)", "--follow-symlinks", NULL},
        requests, NULL, error);
    if (!answers)
        return NULL;
    /* Git follows a link to a content and not to a path, so any file with that content stands in.
     */
    g_autoptr(GHashTable) by_content = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTableIter files;
    g_hash_table_iter_init(&files, revision->files);
    for (gpointer path, record; g_hash_table_iter_next(&files, &path, &record);) {
        if (!g_str_has_prefix(record, LINK_MODE))
            g_hash_table_insert(by_content, strrchr(record, ' ') + 1, path);
    }
    /* An answer is an id, or for a link that leads nowhere a word, a size and so many bytes. */
    const char *end = answers->str + answers->len;
    char *at = answers->str;
    for (guint each = 0; each < asked->len && at < end; each++) {
        const char *line = at;
        at += strcspn(at, "\n");
        *at++ = '\0';
        targets->pdata[g_array_index(asked, guint, each)] = g_hash_table_lookup(by_content, line);
        guint64 size = 0;
        const char *blank = strrchr(line, ' ');
        if (blank && at < end &&
            g_ascii_string_to_unsigned(blank + 1, 10, 0, (guint64)(end - at - 1), &size, NULL))
            at += size + 1;
    }
    return g_steal_pointer(&targets);
}

/* An index of only these is much quicker to make than one of a whole large tree. */
static GString *list_entries(const Revision *revision, const GPtrArray *targets)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint each = 0; each < targets->len; each++) {
        if (targets->pdata[each])
            g_hash_table_add(wanted, targets->pdata[each]);
    }
    GString *entries = g_string_new(NULL);
    GHashTableIter files;
    g_hash_table_iter_init(&files, revision->files);
    for (gpointer path, record; g_hash_table_iter_next(&files, &path, &record);) {
        if (g_hash_table_contains(wanted, path) || g_str_equal(name_of(path), ".gitattributes"))
            g_string_append_printf(entries, "%s\t%s%c", (const char *)record, (const char *)path,
                                   0);
    }
    return entries;
}

/* Links become the files that they lead to, so that nothing in the copy leads out of it. */
static gboolean copy_files(const Revision *revision, const char *tree, const GPtrArray *paths,
                           GError **error)
{
    if (paths->len == 0)
        return TRUE;
    g_autoptr(GPtrArray) targets = follow_links(revision, tree, paths, error);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint each = 0; targets && each < targets->len; each++) {
        if (targets->pdata[each])
            g_string_append_c(g_string_append(names, targets->pdata[each]), '\0');
    }
    g_autoptr(GString) entries = targets ? list_entries(revision, targets) : NULL;
    g_autoptr(Scratch) checkout =
        targets ? git_check_out(revision->top, entries, names, error) : NULL;
    for (guint each = 0; checkout && each < targets->len; each++) {
        if (!targets->pdata[each])
            continue;
        g_autofree char *file = g_build_filename(checkout, targets->pdata[each], NULL);
        g_autofree char *bytes = NULL;
        gsize length = 0;
        if (!g_file_get_contents(file, &bytes, &length, error) ||
            !scratch_write(revision->copy, paths->pdata[each], bytes, length, error))
            return FALSE;
    }
    return checkout != NULL;
}

/* A mazekit.ini above the working tree holds for the copy too, and no other from above does. */
static gboolean make_copy_folder(Revision *revision, GError **error)
{
    g_autofree char *parent = g_path_get_dirname(revision->top);
    g_autofree char *prefix = NULL;
    g_autoptr(LmProject) outer = lm_project_find(parent, &prefix, NULL);
    const char *text = outer ? outer->source->files[LM_FILE_MAIN].content->str : "";
    revision->scratch = scratch_new(error);
    if (!revision->scratch)
        return FALSE;
    revision->copy =
        g_build_filename(revision->scratch, outer ? prefix : "", name_of(revision->top), NULL);
    return scratch_write(revision->scratch, LM_PROJECT_FILE, text, strlen(text), error);
}

/* What the project of a tree makes of a file. */
typedef struct {
    const char *root;
    char *folder; /* that was last asked about */
    LmProject *project;
    char *prefix;
} Lookup;

static void lookup_clear(Lookup *lookup)
{
    g_clear_pointer(&lookup->folder, g_free);
    g_clear_pointer(&lookup->project, lm_project_unref);
    g_clear_pointer(&lookup->prefix, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lookup, lookup_clear)

typedef enum {
    USE_NONE,
    USE_MAP,
    USE_SHARED, /* settings, code or a tileset, which many maps may depend on */
} Use;

static Use find_use(Lookup *lookup, const char *path)
{
    g_autofree char *folder = folder_of(path);
    if (g_strcmp0(folder, lookup->folder) != 0) {
        lookup_clear(lookup);
        g_autofree char *whole = g_build_filename(lookup->root, folder, NULL);
        lookup->project = lm_project_find(whole, &lookup->prefix, NULL);
        lookup->folder = g_steal_pointer(&folder);
    }
    g_autofree char *inside =
        lookup->project ? g_strconcat(lookup->prefix, name_of(path), NULL) : NULL;
    if (is_tileset(path) || (inside && lm_project_is_shared(lookup->project, inside)))
        return USE_SHARED;
    return inside && lm_project_section(lookup->project, inside) ? USE_MAP : USE_NONE;
}

static void add_suspect(Revision *revision, const char *path)
{
    gpointer known = NULL;
    if (g_hash_table_lookup_extended(revision->files, path, &known, NULL))
        g_hash_table_add(revision->suspects, known);
}

/* A level's files go together, a pack is checked with all that is in its folder, and a change to a
 * project or its settings may touch any level. */
static void find_suspects(Revision *revision, const GPtrArray *changed)
{
    g_auto(Lookup) old = {.root = revision->copy};
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) packs = g_ptr_array_new_with_free_func(g_free);
    gboolean touches_all = FALSE;
    for (guint each = 0; each < changed->len; each++) {
        const char *path = changed->pdata[each];
        g_hash_table_add(revision->suspects, changed->pdata[each]);
        if (is_level_file(path))
            g_hash_table_add(folders, folder_of(path));
        if (is_pack_file(path))
            g_ptr_array_add(packs, g_strndup(path, (gsize)(name_of(path) - path)));
        g_autofree char *proof = g_strconcat(path, ".replay", NULL);
        add_suspect(revision, proof);
        touches_all = touches_all || g_str_equal(name_of(path), LM_PROJECT_FILE) ||
                      find_use(&old, path) == USE_SHARED;
    }
    GHashTableIter files;
    g_hash_table_iter_init(&files, revision->files);
    for (gpointer path; g_hash_table_iter_next(&files, &path, NULL);) {
        g_autofree char *folder = folder_of(path);
        gboolean is_touched = touches_all;
        for (guint each = 0; each < packs->len; each++)
            is_touched |= g_str_has_prefix(path, packs->pdata[each]);
        if (is_touched || (g_hash_table_contains(folders, folder) && is_level_file(path)))
            g_hash_table_add(revision->suspects, path);
    }
}

static void add_file(const Revision *revision, const char *folder, const char *name,
                     GHashTable *wanted)
{
    g_autofree char *path = name ? g_build_filename(folder, name, NULL) : NULL;
    gpointer known = NULL;
    if (path && g_hash_table_lookup_extended(revision->files, path, &known, NULL))
        g_hash_table_add(wanted, known);
}

static void add_project_files(const Revision *revision, const char *project_file,
                              GHashTable *wanted)
{
    g_autofree char *folder = folder_of(project_file);
    g_autofree char *whole = g_build_filename(revision->copy, folder, NULL);
    g_autoptr(LmProject) project = lm_project_open(whole, NULL);
    gboolean has_tiled = FALSE;
    for (guint each = 0; project && each < project->sections->len; each++) {
        const LmMapsSection *section = &g_array_index(project->sections, LmMapsSection, each);
        add_file(revision, folder, section->config, wanted);
        for (gsize file = 0;
             section->description && file < G_N_ELEMENTS(section->description->code_files); file++)
            add_file(revision, folder, section->description->code_files[file], wanted);
        has_tiled |= section->description && section->description->format.habits.is_tiled;
    }
    GHashTableIter files;
    g_hash_table_iter_init(&files, revision->files);
    for (gpointer path; has_tiled && g_hash_table_iter_next(&files, &path, NULL);) {
        if (is_tileset(path) || (g_str_has_suffix(path, ".json") && strstr(path, "tile")))
            g_hash_table_add(wanted, path);
    }
}

/* A pack may list maps that no section describes. */
static void add_pack_files(const Revision *revision, const char *pack_file, GHashTable *wanted)
{
    g_autofree char *folder = folder_of(pack_file);
    g_autofree char *whole = g_build_filename(revision->copy, pack_file, NULL);
    g_auto(LmText) text = {0};
    lm_text_load(&text, whole, NULL);
    g_auto(LmPackText) pack;
    lm_pack_text_read(&pack, &text, NULL);
    for (guint each = 0; each < pack.levels->len; each++) {
        g_autofree char *path =
            g_build_filename(folder, g_array_index(pack.levels, LmPackEntry, each).path, NULL);
        gpointer known = g_hash_table_lookup(revision->suspects, path);
        if (known)
            g_hash_table_add(wanted, known);
    }
}

/* Of the suspects, the revision's files that belong to a level or were named. */
static GPtrArray *choose_files(const Revision *revision, const GPtrArray *lists,
                               const GPtrArray *places)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint each = 0; each < lists->len; each++) {
        if (is_pack_file(lists->pdata[each]))
            add_pack_files(revision, lists->pdata[each], wanted);
        else
            add_project_files(revision, lists->pdata[each], wanted);
    }
    for (guint each = 0; each < places->len; each++)
        g_hash_table_add(wanted, (gpointer)lm_path_below(places->pdata[each], revision->top));
    g_autoptr(GList) suspects =
        g_list_sort(g_hash_table_get_keys(revision->suspects), (GCompareFunc)strcmp);
    g_auto(Lookup) old = {.root = revision->copy};
    for (const GList *each = suspects; each; each = each->next) {
        if (is_level_file(each->data) || g_str_has_suffix(each->data, ".replay") ||
            find_use(&old, each->data) != USE_NONE)
            g_hash_table_add(wanted, each->data);
    }
    GPtrArray *paths = g_ptr_array_new();
    GHashTableIter files;
    g_hash_table_iter_init(&files, wanted);
    for (gpointer path; g_hash_table_iter_next(&files, &path, NULL);) {
        if (g_hash_table_contains(revision->files, path))
            g_ptr_array_add(paths, path);
    }
    return paths;
}

static gboolean find_top(Revision *revision, const GPtrArray *places, GError **error)
{
    g_autofree char *folder = g_strdup(places->pdata[0]);
    while (folder[1] != '\0' && !g_file_test(folder, G_FILE_TEST_IS_DIR))
        folder[MAX(strrchr(folder, '/') - folder, 1)] = '\0';
    revision->top = git_find_top(folder, error);
    for (guint each = 0; revision->top && each < places->len; each++) {
        if (!lm_path_below(places->pdata[each], revision->top)) {
            g_set_error(error, LM_ERROR, LM_ERROR_FORMAT, _("%s is outside the repository %s"),
                        (const char *)places->pdata[each], revision->top);
            return FALSE;
        }
    }
    return revision->top != NULL;
}

gboolean revision_open(Revision *revision, const char *name, const GPtrArray *places,
                       GError **error)
{
    *revision = (Revision){.files = g_hash_table_new(g_str_hash, g_str_equal),
                           .suspects = g_hash_table_new(g_str_hash, g_str_equal),
                           .memory = g_ptr_array_new_with_free_func(g_free)};
    g_autofree char *tree =
        find_top(revision, places, error) ? find_tree(revision->top, name, error) : NULL;
    g_autoptr(GPtrArray) changed = g_ptr_array_new();
    if (!tree || !list_files(revision, tree, error) ||
        !list(revision,
              (const char *[]){"diff", "--name-only", "-z", "--no-renames", "--ignore-submodules",
                               tree, "--", NULL},
              changed, error) ||
        !list(revision, (const char *[]){"ls-files", "-z", "--others", "--exclude-standard", NULL},
              changed, error) ||
        !make_copy_folder(revision, error))
        return FALSE;

    /* Projects and packs come first, since they say which other files are levels. */
    g_autoptr(GPtrArray) lists = g_ptr_array_new();
    GHashTableIter files;
    g_hash_table_iter_init(&files, revision->files);
    for (gpointer path, record; g_hash_table_iter_next(&files, &path, &record);) {
        if (g_str_equal(name_of(path), LM_PROJECT_FILE) || is_pack_file(path))
            g_ptr_array_add(lists, path);
        /* Git does not say when the file behind a link has changed. */
        if (!g_str_equal(name_of(path), LM_PROJECT_FILE) && g_str_has_prefix(record, LINK_MODE))
            g_ptr_array_add(changed, path);
    }
    if (!copy_files(revision, tree, lists, error))
        return FALSE;
    find_suspects(revision, changed);
    g_autoptr(GPtrArray) paths = choose_files(revision, lists, places);
    return copy_files(revision, tree, paths, error);
}

void revision_clear(Revision *revision)
{
    g_free(revision->top);
    g_free(revision->copy);
    g_clear_pointer(&revision->scratch, scratch_free);
    g_clear_pointer(&revision->files, g_hash_table_unref);
    g_clear_pointer(&revision->suspects, g_hash_table_unref);
    g_clear_pointer(&revision->memory, g_ptr_array_unref);
}
