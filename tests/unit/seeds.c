/* A seed gives the same puzzles for ever: on every CPU path, with every method of solving, and
 * however the run is cut into calls. If this test fails, mend the code. Never change an answer. */
#include "support/recipes.h"

enum { SEED = 2026, MOST = 2100 };

typedef struct {
    const char *settings;
    size_t n;
    uint64_t digest;   /* of puzzles 0 to n-1 and their solutions */
    const char *first; /* puzzle 0 */
} known_run;

static const known_run known[] = {
    {"symmetry=rotate90", 8, 0x08456c6cd9f81345,
     "......2....63.95..354.1.67..4.185.2...17.24...8.496.3..68.4.397..98.71....5......"},
    {"", 100, 0x559a66413580aa29,
     "..8.......6...9....7..4...2..9...43.5.492..7........5..472.....6.3.5..4......3..8"},
    {"symmetry=rotate180", 20, 0x4246bd183a261435,
     "9..5.2.31.6...174..2.4...5........1...7...8...9........4...6.9..729...8.53.2.4..6"},
    {"symmetry=mirror", 20, 0xe533986348ac6981,
     "98.....25..........2.1.5.7....5.3...1.......2.79...54.6..8.1..723.976.51...3.2..."},
    {"symmetry=flip", 20, 0x3515bd8b2a36549d,
     "3..87..1.8.......2..534.8..21...84...........58...91....875.6..4.......77..96..8."},
    {"symmetry=diagonal", 20, 0x996286f0dc87df9d,
     "..3.94....2...59.38.....56....7.8...2.....8..71.4.9....97.6...5..2....7..4....2.6"},
    {"symmetry=antidiagonal", 20, 0x3e47aeb3174e3f95,
     "6....1..29...38....8..6.........5.27.1....69...51......2.3.....7.6.9.4...4.....78"},
    {"full=yes", 2100, 0x6d14090f1a3e4b75,
     "548317692139652748276849351987125463415763289623984517854271936362598174791436825"},
    {"clues=22-26", 20, 0xd070ed4f0a9c4a09,
     "....5....3....94....91...3......58.3...4..79.8......6.5.6........7...62...8.1..74"},
    {"clues=27", 20, 0xa4c7bd68a0bb2a59,
     ".9...1....63...5....76...94.......8...1.6...364.....2.....2685...279.1..87...3..."},
    {"clues=30-80", 20, 0x857ce344d3c5bd39,
     ".6581..2.9.3..2..878.3..6.1541..3...3265.74.98..6.1253238...9...9..2..3..549.687."},
    {"clues=30 symmetry=rotate180", 8, 0xf361ae816d96623d,
     ".9.5..42.....73.59.2..9.13.....8.94...........39.2.....67.5..8.81.43.....43..9.1."},
    {"clues=31-60 symmetry=mirror", 20, 0xb2530f21d4338c6d,
     "1567.4923743295186.9.136.4...78.95..8.45632.7.35.2.86..6..5..7..72.4.61..89...35."},
    {"clues=33 symmetry=rotate90", 4, 0x96527c593c2b2d41,
     "..5....9.261..973..7..64.15.36........2.7.4........35.12.93..7..597..123.8....6.."},
    {"clues=34-80 symmetry=rotate90", 20, 0xa7e9455c5a4eb379,
     "....16.4.4712.8.3.....93.7.248....9.6.7.3.5.4.5....728.2.34.....6.5.1983.1.68...."},
    {"clues=20", 1, 0x4e969482b04d0c9c,
     "..64...3...8.......2..9.........8.9........128..6.........2.1..9.3..5...5.....74."},
    {"clues=22 symmetry=rotate180", 1, 0xf8bfb00e79111b00,
     "..9.6...4......2...1...5.....6.37.9..3.....6..5.92.8.....5...8...7......3...4.7.."},
    {"level=easy", 20, 0xb36a33084ba56b55,
     "9..5...1.....69..7..3......71....3......9.7.......4..56...7..2.4....3.69.3.95...1"},
    {"level=medium", 20, 0x39b7356882ef56f9,
     ".1.5...94..8........52....1.2..6.3..4.1.....27.....1..6...8........298.......7.6."},
    {"level=hard", 10, 0x8fed9ba38e81dc2b,
     ".....6...64.8...1.71.2........47.........37..9......63......2....9.5..8..8174...9"},
    {"level=diabolical", 10, 0x6e180d3aaf9982f3,
     "4...........6.....6.5....3...3.1...5.2.5....4....9.2.39584..7....69.58..7........"},
    {"level=easy symmetry=rotate180 clues=36-40", 10, 0xa22745b74aa20677,
     "..4.5.73.5..728.4..693...2...8.73..2.15...39.3..19.8...2...561..5.437..9.93.6.4.."},
    {"level=easy clues=21", 1, 0x2489dc566fc327c8,
     "..4...........65.8....7..63..9..3..5..7.5.3..........9.6....4...5..9..2...31....."},
    {"level=hard clues=40", 4, 0x95550a95871f45d9,
     "136.2.94.45......3..84.35....37.12....52.4..1.216..4..58.1.6.92.....876.367..218."},
    {"level=medium clues=21", 1, 0x934964c47bb63384,
     "..7.......53...........1.2.2......9...8.17.......2.71...........9.35.4..4..9..56."},
    {"rating=1.0", 10, 0x8cb7bdcd1b96d2ef,
     ".4859376..5.6.1.84736.4.1952843.7659..54..81767.985.4382..549.651.72643.46.839521"},
    {"rating=2.6-4.4", 10, 0xc8b548c2d1faebcf,
     ".......2..59.42.38.6.38...1...5..7...1..28..9....318.......5....2....1..4.7...29."},
    {"rating=7.0-7.2", 3, 0x7b4ead653d8f6cb6,
     ".....3...6..51.....1.9..3....63....7..8..2..4..9......5....792.9...4..8..2....7.6"},
    {"rating=8.6-20", 1, 0x4720a930c85100e4,
     "....24.69......738.5......2.176......6......34..9.....8.1...9...4..8.2.......5..4"},
    {"technique=xy-wing", 3, 0xbb5d20fd17a720de,
     "..4.5...8....7...9...9...4.12.38....97...2..3..31...........9.5.5..347.2.8......."},
    {"technique=x-wing", 1, 0x1dac275264784144,
     "94...2..1.5...1.9.......8.457.........1..74...2316....2...89..3..........1..25.7."},
    {"technique=bug rating=5.7", 1, 0x9c752577aa9b4af4,
     "5....9.....7.....6...5....87...12.4........9.2.....5..34.92..8..1...7..2.....3..."},
};

