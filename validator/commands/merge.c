/* mazekit merge: git's merge driver. */
#include "review/merge.h"
#include "base/error.h"
#include "commands.h"
#include "options.h"
#include "review/git.h"
#include "store/level.h"
#include "store/write.h"

enum {
    USUAL_MARKER_SIZE = 7,
    MOST_CONFLICTS = 127, /* that git counts in its status */
};

/* Git runs in the current folder, whose repository may set merge.conflictStyle. */
static GString *merge_files(char *const paths[LM_SIDE_COUNT], int marker_size, gboolean *is_clean,
                            GError **error)
{
    g_autofree char *size = g_strdup_printf("--marker-size=%d", marker_size);
    int conflicts = MOST_CONFLICTS;
    GString *text = git_run(".",
                            (const char *[]){"merge-file", "-p", size, "-Lours", "-Lbase",
                                             "-Ltheirs", "--", paths[LM_SIDE_OURS],
                                             paths[LM_SIDE_BASE], paths[LM_SIDE_THEIRS], NULL},
                            NULL, &conflicts, error);
    if (text)
        *is_clean = conflicts == 0;
    return text;
}

static GString *merge_lines(GString *const sides[LM_SIDE_COUNT], int marker_size,
                            gboolean *is_clean)
{
    static const char *const names[LM_SIDE_COUNT] = {"base", "ours", "theirs"};
    g_autoptr(Scratch) scratch = scratch_new(NULL);
    g_auto(GStrv) paths = g_new0(char *, LM_SIDE_COUNT + 1);
    for (int side = 0; side < LM_SIDE_COUNT; side++) {
        if (!scratch ||
            !scratch_write(scratch, names[side], sides[side]->str, sides[side]->len, NULL))
            return NULL;
        paths[side] = g_build_filename(scratch, names[side], NULL);
    }
    return merge_files(paths, marker_size, is_clean, NULL);
}

static Status merge_texts(const LmText sides[LM_SIDE_COUNT], char *const *paths, int marker_size)
{
    const LmText *ours = &sides[LM_SIDE_OURS];
    const char *path = paths[LM_SIDE_COUNT] ? paths[LM_SIDE_COUNT] : ours->path;
    g_autoptr(GError) refusal = NULL;
    g_auto(LmMerge) merge = {.merge_lines = merge_lines, .marker_size = marker_size};
    merge.text = merge_files(paths, marker_size, &merge.is_clean, &refusal);
    lm_merge_finish(&merge, sides, path);
    if (!merge.text) {
        console_complain(_("%s: ours was left as it is: %s"), path, refusal->message);
        return refusal->domain == LM_ERROR ? STATUS_FAULT : STATUS_TROUBLE;
    }
    g_autoptr(GError) error = NULL;
    const LmFileChange change = {ours->path, merge.text, ours->origin != NULL, ours->origin};
    if (!lm_files_write(&change, 1, &error)) {
        console_complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    if (merge.note)
        console_complain("%s: %s", path, merge.note);
    if (!merge.is_clean && merge.problems->len == 0)
        console_complain("%s: %s", path, _("both sides changed the same lines"));
    for (guint each = 0; each < merge.problems->len; each++)
        console_complain("%s: %s", path, (const char *)merge.problems->pdata[each]);
    return merge.is_clean && merge.problems->len == 0 ? STATUS_OK : STATUS_FAULT;
}

static Status run_merge(char *const *args)
{
    g_auto(SharedOptions) options = {0};
    int marker_size = USUAL_MARKER_SIZE;
    const GOptionEntry entries[] = {
        {"marker-size", 0, 0, G_OPTION_ARG_INT, &marker_size,
         N_("Make conflict markers N characters long"), "N"},
        OPTION_ISOLATED(&options),
        G_OPTION_ENTRY_NULL,
    };
    Status status = STATUS_OK;
    g_auto(GStrv) paths = command_parse(&merge_command, entries, args, &status);
    if (!paths)
        return status;
    if (g_strv_length(paths) < 3 || g_strv_length(paths) > 4)
        return command_misused(
            &merge_command,
            _("merge takes three files, and perhaps the path that they are versions of"));
    if (marker_size < 1)
        return command_misused(&merge_command, _("--marker-size must be at least 1"));
    if (!options_read(&merge_command, &options))
        return STATUS_TROUBLE;
    g_auto(LmText) base = {0};
    g_auto(LmText) ours = {0};
    g_auto(LmText) theirs = {0};
    g_autoptr(GError) error = NULL;
    if (lm_text_load(&base, paths[0], &error) && lm_text_load(&ours, paths[1], &error) &&
        lm_text_load(&theirs, paths[2], &error))
        return merge_texts((const LmText[]){base, ours, theirs}, paths, marker_size);
    console_complain("%s", error->message);
    return STATUS_TROUBLE;
}

const Command merge_command = {
    .name = "merge",
    .operands = N_("BASE OURS THEIRS"),
    .summary = N_("Merge two versions of a file by cell or by key"),
    .details =
        N_("The result replaces OURS. A fourth operand is the file's usual path, which tells\n"
           "its format. 'mazekit init --git' has git run this command.\n"
           "\n"
           "Exit status:\n"
           "  0  The merge is clean\n"
           "  1  It has conflicts, or an error that neither side had\n"
           "  2  Wrong usage, or a file that cannot be read or written\n"
           "\n"
           "Example:\n"
           "  mazekit merge base.txt ours.txt theirs.txt my-level/Map.txt"),
    .run = run_merge,
};
