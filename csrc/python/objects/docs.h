/* Docstrings, made from the operations' declarations. */
#pragma once

#include "python/support/helpers.h"

/* Each lives as long as the module; NULL on failure. */
const char *function_doc(const Binding *binding);
const char *builder_doc(const Binding *binding);
const char *operation_doc(const Binding *binding);
const char *setter_doc(const Binding *binding, int field, bool maybe);
const char *accessor_doc(const Binding *binding, int field);
