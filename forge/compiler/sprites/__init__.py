"""Weather, air and walkers: painted with integers from parameters, or taken from an artist."""

from forge.compiler.sprites.painted import PaintedSprite
from forge.compiler.sprites.section import paint_sprites

__all__ = ["PaintedSprite", "paint_sprites"]
