/* The public function that reads pictures. */
#include "scan/scan.h"

#include <string.h>

#include "api/context.h"

typedef struct {
    nonet_context *context;
    nonet_puzzle *puzzle;
} puzzle_maker;

static int make_puzzle(const puzzle_maker *maker, const layout *l, const uint8_t *clues)
{
    const nonet_board square = {
        .rows = l->size, .columns = l->size, .lowest = 1, .highest = l->size};
    int status = nonet_puzzle_reshape(NULL, maker->puzzle, &square);

    if (status == NONET_OK)
        status = nonet_puzzle_fill(NULL, maker->puzzle, clues, NULL, l->regions);
    for (int cage = 0; cage < l->cage_count && status == NONET_OK; cage++) {
        int cells[GRID_CELLS], count = 0;
        for (int cell = 0; cell < l->size * l->size; cell++)
            if (l->cages[cell] == cage)
                cells[count++] = cell;
        status =
            nonet_puzzle_add(NULL, maker->puzzle, "killercage", cells, count, &l->sums[cage], 1);
    }
    return status;
}

static int64_t count_to_two(void *user, const layout *l, const uint8_t *clues)
{
    const puzzle_maker *maker = user;

    if (is_classic(l))
        return nonet_solver_count(&maker->context->solver, clues, NULL, 2, NULL);
    int status = make_puzzle(maker, l, clues);
    for (const char *rest = l->rules; rest && *rest && status == NONET_OK; rest += *rest == ',') {
        char rule[16] = {0};
        size_t length = strcspn(rest, ",");
        memcpy(rule, rest, length);
        rest += length;
        status = nonet_puzzle_add(NULL, maker->puzzle, rule, NULL, 0, NULL, 0);
    }
    if (status < 0) /* a misread cage may be one that no puzzle can have */
        return status == NONET_ERROR_MEMORY ? status : 0;
    return nonet_puzzle_solutions(maker->context, maker->puzzle, 2, NULL, NULL);
}

/* A marking's rule is left for the caller to add, since it is never guessed. */
static int write_line(const puzzle_maker *maker, reading *r)
{
    int status = make_puzzle(maker, &r->layout, r->clues);

    if (status == NONET_ERROR_MEMORY)
        return status;
    int length = nonet_puzzle_write("line", maker->puzzle, NULL, NULL, 0);
    if (length < 0)
        return length;
    free(r->line);
    if (!(r->record.line = r->line = malloc((size_t)length + 1)))
        return NONET_ERROR_MEMORY;
    length = nonet_puzzle_write("line", maker->puzzle, NULL, r->line, (size_t)length + 1);
    if (length > 0)
        r->line[length - 1] = '\0'; /* in place of the newline */
    return length < 0 ? length : NONET_OK;
}

static int scan_with(nonet_context *context, scanner *s, const pixels *source)
{
    puzzle_maker maker = {context, NULL};
    const solution_counter counter = {count_to_two, &maker};
    int status = nonet_puzzle_new(DIGITS, &maker.puzzle);

    if (status == NONET_OK)
        status = nonet_scan_pixels(s, &counter, &context->solver.stop, source);
    for (int i = 0; status == NONET_OK && i < s->record.reading_count; i++)
        status = write_line(&maker, s->readings[i]);
    nonet_puzzle_free(maker.puzzle);
    return status;
}

int nonet_scan(nonet_context *context, const uint8_t *bytes, int width, int height, int channels,
               size_t stride, const nonet_picture **picture)
{
    if (picture)
        *picture = NULL;
    if (!context || !bytes || !picture)
        return refuse(context, "the call needs a context, pixels, and a place for its result");
    context->latest = (any_record){0};
    if (width < 1 || height < 1 || (int64_t)width * height > NONET_MOST_PIXELS)
        return refuse(context, "a picture must have from 1 pixel to 100 megapixels, not %d x %d",
                      width, height);
    if (channels < 1 || channels > 4)
        return refuse(context, "a pixel must have 1 to 4 channels, not %d", channels);
    if (stride < (size_t)width * (size_t)channels)
        return refuse(context, "a row of %d pixels does not fit a stride of %d", width,
                      (int)stride);

    scanner *s = nonet_workspace(context, ROOM_SCAN, sizeof *s, nonet_scanner_release);
    const pixels source = {bytes, width, height, channels, stride};
    int status = s ? scan_with(context, s, &source) : NONET_ERROR_MEMORY;
    if (status == NONET_OK)
        *picture = context->latest.picture = &s->record;
    return noted(context, status);
}
