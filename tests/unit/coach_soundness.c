/* The human coach on seeded random puzzles of every size and rule: no step contradicts the
 * solution, every path fills the grid, and a step's premises alone prove what it concludes. */
#include "base/random.h"
#include "coach/human/route.h"
#include "api/context.h"
#include "coach/human/words.h"
#include "search/search.h"
#include "support/check.h"
#include "support/random_puzzles.h"

static nonet_context *context;
static random_stream chance = {13};
static nonet_puzzle puzzle;
static uint8_t solution[MOST_CELLS];
static layout l;
static route r;
static int proofs[64];

static bool is_unique(void)
{
    return nonet_puzzle_solutions(context, &puzzle, 2, NULL, NULL) == 1;
}

/* Fills the grid under the rules so far, from a few random clues. */
static void choose_solution(void)
{
    searcher s = {0};

    do {
        memset(puzzle.clues, 0, sizeof puzzle.clues);
        for (int i = 0; i < 2; i++)
            puzzle.clues[random_below(&chance, puzzle.cell_count)] =
                (uint8_t)(1 + random_below(&chance, puzzle.size));
    } while (nonet_search_count(&s, &puzzle, 1, solution) != 1);
    nonet_searcher_release(&s);
}

static void add_constraints(int rule, int wanted)
{
    for (int i = 0; i < wanted; i++)
        plant_constraint(&chance, &puzzle, rule, solution);
}

/* Takes clues away while the solution stays unique. */
static void dig(int tries)
{
    memcpy(puzzle.clues, solution, sizeof solution);
    for (int i = 0, cell = random_below(&chance, puzzle.cell_count); i < tries; i++) {
        cell = (cell + 37) % puzzle.cell_count;
        puzzle.clues[cell] = 0;
        if (!is_unique())
            puzzle.clues[cell] = solution[cell];
    }
}

static bool rests_on_uniqueness(const deduction *d)
{
    technique_search *find = nonet_rows[d->technique].find;

    return find == nonet_spot_rectangles || find == nonet_spot_unique_loops ||
           find == nonet_spot_bugs;
}

/* A grid of which only a step's premises are known. */
static nonet_puzzle premises_of(const deduction *d)
{
    nonet_puzzle known = puzzle;

    memset(known.clues, 0, sizeof known.clues);
    for (int i = 0; i < LIST_LENGTH(d, PREMISES, cell_digits); i++) {
        cell_digits gone = LIST_START(&r.steps, d, PREMISES, cell_digits)[i];
        known.candidates[gone.cell] &= ~gone.digits;
    }
    return known;
}

static void assume(nonet_puzzle *known, const part *node, bool is_true)
{
    known->candidates[cell_from(&node->cells, 0)] &= is_true ? node->digits : ~node->digits;
}

/* Each sentence of a net follows from the premises and the links that lead to it. */
static void prove_links(const deduction *d)
{
    nonet_puzzle known = premises_of(d);

    for (int i = 0; i < LIST_LENGTH(d, INFERENCES, inference); i++) {
        const inference *link = inference_of(&r.steps, d, i);
        if (link->from != link->to && !link->from_true)
            assume(&known, part_of(&r.steps, d, link->from), false);
        if (!link->sentence)
            continue;
        if (link->cause != CAUSE_CONTRADICTION)
            assume(&known, part_of(&r.steps, d, link->to), !link->to_true);
        if (link->cause != CAUSE_SUPPOSITION && link->cause != CAUSE_REFUTATION &&
            !CHECK_EQUAL(nonet_puzzle_solutions(context, &known, 1, NULL, NULL), 0))
            fprintf(stderr, "    %s\n", link->sentence);
        known = premises_of(d);
    }
}

/* The premises leave no room for the opposite of the conclusion. */
static void prove(const deduction *d, const uint32_t *removed)
{
    nonet_puzzle known = premises_of(d);
    int cell = d->cell;

    if (family_of(d) >= FAMILY_FORCING && proofs[d->technique] <= 4)
        prove_links(d);
    while (cell == NONE || (d->cell == NONE && !removed[cell]))
        cell = random_below(&chance, puzzle.cell_count);
    known.candidates[cell] &= d->cell == NONE ? removed[cell] : ~bit(d->digit);
    if (!CHECK_EQUAL(nonet_puzzle_solutions(context, &known, 1, NULL, NULL), 0))
        fprintf(stderr, "    by %s\n", nonet_rows[d->technique].name);
}

