"""Types a tree of text by the recipe model, reporting every misfit."""

from collections.abc import Iterable
from collections.abc import Sequence as Several
from operator import is_
from typing import Any, TypeVar

from forge.compiler.recipe import pitfalls
from forge.compiler.recipe.nodes import Mapping, Node, Scalar, Sequence
from forge.compiler.recipe.parse import given_twice
from forge.compiler.recipe.scalars import bound_fault, parse_free_form, parse_scalar, text_fault
from forge.compiler.recipe.shapes import Shape, Sort, fields_of, shape_of
from forge.diagnostics import Diagnostic, counted, did_you_mean

T = TypeVar("T")

_NODE_TYPES: dict[Sort, type[Node]] = {
    "struct": Mapping,
    "dict": Mapping,
    "list": Sequence,
    "tuple": Sequence,
}
_EXPECTED: dict[Sort, str] = {
    "text": "text",
    "whole": "a whole number",
    "number": "a number",
    "truth": "true or false",
    "list": "a list",
    "dict": "keys and values",
    "struct": "keys and values",
}


def read_typed(root: Node, model: type[T]) -> tuple[T, list[Diagnostic]]:
    """The model is only meaningful if there are no faults."""
    reader = _TypedReader()
    return reader.read(root, shape_of(model)), reader.faults


