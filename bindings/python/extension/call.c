/* Calling the library: the GIL, signals, timeouts, errors and arguments. */
#include "call.h"

#include <time.h>

/* In seconds. Taking the GIL from a busy thread costs 5 ms, so it must not be done often. */
static const double SIGNAL_INTERVAL = 0.1;

static double now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

#define STOP_KEY "nonet.stop_when"

static PyObject *stop_when(PyObject *Py_UNUSED(module), PyObject *flag)
{
    if (PyDict_SetItemString(PyThreadState_GetDict(), STOP_KEY, flag) < 0)
        return NULL;
    return Py_NewRef(Py_None);
}

PyMethodDef call_functions[] = {{"stop_when", stop_when, METH_O, NULL}, {0}};

/* If so, it sets an exception. */
static bool is_given_up(void)
{
    PyObject *flag = PyDict_GetItemString(PyThreadState_GetDict(), STOP_KEY);

    if (!flag || PyObject_IsTrue(flag) != 1)
        return false;
    PyErr_SetNone(PyExc_KeyboardInterrupt);
    return true;
}

/* Returns false with an exception set. */
static bool tell_progress(const call *c)
{
    if (!c->progress || c->progress == Py_None)
        return true;
    PyObject *result =
        PyObject_CallFunction(c->progress, "d", (double)nonet_total(c->context, "progress") / 1000);
    Py_XDECREF(result);
    return result != NULL;
}

int call_must_stop(void *user)
{
    call *c = user;
    double time = now();

    if (time >= c->next_signal_check && !c->interrupted) {
        PyEval_RestoreThread(c->thread);
        c->interrupted = PyErr_CheckSignals() < 0 || is_given_up() || !tell_progress(c);
        call_release_gil(c);
    }
    return c->interrupted || time >= c->deadline;
}

bool call_open(call *c, double timeout)
{
    *c = (call){.deadline = now() + timeout};
    int status = nonet_context_new("9x9", &c->context);

    if (status < 0)
        raise_error(status, NULL);
    else
        nonet_on_stop(c->context, call_must_stop, c);
    return status >= 0;
}

void call_release_gil(call *c)
{
    c->next_signal_check = now() + SIGNAL_INTERVAL;
    c->thread = PyEval_SaveThread();
}

bool call_succeeded(call *c, int64_t result)
{
    PyEval_RestoreThread(c->thread);
    if (result < 0 && !c->interrupted)
        raise_error((int)result, nonet_message(c->context));
    return result >= 0 && !c->interrupted;
}

PyObject *call_close(call *c, PyObject *result)
{
    nonet_context_free(c->context);
    return result;
}

static PyObject *exception_for(int error)
{
    const char *name = error == NONET_ERROR_GRID         ? "InvalidPuzzleError"
                       : error == NONET_ERROR_UNSOLVABLE ? "UnsolvableError"
                       : error == NONET_ERROR_MULTIPLE   ? "MultipleSolutionsError"
                                                         : NULL;
    if (!name)
        return Py_NewRef(error == NONET_ERROR_MEMORY    ? PyExc_MemoryError
                         : error == NONET_ERROR_STOPPED ? PyExc_TimeoutError
                                                        : PyExc_ValueError);

    PyObject *errors = PyImport_ImportModule("nonet._errors");
    PyObject *exception = errors ? PyObject_GetAttrString(errors, name) : NULL;
    Py_XDECREF(errors);
    return exception;
}

PyObject *raise_error(int error, const char *message)
{
    PyObject *exception = exception_for(error);

    /* "%s" forgives a message that was cut in the middle of a character. */
    if (exception)
        PyErr_Format(exception, "%s", message && *message ? message : nonet_strerror(error));
    Py_XDECREF(exception);
    return NULL;
}

bool to_bytes(PyObject *object, size_t wanted, char **bytes)
{
    Py_ssize_t size;

    *bytes = NULL;
    if (object == Py_None)
        return true;
    if (PyBytes_AsStringAndSize(object, bytes, &size) < 0)
        return false;
    if ((size_t)size != wanted)
        PyErr_Format(PyExc_ValueError, "expected %zu bytes, not %zd", wanted, size);
    return (size_t)size == wanted;
}

int to_grid(PyObject *object, void *grid)
{
    char *bytes;
    bool converted = to_bytes(object, NONET_CELLS, &bytes);

    *(const uint8_t **)grid = (const uint8_t *)bytes;
    return converted;
}

int to_candidates(PyObject *object, void *candidates)
{
    char *bytes;
    bool converted = to_bytes(object, NONET_CELLS * sizeof(uint16_t), &bytes);

    *(const uint16_t **)candidates = (const void *)bytes;
    return converted;
}

bool append_new(PyObject *list, PyObject *item)
{
    bool appended = item && PyList_Append(list, item) == 0;

    Py_XDECREF(item);
    return appended;
}
