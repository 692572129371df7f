/* Rating, explaining, hinting and generating. */
#include "call.h"

static PyObject *rating_tuple(const nonet_rating *r)
{
    PyObject *used = PyList_New(0);

    for (int i = 0; used && i < r->technique_count; i++)
        if (r->counts[i] &&
            !append_new(used, Py_BuildValue("si", nonet_technique_at(i)->name, r->counts[i])))
            Py_CLEAR(used);
    return Py_BuildValue("iiiizzN", r->exceeded, r->er, r->ep, r->ed, r->level, r->hardest, used);
}

/* Links and candidates go as their bytes, whose layout the library promises to keep. */
static PyObject *step_tuple(const nonet_step *s)
{
    return Py_BuildValue("ssisy#y#y#y#y#y#y#y#", s->technique, s->title, s->rating, s->text,
                         BYTES_OF(s->placed, s->placed_count),
                         BYTES_OF(s->removed, s->removed_count), BYTES_OF(s->cells, s->cell_count),
                         BYTES_OF(s->houses, s->house_count),
                         BYTES_OF(s->pattern, s->pattern_count), BYTES_OF(s->links, s->link_count),
                         BYTES_OF(s->grid, NONET_CELLS), BYTES_OF(s->candidates, NONET_CELLS));
}

static PyObject *step_list(const nonet_step *const *steps, int count)
{
    PyObject *list = PyList_New(0);

    for (int i = 0; list && i < count; i++)
        if (!append_new(list, step_tuple(steps[i])))
            Py_CLEAR(list);
    return list;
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
    int status = nonet_rate(c.context, p.grid, p.candidates, max, &rating);
    return call_close(&c, call_succeeded(&c, status) ? rating_tuple(rating) : NULL);
}

static PyObject *explanation_tuple(const nonet_explanation *e)
{
    PyObject *steps = step_list(e->steps, e->step_count);

    return steps ? Py_BuildValue("NsN", rating_tuple(e->rating), e->text, steps) : NULL;
}

static PyObject *explain(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_explanation *explanation;
    double timeout;
    puzzle p;
    call c;

    if (!PyArg_ParseTuple(arguments, PUZZLE "d", PUZZLE_INTO(p), &timeout) ||
        !call_open(&c, timeout))
        return NULL;
    call_release_gil(&c);
    int status = nonet_explain(c.context, p.grid, p.candidates, &explanation);
    return call_close(&c, call_succeeded(&c, status) ? explanation_tuple(explanation) : NULL);
}

static PyObject *advice_tuple(const nonet_advice *a)
{
    return Py_BuildValue("ssy#y#y#zzN", a->status, a->text, BYTES_OF(a->cells, a->cell_count),
                         BYTES_OF(a->houses, a->house_count),
                         BYTES_OF(a->mistakes, a->mistake_count), a->technique, a->title,
                         step_list(a->steps, a->step_count));
}

static PyObject *hint(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const nonet_advice *advice;
    puzzle p, position;
    double timeout;
    int reveal;
    call c;

    if (!PyArg_ParseTuple(arguments, PUZZLE PUZZLE "id", PUZZLE_INTO(p), PUZZLE_INTO(position),
                          &reveal, &timeout) ||
        !call_open(&c, timeout))
        return NULL;
    call_release_gil(&c);
    int status = nonet_hint(c.context, p.grid, p.candidates, position.grid, position.candidates,
                            reveal, &advice);
    return call_close(&c, call_succeeded(&c, status) ? advice_tuple(advice) : NULL);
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

static PyObject *generate(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    unsigned long long seed, first;
    PyObject *settings, *result = NULL;
    double timeout;
    Py_buffer room;
    call c;

    if (!PyArg_ParseTuple(arguments, "O!KKw*d", &PyList_Type, &settings, &seed, &first, &room,
                          &timeout))
        return NULL;
    if (call_open(&c, timeout)) {
        size_t n = (size_t)room.len / NONET_CELLS / 2;
        uint8_t *puzzles = room.buf, *solutions = puzzles + n * NONET_CELLS;
        bool made = apply_settings(c.context, settings);
        if (made) {
            call_release_gil(&c);
            made =
                call_succeeded(&c, nonet_generate(c.context, seed, first, n, puzzles, solutions));
        }
        result = call_close(&c, made ? Py_NewRef(Py_None) : NULL);
    }
    PyBuffer_Release(&room);
    return result;
}

PyMethodDef logic_functions[] = {
    {"rate", rate, METH_VARARGS, NULL},
    {"explain", explain, METH_VARARGS, NULL},
    {"hint", hint, METH_VARARGS, NULL},
    {"generate", generate, METH_VARARGS, NULL},
    {0},
};
