#include "families/product/plan.h"

#include "families/product/operands.h"

enum {
    MAX_PANEL_TILES = 16,
    ENOUGH_ITEMS = 16, /* for threads to share evenly */
};

/* The size of the fewest equal parts that are at most about `most`, as a multiple of `unit`. */
static ptrdiff_t part_size(ptrdiff_t count, ptrdiff_t most, ptrdiff_t unit) {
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
    return part_size(plan->rows, most, tile_rows);
}

void product_plan(ProductPlan *plan) {
    const ProductKernel *kernel = plan->kernel;
    Product *product = &plan->product;
    product->depth = product->channels;
    plan->rows = product->batch.outputs;
    for (int axis = 0; axis < IMAGE_AXES; axis++) {
        product->depth *= product->axes[axis].kernel;
        plan->rows *= product->axes[axis].outputs;
    }
    product->row_bytes =
        (ptrdiff_t)round_up(product->depth * kernel->input_size, plan->plan.target->vector_bytes);
    product->strip_bytes = strip_bytes(kernel, product->depth);
    plan->strips = divide_up(product->columns, kernel->lanes);
    plan->panel_rows = choose_panel_rows(plan);
    /* Threads that share a panel each gather it, so the columns are cut only for want of rows. */
    ptrdiff_t groups = divide_up(ENOUGH_ITEMS, divide_up(plan->rows, plan->panel_rows));
    plan->group_strips =
        part_size(plan->strips, divide_up(plan->strips, groups), kernel->tile_strips);

    bool is_scattered = product->columns > 1 && product->column_bytes != sizeof(int32_t);
    plan->block_bytes =
        is_scattered ? plan->panel_rows * kernel->tile_strips * plan->plan.target->vector_bytes : 0;

    double columns = (double)plan->strips * kernel->lanes;
    double row_work = columns * (double)product->depth / kernel->multiply_adds_in_work +
                      columns * sizeof(int32_t) + (double)product->row_bytes;
    plan->plan.needs = (Needs){
        .work = (double)plan->rows * row_work,
        .thread_bytes = plan->block_bytes +
                        plan->panel_rows * (product->row_bytes + sizeof(char *) + sizeof(uint32_t)),
    };
    plan->plan.bytes = sizeof *plan;
}

typedef struct {
    const ProductPlan *plan;
    ProductData data;
    ptrdiff_t groups;
} Job;

/* An item is a panel and a group of strips. */
static void run_items(const void *context, ptrdiff_t begin, ptrdiff_t end, char *scratch) {
    const Job *job = context;
    const ProductPlan *plan = job->plan;
    Panel panel = {.inputs = scratch + plan->block_bytes,
                   .block = plan->block_bytes ? scratch : NULL};
    panel.results = (char **)(panel.inputs + plan->panel_rows * plan->product.row_bytes);
    panel.offsets = (uint32_t *)(panel.results + plan->panel_rows);
    for (ptrdiff_t item = begin, groups; item < end; item += groups) {
        ptrdiff_t first_row = item / job->groups * plan->panel_rows, group = item % job->groups;
        groups = smaller(job->groups - group, end - item);
        panel.rows = smaller(plan->rows - first_row, plan->panel_rows);
        plan->kernel->gather(&plan->product, &job->data, first_row, &panel);
        plan->kernel->multiply(&plan->product, &job->data, &panel, group * plan->group_strips,
                               smaller((group + groups) * plan->group_strips, plan->strips));
    }
}

void product_run(const ProductPlan *plan, ProductData data, const Team *team) {
    Job job = {plan, data, divide_up(plan->strips, plan->group_strips)};
    team_run(team, run_items, &job, divide_up(plan->rows, plan->panel_rows) * job.groups, 1);
}
