mazekit-project(5) "Mazekit"

# NAME

mazekit-project - mazekit.ini, which describes a repository's mazes

# DESCRIPTION

The nearest _mazekit.ini_, in a level's folder or above it, applies in all of
Mazekit's programs unless they are given *--isolated*. It lets them work on
another game's mazes in that game's own files. *mazekit init* guesses one.

A line is *[*_Section_*]*, _Key_*=*_value_, or a comment that starts with *#*.
Patterns are separated by *;* and are relative to the file. In them, \* matches
any text, slashes too, and ? one character. No path may lead out of the file's
folder. *mazekit check* warns of a pattern in *Files* that matches no file, or
only files that an earlier section describes.

Verdicts and ratings are of Mazekit's game, not the original's. A map's proof is
_FILE.replay_ beside it.

# [Project]

*Version*
	*1*.

*Exclude*
	Patterns of files and folders that a search passes over.

*Strict*, *Prove*
	With *true*, *mazekit check* acts as with *--strict* or *--prove*.

*Scores*
	High scores are *private* under a _mazekit.ini_ or in a git work tree, unless
	this key is *level*. Then, and everywhere else, they go into the level's
	_Config.txt_.

# [Policy NAME]

A level that breaks a policy fails *mazekit check*. For each key, the last
section that matches a level wins. A range is *2-6*, *4*, *-6* or *2-*.

*Files*
	Patterns of maps or folders. Without it, every level.

*Ignore*
	Ids of warnings to drop.

*Width*, *Height*, *Ghosts*, *DeadEnds*
	A range.

*Symmetry*
	Of the walls: *left-right*, *top-bottom*, *both* or *none*.

*Hardness*
	A range, which the interval of *mazekit rate* must touch.

*Unique*
	With *true*, no two checked levels have the same walls, even mirrored or
	turned.

# [Maps NAME]

*Files*
	Patterns; required. The first section that matches a file describes it.

*Format*
	A built-in format to start from: *berkeley*, *berkeley-capture*,
	*pacman4console*, *jpacman*, *mpac* or *pacgo*. Other keys override it.

*Cells*
	*characters* (the default): each character of a line. *quoted*: each
	character of a line's first string. *words*: runs of anything but blanks,
	commas, semicolons, brackets and quotes.

*After*
	The maze starts on the line after the first that holds this text. With
	*words* and no *Skip*, it starts right after the text.

*Skip*
	Lines to pass over before the maze, after *After*.

*Until*
	The maze ends before the next line that holds this text.

*Width*, *Height*
	With *Width*, line breaks mean nothing. *Height* ends the maze after that
	many rows.

*Edges*
	*closed* (the default), or *wrap*: a step over an edge lands on the opposite
	one, if that cell is open.

*Ragged*
	With *true*, short rows end in floor.

*Wall*, *Floor*, *Coin*, *PowerUp*, *Cherry*, *Gate*, *Player*
	That role's tokens, with blanks between. *space* is the blank, and *100-199*
	a range. Painting writes the first.

*Blinky*, *Clyde*, *Speedy*, *Inky*
	The tokens of that kind of ghost.

*Ghost*, *Ghosts*
	Tokens for one ghost, which takes the four kinds in turn; and for all four.

*Other*
	What any other token is: *error* (the default), *wall* or *floor*.

*PlayerAt*, *GhostsAt*
	_column_,_row_ from 1, for a game that keeps them in its code. *GhostsAt*
	takes several, with blanks between.

*Config*
	The path of a Config.txt whose settings these maps are played with; see
	*mazekit-maze*(5).

*Game*
	*mazekit*, *berkeley* or *arcade*: the game of these maps, unless their
	settings name one. The default is *mazekit* with *Config*, else *berkeley*
	for that format, and else *arcade*.

Empty lines are passed over. A line without a cell, such as *];*, ends the maze.
A maze that *Skip*, *Width* or *Height* cuts in the wrong place is an error, and
is not repaired.

# EXAMPLE

```
[Project]
Version=1
Exclude=build/*

[Maps arcade]
Files=maps/*.js
Cells=words
After=const MAZE =
Wall=1
Floor=0
Coin=2
Player=9
Ghost=8
```

That reads this _maps/first.js_:

```
const MAZE = [
  [1, 1, 1, 1, 1, 1, 1],
  [1, 2, 0, 9, 0, 8, 1],
  [1, 1, 1, 1, 1, 1, 1],
];
```

# SEE ALSO

*mazekit*(1), *mazekit-edit*(1), *mazekit-maze*(5), *mazekit-play*(6)
