"""Small mazes whose games are easy to foresee."""

# Holding right wins it, for the four markers are in the player's row.
CORRIDOR = "#########\n#@13..24#\n#########\n"

RING = """\
#########
#1.....2#
#.#####.#
#5..@...#
#.#####.#
#3..;..4#
#########
"""

HOUSE = """\
###########
#1...@...2#
#.###-###.#
A.##5678#.A
#.#######.#
#3..;.o..4#
###########
"""

SLOW_GHOSTS = "NAME test\nGHOST_SPEED 1000\nFRAME_MS 5000\n"
DEADLY = "GHOST_SPEED 1\nSCATTER_MODE_DUR 0\nPLAYER_LIVES 1\n"
