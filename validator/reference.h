/* The rule table, written out for `explain` and the manual. */
#pragma once

#include "command.h"
#include "doc/rule.h"

/* NULL, after a message on the wrong usage of `command`, for an unknown id. */
const LmRule *reference_find(const Command *command, const char *id);

/* `rules` holds `const LmRule *`. */
void reference_append_list(GString *out, const GPtrArray *rules);
void reference_append_text(GString *out, const LmRule *rule);
void reference_append_markdown(GString *out, const GPtrArray *rules);
void reference_append_json(GString *out, const GPtrArray *rules);
