"""Messages use the names that the caller typed, and answer other libraries' keywords with ours."""

import numpy as np
import pytest

import tensorops as to
from tensorops import _core

X = np.zeros((1, 4, 4, 1), np.float32)
TABLES = [table for table in _core.describe_operations() if table["builder"]]


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table["function"])
def test_a_builder_names_itself_and_its_field(table):
    kind = getattr(_core, table["builder"])
    builder = kind(X) if "subject" in table["fields"][0]["flags"] else kind()
    for field in table["fields"]:
        if hasattr(builder, field["name"]) and not field["after"]:
            with pytest.raises(TypeError, match=rf"^{table['builder']}\b.*: {field['name']} "):
                getattr(builder, field["name"])(object())


@pytest.mark.parametrize("x", [X, to.placeholder(X.shape, X.dtype)], ids=["array", "Value"])
@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: to.softmax(x, axis="a"), "softmax: axis must be"),
        (lambda x: to.softmax(x, axis=4), "softmax: axis 4 is out"),
        (lambda x: to.log_softmax(x, where=np.ones(3, bool)), "log_softmax: where has shape"),
        (lambda x: to.rescale(x, 1, 2, dtype="i1"), "rescale: x has dtype float32"),
        (lambda x: to.clamp_grad(x, X[0]), "clamp_grad: grad has shape .* that of x,"),
        (lambda x: to.apply_momentum(X, X[0], 1, x, 1), "apply_momentum: accum has shape"),
    ],
)
def test_a_function_names_itself_and_its_parameter(x, call, message):
    with pytest.raises((TypeError, ValueError), match=f"^{message}"):
        call(x)


def test_a_graph_keeps_the_functions_names():
    x = to.placeholder(None, np.float32)
    with pytest.raises(np.exceptions.AxisError, match=r"^softmax: axis"):
        to.Graph([x], [to.softmax(x, 4)])(X)


@pytest.mark.parametrize(
    ("function", "theirs", "ours"),
    [
        (to.softmax, "dim", "'axis'"),
        (to.softmax, "mask", "'where'"),
        (to.log_softmax, "is_causal", "'causal'"),
        (to.logsumexp, "keepdim", "'keepdims'"),
        (to.avg_pool2d, "kernel_size", "'kernel'"),
        (to.max_pool2d, "padding", "'pad'"),
        (to.avg_pool2d_grad, "strides", "'stride'"),
        (to.max_pool2d_grad, "data_format", "'layout'"),
        (to.clamp, "a_min", "'min'"),
        (to.apply_momentum, "learning_rate", "'lr'"),
        (to.apply_gradient_descent, "lr", "'alpha'"),
        (to.apply_adam, "betas", "'beta1' and 'beta2'"),
        (to.apply_rms_prop, "eps", "'epsilon'"),
    ],
)
def test_another_librarys_keyword_is_answered_with_ours(function, theirs, ours):
    with pytest.raises(TypeError, match=f"keyword argument '{theirs}'; use {ours}$"):
        function(X, **{theirs: 1})


def test_a_keyword_that_has_no_counterpart():
    with pytest.raises(TypeError, match=r"^clamp\(\) got an unexpected keyword argument 'dim'$"):
        to.clamp(X, dim=1)
