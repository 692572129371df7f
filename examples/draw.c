/* Draws the puzzle that is its argument, of any size and rules, as an SVG. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <nonet.h>

static int draw(const nonet_puzzle *puzzle)
{
    int length = nonet_puzzle_svg("picture", puzzle, NULL, NULL, 0);
    char *svg = length < 0 ? NULL : malloc((size_t)length + 1);

    if (!svg)
        return 1;
    nonet_puzzle_svg("picture", puzzle, NULL, svg, (size_t)length + 1);
    fputs(svg, stdout);
    free(svg);
    return 0;
}

int main(int count, char **arguments)
{
    const nonet_record *record;
    nonet_reader *reader;
    int status = 1;

    if (count != 2 || nonet_reader_new("any", &reader) != NONET_OK)
        return 1;
    nonet_reader_feed(reader, arguments[1], strlen(arguments[1]));
    int found = nonet_reader_next(reader, &record);
    if (found == 0) { /* it waits for the end of the text */
        nonet_reader_feed(reader, "", 0);
        found = nonet_reader_next(reader, &record);
    }
    if (found == 1 && record->puzzle)
        status = draw(record->puzzle);
    nonet_reader_free(reader);
    return status;
}
