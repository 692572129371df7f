/* The SAT solver, held to brute force on seeded formulas, and to problems whose answer is known. */
#include "search/sat/sat.h"
#include "base/random.h"
#include "support/check.h"

enum { SMALL = 14, SMALL_CLAUSES = 60, WIDTH = 3 };

static sat *solver;
static int64_t conflicts_met;

static void renew(int variables)
{
    solver = nonet_sat_renew(solver);
    for (int i = 0; i < variables; i++)
        nonet_sat_new_literal(solver, 1);
}

static literal literal_of(int variable)
{
    return (literal)(2 * variable + 2);
}

static sat_result solve(const literal *assumed, int count)
{
    int64_t left = INT32_MAX;

    nonet_sat_assume(solver, assumed, count);
    sat_result result = nonet_sat_solve(solver, &left);
    conflicts_met += INT32_MAX - left;
    return result;
}

/* A bit of `falses` for each variable. */
static bool satisfies(unsigned falses, literal (*clauses)[WIDTH], int count)
{
    for (int i = 0; i < count; i++) {
        bool holds = false;
        for (int j = 0; j < WIDTH; j++)
            holds |= (falses >> (clauses[i][j] / 2 - 1) & 1) == (clauses[i][j] & 1u);
        if (!holds)
            return false;
    }
    return true;
}

/* Literals repeat and clash within a clause. The last clause is assumed instead. */
static void test_against_brute_force(void)
{
    int satisfied = 0;

    for (uint64_t seed = 0; seed < 100; seed++) {
        random_stream random = random_for(seed, 0);
        literal clauses[SMALL_CLAUSES][WIDTH], *assumed = clauses[SMALL_CLAUSES - 1];
        unsigned falses = 0;
        renew(SMALL);
        for (int i = 0; i < SMALL_CLAUSES * WIDTH; i++)
            clauses[i / WIDTH][i % WIDTH] = (literal)(2 + random_below(&random, 2 * SMALL));
        assumed[1] = assumed[2] = assumed[0];
        for (int i = 0; i < SMALL_CLAUSES - 1; i++)
            nonet_sat_add(solver, clauses[i], WIDTH);
        nonet_sat_start(solver, NULL);
        while (falses < 1u << SMALL && !satisfies(falses, clauses, SMALL_CLAUSES))
            falses++;
        sat_result result = solve(assumed, WIDTH);
        CHECK_EQUAL(result, falses < 1u << SMALL ? SAT_SATISFIED : SAT_REFUTED);
        falses = 0;
        for (int variable = 0; variable < SMALL; variable++)
            falses |= (unsigned)!nonet_sat_truths(solver)[literal_of(variable)] << variable;
        CHECK(result == SAT_REFUTED || satisfies(falses, clauses, SMALL_CLAUSES));
        satisfied += result == SAT_SATISFIED;
    }
    CHECK(satisfied > 15 && satisfied < 85);
}

/* Eight pigeons fit seven holes only if the first is excused. Assumptions come before that, in such
 * numbers and with so many clauses that the deeper levels cannot save their tallies. */
static void test_pigeons(int idle_levels, int idle_clauses)
{
    enum { HOLES = 7, EXCUSED = (HOLES + 1) * HOLES, IDLE, MOST_IDLE = 1000 };
    literal assumed[MOST_IDLE + 1], holes[HOLES + 1];

    renew(IDLE + MOST_IDLE);
    for (int pigeon = 0; pigeon <= HOLES; pigeon++) {
        for (int hole = 0; hole < HOLES; hole++) {
            holes[hole] = literal_of(pigeon * HOLES + hole);
            for (int other = 0; other < pigeon; other++)
                nonet_sat_add(
                    solver,
                    (literal[]){negation(holes[hole]), negation(literal_of(other * HOLES + hole))},
                    2);
        }
        holes[HOLES] = pigeon == 0 ? literal_of(EXCUSED) : NEVER;
        nonet_sat_add(solver, holes, HOLES + 1);
    }
    for (int i = 0; i < MOST_IDLE; i++)
        assumed[i] = literal_of(IDLE + i);
    for (int i = 0; i < idle_clauses; i++)
        nonet_sat_add(solver, assumed + i % 100, WIDTH);
    nonet_sat_start(solver, NULL);
    assumed[idle_levels] = negation(literal_of(EXCUSED));
    conflicts_met = 0;
    CHECK_EQUAL(solve(assumed, idle_levels + 1), SAT_REFUTED);
    CHECK(conflicts_met > 1000); /* so that clauses were pruned */
    CHECK_EQUAL(solve(assumed, idle_levels), SAT_SATISFIED);
    CHECK(nonet_sat_truths(solver)[literal_of(EXCUSED)]);
    nonet_sat_add(solver, &assumed[idle_levels], 1);
    CHECK_EQUAL(solve(NULL, 0), SAT_REFUTED);
}

static int count_models(int variables)
{
    int models = 0;

    for (; solve(NULL, 0) == SAT_SATISFIED; models++) {
        literal other[MOST_BOOLEANS];
        for (int i = 0; i < variables; i++)
            other[i] = literal_of(i) ^ nonet_sat_truths(solver)[literal_of(i)];
        nonet_sat_add(solver, other, variables);
    }
    return models;
}

/* The clause is too long for one tally. A literal that is excluded twice cannot be true. */
static void test_exactly_one(void)
{
    enum { LENGTH = 200 };
    literal literals[LENGTH + 2];

    for (int repeats = 0; repeats < 2; repeats++) {
        renew(LENGTH);
        for (int i = 0; i < LENGTH; i++)
            literals[i] = literal_of(i);
        literals[LENGTH] = NEVER;
        literals[LENGTH + 1] = literals[0];
        nonet_sat_add(solver, literals, LENGTH + 2);
        nonet_sat_exclude(solver, literals, LENGTH + 1 + repeats);
        nonet_sat_start(solver, NULL);
        CHECK_EQUAL(count_models(LENGTH), LENGTH - repeats);
    }
}

static void test_limit(void)
{
    renew(MOST_BOOLEANS - 1);
    CHECK(!nonet_sat_is_full(solver));
    CHECK_EQUAL(nonet_sat_new_literal(solver, 1), NEVER);
    CHECK(nonet_sat_is_full(solver));
}

int main(void)
{
    test_limit();
    test_against_brute_force();
    test_exactly_one();
    test_pigeons(0, 0);
    test_pigeons(600, 8000);
    nonet_sat_free(solver);
    return checks_result();
}
