/* A prompt is complete: the puzzle can be built again from its words alone. */
#include "rules/by_name.h"
#include "support/check.h"

typedef struct {
    nonet_puzzle *puzzle;
    int rule; /* whose clues are being listed, or -1 for regions */
    int regions, cells;
} rebuilding;

static int number_in(slice word)
{
    return spells(word, "X")   ? 10
           : spells(word, "V") ? 5
                               : (int)strtol((const char *)word.at, NULL, 10);
}

static void take_item(rebuilding *r, slice line)
{
    int cells[MOST_CELLS] = {0}, values[4] = {0}, cell_count = 0, value_count = 0;

    for (slice list = take_until(&line, ':'); !is_empty(list);) {
        slice word = take_until(&list, ' ');
        if (spells(word, "="))
            values[value_count++] = cell_count;
        else
            cells[cell_count++] = nonet_find_cell(&r->puzzle->board, word);
    }
    for (line = trim(line); !is_empty(line) && value_count < 4;)
        values[value_count++] = number_in(take_until(&line, ' '));
    for (int i = 0; r->rule < 0 && i < cell_count; i++)
        r->puzzle->regions[cells[i]] = (int8_t)r->regions;
    r->regions++;
    if (r->rule >= 0 && nonet_rules[r->rule]->shape != SHAPE_FLAG)
        CHECK_EQUAL(nonet_add_by_name(r->puzzle, slice_of(nonet_name_of_rule(r->rule)), cells,
                                      cell_count, values, value_count, NULL),
                    NONET_OK);
}

static void take_heading(rebuilding *r, slice name)
{
    for (r->rule = 0; r->rule + 1 < RULE_COUNT && !spells(name, nonet_rules[r->rule]->name);)
        r->rule++;
    if (nonet_rules[r->rule]->shape <= SHAPE_NEGATIVE)
        CHECK_EQUAL(nonet_add_flag(r->puzzle, (rule_id)r->rule, NULL), NONET_OK);
}

static void rebuild(slice text, nonet_puzzle *p)
{
    rebuilding r = {p, .rule = -1};

    for (take_until(&text, '\n'); !is_empty(text);) {
        slice line = take_until(&text, '\n');
        if (starts_with(line, "The board has ")) {
            int rows = number_in((slice){line.at + strlen("The board has "), line.end});
            nonet_puzzle_reset(p, rows, NULL);
        } else if (starts_with(line, "The board is made of")) {
            nonet_board board = {p->size, p->size, .lowest = 1, .highest = 9};
            while (starts_with(text, "- ")) {
                slice corners = take_until(&text, '\n');
                int at[4];
                for (int i = 0; i < 4; i++) {
                    take_until(&corners, i % 2 ? 'c' : 'r');
                    at[i] = number_in(corners);
                }
                board.grids[board.grid_count++] =
                    (board_grid){(uint8_t)(at[0] - 1), (uint8_t)(at[1] - 1),
                                 (uint8_t)(at[2] - at[0] + 1), (uint8_t)(at[3] - at[1] + 1)};
            }
            CHECK_EQUAL(nonet_complete_board(&board, NULL), NONET_OK);
            nonet_set_board(p, &board);
        } else if (starts_with(line, "There are no boxes")) {
            memset(p->regions, NO_REGION, sizeof p->regions);
        } else if (starts_with(line, "[")) {
            take_heading(&r, (slice){line.at + 1, find_byte(line, ']')});
        } else if (starts_with(line, "- ")) {
            take_item(&r, (slice){line.at + 2, line.end});
        } else if (has_only(line, "0123456789 .#")) {
            while (!is_empty(line)) {
                slice word = take_until(&line, ' ');
                if (!spells(word, "#"))
                    p->clues[r.cells++] = (uint8_t)number_in(word);
            }
        }
    }
}

int main(void)
{
    static const char *const orders[][2] = {{"9", "none"},
                                            {"12", "none"},
                                            {"9", "samurai"},
                                            {"6", "latin"},
                                            {"7", "jigsaw,killer"},
                                            {"9", "diagonal,arrow,thermo"},
                                            {"9", "windoku,xv"},
                                            {"6", "kropki"},
                                            {"9", "antiknight,renban"},
                                            {"9", "sandwich,little-killer"},
                                            {"9", "whispers,odd-even,quadruple"}};
    static char text[1 << 15];
    uint8_t wanted[NONET_CELLS], found[NONET_CELLS];
    nonet_puzzle made = {0}, rebuilt = {0};

    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        nonet_context *context = test_context();
        nonet_set(context, "size", orders[i][0]);
        nonet_set(context, "rules", orders[i][1]);
        CHECK_EQUAL(nonet_puzzle_generate(context, 1, 0, &made, NULL, NULL), NONET_OK);
        CHECK(nonet_puzzle_prompt(context, &made, text, sizeof text) > 0);
        rebuild(slice_of(text), &rebuilt);
        nonet_puzzle_fingerprint(&made, true, wanted);
        nonet_puzzle_fingerprint(&rebuilt, true, found);
        if (!CHECK(memcmp(wanted, found, sizeof found) == 0))
            fputs(text, stderr);
        nonet_set(context, "lang", "zh");
        CHECK(nonet_puzzle_prompt(context, &made, text, sizeof text) > 0);
        CHECK(strstr(text, "盘面") && !strstr(text, "digit"));
        nonet_context_free(context);
    }
    nonet_puzzle_release(&made);
    nonet_puzzle_release(&rebuilt);
    return checks_result();
}
