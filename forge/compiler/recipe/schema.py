"""The recipes' JSON Schema, in draft 7, which yaml-language-server knows best.

An editor types YAML by itself, so the schema also admits what it makes of text such as 001122,
`on` or 13/16.
"""

from typing import Any

from msgspec import NODEFAULT

from forge.compiler.recipe.load import SCRATCH_PREFIX
from forge.compiler.recipe.model import Recipe
from forge.compiler.recipe.scalars import TRUTHS
from forge.compiler.recipe.shapes import Field, Shape, fields_of

Schema = dict[str, Any]

_BOUNDS = {
    "ge": "minimum",
    "gt": "exclusiveMinimum",
    "le": "maximum",
    "lt": "exclusiveMaximum",
    "min_length": "minItems",
    "max_length": "maxItems",
}
_COLOUR = "^(#?[0-9a-fA-F]{6}([0-9a-fA-F]{2})?|[^/]+/[0-9]+)$"


def recipe_schema() -> Schema:
    definitions: dict[str, Schema] = {}
    root = _struct(Recipe, definitions)
    root["patternProperties"] = {f"^{SCRATCH_PREFIX}": {"description": "Ignored; holds anchors."}}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "forge recipe",
        **root,
        "type": ["object", "null"],
        "definitions": dict(sorted(definitions.items())),
    }


def _struct(struct: Any, definitions: dict[str, Schema]) -> Schema:
    fields = fields_of(struct)
    schema: Schema = {"description": struct.__doc__} if struct.__doc__ else {}
    schema |= {
        "type": "object",
        "properties": {key: _field(field, definitions) for key, field in fields.items()},
        "additionalProperties": False,
    }
    if required := [key for key, field in fields.items() if field.required]:
        schema["required"] = required
    return schema


def _field(field: Field, definitions: dict[str, Schema]) -> Schema:
    schema = _value(field.shape, definitions)
    if "$ref" in schema:  # draft 7 ignores whatever stands beside a reference
        schema = {"allOf": [schema]}
    if field.default is not NODEFAULT and isinstance(field.default, (int, float, str)):
        schema["default"] = field.default
    return {"description": field.shape.description, **schema}


def _value(shape: Shape, definitions: dict[str, Schema]) -> Schema:
    parts = [_value(part, definitions) for part in shape.parts]
    bounds = {key: at for name, key in _BOUNDS.items() if (at := getattr(shape, name)) is not None}
    match shape.sort:
        case "struct":
            name = shape.struct.__name__.removesuffix("Spec")
            if name not in definitions:
                definitions[name] = {}  # art holds art
                definitions[name] = _struct(shape.struct, definitions)
            return {"$ref": f"#/definitions/{name}"}
        case "choice":
            return {"anyOf": parts}
        case "dict":
            names = {"propertyNames": parts[0]} if shape.parts[0].sort == "word" else {}
            return {"type": ["object", "null"], **names, "additionalProperties": parts[1]}
        case "list":
            return {"type": "array", "items": parts[0], **bounds}
        case "tuple":
            return {"type": "array", "items": parts, "minItems": len(parts), "maxItems": len(parts)}
        case "word":
            return {"enum": list(shape.words)}
        case "truth":
            return {"anyOf": [{"type": "boolean"}, {"enum": list(TRUTHS)}]}
        case "whole":
            return {"type": "integer", **bounds}
        case "number":
            return {"type": ["number", "string"], "pattern": "^[0-9.]+ */ *[0-9]+$", **bounds}
        case "text" if shape.form == "colour":
            return {"type": ["string", "number"], "pattern": _COLOUR}
        case "text":
            return {"type": ["string", "number", "boolean"]}
    return {}
