#include "base/canvas.h"

/* The colours are those that players know from f-puzzles and SudokuPad, pale enough for digits to
 * stand on them. Presses lose a grey of under 10%. */
#define EACH_INK(X)                               \
    X(INK_PAPER, "paper", 0xffffff, 0xff)         \
    X(INK_TEXT, "ink", 0x000000, 0x00)            \
    X(INK_MUTED, "muted", 0x545454, 0x54)         \
    X(INK_GRID, "grid", 0x545454, 0x54)           \
    X(INK_FAINT_GRID, "grid", 0x8c8c8c, 0x94)     \
    X(INK_WALL, "wall", 0x000000, 0x00)           \
    X(INK_CLUE, "clue", 0xe5e5e5, 0xe0)           \
    X(INK_BULB, "bulb", 0xc8c8c8, 0xc4)           \
    X(INK_SHAFT, "shaft", 0x929292, 0x92)         \
    X(INK_WHITE_DOT, "white-dot", 0xffffff, 0xff) \
    X(INK_BLACK_DOT, "black-dot", 0x000000, 0x00)

#define AS_COLOUR(id, name, colour, grey) [id] = {name, colour},
#define AS_GREY(id, name, colour, grey) [id] = {name, (grey)*0x010101},

const nonet_ink nonet_colours[INK_COUNT] = {EACH_INK(AS_COLOUR)};
const nonet_ink nonet_greys[INK_COUNT] = {EACH_INK(AS_GREY)};
