/* The library tells each move through a callback, so the search waits whenever that does. */
#include "output/watch.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/terminal.h"
#include "output/report.h"
#include "output/say.h"

/* Moves a second. The last is no limit. */
static const int speeds[] = {1, 2, 5, 10, 30, 100, 300, 1000, 10000, 100000, 0};
enum { FIRST_SPEED = 3, FULL_SPEED = sizeof speeds / sizeof speeds[0] - 1 };
enum { GRID_LINES = 13, CTRL_D = 4, ESCAPE = 033 };
static const double FRAME_SECONDS = 1.0 / 30;

typedef struct {
    worker *worker;
    uint8_t grid[NONET_CELLS];
    int stack[NONET_CELLS], depth;
    uint64_t pushes, pops;
    int latest_move, latest_entry;
    int cell;           /* of the latest move, or -1 */
    const char *ending; /* NULL while it searches */

    int speed;
    bool is_paused, has_quit;
    double due, drawn; /* the times of the next move and of the last frame */
} watcher;

static int cell_of(int entry)
{
    return entry / 100 * 9 + entry / 10 % 10;
}

void describe_move(int move, int entry, char text[MOVE_TEXT_SIZE])
{
    snprintf(text, MOVE_TEXT_SIZE,
             move == NONET_PUSH ? "push %03d  r%dc%d = %d\n" : "pop %03d   r%dc%d is not %d\n",
             entry, entry / 100 + 1, entry / 10 % 10 + 1, entry % 10);
}

void require_screen(void)
{
    const char *terminal = getenv("TERM");

    if (settings.output_path || settings.format || settings.timeout > 0)
        die("--watch is for a person, and goes without -o, --format, --append and --timeout");
    if (!isatty(STDOUT_FILENO) || (terminal && strcmp(terminal, "dumb") == 0))
        die("--watch needs a terminal; --trace writes the same moves as text");
}

/* ---- Drawing ---- */

#define HIGHLIGHTED(text) "\033[7m" text "\033[27m"

/* Copies a line of the drawn grid, counting its cells so as to highlight the latest. */
static const char *put_grid_line(buffer *out, const watcher *v, const char *drawn, int *cell)
{
    for (bool in_escape = false; *drawn != '\n'; drawn++) {
        in_escape = *drawn == ESCAPE || (in_escape && *drawn != 'm');
        if (!in_escape && strchr(".123456789", *drawn) && (*cell)++ == v->cell)
            put_format(out, HIGHLIGHTED("%c"), *drawn);
        else
            put_char(out, *drawn);
    }
    return drawn + 1;
}

/* The stack grows upwards, in columns as tall as the grid. */
static void put_stack_line(buffer *out, const watcher *v, int line)
{
    put_text(out, "  ");
    for (int at = GRID_LINES - 1 - line; at < v->depth; at += GRID_LINES)
        put_format(out, at == v->depth - 1 ? " " HIGHLIGHTED("%03d") : " %03d", v->stack[at]);
    put_char(out, '\n');
}

static void put_speed(buffer *out, const watcher *v)
{
    if (v->speed == FULL_SPEED)
        PUT_SAID(out, "full speed");
    else
        PUT_SAID(out, v->speed ? N_("{count} moves a second") : N_("1 move a second"), "count",
                 NUMBER(speeds[v->speed]));
    if (v->is_paused)
        put_item(out, SAID(N_("paused")), false);
}

static void put_status(buffer *out, const watcher *v)
{
    int entry = v->latest_entry;
    char code[16], cell[NONET_NAME_SIZE];

    snprintf(code, sizeof code, "%03d", entry);
    nonet_cell_name(9, cell_of(entry), cell);
    put_char(out, '\n');
    PUT_SAID(out,
             v->ending                      ? v->ending
             : !v->pushes                   ? N_("The empty cells are filled in reading order.")
             : v->latest_move == NONET_PUSH ? N_("push {entry}  {cell} = {digit}")
                                            : N_("pop {entry}   {cell} is not {digit}"),
             "entry", code, "cell", cell, "digit", NUMBER(entry % 10));
    put_char(out, '\n');
    PUT_SAID(out, "pushes {pushes}   pops {pops}   depth {depth}", "pushes", NUMBER(v->pushes),
             "pops", NUMBER(v->pops), "depth", NUMBER(v->depth));
    put_char(out, '\n');
    if (!v->ending)
        put_speed(out, v);
    put_char(out, '\n');
    PUT_SAID(out, v->ending ? N_("enter go on   q quit")
                  : v->is_paused
                      ? N_("space go on   s step   + faster   - slower   e to the end   q quit")
                      : N_("space pause   s step   + faster   - slower   e to the end   q quit"));
    put_char(out, '\n');
}

