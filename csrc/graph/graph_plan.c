#include "graph/graph_plan.h"

#include "graph/memory_plan.h"

/* What is known of a value while the plan is made. */
typedef struct {
    const Layout *layout;
    int32_t owner;    /* the value whose memory it is in: itself, unless it is a view */
    ptrdiff_t offset; /* in that memory */
    int32_t last_use; /* an owner's: the last node that reads it or a view of it */
    Block block;      /* an owner's, while it is in the workspace */
    bool holds_block;
} Placement;

typedef struct {
    Graph *graph;
    GraphPlan *plan;
    Arena *arena;
    Error *error;
    Placement *placements;  /* by value */
    const CallPlan **calls; /* by node */
    bool writes_inputs;
    MemoryPlan memory;
} Planner;

static Placement *owner_of(const Planner *p, int32_t value) {
    return &p->placements[p->placements[value].owner];
}

static void place_sources(Planner *p, const Layout *layout) {
    for (int32_t index = 0; index < p->graph->value_count; index++) {
        const Value *value = &p->graph->values[index];
        p->placements[index] = (Placement){value->layout, index, .last_use = value->last_reader};
        if (value->origin == INPUT) {
            p->placements[index].layout = layout;
            layout = next_layout(layout);
        }
    }
    for (int32_t index = 0; index < p->graph->node_count; index++)
        p->writes_inputs |= exposed_fields(&p->graph->nodes[index].request) != 0;
}

/* NULL unless the value is a constant, or a view of one. */
static char *constant_data(const Planner *p, int32_t value) {
    char *data = p->graph->values[p->placements[value].owner].data;
    return data ? data + p->placements[value].offset : NULL;
}

/* A returned value has an array of its own, and a view of an input would show later writes to it.
 */
static bool may_view(const Planner *p, const Node *node) {
    const Signature *signature = node->request.signature;
    if (!signature->spec->view || !new_results(&node->request))
        return false;
    int32_t owner = p->placements[node->values[first_field(signature->inputs)]].owner;
    return p->graph->values[node->values[first_field(signature->results)]].array == NO_ARRAY &&
           !(p->writes_inputs && p->graph->values[owner].origin == INPUT);
}

static const CallPlan *plan_node(const Planner *p, Node *node) {
    Call *call = call_new(&node->request, p->error);
    if (!call)
        return NULL;
    FOR_EACH_TENSOR (index, call, array_fields(&node->request)) {
        char *data = constant_data(p, node->values[index]);
        tensor_from_layout(&call->tensors[index], p->placements[node->values[index]].layout, data);
        if (data && index < call->signature->field_count)
            call->constants |= BIT(index);
    }
    const CallPlan *plan = call_plan(call, (Planning){p->arena, &node->packs, may_view(p, node)});
    free(call);
    return plan;
}

/* The first pass: layouts, the nodes' plans and packed constants, and which values are views. */
static bool plan_nodes(Planner *p) {
    for (int32_t index = 0; index < p->graph->node_count; index++) {
        Node *node = &p->graph->nodes[index];
        const CallPlan *call = p->calls[index] = plan_node(p, node);
        if (!call)
            return false;
        FOR_EACH_FIELD (field, new_results(&node->request)) {
            Placement *result = &p->placements[node->values[field]];
            result->layout = call->layouts[field];
            if (!call->is_view)
                continue;
            const Placement *input =
                &p->placements[node->values[first_field(call->signature->inputs)]];
            result->owner = input->owner;
            result->offset = input->offset + call->view_offset;
            Placement *owner = &p->placements[input->owner];
            owner->last_use = (int32_t)larger(owner->last_use, result->last_use);
        }
    }
    return true;
}

/* Whether the node reads an owner's memory only in the layout in which it will write `result`. */
static bool reads_in_step(const Planner *p, const Node *node, const Placement *owner,
                          const Layout *result) {
    FOR_EACH_TENSOR (tensor, &node->request, array_fields(&node->request)) {
        const Placement *read = &p->placements[node->values[tensor]];
        if (&p->placements[read->owner] == owner &&
            (read->offset || !layouts_match(read->layout, result)))
            return false;
    }
    return true;
}

/* A result may overwrite an input that is read for the last time, and is then still in the cache.
 */
static Block block_for_result(Planner *p, int32_t index, const Layout *result) {
    const Node *node = &p->graph->nodes[index];
    FOR_EACH_TENSOR (tensor, &node->request,
                     node->request.signature->spec->in_place ? array_fields(&node->request) : 0) {
        Placement *owner = owner_of(p, node->values[tensor]);
        if (owner->holds_block && owner->last_use == index &&
            reads_in_step(p, node, owner, result)) {
            owner->holds_block = false;
            return owner->block;
        }
    }
    return memory_take(&p->memory, layout_bytes(result));
}

