/* mazekit verify: plays a replay headless and compares the result with its claim. */
#include "api/runs.h"
#include "command.h"
#include "commands.h"
#include "level.h"
#include "maze/format/config.h"
#include "maze/kind.h"
#include "options.h"
#include "play/session.h"
#include "store/level.h"

#include <glib/gi18n-lib.h>
#include <jansson.h>

/* Counted from 1, and a whole number unless the actor is between two cells. */
static json_t *coordinate(int cell, int parts)
{
    return parts == 0 ? json_integer(cell + 1)
                      : json_real(cell + 1 + (double)parts / LM_CELL_PARTS);
}

static json_t *describe_actor(const LmMaze *maze, const LmPosition *position, const LmActor *actor)
{
    static const char *const kinds[] = {"blinky", "clyde", "speedy", "inky"};
    static const char *const states[] = {"hunting", "frightened", "returning"};
    const LmSight sight = maze->game->observe(maze, position, actor);
    const LmPoint cell = lm_maze_cell(maze, actor->node);
    json_t *object = actor == &position->player
                         ? json_object()
                         : json_pack("{ss ss}", "kind",
                                     kinds[maze->spawns[actor - position->ghosts].kind], "state",
                                     sight.is_waiting && actor->state == LM_GHOST_HUNTING
                                         ? "waiting"
                                         : states[actor->state]);
    json_object_set_new(object, "column", coordinate(cell.x, sight.offset.x));
    json_object_set_new(object, "row", coordinate(cell.y, sight.offset.y));
    return object;
}

static void print_position(const LmMaze *maze, const LmPosition *position)
{
    int coins = 0;
    for (LmNode node = 0; node < maze->play_count; node++)
        coins += lm_position_item(maze, position, node) == LM_ITEM_COIN;
    json_t *ghosts = json_array();
    for (guint32 each = 0; each < maze->ghost_count; each++)
        json_array_append_new(ghosts, describe_actor(maze, position, &position->ghosts[each]));
    const LmResult *result = &position->state.result;
    json_t *line =
        json_pack("{sI sI si si so so}", "tick", (json_int_t)result->ticks, "score",
                  (json_int_t)result->score, "lives", position->lives, "coins", coins, "player",
                  describe_actor(maze, position, &position->player), "ghosts", ghosts);
    json_dumpf(line, stdout, 0);
    putchar('\n');
    json_decref(line);
}

static void print_trace(LmSession *session)
{
    print_position(lm_maze_of(session->level), lm_position_of(session->state));
    while (!lm_session_is_over(session)) {
        lm_session_tick(session);
        print_position(lm_maze_of(session->level), lm_position_of(session->state));
    }
}

static Status compare_results(LmResult played, LmResult claimed, gboolean prints_end)
{
    g_autofree char *played_line = lm_result_format(played);
    if (prints_end)
        puts(played_line);
    if (lm_result_equal(played, claimed))
        return STATUS_OK;
    g_autofree char *claimed_line = lm_result_format(claimed);
    console_complain(_("the replay claims '%s', but the game went differently"), claimed_line);
    return STATUS_FAULT;
}

static Status verify_run(const LmSource *pack, const char *replay_path)
{
    g_autoptr(GError) error = NULL;
    LmResult claimed;
    g_autoptr(LmRun) run = lm_run_load(replay_path, &claimed, &error);
    if (run && !pack_is_sound(pack))
        return STATUS_FAULT;
    g_autoptr(LmRun) played = run ? lm_run_verify(run, pack, &error) : NULL;
    if (played)
        return compare_results(lm_run_result(played), claimed, TRUE);
    console_complain("%s", error->message);
    return run ? STATUS_FAULT : STATUS_TROUBLE;
}

static Status verify(const char *level_path, const char *replay_path, const char *config_path,
                     gboolean traces)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LmSource) pack = lm_pack_open(level_path, NULL);
    if (pack && (config_path || traces))
        return command_misused(&verify_command, _("%s takes one level"),
                               traces ? "--trace" : "--config");
    if (pack)
        return verify_run(pack, replay_path);
    g_autoptr(LmReplay) replay = lm_replay_load(replay_path, &error);
    if (!replay) {
        console_complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    Status status = STATUS_OK;
    /* A replay is played by its own game, whichever the level's is today. */
    g_setenv(LM_GAME_VARIABLE, lm_game_names[replay->game], TRUE);
    g_autoptr(LmLevel) level = level_load(level_path, config_path, replay->difficulty, &status);
    if (!level)
        return status;
    if (traces && level->kind != &lm_maze_kind)
        return command_misused(&verify_command, _("--trace takes a maze"));
    g_autoptr(LmSession) session = lm_session_new_playback(level, replay, &error);
    if (!session) {
        console_complain("%s: %s", replay_path, error->message);
        return STATUS_TROUBLE;
    }
    if (traces)
        print_trace(session);
    lm_session_seek(session, replay->end.ticks);
    return compare_results(session->state->result, replay->end, !traces);
}

static Status run_verify(char *const *args)
{
    g_auto(SharedOptions) options = {0};
    gboolean traces = FALSE;
    const GOptionEntry entries[] = {
        {"trace", 0, 0, G_OPTION_ARG_NONE, &traces, N_("Print each tick as a line of JSON"), NULL},
        OPTION_CONFIG(&options),
        OPTION_ISOLATED(&options),
        G_OPTION_ENTRY_NULL,
    };
    Status status = STATUS_OK;
    g_auto(GStrv) paths = command_parse(&verify_command, entries, args, &status);
    if (!paths)
        return status;
    if (g_strv_length(paths) != 2)
        return command_misused(&verify_command, _("verify takes a level and a replay"));
    return options_read(&verify_command, &options)
               ? verify(paths[0], paths[1], options.config, traces)
               : STATUS_TROUBLE;
}

const Command verify_command = {
    .name = "verify",
    .operands = N_("LEVEL REPLAY"),
    .summary = N_("Play a replay headless, and say how the game ends"),
    .details = N_("Prints 'end', the ticks played, the outcome and the score. The seed and the\n"
                  "difficulty are the replay's. For a whole run, name its pack.\n"
                  "\n"
                  "Exit status:\n"
                  "  0  The game ends as the replay claims\n"
                  "  1  It does not, or the level has errors\n"
                  "  2  Wrong usage, or a file that cannot be read as a level or a replay\n"
                  "\n"
                  "Example:\n"
                  "  mazekit play my-level --record best.replay\n"
                  "  mazekit verify my-level best.replay"),
    .run = run_verify,
};
