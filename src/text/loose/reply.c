/* A STRETCH is cells with nothing between them but spaces, commas, bars, brackets and markup. One
 * that is as long as a grid is a grid. Shorter ones are rows, which make a grid if exactly enough
 * of them follow each other. So a missing cell or row is never borrowed from the words around. */
#include "text/loose/reply.h"

#include "text/loose/fold.h"
#include "text/syntax/plain_line.h"

enum { NOT_A_CELL = -1, LONGEST_LABEL = 3 /* "12." */ };

typedef struct {
    int size, cell_count;
    symbol_set symbols;
    uint8_t *grid;
    bool found;

    struct {
        uint8_t cells[MOST_CELLS + LONGEST_LABEL];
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

/* ---- Rows ---- */

static void take_grid(finder *f, const uint8_t *cells)
{
    memcpy(f->grid, cells, (size_t)f->cell_count);
    f->found = true;
    f->rows.count = f->rows.labelled = 0;
}

/* Whether the first row may only number the columns. */
static bool may_have_header(const finder *f)
{
    for (int i = 0; i < f->size; i++)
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
    if (is_last)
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
    } else if (count < f->cell_count && count % f->size == 0) {
        add_to_rows(f, f->stretch.cells, count);
    } else if (is_labelled_row(f, count)) {
        add_to_rows(f, f->stretch.cells + f->stretch.label_cells, f->size);
        f->rows.labelled++;
    } else {
        settle_rows(f, true);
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
    int digit = digit_value(c, 36) - digit_value(symbol_of(f->symbols, 1), 36) + 1;

    if (digit >= 1 && digit <= f->size && (is_digit(c) || is_letter(c)))
        return digit;
    return is_one_of(c, ".0_?xX") ? 0 : NOT_A_CELL;
}

/* One or two decimal digits, perhaps with a full stop, or else -1. */
static int number_in(slice word)
{
    int number = 0;

    word.end -= word.end[-1] == '.';
    if (is_empty(word) || length_of(word) > 2)
        return -1;
    for (; !is_empty(word); word.at++) {
        if (!is_digit(*word.at))
            return -1;
        number = 10 * number + *word.at - '0';
    }
    return number;
}

/* Stores the word's cells, and returns how many: 0 if it is no cells, or too many. */
static int read_cells(const finder *f, slice word, uint8_t *cells)
{
    int count = (int)length_of(word), number = number_in(word);

    if (length_of(word) > (size_t)f->cell_count + 1)
        return 0;
    if (f->size > 9 && number >= 0 && number <= f->size && f->symbols == SYMBOLS_1_G) {
        cells[0] = (uint8_t)number;
        cells[1] = 0;
        return 1 + (word.end[-1] == '.');
    }
    if (count >= CELLS && f->size == DIGITS && f->symbols == SYMBOLS_1_G &&
        read_plain_cells(word.at, cells)) {
        cells[CELLS] = 0;
        return count == CELLS || word.end[-1] == '.' ? count : 0;
    }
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
    if (starts_with(word, "col") || starts_with(word, "box") || starts_with(word, "block"))
        f->line.lists_houses = true;
}

static void add_word(finder *f, slice word)
{
    uint8_t cells[MOST_CELLS + 1];
    int count = read_cells(f, word, cells);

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

static slice take_word(slice *text)
{
    slice word = *text;

    while (length_of(*text) >= sizeof(sixteen) && are_plain_cells(text->at))
        text->at += sizeof(sixteen);
    while (!is_empty(*text) && is_in_word(*text->at))
        text->at++;
    word.end = text->at;
    return word;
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
        while (!is_empty(*text) && is_letter(*text->at))
            text->at++;
    }
}

static void read_reply(finder *f, slice text)
{
    for (int before = ' '; !is_empty(text); before = text.at[-1]) {
        int c = *text.at;
        bool is_full_stop = c == '.' && is_one_of(before, "*])}`$") &&
                            (length_of(text) == 1 || is_one_of(text.at[1], " \r\n"));
        f->line.is_empty &= is_one_of(c, " \t\r\n");
        if (is_in_word(c) && !is_full_stop) {
            add_word(f, take_word(&text));
            continue;
        }
        text.at++;
        if (c == '\n' || (c == '\r' && !starts_with(text, "\n")))
            end_line(f);
        else if (c == '\\')
            pass_escape(f, &text);
        else if (!is_one_of(c, " \t,;|&/+-*`$\"'[](){}"))
            end_stretch(f);
    }
    end_line(f);
    settle_rows(f, true);
}

static bool find_spelt(slice glyphs, int size, symbol_set symbols, uint8_t *grid)
{
    finder f; /* not zeroed whole: its cells would take as long as the rest */

    f.size = size;
    f.cell_count = size * size;
    f.symbols = symbols;
    f.grid = grid;
    f.found = false;
    f.stretch.count = f.rows.count = f.rows.labelled = 0;
    memset(&f.line, 0, sizeof f.line);
    read_reply(&f, glyphs);
    return f.found;
}

/* A short cut for the commonest reply, whose last digits are a classic grid on one line. */
static bool ends_with_plain_grid(slice text, uint8_t *grid)
{
    const uint8_t *end = text.end;

    while (end > text.at && is_one_of(end[-1], " \n\r*`\"'$}."))
        end--;
    if (end - text.at < CELLS || text.end - end > DIGITS)
        return false;
    slice after = {end + starts_with((slice){end, text.end}, "."), text.end};
    return !starts_with(after, ".") &&
           (end - text.at == CELLS || is_one_of(end[-CELLS - 1], " \n*`\"'${:")) &&
           end[-CELLS] != '.' && read_plain_cells(end - CELLS, grid);
}

bool nonet_find_grid(slice reply, const nonet_puzzle *p, buffer *room, uint8_t *grid)
{
    buffer_clear(room);
    if (p->size == DIGITS && p->symbols == SYMBOLS_1_G && ends_with_plain_grid(reply, grid))
        return true;
    uint8_t *out = buffer_extend(room, length_of(reply));
    slice glyphs = out ? nonet_fold(reply, out) : slice_of("");

    return find_spelt(glyphs, p->size, p->symbols, grid) ||
           (p->symbols != SYMBOLS_1_G && find_spelt(glyphs, p->size, SYMBOLS_1_G, grid));
}
