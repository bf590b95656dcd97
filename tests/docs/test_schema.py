"""The JSON Schema and the readers take the same keys and the same values."""

import copy
import functools
import json
import operator
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from tests.docs.inputs import write_inputs
from tests.docs.pages import ROOT
from tests.docs.schema import SCHEMA, VALIDATOR

Place = tuple[str | int, ...]
DEFINITIONS = SCHEMA["$defs"]
WORDS = {word for words in re.findall(r'"enum": (\[.*?\])', json.dumps(SCHEMA)) for word in json.loads(words)}

FLAT = {"wick": 1}
DEEP = {"wick": 1, "model": "model.glb", "sky": 1, "camera": {"eye": [0, 0, 9]}}
PAINTED = {"shader": "haze.wgsl"}
LAMP_2D = {"center": [0, 0], "radius": 1, "intensity": 1}
LAMP_3D = {"position": [0, 0, 0], "intensity": 1}


def item(scene: dict[str, Any], key: str, **members: object) -> tuple[dict[str, Any], Place]:
    return scene | {key: [members]}, (key, 0)


def member(scene: dict[str, Any], key: str, **members: object) -> tuple[dict[str, Any], Place]:
    return scene | {key: members}, (key,)


# For each object of the schema: a scene that holds one, and where.
SAMPLES: dict[str, tuple[dict[str, Any], Place]] = {
    "scene_2d": (FLAT, ()),
    "camera_2d": member(FLAT, "camera"),
    "circle": item(FLAT, "shapes", type="circle", center=[0, 0], radius=1, **PAINTED),
    "box": item(FLAT, "shapes", type="box", center=[0, 0], size=[1, 1], **PAINTED),
    "segment": item(FLAT, "shapes", type="segment", to=[1, 1], width=1, **{"from": [0, 0]}, **PAINTED),
    "polygon": item(FLAT, "shapes", type="polygon", points=[[0, 0], [1, 0], [0, 1]], **PAINTED),
    "sprite": item(FLAT, "shapes", type="sprite", image="wood.png"),
    "point_2d": item(FLAT, "lights", **LAMP_2D),
    "spot_2d": item(FLAT, "lights", type="spot", **LAMP_2D),
    "sun_2d": item(FLAT, "lights", type="sun", intensity=1),
    "ambient_2d": item(FLAT, "lights", type="ambient", intensity=1),
    "drawing": member(FLAT, "map", path="maze.excalidraw"),
    "tiled_map": member(FLAT, "map", path="levels/cave.tmx"),
    "ldtk_project": member(FLAT, "map", path="game.ldtk"),
    "map_layer": (FLAT | {"map": {"path": "levels/cave.tmx", "layers": {"Lava": {}}}}, ("map", "layers", "Lava")),
    "scene_3d": (DEEP, ()),
    "camera_3d": (DEEP, ("camera",)),
    "sun": member(DEEP, "sun", toward=[0, 1, 0]),
    "point_3d": item(DEEP, "lights", **LAMP_3D),
    "spot_3d": item(DEEP, "lights", type="spot", outer_angle=90, **LAMP_3D),
    "sun_3d": item(DEEP, "lights", type="sun", intensity=1),
    "ambient_3d": item(DEEP, "lights", type="ambient", intensity=1),
    "pass": item(FLAT | {"shapes": []}, "passes", shader="toy.json"),
    "pass_input": (
        FLAT | {"passes": [{"shader": "haze.wgsl", "inputs": {"wood": {"path": "wood.png"}}}]},
        ("passes", 0, "inputs", "wood"),
    ),
}

# What a schema cannot know: whether a file is there, and what it holds.
ABOUT_FILES = re.compile(
    r"cannot open|there is no (\"|number|such level)|has no such world|no levels to show|leaves the \d+x\d+ image"
    r"|take the drawing past|reaches past the limit|the name of a shader ends|a GLSL shader draws"
)


def keywords(node: Any, *names: str) -> list[Any]:
    """The values of these keywords, in a part of the schema and in the plain values that it refers to."""
    if isinstance(node, list):
        return [value for part in node for value in keywords(part, *names)]
    if not isinstance(node, dict) or "properties" in node:
        return []
    target = DEFINITIONS[node["$ref"].rsplit("/", 1)[1]] if "$ref" in node else None
    inner = [*node.values(), *([] if target is DEFINITIONS["uniform"] else [target])]
    return [node[name] for name in names if name in node] + keywords(inner, *names)


