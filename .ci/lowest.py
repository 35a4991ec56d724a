"""Prints the lowest versions that pyproject.toml allows, as constraints for pip."""

import re
import tomllib
from pathlib import Path

settings = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
project = settings["project"]
extras = project["optional-dependencies"]
for requirement in [
    *settings["build-system"]["requires"],
    *project["dependencies"],
    *extras["postgres"],
    *extras["cluster"],
    *extras["pictures"],
]:
    if bound := re.match(r"([\w-]+)(?:\[\w+\])?>=([\d.]+)", requirement):
        print(f"{bound[1]}=={bound[2]}")
