/* A STRETCH is cells with nothing between them but spaces, commas, bars, brackets and markup. One
 * that is as long as a grid is a grid. Shorter ones are rows, which make a grid if exactly enough
 * of them follow each other. So a missing cell or row is never borrowed from the words around. */
#include "text/reply/attempts.h"

#include "puzzle/houses.h"
#include "text/loose/fold.h"
#include "text/syntax/plain_line.h"

enum { NOT_A_CELL = -1, NO_DIGIT = 255 };

typedef struct {
    const nonet_puzzle *puzzle;
    int size, cell_count; /* of a row, and of the board */
    symbol_set symbols;
    uint8_t *grid;
    attempt found;

    uint8_t placed[MOST_CELLS];
    int placements, other_words;

    struct {
        uint8_t cells[MOST_CELLS + LARGEST_SIZE];
        int count;              /* may be more than are kept */
        int label, label_cells; /* its first word as a number, or -1; the cells that that gave */
        bool ends_with_dot;     /* which may be a full stop */
    } stretch;

    struct {
        uint8_t cells[MOST_CELLS + LARGEST_SIZE]; /* with room for a header */
        int count, labelled;                      /* cells, and rows that had a number in front */
    } rows;

    struct {
        bool has_rows, has_other; /* the latter: words, or cells that make no row */
        bool lists_houses;        /* "Column 3: ..." is no row */
        bool is_empty;
        int stray_cells;
    } line;
} finder;

/* ---- Attempts ---- */

static int count_alike(const uint8_t *a, const uint8_t *b, int count)
{
    int alike = 0;

    for (int cell = 0; cell < count; cell++)
        alike += a[cell] == b[cell];
    return alike;
}

static int clues_kept(const finder *f, const uint8_t *cells, int count)
{
    int kept = 0;

    for (int cell = 0; cell < count; cell++)
        kept += cells[cell] && cells[cell] == f->puzzle->clues[cell];
    return kept;
}

/* Whether the cells mostly list the last grid by its columns or its regions, or sort its rows. The
 * clues tell which of the two is the listing. */
static bool is_check(const finder *f, const uint8_t *cells, int count)
{
    int size = f->size, same = count_alike(cells, f->grid, count), alike[3] = {0};
    house_list region = {0};

    for (int cell = 0; cell < count && is_square(&f->puzzle->board); cell++) {
        if (cell % size == 0)
            nonet_list_house(f->puzzle, 2 * size + cell / size, &region);
        alike[0] += cells[cell] == f->grid[cell % size * size + cell / size];
        alike[1] += cells[cell] == f->grid[region.cells[cell % size]];
        alike[2] += cells[cell] == cell % size + 1;
    }
    for (int way = 0; way < 3; way++)
        if (3 * alike[way] > 2 * count && alike[way] > same &&
            (way == 2 || clues_kept(f, cells, count) <= clues_kept(f, f->grid, count)))
            return true;
    return false;
}

/* Whether the cells are the puzzle, perhaps miscopied, and hold no more digits than it does. */
static bool restates_puzzle(const finder *f, const uint8_t *cells, int count)
{
    int more_digits = 0, blanks = 0;

    for (int cell = 0; cell < count; cell++) {
        more_digits += (cells[cell] != 0) - (f->puzzle->clues[cell] != 0);
        blanks += cells[cell] == 0;
    }
    return more_digits <= 0 && blanks &&
           10 * count_alike(cells, f->puzzle->clues, count) >= 9 * count;
}

static void consider(finder *f, const uint8_t *cells, int count)
{
    static const uint8_t no_digits[MOST_CELLS];
    int kept = count < f->cell_count ? count : f->cell_count;
    bool is_whole = count == f->cell_count && !memchr(cells, NO_DIGIT, (size_t)count);
    attempt kind = restates_puzzle(f, cells, kept) ? ATTEMPT_PUZZLE
                   : is_whole                      ? ATTEMPT_GRID
                                                   : ATTEMPT_DAMAGED;

    if (4 * count < 3 * f->cell_count || 4 * count > 5 * f->cell_count ||
        (kind == ATTEMPT_PUZZLE ? !is_whole || f->found > ATTEMPT_PUZZLE
                                : count_alike(cells, no_digits, kept) == kept))
        return;
    if (f->found == ATTEMPT_GRID &&
        (is_check(f, cells, kept) || count_alike(cells, f->grid, kept) == kept))
        return;
    f->found = kind;
    if (is_whole)
        memcpy(f->grid, cells, (size_t)count);
}

/* ---- Rows ---- */

static void take_grid(finder *f, const uint8_t *cells)
{
    consider(f, cells, f->cell_count);
    f->rows.count = f->rows.labelled = 0;
}

