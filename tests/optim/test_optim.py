"""Optimizers: their steps, master copies, parameters and settings."""

import array
import inspect
import itertools
import math
import re
import types

import numpy as np
import pytest

import tensorops as to
from support.helpers import (
    ARRANGEMENTS,
    FULL_FLOATS,
    HALVES,
    UNWRITABLE,
    as_value,
    assert_same_bits,
    assert_values,
    random_array,
)
from support.optimizers import (
    OPTIMIZERS,
    assert_same_arrays,
    every_optimizer,
    mixed_arrays,
    snapshot,
    train,
)
from tensorops import optim

# For each of OPTIMIZERS: where its state starts, and step t as a call of the function.
BY_HAND = {
    "PowerSign": (
        [0],
        lambda t, g, *state: to.apply_power_sign(*state, 0.05, math.log(2), 1 - t / 8, 0.75, g),
    ),
    "AddSign": ([0], lambda t, g, *state: to.apply_add_sign(*state, 0.05, 1.5, 0.5, 0.75, g)),
    "SGD": (
        [],
        lambda t, g, var: to.apply_gradient_descent(var, 0.05 * optim.cosine_decay(8)(t), g),
    ),
    "Nesterov": (
        [0],
        lambda t, g, *state: to.apply_momentum(*state, 0.05, g, 0.75, use_nesterov=True),
    ),
    "Adam": (
        [0, 0],
        lambda t, g, *state: to.apply_adam(
            *state, 0.75 ** (t + 1), 0.5 ** (t + 1), 0.05, 0.75, 0.5, 0.01, g, use_nesterov=True
        ),
    ),
    "RMSProp": ([1, 0], lambda t, g, *state: to.apply_rms_prop(*state, 0.05, 0.75, 0.5, 0.01, g)),
    "Adagrad": ([2], lambda t, g, *state: to.apply_adagrad(*state, 0.05, 0.01, g)),
}


class TestSteps:
    @pytest.mark.parametrize("dtype", FULL_FLOATS)
    @pytest.mark.parametrize("name", OPTIMIZERS)
    def test_are_those_of_the_functions(self, rng, name, dtype):
        to.set_num_threads(3)
        params = [random_array(rng, shape, dtype) for shape in [(), (3, 37), 100_001]]
        starts, apply = BY_HAND[name]
        states = [[each.copy(), *(np.full_like(each, at) for at in starts)] for each in params]
        optimizer = OPTIMIZERS[name](params)
        for step in range(5):
            grads = [random_array(rng, param.shape, dtype) for param in params]
            assert optimizer.steps == step
            assert optimizer.step(grads) is None
            for param, grad, state in zip(params, grads, states, strict=True):
                apply(step, grad, *state)
                assert_same_bits(param, state[0])

    @every_optimizer
    def test_gradients_are_matched_by_key(self, make):
        optimizer = make(mixed_arrays())
        optimizer.step(types.MappingProxyType(dict(reversed(mixed_arrays(1).items()))))
        assert_same_arrays(snapshot(optimizer), snapshot(train(make(mixed_arrays()), 1)))

    def test_any_iterable_of_anything_that_converts(self):
        params = [np.zeros(2), np.zeros(()), np.zeros(2, np.float32)]
        optimizer = optim.SGD(iter(params), 1)
        optimizer.step(iter([[1.0, 2.0], 3.0, np.array([4, 5], ">f2")]))
        assert [param.tolist() for param in params] == [[-1, -2], -3, [-4, -5]]

    def test_gradients_are_left_alone(self):
        grads = mixed_arrays(1)
        optim.Adam(mixed_arrays()).step(grads)
        assert_same_arrays(grads, mixed_arrays(1))


