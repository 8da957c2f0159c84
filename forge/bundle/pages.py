"""An atlas's pages, which in memory lie one below the other."""

from forge.raster.arrays import Pixels


def page_file(first: str, page: int) -> str:
    """town.png, town-2.png and so on."""
    stem, _, suffix = first.rpartition(".")
    return f"{stem}-{page + 1}.{suffix}" if page else first


def cut_pages(atlas: Pixels, page_height: int, first: str) -> dict[str, Pixels]:
    """Views of it, by their files. A `page_height` of 0 stands for a single page."""
    height = page_height or len(atlas)
    tops = range(0, len(atlas), height)
    return {page_file(first, page): atlas[top : top + height] for page, top in enumerate(tops)}
