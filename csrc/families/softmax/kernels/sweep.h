/* Softmax, log_softmax and softmax_grad in one sweep over the arrays. While a group is summed, the
 * one before is written and the peaks of the next are found, so memory and arithmetic overlap. */
#pragma once

#include "families/softmax/kernels/sweep_steps.h"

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
        find_run(w, group, ring->newest);
    }
    return ring->newest;
}

/* The three groups under way, and what each hands to the next stage. */
typedef struct {
    ptrdiff_t group; /* the one that is summed */
    const Run *written, *summed, *scanned;
    Ways *values, *grads; /* in scratch */
    Ways peaks, shifts, greatest;
    GroupSum sum;
    Total prepared[WAYS];
} Pipeline;

/* `is_whole`: all three groups have this step, and its vectors are full. */
INLINE void advance(const Sweep *s, Pipeline *p, ptrdiff_t step, bool is_whole) {
    enum { LOOKAHEAD_BYTES = 8192 };
    Ways unused;
    if (s->prefetches)
        FOR_EACH_WAY (way)
            prefetch((uintptr_t)s->input.data + offset_at(s->input.strides, p->group, way, step) +
                     LOOKAHEAD_BYTES);
    if (is_whole || step < p->written->steps)
        finish_step(s, p->written, (Place){p->group - 1, step}, is_whole, p->values[step],
                    p->grads[step], p->prepared);
    if (is_whole || step < p->summed->steps)
        take_step(s, p->summed, (Place){p->group, step}, is_whole, p->shifts, p->values[step],
                  p->grads[step], &p->sum, p->greatest);
    if (s->method.shifted && (is_whole || step < p->scanned->steps))
        scan_step(&s->input, p->scanned, (Place){p->group + 1, step}, is_whole, unused, p->peaks);
}

/* Where a group is one contiguous lane, saying what its ways share keeps the loop in registers. */
INLINE void advance_along_rows(Sweep s, Pipeline *p, ptrdiff_t steps) {
    ptrdiff_t bytes = LANES * size_of(s.input.dtype);
    s.prefetches = false;
    s.input.strides.way = s.grad.strides.way = s.output.strides.way = bytes;
    s.input.strides.step = s.grad.strides.step = s.output.strides.step = WAYS * bytes;
    FOR_EACH_WAY (way) {
        p->shifts[way] = p->shifts[0];
        p->prepared[way] = p->prepared[0];
    }
    for (ptrdiff_t step = 0; step < steps; step++)
        advance(&s, p, step, true);
}

/* Returns the first group that it had to leave for want of a shift, of which it has
 * written nothing. */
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
        FOR_EACH_WAY (way)
            p.greatest[way] = splat(0);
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
        if (!take_totals(&s, p.summed, &p.sum, p.greatest, totals))
            return p.group;
        prepare_totals(&s, totals, p.prepared);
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
        Ways greatest = {0};
        for (at.step = 0; at.step < run.steps; at.step++)
            take_step(&s, &run, at, false, shifts, values, grads, &sum, greatest);
        if (!take_totals(&s, &run, &sum, greatest, summary[w.groups + at.group]))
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
        Total prepared[WAYS];
        prepare_totals(&s, summary[w.groups + at.group], prepared);
        FOR_EACH_WAY (way)
            shifts[way] = summary[at.group][way];
        for (at.step = 0; at.step < run.steps; at.step++) {
            take_step(&s, &run, at, false, shifts, values, grads, NULL, NULL);
            finish_step(&s, &run, at, false, values, grads, prepared);
        }
        if (!plain && run.steps < w.steps)
            fill_hidden_steps(&s.output, w.tile, &run, at);
    }
}

/* `plain`: there is no scale or mask. */
INLINE ptrdiff_t sweep_phase(DType dtype, bool plain, Method method, const Workspace *w,
                             ptrdiff_t first) {
    if (w->tile->phase == WHOLE_LANES)
        return sweep_groups(dtype, plain, method, w, first);
    if (w->tile->phase == MEASURE_SEGMENT)
        return measure_segment(dtype, plain, method, w, first);
    if (may_fail(method))
        return first; /* the summary may hold a shift from another segment */
    finish_segment(dtype, plain, method, w);
    return w->groups;
}

/* A function each, since compile time grows faster than a function does. */
#define DEFINE_SWEEP(name, plain, ...)                                                             \
    NOINLINE ptrdiff_t name(const Workspace *w, ptrdiff_t first) {                                 \
        return WITH_STORAGE(w->tile->form->dtype, sweep_phase, plain, (Method){__VA_ARGS__}, w,    \
                            first);                                                                \
    }
DEFINE_SWEEP(plain_unshifted, true, SOFTMAX, false)
DEFINE_SWEEP(masked_unshifted, false, SOFTMAX, false)
DEFINE_SWEEP(plain_softmax, true, SOFTMAX, true)
DEFINE_SWEEP(masked_softmax, false, SOFTMAX, true)
DEFINE_SWEEP(plain_log_softmax, true, LOG_SOFTMAX, true)
DEFINE_SWEEP(masked_log_softmax, false, LOG_SOFTMAX, true)
DEFINE_SWEEP(softmax_grad, true, SOFTMAX_GRAD, false)

static void sweep_tile(const Workspace *w) {
    const LaneForm *form = w->tile->form;
    bool plain = form->scale.before == 1 && form->scale.after == 1 && !form->causal &&
                 !w->tile->companion.data;
    if (form->rule == SOFTMAX_GRAD) {
        softmax_grad(w, 0);
    } else if (form->rule == LOG_SOFTMAX) {
        (plain ? plain_log_softmax : masked_log_softmax)(w, 0);
    } else {
        /* Lanes that need a shift tend to come together, so after the first all are shifted. */
        ptrdiff_t done =
            form->scale.before == 1 ? (plain ? plain_unshifted : masked_unshifted)(w, 0) : 0;
        if (done < w->groups)
            (plain ? plain_softmax : masked_softmax)(w, done);
    }
}
