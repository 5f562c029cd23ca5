"""Score an int8 model, and find a device's rounding fault: python examples/int8_model.py [folder].

The folder gets a picture of a layer, and a dump for `tensorops compare`. Needs matplotlib.
"""

import argparse
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

import tensorops as to

FILES = Path(__file__).parent / "digits_int8"
FIRST_ACTIVATIONS = "layer_40"
FAULTY = "layer_43"


def plot_channels(layer: np.ndarray, path: Path) -> None:
    figure = Figure(figsize=(8, 2.2), layout="constrained")
    for channel, axes in enumerate(figure.subplots(2, 8).flat):
        axes.imshow(layer[0, :, :, channel], vmin=layer.min(), vmax=layer.max())
        axes.set_axis_off()
    figure.savefig(path)


def run_on_device(graph: to.Graph, image: np.ndarray) -> dict[str, np.ndarray]:
    """Stand in for a device that dumps its layers, and in one rounds once instead of twice."""
    dump = {}
    tensors = {graph.inputs[0]: image}
    for operation in graph.operations:
        if operation.op_type == "Const":
            tensors[operation.outputs[0]] = operation.attrs["value"]
        elif operation.inputs:
            operands = {each.name: tensors[each.value] for each in operation.inputs}
            if operation.name == FAULTY:
                result = to.rescale(
                    operands["input"],
                    operands["multiplier"],
                    operands["shift"],
                    dtype=np.int8,
                    output_zp=operation.attrs["output_zp"],
                    rounding_mode="SINGLE_ROUND",
                )
            else:
                result = operation.run(**operands)
            dump[operation.name] = tensors[operation.outputs[0]] = result
    return dump


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("int8_model"))
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)

    graph = to.load(FILES / "model.tosa")
    images, labels = np.load(FILES / "val_inputs.npy"), np.load(FILES / "val_labels.npy")
    scores = graph.map(images)
    print(f"accuracy on {len(images)} images: {(scores.argmax(axis=1) == labels).mean():.1%}")
    print(f"against Arm's model: {to.compare(scores, np.load(FILES / 'val_expected.npy'))}")

    plot_channels(graph.layers(images[:1])[FIRST_ACTIVATIONS], folder / "channels.png")

    # The fault changes few elements, so not every image shows it.
    for index, image in enumerate(images[:, None]):
        dump = run_on_device(graph, image)
        if not (comparison := to.compare(dump, graph.layers(image))):
            print(f"image {index}: {comparison}")
            break

    np.save(folder / "image.npy", image)
    np.savez(folder / "dump.npz", **dump)
    print(
        f"from a shell: tensorops compare {FILES / 'model.tosa'} {folder / 'image.npy'} "
        f"--against {folder / 'dump.npz'}"
    )


if __name__ == "__main__":
    main()
