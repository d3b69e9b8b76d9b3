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

Verdicts and ratings are of the game that *Game* below describes. A map's proof
is _FILE.replay_ beside it.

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
	*pacman4console*, *jpacman*, *mpac*, *pacgo* or *tiled*. Other keys override it.

*Literal*
	The names of the variables or keys that hold the mazes, with blanks between.
	A star matches any text. _FILE_#2 is the second maze of a file.

*Maze*
	Takes only that one of a file's mazes, from 1.

*Cells*
	*characters* (the default): each character of a line. *quoted*: each
	character of a row's string. *words*: each item of a list, or each word of a
	line.

*Field*
	For cells that are objects, the key that holds the token.

*Bits*
	For cells that are numbers: the bits of the left, top, right and bottom wall,
	of the coin, and perhaps of the power-up.

*Language*
	Whose comments and strings the file has, if its suffix does not say, such as
	*c*, *javascript*, *json*, *python* or *text*.

*After*
	Without *Literal*, the maze starts on the line after the first that holds
	this text. With *words* and no *Skip*, it starts right after the text.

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
	a range.

*Blinky*, *Clyde*, *Speedy*, *Inky*
	The tokens of that kind of ghost.

*Ghost*, *Ghosts*
	Tokens for one ghost, which takes the four kinds in turn; and for all four.

*Other*
	What any other token is: *error* (the default), *wall* or *floor*.

*PlayerAt*, *GhostsAt*, *PowerUpsAt*
	_column_,_row_ from 1, for what the grid does not show. The last two take
	several, with blanks between.

*PlayerFrom*, *GhostsFrom*, *PowerUpsFrom*, *Constants*
	A piece of the game's code, with a blank in the place of each number: <x>, <y>
	or <index> for a place, and <width>, <height>, <cells>, <coins>, <powerups> or
	<food> for a constant. <16x+8> scales and shifts it. Three dots stand for any
	code, <each> starts an item of a list, <in _FILE_> names another file, and
	<and> starts another piece. The numbers are rewritten with the maze.

*GhostCount*
	The number of ghosts, which take their starts in turn.

*DrawsWalls*, *CountsCoins*
	*true* if the game draws its walls from the grid, and if it counts its coins
	itself. Otherwise *mazekit tune* keeps the walls, and the number of coins.

*Unconfirmed*
	The keys that *mazekit init* only guessed at. While it is there, nothing
	writes to the section's files.

*Config*
	The path of a Config.txt whose settings these maps are played with; see
	*mazekit-maze*(5).

*Game*
	*mazekit*, *berkeley* or *arcade*: the game of these maps, unless their
	settings name one. The default is *mazekit* with *Config*, else *berkeley*
	for that format, and else *arcade*.

A comment is never a cell. Without *Literal*, a line without a cell ends the maze.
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
Literal=MAZE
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
