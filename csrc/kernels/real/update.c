/* TensorFlow's optimizer steps. Each line is evaluated as it is written there, without fusing, so
 * every target gives the same bits. */
#include "kernels/each_vector.h"
#include "kernels/real/real.h"

typedef struct {
    vreal decay, rate, along, against;
} Coefficients;

typedef struct {
    vreal var, state[1];
} Variables;

/* sign(g) * sign(m) has three values, so the rate has three too. */
INLINE vreal rate_by_signs(const Coefficients *c, vreal grad, vreal m) {
    vreal signed_m = (vreal)((vmask)m ^ ((vmask)grad & (vmask)splat(-0.0)));
    vreal rate = SELECT(signed_m > 0, c->along, c->against);
    return (vreal)((vmask)SELECT((m == 0) | (grad == 0), c->rate, rate) | (m != m));
}

INLINE Variables apply_rule(const Coefficients *c, Variables v, vreal grad) {
    vreal m = v.state[0] * c->decay + grad * (1 - c->decay);
    return (Variables){v.var - rate_by_signs(c, grad, m) * grad, {m}};
}

INLINE void update_streams(DType dtype, DType grad_dtype, const Update *update, Streams streams) {
    Coefficients c = {splat(update->decay), splat(update->rate), splat(update->along),
                      splat(update->against)};
    FOR_EACH_VECTOR(streams, dtype, LANES, {
        char *var = streams.data[UPDATE_VAR] + index * size_of(dtype);
        char *state = streams.data[UPDATE_STATE] + index * size_of(dtype);
        char *grad = streams.data[UPDATE_GRAD] + index * size_of(grad_dtype);
        Variables v;
        v.var = load_real(dtype, var, count);
        v.state[0] = load_real(dtype, state, count);
        v = apply_rule(&c, v, load_real(grad_dtype, grad, count));
        store_real(dtype, var, v.var, count);
        store_real(dtype, state, v.state[0], count);
    });
}

INLINE void update_as(DType dtype, const Update *update, const Streams *streams) {
    if (update->grad_dtype == dtype)
        update_streams(dtype, dtype, update, *streams);
    else
        update_streams(dtype, update->grad_dtype, update, *streams);
}

void REAL_KERNEL(update, REAL_BITS)(const void *parameters, const Streams *streams) {
    const Update *update = parameters;
    WITH_STORAGE(update->dtype, update_as, update, streams);
}
