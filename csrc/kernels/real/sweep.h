/* Softmax, log_softmax and softmax_grad in one sweep over the arrays. While a group is summed, the
 * one before is written and the peaks of the next are found, so memory and arithmetic overlap. */
#pragma once

#include "kernels/real/sweep_steps.h"

static const Run NO_RUN = {0};

/* The runs of the groups that are under way. */
typedef struct {
    Run runs[3];
    Run *newest;
} RunRing;

/* For each group in turn. */
INLINE const Run *next_run(RunRing *ring, const Workspace *w, ptrdiff_t group) {
    if (group >= w->groups)
        return &NO_RUN;
    if (!ring->newest || group >= ring->newest->end) {
        ring->newest =
            ring->newest && ring->newest < ring->runs + 2 ? ring->newest + 1 : ring->runs;
        *ring->newest = run_from(w, group);
    }
    return ring->newest;
}

/* The three groups under way, and what each hands to the next stage. */
typedef struct {
    ptrdiff_t group; /* the one that is summed */
    const Run *written, *summed, *scanned;
    Ways *values, *grads; /* in scratch */
    Ways peaks, shifts;
    GroupSum sum;
    Divisor divisors[WAYS];
} Pipeline;

/* `is_whole`: all three groups have this step, and its vectors are full. */
INLINE void advance(const Sweep *s, Pipeline *p, ptrdiff_t step, bool is_whole) {
    Ways unused;
    if (is_whole || step < p->written->steps)
        finish_step(s, p->written, (Place){p->group - 1, step}, is_whole, p->values[step],
                    p->grads[step], p->divisors);
    if (is_whole || step < p->summed->steps)
        take_step(s, p->summed, (Place){p->group, step}, is_whole, p->shifts, p->values[step],
                  p->grads[step], &p->sum);
    if (s->method.shifted && (is_whole || step < p->scanned->steps))
        scan_step(&s->input, p->scanned, (Place){p->group + 1, step}, is_whole, unused, p->peaks);
}

/* Where a group is one contiguous lane, saying what its ways share keeps the loop in registers. */
INLINE void advance_along_rows(Sweep s, Pipeline *p, ptrdiff_t steps) {
    ptrdiff_t bytes = LANES * size_of(s.input.dtype);
    s.input.strides.way = s.grad.strides.way = s.output.strides.way = bytes;
    s.input.strides.step = s.grad.strides.step = s.output.strides.step = WAYS * bytes;
    FOR_EACH_WAY (way) {
        p->shifts[way] = p->shifts[0];
        p->divisors[way] = p->divisors[0];
    }
    for (ptrdiff_t step = 0; step < steps; step++)
        advance(&s, p, step, true);
}

/* Returns the first group that it had to leave for want of a shift, of which it has written
 * nothing. */
INLINE ptrdiff_t sweep_groups(DType dtype, bool plain, Method method, const Workspace *workspace,
                              ptrdiff_t first) {
    const Workspace w = *workspace;
    const Sweep s = sweep_of(dtype, plain, method, workspace);
    const bool along_rows = plain && s.joined && w.tile->form->vector_elements == LANES;
    Pipeline p = {first - method.shifted,     &NO_RUN, &NO_RUN, &NO_RUN, (Ways *)w.scratch,
                  (Ways *)w.scratch + w.steps};
    RunRing ring;
    ring.newest = NULL;
    for (;; p.group++) {
        p.written = p.summed;
        p.summed = method.shifted ? p.scanned : next_run(&ring, workspace, p.group);
        p.scanned = method.shifted ? next_run(&ring, workspace, p.group + 1) : p.summed;
        p.sum = (GroupSum){0};
        start_peaks(p.peaks);

        ptrdiff_t whole = smaller(p.written->whole, smaller(p.summed->whole, p.scanned->whole));
        ptrdiff_t steps = larger(p.written->steps, larger(p.summed->steps, p.scanned->steps));
        if (along_rows)
            advance_along_rows(s, &p, whole);
        else
            for (ptrdiff_t step = 0; step < whole; step++)
                advance(&s, &p, step, true);
        for (ptrdiff_t step = whole; step < steps; step++)
            advance(&s, &p, step, false);
        if (!plain && p.group > first && p.written->steps < w.steps)
            fill_hidden_steps(&s.output, w.tile, p.written, (Place){p.group - 1, p.written->steps});
        if (p.group == w.groups)
            return p.group;

        if (method.shifted && p.scanned != &NO_RUN)
            shifts_from_peaks(&s, p.peaks, p.shifts);
        if (p.group < first)
            continue;
        Ways totals;
        if (!take_totals(&s, p.summed, &p.sum, totals))
            return p.group;
        divisors_from_totals(&s, totals, p.divisors);
    }
}

