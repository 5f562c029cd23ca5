"""Saving, loading, copying and pickling optimizers."""

import copy
import io
import pickle
import zipfile
from pathlib import Path

import numpy as np
import pytest

from support.optimizers import (
    OPTIMIZERS,
    assert_same_arrays,
    every_optimizer,
    mixed_arrays,
    snapshot,
    train,
)
from tensorops import optim

SAMPLES = Path(__file__).parent / "samples"


def through_a_file(state):
    file = io.BytesIO()
    np.savez(file, **state)
    file.seek(0)
    return np.load(file, allow_pickle=False)


@every_optimizer
class TestResuming:
    @pytest.mark.parametrize("weights_first", [False, True])
    def test_continues_bit_for_bit(self, make, weights_first):
        original = train(make(mixed_arrays()), 3)
        resumed = train(make(dict(reversed(mixed_arrays(99).items()))), 1)

        def load_weights():
            for key, param in resumed.params.items():
                param[...] = original.params[key]

        def load_state():
            resumed.load_state_dict(through_a_file(original.state_dict()))

        for load in [load_weights, load_state] if weights_first else [load_state, load_weights]:
            load()
        assert_same_arrays(snapshot(train(resumed, 3)), snapshot(train(original, 3)))

    def test_state_is_a_snapshot_that_loading_does_not_keep(self, make):
        optimizer = train(make(mixed_arrays()), 2)
        state = optimizer.state_dict()
        before = copy.deepcopy(state)
        train(optimizer, 1).load_state_dict(state)
        train(optimizer, 1)
        np.testing.assert_equal(state, before)

    def test_state_from_a_machine_of_the_other_byte_order(self, make):
        optimizer = train(make(mixed_arrays()), 2)
        before, state = snapshot(optimizer), optimizer.state_dict()
        optimizer.load_state_dict(
            {key: array.astype(array.dtype.newbyteorder()) for key, array in state.items()}
        )
        assert_same_arrays(snapshot(optimizer), before)

    @pytest.mark.parametrize(
        "duplicate", [copy.deepcopy, lambda both: pickle.loads(pickle.dumps(both))]
    )
    def test_copy_updates_the_copied_parameters(self, make, duplicate):
        params = mixed_arrays()
        optimizer = train(make(params), 3)
        twin_params, twin = duplicate((params, optimizer))
        assert_same_arrays(snapshot(train(twin, 3)), snapshot(train(optimizer, 3)))
        assert_same_arrays(twin_params, params)


class TestKeys:
    def test_format(self):
        state = train(optim.Adam(mixed_arrays()), 2).state_dict()
        assert [state[key].item() for key in ("version", "optimizer", "steps")] == [1, "Adam", 2]
        assert state["m['bias']"].dtype == np.float64
        assert state["v['half']"].dtype == state["master['brain']"].dtype == np.float32
        assert "master['weight']" not in state

    def test_any_dict_key_survives_a_file_and_a_pickle(self):
        keys = ["file", "steps", "a/../b", "c\\d", "x.npy", "", "\0", "é\ud800", 1, "1", b"1"]
        keys += [(1,), ("layer", 0), None, 0.5, object(), object(), (object(), 1), "#11"]
        optimizer, fresh = (optim.Adam({key: np.zeros(2) for key in keys}) for _ in range(2))
        optimizer.step({key: np.full(2, index + 1.0) for index, key in enumerate(keys)})
        state = optimizer.state_dict()
        assert len(state) == 3 + 2 * len(keys)
        fresh.load_state_dict(through_a_file(state))
        for twin in [fresh, pickle.loads(pickle.dumps(optimizer))]:
            np.testing.assert_equal(twin.state_dict(), state)

    def test_numpy_keys_are_written_as_pythons(self):
        state = optim.AddSign({np.str_("w"): np.zeros(1), np.int64(3): np.zeros(1)}).state_dict()
        assert list(state)[3:] == ["m['w']", "m[3]"]


