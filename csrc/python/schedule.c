#include "python/schedule.h"

#include "engine/targets.h"
#include "python/arrays.h"
#include "python/invoke.h"
#include "python/results.h"
#include "python/types.h"

enum { BLOCK_BYTES = 8 << 10, ALIGNMENT = 64, BUFFERS_SEARCHED = 16 };

struct Block {
    Block *previous;
    uintptr_t next, end;
};

/* Zeroed memory that lasts as long as the schedule. */
static void *reserve(Schedule *schedule, size_t bytes, size_t alignment) {
    Block *block = schedule->blocks;
    if (!block || block->next + bytes + alignment > block->end) {
        size_t size = sizeof(Block) + Py_MAX(bytes + alignment, (size_t)BLOCK_BYTES);
        if (!(block = PyMem_Calloc(1, size)))
            return PyErr_NoMemory();
        *block = (Block){schedule->blocks, (uintptr_t)(block + 1), (uintptr_t)block + size};
        schedule->blocks = block;
    }
    uintptr_t start = (block->next + alignment - 1) & -alignment;
    block->next = start + bytes;
    return (char *)block + (start - (uintptr_t)block);
}

#define RESERVE(schedule, type, count)                                                             \
    ((type *)reserve(schedule, (count) * sizeof(type), alignof(type)))

void schedule_free(Schedule *schedule) {
    for (Block *block = schedule ? schedule->blocks : NULL, *previous; block; block = previous) {
        previous = block->previous;
        PyMem_Free(block);
    }
    PyMem_Free(schedule);
}

static int place(Schedule *schedule, int32_t cell, const Tensor *tensor) {
    ptrdiff_t *axes = RESERVE(schedule, ptrdiff_t, 2L * tensor->rank);
    if (!axes)
        return -1;
    memcpy(axes, tensor->shape, tensor->rank * sizeof *axes);
    memcpy(axes + tensor->rank, tensor->strides, tensor->rank * sizeof *axes);
    Span span = tensor_span(tensor);
    uintptr_t start = span.end == span.begin ? span.begin : (uintptr_t)tensor->data;
    schedule->placements[cell] = (Placement){tensor->data,
                                             NULL,
                                             tensor->dtype,
                                             tensor->rank,
                                             tensor->swapped,
                                             tensor->writable,
                                             NO_CELL,
                                             axes,
                                             (ptrdiff_t)(start - span.begin),
                                             (ptrdiff_t)(span.end - start)};
    return 0;
}

void tensor_from_placement(Tensor *tensor, const Placement *placement) {
    tensor->data = placement->data;
    tensor->dtype = placement->dtype;
    tensor->rank = placement->rank;
    tensor->swapped = placement->swapped;
    tensor->writable = placement->writable;
    for (int axis = 0; axis < placement->rank; axis++) {
        tensor->shape[axis] = placement->axes[axis];
        tensor->strides[axis] = placement->axes[placement->rank + axis];
    }
}

static bool placement_fits(const Placement *placement, PyArrayObject *array) {
    DType dtype;
    if (!dtype_of_descr(PyArray_DESCR(array), &dtype) || dtype != placement->dtype ||
        PyArray_NDIM(array) != placement->rank ||
        PyArray_ISBYTESWAPPED(array) != placement->swapped ||
        PyArray_ISWRITEABLE(array) != placement->writable)
        return false;
    for (int axis = 0; axis < placement->rank; axis++)
        if (PyArray_DIM(array, axis) != placement->axes[axis] ||
            PyArray_STRIDE(array, axis) != placement->axes[placement->rank + axis])
            return false;
    return true;
}

bool schedule_fits(const Schedule *schedule, const Program *program, PyArrayObject *const *arrays) {
    for (Py_ssize_t index = 0; index < program->external_count; index++)
        if (!placement_fits(&schedule->placements[program->externals[index]], arrays[index]))
            return false;
    return schedule->kernels == current_kernels() && schedule->float_rules == float_rules();
}

Call *check_node(const Node *node, const Schedule *schedule) {
    const Form *form = &node->operation->form;
    Call *call = bind_attributes(form);
    if (!call)
        return NULL;
    FOR_EACH_FIELD (field, node->bound & call->signature->operands)
        tensor_from_placement(&call->tensors[field], &schedule->placements[node->cells[field]]);
    if (check_call(call, form) == 0)
        return call;
    call_free(call);
    return NULL;
}

typedef struct {
    const Program *program;
    Schedule *schedule;
    int32_t *idle; /* buffers that no live cell is in, the last freed last */
    int32_t idle_count;
} Planner;

/* The idle buffer that is nearest in size, grown if need be; else a new one. */
static int32_t take_buffer(Planner *planner, ptrdiff_t bytes) {
    Buffer *buffers = planner->schedule->buffers;
    int32_t *idle = planner->idle, best = planner->idle_count - 1;
    for (int32_t index = best - 1; index >= larger(planner->idle_count - BUFFERS_SEARCHED, 0);
         index--)
        if (labs(buffers[idle[index]].bytes - bytes) < labs(buffers[idle[best]].bytes - bytes))
            best = index;
    int32_t buffer = best < 0 ? planner->schedule->buffer_count++ : idle[best];
    if (best >= 0)
        idle[best] = idle[--planner->idle_count];
    buffers[buffer].bytes = larger(buffers[buffer].bytes, bytes);
    return buffer;
}

/* Frees the buffers of those fields whose cells no later node reads. Returns those fields, and the
 * others that are the same cells. */