/* Fills a segment's summary. Returns as sweep_groups does. */
INLINE ptrdiff_t measure_segment(DType dtype, bool plain, Method method, const Workspace *workspace,
                                 ptrdiff_t first) {
    const Workspace w = *workspace;
    const Sweep s = sweep_of(dtype, plain, method, workspace);
    Ways *summary = (Ways *)w.tile->summary, values, grads;
    for (Place at = {first}; at.group < w.groups; at.group++) {
        const Run run = run_from(workspace, at.group);
        Ways peaks, shifts = {0};
        if (method.shifted) {
            start_peaks(peaks);
            for (at.step = 0; at.step < run.steps; at.step++)
                scan_step(&s.input, &run, at, false, values, peaks);
            shifts_from_peaks(&s, peaks, shifts);
        }
        GroupSum sum = {0};
        for (at.step = 0; at.step < run.steps; at.step++)
            take_step(&s, &run, at, false, shifts, values, grads, &sum);
        if (!take_totals(&s, &run, &sum, summary[w.groups + at.group]))
            return at.group;
        FOR_EACH_WAY (way)
            summary[at.group][way] = shifts[way];
    }
    return w.groups;
}

/* From the merged summary. */
INLINE void finish_segment(DType dtype, bool plain, Method method, const Workspace *workspace) {
    const Workspace w = *workspace;
    const Sweep s = sweep_of(dtype, plain, method, workspace);
    Ways *summary = (Ways *)w.tile->summary, shifts, values, grads;
    FOR_EACH_GROUP (at, run, workspace) {
        Divisor divisors[WAYS];
        divisors_from_totals(&s, summary[w.groups + at.group], divisors);
        FOR_EACH_WAY (way)
            shifts[way] = summary[at.group][way];
        for (at.step = 0; at.step < run.steps; at.step++) {
            take_step(&s, &run, at, false, shifts, values, grads, NULL);
            finish_step(&s, &run, at, false, values, grads, divisors);
        }
        if (!plain && run.steps < w.steps)
            fill_hidden_steps(&s.output, w.tile, &run, at);
    }
}

INLINE bool is_plain(const Tile *tile) {
    return tile->form->scale == 1 && !tile->form->causal && !tile->companion.data;
}

/* Calls `function` with the tile's dtype, and whether it has no scale or mask, as constants. */
#define WITH_OPTIONS(tile, function, ...)                                                          \
    (is_plain(tile) ? WITH_STORAGE((tile)->form->dtype, function, true, __VA_ARGS__)               \
                    : WITH_STORAGE((tile)->form->dtype, function, false, __VA_ARGS__))

/* The same, with the method that is sure to work. */
#define WITH_METHOD(tile, function, ...)                                                           \
    ((tile)->form->rule == SOFTMAX                                                                 \
         ? WITH_OPTIONS(tile, function, (Method){SOFTMAX, true}, __VA_ARGS__)                      \
     : (tile)->form->rule == LOG_SOFTMAX                                                           \
         ? WITH_OPTIONS(tile, function, (Method){LOG_SOFTMAX, true}, __VA_ARGS__)                  \
         : WITH_STORAGE((tile)->form->dtype, function, true, (Method){SOFTMAX_GRAD, false},        \
                        __VA_ARGS__))

NOINLINE ptrdiff_t try_unshifted(const Workspace *w) {
    const Method method = {SOFTMAX, false};
    return w->tile->phase == WHOLE_LANES ? WITH_OPTIONS(w->tile, sweep_groups, method, w, 0)
                                         : WITH_OPTIONS(w->tile, measure_segment, method, w, 0);
}

NOINLINE void sweep_from(const Workspace *w, ptrdiff_t first) {
    switch (w->tile->phase) {
    case WHOLE_LANES: WITH_METHOD(w->tile, sweep_groups, w, first); break;
    case MEASURE_SEGMENT: WITH_METHOD(w->tile, measure_segment, w, first); break;
    default: WITH_METHOD(w->tile, finish_segment, w);
    }
}

/* Lanes that need a shift tend to come together, so after the first all are shifted. */
static void sweep_tile(const Workspace *w) {
    bool tries = w->tile->form->rule == SOFTMAX && w->tile->phase != FINISH_SEGMENT;
    ptrdiff_t done = tries ? try_unshifted(w) : 0;
    if (done < w->groups)
        sweep_from(w, done);
}
