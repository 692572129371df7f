#include "rules/disguise.h"

#include "puzzle/symmetry.h"

/* ---- What the rules allow ---- */

/* Each allows all that the one before does. Reversing makes the lowest digit the highest. */
typedef enum { MAY_STAY, MAY_TURN, MAY_REVERSE, MAY_RENAME } freedom;
typedef enum { IN_ORDER, FROM_EITHER_END, IN_ANY_ORDER } cell_order;

/* A rule that is not here holds its puzzle as it is. */
static const struct {
    freedom freedom;
    cell_order order;
} traits[RULE_COUNT] = {
    [RULE_DIAGONAL_UP] = {MAY_RENAME, IN_ANY_ORDER},
    [RULE_DIAGONAL_DOWN] = {MAY_RENAME, IN_ANY_ORDER},
    [RULE_ANTIKNIGHT] = {MAY_RENAME, IN_ANY_ORDER},
    [RULE_ANTIKING] = {MAY_RENAME, IN_ANY_ORDER},
    [RULE_DISJOINT] = {MAY_RENAME, IN_ANY_ORDER},
    [RULE_NONCONSECUTIVE] = {MAY_REVERSE, IN_ANY_ORDER},
    [RULE_NEGATIVE_RATIO] = {MAY_TURN, IN_ANY_ORDER},
    [RULE_NEGATIVE_XV] = {MAY_TURN, IN_ANY_ORDER},
    [RULE_EXTRA_REGION] = {MAY_RENAME, IN_ANY_ORDER},
    [RULE_CAGE] = {MAY_REVERSE, IN_ANY_ORDER},
    [RULE_ODD] = {MAY_TURN, IN_ANY_ORDER},
    [RULE_EVEN] = {MAY_TURN, IN_ANY_ORDER},
    [RULE_DIFFERENCE] = {MAY_REVERSE, IN_ANY_ORDER},
    [RULE_RATIO] = {MAY_TURN, IN_ANY_ORDER},
    [RULE_XV] = {MAY_TURN, IN_ANY_ORDER},
    [RULE_QUADRUPLE] = {MAY_RENAME, IN_ANY_ORDER},
    [RULE_LITTLE_KILLER] = {MAY_REVERSE, IN_ANY_ORDER},
    [RULE_SANDWICH] = {MAY_TURN, IN_ANY_ORDER},
    [RULE_ARROW] = {MAY_TURN, IN_ORDER},
    [RULE_THERMOMETER] = {MAY_REVERSE, IN_ORDER},
    [RULE_RENBAN] = {MAY_REVERSE, IN_ANY_ORDER},
    [RULE_WHISPERS] = {MAY_REVERSE, FROM_EITHER_END},
    [RULE_PALINDROME] = {MAY_RENAME, FROM_EITHER_END},
    [RULE_BETWEEN] = {MAY_REVERSE, FROM_EITHER_END},
    [RULE_REGION_SUM] = {MAY_TURN, FROM_EITHER_END},
    [RULE_GREATER_THAN] = {MAY_REVERSE, IN_ORDER},
    [RULE_MINIMUM] = {MAY_TURN, IN_ANY_ORDER},
    [RULE_MAXIMUM] = {MAY_TURN, IN_ANY_ORDER},
    [RULE_CLONE] = {MAY_RENAME, IN_ORDER},
    [RULE_SLOW_THERMOMETER] = {MAY_REVERSE, IN_ORDER},
    [RULE_NABNER] = {MAY_REVERSE, IN_ANY_ORDER},
    [RULE_ENTROPIC] = {MAY_REVERSE, FROM_EITHER_END},
    [RULE_MODULAR] = {MAY_REVERSE, FROM_EITHER_END},
    [RULE_ZIPPER] = {MAY_TURN, FROM_EITHER_END},
    [RULE_SUM] = {MAY_TURN, IN_ANY_ORDER},
    [RULE_DOUBLE_ARROW] = {MAY_TURN, FROM_EITHER_END},
    [RULE_LOCKOUT] = {MAY_REVERSE, FROM_EITHER_END},
    [RULE_COUNTING_CIRCLES] = {MAY_TURN, IN_ANY_ORDER},
    [RULE_EQUAL_SUMS] = {MAY_TURN, IN_ORDER},
    [RULE_XSUM] = {MAY_TURN, IN_ORDER},
    [RULE_SKYSCRAPER] = {MAY_TURN, IN_ORDER},
};

