#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *owner, ErrorKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->kind = kind;
    error->owner = owner;
    return false;
}

bool no_memory_to_plan(Error *error) {
    return error_set(error, NULL, MEMORY_ERROR, "no memory for a plan");
}
