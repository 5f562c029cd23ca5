"""The training operations and optimizers against PyTorch and its autograd, in float64."""

import copy
import io
import pickle
from functools import partial

import numpy as np
import pytest

import tensorops as to
from tensorops import optim

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
functional = torch.nn.functional

WINDOWS = [(2, 2, 0), (3, 2, 1), (3, 1, 1), ((2, 5), (3, 2), (1, 2))]

assert_close = partial(np.testing.assert_allclose, rtol=1e-12, atol=1e-14)


def autograd(function, x, rng):
    """Return PyTorch's result, a random gradient for it, and the gradient that gives for x."""
    leaf = torch.tensor(x, requires_grad=True)
    y = function(leaf)
    grad = rng.normal(size=y.shape)
    y.backward(torch.tensor(grad))
    return y.detach().numpy(), grad, leaf.grad.numpy()


@pytest.fixture
def x(rng):
    return rng.normal(size=(2, 3, 11, 14))


@pytest.mark.parametrize("axis", range(4))
def test_softmax_family(rng, x, axis):
    y, grad, x_grad = autograd(partial(torch.softmax, dim=axis), x, rng)
    assert_close(to.softmax_grad(y, grad, axis), x_grad)
    assert_close(to.log_softmax(x, axis), torch.log_softmax(torch.tensor(x), axis).numpy())
    assert_close(to.logsumexp(x, axis), torch.logsumexp(torch.tensor(x), axis).numpy())


def test_causal_attention(rng):
    queries, keys, values = rng.normal(size=(3, 2, 4, 19, 8))
    attend = partial(
        functional.scaled_dot_product_attention,
        key=torch.tensor(keys),
        value=torch.tensor(values),
        is_causal=True,
    )
    y, grad, queries_grad = autograd(attend, queries, rng)
    scale = 8**-0.5
    weights = to.softmax(queries @ keys.swapaxes(-1, -2), scale=scale, causal=True)
    assert_close(weights @ values, y)
    scores_grad = scale * to.softmax_grad(weights, grad @ values.swapaxes(-1, -2))
    assert_close(scores_grad @ keys, queries_grad)


def test_cross_entropy(rng):
    logits, labels = rng.normal(size=(37, 10)), rng.integers(0, 10, 37)
    torch_loss = partial(functional.cross_entropy, target=torch.tensor(labels), reduction="none")
    expected_loss, grad, logits_grad = autograd(torch_loss, logits, rng)
    loss, backprop = to.softmax_cross_entropy(logits, labels)
    assert_close(loss, expected_loss)
    assert_close(grad[:, None] * backprop, logits_grad)


@pytest.mark.parametrize(
    ("function", "bounds"), [(functional.relu, (0, None)), (functional.hardtanh, (-1, 1))]
)
def test_clamp_grad_on_and_off_the_bounds(rng, x, function, bounds):
    x = x.round()
    _, grad, x_grad = autograd(function, x, rng)
    assert_close(to.clamp_grad(x, grad, *bounds), x_grad)


@pytest.mark.parametrize("count_include_pad", [False, True])
@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_avg_pool2d_grad(rng, x, window, count_include_pad):
    options = {"count_include_pad": count_include_pad}
    _, grad, x_grad = autograd(lambda x: functional.avg_pool2d(x, *window, **options), x, rng)
    assert_close(to.avg_pool2d_grad(grad, x.shape, *window, layout="NCHW", **options), x_grad)


@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_max_pool2d_grad_with_ties(rng, x, window):
    x = x.round()
    _, grad, x_grad = autograd(lambda x: functional.max_pool2d(x, *window), x, rng)
    assert_close(to.max_pool2d_grad(x, grad, *window, layout="NCHW"), x_grad)


