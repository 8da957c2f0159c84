"""forge schema"""

import json
from typing import Any

import click


@click.command()
@click.argument("subject", type=click.Choice(["recipe", "town"]))
def schema(subject: str) -> None:
    """Print the JSON Schema of the recipe files, or of town.json."""
    from forge.bundle.schema import town_schema
    from forge.compiler.recipe.schema import recipe_schema

    document = recipe_schema() if subject == "recipe" else town_schema()
    click.echo(schema_text(document), nl=False)


def schema_text(document: dict[str, Any]) -> str:
    return json.dumps(document, indent=2) + "\n"
