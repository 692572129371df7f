/* The backtracker's moves. */
#include "call.h"

typedef struct {
    call *call;
    long long to_skip;
    int16_t *moves; /* the entry, negated for a pop */
    Py_ssize_t count, room;
} trail;

static void keep_move(void *user, int move, int entry)
{
    trail *t = user;

    if (t->to_skip > 0)
        t->to_skip--;
    else if (t->count < t->room)
        t->moves[t->count++] = (int16_t)(move == NONET_PUSH ? entry : -entry);
}

static int is_full(void *user)
{
    trail *t = user;

    return t->count == t->room || call_must_stop(t->call);
}

static PyObject *trace(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *result = NULL;
    const char *method;
    Py_buffer room;
    puzzle p;
    call c;
    trail t = {.call = &c};

    if (!PyArg_ParseTuple(arguments, PUZZLE "sLw*", PUZZLE_INTO(p), &method, &t.to_skip, &room))
        return NULL;
    t.moves = room.buf;
    t.room = room.len / (Py_ssize_t)sizeof *t.moves;
    if (call_open(&c, INFINITY)) {
        nonet_on_trace(c.context, keep_move, &t);
        nonet_on_stop(c.context, is_full, &t);
        call_release_gil(&c);
        int64_t status = nonet_set(c.context, "method", method);
        if (status == NONET_OK)
            status = nonet_count(c.context, p.grid, p.candidates, 1, NULL);
        bool is_done = call_succeeded(&c, t.count == t.room ? NONET_OK : status);
        result = call_close(&c, is_done ? PyLong_FromSsize_t(t.count) : NULL);
    }
    PyBuffer_Release(&room);
    return result;
}

PyMethodDef tracing_functions[] = {{"trace", trace, METH_VARARGS, NULL}, {0}};
