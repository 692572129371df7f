/* Seeded puzzles with any rules, made around a solution so that most can be solved. */
#ifndef TESTS_RANDOM_PUZZLES_H
#define TESTS_RANDOM_PUZZLES_H

#include "rules/formula/formula.h"
#include "base/random.h"
#include "rules/rules.h"
#include "search/search.h"

/* A walk by king's moves, which may revisit cells. */
static inline int random_walk(random_stream *random, int size, int count, cell_id *cells)
{
    int row = random_below(random, size), column = random_below(random, size);

    for (int i = 0; i < count; i++) {
        cells[i] = (cell_id)(row * size + column);
        while (row * size + column == cells[i]) {
            row = abs(row + random_below(random, 3) - 1) % size;
            column = abs(column + random_below(random, 3) - 1) % size;
        }
    }
    return count;
}

enum { LONGEST_RANDOM_PAYLOAD = 2048 };

static inline void put_random_node(random_stream *random, formula f, int depth)
{
    int size = f.puzzle->size, kind = NODE_ALL + (depth < 2 ? 0 : 2), cells[6],
        lengths[] = {0, 0, 0, 1, 3, 3, 3, 5, 6, 6, 4};
    cell_id walk[6];

    kind += random_below(random, NODE_VARIETY + 1 - kind);
    kind = depth == 0 && random_below(random, 3) == 0 ? NODE_ANY : kind;
    for (int i = 0, count = random_walk(random, size, lengths[kind], walk); i < count; i++)
        cells[i] = walk[i];
    size_t start = nonet_open_node(f, (node_kind)kind, cells, lengths[kind]);
    int all = (int)mask_up_to(size);
    for (int i = 0; i < 2 && kind <= NODE_ANY; i++)
        put_random_node(random, f, depth + 1);
    for (int i = kind == NODE_PAIRS ? size : kind == NODE_DIGITS || kind == NODE_CONNECTED; i > 0;
         i--)
        nonet_put_int(f, random_below(random, all + 1));
    for (int i = 0; i < 4 && kind == NODE_SUM; i++)
        nonet_put_int(f, i ? random_below(random, 4) - 1 : random_below(random, 2 * size));
    for (int i = 0; i < 2 && kind == NODE_CONNECTED; i++)
        nonet_put_int(f, i ? random_below(random, 4) : 3);
    for (int i = 0; i < 2 + 3 * 7 && kind == NODE_AUTOMATON; i++)
        nonet_put_int(f, i == 0 ? 1 : random_below(random, i > 1 && i % 3 == 1 ? all + 1 : 3));
    nonet_close_node(f, start);
}

/* A constraint that may be malformed. */
static inline constraint random_constraint(random_stream *random, const nonet_puzzle *p, int rule,
                                           cell_id *cells, int *payload)
{
    constraint c = {.rule = rule, .value = NO_VALUE};
    rule_shape shape = nonet_rules[rule]->shape;
    int size = p->size, length = shape == SHAPE_CELL   ? 1
                                 : shape == SHAPE_PAIR ? 2
                                                       : 2 + random_below(random, 4);

    if (shape == SHAPE_FORMULA) {
        buffer written = {0};
        put_random_node(random, (formula){p, &written}, 0);
        memcpy(payload, written.bytes, written.size);
        c.payload_count = (int)COUNT(&written, int);
        free(written.bytes);
    } else if (shape == SHAPE_OUTSIDE) {
        house_list line;
        nonet_list_house(p, random_below(random, 2 * size), &line);
        memcpy(cells, line.cells, sizeof line.cells);
        c.count = line.count;
    } else if (shape == SHAPE_DIAGONAL) {
        int slope = random_below(random, 2) ? 1 : -1;
        for (int column = random_below(random, size); column >= 0 && column < size;
             column += slope, c.count++)
            cells[c.count] = (cell_id)(c.count * size + column);
    } else if (shape == SHAPE_ARROW) {
        c.bulb = 1 + (random_below(random, 3) == 0);
        c.count = 1 + random_walk(random, size, c.bulb + length - 1, cells + 1);
        memmove(cells, cells + 1, (size_t)c.bulb * sizeof *cells);
    } else if (shape == SHAPE_PARTS) {
        c.count = random_walk(random, size, 1 + random_below(random, 3), cells) + 1;
        cells[c.count - 1] = cells[c.count - 2];
        c.count += random_walk(random, size, 1 + random_below(random, 3), cells + c.count);
    } else {
        c.count = random_walk(random, size, length, cells);
    }
    for (int i = shape == SHAPE_DIGITS ? random_below(random, 4) : -1; i >= 0; i--)
        payload[c.payload_count++] = value_of(p, 1 + random_below(random, size));
    if (nonet_rules[rule]->value != VALUE_NONE && random_below(random, 8))
        c.value = random_below(random, 2 + c.count * size);
    return c;
}

