mazekit(1) "Mazekit"

# NAME

mazekit - check, solve, rate and convert maze and quest levels

# SYNOPSIS

*mazekit* _COMMAND_ [_OPTION_...] [_ARGUMENT_...]

# DESCRIPTION

A _LEVEL_ is a folder that holds a maze or a quest, or the path of a map; see
*mazekit-maze*(5) and *mazekit-quest*(5). The map may be another game's, in its
own file; see *mazekit-project*(5). A _PATH_ may also be a folder of levels; for
several, *solve*, *rate* and *export* work on all cores and print a table.

Options go anywhere after the command, up to a *--*. Results go to standard
output, and messages about the run to standard error.

# COMMANDS

## check [PATH...]

Find the mistakes in levels. A _PATH_ is a map, a folder to search at any depth,
or *-* for a map on standard input. The default is the current folder.

*--format* _FORMAT_
	*text* (the default), *short*, *json*, *github*, *gitlab*, *sarif* or *junit*.

*--strict*
	Fail on warnings too.

*--fix*
	Make the clear repairs, and report what is left.

*--diff*
	Print the repairs as a patch, and change nothing.

*--prove*
	Require a win: the level's Proof.replay, or one found by search.

*--only-levels*
	Pass over named files that belong to no level, as a hook must.

*--ignore* _RULE_
	Leave out a warning. Repeat the option, or use commas.

*--color* _WHEN_
	*auto* (the default), *always* or *never*.

Also takes *--budget*, *--game*, *--isolated* and *--jobs*.

## init [PATH...]

Find other games' mazes in source code, data files and Tiled maps under each
_PATH_, or under the current folder. Print how they were read and why, and add
that to mazekit.ini in the current folder; see *mazekit-project*(5). At a
terminal, ask about each doubt. Elsewhere, list the doubts there as
*Unconfirmed*; until they are accepted, nothing writes to those mazes.

*-y*, *--yes*
	Accept each guess, also those of an earlier run.

*--git*
	Make *merge* the repository's merge driver for levels, and list their files
	in .gitattributes. Run it in each clone.

## explain [RULE]

Give a rule's reason with a wrong and a right example, or list the rules.

*--format* _FORMAT_
	*text* (the default), *markdown* or *json*.

## verify LEVEL REPLAY

Play a replay headless, print how the game ends, and compare that with the
replay's last line. For a whole run, _LEVEL_ is its pack. A replay is played by
its own game.

*--trace*
	Print a line of JSON for the start and for each tick of a maze.

Also takes *--config* and *--isolated*.

## solve [PATH...]

Search for a win, or prove that there is none. Ctrl+C keeps the best win so far.

*-o*, *--output* _REPLAY_
	Store the win, or for an unknown maze the best attempt.

*--proof*
	Store the win as the level's Proof.replay, or as _FILE_.replay beside
	another game's map.

*--renew*
	Write the proofs that are missing or stale, and no others.

*--format* _FORMAT_
	*text* (the default) or *json*.

Also takes *--budget*, *--config*, *--difficulty*, *--force*, *--game*,
*--isolated*, *--jobs* and *--seed*.

## rate [PATH...]

Estimate how hard a level is by having bots play it. The figures compare levels;
they are not calibrated on people. For a pack, show the curve of hardness; see
*mazekit-pack*(5).

*--games* _N_
	Play _N_ games. The default is 200.

*--replays* _FOLDER_
	Also report on the games that people recorded in _FOLDER_.

*-o*, *--output* _FOLDER_
	Store a replay of a typical death for each of the causes in the report.

*--format* _FORMAT_
	*text* (the default) or *json*.

Also takes *--config*, *--difficulty*, *--force*, *--game*, *--isolated*,
*--jobs* and *--seed*.

## tune [LEVEL]

List the single changes that make a maze easier or harder by the most, or the
smallest that make a hopeless one winnable. Every result is valid and proven.

*--to* _TARGET_
	Find small changes that reach *trivial*, *easy*, *medium*, *hard* or
	*brutal*, or come within 5 of a hardness from 0 to 100. A pack takes a
	range such as *10-55*, and gets an even curve from its first maze to its last.

*--keep* _LIST_
	Leave these alone: any of *walls*, *coins*, *tunnels*, *power-ups*, *ghosts*,
	*lives* and *speed*, with commas between.

*--area* _C,R-C,R_
	Change only the cells between two corners, given by column and row from 1.

*--only* _WORD_
	Change only the *map*, or only the *settings*.

*--apply*
	Write the changes, and renew the proof if there is one.

*--diff*
	Print the changes as a patch.

*--format* _FORMAT_
	*text* (the default) or *json*.

Also takes *--game*, *--isolated*, *--jobs* and *--seed*.

## generate -o DIR

Make a maze, with a proof that it can be won. The same options give the same
maze.

*-o*, *--output* _DIR_
	The new level's folder. For another game's maze, a new file, or the next
	_FILE#N_ of a file with several.

