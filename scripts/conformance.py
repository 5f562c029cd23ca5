"""Run the conformance tests that Arm's generator has written, and judge them with Arm's programs.

The reference model's results stay beside each test, so a second run is much quicker.
"""

import argparse
import importlib.util
import json
import re
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray

import tensorops as to


def run_program(name: str, *arguments: object) -> str | None:
    """Return what one of Arm's programs printed, if it failed."""
    tools = importlib.util.find_spec("tosa_tools")
    if not tools or not tools.submodule_search_locations:
        sys.exit("Arm's programs are missing; install them with `pip install --no-deps tosa-tools`")
    program = Path(tools.submodule_search_locations[0], "bin", name)
    command = [str(each) for each in (program, *arguments)]
    process = subprocess.run(command, capture_output=True, text=True, check=False)
    return f"{name}: {process.stdout}{process.stderr}".strip() if process.returncode else None


def operator_of(test: Path) -> str:
    """A convolution has a folder for each size of kernel."""
    return re.sub(r"_[0-9x]+$", "", test.parents[1].name)


def as_fed(stored: NDArray[Any], placeholder: to.Value) -> NDArray[Any]:
    """The files hold bfloat16 as bytes, and may hold a narrow integer as a wider one."""
    same_size = stored.itemsize == placeholder.dtype.itemsize
    array = stored.view(placeholder.dtype) if same_size else stored.astype(placeholder.dtype)
    return array if placeholder.shape else array.reshape(())


def as_stored(result: NDArray[Any]) -> NDArray[Any]:
    if result.dtype.kind == "u":
        result = result.view(f"i{result.itemsize}")
    return np.asarray(result, order="C")


def our_result(folder: Path, description: dict[str, Any], *, strict: bool) -> NDArray[Any]:
    graph = to.load(folder / description["tosa_file"], strict=strict)
    files = dict(zip(description["ifm_name"], description["ifm_file"], strict=True))
    inputs = [as_fed(np.load(folder / files[x.operation.name]), x) for x in graph.inputs]
    return as_stored(graph(*inputs))


def failure_of(test: Path, *, strict: bool = True) -> str | None:
    """Say why the test with this desc.json fails, if it does."""
    description, folder = json.loads(test.read_bytes()), test.parent
    if description["expected_failure"]:
        try:
            to.load(folder / description["tosa_file"])
        except ValueError:
            return None
        return f"not refused: {description['expected_failure_desc']}"
    try:
        result = our_result(folder, description, strict=strict)
    except (TypeError, ValueError) as error:
        return f"{type(error).__name__}: {error}"

    (name,) = description["ofm_file"]
    requirements = description["test_requirements"]
    is_precise = "tosa-pro-int" not in requirements["profiles_supported"]
    bounds = [folder / f"bounds_{name}"] if requirements["bounds_file_required"] else []
    if not all(map(Path.exists, [folder / name, *bounds])) and (
        failure := run_program(
            "tosa_reference_model", "--test_desc", test, "--precise_mode", int(is_precise)
        )
    ):
        return failure
    with TemporaryDirectory() as scratch:
        np.save(ours := Path(scratch, "ours.npy"), result)
        files = ["--imp_result_file", ours, "--ref_result_file", folder / name]
        if bounds:
            files += ["--bnd_result_file", *bounds]
        return run_program("tosa_verify", "--test_desc", test, *files)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tests", type=Path, nargs="+", required=True, help="folders of tests")
    parser.add_argument("--op", nargs="+", help="only these operators")
    parser.add_argument("--every", type=int, default=1, help="only every so many tests")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    tests = [
        test
        for folder in options.tests
        for test in sorted(folder.glob("operators/*/*/*/desc.json"))
        if not options.op or {operator_of(test), test.parents[1].name} & {*options.op}
    ][:: options.every]
    failed: Counter[str] = Counter()
    with ThreadPoolExecutor(options.jobs) as executor:
        for test, failure in zip(tests, executor.map(failure_of, tests), strict=True):
            if failure:
                failed[operator := operator_of(test)] += 1
                if failed[operator] <= 10:
                    print(f"{test.parent.name}: {failure[:400]}", flush=True)
    print(f"{len(tests) - failed.total()} of {len(tests)} pass", dict(failed) or "")
    return 1 if failed or not tests else 0


if __name__ == "__main__":
    sys.exit(main())