/* Whether the first row may only number the columns. */
static bool may_have_header(const finder *f)
{
    for (int i = 0; i < f->size; i++)
        /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): it is counted */
        if (i >= f->rows.count || f->rows.cells[i] != i + 1)
            return false;
    return true;
}

/* Takes the rows if they are a grid, and with `is_last` drops them otherwise. */
static void settle_rows(finder *f, bool is_last)
{
    int spare = f->rows.count - f->cell_count;

    if (spare >= 0 && (f->rows.labelled == 0 || f->rows.labelled == f->size) &&
        (may_have_header(f) ? spare == f->size || (spare == 0 && is_last) : spare == 0))
        take_grid(f, f->rows.cells + spare);
    if (!is_last)
        return;
    if (f->rows.count && spare <= f->size)
        consider(f, f->rows.cells, f->rows.count - (spare == 0));
    f->rows.count = f->rows.labelled = 0;
}

static void add_to_rows(finder *f, const uint8_t *cells, int count)
{
    if (f->rows.count + count <= f->cell_count + f->size)
        memcpy(f->rows.cells + f->rows.count, cells, (size_t)count);
    if (f->rows.count <= f->cell_count + f->size)
        f->rows.count += count;
    f->line.has_rows = true;
}

/* ---- Stretches ---- */

static bool is_labelled_row(const finder *f, int count)
{
    int before = f->rows.count / f->size;

    return count - f->stretch.label_cells == f->size && f->stretch.label >= before - 1 &&
           f->stretch.label <= before + 1 && f->stretch.label >= 0;
}

/* A samurai's rows are of several lengths. */
static bool is_row_of_board(const finder *f, int count)
{
    const nonet_board *b = &f->puzzle->board;

    return f->rows.count < b->cell_count &&
           count == b->columns - mask_size(b->absent[place_of(b, f->rows.count).row]);
}

static void end_stretch(finder *f)
{
    int count = f->stretch.count;

    if (count == 0)
        return;
    f->stretch.count = 0;
    if (f->stretch.ends_with_dot && count % f->size == 1)
        count--;
    if (count == f->cell_count) {
        take_grid(f, f->stretch.cells);
    } else if (f->line.lists_houses || count <= f->size / 2) {
        f->line.stray_cells += count;
    } else if (count < f->cell_count && (count % f->size == 0 || is_row_of_board(f, count))) {
        add_to_rows(f, f->stretch.cells, count);
    } else if (is_labelled_row(f, count)) {
        add_to_rows(f, f->stretch.cells + f->stretch.label_cells, f->size);
        f->rows.labelled++;
    } else if (f->rows.count && !f->line.has_rows && abs(count - f->size) <= 1 &&
               f->rows.count < f->cell_count) {
        f->stretch.cells[f->size - 1] = NO_DIGIT; /* a row with a slip spoils its grid */
        add_to_rows(f, f->stretch.cells, f->size);
    } else {
        settle_rows(f, true);
        consider(f, f->stretch.cells, count);
    }
}

static void end_line(finder *f)
{
    end_stretch(f);
    if (f->line.stray_cells == 1 && !f->line.has_other && !f->line.has_rows)
        add_to_rows(f, f->stretch.cells, 1); /* as JSON is indented: a cell to a line */
    else if (!f->line.has_rows && (f->line.has_other || f->line.stray_cells))
        settle_rows(f, true);
    else if (f->line.is_empty)
        settle_rows(f, false);
    memset(&f->line, 0, sizeof f->line);
    f->line.is_empty = true;
}

/* ---- Words ---- */

static bool is_in_word(int c)
{
    return is_digit(c) || is_letter(c) || is_one_of(c, "._?") || is_foreign_letter(c);
}

static int cell_of(const finder *f, int c)
{
    const char *symbols = are_usual(f->symbols) ? USUAL_SYMBOLS : f->symbols.letters;
    const char *found = memchr(symbols, is_letter(c) ? c & ~0x20 : c, (size_t)f->puzzle->size);

    return found ? (int)(found - symbols) + 1 : is_one_of(c, ".0_?xX") ? 0 : NOT_A_CELL;
}

/* One or two decimal digits, perhaps with a full stop, or else -1. */
static int number_in(slice word)
{
    word.end -= ends_with(word, ".");
    return length_of(word) <= 2 ? number_of(word) : -1;
}

