"""Tensors of PyTorch, JAX, pandas and xarray as operands."""

import importlib.util
import sys

import numpy as np
import pytest

import tensorops as to
from support.helpers import (
    BFLOAT16,
    FLOATS,
    INTEGERS,
    assert_same_bits,
    assert_values,
    output_of,
    raises,
    random_array,
)


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


def tensor_of(torch, array):
    """Return a tensor that shares the array's memory."""
    bits = array.view(f"i{array.itemsize}")
    return torch.from_numpy(bits).view(getattr(torch, array.dtype.name))


class TestPyTorch:
    @pytest.mark.parametrize("dtype", FLOATS + INTEGERS)
    def test_any_dtype_and_strides(self, torch, rng, dtype):
        x = random_array(rng, (4, 6), dtype)
        tensor = tensor_of(torch, x)
        views = [
            (tensor, x),
            (tensor.T, x.T),
            (tensor[1:, ::2], x[1:, ::2]),
            (tensor[2].expand(3, 6), np.broadcast_to(x[2], (3, 6))),
            (tensor[1, 2], x[1, 2, ...]),
            (tensor[:0], x[:0]),
        ]
        for view, array in views:
            result = to.clamp(view, 1, 5)
            assert type(result) is np.ndarray
            assert_same_bits(result, to.clamp(array, 1, 5))

    @pytest.mark.parametrize("dtype", FLOATS)
    def test_step_in_place(self, torch, rng, dtype):
        expected = [random_array(rng, (5, 7), dtype) for _ in range(3)]
        actual = [array.copy() for array in expected]
        var, m, grad = (tensor_of(torch, array) for array in actual)
        to.apply_power_sign(var.T, m.T, torch.tensor(0.5), 1, 1, 0.9, grad.T)
        to.apply_power_sign(*expected[:2], 0.5, 1, 1, 0.9, expected[2])
        assert_same_bits(np.array(actual), np.array(expected))

    def test_result_is_out_itself(self, torch):
        x, out = torch.zeros(4), torch.ones(4)
        operation = to.TensorClampBuilder(x).out(out).build()
        assert to.softmax(x, out=out) is out
        assert operation.run() is out
        assert operation.run(out=x) is x
        assert to.Graph([], [operation])() is out

    def test_result_follows_a_weight_whose_memory_is_replaced(self, torch):
        model = torch.nn.Linear(400, 400).requires_grad_(False)
        result = to.clamp(model.weight, -0.01, 0.01, out=model.weight)
        model.half()
        assert result.max() == torch.tensor(0.01).half()

    def test_held_tensor_is_viewed_again_at_each_run(self, torch):
        tensor = torch.ones(2)
        operation = to.TensorClampBuilder(tensor).max(2).build()
        graph = to.Graph([], operation.outputs)
        assert_values(graph(), [1, 1], np.float32)
        tensor.resize_(1000).fill_(3)
        for run in [operation.run, graph]:
            assert_values(run(), [2] * 1000, np.float32)
        tensor.requires_grad_()
        with pytest.raises(TypeError, match="requires grad"):
            graph()

    def test_feeds_a_graph(self, torch):
        x = to.placeholder((None,), BFLOAT16)
        graph = to.Graph([x], [to.softmax(x)])
        assert_values(graph(torch.ones(2, dtype=torch.bfloat16)), [0.5, 0.5], BFLOAT16)

    def test_requires_grad(self, torch):
        parameter = torch.nn.Parameter(torch.ones(2))
        for operand in [parameter, parameter * 2, [parameter], [[1.0, parameter[0]]]]:
            with pytest.raises(TypeError, match=r"x requires grad.*detach\(\)"):
                to.softmax(operand)
        with torch.no_grad(), raises(TypeError, "clamp", "out"):
            to.clamp(torch.zeros(2), out=parameter)
        to.clamp(torch.full((2,), 3.0), out=parameter.detach())
        assert parameter.tolist() == [3, 3]

    def test_negative_bit(self, torch):
        negated = torch.tensor([1 + 2j, 3 - 4j]).conj().imag
        assert negated.is_neg()
        assert_values(to.clamp(negated), [-2, 4], np.float32)
        assert_values(to.clamp([negated]), [[-2, 4]], np.float32)
        with pytest.raises(TypeError, match="out has the negative bit"):
            to.clamp(torch.zeros(2), out=negated)
        assert negated.tolist() == [-2, 4]

    def test_list_of_bfloat16(self, torch):
        rows = [torch.tensor([1.5, 2], dtype=torch.bfloat16)] * 2
        assert_values(to.clamp(rows), [[1.5, 2]] * 2, BFLOAT16)
        assert_values(to.clamp(list(rows[0])), [1.5, 2], BFLOAT16)

    def test_refusals(self, torch):
        refused = [
            (torch.tensor([1j]), TypeError),
            (torch.tensor([1j]).conj(), TypeError),
            (torch.ones(2).to(torch.float8_e5m2), TypeError),
            (torch.ones(2).to_sparse(), BufferError),
            (torch.ones(2, device="meta"), BufferError),
        ]
        for tensor, error in refused:
            with raises(error, "clamp", "input"):
                to.clamp(tensor)
        with raises(ValueError, "clamp", "out"):
            to.clamp(torch.ones(2), out=torch.ones(1).expand(2))

    @pytest.mark.parametrize("start", [0, 100])
    @pytest.mark.parametrize("kept", [0, 4, 799])
    def test_tensor_whose_storage_is_too_small(self, torch, start, kept):
        tensor = torch.ones(300)
        view, x = tensor[start:200], to.placeholder(None, np.float32)
        held = to.TensorClampBuilder(view).build()
        tensor.untyped_storage().resize_(kept)
        for use in [
            held.run,
            lambda: to.softmax(view),
            lambda: to.clamp([view]),
            lambda: to.clamp(np.ones(len(view), "f4"), out=view),
            lambda: to.apply_gradient_descent(view, 1, np.ones(len(view))),
            lambda: to.Graph([x], [x])(view),
        ]:
            with pytest.raises(TypeError, match=r"resized to" if kept else "has no memory"):
                use()

    def test_views_that_only_stand_for_a_tensor(self, torch):
        from torch._subclasses.fake_tensor import FakeTensorMode
        from torch.testing._internal.two_tensor import TwoTensor

        with FakeTensorMode():
            fake = torch.zeros(300)[100:200]
        wrapper = TwoTensor(torch.zeros(300), torch.zeros(300))[100:200]
        for view in [fake, wrapper, torch._to_functional_tensor(torch.zeros(300)[100:200])]:
            with raises(TypeError, "softmax", "x"):
                to.softmax(view)
        for transform in [torch.func.functionalize, torch.vmap]:
            with pytest.raises((TypeError, BufferError), match="softmax: x"):
                transform(lambda x: to.softmax(x[1:]))(torch.zeros(3, 4))

    def test_step_updates_a_leaf_that_requires_grad(self, torch):
        parameter = torch.nn.Parameter(torch.ones(2))
        to.apply_gradient_descent(parameter, 0.5, [1, 2])
        assert parameter.tolist() == [0.5, 0]
        with pytest.raises(TypeError, match="var requires grad"):
            to.apply_gradient_descent(parameter * 2, 0.5, [1, 2])

    def test_plans_made_while_subnormals_were_flushed(self, torch):
        x, source = np.zeros(4, np.float32), to.placeholder((4,), np.float32)
        graph = to.Graph([source], [to.clamp(source, 1e-40)])
        calls = [lambda: to.clamp(x, 1e-40), lambda: graph(x)]
        torch.set_flush_denormal(True)
        try:
            for call in calls * 4:
                call()
        finally:
            torch.set_flush_denormal(False)
        for call in calls:
            assert_values(call(), [1e-40] * 4, np.float32)

    @pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
    @pytest.mark.parametrize("imports", ["torch, tensorops as to", "tensorops as to, torch"])
    def test_workers_leave_the_cpu_that_openmp_pins_the_caller_to(self, torch, imports):
        script = f"""
            import os
            allowed = os.sched_getaffinity(0)
            import numpy as np, {imports}
            print(to.get_num_threads())
            to.set_num_threads(2)
            before = set(os.listdir("/proc/self/task"))
            to.softmax(np.zeros((1000, 1000)))
            [worker] = set(os.listdir("/proc/self/task")) - before
            assert os.sched_getaffinity(int(worker)) == allowed
        """
        assert output_of(script, OMP_PROC_BIND="true") == output_of(script)


