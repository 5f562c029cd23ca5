#include "graph/passes.h"

static bool is_used(const Value *value) {
    return value->array != NO_ARRAY || value->last_reader != NO_NODE;
}

static bool is_needed(const Graph *graph, const Node *node) {
    FOR_EACH_FIELD (field, new_results(&node->request))
        if (is_used(&graph->values[node->values[field]]))
            return true;
    return exposed_fields(&node->request);
}

static void mark_as_reader(Graph *graph, int32_t index) {
    const Node *node = &graph->nodes[index];
    FOR_EACH_TENSOR (tensor, &node->request, array_fields(&node->request))
        graph->values[node->values[tensor]].last_reader = index;
}

static void find_last_readers(Graph *graph) {
    for (int32_t index = 0; index < graph->node_count; index++)
        mark_as_reader(graph, index);
}

/* Such as an `empty` that only gives a destination its type. */
static void drop_unused_nodes(Graph *graph) {
    int32_t first_kept = graph->node_count;
    for (int32_t index = graph->node_count - 1; index >= 0; index--) {
        const Node *node = &graph->nodes[index];
        if (!is_needed(graph, node))
            continue;
        mark_as_reader(graph, index);
        Node *kept = &graph->nodes[--first_kept];
        kept->request = node->request;
        kept->source = node->source;
        kept->values = node->values;
    }
    graph->nodes += first_kept;
    graph->node_count -= first_kept;
}

void graph_finish(Graph *graph) {
    drop_unused_nodes(graph);
    find_last_readers(graph);
}
