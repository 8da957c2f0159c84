"""Aseprite's own files, read with no Aseprite installed."""

from forge.compiler.decode.aseprite.document import AsepriteDocument, read_aseprite
from forge.compiler.decode.aseprite.parse import is_aseprite

__all__ = ["AsepriteDocument", "is_aseprite", "read_aseprite"]