static bool is_sum(const constraint *c)
{
    return (c->rule == RULE_CAGE || c->rule == RULE_LITTLE_KILLER) && c->value != NO_VALUE;
}

static int reversed_sum(const nonet_puzzle *p, const constraint *c)
{
    return c->count * (p->board.lowest + p->board.highest) - c->value;
}

static freedom freedom_of(const nonet_puzzle *p)
{
    freedom least = MAY_RENAME;

    if (p->board.extra_cells || has_fog(p) ||
        !(is_square(&p->board) || nonet_is_samurai(&p->board)))
        return MAY_STAY;
    for (int i = 0; i < constraint_count(p); i++) {
        const constraint *c = constraint_at(p, i);
        freedom own = traits[c->rule].freedom;
        /* A bulb of several cells, and the places of a region, are counted in reading order. */
        if (c->bulb > 1 || (c->rule == RULE_DISJOINT && !nonet_height_of_boxes(p)))
            own = MAY_STAY;
        else if (is_sum(c) && reversed_sum(p, c) < 1)
            own = MAY_TURN;
        least = own < least ? own : least;
    }
    return least;
}

/* The first four keep rows as rows, which boxes that are not square need. */
static const int turns[] = {0,
                            NONET_MIRROR,
                            NONET_FLIP,
                            NONET_ROTATE180,
                            NONET_DIAGONAL,
                            NONET_ANTIDIAGONAL,
                            NONET_ROTATE90,
                            NONET_ROTATE90 | NONET_FLIP};

static int count_turns(const nonet_puzzle *p, freedom allowed)
{
    int height = nonet_height_of_boxes(p);

    return allowed == MAY_STAY ? 1 : height && height * height != p->size ? 4 : 8;
}

/* Whether rows and columns may change places too. */
static bool has_loose_lines(const nonet_puzzle *p)
{
    return is_square(&p->board) && !p->board.extra_cells && constraint_count(p) == 0 &&
           (nonet_is_latin(p) || nonet_height_of_boxes(p));
}

/* How many rows, or columns, make a band or a stack. */
static int lines_in_group(const nonet_puzzle *p, bool of_columns)
{
    int height = nonet_height_of_boxes(p);

    return height <= 1 || height == p->size ? p->size : of_columns ? p->size / height : height;
}

/* ---- One move ---- */

typedef struct {
    cell_id images[MOST_CELLS];
    bool swaps_diagonals, reverses;
    uint8_t names[1 + LARGEST_SIZE];
} move;

static void begin_move(move *m, const nonet_puzzle *p, int turn, bool reverses)
{
    int symmetry = turns[turn];

    for (int cell = 0; cell < p->cell_count; cell++) {
        int image = symmetry ? nonet_image_of(&p->board, cell, symmetry) : cell;
        m->images[cell] = (cell_id)image;
    }
    /* The last turn is a quarter the other way, which no one symmetry names. */
    for (int cell = 0; turn == 7 && cell < p->cell_count; cell++)
        m->images[nonet_image_of(&p->board, cell, NONET_ROTATE90)] = (cell_id)cell;
    m->swaps_diagonals = symmetry & (NONET_MIRROR | NONET_FLIP | NONET_ROTATE90);
    m->reverses = reverses;
    for (int digit = 0; digit <= p->size; digit++)
        m->names[digit] = (uint8_t)(reverses && digit ? p->size + 1 - digit : digit);
}

