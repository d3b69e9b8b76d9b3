/* What `rate`, `solve`, `tune` and `init` print. */
#pragma once

#include "maze/tune/tune.h"

/* One line, made printable. */
void append_line(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A rating by bots. `people`, unless NULL, is that of recorded games. */
void rating_append_text(GString *out, const LmLevel *level, const LmRating *rating,
                        const LmRating *people, gboolean color);
/* `path` may be NULL. */
void rating_append_json(GString *out, const char *path, const LmLevel *level,
                        const LmRating *rating, const LmRating *people);

void tuning_append_text(GString *out, const char *name, LmGameId game, const LmTuning *tuning);
void tuning_append_json(GString *out, const LmSource *source, guint64 seed, const LmTuning *tuning);
/* One maze of a pack, before and after. */
void tuning_append_level_json(GString *out, const LmSource *source, const LmSource *tuned,
                              double target, const LmTuning *tuning);

/* What `solve` prints.
 * `path` is the level's, as typed. */
void solution_append_text(GString *out, const char *path, const LmSolution *solution);
/* `proof`, unless NULL, says what became of that. */
void solution_append_json(GString *out, const char *path, const LmSolution *solution,
                          const char *proof);
const char *verdict_label(LmVerdict verdict);
