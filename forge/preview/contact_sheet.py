"""A labelled sheet of every tile, with its shaded and lit variants, and every sprite."""

import re
from functools import lru_cache
from math import isqrt
from typing import get_args

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from forge.bundle.model import Bundle, Kind
from forge.preview.lettering import Ink, text_width, write
from forge.preview.swatches import Card, Swatch, sprite_cards, tile_cards
from forge.raster.arrays import Pixels

_PAPER: Ink = (24, 21, 36, 255)
_CARD: Ink = (40, 37, 56, 255)
_TITLE_INK: Ink = (240, 236, 246, 255)
_CAPTION_INK: Ink = (170, 166, 192, 255)
_VARIANT_INK: Ink = (244, 196, 104, 255)
_CHEQUER = np.array([(104, 104, 122, 255), (116, 116, 134, 255)], np.uint8)

_HEADING_PX, _TITLE_PX, _CAPTION_PX = 22, 14, 11
_MARGIN_PX, _PADDING_PX, _GAP_PX, _CHEQUER_PX = 20, 8, 6, 6
_LEAST_TILE_PX = 48
_MOST_SPRITE_PX = 256
_LEAST_PAGE_PX = 1400
_SECTIONS = (*get_args(Kind), "building", "other", "sprites")


def draw_contact_sheet(bundle: Bundle) -> Pixels:
    zoom = -(-_LEAST_TILE_PX // bundle.town.tile_size)
    cards = [
        (card, [_draw_swatch(swatch, zoom, card) for swatch in card.swatches])
        for card in (*tile_cards(bundle), *sprite_cards(bundle))
    ]
    area = sum(swatch.width * swatch.height for _, swatches in cards for swatch in swatches)
    page_px = max(isqrt(area), _LEAST_PAGE_PX)
    blocks = []
    for section in _SECTIONS:
        drawn = [
            _draw_card(card.title, swatches, page_px)
            for card, swatches in cards
            if card.section == section
        ]
        if drawn:
            # Cards of one height share a shelf, where they stay in the order of their names.
            shelves = _shelved(sorted(drawn, key=lambda card: card.height), page_px, _PAPER)
            blocks.append(_titled(shelves, section, _HEADING_PX, 0, _PAPER))
    page = _shelved(blocks, page_px, _PAPER, _MARGIN_PX)
    return np.array(ImageOps.expand(page, _MARGIN_PX, _PAPER))


def _draw_swatch(swatch: Swatch, zoom: int, card: Card) -> Image.Image:
    art = Image.fromarray(swatch.pixels)
    if card.section == "sprites":
        zoom = max(min(zoom, _MOST_SPRITE_PX // max(art.size)), 1)
        art.thumbnail((_MOST_SPRITE_PX, _MOST_SPRITE_PX))
    art = art.resize((art.width * zoom, art.height * zoom), Image.Resampling.NEAREST)
    lines = [(text, _CAPTION_INK) for text in re.split("/|-(?=inner)", swatch.caption) if text]
    lines += [(swatch.variant, _VARIANT_INK)] if swatch.variant else []
    labels = [_draw_caption(text, ink) for text, ink in lines or [("", _CAPTION_INK)]]
    ys, xs = np.ogrid[: art.height, : art.width]
    chequer = Image.fromarray(_CHEQUER.take((xs // _CHEQUER_PX + ys // _CHEQUER_PX) & 1, axis=0))
    return _shelved([Image.alpha_composite(chequer, art), *labels], 0, _CARD, 0)


@lru_cache(maxsize=1024)  # lettering is slow, and most captions come many times
def _draw_caption(text: str, ink: Ink) -> Image.Image:
    image = Image.new("RGBA", (text_width(text, _CAPTION_PX) + 3, _CAPTION_PX + 4), _CARD)
    write(ImageDraw.Draw(image), (0, _CAPTION_PX + 1), text, _CAPTION_PX, ink)
    return image


def _draw_card(title: str, swatches: list[Image.Image], page_px: int) -> Image.Image:
    shelves = _shelved(swatches, page_px - 2 * _PADDING_PX, _CARD)
    return _titled(shelves, title, _TITLE_PX, _PADDING_PX, _CARD)


def _titled(
    body: Image.Image, title: str, text_px: int, padding_px: int, paper: Ink
) -> Image.Image:
    top = padding_px + text_px * 3 // 2
    width = max(body.width, text_width(title, text_px)) + 2 * padding_px
    image = Image.new("RGBA", (width, top + body.height + padding_px // 2), paper)
    write(ImageDraw.Draw(image), (padding_px, padding_px + text_px - 2), title, text_px, _TITLE_INK)
    image.paste(body, (padding_px, top))
    return image


def _shelved(
    images: list[Image.Image], width_px: int, paper: Ink, gap_px: int = _GAP_PX
) -> Image.Image:
    """Sets images left to right, on a new shelf whenever one would pass `width_px`."""
    corners = []
    x = y = right = bottom = 0
    for image in images:
        if x and x + image.width > width_px:
            x, y = 0, bottom + gap_px
        corners.append((x, y))
        right, bottom = max(right, x + image.width), max(bottom, y + image.height)
        x += image.width + gap_px
    shelves = Image.new("RGBA", (right, bottom), paper)
    for image, corner in zip(images, corners, strict=True):
        shelves.paste(image, corner)
    return shelves
