"""Prints the API's OpenAPI description, from which `make lint` makes the browser's types."""

import json

from nurikabe.web.app import create_app
from nurikabe.web.schemas.editing import DraftVerdict, Offer
from nurikabe.web.settings import Settings

spec = create_app(Settings()).openapi()
for line in DraftVerdict, Offer:  # openapi-typescript does not read a stream's `itemSchema`
    spec["components"]["schemas"][line.__name__] = line.model_json_schema()
print(json.dumps(spec))
