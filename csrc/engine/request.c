#include "engine/request.h"

Signature signature_of(const OpSpec *spec) {
    Signature s = {.spec = spec};
    FieldSet *by_role[] = {[ROLE_ATTRIBUTE] = &s.attributes,
                           [ROLE_INPUT] = &s.inputs,
                           [ROLE_STATE] = &s.state,
                           [ROLE_DESTINATION] = &s.destination,
                           [ROLE_RESULT] = &s.results};
    for (const Field *field = spec->fields; field->name; field++) {
        FieldSet bit = BIT(s.field_count++);
        *by_role[field->role] |= bit;
        s.required |= field->flags & REQUIRED ? bit : 0;
        s.defaulted |= field->flags & DEFAULTED ? bit : 0;
        s.list |= field->kind == KIND_TENSORS ? bit : 0;
        s.scalars |= field->kind == KIND_SCALAR ? bit : 0;
    }
    s.operands = s.inputs | s.state | s.destination;
    FOR_EACH_FIELD (field, s.operands)
        FOR_EACH_FIELD (model, spec->fields[field].like) {
            s.partners[field] |= BIT(model);
            s.partners[model] |= BIT(field);
        }
    for (int field = 0; field < s.field_count; field++)
        s.of_builder.fields[field] = spec->fields[field].name;
    s.of_function = s.of_builder;
    s.of_builder.owner = spec->op_type;
    s.of_function.owner = spec->function;
    for (const Parameter *parameter = spec->parameters; parameter->name; parameter++) {
        s.required_parameters |= parameter->default_text ? 0 : BIT(s.parameter_count);
        s.parameter_count++;
        if (parameter->field != NAME_FIELD)
            s.of_function.fields[parameter->field] = parameter->name;
    }
    return s;
}
