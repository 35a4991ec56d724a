"""Answers that are JSON already. To parse and check a long one would hold up every save."""

from fastapi import Response
from pydantic import BaseModel


class RawJson(Response):
    media_type = "application/json"


def spliced(answer: BaseModel, field: str, json: str) -> str:
    """The answer, with `json` as the value of one of its fields."""
    return f'{answer.model_dump_json(exclude={field})[:-1]},"{field}":{json}}}'
