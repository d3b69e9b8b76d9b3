#include "report/json-values.h"

#include "base/chars.h"

#include <string.h>

static int append_bytes(const char *bytes, size_t length, void *out)
{
    g_string_append_len(out, bytes, (gssize)length);
    return 0;
}

void append_json(GString *out, json_t *value)
{
    json_dump_callback(value, append_bytes, out, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(12));
    json_decref(value);
}

json_t *text_value(const char *bytes)
{
    g_autofree char *text = lm_chars_to_utf8(bytes, bytes + strlen(bytes));
    return json_string(text);
}
