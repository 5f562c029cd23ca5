/* One element of any dtype, by value. */
#pragma once

#include "ops/tensor.h"

/* `real` is always the value, rounded. An integer also has it exactly, in the other fields. */
typedef struct {
    double real;
    bool is_integer, negative;
    uint64_t magnitude;
} Number;

Number number_read(const Tensor *tensor, const char *element);

/* The nearest value of a float dtype, except that a number that is not zero never becomes zero,
 * and a finite one never infinite. */
void number_write_float(Number number, DType dtype, char *element);

/* For messages. */
typedef struct {
    char text[32];
} NumberText;
NumberText number_text(Number number);
