#include "text/forms/puzzle_writer.h"

#include "rules/by_name.h"
#include "text/forms/fpuzzles_writer.h"
#include "text/syntax/lz_string.h"

typedef void form_writer(const nonet_puzzle *p, const uint8_t *digits, buffer *out);

static void write_line(const nonet_puzzle *p, const uint8_t *digits, buffer *out)
{
    char *room = buffer_extend(out, (size_t)p->cell_count);

    for (int cell = 0; room && cell < p->cell_count; cell++)
        room[cell] = symbol_of(p->symbols, digits[cell]);
}

/* Numbers, which are the same in every spelling. */
static void write_rows(const nonet_puzzle *p, const uint8_t *digits, buffer *out)
{
    for (int cell = 0; cell < p->cell_count; cell++) {
        buffer_add_text(out, cell == 0 ? "" : cell % p->size ? " " : "\n");
        nonet_print(out, "%*d", p->size > 9 ? 2 : 1, digits[cell]);
    }
}

static void write_ruler(int size, int box_width, buffer *out)
{
    for (int column = 0; column < size; column++)
        buffer_add_text(out, column % box_width ? "--" : "+---");
    buffer_add_byte(out, '+');
}

/* Regions that are not boxes are not drawn. */
static void write_grid(const nonet_puzzle *p, const uint8_t *digits, buffer *out)
{
    int size = p->size, box_height = nonet_height_of_boxes(p);
    int box_width = box_height > 1 ? size / box_height : size;

    box_height = box_height > 1 ? box_height : size;
    write_ruler(size, box_width, out);
    for (int row = 0; row < size; row++) {
        buffer_add_byte(out, '\n');
        for (int column = 0; column < size; column++)
            nonet_print(out, "%s%c ", column % box_width ? "" : "| ",
                        symbol_of(p->symbols, *digits++));
        buffer_add_byte(out, '|');
        if ((row + 1) % box_height == 0) {
            buffer_add_byte(out, '\n');
            write_ruler(size, box_width, out);
        }
    }
}

static void write_fpuzzles(const nonet_puzzle *p, const uint8_t *digits, buffer *out)
{
    nonet_write_fpuzzles(p, digits, false, out);
}

static void write_link(const nonet_puzzle *p, const uint8_t *digits, buffer *out)
{
    buffer json = {0}, packed = {0};

    nonet_write_fpuzzles(p, digits, true, &json);
    nonet_lz_pack(contents(&json), &packed);
    buffer_add_text(out, "https://sudokupad.app/fpuzzles");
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

bool nonet_write_puzzle(const char *form, const nonet_puzzle *p, const uint8_t *digits, buffer *out)
{
    static const struct {
        const char *name;
        form_writer *write_bare, *write_whole; /* a grid alone, and a puzzle with its rules */
    } forms[] = {{"line", write_line, write_fpuzzles},
                 {"rows", write_rows, NULL},
                 {"grid", write_grid, NULL},
                 {"fpuzzles", NULL, write_fpuzzles},
                 {"link", NULL, write_link}};

    for (size_t i = 0; i < sizeof forms / sizeof forms[0]; i++) {
        if (strcmp(form, forms[i].name) != 0)
            continue;
        if (forms[i].write_bare && (digits || !nonet_rule_of_puzzle(p, 0)))
            forms[i].write_bare(p, digits ? digits : p->clues, out);
        else if (forms[i].write_whole)
            forms[i].write_whole(p, digits, out);
        else
            return false;
        buffer_add_byte(out, '\n');
        return true;
    }
    return false;
}
