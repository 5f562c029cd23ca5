"""The command-line options that both commands take."""

import argparse

from benchmarks import operations


def parser(command: str, description: str | None) -> argparse.ArgumentParser:
    result = argparse.ArgumentParser(prog=command, description=description)
    result.add_argument("--threads", type=_positive, help="for every library (default: all cores)")
    result.add_argument("--op", nargs="+", choices=operations.NAMES, default=operations.NAMES)
    return result


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive integer")
    return int(text)
