"""Views in a graph share their base's memory, and nothing that a caller sees shows it."""

import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tensorops as to
from families.movement.samples import regrouped
from support.helpers import ARRANGEMENTS, FLOATS, assert_same_bits, assert_values, random_array
from support.problems import assert_same_results
from support.profiles import examples
from tensorops.tosa import add, concat, equal, reshape

SHAPE = (12, 20)


def outlives_the_other_readers_of_its_base(x):
    base = add(x, 1)
    view = reshape(base, (20, 12))
    later = add(to.clamp(add(base, base), 0), 3)
    return [add(reshape(later, (20, 12)), view)]


def view_of_a_view(x):
    view = reshape(reshape(reshape(add(x, 1), -1), (4, 60)), SHAPE)
    return [add(add(add(x, 2), 3), view)]


def base_is_read_after_the_views_last_reader(x):
    base = add(x, 1)
    return [add(reshape(to.clamp(reshape(base, -1), 0), SHAPE), base)]


def two_views_of_one_base(x):
    base = add(x, 1)
    first, second = reshape(base, (20, 12)), reshape(base, (20, 12))
    return [add(add(first, 5), second)]


def views_that_broadcast_against_each_other(x):
    base = add(x, 1)
    return [add(reshape(base, (-1, 1)), reshape(base, -1))]


def view_of_an_input_beside_what_could_work_in_place(x):
    return [add(add(reshape(x, -1), 1), 1), add(x, 0)]


def view_is_read_by_a_narrower_result(x):
    view = reshape(to.clamp(x, 0), -1)
    return [concat([equal(view, 0), reshape(equal(x, 0), -1)], 0), add(view, 1)]


def views_in_a_list(x):
    views = [reshape(add(x, shift), (4, -1)) for shift in range(10)]
    return [concat([*views, views[0], reshape(x, (4, -1))], 1)]


def returned_with_its_base_and_its_twin(x):
    base = add(x, 1)
    return [reshape(base, -1), base, reshape(base, -1), reshape(reshape(base, -1), SHAPE)]


def returned_view_of_an_input(x):
    return [reshape(x, (3, -1)), reshape(x, SHAPE)]


def deferred_reshape(array, shape):
    """Return a Value, where the function would return an array."""
    builder = to.tosa.ReshapeOperationBuilder().input1(array).shape(shape)
    return builder.output(array.dtype).build().output()


def as_tuple(results):
    return results if isinstance(results, tuple) else (results,)


@pytest.mark.parametrize(
    "model",
    [
        outlives_the_other_readers_of_its_base,
        view_of_a_view,
        base_is_read_after_the_views_last_reader,
        two_views_of_one_base,
        views_that_broadcast_against_each_other,
        view_of_an_input_beside_what_could_work_in_place,
        view_is_read_by_a_narrower_result,
        views_in_a_list,
        returned_with_its_base_and_its_twin,
        returned_view_of_an_input,
    ],
)
@pytest.mark.parametrize("shape", [SHAPE, None], ids=["known", "unknown"])
def test_gives_new_arrays_with_the_bits_of_its_calls(rng, model, shape):
    source = to.placeholder(shape, np.float32)
    graph = to.Graph([source], model(source))
    runs = []
    for arrange in [*ARRANGEMENTS.values()] * 2:
        x = random_array(rng, SHAPE)
        fed = arrange(x)
        results = as_tuple(graph(fed))
        assert_same_bits(fed.astype(x.dtype), x)
        assert not any(
            np.shares_memory(*pair) for pair in itertools.combinations([fed, *results], 2)
        )
        runs.append((results, model(x)))
    for results, expected in runs:
        assert_same_results(results, expected)


def test_returned_view_of_a_held_array_or_a_constant_is_a_copy():
    held = np.zeros(4)
    graph = to.Graph([], [deferred_reshape(held, (2, 2)), reshape(to.constant(held), (2, 2))])
    for _ in range(2):
        for result in graph():
            assert_values(result, [[0, 0], [0, 0]], np.float64)
            result[...] = 1
    assert not held.any()