def probes(rule: Any) -> list[Any]:
    """Values of every type, and those on either side of each of the rule's limits."""
    limits = keywords(rule, "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
    numbers = {0, 0.5, 1, -1, 2e7, 2e18, *limits, *(limit * factor for limit in limits for factor in (0.999, 1.001))}
    words = {"word", "#ffcc88", "#80ffcc88", *(word for words in keywords(rule, "enum") for word in words)}
    lists = [[number] * count for number in numbers for count in (2, 3, 4)] if keywords(rule, "items") else []
    return [None, True, {}, [], [1, 1], [1, 1, 1], [1] * 9, ["time"], *numbers, *words, *lists]


def listed(names: str) -> list[str]:
    """From a message's "a, b or c"."""
    return re.split(", | or ", names) if names else []


def edited(scene: dict[str, Any], place: Place, /, without: str = "", **members: object) -> dict[str, Any]:
    scene = copy.deepcopy(scene)
    target: Any = functools.reduce(operator.getitem, place, scene)  # type: ignore[arg-type]
    target.pop(without, None)
    target.update(members)
    return scene


class Schema(unittest.TestCase):
    def setUp(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory())) / "scenes"
        write_inputs(folder)
        self.path = folder / "sample.json"
        self.reader = self.enterContext(
            subprocess.Popen([ROOT / "build" / "load_scenes"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        )

    def read(self, scene):
        """Returns "ok", or the reader's message."""
        assert self.reader.stdin and self.reader.stdout
        self.path.write_text(json.dumps(scene))
        print(self.path, file=self.reader.stdin, flush=True)
        return self.reader.stdout.readline().strip()

    def assert_agree(self, scene):
        answer = self.read(scene)
        self.assertTrue(answer, f"the reader died on {scene}")
        if not ABOUT_FILES.search(answer):
            self.assertEqual(VALIDATOR.is_valid(scene), answer == "ok", f"{json.dumps(scene)}: {answer}")

    def test_it_is_a_schema(self):
        VALIDATOR.check_schema(SCHEMA)

    def test_each_object_has_a_sample_that_both_accept(self):
        closed = [name for name, rule in DEFINITIONS.items() if rule.get("additionalProperties") is False]
        self.assertCountEqual(closed, SAMPLES)
        for name, (scene, _) in SAMPLES.items():
            with self.subTest(name):
                VALIDATOR.validate(scene)
                self.assertEqual(self.read(scene), "ok")

    def test_each_object_has_the_keys_that_the_reader_expects(self):
        for name, (scene, place) in SAMPLES.items():
            with self.subTest(name):
                wrong = edited(scene, place, unheard_of=1)
                self.assertFalse(VALIDATOR.is_valid(wrong))
                _, expected = self.read(wrong).split("unheard_of: unknown key; expected ")
                self.assertCountEqual(listed(expected), DEFINITIONS[name]["properties"].keys() - {"$schema"})

    def test_both_require_the_same_keys(self):
        for name, (scene, place) in SAMPLES.items():
            for key in DEFINITIONS[name]["properties"]:
                with self.subTest(name, key=key):
                    self.assert_agree(edited(scene, place, without=key))

    def test_both_accept_the_same_values(self):
        for name, (scene, place) in SAMPLES.items():
            for key, rule in DEFINITIONS[name]["properties"].items():
                with self.subTest(name, key=key):
                    for value in probes(rule):
                        self.assert_agree(edited(scene, place, **{key: value}))

    def test_each_word_that_the_reader_expects_is_in_the_schema(self):
        checked = 0
        for name, (scene, place) in SAMPLES.items():
            for key in DEFINITIONS[name]["properties"]:
                _, _, expected = self.read(edited(scene, place, **{key: "word"})).partition('value "word"; expected ')
                for word in listed(expected):
                    self.assertIn(word, WORDS)
                    self.assert_agree(edited(scene, place, **{key: word}))
                    checked += 1
        self.assertGreater(checked, 0)

    def test_the_manual_names_each_key(self):
        pages = "".join((ROOT / "docs" / name).read_text("utf-8") for name in ("scenes.md", "scenes3d.md", "ldtk.md"))
        keys = {key for name in SAMPLES for key in DEFINITIONS[name]["properties"]}
        self.assertEqual({key for key in keys if f"`{key}`" not in pages and f'"{key}":' not in pages}, set())

    def test_the_projects_scenes_are_valid(self):
        paths = [*ROOT.glob("examples/**/*.json"), *ROOT.glob("web/gallery/site/inputs/*.json")]
        scenes = {path: scene for path in paths if "wick" in (scene := json.loads(path.read_text("utf-8")))}
        self.assertTrue(scenes)
        for path, scene in scenes.items():
            with self.subTest(path.name):
                VALIDATOR.validate(scene)
