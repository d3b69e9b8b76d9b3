/* Runs, held against the pack that they go through. */
#pragma once

#include "play/run.h"
#include "store/pack.h"

LmRun *lm_run_start(const LmPackText *pack, LmDifficulty difficulty);
/* What each of a pack's levels is rated with: the lives that a run starts with, not its own. */
LmCarry lm_pack_carry(const LmSource *pack, LmDifficulty difficulty);
/* The first listed level that the run has not finished or skipped, or -1. By path, so that a pack
 * may change its order during a run. */
int lm_run_find_next(const LmRun *run, const LmPackText *pack);
/* Equal for two versions of a level that differ in line ends, comments or high scores at most. */
char *lm_source_fingerprint(const LmSource *source);
/* Plays `run` again in the pack, and returns what really happened. LM_ERROR_INVALID says where it
 * stops being a run of this pack. */
LmRun *lm_run_verify(const LmRun *run, const LmSource *pack, GError **error);
