"""A small maze, and settings that give each of the solver's verdicts on it."""

# With one life and a fast ghost nobody wins it; random bonuses put that beyond proof.
RING = "#######\n#1.@.2#\n#.###.#\n#3.5.4#\n#######\n"
DOOMED = "PLAYER_LIVES 1\nGHOST_SPEED 1\n"
UNDECIDED = "PLAYER_LIVES 1\nGHOST_SPEED 2\nBONUS_CHANCE 1\nFRIGHTENED_MODE_DUR 1\n"
