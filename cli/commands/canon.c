/* nonet canon */
#include "output/report.h"

static outcome answer(worker *w)
{
    uint8_t form[NONET_CELLS];

    nonet_canon(w->context, current_grid(w), form);
    warn_of_dropped_marks(w);
    report_grid(w, "ok", "canon", form, NULL);
    return OUTCOME_FINE;
}

const command canon_command = {
    .name = "canon",
    .summary = "give the one form that all equivalent puzzles share",
    .description =
        "Prints the minlex form of each grid: the smallest string, with empty before 1, that it\n"
        "can become by renaming digits, transposing, and permuting bands, stacks, and the rows\n"
        "and columns within them. Any grid has one, whatever its number of solutions.\n",
    .examples = "  nonet canon puzzle.txt\n"
                "  nonet canon puzzles.txt | sort | uniq -d      (the puzzles that come twice)\n",
    .columns = (const char *const[]){"status", "canon", NULL},
    .first_batch = 256,
    .answer = answer,
};
