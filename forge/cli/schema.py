"""forge schema"""

import json
from typing import Annotated, Any, Literal

import typer


def schema(
    subject: Annotated[Literal["recipe", "town"], typer.Argument(help="Whose schema.")],
) -> None:
    """Print the JSON Schema of the recipe files, or of town.json."""
    from forge.bundle.schema import town_schema
    from forge.compiler.recipe.schema import recipe_schema

    document = recipe_schema() if subject == "recipe" else town_schema()
    typer.echo(schema_text(document), nl=False)


def schema_text(document: dict[str, Any]) -> str:
    return json.dumps(document, indent=2) + "\n"
