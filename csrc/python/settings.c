#include "python/settings.h"

#include "engine/call_plan.h"
#include "engine/saved_calls.h"
#include "python/support/helpers.h"
#include "python/support/numbers.h"
#include "runtime/memory.h"
#include "runtime/quota.h"
#include "runtime/runtime.h"

static PyObject *get_num_threads(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(unused)) {
    return PyLong_FromLong(thread_count());
}

static int parse_in_range(PyObject *object, Subject subject, long long lowest, long long highest,
                          int64_t *value) {
    if (parse_int(object, subject, value) < 0)
        return -1;
    if (*value >= lowest && *value <= highest)
        return 0;
    return raise_about(PyExc_ValueError, subject, "is %lld, but must be from %lld to %lld",
                       (long long)*value, lowest, highest);
}

static PyObject *set_num_threads(PyObject *Py_UNUSED(module), PyObject *object) {
    int64_t count = 0;
    if (parse_in_range(object, (Subject){"set_num_threads", "count"}, 1, MAX_THREADS, &count) < 0)
        return NULL;
    set_thread_count((int)count);
    Py_RETURN_NONE;
}

static PyObject *empty_cache(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(unused)) {
    cache_empty();
    forget_call_plans();
    Py_RETURN_NONE;
}

static PyObject *cached_bytes(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(unused)) {
    return PyLong_FromSize_t(cache_bytes());
}

static PyObject *set_cache_limit(PyObject *Py_UNUSED(module), PyObject *object) {
    int64_t bytes = 0;
    if (parse_in_range(object, (Subject){"set_cache_limit", "bytes"}, 0, INT64_MAX, &bytes) < 0)
        return NULL;
    cache_set_limit(bytes);
    Py_RETURN_NONE;
}

static PyObject *list_targets(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(unused)) {
    const Target *targets[MAX_TARGETS];
    PyObject *names = PyList_New(0);
    for (int index = 0, count = runnable_targets(targets); names && index < count; index++)
        if (append_new(names, PyUnicode_FromString(targets[index]->name)) < 0)
            Py_CLEAR(names);
    if (names)
        Py_SETREF(names, PyList_AsTuple(names));
    return names;
}

static PyObject *get_target(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(unused)) {
    return PyUnicode_FromString(current_target()->name);
}

static int select_or_raise(const char *name, bool with_extensions, PyObject *error,
                           const char *source) {
    if (select_target(name, with_extensions))
        return 0;
    PyObject *names = join(", ", list_targets(NULL, NULL));
    if (names)
        PyErr_Format(error, "%s is '%s', but this machine runs only %U", source, name, names);
    Py_XDECREF(names);
    return -1;
}

static PyObject *set_target(PyObject *Py_UNUSED(module), PyObject *args) {
    const char *name;
    int with_extensions = true;
    if (!PyArg_ParseTuple(args, "s|p", &name, &with_extensions) ||
        select_or_raise(name, with_extensions, PyExc_ValueError, "the target") < 0)
        return NULL;
    Py_RETURN_NONE;
}

static PyObject *list_extensions(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(unused)) {
    unsigned extensions = current_target()->extensions;
    return Py_BuildValue("{sNsN}", "dot", PyBool_FromLong(extensions & DOT_EXTENSION), "bf16",
                         PyBool_FromLong(extensions & BF16_EXTENSION));
}

static PyObject *get_cache_sizes(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(unused)) {
    Caches caches = cache_sizes();
    return Py_BuildValue("nnn", caches.first, caches.second, caches.last);
}

static PyObject *set_last_cache(PyObject *Py_UNUSED(module), PyObject *object) {
    int64_t bytes = 0;
    if (parse_in_range(object, (Subject){"assume_last_cache", "bytes"}, 0, INT64_MAX, &bytes) < 0)
        return NULL;
    assume_last_cache(bytes);
    Py_RETURN_NONE;
}

