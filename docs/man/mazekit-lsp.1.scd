mazekit-lsp(1) "Mazekit"

# NAME

mazekit-lsp - show Mazekit's findings in a text editor

# SYNOPSIS

*mazekit lsp*

# DESCRIPTION

This is a language server on standard input and output, which a text editor
starts. It shows the findings of *mazekit check* as you type, offers their fixes
as code actions, explains cells and settings on hover, and puts the verdict and
grade above each maze.

It serves _Map.txt_, _Config.txt_, _Quest.ini_, _Pack.ini_, _mazekit.ini_ and
the files that a _mazekit.ini_ describes. It says nothing about any other file.

# OPTIONS

*--stdio*
	Does nothing. Some editors pass it.

*--version*
	Show the version.

*-h*, *--help*
	Show the options.

# EXIT STATUS

0 after the editor has shut it down, 1 if its input ends before that,
and 2 for wrong usage.

# SEE ALSO

*mazekit*(1), *mazekit-project*(5)