static void check_steps(const position *start, bool in_turn)
{
    position p = *start;
    buffer text = {0};

    for (int i = 0; i < length_of_book(&r.steps); i++) {
        const deduction *d = entry(&r.steps, i);
        uint32_t removed[MOST_CELLS], lost = 0, wrongly = 0;
        nonet_deduction_removals(&r.steps, d, &l, &p, removed);
        for (int cell = 0; cell < l.cell_count; cell++)
            lost |= removed[cell], wrongly |= removed[cell] & mask_of(solution[cell]);
        CHECK(!wrongly && (d->cell == NONE ? lost != 0 : d->digit + 1 == solution[d->cell]));
        CHECK(nonet_deduction_holds(&r.steps, d, &p));
        CHECK(l.allows_swaps || !rests_on_uniqueness(d));
        if (!rests_on_uniqueness(d) && l.size <= 9 &&
            proofs[d->technique]++ < (l.size < 9 ? 40 : 8))
            prove(d, removed);

        /* A gap whose role the step lacks would leave a hole. */
        buffer_clear(&text);
        nonet_say_step(&text, &l, &r.steps, d, &p, 0);
        if (!CHECK(!contains(contents(&text), " ,") && !contains(contents(&text), " .") &&
                   !contains(contents(&text), "()") && !contains(contents(&text), "in  ")))
            fprintf(stderr, "    %.*s\n", (int)text.size, text.bytes);
        if (in_turn)
            nonet_deduction_apply(&r.steps, d, &l, &p, 0);
    }
    CHECK(!in_turn || p.open_count == 0);
    free(text.bytes);
}

/* Checks the path, and all else that there was where singles first ran out. */
static void check_puzzle(technique_set rows)
{
    static const stop_signal never = {0};
    position start;

    CHECK_EQUAL(nonet_layout_build(&l, &puzzle, solution, true), NONET_OK);
    r.finder.l = &l;
    r.finder.stop = &never;
    r.rows = rows;
    nonet_position_start(&l, &start);
    CHECK_EQUAL(nonet_route_solve(&r, &start), NONET_OK);
    check_steps(&start, true);
    nonet_position_settle(&l, &start, BY_ANY_SINGLE);
    if (l.size > 9)
        return;
    r.rows &= ~nonet_rows_named(slice_of("als-xy-wing")) | (l.size < 9 ? ~(technique_set)0 : 0);
    CHECK_EQUAL(nonet_route_list(&r, &start), NONET_OK);
    check_steps(&start, false);
}

/* Each kind of net is made to do all the work, and then brute force. */
static void check_last_resorts(void)
{
    for (int row = 0; row < nonet_row_count; row++)
        if (nonet_rows[row].family > FAMILY_FORCING)
            check_puzzle(nonet_rows_named(slice_of("naked-single")) | (technique_set)1 << row |
                         nonet_rows_named(slice_of("brute-force")));
}

static void test_sizes(void)
{
    for (int size = SMALLEST_SIZE; size <= LARGEST_SIZE; size++) {
        int height = nonet_box_height(size);
        nonet_puzzle_reset(&puzzle, size, NULL);
        for (int cell = 0, row; row = cell / size, cell < size * size; cell++)
            solution[cell] =
                (uint8_t)(1 + (row % height * (size / height) + row / height + cell) % size);
        if (size <= 12)
            choose_solution();
        dig(size <= 12 ? size * size : 3 * size);
        check_puzzle(~(technique_set)0);
    }
}

static void test_rules(void)
{
    technique_set forcing = nonet_rows_named(slice_of("naked-single")) |
                            nonet_rows_named(slice_of("forcing-chain")) |
                            nonet_rows_named(slice_of("forcing-net"));

    for (int rule = 0; rule < RULE_COUNT; rule++) {
        bool is_flag = nonet_rules[rule]->shape <= SHAPE_NEGATIVE;
        nonet_puzzle_reset(&puzzle, rule == RULE_NEGATIVE_XV ? 8 : 6, NULL);
        if (is_flag)
            nonet_add_flag(&puzzle, (rule_id)rule, NULL);
        for (int tries = 0; !tries || (tries < 50 && !constraint_count(&puzzle)); tries++) {
            choose_solution();
            add_constraints(rule, is_flag ? 0 : rule == RULE_CAGE ? 12 : 5);
        }
        CHECK(nonet_has_rule(&puzzle, (rule_id)rule));
        dig(puzzle.cell_count);
        memset(proofs, 0, sizeof proofs);
        check_puzzle(~(technique_set)0);
        check_puzzle(forcing);
        check_last_resorts();
    }
}

/* Cells that hold the same digit can trade regions, which leaves the solution as it is. */
static void test_jigsaws(void)
{
    for (int round = 0; round < 4; round++) {
        nonet_puzzle_reset(&puzzle, 6 + round % 2 * 2, NULL);
        choose_solution();
        for (int trades = 0; trades < 4;) {
            int a = random_below(&chance, puzzle.cell_count),
                b = random_below(&chance, puzzle.cell_count);
            int8_t region = puzzle.regions[a];
            if (solution[a] == solution[b])
                puzzle.regions[a] = puzzle.regions[b], puzzle.regions[b] = region, trades++;
        }
        dig(puzzle.cell_count);
        check_puzzle(~(technique_set)0);
    }
}

