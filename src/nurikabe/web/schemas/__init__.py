"""What the API accepts and returns. The browser's types are generated from these."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel

Schema = TypeVar("Schema", bound=type[BaseModel])


def published_as(name: str) -> Callable[[Schema], Schema]:
    """Keeps the name that OpenAPI has released, which generated clients use."""

    def rename(schema: Schema) -> Schema:
        schema.__name__ = schema.__qualname__ = name
        schema.model_rebuild(force=True)
        return schema

    return rename