static FieldSet retire(Planner *planner, int32_t index, FieldSet fields) {
    const Node *node = &planner->program->nodes[index];
    FieldSet retired = 0;
    FOR_EACH_FIELD (field, fields) {
        int32_t cell = node->cells[field], buffer = planner->schedule->placements[cell].buffer;
        if (retired & BIT(field) || buffer == NO_CELL ||
            planner->program->cells[cell].last_reader != index)
            continue;
        planner->idle[planner->idle_count++] = buffer;
        FOR_EACH_FIELD (other, node->bound)
            retired |= node->cells[other] == cell ? BIT(other) : 0;
    }
    return retired;
}

static int place_results(Planner *planner, int32_t index, Call *call) {
    const Node *node = &planner->program->nodes[index];
    FieldSet results = writes_destination(call) ? 0 : node->operation->results, retired = 0;
    FOR_EACH_FIELD (field, results) {
        Tensor *result = &call->tensors[field];
        bool is_known = result->rank != UNKNOWN;
        for (int axis = 0; axis < result->rank; axis++)
            is_known &= result->shape[axis] != UNKNOWN;
        if (!is_known) {
            fail(call, VALUE_ERROR, "shape is %s, but must be known for it to be read",
                 shape_text(result).text);
            return raise_call_error(call);
        }
        if (lay_out_result(call, field) < 0 ||
            place(planner->schedule, node->cells[field], result) < 0)
            return -1;
        if (planner->program->cells[node->cells[field]].returned)
            continue;
        /* A result may overwrite an input that dies here, which is then still in the cache. */
        FOR_EACH_FIELD (input, call->signature->spec->in_place
                                   ? node->bound & call->signature->inputs & ~call->inspected
                                   : 0)
            if (!retired && tensor_same_layout(&call->tensors[input], result))
                retired = retire(planner, index, BIT(input));
        planner->schedule->placements[node->cells[field]].buffer =
            take_buffer(planner, tensor_bytes(result));
    }
    retire(planner, index, node->bound & ~retired);
    return 0;
}

static int plan_step(Schedule *schedule, const Node *node, Call *call, Step *step) {
    const Signature *signature = call->signature;
    step->exposed = node->bound & (signature->state | signature->destination);
    const Plan *plan = NULL;
    if (!signature->spec->run || node->bound & (call->inspected | signature->scalars) ||
        call->owned || !(plan = call_plan(call)))
        return 0;
    step->plan = reserve(schedule, plan->bytes, alignof(Plan));
    step->data = step->plan ? RESERVE(schedule, char *, signature->field_count) : NULL;
    if (!step->data)
        return -1;
    memcpy(step->plan, plan, plan->bytes);
    FOR_EACH_FIELD (field, fields_read(call) & ~node->bound & ~signature->scalars) {
        if (!(step->data[field] = (char *)RESERVE(schedule, int64_t, 1)))
            return -1;
        memcpy(step->data[field], call->tensors[field].data, sizeof(int64_t));
    }
    return 0;
}

static int plan_node(Planner *planner, int32_t index) {
    const Node *node = &planner->program->nodes[index];
    if (!spec_of(node->operation->form.binding)->run) {
        /* Of the sources only `empty` needs memory, and only if it is read. */
        const Cell *cell = &planner->program->cells[node->cells[__builtin_ctz(node->bound)]];
        if (cell->origin != COMPUTED || (cell->last_reader == index && !cell->returned))
            return 0;
    }
    Call *call = check_node(node, planner->schedule);
    int status = call ? place_results(planner, index, call) : -1;
    if (status == 0)
        status = plan_step(planner->schedule, node, call, &planner->schedule->steps[index]);
    call_free(call);
    return status;
}

static int plan_program(Schedule *schedule, const Program *program, PyArrayObject *const *arrays) {
    Planner planner = {program, schedule};
    if (!(schedule->placements = RESERVE(schedule, Placement, program->cell_count)) ||
        !(schedule->steps = RESERVE(schedule, Step, program->node_count)) ||
        !(schedule->buffers = RESERVE(schedule, Buffer, program->cell_count)) ||
        !(planner.idle = RESERVE(schedule, int32_t, program->cell_count)))
        return -1;
    for (Py_ssize_t cell = 0; cell < program->cell_count; cell++)
        schedule->placements[cell].buffer = NO_CELL;
    for (Py_ssize_t index = 0; index < program->external_count; index++) {
        const Cell *cell = &program->cells[program->externals[index]];
        Tensor tensor;
        Subject subject = subject_of(&program->nodes[cell->node].operation->form, cell->field);
        if (tensor_from_array(&tensor, arrays[index], subject) < 0 ||
            place(schedule, program->externals[index], &tensor) < 0)
            return -1;
        /* Its values are for the run to check: an earlier step may change them. */
        if (cell->origin == FED ||
            BIT(cell->field) & program->nodes[cell->node].operation->form.binding->signature.inputs)
            schedule->placements[program->externals[index]].data = NULL;
    }
    for (int32_t index = 0; index < program->node_count; index++)
        if (plan_node(&planner, index) < 0)
            return -1;
    for (Buffer *buffer = schedule->buffers; buffer < schedule->buffers + schedule->buffer_count;
         buffer++)
        if (buffer->bytes < CACHED_FROM_BYTES &&
            !(buffer->data = reserve(schedule, buffer->bytes, ALIGNMENT)))
            return -1;
    return 0;
}

Schedule *schedule_new(const Program *program, PyArrayObject *const *arrays) {
    Schedule *schedule = PyMem_Calloc(1, sizeof(Schedule));
    if (!schedule)
        return (Schedule *)PyErr_NoMemory();
    schedule->kernels = current_kernels();
    schedule->float_rules = float_rules();
    if (plan_program(schedule, program, arrays) == 0)
        return schedule;
    schedule_free(schedule);
    return NULL;
}
