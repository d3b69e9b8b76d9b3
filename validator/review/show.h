/* What `diff` prints and draws. Each takes the Change of every level. */
#pragma once

#include "review/changes.h"

void changes_append_text(GString *out, const GPtrArray *changes, gboolean color);
void changes_append_markdown(GString *out, const GPtrArray *changes);
void changes_append_json(GString *out, const GPtrArray *changes);
char *changes_draw(const GPtrArray *changes);

/* The two mazes side by side in `width` characters, around the changed cells if they are too large.
 */
void change_append_mazes(GString *out, const Change *change, int width, gboolean color);
/* The rows, columns, cells, order of levels and keys that changed. A list of tokens, levels or keys
 * has `most` lines at most. */
void change_append_differences(GString *out, const Change *change, guint most);
void change_append_problems(GString *out, const Change *change);
