#include "families/product/plan.h"

#include "families/product/operands.h"

enum {
    MAX_PANEL_TILES = 16,
    ENOUGH_ITEMS = 16, /* for threads to share evenly */
};

/* The size of the fewest equal pieces that are at most about `most`, as a multiple of `unit`. */
static ptrdiff_t even_size(ptrdiff_t count, ptrdiff_t most, ptrdiff_t unit) {
    ptrdiff_t units = divide_up(count, unit);
    return divide_up(units, divide_up(units, larger(most / unit, 1))) * unit;
}

/* Every panel reads all the weights. If they stay in the second cache, the panel can be small
 * enough for the first. */
static ptrdiff_t choose_panel_rows(const ProductPlan *plan) {
    Caches caches = cache_sizes();
    bool weights_stay = plan->strips <= caches.second / 2 / plan->product.strip_bytes;
    ptrdiff_t room = weights_stay ? caches.first / 2 : caches.second / 4;
    ptrdiff_t tile_rows = plan->kernel->tile_rows;
    ptrdiff_t most =
        smaller(room / larger(plan->product.row_bytes, 1), MAX_PANEL_TILES * tile_rows);
    return even_size(plan->product.rows, most, tile_rows);
}

ProductPlan *product_start(const Call *call, Plan *plan) {
    ProductPlan *p = (ProductPlan *)plan;
    *p = (ProductPlan){*plan, kernel_for(call), .parts = 1, .has_bias = has(call, BIAS)};
    p->product = (Product){
        .batch = UNIT_AXIS,
        .axes = {UNIT_AXIS, UNIT_AXIS, UNIT_AXIS},
        .input_dtype = call->tensors[INPUT].dtype,
        .result_dtype = call->tensors[OUTPUT].dtype,
        .zero_points = zero_points_of(call),
    };
    return p;
}

static void measure(Product *product) {
    product->depth = product->channels;
    product->rows = product->batch.outputs;
    for (int axis = 0; axis < IMAGE_AXES; axis++) {
        product->depth *= product->axes[axis].kernel;
        product->rows *= product->axes[axis].outputs;
    }
}

void product_plan(ProductPlan *plan) {
    const ProductKernel *kernel = plan->kernel;
    Product *product = &plan->product;
    measure(product);
    product->row_bytes =
        (ptrdiff_t)round_up(product->depth * kernel->input_size, plan->plan.target->vector_bytes);
    product->strip_bytes = strip_bytes(kernel, product->depth);
    plan->strips = divide_up(product->columns, kernel->lanes);
    plan->panel_rows = choose_panel_rows(plan);
    /* Threads that share a panel each gather it, so the columns are cut only for want of rows. */
    ptrdiff_t groups =
        divide_up(ENOUGH_ITEMS, plan->parts * divide_up(product->rows, plan->panel_rows));
    plan->group_strips =
        even_size(plan->strips, divide_up(plan->strips, groups), kernel->tile_strips);

    bool is_scattered = has_columns_apart(product) || product->result_dtype != kernel->sum_dtype;
    plan->block_bytes =
        is_scattered ? plan->panel_rows * kernel->tile_strips * plan->plan.target->vector_bytes : 0;

    double columns = (double)plan->strips * kernel->lanes;
    double row_work = columns * (double)product->depth / kernel->multiply_adds_in_work +
                      columns * (double)size_of(kernel->sum_dtype) + (double)product->row_bytes;
    plan->plan.needs = (Needs){
        .work = (double)plan->parts * (double)product->rows * row_work,
        .thread_bytes = plan->block_bytes +
                        plan->panel_rows * (product->row_bytes + sizeof(char *) + sizeof(uint32_t)),
    };
    plan->plan.bytes = sizeof *plan;
}

typedef struct {
    const ProductPlan *plan;
    ProductData data;
    ptrdiff_t panels, groups; /* of each part */
} Job;

/* An item is a part's panel and a group of its strips. */
static void run_items(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    const Job *job = context;
    const ProductPlan *plan = job->plan;
    Panel panel = {.inputs = scratch + plan->block_bytes,
                   .block = plan->block_bytes ? scratch : NULL};
    panel.results = (char **)(panel.inputs + plan->panel_rows * plan->product.row_bytes);
    panel.offsets = (uint32_t *)(panel.results + plan->panel_rows);
    for (ptrdiff_t item = begin, groups; item < end; item += groups) {
        ptrdiff_t index = item / job->groups, group = item % job->groups;
        groups = smaller(job->groups - group, end - item);
        Product product = plan->product;
        ProductData data = job->data;
        if (plan->select) {
            plan->select(plan, index / job->panels, &product, &data);
            measure(&product);
        }
        ptrdiff_t first_row = index % job->panels * plan->panel_rows;
        panel.rows = smaller(product.rows - first_row, plan->panel_rows);
        if (panel.rows <= 0)
            continue;
        plan->kernel->gather(&product, &data, first_row, &panel);
        plan->kernel->multiply(&product, &data, &panel, group * plan->group_strips,
                               smaller((group + groups) * plan->group_strips, plan->strips));
    }
}

void product_run(const Plan *plan, char *const *data, const Team *team) {
    const ProductPlan *p = (const ProductPlan *)plan;
    Job job = {p,
               {data[INPUT], data[WEIGHT], p->has_bias ? data[BIAS] : NULL, data[OUTPUT]},
               divide_up(p->product.rows, p->panel_rows),
               divide_up(p->strips, p->group_strips)};
    team_run(team, run_items, &job, p->parts * job.panels * job.groups, 1);
}
