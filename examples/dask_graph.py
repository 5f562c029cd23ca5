"""Map a graph over the chunks of a Dask array, on a cluster of local processes.

For data beyond one machine, give `Client` the address of that cluster's scheduler instead.
"""

import dask.array as da
import numpy as np
from dask.distributed import Client, LocalCluster

import tensorops as to


def class_map() -> to.Graph:
    """From per-pixel scores for 8 classes to probabilities at half the resolution."""
    scores = to.placeholder((None, 64, 64, 8), np.float32, name="scores")
    pooled = to.avg_pool2d(to.clamp(scores, -2, 2), kernel=2)
    return to.Graph([scores], [to.softmax(pooled, axis=-1)])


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

    print(f"{scores.numblocks[0]} chunks: {scores.shape} -> {result.shape}")
    print(f"equal to the in-memory result: {np.array_equal(result, in_memory)}")


if __name__ == "__main__":
    main()
