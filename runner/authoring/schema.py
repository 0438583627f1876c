"""The format as a JSON Schema for editors, from the annotations that the loader itself reads."""

from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Meta, Struct

from runner.story.format import Adventure
from runner.story.reader import TRUTHS, Compiled, Graft, keys_of
from runner.story.story import Systems

Schema = dict[str, Any]
# An editor's YAML makes numbers and truths of some plain words. To Tallow they are all text.
_WORDS: Schema = {"type": ["string", "number", "boolean"]}
_SPELLINGS = [form(word) for word in TRUTHS for form in (str.lower, str.title, str.upper)]
_PLAIN: dict[Any, Schema] = {
    str: _WORDS,
    int: {"type": "integer"},
    bool: {"anyOf": [{"type": "boolean"}, {"enum": _SPELLINGS}]},
    Any: {},
}


def schema(systems: Systems) -> Schema:
    """Every system's keys are offered. `tallow check` says if one belongs to another game."""
    writer = _Writer(systems)
    top = writer.record(Adventure)
    top["properties"]["system"] |= {"enum": list(systems)}
    about = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A Tallow adventure"}
    # A file that is only included has none of the keys that the main file must have.
    main = {"if": {"required": ["format"]}, "then": {"required": top.pop("required")}}
    return about | top | main | {"definitions": writer.definitions}


class _Writer:
    def __init__(self, systems: Systems) -> None:
        self.systems = [load() for load in systems.values()]
        self.definitions: Schema = {}

    def of(self, shape: Any) -> Schema:
        origin, arguments = get_origin(shape), get_args(shape)
        if origin is Annotated:
            return self._annotated(arguments[0], arguments[1:])
        if origin in (Union, UnionType):
            forms = [self.of(each) for each in arguments if each is not NoneType]
            return forms[0] if len(forms) == 1 else {"anyOf": forms}
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin is tuple:  # a list of one needs no dash
            item = self.of(arguments[0])
            return {"anyOf": [{"type": "array", "items": item}, item]}
        if origin is dict:
            names = self.of(arguments[0])
            fixed = {"propertyNames": names} if "enum" in names else {}
            return {
                "type": ["object", "null"],
                "additionalProperties": self.of(arguments[1]),
            } | fixed
        return self._reference(shape) if shape not in _PLAIN else dict(_PLAIN[shape])

    def _annotated(self, shape: Any, notes: tuple[Any, ...]) -> Schema:
        for note in notes:
            if isinstance(note, Compiled):
                return self.of(note.written)
            if isinstance(note, Meta) and note.le is not None:
                return {"type": "integer", "minimum": note.ge or 0, "maximum": note.le}
        return self.of(shape)

    def _reference(self, shape: type[Struct]) -> Schema:
        name = shape.__name__
        if name not in self.definitions:
            self.definitions[name] = {}  # so that a shape which contains itself comes to an end
            self.definitions[name] = self.record(shape)
        forms: list[Schema] = [{"$ref": f"#/definitions/{name}"}]
        forms += [_WORDS] if getattr(shape, "shorthand", "") else []
        forms += [] if "required" in self.definitions[name] else [{"type": "null"}]
        return {"anyOf": forms}

    def record(self, shape: type[Struct]) -> Schema:
        properties: Schema = {}
        required = []
        for key in keys_of(shape):
            if isinstance(key.note, Graft):
                for system in self.systems:
                    properties |= self.record(getattr(system, key.note.part))["properties"]
            else:
                properties[key.written] = {"description": key.note.description} | self.of(key.shape)
                required += [key.written] * key.required
        found: Schema = {"type": "object", "properties": properties, "additionalProperties": False}
        return found | ({"required": required} if required else {})
