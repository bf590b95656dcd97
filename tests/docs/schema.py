"""The JSON Schema of scene files."""

import json

from jsonschema import Draft202012Validator

from tests.docs.pages import ROOT

SCHEMA = json.loads((ROOT / "docs" / "scene.schema.json").read_text("utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)
