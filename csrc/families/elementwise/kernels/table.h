#pragma once

#include "engine/stream_kernel.h"

/* The parameter is the table's entries, side by side. */
enum { TABLE_RESULT, TABLE_INPUT, TABLE_STREAMS };
StreamKernel VARIANTS(table_of_int8), VARIANTS(table_of_int16);

/* The low bits of an int16 say how far it is from one entry to the next. */
enum { FRACTION_BITS = 7 };
