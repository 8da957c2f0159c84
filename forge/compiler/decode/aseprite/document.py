"""An Aseprite file as recipes see it: frames, layers, tags and slices."""

from collections.abc import Iterator, Mapping, Sequence

from forge.compiler.decode.aseprite.flatten import flatten_frame
from forge.compiler.decode.aseprite.model import AsepriteSprite, Rect
from forge.compiler.decode.aseprite.names import only_one_called
from forge.compiler.decode.aseprite.parse import parse_sprite
from forge.diagnostics import Refusal, counted
from forge.raster.arrays import Pixels


class _TagFrames(Mapping[str, list[int]]):
    """One loop of each tag, in playing order. A faulty tag is refused only when it is used."""

    def __init__(self, sprite: AsepriteSprite) -> None:
        self._tags, self._frame_count = sprite.tags, len(sprite.frames)
        self._names = dict.fromkeys(tag.name for tag in sprite.tags)

    def __getitem__(self, name: str) -> list[int]:
        if name not in self._names:
            raise KeyError(name)
        tag = only_one_called("tag", name, self._tags)
        frames = list(range(tag.first, min(tag.last + 1, self._frame_count)))
        if not frames:
            raise Refusal("aseprite-tag", f"tag '{name}' has no frames", "set them in Aseprite")
        if tag.backwards:
            frames.reverse()
        return frames + frames[-2:0:-1] if tag.ping_pong else frames

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class AsepriteDocument:
    """Frames count from 0. Every method raises `Refusal` for what the file does not have."""

    def __init__(self, sprite: AsepriteSprite) -> None:
        self._sprite = sprite
        self.frame_count = len(sprite.frames)
        self.durations_ms = [frame.duration_ms for frame in sprite.frames]
        self.tags: Mapping[str, list[int]] = _TagFrames(sprite)
        self.hidden_layer_names = [layer.name for layer in sprite.layers if not layer.visible]
        self.slice_names = [entry.name for entry in sprite.slices]

    def flatten(
        self, frame: int = 0, layers: Sequence[str] | None = None, besides: Sequence[str] = ()
    ) -> Pixels:
        """`layers`, or the visible ones, and those `besides`. What is named shows if hidden."""
        self._check_frame(frame)
        return flatten_frame(self._sprite, self._sprite.frames[frame], layers, besides)

    def slice_rect(self, name: str, frame: int = 0) -> Rect:
        """(x, y, width, height) in pixels, always on the canvas."""
        self._check_frame(frame)
        rects = only_one_called("slice", name, self._sprite.slices).rects
        begun = [start for start in rects if start <= frame]
        x, y, width, height = rects[max(begun)] if begun else (0, 0, 0, 0)
        if not width or not height:
            starts = [start for start, rect in rects.items() if all(rect[2:])]
            hint = f"it is there in frame {min(starts)}" if starts else "draw it again in Aseprite"
            raise Refusal("aseprite-slice", f"slice '{name}' is empty in frame {frame}", hint)
        if min(x, y) < 0 or x + width > self._sprite.width or y + height > self._sprite.height:
            message = f"slice '{name}' reaches past the edge of the canvas"
            raise Refusal("aseprite-slice", message, "move or shrink it in Aseprite")
        return x, y, width, height

    def _check_frame(self, frame: int) -> None:
        if not 0 <= frame < self.frame_count:
            raise Refusal(
                "aseprite-frame",
                f"there is no frame {frame}: the file has {counted(self.frame_count, 'frame')}",
                f"frames count from 0 here, so the last is {self.frame_count - 1}",
            )


def read_aseprite(data: bytes) -> AsepriteDocument:
    return AsepriteDocument(parse_sprite(data))
