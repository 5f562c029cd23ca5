"""python -m tensorops."""

from tensorops._command.main import main

if __name__ == "__main__":
    raise SystemExit(main())
