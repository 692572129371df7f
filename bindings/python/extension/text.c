/* Reading, writing and drawing. */
#include "call.h"

/* Text from the reader may quote the input, which need not be UTF-8. */
static PyObject *forgiving_text(const char *text)
{
    return text ? PyUnicode_FromFormat("%s", text) : Py_NewRef(Py_None);
}

/* Every record takes a place in `grids`. One with marks or a problem also gets a note. */
static bool keep_record(const nonet_record *record, PyObject *grids, PyObject *notes)
{
    Py_ssize_t size = PyByteArray_Size(grids);

    if (PyByteArray_Resize(grids, size + NONET_CELLS) < 0)
        return false;
    char *cells = PyByteArray_AsString(grids) + size;
    if (record->grid)
        memcpy(cells, record->grid, NONET_CELLS);
    else
        memset(cells, 0, NONET_CELLS);
    if (record->grid && !record->candidates)
        return true;
    return append_new(notes,
                      Py_BuildValue("ny#NL", size / NONET_CELLS, record->candidates,
                                    (Py_ssize_t)(NONET_CELLS * sizeof(uint16_t)),
                                    forgiving_text(record->problem), (long long)record->line));
}

static bool read_piece(nonet_reader *reader, const char *text, size_t size, PyObject *grids,
                       PyObject *notes)
{
    const nonet_record *record;
    int status = nonet_reader_feed(reader, text, size);

    while (status >= 0 && (status = nonet_reader_next(reader, &record)) > 0)
        if (!keep_record(record, grids, notes))
            return false;
    if (status < 0)
        raise_error(status, NULL);
    return status >= 0;
}

static PyObject *read_all(nonet_reader *reader, const char *text, size_t size)
{
    PyObject *grids = PyByteArray_FromStringAndSize(NULL, 0), *result = NULL;
    PyObject *notes = grids ? PyList_New(0) : NULL;

    if (notes && (size == 0 || read_piece(reader, text, size, grids, notes)) &&
        read_piece(reader, NULL, 0, grids, notes))
        result = Py_BuildValue("OON", grids, notes, forgiving_text(nonet_reader_warning(reader)));
    Py_XDECREF(grids);
    Py_XDECREF(notes);
    return result;
}

static PyObject *read_text(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const char *text, *column;
    nonet_reader *reader;
    Py_ssize_t size;

    if (!PyArg_ParseTuple(arguments, "y#z", &text, &size, &column))
        return NULL;
    int status = nonet_reader_new("9x9", &reader);
    if (status >= 0 && column)
        status = nonet_reader_set(reader, "column", column);
    PyObject *result =
        status < 0 ? raise_error(status, NULL) : read_all(reader, text, (size_t)size);
    nonet_reader_free(reader);
    return result;
}

static PyObject *write_text(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    char text[NONET_TEXT_SIZE];
    const char *form;
    puzzle p;

    if (!PyArg_ParseTuple(arguments, PUZZLE "s", PUZZLE_INTO(p), &form))
        return NULL;
    int length = nonet_write(form, p.grid, p.candidates, text, sizeof text);
    if (length == NONET_ERROR_UNSUPPORTED)
        return Py_NewRef(Py_None);
    return length < 0 ? raise_error(length, NULL) : PyUnicode_FromString(text);
}

static PyObject *svg(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const uint8_t *clues;
    puzzle p;

    if (!PyArg_ParseTuple(arguments, PUZZLE "O&", PUZZLE_INTO(p), to_grid, &clues))
        return NULL;
    int length = nonet_svg(p.grid, clues, p.candidates, NULL, 0);
    if (length < 0)
        return raise_error(length, NULL);
    char *text = PyMem_Malloc((size_t)length + 1);
    if (!text)
        return PyErr_NoMemory();
    length = nonet_svg(p.grid, clues, p.candidates, text, (size_t)length + 1);
    PyObject *result = length < 0 ? raise_error(length, NULL) : PyUnicode_FromString(text);
    PyMem_Free(text);
    return result;
}

PyMethodDef text_functions[] = {
    {"read", read_text, METH_VARARGS, NULL},
    {"write", write_text, METH_VARARGS, NULL},
    {"svg", svg, METH_VARARGS, NULL},
    {0},
};
