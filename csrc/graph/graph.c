#include "graph/graph.h"

Graph *graph_new(ptrdiff_t most_nodes, ptrdiff_t most_values) {
    Graph *graph = larger(most_nodes, most_values) < INT32_MAX ? calloc(1, sizeof(Graph)) : NULL;
    if (graph && (graph->nodes = ARENA_TAKE(&graph->arena, Node, most_nodes)) &&
        (graph->values = ARENA_TAKE(&graph->arena, Value, most_values)))
        return graph;
    graph_free(graph);
    return NULL;
}

void graph_free(Graph *graph) {
    if (!graph)
        return;
    plan_cache_empty(PLAN_CACHE(graph->plans, 0));
    for (Node *node = graph->nodes; node && node < graph->nodes + graph->node_count; node++)
        packs_free(&node->packs);
    arena_free(&graph->arena);
    free(graph);
}

static int32_t add_value(Graph *graph, Value value) {
    graph->values[graph->value_count] = value;
    return graph->value_count++;
}

int32_t graph_add_input(Graph *graph) {
    graph->array_count++;
    return add_value(graph, (Value){INPUT, graph->input_count++, NO_NODE});
}

int32_t graph_add_constant(Graph *graph, const Tensor *tensor) {
    const Layout *layout = layout_new(&graph->arena, tensor);
    return layout ? add_value(graph, (Value){CONSTANT, NO_ARRAY, NO_NODE, layout, tensor->data})
                  : NO_VALUE;
}

Node *graph_add_node(Graph *graph, const Request *request, void *source) {
    int32_t *values = ARENA_TAKE(&graph->arena, int32_t, TENSOR_COUNT(request));
    if (!values)
        return NULL;
    FOR_EACH_FIELD (field, new_results(request))
        values[field] = add_value(graph, (Value){COMPUTED, NO_ARRAY, NO_NODE});
    Node *node = &graph->nodes[graph->node_count++];
    node->request = *request;
    node->source = source;
    node->values = values;
    return node;
}

int32_t graph_return(Graph *graph, int32_t value) {
    if (graph->values[value].array == NO_ARRAY)
        graph->values[value].array = graph->array_count++;
    return graph->values[value].array;
}
