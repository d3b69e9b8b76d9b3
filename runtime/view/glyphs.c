#include "view/glyphs.h"

const Glyphs glyphs_unicode = {
    .walls = {U'□', U'│', U'─', U'╯', U'│', U'│', U'╮', U'┤', U'─', U'╰', U'─', U'┴', U'╭', U'├',
              U'┬', U'┼'},
    .wall_core = U'░',
    .halves = {' ', U'▀', U'▄', U'█'},
    .gate_across = U'┄',
    .gate_upright = U'┆',
    .arrows = {U'↑', U'←', U'↓', U'→'},
    .coin = U'·',
    .cherry = '%',
    .power = U'●',
    .life = U'♥',
    .meter_full = U'━',
    .meter_empty = U'─',
    .frame_across = U'═',
    .frame_upright = U'║',
    .frame_corners = {U'╔', U'╗', U'╚', U'╝'},
};

const Glyphs glyphs_ascii = {
    .walls = {'#', '#', '#', '#', '#', '#', '#', '#', '#', '#', '#', '#', '#', '#', '#', '#'},
    .wall_core = '#',
    .halves = {' ', '"', '_', '#'},
    .gate_across = '-',
    .gate_upright = '|',
    .arrows = {'^', '<', 'v', '>'},
    .coin = '.',
    .cherry = '%',
    .power = 'o',
    .life = '*',
    .meter_full = '=',
    .meter_empty = '-',
    .frame_across = '-',
    .frame_upright = '|',
    .frame_corners = {'+', '+', '+', '+'},
    .is_ascii = TRUE,
};
