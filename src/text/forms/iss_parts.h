/* What the files of the ISS reader share. After a fault, all calls are harmless. */
#ifndef NONET_ISS_PARTS_H
#define NONET_ISS_PARTS_H

#include "rules/facts.h"
#include "text/forms/iss.h"
#include "rules/formula/formula.h"

#define ISS_BASE64 "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

enum { ISS_LONGEST_SIDE = 16, MOST_GROUPS = 64, MOST_ISS_WORK = 1 << 24 };

/* The board, or some extra cells, in rows. "VA3" is the third of the group whose prefix is "VA". */
typedef struct {
    char prefix[12];
    int first, count, columns;
} cell_group;

typedef struct {
    reading *record;
    nonet_puzzle *puzzle;
    slice whole;
    cell_group groups[MOST_GROUPS]; /* the board is the first */
    int group_count;
    int region_size, box_rows; /* the second is 0 if there are no boxes */
    int region_of[MOST_CELLS]; /* by box, or else by jigsaw piece; or NO_REGION */
    slice ties;

    /* The item at hand. */
    slice type, arguments;
    int number, cells[MOST_CELLS], count;
    formula f; /* what it has said, or with `choices` the outermost Or */

    int choices; /* how many Ors it is in */
    const cell_group *moved_group;
    int down, right; /* how far Replicates have moved it */
    int64_t work;
} iss;

typedef struct iss_type {
    const char *name;
    void (*read)(iss *r, const struct iss_type *type); /* NULL if it only shapes the board */
    int rule, value;                                   /* for `read` */
} iss_type;

/* ---- iss_items.c ---- */

/* The rows of ISS's boxes of so many cells, or 0 if there are none. */
int nonet_iss_box_rows(const nonet_board *b, int size);

void nonet_iss_fault(iss *r, const char *format, ...) __attribute__((format(printf, 2, 3)));

static inline bool is_sound(const iss *r)
{
    return !is_refused(r->record);
}

static inline slice take_argument(iss *r)
{
    return take_until(&r->arguments, '~');
}

/* The symbol must be one of ISS_BASE64. */
static inline int six_bits(int symbol)
{
    static const char symbols[] = ISS_BASE64;

    return (int)(strchr(symbols, symbol) - symbols);
}

/* Tables and sets have six bits to a symbol, the lowest first, and end at their last 1. */
static inline bool table_bit(slice table, int index)
{
    return (size_t)index / 6 < length_of(table) && six_bits(table.at[index / 6]) >> index % 6 & 1;
}

int nonet_iss_number(iss *r, slice text, int least, int most);
const cell_group *nonet_iss_group(iss *r, slice prefix);
const cell_group *nonet_iss_group_of(const iss *r, int cell);
int nonet_iss_cell(iss *r, slice name);

/* The cell so far from another in its group, or ABSENT. */
int nonet_iss_neighbour(const iss *r, int cell, int down, int right);

/* Takes the remaining arguments as `cells`, of which there must be `fewest`. The second takes the
 * next list, where lists end at an empty argument or a label. "-" is a LINE_BREAK if allowed. */
bool nonet_iss_cells(iss *r, int fewest, bool has_breaks);
bool nonet_iss_next_list(iss *r, slice *label, bool has_breaks);

/* Says that `cells` obey one of nonet's rules. */
void nonet_iss_rule(iss *r, constraint c, const int *payload);

/* Outside an Or, makes a custom rule of what has been said. */
void nonet_iss_end_rule(iss *r, slice label);

void nonet_unescape_iss(slice text, buffer *out);

/* ---- iss_types.c ---- */

const iss_type *nonet_find_iss_type(slice name);

/* The type that has only this rule's cells, after its value if it has one; or NULL. */
const char *nonet_plain_iss_type(int rule);

/* ---- iss_data.c and iss_machines.c: readers of types ---- */

typedef void iss_reader(iss *r, const iss_type *type);
iss_reader nonet_iss_pairs, nonet_iss_nfa, nonet_iss_regex, nonet_iss_connected;
iss_reader nonet_iss_sum_line, nonet_iss_lunchbox, nonet_iss_rellik, nonet_iss_count_distinct,
    nonet_iss_same_values, nonet_iss_region_values, nonet_iss_chaos, nonet_iss_chaos_count;

/* These are of `cells`, a line from the clue's end. */
void nonet_iss_lunch(iss *r, int total);
void nonet_iss_hidden_skyscraper(iss *r, int value);
void nonet_iss_rank(iss *r, int rank);
void nonet_iss_no_ties(iss *r);

/* Lists a row or column from one end, as `cells`. The sides are left, top, right and bottom. */
void nonet_iss_line(iss *r, int side, int index);

#endif
