/* A level's files as other programs leave them. The game adds high scores to the configuration at
 * any time, so those lines are merged and never count as a change. */
#pragma once

#include "doc/source.h"

/* The files that are at the source's paths now; NULL if its main file cannot be read. */
LmSource *ed_disk_read(const LmSource *source);
/* False if one of the files is too large or is not text. */
gboolean ed_disk_is_text(const LmSource *source);
/* Equal for levels that differ in high scores at most. NULL for NULL. */
char *ed_disk_fingerprint(const LmSource *source);
/* Gives the source's configuration the scores that `stored` gained and lost since `base`. */
void ed_disk_merge_scores(LmSource *source, const LmText *base, const LmText *stored);
/* Saves in place, with the disk's scores. `base` is the configuration as last loaded or saved.
 * Fails if the files no longer have `fingerprint`, unless that is NULL. */
gboolean ed_disk_write(const LmSource *source, const LmText *base, const char *fingerprint,
                       GError **error);
/* Takes the game's other code as `stored` has it, and makes its numbers fit the source's maze. */
void ed_disk_merge_code(LmSource *source, const LmSource *stored);
