"""Writes the package's types from the contract:  make_types.py OPENAPI_YAML PACKAGE_FOLDER"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any, Iterable

import yaml

Schema = dict[str, Any]
PLAIN = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
HEADER = '''"""Made from openapi.yaml."""
from typing import Any, Literal, Mapping, Sequence, TypedDict, Union, overload
'''
STUB = """
from .client import TilewiseError as TilewiseError
from .library import Cancellation as Cancellation
from .types import *

__version__: str

class Tilewise:
    url: str
    timeout: float | None
    def __init__(self, url: str = ..., timeout: float | None = ...) -> None: ...
"""


def union(types: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(types))
    return distinct[0] if len(distinct) == 1 else f"Union[{', '.join(distinct)}]"


def merge(a: Schema, b: Schema) -> Schema:
    merged = {**a, **b, "required": a.get("required", []) + b.get("required", [])}
    if "properties" in a and "properties" in b:
        first, second = a["properties"], b["properties"]
        narrowed = {key: {"allOf": [first[key], second[key]]} for key in first if key in second}
        merged["properties"] = {**first, **second, **narrowed}
    return merged


class Types:
    def __init__(self, schemas: dict[str, Schema]) -> None:
        self.schemas = schemas
        self.classes: dict[str, str] = {}
        # A list[str] is no list[str | int], so what a caller sends takes the read-only types.
        self.is_sent = True

    def flatten(self, schema: Schema) -> Schema:
        """With what its $ref and allOf bring."""
        own = dict(schema)
        parts = [self.schemas[own.pop("$ref").split("/")[-1]]] if "$ref" in own else []
        whole: Schema = {}
        for part in map(self.flatten, parts + own.pop("allOf", [])):
            if "type" in part:  # narrower than any choice that came before
                whole.pop("oneOf", None)
            whole = merge(whole, part)
        return merge(whole, own)

    def of(self, schema: Schema, name: str) -> str:
        """An annotation. `name` is for an object that has none in the contract."""
        if "$ref" in schema and not schema.keys() & {"properties", "required", "allOf"}:
            name = schema["$ref"].split("/")[-1]
            return self.of(self.schemas[name], name)
        schema = self.flatten(schema)
        values = [schema["const"]] if "const" in schema else schema.get("enum")
        if values:
            return f"Literal[{', '.join(map(repr, values))}]"
        options = schema.pop("oneOf", None) or schema.pop("anyOf", None)
        if options:
            if "properties" in schema:
                options = [{"allOf": [schema, option]} for option in options]
            return union(self.of(option, f"{name}{i or ''}") for i, option in enumerate(options))
        kinds = schema.get("type", "object" if "properties" in schema else "any")
        return union(self.of_kind(kind, schema, name)
                     for kind in (kinds if isinstance(kinds, list) else [kinds]))

    def of_kind(self, kind: str, schema: Schema, name: str) -> str:
        if kind == "array":
            item = self.of(schema.get("items", {}), f"{name}Item")
            return f"{'Sequence' if self.is_sent else 'list'}[{item}]"
        if kind != "object":
            return PLAIN.get(kind, "Any")
        fields, others = schema.get("properties", {}), schema.get("additionalProperties")
        if fields and not others:
            return self.declare(name, fields, schema["required"])
        values = [*fields.values(), others if isinstance(others, dict) else {}]
        value = union(self.of(value, f"{name}Value{i or ''}") for i, value in enumerate(values))
        return f"{'Mapping' if self.is_sent else 'dict'}[str, {value}]"

    # Python 3.9 has no NotRequired, and a key such as "from" cannot stand in a class body.
    def declare(self, name: str, fields: dict[str, Schema], required: list[str]) -> str:
        if name not in self.classes:
            self.classes[name] = ""  # it may hold itself
            types = {key: self.of(field, name + key.title().replace("_", ""))
                     for key, field in fields.items()}
            must = {key: types.pop(key) for key in fields if key in required}
            self.classes[name] = (
                f"_{name}Must = TypedDict('_{name}Must', {must})\n"
                f"_{name}May = TypedDict('_{name}May', {types}, total=False)\n"
                f"class {name}(_{name}Must, _{name}May): ...\n")
        return name


def body_of(message: Schema) -> Schema:
    return message["content"]["application/json"]["schema"]


def overloads(contract: Schema, types: Types) -> list[tuple[str, str, str]]:
    """The types of the route, the request and the reply, for each way to call."""
    operations = {path[4:]: methods.get("post") or methods["get"]
                  for path, methods in contract["paths"].items() if path.startswith("/v1/")}
    names = {route: "".join(filter(str.isalnum, route.title())) for route in operations}
    requests = {route: types.of(body_of(operation["requestBody"]), f"{names[route]}Request")
                for route, operation in operations.items() if "requestBody" in operation}
    types.is_sent = False
    found = []
    for route, operation in operations.items():
        choices = operation["parameters"][0]["schema"] if "{name}" in route else {}
        routes = [prefix + route.format(name=name) for prefix in ("", "/v1/")
                  for name in types.flatten(choices).get("enum", [""])]
        found.append((types.of({"enum": routes}, ""),
                      f"{requests[route]} | str | bytes" if route in requests else "None = ...",
                      types.of(body_of(operation["responses"]["200"]), f"{names[route]}Reply")))
    return [*found, ("str", "str | bytes | None = ...", "Any")]


def write_types(contract_path: Path, package: Path) -> None:
    contract = yaml.safe_load(contract_path.read_text(encoding="utf-8"))
    types = Types(contract["components"]["schemas"])
    ways = overloads(contract, types)
    asks = (f"    @overload\n    def ask(self, route: {route}, question: {request})"
            f" -> {reply}: ...\n" for route, request, reply in ways)
    calls = (f"@overload\ndef call(route: {route}, request: {request}, *, memory_limit: int = ...,"
             f" cancellation: Cancellation | None = ...) -> {reply}: ...\n"
             for route, request, reply in ways)
    (package / "types.py").write_text("\n".join([HEADER, *types.classes.values()]), "utf-8")
    (package / "__init__.pyi").write_text("".join([HEADER, STUB, *asks, *calls]), "utf-8")


if __name__ == "__main__":
    write_types(Path(sys.argv[1]), Path(sys.argv[2]))
