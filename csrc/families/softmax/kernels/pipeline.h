/* Softmax, log_softmax and softmax_grad in one pass over the arrays. While a group is summed, the
 * one before is written and the peaks of the next are found, so memory and arithmetic overlap. */
#pragma once

#include "families/softmax/kernels/pipeline_turns.h"

static const Run NO_RUN = {0};

/* The runs of the groups that are under way. */
typedef struct {
    Run runs[3];
    Run *newest;
} RunRing;

/* For each group in turn. */
INLINE const Run *next_run(RunRing *ring, const TileWork *w, ptrdiff_t group) {
    if (group >= w->groups)
        return &NO_RUN;
    if (!ring->newest || group >= ring->newest->end) {
        ring->newest =
            ring->newest && ring->newest < ring->runs + 2 ? ring->newest + 1 : ring->runs;
        find_run(w, group, ring->newest);
    }
    return ring->newest;
}

/* The three groups under way, and what each hands on. */
typedef struct {
    ptrdiff_t group; /* the one that is summed */
    const Run *written, *summed, *scanned;
    Chains *values, *grads; /* in scratch */
    Chains peaks, shifts, greatest;
    GroupSum sum;
    Total prepared[CHAINS];
} InFlight;

/* `is_whole`: all three groups have this turn, and its vectors are full. */
INLINE void advance(const Pipeline *p, InFlight *f, ptrdiff_t turn, bool is_whole) {
    enum { LOOKAHEAD_BYTES = 8192 };
    Chains unused;
    if (p->prefetches)
        FOR_EACH_CHAIN (chain)
            prefetch((uintptr_t)p->input.data + offset_at(p->input.strides, f->group, chain, turn) +
                     LOOKAHEAD_BYTES);
    if (is_whole || turn < f->written->turns)
        finish_turn(p, f->written, (Place){f->group - 1, turn}, is_whole, f->values[turn],
                    f->grads[turn], f->prepared);
    if (is_whole || turn < f->summed->turns)
        take_turn(p, f->summed, (Place){f->group, turn}, is_whole, f->shifts, f->values[turn],
                  f->grads[turn], &f->sum, f->greatest);
    if (p->method.shifted && (is_whole || turn < f->scanned->turns))
        scan_turn(&p->input, f->scanned, (Place){f->group + 1, turn}, is_whole, unused, f->peaks);
}

/* Takes the first `turns`, which are whole, in a loop that is made for one dtype. */
INLINE void advance_as(DType dtype, Pipeline p, InFlight *f, ptrdiff_t turns) {
    p.input.dtype = p.grad.dtype = p.output.dtype = dtype;
    for (ptrdiff_t turn = 0; turn < turns; turn++)
        advance(&p, f, turn, true);
}

/* Where a group is one contiguous row, saying what its chains share keeps the loop in registers. */
INLINE void advance_along_rows(DType dtype, Pipeline p, InFlight *f, ptrdiff_t turns) {
    ptrdiff_t bytes = LANES * size_of(dtype);
    p.prefetches = false;
    p.input.strides.chain = p.grad.strides.chain = p.output.strides.chain = bytes;
    p.input.strides.turn = p.grad.strides.turn = p.output.strides.turn = CHAINS * bytes;
    FOR_EACH_CHAIN (chain) {
        f->shifts[chain] = f->shifts[0];
        f->prepared[chain] = f->prepared[0];
    }
    advance_as(dtype, p, f, turns);
}

/* Takes the turns that are whole in all three groups, and returns their number. */
INLINE ptrdiff_t advance_whole(bool plain, Pipeline p, InFlight *f, const Tile *tile) {
    ptrdiff_t turns = smaller(f->written->whole, smaller(f->summed->whole, f->scanned->whole));
    if (p.input.dtype != REAL)
        advance_as(p.input.dtype, p, f, turns);
    else if (plain && p.joined && tile->settings->vector_elements == LANES)
        advance_along_rows(REAL, p, f, turns);
    else
        advance_as(REAL, p, f, turns);
    return turns;
}

/* Returns the first group that it had to leave for want of a shift, of which it has
 * written nothing. */
INLINE ptrdiff_t pipeline_groups(bool plain, Method method, const TileWork *work, ptrdiff_t first) {
    const TileWork w = *work;
    const Pipeline p = pipeline_of(plain, method, work);
    InFlight f = {first - method.shifted,       &NO_RUN, &NO_RUN, &NO_RUN, (Chains *)w.scratch,
                  (Chains *)w.scratch + w.turns};
    RunRing ring;
    ring.newest = NULL;
    for (;; f.group++) {
        f.written = f.summed;
        f.summed = method.shifted ? f.scanned : next_run(&ring, work, f.group);
        f.scanned = method.shifted ? next_run(&ring, work, f.group + 1) : f.summed;
        f.sum = (GroupSum){0};
        FOR_EACH_CHAIN (chain)
            f.greatest[chain] = splat(0);
        start_peaks(f.peaks);

        ptrdiff_t turns = larger(f.written->turns, larger(f.summed->turns, f.scanned->turns));
        /* A masked log_softmax is too rare for loops of its own. */
        ptrdiff_t whole = IS_TUNED && (plain || method.rule != LOG_SOFTMAX)
                              ? advance_whole(plain, p, &f, w.tile)
                              : 0;
        for (ptrdiff_t turn = whole; turn < turns; turn++)
            advance(&p, &f, turn, false);
        if (!plain && f.group > first && f.written->turns < w.turns)
            write_hidden_turns(w.tile, f.written, (Place){f.group - 1, f.written->turns},
                               masked_result(method));
        if (f.group == w.groups)
            return f.group;

        if (method.shifted && f.scanned != &NO_RUN)
            shifts_from_peaks(&p, f.peaks, f.shifts);
        if (f.group < first)
            continue;
        Chains totals;
        if (!take_totals(&p, f.summed, &f.sum, f.greatest, totals))
            return f.group;
        prepare_totals(&p, totals, f.prepared);
    }
}

