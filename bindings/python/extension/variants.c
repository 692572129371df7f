/* Puzzles of any size and rules. Each is a capsule that never changes, so threads may share it. */
#include "call.h"

#define CAPSULE "nonet.puzzle"

static void free_capsule(PyObject *capsule)
{
    nonet_puzzle_free(PyCapsule_GetPointer(capsule, CAPSULE));
}

int to_handle(PyObject *object, void *handle)
{
    return (*(const nonet_puzzle **)handle = PyCapsule_GetPointer(object, CAPSULE)) != NULL;
}

/* A new puzzle, for the caller to fill in before anything else sees the capsule. */
static PyObject *new_handle(nonet_puzzle **made)
{
    int status = nonet_puzzle_new(9, made);
    PyObject *capsule =
        status < 0 ? raise_error(status, NULL) : PyCapsule_New(*made, CAPSULE, free_capsule);

    if (!capsule)
        nonet_puzzle_free(*made);
    return capsule;
}

/* Gives the capsule, or drops it and raises. */
static PyObject *unless_failed(PyObject *capsule, int status, const char *message)
{
    if (status >= 0)
        return capsule;
    Py_DECREF(capsule);
    return raise_error(status == NONET_ERROR_MEMORY ? status : NONET_ERROR_GRID, message);
}

static PyObject *copy_handle(const nonet_puzzle *original, nonet_puzzle **copy)
{
    PyObject *capsule = new_handle(copy);

    return capsule ? unless_failed(capsule, nonet_puzzle_copy(*copy, original), NULL) : NULL;
}

PyObject *handle_of(const nonet_puzzle *original)
{
    nonet_puzzle *copy;

    return copy_handle(original, &copy);
}

static PyObject *classic_puzzle(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    nonet_puzzle *made;
    puzzle p;
    PyObject *capsule =
        PyArg_ParseTuple(arguments, PUZZLE, PUZZLE_INTO(p)) ? new_handle(&made) : NULL;

    return capsule
               ? unless_failed(capsule, nonet_puzzle_from_grid(made, p.grid, p.candidates), NULL)
               : NULL;
}

static PyObject *filled_puzzle(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_puzzle *original;
    PyObject *clue_bytes, *mask_bytes, *region_bytes;
    char *clues, *masks, *regions;
    nonet_puzzle *made;
    call c;

    if (!PyArg_ParseTuple(arguments, "O&OOO", to_handle, &original, &clue_bytes, &mask_bytes,
                          &region_bytes) ||
        !to_bytes(mask_bytes, cells_of(original) * sizeof(uint32_t), &masks) ||
        !to_bytes(clue_bytes, cells_of(original), &clues) ||
        !to_bytes(region_bytes, cells_of(original), &regions) || !call_open(&c, INFINITY))
        return NULL;
    PyObject *capsule = copy_handle(original, &made);
    if (!capsule)
        return call_close(&c, NULL);
    int status =
        nonet_puzzle_fill(c.context, made, (uint8_t *)clues, (void *)masks, (int8_t *)regions);
    return call_close(&c, unless_failed(capsule, status, nonet_message(c.context)));
}

static PyObject *puzzle_with_rule(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_puzzle *original;
    PyObject *cells, *values;
    nonet_puzzle *made;
    const char *rule;
    call c;

    if (!PyArg_ParseTuple(arguments, "O&sSS", to_handle, &original, &rule, &cells, &values) ||
        !call_open(&c, INFINITY))
        return NULL;
    PyObject *capsule = copy_handle(original, &made);
    if (!capsule)
        return call_close(&c, NULL);
    int status = nonet_puzzle_add(c.context, made, rule, (void *)PyBytes_AsString(cells),
                                  (int)((size_t)PyBytes_Size(cells) / sizeof(int)),
                                  (void *)PyBytes_AsString(values),
                                  (int)((size_t)PyBytes_Size(values) / sizeof(int)));
    return call_close(&c, unless_failed(capsule, status, nonet_message(c.context)));
}

static PyObject *puzzle_parts(PyObject *Py_UNUSED(module), PyObject *argument)
{
    const nonet_puzzle *p;
    PyObject *rules = to_handle(argument, &p) ? PyList_New(0) : NULL;

    for (int i = 0; rules && nonet_puzzle_rule(p, i); i++)
        if (!append_new(rules, PyUnicode_FromString(nonet_puzzle_rule(p, i))))
            Py_CLEAR(rules);
    return rules ? Py_BuildValue("iNNN", nonet_puzzle_size(p),
                                 bytes_of(nonet_puzzle_clues(p), cells_of(p)),
                                 bytes_of(nonet_puzzle_regions(p), cells_of(p)), rules)
                 : NULL;
}

