"""The credits file, from what sheets say of their origin."""

from forge.compiler.recipe.kit import SheetSpec

CREDITS_FILE = "CREDITS.txt"


def credits_files(sheets: dict[str, SheetSpec]) -> dict[str, bytes]:
    entries = []
    for name, sheet in sheets.items():
        facts = {
            "Author": sheet.author,
            "Licence": sheet.licence,
            "Source": sheet.source,
            "SHA-256": sheet.sha256 and sheet.sha256.lower(),
        }
        lines = [f"  {label}: {' '.join(fact.split())}\n" for label, fact in facts.items() if fact]
        if lines:
            entries.append(f"\n{name}\n{''.join(lines)}")
    return {CREDITS_FILE: f"Art credits\n{''.join(entries)}".encode()} if entries else {}
