/* nonet solve */
#include <stdio.h>

#include "output/report.h"
#include "output/watch.h"
#include "output/say.h"

static bool any, all, trace, watch;
static int64_t limit; /* 0 if none was given */

static void take_limit(const char *value)
{
    limit = parse_limit(value);
}

static void begin(void)
{
    if (any && all)
        die("--any and --all cannot be used together");
    if (limit && !all)
        die("--limit goes with --all");
    if (watch && (all || trace || (settings.method && strcmp(settings.method, "backtrack") != 0)))
        die("--watch follows --method backtrack to its first solution, without --all or --trace");
    if (watch)
        require_screen();
    any |= watch;
    if (!trace && !watch)
        return;
    if (settings.method && strcmp(settings.method, "auto") == 0)
        die("--trace needs --method backtrack or --method singles");
    if (!settings.method)
        settings.method = "backtrack";
    settings.threads = 1;
    settings.no_progress = true;
}

static void print_move(void *user, int move, int entry)
{
    char text[MOVE_TEXT_SIZE];

    (void)user;
    describe_move(move, entry, text);
    fputs(text, stderr);
}

static void configure(nonet_context *context)
{
    if (trace)
        nonet_on_trace(context, print_move, NULL);
}

static void prepare(worker *w)
{
    const batch *b = w->batch;

    if (all || trace || watch) {
        for (size_t i = 0; i < b->size; i++)
            w->codes[i] = NONET_ERROR_STOPPED;
    } else if (any) {
        nonet_count_many(w->context, b->size, b->grids, batch_candidates(w), 1, w->grids, w->codes);
    } else {
        nonet_solve_many(w->context, b->size, b->grids, batch_candidates(w), w->grids, w->codes);
    }
}

typedef struct {
    const char *status;
    const uint8_t *solution;
    bool is_multiple;
    const char *fault; /* the member that tells what the clues break, or NULL */
} solved;

static void put_row(worker *w, const void *record)
{
    const solved *s = record;

    begin_row(w, current_grid(w));
    field_name(w, "status", s->status);
    field_grid(w, "solution", s->solution, NULL);
    if (s->fault)
        field_members(w, s->fault);
    end_row(w);
}

static void put_unsolvable(worker *w, const void *record)
{
    report_status(w, current_grid(w), ((const solved *)record)->status, NULL);
}

static void put_unsolvable_for_people(worker *w, const void *unused)
{
    (void)unused;
    begin_block(w);
    put_grid(w, current_grid(w), current_grid(w));
    put_format(w->out, "%s\n", SAID(N_("unsolvable: this puzzle has no solution")));
}

static outcome report_unsolvable(worker *w)
{
    show(w, &(views){put_row, put_unsolvable, put_unsolvable_for_people},
         &(solved){"unsolvable", .fault = complain_of_clash(w)});
    return OUTCOME_IMPROPER;
}

static inline void put_solution(worker *w, const solved *s, const char *if_multiple)
{
    begin_block(w);
    put_grid(w, s->solution, current_grid(w));
    if (s->is_multiple) {
        begin_remark(w);
        put_text(w->out, if_multiple);
        put_char(w->out, '\n');
    }
}

static void put_plain(worker *w, const void *record)
{
    put_solution(w, record, "multiple");
}

static void put_for_people(worker *w, const void *record)
{
    put_solution(w, record, SAID(N_("multiple: this is the smallest of several solutions")));
}

typedef struct {
    uint8_t *digits;
    int count;
} first_solution;

static int keep_solution(void *first, const uint8_t *solution)
{
    const first_solution *f = first;

    memcpy(f->digits, solution, (size_t)f->count);
    return 0;
}

static int64_t solve_alone(worker *w, uint8_t *solution)
{
    if (!any)
        return nonet_puzzle_solve(w->context, current_puzzle(w), solution);
    if (current_is_classic(w))
        return nonet_count(w->context, current_grid(w), current_candidates(w), 1, solution);
    return nonet_puzzle_solutions(
        w->context, current_puzzle(w), 1, keep_solution,
        &(first_solution){solution, current_board(w)->cell_count + current_board(w)->extra_cells});
}

