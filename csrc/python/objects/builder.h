/* The builder types. A builder never changes: each setter returns a new one. */
#pragma once

#include "python/support/helpers.h"

/* Borrowed. */
PyTypeObject *builder_type_of(Binding *binding);