@every_optimizer
class TestRefusedStep:
    @staticmethod
    def assert_refused(make, grads, error, message):
        optimizer = train(make(mixed_arrays()), 1)
        with pytest.raises(error, match=message):
            optimizer.step(grads)
        assert_same_arrays(snapshot(train(optimizer, 1)), snapshot(train(make(mixed_arrays()), 2)))

    @pytest.mark.parametrize(
        ("grad", "error"),
        [
            (np.zeros(3), ValueError),
            (np.zeros((), int), TypeError),
            (None, TypeError),
            ("0.5", TypeError),
            (np.ma.zeros(()), TypeError),
            (as_value(np.zeros(())), TypeError),
        ],
        ids=["shape", "dtype", "none", "text", "masked", "value"],
    )
    def test_bad_gradient_is_named(self, make, grad, error):
        self.assert_refused(make, mixed_arrays() | {"gain": grad}, error, r"grads\['gain'\]")

    @pytest.mark.parametrize("key", ["weight", "half"])
    @pytest.mark.parametrize("grad", [np.zeros(2), np.zeros(2, int), [[1], []], None], ids=repr)
    def test_message_has_only_the_callers_names(self, make, key, grad):
        with pytest.raises((TypeError, ValueError)) as caught:
            make(mixed_arrays()).step(mixed_arrays() | {key: grad})
        assert str(caught.value).startswith(f"{make.func.__name__}: grads['{key}'] ")
        assert not re.search(r"Resource|Const|\b(var|grad|delta)\b", str(caught.value))

    def test_gradient_that_fails_to_convert_is_named(self, make):
        class Broken:
            def __array__(self, dtype=None, copy=None):
                raise ValueError("reader: the file is closed")

        message = r"grads\['gain'\] .*reader: the file is closed"
        self.assert_refused(make, mixed_arrays() | {"gain": Broken()}, ValueError, message)

    def test_missing_and_extra_gradients_are_named(self, make):
        grads = mixed_arrays()
        self.assert_refused(make, grads | {"b": 0.0}, ValueError, "grads has the unexpected 'b'$")
        del grads["bias"]
        self.assert_refused(make, grads, ValueError, "grads lacks 'bias'$")
        self.assert_refused(make, {}, ValueError, "grads lacks 'weight', .* and 1 more$")

    def test_list_for_a_dict(self, make):
        self.assert_refused(make, list(mixed_arrays().values()), TypeError, "must be a dict")

    @pytest.mark.parametrize(
        ("grads", "error", "message"),
        [
            ([np.ones(2)], ValueError, "length 1, but params has length 2"),
            ([np.ones(2), np.ones(3)], ValueError, r"grads\[1\]"),
            ({0: np.ones(2), 1: np.ones(2)}, TypeError, "must be a list"),
            (np.ones((2, 2)), TypeError, "must be a list"),
            (None, TypeError, "must be a list"),
        ],
    )
    def test_gradients_of_a_list(self, make, grads, error, message):
        memory = np.zeros((2, 2))
        with pytest.raises(error, match=message):
            make(list(memory)).step(grads)
        assert not memory.any()

    def test_parameter_that_became_read_only(self, make):
        optimizer = make(mixed_arrays())
        before = snapshot(optimizer)
        optimizer.params["brain"].flags.writeable = False
        with pytest.raises(ValueError, match=r"params\['brain'\]"):
            train(optimizer, 1)
        assert_same_arrays(snapshot(optimizer), before)


@pytest.mark.parametrize("dtype", HALVES)
class TestMasterCopies:
    @every_optimizer
    def test_parameter_is_the_float32_run_rounded(self, rng, make, dtype, target):
        narrow = random_array(rng, 137, dtype)
        wide = narrow.astype(np.float32)
        optimizer = make([narrow, wide])
        for grad in random_array(rng, (5, 137), dtype):
            optimizer.step([grad, grad])
        assert_same_bits(optimizer.state_dict()["master[0]"], wide)
        assert_same_bits(narrow, wide.astype(dtype))

    def test_steps_too_small_for_16_bits_add_up(self, dtype):
        param = np.ones(3, dtype)
        optimizer = optim.SGD([param], 2**-13)
        for _ in range(1024):
            optimizer.step([np.ones(3, dtype)])
        assert_values(param, [0.875] * 3, dtype)

    def test_adams_v_does_not_underflow(self, dtype):
        param = np.zeros(3, dtype)
        optim.Adam([param], 0.001).step([np.full(3, 1e-4, dtype)])
        np.testing.assert_allclose(param.astype(float), -0.001, rtol=0.01)

    @every_optimizer
    def test_elements_changed_between_steps_are_kept(self, rng, make, dtype, target):
        narrow = random_array(rng, 137, dtype)
        wide = narrow.astype(np.float32)
        optimizer = make([narrow, wide])
        for step, grad in enumerate(random_array(rng, (3, 137), dtype)):
            narrow[step::5] = wide[step::5] = 64
            optimizer.step([grad, grad])
        assert_same_bits(optimizer.state_dict()["master[0]"], wide)
        assert_same_bits(narrow, wide.astype(dtype))

    def test_loading_weights_recovers_from_nan(self, dtype, target):
        param = np.ones(3, dtype)
        optimizer = optim.SGD([param], 1)
        optimizer.step([[np.nan, np.inf, 0]])
        param[...] = 2
        optimizer.step([np.ones(3)])
        assert_values(param, [1, 1, 1], dtype)


