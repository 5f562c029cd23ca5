"""identity, transpose, slice, reverse, pad and tile."""

import itertools

import numpy as np
import pytest

import tensorops as to
from families.movement import reference
from support.catalog import sample_of
from support.helpers import (
    ARRANGEMENTS,
    assert_conforms,
    assert_same_bits,
    assert_values,
    raises,
    random_array,
)

SIZES = [np.uint8, np.int16, np.float32, np.int64]
VIEWS = {
    "identity": (),
    "transpose": ((2, 0, -2),),
    "slice": ((1, 0, 2), (2, 4, 3)),
    "reverse": (-2,),
}


@pytest.mark.parametrize("name", VIEWS)
def test_view_is_read_by_the_next_operation(rng, name):
    function, x = getattr(to.tosa, name), random_array(rng, (3, 4, 5))
    expected = sample_of(name).entry.reference(x, *VIEWS[name]).value
    assert np.shares_memory(function(x, *VIEWS[name]), x)
    source = to.placeholder(x.shape, x.dtype)
    view = function(to.clamp(source), *VIEWS[name])
    for result in to.Graph([source], [view, to.clamp(view)])(x):
        assert_same_bits(result, expected)


@pytest.mark.parametrize("dtype", SIZES)
def test_transposing_copy_at_every_edge_of_a_vector(rng, dtype):
    def copied(x):
        return to.tosa.transpose(x, (2, 1, 0), out=np.zeros(x.shape[::-1], dtype))

    for rows, columns in itertools.product([1, 3, 4, 7, 8, 15, 16, 17, 47, 300], repeat=2):
        x = random_array(rng, (rows, 2, columns), dtype)
        assert_conforms(reference.transpose(x, (2, 1, 0)), copied, x)


@pytest.mark.parametrize(
    ("name", "shape", "arguments", "field"),
    [
        ("transpose", (2, 3), [(0,)], "perms"),
        ("transpose", (2, 3), [(1, 1)], "perms"),
        ("transpose", (2, 3), [(1, -1)], "perms"),
        ("transpose", (2, 3), [(0, 2)], "perms"),
        ("transpose", None, [(0, -3)], "perms"),
        ("transpose", None, [(0, 2**63 - 1)], "perms"),
        ("reverse", (2, 3), [2], "axis"),
        ("slice", (2, 3), [(0, -1), (1, 1)], "start"),
        ("slice", (2, 3), [(0, 0), (1, -1)], "size"),
        ("slice", (2, 3), [(0, 2), (1, 2)], "size"),
        ("slice", None, [(0, 0), (1,)], "size"),
        ("slice", None, [(2**62,), (2**62,)], "size"),
        ("pad", (2, 3), [(1, 1)], "padding"),
        ("pad", None, [(1, 1, 1)], "padding"),
        ("pad", (2,), [(1, -1)], "padding"),
        ("pad", (2,), [(2**62, 2**62)], "padding"),
        ("pad", (2,), [(1, 1), [1, 2]], "pad_const"),
        ("tile", (2, 3), [(2,)], "multiples"),
        ("tile", (2,), [(-1,)], "multiples"),
        ("tile", (2,), [(2**62,)], "multiples"),
    ],
)
def test_bad_argument_is_named(name, shape, arguments, field):
    with raises(ValueError, name, field):
        getattr(to.tosa, name)(to.placeholder(shape, np.float32), *arguments)


@pytest.mark.parametrize(
    ("name", "field", "value"),
    [
        ("concat", "axis", -1),
        ("reverse", "axis", -1),
        ("transpose", "perms", (0, -1, 1, 2)),
        ("slice", "size", (1, 0, 1, 1)),
        ("tile", "multiples", (1, 0, 1, 1)),
        ("pad", "pad_const", np.array(1, np.float32)),
    ],
)
def test_builder_refuses_what_only_the_function_takes(name, field, value):
    with raises(ValueError, name, field):
        sample_of(name).complete(**{field: value}).build()


@pytest.mark.parametrize(
    ("name", "shape", "arguments", "expected"),
    [
        ("transpose", (None, 3), [(1, 0)], (3, None)),
        ("transpose", None, [(1, 0)], (None, None)),
        ("slice", None, [(1, 0), (2, 3)], (2, 3)),
        ("pad", (None, 3), [(1, 1, 2, 0)], (None, 5)),
        ("tile", (None, None, 3), [(2, 0, 2)], (None, 0, 6)),
        ("reverse", None, [-1], None),
    ],
)
def test_unknown_extents(name, shape, arguments, expected):
    assert getattr(to.tosa, name)(to.placeholder(shape, np.int8), *arguments).shape == expected


def test_reshape_reports_the_shape_as_it_was_given():
    with pytest.raises(ValueError, match=r"\[4, -1\]"):
        to.tosa.reshape(np.ones(6), (4, -1))
    with pytest.raises(TypeError, match="an int or a sequence of ints"):
        to.tosa.reshape(np.ones(6), 6.0)


def test_tile_of_the_highest_rank():
    x = np.arange(2).reshape([1] * 31 + [2])
    assert_same_bits(to.tosa.tile(x, [2] + [1] * 31), np.concatenate([x, x]))


class TestPad:
    @pytest.mark.parametrize(
        ("shape", "padding"),
        [
            ((), ()),
            ((0, 2), (1, 0, 0, 1)),
            ((2, 0), (0, 0, 2, 1)),
            ((70_000,), (20_000, 17_000)),
            ((2, 90, 70, 8), (1, 0, 2, 3, 1, 1, 0, 0)),
            ((9_000, 3), (0, 0, 0, 1)),
        ],
    )
    @pytest.mark.parametrize("dtype", SIZES)
    def test_shapes(self, rng, shape, padding, dtype):
        x = random_array(rng, shape, dtype)
        assert_conforms(reference.pad(x, padding, 7), to.tosa.pad, x, padding, 7)

    @pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
    def test_arranged_differently(self, rng, arrange):
        x, padding = random_array(rng, (3, 4, 5)), (1, 0, 2, 1, 0, 0)
        assert_same_bits(to.tosa.pad(arrange(x), padding), reference.pad(x, padding).value)

    @pytest.mark.parametrize(
        ("dtype", "constant"), [(np.int8, -128), (np.float16, -np.inf), (bool, True)]
    )
    def test_number_takes_the_dtype_of_the_input(self, dtype, constant):
        assert_values(to.tosa.pad(np.zeros(1, dtype), (1, 0), constant), [constant, 0], dtype)

    @pytest.mark.parametrize("constant", [128, 0.5])
    def test_number_that_the_dtype_cannot_hold(self, constant):
        with raises((TypeError, ValueError), "pad", "pad_const"):
            to.tosa.pad(np.zeros(1, np.int8), (1, 0), constant)
