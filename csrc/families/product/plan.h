/* Cuts a product into panels and groups of strips, and runs those on a team. */
#pragma once

#include "engine/op.h"
#include "families/product/kernels/product.h"

typedef struct {
    Plan plan;
    const ProductKernel *kernel;
    Product product;
    bool has_bias;
    ptrdiff_t rows, panel_rows;
    ptrdiff_t strips, group_strips;
    ptrdiff_t block_bytes; /* 0 if the results go straight to their places */
} ProductPlan;

_Static_assert(sizeof(ProductPlan) <= MAX_PLAN_BYTES, "it must fit the room for a plan");

/* Completes a plan that has its kernel, and all of its product up to the depth. */
void product_plan(ProductPlan *plan);

void product_run(const ProductPlan *plan, ProductData data, const Team *team);
