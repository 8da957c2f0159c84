import json
import re

import pytest
import yaml
from jsonschema.validators import validator_for

from tests.support import ROOT, forge


class EditorLoader(yaml.CSafeLoader):
    """YAML 1.2, as editors read it: `on` and `17:00` are text, and keys are always text."""

    yaml_implicit_resolvers = {}

    def construct_mapping(self, node, deep=False):
        self.flatten_mapping(node)
        return {key.value: self.construct_object(value, deep) for key, value in node.value}


for tag, pattern in {
    "null": "~|null|",
    "bool": "true|false",
    "int": "-?(0|[1-9][0-9]*)",
    "float": r"-?[0-9]+(\.[0-9]*)?(e[0-9]+)?",
    "merge": "<<",
}.items():
    EditorLoader.add_implicit_resolver(
        f"tag:yaml.org,2002:{tag}", re.compile(f"({pattern})$"), None
    )


def validator(subject):
    schema = json.loads(forge("schema", subject).stdout)
    validator_for(schema).check_schema(schema)
    return validator_for(schema)(schema)


def fields(node):
    if isinstance(node, dict):
        if node.get("type") == "object" or "object" in node.get("type", ()):
            yield from node.get("properties", {}).items()
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from fields(child)


@pytest.mark.parametrize("subject", ["recipe", "town"])
def test_every_field_has_a_description(subject):
    found = list(fields(validator(subject).schema))

    assert len(found) > 100
    assert [name for name, field in found if not field.get("description")] == []


@pytest.mark.parametrize("options", [[], ["--minimal"], ["--generate", "64x48"]])
def test_every_new_recipe_names_the_schema_and_fits_it(tmp_path, options):
    forge("init", tmp_path, *options)
    recipes = [
        path for folder in ("recipes", "town") for path in tmp_path.glob(f"{folder}/**/*.yaml")
    ]
    schema = validator("recipe")

    assert recipes
    for path in recipes:
        text = path.read_text(encoding="utf-8")
        named = re.match(r"# yaml-language-server: \$schema=(.+)", text)[1]
        assert json.loads((path.parent / named).read_bytes()) == schema.schema
        schema.validate(yaml.load(text, EditorLoader))


@pytest.mark.parametrize(
    "text",
    ["tile: {}", "tiles: {lawn: {kind: gruond}}", "maps: {a: {arrival: [1]}}", "tile_size: big"],
)
def test_an_editor_would_mark_a_mistake(text):
    assert not validator("recipe").is_valid(yaml.load(text, EditorLoader))


def test_the_sample_output_fits_its_schema_and_a_damaged_one_does_not():
    town = json.loads((ROOT / "out/town.json").read_bytes())
    schema = validator("town")

    schema.validate(town)
    town["tiles"][1]["kind"] = "lava"
    assert not schema.is_valid(town)
