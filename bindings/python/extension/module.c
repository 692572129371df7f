/* nonet._core. Its functions are described in nonet/_core.pyi. */
#include "call.h"

static int fill_module(PyObject *module)
{
    if (PyModule_AddFunctions(module, solving_functions) < 0 ||
        PyModule_AddFunctions(module, logic_functions) < 0 ||
        PyModule_AddFunctions(module, text_functions) < 0)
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
