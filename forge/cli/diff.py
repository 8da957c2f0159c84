"""forge diff"""

from pathlib import Path
from typing import Annotated

from forge.cli.options import existing_folder, output_file
from forge.cli.printing import failures_exit, say
from forge.cli.progress import progress
from forge.cli.wrong_call import refusals_exit
from forge.diagnostics import Refusal


def diff(
    old: Annotated[Path, existing_folder("OLD", "The output folder as it was.")],
    new: Annotated[Path, existing_folder("NEW", "The output folder as it is.")],
    output: Annotated[Path | None, output_file("A .png of before, after and difference.")] = None,
) -> None:
    """Compare two bundles by what they look like.

    Exits 0 if they are alike, and 1 if not.
    """
    from forge.bundle.read import read_bundle
    from forge.preview.diff import compare

    with failures_exit(), progress("Comparing"):
        before, after = read_bundle(old), read_bundle(new)
        changes = compare(before, after)
    if output:
        from forge.cli.picture_file import save_picture, sources_near
        from forge.preview.diff_picture import diff_png

        with refusals_exit(), progress("Drawing"):
            if output.suffix.lower() != ".png":
                raise Refusal("bad-option", f"{output} is not a PNG's name", "end its name in .png")
            save_picture(output, diff_png(before, after, changes), sources_near(output))
    for changed in changes.maps:
        when = "" if changed.season == "summer" else f" in {changed.season}"
        say(f"map '{changed.name}'{when}:")
        for line in changed.lines:
            say(f"  {line}")
    for line in changes.lines:
        say(line)
    for line in changes.unseen:
        say(f"also: {line}")
    if changes.alike:
        say("The bundles look alike.")
    if output:
        say(f"Wrote {output}")
    if not changes.alike:
        raise SystemExit(1)