class TestRefusedState:
    @staticmethod
    def assert_refused(state, error, message):
        optimizer = train(optim.Adam(mixed_arrays()), 1)
        before = snapshot(optimizer)
        with pytest.raises(error, match=message):
            optimizer.load_state_dict(state)
        assert_same_arrays(snapshot(optimizer), before)

    @pytest.fixture
    def state(self):
        return train(optim.Adam(mixed_arrays()), 3).state_dict()

    @pytest.mark.parametrize(
        ("key", "value", "error", "message"),
        [
            ("version", 2, ValueError, "format version 2"),
            ("version", "1", ValueError, "'version' must be one int"),
            ("optimizer", "RMSProp", ValueError, "saved by 'RMSProp'"),
            ("steps", -1, ValueError, "steps"),
            ("steps", 2**70, ValueError, "steps"),
            ("steps", 1.5, ValueError, "'steps' must be one int"),
            ("steps", [1, 2], ValueError, "'steps' must be one int"),
            ("v['gain']", np.zeros(1, np.float32), ValueError, r"v\['gain'\] has shape \(1,\)"),
            ("v['gain']", np.zeros(()), TypeError, r"v\['gain'\] has dtype float64"),
            ("v['gain']", None, TypeError, r"v\['gain'\] has dtype object"),
            ("v['other']", np.zeros(()), ValueError, r"unexpected .v\['other'\]"),
        ],
    )
    def test_changed_entry(self, state, key, value, error, message):
        self.assert_refused(state | {key: value}, error, message)

    def test_missing_entry(self, state):
        for missing in state:
            rest = {key: array for key, array in state.items() if key != missing}
            self.assert_refused(rest, ValueError, "the state lacks")

    def test_something_else(self):
        self.assert_refused({"state": {}, "param_groups": []}, ValueError, "lacks 'version'")
        self.assert_refused("state.npz", TypeError, "np.load")

    def test_damaged_file(self, state):
        state["v['gain']"][...] = 12345
        file = io.BytesIO()
        np.savez(file, **state)
        damaged = file.getvalue().replace(np.float32(12345).tobytes(), bytes(4))
        self.assert_refused(np.load(io.BytesIO(damaged)), zipfile.BadZipFile, "CRC")

    def test_pickle_of_a_later_version(self):
        pickled = optim.Adam(mixed_arrays()).__getstate__() | {"version": 2}
        with pytest.raises(ValueError, match="format version 2"):
            optim.Adam.__new__(optim.Adam).__setstate__(pickled)


class Tagged(optim.Adam):
    def __init__(self, params, tag):
        super().__init__(params)
        self.tag = tag


def test_subclass_pickles_and_shares_its_bases_state():
    twin = pickle.loads(pickle.dumps(train(Tagged(mixed_arrays(), "mine"), 2)))
    assert (type(twin), twin.tag, twin.steps) == (Tagged, "mine", 2)
    plain = optim.Adam(twin.params)
    plain.load_state_dict(twin.state_dict())
    assert_same_arrays(snapshot(plain), snapshot(twin))


class Slotted(optim.Adam):
    __slots__ = ("__secret", "tag", "unset")


class SlottedWithDict(Slotted):
    pass


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one, 0))]
)
@pytest.mark.parametrize(("kind", "others"), [(Slotted, []), (SlottedWithDict, ["note"])])
def test_copy_keeps_a_subclasss_slots(duplicate, kind, others):
    optimizer, names = kind(mixed_arrays()), ["tag", "_Slotted__secret", *others]
    for name in names:
        setattr(optimizer, name, [name])
    twin = duplicate(optimizer)
    assert [getattr(twin, name) for name in names] == [[name] for name in names]
    assert not hasattr(twin, "unset")


@pytest.mark.parametrize("name", OPTIMIZERS)
class TestStoredVersion1:
    """The samples are `self.trained(name)` as format 1 stored it. They must never be rewritten."""

    @staticmethod
    def trained(name):
        params = {"w": np.array([1, -2, 3], np.float32), ("b", 0): np.array([0.5], np.float16)}
        optimizer = OPTIMIZERS[name](params)
        for _ in range(3):
            optimizer.step({key: param - 1.25 for key, param in params.items()})
        return optimizer

    def assert_restored(self, optimizer, name):
        expected = self.trained(name)
        assert optimizer.settings == expected.settings
        actual = snapshot(optimizer)
        for key, array in snapshot(expected).items():
            np.testing.assert_allclose(actual[key], array, rtol=1e-6)

    def test_state(self, name):
        optimizer = OPTIMIZERS[name](self.trained(name).params)
        with np.load(SAMPLES / "optim_v1" / f"{name}.npz") as state:
            optimizer.load_state_dict(state)
        self.assert_restored(optimizer, name)

    def test_pickle(self, name):
        optimizers = pickle.loads((SAMPLES / "optim_v1" / "all.pickle").read_bytes())
        self.assert_restored(optimizers[name], name)