static PyObject *puzzle_masks(PyObject *Py_UNUSED(module), PyObject *argument)
{
    const nonet_puzzle *p;

    return to_handle(argument, &p)
               ? bytes_of(nonet_puzzle_candidates(p), cells_of(p) * sizeof(uint32_t))
               : NULL;
}

static PyObject *puzzle_board(PyObject *Py_UNUSED(module), PyObject *argument)
{
    const nonet_puzzle *p;
    char name[NONET_NAME_SIZE];
    PyObject *names = to_handle(argument, &p) ? PyList_New(0) : NULL;

    for (int cell = 0; names && nonet_board_name(nonet_puzzle_board(p), cell, name) == NONET_OK;
         cell++)
        if (!append_new(names, PyUnicode_FromString(name)))
            Py_CLEAR(names);
    return names ? Py_BuildValue("iiN", nonet_puzzle_board(p)->rows, nonet_puzzle_board(p)->columns,
                                 names)
                 : NULL;
}

static PyObject *puzzle_constraints(PyObject *Py_UNUSED(module), PyObject *argument)
{
    const nonet_puzzle *p;
    nonet_constraint c;
    PyObject *list = to_handle(argument, &p) ? PyList_New(0) : NULL;

    for (int i = 0; list && nonet_puzzle_constraint(p, i, &c) > 0; i++)
        if (!append_new(list,
                        Py_BuildValue("sNN", c.rule,
                                      bytes_of(c.cells, (size_t)c.cell_count * sizeof(int)),
                                      bytes_of(c.values, (size_t)c.value_count * sizeof(int)))))
            Py_CLEAR(list);
    return list;
}

static PyObject *puzzle_without_rule(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_puzzle *original;
    nonet_puzzle *made;
    int index;
    PyObject *capsule = PyArg_ParseTuple(arguments, "O&i", to_handle, &original, &index)
                            ? copy_handle(original, &made)
                            : NULL;

    return capsule ? unless_failed(capsule, nonet_puzzle_remove(made, index),
                                   "the puzzle has no such constraint")
                   : NULL;
}

static PyObject *puzzle_groups(PyObject *Py_UNUSED(module), PyObject *argument)
{
    const nonet_puzzle *p;
    const nonet_part *groups;
    call c;

    if (!to_handle(argument, &p) || !call_open(&c, INFINITY))
        return NULL;
    int count = nonet_puzzle_groups(c.context, p, &groups);
    PyObject *list = count < 0 ? raise_error(count, NULL) : PyList_New(0);
    for (int i = 0; list && i < count; i++)
        if (!append_new(list, Py_BuildValue("zN", groups[i].house,
                                            bytes_of(groups[i].cells, (size_t)groups[i].cell_count *
                                                                          sizeof(uint16_t)))))
            Py_CLEAR(list);
    return call_close(&c, list);
}

static PyObject *puzzle_clashes(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    uint16_t cells[NONET_MOST_CELLS];
    const nonet_puzzle *p;
    PyObject *digit_bytes;
    char *digits;

    if (!PyArg_ParseTuple(arguments, "O&S", to_handle, &p, &digit_bytes) ||
        !to_bytes(digit_bytes, cells_of(p), &digits))
        return NULL;
    int count = nonet_puzzle_clashes(p, (uint8_t *)digits, cells);
    return count < 0 ? raise_error(count, NULL) : bytes_of(cells, (size_t)count * sizeof *cells);
}

typedef int puzzle_writer(const char *form, const nonet_puzzle *puzzle, const uint8_t *digits,
                          char *text, size_t size);

/* Without its last line end. */
static PyObject *written_by(puzzle_writer *write, PyObject *arguments)
{
    const nonet_puzzle *p;
    PyObject *digit_bytes;
    const char *form;
    char *digits;

    if (!PyArg_ParseTuple(arguments, "O&sO", to_handle, &p, &form, &digit_bytes) ||
        !to_bytes(digit_bytes, cells_of(p), &digits))
        return NULL;
    int length = write(form, p, (uint8_t *)digits, NULL, 0);
    if (length < 0)
        return length == NONET_ERROR_UNSUPPORTED ? Py_NewRef(Py_None) : raise_error(length, NULL);
    char *text = PyMem_Malloc((size_t)length + 1);
    if (!text)
        return PyErr_NoMemory();
    length = write(form, p, (uint8_t *)digits, text, (size_t)length + 1);
    PyObject *result =
        length < 0 ? raise_error(length, NULL) : PyUnicode_FromStringAndSize(text, length - 1);
    PyMem_Free(text);
    return result;
}

static PyObject *write_puzzle(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    return written_by(nonet_puzzle_write, arguments);
}

static PyObject *draw_puzzle(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    return written_by(nonet_puzzle_svg, arguments);
}