/* Without what clings to a grid on one line: "is...", or underscores for emphasis. */
static slice without_dressing(const finder *f, slice word)
{
    slice rest = word;

    if (length_of(word) <= (size_t)f->cell_count)
        return word;
    while (!is_empty(rest) && is_letter(*rest.at) && cell_of(f, *rest.at) <= 0)
        rest.at++;
    if (rest.at > word.at && !starts_with(rest, "."))
        return word;
    slice bare = strip(rest, "._");
    return length_of(bare) == (size_t)f->cell_count ? bare : word;
}

/* Stores the word's cells, and returns how many: 0 if it is no cells, or too many. */
static int read_cells(const finder *f, slice word, uint8_t *cells)
{
    const nonet_board *b = &f->puzzle->board;
    int count = (int)length_of(word), number = number_in(word);

    if (length_of(word) > (size_t)f->cell_count + LARGEST_SIZE)
        return 0;
    if (b->highest > 9 && number >= 0 && number <= b->highest &&
        (are_usual(f->symbols) || !b->lowest)) {
        cells[0] = (uint8_t)digit_for(f->puzzle, number);
        cells[1] = 0;
        return 1 + (word.end[-1] == '.');
    }
    if (count == CELLS && f->puzzle->size == DIGITS && are_usual(f->symbols) &&
        read_plain_cells(word.at, cells))
        return count;
    for (int i = 0; i < count; i++) {
        int cell = cell_of(f, word.at[i]);
        /* Where letters are digits, "a" and "face" are still words. */
        if (cell == NOT_A_CELL || (cell && word.at[i] >= 'a' && count < f->size))
            return 0;
        cells[i] = (uint8_t)cell;
    }
    return count;
}

static void pass_word(finder *f, slice word)
{
    bool may_be_label = starts_with(word, "r") || length_of(word) == 1;

    end_stretch(f);
    if (f->rows.count >= f->cell_count)
        settle_rows(f, !may_be_label);
    f->line.has_other = true;
    f->other_words++;
    if (starts_with(word, "col") || starts_with(word, "box") || starts_with(word, "block") ||
        (lower_case(*word.at) == 'c' && !f->line.has_rows &&
         number_in((slice){word.at + 1, word.end}) > 0 && f->size <= DIGITS))
        f->line.lists_houses = true;
}

/* A minus sign makes -1 a blank, and any other number no digit. */
static void add_word(finder *f, slice word, bool is_negative)
{
    uint8_t cells[MOST_CELLS + LARGEST_SIZE];
    int count = read_cells(f, word = without_dressing(f, word), cells);

    if (count == 1 && is_negative)
        cells[0] = cells[0] <= 1 ? 0 : NO_DIGIT;

    if (count == 0) {
        pass_word(f, word);
        return;
    }
    if (count >= f->cell_count) /* it owes nothing to the numbers around it */
        end_stretch(f);
    if (f->stretch.count == 0) {
        f->stretch.label = number_in(word);
        f->stretch.label_cells = count;
    }
    if (f->stretch.count + count <= (int)sizeof f->stretch.cells)
        memcpy(f->stretch.cells + f->stretch.count, cells, (size_t)count);
    if (f->stretch.count <= (int)sizeof f->stretch.cells)
        f->stretch.count += count;
    f->stretch.ends_with_dot = word.end[-1] == '.';
    if (count >= f->cell_count)
        end_stretch(f);
}

/* "5.0" is 5. */
static slice take_word(slice *text)
{
    slice word = *text;

    while (length_of(*text) >= sizeof(sixteen) && are_plain_cells(text->at))
        text->at += sizeof(sixteen);
    while (!is_empty(*text) && is_in_word(*text->at))
        text->at++;
    word.end = text->at;
    slice rest = word, whole = take_all(&rest, "0123456789");
    return length_of(whole) - 1 < 2 && length_of(rest) > 1 && *rest.at++ == '.' &&
                   has_only(rest, "0")
               ? whole
               : word;
}

/* "r1c1: 6", "R1C1 = 6" or "r1c1 is 6". Returns false, taking nothing, for any other text. */
static bool take_placement(finder *f, slice *text)
{
    slice rest = {text->at + 1, text->end};
    int row = number_of(take_all(&rest, "0123456789"));
    int column =
        starts_with(rest, "c") && rest.at++ ? number_of(take_all(&rest, "0123456789")) : -1;
    slice joint = take_all(&rest, " \t*`\"':=->is\1");
    slice value = is_empty(rest) ? rest : take_word(&rest);

    value.end -= ends_with(value, ".") && length_of(value) > 1;
    int number = number_of(value);
    int digit = length_of(value) == 1 ? cell_of(f, *value.at) : digit_for(f->puzzle, number);
    int cell = board_cell(&f->puzzle->board, row - 1, column - 1);
    if (cell == ABSENT || !(has_any_of(joint, ":=>\1") || contains(joint, " is ")) ||
        (digit <= 0 && number < 0) || length_of(value) > 2)
        return false;
    pass_word(f, slice_of("at"));
    f->other_words--;
    f->placements++;
    f->placed[cell] =
        (uint8_t)(digit < 0 || digit > f->puzzle->size || ends_with(joint, "-") ? NO_DIGIT : digit);
    *text = rest;
    return true;
}

