/* A pack: a folder of levels whose Pack.ini puts them in order. */
#pragma once

#include "play/kind.h"
#include "store/pack-text.h"

/* A pack is not a level, but is checked like one. Such a source's path is the pack's folder. */
extern const LmKind lm_pack_kind;

/* `path` is a Pack.ini, or a folder that has one and is no level. A broken pack opens; any other
 * path is LM_ERROR_NO_LEVEL. */
LmSource *lm_pack_open(const char *path, GError **error);
/* Opens a listed level, unless a link leads out of the pack's folder. */
LmSource *lm_pack_open_level(const LmSource *pack, const char *entry, GError **error);
/* The paths inside its folder of the levels that it does not list, and no pack below it does. */
GPtrArray *lm_pack_find_unlisted(const LmSource *pack);
/* Its Name, or else its folder's; printable. */
char *lm_pack_name(const LmSource *pack);