*--like* _LEVEL_
	Keep the size, house, starts, tunnels, format and any fixed count of coins
	of _LEVEL_.

*--size* _WxH_
	From 15x11 to 100x100. The default is 28x31.

*--ghosts* _N_
	From 0 to 8. The default is 4.

*--teleports* _N_
	From 0 to 3 pairs. The default is 1.

*--grade* _WORD_
	The wanted rating: *trivial*, *easy*, *medium*, *hard* or *brutal*.

Also takes *--force*, *--seed* and *--game*, whose default here is *arcade*.

## import FILE... -o DIR

Convert maps in a built-in format, or in one that mazekit.ini describes, into
levels of Mazekit's own, and print what was added, dropped or guessed.

*-o*, *--output* _DIR_
	The new level's folder. Of several files, each gets a folder inside it.

*--config* _FILE_
	Take the settings from a .spac file.

Also takes *--force* and *--isolated*.

## export PATH... -o FILE

Write a maze as a picture or in another game's format, or a maze or a pack as
one web page that plays it. If the written map is broken,
say where and exit with 1.

*-o*, *--output* _FILE_
	The file to write: an .svg or .png picture, an .html page, or a map. A .png
	picture needs *mazekit-edit* to be installed, but no display. A map's format
	is that of its section in mazekit.ini, or else of its ending: .lay, .dat,
	.mpac or board.txt. In existing source code, only the maze is replaced,
	and a maze of another size is refused if the file declares its size. For
	several levels it is a folder.

*--to* _NAME_
	The map's format: a section of mazekit.ini, or a built-in one. For pictures,
	svg or png.

*--problems*
	Draw errors and warnings.

*--route*
	Draw the solver's route.

*--replay* _FILE_
	Draw a replay's route.

*--deaths*
	Draw where bots die.

Also takes *--budget*, *--difficulty*, *--force*, *--game*, *--isolated*,
*--jobs* and *--seed*.

## diff OLD NEW

Compare two levels, or two folders of them: cells, settings, problems, verdict,
hardness and the bots' wins. It names inserted and deleted rows and columns, lists
every changed token of another game's map, and shows what changed in a Pack.ini.

*--git* _REV_
	Compare the working tree with a revision. The operands are then the paths to
	look at; the default is the current folder.

*--format* _FORMAT_
	*text* (the default), *markdown* or *json*.

*-o*, *--output* _FILE_
	Also draw before and after in an .svg file.

Also takes *--budget*, *--force*, *--game*, *--isolated*, *--jobs* and *--seed*.

## merge BASE OURS THEIRS [PATH]

Merge into _OURS_ as *git merge-file* does. Where that conflicts, merge a map by
cell, or settings, a quest or a pack by key, unless an edit could land in the
wrong place. _PATH_ is the file's usual path. Exit with 1 on a conflict, or on an
error that neither side had.

*--marker-size* _N_
	Make conflict markers _N_ characters long. The default is 7.

Also takes *--isolated*.

## play [LEVEL]

Start *mazekit-play*(6) with all the arguments.

## edit [LEVEL...]

Start *mazekit-edit*(1) with all the arguments.

## lsp

Start the language server *mazekit-lsp*(1) with all the arguments.

## help [COMMAND]

List the commands, or the options of one. Also *-h* or *--help*, alone or after
any command.

## version

Print the version. Also *--version*.

# SHARED OPTIONS

*--budget* _TICKS_
	Give up a search after simulating this many ticks.

*--config* _FILE_
	Use _FILE_ in place of the level's Config.txt.

*--difficulty* _WORD_
	*easy*, *normal* (the default) or *hard*.

*--force*
	Replace existing files.

*--game* _NAME_
	Play mazes by *mazekit*, *berkeley* or *arcade*, whichever their own game is.

*--isolated*
	Ignore every mazekit.ini.

*--jobs* _N_
	Use _N_ threads. The default is one for each core.

*--seed* _N_
	Start the random numbers from _N_. The default is 1.

# EXIT STATUS

*0*
	All is well.

*1*
	The level or the replay is at fault, *generate* missed the wanted grade, or
	*init* found no maze in the named paths.

*2*
	Wrong usage, an unreadable path, a failed write, or no level found.

*3*
	The search of *solve* or *export --route* found no answer, or *tune* did not
	reach its target.

# ENVIRONMENT

*MAZEKIT_GAME*
	Acts as *--game*, which overrules it.

*NO_COLOR*
	Turns automatic colour off unless it is empty.

# EXAMPLES

```
mazekit generate -o castle --seed 7
mazekit check --strict --prove castle
mazekit export castle -o castle.svg --route
mazekit init src/levels.js
```

# SEE ALSO

*mazekit-edit*(1), *mazekit-lsp*(1), *mazekit-maze*(5), *mazekit-pack*(5),
*mazekit-project*(5), *mazekit-quest*(5), *mazekit-replay*(5), *mazekit-play*(6)