@pytest.mark.parametrize(
    ("name", "ours", "theirs"),
    [
        ("SGD", {}, {}),
        ("SGD", {"momentum": 0.9}, {"momentum": 0.9}),
        ("SGD", {"momentum": 0.9, "use_nesterov": True}, {"momentum": 0.9, "nesterov": True}),
        ("Adam", {"epsilon": 0}, {"eps": 0}),  # the two add it in different places
        ("Adagrad", {}, {"initial_accumulator_value": 0.1, "eps": 0}),
    ],
    ids=str,
)
def test_optimizers(rng, x, name, ours, theirs):
    twin = torch.tensor(x)
    optimizer = getattr(optim, name)([x], 0.01, **ours)
    torch_optimizer = getattr(torch.optim, name)([twin], 0.01, **theirs)
    for grad in rng.normal(size=(30, *x.shape)):
        optimizer.step([grad])
        twin.grad = torch.tensor(grad)
        torch_optimizer.step()
    assert_close(x, twin.numpy())


def test_rms_prop_applies_lr_inside_its_momentum_and_pytorch_outside():
    ours, theirs = np.zeros(1), torch.zeros(1)
    optimizer = optim.RMSProp([ours], 1, rho=0, momentum=0.5, epsilon=0)
    torch_optimizer = torch.optim.RMSprop([theirs], 1, alpha=0, momentum=0.5, eps=0)
    theirs.grad = torch.ones(1)
    for lr in [1, 0]:
        optimizer.lr = torch_optimizer.param_groups[0]["lr"] = lr
        optimizer.step([[1.0]])
        torch_optimizer.step()
    assert (ours.item(), theirs.item()) == (-1.5, -1)


def through_torch_save(saved, **options):
    file = io.BytesIO()
    torch.save(saved, file)
    file.seek(0)
    return torch.load(file, **options)


def test_torch_load_takes_a_state_only_when_it_is_trusted():
    optimizer, resumed = (optim.Adam([np.ones(2)]) for _ in range(2))
    optimizer.step([[1.0, 2.0]])
    with pytest.raises(pickle.UnpicklingError):
        through_torch_save(optimizer.state_dict())
    resumed.load_state_dict(through_torch_save(optimizer.state_dict(), weights_only=False))
    np.testing.assert_equal(resumed.state_dict(), optimizer.state_dict())


COPIERS = {
    "deepcopy": copy.deepcopy,
    "pickle": lambda both: pickle.loads(pickle.dumps(both)),
    "torch.save": partial(through_torch_save, weights_only=False),
}
DTYPES = [torch.float64, torch.float32, torch.float16, torch.bfloat16]


class Subclassed(torch.nn.Parameter):
    pass


def model_of_ones(dtype=torch.float32, kind=torch.nn.Parameter):
    model = torch.nn.Linear(2, 1, bias=False)
    model.weight = kind(torch.ones(1, 2, dtype=dtype))
    return model


def descend(model, optimizer):
    """Take a step with a gradient of 1, and return a weight."""
    model.zero_grad()
    model.weight.sum().backward()
    grad = model.weight.grad
    optimizer.step({"weight": grad} if isinstance(optimizer.params, dict) else [grad])
    return model.weight[0, 0].item()


