/* The whole test framework: checks that report and go on, and a closing count. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "nonet.h"

static long checks_made, checks_failed;

static inline bool check_at(bool holds, const char *text, const char *file, int line)
{
    checks_made++;
    if (!holds && ++checks_failed <= 20)
        fprintf(stderr, "%s:%d: failed: %s\n", file, line, text);
    return holds;
}

static inline bool check_equal_at(long long got, long long wanted, const char *text,
                                  const char *file, int line)
{
    if (!check_at(got == wanted, text, file, line) && checks_failed <= 20)
        fprintf(stderr, "    got %lld, wanted %lld\n", got, wanted);
    return got == wanted;
}

static inline bool check_text_at(const char *got, const char *wanted, const char *text,
                                 const char *file, int line)
{
    bool same = got && strcmp(got, wanted) == 0;
    if (!check_at(same, text, file, line) && checks_failed <= 20)
        fprintf(stderr, "    got    %s\n    wanted %s\n", got ? got : "NULL", wanted);
    return same;
}

#define CHECK(condition) check_at(condition, #condition, __FILE__, __LINE__)
#define CHECK_EQUAL(got, wanted) \
    check_equal_at((long long)(got), (long long)(wanted), #got, __FILE__, __LINE__)
#define CHECK_TEXT(got, wanted) check_text_at(got, wanted, #got, __FILE__, __LINE__)

/* For main to return. A program that checked nothing has failed. */
static inline int checks_result(void)
{
    printf("%ld checks, %ld failed\n", checks_made, checks_failed);
    return checks_failed > 0 || checks_made == 0;
}

/* Arto Inkala, 2010. */
#define INKALA "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97.."
#define INKALA_SOLUTION \
    "145327698839654127672918543496185372218473956753296481367542819984761235521839764"

static inline void parse_grid(const char *text, uint8_t *grid)
{
    for (int cell = 0; cell < NONET_CELLS; cell++)
        grid[cell] = text[cell] == '.' ? 0 : (uint8_t)(text[cell] - '0');
}

/* Valid until the next call. */
static inline const char *grid_text(const uint8_t *grid)
{
    static char text[NONET_CELLS + 1];
    for (int cell = 0; cell < NONET_CELLS; cell++)
        text[cell] = ".123456789?"[grid[cell] <= 9 ? grid[cell] : 10];
    return text;
}

static inline nonet_context *test_context(void)
{
    nonet_context *context;
    if (nonet_context_new("9x9", &context) != NONET_OK)
        abort();
    return context;
}

#endif
