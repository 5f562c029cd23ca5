"""Write tests/models/conformance.zip from folders of Arm's generated conformance tests.

For each operator it takes the smallest test of each result type, and the smallest refusal,
but leaves out large ones once it has two.
"""

import json
import sys
import zipfile
from pathlib import Path

from scripts.conformance import operator_of

SAMPLE = Path(__file__).parents[1] / "tests" / "models" / "conformance.zip"
# Of a model with its inputs. Smaller ones have only an element or two.
FEWEST_BYTES, MOST_BYTES = 900, 12_000


def main(folders: list[str]) -> None:
    candidates: dict[str, dict[str, list[tuple[int, list[Path]]]]] = {}
    for test in sorted(path for each in folders for path in Path(each).rglob("desc.json")):
        description = json.loads(test.read_bytes())
        files = [test.with_name(n) for n in (description["tosa_file"], *description["ifm_file"])]
        size = sum(file.stat().st_size for file in files)
        kind = description["expected_failure"] or description["test_details"]["output_types"]
        if size >= FEWEST_BYTES:
            candidates.setdefault(operator_of(test), {}).setdefault(str(kind), []).append(
                (size, [test, *files])
            )
    with zipfile.ZipFile(SAMPLE, "w") as archive:
        for operator, by_kind in candidates.items():
            smallest = sorted(map(min, by_kind.values()))
            kept = smallest[:2] + [each for each in smallest[2:] if each[0] <= MOST_BYTES]
            for file in (file for _, files in kept for file in files):
                entry = zipfile.ZipInfo("/".join([operator, *file.parts[-2:]]))  # with no date
                archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    main(sys.argv[1:])
