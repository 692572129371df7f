/* A formula in words, from which it could be written again. */
#include "rules/formula/wording.h"

#include "base/random.h"
#include "base/utf8.h"
#include "puzzle/cellset.h"
#include "rules/rules.h"

static void tell_values(buffer *out, const nonet_puzzle *p, int digits)
{
    const char *joint = "";

    FOR_EACH_BIT (digit, digits) {
        nonet_print(out, "%s%s", joint, digit == p->size ? "-" : NUMBER(value_of(p, digit + 1)));
        joint = "/";
    }
    buffer_add_text(out, digits ? "" : "-");
}

static void tell_table(buffer *out, const nonet_puzzle *p, const int *table)
{
    for (int first = 0, done = 0; first < p->size; first++) {
        int alike = 0;
        for (int digit = first; digit < p->size && !(done >> first & 1); digit++)
            alike |= (table[digit] == table[first] && table[digit]) << digit;
        if (!alike)
            continue;
        buffer_add_text(out, done ? ", " : "");
        tell_values(out, p, alike);
        buffer_add_text(out, " > ");
        tell_values(out, p, table[first]);
        done |= alike;
    }
}

static void tell_numbers(buffer *out, const int *numbers, int count)
{
    for (int i = 0; i < count; i++)
        nonet_print(out, i ? ", %d" : "%d", numbers[i]);
}

static void tell_steps(buffer *out, const nonet_puzzle *p, const formula_node *n)
{
    int count;
    const transition *t = transitions_of(n, &count);

    for (int i = 0; i < count; i++) {
        nonet_print(out, i ? ", (%d, " : "(%d, ", t[i].from);
        tell_values(out, p, t[i].digits);
        nonet_print(out, ", %d)", t[i].to);
    }
}

static bool are_all_ones(const int *numbers, int count)
{
    while (count && numbers[count - 1] == 1)
        count--;
    return count == 0;
}

/* What a node with cells asks of them. */
static void tell_leaf(voice v, const nonet_puzzle *p, const formula_node *n)
{
    static const char *const sentences[] = {
        [NODE_DIGITS] = N_("Each cell holds one of {first}."),
        [NODE_DISTINCT] = N_("The digits all differ."),
        [NODE_PAIRS] = N_("Each digit and the next fit one of these: {first}."),
        [NODE_SUM] = N_("The digits, times {second} in turn, sum to {first}."),
        /* NOLINTNEXTLINE(bugprone-suspicious-missing-comma): it is one message */
        [NODE_AUTOMATON] = N_("From state 0, the digits in turn lead to one of the states {second} "
                              "by these steps, each (from, digits, to): {first}."),
        [NODE_CONNECTED] =
            N_("Laid in rows of {second}, the cells that hold {first} are one piece."),
        [NODE_COUPLES] = N_("Taken in twos, no two twos hold the same digits in the same order."),
        [NODE_VARIETY] = N_("The first digit says how many different digits the others are.")};
    const int *a = arguments_of(n);
    const char *sentence = sentences[n->kind];
    buffer first = {0}, second = {0};

    if (n->kind == NODE_DIGITS || n->kind == NODE_CONNECTED)
        tell_values(&first, p, a[0]);
    if (n->kind == NODE_CONNECTED)
        tell_numbers(&second, a + 1, 1);
    if (n->kind == NODE_PAIRS)
        tell_table(&first, p, a);
    if (n->kind == NODE_SUM) {
        tell_numbers(&first, a, 1);
        tell_numbers(&second, a + 1, n->count);
        sentence = are_all_ones(a + 1, n->count) ? N_("The digits sum to {first}.") : sentence;
    }
    if (n->kind == NODE_AUTOMATON) {
        tell_steps(&first, p, n);
        tell_numbers(&second, a + 1, a[0]);
    }
    buffer_add_byte(&first, '\0');
    buffer_add_byte(&second, '\0');
    if (!(v.text->failed |= first.failed || second.failed))
        TELL(v, sentence, "first", ITEMS(&first, char), "second", ITEMS(&second, char));
    if (n->kind == NODE_CONNECTED && a[2]) {
        tell_space(v);
        TELL(v, "It has {count} cells.", "count", NUMBER(a[2]));
    }
    free(first.bytes);
    free(second.bytes);
}

