"""Time tensorops against its peers and the memory floor."""

import argparse
import contextlib
import fnmatch
import platform
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks import arguments, libraries, machine, operations, report
from benchmarks.case import Case
from benchmarks.contender import Entrant
from benchmarks.libraries import ENTRY_POINTS, FLOOR, OURS, PEERS
from benchmarks.markdown import duration, times
from benchmarks.race import Track
from benchmarks.results import Row, Run


def main() -> int:
    args = _parse_arguments()
    earlier = Run.load(args.reuse or args.show) if args.reuse or args.show else None
    run = earlier or _plan(args)
    run = replace(run, rows=[row for row in run.rows if _is_selected(row.case, args)])
    if not run.rows:
        sys.exit("no case matches the filters")

    run = run.by(*args.via or run.vias)
    if not args.show:
        entrants = [Entrant(OURS, run.threads, via) for via in run.vias]
        entrants += [] if earlier else [Entrant(name, run.threads) for name in (*args.peers, FLOOR)]
        rows: list[Row] = []
        with contextlib.suppress(KeyboardInterrupt):  # report the cases that are done
            rows.extend(_measure(run.rows, entrants))
        if len(rows) < len(run.rows):
            print(f"interrupted after {len(rows)} of {len(run.rows)} cases", file=sys.stderr)
        run = replace(run, rows=rows)

    if args.json:
        run.save(args.json)
    print(report.against(run, earlier) if earlier and args.reuse else report.full(run))
    if args.chart:
        from benchmarks import chart  # Matplotlib is slow to import, and optional

        chart.draw(run, args.chart)
    for fault in report.faults(run):
        print(fault, file=sys.stderr)
    ours = [row.outcomes[via] for row in run.rows for via in run.vias if via in row.outcomes]
    return int(any(outcome.status in ("failed", "wrong result") for outcome in ours))


def _plan(args: argparse.Namespace) -> Run:
    """A run with every case drawn and nothing timed."""
    seed = args.seed or 0
    versions = {"Python": platform.python_version()}
    for library in (OURS, *args.peers):
        versions |= libraries.versions(library)
    cases = [case for name in operations.NAMES for case in operations.cases(name, seed)]
    rows = [Row(case, {}) for case in cases if case.dtype in np.sctypeDict]  # bfloat16 is optional
    threads = args.threads or machine.cores()
    return Run(seed, threads, ("function",), machine.describe(), versions, rows)


def _is_selected(case: Case, args: argparse.Namespace) -> bool:
    return (
        case.operation in args.op
        and any(fnmatch.fnmatchcase(case.kind, pattern) for pattern in args.kind)
        and (args.dtype is None or case.dtype in args.dtype)
    )


def _measure(rows: Sequence[Row], entrants: Sequence[Entrant]) -> Iterator[Row]:
    start = time.monotonic()
    with Track() as track:
        for number, row in enumerate(rows, start=1):
            timed = replace(row, outcomes=row.outcomes | track.race(row.case, entrants))
            progress = f"{number:3}/{len(rows)} {time.monotonic() - start:5.1f} s"
            figures = f"{duration(timed.seconds(row.via)):>9} {times(timed.ratio):>7}"
            print(f"[{progress}] {row.case.name:40}{figures}", file=sys.stderr)
            yield timed


def _parse_arguments() -> argparse.Namespace:
    parser = arguments.parser("python -m benchmarks", __doc__, operations.NAMES)
    add = parser.add_argument
    add("--seed", type=int, help="draws the shapes of each kind (default: 0)")
    add("--via", nargs="+", choices=ENTRY_POINTS, help="how to call tensorops (default: function)")

    add = parser.add_argument_group("filters").add_argument
    add("--kind", nargs="+", default=["*"], metavar="PATTERN", help="such as tiny or 'nchw-*'")
    add("--dtype", nargs="+")
    add("--peers", nargs="*", choices=PEERS, default=PEERS)

    add = parser.add_argument_group("files").add_argument
    add("--json", type=Path, metavar="FILE", help="save the results")
    add("--chart", type=Path, metavar="FILE", help="draw the results, as .svg or .png")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--reuse", type=Path, metavar="FILE", help="time only tensorops, against saved results")
    add("--show", type=Path, metavar="FILE", help="time nothing; report saved results")

    args = parser.parse_args()
    fixed = args.seed is not None or args.threads is not None or args.peers is not PEERS
    if fixed and (args.reuse or args.show):
        parser.error("saved results fix --seed, --threads and --peers")
    return args


if __name__ == "__main__":
    sys.exit(main())