/* Follows a move by giving each row and column a new place. */
static void move_lines(move *m, const move *before, int size, const uint8_t *rows,
                       const uint8_t *columns)
{
    for (int cell = 0; cell < size * size; cell++) {
        int image = before->images[cell];
        m->images[cell] = (cell_id)(rows[image / size] * size + columns[image % size]);
    }
}

static constraint move_constraint(const move *m, const nonet_puzzle *p, const constraint *c,
                                  cell_id *cells)
{
    constraint moved = *c;
    bool runs_back = m->reverses && traits[c->rule].order == IN_ORDER &&
                     traits[c->rule].freedom == MAY_REVERSE; /* digits rise or fall along it */

    if (m->swaps_diagonals && (c->rule == RULE_DIAGONAL_UP || c->rule == RULE_DIAGONAL_DOWN))
        moved.rule = RULE_DIAGONAL_UP + RULE_DIAGONAL_DOWN - c->rule;
    if (m->reverses && is_sum(c))
        moved.value = reversed_sum(p, c);
    for (int i = 0; i < c->count; i++)
        cells[runs_back ? c->count - 1 - i : i] = m->images[constraint_cells(p, c)[i]];
    return moved;
}

/* ---- Disguising ---- */

static void shuffle_lines(random_stream *random, int size, int group, uint8_t *places)
{
    uint8_t groups[LARGEST_SIZE] = {0};

    for (int i = 0; i < size / group; i++)
        groups[i] = (uint8_t)i;
    random_shuffle(random, groups, size / group);
    for (int line = 0; line < size; line++)
        places[line] = (uint8_t)(groups[line / group] * group + line % group);
    for (int first = 0; first < size; first += group)
        random_shuffle(random, places + first, group);
}

static void choose_move(move *m, const nonet_puzzle *p, random_stream *random)
{
    freedom allowed = freedom_of(p);
    int turn = random_below(random, count_turns(p, allowed));
    uint8_t rows[LARGEST_SIZE] = {0}, columns[LARGEST_SIZE] = {0};

    begin_move(m, p, turn, allowed == MAY_REVERSE && random_below(random, 2));
    if (allowed == MAY_RENAME)
        random_shuffle(random, m->names + 1, p->size);
    if (!has_loose_lines(p))
        return;
    shuffle_lines(random, p->size, lines_in_group(p, false), rows);
    shuffle_lines(random, p->size, lines_in_group(p, true), columns);
    move_lines(m, m, p->size, rows, columns);
}

static void move_cells(const move *m, const nonet_puzzle *p, nonet_puzzle *to)
{
    slice solution = nonet_note(p, NOTE_SOLUTION);
    bool has_boxes = nonet_height_of_boxes(p),
         is_solved = length_of(solution) == (size_t)p->cell_count;
    uint8_t moved[MOST_CELLS];

    for (int cell = 0; cell < p->cell_count; cell++) {
        int image = m->images[cell];
        to->clues[image] = m->names[p->clues[cell]];
        to->regions[has_boxes ? cell : image] = p->regions[cell];
        to->candidates[image] = 0;
        for (digit_mask rest = p->candidates[cell]; rest; rest &= rest - 1)
            to->candidates[image] |= mask_of(m->names[mask_lowest(rest)]);
        moved[image] = is_solved && solution.at[cell] <= p->size ? m->names[solution.at[cell]] : 0;
    }
    if (is_solved)
        nonet_add_note(to, NOTE_SOLUTION, (slice){moved, moved + p->cell_count});
}

