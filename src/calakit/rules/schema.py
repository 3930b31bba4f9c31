"""The JSON Schema of a ruleset file, for editors.

A variant leaves most keys out and removes others with `null`, so below the top this schema
requires nothing and allows `null` everywhere.
"""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from calakit.rules.catalogue import bundled_rulesets
from calakit.rules.ruleset import Ruleset
from calakit.rules.yaml_writer import inline_yaml, plain

DIALECT = "https://json-schema.org/draft/2020-12/schema"
_NULL = {"type": "null"}


class _Generator(GenerateJsonSchema):
    def encode_default(self, dft: Any) -> Any:
        return plain(dft)


def ruleset_schema() -> dict[str, Any]:
    schema = Ruleset.model_json_schema(schema_generator=_Generator)
    for model in (schema, *schema["$defs"].values()):
        for noise in ("required", "title", "description"):
            model.pop(noise, None)
        model["properties"] = {key: _loosened(value) for key, value in model["properties"].items()}
    schema["properties"]["about"]["anyOf"].append({"type": "string"})
    schema["properties"]["extends"]["examples"] = list(bundled_rulesets())
    return {
        "$schema": DIALECT,
        "title": "calakit ruleset, format 1",
        "required": ["name"],
        **schema,
    }


def _loosened(field: dict[str, Any]) -> dict[str, Any]:
    notes = {"description": field.pop("description")}
    field.pop("title", None)
    # An editor inserts a `default` as it completes the key, which could undo what is inherited.
    if (default := field.pop("default", None)) not in (None, "", []) and not isinstance(
        default, dict
    ):
        notes["description"] += f" Default: {inline_yaml(default)}."
    field.pop("propertyNames", None)
    if isinstance(entry := field.get("additionalProperties"), dict):
        field["additionalProperties"] = {"anyOf": [entry, _NULL]}
    options = [option for option in field.get("anyOf", [field]) if option != _NULL]
    return {**notes, "anyOf": [*options, _NULL]}
