"""Writes the file that `-o` names: whole, or not at all."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from forge.diagnostics import Refusal


def refuse_to_overwrite(path: Path, inputs: Iterable[Path]) -> None:
    for source in inputs:
        with suppress(OSError):  # one of the two does not exist
            if path.samefile(source):
                message = f"{path} is part of the art that the picture is made from"
                raise Refusal("cannot-write", message, "give -o another name")


def write_output(path: Path, data: bytes) -> None:
    target = Path(os.path.realpath(path))  # a link is written through, not replaced
    draft = target.parent / f".forge-{os.getpid()}.part"
    try:
        if not target.parent.exists():
            target.parent.mkdir(parents=True)
        draft.write_bytes(data)
        draft.replace(target)
    except OSError as error:
        hint = "give -o a file in a folder that you can write to"
        raise Refusal("cannot-write", f"cannot write {path}: {error.strerror}", hint) from None
    finally:
        with suppress(OSError):
            draft.unlink()