static uint8_t puzzles[MOST][NONET_CELLS], solutions[MOST][NONET_CELLS];

/* FNV-1a. */
static uint64_t digest_of(size_t n)
{
    uint64_t digest = 0xcbf29ce484222325;

    for (size_t i = 0; i < n; i++)
        for (int cell = 0; cell < NONET_CELLS; cell++)
            digest = (digest ^ (puzzles[i][cell] * 16u + solutions[i][cell])) * 0x100000001b3;
    return digest;
}

/* Makes the puzzles `cut` at a time. A setting that this machine cannot run is passed over. */
static void check_run(const known_run *run, const char *key, const char *value, size_t cut)
{
    nonet_context *context = context_with(run->settings);

    /* Where a CPU path cannot run, the widest that can takes its turn. */
    int status = nonet_set(context, key, value);
    CHECK(status == NONET_OK || status == NONET_ERROR_UNSUPPORTED);
    for (size_t i = 0; i < run->n; i += cut)
        CHECK_EQUAL(nonet_generate(context, SEED, i, run->n - i < cut ? run->n - i : cut,
                                   puzzles[i], solutions[i]),
                    NONET_OK);
    CHECK_TEXT(grid_text(puzzles[0]), run->first);
    if (!CHECK(digest_of(run->n) == run->digest))
        fprintf(stderr, "    with %s %s=%s, %zu at a time\n", run->settings, key, value, cut);
    nonet_context_free(context);
}

static void test_known_runs(void)
{
    static const char *const paths[] = {"portable", "sse2", "neon", "avx2", "avx512"};
    static const size_t cuts[] = {MOST, 1, 7, 33, 2};

    for (size_t i = 0; i < sizeof known / sizeof known[0]; i++)
        for (size_t path = 0; path < sizeof paths / sizeof paths[0]; path++)
            check_run(&known[i], "cpu", paths[path], cuts[path]);
    check_run(&known[0], "method", "singles", MOST);
}

static void test_extremes_and_minimize(void)
{
    nonet_context *context = test_context();
    uint8_t grid[NONET_CELLS], minimal[NONET_CELLS];
    int64_t verdict;

    nonet_generate(context, UINT64_MAX, UINT64_MAX, 1, grid, NULL);
    CHECK_TEXT(grid_text(grid),
               "...97.2.6....4.7....8....9..9...16...1....3.53....2...6...9..5.9....7....5.6...74");
    parse_grid(INKALA_SOLUTION, grid);
    nonet_minimize(context, SEED, 0, 1, grid, minimal, &verdict);
    CHECK_TEXT(grid_text(minimal),
               ".453.....8...5..27...9.........8.3.........56..32..4...6.....199..7.....5.1...76.");
    nonet_set(context, "symmetry", "rotate90");
    nonet_minimize(context, SEED, 1, 1, grid, minimal, &verdict);
    CHECK_TEXT(grid_text(minimal),
               "1.......8.3.6...2...291.5.....1.537...8...9...532.6.....7.428...8...1.3.5.......4");
    nonet_context_free(context);
}

int main(void)
{
    test_known_runs();
    test_extremes_and_minimize();
    return checks_result();
}
