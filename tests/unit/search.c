/* The general engine, held to the oracle on seeded puzzles, and to counts that are known. An
 * argument gives a number of further rounds, with other seeds. */
#include "rules/facts.h"
#include "support/lender.h"
#include "support/random_puzzles.h"

static searcher engine;
static nonet_puzzle p;
static uint8_t planted[MOST_CELLS];
static long verdicts[3], threads_started;

typedef struct {
    uint64_t sum; /* of the solutions' hashes, so that their order does not matter */
    int64_t count;
    uint8_t first[MOST_CELLS];
    digit_mask used[MOST_CELLS];
} summary;

static int note(void *user, const uint8_t *solution)
{
    summary *s = user;
    random_stream hash = {0};

    if (s->count++ == 0)
        memcpy(s->first, solution, (size_t)p.cell_count);
    for (int cell = 0; cell < p.cell_count; cell++) {
        hash.state = random_next(&hash) + solution[cell];
        s->used[cell] |= mask_of(solution[cell]);
    }
    s->sum += hash.state;
    return 0;
}

/* No fact may prune a digit that some solution has. */
static void check_pruning(const summary *all)
{
    fact_list facts = {0};
    digit_mask kept[MOST_CELLS];
    bool sound = nonet_list_facts(&facts, &p) == NONET_OK;

    for (int i = 0; i < fact_count(&facts) && sound; i++) {
        const fact *f = fact_at(&facts, i);
        sound = nonet_prune_fact(&facts, f, all->used, kept);
        for (int j = 0; j < f->count && sound; j++)
            sound = kept[j] == all->used[fact_cells(&facts, f)[j]];
    }
    CHECK(sound);
    nonet_facts_release(&facts);
}

static int count_down(void *steps)
{
    return --*(int *)steps < 0;
}

/* Adds clues until the oracle is quick. */
static int64_t ask_oracle(summary *all)
{
    for (int cell = 0;;) {
        int steps = 20000 / p.cell_count + p.size * 4;
        *all = (summary){0};
        int64_t count =
            nonet_oracle_list(&p, &(stop_signal){count_down, &steps}, NONET_NO_LIMIT, note, all);
        if (count >= 0)
            return count;
        for (int added = 0; added < p.size / 2; cell = (cell + 29) % p.cell_count) {
            added += !p.clues[cell];
            p.clues[cell] = planted[cell];
        }
    }
}

static int note_part(void *user, const uint8_t *solution)
{
    summary *s = user;

    CHECK(memcmp(s->first, solution, (size_t)p.cell_count) < 0);
    note(s, solution);
    memcpy(s->first, solution, (size_t)p.cell_count);
    return 0;
}

/* The oracle lists the parts' solutions, which must be the puzzle's; in order, they must rise. */
static void check_parts(const summary *wanted, bool in_order, int most)
{
    static uint8_t parts[40 * MOST_CELLS];
    summary got = {0};
    int count = nonet_search_split(&engine, &p, in_order, most, parts);

    CHECK(count >= 1 && count <= most);
    CHECK(count > 1 || wanted->count < 2 || most < p.size || p.board.extra_cells);
    for (int i = 0; i < count; i++) {
        nonet_puzzle part = p;
        memcpy(part.clues, parts + i * p.cell_count, (size_t)p.cell_count);
        nonet_oracle_list(&part, &(stop_signal){0}, NONET_NO_LIMIT, in_order ? note_part : note,
                          &got);
    }
    CHECK_EQUAL(got.count, wanted->count);
    CHECK(got.sum == wanted->sum);
}

static void check_answers(const summary *wanted, int to_lend, bool cannot_start)
{
    int64_t count = wanted->count, limit = count * 2 / 3 + 1;
    uint8_t smallest[MOST_CELLS] = {0};
    digit_mask used[MOST_CELLS] = {0};

    threads_started += lend(to_lend, cannot_start);
    CHECK_EQUAL(nonet_search_count(&engine, &p, NONET_NO_LIMIT, NULL), count);
    threads_started += lend(to_lend, cannot_start);
    CHECK_EQUAL(nonet_search_count(&engine, &p, limit, NULL), count ? limit : 0);
    threads_started += lend(to_lend, cannot_start);
    CHECK_EQUAL(nonet_search_solve(&engine, &p, smallest), count < 2 ? count : 2);
    CHECK(memcmp(smallest, wanted->first, sizeof smallest) == 0);
    threads_started += lend(to_lend, cannot_start);
    CHECK_EQUAL(nonet_search_candidates(&engine, &p, used), count < 2 ? count : 2);
    CHECK(memcmp(used, wanted->used, sizeof used) == 0);
}