static outcome answer_one(worker *w)
{
    uint8_t room[NONET_MOST_CELLS];
    uint8_t *solution = current_is_classic(w) ? w->grids + w->index * NONET_CELLS : room;
    int64_t verdict = w->codes[w->index];

    if (verdict == NONET_ERROR_STOPPED || !current_is_classic(w))
        verdict = solve_alone(w, solution);
    if (verdict < 0)
        return report_failure(w, verdict);
    if (verdict == NONET_UNSOLVABLE)
        return report_unsolvable(w);

    bool multiple = verdict == NONET_MULTIPLE;
    show(w, &(views){put_row, put_plain, put_for_people},
         &(solved){any        ? "solved"
                   : multiple ? "multiple"
                              : "unique",
                   solution, multiple, NULL});
    return multiple ? OUTCOME_IMPROPER : OUTCOME_FINE;
}

static void put_listed(worker *w, const void *record)
{
    put_grid(w, ((const solved *)record)->solution, current_grid(w));
    if (!settings.format->is_one_line)
        put_char(w->out, '\n');
}

static int put_each_solution(void *w, const uint8_t *solution)
{
    show(w, &(views){put_row, put_listed, NULL}, &(solved){"solved", .solution = solution});
    write_if_due(w);
    return 0;
}

/* In a table, each row tells its puzzle. */
static void end_list(worker *w)
{
    if (all && settings.format->view != VIEW_FIELDS)
        put_char(w->out, '\n');
}

static outcome answer_all(worker *w)
{
    int64_t count = nonet_puzzle_solutions(w->context, current_puzzle(w),
                                           limit ? limit : NONET_NO_LIMIT, put_each_solution, w);
    outcome result = count < 0    ? report_failure(w, count)
                     : count == 0 ? report_unsolvable(w)
                                  : OUTCOME_FINE;

    end_list(w);
    return result;
}

static outcome answer_watched(worker *w)
{
    bool has_quit;

    w->codes[w->index] = watch_search(w, w->grids + w->index * NONET_CELLS, &has_quit);
    if (has_quit)
        end_run(w);
    return w->codes[w->index] == NONET_ERROR_STOPPED ? OUTCOME_FINE : answer_one(w);
}

static outcome answer(worker *w)
{
    return watch ? answer_watched(w) : all ? answer_all(w) : answer_one(w);
}

/* A solution has no dots, which makes it twice as quick to spell as put_cells would. */
static void spell_solution(char *restrict line, const uint8_t *restrict solution)
{
    for (int cell = 0; cell < NONET_CELLS; cell++)
        line[cell] = (char)('0' + solution[cell]);
    line[NONET_CELLS] = '\n';
}

static void answer_run(worker *w)
{
    enum { LINE = NONET_CELLS + 1 };
    size_t first = w->index, count = 0;

    while (first + count < w->batch->size && w->codes[first + count] == NONET_UNIQUE)
        count++;
    char *lines = buffer_room(w->out, count * LINE);
    const uint8_t *solutions = w->grids + first * NONET_CELLS;
    for (size_t i = 0; i < count; i++)
        spell_solution(lines + i * LINE, solutions + i * NONET_CELLS);
    w->out->length += count * LINE;
    w->index += count;
}

const command solve_command = {
    .name = "solve",
    .summary = "solve puzzles, and prove that each solution is the only one",
    .description =
        "Prints each puzzle's solution. If there are several, it prints the smallest and\n"
        "'multiple'; if there is none, 'unsolvable'. Either makes the exit status 1.\n",
    .examples =
        "  nonet solve "
        "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..\n"
        "  nonet solve puzzles.txt -o solutions.txt\n"
        "  nonet solve --size 6 small.txt\n"
        "  nonet solve killer.json\n"
        "  nonet solve --all --limit 10 puzzle.txt\n"
        "  nonet solve --watch puzzle.txt\n"
        "  nonet solve --method backtrack --any --trace --stats puzzle.txt\n",
    .options =
        (const option[]){
            {"any", 0, NULL, "stop at the first solution found", .flag = &any},
            {"all", 0, NULL, "print every solution, then an empty line", .flag = &all},
            {"limit", 0, "N", "with --all: at most N solutions for each puzzle",
             .take = take_limit},
            METHOD_OPTION,
            {"trace", 0, NULL, "show the backtracker's moves on standard error", .flag = &trace},
            {"watch", 0, NULL, "animate the backtracker's grid and stack", .flag = &watch},
            {0},
        },
    .columns = (const char *const[]){"status", "solution", NULL},
    .takes_any_puzzle = true,
    .tells_progress = true,
    .first_batch = 1024,
    .begin = begin,
    .configure = configure,
    .prepare = prepare,
    .answer = answer,
    .answer_run = answer_run,
    .after_unreadable = end_list,
};
