/* Runs programs on arrays, for graphs and for Operation.run(). */
#pragma once

#include "python/calls/held.h"
#include "python/graphs/program.h"

/* `held` is open for the graph's arrays, and has a checked array for each feed. Returns the one
 * output, or a tuple of them. If `times` is a list, it gains (operation, seconds) for each task. */
PyObject *evaluate(const Program *program, Held *held, PyObject *times);

PyObject *evaluate_operation(Operation *operation);
