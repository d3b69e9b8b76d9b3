#include "command.h"
#include "base/console.h"

#include <glib/gi18n-lib.h>

static GOptionContext *new_context(const Command *command)
{
    g_autofree char *program = g_strconcat("mazekit ", command->name, NULL);
    g_set_prgname(program);
    GOptionContext *context = g_option_context_new(command->operands);
    g_option_context_set_translation_domain(context, GETTEXT_PACKAGE);
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_description(context, command->details);
    /* GLib's own --help exits without noticing a failed write. */
    g_option_context_set_help_enabled(context, FALSE);
    return context;
}

static void print_help(GOptionContext *context)
{
    g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
    printf("%s\n", g_strchomp(help));
}

/* Hooks pass paths such as -lvl/Map.txt or -h with no "--" before them, and after --only-levels.
 * No file's name can take away an option that makes the check stricter. */
static gboolean is_dashed_path(const char *word, gboolean is_from_hook)
{
    return *word == '-' && (is_from_hook || strchr(word, '/')) &&
           !g_strv_contains((const char *[]){"--strict", "--prove", NULL}, word) &&
           g_file_test(word, G_FILE_TEST_EXISTS);
}

GStrv command_parse(const Command *command, const GOptionEntry *entries, char *const *args,
                    Status *status)
{
    g_auto(GStrv) operands = NULL;
    gboolean wants_help = FALSE;
    const GOptionEntry common[] = {
        {"help", 'h', 0, G_OPTION_ARG_NONE, &wants_help, N_("Show this help"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = new_context(command);
    if (entries)
        g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, common, GETTEXT_PACKAGE);

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, command->name);
    for (gboolean is_from_hook = FALSE; *args; args++) {
        g_autofree char *word =
            g_strconcat(is_dashed_path(*args, is_from_hook) ? "./" : "", *args, NULL);
        is_from_hook |= g_str_equal(*args, "--only-levels");
        g_strv_builder_add(builder, word);
    }
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &words, &error)) {
        *status = command_misused(command, "%s", error->message);
        return NULL;
    }
    *status = STATUS_OK;
    if (wants_help) {
        print_help(context);
        return NULL;
    }
    return operands ? g_steal_pointer(&operands) : g_new0(char *, 1);
}

Status command_misused(const Command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    console_complain("%s", message);
    g_autofree char *help = g_strjoin(" ", "mazekit help", command ? command->name : NULL, NULL);
    fprintf(stderr, _("Run '%s' for usage.\n"), help);
    return STATUS_TROUBLE;
}

void console_complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    lm_console_complain(message);
}
