/* The process's saved plans of single calls. */
#pragma once

#include "engine/plan_cache.h"
#include "engine/request.h"

/* The CallPlan of a request, whose array_fields() have their layouts in `key`. NULL on an error. */
SavedPlan *saved_call_plan(const Request *request, Key *key, Error *error);

void forget_call_plans(void);
