# Sourced by the scripts that check a clean copy of the tree. They start in $copy, under $scratch.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
copy=$scratch/tensorops
mkdir "$copy"
git ls-files -z --cached --others --exclude-standard |
  tar --create --null --files-from - --ignore-failed-read | tar --extract --directory "$copy"
cd "$copy"

step() {
  printf '\n== %s (at %d s)\n' "$*" "$SECONDS"
}

# Print what the named extras list. Installing ".[extra]" would compile the extension again.
requirements() {
  python3 - "$copy/pyproject.toml" "$@" <<'PYTHON'
import pathlib, sys, tomllib
extras = tomllib.loads(pathlib.Path(sys.argv[1]).read_text())["project"]["optional-dependencies"]
print(*(requirement for name in sys.argv[2:] for requirement in extras[name]), sep="\n")
PYTHON
}

# Run the tests with the given Python, away from the sources, which would hide what it installed.
test_installed() {
  local folder
  folder=$(mktemp -d "$scratch/tests.XXXX")
  tar --create --directory "$copy" --exclude ./tensorops --exclude ./build --exclude '*.egg-info' . |
    tar --extract --directory "$folder"
  (cd "$folder" && "$1" -m pytest --quiet)
}
