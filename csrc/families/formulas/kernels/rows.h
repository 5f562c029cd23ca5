/* The operations that are one expression of their inputs, which broadcast. A row makes the
 * function, the builder, the kernels for each target, and the rest. Its columns:
 *
 *   the function's name, and the start of its types';
 *   its Form, which says what arguments it has;
 *   the inputs' dtypes;
 *   its work for each byte moved;
 *   its audit, from audits.h, or NULL;
 *   the expression, of the vectors `a`, `b` and `c` and of the `settings`;
 *   the doc, and the arguments and result of an example.
 *
 * The list that a row is in says what the vectors' lanes are. */
#pragma once

#define FORMULAS(X) NUMBER_FORMULAS(X) FLOAT_FORMULAS(X) INTEGER_FORMULAS(X) BIT_FORMULAS(X)

/* clang-format off */
/* Both of the next two kinds. */
#define NUMBER_FORMULAS(X)                                                                         \
    X(add, Add, BINARY, FLOATS | DTYPE(I32), 1, audit_sum, a + b,                                  \
      "The sum of each pair of elements. An int32 sum wraps around.",                              \
      "[1, 2], [[10], [20]]", "array([[11, 12],\n       [21, 22]], dtype=int32)")                  \
    X(sub, Sub, BINARY, FLOATS | DTYPE(I32), 1, audit_difference, a - b,                           \
      "The difference of each pair of elements. An int32 difference wraps around.",                \
      "[10, 20], 1", "array([ 9, 19], dtype=int32)")                                               \
    X(mul, Mul, PRODUCT, FLOATS | SIGNED_TO_32, 1, audit_product, product(a, b, settings),         \
      "The product of each pair of elements. Integers give int32.\n\n"                             \
      "An int32 product is divided by 2**shift, with ties going up, and then wraps around.",       \
      "[3, -3], 5, 1", "array([ 8, -7], dtype=int32)")                                             \
    X(maximum, Maximum, EXTREME, FLOATS | DTYPE(I32), 1, NULL, maximum(a, b, settings),            \
      "The greater of each pair of elements. Of two zeros, it is input2.",                         \
      "[1.0, np.nan], 2.0, nan_mode='IGNORE'", "array([2., 2.])")                                  \
    X(minimum, Minimum, EXTREME, FLOATS | DTYPE(I32), 1, NULL, minimum(a, b, settings),            \
      "The lesser of each pair of elements. Of two zeros, it is input2.",                          \
      "[1.0, np.nan], 2.0", "array([ 1., nan])")                                                   \
    X(abs, Abs, UNARY, FLOATS | DTYPE(I32), 1, audit_negation, magnitude(a),                       \
      "The magnitude of each element. The lowest int32 stays as it is.",                           \
      "[-2, 3]", "array([2, 3], dtype=int32)")                                                     \
    X(negate, Negate, NEGATION, FLOATS | SIGNED_TO_32, 1, audit_negation, negative(a, settings),   \
      "The negative of each element: output_zp - (input1 - input1_zp).\n\n"                        \
      "int8 and int16 saturate. The lowest int32 stays as it is.",                                 \
      "np.array([-128, 5], np.int8), 0, 1", "array([127,  -4], dtype=int8)")                       \
    X(equal, Equal, COMPARISON, FLOATS | DTYPE(I32), 1, NULL, a == b,                              \
      "Whether each pair of elements is equal. NaN equals nothing, and 0 equals -0.",              \
      "[0.0, np.nan], [-0.0, np.nan]", "array([ True, False])")                                    \
    X(greater, Greater, COMPARISON, FLOATS | DTYPE(I32), 1, NULL, with_sign(a) > with_sign(b),     \
      "Whether each element of input1 is greater than that of input2. False for NaN.",             \
      "[1, 2], 1", "array([False,  True])")                                                        \
    X(greater_equal, GreaterEqual, COMPARISON, FLOATS | DTYPE(I32), 1, NULL,                       \
      with_sign(a) >= with_sign(b),                                                                \
      "Whether each element of input1 is at least that of input2. False for NaN.",                 \
      "[0, 1], 1", "array([False,  True])")

