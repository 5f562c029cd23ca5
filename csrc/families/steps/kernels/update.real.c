/* TensorFlow's optimizer steps. Terms are ordered so that none overflows before its result does,
 * and nothing is fused, so every target gives the same bits. */
#include "engine/stream_loops.h"
#include "simd/real.h"
#include "families/steps/kernels/update.h"

enum { MAX_STATES = 2 };

#define LEAST_NORMAL (REAL == F64 ? DBL_MIN : FLT_MIN)

typedef struct {
    vreal rate, decay, epsilon, along, against;
    vreal weight, square_weight; /* of the newest term in each average: 1 less its decay */
    bool nesterov, keeps_state, epsilon_is_tiny;
} Coefficients;

typedef struct {
    vreal var, state[MAX_STATES];
} Variables;

INLINE int state_count(UpdateRule rule) {
    return rule == GRADIENT_DESCENT ? 0 : rule == ADAM || rule == RMS_PROP ? 2 : 1;
}

/* sign(g) * sign(m) has three values, so the rate has three too. */
INLINE vreal rate_by_signs(const Coefficients *c, vreal grad, vreal m) {
    vreal signed_m = (vreal)((vmask)m ^ ((vmask)grad & (vmask)splat(-0.0)));
    vreal rate = SELECT(signed_m > 0, c->along, c->against);
    return (vreal)((vmask)SELECT((m == 0) | (grad == 0), c->rate, rate) | (m != m));
}

/* The decay itself may round to 1. An average that has overflowed stays infinite. */
INLINE vreal average_square(const Coefficients *c, vreal average, vreal g) {
    vreal forgotten = min_real(average, splat(REAL_MAX)) * c->square_weight;
    return average - forgotten + g * c->square_weight * g;
}

/* Squares underflow long before their roots do, and dividing by 0 or by a tiny epsilon would then
 * make a huge step of a tiny gradient. The least normal number stands in for them. */
INLINE vreal unless_underflowed(const Coefficients *c, vreal squares, vreal direction) {
    if (__builtin_expect(!c->epsilon_is_tiny, true))
        return squares;
    return SELECT((squares == 0) & (direction != 0), splat(LEAST_NORMAL), squares);
}

INLINE Variables apply_rule(UpdateRule rule, const Coefficients *c, Variables old, vreal g) {
    switch (rule) {
    case BY_SIGNS: {
        vreal m = old.state[0] * c->decay + g * c->weight;
        return (Variables){old.var - rate_by_signs(c, g, m) * g, {m}};
    }
    case GRADIENT_DESCENT: return (Variables){old.var - g * c->rate};
    case MOMENTUM: {
        vreal accum = old.state[0] * c->decay + g;
        vreal step = c->nesterov ? g * c->rate + accum * c->decay * c->rate : accum * c->rate;
        return (Variables){old.var - step, {accum}};
    }
    case ADAM: {
        vreal m = old.state[0] - old.state[0] * c->weight + g * c->weight;
        vreal v = average_square(c, old.state[1], g);
        vreal direction = c->nesterov ? g * c->weight + c->decay * m : m;
        vreal divisor = sqrt_real(unless_underflowed(c, v, direction)) + c->epsilon;
        return (Variables){old.var - direction / divisor * c->rate, {m, v}};
    }
    case RMS_PROP: {
        vreal ms = average_square(c, old.state[0], g);
        vreal divisor = sqrt_real(unless_underflowed(c, ms + c->epsilon, g));
        vreal mom = old.state[1] * c->decay + g / divisor * c->rate;
        return (Variables){old.var - mom, {ms, mom}};
    }
    default: {
        vreal accum = c->keeps_state ? old.state[0] : old.state[0] + g * g;
        vreal divisor =
            sqrt_real(c->keeps_state ? accum : unless_underflowed(c, accum, g)) + c->epsilon;
        return (Variables){old.var - g / divisor * c->rate, {accum}};
    }
    }
}

INLINE vf32 load_doubles_as_floats(const char *source, ptrdiff_t count) {
    ptrdiff_t first = smaller(count, WORDS / 2);
    vbits low = narrow_to_f32((vf64)load_bytes(source, first * 8));
    vbits high = narrow_to_f32((vf64)load_bytes(source + first * 8, (count - first) * 8));
    return (vf32)SELECT(word_indices() < WORDS / 2, low,
                        permute_words(high, word_indices() - WORDS / 2));
}

/* These two are for a dtype that is no constant. */

