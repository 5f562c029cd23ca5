/* The arguments of each Form: its fields, its function's parameters and its place in TOSA. */
#pragma once

#include "engine/nan_mode.h"
#include "engine/op.h"

/* A form's options follow its inputs, and `out` comes last. */
enum { OUTPUT, INPUT1, INPUT2, INPUT3 };
enum { INPUT1_ZP = INPUT1 + 1, OUTPUT_ZP };
enum { OPTION = INPUT2 + 1, SHIFT = OPTION };

enum { HIGHEST_SHIFT = 63 };

#define RESULT(...)                                                                                \
    {"output",   ROLE_RESULT, KIND_TYPE, REQUIRED | INFERRED, .doc = "The result's type.",         \
     __VA_ARGS__}
#define INPUT(name, allowed, text, ...)                                                            \
    {name, ROLE_INPUT, KIND_TENSOR, REQUIRED, .dtypes = (allowed), .doc = (text), __VA_ARGS__}
#define ONE_INPUT(name, allowed) INPUT(name, allowed, "The elements.", .like = 0)
#define TWO_INPUTS(allowed)                                                                        \
    INPUT("input1", allowed, "The first of each pair.", .like = 0),                                \
        INPUT("input2", allowed,                                                                   \
              "Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.",    \
              .like = BIT(INPUT1))
#define TWO_PARAMETERS                                                                             \
    {"input1", INPUT1}, {                                                                          \
        "input2", INPUT2                                                                           \
    }
#define TWO_OPERANDS                                                                               \
    {"input1", AS_OPERAND, INPUT1}, {                                                              \
        "input2", AS_OPERAND, INPUT2                                                               \
    }
#define ZERO_POINT_FIELD(name, text)                                                               \
    {name, ROLE_ATTRIBUTE, KIND_INT, REPEATABLE | DEFAULTED | ZERO_POINT, .doc = (text)}

/* clang-format off */
#define TOSA(name, allowed, ...) .tosa = {name, (allowed) & TOSA_DTYPES, TOSA_ARGUMENTS(__VA_ARGS__)}

#define OF_ONE_INPUT(name, allowed, input)                                                         \
    .fields = {RESULT(.like = BIT(INPUT1)), ONE_INPUT(input, allowed), OUT_FIELD},                 \
    .parameters = {{input, INPUT1}, OUT_PARAMETER(INPUT1 + 1)},                                    \
    TOSA(name, allowed, {input, AS_OPERAND, INPUT1})
#define ARGUMENTS_OF_UNARY(name, allowed) OF_ONE_INPUT(name, allowed, "input1")
#define ARGUMENTS_OF_ACTIVATION(name, allowed) OF_ONE_INPUT(name, allowed, "input")

#define ARGUMENTS_OF_NEGATION(name, allowed)                                                       \
    .fields = {RESULT(.like = BIT(INPUT1)), ONE_INPUT("input1", allowed),                          \
               ZERO_POINT_FIELD("input1_zp", "The input's zero point. Only int8 has one."),        \
               ZERO_POINT_FIELD("output_zp", "The result's zero point, by the same rule."),        \
               OUT_FIELD},                                                                         \
    .parameters = {{"input1", INPUT1}, {"input1_zp", INPUT1_ZP, "0"},                              \
                   {"output_zp", OUTPUT_ZP, "0"}, OUT_PARAMETER(OUTPUT_ZP + 1)},                   \
    TOSA(name, allowed, {"input1", AS_OPERAND, INPUT1},                                            \
         {"input1_zp", AS_ZERO_POINT, INPUT1_ZP, INPUT1},                                          \
         {"output_zp", AS_ZERO_POINT, OUTPUT_ZP, INPUT1})

#define OF_TWO_INPUTS(name, allowed, result)                                                       \
    .fields = {RESULT(result), TWO_INPUTS(allowed), OUT_FIELD},                                    \
    .parameters = {TWO_PARAMETERS, OUT_PARAMETER(INPUT2 + 1)},                                     \
    TOSA(name, allowed, TWO_OPERANDS)
#define ARGUMENTS_OF_BINARY(name, allowed) OF_TWO_INPUTS(name, allowed, .like = BIT(INPUT1))
#define ARGUMENTS_OF_DIVISION ARGUMENTS_OF_BINARY
#define ARGUMENTS_OF_COMPARISON(name, allowed) OF_TWO_INPUTS(name, allowed, .dtypes = DTYPE(BOOL))

#define WITH_ATTRIBUTE(name, allowed, attribute, spelling, preset, ...)                            \
    .fields = {RESULT(.like = BIT(INPUT1)), TWO_INPUTS(allowed), __VA_ARGS__, OUT_FIELD},          \
    .parameters = {TWO_PARAMETERS, {attribute, OPTION, preset}, OUT_PARAMETER(OPTION + 1)},        \
    TOSA(name, allowed, TWO_OPERANDS, {attribute, spelling, OPTION})
#define ARGUMENTS_OF_EXTREME(name, allowed)                                                        \
    WITH_ATTRIBUTE(name, allowed, "nan_mode", AS_ENUM, "'PROPAGATE'",                              \
        NAN_MODE_FIELD("'PROPAGATE' gives NaN if either is NaN, 'IGNORE' only if both are."))
#define ARGUMENTS_OF_ROUNDED_SHIFT(name, allowed)                                                  \
    WITH_ATTRIBUTE(name, allowed, "round", AS_BOOL, "False",                                       \
        {"round", ROLE_ATTRIBUTE, KIND_BOOL, REPEATABLE | DEFAULTED,                               \
         .doc = "Round to the nearest integer, with ties going up, instead of down."})

#define ARGUMENTS_OF_PRODUCT(name, allowed)                                                        \
    .fields = {RESULT(.dtypes = FLOATS | DTYPE(I32)), TWO_INPUTS(allowed),                         \
               {"shift", ROLE_INPUT, KIND_TENSOR, .dtypes = INTEGERS,                              \
                .doc = "One integer, from 0 to 63 for int32 and otherwise 0. In a builder, an "     \
                       "array must be int8, of shape (1,)."},                                      \
               OUT_FIELD},                                                                         \
    .parameters = {TWO_PARAMETERS, {"shift", SHIFT, "0"}, OUT_PARAMETER(SHIFT + 1)},               \
    TOSA(name, allowed, TWO_OPERANDS, {"shift", AS_CONSTANT, SHIFT})

#define ARGUMENTS_OF_SELECTION(name, allowed)                                                      \
    .fields = {RESULT(.like = BIT(INPUT2)),                                                        \
               INPUT("input1", DTYPE(BOOL), "The condition.", .like = 0),                          \
               INPUT("input2", allowed, "The elements for where it is true.", .like = 0),          \
               INPUT("input3", allowed, "Has input2's dtype. All three broadcast, and in a "       \
                     "builder they have one rank.", .like = BIT(INPUT2)),                          \
               OUT_FIELD},                                                                         \
    .parameters = {TWO_PARAMETERS, {"input3", INPUT3}, OUT_PARAMETER(INPUT3 + 1)},                 \
    TOSA(name, DTYPE(BOOL), TWO_OPERANDS, {"input3", AS_OPERAND, INPUT3})
/* clang-format on */