/* The techniques for several clues are each made to do what they can. */
static void test_several_clues(void)
{
    static const rule_id rules[] = {RULE_ARROW,      RULE_LITTLE_KILLER, RULE_WHISPERS,
                                    RULE_DIFFERENCE, RULE_PALINDROME,    RULE_RENBAN,
                                    RULE_REGION_SUM, RULE_CAGE};
    static const char *const names[] = {"linked-clues", "digit-count",   "sum-bounds",
                                        "same-digit",   "rule-claiming", "aic"};
    enum { RULES = sizeof rules / sizeof *rules, NAMES = sizeof names / sizeof *names };
    technique_set proved = 0;

    for (int round = 0; round < RULES; round++) {
        nonet_puzzle_reset(&puzzle, 6, NULL);
        choose_solution();
        add_constraints((int)rules[round], 4);
        add_constraints((int)rules[(round + 1) % RULES], 3);
        dig(puzzle.cell_count);
        for (int i = 0; i < NAMES; i++) {
            memset(proofs, 0, sizeof proofs);
            check_puzzle(nonet_rows_named(slice_of(names[i])) |
                         nonet_rows_named(slice_of("naked-single")) |
                         nonet_rows_named(slice_of("brute-force")));
            for (int row = 0; row < nonet_row_count; row++)
                proved |= (technique_set)(proofs[row] > 0) << row;
        }
    }
    for (int i = 0; i < NAMES; i++)
        CHECK(!(~proved & nonet_rows_named(slice_of(names[i]))));
}

/* A player who only strikes out what each hint removes is never shown the same step twice. */
static void test_notes(void)
{
    const nonet_advice *advice;
    uint8_t grid[NONET_CELLS];
    uint32_t marks[NONET_CELLS];

    parse_grid("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
               grid); /* Arto Inkala's of 2012, which has no single */
    nonet_puzzle_from_grid(&puzzle, grid, NULL);
    for (int cell = 0; cell < NONET_CELLS; cell++)
        marks[cell] = mask_up_to(9);
    nonet_set(context, "notes", "yes");
    for (int round = 0; round < 2; round++) {
        uint32_t struck = 0;
        if (!CHECK_EQUAL(nonet_puzzle_hint(context, &puzzle, NULL, marks, NONET_ONE_STEP,
                                           NONET_REVEAL_ALL, &advice),
                         NONET_OK))
            break;
        for (int i = 0; i < advice->steps[0]->removed_count; i++) {
            nonet_candidate gone = advice->steps[0]->removed[i];
            struck |= marks[gone.cell] & mask_of(gone.digit);
            marks[gone.cell] &= ~mask_of(gone.digit);
        }
        CHECK(struck);
    }
    nonet_set(context, "notes", "no");
}

static void test_classic(void)
{
    enum { COUNT = 4 };
    uint8_t grids[COUNT][NONET_CELLS], solutions[COUNT][NONET_CELLS];

    memset(proofs, 0, sizeof proofs);
    nonet_set(context, "level", "diabolical");
    CHECK_EQUAL(nonet_generate(context, 13, 0, COUNT, *grids, *solutions), NONET_OK);
    parse_grid(INKALA, grids[0]);
    parse_grid(INKALA_SOLUTION, solutions[0]);
    for (int i = 0; i < COUNT; i++) {
        nonet_puzzle_from_grid(&puzzle, grids[i], NULL);
        memcpy(solution, solutions[i], NONET_CELLS);
        check_puzzle(~(technique_set)0);
    }
    check_last_resorts();
}

static int stop_in_the_end(void *polls_left)
{
    return --*(int *)polls_left < 0;
}

/* Without its strongest nets, the coach needs brute force for the example, and says so. With them
 * it needs none, and stops wherever it is asked to. */
static void test_last_resort(void)
{
    const nonet_advice *advice;
    uint8_t grid[NONET_CELLS];
    int polls_left = INT32_MAX;

    parse_grid(INKALA, grid);
    nonet_puzzle_from_grid(&puzzle, grid, NULL);
    for (int row = 0; row < nonet_row_count; row++)
        if (nonet_rows[row].family == FAMILY_RICH_NETS || nonet_rows[row].family == FAMILY_NESTED)
            context->coaching.without |= (technique_set)1 << row;
    CHECK_EQUAL(nonet_puzzle_explain(context, &puzzle, &advice), NONET_OK);
    CHECK_TEXT(advice->technique, "brute-force");
    CHECK(strstr(advice->text, "not by argument alone"));

    context->coaching.without = 0;
    nonet_on_stop(context, stop_in_the_end, &polls_left);
    CHECK_EQUAL(nonet_puzzle_explain(context, &puzzle, &advice), NONET_OK);
    CHECK_TEXT(advice->technique, "forcing-net");
    for (int polls = INT32_MAX - polls_left, quarter = 1; quarter < 4; quarter++) {
        polls_left = polls / 4 * quarter;
        CHECK_EQUAL(nonet_puzzle_explain(context, &puzzle, &advice), NONET_ERROR_STOPPED);
    }
    nonet_on_stop(context, NULL, NULL);
    nonet_set(context, "without", "none");
}

int main(void)
{
    context = test_context();
    test_classic();
    test_sizes();
    test_rules();
    test_jigsaws();
    test_last_resort();
    test_several_clues();
    test_notes();
    nonet_route_release(&r);
    nonet_layout_release(&l);
    nonet_puzzle_release(&puzzle);
    nonet_context_free(context);
    return checks_result();
}
