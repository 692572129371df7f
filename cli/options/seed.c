#include "options/seed.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

/* A spreadsheet shows a number of more than 11 digits rounded, and saves it to CSV that way. */
static const uint64_t DEFAULT_SEEDS = 100000000000;

uint64_t run_seed;
static bool given;

void take_seed(const char *value)
{
    run_seed = parse_number("--seed", value, 0, UINT64_MAX);
    given = true;
}

void choose_seed(void)
{
    if (given)
        return;
    if (getentropy(&run_seed, sizeof run_seed) != 0)
        die("cannot get a seed from the operating system (%s); give one with --seed",
            strerror(errno));
    run_seed %= DEFAULT_SEEDS;
}

outcome report_seed(outcome worst, buffer *stats)
{
    put_format(stats, "seed: %" PRIu64 "\n", run_seed);
    return worst;
}