class TestModules:
    @pytest.mark.parametrize("duplicate", COPIERS.values(), ids=COPIERS)
    @pytest.mark.parametrize("named", [False, True])
    @pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
    def test_copy_trains_the_copied_model(self, duplicate, named, dtype):
        model = model_of_ones(dtype)
        params = dict(model.named_parameters()) if named else model.parameters()
        optimizer = optim.SGD(params, 0.25, momentum=0.5)
        assert descend(model, optimizer) == 0.75
        assert descend(*duplicate((model, optimizer))) == 0.375
        assert descend(model, optimizer) == 0.375

    @pytest.mark.parametrize("kind", [torch.nn.Parameter, Subclassed])
    @pytest.mark.parametrize(("momentum", "expected"), [(0, 0.5), (0.5, 0.375)])
    @pytest.mark.parametrize("after", DTYPES, ids=str)
    @pytest.mark.parametrize("before", DTYPES, ids=str)
    def test_state_follows_the_dtype(self, before, after, momentum, expected, kind):
        model = model_of_ones(before, kind)
        optimizer = optim.SGD(model.parameters(), 0.25, momentum=momentum)
        descend(model, optimizer)
        assert descend(model.to(after), optimizer) == expected
        fresh = optim.SGD(model.parameters(), 0.25, momentum=momentum)
        fresh.load_state_dict(optimizer.state_dict())

    @pytest.mark.parametrize("duplicate", COPIERS.values(), ids=COPIERS)
    def test_copy_between_a_conversion_and_a_step(self, duplicate):
        model = model_of_ones()
        optimizer = optim.SGD(model.parameters(), 0.25, momentum=0.5)
        descend(model, optimizer)
        assert descend(*duplicate((model.half(), optimizer))) == 0.375

    def test_halved_model_gets_a_master_copy(self):
        model = model_of_ones()
        optimizer = optim.SGD(model.parameters(), 2**-13)
        model.half()
        assert [descend(model, optimizer) for _ in range(8)][-1] == 1 - 2**-10

    @pytest.mark.parametrize("dtype", [torch.float32, torch.float16], ids=str)
    def test_parameter_of_another_shape_is_refused(self, dtype):
        model = model_of_ones()
        optimizer = optim.SGD(model.parameters(), 0.25, momentum=0.5)
        descend(model, optimizer)
        kept, model.weight.data = model.weight.data, torch.ones(3, 2, dtype=dtype)
        with pytest.raises(ValueError, match=r"SGD: the state.*params\[0\], \(3, 2\)"):
            descend(model, optimizer)
        model.weight.data = kept
        assert descend(model, optimizer) == 0.375

    @pytest.mark.parametrize("name", ["deepcopy", "pickle"])
    def test_copy_that_is_cut_off_from_its_model_warns(self, name):
        model = model_of_ones()
        both = COPIERS[name](COPIERS[name]((model, optim.SGD([model.weight.detach()], 0.25))))
        with pytest.warns(RuntimeWarning, match=r"params\[0\].*model.parameters\(\)"):
            descend(*both)

    def test_copy_that_is_still_linked_does_not_warn(self):
        model = model_of_ones()
        both = model, optim.SGD([model.weight.detach()], 0.25)
        assert descend(*COPIERS["torch.save"](both)) == 0.75
        weight = torch.ones(1)
        twin, optimizer = copy.deepcopy((weight, optim.SGD([weight], 0.25)))
        optimizer.step([[1.0]])
        assert twin.item() == 0.75


class TestTensorsAsParameters:
    @pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16], ids=str)
    def test_a_module_is_trained_in_place(self, dtype):
        torch.manual_seed(0)
        model = torch.nn.Linear(3, 1, dtype=dtype)
        inputs = torch.randn(64, 3).to(dtype)
        optimizer = optim.SGD([param.detach() for param in model.parameters()], 0.1)
        for _ in range(100):
            model.zero_grad()
            functional.mse_loss(model(inputs), 2 * inputs[:, :1] + 1).backward()
            optimizer.step(param.grad for param in model.parameters())
        np.testing.assert_allclose(model.weight.tolist(), [[2, 0, 0]], atol=0.02)
        np.testing.assert_allclose(model.bias.tolist(), [1], atol=0.02)

    def test_tensor_whose_memory_moves_is_followed(self):
        weight = torch.zeros(3)
        optimizer = optim.SGD([weight], 1)
        weight.data = torch.full([3], 5.0)
        optimizer.step([torch.ones(3)])
        assert weight.tolist() == [4, 4, 4]

    def test_tensor_that_autograd_computed_is_refused_with_the_fix(self):
        with pytest.raises((TypeError, ValueError), match=r"params\[0\].*detach"):
            optim.Adam([torch.ones(3, requires_grad=True) * 2])

    def test_tied_tensors_are_refused(self):
        weight = torch.ones(3, 4, dtype=torch.bfloat16)
        with pytest.raises(ValueError, match="share memory"):
            optim.Adam([weight, weight.T])
