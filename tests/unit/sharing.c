/* Lending threads to a context, and asking how far it has got. */
#include "puzzle/puzzle.h"
#include "support/lender.h"

static nonet_puzzle p;

static int stop_at_many(void *context)
{
    return nonet_total(context, "solutions") > 20000;
}

static void test_public_calls(void)
{
    static const uint8_t empty[NONET_CELLS];
    nonet_context *context;

    CHECK_EQUAL(nonet_context_new("9x9", &context), NONET_OK);
    CHECK_EQUAL(nonet_lend_threads(context, &(nonet_threads){0}, NULL), NONET_ERROR_ARGUMENT);
    CHECK_EQUAL(nonet_lend_threads(context, &threads, &lender), NONET_OK);
    nonet_puzzle_reset(&p, 6, NULL);
    memcpy(p.clues, "\1\2\3\4\5\6", 6);
    lend(5, false);
    CHECK_EQUAL(nonet_puzzle_solutions(context, &p, NONET_NO_LIMIT, NULL, NULL), 28200960 / 720);
    CHECK(lend(1, false) > 0);
    CHECK_EQUAL(nonet_count(context, empty, NULL, 50000, NULL), 50000);
    CHECK_EQUAL(lend(5, false), 1);

    nonet_on_stop(context, stop_at_many, context);
    CHECK_EQUAL(nonet_puzzle_solutions(context, &p, 40000, NULL, NULL), NONET_ERROR_STOPPED);
    CHECK(nonet_total(context, "progress") >= 500);
    CHECK_EQUAL(nonet_count(context, empty, NULL, NONET_NO_LIMIT, NULL), NONET_ERROR_STOPPED);

    lend(5, false);
    CHECK_EQUAL(nonet_lend_threads(context, NULL, NULL), NONET_OK);
    CHECK_EQUAL(nonet_puzzle_solutions(context, &p, 15000, NULL, NULL), 15000);
    CHECK_EQUAL(lend(0, false), 0);
    nonet_context_free(context);
}

int main(void)
{
    test_public_calls();
    nonet_puzzle_release(&p);
    return checks_result();
}
