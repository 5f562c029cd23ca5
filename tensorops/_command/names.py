"""What a layer is called in a folder and in a .npz. A model may give it any name at all."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable

_UNSAFE = re.compile(r"[^A-Za-z0-9_.-]|^[.-]|^$")
_MAX_STEM = 200  # file systems allow 255 bytes
_MAX_ENTRY = 10_000  # a zip file allows 65,535 bytes


def file_stems(names: Iterable[str]) -> dict[str, str]:
    """Give each name a plain file name of its own, even where case is ignored."""
    plain = {name: _UNSAFE.sub("_", name) for name in names}
    uses = Counter(stem.lower() for stem in plain.values())
    return {
        name: stem
        if uses[stem.lower()] == 1 and len(stem) <= _MAX_STEM
        else f"{stem[:_MAX_STEM]}~{hashlib.sha256(ascii(name).encode()).hexdigest()[:16]}"
        for name, stem in plain.items()
    }


def archive_key(name: str, stem: str) -> str:
    """The name itself, unless a zip file cannot hold it or unpacking could leave the folder."""
    parts = set(re.split(r"[/\\]", name))
    is_plain = name.isprintable() and len(name) <= _MAX_ENTRY and parts.isdisjoint(["", ".", ".."])
    return name if is_plain and "~" not in name else stem
