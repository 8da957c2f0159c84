"""forge schema"""

import json
from enum import StrEnum
from typing import Annotated, Any

import typer


class Subject(StrEnum):
    recipe = "recipe"
    town = "town"


def schema(
    subject: Annotated[Subject, typer.Argument(help="The recipe files, or town.json.")],
) -> None:
    """Print a JSON Schema, for editors and code generators."""
    from forge.bundle.schema import town_schema
    from forge.compiler.recipe.schema import recipe_schema

    document = recipe_schema() if subject is Subject.recipe else town_schema()
    typer.echo(schema_text(document), nl=False)


def schema_text(document: dict[str, Any]) -> str:
    return json.dumps(document, indent=2) + "\n"
