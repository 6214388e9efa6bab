"""The schemas of three dialects as JSON Schema 2020-12, with no references and of bounded size."""

import re
from contextlib import suppress
from typing import Any

from harken._connectors.openapi.document import Node, References, UnusableError
from harken._connectors.openapi.parsing import BadFileError, is_true, number, rows, table, text

DEPTHS = (4, 2, 1)  # levels of properties and items that are described: the first that fits
MOST_EACH = 100_000  # the weight of one operation, which is about its characters as JSON
MOST_IN_ALL = 20_000_000
LONGEST_NAME = 200
LONGEST_TEXT = 300

_STEP = 30  # the weight of a schema, apart from its text
_PATTERN = 300  # and of compiling one
_LONGEST_TRAIL = 24
_MOST_CHOICES = 1000
_TYPES = {name: name for name in ("string", "integer", "number", "boolean", "array", "object")}
_TYPES |= {"null": "null", "file": "string", "int": "integer", "long": "integer"}
_TYPES |= {"float": "number", "double": "number", "bool": "boolean"}
_COUNTS = ("minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties")
_BOUNDS = {"minimum": "exclusiveMinimum", "maximum": "exclusiveMaximum"}
_KEYWORDS = {
    *("type", "format", "description", "title", "default", "enum", "const", "pattern"),
    *("nullable", "x-nullable", "readOnly", "deprecated", "uniqueItems", "multipleOf"),
    *("items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "contentMediaType"),
    *_COUNTS,
    *_BOUNDS,
    *_BOUNDS.values(),
}
_WILD = re.compile(r"\)[*+{]|\\[1-9]|\(\?P=")  # a repeated group, as in (a+)+, or one that recurs
_STRETCH = re.compile(r"[*+]|\{(?!\d{1,2}\})")  # each multiplies the work by the text's length
_MOST_FORKS = 8  # and each of these doubles it

Trail = tuple[int, ...]  # the identities of the schemas that one lies within


class TooHeavyError(UnusableError):
    """It may still fit at a lesser depth."""


def plain_schema(schema: Node) -> Node | None:
    """Any server's schema of a tool, as one that is quick to check. None if it is too large."""
    converter = Converter(References(schema))
    for depth in DEPTHS:
        converter.begin_operation()
        with suppress(TooHeavyError, BadFileError):
            return converter.convert(schema, depth)
    return None


class Converter:
    """One for each document, since it keeps count of the work that references have caused."""

    def __init__(self, document: References) -> None:
        self._document = document
        self._each = self._in_all = 0

    def begin_operation(self) -> None:
        self._each = 0

    def weigh(self, weight: int) -> None:
        self._each += weight
        self._in_all += weight
        if self._in_all > MOST_IN_ALL:
            raise BadFileError(f"grows past {MOST_IN_ALL // 10**6} MB as its references are read")
        if self._each > MOST_EACH:
            raise TooHeavyError("its schemas are too large")

    def convert(self, node: Any, depth: int) -> Node:
        return self._convert(self._joined(node, ()), depth, (id(node),))

    def _inner(self, node: Any, depth: int, trail: Trail) -> Node:
        if id(node) in trail or len(trail) > _LONGEST_TRAIL:
            return self._leaf(self._joined(node, ()))
        return self._convert(self._joined(node, ()), depth, (*trail, id(node)))

    def _convert(self, raw: Node, depth: int, trail: Trail) -> Node:
        schema = self._leaf(raw)
        if depth > 0:
            schema |= self._members(raw, depth - 1, trail) | self._items(raw, depth - 1, trail)
        # Once cut short, branches may overlap, so "exactly one" would refuse good values.
        if branches := rows(raw.get("anyOf")) or rows(raw.get("oneOf")):
            schema["anyOf"] = [self._inner(branch, depth, trail) for branch in branches]
            schema["anyOf"] += [{"type": "null"}] * _is_nullable(raw)
        return schema

    def _members(self, raw: Node, depth: int, trail: Trail) -> Node:
        declared = table(raw.get("properties"))
        self.weigh(sum(map(len, declared)))
        every = {name: self._inner(node, depth, trail) for name, node in declared.items()}
        kept = {name: schema for name, schema in every.items() if not schema.get("readOnly")}
        marked = [name for name, node in declared.items() if is_true(table(node).get("required"))]
        needed = dict.fromkeys([*raw.get("required", ()), *marked])
        required = [name for name in needed if name in kept or name not in every]
        found: Node = {"properties": kept, "required": required}
        found = {key: value for key, value in found.items() if value}
        others = raw.get("additionalProperties")
        if others is False and not (raw.get("anyOf") or raw.get("oneOf")):
            found["additionalProperties"] = False
        elif table(others):
            found["additionalProperties"] = self._inner(others, depth, trail)
        return found

    def _items(self, raw: Node, depth: int, trail: Trail) -> Node:
        if members := rows(raw.get("prefixItems")) or rows(raw.get("items")):
            return {"prefixItems": [self._inner(member, depth, trail) for member in members]}
        return {"items": self._inner(raw["items"], depth, trail)} if raw.get("items") else {}

    def _leaf(self, raw: Node) -> Node:
        """All that it says of the value itself, and nothing of what lies within."""
        kinds = _kinds(raw)
        schema: Node = {"type": kinds[0] if len(kinds) == 1 else kinds} if kinds else {}
        schema |= _notes(raw) | _limits(raw) | _choices(raw, kinds)
        self.weigh(len(str(schema)) + (_PATTERN if "pattern" in raw else 0))
        return schema

    def _joined(self, node: Any, trail: Trail) -> Node:
        """With what `$ref` and `allOf` point to drawn in. Its own words come first."""
        self.weigh(_STEP)
        if not isinstance(node, dict) or id(node) in trail or len(trail) > _LONGEST_TRAIL:
            return {}
        joined = {key: node[key] for key in _KEYWORDS & node.keys()}
        properties, required = dict(table(node.get("properties"))), rows(node.get("required"))
        self.weigh(len(properties) + len(required))
        required = [name for name in required if isinstance(name, str)]
        parts = [self._document.target(node["$ref"])] if "$ref" in node else []
        for part in (*parts, *rows(node.get("allOf"))):
            other = self._joined(part, (*trail, id(node)))
            joined = other | joined
            required += other.get("required", ())
            for name, member in other.get("properties", {}).items():
                own = properties.get(name, member)
                properties[name] = member if own is member else {"allOf": [own, member]}
        self.weigh(sum(map(len, required)))
        return joined | {"properties": properties, "required": required}


def _is_nullable(raw: Node) -> bool:
    return is_true(raw.get("nullable")) or is_true(raw.get("x-nullable"))


def _kinds(raw: Node) -> list[str]:
    # YAML reads the bare word in [string, null] as no value.
    listed = ["null" if name is None else name for name in rows(raw.get("type"))[: len(_TYPES)]]
    kinds = [_TYPES.get(text(name, 20).lower(), "") for name in listed or [raw.get("type")]]
    if not any(kinds) and not (raw.get("anyOf") or raw.get("oneOf")):
        kinds = ["object" if raw.get("properties") else "array" if raw.get("items") else ""]
    if any(kinds) and _is_nullable(raw):
        kinds += ["null"]
    return list(dict.fromkeys(filter(None, kinds)))


def _notes(raw: Node) -> Node:
    said = text(raw.get("description"), LONGEST_TEXT) or text(raw.get("title"), LONGEST_TEXT)
    is_file = raw.get("type") == "file" or raw.get("format") == "binary"
    media = text(raw.get("contentMediaType"), LONGEST_NAME)
    notes = {
        "description": said,
        "format": "" if is_file else text(raw.get("format"), 40),
        "contentMediaType": media or ("application/octet-stream" if is_file else ""),
        **{key: is_true(raw.get(key)) for key in ("readOnly", "deprecated", "uniqueItems")},
    }
    return {key: value for key, value in notes.items() if value}


def _limits(raw: Node) -> Node:
    limits: Node = {}
    for key in _COUNTS:
        if key in raw and (count := number(raw[key])) is not None and count >= 0:
            limits[key] = int(count)
    for inclusive, exclusive in _BOUNDS.items():
        if (bound := number(raw.get(inclusive))) is not None:
            limits[exclusive if is_true(raw.get(exclusive)) else inclusive] = bound
        if (bound := number(raw.get(exclusive))) is not None:
            limits[exclusive] = bound
    # A fraction is left to the service: in floating point, 19.99 is no multiple of 0.01.
    if isinstance(step := number(raw.get("multipleOf")), int) and step > 0:
        limits["multipleOf"] = step
    if _is_safe(raw.get("pattern")):
        limits["pattern"] = raw["pattern"]
    return limits


def _is_safe(pattern: Any) -> bool:
    """Whether Python can check it, and quickly. The service checks the others."""
    if not isinstance(pattern, str) or len(pattern) > LONGEST_NAME or pattern.startswith("/"):
        return False
    floats = not pattern.startswith("^") or "|" in pattern  # so it is tried at every place
    if _WILD.search(pattern) or len(_STRETCH.findall(pattern)) + floats > 1:
        return False
    if sum(map(pattern.count, "?|")) > _MOST_FORKS:
        return False
    if "[[" in pattern:  # a POSIX class, which Python would misread
        return False
    try:
        re.compile(pattern)
    except (re.error, OverflowError):
        return False
    return True


def _choices(raw: Node, kinds: list[str]) -> Node:
    found: Node = {}
    listed = [raw["const"]] if "const" in raw else rows(raw.get("enum"))
    # Some put the choices of an array's items on the array.
    fits = 0 < len(listed) <= _MOST_CHOICES and "array" not in kinds
    if fits and all(choice is None or _is_simple(choice) for choice in listed):
        found["enum"] = [_typed(choice, kinds) for choice in listed]
        if _is_nullable(raw) and None not in listed:
            found["enum"] += [None]
    default = raw.get("default")
    if _is_simple(default) and not {"array", "object"} & {*kinds}:
        found["default"] = _typed(default, kinds)
    return found


def _is_simple(value: Any) -> bool:
    if isinstance(value, str):
        return len(value) <= LONGEST_NAME and value.isprintable()
    return isinstance(value, bool) or number(value) is not None


def _typed(value: Any, kinds: list[str]) -> Any:
    """A choice or default as the declared type, which it is often not written in."""
    match [kind for kind in kinds if kind != "null"], value:
        case ["string"], bool():
            return str(value).lower()
        case ["string"], int() | float():
            return str(value)
        case ["integer" | "number"], str() if number(value) is not None:
            return number(value)
        case ["boolean"], "true" | "false":
            return value == "true"
    return value