/* Adds a constraint that the solution obeys, if one turns up soon; or any, if `solution` is NULL.
 */
static inline void plant_constraint(random_stream *random, nonet_puzzle *p, int rule,
                                    const uint8_t *solution)
{
    cell_id cells[LARGEST_SIZE];
    int payload[LONGEST_RANDOM_PAYLOAD];
    breach where;

    for (int tries = 0; tries < 200; tries++) {
        int before = constraint_count(p);
        if (nonet_add_constraint(p, random_constraint(random, p, rule, cells, payload), cells,
                                 payload, NULL) != NONET_OK)
            continue;
        if (!solution ||
            !nonet_is_broken(p, constraint_at(p, constraint_count(p) - 1), solution, &where))
            return;
        if (constraint_count(p) > before)
            nonet_remove_constraint(p, before);
    }
}

/* Keeps the usual boxes, swaps some cells between them, or leaves some or all cells in none. */
static inline void vary_regions(random_stream *random, nonet_puzzle *p, const uint8_t *solution)
{
    int style = random_below(random, 5);

    for (int cell = 0; cell < p->cell_count; cell++) {
        int other = random_below(random, p->cell_count);
        int8_t region = p->regions[cell];
        if (style == 0 && solution[cell] == solution[other]) {
            p->regions[cell] = p->regions[other];
            p->regions[other] = region;
        }
        if (style == 1 || (style == 2 && other < p->size))
            p->regions[cell] = NO_REGION;
    }
}

/* Some solution, chosen by random first clues. If the rules allow none, it is all ones. */
static inline void random_solution(random_stream *random, searcher *s, nonet_puzzle *p,
                                   uint8_t *solution)
{
    memset(solution, 1, MOST_CELLS);
    for (int clues = 4; clues >= 0; clues--) {
        for (int i = 0; i < clues; i++)
            p->clues[random_below(random, p->cell_count)] =
                (uint8_t)(1 + random_below(random, p->size));
        int64_t found = nonet_search_count(s, p, 1, solution);
        memset(p->clues, 0, sizeof p->clues);
        if (found > 0)
            return;
    }
}

/* A puzzle with `each` constraints of each of the rules, and `empty` cells without a clue. */
static inline void random_puzzle(random_stream *random, searcher *s, nonet_puzzle *p, int size,
                                 const int *rules, int rule_count, int each, int empty,
                                 uint8_t *solution)
{
    nonet_puzzle_reset(p, size, NULL);
    for (int i = 0; i < rule_count; i++)
        if (nonet_rules[rules[i]]->shape <= SHAPE_NEGATIVE)
            nonet_add_flag(p, (rule_id)rules[i], NULL);
    random_solution(random, s, p, solution);
    vary_regions(random, p, solution);
    for (int i = 0; i < rule_count * each; i++)
        if (nonet_rules[rules[i / each]]->shape > SHAPE_NEGATIVE)
            plant_constraint(random, p, rules[i / each],
                             random_below(random, 12 * each) ? solution : NULL);
    for (int cell = 0; cell < p->cell_count; cell++) {
        bool is_empty_cell = random_below(random, p->cell_count - cell) < empty;
        empty -= is_empty_cell;
        p->clues[cell] = is_empty_cell ? 0 : solution[cell];
        if (random_below(random, 30) == 0)
            p->candidates[cell] &= (digit_mask)random_next(random) | mask_of(solution[cell]);
    }
}

#endif
