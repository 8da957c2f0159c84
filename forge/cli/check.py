"""forge check"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from msgspec.structs import replace

from forge.cli.options import OutFolder, Project, flag, option
from forge.cli.paths import ignored_output
from forge.cli.printing import print_diagnostics, say, tally
from forge.cli.progress import progress
from forge.diagnostics import Diagnostic, Failure, Note, Position

if TYPE_CHECKING:
    from forge.check.run import FindingGroup


def check(
    project: Project = Path(),
    out: OutFolder = None,
    bundle: Annotated[
        Path | None,
        typer.Option(
            exists=True, file_okay=False, metavar="DIR", help="Check a bundle alone, no recipes."
        ),
    ] = None,
    strict: Annotated[bool, flag("--strict", "Make warnings errors.")] = False,
    output_format: Annotated[
        Literal["text", "json", "github", "sarif"],
        option("--format", None, "How to print what is found."),
    ] = "text",
    explain: Annotated[
        str | None, option("--explain", "ID", "Print a rule's reason, and check nothing.")
    ] = None,
) -> None:
    """Check the town against the rules, and that out/ is current."""
    from forge.check.run import FindingGroup

    if explain is not None:
        _explain(explain)
        return
    if bundle and (out or project != Path()):
        raise typer.BadParameter("it takes the place of PROJECT and --out", param_hint="--bundle")
    folder = bundle or out or project / "out"
    try:
        with progress("Checking"):
            entries = _check_bundle(bundle) if bundle else _check_project(project, folder)
    except Failure as failure:
        entries = [FindingGroup(found) for found in failure.diagnostics]
    entries = _with_ignored_output(entries, folder)
    if strict:
        entries = [
            replace(entry, diagnostic=replace(entry.diagnostic, severity="error"))
            if entry.diagnostic.severity == "warning"
            else entry
            for entry in entries
        ]
    failed = any(entry.diagnostic.severity == "error" for entry in entries)
    if output_format == "text":
        diagnostics = [entry.diagnostic for entry in entries]
        print_diagnostics(diagnostics)
        outcome = "Check failed" if failed else "Check passed"
        say(f"{outcome}: {tally(diagnostics) or 'nothing found'}.", err=failed)
    else:
        from forge.cli.ci_formats import as_github, as_json, as_sarif

        if output_format == "sarif":
            typer.echo(as_sarif(entries, _main_file(project, bundle)), nl=False)
        else:
            typer.echo((as_json if output_format == "json" else as_github)(entries), nl=False)
    if failed:
        raise SystemExit(1)


def _check_bundle(folder: Path) -> "list[FindingGroup]":
    from forge.bundle.model import TOWN_FILE
    from forge.bundle.read import read_bundle
    from forge.check.run import OneFile, run_checks
    from forge.check.subject import Subject

    subject = Subject(read_bundle(folder), folder=folder)
    return run_checks(subject, OneFile((folder / TOWN_FILE).as_posix()))


def _check_project(project: Path, out: Path) -> "list[FindingGroup]":
    from forge.bundle.read import read_back
    from forge.check.run import run_checks
    from forge.check.stale import beside_disk
    from forge.check.subject import Recipes, Subject
    from forge.project import build_project

    build = build_project(project)
    files = [beside_disk(out / name, data) for name, data in sorted(build.files.items())]
    lock = None
    if build.lock_text is not None:
        lock = beside_disk(project / "forge.lock", build.lock_text.encode())
    bundle = read_back(build.files, build.bundle.images, out)
    subject = Subject(bundle, Recipes(build.facts, files, lock))
    return run_checks(subject, build.source_map, build.warnings)


def _with_ignored_output(entries: "list[FindingGroup]", out: Path) -> "list[FindingGroup]":
    """Output that git ignores is there for its author, and missing in CI."""
    for index, entry in enumerate(entries):
        if entry.diagnostic.rule == "out-missing":
            if ignored := ignored_output(out):
                found = replace(entry.diagnostic, notes=(*entry.diagnostic.notes, Note(ignored)))
                return [*entries[:index], replace(entry, diagnostic=found), *entries[index + 1 :]]
            break
    return entries


def _main_file(project: Path, bundle: Path | None) -> Position:
    """Stands for the whole of what was checked."""
    from forge.bundle.model import TOWN_FILE
    from forge.compiler.recipe.load import RECIPE_FOLDERS, recipe_files

    try:
        return Position(str(bundle / TOWN_FILE if bundle else recipe_files(project)[0]))
    except Failure:
        return Position(str(project / RECIPE_FOLDERS[0]))


def _explain(rule_id: str) -> None:
    from difflib import get_close_matches

    from forge.check.catalogue import RULES

    if rule_id not in RULES:
        near = [known for known in RULES if rule_id.casefold() in known]
        near = near or get_close_matches(rule_id.casefold(), RULES, cutoff=0.75)
        listed = f"the rules are {', '.join(sorted(RULES))}"
        hint = f"did you mean {' or '.join(near)}?" if 0 < len(near) < 7 else listed
        message = f"'{rule_id}' is not a rule of the check"
        if not near:
            message += "; an error that stops a build is explained by its own hint"
        print_diagnostics([Diagnostic("error", "unknown-rule", message, None, hint)])
        raise SystemExit(2)
    rule = RULES[rule_id]
    typer.echo(f"{rule.severity}[{rule.id}]: {rule.reason}")
