/* Solving and counting. */
#include "call.h"

static PyObject *solve(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    uint8_t solution[NONET_CELLS];
    double timeout;
    puzzle p;
    call c;

    if (!PyArg_ParseTuple(arguments, PUZZLE "d", PUZZLE_INTO(p), &timeout) ||
        !call_open(&c, timeout))
        return NULL;
    call_release_gil(&c);
    int verdict = nonet_solve(c.context, p.grid, p.candidates, solution);
    if (!call_succeeded(&c, verdict))
        return call_close(&c, NULL);
    return call_close(&c, Py_BuildValue("iN", verdict, bytes_of(solution, NONET_CELLS)));
}

typedef struct {
    Py_buffer grids, candidates, solutions, results;
    long long limit;
} batch;

/* Solves, or counts if there is no room for solutions. */
static int search_all(nonet_context *context, const batch *b, size_t n)
{
    const uint16_t *masks = b->candidates.len ? b->candidates.buf : NULL;

    if (!b->solutions.len)
        return nonet_count_many(context, n, b->grids.buf, masks, b->limit, NULL, b->results.buf);
    return nonet_solve_many(context, n, b->grids.buf, masks, b->solutions.buf, b->results.buf);
}

static PyObject *search_batch(const batch *b, double timeout)
{
    Py_ssize_t cells = b->grids.len;
    size_t n = (size_t)cells / NONET_CELLS;
    call c;

    if ((size_t)b->results.len != n * sizeof(int64_t) ||
        (b->solutions.len && b->solutions.len != cells) ||
        (b->candidates.len && b->candidates.len != 2 * cells))
        return raise_error(NONET_ERROR_ARGUMENT, "the arrays of a batch differ in length");
    if (!call_open(&c, timeout))
        return NULL;
    call_release_gil(&c);
    int status = search_all(c.context, b, n);
    return call_close(&c, call_succeeded(&c, status) ? Py_NewRef(Py_None) : NULL);
}

static PyObject *search_many(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    double timeout;
    batch b;

    if (!PyArg_ParseTuple(arguments, "y*y*Lw*w*d", &b.grids, &b.candidates, &b.limit, &b.solutions,
                          &b.results, &timeout))
        return NULL;
    PyObject *result = search_batch(&b, timeout);
    PyBuffer_Release(&b.grids);
    PyBuffer_Release(&b.candidates);
    PyBuffer_Release(&b.solutions);
    PyBuffer_Release(&b.results);
    return result;
}

static PyObject *has_clash(PyObject *Py_UNUSED(module), PyObject *argument)
{
    const uint8_t *grid;
    int first, second, house;

    if (!to_grid(argument, &grid))
        return NULL;
    int found = nonet_find_clash(grid, &first, &second, &house);
    return found < 0 ? raise_error(found, NULL) : PyBool_FromLong(found);
}

static PyObject *split(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_puzzle *p;
    int in_order, most;
    double timeout;
    call c;

    if (!PyArg_ParseTuple(arguments, "O&pid", to_handle, &p, &in_order, &most, &timeout) ||
        !call_open(&c, timeout))
        return NULL;
    uint8_t *parts = PyMem_Calloc((size_t)most, cells_of(p));
    if (!parts)
        return call_close(&c, PyErr_NoMemory());
    call_release_gil(&c);
    int count = nonet_puzzle_split(c.context, p, in_order, most, parts);
    PyObject *result =
        call_succeeded(&c, count) ? bytes_of(parts, (size_t)count * cells_of(p)) : NULL;
    PyMem_Free(parts);
    return call_close(&c, result);
}

PyMethodDef solving_functions[] = {
    {"solve", solve, METH_VARARGS, NULL},
    {"search_many", search_many, METH_VARARGS, NULL},
    {"has_clash", has_clash, METH_O, NULL},
    {"split", split, METH_VARARGS, NULL},
    {0},
};
