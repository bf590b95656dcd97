"""What bench, info, --help and --version print."""

import json
import os
import re

from tests.app.support import CommandTest


class Bench(CommandTest):
    def bench(self, *options):
        return json.loads(self.succeed("bench", "lamp.json", "--json", "--frames=3", *options))

    def test_json(self):
        figures = self.bench()
        self.assertEqual((figures["size"], figures["frames"]), ([64, 48], 3))
        self.assertIn(figures["adapter"], self.succeed("info").decode().split("In use:")[1])
        self.assertLess(0, figures["light_ms"])
        self.assertLess(figures["light_ms"], figures["gpu_ms"])
        self.assertLess(0, figures["cpu_ms"])
        names = [entry["name"] for entry in figures["passes"]]
        self.assertGreater(len(names), 2)
        self.assertEqual(len(names), len(set(names)))
        self.assertGreater(sum(entry["ms"] for entry in figures["passes"]), 0)

    def test_memory_follows_the_size(self):
        growth = self.bench("--size=256x256")["gpu_mib"] - self.bench("--size=8x8")["gpu_mib"]
        # At the least, 4 bytes of picture and 8 of light for each pixel.
        self.assertGreater(growth, (256 * 256 - 8 * 8) * 12 / 2**20)

    def test_text(self):
        text = self.succeed("bench", "lamp.json").decode()
        for name in ["frames", "gpu_ms", "light_ms", "cpu_ms", "gpu_mib"]:
            self.assertRegex(text, rf"(?m)^{name} +[0-9.]+$")
        self.assertRegex(text, r"passes\n(  .+ [0-9.]+ ms\n)+\Z")


class Info(CommandTest):
    def test_the_adapter_in_use_is_listed_and_can_be_chosen(self):
        text = self.succeed("info").decode()
        listed, rest = text.split("In use:\n")
        line = rest.splitlines()[0]
        self.assertIn(line, listed)
        self.assertRegex(rest, r"canvas +8000 ")
        name = line.strip().rsplit(": ", 1)[0]
        self.assertEqual(self.succeed("info", "--adapter", name.upper()).decode(), text)

    def test_version(self):
        self.assertEqual(self.succeed("--version").decode(), f"wick {os.environ['VERSION']}\n")

    def test_help_and_the_manual_name_the_same_options(self):
        text = self.succeed("--help").decode()
        self.assertEqual(self.succeed("render", "lamp.json", "-h").decode(), text)
        with open("../../docs/command.md", encoding="utf-8") as manual:
            documented = set(re.findall(r"`(--[a-z-]+)", manual.read()))
        self.assertEqual(set(re.findall(r"--[a-z-]+", text)), documented)
