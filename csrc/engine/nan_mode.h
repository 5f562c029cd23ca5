/* TOSA's nan_mode, for the operations that compare. */
#pragma once

#include "engine/field.h"

enum { PROPAGATE, IGNORE };

#define NAN_MODE_FIELD(text)                                                                       \
    {"nan_mode",                                                                                   \
     ROLE_ATTRIBUTE,                                                                               \
     KIND_CHOICE,                                                                                  \
     REPEATABLE | DEFAULTED,                                                                       \
     .choices = (const char *const[]){"PROPAGATE", "IGNORE", NULL},                                \
     .doc = (text)}