static void draw(watcher *v)
{
    buffer grid = {0}, frame = {0};
    worker painter = *v->worker;

    painter.out = &grid;
    put_grid(&painter, v->grid, current_grid(v->worker));
    PUT_SAID(&frame, "The grid, and the stack: row*100 + column*10 + digit, counting from 0");
    put_char(&frame, '\n');
    const char *drawn = text_of(&grid);
    for (int line = 0, cell = 0; *drawn; line++) {
        drawn = put_grid_line(&frame, v, drawn, &cell);
        put_stack_line(&frame, v, line);
    }
    put_status(&frame, v);
    terminal_show(text_of(&frame));
    v->drawn = seconds_now();
    buffer_free(&grid);
    buffer_free(&frame);
}

/* ---- Pacing ---- */

static bool is_one_of(int key, const char *keys)
{
    return key > 0 && key < KEY_UP && strchr(keys, key);
}

static bool means_quit(int key)
{
    return is_one_of(key, "qQ") || key == ESCAPE || key == CTRL_D || key == KEY_HANGUP;
}

/* Returns true if the key asks for the next move at once. */
static bool obey(watcher *v, int key)
{
    bool steps = is_one_of(key, "sSn.\n") || key == KEY_RIGHT;

    if (is_one_of(key, " p"))
        v->is_paused = !v->is_paused;
    else if (is_one_of(key, "+=") || key == KEY_UP)
        v->speed += v->speed < FULL_SPEED;
    else if (is_one_of(key, "-_") || key == KEY_DOWN)
        v->speed -= v->speed > 0;
    if (is_one_of(key, "eE")) {
        v->speed = FULL_SPEED;
        v->is_paused = false;
    }
    v->is_paused |= steps;
    v->has_quit = means_quit(key);
    return steps || v->has_quit;
}

static double seconds_per_move(const watcher *v)
{
    return v->speed == FULL_SPEED ? 0 : 1.0 / speeds[v->speed];
}

/* Returns when the next move is due. Moves that come faster than frames are made between them. */
static void await_move(watcher *v)
{
    double now = seconds_now();

    v->due += seconds_per_move(v);
    if (!v->is_paused && v->due <= now && now < v->drawn + FRAME_SECONDS)
        return;
    if (v->due < now - FRAME_SECONDS) /* time that was lost is not made up */
        v->due = now;
    do {
        draw(v);
        double wait = v->due <= now ? 0 : v->due - now;
        int key = terminal_key(v->is_paused                       ? -1
                               : wait > 0 && wait < FRAME_SECONDS ? FRAME_SECONDS
                                                                  : wait);
        now = seconds_now();
        if (obey(v, key)) {
            v->due = now;
            return;
        }
        if (key != NO_KEY && v->due > now + seconds_per_move(v))
            v->due = now + seconds_per_move(v);
    } while (v->is_paused || now < v->due);
}

static void follow(void *user, int move, int entry)
{
    watcher *v = user;

    if (v->has_quit)
        return;
    v->latest_move = move;
    v->latest_entry = entry;
    v->cell = cell_of(entry);
    if (move == NONET_PUSH) {
        v->stack[v->depth++] = entry;
        v->grid[v->cell] = (uint8_t)(entry % 10);
        v->pushes++;
    } else {
        v->depth--;
        v->grid[v->cell] = 0;
        v->pops++;
    }
    await_move(v);
}

static int viewer_has_quit(void *user)
{
    return ((const watcher *)user)->has_quit;
}

static void await_leave(watcher *v)
{
    int key;

    do {
        draw(v);
        key = terminal_key(-1);
    } while (key != '\n' && !means_quit(key));
    v->has_quit = key != '\n';
}

int64_t watch_search(worker *w, uint8_t *solution, bool *has_quit)
{
    watcher v = {.worker = w, .cell = -1, .speed = FIRST_SPEED, .due = seconds_now()};

    memcpy(v.grid, current_grid(w), NONET_CELLS);
    nonet_on_trace(w->context, follow, &v);
    nonet_on_stop(w->context, viewer_has_quit, &v);
    terminal_take();
    await_move(&v);
    int64_t found = nonet_count(w->context, current_grid(w), current_candidates(w), 1, solution);
    if (v.has_quit) {
        found = NONET_ERROR_STOPPED;
    } else if (found >= 0) {
        v.cell = -1;
        v.ending = found      ? N_("Solved: every cell is filled.")
                   : v.pushes ? N_("No solution: the stack is empty, so everything has been tried.")
                              : N_("No solution: the clues allow no first move.");
        await_leave(&v);
    }
    terminal_give_back();
    nonet_on_trace(w->context, NULL, NULL);
    nonet_on_stop(w->context, NULL, NULL);
    *has_quit = v.has_quit;
    return found;
}
