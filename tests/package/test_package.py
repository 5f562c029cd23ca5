"""The package as a user meets it: importing, signatures and the quickstart."""

import inspect
import re
import shutil
from pathlib import Path

import numpy as np
import pytest

import tensorops as to
from support.helpers import REPOSITORY, output_of, python_process


def test_unbuilt_checkout_says_what_to_do(tmp_path):
    unbuilt = shutil.ignore_patterns("*.so", "__pycache__")
    shutil.copytree(Path(to.__file__).parent, tmp_path / "tensorops", ignore=unbuilt)
    # Without site, an editable install cannot supply the extension from elsewhere.
    numpy_only = str(Path(np.__file__).parents[1])
    process = python_process("-S", "-c", "import tensorops", cwd=tmp_path, PYTHONPATH=numpy_only)
    assert re.search(r"^ImportError: .*pip install", process.stderr, re.MULTILINE | re.DOTALL)


def test_numpy_is_the_only_dependency():
    script = """
        import sys
        import numpy as np

        before = set(sys.modules)
        import tensorops as to
        to.softmax(np.ones(3, np.float16))
        packages = {name.partition(".")[0] for name in set(sys.modules) - before}
        print(*packages - sys.stdlib_module_names - {"numpy"})
    """
    assert output_of(script) == "tensorops"


def test_bfloat16_is_recognised_when_imported_later():
    script = """
        import numpy as np, tensorops as to
        to.softmax(np.ones(2, np.float16))
        import ml_dtypes
        y = to.softmax(np.ones(2, ml_dtypes.bfloat16))
        print(y.dtype, float(y[0]))
    """
    assert output_of(script) == "bfloat16 0.5"


SIGNATURES = {
    "softmax": "(x, axis=-1, *, scale=1.0, where=None, causal=False, out=None)",
    "avg_pool2d": "(x, kernel=None, stride=None, pad=0, *, layout=None, ceil_mode=False, "
    "count_include_pad=False, quantization_info=None, out=None)",
    "clamp": "(x, min=None, max=None, *, out=None)",
    "apply_power_sign": "(var, m, lr, logbase, sign_decay, beta, grad)",
}


@pytest.mark.parametrize(("name", "signature"), SIGNATURES.items(), ids=SIGNATURES)
def test_signature(name, signature):
    assert name in to.__all__
    assert str(inspect.signature(getattr(to, name))) == signature


@pytest.mark.parametrize(
    ("args", "kwargs"),
    [
        ((), {}),
        ((), {"axis": 0}),
        (([1.0], 0, np.ones(1)), {}),
        (([1.0], 0), {"axis": 0}),
        (([1.0],), {"dimension": 0}),
    ],
    ids=["nothing", "missing", "keyword-only", "twice", "unknown"],
)
def test_arguments_bind_as_in_python(args, kwargs):
    with pytest.raises(TypeError, match="softmax"):
        to.softmax(*args, **kwargs)


def test_keyword_need_not_be_interned():
    assert to.softmax([[1.0, 2.0]], **{"AXIS".lower(): 0}).tolist() == [[1, 1]]


def test_quickstart():
    process = python_process(REPOSITORY / "examples" / "quickstart.py")
    assert process.returncode == 0, process.stderr
    assert float(re.search(r"accuracy ([\d.]+)%", process.stdout)[1]) >= 95
    assert "IncompleteBuildError" in process.stdout
    assert "AttrMetadata(" in process.stdout


def test_import_leaves_the_rest_until_it_is_used():
    script = """
        import sys, tensorops as to
        later = ["optim", "tosa", "_tables", "_tosa", "_mlir", "_display", "_graph"]
        print([name for name in later if f"tensorops.{name}" in sys.modules], to.optim.SGD.__name__)
    """
    assert output_of(script) == "[] SGD"
