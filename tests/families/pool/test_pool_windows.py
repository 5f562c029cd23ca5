"""What the four pooling operations share: partial windows, global pools and their advice."""

import itertools
import pickle

import numpy as np
import pytest

import tensorops as to
from families.pool import reference
from families.pool.test_avg_pool2d import NCHW, NHWC, NO_PAD, small_windows
from support.helpers import (
    FLOATS,
    POOL_INTEGERS,
    assert_conforms,
    assert_same_bits,
    assert_values,
    noting,
    random_array,
    random_zero_point,
    stored_in_order,
    with_fields,
)

# Each takes an image, a gradient of its pooling, and the window.
POOLS = {
    "avg_pool2d": lambda x, _, *args, **kwargs: to.avg_pool2d(x, *args, **kwargs),
    "max_pool2d": lambda x, _, *args, **kwargs: to.max_pool2d(x, *args, **kwargs),
    "avg_pool2d_grad": lambda x, g, *args, **kwargs: to.avg_pool2d_grad(
        g, x.shape, *args, **kwargs
    ),
    "max_pool2d_grad": to.max_pool2d_grad,
}
every_pool = pytest.mark.parametrize("pool", POOLS.values(), ids=list(POOLS))


def random_windows(rng, dtype):
    """Yield an NHWC array and a window, which may be larger than the padded array."""
    rows, columns = list(small_windows()), list(small_windows())
    rng.shuffle(columns)
    for (ky, sy, pad_y), (kx, sx, pad_x) in zip(rows, columns, strict=True):
        height = max(ky - sum(pad_y) - sy + 1, 1) + rng.integers(8)
        width = max(kx - sum(pad_x) - sx + 1, 1) + rng.integers(rng.choice([3, 40]))
        x = random_array(rng, (2, height, width, rng.choice([1, 3, 4, 19])), dtype)
        yield stored_in_order(x, [NHWC, NCHW][rng.integers(2)]), ((ky, kx), (sy, sx), pad_y + pad_x)
    for shape in [(1, 302, 204, 3), (3, 28, 28, 67), (1, 6, 3002, 2)]:
        for window in [((3, 3), (2, 2), (1, 1, 1, 1)), ((5, 5), (5, 5), (1, 1, 1, 1))]:
            yield random_array(rng, shape, dtype), window