static PyObject *count_planning(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(unused)) {
    return Py_BuildValue("KK", (unsigned long long)calls_planned(),
                         (unsigned long long)constants_packed());
}

static PyObject *get_cgroup_cpu_limit(PyObject *Py_UNUSED(module), PyObject *object) {
    PyObject *root;
    if (!PyUnicode_FSConverter(object, (void *)&root))
        return NULL;
    Py_SETREF(root, PyLong_FromLong(cgroup_cpu_limit(PyBytes_AS_STRING(root))));
    return root;
}

#define EXAMPLE "\n\n>>> import tensorops as to\n"

static PyMethodDef functions[] = {
    {"get_num_threads", get_num_threads, METH_NOARGS,
     "get_num_threads($module, /)\n--\n\nReturn the most threads that one call uses.\n\n"
     "The default is TENSOROPS_NUM_THREADS, else OMP_NUM_THREADS, else the CPUs that the "
     "affinity\nmask and the cgroup quota allow." EXAMPLE ">>> to.get_num_threads() >= 1\nTrue"},
    {"set_num_threads", set_num_threads, METH_O,
     "set_num_threads($module, count, /)\n--\n\nSet the most threads that one call uses. Any count "
     "gives the same bits." EXAMPLE ">>> to.set_num_threads(to.get_num_threads())"},
    {"empty_cache", empty_cache, METH_NOARGS,
     "empty_cache($module, /)\n--\n\nFree the memory that is kept for future results." EXAMPLE
     ">>> to.empty_cache()"},
    {"cached_bytes", cached_bytes, METH_NOARGS,
     "cached_bytes($module, /)\n--\n\nReturn how much memory is kept for future results." EXAMPLE
     ">>> to.empty_cache()\n>>> to.cached_bytes()\n0"},
    {"set_cache_limit", set_cache_limit, METH_O,
     "set_cache_limit($module, bytes, /)\n--\n\nBound the memory that is kept for future results. "
     "The default is 256 MB." EXAMPLE ">>> to.set_cache_limit(256_000_000)"},
    {0},
};

PyMethodDef internal_settings[] = {
    {"targets", list_targets, METH_NOARGS,
     "targets($module, /)\n--\n\nThe instruction sets that this machine runs, the best last."},
    {"target", get_target, METH_NOARGS, "target($module, /)\n--\n\nThe instruction set in use."},
    {"select_target", set_target, METH_VARARGS,
     "select_target($module, name, with_extensions=True, /)\n--\n\nUse one of targets()."},
    {"extensions", list_extensions, METH_NOARGS,
     "extensions($module, /)\n--\n\nWhether each of the target's further instruction sets is in "
     "use."},
    {"cache_sizes", get_cache_sizes, METH_NOARGS,
     "cache_sizes($module, /)\n--\n\nThe bytes of the CPU's first, second and last caches."},
    {"assume_last_cache", set_last_cache, METH_O,
     "assume_last_cache($module, bytes, /)\n--\n\nPlan for a last cache of another size."},
    {"planning_counts", count_planning, METH_NOARGS,
     "planning_counts($module, /)\n--\n\nHow many calls this process has planned, and constants "
     "packed."},
    {"cgroup_cpu_limit", get_cgroup_cpu_limit, METH_O,
     "cgroup_cpu_limit($module, root, /)\n--\n\nThe CPU quota in the /proc and /sys under root, or "
     "0."},
    {0},
};

int add_settings(PyObject *module) {
    if (!runtime_start()) {
        PyErr_NoMemory();
        return -1;
    }
    const char *name = getenv("TENSOROPS_ISA");
    targets_start();
#ifndef Py_GIL_DISABLED
    plan_caches_are_locked();
#endif
    if (name && *name && select_or_raise(name, true, PyExc_ImportError, "TENSOROPS_ISA") < 0)
        return -1;
    return PyModule_AddFunctions(module, functions);
}
