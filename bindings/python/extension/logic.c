/* Checking, verifying, rating, explaining, hinting, generating and scanning. */
#include "call.h"

/* Ends a call with the members of its record, as pairs of a key and its value in JSON. */
static PyObject *close_with_record(call *c, int status)
{
    const nonet_member *members = NULL;
    int count = status < 0 ? status : nonet_json(c->context, true, &members);
    PyObject *pairs = call_succeeded(c, count) ? PyList_New(0) : NULL;

    for (int i = 0; pairs && i < count; i++)
        if (!append_new(pairs, Py_BuildValue("ss", members[i].key, members[i].value)))
            Py_CLEAR(pairs);
    return call_close(c, pairs);
}

/* `settings` is a list of pairs of key and value. */
static bool apply_settings(nonet_context *context, PyObject *settings)
{
    for (Py_ssize_t i = 0; i < PyList_Size(settings); i++) {
        const char *key, *value;
        if (!PyArg_ParseTuple(PyList_GetItem(settings, i), "ss", &key, &value))
            return false;
        int status = nonet_set(context, key, value);
        if (status < 0) {
            raise_error(status, nonet_message(context));
            return false;
        }
    }
    return true;
}

/* Opens a call, and releases the GIL. Returns false with an exception set. */
static bool open_with_settings(call *c, PyObject *settings, double timeout)
{
    if (!call_open(c, timeout))
        return false;
    if (!apply_settings(c->context, settings))
        return call_close(c, NULL);
    call_release_gil(c);
    return true;
}

static PyObject *check(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_findings *findings;
    const nonet_puzzle *p;
    PyObject *settings;
    double timeout;
    int verdict;
    call c;

    if (!PyArg_ParseTuple(arguments, "O&iO!d", to_handle, &p, &verdict, &PyList_Type, &settings,
                          &timeout) ||
        !open_with_settings(&c, settings, timeout))
        return NULL;
    return close_with_record(&c, nonet_puzzle_check(c.context, p, verdict, &findings));
}

static PyObject *prospects(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_prospects *found;
    const nonet_puzzle *p;
    PyObject *progress;
    double timeout;
    call c;

    if (!PyArg_ParseTuple(arguments, "O&Od", to_handle, &p, &progress, &timeout) ||
        !call_open(&c, timeout))
        return NULL;
    c.progress = progress;
    call_release_gil(&c);
    return close_with_record(&c, nonet_puzzle_prospects(c.context, p, &found));
}

static PyObject *estimate(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_estimate *made;
    const nonet_puzzle *p;
    double timeout;
    call c;

    if (!PyArg_ParseTuple(arguments, "O&d", to_handle, &p, &timeout) || !call_open(&c, timeout))
        return NULL;
    call_release_gil(&c);
    return close_with_record(&c, nonet_puzzle_estimate(c.context, p, &made));
}

/* It replaces its second puzzle, which must be a fresh copy. */
static PyObject *finish(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    unsigned long long seed, index;
    nonet_puzzle *draft, *made;
    PyObject *settings;
    double timeout;
    call c;

    if (!PyArg_ParseTuple(arguments, "O&O&KKO!d", to_handle, &draft, to_handle, &made, &seed,
                          &index, &PyList_Type, &settings, &timeout) ||
        !open_with_settings(&c, settings, timeout))
        return NULL;
    int status = nonet_puzzle_finish(c.context, seed, index, draft, made, NULL, NULL);
    return call_close(&c, call_succeeded(&c, status) ? Py_NewRef(Py_None) : NULL);
}

/* It changes the puzzle, which must be a fresh copy. */
static PyObject *minimize(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    unsigned long long seed, index;
    nonet_puzzle *p;
    PyObject *settings;
    double timeout;
    call c;

    if (!PyArg_ParseTuple(arguments, "O&KKO!d", to_handle, &p, &seed, &index, &PyList_Type,
                          &settings, &timeout) ||
        !open_with_settings(&c, settings, timeout))
        return NULL;
    int verdict = nonet_puzzle_minimize(c.context, seed, index, p);
    return call_close(&c, call_succeeded(&c, verdict) ? PyLong_FromLong(verdict) : NULL);
}

