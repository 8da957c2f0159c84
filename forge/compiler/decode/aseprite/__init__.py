"""Aseprite's own files, read with no Aseprite installed."""

from forge.compiler.decode.aseprite.document import Document, read_aseprite
from forge.compiler.decode.aseprite.parse import is_aseprite

__all__ = ["Document", "is_aseprite", "read_aseprite"]
