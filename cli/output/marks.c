#include "output/marks.h"

void put_marked_grid(worker *w, const uint8_t *grid, const uint16_t *marks)
{
    char text[NONET_TEXT_SIZE];

    if (!marks) {
        put_grid(w, grid, NULL);
        return;
    }
    /* A grid of marks is refused if a cell has none left. */
    if (settings.format == FORMAT_LINE || nonet_write("marks", grid, marks, text, sizeof text) < 0)
        nonet_write("sukaku", grid, marks, text, sizeof text);
    put_text(w->out, text);
}

void field_marked_grid(worker *w, const char *key, const uint8_t *grid, const uint16_t *marks)
{
    char text[NONET_TEXT_SIZE];

    if (!marks) {
        field_grid(w, key, grid);
        return;
    }
    nonet_write("sukaku", grid, marks, text, sizeof text);
    text[strcspn(text, "\n")] = '\0';
    field_text(w, key, text);
}
