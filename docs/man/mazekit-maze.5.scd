mazekit-maze(5) "Mazekit"

# NAME

mazekit-maze - Map.txt and Config.txt, the files of a Mazekit maze

# DESCRIPTION

A maze is a folder with a _Map.txt_ and, if it needs one, a _Config.txt_. The
names match in any letter case. A map under another name is read alone, with
the default settings. Both files may be UTF-8, or UTF-16 with a byte order
mark, with any line ends.

# MAP.TXT

Each character is a cell, up to 1024 a side. All rows are equally wide, walls
and teleports close the border, and the player can walk to every coin.

```
#######A#######
#1....#.#....2#
#.###.....###.#
#o#..##-##..#o#
B...;#5 8#;...B
#.#..#####..#.#
#.###..@..###.#
#3....#.#....4#
#######A#######
```

*#* or *|*
	Wall.

Space
	Bare floor.

*.* *;* *o*
	Coin, cherry and power-up.

*@*
	The player's start. A map has one.

*1* *2* *3* *4*
	The corners that ghosts retreat to: top left, top right, bottom left and
	bottom right. A map has one of each, and each carries a coin.

*5* *6* *7* *8*
	The starts of Blinky, Clyde, Speedy and Inky, in any number.

*A* to *Z*
	A teleport. Its two ends face each other on the border.

*-*
	A gate, which only ghosts pass.

# CONFIG.TXT

A line is _KEY value_, _KEY=value_ or _KEY: value_. Outside a text value, *#*
and *//* begin a comment. A tick is 30 ms by default, and a frame is ten ticks.
A speed is the ticks between steps, so a higher number is slower. Ranges and
defaults follow each key.

*NAME*, *AUTHOR*
	The title, by default the folder's name, and the author.

*GAME*
	The rules of play: *mazekit* (the default), *berkeley* or *arcade*. The keys
	from *PLAYER_SPEED* to *FRAME_MS* are for *mazekit* alone.

*BERKELEY_GHOSTS*
	In *berkeley*, how ghosts move: *random* (the default) or *directional*.

*BERKELEY_MAX_GHOSTS* (0-1000, 4)
	In *berkeley*, how many of the maze's ghosts play.

*ARCADE_LEVEL* (1-255, 1)
	In *arcade*, the level whose speeds and times apply. In a run, the default
	is the place in the pack.

*GHOST_PACE* (20-150, 100)
	In *arcade*, the ghosts' speed in percent of that level's.

*PLAYER_LIVES* (1-999, 3)
	In *mazekit* and *arcade*, catches until the game is lost.

*PLAYER_SPEED* (1-1000, 5)
	The player's step.

*GHOST_SPEED* (1-1000, 20)
	A hunting ghost's step.

*FRIGHTENED_SPEED* (1-1000, 25)
	A frightened ghost's step.

*GHOST_MODE*
	How ghosts hunt: *Normal* (the default), *Smart* or *Arcade*.

*SCATTER_MODE_DUR* (0-100000, 40)
	Frames of each retreat to the corners.

*CHASE_MODE_DUR* (1-100000, 60)
	Frames of each chase.

*FRIGHTENED_MODE_DUR* (0-100000, 30)
	Frames that a power-up lasts.

*RELEASE_DUR* (0-1000, 0)
	Frames between two ghosts setting off. They go in the order of their starts,
	row by row.

*BONUS_CHANCE* (0-100, 0)
	The chance in percent, each frame, that a bonus tries to appear.

*BONUS_DUR* (0-1000, 0)
	The frames that such a bonus stays; 0 is for ever.

*FRAME_MS* (50-5000, 300)
	A frame's length in milliseconds.

*IGNORE* _RULE_[, _RULE_...]
	Hides those warnings. *mazekit explain* lists the rules.

*HIGH_SCORE* _SCORE DIFFICULTY LEVEL_
	A best score, written by the game.

# SEE ALSO

*mazekit*(1), *mazekit-edit*(1), *mazekit-quest*(5), *mazekit-replay*(5)
