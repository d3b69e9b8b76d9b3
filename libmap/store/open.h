/* Opening a level of any kind from a path. */
#pragma once

#include "store/address.h"
#include "store/level.h"
#include "store/path.h"
#include "store/rules.h"

LmSource *lm_source_open_folder(const char *folder, const LmFolderFiles *files, GError **error);

/* A map that a section of the project describes. */
LmSource *lm_source_open_described(LmAddress address, const LmProject *project,
                                   const LmMapsSection *section, gboolean may_be_link,
                                   GError **error);
/* Opens the level at an address, which may also name any one of the level's files. A broken level
 * opens; a path that cannot be read, or holds no level, is an error. */
LmSource *lm_source_open(const char *address, GError **error);
/* Reads the outside tilesets of a Tiled map. One that cannot be read stays absent. */
void lm_source_load_tilesets(LmSource *source);
/* A lone map from an open stream, which `name` stands for in messages. */
LmSource *lm_source_open_stream(int fd, const char *name, GError **error);

/* The format to write a file in: a built-in one or a section by `name`; without a name, the
 * section that matches the path, or the built-in format of its suffix. */
LmDescription *lm_format_for_writing(const char *path, const char *name, GError **error);
