/* What the `audit` hooks share. Their tensors are the caller's, in any layout and byte order, and
 * broadcast as they did in `check`. An input that is a number has rank 0. */
#pragma once

#include "base/number.h"
#include "engine/call.h"
#include "engine/range_kernel.h"

/* Of an integer tensor's dtype, and of its elements, which takes a pass over them. */
Range range_of_dtype(DType dtype);
Range range_of(const Tensor *tensor);

/* An operand's element, as the kind of number that its dtype holds. */
typedef union {
    int64_t integer;
    double real;
} Element;

/* A rule about the elements at each index of some inputs, which broadcast to the result. */
typedef struct {
    const char *text; /* "the shift must be from 0 to 31" */
    FieldSet inputs;  /* up to three */
    bool (*holds)(const Call *call, const Element *by_field);
    /* For integers: if it holds wherever each input is at one end of a range, it holds between. The
     * elements are then seldom looked at one by one. */
    bool is_convex;
} ElementRule;

/* False, with an error that has the first index in C order and its values, if it is broken. */
bool audit_elements(Call *call, const ElementRule *rule);

/* For other rules: records that the result's element at a flat index in C order breaks the rule
 * `text`, because of `values`, such as "the sum is 2147483648". Gives false. */
bool unpredictable_at(Call *call, ptrdiff_t flat_index, const char *text, const char *values, ...)
    __attribute__((cold, format(printf, 4, 5)));
