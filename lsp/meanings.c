#include "meanings.h"

#include <glib/gi18n-lib.h>

static const struct {
    const char *section;
    const char *keys; /* with blanks between */
    const char *meaning;
} meanings[] = {
    {"Pack", "Version", N_("The version of this file's format, which is 1.")},
    {"Project", "Version", N_("The version of this file's format, which is 1.")},
    {"Pack", "Name Author Text", N_("This is shown in menus.")},
    {"Pack", "Levels", N_("The levels in the order of play, with semicolons between.")},
    {"Pack", "Lives", N_("The lives that a run starts with, on normal.")},
    {"Pack", "ExtraLifeEvery", N_("Each multiple of this score earns a life. With 0, none does.")},
    {"Project", "Exclude", N_("Patterns of the files and folders that a search passes over.")},
    {"Project", "Strict", N_("With true, warnings fail the check too.")},
    {"Project", "Prove", N_("With true, the check also proves that each level can be won.")},
    {"Project", "Scores",
     N_("With level, high scores are written into Config.txt. Otherwise they are private.")},
    {"Policy", "Files",
     N_("Patterns of the levels that this policy holds for. Without it, all levels.")},
    {"Policy", "Ignore", N_("The ids of warnings to drop.")},
    {"Policy", "Width Height Ghosts DeadEnds",
     N_("The range that a maze must keep to, such as 2-6, 4, -6 or 2-.")},
    {"Policy", "Hardness",
     N_("The range of hardness, from 0 to 100, that a level's rating must touch.")},
    {"Policy", "Symmetry",
     N_("How the walls must be mirrored: left-right, top-bottom, both or none.")},
    {"Policy", "Unique", N_("With true, no two levels may have the same walls.")},
    {"Maps", "Files", N_("Patterns of the files that hold these mazes.")},
    {"Maps", "Format", N_("A built-in format to start from. Other keys override it.")},
    {"Maps", "Language",
     N_("Whose comments and strings the file has, if its suffix does not say.")},
    {"Maps", "Literal", N_("The names of the variables or keys that hold the mazes.")},
    {"Maps", "Maze", N_("Takes only that one of a file's mazes, counted from 1.")},
    {"Maps", "Cells", N_("What a cell is written as: characters, quoted or words.")},
    {"Maps", "Field", N_("For cells that are objects, the key that holds the token.")},
    {"Maps", "Bits",
     N_("The bits of the left, top, right and bottom wall, the coin and the power-up.")},
    {"Maps", "After", N_("The maze starts after the first line that holds this text.")},
    {"Maps", "Skip", N_("The number of lines to pass over before the maze.")},
    {"Maps", "Until", N_("The maze ends before the next line that holds this text.")},
    {"Maps", "Width", N_("The cells in a row. With it, line breaks mean nothing.")},
    {"Maps", "Height", N_("The maze ends after this many rows.")},
    {"Maps", "Edges",
     N_("With wrap, a step over an edge lands on the opposite one. The default is closed.")},
    {"Maps", "Ragged", N_("With true, short rows end in floor.")},
    {"Maps", "Wall Floor Coin PowerUp Cherry Gate Player Blinky Clyde Speedy Inky",
     N_("The tokens that stand for this, with blanks between. The word space is the blank.")},
    {"Maps", "Ghost", N_("The tokens for one ghost, which takes the four kinds in turn.")},
    {"Maps", "Ghosts", N_("The tokens for a cell on which all four ghosts start.")},
    {"Maps", "Other", N_("What any other token is: error, wall or floor.")},
    {"Maps", "PlayerAt GhostsAt PowerUpsAt",
     N_("Places that the grid does not show, each as column,row from 1.")},
    {"Maps", "PlayerFrom GhostsFrom PowerUpsFrom",
     N_("The piece of the game's code that gives these places, with <x> and <y> for the numbers.")},
    {"Maps", "Constants",
     N_("The pieces of the game's code that hold a size or count, such as <width> or <coins>.")},
    {"Maps", "GhostCount", N_("The number of ghosts, which take their starts in turn.")},
    {"Maps", "DrawsWalls",
     N_("With true, the game draws its walls from the grid, so tuning may change them.")},
    {"Maps", "CountsCoins",
     N_("With true, the game counts its coins itself, so their number may change.")},
    {"Maps", "Config", N_("The path of a Config.txt whose settings these mazes are played with.")},
    {"Maps", "Game", N_("The game that these mazes are judged by: mazekit, berkeley or arcade.")},
    {"Maps", "Unconfirmed",
     N_("The keys that are only guesses. Until this line is gone, nothing writes to the mazes.")},
};

const char *meaning_of_key(const char *section, const char *key)
{
    for (gsize each = 0; each < G_N_ELEMENTS(meanings); each++) {
        g_auto(GStrv) keys = g_strsplit(meanings[each].keys, " ", -1);
        for (char **name = keys; *name; name++) {
            if (g_ascii_strcasecmp(section, meanings[each].section) == 0 &&
                g_ascii_strcasecmp(key, *name) == 0)
                return _(meanings[each].meaning);
        }
    }
    return NULL;
}
