/* The keys of a description, and their values for well-known games. */
#include "maze/described/description.h"

const LmMapsKeyInfo lm_maps_keys[LM_MAPS_KEY_COUNT] = {
    {"Files", 0},      {"Format", 0},      {"Language", 0},     {"Literal", 0},
    {"Maze", 0},       {"Cells", 0},       {"Field", 0},        {"Bits", 0},
    {"After", 0},      {"Skip", 0},        {"Until", 0},        {"Width", 0},
    {"Height", 0},     {"Edges", 0},       {"Ragged", 0},       {"Wall", '#'},
    {"Floor", ' '},    {"Coin", '.'},      {"PowerUp", 'o'},    {"Cherry", ';'},
    {"Gate", '-'},     {"Player", '@'},    {"Ghost", 'g'},      {"Blinky", '5'},
    {"Clyde", '6'},    {"Speedy", '7'},    {"Inky", '8'},       {"Ghosts", 'e'},
    {"Other", 0},      {"PlayerAt", 0},    {"GhostsAt", 0},     {"PowerUpsAt", 0},
    {"PlayerFrom", 0}, {"GhostsFrom", 0},  {"PowerUpsFrom", 0}, {"Constants", 0},
    {"GhostCount", 0}, {"DrawsWalls", 0},  {"CountsCoins", 0},  {"Config", 0},
    {"Game", 0},       {"Unconfirmed", 0},
};

const char *const lm_cells_mode_names[] = {"characters", "quoted", "words", NULL};

#define BERKELEY                                                           \
    [LM_MAPS_WALL] = "%", [LM_MAPS_FLOOR] = "space", [LM_MAPS_COIN] = ".", \
    [LM_MAPS_POWER_UP] = "o", [LM_MAPS_OTHER] = "floor"
#define BOARD                                                                  \
    [LM_MAPS_EDGES] = "wrap", [LM_MAPS_WALL] = "#", [LM_MAPS_FLOOR] = "space", \
    [LM_MAPS_COIN] = ".", [LM_MAPS_PLAYER] = "P"
#define BERKELEY_HABITS                                                               \
    .suffix = ".lay", .habits.trims_rows = TRUE, .habits.first_row_sets_width = TRUE, \
    .habits.loader_limits = LM_LOADER_NO_MARK | LM_LOADER_NO_EMPTY_LINES
#define ONLY_ROWS \
    (LM_LOADER_NO_MARK | LM_LOADER_NO_EMPTY_LINES | LM_LOADER_NO_TABS | LM_LOADER_NO_HARD_SPACES)

const LmBuiltIn lm_built_ins[] = {
    {
        .name = "berkeley",
        .values = {BERKELEY, [LM_MAPS_PLAYER] = "P", [LM_MAPS_GHOST] = "G 1-4"},
        .habits.is_berkeley = TRUE,
        .habits.has_puzzles = TRUE,
        BERKELEY_HABITS,
    },
    {
        .name = "berkeley-capture",
        .values = {BERKELEY, [LM_MAPS_PLAYER] = "1", [LM_MAPS_GHOST] = "2-4"},
        .habits.ghost_pace = 107,
        BERKELEY_HABITS,
    },
    {
        .name = "pacman4console",
        .suffix = ".dat",
        .values = {[LM_MAPS_CELLS] = "words",
                   [LM_MAPS_WIDTH] = "28",
                   [LM_MAPS_HEIGHT] = "29",
                   [LM_MAPS_EDGES] = "wrap",
                   [LM_MAPS_FLOOR] = "0",
                   [LM_MAPS_WALL] = "1",
                   [LM_MAPS_COIN] = "2",
                   [LM_MAPS_POWER_UP] = "3",
                   [LM_MAPS_GATE] = "4",
                   [LM_MAPS_BLINKY] = "5",
                   [LM_MAPS_INKY] = "6",
                   [LM_MAPS_CLYDE] = "7",
                   [LM_MAPS_SPEEDY] = "8",
                   [LM_MAPS_PLAYER] = "9"},
        .habits.trailer = "1", /* the level's number */
        .habits.loader_limits = LM_LOADER_NO_MARK | LM_LOADER_NO_HARD_SPACES,
        .habits.ghost_pace = 107,
    },
    {
        .name = "jpacman",
        .suffix = "board.txt",
        .values = {BOARD, [LM_MAPS_GHOST] = "G"},
        .habits.keeps_blanks = TRUE,
        .habits.has_forks = TRUE,
        .habits.loader_limits = ONLY_ROWS,
        .habits.ghost_pace = 67,
    },
    {
        .name = "mpac",
        .suffix = ".mpac",
        .values = {BOARD, [LM_MAPS_POWER_UP] = "o", [LM_MAPS_GHOSTS] = "E"},
        .habits.keeps_blanks = TRUE,
        .habits.loader_limits = ONLY_ROWS,
        .habits.ghost_pace = 98,
    },
    {
        .name = "pacgo",
        .values = {BOARD, [LM_MAPS_POWER_UP] = "X", [LM_MAPS_GATE] = "-", [LM_MAPS_GHOST] = "G",
                   [LM_MAPS_RAGGED] = "true"},
        /* It takes each byte for a cell. */
        .habits.loader_limits = LM_LOADER_NO_MARK | LM_LOADER_NO_HARD_SPACES,
    },
    {
        .name = "tiled",
        .suffix = ".tmx",
        .values = {[LM_MAPS_EDGES] = "wrap"},
        .habits.is_tiled = TRUE,
    },
    {0},
};
