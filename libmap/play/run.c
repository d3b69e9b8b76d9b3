#include "play/run.h"

#include "play/check.h"

static void free_stage(gpointer data)
{
    LmStage *stage = data;
    g_free(stage->level);
    g_free(stage->fingerprint);
    lm_replay_free(stage->replay);
    g_free(stage);
}

LmRun *lm_run_new(LmDifficulty difficulty, int lives, int extra_life_every)
{
    const LmRun run = {difficulty, lives, extra_life_every,
                       g_ptr_array_new_with_free_func(free_stage), LM_OUTCOME_PLAYING};
    return g_memdup2(&run, sizeof run);
}

void lm_run_free(LmRun *run)
{
    if (run)
        g_ptr_array_unref(run->stages);
    g_free(run);
}

LmCarry lm_run_carry(const LmRun *run, guint stage)
{
    LmCarry carry = {run->lives, run->extra_life_every, 0, (int)stage + 1};
    for (guint each = 0; each < stage; each++) {
        const LmStage *before = run->stages->pdata[each];
        carry.lives = before->lives;
        carry.score += before->replay ? before->replay->end.score : 0;
    }
    return carry;
}

LmLevel *lm_run_compile(const LmRun *run, guint stage, const LmSource *source,
                        const LmReplay *so_far, GError **error)
{
    LmLevel *level = so_far ? lm_level_compile_game(source, so_far->game, run->difficulty, error)
                            : lm_level_compile(source, run->difficulty, error);
    lm_level_carry(level, lm_run_carry(run, stage));
    return level;
}

int lm_run_lives(const LmRun *run, guint stage, const LmSession *session)
{
    const LmLevel *level = session ? session->level : NULL;
    return lm_run_carry(run, stage).lives -
           (level && level->kind->carry ? level->kind->effort(level, session->state).lives_lost
                                        : 0);
}

void lm_run_record(LmRun *run, guint stage, const char *level, const char *fingerprint,
                   const LmSession *session)
{
    const LmStage record = {g_strdup(level), g_strdup(fingerprint),
                            session ? lm_replay_copy(session->replay) : NULL,
                            lm_run_lives(run, stage, session)};
    g_ptr_array_set_size(run->stages, (int)stage);
    g_ptr_array_add(run->stages, g_memdup2(&record, sizeof record));
    if (record.lives == 0)
        run->outcome = LM_OUTCOME_LOST;
}

LmResult lm_run_result(const LmRun *run)
{
    guint64 ticks = 0;
    for (guint each = 0; each < run->stages->len; each++) {
        const LmStage *stage = run->stages->pdata[each];
        ticks += stage->replay ? stage->replay->end.ticks : 0;
    }
    return (LmResult){(guint32)MIN(ticks, G_MAXUINT32), run->outcome,
                      lm_run_carry(run, run->stages->len).score};
}

guint lm_run_count_cleared(const LmRun *run)
{
    guint count = 0;
    for (guint each = 0; each < run->stages->len; each++) {
        const LmStage *stage = run->stages->pdata[each];
        count += stage->replay && stage->replay->end.outcome == LM_OUTCOME_WON;
    }
    return count;
}

guint lm_run_current(const LmRun *run)
{
    const guint count = run->stages->len;
    const LmStage *last = count > 0 ? run->stages->pdata[count - 1] : NULL;
    return count - (last && last->replay && last->replay->end.outcome == LM_OUTCOME_PLAYING);
}
