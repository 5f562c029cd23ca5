"""Load mutations of small models: any bytes must give a Graph or a ValueError.

A graph that is small is also run. A case depends only on the seed and its number, and is on disk
while it is tried, so that a crash leaves it behind.
"""

import argparse
import itertools
import math
import random
import re
import sys
import time
import traceback
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

import numpy as np

import tensorops as to

MODELS = Path(__file__).parents[1] / "tests" / "models"
LARGEST_ORIGINAL = 40_000  # bytes
LARGEST_RUN = 100_000  # elements, in all of a graph's tensors
EDGES = [0, 1, 2, 3, 7, 64, -1, -2, *(2**n + d for n in (7, 15, 31, 32, 62, 63) for d in (-1, 0))]
GROWING = ("tosa.pad", "tosa.tile", "tosa.resize", "tosa.transpose_conv2d")  # an unknown extent
TOKEN = re.compile(rb"-?[0-9]+|[A-Za-z_.]+|\s+|.", re.DOTALL)


def other_dialects() -> bytes:
    """What no flatbuffer holds."""
    x, q = to.placeholder((None, 3), np.float64), to.placeholder((None, None), np.uint8)
    clamp = to.TensorClampBuilder(to.empty((2,), np.float16)).name("é")
    outputs = [
        to.softmax(x),
        to.constant(np.arange(70)),
        to.rescale(q, [2**30] * 3, [30, 31, 32], dtype=np.int8),
        clamp.attr("a", [1.5]).attr("b", np.ones(2)).attr("c", to.Shape((None, 2))).call(),
    ]
    aliases = '#a = loc(fused["a"("f":1:2), callsite("b" at unknown)])\n!t = tensor<3xi8>\n'
    resources = '{-# dialect_resources: {builtin: {r: "0x010000001E1F20"}} #-}'
    text = to.Graph([x, q], outputs).to_mlir().replace("tensor<3xi8>", "!t")
    text = text.replace("dense<[30, 31, 32]>", "dense_resource<r>")
    return f"{aliases}module attributes {{a.b = #a.c<[]>}} {{{text}}} loc(#a)\n{resources}".encode()


def originals() -> Iterator[bytes]:
    """Each operator as a flatbuffer and in both forms of text, and small whole models."""
    with zipfile.ZipFile(MODELS / "conformance.zip") as archive:
        flatbuffers = [archive.read(name) for name in archive.namelist() if name.endswith(".tosa")]
    for content in flatbuffers:
        yield content
        with suppress(ValueError):  # some must be refused, and some are beyond what is written
            graph = to.load(content)
            yield from (graph.to_mlir(generic=generic).encode() for generic in (False, True))
    yield from (path.read_bytes() for path in sorted(MODELS.glob("files/*/model.*")))
    yield from [other_dialects()] * (len(flatbuffers) // 10)


def mutate_bytes(generator: random.Random, content: bytes) -> bytes:
    start, size = generator.randrange(len(content) + 1), generator.choice([1, 4, 4, 8])
    start -= start % size
    old = int.from_bytes(content[start : start + size], "little")
    near = [old + 1, old - 1, old + 4, old - 4, old ^ 1 << generator.randrange(8 * size)]
    new = (generator.choice(generator.choice([EDGES, near])) % 256**size).to_bytes(size, "little")
    rest = b"" if generator.random() < 0.02 else content[start + size :]
    return b"".join([content[:start], new, rest])


def mutate_text(generator: random.Random, content: bytes, other: bytes) -> bytes:
    """Replacing every copy of a token keeps types consistent, and so reaches deeper."""
    tokens, others = TOKEN.findall(content) or [b""], TOKEN.findall(other)
    numbers = [place for place, token in enumerate(tokens) if token[-1:].isdigit()]
    if numbers and generator.random() < 0.6:
        place, new = generator.choice(numbers), str(generator.choice(EDGES)).encode()
    else:
        place, start = generator.randrange(len(tokens)), generator.randrange(len(others))
        new = b"".join(others[start : start + generator.choice([0, 1, 1, 1, 5, 40])])
    if generator.random() < 0.5:
        return b"".join(new if token == tokens[place] else token for token in tokens)
    return b"".join([*tokens[:place], new, *tokens[place + 1 :]])


def mutation(generator: random.Random, corpus: Sequence[bytes]) -> bytes:
    content = generator.choice(corpus)
    for _ in range(generator.choice([1, 1, 1, 2, 4])):
        if b"\0" in content or generator.random() < 0.05:
            content = mutate_bytes(generator, content)
        else:
            texts = [each for each in generator.sample(corpus, 8) if b"\0" not in each]
            content = mutate_text(generator, content, next(iter(texts), content or b"?"))
    return content


def known_shape(value: to.Value) -> list[int]:
    return [3 if extent is None else extent for extent in value.shape or ()]


def outcome(content: bytes, generator: random.Random) -> str:
    try:
        graph = to.load(content, strict=generator.random() < 0.5)
    except ValueError:
        return "refused"
    values = [*graph.inputs, *(y for operation in graph.operations for y in operation.outputs)]
    is_open = any(None in (y.shape or ()) and y.operation.op_type in GROWING for y in values)
    if is_open or sum(math.prod(known_shape(y)) for y in values) > LARGEST_RUN:
        return "loaded"
    try:
        graph(*(np.ones(known_shape(x), x.dtype) for x in graph.inputs))
    except ValueError:
        return "refused to run"
    return "ran"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    warnings.simplefilter("error")
    corpus = [content for content in originals() if len(content) <= LARGEST_ORIGINAL]
    current = Path(mkdtemp(prefix="fuzz-"), "current")
    print(f"{len(corpus)} originals; the case being tried is {current}", flush=True)
    outcomes: Counter[str] = Counter()
    deadline = time.monotonic() + options.seconds
    for case in itertools.takewhile(lambda _: time.monotonic() < deadline, itertools.count()):
        generator = random.Random(f"{options.seed} {case}")
        current.write_bytes(content := mutation(generator, corpus))
        try:
            outcomes[outcome(content, generator)] += 1
        except Exception:
            outcomes["failed"] += 1
            print(f"{current.rename(current.with_name(str(case)))}: {traceback.format_exc(-2)}")
    print(dict(outcomes))
    if outcomes["failed"]:
        return 1
    current.unlink(missing_ok=True)
    current.parent.rmdir()
    return 0


if __name__ == "__main__":
    sys.exit(main())
