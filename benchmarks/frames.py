"""Times the frames of the page that `forge serve` shows."""

from benchmarks.projects import ALL, Projects
from benchmarks.saves import served
from tests.browser import NO_GPU, chromium

FRAMES = 120
SCENES = {
    "Clear noon": "time=12:00",
    "Night, heavy rain": "time=22:00&weather=heavy_rain",
    "The day playing, every overlay": "time=17:00&show=grid,band,rows,collision,findings",
}
# Times the page's own work in each frame. The browser's compositing is not counted.
STOPWATCH = """
const request = requestAnimationFrame;
window.costs = [];
window.requestAnimationFrame = (frame) => request((now) => {
  const start = performance.now();
  frame(now);
  costs.push(performance.now() - start);
});
"""


def frames(projects: Projects) -> None:
    with served(projects.town(None, ALL)) as small, served(projects.town("512x384", ALL)) as large:
        _print_frames(small, large)


def _print_frames(small_address: str, large_address: str) -> None:
    print(f"\nMeans of {FRAMES} frames\n")
    print("| Frame | View, pixels | 40x30, ms | 512x384, ms | Ratio |\n|---|---|--:|--:|--:|")
    with chromium(NO_GPU) as browser:
        for label, settings in SCENES.items():
            for zoom in (2, 4):
                (view, small), (_, large) = (
                    _frame_cost(browser, f"{address}#zoom={zoom}&{settings}", "playing" in label)
                    for address in (small_address, large_address)
                )
                print(f"| {label} | {view} | {small:.1f} | {large:.1f} | {large / small:.2f} |")


def _frame_cost(browser, address: str, playing: bool) -> tuple[str, float]:
    with browser.new_page(viewport={"width": 1280, "height": 800}) as page:
        page.add_init_script(STOPWATCH)
        page.goto(address)
        page.wait_for_selector("#findings + span b[data-mood]")  # the server is idle again
        if playing:
            page.keyboard.press("Space")
        first = page.evaluate("costs.length") + 30  # once the script is compiled
        page.wait_for_function(f"costs.length >= {first + FRAMES}", polling=250, timeout=300_000)
        view = page.evaluate("`${town.width}x${town.height}`")
        return view, sum(page.evaluate("costs")[first : first + FRAMES]) / FRAMES
