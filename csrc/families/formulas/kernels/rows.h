/* The operations that are one expression of two inputs, which broadcast. A row makes the function,
 * the builder, the kernels for each dtype and target, and the rest. Its columns:
 *
 *   the function's name, and the start of its types';
 *   ARITHMETIC, whose result has the inputs' dtype and whose integers wrap, or COMPARISON;
 *   the inputs' dtypes, among the floats and int32;
 *   the expression, of the vectors `a` and `b`;
 *   the doc, and the arguments and result of an example. */
#pragma once

/* clang-format off */
#define FORMULAS(X)                                                                                \
    X(add, Add, ARITHMETIC, FLOATS | DTYPE(I32), a + b,                                            \
      "The sum of each pair of elements. An int32 sum wraps around.",                              \
      "[1, 2], [[10], [20]]", "array([[11, 12],\n       [21, 22]], dtype=int32)")                  \
    X(equal, Equal, COMPARISON, FLOATS | DTYPE(I32), a == b,                                       \
      "Whether each pair of elements is equal. NaN equals nothing, and 0 equals -0.",              \
      "[0.0, np.nan], [-0.0, np.nan]", "array([ True, False])")
/* clang-format on */
