#include "python/arguments/arguments.h"

#include "python/arguments/operands.h"
#include "python/arguments/parse.h"
#include "python/arrays/arrays.h"
#include "python/records/metadata.h"
#include "python/records/port.h"

void arguments_copy(Arguments *arguments, void *storage, const Arguments *source) {
    *arguments = *source;
    use_storage(arguments, storage);
    Py_XINCREF(arguments->name);
    Py_XINCREF(arguments->extras);
    FOR_EACH_FIELD (field, source->request.given) {
        arguments->request.attributes[field] = source->request.attributes[field];
        arguments->objects[field] = Py_XNewRef(source->objects[field]);
    }
}

void arguments_clear(Arguments *arguments) {
    FOR_EACH_FIELD (field, arguments->request.given)
        Py_XDECREF(arguments->objects[field]);
    Py_XDECREF(arguments->name);
    Py_XDECREF(arguments->extras);
}

int arguments_traverse(const Arguments *arguments, visitproc visit, void *arg) {
    FOR_EACH_FIELD (field, arguments->request.given)
        Py_VISIT(arguments->objects[field]);
    Py_VISIT(arguments->extras);
    return 0;
}

int operand_type(const Arguments *arguments, int index, Tensor *tensor) {
    const Request *request = &arguments->request;
    if (is_among(index, request->numbers)) {
        tensor_from_type(tensor, &request->attributes[index]);
        return 0;
    }
    return type_of_operand(arguments->binding->state, operand_at(arguments, index),
                           subject_of(arguments, index),
                           declaration_of(request->signature, index)->role, tensor);
}

/* The operands whose dtype decides that of a list or a number in this field. */
static FieldSet models_of(const Signature *signature, int field) {
    return signature->spec->fields[field].dtype_for ? BIT(first_field(signature->inputs))
                                                    : signature->partners[field];
}

/* If a model has no dtype of its own either, ints follow floats for now. */
static __attribute__((noinline)) int type_untyped(Arguments *arguments) {
    const Request *request = &arguments->request;
    FOR_EACH_FIELD (field, arguments->untyped) {
        FieldSet given = models_of(request->signature, field) & request->given;
        FieldSet typed = given & ~arguments->untyped, models = typed ? typed : given;
        Tensor model;
        if (!models)
            continue;
        if (operand_type(arguments, first_field(models), &model) < 0)
            return -1;
        const Field *declared = declaration_of(request->signature, field);
        if (declared->dtype_for)
            model.dtype = declared->dtype_for(model.dtype);
        PyObject **array = &arguments->objects[field];
        PyArrayObject *cast = cast_untyped((PyArrayObject *)Py_NewRef(*array), model.dtype,
                                           subject_of(arguments, field));
        if (!cast)
            return -1;
        Py_SETREF(*array, (PyObject *)cast);
        arguments->untyped &= typed ? ~BIT(field) : ~0U;
    }
    return 0;
}

static void mark(FieldSet *set, FieldSet bit, bool is_member) {
    *set = is_member ? *set | bit : *set & ~bit;
}

static void note_facts(Arguments *arguments, int field, unsigned facts) {
    Request *request = &arguments->request;
    mark(&request->numbers, BIT(field), facts & IS_NUMBER);
    mark(&request->torch_operands, BIT(field), facts & IS_TORCH);
    mark(&arguments->values, BIT(field), facts & IS_VALUE);
    mark(&arguments->untyped, BIT(field),
         facts & IS_UNTYPED && models_of(request->signature, field));
    request->only_typed = arguments->values & request->signature->destination;
}

/* A kernel only gets a number that has been packed, and one with models needs their dtype. */
static bool takes_number(const Signature *signature, int field) {
    return (signature->scalars & BIT(field) || signature->spec->pack) &&
           !models_of(signature, field) && !signature->spec->view;
}

int set_field(Arguments *arguments, int field, PyObject *object, unsigned flags) {
    Request *request = &arguments->request;
    const Signature *signature = request->signature;
    Parsed parsed = {.attribute = &request->attributes[field]};
    parsed.attribute->integer = parsed.attribute->count = parsed.attribute->dtype = 0;
    const Field *declared = &signature->spec->fields[field];
    if (is_plain_operand(declared, object, flags))
        parsed.object = Py_NewRef(object);
    else if (parse_field(arguments->binding->state, declared, object,
                         (Subject){request->names->owner, request->names->fields[field]},
                         takes_number(signature, field) ? flags : flags | AS_ARRAY, &parsed) < 0)
        return -1;
    FieldSet bit = BIT(field);
    PyObject *replaced = request->given & bit ? arguments->objects[field] : NULL;
    arguments->objects[field] = parsed.object;
    request->given |= bit;
    if (parsed.facts || replaced)
        note_facts(arguments, field, parsed.facts);
    if (bit & signature->list)
        request->item_count = (int)PyTuple_GET_SIZE(parsed.object);
    Py_XDECREF(replaced);
    return arguments->untyped ? type_untyped(arguments) : 0;
}

static PyObject *parse_name(PyObject *name, Subject subject) {
    if (!PyUnicode_Check(name))
        raise_wrong_kind(subject, "a str", name);
    else if (!PyUnicode_GET_LENGTH(name))
        raise_about(PyExc_ValueError, subject, "must not be empty");
    else if (PyUnicode_AsUTF8AndSize(name, &(Py_ssize_t){0}))
        return PyUnicode_FromObject(name);
    return NULL;
}

int set_name(Arguments *arguments, PyObject *name) {
    if (!(name = parse_name(name, (Subject){arguments->request.names->owner, "name"})))
        return -1;
    Py_XSETREF(arguments->name, name);
    return 0;
}

int add_extra(Arguments *arguments, PyObject *name, PyObject *value, PyObject *attr_type) {
    const Binding *binding = arguments->binding;
    Subject subject = {arguments->request.names->owner, "an attribute's name"};
    if (!(name = parse_name(name, subject)))
        return -1;
    subject.name = PyUnicode_AsUTF8(name);
    PyObject *extras = NULL;
    if (subject.name && find_name(binding->field_names, binding->signature.field_count, name) >= 0)
        raise_about(PyExc_ValueError, subject,
                    "is a field, so attr() cannot set it; use its setter");
    else if (subject.name)
        extras = arguments->extras ? PyDict_Copy(arguments->extras) : PyDict_New();
    int status = extras
                     ? set_new_item(extras, name,
                                    describe_attribute(binding->state, value, attr_type, subject))
                     : -1;
    Py_DECREF(name);
    if (status == 0)
        Py_XSETREF(arguments->extras, extras);
    else
        Py_XDECREF(extras);
    return status;
}

PyObject *arguments_contents(const Arguments *arguments) {
    const Binding *binding = arguments->binding;
    PyObject *fields = PyDict_New();
    FOR_EACH_FIELD (field, arguments->request.given)
        if (fields && set_new_item(fields, binding->field_names[field],
                                   field_value(binding->state, &spec_of(binding)->fields[field],
                                               &arguments->request.attributes[field],
                                               arguments->objects[field])) < 0)
            Py_CLEAR(fields);
    if (!fields)
        return NULL;
    return Py_BuildValue("NON", fields, arguments->name ? arguments->name : Py_None,
                         arguments->extras ? PyDict_Copy(arguments->extras) : PyDict_New());
}