void nonet_tell_formula(voice v, const nonet_puzzle *p, node_run run, int depth)
{
    FOR_EACH_NODE (n, run) {
        if (n->kind == NODE_LABEL)
            continue;
        nonet_print(v.text, "%*s-", 2 * depth, "");
        for (int i = 0; i < n->count; i++)
            nonet_print(v.text, " %s",
                        n->items[i] == LINE_BREAK ? "-"
                                                  : nonet_name_cell(&p->board, n->items[i]).text);
        buffer_add_text(v.text, n->count ? ": " : " ");
        if (n->kind > NODE_ANY)
            tell_leaf(v, p, n);
        else
            TELL(v, n->kind == NODE_ALL ? N_("All of these hold:")
                                        : N_("At least one of these holds:"));
        buffer_add_byte(v.text, '\n');
        if (n->kind <= NODE_ANY)
            nonet_tell_formula(v, p, children_of(n), depth + 1);
    }
}

/* ---- The legend ---- */

static uint64_t mixed(uint64_t hash, const int *numbers, int count)
{
    for (int i = 0; i < count; i++)
        hash = random_for(hash, (uint32_t)numbers[i]).state;
    return hash;
}

/* Of its label, or else of all that it says but where. */
static uint64_t key_of(node_run run)
{
    uint64_t hash = 0;

    FOR_EACH_NODE (n, run) {
        uint64_t own = n->kind == NODE_ALL
                           ? key_of(children_of(n))
                           : mixed((uint64_t)n->kind, arguments_of(n), n->argument_count);
        if (n->kind == NODE_LABEL && n->argument_count)
            return own;
        hash = random_for(hash, own).state;
    }
    return hash;
}

int nonet_number_in_legend(legend *l, node_run run)
{
    uint64_t key = key_of(run);

    for (int i = 0; i < l->count; i++)
        if (l->keys[i] == key)
            return i + 1;
    if (l->count == LONGEST_LEGEND)
        return 0;
    l->keys[l->count++] = key;
    return l->count;
}

static bool has_choice(node_run run)
{
    FOR_EACH_NODE (n, run)
        if (n->kind == NODE_ANY || (n->kind == NODE_ALL && has_choice(children_of(n))))
            return true;
    return false;
}

const char *nonet_what_cannot_be_drawn(const nonet_puzzle *p)
{
    legend l = {0};

    if (p->board.extra_cells)
        return "extra cells";
    for (int i = 0; i < constraint_count(p); i++) {
        if (constraint_at(p, i)->rule != RULE_CUSTOM)
            continue;
        if (has_choice(formula_of(p, constraint_at(p, i))))
            return "a rule with an Or";
        if (!nonet_number_in_legend(&l, formula_of(p, constraint_at(p, i))))
            return "more than 99 kinds of custom rule";
    }
    return NULL;
}

/* A machine's steps would tell a player nothing. */
void nonet_tell_gist(voice v, const nonet_puzzle *p, node_run run)
{
    const formula_node *only = nonet_only_part(run);
    buffer label = {0};

    nonet_formula_label(run, &label);
    if (label.size)
        nonet_add_printable(v.text, contents(&label));
    else if (only && only->kind > NODE_ANY && only->kind != NODE_AUTOMATON)
        tell_leaf(v, p, only);
    else
        TELL(v, "A rule that the setter has not named.");
    v.text->failed |= label.failed;
    free(label.bytes);
}

void nonet_tell_legend(voice v, const nonet_puzzle *p)
{
    legend l = {0};

    for (int i = 0; i < constraint_count(p); i++) {
        const constraint *c = constraint_at(p, i);
        int known = l.count;
        if (c->rule != RULE_CUSTOM || nonet_number_in_legend(&l, formula_of(p, c)) <= known)
            continue;
        nonet_print(v.text, "\n#%d: ", l.count);
        nonet_tell_gist(v, p, formula_of(p, c));
    }
}

void nonet_for_each_stroke(node_run run, void (*visit)(void *, const cell_id *, int), void *user)
{
    cell_id cells[MOST_CELLS];

    FOR_EACH_NODE (n, run) {
        bool is_line = n->kind != NODE_DIGITS && n->kind != NODE_CONNECTED;
        if (n->kind == NODE_ALL)
            nonet_for_each_stroke(children_of(n), visit, user);
        for (int i = 0, count = 0; i < n->count; i++) {
            if (n->items[i] != LINE_BREAK)
                cells[count++] = (cell_id)n->items[i];
            if (count && (!is_line || i == n->count - 1 || n->items[i] == LINE_BREAK)) {
                visit(user, cells, count);
                count = 0;
            }
        }
    }
}
