"""The ways in which YAML misreads what a designer meant, each with its cure."""

import re
import unicodedata
from collections.abc import Iterable

from forge.compiler.recipe.nodes import Scalar, SourceFile, indent_of
from forge.diagnostics import Diagnostic, Position

_QUOTED = re.compile(r"""(?<![^\s\[{,])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')""")
_COMMENT = re.compile(r"(?<![^\s\[{,])#")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}(?:[0-9a-fA-F]{2})?(?=\s*(?:[,:\]}#]|$))")
_LEGEND_LINE = re.compile(r"#\s?:\s*\S")
_BLOCK_KEY = re.compile(r"\s*(grid|plan|pixels|footprint|layout|corners):\s*(#.*)?$")
_ODD_SPACE = re.compile(r"(?:^ *-?|:)([\u00a0\u2002-\u200a\u202f\u3000])")
_SPECIAL_KEY = re.compile(r"(?:^|[{,])\s*([*&!|>%@`\[\]{},:?\"'-]):\s")


def taken_for_comment(file: SourceFile, lines: Iterable[int]) -> Diagnostic | None:
    """The first colour or legend entry on these lines that a # turned into a comment."""
    for number in lines:
        line = file.lines[number] if number < len(file.lines) else ""
        if "#" not in line:
            continue
        comment = _COMMENT.search(_QUOTED.sub(lambda quoted: "q" * len(quoted[0]), line))
        if comment is None:
            continue
        position = file.position(number, comment.start())
        if colour := _COLOUR.match(line, comment.start()):
            message = f"YAML takes the colour {colour[0]} for a comment"
            hint = f'quote it, as "{colour[0]}", or leave out the #'
            return Diagnostic("error", "unquoted-hash", message, position, hint)
        if _LEGEND_LINE.match(line, comment.start()):
            message = "YAML takes the entry for '#' for a comment"
            return Diagnostic("error", "unquoted-hash", message, position, 'quote it, as "#":')
    return None


def odd_space(file: SourceFile, lines: Iterable[int]) -> Diagnostic | None:
    """A space that YAML takes for a letter, where the syntax needs a plain one."""
    for number in lines:
        if odd := _ODD_SPACE.search(file.lines[number]):
            message = f"YAML takes this {unicodedata.name(odd[1]).lower()} for a letter"
            position = file.position(number, odd.start(1))
            return Diagnostic("error", "yaml-syntax", message, position, "type a plain space")
    return None


def needs_bar(position: Position, folded: bool = False) -> Diagnostic:
    cause = "'>' joins these rows into one line" if folded else "these rows need a '|' before them"
    hint = "write '|' after the colon, and the rows indented below it"
    return Diagnostic("error", "block-style", cause, position, hint)


def row_fell_out(block: Scalar, parent_column: int) -> Diagnostic | None:
    """A row that ended its block by being indented less than the first."""
    lines = block.file.lines
    rows = block.text.rstrip("\n").split("\n")
    last = block.line + len(rows)
    if not rows[-1] or last >= len(lines):
        return None
    after = next((number for number in range(last + 1, len(lines)) if lines[number]), None)
    if after is None:
        return None
    text, indent = lines[after].lstrip(" "), indent_of(lines[after])
    is_comment = text.startswith("#")
    if is_comment:
        as_wide = len(text) == len(rows[-1])
        adjoins = after == last + 1
        if " " in text or not (indent > parent_column or (as_wide and adjoins)):
            return None
    elif indent <= parent_column or text.startswith("\t"):
        return None
    block_indent = len(lines[last]) - len(rows[-1])
    fate = "takes it for a comment" if is_comment else "ends the block before it"
    return Diagnostic(
        "error",
        "block-indent",
        f"this row is indented {indent} spaces and the first {block_indent}, so YAML {fate}",
        block.file.position(after, indent),
        "indent every row of the block alike",
    )


def syntax_error(
    file: SourceFile, problem: str, line: int, column: int, context_line: int
) -> Diagnostic:
    """Names the likely cause of what the parser could not read."""
    for number, text in enumerate(file.lines):
        if text.startswith(("<<<<<<< ", ">>>>>>> ")):
            message, hint = "this file holds a merge conflict", "finish the merge"
            return Diagnostic("error", "merge-conflict", message, file.position(number, 0), hint)
    line = min(line, len(file.lines) - 1)
    text = file.lines[line]
    if "\t" in text[: len(text) - len(text.lstrip())] or text[column : column + 1] == "\t":
        position = file.position(line, text.index("\t"))
        return Diagnostic("error", "tab", "YAML allows no tab here", position, "indent with spaces")
    if (key_line := _block_key_above(file, line)) is not None:
        return needs_bar(file.position(key_line, indent_of(file.lines[key_line])))
    if hidden := taken_for_comment(file, range(min(context_line, line), line + 1)):
        return hidden
    if odd := odd_space(file, range(max(min(context_line, line - 1), 0), line + 1)):
        return odd
    for number in (line, context_line):
        if special := _SPECIAL_KEY.search(file.lines[min(number, line)]):
            quoted = "'\"'" if special[1] == '"' else f'"{special[1]}"'
            message = f"the character {special[1]} has a meaning in YAML"
            position = file.position(number, special.start(1))
            return Diagnostic("error", "yaml-syntax", message, position, f"quote it, as {quoted}:")
    hint = "look at the indentation, quotes and brackets here and just above"
    if text.lstrip().startswith("```"):
        hint = "remove the ``` lines, which belong to the page that this was copied from"
    elif "escape" in problem or "hexdecimal" in problem:
        hint = "in double quotes \\ begins an escape; use single quotes, or / in a path"
    message = f"this is not valid YAML: {problem}"
    return Diagnostic("error", "yaml-syntax", message, file.position(line, column), hint)


def _block_key_above(file: SourceFile, line: int) -> int | None:
    """The line of a `grid:` or the like with no `|`, if `line` is indented below it."""
    indent = indent_of(file.lines[line])
    for number in range(line - 1, -1, -1):
        text = file.lines[number]
        if text and indent_of(text) < indent:
            return number if _BLOCK_KEY.match(text) else None
    return None