/* Puzzles that the oracle can do would seldom reach the learner or another thread, so those are
 * also called at once. */
static void hold_to_oracle(void)
{
    crew lent = {.threads = threads, .user = &lender, .is_eager = true};
    summary wanted;
    int64_t count = ask_oracle(&wanted);
    static precedents known;

    forget_precedents(&known, p.cell_count);
    for (int learns = 1; learns >= 0; learns--) {
        summary got = {0};
        engine.always_learns = learns;
        CHECK_EQUAL(nonet_search_list(&engine, &p, NONET_NO_LIMIT, note, &got), count);
        CHECK(got.sum == wanted.sum);
        engine.precedents = learns ? &known : NULL;
        check_answers(&wanted, 0, false);
        engine.crew = &lent;
        check_answers(&wanted, 3, wanted.sum % 8 == 1);
        engine.crew = NULL;
    }
    check_parts(&wanted, false, 1 + (int)(wanted.sum % 40));
    check_parts(&wanted, true, p.size + 5);
    if (count > 0)
        check_pruning(&wanted);
    verdicts[count < 2 ? count : 2]++;
}

static void test_rules_alone_and_in_pairs(uint64_t seed)
{
    for (int first = 0; first < RULE_COUNT; first++)
        for (int second = first; second<RULE_COUNT; second += second> RULE_REGION_SUM ? 5 : 1) {
            random_stream random =
                random_for(seed, (uint64_t)first * RULE_COUNT + (uint64_t)second);
            int rules[] = {first, second};
            random_puzzle(&random, &engine, &p, 4, rules, 2, 1, 14, planted);
            hold_to_oracle();
            random_puzzle(&random, &engine, &p, 6, rules, 2, 3, first == second ? 29 : 27, planted);
            hold_to_oracle();
        }
}

/* Formulas differ more among themselves than a named rule's constraints do. */
static void test_formulas(uint64_t seed)
{
    for (uint64_t i = 0; i < 150; i++) {
        random_stream random = random_for(seed, i);
        random_puzzle(&random, &engine, &p, i % 2 ? 4 : 6, &(int){RULE_CUSTOM}, 1, 3,
                      i % 2 ? 15 : 27, planted);
        hold_to_oracle();
    }
}

static void test_sizes(uint64_t seed)
{
    for (int size = SMALLEST_SIZE; size <= LARGEST_SIZE; size++) {
        random_stream random = random_for(seed, (uint64_t)size);
        int rules[4];
        for (int i = 0; i < 4; i++)
            rules[i] = RULE_EXTRA_REGION + random_below(&random, RULE_COUNT - RULE_EXTRA_REGION);
        random_puzzle(&random, &engine, &p, size, rules, 4, 3, 4 * size, planted);
        hold_to_oracle();
    }
}

/* Without clues, sums that overlap make the engine derive, and explain, all that it can. */
static void test_sums(uint64_t seed)
{
    static const int rules[] = {RULE_CAGE, RULE_LITTLE_KILLER, RULE_ARROW, RULE_REGION_SUM,
                                RULE_CAGE};

    for (uint64_t i = 0; i < 12; i++) {
        random_stream random = random_for(seed, i);
        random_puzzle(&random, &engine, &p, 5 + (int)i % 2, rules + i % 4, 2, 5, 33, planted);
        hold_to_oracle();
    }
}

/* These are beyond the oracle, and take the engine through all its methods. But a wrong deduction
 * would lose the planted solution, and a missed one would let a false solution through. */
static int check_lawful(void *found_planted, const uint8_t *solution)
{
    breach where;

    CHECK(!nonet_find_breach(&p, solution, &where));
    *(int *)found_planted += memcmp(solution, planted, (size_t)p.cell_count) == 0;
    return 0;
}

