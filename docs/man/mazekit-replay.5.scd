mazekit-replay(5) "Mazekit"

# NAME

mazekit-replay - the recorded inputs of a Mazekit game

# DESCRIPTION

A replay is a text file with the inputs of one game, from which the game is
computed again. It holds no copy of the level, so it stays true only while the
level is unchanged.

*mazekit-play --record* and *mazekit solve* write replays, and *mazekit verify*
tests them. A level's _Proof.replay_ is a win on the normal difficulty, which
spares *mazekit check --prove* a search.

# LINES

*mazekit-replay 1*
	The format and its version, which is 2 if there is a *game* line.

*kind* _KIND_
	*maze* or *quest*.

*game* _NAME_
	*berkeley* or *arcade*: the game that plays the replay, whichever the level's
	is. Without this line it is *mazekit*.

*seed* _N_
	Where the random numbers start.

*difficulty* _NAME_
	*easy*, *normal* or *hard*.

_TICK INPUT_
	The input for a tick; ticks ascend. In a maze it is *up*, *left*, *down* or
	*right*, and in *berkeley* also *stop*.
	In a quest a tick is a turn, and the input is a command in English
	with ids, such as _buy boar-sword_.

*end* _TICKS OUTCOME SCORE_
	The game's length, then *won*, *lost* or *quit*, then the points.

A line that begins with *#* is a comment.

# EXAMPLE

```
mazekit-replay 1
kind maze
seed 42
difficulty hard
1 right
14 up
end 30 quit 20
```

# SEE ALSO

*mazekit*(1), *mazekit-maze*(5), *mazekit-quest*(5), *mazekit-play*(6)