class TestParameters:
    @pytest.mark.parametrize("dtype", [np.float16, np.float32])
    @pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
    def test_any_arrangement(self, rng, arrange, dtype):
        clean, grad = random_array(rng, (2, 4, 5, 37), dtype)
        arranged = arrange(clean)
        optim.Adam([clean, arranged], 0.1).step([grad, grad])
        assert_same_bits(arranged.astype(dtype), clean)

    def test_buffers_and_memory_maps_are_updated_in_place(self, tmp_path):
        params = [array.array("f", [0, 0]), np.memmap(tmp_path / "w", np.float64, "w+", shape=2)]
        optimizer = optim.SGD(params, 1, momentum=0.5)
        optimizer.step([[1.0, 2.0]] * 2)
        assert [param.tolist() for param in params] == [[-1, -2]] * 2
        assert {type(each) for each in optimizer.state_dict().values()} == {np.ndarray}

    def test_no_view_is_kept_between_steps(self):
        param = array.array("f", [0])
        optimizer = optim.SGD([param], 1)
        optimizer.step([[1.0]])
        param.append(0)
        optimizer.step([[1.0, 1.0]])
        assert param.tolist() == [-2, -1]

    def test_container_is_not_kept(self):
        param = np.zeros(1)
        params = [param]
        optimizer = optim.SGD(params, 1)
        params.clear()
        optimizer.params.clear()
        assert optimizer.params[0] is param

    def test_interleaved_views_share_no_memory(self):
        memory = np.zeros((4, 3))
        optim.SGD(list(memory.T), 1).step([np.full(4, float(column)) for column in range(3)])
        assert_values(memory, [[0, -1, -2]] * 4, np.float64)

    @pytest.mark.parametrize(
        "split",
        [
            lambda memory: list(memory.reshape(4, 5000).T),
            lambda memory: list(memory.reshape(4, 5000)[::-1].T),
            lambda memory: list(memory.reshape(2, 5000, 2).transpose(1, 0, 2)),
            lambda memory: [memory[start :: 5000 << start % 2] for start in range(5000)],
        ],
        ids=["columns", "reversed", "middle", "mixed"],
    )
    def test_many_interleaved_views_are_not_compared_in_pairs(self, monkeypatch, split):
        calls, shares_memory = itertools.count(), np.shares_memory
        monkeypatch.setattr(
            np, "shares_memory", lambda *two: next(calls) < 0 or shares_memory(*two)
        )
        views = split(np.zeros(20_000, np.float16))
        optim.SGD(views, 1)
        with pytest.raises(ValueError, match=r"params\[4321\] and params\[5000\] share"):
            optim.SGD([*views, views[4321][1:2]], 1)
        assert next(calls) <= 5000

    @pytest.mark.parametrize("period", [40, 400_000])
    def test_sharing_is_as_numpy_finds_it(self, rng, period):
        memory = np.zeros(4 * period, np.uint8)
        for _ in range(200):
            views = [
                np.ndarray(2, rng.choice(["f2", "f4", "f8"]), memory, start, period * int(step))
                for start, step in zip(rng.integers(0, 32, 3), rng.integers(1, 4, 3), strict=True)
            ]
            views[0] = views[0][::-1]
            if any(itertools.starmap(np.shares_memory, itertools.combinations(views, 2))):
                with pytest.raises(ValueError, match="share memory"):
                    optim.SGD(views, 1)
            else:
                optim.SGD(views, 1)

    @pytest.mark.parametrize("part", [np.s_[:4], np.s_[3:], np.s_[:2:-1], np.s_[2::4]], ids=str)
    def test_shared_memory_is_refused(self, part):
        memory = np.zeros(8)
        with pytest.raises(ValueError, match=r"params\['a'\] and params\['c'\] share memory"):
            optim.Adam({"a": memory[:4], "b": np.zeros(1), "c": memory[part]})

    @pytest.mark.parametrize(
        ("convert", "error"),
        [*UNWRITABLE.values(), (lambda x: x.astype(int), TypeError), (as_value, TypeError)],
        ids=[*UNWRITABLE, "integers", "value"],
    )
    @pytest.mark.parametrize("dtype", [np.float16, np.float32])
    def test_what_cannot_be_updated_is_named(self, convert, error, dtype):
        with pytest.raises(error, match=r"Adam: params\[1\] cannot be updated") as caught:
            optim.Adam([np.zeros(2), convert(np.zeros((2, 3), dtype))])
        assert not re.search(r"Resource|writable_array|\bvar\b", str(caught.value))

    @pytest.mark.parametrize(
        ("params", "error"),
        [([], ValueError), ({}, ValueError), (np.zeros((2, 2)), TypeError), (1.0, TypeError)],
    )
    def test_needs_a_list_or_dict_of_arrays(self, params, error):
        with pytest.raises(error, match="Adam: params"):
            optim.Adam(params)