class TestSteps:
    """A Value is what its operands were when it was made, even if it is only a view of them."""

    def test_view_does_not_see_a_later_step(self):
        var, grad = np.zeros(4), to.placeholder((4,), np.float64)
        before = deferred_reshape(var, (2, 2))
        step = to.apply_gradient_descent(var, 1.0, grad)
        after = deferred_reshape(var, (2, 2))
        graph = to.Graph([grad], [add(reshape(before, -1), 0), before, after, step])
        for count in range(3):
            results = graph(np.ones(4))
            assert [each.flat[0] for each in results[:3]] == [-count, -count, -count - 1]

    def test_view_of_a_fed_array_does_not_see_a_later_step(self):
        var, x = np.zeros(4), to.placeholder((4,), np.float64)
        view = reshape(x, (2, 2))
        step = to.apply_gradient_descent(var, 1.0, to.constant(np.ones(4)))
        graph = to.Graph([x], [add(view, 0), step])
        graph(np.ones(4))
        for count in range(1, 4):
            assert_values(as_tuple(graph(var))[0], np.full((2, 2), -count), np.float64)

    def test_gradient_may_be_a_view_of_var(self):
        var = np.full((2, 2), 8.0)
        graph = to.Graph([], [to.apply_gradient_descent(var, 0.5, deferred_reshape(var, (2, 2)))])
        for value in [4, 2]:
            graph()
            assert_values(var, np.full((2, 2), value), np.float64)


def _link(random, arrays):
    """Return a function that makes one more item from a list like `arrays`."""
    a = random.randrange(-min(len(arrays), 5), 0)
    shape = arrays[a].shape
    b = random.choice([index for index, each in enumerate(arrays) if each.size == arrays[a].size])
    new, axis = regrouped(random, shape), random.randrange(len(shape))
    links = [
        lambda items: reshape(items[a], new),
        lambda items: reshape(items[a], new),
        lambda items: add(items[a], reshape(items[b], shape)),
        lambda items: add(items[a], 1),
        lambda items: to.clamp(reshape(items[b], shape), items[a]),
        lambda items: to.softmax(items[a], axis),
    ]
    if arrays[a].size < 5000:
        links.append(lambda items: concat([items[a], reshape(items[b], shape), items[a]], axis))
    return random.choice(links)


@examples(150, 3000)
@given(
    st.randoms(use_true_random=False), st.tuples(*[st.integers(1, 12)] * 3), st.sampled_from(FLOATS)
)
def test_random_graph_gives_the_bits_of_its_calls(random, shape, dtype):
    x, var = random_array(np.random.default_rng(0), (2, *shape), dtype)
    source = to.placeholder(random.choice([shape, (None, *shape[1:]), None]), dtype)
    graph_var, arrays, values, steps = var.copy(), [x], [source], []
    for _ in range(random.randint(1, 25)):
        if random.randrange(8):
            link = _link(random, arrays)
            arrays.append(link(arrays))
            values.append(link(values))
        else:  # A view of var, and then a step that it must not see.
            arrays.append(var.flatten())
            values.append(deferred_reshape(graph_var, (-1,)))
            to.apply_gradient_descent(var, 0.5, x)
            steps.append(to.apply_gradient_descent(graph_var, 0.5, source))

    chosen = [random.randrange(len(arrays)) for _ in range(2)] + [-1]
    expected, outputs = (
        [*(items[index] for index in chosen), equal(items[-1], to.clamp(items[-1], 0.5))]
        for items in (arrays, values)
    )
    graph, start = to.Graph([source], outputs + steps), graph_var.copy()
    for _ in range(2):
        graph_var[...] = start
        assert_same_results([*graph(x)[: len(outputs)], graph_var], [*expected, var])
