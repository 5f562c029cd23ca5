"""Time whole TOSA models beside IREE: `python -m benchmarks.models MODEL...`.

IREE compiles our generic MLIR for this CPU, and is timed by its own program, so that no Python is
charged to it. Its result must equal ours. Ours is a strict graph, called from Python.
"""

import argparse
import json
import statistics
import subprocess
import timeit
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import tensorops as to
from benchmarks.operand import Array

TURNS = 5
TURN_SECONDS = 0.2

COMPILE = [
    "iree-compile",
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
    "--iree-opt-level=O3",
]
# IREE keeps the faster of these.
FURTHER_FLAGS = [[], ["--iree-opt-data-tiling"]]


def output_of(*command: object) -> str:
    return subprocess.run(
        list(map(str, command)), capture_output=True, text=True, check=True
    ).stdout


def our_seconds(graph: to.Graph, x: Array) -> float:
    timer = timeit.Timer(lambda: graph(x))
    calls = max(1, round(TURN_SECONDS / min(timer.repeat(3, 1))))
    return statistics.median(timer.repeat(TURNS, calls)) / calls


def iree_seconds(folder: Path, flags: list[str], threads: int, expected: Array) -> float:
    module, result = folder / "model.vmfb", folder / "result.npy"
    output_of(*COMPILE, *flags, folder / "model.mlir", "-o", module)
    run = [
        f"--module={module}",
        "--function=main",
        f"--input=@{folder / 'x.npy'}",
        f"--device={'local-task' if threads > 1 else 'local-sync'}",
        f"--task_topology_group_count={threads}",
    ]
    output_of("iree-run-module", *run, f"--output=@{result}")
    np.testing.assert_allclose(np.load(result), expected, rtol=1e-3, atol=1e-4)
    report = output_of(
        "iree-benchmark-module",
        *run,
        f"--benchmark_repetitions={TURNS}",
        f"--benchmark_min_time={TURN_SECONDS}s",
        "--benchmark_format=json",
    )
    (median,) = (each for each in json.loads(report)["benchmarks"] if each["name"][-6:] == "median")
    return float(median["real_time"]) * {"ns": 1e-9, "us": 1e-6, "ms": 1e-3}[median["time_unit"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", type=Path, nargs="+", help="each with an input_0.npy beside it")
    parser.add_argument("--threads", type=int, default=to.get_num_threads())
    options = parser.parse_args()
    to.set_num_threads(options.threads)
    print("| Model | tensorops, ms | IREE, ms | Ratio |\n| :--- | ---: | ---: | ---: |")
    for path in options.models:
        graph, x = to.load(path), np.load(path.with_name("input_0.npy"))
        with TemporaryDirectory() as scratch:
            graph.save(Path(scratch, "model.mlir"))
            np.save(Path(scratch, "x.npy"), x)
            theirs = min(
                iree_seconds(Path(scratch), flags, options.threads, graph(x))
                for flags in FURTHER_FLAGS
            )
        ours = our_seconds(graph, x)
        print(
            f"| {path.parent.name} | {ours * 1e3:.3g} | {theirs * 1e3:.3g} | {theirs / ours:.2f}x |"
        )


if __name__ == "__main__":
    main()
