/* One element of any dtype, by value. */
#pragma once

#include <string.h>

#include "base/tensor.h"

/* `real` is always the value, rounded. An integer also has it exactly, in the other fields. */
typedef struct {
    double real;
    bool is_integer, negative;
    uint64_t magnitude;
} Number;

/* An element's bits in the machine's byte order, extended by its sign if it is a signed integer. */
static inline uint64_t integer_bits(const Tensor *tensor, const char *element) {
    uint64_t bits = 0;
    int unused = 64 - 8 * (int)size_of(tensor->dtype);
    if (unused == 0)
        memcpy(&bits, element, 8);
    else if (unused == 32)
        memcpy(&bits, element, 4);
    else if (unused == 48)
        memcpy(&bits, element, 2);
    else
        bits = (uint8_t)*element;
    bits = tensor->swapped ? __builtin_bswap64(bits) : bits << unused;
    return is_signed(tensor->dtype) ? (uint64_t)((int64_t)bits >> unused) : bits >> unused;
}

Number number_read(const Tensor *tensor, const char *element);

/* The nearest value of a float dtype, except that a number that is not zero never becomes zero,
 * and a finite one never infinite. */
void number_write_float(Number number, DType dtype, char *element);

/* For messages. */
typedef struct {
    char text[32];
} NumberText;
NumberText number_text(Number number);
