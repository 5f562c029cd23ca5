"""From arrays to a TOSA test case: python examples/tosa_case.py [directory]."""

import argparse
from pathlib import Path

import numpy as np

import tensorops as to


def build_graph() -> to.Graph:
    """The tail of a quantized convolution: requantize each channel, apply ReLU, and pool."""
    sums = to.placeholder((None, 8, 8, 4), np.int32, name="sums")
    multiplier, shift = to.quantize_multiplier([0.0021, 0.0034, 0.0017, 0.0040])
    levels = to.rescale(sums, multiplier, shift, dtype=np.int8, output_zp=-20)
    active = to.clamp(levels, min=-20)
    peaks = to.max_pool2d(active, kernel=3, stride=1, pad="same")
    means = to.avg_pool2d(peaks, kernel=2, quantization_info=(-20, -20))
    return to.Graph([sums], [peaks, means])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", nargs="?", type=Path, default=Path("case"))
    directory = parser.parse_args().directory

    sums = np.random.default_rng(0).integers(-30_000, 30_000, (2, 8, 8, 4), np.int32)
    graph = build_graph()
    graph.save_case(directory, sums)
    print((directory / "model.mlir").read_text(encoding="ascii"))
    print(f"{directory} has {', '.join(sorted(path.name for path in directory.iterdir()))}")

    # A back end would compile model.mlir and run it on input_0.npy. Here are two stand-ins.
    peaks, means = graph(np.load(directory / "input_0.npy"))
    rounded = peaks.reshape(2, 4, 2, 4, 2, 4).mean(axis=(2, 4)).round().astype(np.int8)
    expected = np.load(directory / "expected_1.npy")
    print(f"TOSA's arithmetic: {to.compare(means, expected)}")
    print(f"a rounded float mean: {to.compare(rounded, expected)}")


if __name__ == "__main__":
    main()
