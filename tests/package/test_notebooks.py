"""The example notebooks run, draw their plots, and show what their text says."""

import os
import shutil
from pathlib import Path

import pytest

import tensorops as to
from support.helpers import REPOSITORY

nbclient = pytest.importorskip("nbclient")
nbformat = pytest.importorskip("nbformat")
pytest.importorskip("ipykernel")
pytest.importorskip("matplotlib")

# Each is run after its notebook, in the same kernel.
CLAIMS = {
    "digits": """
        assert (len(train_images), len(test_images)) == (1437, 360)
        final = {name: accuracies[-1] for name, (_, _, accuracies) in runs.items()}
        assert final["PowerSign"] >= 0.97 and min(final.values()) >= 0.95, final
    """,
    "attention": """
        assert np.allclose(weights, scipy_attention(scores))
        assert abs(errors["float32", "tensorops"]).max() < 1e-5
        assert (abs(errors["bfloat16", "tensorops"]) <= abs(exact).ravel() * 2**-8).all()
    """,
    "int8_model": """
        assert accuracy == 0.976 and to.compare(scores, expected)
        assert comparison.first == "layer_43" and comparison.layers["layer_43"].worst.error == 1
    """,
}


@pytest.mark.parametrize("name", CLAIMS)
def test_notebook(name, tmp_path):
    notebook = nbformat.read(REPOSITORY / "examples" / f"{name}.ipynb", as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(CLAIMS[name]))
    shutil.copytree(REPOSITORY / "examples" / "digits_int8", tmp_path / "digits_int8")
    environment = os.environ | {"PYTHONPATH": str(Path(to.__file__).parents[1])}
    environment.pop("MPLBACKEND", None)
    nbclient.NotebookClient(notebook, timeout=600).execute(cwd=tmp_path, env=environment)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 2
