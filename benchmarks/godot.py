"""Prints the tables on Godot in docs/performance.md: python -m benchmarks.godot"""

import tempfile
from pathlib import Path
from statistics import median

from benchmarks.lamp_fields import write_lamp_fields
from forge.sky import read_town
from tests.godot.support import probe
from tests.support import forge

SIZE = (384, 216)
ROUNDS = 7
FRAMES = 16
CHANGES = 100


def main(folder: Path) -> None:
    sample, large, lit = folder / "sample", folder / "large", folder / "lamps"
    forge("init", sample, "--game", "godot")
    forge("init", large, "--generate", "512x384")
    write_lamp_fields(lit)
    for project in (sample, large, lit):
        built = forge("build", project)
        if built.exit_code:
            raise SystemExit(built.output)
    scenes = [(sample, "town"), (large, "town"), (lit, "lamps-10"), (lit, "lamps-1000")]
    job = {
        "scenes": [(project / "out", name) for project, name in scenes],
        "maps": list(read_town(sample / "out").maps),
        "size": SIZE,
        "rounds": ROUNDS,
        "frames": FRAMES,
        "changes": CHANGES,
    }
    script, window = Path(__file__).with_suffix(".gd"), ("--resolution", "64x64")
    found, complaints = probe(
        sample, script, job, "--path", "game", *window, screen=True, seconds=600
    )
    if complaints:
        raise SystemExit("\n".join(complaints))

    costs = [[median(part) for part in zip(*rounds, strict=True)] for rounds in found["frames"]]
    print("| Maps | Script, ms | Ratio | With the GPU, ms | Ratio |\n|---|--:|--:|--:|--:|")
    for label, pair in (("40x30, then 512x384", costs[:2]), ("10 lamps, then 1,000", costs[2:])):
        cells = (f"{a:.1f}, {b:.1f} | {b / a:.2f}" for a, b in zip(*pair, strict=True))
        print(f"| {label} | {' | '.join(cells)} |")
    print("\n| Changes of map | Memory, MB | On the GPU, MB | Objects |\n|--:|--:|--:|--:|")
    for batch, (memory, video, objects) in enumerate(found["memory"]):
        print(f"| {batch * CHANGES} | {memory / 1e6:.2f} | {video / 1e6:.2f} | {objects:.0f} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
