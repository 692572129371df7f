/* What kind of Sudoku a puzzle is, and its rules in words. */
#ifndef NONET_KIND_H
#define NONET_KIND_H

#include "base/language.h"
#include "draw/board.h"

typedef enum { REGIONS_NONE, REGIONS_BOXES, REGIONS_JIGSAW } region_style;

/* All that the words depend on. */
typedef struct {
    nonet_board board;
    int size, regions;
    symbol_set symbols;
    rule_set rules, unusual; /* the latter as in sketch_needs */
    bool has_rules, is_latin, is_windoku, has_tags, has_loose_cells, has_marks;
    bool has_numbers; /* its board writes 10, and not A */
    bool is_in_app;   /* SudokuPad draws it, in its own way */
} puzzle_kind;

puzzle_kind nonet_kind_of(const nonet_puzzle *p);

static inline bool has_usual_digits(const puzzle_kind *kind)
{
    return kind->size <= 9 && are_usual(kind->symbols);
}

/* Whether its grid says all to anyone who knows Sudoku. */
static inline bool is_plain(const puzzle_kind *kind)
{
    return !kind->has_rules && is_ordinary(&kind->board) && kind->regions == REGIONS_BOXES &&
           !kind->has_marks && has_usual_digits(kind);
}

/* Whether they have one name, and the rules of their union hold for both. They may still differ in
 * what they show, such as in having black dots as well as white. */
bool nonet_are_akin(const puzzle_kind *a, const puzzle_kind *b);
void nonet_unite_kinds(puzzle_kind *into, const puzzle_kind *other);

/* Adds "6×6 Killer Sudoku". */
void nonet_name_of_kind(buffer *text, const language *lang, const puzzle_kind *kind);

/* Adds a line for each rule, with no line end after the last. A note is one paragraph instead, and
 * takes the classic rule as known. */
void nonet_rules_of_kind(buffer *text, const language *lang, const puzzle_kind *kind, bool as_note);

#endif