def test_jax_is_read_and_never_written():
    """In a process of its own, since JAX warns at every later fork."""
    if not importlib.util.find_spec("jax"):
        pytest.skip("needs jax")
    script = """
        import jax, jax.numpy as jnp, numpy as np, pytest, tensorops as to

        for dtype in [jnp.float32, jnp.float16, jnp.bfloat16]:
            x = jnp.array([-2, 0.5], dtype)
            result = to.clamp(x, 0, 1)
            assert (type(result), result.dtype, result.tolist()) == (np.ndarray, dtype, [0, 0.5])
            with pytest.raises(ValueError, match="out is read-only"):
                to.clamp(result, out=x)
            with pytest.raises(ValueError, match="var is read-only"):
                to.apply_power_sign(x, result, 1, 1, 1, 0.5, x)
            print(x.tolist())

        mesh = jax.sharding.Mesh(jax.devices(), "cores")
        sharding = jax.sharding.NamedSharding(mesh, jax.sharding.PartitionSpec("cores"))
        print(to.clamp(jax.device_put(x, sharding)).tolist())
    """
    printed = output_of(script, JAX_PLATFORMS="cpu", JAX_NUM_CPU_DEVICES="2")
    assert printed.splitlines() == ["[-2.0, 0.5]"] * 4


@pytest.mark.parametrize(
    ("library", "kind", "shape"),
    [("pandas", "Series", (4,)), ("pandas", "DataFrame", (4, 3)), ("xarray", "DataArray", (4, 3))],
)
def test_labelled_arrays_are_inputs_only(rng, library, kind, shape):
    x = random_array(rng, shape)
    labelled = getattr(pytest.importorskip(library), kind)(x.copy())
    result = to.clamp(labelled, 0, 1)
    assert type(result) is np.ndarray
    assert_same_bits(result, x.clip(0, 1))
    with raises(TypeError, "clamp", "out"):
        to.clamp(result, out=labelled)
    assert_same_bits(np.asarray(labelled), x)


@pytest.mark.parametrize("pool", [to.avg_pool2d, to.max_pool2d])
@pytest.mark.parametrize("sequence", [list, tuple])
def test_a_list_of_pytorch_images_needs_a_layout(torch, rng, pool, sequence):
    x = random_array(rng, (2, 3, 4, 6))
    images = sequence(map(torch.from_numpy, x))
    with raises(ValueError, pool.__name__, "layout"):
        pool(images, 2)
    assert_same_bits(pool(images, 2, layout="NCHW"), pool(x, 2, layout="NCHW"))


def test_reshape_copies_a_pytorch_tensor(torch):
    x = torch.arange(6.0)
    y = to.tosa.reshape(x, (2, 3))
    x.zero_()
    assert_values(y, [[0, 1, 2], [3, 4, 5]], np.float32)