static void test_without_clues(uint64_t seed)
{
    static const int rules[] = {RULE_LITTLE_KILLER, RULE_CAGE,     RULE_ARROW,
                                RULE_RENBAN,        RULE_SANDWICH, RULE_WHISPERS};

    for (uint64_t i = 0; i < 5; i++) {
        random_stream random = random_for(seed, i);
        int found_planted = 0;
        nonet_puzzle_reset(&p, 8, NULL);
        random_solution(&random, &engine, &p, planted);
        for (int added = 0; added < 26; added++)
            plant_constraint(&random, &p, rules[i + (uint64_t)added % 2], planted);
        if (nonet_search_list(&engine, &p, 500, check_lawful, &found_planted) < 500)
            CHECK_EQUAL(found_planted, 1);
    }
}

/* Each rule, with so few clues that there are conflicts to learn from. The plain engine, which the
 * oracle holds, shares with the learner only what it knows before a guess. */
static void test_learning_each_rule(uint64_t seed)
{
    enum { MOST_LISTED = 60 };

    for (int rule = 0; rule < RULE_COUNT; rule++) {
        random_stream random = random_for(seed, (uint64_t)rule);
        int rules[] = {rule, random_below(&random, RULE_COUNT)};
        summary plain = {0}, learnt = {0};
        random_puzzle(&random, &engine, &p, 8, rules, 2, 8, 60, planted);
        for (int cell = 0; nonet_search_list(&engine, &p, MOST_LISTED, note, &plain) == MOST_LISTED;
             cell = (cell + 29) % p.cell_count) {
            plain = (summary){0};
            p.clues[cell] = planted[cell];
        }
        engine.always_learns = true;
        CHECK_EQUAL(nonet_search_list(&engine, &p, NONET_NO_LIMIT, note, &learnt), plain.count);
        CHECK(learnt.sum == plain.sum);
        engine.always_learns = false;
    }
}

/* Many long sums pass the solver's limits, so they are left to their rule's pruning. Pairs of cells
 * have no such way out, and then the plain engine goes on alone. */
static void test_too_many_clauses(void)
{
    random_stream random = {1};
    int found_planted = 0;

    nonet_puzzle_reset(&p, 9, NULL);
    random_solution(&random, &engine, &p, planted);
    for (int cell = 0; cell < p.cell_count; cell += 4)
        p.clues[cell] = planted[cell];
    for (int added = 0; added < 6; added++)
        plant_constraint(&random, &p, RULE_LITTLE_KILLER, planted);
    int64_t count = nonet_search_count(&engine, &p, 300, NULL);
    for (int copy = 0; copy < 1500; copy++) {
        constraint c = *constraint_at(&p, copy);
        cell_id cells[MOST_CELLS];
        memcpy(cells, constraint_cells(&p, &c), (size_t)c.count * sizeof *cells);
        CHECK_EQUAL(nonet_add_constraint(&p, c, cells, NULL, NULL), NONET_OK);
    }
    engine.always_learns = true;
    CHECK_EQUAL(nonet_search_list(&engine, &p, 300, check_lawful, &found_planted), count);

    cell_id line[MOST_CELLS];
    nonet_puzzle_reset(&p, 16, NULL);
    for (int i = 0; i < MOST_CELLS; i++)
        line[i] = (cell_id)(i % 2);
    for (int copy = 0; copy < 100; copy++)
        nonet_add_constraint(&p,
                             (constraint){.rule = RULE_WHISPERS, .value = 12, .count = MOST_CELLS},
                             line, NULL, NULL);
    int64_t guesses = engine.guesses, learnt = engine.clauses_learnt;
    CHECK_EQUAL(nonet_search_list(&engine, &p, 2, check_lawful, &found_planted), 2);
    CHECK(engine.guesses > guesses && engine.clauses_learnt == learnt);
    engine.always_learns = false;
}

static void test_windows(uint64_t seed)
{
    random_stream random = {seed};

    for (int size = 4; size <= 9; size += 5) {
        nonet_puzzle_reset(&p, size, NULL);
        CHECK_EQUAL(nonet_add_windows(&p, NULL), NONET_OK);
        random_solution(&random, &engine, &p, planted);
        memcpy(p.clues, planted, (size_t)size * (size_t)(size - 4));
        hold_to_oracle();
    }
}

