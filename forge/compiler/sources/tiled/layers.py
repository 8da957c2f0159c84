"""Opens a map's groups, and says what each layer inherits from those round it."""

from collections.abc import Iterator
from typing import get_args

from msgspec import Struct

from forge.compiler.art.picture import Rgba
from forge.compiler.recipe.tiled import LayerKind
from forge.compiler.sources.drawn.model import NO_TINT
from forge.compiler.sources.tiled.custom_types import CustomTypes
from forge.compiler.sources.tiled.document import TiledLayer
from forge.diagnostics import Refusal

_KINDS: dict[str, LayerKind] = {kind: kind for kind in get_args(LayerKind)}


class LayerSetting(Struct, frozen=True):
    """What a group hands down."""

    names: tuple[str, ...] = ()  # from the outermost group to the layer itself
    kind: LayerKind | None = None
    visible: bool = True
    offset_px: tuple[float, float] = (0, 0)
    tint: Rgba = NO_TINT  # with the opacity in its alpha
    parallax: bool = False
    mode: str = "normal"


class FlatLayer(Struct, frozen=True):
    source: TiledLayer
    setting: LayerSetting

    @property
    def path(self) -> str:
        return "/".join(self.setting.names)

    @property
    def is_drawn(self) -> bool:
        return self.setting.visible and self.setting.kind not in ("ignore", "collision")


def flatten(
    layers: list[TiledLayer],
    kinds: dict[str, LayerKind],
    types: CustomTypes,
    outer: LayerSetting | None = None,
) -> Iterator[FlatLayer]:
    """Every layer and group, from the bottom up. `kinds` are the recipe's."""
    outer = outer or LayerSetting()
    for layer in layers:
        names = (*outer.names, layer.name)
        kind = kinds.get("/".join(names)) or kinds.get(layer.name) or _own_kind(layer, types)
        tint = _multiplied(read_colour(layer.tintcolor), (*NO_TINT[:3], int(layer.opacity * 255)))
        setting = LayerSetting(
            names,
            "ignore" if outer.kind == "ignore" else kind or outer.kind,
            outer.visible and layer.visible,
            (outer.offset_px[0] + layer.offsetx, outer.offset_px[1] + layer.offsety),
            _multiplied(outer.tint, tint),
            outer.parallax or (layer.parallaxx, layer.parallaxy) != (1, 1),
            outer.mode if layer.mode == "normal" else layer.mode,
        )
        yield FlatLayer(layer, setting)
        yield from flatten(layer.layers, kinds, types, setting)


def refuse_undrawable(layer: FlatLayer) -> None:
    source, setting = layer.source, layer.setting
    leave_out = "hide it in Tiled, or give it the kind `ignore` under `layers`"
    if source.type in ("objectgroup", "group", "imagelayer"):
        return
    if source.type != "tilelayer":
        what, hint = f"is of the unknown type '{source.type}'", leave_out
    elif setting.mode != "normal":
        what, hint = f"has the blend mode '{setting.mode}'", f"set it to Normal, {leave_out}"
    else:
        return
    message = f"the layer '{source.name}' {what}, which forge cannot draw"
    raise Refusal("tiled-unsupported", message, hint)


def read_colour(text: str) -> Rgba:
    alpha, red, green, blue = bytes.fromhex(text.removeprefix("#")).rjust(4, b"\xff")
    return red, green, blue, alpha


def _multiplied(one: Rgba, other: Rgba) -> Rgba:
    red, green, blue, alpha = ((a * b + 127) // 255 for a, b in zip(one, other, strict=True))
    return red, green, blue, alpha


def _own_kind(layer: TiledLayer, types: CustomTypes) -> LayerKind | None:
    values = types.values({"layer"}, layer)
    # `role` is how forge's own export marks its collision and overhead layers.
    role = values.get("role") if values.get("role") in ("collision", "overhead") else None
    words = (values.get("kind"), layer.class_name.lower() != "building" and layer.class_name, role)
    return next(filter(None, (_KINDS.get(str(word).lower()) for word in words)), None)
