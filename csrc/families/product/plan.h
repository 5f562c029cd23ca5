/* Cuts a product into panels and groups of strips, and runs those on a team. */
#pragma once

#include "engine/convolution.h"
#include "families/product/kernels/product.h"

typedef struct ProductPlan ProductPlan;

/* Turns copies of the plan's product and of the operands' addresses into those of one part. */
typedef void SelectPart(const ProductPlan *plan, ptrdiff_t part, Product *product,
                        ProductData *data);

/* An operation is one or more *parts*: products that have their own weights. */
struct ProductPlan {
    Plan plan;
    const ProductKernel *kernel;
    Product product; /* no part has more rows or depth */
    ptrdiff_t parts;
    SelectPart *select; /* optional for one part */
    bool has_bias;
    ptrdiff_t panel_rows;
    ptrdiff_t strips, group_strips;
    ptrdiff_t block_bytes; /* 0 if the sums go straight to the result */
};

/* Gives a plan of one part, with the call's kernel, dtypes and zero points, and unit axes. */
ProductPlan *product_start(const Call *call, Plan *plan);

/* Completes a plan that has the rest of its product up to the rows. */
void product_plan(ProductPlan *plan);

/* The `run` hook. */
void product_run(const Plan *plan, char *const *data, const Team *team);
