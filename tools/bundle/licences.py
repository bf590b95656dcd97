"""The licences of the conda packages that some files come from."""
import json
import re
import shutil
import sys
from pathlib import Path
from typing import Any

# Its recipe puts the texts in another of its packages.
TEXTS_IN = {"libfreetype6": "freetype"}
LICENCE_FILE = re.compile("^share/licenses/|/musl/COPYRIGHT$")

INTRODUCTION = """Wick is installed with files from these conda-forge packages. Each folder here holds a package's
licence. Wick changes only some names in them: those of libraries, of folders to search, and of one function.
The recipe of each, in conda-forge's feedstocks, gives its source.

"""


def copy_texts(package: dict[str, Any], environment: Path, into: Path) -> None:
    """They lie in the environment, or in the package manager's cache."""
    cached = Path(package["extracted_package_dir"], "info/licenses")
    installed = [environment / file for file in package["files"] if LICENCE_FILE.search(file)]
    into.mkdir(parents=True, exist_ok=True)
    if cached.is_dir():
        shutil.copytree(cached, into, dirs_exist_ok=True)
    for file in installed:
        shutil.copy(file, into)
    if not any(into.iterdir()):
        print(f"bundle: {cached} is gone, so this install lacks that licence. Before passing it on, "
              "run 'rm -rf .deps' and install again.", file=sys.stderr)


def read_packages(environment: Path) -> dict[str, dict[str, Any]]:
    records = (json.loads(path.read_bytes()) for path in environment.glob("conda-meta/*.json"))
    return {record["name"]: record for record in records}


def describe(package: dict[str, Any]) -> str:
    return f"{package['name']} {package['version']} ({package['build']}): {package['license']}\n"


def copy_licences(environment: Path, files: set[str], into: Path) -> None:
    packages = read_packages(environment)
    index = INTRODUCTION
    for name, package in sorted(packages.items()):
        if files.intersection(package["files"]):
            copy_texts(packages[TEXTS_IN.get(name, name)], environment, into / name)
            index += describe(package)

    # The browser runtime holds parts of Emscripten, and of the C library in it.
    web = environment / "envs/web"
    if emscripten := read_packages(web).get("emscripten"):
        copy_texts(emscripten, web, into / "emscripten")
        index += describe(emscripten)
    (into / "README.txt").write_text(index)
