#include "coach/phrases.h"

#include <stdarg.h>
#include <string.h>

static void put_bytes(list *text, const char *bytes, size_t size)
{
    char *room = nonet_list_add(text, size, 1);

    if (room)
        memcpy(room, bytes, size);
}

static void put_string(list *text, const char *string)
{
    put_bytes(text, string, strlen(string));
}

static void put_number(list *text, int number)
{
    if (number >= 10)
        put_number(text, number / 10);
    put_bytes(text, &"0123456789"[number % 10], 1);
}

static void put_cells(list *text, cell_set cells, const char *last_joint)
{
    for (int cell, count = 0; next_cell(&cells, &cell); count++) {
        put_string(text, joint(count == 0, !any_cell(cells), last_joint));
        put_string(text, "r");
        put_number(text, row_of(cell) + 1);
        put_string(text, "c");
        put_number(text, column_of(cell) + 1);
    }
}

/* Digits, or houses of one kind. */
static void put_members(list *text, unsigned set, const char *last_joint)
{
    for (int member, count = 0; next_bit(&set, &member); count++) {
        put_string(text, joint(count == 0, !set, last_joint));
        put_number(text, member % 9 + 1);
    }
}

static void put_kind(list *text, int house)
{
    put_string(text, house >= FIRST_BOX ? "box" : house >= FIRST_COLUMN ? "column" : "row");
}

static void put_houses(list *text, house_set houses, const char *last_joint)
{
    put_kind(text, lowest_bit(houses));
    put_string(text, !(houses & (houses - 1)) ? " " : houses >> FIRST_BOX ? "es " : "s ");
    put_members(text, houses, last_joint);
}

static void put_one(list *text, char directive, int value)
{
    switch (directive) {
    case 'c':
        put_cells(text, only_cell(value), "");
        break;
    case 'd':
        put_number(text, value + 1);
        break;
    case 'h':
        put_houses(text, 1u << value, "");
        break;
    case 'k':
        put_kind(text, value);
        break;
    case 'r':
        put_number(text, value / 10);
        put_string(text, ".");
        put_number(text, value % 10);
        break;
    case '>':
        put_string(text, "\n");
        while (value-- > 0)
            put_string(text, "  ");
        break;
    default:
        put_number(text, value);
    }
}

void nonet_say(list *text, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    for (const char *percent; (percent = strchr(format, '%'));) {
        bool either = percent[1] == '|';
        const char *last_joint = either ? " or " : " and ";
        char directive = percent[1 + either];

        put_bytes(text, format, (size_t)(percent - format));
        format = percent + 2 + either;
        if (directive == 's')
            put_string(text, va_arg(arguments, const char *));
        else if (directive == 'C')
            put_cells(text, *va_arg(arguments, const cell_set *), last_joint);
        else if (directive == 'D')
            put_members(text, va_arg(arguments, unsigned), last_joint);
        else if (directive == 'H')
            put_houses(text, va_arg(arguments, house_set), last_joint);
        else
            put_one(text, directive, va_arg(arguments, int));
    }
    put_string(text, format);
    va_end(arguments);
}

void nonet_end_text(list *text)
{
    put_bytes(text, "", 1);
}
