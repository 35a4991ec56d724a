"""Prints the API's OpenAPI description, from which `make lint` makes the browser's types."""

import json

from nurikabe.web.app import create_app
from nurikabe.web.settings import Settings

print(json.dumps(create_app(Settings()).openapi()))
