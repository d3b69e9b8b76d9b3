/* What the keys of Pack.ini and mazekit.ini mean. libmap has this for Config.txt and Quest.ini. */
#pragma once

/* A translated sentence, or NULL for an unknown key. `section` is a header's first word. */
const char *meaning_of_key(const char *section, const char *key);