/* It is changed in place, since a move keeps the length of every list. */
int nonet_disguise(const nonet_puzzle *p, random_stream random, nonet_puzzle *to)
{
    move m = {0};

    if (nonet_puzzle_assign(to, p) < 0)
        return NONET_ERROR_MEMORY;
    if (freedom_of(p) == MAY_STAY)
        return NONET_OK;
    choose_move(&m, p, &random);
    move_cells(&m, p, to);
    for (int i = 0; i < constraint_count(p); i++) {
        const constraint *c = constraint_at(p, i);
        ITEMS(&to->constraints, constraint)
        [i] = move_constraint(&m, p, c, c->count ? ITEMS(&to->cells, cell_id) + c->first : NULL);
        for (int j = 0; j < c->payload_count; j++)
            ITEMS(&to->payloads, int)
        [c->first_payload + j] = value_of(p, m.names[digit_for(p, constraint_payload(p, c)[j])]);
    }
    return to->notes.failed ? NONET_ERROR_MEMORY : NONET_OK;
}

/* ---- Hashing. What has no order is summed. ---- */

static uint64_t mixed(uint64_t hash, uint64_t value)
{
    return random_for(hash, value).state;
}

static uint64_t hash_constraint(const constraint *c, const cell_id *cells)
{
    uint64_t forward = 0, backward = 0, sum = 0;
    cell_order order = traits[c->rule].order;

    for (int i = 0; i < c->count; i++) {
        forward = mixed(forward, cells[i]);
        backward = mixed(backward, cells[c->count - 1 - i]);
        sum += mixed(1, cells[i]);
    }
    uint64_t hash = order == IN_ANY_ORDER ? sum : order == IN_ORDER ? forward : forward + backward;
    return mixed(mixed(hash, (uint64_t)c->rule << 8 | (uint64_t)c->bulb), (uint64_t)c->value);
}

/* Regions, and digits that may be renamed, are known only by where they are. */
static uint64_t hash_moved(const nonet_puzzle *p, const move *m, bool may_rename)
{
    uint64_t digits[1 + LARGEST_SIZE] = {0}, regions[1 + MOST_REGIONS] = {0}, hash = 0;
    digit_mask all = mask_up_to(p->size);
    cell_id cells[MOST_CELLS];

    for (int cell = 0; cell < p->cell_count; cell++) {
        uint64_t place = mixed(2, m->images[cell]);
        regions[1 + p->regions[cell]] += place;
        digits[p->clues[cell]] += place;
        for (digit_mask barred = all & ~p->candidates[cell]; barred; barred &= barred - 1)
            digits[mask_lowest(barred)] += mixed(place, 3);
    }
    for (int i = 0; i < constraint_count(p); i++) {
        constraint moved = move_constraint(m, p, constraint_at(p, i), cells);
        uint64_t own = hash_constraint(&moved, cells);
        for (int j = 0; j < moved.payload_count; j++) {
            int number = constraint_payload(p, &moved)[j];
            if (moved.rule == RULE_QUADRUPLE)
                digits[digit_for(p, number)] += own;
            else
                own = mixed(own, (uint64_t)number);
        }
        hash += own;
    }
    for (int digit = 1; digit <= p->size; digit++)
        hash += mixed(digits[digit], may_rename ? 0 : m->names[digit]);
    for (int region = 1; region <= region_count(p); region++)
        hash += mixed(regions[region], 1 + LARGEST_SIZE);
    for (const board_grid *g = p->board.grids; g < p->board.grids + p->board.grid_count; g++)
        hash += mixed(4, (uint64_t)(g->top << 24 | g->left << 16 | g->rows << 8 | g->columns));
    for (int row = 0; row < p->board.rows; row++)
        hash = mixed(hash, p->board.absent[row]);
    return mixed(hash, (uint64_t)p->board.lowest);
}

uint64_t nonet_hash_puzzle(const nonet_puzzle *p)
{
    move m = {0};

    begin_move(&m, p, 0, false);
    return hash_moved(p, &m, false);
}

/* ---- Loose lines are sorted by colours that no move changes, and only ties are tried ---- */

enum { MOST_ORDERS = 72, COLOURING_ROUNDS = 4 }; /* the first is all that a 6x6 has */

typedef struct {
    int size, group, count;
    uint64_t colours[LARGEST_SIZE], group_colours[LARGEST_SIZE];
    uint8_t places[LARGEST_SIZE], orders[MOST_ORDERS][LARGEST_SIZE];
} line_sorting;

