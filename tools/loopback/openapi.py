"""Checks request bodies against the OpenAPI description that `DISCORD_OPENAPI` names, if any."""

import json
import os
import re
from functools import cache
from pathlib import Path
from typing import Any


def violations(method: str, path: str, body: object) -> list[str]:
    file = os.environ.get("DISCORD_OPENAPI")
    if not file or body is None:
        return []
    paths = _description(file)["paths"]
    routes = [route for route in paths if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", route), path)]
    # "@original" is a route of its own, and also fits "{message_id}".
    route = min(routes, key=lambda route: route.count("{"), default=None)
    if not route or "requestBody" not in paths[route].get(method.lower(), ()):
        return [f"{method} {path} is not described as taking a body"]
    errors = _validator(file, route, method.lower()).iter_errors(body)
    return [f"{method} {route}, at {error.json_path}: {error.message[:500]}" for error in errors]


@cache
def _description(file: str) -> Any:
    return json.loads(Path(file).read_bytes())


@cache
def _validator(file: str, route: str, method: str) -> Any:
    from jsonschema import Draft202012Validator

    description = _description(file)
    content = description["paths"][route][method]["requestBody"]["content"]
    schema = content["application/json"]["schema"]
    return Draft202012Validator(schema | {"components": description["components"]})
