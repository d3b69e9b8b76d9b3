/* A record of a write of several files, kept while they are being replaced one after another. If
 * the program is killed in between, the next one finishes the write from this record. It lies in
 * the user's own state folder, so that no downloaded level can bring one along. */
#pragma once

#include "store/write.h"

/* Records the changes beside what their files hold now, and returns the record's path. NULL if the
 * state folder cannot take it, which is no reason to refuse the write itself. */
char *lm_journal_record(const LmFileChange *changes, int count);
/* The paths of the records that exist. */
GPtrArray *lm_journal_list(void);
/* A record's LmFileChanges, each guarded by the bytes that it replaces. A damaged one has none. */
GArray *lm_journal_read(const char *path);
