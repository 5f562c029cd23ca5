"""Time tensorops against its peers and the memory floor."""

import argparse
import fnmatch
import platform
import sys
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

    if not args.show:
        ours = Entrant(OURS, run.threads, args.via)
        others = [] if earlier else [Entrant(name, run.threads) for name in (*args.peers, FLOOR)]
        run = replace(run, via=args.via, rows=list(_measure(run.rows, [ours, *others])))

    if args.json:
        run.save(args.json)
    print(report.ratios(run, earlier) if args.reuse else report.full(run))
    if args.chart:
        from benchmarks import chart  # Matplotlib is slow to import, and optional

        chart.draw(run, args.chart)
    for fault in report.faults(run):
        print(fault, file=sys.stderr)
    return 0 if all(row.outcomes[OURS].timed for row in run.rows) else 1


def _plan(args: argparse.Namespace) -> Run:
    """A run with every case drawn and nothing timed."""
    seed = args.seed or 0
    versions = {"Python": platform.python_version()}
    for library in (OURS, *args.peers):
        versions |= libraries.versions(library)
    cases = [case for name in operations.NAMES for case in operations.cases(name, seed)]
    rows = [Row(case, {}) for case in cases if case.dtype in np.sctypeDict]  # bfloat16 is optional
    return Run(seed, args.threads or machine.cores(), args.via, machine.describe(), versions, rows)


def _is_selected(case: Case, args: argparse.Namespace) -> bool:
    return (
        case.operation in args.op
        and any(fnmatch.fnmatchcase(case.kind, pattern) for pattern in args.kind)
        and (args.dtype is None or case.dtype in args.dtype)
    )


def _measure(rows: Sequence[Row], entrants: Sequence[Entrant]) -> Iterator[Row]:
    with Track() as track:
        for number, row in enumerate(rows, start=1):
            outcomes = {e.library: outcome for e, outcome in track.race(row.case, entrants).items()}
            timed = Row(row.case, row.outcomes | outcomes)
            figures = f"{duration(timed.seconds(OURS)):>9} {times(timed.ratio):>7}"
            print(f"[{number:2}/{len(rows)}] {row.case.name:30}{figures}", file=sys.stderr)
            yield timed


def _parse_arguments() -> argparse.Namespace:
    parser = arguments.parser("python -m benchmarks", __doc__)
    add = parser.add_argument
    add("--seed", type=int, help="draws the shapes of each kind (default: 0)")
    add("--via", choices=ENTRY_POINTS, default="function", help="how tensorops is called")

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
