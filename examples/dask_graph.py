"""Map a graph, and a loaded model, over the chunks of Dask arrays, on a cluster of local processes.

For data beyond one machine, give `Client` the address of that cluster's scheduler instead.
"""

from pathlib import Path

import dask.array as da
import numpy as np
from dask.distributed import Client, LocalCluster

import tensorops as to

DIGITS = Path(__file__).parent / "digits_int8"


def class_map() -> to.Graph:
    """From per-pixel scores for 8 classes to probabilities at half the resolution."""
    scores = to.placeholder((None, 64, 64, 8), np.float32, name="scores")
    pooled = to.avg_pool2d(to.clamp(scores, -2, 2), kernel=2)
    return to.Graph([scores], [to.softmax(pooled, axis=-1)])


def digit_accuracy() -> da.Array:
    """The model takes one image at a time, so each chunk goes through its `map`."""
    model = to.load(DIGITS / "model.tosa")
    images = da.from_array(np.load(DIGITS / "val_inputs.npy"), chunks=(64, -1, -1, -1))
    scores = images.map_blocks(
        model.map,
        drop_axis=(2, 3),
        chunks=(images.chunks[0], 10),
        meta=np.empty((0, 0), np.int8),
    )
    return (scores.argmax(axis=1) == np.load(DIGITS / "val_labels.npy")).mean()


def main() -> None:
    graph = class_map()
    # Only the batch is cut: windows and softmax rows must lie whole within a chunk.
    scores = da.random.default_rng(0).standard_normal(
        (200, 64, 64, 8), dtype=np.float32, chunks=(32, -1, -1, -1)
    )
    (output,) = graph.outputs
    probabilities = scores.map_blocks(
        graph,
        chunks=(scores.chunks[0], *output.shape[1:]),
        meta=np.empty((0, 0, 0, 0), output.dtype),
    )

    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):
        client.run(to.set_num_threads, 1)  # Dask already keeps the cores busy
        result = probabilities.compute()
        in_memory = graph(scores.compute())
        accuracy = digit_accuracy().compute()

    print(f"{scores.numblocks[0]} chunks: {scores.shape} -> {result.shape}")
    print(f"equal to the in-memory result: {np.array_equal(result, in_memory)}")
    print(f"accuracy of the loaded model: {accuracy:.1%}")


if __name__ == "__main__":
    main()
