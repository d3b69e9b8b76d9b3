mazekit-play(6) "Mazekit"

# NAME

mazekit-play - play mazes and text quests in the terminal

# SYNOPSIS

*mazekit-play* [_OPTION_...] [_LEVEL_]

# DESCRIPTION

_LEVEL_ is a level's folder or a map, another game's too, or a pack, which is
played as a run; see *mazekit-pack*(5). Without one, or with another folder of
levels, the menu opens.

In a maze, eat every coin and avoid the ghosts. From 100x30 up, a maze that fits
is drawn large. In a low window thick walls fold into single lines, and a *:* is
two coins.

A quest is played by typing:
*help* lists its commands, and leaving saves the game.

# OPTIONS

*--difficulty* _NAME_
	*easy*, *normal* or *hard*. The default is the one in the settings.

*--game* _NAME_
	Play every maze by *mazekit*, *berkeley* or *arcade*. The default is each
	maze's own game. A replay goes by the game that it names.

*--seed* _N_
	Fix the random numbers. The default is a fresh seed.

*--config* _FILE_
	Use _FILE_ in place of the maze's Config.txt.

*--record* _FILE_
	Save a replay of the game.

*--force*
	Let *--record* replace an existing file.

*--replay* _FILE_
	Watch a replay, on _LEVEL_ or else on the map that it is named after or
	the level in its folder.

*--resume*
	Go on with the newest saved quest or run, or that of _LEVEL_.

*--plain*
	Play a quest line by line, as with piped input.

*--no-score*
	Save no high score.

*--ascii*
	Draw with ASCII only.

*--isolated*
	Ignore every mazekit.ini.

*-h*, *--help*
	Show the options.

*--version*
	Print the version.

# KEYS IN A MAZE

Arrows, *w a s d*, *h j k l*, the keypad
	Steer.

*x*, *5*
	Stop, in the game *berkeley*.

*p*, Space
	Pause or resume.

*+*, *-*
	Change the pace.

*q*
	Leave the game.

# FILES

_$XDG_CONFIG_HOME/mazekit/play.ini_
	The settings.

_$XDG_DATA_HOME/mazekit/levels_
	Your own levels. The menu lists them with those in _./levels_,
	_./examples/Game_ and the installation's _share/mazekit/levels_.

_$XDG_STATE_HOME/mazekit_
	Saved quests and runs, the best runs, the cleared levels, the last game, the
	log of failures, and the high scores that are not kept in a level's
	Config.txt.

# ENVIRONMENT

*NO_COLOR*
	Turns colour off unless it is empty.

# EXIT STATUS

*0*
	A game was won, lost or quit.

*1*
	The level has errors, or the maze has no coin.

*2*
	Wrong usage, or the game could not be played or saved.

# SEE ALSO

*mazekit*(1), *mazekit-edit*(1), *mazekit-maze*(5), *mazekit-project*(5),
*mazekit-quest*(5), *mazekit-replay*(5)
