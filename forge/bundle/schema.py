"""town.json's JSON Schema."""

from typing import Any

import numpy as np
from msgspec import json

from forge.bundle.map_files import MapHeader
from forge.bundle.model import Town

_GRID_ROWS = {
    ("Layer", "rows"): {"type": "array", "items": {"type": "integer", "minimum": 0}},
    ("Map", "blocked"): {"type": "string", "pattern": "^[01]+$"},
    ("Map", "splash"): {"type": "string", "pattern": "^[01]+$"},
}


def town_schema() -> dict[str, Any]:
    schema = json.schema(Town, schema_hook=_grid)
    schema["$defs"] |= json.schema(MapHeader)["$defs"]
    parts = [{"$ref": f"#/$defs/{name}"} for name in ("MapHeader", "Map")]
    schema["$defs"]["MapFile"] = {"description": "A file that `map_files` names.", "allOf": parts}
    for (record, field), row in _GRID_ROWS.items():
        schema["$defs"][record]["properties"][field]["items"] = row
    root = schema["$defs"].pop("Town")
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, **root, "title": "town.json", "$defs": schema["$defs"]}


def _grid(wanted: type) -> dict[str, Any]:
    if wanted is not np.ndarray:
        raise NotImplementedError
    return {"type": "array"}