static PyObject *verify(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_judgement *judgement;
    PyObject *answer, *settings;
    double timeout;
    const nonet_puzzle *p;
    call c;

    if (!PyArg_ParseTuple(arguments, "O&SO!d", to_handle, &p, &answer, &PyList_Type, &settings,
                          &timeout))
        return NULL;
    const char *text = PyBytes_AsString(answer);
    size_t size = (size_t)PyBytes_Size(answer);
    if (!open_with_settings(&c, settings, timeout))
        return NULL;
    return close_with_record(&c, nonet_verify(c.context, p, NULL, text, size, &judgement));
}

static PyObject *rate(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_rating *rating;
    double timeout;
    puzzle p;
    call c;
    int max;

    if (!PyArg_ParseTuple(arguments, PUZZLE "id", PUZZLE_INTO(p), &max, &timeout) ||
        !call_open(&c, timeout))
        return NULL;
    call_release_gil(&c);
    return close_with_record(&c, nonet_rate(c.context, p.grid, p.candidates, max, &rating));
}

/* As open_with_settings, for the coach. */
static bool open_for_coach(call *c, const nonet_puzzle *p, const nonet_puzzle *position,
                           PyObject *settings, double timeout)
{
    const nonet_board *own = nonet_puzzle_board(p), *other = nonet_puzzle_board(position);
    bool fits = own->columns == other->columns && cells_of(p) == cells_of(position);

    if (!fits)
        PyErr_Format(PyExc_ValueError, "the position is %dx%d, but the puzzle is %dx%d",
                     other->rows, other->columns, own->rows, own->columns);
    return fits && open_with_settings(c, settings, timeout);
}

static PyObject *explain(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_advice *made;
    const nonet_puzzle *p;
    PyObject *settings;
    double timeout;
    call c;

    if (!PyArg_ParseTuple(arguments, "O&O!d", to_handle, &p, &PyList_Type, &settings, &timeout) ||
        !open_for_coach(&c, p, p, settings, timeout))
        return NULL;
    return close_with_record(&c, nonet_puzzle_explain(c.context, p, &made));
}

static PyObject *hint(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_advice *made;
    const nonet_puzzle *p, *position;
    const char *cell;
    PyObject *settings;
    double timeout;
    int one_step, mistakes_only, reveal;
    call c;

    if (!PyArg_ParseTuple(arguments, "O&O&zppiO!d", to_handle, &p, to_handle, &position, &cell,
                          &one_step, &mistakes_only, &reveal, &PyList_Type, &settings, &timeout))
        return NULL;
    const nonet_board *board = nonet_puzzle_board(p);
    int goal = mistakes_only ? NONET_MISTAKES_ONLY : one_step ? NONET_ONE_STEP : NONET_NEXT_DIGIT;
    if (cell && (one_step || (goal = nonet_board_find(board, cell)) < 0))
        return PyErr_Format(PyExc_ValueError, "cell is r1c1 to r%dc%d, and goes without one_step",
                            board->rows, board->columns);
    if (!open_for_coach(&c, p, position, settings, timeout))
        return NULL;
    return close_with_record(&c, nonet_puzzle_hint(c.context, p, nonet_puzzle_clues(position),
                                                   nonet_puzzle_candidates(position), goal, reveal,
                                                   &made));
}

static PyObject *list_steps(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_advice *made;
    const nonet_puzzle *p, *position;
    const char *names;
    PyObject *settings;
    double timeout;
    call c;

    if (!PyArg_ParseTuple(arguments, "O&O&zO!d", to_handle, &p, to_handle, &position, &names,
                          &PyList_Type, &settings, &timeout) ||
        !open_for_coach(&c, p, position, settings, timeout))
        return NULL;
    return close_with_record(&c,
                             nonet_puzzle_steps(c.context, p, nonet_puzzle_clues(position),
                                                nonet_puzzle_candidates(position), names, &made));
}