class TestCeilMode:
    def test_keeps_the_leftover(self):
        x = np.arange(1.0, 6)[None]
        assert_values(to.max_pool2d(x, (1, 2), ceil_mode=True), [[2, 4, 5]], float)
        assert_values(to.avg_pool2d(x, (1, 2), ceil_mode=True), [[1.5, 3.5, 5]], float)

    @pytest.mark.parametrize("dtype", FLOATS + POOL_INTEGERS)
    @pytest.mark.parametrize("count_include_pad", [False, True])
    def test_average(self, rng, dtype, count_include_pad):
        for x, window in random_windows(rng, dtype):
            options = {"ceil_mode": True, "count_include_pad": count_include_pad}
            if dtype.itemsize == 1:
                options["quantization_info"] = [random_zero_point(rng, dtype) for _ in "io"]
            expected = reference.avg_pool2d(x, *window, **options)
            assert_conforms(expected, to.avg_pool2d, x, *window, **options)

    @pytest.mark.parametrize("dtype", ["float32", "int8", "uint64"])
    def test_maximum(self, rng, dtype):
        for x, window in random_windows(rng, dtype):
            expected = reference.max_pool2d(x, *window, ceil_mode=True)
            assert_conforms(expected, to.max_pool2d, x, *window, ceil_mode=True)

    @pytest.mark.parametrize("dtype", FLOATS)
    def test_gradients_are_those_of_a_longer_pad(self, rng, dtype):
        for x, window in random_windows(rng, dtype):
            longer = *window[:2], reference.ceil_pad(x.shape[1:3], *window)
            grad = random_array(rng, to.max_pool2d(x, *longer).shape, dtype)
            for name, operands in [
                ("avg_pool2d_grad", (grad, x.shape)),
                ("max_pool2d_grad", (x, grad)),
            ]:
                expected = getattr(reference, name)(*operands, *longer)
                assert_conforms(expected, getattr(to, name), *operands, *window, ceil_mode=True)

    def test_gradient_that_counts_padding_is_the_transpose(self, rng, target):
        options = {"ceil_mode": True, "count_include_pad": True}
        for x, window in random_windows(rng, np.float64):
            y = reference.avg_pool2d(x, *window, **options).value
            grad = random_array(rng, y.shape, np.float64)
            spread = to.avg_pool2d_grad(grad, x.shape, *window, **options)
            with noting(f"{x.shape} {window}"):
                assert np.sum(spread * x) == pytest.approx(float(np.sum(grad * y)), rel=1e-9)

    def test_gradient_through_a_copy_has_the_same_divisors(self):
        grad = np.array([[3.0, 2.0]], np.dtype(float).newbyteorder())
        options = {"ceil_mode": True, "count_include_pad": True}
        spread = to.avg_pool2d_grad(grad, (1, 5), (2, 3), None, (0, 1, 0, 0), **options)
        assert_values(spread, [[0.5] * 5], float)

    @pytest.mark.parametrize("order", [(0, 1, 2, 3), (0, 2, 3, 1)], ids=["planes", "pixels"])
    def test_is_pytorchs(self, rng, order):
        torch = pytest.importorskip("torch", reason="PyTorch is not installed")
        sides = [
            (extent, size, step, pad)
            for extent, size, step in itertools.product(range(1, 9), range(1, 6), range(1, 5))
            for pad in range(size // 2 + 1)
            if extent + 2 * pad > size - step
        ]
        counts = [{"count_include_pad": each} for each in (False, True)]
        for both in zip(sides, rng.permutation(sides).tolist(), strict=True):
            extents, *window = zip(*both, strict=True)
            x = stored_in_order(rng.normal(size=(2, 9, *extents)), order)
            for name, options in [("max_pool2d", {}), *(("avg_pool2d", each) for each in counts)]:
                leaf = torch.tensor(x, requires_grad=True)
                y = getattr(torch.nn.functional, name)(leaf, *window, ceil_mode=True, **options)
                grad = stored_in_order(rng.normal(size=y.shape), order)
                y.backward(torch.tensor(grad))
                for pool, theirs in [(POOLS[name], y.detach()), (POOLS[f"{name}_grad"], leaf.grad)]:
                    ours = pool(x, grad, *window, layout="NCHW", ceil_mode=True, **options)
                    np.testing.assert_allclose(ours, theirs.numpy(), rtol=1e-12, atol=1e-14)

    def test_adds_nothing_to_same_padding(self, rng):
        for extent, size, step in itertools.product(range(1, 9), range(1, 5), range(1, 5)):
            x = random_array(rng, (extent, extent))
            y = to.avg_pool2d(x, size, step, "same", ceil_mode=True)
            assert_same_bits(y, to.avg_pool2d(x, size, step, "same"))

    def test_builder_needs_no_crop(self):
        fields = {"output": float, "input": np.arange(1.0, 6)[None], "layout": "HW"}
        window = {"kernel": (1, 2), "stride": (1, 2), "pad": NO_PAD, "ceil_mode": True}
        builder = with_fields(to.MaxPool2dOperationBuilder(), **fields, **window)
        assert_values(pickle.loads(pickle.dumps(builder.build())).run(), [[2, 4, 5]], float)

    def test_kernel_may_exceed_the_image_by_less_than_a_stride(self):
        assert_values(to.avg_pool2d([[1.0, 2.0]], (1, 4), (1, 3), ceil_mode=True), [[1.5]], float)
        with pytest.raises(ValueError, match="must fit"):
            to.avg_pool2d([[1.0, 2.0]], (1, 4), (1, 2), ceil_mode=True)

    def test_export_needs_the_extent_and_no_counted_padding(self):
        y = to.max_pool2d(to.placeholder((None, 4), np.int8), 2, ceil_mode=True)
        with pytest.raises(ValueError, match=r"height is unknown.*fix the pad"):
            y.operation.to_mlir()
        x = to.placeholder((4, 4), np.int8)
        y = to.avg_pool2d(x, 3, 2, (0, 0, 0, 2), ceil_mode=True, count_include_pad=True)
        with pytest.raises(ValueError, match="never counts padding"):
            y.operation.to_mlir()


class TestGlobalPool:
    @every_pool
    @pytest.mark.parametrize("layout", ["NHWC", "NCHW", "HWC", "CHW", "HW"])
    def test_kernel_is_the_image(self, rng, pool, layout):
        extents = {"N": 2, "H": 5, "W": 7, "C": 3}
        x = random_array(rng, [extents[axis] for axis in layout])
        grad = random_array(rng, [1 if axis in "HW" else extents[axis] for axis in layout])
        expected = pool(x, grad, (5, 7), layout=layout)
        assert_same_bits(pool(x, grad, layout=layout), expected)
        assert_same_bits(pool(x, grad, None, pad="valid", layout=layout, ceil_mode=True), expected)

    @pytest.mark.parametrize("name", ["avg_pool2d", "max_pool2d", "max_pool2d_grad"])
    @pytest.mark.parametrize("shape", [None, (2, None, None, 3), (None, 5, None, 3)], ids=str)
    def test_follows_each_image_through_a_pickle(self, rng, name, shape):
        pool, grad = POOLS[name], random_array(rng, (2, 1, 1, 3))
        image = to.placeholder(shape, np.float32)
        graph = pickle.loads(pickle.dumps(to.Graph([image], [pool(image, grad)])))
        for width in (7, 1, 40):
            x = random_array(rng, (2, 5, width, 3))
            assert_same_bits(graph(x), pool(x, grad, (5, width)))

    def test_what_is_known_when_it_is_built(self):
        y = to.avg_pool2d(to.placeholder((None, None, 4, 3), np.int8))
        assert (y.shape, y.operation.kernel()) == ((None, 1, 1, 3), None)
        with pytest.raises(ValueError, match=r"height is unknown.*fix the kernel"):
            y.operation.to_mlir()
        operation = to.avg_pool2d(to.placeholder((5, 4), np.float64)).operation
        assert operation.kernel() == [5, 4]
        assert_values(operation.run(input=np.arange(6.0).reshape(2, 3)), [[2.5]], float)

    def test_saved_case_has_the_kernel(self, tmp_path):
        x = to.placeholder(None, np.int8)
        to.Graph([x], [to.max_pool2d(x)]).save_case(tmp_path, np.ones((1, 5, 7, 3), np.int8))
        assert "kernel = array<i64: 5, 7>" in (tmp_path / "model.mlir").read_text(encoding="ascii")

    @every_pool
    @pytest.mark.parametrize(("name", "value"), [("stride", 2), ("pad", 1), ("pad", "same")])
    def test_takes_no_stride_or_pad(self, pool, name, value):
        with pytest.raises(ValueError, match=f"{name} needs a kernel"):
            pool(np.ones((4, 4)), np.ones((1, 1)), **{name: value})

    @every_pool
    def test_of_an_empty_image_is_refused(self, pool):
        with pytest.raises(ValueError, match="height must be at least 1"):
            pool(np.ones((0, 4)), np.ones((1, 1)))


class TestPyTorchImages:
    X, GRAD = np.arange(64.0).reshape(1, 4, 4, 4), np.ones((1, 2, 2, 4))

    @pytest.fixture
    def tensor(self):
        return pytest.importorskip("torch", reason="PyTorch is not installed").tensor

    @every_pool
    def test_need_a_layout(self, tensor, pool):
        expected = pool(self.X, self.GRAD, 2)
        x, grad = tensor(self.X), tensor(self.GRAD)
        assert_same_bits(pool(x, grad, 2, layout="NHWC"), expected)
        with pytest.raises(ValueError, match=r"PyTorch tensor.*layout='NCHW'"):
            pool(x, grad, 2)

    def test_either_operand_counts(self, tensor):
        with pytest.raises(ValueError, match="grad is a PyTorch tensor"):
            to.max_pool2d_grad(self.X, tensor(self.GRAD), 2)
        with pytest.raises(ValueError, match="is a PyTorch tensor"):
            to.max_pool2d_grad(tensor(self.X), to.constant(self.GRAD), 2)

    def test_also_when_converted(self, tensor):
        with pytest.raises(ValueError, match="is a PyTorch tensor"):
            to.avg_pool2d(tensor(self.X).long(), 2)

    def test_nothing_else_needs_one(self, tensor):
        x, expected = tensor(self.X), to.max_pool2d(self.X, 2)
        image = to.placeholder(self.X.shape, float)
        pooled = to.max_pool2d(image, 2)
        window = {"kernel": (2, 2), "stride": (2, 2), "pad": NO_PAD}
        builder = with_fields(to.MaxPool2dOperationBuilder(), output=float, input=x, **window)
        for y in [
            builder.call(),
            pickle.loads(pickle.dumps(builder.build())).run(),
            pooled.operation.run(input=x),
            to.Graph([image], [pooled])(x),
            to.max_pool2d(self.X, 2, out=tensor(self.GRAD)),
        ]:
            assert_same_bits(np.asarray(y), expected)
        assert_same_bits(to.max_pool2d(x[0, ..., 0], 2), expected[0, ..., 0])


@every_pool
@pytest.mark.parametrize("kernel", [2, (2,), None], ids=str)
def test_a_signal_is_told_the_fix(pool, kernel):
    with pytest.raises(ValueError, match=r"1-D signal.*signal\[None\].*kernel \(1, k\)"):
        pool(np.ones(6), np.ones(3), kernel)
    assert pool(np.ones(6)[None], np.ones(3)[None], (1, 2)).shape in [(1, 3), (1, 6)]


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("shape", [(1, 150, 130, 1), (3, 97, 40, 1), (1, 70, 30, 17)], ids=str)
@pytest.mark.parametrize(("size", "step"), [(2, 1), (7, 3), (15, 1), (30, 30), (101, 1)])
def test_threads_share_large_windows_bit_for_bit(rng, dtype, shape, size, step):
    x = stored_in_order(random_array(rng, shape, dtype), NCHW if shape[0] > 1 else NHWC)
    grad = to.avg_pool2d(x, size, step, "same")
    for pool in POOLS.values():
        to.set_num_threads(1)
        serial = pool(x, grad, size, step, "same")
        for threads in (2, 3, 7):
            to.set_num_threads(threads)
            assert_same_bits(pool(x, grad, size, step, "same"), serial)
