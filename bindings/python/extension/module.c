/* nonet._core. Its functions are described in nonet/_core.pyi. */
#include "call.h"

static int fill_module(PyObject *module)
{
    PyMethodDef *const tables[] = {call_functions,    solving_functions, equivalence_functions,
                                   tracing_functions, logic_functions,   text_functions,
                                   variant_functions};

    for (size_t i = 0; i < sizeof tables / sizeof(PyMethodDef *); i++)
        if (PyModule_AddFunctions(module, tables[i]) < 0)
            return -1;
    if (PyModule_AddIntConstant(module, "most_pixels", NONET_MOST_PIXELS) < 0)
        return -1;
    return PyModule_AddStringConstant(module, "version", nonet_version());
}

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "nonet._core",
    .m_slots = (PyModuleDef_Slot[]){{Py_mod_exec, (void *)fill_module}, {0, NULL}},
};

PyMODINIT_FUNC PyInit__core(void)
{
    return PyModuleDef_Init(&definition);
}
