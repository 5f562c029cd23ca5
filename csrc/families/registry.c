#include "families/registry.h"

#define DECLARE_SPEC(name, ...) extern const OpSpec name##_spec;
FOR_EACH_OPERATION(DECLARE_SPEC)

#define LIST_SPEC(name, ...) &name##_spec,
const OpSpec *const OPERATIONS[OPERATION_COUNT] = {FOR_EACH_OPERATION(LIST_SPEC)};

#define CASE_OF_OPERATION(name, ...) case OPERATION_##name:
#define CASES_OF_FAMILY(family, X) OPERATIONS_OF(family, X) return #family;

const char *family_of(int operation) {
    switch (operation) {
        FOR_EACH_FAMILY(CASES_OF_FAMILY, CASE_OF_OPERATION)
    default: return NULL;
    }
}
