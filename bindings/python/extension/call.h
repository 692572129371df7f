/* What the parts of nonet._core share. The module deals in bytes, numbers and JSON: the Python
 * around it converts what users pass, and makes the records that they get. */
#ifndef NONET_PYTHON_CALL_H
#define NONET_PYTHON_CALL_H

/* 3.11 is the first version whose limited API has the buffer protocol.
 *
 * No format may have a '#': built with the headers of 3.13, it would raise SystemError on 3.11.
 * PY_SSIZE_T_CLEAN is left out so that it does so in every build, and the tests see it. */
#define Py_LIMITED_API 0x030b0000
#include <Python.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

#include <nonet.h>

extern PyMethodDef call_functions[], solving_functions[], equivalence_functions[],
    tracing_functions[], logic_functions[], text_functions[], variant_functions[];

/* A call into the library, during which other threads run and signal handlers may raise. Each has
 * its own context, so threads and handlers can call the module at any time. */
typedef struct {
    nonet_context *context;
    PyThreadState *thread; /* while the GIL is released */
    double deadline, next_signal_check;
    bool interrupted;
    PyObject *progress; /* is told the context's, with each check for signals; or NULL */
} call;

/* `timeout` is in seconds, and may be infinite. Returns false with an exception set. */
bool call_open(call *c, double timeout);
void call_release_gil(call *c);
/* The context's stop callback, which takes the call. Long loops of short calls ask it too. */
int call_must_stop(void *user);
/* Takes the GIL back. Returns false, with an exception set, if `result` is an error. */
bool call_succeeded(call *c, int64_t result);
/* Frees the context with the records that it owns, and passes `result` through. */
PyObject *call_close(call *c, PyObject *result);

/* Raises the exception for a library error, and returns NULL. `message` may be NULL. */
PyObject *raise_error(int error, const char *message);

/* A puzzle's cells, which stay valid as long as the arguments do. */
typedef struct {
    const uint8_t *grid;
    const uint16_t *candidates;
} puzzle;

/* Converters for "O&". A grid is 81 bytes or None, and candidates are 162 bytes or None. */
int to_grid(PyObject *object, void *grid);
int to_candidates(PyObject *object, void *candidates);
#define PUZZLE "O&O&"
#define PUZZLE_INTO(p) to_grid, &(p).grid, to_candidates, &(p).candidates

/* A HANDLE is a capsule with a nonet_puzzle. The first converts one, and the second makes a copy.
 */
int to_handle(PyObject *object, void *handle);
PyObject *handle_of(const nonet_puzzle *original);

static inline size_t cells_of(const nonet_puzzle *p)
{
    return (size_t)nonet_puzzle_board(p)->cell_count + (size_t)nonet_puzzle_board(p)->extra_cells;
}

/* Exactly so many bytes, or NULL for None. Returns false with an exception set. */
bool to_bytes(PyObject *object, size_t wanted, char **bytes);

static inline PyObject *bytes_of(const void *bytes, size_t size)
{
    return PyBytes_FromStringAndSize(bytes, (Py_ssize_t)size);
}

/* Appends an item and gives up the reference to it. A null item is a failure, passed through. */
bool append_new(PyObject *list, PyObject *item);

#endif
