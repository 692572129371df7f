/* A collection has 81 digits there. The app's own export has "version: N", and then for each cell
 * "value|notes|editable|", with one or two fields of notes. A clue is a value that is not editable.
 */
#include "text/forms/opensudoku.h"

#include "puzzle/board.h"
#include "text/loose/value.h"

void nonet_read_game_data(scope *s, slice data, reading *r)
{
    if (!starts_with(data, "version:")) {
        nonet_read_value(s, data, r);
        return;
    }
    data.at += strlen("version:");
    for (data = trim(data); !is_empty(data) && is_digit(*data.at);)
        data.at++;
    data = strip(data, " \t\r\n|");
    int fields = count_bytes(data, '|') + 1, notes = fields / CELLS - 2;
    if (fields % CELLS != 0 || notes < 1 || notes > 2)
        nonet_refuse(r, "the game has %d fields, expected 3 or 4 for each of 81 cells", fields);

    for (int cell = 0; cell < CELLS && !is_refused(r); cell++) {
        slice value = take_until(&data, '|');
        for (int i = 0; i < notes; i++)
            take_until(&data, '|');
        slice editable = take_until(&data, '|');
        if (length_of(value) != 1 || !is_digit(*value.at) ||
            !(spells(editable, "0") || spells(editable, "1")))
            nonet_refuse(r, "the game is damaged at %s",
                         nonet_name_cell(&nonet_classic_board, cell).text);
        else
            r->grid[cell] =
                spells(editable, "0") || s->is_position ? (uint8_t)(*value.at - '0') : 0;
    }
}
