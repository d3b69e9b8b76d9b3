#include "console.h"

#include "base/console.h"

void console_complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    lm_console_complain(message);
}
