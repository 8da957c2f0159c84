"""What the recipe model's annotations say a value must look like."""

from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Meta, Struct, structs

Sort = Literal[
    "text", "whole", "number", "truth", "word", "list", "tuple", "dict", "struct", "choice", "any"
]

_SIMPLE: dict[Any, Sort] = {str: "text", int: "whole", float: "number", bool: "truth", Any: "any"}
_META_FIELDS = ("description", "ge", "gt", "le", "lt", "min_length", "max_length", "pattern")


class Shape(Struct, frozen=True):
    sort: Sort
    parts: tuple["Shape", ...] = ()  # of a list, tuple or dict, or a choice's alternatives
    words: tuple[Any, ...] = ()
    struct: Any = None
    optional: bool = False
    form: str | None = None  # what kind of text: see `values`
    description: str | None = None
    ge: float | None = None
    gt: float | None = None
    le: float | None = None
    lt: float | None = None
    min_length: int | None = None
    max_length: int | None = None
    pattern: str | None = None


class Field(Struct, frozen=True):
    attribute: str
    shape: Shape
    required: bool
    default: Any


def shape_of(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        shape = shape_of(arguments[0])
        for meta in arguments[1:]:
            shape = _refined(shape, meta)
        return shape
    if origin in (Union, UnionType):
        return _choice([shape_of(one) for one in arguments if one is not NoneType], arguments)
    if origin is Literal:
        return Shape("word", words=arguments)
    if origin is None:
        return (
            Shape(_SIMPLE[annotation])
            if annotation in _SIMPLE
            else Shape("struct", struct=annotation)
        )
    sorts: dict[Any, Sort] = {list: "list", tuple: "tuple", dict: "dict"}
    return Shape(sorts[origin], tuple(map(shape_of, arguments)))


@cache
def fields_of(struct: type[Struct]) -> dict[str, Field]:
    """By their keys in a recipe. Worked out on first use, as most projects use few sections."""
    return {
        field.encode_name: Field(field.name, shape_of(field.type), field.required, field.default)
        for field in structs.fields(struct)
    }


def _refined(shape: Shape, meta: Meta) -> Shape:
    stated = {name: value for name in _META_FIELDS if (value := getattr(meta, name)) is not None}
    return structs.replace(shape, **stated, **(meta.extra or {}))


def _choice(shapes: list[Shape], annotations: tuple[Any, ...]) -> Shape:
    optional = NoneType in annotations or any(shape.optional for shape in shapes)
    flat = [one for shape in shapes for one in (shape.parts if shape.sort == "choice" else [shape])]
    return (
        structs.replace(flat[0], optional=optional)
        if len(flat) == 1
        else Shape("choice", tuple(flat), optional=optional)
    )
