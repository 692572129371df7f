/* A libFuzzer target. Whatever the bytes, the reader must give the same records however they are
 * cut, kept rows must add up to the text, and each puzzle must survive being written and read. */
#include "support/transcript.h"
#include "text/reply/reply.h"

typedef struct {
    const nonet_record *original;
    int records;
} comparison;

static void compare(void *user, const nonet_record *record)
{
    comparison *c = user;

    if (c->records++ || !record->grid || memcmp(record->grid, c->original->grid, NONET_CELLS) != 0)
        abort();
}

/* One square grid with named rules alone. It must have a link, which keeps its title and words. */
static bool is_plain_fpuzzles(const nonet_puzzle *puzzle)
{
    const char *rule;

    for (int i = 0; (rule = nonet_puzzle_rule(puzzle, i)); i++)
        if (!strcmp(rule, "samurai") || !strcmp(rule, "board") || !strcmp(rule, "nonet_rules"))
            return false;
    return true;
}

static void add_for_comparing(void *text, const nonet_record *record)
{
    if (!record->puzzle)
        abort();
    add_puzzle_text(text, is_plain_fpuzzles(record->puzzle) ? "fpuzzles" : "line", record->puzzle);
}

static void link_and_read_back(const nonet_record *record)
{
    const nonet_puzzle *puzzle = record->puzzle;
    buffer link = {0}, before = {0}, after = {0};
    bool has_link =
        is_plain_fpuzzles(puzzle) || nonet_puzzle_write("link", puzzle, NULL, NULL, 0) >= 0;

    add_puzzle_text(&link, has_link ? "link" : "line", puzzle);
    add_for_comparing(&before, record);
    read_in_pieces(contents(&link), (reading_plan){0}, add_for_comparing, &after);
    if (!before.bytes || !after.bytes || before.size != after.size ||
        memcmp(before.bytes, after.bytes, before.size) != 0)
        abort();
    free(link.bytes);
    free(before.bytes);
    free(after.bytes);
}

static void write_and_read_back(void *turn, const nonet_record *record)
{
    static const char *const forms[] = {"line", "sdm",   "rows",   "grid",
                                        "sdk",  "marks", "sukaku", "opensudoku"};
    char text[NONET_TEXT_SIZE];
    comparison c = {record, 0};

    if (!(record->grid || record->puzzle) == !record->problem)
        abort();
    if (record->puzzle)
        link_and_read_back(record);
    if (!record->grid)
        return;
    if (nonet_write(forms[++*(size_t *)turn % 8], record->grid, NULL, text, sizeof text) < 0)
        abort();
    read_in_pieces(slice_of(text), (reading_plan){0}, compare, &c);
    if (c.records != 1)
        abort();
}

/* `user` is the text that no row has matched yet, or is ended if the text was refused. */
static void match_row(void *user, const nonet_record *record)
{
    slice *text = user;

    if (!record->row) {
        text->at = text->end;
        return;
    }
    if (record->row->size > length_of(*text) ||
        memcmp(record->row->text, text->at, record->row->size) != 0)
        abort();
    text->at += record->row->size;
}

/* As a reply, the text gives no grid or one whose digits are in range. */
static void find_grid(slice text)
{
    static const int sizes[] = {9, 4, 9, 6, 12, 25};
    static nonet_puzzle puzzle;
    static buffer room;
    uint8_t grid[MOST_CELLS];

    nonet_puzzle_reset(&puzzle, sizes[length_of(text) % 6], NULL);
    puzzle.symbols =
        length_of(text) % 7 ? (symbol_set){0} : (symbol_set){"ABCDEFGHIJKLMNOPQRSTUVWXY"};
    if (nonet_find_answer(text, &puzzle, &room, grid))
        for (int cell = 0; cell < puzzle.cell_count; cell++)
            if (grid[cell] > puzzle.size)
                abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    slice text = {data, data + size}, unmatched = text;
    reading_plan plan = {
        .piece_size = 1 + size % 97, .column = size % 5 ? NULL : "id", .keeps_rows = size % 3 == 0};

    plan.answer = plan.keeps_rows && size % 2 ? "solution" : NULL;
    plan.size = size % 7 == 0 ? "4" : NULL;
    find_grid(text);
    if (!reads_the_same_in_pieces(text, plan))
        abort();
    bool may_be_utf16 = size >= 2 && data[0] >= 0xfe;
    if (!plan.keeps_rows) {
        read_in_pieces(text, plan, write_and_read_back, &size);
    } else if (!may_be_utf16) {
        read_in_pieces(text, plan, match_row, &unmatched);
        if (!is_empty(unmatched))
            abort();
    }
    return 0;
}