/* Each round colours a line by its clues' other lines and digits, and a digit by its lines. */
static void colour_lines(const nonet_puzzle *p, const move *m, line_sorting *sides)
{
    uint64_t digits[1 + LARGEST_SIZE] = {0};

    for (int round = 0; round < COLOURING_ROUNDS; round++) {
        uint64_t lines[2][LARGEST_SIZE] = {{0}}, next[1 + LARGEST_SIZE] = {0};
        for (int cell = 0; cell < p->cell_count; cell++) {
            int at[] = {m->images[cell] / p->size, m->images[cell] % p->size};
            uint64_t colour =
                mixed(digits[p->clues[cell]], (uint64_t)mask_size(starting_mask(p, cell)));
            for (int i = 0; i < 2; i++)
                colour = mixed(mixed(colour, sides[i].colours[at[i]]),
                               sides[i].group_colours[at[i] / sides[i].group]);
            lines[0][at[0]] += colour;
            lines[1][at[1]] += colour;
            next[p->clues[cell]] += colour;
        }
        memcpy(digits, next, sizeof digits);
        for (int i = 0; i < 2; i++)
            for (int line = 0; line < p->size; line++)
                sides[i].group_colours[line / sides[i].group] += sides[i].colours[line] =
                    lines[i][line];
    }
}

static void list_orders(line_sorting *s, int place, uint32_t unplaced, int latest)
{
    uint32_t choices = place % s->group
                           ? unplaced & mask_up_to(s->group) << latest / s->group * s->group
                           : unplaced;
    uint64_t keys[LARGEST_SIZE] = {0}, least = UINT64_MAX;

    if (place == s->size)
        memcpy(s->orders[s->count++], s->places, sizeof s->places);
    for (uint32_t rest = choices; rest; rest &= rest - 1) {
        int line = mask_lowest(rest) - 1;
        keys[line] = mixed(s->colours[line], s->group_colours[line / s->group]);
        least = keys[line] < least ? keys[line] : least;
    }
    for (; choices && s->count < MOST_ORDERS; choices &= choices - 1) {
        int line = mask_lowest(choices) - 1;
        s->places[line] = (uint8_t)place;
        if (keys[line] == least)
            list_orders(s, place + 1, unplaced & ~(1u << line), line);
    }
}

static uint64_t hash_sorted(const nonet_puzzle *p, const move *turned)
{
    line_sorting sides[2] = {{p->size, .group = lines_in_group(p, false)},
                             {p->size, .group = lines_in_group(p, true)}};
    uint64_t least = UINT64_MAX;
    move m = *turned;

    colour_lines(p, turned, sides);
    for (int i = 0; i < 2; i++)
        list_orders(&sides[i], 0, mask_up_to(p->size), 0);
    for (int i = 0; i < sides[0].count * sides[1].count; i++) {
        move_lines(&m, turned, p->size, sides[0].orders[i / sides[1].count],
                   sides[1].orders[i % sides[1].count]);
        uint64_t hash = hash_moved(p, &m, true);
        least = hash < least ? hash : least;
    }
    return least;
}

uint64_t nonet_hash_class(const nonet_puzzle *p)
{
    freedom allowed = freedom_of(p);
    bool is_loose = has_loose_lines(p);
    uint64_t least = UINT64_MAX;
    move m = {0};

    /* Sorting lines does the work of all turns but one that transposes. */
    for (int turn = 0; turn < count_turns(p, allowed); turn += is_loose ? 4 : 1)
        for (int reverses = 0; reverses <= (allowed == MAY_REVERSE); reverses++) {
            begin_move(&m, p, turn, reverses);
            uint64_t hash =
                is_loose ? hash_sorted(p, &m) : hash_moved(p, &m, allowed == MAY_RENAME);
            least = hash < least ? hash : least;
        }
    return least;
}