static PyObject *practice(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    uint8_t grid[NONET_CELLS], entries[NONET_CELLS];
    uint16_t marks[NONET_CELLS];
    unsigned long long seed, index;
    const char *name;
    double timeout;
    call c;

    if (!PyArg_ParseTuple(arguments, "sKKd", &name, &seed, &index, &timeout) ||
        !call_open(&c, timeout))
        return NULL;
    call_release_gil(&c);
    if (!call_succeeded(&c, nonet_practice(c.context, name, seed, index, grid, entries, marks)))
        return call_close(&c, NULL);
    return call_close(&c, Py_BuildValue("NNN", bytes_of(grid, sizeof grid),
                                        bytes_of(entries, sizeof entries),
                                        bytes_of(marks, sizeof marks)));
}

static PyObject *generate(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    unsigned long long seed, first;
    PyObject *settings, *result = NULL;
    double timeout;
    Py_buffer puzzles, solutions;
    call c;

    if (!PyArg_ParseTuple(arguments, "O!KKw*w*d", &PyList_Type, &settings, &seed, &first, &puzzles,
                          &solutions, &timeout))
        return NULL;
    if (call_open(&c, timeout)) {
        size_t n =
            (size_t)(puzzles.len < solutions.len ? puzzles.len : solutions.len) / NONET_CELLS;
        bool made = apply_settings(c.context, settings);
        if (made) {
            call_release_gil(&c);
            made = call_succeeded(
                &c, nonet_generate(c.context, seed, first, n, puzzles.buf, solutions.buf));
        }
        result = call_close(&c, made ? Py_NewRef(Py_None) : NULL);
    }
    PyBuffer_Release(&puzzles);
    PyBuffer_Release(&solutions);
    return result;
}

/* A list of (handle, solution, level). They share one context, which keeps what it has found out
 * about the rules. */
static PyObject *generate_variants(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    uint8_t solution[NONET_MOST_CELLS];
    unsigned long long seed, first, count;
    PyObject *settings;
    nonet_puzzle *made = NULL;
    const char *level;
    double timeout;
    call c;

    if (!PyArg_ParseTuple(arguments, "O!KKKd", &PyList_Type, &settings, &seed, &first, &count,
                          &timeout) ||
        !open_with_settings(&c, settings, timeout))
        return NULL;
    int status = nonet_puzzle_generate(c.context, seed, first, NULL, NULL, NULL);
    PyObject *list =
        call_succeeded(&c, status < 0 ? status : nonet_puzzle_new(9, &made)) ? PyList_New(0) : NULL;
    for (unsigned long long i = 0; list && i < count; i++) {
        call_release_gil(&c);
        status = nonet_puzzle_generate(c.context, seed, first + i, made, solution, &level);
        if (!call_succeeded(&c, status) ||
            !append_new(list, Py_BuildValue("NNz", handle_of(made),
                                            bytes_of(solution, cells_of(made)), level)))
            Py_CLEAR(list);
    }
    nonet_puzzle_free(made);
    return call_close(&c, list);
}

static PyObject *scan(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_picture *picture;
    int width, height, channels;
    PyObject *pixels;
    double timeout;
    call c;

    if (!PyArg_ParseTuple(arguments, "Siiid", &pixels, &width, &height, &channels, &timeout) ||
        !call_open(&c, timeout))
        return NULL;
    const uint8_t *bytes = (const uint8_t *)PyBytes_AsString(pixels);
    size_t stride = height > 0 ? (size_t)(PyBytes_Size(pixels) / height) : 0;
    call_release_gil(&c);
    return close_with_record(
        &c, nonet_scan(c.context, bytes, width, height, channels, stride, &picture));
}

PyMethodDef logic_functions[] = {
    {"scan", scan, METH_VARARGS, NULL},
    {"check", check, METH_VARARGS, NULL},
    {"prospects", prospects, METH_VARARGS, NULL},
    {"estimate", estimate, METH_VARARGS, NULL},
    {"finish", finish, METH_VARARGS, NULL},
    {"minimize", minimize, METH_VARARGS, NULL},
    {"verify", verify, METH_VARARGS, NULL},
    {"rate", rate, METH_VARARGS, NULL},
    {"explain", explain, METH_VARARGS, NULL},
    {"hint", hint, METH_VARARGS, NULL},
    {"list_steps", list_steps, METH_VARARGS, NULL},
    {"practice", practice, METH_VARARGS, NULL},
    {"generate", generate, METH_VARARGS, NULL},
    {"generate_variants", generate_variants, METH_VARARGS, NULL},
    {0},
};