class _TypedReader:
    def __init__(self) -> None:
        self.faults: list[Diagnostic] = []

    def read(self, node: Node, shape: Shape) -> Any:
        sort = shape.sort
        if sort == "any":
            return self._free_form(node)
        if shape.form == "block":
            return self._block(node)
        if isinstance(node, Scalar):
            return self._scalar(node, shape)
        if sort == "choice":
            return self._choice(node, shape)
        if isinstance(node, Mapping) and sort in ("struct", "dict"):
            return self._mapping(node, shape)
        if isinstance(node, Sequence) and sort in ("list", "tuple"):
            return self._list(node, shape) if sort == "list" else self._tuple(node, shape)
        return self._misfit(node, [shape])

    def _mapping(self, node: Mapping, shape: Shape) -> Any:
        # A copy that was given other entries has its original's `typed` still.
        read_as = shape, node.values, node.keys
        if node.typed and all(map(is_, read_as, node.typed)):
            return node.typed[-1]
        faults = len(self.faults)
        value = self._struct(node, shape) if shape.sort == "struct" else self._dict(node, shape)
        if len(self.faults) == faults:
            node.typed = *read_as, value
        return value

    def _scalar(self, node: Scalar, shape: Shape) -> Any:
        text, sort = node.text, shape.sort
        if len(text) <= len("null") and node.is_null:
            if self._was_taken_for_comment(node) or shape.optional:
                return None
            if sort in ("struct", "dict"):
                return self.read(Mapping(node.file, node.line, node.column, {}, {}, False), shape)
            if sort == "list":
                return self.read(Sequence(node.file, node.line, node.column, [], False), shape)
            if node.is_blank:
                return self._misfit(node, shape.parts if sort == "choice" else [shape])
        if sort == "choice":
            return self._choice(node, shape)
        value = text if sort == "text" else parse_scalar(text, shape)
        if value is None:
            return self._misfit(node, [shape])
        fault = (
            text_fault(text, shape) if isinstance(value, str) else bound_fault(value, text, shape)
        )
        if fault:
            self.faults.append(fault.at(node.position))
        return value

    def _choice(self, node: Node, shape: Shape) -> Any:
        fitting = [one for one in shape.parts if type(node) is _NODE_TYPES.get(one.sort, Scalar)]
        if len(fitting) > 1:
            fitting = [max(fitting, key=lambda one: _fit(node, one))]
        return self.read(node, fitting[0]) if fitting else self._misfit(node, shape.parts)

    def _struct(self, node: Mapping, shape: Shape) -> Any:
        fields = fields_of(shape.struct)
        given: dict[str, Any] = {}
        hints = []
        for key, value in node.values.items():
            field = fields.get(key.lower())
            if field is None:
                hints.append(self._unknown_key(node, key, fields))
            elif field.attribute in given:
                first = next(other for other in node.keys if other.lower() == key.lower())
                self.faults.append(given_twice(node.keys[key], node.keys[first]))
            else:
                given[field.attribute] = self.read(value, field.shape)
        missing = [key for key, f in fields.items() if f.required and f.attribute not in given]
        for key in missing:
            if not any(hint.endswith(f"'{key}'?") for hint in hints):
                meaning = fields[key].shape.description or ""
                hint = f"add `{key}`: {meaning[:1].lower()}{meaning[1:].rstrip('.')}"
                self._fault("missing-key", f"'{key}' is missing here", node, hint)
        return None if missing else shape.struct(**given)

    def _unknown_key(self, node: Mapping, key: str, known: Iterable[str]) -> str:
        value, hint = node.values[key], did_you_mean(key, known)
        if node.in_brackets and isinstance(value, Scalar) and value.is_blank:
            comma = "inside { } a comma ends a value; put a list in [ ], and quote text"
            hint = "put a space after the colon" if ":" in key else hint or comma
        hint = hint or f"the keys here are {', '.join(known)}"
        message, spelled = f"unknown key '{key}'", node.keys[key]
        odd = pitfalls.odd_space(spelled.file, [spelled.line])
        self.faults.append(
            odd or Diagnostic("error", "unknown-key", message, spelled.position, hint)
        )
        return hint

    def _dict(self, node: Mapping, shape: Shape) -> dict[Any, Any]:
        keys, values = shape.parts
        found: dict[Any, Any] = {}
        # Sorted, so that the order of named entries can change nothing.
        for text in sorted(node.values, key=str.lower if keys.sort == "word" else None):
            spelled = node.keys[text]
            key = self.read(spelled, keys)
            if key is not None and key in found:
                first = next(k for k in node.keys.values() if parse_scalar(k.text, keys) == key)
                self.faults.append(given_twice(spelled, first))
            found[key] = self.read(node.values[text], values)
        return found

    def _tuple(self, node: Sequence, shape: Shape) -> Any:
        if len(node.items) != len(shape.parts):
            return self._misfit(node, [shape])
        return tuple(map(self.read, node.items, shape.parts))

    def _list(self, node: Sequence, shape: Shape) -> list[Any]:
        count, least, most = len(node.items), shape.min_length or 0, shape.max_length
        if count < least or (most is not None and count > most):
            limit = f"at least {least}" if count < least else f"at most {most}"
            message = f"this list has {counted(count, 'value')}, and must have {limit}"
            self._fault("out-of-range", message, node, "add or remove values")
        return [self.read(item, shape.parts[0]) for item in node.items]

    def _block(self, node: Node) -> str:
        if isinstance(node, Scalar) and node.style == ">":
            self.faults.append(pitfalls.needs_bar(node.position, folded=True))
        elif not isinstance(node, Scalar) or _lacks_its_bar(node):
            self.faults.append(pitfalls.needs_bar(node.position))
        elif not node.text.strip():
            self._fault("empty-block", "there are no rows here", node, "indent them below the '|'")
        else:
            return node.text
        return ""

    def _free_form(self, node: Node) -> Any:
        if isinstance(node, Mapping):
            return {key: self._free_form(node.values[key]) for key in sorted(node.values)}
        if isinstance(node, Sequence):
            return [self._free_form(item) for item in node.items]
        assert isinstance(node, Scalar)
        if node.is_null:
            self._was_taken_for_comment(node)
            return None
        return node.text if node.style else parse_free_form(node.text)

    def _was_taken_for_comment(self, node: Scalar) -> bool:
        hidden = node.is_blank and pitfalls.taken_for_comment(node.file, [node.line])
        if hidden:
            self.faults.append(hidden)
        return bool(hidden)

    def _misfit(self, node: Node, wanted: Several[Shape]) -> None:
        if odd := pitfalls.odd_space(node.file, [node.line]):
            self.faults.append(odd)
            return
        expected = " or ".join(dict.fromkeys(map(_expected, wanted)))
        first, hint = wanted[0], f"write {expected}"
        if isinstance(node, Scalar):
            text = node.text.strip()[:40]
            found = "nothing" if node.is_blank else f"'{text}'"
            if first.sort == "word":
                hint = did_you_mean(text, map(str, first.words)) or hint
            elif first.sort in ("list", "tuple") and text:
                hint = f"put it in square brackets: [{text.strip('()')}]"
            elif first.sort in ("struct", "dict") and ":" in text:
                hint = "put a space after the colon"
        else:
            found = (
                f"a list of {len(node.items)}" if isinstance(node, Sequence) else "keys and values"
            )
            if first.sort == "dict" and isinstance(node, Sequence):
                hint = "entries here have names: write `NAME:` before each, and no dashes"
        self._fault("wrong-type", f"expected {expected}, but found {found}", node, hint)

    def _fault(self, rule: str, message: str, node: Node, hint: str) -> None:
        self.faults.append(Diagnostic("error", rule, message, node.position, hint))


def _fit(node: Node, shape: Shape) -> float:
    """How well a value suits one of several shapes that are written alike."""
    if isinstance(node, Mapping) and shape.sort == "struct":
        return sum(key.lower() in fields_of(shape.struct) for key in node.values)
    if isinstance(node, Sequence) and shape.sort == "tuple":
        return len(node.items) == len(shape.parts)
    if isinstance(node, Scalar) and shape.sort != "text":
        return parse_scalar(node.text, shape) is not None
    return 0.5


def _expected(shape: Shape) -> str:
    if shape.sort == "word":
        return "one of " + ", ".join(map(str, shape.words))
    return f"a list of {len(shape.parts)}" if shape.sort == "tuple" else _EXPECTED[shape.sort]


def _lacks_its_bar(node: Scalar) -> bool:
    """Rows with no | before them: YAML has run them together, or dropped them as comments."""
    begins_its_line = not node.file.lines[node.line][: node.column].strip()
    return not node.style and (node.is_blank or begins_its_line or node.last_line > node.line)
