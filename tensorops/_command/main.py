"""The command's arguments, and how it ends."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from tensorops import __version__, load
from tensorops._command.info import describe
from tensorops._command.running import compare_with_dump, run
from tensorops._display.reprs import one_line

SUCCESS, DIFFERENCE, ERROR = 0, 1, 2
INTERRUPTED, BROKEN_PIPE = 130, 141  # as a shell reports these signals

_MAX_MESSAGE = 2000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message}; see `{self.prog} --help`")


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        status = _dispatch(_parser().parse_args(arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    except Exception as error:  # any that escaped would exit with 1, which means a difference
        message = ", ".join([str(error) or type(error).__name__, *getattr(error, "__notes__", [])])
        print(f"tensorops: {one_line(message, _MAX_MESSAGE)}", file=sys.stderr)
        return ERROR
    return status


def _dispatch(options: argparse.Namespace) -> int:
    if options.command == "info":
        print(describe(load(options.model)))
        return SUCCESS
    graph = load(options.model, strict=options.strict)
    if options.command == "run":
        run(graph, options.inputs, options.out, layers=options.layers, profile=options.profile)
        return SUCCESS
    found = compare_with_dump(graph, options.inputs, options.against, options.atol, options.rtol)
    print(found)
    return SUCCESS if found else DIFFERENCE


def _parser() -> _Parser:
    parser = _Parser(
        prog="tensorops",
        description="Inspect and run TOSA models, and find where a device differs from them.",
        epilog="It exits with 0, with 1 for a difference, or with 2 for an error.",
    )
    parser.add_argument("--version", action="version", version=f"tensorops {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str, *, runs: bool) -> _Parser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.add_argument("model", metavar="MODEL", type=Path, help="a flatbuffer or MLIR text")
        if runs:
            added.add_argument(
                "inputs",
                metavar="INPUT",
                type=Path,
                nargs="*",
                help="a .npy file for each input, or one .npz, with one sample or many",
            )
            added.add_argument(
                "--no-strict",
                dest="strict",
                action="store_false",
                help="go on where TOSA's result is unpredictable",
            )
        return added

    command("info", "list inputs, outputs, operators, weights and multiply-adds", runs=False)

    option = command("run", "run a model, and print or save its results", runs=True).add_argument
    option("-o", "--out", metavar="OUT", type=Path, help="a .npy, a .npz or a folder")
    option("--layers", action="store_true", help="give every computed tensor")
    option("--profile", action="store_true", help="time each step, on the first sample")

    option = command("compare", "find the first layer that differs", runs=True).add_argument
    option(
        "--against",
        metavar="DUMP",
        type=Path,
        required=True,
        help="a .npz, or a folder of .npy or raw .bin files named after layers",
    )
    option("--atol", type=float, default=0, help="the absolute error to allow")
    option("--rtol", type=float, default=0, help="the relative error to allow")
    return parser
