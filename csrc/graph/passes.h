/* The passes that need no layouts, and so run once for a graph. */
#pragma once

#include "graph/graph.h"

/* Runs them all, after which the graph can be planned. */
void graph_finish(Graph *graph);