INLINE vbits widen_half(DType dtype, vbits v) {
    return dtype == F16 ? widen_to_words(F16, v) : widen_to_words(BF16, v);
}

INLINE vreal load_any_float(DType dtype, const char *source, ptrdiff_t count) {
    if (dtype == F64)
        return REAL == F64 ? load_real(F64, source, count)
                           : (vreal)load_doubles_as_floats(source, count);
    vbits words = dtype == F32 ? load_bytes(source, count * 4)
                               : widen_half(dtype, load_bytes(source, count * 2));
    return REAL == F64 ? (vreal)widen_f32(words) : (vreal)words;
}

/* Where someone has changed the rounded var since the last step, it replaces its master copy. */
INLINE vreal adopt_changes(DType dtype, vreal var, const char *rounded_var, ptrdiff_t count) {
    vbits rounded = widen_half(dtype, load_bytes(rounded_var, count * 2));
    vbits expected = widen_half(dtype, narrow_words(dtype, (vbits)var));
    return (vreal)SELECT(rounded == expected, (vbits)var, rounded);
}

/* `plain` is the usual case, in which the gradient has var's dtype and there is no rounded var. */
INLINE void update_streams(UpdateRule rule, DType dtype, bool plain, const Update u,
                           Streams streams) {
    Coefficients c = {.rate = splat(u.rate),
                      .decay = splat(u.decay),
                      .epsilon = splat(u.epsilon),
                      .along = splat(u.along),
                      .against = splat(u.against),
                      .weight = splat(1 - u.decay),
                      .square_weight = splat(1 - u.square_decay),
                      .nesterov = u.nesterov,
                      .keeps_state = u.keeps_state,
                      .epsilon_is_tiny = u.epsilon * u.epsilon < LEAST_NORMAL};
    DType grad_dtype = plain ? dtype : u.grad_dtype;
    bool has_rounded_var = dtype == F32 && !plain && u.has_rounded_var;
    DType rounded_dtype = u.rounded_dtype == F16 ? F16 : BF16;
    char *rounded_var = streams.data[UPDATE_STATE + state_count(rule)];
    FOR_EACH_VECTOR(streams, dtype, LANES, {
        ptrdiff_t offset = index * size_of(dtype);
        Variables v = {load_real(dtype, streams.data[UPDATE_VAR] + offset, count)};
        for (int state = 0; state < state_count(rule); state++)
            v.state[state] = load_real(dtype, streams.data[UPDATE_STATE + state] + offset, count);
        if (has_rounded_var)
            v.var = adopt_changes(rounded_dtype, v.var, rounded_var + index * 2, count);
        const char *grad = streams.data[UPDATE_GRAD] + index * size_of(grad_dtype);
        v = apply_rule(rule, &c, v,
                       plain ? load_real(dtype, grad, count)
                             : load_any_float(grad_dtype, grad, count));
        store_real(dtype, streams.data[UPDATE_VAR] + offset, v.var, count);
        for (int state = 0; state < state_count(rule); state++)
            store_real(dtype, streams.data[UPDATE_STATE + state] + offset, v.state[state], count);
        if (has_rounded_var)
            store_bytes(rounded_var + index * 2, narrow_words(rounded_dtype, (vbits)v.var),
                        count * 2);
    });
}

INLINE void update_as(DType dtype, UpdateRule rule, const Update *update, const Streams *first) {
    const Update u = *update;
    Streams streams = *first;
    if (u.grad_dtype == dtype && !u.has_rounded_var)
        FOR_EACH_ROW (streams)
            update_streams(rule, dtype, true, u, streams);
    else
        FOR_EACH_ROW (streams)
            update_streams(rule, dtype, false, u, streams);
}

void KERNEL(update)(const void *parameters, const Streams *streams) {
    const Update *u = parameters;
    switch (u->rule) {
    case BY_SIGNS: WITH_STORAGE(u->dtype, update_as, BY_SIGNS, u, streams); break;
    case GRADIENT_DESCENT: WITH_STORAGE(u->dtype, update_as, GRADIENT_DESCENT, u, streams); break;
    case MOMENTUM: WITH_STORAGE(u->dtype, update_as, MOMENTUM, u, streams); break;
    case ADAM: WITH_STORAGE(u->dtype, update_as, ADAM, u, streams); break;
    case RMS_PROP: WITH_STORAGE(u->dtype, update_as, RMS_PROP, u, streams); break;
    case ADAGRAD: WITH_STORAGE(u->dtype, update_as, ADAGRAD, u, streams);
    }
}
