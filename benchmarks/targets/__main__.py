"""Check the speed targets that the main table does not cover."""

import sys

from benchmarks import arguments, machine, markdown, operations
from benchmarks.targets import calls, graphs, growth, memory, threads
from benchmarks.targets.finding import Finding

# An optimizer is timed on whole models only; its steps are here.
_NAMES = [name for name in operations.NAMES if name != "optim"]

CHECKS = {
    "small-calls": calls.small_calls,
    "first-call": calls.first_call,
    "import": calls.import_time,
    "graph": graphs.against_calls,
    "threads": threads.against_one_thread,
    "idle": threads.idle,
    "size": growth.with_size,
    "window": growth.with_window,
    "scratch": memory.scratch,
    "cache": memory.result_cache,
}


def main() -> int:
    parser = arguments.parser("python -m benchmarks.targets", __doc__, _NAMES)
    parser.add_argument("--check", nargs="+", choices=CHECKS, default=list(CHECKS))
    args = parser.parse_args()
    thread_count = args.threads or machine.cores()

    findings: list[Finding] = []
    for number, check in enumerate(args.check, start=1):
        print(f"[{number}/{len(args.check)}] {check}", file=sys.stderr)
        findings += CHECKS[check](args.op, thread_count)

    print(f"{machine.describe()}; {thread_count} threads.\n")
    header = ["Target", "Subject", "Measured", "Limit", "Met", "Detail"]
    print(markdown.table(header, [_cells(finding) for finding in findings], "<<>><<"))
    return 0 if all(finding.met for finding in findings) else 1


def _cells(finding: Finding) -> list[str]:
    figures = map(finding.unit, (finding.measured, finding.limit))
    verdict = "yes" if finding.met else "**no**"
    return [finding.target, finding.subject, *figures, verdict, finding.detail]


if __name__ == "__main__":
    sys.exit(main())
