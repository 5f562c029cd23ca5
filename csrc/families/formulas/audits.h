/* The rules without which TOSA leaves a formula's result open. */
#pragma once

#include "engine/call.h"

bool audit_sum(Call *call);
bool audit_difference(Call *call);
bool audit_product(Call *call);
bool audit_quotient(Call *call);
bool audit_negation(Call *call);
bool audit_shift(Call *call);
bool audit_power(Call *call);
