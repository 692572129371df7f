/* Reading, writing and drawing. */
#include "call.h"

/* Text from the reader may quote the input, which need not be UTF-8. */
static PyObject *forgiving_text(const char *text)
{
    return text ? PyUnicode_FromFormat("%s", text) : Py_NewRef(Py_None);
}

/* Every record takes a place in `grids`. One that is more than a grid also gets a note. */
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
    if (record->grid && !record->candidates && !record->puzzle && !record->warning)
        return true;
    PyObject *masks = record->candidates
                          ? bytes_of(record->candidates, NONET_CELLS * sizeof(uint16_t))
                          : Py_NewRef(Py_None);
    PyObject *handle = record->puzzle ? handle_of(record->puzzle) : Py_NewRef(Py_None);
    return append_new(notes, Py_BuildValue("nNNLNNN", size / NONET_CELLS, masks,
                                           forgiving_text(record->problem), (long long)record->line,
                                           handle, PyBool_FromLong(record->grid != NULL),
                                           forgiving_text(record->warning)));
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
    enum { PIECE = 1 << 16 };
    PyObject *grids = PyByteArray_FromStringAndSize(NULL, 0), *result = NULL;
    PyObject *notes = grids ? PyList_New(0) : NULL;
    bool is_sound = notes;

    /* In pieces, so that Ctrl-C is obeyed. The last is empty. */
    for (size_t done = 0, piece = PIECE; is_sound && piece > 0; done += piece) {
        piece = size - done < PIECE ? size - done : PIECE;
        is_sound =
            PyErr_CheckSignals() == 0 && read_piece(reader, text + done, piece, grids, notes);
    }
    if (is_sound)
        result = Py_BuildValue("OON", grids, notes, forgiving_text(nonet_reader_warning(reader)));
    Py_XDECREF(grids);
    Py_XDECREF(notes);
    return result;
}

static bool set_reader(nonet_reader *reader, PyObject *settings)
{
    PyObject *key, *value;

    for (Py_ssize_t at = 0; PyDict_Next(settings, &at, &key, &value);) {
        const char *name = PyUnicode_AsUTF8AndSize(key, NULL), *text;
        if (!name || !PyArg_Parse(value, "s", &text))
            return false;
        if (nonet_reader_set(reader, name, text) < 0) {
            PyErr_Format(PyExc_ValueError, "%s cannot be %R", name, value);
            return false;
        }
    }
    return true;
}

static PyObject *read_text(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *text, *settings, *result = NULL;
    const nonet_puzzle *played = NULL;
    nonet_reader *reader;

    if (!PyArg_ParseTuple(arguments, "SO|O&", &text, &settings, to_handle, &played))
        return NULL;
    int status = nonet_reader_new("any", &reader);
    if (status < 0)
        return raise_error(status, NULL);
    if (played)
        nonet_reader_expect_position(reader, played);
    if (settings == Py_None || set_reader(reader, settings))
        result = read_all(reader, PyBytes_AsString(text), (size_t)PyBytes_Size(text));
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

static PyObject *cell_name(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    char name[NONET_NAME_SIZE];
    int size, cell;

    if (!PyArg_ParseTuple(arguments, "ii", &size, &cell))
        return NULL;
    int status = nonet_cell_name(size, cell, name);
    return status < 0 ? raise_error(status, NULL) : PyUnicode_FromString(name);
}

PyMethodDef text_functions[] = {
    {"cell_name", cell_name, METH_VARARGS, NULL},
    {"read", read_text, METH_VARARGS, NULL},
    {"write", write_text, METH_VARARGS, NULL},
    {"svg", svg, METH_VARARGS, NULL},
    {0},
};