/* After a backslash: a line end that is still escaped, or one of TeX's commands. */
static void pass_escape(finder *f, slice *text)
{
    if (starts_with(*text, "n")) {
        text->at++;
        end_line(f);
    } else if (starts_with(*text, "\\")) {
        text->at++;
    } else {
        slice command = take_all(text, "abcdefghijklmnopqrstuvwxyz");
        if (ends_with(command, "color") || is_among(command, "cline colorbox"))
            take_until(text, '}');
    }
}

/* After "<": a tag of HTML parts cells as a space does, and ends a table's row as a line end does.
 */
static void pass_tag(finder *f, slice *text)
{
    enum { LONGEST_TAG = 200 };
    slice rest = {text->at, length_of(*text) > LONGEST_TAG ? text->at + LONGEST_TAG : text->end};
    const uint8_t *end = find_byte(rest, '>');
    bool closes = !is_empty(take_all(&rest, "/"));
    slice name = take_all(&rest, "abcdefghijklmnopqrstuvwxyz");

    if (end == rest.end || !is_among(name, "td th tr tbody thead span em div")) {
        end_stretch(f);
        return;
    }
    text->at = end + 1;
    if (spells(name, "tr") && (closes || f->stretch.count))
        end_line(f);
    else if (!spells(name, "tr"))
        take_all(text, " \t\r\n");
}

static void read_text(finder *f, slice text)
{
    for (const uint8_t *start = text.at; !is_empty(text);) {
        int c = *text.at, before = text.at > start ? text.at[-1] : ' ';
        bool is_full_stop = c == '.' && is_one_of(before, "*])}`$") &&
                            (length_of(text) == 1 || is_one_of(text.at[1], " \r\n"));
        bool is_negative = before == '-' && is_digit(c) &&
                           (text.at - start < 2 || is_one_of(text.at[-2], " \t\n,;|&[({\"'>"));
        f->line.is_empty &= is_one_of(c, " \t\r\n");
        if (lower_case(c) == 'r' && take_placement(f, &text))
            continue;
        if (is_in_word(c) && !is_full_stop) {
            add_word(f, take_word(&text), is_negative);
            continue;
        }
        text.at++;
        if (c == '\n' || (c == '\r' && !starts_with(text, "\n")))
            end_line(f);
        else if (c == '\\')
            pass_escape(f, &text);
        else if (c == '<')
            pass_tag(f, &text);
        else if (!is_one_of(c, " \t,;|!&/+-*`$\"'[](){}"))
            end_stretch(f);
    }
    end_line(f);
    settle_rows(f, true);
}

static attempt find_spelt(slice glyphs, const nonet_puzzle *p, symbol_set symbols, uint8_t *grid)
{
    finder f; /* not zeroed whole: its cells would take as long as the rest */

    f.puzzle = p;
    f.size = p->board.grid_count > 1 ? p->size : p->board.columns;
    f.cell_count = p->board.cell_count;
    f.symbols = symbols;
    f.grid = grid;
    f.found = ATTEMPT_NONE;
    f.stretch.count = f.rows.count = f.rows.labelled = f.placements = f.other_words = 0;
    memset(&f.line, 0, sizeof f.line);
    memcpy(f.placed, p->clues, (size_t)p->cell_count);
    read_text(&f, glyphs);
    if (f.found > ATTEMPT_PUZZLE || f.placements == 0)
        return f.found;
    memcpy(grid, f.placed, (size_t)p->cell_count);
    return memchr(grid, NO_DIGIT, (size_t)p->cell_count) ? ATTEMPT_DAMAGED
           : f.other_words > f.placements                ? ATTEMPT_REMARKS
                                                         : ATTEMPT_PLACED;
}

attempt nonet_find_attempt(slice glyphs, const nonet_puzzle *p, uint8_t *grid)
{
    attempt own = find_spelt(glyphs, p, p->symbols, grid);
    uint8_t other[MOST_CELLS];

    if (own == ATTEMPT_GRID || are_usual(p->symbols) || !p->board.lowest)
        return own;
    attempt usual = find_spelt(glyphs, p, (symbol_set){0}, other);
    if (usual > own)
        memcpy(grid, other, (size_t)p->board.cell_count);
    return usual > own ? usual : own;
}
