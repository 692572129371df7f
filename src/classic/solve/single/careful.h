/* Slower, surer means for a search that seems lost. A sparse grid can hide a small contradiction,
 * which a search that guesses elsewhere first would meet again under each of millions of guesses.
 *
 * A constraint is something that needs exactly one of nine candidates: a cell (0 to 80), or a
 * digit in a house (81 + 9 * house + digit). */

enum { CONSTRAINTS = CELLS + HOUSES * DIGITS };

static candidate constraint_member(int constraint, int k)
{
    if (constraint < CELLS)
        return (candidate){k, constraint};
    constraint -= CELLS;
    return (candidate){constraint % DIGITS, house_cell(constraint / DIGITS, k)};
}

static void count_members(const board *b, uint8_t members[CONSTRAINTS])
{
    memset(members, 0, CONSTRAINTS);
    for (int digit = 0; digit < DIGITS; digit++) {
        uint8_t *in_house = members + CELLS + digit;
        for (int band = 0; band < 3; band++) {
            for (uint32_t left = b->places.word[digit][band] & ~b->filled[band]; left;
                 left &= left - 1) {
                int cell = 27 * band + __builtin_ctz(left);
                members[cell]++;
                in_house[DIGITS * row_of(cell)]++;
                in_house[DIGITS * (FIRST_COLUMN + column_of(cell))]++;
                in_house[DIGITS * (FIRST_BOX + box_of(cell))]++;
            }
        }
    }
}

/* The open constraint with the fewest candidates for the dead ends that it has led to (after
 * Boussemart, Hemery, Lecoutre and Sais, 2004). */
static int tightest_constraint(const board *b, const uint32_t failures[CONSTRAINTS])
{
    uint8_t members[CONSTRAINTS];
    uint64_t best_weight = 0, best_members = 1;
    int best = 0;

    count_members(b, members);
    for (int constraint = 0; constraint < CONSTRAINTS; constraint++) {
        uint64_t weight = (uint64_t)failures[constraint] + 1;
        if (members[constraint] && weight * best_members > best_weight * members[constraint]) {
            best = constraint;
            best_weight = weight;
            best_members = members[constraint];
        }
    }
    return best;
}

static candidate first_member(const board *b, int constraint)
{
    for (int k = 0;; k++) {
        candidate member = constraint_member(constraint, k);
        if (has_candidate(b, member.digit, member.cell))
            return member;
    }
}

/* Whether each house, taken alone, can be filled. That sees at once what guessing is worst at
 * proving: that some cells have fewer digits between them than they need. */
static bool every_house_can_be_filled(const board *b)
{
    digit_set candidates[CELLS];

    for (int cell = 0; cell < CELLS; cell++)
        candidates[cell] = (digit_set)candidates_in(b, cell);
    for (int house = 0; house < HOUSES; house++) {
        matching m = {.taken = 0};
        for (int cell = 0; cell < 9; cell++)
            m.domains[cell] = candidates[house_cell(house, cell)];
        if (!match_places(&m, 9))
            return false;
    }
    return true;
}
