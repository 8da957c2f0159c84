"""Prints the tables on Phaser and PixiJS in docs/performance.md: python -m benchmarks.web_games"""

import tempfile
from pathlib import Path
from statistics import median

from benchmarks.lamp_fields import write_lamp_fields
from tests.browser import chromium
from tests.support import forge
from tests.web_games.games import ENGINES, Game

SIZE = (384, 216)
ROUNDS = 5
FRAMES = 16
CHANGES = 100
RAINY_NIGHT = "hold(1815688800, 'heavy_rain'); town.clock.paused = false; void town.addWalker()"
# The camera walks east. Reading a pixel waits for the GPU, which here is software on the CPU.
TIME_FRAMES = """([frames, width, height]) => {
  const costs = [0, 0];
  for (let frame = -2; frame < frames; frame++) {
    lookAt(town.player.x - width / 2 + frame, town.player.y - height / 2);
    const start = performance.now();
    step();
    const drawn = performance.now();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    if (frame < 0) continue;
    [drawn, performance.now()].forEach((end, at) => (costs[at] += (end - start) / frames));
  }
  return costs;
}"""
CHANGE_MAPS = """async (count) => {
  const names = Object.keys(town.bundle.town.maps);
  for (let change = 0; change < count; change++) {
    await town.enter(names[change % names.length]);
    step();
  }
}"""
COUNT_GPU_OBJECTS = """() => {
  window.alive = 0;
  for (const kind of ["Texture", "Buffer", "Framebuffer", "Program"]) {
    const [create, free] = [gl[`create${kind}`].bind(gl), gl[`delete${kind}`].bind(gl)];
    gl[`create${kind}`] = () => (alive++, create());
    gl[`delete${kind}`] = (object) => (object && alive--, free(object));
  }
}"""


def main(folder: Path) -> None:
    sample, large = folder / "sample", folder / "large"
    forge("init", sample)
    forge("init", large, "--generate", "512x384")
    lit = folder / "lamps"
    write_lamp_fields(lit)
    for project in (sample, large, lit):
        built = forge("build", project)
        if built.exit_code:
            raise SystemExit(built.output)
    pairs = {
        "40x30, then 512x384": [("sample", "town"), ("large", "town")],
        "10 lamps, then 1,000": [("lamps", "lamps-10"), ("lamps", "lamps-1000")],
    }
    frames = ["| Engine | Maps | Script, ms | Ratio | With the GPU, ms | Ratio |"]
    frames.append("|---|---|--:|--:|--:|--:|")
    memory = [
        f"| Engine | Heap, MB | After {CHANGES} changes | After {2 * CHANGES} | New GPU objects |"
    ]
    memory.append("|---|--:|--:|--:|--:|")
    with chromium() as browser:
        for engine in ENGINES:
            outputs = {project.name: project / "out" for project in (sample, large, lit)}
            games = [Game(browser, engine, SIZE, outputs) for _ in range(2)]
            for label, pair in pairs.items():
                frames.append(f"| {engine} | {label} | {_frame_costs(games, pair)} |")
            memory.append(f"| {engine} | {_memory(games[0])} |")
            for game in games:
                if game.complaints:
                    raise SystemExit("\n".join(game.complaints))
                game.page.close()
    print(*frames, "", *memory, sep="\n")


def _frame_costs(games: list[Game], pair: list[tuple[str, str]]) -> str:
    """The two take turns, so that a busy machine slows both alike."""
    for game, (bundle, name) in zip(games, pair, strict=True):
        game.open(bundle, map=name)
        game.run(RAINY_NIGHT)
    rounds = [[game.run(TIME_FRAMES, [FRAMES, *SIZE]) for game in games] for _ in range(ROUNDS)]
    columns = []
    for part in (0, 1):
        few, many = (median(costs[which][part] for costs in rounds) for which in (0, 1))
        columns.append(f"{few:.1f}, {many:.1f} | {many / few:.2f}")
    return " | ".join(columns)


def _memory(game: Game) -> str:
    tools = game.page.context.new_cdp_session(game.page)

    def heap_after(changes: int) -> str:
        game.run(CHANGE_MAPS, changes)
        tools.send("HeapProfiler.collectGarbage")
        usage = tools.send("Runtime.getHeapUsage")
        return f"{(usage['usedSize'] + usage.get('backingStorageSize', 0)) / 1e6:.1f}"

    game.open("sample")
    game.run(RAINY_NIGHT)
    first = heap_after(8)
    game.run(COUNT_GPU_OBJECTS)
    return " | ".join([first, heap_after(CHANGES), heap_after(CHANGES), str(game.run("alive"))])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
