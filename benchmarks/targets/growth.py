"""How time grows with the size of the data and of a pooling window."""

import itertools
import math
from collections.abc import Iterator, Sequence

from benchmarks import operations
from benchmarks.case import Case
from benchmarks.contender import Entrant
from benchmarks.libraries import FLOOR, OURS
from benchmarks.markdown import duration, times
from benchmarks.operations import _window
from benchmarks.race import Track
from benchmarks.targets.finding import NOISE, Finding

_SIZES = (400_000, 4_000_000, 40_000_000)  # elements

_KERNELS = (3, 7, 15, 31, 63)
_IMAGES = {"NHWC": (1, 192, 192, 32), "NCHW": (1, 4, 512, 512)}


def with_size(names: Sequence[str], threads: int) -> Iterator[Finding]:
    ours, floor = Entrant(OURS, threads, "function"), Entrant(FLOOR, threads)
    with Track() as track:
        for name in names:
            races = [track.race(operations.sized(name, size), [ours, floor]) for size in _SIZES]
            for size, small, large in zip(_SIZES, races, races[1:], strict=False):
                growth = {e: large[e].seconds / small[e].seconds for e in (ours.via, FLOOR)}
                detail = (
                    f"{duration(small[ours.via].seconds)} to {duration(large[ours.via].seconds)}; "
                    f"the floor grows {times(growth[FLOOR])}"
                )
                subject = f"{name}, from {size:,} elements"
                yield Finding(
                    "ten times the size",
                    subject,
                    growth[ours.via],
                    NOISE * growth[FLOOR],
                    times,
                    detail,
                )


def with_window(names: Sequence[str], threads: int) -> Iterator[Finding]:
    """Time over height plus width may not rise above what it is for the smallest window."""
    pools = [name for name in names if name.endswith("_pool2d")]
    ours = Entrant(OURS, threads, "function")
    with Track() as track:
        for name, layout in itertools.product(pools, _IMAGES):
            cases = [_sliding(name, layout, kernel) for kernel in _KERNELS]
            seconds = [track.race(case, [ours])[ours.via].seconds for case in cases]
            first, *others = (time / kernel for time, kernel in zip(seconds, _KERNELS, strict=True))
            worst = math.nan if math.isnan(sum(seconds)) else max(others) / first
            detail = ", ".join(
                f"{k}x{k} {duration(s)}" for k, s in zip(_KERNELS, seconds, strict=True)
            )
            yield Finding("window cost per side", f"{name}, {layout}", worst, NOISE, times, detail)


def _sliding(name: str, layout: str, kernel: int) -> Case:
    """Padded, so that every kernel gives the same number of outputs."""
    kind = _window.kind(
        "sliding", "float32", _IMAGES[layout], kernel=kernel, pad=kernel // 2, layout=layout
    )
    return kind.draw(name, seed=0)