static PyObject *describe_puzzle(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_puzzle *p;
    const char *lang;
    int as_prompt = 0;
    call c;

    if (!PyArg_ParseTuple(arguments, "O&s|p", to_handle, &p, &lang, &as_prompt) ||
        !call_open(&c, INFINITY))
        return NULL;
    int (*describe)(nonet_context *, const nonet_puzzle *, char *, size_t) =
        as_prompt ? nonet_puzzle_prompt : nonet_puzzle_describe;
    int length = nonet_set(c.context, "lang", lang);
    length = length < 0 ? length : describe(c.context, p, NULL, 0);
    /* A bytes object has room for a NUL after its end. */
    PyObject *text =
        length < 0 ? raise_error(length, nonet_message(c.context)) : bytes_of(NULL, (size_t)length);
    if (text && describe(c.context, p, PyBytes_AsString(text), (size_t)length + 1) < 0) {
        Py_DECREF(text);
        text = PyErr_NoMemory();
    }
    return call_close(&c, text);
}

static PyObject *shuffle_puzzle(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_puzzle *p;
    unsigned long long seed, index;
    nonet_puzzle *made;
    PyObject *capsule = PyArg_ParseTuple(arguments, "O&KK", to_handle, &p, &seed, &index)
                            ? new_handle(&made)
                            : NULL;

    return capsule ? unless_failed(capsule, nonet_puzzle_shuffle(p, seed, index, made), NULL)
                   : NULL;
}

static PyObject *fingerprint(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    uint8_t form[NONET_CELLS];
    const nonet_puzzle *p;
    int exact;

    if (!PyArg_ParseTuple(arguments, "O&p", to_handle, &p, &exact))
        return NULL;
    nonet_puzzle_fingerprint(p, exact, form);
    return bytes_of(form, sizeof form);
}

static PyObject *solve_puzzle(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    uint8_t solution[NONET_MOST_CELLS];
    const nonet_puzzle *p;
    double timeout;
    call c;

    if (!PyArg_ParseTuple(arguments, "O&d", to_handle, &p, &timeout) || !call_open(&c, timeout))
        return NULL;
    call_release_gil(&c);
    int verdict = nonet_puzzle_solve(c.context, p, solution);
    if (!call_succeeded(&c, verdict))
        return call_close(&c, NULL);
    return call_close(&c, Py_BuildValue("iN", verdict, bytes_of(solution, cells_of(p))));
}

typedef struct {
    char *next, *end;
    size_t cells;
} solution_room;

static int keep_solution(void *user, const uint8_t *solution)
{
    solution_room *s = user;

    if ((size_t)(s->end - s->next) >= s->cells)
        s->next = (char *)memcpy(s->next, solution, s->cells) + s->cells;
    return 0;
}

static PyObject *puzzle_solutions(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *result = NULL;
    const nonet_puzzle *p;
    long long limit;
    double timeout;
    Py_buffer room;
    call c;

    if (!PyArg_ParseTuple(arguments, "O&Lw*d", to_handle, &p, &limit, &room, &timeout))
        return NULL;
    if (call_open(&c, timeout)) {
        solution_room s = {room.buf, (char *)room.buf + room.len, cells_of(p)};
        call_release_gil(&c);
        int64_t found =
            nonet_puzzle_solutions(c.context, p, limit, room.len ? keep_solution : NULL, &s);
        result = call_close(&c, call_succeeded(&c, found) ? PyLong_FromLongLong(found) : NULL);
    }
    PyBuffer_Release(&room);
    return result;
}

PyMethodDef variant_functions[] = {
    {"classic_puzzle", classic_puzzle, METH_VARARGS, NULL},
    {"filled_puzzle", filled_puzzle, METH_VARARGS, NULL},
    {"puzzle_with_rule", puzzle_with_rule, METH_VARARGS, NULL},
    {"puzzle_parts", puzzle_parts, METH_O, NULL},
    {"puzzle_masks", puzzle_masks, METH_O, NULL},
    {"puzzle_board", puzzle_board, METH_O, NULL},
    {"puzzle_constraints", puzzle_constraints, METH_O, NULL},
    {"puzzle_without_rule", puzzle_without_rule, METH_VARARGS, NULL},
    {"puzzle_groups", puzzle_groups, METH_O, NULL},
    {"puzzle_clashes", puzzle_clashes, METH_VARARGS, NULL},
    {"write_puzzle", write_puzzle, METH_VARARGS, NULL},
    {"draw_puzzle", draw_puzzle, METH_VARARGS, NULL},
    {"describe_puzzle", describe_puzzle, METH_VARARGS, NULL},
    {"shuffle_puzzle", shuffle_puzzle, METH_VARARGS, NULL},
    {"fingerprint", fingerprint, METH_VARARGS, NULL},
    {"solve_puzzle", solve_puzzle, METH_VARARGS, NULL},
    {"puzzle_solutions", puzzle_solutions, METH_VARARGS, NULL},
    {0},
};
