#include "play/replay-text.h"

const char *const lm_difficulty_names[] = {"easy", "normal", "hard", NULL};
const char *const lm_game_names[] = {"mazekit", "berkeley", "arcade", NULL};
const char *const lm_outcome_names[] = {"quit", "won", "lost"};

static void put_word(LmWriter out, const char *before, const char *word)
{
    out.put(out.target, before);
    out.put(out.target, word);
}

static void put_number(LmWriter out, const char *before, uint64_t number)
{
    char digits[sizeof "18446744073709551615"] = "";
    char *first = digits + sizeof digits - 1;
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    put_word(out, before, first);
}

void lm_write_replay_head(LmWriter out, const char *kind, LmGameId game, uint64_t seed,
                          LmDifficulty difficulty)
{
    /* Version 2 only adds the game, so a replay that can do without it stays readable for 0.2. */
    put_number(out, "mazekit-replay ", game == LM_GAME_MAZEKIT ? 1 : 2);
    put_word(out, "\nkind ", kind);
    if (game != LM_GAME_MAZEKIT)
        put_word(out, "\ngame ", lm_game_names[game]);
    put_number(out, "\nseed ", seed);
    put_word(out, "\ndifficulty ", lm_difficulty_names[difficulty]);
}

void lm_write_input(LmWriter out, uint32_t tick, const char *input)
{
    put_number(out, "\n", tick);
    put_word(out, " ", input);
}

void lm_write_end(LmWriter out, LmResult result)
{
    const uint64_t score = (uint64_t)result.score;
    put_number(out, "\nend ", result.ticks);
    put_word(out, " ", lm_outcome_names[result.outcome]);
    put_number(out, result.score < 0 ? " -" : " ", result.score < 0 ? -score : score);
    out.put(out.target, "\n");
}

void lm_write_run_head(LmWriter out, LmDifficulty difficulty, int lives, int extra_life_every)
{
    put_word(out, "mazekit-run 1\ndifficulty ", lm_difficulty_names[difficulty]);
    put_number(out, "\nlives ", (uint64_t)lives);
    put_number(out, "\nextra-life-every ", (uint64_t)extra_life_every);
    out.put(out.target, "\n");
}

void lm_write_stage(LmWriter out, const char *level, const char *fingerprint, const char *replay,
                    int lives)
{
    if (replay) {
        put_word(out, "\nlevel ", fingerprint);
        put_word(out, " ", level);
        put_word(out, "\n", replay);
        put_number(out, "lives ", (uint64_t)lives);
    } else {
        put_word(out, "\nskip ", level);
    }
    out.put(out.target, "\n");
}
