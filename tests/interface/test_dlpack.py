"""The DLPack protocol, with producers that need no other library."""

import sys
from types import SimpleNamespace

import numpy as np
import pytest

import tensorops as to
from support.dlpack_producer import (
    BFLOAT,
    COPIED,
    CUDA,
    CUDA_HOST,
    READ_ONLY,
    LegacyProducer,
    Producer,
)
from support.helpers import (
    BFLOAT16,
    INTEGERS,
    assert_same_bits,
    assert_values,
    output_of,
    raises,
    random_array,
)
from tensorops import _core


class OnlyDLPack:
    """Offers NumPy's own export, and no other protocol."""

    def __init__(self, array):
        self.array = array

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)

    def __dlpack_device__(self):
        return self.array.__dlpack_device__()


class Refusing:
    def __dlpack__(self, **options):
        raise RuntimeError("it is in pieces")


@pytest.fixture
def x():
    return np.array([[-2, 0.5, 9], [1, 0, 0.25]], np.float32)


@pytest.mark.parametrize("dtype", [*map(np.dtype, "efd"), *INTEGERS])
def test_any_dtype_and_strides(rng, dtype):
    x = random_array(rng, (4, 5, 6), dtype)
    for view in [x, x.T, x[::-1, 1:, ::2], x[:0], x[1, 2, 3, ...]]:
        assert_same_bits(to.clamp(OnlyDLPack(view), 1, 5), to.clamp(view, 1, 5))


def test_bool():
    assert_values(to.softmax(OnlyDLPack(np.ones(2, bool))), [0.5, 0.5], np.float64)


def test_bfloat16(x):
    x = x.astype(BFLOAT16)
    assert_same_bits(to.clamp(Producer(x, type_code=BFLOAT)), x)


def test_bfloat16_says_what_to_install():
    message = output_of("""
        import sys
        sys.modules["ml_dtypes"] = None
        import numpy as np, tensorops as to
        from support.dlpack_producer import BFLOAT, Producer
        assert to.clamp(Producer(np.ones(1))) == 1
        try:
            to.clamp(Producer(np.ones(1, np.uint16), type_code=BFLOAT))
        except ImportError as error:
            print(error)
    """)
    assert message.startswith("clamp: x has dtype bfloat16")
    assert message.endswith("pip install ml_dtypes")


@pytest.mark.parametrize("producer_type", [Producer, LegacyProducer])
def test_each_export_is_released_once(x, producer_type):
    producer = producer_type(x)
    references = sys.getrefcount(producer)
    assert_same_bits(to.clamp(producer), x)
    with raises(ValueError, "clamp"):
        to.clamp(producer, np.zeros(7))
    assert (producer.exports, producer.releases) == (2, 2)
    assert sys.getrefcount(producer) == references


def test_byte_offset(x):
    assert_same_bits(to.clamp(Producer(x[0], byte_offset=12)), x[1])


def test_empty_tensor_needs_no_address():
    assert to.clamp(Producer(np.ones((0, 3)), data=None)).shape == (0, 3)


def test_pinned_memory(x):
    assert_same_bits(to.clamp(Producer(x, device_type=CUDA_HOST)), x)


def test_out_is_written_and_returned_itself(x):
    producer = Producer(np.zeros_like(x))
    assert to.clamp(x, out=producer) is producer
    assert_same_bits(producer.array, x)
    assert producer.releases == 1


@pytest.mark.parametrize(
    ("producer_type", "flags"), [(Producer, READ_ONLY), (Producer, COPIED), (LegacyProducer, 0)]
)
def test_is_written_only_if_its_producer_allows(x, producer_type, flags):
    producer = producer_type(np.zeros_like(x), flags=flags)
    with raises(ValueError, "clamp", "out"):
        to.clamp(x, out=producer)
    with raises(ValueError, "power_sign", "var"):
        to.apply_power_sign(producer, np.zeros_like(x), 1, 1, 1, 0.5, x)
    assert not to.clamp(producer).any()


def test_pytorch_is_written_through_a_legacy_capsule(x):
    class OldTorchTensor(LegacyProducer):
        requires_grad = False

        def is_neg(self):
            return False

        def storage_offset(self):
            return 0

        def untyped_storage(self):
            return SimpleNamespace(nbytes=lambda: x.nbytes)

    out = OldTorchTensor(np.zeros_like(x))
    to.clamp(x, out=out)
    assert_same_bits(out.array, x)


@pytest.mark.parametrize(
    ("changes", "error", "words"),
    [
        ({"device_type": CUDA}, TypeError, "on a GPU"),
        ({"major": 2}, BufferError, "DLPack 2"),
        ({"lanes": 4}, TypeError, "4 x 32 bits"),
        ({"bits": 128}, TypeError, "1 x 128 bits"),
        ({"rank": 65}, ValueError, "rank 65"),
        ({"data": None}, TypeError, "no memory"),
    ],
)
def test_refusals(x, changes, error, words):
    producer = Producer(x, **changes)
    with raises(error, "clamp", "input") as caught:
        to.clamp(producer)
    caught.match(words)
    assert (producer.exports, producer.releases) == (1, 1)


def test_gpu_tensor_is_neither_exported_nor_copied(x):
    class OnGpu(Producer):
        def __dlpack_device__(self):
            return CUDA, 0

        def __array__(self, dtype=None, copy=None):
            return self.array

    tensor = OnGpu(x)
    for operand in [tensor, [tensor], [(x,), (tensor,)]]:
        with pytest.raises(TypeError, match="x is on a GPU"):
            to.softmax(operand)
    assert tensor.exports == 0


def test_producers_refusal_is_the_cause():
    with raises(BufferError, "clamp", "input") as caught:
        to.clamp(Refusing())
    caught.match("Refusing")
    assert str(caught.value.__cause__) == "it is in pieces"


def test_refused_export_falls_back_on_array_for_inputs_only(x):
    class Sharded(Refusing):
        def __array__(self, dtype=None, copy=None):
            return x.copy()

    assert_same_bits(to.clamp(Sharded()), x)
    with raises(BufferError, "clamp", "out"):
        to.clamp(x, out=Sharded())


def test_writable_array_is_never_a_copy(x):
    assert np.shares_memory(_core.writable_array(OnlyDLPack(x)), x)
    with pytest.raises(TypeError, match="since it is written"):
        _core.writable_array([1.0])


def test_capsule_is_consumed_once(x):
    class Repeating:
        capsule = x.__dlpack__()

        def __dlpack__(self, **options):
            return self.capsule

    assert_same_bits(to.clamp(Repeating()), x)
    with pytest.raises(TypeError, match="not an unused DLPack capsule"):
        to.clamp(Repeating())


def test_tensors_in_a_list_are_stacked(x):
    rows = [Producer(x[0]), x[1]]
    assert_same_bits(to.clamp(rows), x)
    assert isinstance(rows[0], Producer)


def test_list_that_holds_itself():
    endless = []
    endless += [endless, endless]
    with raises(ValueError, "clamp", "input"):
        to.clamp(endless)
