#include "python/form.h"

#include "python/metadata.h"
#include "python/operation.h"
#include "python/parse.h"
#include "python/records.h"
#include "python/types.h"

void form_copy(Form *form, Slot *slots, const Form *source) {
    *form = *source;
    form->slots = slots;
    Py_XINCREF(form->name);
    Py_XINCREF(form->extras);
    FOR_EACH_FIELD (field, form->given) {
        slots[field] = source->slots[field];
        Py_XINCREF(slots[field].object);
    }
}

void form_clear(Form *form) {
    FOR_EACH_FIELD (field, form->given)
        Py_XDECREF(form->slots[field].object);
    Py_XDECREF(form->name);
    Py_XDECREF(form->extras);
}

int form_traverse(const Form *form, visitproc visit, void *arg) {
    FOR_EACH_FIELD (field, form->given)
        Py_VISIT(form->slots[field].object);
    Py_VISIT(form->extras);
    return 0;
}

static int give_lists_a_dtype(Form *form) {
    FOR_EACH_FIELD (model, form->given & ~form->lists & ~form->numbers) {
        if (!(spec_of(form->binding)->fields[model].flags & FLOAT_DATA))
            continue;
        Tensor tensor;
        if (operand_type(form, model, &tensor) < 0)
            return -1;
        FOR_EACH_FIELD (field, is_float(tensor.dtype) ? form->lists : 0) {
            PyArray_Descr *descr = descr_of(tensor.dtype);
            PyObject **list = &form->slots[field].object;
            PyObject *cast = descr ? PyArray_CastToType((PyArrayObject *)*list, descr, 0) : NULL;
            if (!cast)
                return -1;
            Py_SETREF(*list, cast);
        }
        form->lists = 0;
    }
    return 0;
}

int form_set(Form *form, int field, PyObject *object, unsigned flags) {
    Slot slot = {0};
    if (parse_field(form, field, object, flags, &slot) < 0)
        return -1;
    FieldSet bit = BIT(field);
    PyObject *replaced = form->given & bit ? form->slots[field].object : NULL;
    form->slots[field] = slot;
    form->given |= bit;
    if (bit & form->binding->signature.operands) {
        form->values = (form->values & ~bit) |
                       (Py_IS_TYPE(slot.object, form->binding->state->value_type) ? bit : 0);
        form->numbers = (form->numbers & ~bit) | (slot.attribute.count == IS_NUMBER ? bit : 0);
        form->torch = (form->torch & ~bit) | (slot.attribute.count == IS_TORCH ? bit : 0);
        form->lists = (form->lists & ~bit) | (slot.attribute.count == IS_LIST ? bit : 0);
    }
    Py_XDECREF(replaced);
    return form->lists ? give_lists_a_dtype(form) : 0;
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

int form_set_name(Form *form, PyObject *name) {
    if (!(name = parse_name(name, (Subject){form->names->owner, "name"})))
        return -1;
    Py_XSETREF(form->name, name);
    return 0;
}

int form_add_extra(Form *form, PyObject *name, PyObject *value, PyObject *attr_type) {
    const Binding *binding = form->binding;
    Subject subject = {form->names->owner, "an attribute's name"};
    if (!(name = parse_name(name, subject)))
        return -1;
    subject.name = PyUnicode_AsUTF8(name);
    PyObject *extras = NULL;
    if (subject.name && find_name(binding->field_names, binding->signature.field_count, name) >= 0)
        raise_about(PyExc_ValueError, subject,
                    "is a field, so attr() cannot set it; use its setter");
    else if (subject.name)
        extras = form->extras ? PyDict_Copy(form->extras) : PyDict_New();
    int status = extras
                     ? set_new_item(extras, name,
                                    describe_attribute(binding->state, value, attr_type, subject))
                     : -1;
    Py_DECREF(name);
    if (status == 0)
        Py_XSETREF(form->extras, extras);
    else
        Py_XDECREF(extras);
    return status;
}

static PyObject *list_of_ints(const Attribute *attribute) {
    PyObject *list = PyList_New(0);
    for (int index = 0; list && index < attribute->count; index++)
        if (append_new(list, PyLong_FromLongLong(ints_of(attribute)[index])) < 0)
            Py_CLEAR(list);
    return list;
}

PyObject *slot_value(const Binding *binding, int field, const Slot *slot) {
    const Field *declared = &spec_of(binding)->fields[field];
    const Attribute *attribute = &slot->attribute;
    switch (declared->kind) {
    case KIND_TYPE:
        return tensor_type_new(binding->state, Py_NewRef(slot->object), attribute->dtype);
    case KIND_TYPE_LIST:
        if (!slot->object)
            return PyList_New(0);
        return Py_BuildValue(
            "[N]", tensor_type_new(binding->state, Py_NewRef(slot->object), attribute->dtype));
    case KIND_INT: return PyLong_FromLongLong(attribute->integer);
    case KIND_AXES:
        if (attribute->count < 0)
            return attribute->count == IS_INT ? PyLong_FromLongLong(attribute->integer)
                                              : Py_NewRef(Py_None);
        return list_of_ints(attribute);
    case KIND_INTS: return list_of_ints(attribute);
    case KIND_FLOAT: return PyFloat_FromDouble(attribute->real);
    case KIND_BOOL: return PyBool_FromLong(attribute->integer);
    case KIND_DTYPE: return (PyObject *)descr_of((DType)attribute->integer);
    case KIND_CHOICE: return PyUnicode_FromString(declared->choices[attribute->integer]);
    case KIND_SHAPE:
        return record_new(binding->state->shape_type, 1, (PyObject *[]){Py_NewRef(slot->object)});
    /* A view, so that ours keeps its shape and stays read-only. */
    case KIND_ARRAY: return PyArray_View((PyArrayObject *)slot->object, NULL, NULL);
    default: return Py_NewRef(slot->object);
    }
}

PyObject *form_contents(const Form *form) {
    PyObject *fields = PyDict_New();
    FOR_EACH_FIELD (field, form->given)
        if (fields && set_new_item(fields, form->binding->field_names[field],
                                   slot_value(form->binding, field, &form->slots[field])) < 0)
            Py_CLEAR(fields);
    if (!fields)
        return NULL;
    return Py_BuildValue("NON", fields, form->name ? form->name : Py_None,
                         form->extras ? PyDict_Copy(form->extras) : PyDict_New());
}