/* `real`, to which 16-bit floats are widened. */
#define FLOAT_FORMULAS(X)                                                                          \
    X(pow, Pow, BINARY, FLOATS, 8, audit_power, pow_real(a, b),                                    \
      "Each element of input1 to the power of that of input2.\n\n"                                 \
      "Where TOSA leaves the result open, as for a negative base, it is that of C's pow.",         \
      "[4.0, -2.0], [0.5, 3.0]", "array([ 2., -8.])")                                              \
    X(ceil, Ceil, UNARY, FLOATS, 1, NULL, -floor_real(-a),                                         \
      "Each element rounded up to an integer.",                                                    \
      "[-1.5, 1.5]", "array([-1.,  2.])")                                                          \
    X(floor, Floor, UNARY, FLOATS, 1, NULL, floor_real(a),                                         \
      "Each element rounded down to an integer.",                                                  \
      "[-1.5, 1.5]", "array([-2.,  1.])")                                                          \
    X(reciprocal, Reciprocal, UNARY, FLOATS, 1, NULL, 1 / a,                                       \
      "One over each element.",                                                                    \
      "[4.0, -0.0]", "array([0.25, -inf])")                                                        \
    X(rsqrt, Rsqrt, UNARY, FLOATS, 2, NULL, 1 / sqrt_real(a),                                      \
      "One over the square root of each element.",                                                 \
      "[4.0, 0.0]", "array([0.5, inf])")                                                           \
    X(exp, Exp, UNARY, FLOATS, 2, NULL, exp_real(a),                                               \
      "e to the power of each element.",                                                           \
      "[0.0, 1.0]", "array([1.        , 2.71828183])")                                             \
    X(log, Log, UNARY, FLOATS, 3, NULL, log_real(a),                                               \
      "The natural logarithm of each element.",                                                    \
      "[1.0, 2.0]", "array([0.        , 0.69314718])")                                             \
    X(sin, Sin, UNARY, FLOATS, 3, NULL, sin_or_cos(a, false),                                      \
      "The sine of each element, which is in radians.",                                            \
      "[0.0, 1.0]", "array([0.        , 0.84147098])")                                             \
    X(cos, Cos, UNARY, FLOATS, 3, NULL, sin_or_cos(a, true),                                       \
      "The cosine of each element, which is in radians.",                                          \
      "[0.0, 1.0]", "array([1.        , 0.54030231])")                                             \
    X(erf, Erf, ACTIVATION, FLOATS, 4, NULL, erf_real(a),                                          \
      "The error function of each element.",                                                       \
      "[0.0, 1.0]", "array([0.        , 0.84270079])")                                             \
    X(sigmoid, Sigmoid, ACTIVATION, FLOATS, 3, NULL, sigmoid_real(a),                              \
      "The logistic function of each element: 1 / (1 + exp(-input)).",                             \
      "[0.0, 1.0]", "array([0.5       , 0.73105858])")                                             \
    X(tanh, Tanh, ACTIVATION, FLOATS, 3, NULL, tanh_real(a),                                       \
      "The hyperbolic tangent of each element.",                                                   \
      "[0.0, 1.0]", "array([0.        , 0.76159416])")

