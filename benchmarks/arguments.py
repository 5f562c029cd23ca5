"""The command-line options that both commands take."""

import argparse
from collections.abc import Sequence


def parser(command: str, description: str | None, names: Sequence[str]) -> argparse.ArgumentParser:
    result = argparse.ArgumentParser(prog=command, description=description)
    result.add_argument("--threads", type=_positive, help="for every library (default: all cores)")
    result.add_argument("--op", nargs="+", choices=names, default=names)
    return result


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive integer")
    return int(text)
