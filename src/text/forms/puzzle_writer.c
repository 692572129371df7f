#include "text/forms/puzzle_writer.h"

#include "base/language.h"
#include "rules/by_name.h"
#include "rules/formula/wording.h"
#include "text/forms/fpuzzles_writer.h"
#include "text/forms/iss.h"
#include "text/syntax/lz_string.h"

typedef void form_writer(const nonet_puzzle *p, const uint8_t *digits, buffer *out);

static void write_symbols(const nonet_puzzle *p, const uint8_t *digits, int count, buffer *out)
{
    char *room = buffer_extend(out, (size_t)count);

    for (int cell = 0; room && cell < count; cell++)
        room[cell] = symbol_of(p->symbols, digits[cell]);
}

static void write_line(const nonet_puzzle *p, const uint8_t *digits, buffer *out)
{
    write_symbols(p, digits, p->board.cell_count, out);
}

static void write_extra(const nonet_puzzle *p, const uint8_t *digits, buffer *out)
{
    write_symbols(p, (digits ? digits : p->clues) + p->board.cell_count, p->board.extra_cells, out);
}

static void end_line(buffer *out)
{
    while (out->size && out->bytes[out->size - 1] == ' ')
        out->size--;
    buffer_add_byte(out, '\n');
}

/* Numbers, which are the same in every spelling. A blank is 0 unless that is a digit. */
static void write_rows(const nonet_puzzle *p, const uint8_t *digits, buffer *out)
{
    const nonet_board *b = &p->board;

    for (int row = 0; row < b->rows; row++) {
        for (int column = 0; column < b->columns; column++) {
            int cell = board_cell(b, row, column), digit = cell == ABSENT ? 0 : digits[cell];
            nonet_print(out, "%*s ", b->highest > 9 ? 2 : 1,
                        cell == ABSENT         ? ""
                        : !digit && !b->lowest ? "."
                                               : NUMBER(value_of(p, digit)));
        }
        end_line(out);
    }
    out->size -= !out->failed;
}

static bool has_cell_at(const nonet_board *b, int row, int column)
{
    return board_cell(b, row, column) != ABSENT;
}

static void write_ruler(const nonet_board *b, int row, int box_width, buffer *out)
{
    for (int column = 0, was_ruled = false; column <= b->columns; column++) {
        bool is_ruled = has_cell_at(b, row, column) || has_cell_at(b, row - 1, column);
        if (column % box_width == 0)
            buffer_add_text(out, is_ruled ? "+-" : was_ruled ? "+ " : "  ");
        buffer_add_text(out, is_ruled ? "--" : "  ");
        was_ruled = is_ruled;
    }
    end_line(out);
}

/* Regions that are not boxes are not drawn. */
static void write_grid(const nonet_puzzle *p, const uint8_t *digits, buffer *out)
{
    const nonet_board *b = &p->board;
    int box_height = nonet_height_of_boxes(p);
    int box_width = box_height > 1 ? p->size / box_height : b->columns;

    box_height = box_height > 1 ? box_height : b->rows;
    for (int row = 0; row < b->rows; row++) {
        if (row % box_height == 0)
            write_ruler(b, row, box_width, out);
        for (int column = 0; column <= b->columns; column++) {
            int cell = board_cell(b, row, column);
            if (column % box_width == 0)
                buffer_add_text(out,
                                cell != ABSENT || has_cell_at(b, row, column - 1) ? "| " : "  ");
            nonet_print(out, "%c ", cell == ABSENT ? ' ' : symbol_of(p->symbols, digits[cell]));
        }
        end_line(out);
    }
    write_ruler(b, b->rows, box_width, out);
    out->size -= !out->failed;
}

static void write_fpuzzles(const nonet_puzzle *p, const uint8_t *digits, buffer *out)
{
    nonet_write_fpuzzles(p, digits, false, out);
}

/* Another program would pass over a custom rule, so there it is drawn and put in words. */
static void write_for_export(const nonet_puzzle *p, const uint8_t *digits, buffer *out)
{
    nonet_write_fpuzzles(p, digits, nonet_has_rule(p, RULE_CUSTOM), out);
}

/* SudokuPad would show another puzzle for a board of nonet's own, or a rule that it cannot draw. */
static bool suits_other_programs(const nonet_puzzle *p)
{
    return is_ordinary(&p->board) && !nonet_what_cannot_be_drawn(p);
}

/* Such a puzzle goes without the address. */
static void write_link(const nonet_puzzle *p, const uint8_t *digits, buffer *out)
{
    buffer json = {0}, packed = {0};

    nonet_write_fpuzzles(p, digits, suits_other_programs(p), &json);
    nonet_lz_pack(contents(&json), &packed);
    buffer_add_text(out, suits_other_programs(p) ? "https://sudokupad.app/fpuzzles" : "");
    for (slice rest = contents(&packed); !is_empty(rest); rest.at++) {
        if (is_one_of(*rest.at, "+/="))
            nonet_print(out, "%%%02X", *rest.at);
        else
            buffer_add_byte(out, *rest.at);
    }
    out->failed |= json.failed || packed.failed;
    free(json.bytes);
    free(packed.bytes);
}

/* Whether its cells alone say all. */
static bool is_bare(const nonet_puzzle *p)
{
    return !nonet_rule_of_puzzle(p, nonet_is_samurai(&p->board)) && !has_fog(p);
}

bool nonet_write_puzzle(const char *form, const nonet_puzzle *p, const uint8_t *digits, buffer *out)
{
    static const struct {
        const char *name;
        form_writer *write_bare, *write_whole; /* a grid alone, and a puzzle with its rules */
        bool is_for_other_programs;
    } forms[] = {{"line", write_line, write_fpuzzles, false},
                 {"field", write_line, write_link, false},
                 {"rows", write_rows, NULL, false},
                 {"grid", write_grid, NULL, false},
                 {"extra", NULL, write_extra, false},
                 {"fpuzzles", NULL, write_for_export, true},
                 {"link", NULL, write_link, true}};

    if (strcmp(form, "iss") == 0) {
        bool fits = nonet_write_iss(p, out);
        buffer_add_byte(out, '\n');
        return fits;
    }
    for (size_t i = 0; i < sizeof forms / sizeof forms[0]; i++) {
        if (strcmp(form, forms[i].name) != 0)
            continue;
        if (forms[i].write_bare && (digits || is_bare(p)))
            forms[i].write_bare(p, digits ? digits : p->clues, out);
        else if (forms[i].write_whole &&
                 (!forms[i].is_for_other_programs || suits_other_programs(p)))
            forms[i].write_whole(p, digits, out);
        else
            return false;
        buffer_add_byte(out, '\n');
        return true;
    }
    return false;
}