/* Unsigned words, so that they wrap. Narrower integers are extended by their sign. */
#define INTEGER_FORMULAS(X)                                                                        \
    X(intdiv, IntDiv, DIVISION, DTYPE(I32), 3, audit_quotient, quotient(a, b),                     \
      "The quotient of each pair of elements, rounded toward 0.\n\n"                               \
      "A divisor of 0 raises ValueError. The lowest int32, divided by -1, stays as it is.",        \
      "[7, -7], 2", "array([ 3, -3], dtype=int32)")                                                \
    X(arithmetic_right_shift, ArithmeticRightShift, ROUNDED_SHIFT, SIGNED_TO_32, 1, audit_shift,   \
      shift_with_sign(a, b, settings),                                                             \
      "Each element of input1 shifted right by that of input2, keeping its sign.\n\n"              \
      "A count that is negative, or at least the dtype's width, shifts every bit out.",            \
      "[7, -7], 1, round=True", "array([ 4, -3], dtype=int32)")                                    \
    X(logical_left_shift, LogicalLeftShift, BINARY, SIGNED_TO_32, 1, audit_shift,                  \
      (a << (b & 31)) & (vu32)(b < 32),                                                            \
      "Each element of input1 shifted left by that of input2.\n\n"                                 \
      "A count that is negative, or at least the dtype's width, shifts every bit out.",            \
      "[1, -1], 4", "array([ 16, -16], dtype=int32)")                                              \
    X(logical_right_shift, LogicalRightShift, BINARY, SIGNED_TO_32, 1, audit_shift,                \
      (without_sign(a, settings) >> (b & 31)) & (vu32)(b < 32),                                    \
      "Each element of input1 shifted right by that of input2, with zeros coming in.\n\n"          \
      "A count that is negative, or at least the dtype's width, shifts every bit out.",            \
      "np.array([16, -1], np.int8), 4", "array([ 1, 15], dtype=int8)")                             \
    X(clz, Clz, UNARY, DTYPE(I32), 1, NULL, leading_zeros(a),                                      \
      "The number of zeros above the highest set bit of each element.",                            \
      "[0, 1, -1]", "array([32, 31,  0], dtype=int32)")

/* Lanes as wide as the elements, whatever those mean. */
#define BIT_FORMULAS(X)                                                                            \
    X(bitwise_and, BitwiseAnd, BINARY, SIGNED_TO_32, 1, NULL, a & b,                               \
      "The bits that both of each pair of elements have.",                                         \
      "[12, -1], 6", "array([4, 6], dtype=int32)")                                                 \
    X(bitwise_or, BitwiseOr, BINARY, SIGNED_TO_32, 1, NULL, a | b,                                 \
      "The bits that either of each pair of elements has.",                                        \
      "[12, -1], 6", "array([14, -1], dtype=int32)")                                               \
    X(bitwise_xor, BitwiseXor, BINARY, SIGNED_TO_32, 1, NULL, a ^ b,                               \
      "The bits that just one of each pair of elements has.",                                      \
      "[12, -1], 6", "array([10, -7], dtype=int32)")                                               \
    X(bitwise_not, BitwiseNot, UNARY, SIGNED_TO_32, 1, NULL, ~a,                                   \
      "Each element with its bits inverted.",                                                      \
      "[0, 5]", "array([-1, -6], dtype=int32)")                                                    \
    X(logical_and, LogicalAnd, BINARY, DTYPE(BOOL), 1, NULL, truth(a) & truth(b),                  \
      "Whether both of each pair of elements are true.",                                           \
      "[True, True, False], [True, False, False]", "array([ True, False, False])")                 \
    X(logical_or, LogicalOr, BINARY, DTYPE(BOOL), 1, NULL, truth(a | b),                           \
      "Whether either of each pair of elements is true.",                                          \
      "[True, True, False], [True, False, False]", "array([ True,  True, False])")                 \
    X(logical_xor, LogicalXor, BINARY, DTYPE(BOOL), 1, NULL, truth(a) ^ truth(b),                  \
      "Whether just one of each pair of elements is true.",                                        \
      "[True, True, False], [True, False, False]", "array([False,  True, False])")                 \
    X(logical_not, LogicalNot, UNARY, DTYPE(BOOL), 1, NULL, truth(a) ^ 1,                          \
      "Whether each element is false.",                                                            \
      "[True, False]", "array([False,  True])")                                                    \
    X(select, Select, SELECTION, FLOATS | SIGNED_TO_32 | DTYPE(BOOL), 1, NULL, SELECT(a, b, c),    \
      "The element of input2 where input1 is true, and that of input3 elsewhere.",                 \
      "[True, False], [1, 2], -1", "array([ 1, -1], dtype=int32)")
/* clang-format on */
