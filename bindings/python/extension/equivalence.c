/* Minlex forms and shuffles. */
#include "call.h"

static PyObject *canon(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *result = NULL;
    Py_buffer grids, forms;
    double timeout;
    call c;

    if (!PyArg_ParseTuple(arguments, "y*w*d", &grids, &forms, &timeout))
        return NULL;
    if (call_open(&c, timeout)) {
        Py_ssize_t size = grids.len < forms.len ? grids.len : forms.len;
        int status = NONET_OK;
        call_release_gil(&c);
        for (Py_ssize_t at = 0; at + NONET_CELLS <= size && status == NONET_OK; at += NONET_CELLS)
            status = call_must_stop(&c) ? NONET_ERROR_STOPPED
                                        : nonet_canon(c.context, (const uint8_t *)grids.buf + at,
                                                      (uint8_t *)forms.buf + at);
        result = call_close(&c, call_succeeded(&c, status) ? Py_NewRef(Py_None) : NULL);
    }
    PyBuffer_Release(&grids);
    PyBuffer_Release(&forms);
    return result;
}

static PyObject *shuffle(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    unsigned long long seed, index;
    uint8_t grid[NONET_CELLS];
    uint16_t masks[NONET_CELLS];
    puzzle p;

    if (!PyArg_ParseTuple(arguments, PUZZLE "KK", PUZZLE_INTO(p), &seed, &index))
        return NULL;
    int status = nonet_shuffle(NULL, p.grid, p.candidates, seed, index, grid, masks);
    if (status < 0)
        return raise_error(status, NULL);
    return Py_BuildValue("NN", bytes_of(grid, sizeof grid),
                         p.candidates ? bytes_of(masks, sizeof masks) : Py_NewRef(Py_None));
}

PyMethodDef equivalence_functions[] = {
    {"canon", canon, METH_VARARGS, NULL},
    {"shuffle", shuffle, METH_VARARGS, NULL},
    {0},
};
