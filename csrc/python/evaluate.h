/* Runs programs: the one evaluator behind graphs and Operation.run(). */
#pragma once

#include "python/schedule.h"

/* `feeds` has a checked array for each of the program's inputs. `*schedule`, which may be NULL, is
 * used if it fits and replaced if not. Returns the one output, or a tuple of them. */
PyObject *evaluate(const Program *program, Schedule **schedule, PyArrayObject *const *feeds);

PyObject *evaluate_operation(Operation *operation);
