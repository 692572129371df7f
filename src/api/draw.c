/* The public functions that draw a grid or a book. */
#include "api/context.h"
#include "draw/book.h"

static int keep_bytes(void *kept, const void *bytes, size_t size)
{
    buffer_add(kept, (slice){bytes, (const uint8_t *)bytes + size});
    return 0;
}

int nonet_svg(const uint8_t *grid, const uint8_t *clues, const uint16_t *candidates, char *text,
              size_t size)
{
    int status = nonet_check_puzzle(NULL, grid, candidates);
    buffer kept = {0};
    sink out = {.write = keep_bytes, .user = &kept};

    if (status == NONET_OK && clues)
        status = nonet_check_puzzle(NULL, clues, NULL);
    if (status < 0)
        return status;
    if (size && !text)
        return NONET_ERROR_ARGUMENT;
    nonet_write_board(&out, (board_view){grid ? grid : nonet_no_clues, clues, candidates});
    nonet_flush(&out);
    return nonet_hand_over(&kept, text, size);
}

int nonet_book_new(const char *rules, nonet_book **book)
{
    if (!book)
        return NONET_ERROR_ARGUMENT;
    *book = NULL;
    int status = check_rules(rules);
    if (status < 0)
        return status;
    if (!(*book = calloc(1, sizeof **book)))
        return NONET_ERROR_MEMORY;
    **book = NEW_BOOK;
    return NONET_OK;
}

void nonet_book_free(nonet_book *book)
{
    if (book)
        free(book->entries.bytes);
    free(book);
}

int nonet_book_set(nonet_context *context, nonet_book *book, const char *key, const char *value)
{
    if (!book || !key || !value)
        return refuse(context, "a book, a key and a value are needed");
    const setting *s = nonet_find_setting(nonet_book_settings, key);
    return s ? nonet_apply_setting(s, book, value, why(context))
             : refuse(context, "a book has no setting '%s'", key);
}

int nonet_book_add(nonet_context *context, nonet_book *book, const uint8_t *grid,
                   const uint16_t *candidates, const char *label)
{
    uint8_t solution[CELLS];

    if (!book)
        return refuse(context, "no book was given");
    int status = nonet_require_unique(context, grid, candidates, solution);
    return status < 0 ? status
                      : nonet_add_entry(book, grid ? grid : nonet_no_clues, candidates, solution,
                                        label ? label : "", why(context));
}

int nonet_book_write(nonet_context *context, const nonet_book *book, nonet_bytes_callback *write,
                     void *user)
{
    sink out = {.write = write, .user = user};

    if (!book || !write)
        return refuse(context, "a book and a callback are needed");
    if (book_size(book) == 0)
        return refuse(context, "the book has no puzzles");
    if (!nonet_write_book(&out, book))
        return noted(context, NONET_ERROR_MEMORY);
    return noted(context, nonet_flush(&out) ? NONET_OK : NONET_ERROR_STOPPED);
}
