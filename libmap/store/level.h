/* Loading and saving the files of levels, and replays. */
#pragma once

#include "play/run.h"

/* Initialises `text` even when it fails. A missing file is an error. */
gboolean lm_text_load(LmText *text, const char *path, GError **error);

/* Uses another file as the configuration. */
gboolean lm_source_load_config(LmSource *source, const char *path, GError **error);
/* Creates the folder, and writes the map, the configuration and the game's code where they differ
 * from their origins. If one cannot be written, or has changed on the disk (LM_ERROR_CHANGED), none
 * is. */
gboolean lm_source_save(LmSource *source, GError **error);
/* The same with the text of a Proof.replay, which may be NULL. */
gboolean lm_source_save_with_proof(LmSource *source, const char *proof, GError **error);

LmReplay *lm_replay_load(const char *path, GError **error);
gboolean lm_replay_save(const LmReplay *replay, const char *path, GError **error);
/* `claimed` may be NULL. */
LmRun *lm_run_load(const char *path, LmResult *claimed, GError **error);
