"""A game of many Tiled maps that share a few large tilesets. The last release reads it too."""

import base64
import shutil
import zlib
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image

TUXEMON = Path(__file__).parents[2] / "shared/samples/tuxemon/mods/tuxemon"
MAP_COUNT = 150
_SETS_OF_ART = 6  # so that the game draws some thousands of tiles, as a real one does


def write_whole_game(folder: Path, map_count: int = MAP_COUNT) -> Path:
    """Every map is one of a few originals, rolled round and drawn with other tiles."""
    if TUXEMON.is_dir():
        shutil.copytree(TUXEMON / "gfx", folder / "gfx", copy_function=shutil.copyfile)
        originals = [file.read_text("utf-8") for file in sorted(TUXEMON.glob("maps/*.tmx"))]
    else:
        originals = _invent_originals(folder / "gfx")
    (folder / "maps").mkdir()
    (folder / "town").mkdir()
    entries = []
    for number in range(map_count):
        turn, which = divmod(number, len(originals))
        root = ElementTree.fromstring(originals[which])
        _vary(root, turn)
        ElementTree.ElementTree(root).write(folder / f"maps/map-{number}.tmx", "utf-8")
        _, *props, top = (layer.get("name") for layer in root.iter("layer"))
        kinds = "".join(f"{name}: prop, " for name in props) + f"{top}: overhead"
        source = f"{{map: ../maps/map-{number}.tmx, layers: {{{kinds}}}}}"
        entries.append(f"  map-{number}: {{arrival: [0, 0], tiled: {source}}}\n")
    (folder / "town/game.yaml").write_text("maps:\n" + "".join(entries), encoding="utf-8")
    return folder


def rolled(text: str) -> str:
    """A map with its art moved by a cell."""
    root = ElementTree.fromstring(text)
    _vary(root, _SETS_OF_ART)
    return ElementTree.tostring(root, "unicode")


def _vary(root: ElementTree.Element, turn: int) -> None:
    for data in root.iter("data"):
        gids = np.frombuffer(zlib.decompress(base64.b64decode(data.text or "")), "<u4")
        data.text = _encoded(np.roll(np.where(gids, gids + turn % _SETS_OF_ART * 7, 0), turn))


def _encoded(gids: np.ndarray) -> str:
    return base64.b64encode(zlib.compress(gids.astype("<u4").tobytes())).decode()


def _invent_originals(folder: Path) -> list[str]:
    """Three maps on four tilesets of 2,048 tiles, of which a quarter have properties."""
    folder.mkdir(parents=True)
    chance = np.random.default_rng(1)
    cell = 'tilewidth="16" tileheight="16"'
    listed = '<properties><property name="surface" value="soft"/></properties>'
    tilesets = ""
    for number in range(4):
        colours = chance.integers(256, size=(32, 4), dtype=np.uint8) | np.uint8([0, 0, 0, 255])
        blocks = colours[chance.integers(len(colours), size=(256, 128))]
        Image.fromarray(blocks.repeat(4, 0).repeat(4, 1)).save(folder / f"{number}.png")
        tiles = "".join(f'<tile id="{n}">{listed}</tile>\n' for n in range(0, 2048, 4))
        (folder / f"{number}.tsx").write_text(
            f'<tileset name="set-{number}" {cell}><image source="{number}.png"/>{tiles}</tileset>',
            encoding="utf-8",
        )
        tilesets += f'<tileset firstgid="{1 + 2048 * number}" source="../gfx/{number}.tsx"/>'

    def layer(name: str, side: int, share: float) -> str:
        gids = chance.choice(chance.integers(1, 8000, 60), side * side)
        cells = _encoded(gids * (chance.random(side * side) < share))
        data = f'<data encoding="base64" compression="zlib">{cells}</data>'
        return f'<layer name="{name}" width="{side}" height="{side}">{data}</layer>'

    shares = {"Ground": 1, "Things": 0.2, "More things": 0.1, "Above": 0.05}
    return [
        f'<map orientation="orthogonal" width="{side}" height="{side}" {cell}>{tilesets}'
        f"{''.join(layer(name, side, share) for name, share in shares.items())}</map>"
        for side in (40, 40, 12)
    ]
