#include "scan/scan.h"

#include "puzzle/board.h"

enum { MOST_STRAYS = 6 };

/* e to the power of -cost / ONE, as (1 - x / n)^n. */
static float likelihood(int cost)
{
    float result = clamped(1 - (float)cost / (ONE * 256), 1);

    for (int i = 0; i < 8; i++)
        result *= result;
    return result;
}

static uint8_t percent_for(const cell_odds *odds, int digit)
{
    float total = 0;

    for (int i = 0; i < CLASSES; i++)
        total += likelihood(odds->costs[i]);
    return (uint8_t)(100 * likelihood(odds->costs[digit]) / total + 0.5f);
}

static int list_cells(const decision *d, certainty wanted, uint8_t *cells)
{
    int count = 0;

    for (int cell = 0; cell < CELLS; cell++)
        if (d->cells[cell] == wanted)
            cells[count++] = (uint8_t)cell;
    return count;
}

static void name_cells(buffer *text, const uint8_t *cells, int count)
{
    for (int i = 0; i < count; i++)
        nonet_print(text, "%s%s",
                    i == 0          ? ""
                    : i < count - 1 ? ", "
                                    : " and ",
                    nonet_name_cell(&nonet_classic_board, cells[i]).text);
}

/* Says what a user should know of the reading, and returns whether it can be trusted. */
static bool explain(reading *r, const decision *d, const mesh *m, int clues)
{
    const nonet_reading *record = &r->record;

    if (record->doubtful_count > 0) {
        buffer_add_text(&r->text, "could not be sure of ");
        name_cells(&r->text, record->doubtful, record->doubtful_count);
        return false;
    }
    if (clues < FEWEST_CLUES) {
        nonet_print(&r->text, "saw only %d of the %d clues that a puzzle needs", clues,
                    FEWEST_CLUES);
        return false;
    }
    /* One solution vouches for the grid. Without that, its lines must. */
    if (!d->has_one_solution && (m->goes_on || m->strays > MOST_STRAYS)) {
        buffer_add_text(&r->text, "saw no single solution, and the lines may not be a 9x9 grid's");
        return false;
    }
    if (record->settled_count > 0) {
        buffer_add_text(&r->text, "settled the unclear ");
        name_cells(&r->text, record->settled, record->settled_count);
        buffer_add_text(&r->text, " so that the puzzle has one solution");
    }
    return true;
}

/* Returns 1, or 0 for a grid without a digit, such as a crossword; or an error. */
static int read_grid(reading *r, lit_grid *lit, solver *engine, const pyramid *p, const mesh *m)
{
    cell_odds odds[CELLS];
    decision d;
    int clues = 0;

    if (stop_requested(&engine->stop))
        return NONET_ERROR_STOPPED;
    nonet_weigh_cells(p, m, r->straight, lit, odds);
    int status = nonet_settle(engine, odds, &d);
    if (status < 0)
        return status;
    for (int cell = 0; cell < CELLS; cell++) {
        r->grid[cell] = d.grid[cell];
        r->confidence[cell] = percent_for(&odds[cell], d.grid[cell]);
        clues += d.grid[cell] != 0;
    }
    r->record = (nonet_reading){.grid = r->grid,
                                .confidence = r->confidence,
                                .doubtful_count = list_cells(&d, CELL_DOUBTFUL, r->doubtful),
                                .settled_count = list_cells(&d, CELL_SETTLED, r->settled),
                                .doubtful = r->doubtful,
                                .settled = r->settled,
                                .side = GRID_SIDE,
                                .straightened = r->straight};
    buffer_clear(&r->text);
    r->record.sure = explain(r, &d, m, clues);
    buffer_add_byte(&r->text, '\0');
    r->record.text = ITEMS(&r->text, char);
    return r->text.failed ? NONET_ERROR_MEMORY : clues > 0;
}

static int read_grids(scanner *s, solver *engine, const pyramid *p)
{
    mesh grids[MOST_GRIDS];
    int found = nonet_locate_grids(p, &engine->stop, grids), count = 0;

    for (int i = 0; i < found; i++) {
        if (!s->readings[count] && !(s->readings[count] = calloc(1, sizeof(reading))))
            return NONET_ERROR_MEMORY;
        s->records[count] = &s->readings[count]->record;
        int read = read_grid(s->readings[count], &s->lit, engine, p, &grids[i]);
        if (read < 0)
            return read;
        count += read;
    }
    s->record = (nonet_picture){count, s->records};
    return found < 0 ? found : NONET_OK;
}

int nonet_scan_pixels(scanner *s, solver *engine, const pixels *source)
{
    pyramid p;
    int status = nonet_pyramid_build(&p, source) ? read_grids(s, engine, &p) : NONET_ERROR_MEMORY;

    nonet_pyramid_release(&p);
    return status;
}

void nonet_scanner_release(void *memory)
{
    scanner *s = memory;

    for (int i = 0; i < MOST_GRIDS && s->readings[i]; i++) {
        free(s->readings[i]->text.bytes);
        free(s->readings[i]);
    }
}
