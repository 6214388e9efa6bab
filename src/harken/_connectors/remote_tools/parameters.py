"""An offer's arguments as a person can give them: names for ids, and nothing that is implied."""

import re
from collections.abc import Mapping
from typing import Any

from harken._connectors.remote_tools.name_lookups import NameLookup, default_of
from harken._connectors.remote_tools.roles import Role, roles_of
from harken._connectors.remote_tools.signatures import OperationKind, Signature
from harken._connectors.remote_tools.terms import term, term_set
from harken._connectors.source import Offer
from harken._core.call import Args
from harken._core.schemas import Schema, fields_of, listed, properties, required

_WRITTEN = term_set("message comment reply")
_UNSPACED = term_set("repo branch tag channel org")  # no app lets their names hold a space
_STATES = ("state", "status")
_LONGEST_PATH, _LONGEST_NAME = 1_000, 200  # characters


def is_usable(offer: Offer) -> bool:
    schema = offer.parameters
    fields = schema.get("properties", {}) if isinstance(schema, Mapping) else None
    if not isinstance(fields, Mapping) or not isinstance(schema.get("required", []), list):
        return False
    if len(offer.path) > _LONGEST_PATH or any(len(name) > _LONGEST_NAME for name in fields):
        return False
    return all(isinstance(field, Mapping | bool) for field in fields.values())


def parameters_of(
    offer: Offer, signature: Signature, lookups: Mapping[str, NameLookup]
) -> dict[str, Any]:
    fields = {
        name: schema if isinstance(schema, Mapping) else {}
        for name, schema in properties(offer.parameters).items()
    }
    fields |= {name: _by_name(fields[name], lookup) for name, lookup in lookups.items()}
    if signature.operation is OperationKind.UPDATE:
        unnamed = [name for name in _STATES if name in fields and name not in lookups]
        fields |= {name: _with_states(name, fields[name], signature, lookups) for name in unnamed}
    implied = {*defaults_of(offer), *(lookup.qualifier for lookup in lookups.values())}
    implied |= {*mine_of(offer, signature, lookups)}
    needed = [name for name in required(offer.parameters) if name not in implied]
    needed = [name for name in lookups if name in needed] + needed
    if (
        signature.operation is OperationKind.CREATE
    ):  # an app may take an empty one, but nobody asks for that
        roles = roles_of(fields, needed, lookups)
        main = roles.get(Role.TEXT if signature.subjects & _WRITTEN else Role.TITLE)
        added = [name for name, lookup in lookups.items() if lookup.noun == signature.noun]
        if offer.path:
            needed += [main] if main else added[:1]
    schema = {**offer.parameters, "type": "object", "properties": fields}
    return schema | {"required": list(dict.fromkeys(needed))}


def mine_of(offer: Offer, signature: Signature, lookups: Mapping[str, NameLookup]) -> list[str]:
    """Whose playlist is to be made needs no saying. Which user is to be deleted does."""
    needed = [name for name in lookups if name in required(offer.parameters)]
    return [
        name for name in needed if lookups[name].is_myself and signature.noun != lookups[name].noun
    ]


def defaults_of(offer: Offer) -> dict[str, Any]:
    """Of the required arguments, such as a user who is "me"."""
    defaults = {name: default_of(offer, name) for name in required(offer.parameters)}
    return {name: value for name, value in defaults.items() if value}


def unspaced(args: Args, signature: Signature, title: str) -> dict[str, Any]:
    """A branch that is called "fix login" is written fix-login."""
    said = args.get(title)
    if isinstance(said, str) and " " in said and term(signature.noun) in _UNSPACED:
        return {**args, title: "-".join(said.lower().split())}
    return dict(args)


def as_wanted(args: Args, offer: Offer) -> dict[str, Any]:
    """With the types that the app declared, and a colour's code for its name."""
    fields = properties(offer.parameters)
    return defaults_of(offer) | {n: _typed(n, value, fields.get(n)) for n, value in args.items()}


def _typed(name: str, value: Any, schema: Any) -> Any:
    if not isinstance(schema, Mapping):
        return value
    if isinstance(value, list):
        return [_typed(name, item, schema.get("items")) for item in value]
    if name.lower().endswith(("color", "colour")) and re.search(
        r"(?i)hex|#[0-9a-f]{6}", str(schema)
    ):
        from PIL.ImageColor import colormap, getrgb

        if (colour := str(value).lower().replace(" ", "").rstrip(".")) in colormap:
            mark = "#" if re.search("#[0-9a-fA-F]", str(schema)) else ""
            return mark + bytes(getrgb(colour)).hex()
    return str(value) if schema.get("type") == "string" and type(value) is int else value


def _with_states(
    name: str, schema: Schema, signature: Signature, lookups: Mapping[str, NameLookup]
) -> Schema:
    """An edit may not name a thing's states, though the list of such things does."""
    listers = (
        each for one in lookups.values() if one.noun == signature.noun for each in one.listers
    )
    filters = (fields_of(lister.offer.parameters).get(name, {}) for lister in listers)
    states = [state for each in filters for state in listed(each, "enum") if state != "all"]
    plain = schema.get("type") == "string" and "enum" not in schema
    named = [state for state in states if isinstance(state, str)]
    return {**schema, "enum": list(dict.fromkeys(named))} if plain and named else schema


def _by_name(schema: Schema, lookup: NameLookup) -> dict[str, Any]:
    """Its limits were those of an id."""
    one = {"type": "string" if lookup.takes_names else ["string", "integer"]}
    about = {"description": f"The name of the {lookup.noun}."}
    return ({"type": "array", "items": one} if schema.get("type") == "array" else one) | about