/* The second pass: a block of the workspace for each computed value, from its node to its last use.
 */
static bool place_values(Planner *p) {
    for (int32_t index = 0; index < p->graph->node_count; index++) {
        const Node *node = &p->graph->nodes[index];
        FieldSet results = p->calls[index]->is_view ? 0 : new_results(&node->request);
        FOR_EACH_FIELD (field, results) {
            Placement *result = &p->placements[node->values[field]];
            result->holds_block = p->graph->values[node->values[field]].array == NO_ARRAY;
            if (result->holds_block)
                result->block = block_for_result(p, index, result->layout);
        }
        FOR_EACH_TENSOR (tensor, &node->request, array_fields(&node->request) | results) {
            Placement *owner = owner_of(p, node->values[tensor]);
            if (owner->holds_block && owner->last_use <= index) {
                owner->holds_block = false;
                memory_give_back(&p->memory, owner->block);
            }
        }
        if (p->memory.bytes > PTRDIFF_MAX / 4)
            return error_set(p->error, NULL, MEMORY_ERROR,
                             "no memory for the intermediate results");
    }
    p->plan->value_bytes = p->memory.bytes;
    return true;
}

static Address address_of(const Planner *p, int32_t tensor, int32_t value) {
    const Placement *placement = &p->placements[value];
    const Value *owner = &p->graph->values[placement->owner];
    if (owner->origin == CONSTANT)
        return (Address){tensor, ABSOLUTE, (uintptr_t)constant_data(p, value)};
    if (owner->array != NO_ARRAY)
        return (Address){tensor, owner->array, placement->offset};
    return (Address){tensor, IN_WORKSPACE, owner_of(p, value)->block.offset + placement->offset};
}

static bool add_task(Planner *p, const Node *node, const CallPlan *call) {
    const Request *request = &node->request;
    FieldSet fields = array_fields(request) | new_results(request);
    Address *addresses = ARENA_TAKE(p->arena, Address,
                                    count_fields(fields | request->numbers) + request->item_count);
    if (!addresses)
        return no_memory_to_plan(p->error);
    int count = 0;
    FOR_EACH_TENSOR (tensor, request, fields)
        addresses[count++] = address_of(p, tensor, node->values[tensor]);
    FOR_EACH_FIELD (field, request->numbers)
        addresses[count++] = (Address){field, ABSOLUTE, (uintptr_t)&request->attributes[field]};
    GraphPlan *plan = p->plan;
    plan->tasks[plan->task_count++] = (Task){call, node, addresses, count};
    plan->most_tensors = (int)larger(plan->most_tensors, TENSOR_COUNT(request));
    plan->work += call->needs.work + WORK_OF_ANY_TASK;
    needs_include(&plan->needs, &call->needs);
    return true;
}

/* The last pass: what a run reads. */
static bool list_tasks(Planner *p) {
    p->plan->is_strict = p->graph->is_strict;
    for (int32_t index = 0; index < p->graph->value_count; index++)
        if (p->graph->values[index].array != NO_ARRAY)
            p->plan->array_layouts[p->graph->values[index].array] = p->placements[index].layout;
    for (int32_t index = 0; index < p->graph->node_count; index++)
        if (!p->calls[index]->is_view && !add_task(p, &p->graph->nodes[index], p->calls[index]))
            return false;
    return true;
}

static bool reserve(Planner *p, Arena *temporary) {
    const Graph *graph = p->graph;
    bool ok = (p->plan = ARENA_TAKE(p->arena, GraphPlan, 1)) &&
              (p->plan->tasks = ARENA_TAKE(p->arena, Task, graph->node_count)) &&
              (p->plan->array_layouts = ARENA_TAKE(p->arena, const Layout *, graph->array_count)) &&
              (p->placements = ARENA_TAKE(temporary, Placement, graph->value_count)) &&
              (p->calls = ARENA_TAKE(temporary, const CallPlan *, graph->node_count));
    if (!ok)
        no_memory_to_plan(p->error);
    return ok;
}

static const void *plan_graph(const void *graph, const Layout *layouts, Arena *arena,
                              Error *error) {
    Planner p = {(Graph *)graph, .arena = arena, .error = error};
    Arena temporary = {0};
    bool ok = reserve(&p, &temporary);
    if (ok)
        place_sources(&p, layouts);
    ok = ok && plan_nodes(&p) && place_values(&p) && list_tasks(&p);
    arena_free(&temporary);
    return ok ? p.plan : NULL;
}

SavedPlan *saved_graph_plan(Graph *graph, Key *key, Error *error) {
    return plan_cache_get(PLAN_CACHE(graph->plans, SIZE_MAX), key, plan_graph, graph, error);
}