class TestSettings:
    @pytest.mark.parametrize(
        ("kind", "defaults"),
        [
            (optim.PowerSign, {"lr": 0.1, "base": math.e, "beta": 0.9, "sign_decay": 1}),
            (optim.AddSign, {"lr": 0.1, "alpha": 1, "beta": 0.9, "sign_decay": 1}),
            (optim.SGD, {"momentum": 0, "use_nesterov": False}),
            (
                optim.Adam,
                {"lr": 0.001, "beta1": 0.9, "beta2": 0.999, "epsilon": 1e-8, "use_nesterov": False},
            ),
            (optim.RMSProp, {"rho": 0.9, "momentum": 0, "epsilon": 1e-10}),
            (optim.Adagrad, {"initial_accumulator_value": 0.1, "epsilon": 0}),
        ],
    )
    def test_defaults_are_tensorflow_1s(self, kind, defaults):
        required = {} if "lr" in defaults else {"lr": 0.5}
        assert kind([np.zeros(1)], **required).settings == required | defaults

    def test_function_is_called_once_a_step_from_0(self):
        calls = []
        optimizer = optim.PowerSign(mixed_arrays(), lambda step: calls.append(step) or 0.1)
        train(optimizer, 3)
        assert calls == [0, 1, 2]

    @pytest.mark.parametrize(
        ("lr", "error", "message"),
        [
            (lambda step: 1 / step, ZeroDivisionError, "division"),
            (lambda step: math.nan, ValueError, r"Adam: lr\(0\) must be finite"),
            (lambda step: None, TypeError, r"Adam: lr\(0\) must be a number"),
        ],
    )
    def test_failing_function_changes_nothing(self, lr, error, message):
        optimizer = optim.Adam(mixed_arrays(), lr)
        with pytest.raises(error, match=message):
            train(optimizer, 1)
        assert_same_arrays(snapshot(optimizer), snapshot(optim.Adam(mixed_arrays())))

    def test_lr_can_be_assigned(self):
        param = np.zeros(())
        optimizer = optim.SGD([param], 1)
        for lr in [np.float32(2), np.array(4), HALVES[1].type(8), lambda step: 16 * step]:
            optimizer.lr = lr
            optimizer.step([1.0])
        assert param == -(2 + 4 + 8 + 48)
        with pytest.raises(ValueError, match="lr"):
            optimizer.lr = -1
        assert optimizer.lr is lr

    @pytest.mark.parametrize("name", ["beta1", "learning_rate", "steps", "params", "settings"])
    def test_assignment_that_would_do_nothing_raises(self, name):
        with pytest.raises(AttributeError):
            setattr(optim.Adam([np.zeros(1)]), name, 0.5)

    @pytest.mark.parametrize(
        ("kind", "name", "value", "error"),
        [
            (optim.SGD, "lr", -0.1, ValueError),
            (optim.SGD, "lr", "0.1", TypeError),
            (optim.SGD, "lr", [0.1], TypeError),
            (optim.SGD, "lr", 1j, TypeError),
            (optim.SGD, "momentum", math.inf, ValueError),
            (optim.SGD, "momentum", optim.linear_decay(5), TypeError),
            (optim.SGD, "use_nesterov", "no", TypeError),
            (optim.PowerSign, "base", 0, ValueError),
            (optim.AddSign, "sign_decay", math.nan, ValueError),
            (optim.Adam, "beta1", 1, ValueError),
            (optim.Adam, "beta2", 1 + 1e-9, ValueError),
            (optim.Adam, "epsilon", -1e-8, ValueError),
            (optim.RMSProp, "rho", -0.5, ValueError),
            (optim.Adagrad, "initial_accumulator_value", 0, ValueError),
        ],
    )
    def test_refuses(self, kind, name, value, error):
        with pytest.raises(error, match=f"{kind.__name__}: {name} "):
            kind([np.zeros(1)], **{"lr": 0.1, name: value})

    @pytest.mark.parametrize(
        ("kind", "theirs", "ours"),
        [
            *((make.func, "learning_rate", "'lr'") for make in OPTIMIZERS.values()),
            (optim.Adam, "betas", "'beta1' and 'beta2'"),
            (optim.Adam, "beta_1", "'beta1'"),
            (optim.Adam, "b2", "'beta2'"),
            (optim.Adagrad, "eps", "'epsilon'"),
            (optim.SGD, "nesterov", "'use_nesterov'"),
            (optim.RMSProp, "alpha", "'rho'"),
            (optim.RMSProp, "decay", "'rho'"),
        ],
    )
    def test_keyword_of_another_library_is_told_ours(self, kind, theirs, ours):
        with pytest.raises(TypeError, match=f"^{kind.__name__}.*'{theirs}'; use {ours}$"):
            kind([np.zeros(1)], **{theirs: 0.5})

    @pytest.mark.parametrize("theirs", ["eps", "decay", "weight_decay"])
    def test_keyword_without_a_counterpart(self, theirs):
        with pytest.raises(TypeError, match=f"unexpected keyword argument '{theirs}'$"):
            optim.SGD([np.zeros(1)], 0.1, **{theirs: 0.5})

    def test_signature(self):
        assert list(inspect.signature(optim.SGD).parameters) == [
            "params",
            *optim.SGD([np.zeros(1)], 0.1).settings,
        ]

    def test_repr(self):
        assert repr(train(OPTIMIZERS["SGD"](mixed_arrays()), 1)) == (
            "<SGD(lr=0.05 * cosine_decay(8, 0.5), momentum=0.0, use_nesterov=False): "
            "6 arrays, 164 elements, 1 step>"
        )


def test_named_pairs_count_as_a_dict():
    params = {"w": np.zeros(2), "b": np.zeros(1)}
    optimizer = to.optim.SGD(iter(params.items()), lr=1)
    optimizer.step({"b": [3.0], "w": [1.0, 2.0]})
    assert {name: each.tolist() for name, each in params.items()} == {"w": [-1, -2], "b": [-3]}
    with pytest.raises(ValueError, match="params has the name 'w' twice"):
        to.optim.SGD([("w", np.zeros(2)), ("w", np.zeros(2))], lr=1)


def test_gradient_of_none_says_what_to_do():
    with pytest.raises(TypeError, match=r"grads\[0\] is None; leave frozen parameters out"):
        to.optim.SGD([np.zeros(2)], lr=1).step([None])
