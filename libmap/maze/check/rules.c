#include "maze/check/rules.h"

#include <glib/gi18n-lib.h>

#define LAYOUT(cell) "%%%%\n%P" cell "%\n%%%%\n"
#define BERKELEY "[Maps layouts]\nFiles=*.txt\nFormat=berkeley\n"
#define CORRIDOR "#######\n#P....#\n#######\n"
#define TUNNEL "#######\n#1...2#\nA..@..A\n#3...4#\n#######\n"
#define PLAIN "[Maps plain]\nFiles=*.txt\nWall=#\nCoin=.\nPlayer=P\n"
#define COUNTED "GhostsAt=6,2\nLiteral=*\nConstants=dots=<coins>\n"

const LmRule lm_maze_rules[LM_MAZE_RULE_COUNT] = {
    [LM_MAZE_MAP_EMPTY] =
        {
            .id = "map-empty",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("The map has no rows"),
            .explanation = N_("The file is empty or holds only blanks. Draw a maze with a wall "
                              "around it, one player and the four corner markers."),
            .wrong = {.main = "", .description = N_("a Map.txt with nothing in it.")},
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_MAZE_NOT_A_MAZE] =
        {
            .id = "not-a-maze",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("The text is not a maze in Mazekit's legend"),
            .explanation =
                N_("Most of the file is outside the legend, or it has no walls, or nothing but "
                   "walls and strange characters. If it is another game's map, 'mazekit init' "
                   "describes it. "
                   "No other rule is checked, and the file is never repaired."),
            .wrong.main = "WWWWWWW\nW.....W\nW.WPW.W\nW.....W\nWWWWWWW\n",
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_MAZE_DESCRIPTION_MISMATCH] =
        {
            .id = "description-mismatch",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A file does not fit the description of its format"),
            .explanation =
                N_("The file lacks the text or the rows that its [Maps] section in "
                   "mazekit.ini asks for, its maze has outgrown or left the place that "
                   "Skip, Width and Height give it, or most of its tokens have no role. Correct "
                   "the key that the message names, or narrow Files."),
            .wrong = {LAYOUT("."), .project = BERKELEY "Height=4\n"},
            .right = {LAYOUT("."), .project = BERKELEY "Height=3\n"},
        },
    [LM_MAZE_DESCRIPTION_UNCONFIRMED] =
        {
            .id = "description-unconfirmed",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("The description of a map's format is a guess"),
            .explanation = N_(
                "'mazekit init' was not sure of the keys that Unconfirmed lists. Until that line "
                "is gone, every answer rests on a guess, and nothing writes to the map. Correct "
                "those keys, and then remove the line or run 'mazekit init --yes'."),
            .wrong = {CORRIDOR, .project = PLAIN "GhostsAt=6,2\nUnconfirmed=GhostsAt\n"},
            .right = {CORRIDOR, .project = PLAIN "GhostsAt=6,2\n"},
        },
    [LM_MAZE_CONSTANT_MISMATCH] =
        {
            .id = "constant-mismatch",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("A size or a count in the game's code disagrees with the maze"),
            .explanation =
                N_("The key Constants of the map's section points at numbers that must match the "
                   "maze. With a wrong one, the game may not load, or may never end. Change the "
                   "number, or the maze if other mazes share that number."),
            .wrong = {"dots=9\n" CORRIDOR, .project = PLAIN COUNTED},
            .right = {"dots=4\n" CORRIDOR, .project = PLAIN COUNTED},
        },
    [LM_MAZE_ROW_OVERHANG] =
        {
            .id = "row-overhang",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("A row of a Berkeley layout is longer than the first"),
            .explanation = N_("The game takes the width from the first row and ignores what lies "
                              "beyond it, so the maze may not be the one that was meant."),
            .wrong = {"%%%%\n%P.%%\n%%%%\n", .project = BERKELEY},
            .right = {LAYOUT("."), .project = BERKELEY},
        },
    [LM_MAZE_NO_COINS] =
        {
            .id = "no-coins",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("Another game's maze has no coin"),
            .explanation = N_("Its structure is checked, but with nothing that must be eaten it "
                              "cannot be played, proven or rated. If the game's coins "
                              "are there, give their token to Coin in mazekit.ini."),
            .wrong = {LAYOUT(" "), .project = BERKELEY},
            .right = {LAYOUT("."), .project = BERKELEY},
        },
    [LM_MAZE_UNLOADABLE] =
        {
            .id = "unloadable",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("The map's own game cannot load the file"),
            .explanation =
                N_("Mazekit reads past empty lines, a byte order mark, UTF-16, tabs and no-break "
                   "spaces. The loader of this built-in format fails on the one that the message "
                   "names, or misreads the maze. 'mazekit check --fix' removes it."),
            .wrong = {"%%%%\n\n%P.%\n%%%%\n", .project = BERKELEY},
            .right = {LAYOUT("."), .project = BERKELEY},
        },
    [LM_MAZE_GHOSTS_MISSING] =
        {
            .id = "ghosts-missing",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("Another game's maze has no ghosts"),
            .explanation =
                N_("Many games place their ghosts in code, and without them a proof or a rating "
                   "says little. List their starts under GhostsAt in mazekit.ini, or give their "
                   "tokens to Ghost. If there are meant to be none, set Ghosts=0 in a [Policy] "
                   "section. A Berkeley layout without power-ups needs none."),
            .wrong = {CORRIDOR, .project = PLAIN},
            .right = {CORRIDOR, .project = PLAIN "GhostsAt=6,2\n"},
        },
    [LM_MAZE_GHOST_ON_PLAYER] =
        {
            .id = "ghost-on-player",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("A ghost starts on the player's cell"),
            .explanation = N_("This is usually a slip in PlayerAt or GhostsAt of mazekit.ini. Both "
                              "take a column and then a row, counted from 1."),
            .wrong = {CORRIDOR, .project = PLAIN "GhostsAt=2,2\n"},
            .right = {CORRIDOR, .project = PLAIN "GhostsAt=6,2\n"},
        },
    [LM_MAZE_GHOST_WALLED_IN] =
        {
            .id = "ghost-walled-in",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A ghost of a Berkeley layout cannot move"),
            .explanation =
                N_("That game's ghosts may not stand still, so it crashes at the first turn of one "
                   "with walls on all four sides. Take a wall away, or remove the ghost."),
            .wrong = {"%%%%%%\n%P.%G%\n%%%%%%\n", .project = BERKELEY},
            .right = {"%%%%%%\n%P. G%\n%%%%%%\n", .project = BERKELEY},
        },
    [LM_MAZE_GHOST_LEFT_OUT] =
        {
            .id = "ghost-left-out",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("The game berkeley leaves a ghost out"),
            .explanation = N_("That game keeps only as many ghosts as BERKELEY_MAX_GHOSTS says, "
                              "which is 4 unless it is set. Raise it, and give the framework the "
                              "same number as -k, or remove the ghost."),
            .wrong = {"%%%%%%%%%\n%P.GGGGG%\n%%%%%%%%%\n", .project = BERKELEY},
            .right = {"%%%%%%%%%\n%P. GGGG%\n%%%%%%%%%\n", .project = BERKELEY},
        },
    [LM_MAZE_GAME_MISMATCH] =
        {
            .id = "game-mismatch",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("The maze's game cannot play it"),
            .explanation = N_("The game berkeley has neither gates nor tunnels, so it cannot play, "
                              "prove or rate a maze with one. Remove it, or choose another game."),
            .wrong = {.main = TUNNEL, .config = "GAME berkeley\n"},
            .right = {.main = TUNNEL, .config = "GAME arcade\n"},
        },
    [LM_MAZE_TUNNEL_ONE_SIDED] =
        {
            .id = "tunnel-one-sided",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("A tunnel is open on one side only"),
            .explanation = N_("Where the edges wrap, a step over one lands on the opposite edge. "
                              "With a wall there, the opening is a dead end that looks like a "
                              "tunnel. Open the other side, or close this one."),
            .wrong = {"#######\n.P....#\n#######\n", .project = PLAIN "GhostsAt=6,2\nEdges=wrap\n"},
            .right = {"#######\n.P.....\n#######\n", .project = PLAIN "GhostsAt=6,2\nEdges=wrap\n"},
        },
    [LM_MAZE_ROW_WIDTH] =
        {
            .id = "row-width",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A row is longer or shorter than the others"),
            .explanation = N_("A maze is a rectangle, and one character is one cell. A row of "
                              "another length shifts its cells against the rows around it, so "
                              "nothing about borders or paths is checked until all rows agree."),
            .wrong.main = "#######\n"
                          "#1...2#\n"
                          "#..@.#\n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_MAZE_UNKNOWN_CHARACTER] =
        {
            .id = "unknown-character",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A character is not in the legend"),
            .explanation = N_("A map is made of walls (# and |), floor (a space), coins (.), "
                              "cherries (;), power-ups (o), the player (@), corner markers (1 to "
                              "4), ghosts (5 to 8), teleports (A to Z) and gates (-). Any other "
                              "character counts as a wall until it is replaced."),
            .wrong.main = "#######\n"
                          "#1...2#\n"
                          "#.*@..#\n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = "#######\n"
                          "#1...2#\n"
                          "#.o@..#\n"
                          "#3...4#\n"
                          "#######\n",
        },
    [LM_MAZE_PLAYER_MISSING] =
        {
            .id = "player-missing",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("The map has no player"),
            .explanation =
                N_("The game needs to know where the player starts. Put one @ on a floor cell."),
            .wrong.main = "#######\n"
                          "#1...2#\n"
                          "#.....#\n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_MAZE_PLAYER_DUPLICATE] =
        {
            .id = "player-duplicate",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("The map has more than one player"),
            .explanation = N_("There is one player, so a second @ leaves the start undecided. Keep "
                              "one, and turn the others into floor or coins."),
            .wrong.main = "#######\n"
                          "#1...2#\n"
                          "#..@.@#\n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_MAZE_CORNER_MISSING] =
        {
            .id = "corner-missing",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A corner marker is missing"),
            .explanation =
                N_("Ghosts retreat to the markers when they scatter: 1 at the top left, 2 at the "
                   "top right, 3 at the bottom left and 4 at the bottom right. All four are needed "
                   "even in a maze without ghosts. A marker's cell holds a coin."),
            .wrong.main = "#######\n"
                          "#1...2#\n"
                          "#..@..#\n"
                          "#3....#\n"
                          "#######\n",
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_MAZE_CORNER_DUPLICATE] =
        {
            .id = "corner-duplicate",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A corner marker stands more than once"),
            .explanation = N_("A ghost has one home corner. Keep the marker that is nearest to its "
                              "corner, and turn the others into coins."),
            .wrong.main = "#######\n"
                          "#11..2#\n"
                          "#..@..#\n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_MAZE_CORNER_MISPLACED] =
        {
            .id = "corner-misplaced",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A corner marker is outside its quarter of the map"),
            .explanation = N_("Marker 1 belongs in the top-left quarter, 2 in the top-right, 3 in "
                              "the bottom-left and 4 in the bottom-right. A middle row or column "
                              "counts for both halves. Elsewhere a marker would gather scattering "
                              "ghosts in one part of the maze."),
            .wrong.main = "#######\n"
                          "#...12#\n"
                          "#..@..#\n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_MAZE_CORNER_ORDER] =
        {
            .id = "corner-order",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("Markers 3 and 4 are numbered clockwise"),
            .explanation =
                N_("3 is the bottom-left marker and 4 the bottom-right. A map that has them the "
                   "other way round plays, with two ghosts' home corners exchanged. Swapping them "
                   "changes how ghosts move, so recorded games may stop matching."),
            .wrong.main = "#######\n"
                          "#1...2#\n"
                          "#..@..#\n"
                          "#4...3#\n"
                          "#######\n",
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_MAZE_BORDER_OPEN] =
        {
            .id = "border-open",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("The border has a hole"),
            .explanation = N_("Floor or a gate on the edge of the map lets the player or a ghost "
                              "walk up to nothing. Close it with wall. For a tunnel to the other "
                              "side, put the same capital letter on both ends."),
            .wrong.main = "#######\n"
                          "#1...2#\n"
                          "#..@.. \n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_MAZE_BORDER_GAP] =
        {
            .id = "border-gap",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("The border has a gap that nobody can reach"),
            .explanation = N_("Floor on the edge of the map is harmless while it is walled off, as "
                              "the blank outside of a shaped maze is. If the shape is meant, add "
                              "IGNORE border-gap to Config.txt."),
            .wrong.main = " ######\n"
                          "#1...2#\n"
                          "#..@..#\n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_MAZE_TELEPORT_INSIDE] =
        {
            .id = "teleport-inside",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A teleport is not on the border"),
            .explanation =
                N_("A teleport leads off one edge of the map and in at the opposite edge, so its "
                   "letter stands in the outer wall. Inside the maze a capital letter is usually a "
                   "typing mistake, such as O for the power-up o."),
            .wrong.main = "#######\n"
                          "#1...2#\n"
                          "#.O@..#\n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = "#######\n"
                          "#1...2#\n"
                          "#.o@..#\n"
                          "#3...4#\n"
                          "#######\n",
        },
    [LM_MAZE_TELEPORT_STRAY] =
        {
            .id = "teleport-stray",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("A teleport letter is on a corner cell"),
            .explanation = N_("Nobody can step into one of the map's four corner cells, so a "
                              "letter there is a wall and no end of a teleport. Write # instead."),
            .wrong.main = "A######\n"
                          "#1...2#\n"
                          "#..@..#\n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_MAZE_TELEPORT_UNPAIRED] =
        {
            .id = "teleport-unpaired",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A teleport has only one end"),
            .explanation = N_("Each letter names a pair of cells directly opposite each other. Add "
                              "the other end, or replace the letter with wall."),
            .wrong.main = "#######\n"
                          "#1...2#\n"
                          "A..@..#\n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = "#######\n"
                          "#1...2#\n"
                          "A..@..A\n"
                          "#3...4#\n"
                          "#######\n",
        },
    [LM_MAZE_TELEPORT_REUSED] =
        {
            .id = "teleport-reused",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A teleport has more than two ends"),
            .explanation = N_("A letter names exactly one pair. Give each further pair a letter of "
                              "its own; there are 26."),
            .wrong.main = "###A###\n"
                          "#1...2#\n"
                          "A..@..A\n"
                          "#3...4#\n"
                          "###A###\n",
            .right.main = "###B###\n"
                          "#1...2#\n"
                          "A..@..A\n"
                          "#3...4#\n"
                          "###B###\n",
        },
    [LM_MAZE_TELEPORT_MISALIGNED] =
        {
            .id = "teleport-misaligned",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A teleport's ends are not directly opposite"),
            .explanation =
                N_("The ends stand in one row on the left and right edges, or in one column on the "
                   "top and bottom edges, so that a step through keeps its direction."),
            .wrong.main = "#######\n"
                          "#1...2#\n"
                          "A..@..#\n"
                          "#3...4A\n"
                          "#######\n",
            .right.main = "#######\n"
                          "#1...2#\n"
                          "A..@..A\n"
                          "#3...4#\n"
                          "#######\n",
        },
    [LM_MAZE_COIN_UNREACHABLE] =
        {
            .id = "coin-unreachable",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("The player cannot reach a coin"),
            .explanation =
                N_("The level is won by eating every coin, those under corner markers too, so one "
                   "coin behind walls or gates makes it impossible. Open a way to it or remove "
                   "it."),
            .wrong.main = "#######\n"
                          "#1.@.2#\n"
                          "#.###.#\n"
                          "#.#.#.#\n"
                          "#.###.#\n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = "#######\n"
                          "#1.@.2#\n"
                          "#.#.#.#\n"
                          "#.#.#.#\n"
                          "#.###.#\n"
                          "#3...4#\n"
                          "#######\n",
        },
    [LM_MAZE_ITEM_UNREACHABLE] =
        {
            .id = "item-unreachable",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("The player cannot reach a cherry or power-up"),
            .explanation = N_("The game arcade cannot be won without every power-up. Otherwise the "
                              "item is only decoration. Open a way to it or remove it."),
            .wrong.main = "#######\n"
                          "#1.@.2#\n"
                          "#.###.#\n"
                          "#.#;#.#\n"
                          "#.###.#\n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = "#######\n"
                          "#1.@.2#\n"
                          "#.#.#.#\n"
                          "#.#;#.#\n"
                          "#.###.#\n"
                          "#3...4#\n"
                          "#######\n",
        },
    [LM_MAZE_GHOST_TRAPPED] =
        {
            .id = "ghost-trapped",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("A ghost cannot get out"),
            .explanation =
                N_("The ghost has no way to the cells that the player can reach, so it "
                   "never takes part. Open a wall of its room. Where the format has gates, "
                   "as Map.txt has (-), one lets ghosts through and keeps the player out."),
            .wrong.main = "#######\n"
                          "#1.@.2#\n"
                          "#.###.#\n"
                          "#.#5#.#\n"
                          "#.###.#\n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = "#######\n"
                          "#1.@.2#\n"
                          "#.#-#.#\n"
                          "#.#5#.#\n"
                          "#.###.#\n"
                          "#3...4#\n"
                          "#######\n",
        },
    [LM_MAZE_TELEPORT_BLOCKED] =
        {
            .id = "teleport-blocked",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("A wall stands just inside a teleport"),
            .explanation = N_("A step into a teleport lands on the cell inside its other end. With "
                              "a wall there, the teleport cannot be used in either direction. "
                              "Clear that cell, or remove the pair."),
            .wrong.main = "#######\n"
                          "#1...2#\n"
                          "A#.@..A\n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = "#######\n"
                          "#1...2#\n"
                          "A..@..A\n"
                          "#3...4#\n"
                          "#######\n",
        },
    [LM_MAZE_CORNER_FAR] =
        {
            .id = "corner-far",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("A corner marker is far from its corner"),
            .explanation = N_("Scattering ghosts circle their markers. One that is more than 2 "
                              "cells farther from the corner than it needs to be draws its ghost "
                              "toward the middle, and leaves the corner safe."),
            .wrong.main = "###########\n"
                          "#........2#\n"
                          "#..1.@....#\n"
                          "#.........#\n"
                          "#3.......4#\n"
                          "###########\n",
            .right.main = "###########\n"
                          "#1.......2#\n"
                          "#....@....#\n"
                          "#.........#\n"
                          "#3.......4#\n"
                          "###########\n",
        },
    [LM_MAZE_STRAY_TEXT] =
        {
            .id = "stray-text",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("There is text above or below the maze"),
            .explanation = N_("A title, a comment or a Markdown fence is kept in the file and "
                              "takes no part in the game. Other programs may not read it; a title "
                              "belongs in Config.txt, as NAME."),
            .wrong.main = "My first maze\n"
                          "#######\n"
                          "#1...2#\n"
                          "#..@..#\n"
                          "#3...4#\n"
                          "#######\n",
            .right.main = LM_EXAMPLE_MAP,
        },
    [LM_MAZE_CONFIG_SYNTAX] =
        {
            .id = "config-syntax",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A line of Config.txt has no value"),
            .explanation = N_("Each line is a key and a value, as in PLAYER_LIVES 3. Comments "
                              "start with # or //."),
            .wrong = {.main = LM_EXAMPLE_MAP, .config = "PLAYER_LIVES\n"},
            .right = {.main = LM_EXAMPLE_MAP, .config = "PLAYER_LIVES 3\n"},
        },
    [LM_MAZE_CONFIG_VALUE] =
        {
            .id = "config-value",
            .severity = LM_SEVERITY_ERROR,
            .summary = N_("A setting has a wrong value"),
            .explanation =
                N_("The value is of the wrong kind or outside the key's range. Speeds are the "
                   "ticks "
                   "between two steps, so larger is slower; durations count frames of ten ticks."),
            .wrong = {.main = LM_EXAMPLE_MAP, .config = "PLAYER_LIVES three\n"},
            .right = {.main = LM_EXAMPLE_MAP, .config = "PLAYER_LIVES 3\n"},
        },
    [LM_MAZE_CONFIG_UNKNOWN_KEY] =
        {
            .id = "config-unknown-key",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("Config.txt has an unknown key"),
            .explanation =
                N_("The line is ignored, so a misspelt key leaves its setting at the default."),
            .wrong = {.main = LM_EXAMPLE_MAP, .config = "PLAYER_LIFES 3\n"},
            .right = {.main = LM_EXAMPLE_MAP, .config = "PLAYER_LIVES 3\n"},
        },
    [LM_MAZE_CONFIG_UNUSED_KEY] =
        {
            .id = "config-unused-key",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("The level's game does not use a setting"),
            .explanation = N_("Each game has settings of its own, and ignores the others. Settings "
                              "without a GAME line are for the game mazekit."),
            .wrong = {.main = LM_EXAMPLE_MAP, .config = "GHOST_PACE 80\n"},
            .right = {.main = LM_EXAMPLE_MAP, .config = "GAME arcade\nGHOST_PACE 80\n"},
        },
    [LM_MAZE_CONFIG_DUPLICATE_KEY] =
        {
            .id = "config-duplicate-key",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("Config.txt sets a key twice"),
            .explanation = N_("The last line wins, and changing an earlier one has no effect. Only "
                              "IGNORE and HIGH_SCORE may repeat."),
            .wrong = {.main = LM_EXAMPLE_MAP,
                      .config = "PLAYER_LIVES 3\n"
                                "PLAYER_LIVES 5\n"},
            .right = {.main = LM_EXAMPLE_MAP, .config = "PLAYER_LIVES 5\n"},
        },
    [LM_MAZE_UNFAIR_START] =
        {
            .id = "unfair-start",
            .severity = LM_SEVERITY_WARNING,
            .summary = N_("A life is lost at the start, whatever is pressed"),
            .explanation = N_("On the normal difficulty with seed 1, no moves keep the player from "
                              "being caught in the first two seconds. Start the ghosts farther "
                              "away, slow them down, or open another way out."),
            .option = "--prove",
            .wrong = {.main = "#########\n#1.....2#\n#.###.#.#\n#.#@5.#.#\n#.#####.#\n#3.....4#\n##"
                              "#######\n"},
            .right = {.main = "#########\n#1.....2#\n#.###.#.#\n#.#@..#.#\n#.#####.#\n#3..5..4#\n##"
                              "#######\n"},
        },
};
