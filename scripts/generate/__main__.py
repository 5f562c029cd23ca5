"""Run `python -m scripts.generate` in a built checkout after changing a table or a docstring."""

import argparse
import sys

from scripts.generate.files import generated_files

parser = argparse.ArgumentParser(prog="python -m scripts.generate", description=__doc__)
parser.add_argument("--check", action="store_true", help="write nothing; fail if a file is stale")
only_check = parser.parse_args().check

for path, text in generated_files():
    if not only_check:
        path.write_text(text, encoding="utf-8")
    elif not path.exists() or text != path.read_text(encoding="utf-8"):
        sys.exit(f"{path} is stale; run `python -m scripts.generate`")