/* Long enough to restart and forget clauses between solutions. */
static void test_against_classic_engine(void)
{
    uint8_t grid[NONET_CELLS], wanted[NONET_CELLS], got[NONET_CELLS];

    parse_grid("8..........36......7........5...7.......457.....1...3...1....68..85...1..9....4..",
               grid);
    nonet_puzzle_reset(&p, 9, NULL);
    memcpy(p.clues, grid, sizeof grid);
    int64_t learnt = engine.clauses_learnt,
            count = nonet_count(NULL, grid, NULL, NONET_NO_LIMIT, NULL);
    CHECK_EQUAL(nonet_search_count(&engine, &p, NONET_NO_LIMIT, NULL), count);
    engine.always_learns = true;
    CHECK_EQUAL(nonet_search_count(&engine, &p, NONET_NO_LIMIT, NULL), count);
    CHECK(engine.clauses_learnt - learnt > 1000);
    CHECK_EQUAL(nonet_search_solve(&engine, &p, got), nonet_solve(NULL, grid, NULL, wanted));
    CHECK(memcmp(got, wanted, sizeof got) == 0);
    engine.always_learns = false;
}

/* The diamonds and the middle lines cover each cell evenly, so each digit is in an even number of
 * diamonds. Nine runs of four digits cannot do that. Backtracking would not find that soon. */
static void test_parity(void)
{
    nonet_puzzle_reset(&p, 9, NULL);
    for (int box = 0; box < 9; box++) {
        cell_id cells[4] = {1, 9, 19, 11};
        for (int i = 0; i < 4; i++)
            cells[i] = (cell_id)(cells[i] + box / 3 * 27 + box % 3 * 3);
        if (box == 4)
            CHECK_EQUAL(nonet_search_count(&engine, &p, 1, NULL), 1);
        nonet_add_constraint(&p, (constraint){.rule = RULE_RENBAN, .value = NO_VALUE, .count = 4},
                             cells, NULL, NULL);
    }
    CHECK_EQUAL(nonet_search_count(&engine, &p, 1, NULL), 0);
}

static int always(void *user)
{
    (void)user;
    return 1;
}

static int refuse(void *user, const uint8_t *solution)
{
    (void)solution;
    return always(user);
}

static void test_known_counts_and_stopping(void)
{
    nonet_puzzle_reset(&p, 4, NULL);
    CHECK_EQUAL(nonet_search_count(&engine, &p, NONET_NO_LIMIT, NULL), 288);
    CHECK_EQUAL(nonet_search_count(&engine, &p, 7, NULL), 7);
    CHECK_EQUAL(nonet_search_list(&engine, &p, 7, refuse, NULL), NONET_ERROR_STOPPED);
    p.candidates[5] = 0;
    CHECK_EQUAL(nonet_search_count(&engine, &p, 7, NULL), 0);

    /* There are 56 reduced Latin squares of order 5, and each has 4! orders of its last rows. */
    nonet_puzzle_reset(&p, 5, NULL);
    memcpy(p.clues, "\1\2\3\4\5", 5);
    CHECK_EQUAL(nonet_search_count(&engine, &p, NONET_NO_LIMIT, NULL), 56 * 24);

    nonet_puzzle_reset(&p, 25, NULL);
    engine.stop.callback = always;
    CHECK_EQUAL(nonet_search_count(&engine, &p, NONET_NO_LIMIT, NULL), NONET_ERROR_STOPPED);
    engine.stop.callback = NULL;
}

int main(int argc, char **argv)
{
    for (uint64_t seed = 0; seed <= (argc > 1 ? strtoull(argv[1], NULL, 10) : 0); seed++) {
        test_rules_alone_and_in_pairs(seed);
        test_formulas(seed);
        test_sizes(seed);
        test_sums(seed);
        test_without_clues(seed);
        test_learning_each_rule(seed);
        test_windows(seed);
    }
    printf("%ld unsolvable, %ld unique, %ld multiple; %ld clauses\n", verdicts[0], verdicts[1],
           verdicts[2], (long)engine.clauses_learnt);
    CHECK(engine.clauses_learnt > 1000);
    CHECK(verdicts[0] > 50 && verdicts[1] > 50 && verdicts[2] > 50);
    test_against_classic_engine();
    test_parity();
    test_too_many_clauses();
    test_known_counts_and_stopping();
    nonet_searcher_release(&engine);
    nonet_puzzle_release(&p);
    CHECK(threads_started > 1000);
    return checks_result();
}
