"""Run `python -m scripts.generate` in a built checkout after changing a table or a docstring."""

from scripts.generate.files import GENERATED, ROOT

for path, generate in GENERATED.items():
    (ROOT / path).write_text(generate(), encoding="utf-8")