/* Fills a segment's summary. Returns as pipeline_groups does. */
INLINE ptrdiff_t measure_segment(bool plain, Method method, const TileWork *work, ptrdiff_t first) {
    const TileWork w = *work;
    const Pipeline p = pipeline_of(plain, method, work);
    Chains *summary = (Chains *)w.tile->summary, values, grads;
    for (Place at = {first}; at.group < w.groups; at.group++) {
        const Run run = run_from(work, at.group);
        Chains peaks, shifts = {0};
        if (method.shifted) {
            start_peaks(peaks);
            for (at.turn = 0; at.turn < run.turns; at.turn++)
                scan_turn(&p.input, &run, at, false, values, peaks);
            shifts_from_peaks(&p, peaks, shifts);
        }
        GroupSum sum = {0};
        Chains greatest = {0};
        for (at.turn = 0; at.turn < run.turns; at.turn++)
            take_turn(&p, &run, at, false, shifts, values, grads, &sum, greatest);
        if (!take_totals(&p, &run, &sum, greatest, summary[w.groups + at.group]))
            return at.group;
        FOR_EACH_CHAIN (chain)
            summary[at.group][chain] = shifts[chain];
    }
    return w.groups;
}

/* From the merged summary. */
INLINE void finish_segment(bool plain, Method method, const TileWork *work) {
    const TileWork w = *work;
    const Pipeline p = pipeline_of(plain, method, work);
    Chains *summary = (Chains *)w.tile->summary, shifts, values, grads;
    FOR_EACH_GROUP (at, run, work) {
        Total prepared[CHAINS];
        prepare_totals(&p, summary[w.groups + at.group], prepared);
        FOR_EACH_CHAIN (chain)
            shifts[chain] = summary[at.group][chain];
        for (at.turn = 0; at.turn < run.turns; at.turn++) {
            take_turn(&p, &run, at, false, shifts, values, grads, NULL, NULL);
            finish_turn(&p, &run, at, false, values, grads, prepared);
        }
        if (!plain && run.turns < w.turns)
            write_hidden_turns(w.tile, &run, at, masked_result(method));
    }
}

/* `plain`: there is no scale or mask. */
INLINE ptrdiff_t run_phase(bool plain, Method method, const TileWork *w, ptrdiff_t first) {
    if (w->tile->phase == WHOLE_ROWS)
        return pipeline_groups(plain, method, w, first);
    if (w->tile->phase == MEASURE_SEGMENT)
        return measure_segment(plain, method, w, first);
    if (may_fail(method))
        return first; /* the summary may hold a shift from another segment */
    finish_segment(plain, method, w);
    return w->groups;
}

/* A function each, since compile time grows faster than a function does. */
#define DEFINE_METHOD(name, plain, ...)                                                            \
    NOINLINE ptrdiff_t name(const TileWork *w, ptrdiff_t first) {                                  \
        return run_phase(plain, (Method){__VA_ARGS__}, w, first);                                  \
    }
DEFINE_METHOD(plain_unshifted, true, SOFTMAX, false)
DEFINE_METHOD(masked_unshifted, false, SOFTMAX, false)
DEFINE_METHOD(plain_softmax, true, SOFTMAX, true)
DEFINE_METHOD(masked_softmax, false, SOFTMAX, true)
DEFINE_METHOD(plain_log_softmax, true, LOG_SOFTMAX, true)
DEFINE_METHOD(masked_log_softmax, false, LOG_SOFTMAX, true)
DEFINE_METHOD(softmax_grad, true, SOFTMAX_GRAD, false)

static void pipeline_tile(const TileWork *w) {
    const RowSettings *settings = w->tile->settings;
    bool plain = settings->scale.before == 1 && settings->scale.after == 1 && !settings->causal &&
                 !w->tile->companion.data;
    if (settings->rule == SOFTMAX_GRAD) {
        softmax_grad(w, 0);
    } else if (settings->rule == LOG_SOFTMAX) {
        (plain ? plain_log_softmax : masked_log_softmax)(w, 0);
    } else {
        /* Rows that need a shift tend to come together, so after the first all are shifted. */
        ptrdiff_t done = IS_TUNED && settings->scale.before == 1
                             ? (plain ? plain_unshifted : masked_unshifted)(w, 0)
                             : 0;
        if (done < w->groups)
            (plain ? plain_softmax : masked_softmax)(w, done);
    }
}
