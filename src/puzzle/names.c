#include "puzzle/names.h"

#include <assert.h>
#include <string.h>

/* Not snprintf: an explanation names thousands of cells. */
static void add_part(place_name *name, const char *word, int number)
{
    char *out = name->text + strlen(name->text);

    while (*word)
        *out++ = *word++;
    if (number >= 10)
        *out++ = (char)('0' + number / 10);
    *out = (char)('0' + number % 10);
}

place_name nonet_name_cell(int size, int cell)
{
    place_name name = {""};

    assert(size <= LARGEST_SIZE && cell >= 0 && cell < size * size);
    add_part(&name, "r", cell / size + 1);
    add_part(&name, "c", cell % size + 1);
    return name;
}

place_name nonet_name_house(int size, int house)
{
    static const char *const kinds[] = {"row ", "column ", "box "};
    place_name name = {""};

    assert(size <= LARGEST_SIZE && house >= 0 && house < 3 * size);
    add_part(&name, kinds[house / size], house % size + 1);
    return name;
}
