"""Compresses a build's images on another core, while the build goes on."""

from collections.abc import Mapping
from concurrent.futures import Executor, Future

from forge.compiler.memo import Memo
from forge.raster.arrays import Pixels
from forge.raster.paletted import Image, Paletted, paletted
from forge.raster.png_write import encode_paletted_png, encode_png
from forge.steps import counting


class PngFiles:
    def __init__(self, thread: Executor, memo: Memo) -> None:
        self._thread, self._memo = thread, memo
        self._begun: dict[str, tuple[Image, Future[bytes]]] = {}

    def begin(self, images: Mapping[str, Image]) -> None:
        for name, image in images.items():
            self._begun[name] = image, self._thread.submit(self._encode, name, image)

    def begin_as_paletted(self, images: dict[str, Pixels]) -> None:
        self.begin({name: self._memo.call(paletted, images[name], about=name) for name in images})

    def finish(self) -> dict[str, bytes]:
        """The caller takes on those that the thread has not reached, from the last one back."""
        files = {}
        for name in counting("Encoding images", [*reversed(self._begun)], "images"):
            image, future = self._begun[name]
            files[name] = self._encode(name, image) if future.cancel() else future.result()
        return files

    def _encode(self, name: str, image: Image) -> bytes:
        if isinstance(image, Paletted):
            return self._memo.call(encode_paletted_png, image, about=name)
        return self._memo.call(encode_png, image, about=name)
