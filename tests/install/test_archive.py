"""Uses the archive of `make package` in each of the ways that docs/install.md shows.

Every program runs with the system's tools alone, in a mount namespace from which the checkout, its environment and the
system's Vulkan drivers are gone.
"""
import os
import re
import shlex
import shutil
import subprocess
import tarfile
import tempfile
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
VERSION = re.findall(r"project\(wick VERSION (\S+)", (CHECKOUT / "CMakeLists.txt").read_text())[0]
HIDDEN = [(CHECKOUT / ".deps").resolve(), CHECKOUT, Path("/usr/share/vulkan"), Path("/etc/vulkan")]
HIDE = "".join(f"mount -t tmpfs none {shlex.quote(str(path))} && " for path in HIDDEN if path.exists())
C_RUNTIME = re.compile(r"ld-linux.*|lib(c|m|dl|rt|pthread|resolv|gcc_s)\.so\.\d")
SCENE = '{"wick": 1, "size": [8, 8], "shapes": [{"type": "circle", "center": [4, 4], "radius": 2}]}'
SHADER = "void mainImage(out vec4 color, in vec2 place) { color = vec4(1, 0, 0, 1); }"
ROOT: Path
PREFIX: Path  # The archive, unpacked and moved.
SOURCE: Path  # A git repository of the working tree.


def setUpModule():
    global ROOT, PREFIX, SOURCE
    ROOT = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory(prefix="wick test ")))
    [archive] = CHECKOUT.glob(f"build/wick-{VERSION}-*.tar.gz")
    with tarfile.open(archive) as contents:
        contents.extractall(ROOT, filter="data")
    PREFIX = (ROOT / archive.name.removesuffix(".tar.gz")).rename(ROOT / "moved")

    SOURCE = ROOT / "source"
    listing = subprocess.check_output(["git", "ls-files", "--cached", "--others", "--exclude-standard"],
                                      cwd=CHECKOUT, text=True)
    for name in listing.splitlines():
        (SOURCE / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(CHECKOUT / name, SOURCE / name)
    for words in "init -q -b main", "add .", "-c user.name=Test -c user.email=test@example.com commit -qm All":
        subprocess.run(["git", *words.split()], cwd=SOURCE, env={"PATH": os.environ["PATH"]}, check=True)


class Apart(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=ROOT))
        self.wick = PREFIX / "bin/wick"
        self.game = SOURCE / "tests/install/game"
        self.examples = PREFIX / "share/doc/wick/examples"
        (self.folder / "scene.json").write_text(SCENE)
        (self.folder / "red.glsl").write_text(SHADER)

    def run_program(self, *command: str | Path, **variables: str | Path) -> str:
        """What it prints, with its complaints."""
        settings = [f"{name}={value}" for name, value in variables.items()]
        result = subprocess.run(
            ["unshare", "--map-root-user", "--mount", "sh", "-c", HIDE + 'exec env "$@"', "sh", *settings, *command],
            cwd=self.folder, env={"PATH": "/usr/bin:/bin", "HOME": str(self.folder)}, text=True,
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(result.returncode, 0, result.stdout)
        return result.stdout.strip()

    def build(self, source: Path, *options: str) -> None:
        self.run_program("cmake", "-S", source, "-B.", *options)
        self.run_program("cmake", "--build", ".", "--parallel", "2")

    def flags(self, *query: str, prefix: Path | None = None) -> list[str]:
        path = (prefix or PREFIX) / "lib/pkgconfig"
        return shlex.split(self.run_program("pkg-config", "--cflags", "--libs", *query, PKG_CONFIG_PATH=path))

    def play(self, game: str) -> None:
        version, lit, shadowed = self.run_program(game).splitlines()[-1].split()
        self.assertEqual(version, VERSION)
        self.assertGreater(int(lit), 128)
        self.assertLess(int(shadowed), 16)

    def load(self, program: str) -> None:
        self.assertEqual(self.run_program(program, "scene.json"), "1")
        self.assertEqual(self.run_program(program, "red.glsl"), "0")


class Command(Apart):
    def test_the_checkout_is_hidden(self):
        self.assertEqual(self.run_program("ls", "-A", CHECKOUT), "")

    def test_it_lights_a_level_as_the_built_command_does_with_only_the_systems_c_runtime(self):
        job = ["render", f"{self.examples}/levels/cave.tmx", "--size=96x54", "--frames=2", "--adapter=llvmpipe", "-o"]
        self.assertEqual(self.run_program(self.wick, *job, "cave.png", LD_DEBUG="libs", LD_DEBUG_OUTPUT="loaded"), "")
        subprocess.run([CHECKOUT / "build/wick", *job, self.folder / "built.png"], check=True)
        self.assertEqual((self.folder / "cave.png").read_bytes(), (self.folder / "built.png").read_bytes())

        log = "".join(path.read_text() for path in self.folder.glob("loaded.*"))
        loaded = {Path(path).resolve() for path in re.findall("calling init: (.+)", log)}
        self.assertIn(PREFIX / "lib/wick/libvulkan_lvp.so", loaded)
        foreign = [path for path in loaded if not path.is_relative_to(PREFIX) and not C_RUNTIME.fullmatch(path.name)]
        self.assertEqual(foreign, [])

    def test_it_plays_glsl_through_a_link(self):
        (self.folder / "link").symlink_to(self.wick)
        self.run_program("./link", "render", "red.glsl", "--size", "1x1", "-o", "red.pfm")
        self.assertEqual((self.folder / "red.pfm").read_bytes()[-12:], b"\0\0\x80\x3f" + bytes(8))

    def test_it_exports_a_page(self):
        self.run_program(self.wick, "export", "scene.json", "-o", "site")
        self.assertTrue((self.folder / "site/index.html").exists())
        self.assertTrue(list(self.folder.glob("site/*/*.wasm")))

    def test_it_still_finds_the_users_own_drivers(self):
        shutil.copy(PREFIX / "lib/wick/libvulkan_lvp.so", self.folder)
        shutil.copy(PREFIX / "lib/wick/lavapipe.json", self.folder)
        alone = self.run_program(self.wick, "info")
        both = self.run_program(self.wick, "info", VK_ADD_DRIVER_FILES=self.folder / "lavapipe.json",
                                LD_LIBRARY_PATH=PREFIX / "lib/wick")
        self.assertGreater(both.count("llvmpipe"), alone.count("llvmpipe"))

    def test_it_takes_no_library_from_the_current_folder(self):
        for name in "libc.so.6", "libgcc_s.so.1", "libvulkan.so.1":
            (self.folder / name).write_text("not a library")
        self.assertIn("llvmpipe", self.run_program(self.wick, "info"))
        built = subprocess.check_output([CHECKOUT / "build/wick", "info"], cwd=self.folder, text=True)
        self.assertIn("llvmpipe", built)

    def test_make_install_works_and_can_be_repeated(self):
        for _ in range(2):
            subprocess.run(["make", "install", "WEB=no", f"PREFIX={self.folder}/prefix"], cwd=CHECKOUT, check=True,
                           stdout=subprocess.DEVNULL)
            self.assertIn("llvmpipe", self.run_program("prefix/bin/wick", "info"))
        installed, packaged = ({path.relative_to(top) for path in top.rglob("*")}
                               for top in (self.folder / "prefix", PREFIX))
        self.assertEqual(installed, packaged)


class Manual(Apart):
    def test_the_page_has_every_option_of_the_help(self):
        page = PREFIX / "share/man/man1/wick.1"
        self.assertEqual(self.run_program("groff", "-man", "-ww", "-z", page), "")
        text = self.run_program("groff", "-man", "-Tascii", "-P-cbou", page)
        options = re.findall(r"^  (--[a-z-]+)", self.run_program(self.wick, "--help"), re.MULTILINE)
        self.assertIn("--quality", options)
        for option in options:
            self.assertRegex(text, rf"\n +{option}\s")

    def check_completions(self, complete):
        for line, expected in [
            ("wick ren", ["render"]),
            ("wick render --qual", ["--quality"]),
            ("wick info --qual", []),
            ("wick render --quality ", ["default", "high", "low", "reference"]),
            ("wick render --quality=h", ["high"]),
            ("wick render sce", ["scene.json"]),
            ("wick render --sky sce", ["scene.json"]),
            ("wick render --size sce", []),
        ]:
            with self.subTest(line):
                self.assertEqual(sorted(complete(line)), expected)

    def test_bash(self):
        # Outside a terminal there is no readline, which is what lists files.
        script = ('source "$0"; compopt() { listed=$(compgen -f -- "${COMP_WORDS[-1]}"); }; COMP_WORDS=("$@");'
                  'COMP_CWORD=$(($# - 1)); _wick wick "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}";'
                  'echo "${COMPREPLY[@]}" $listed')
        file = PREFIX / "share/bash-completion/completions/wick"
        self.check_completions(
            lambda line: self.run_program("bash", "-c", script, file, *line.replace("=", " = ").split(" ")).split())

    def test_fish(self):
        def complete(line):
            file = PREFIX / "share/fish/vendor_completions.d/wick.fish"
            script = 'source $argv[1]; complete -C "$argv[2]"'
            printed = self.run_program("fish", "--no-config", "-c", script, file, line)
            return [row.split("\t")[0].split("=")[-1] for row in printed.splitlines()]
        self.check_completions(complete)

    def test_zsh(self):
        def complete(line):
            script = SOURCE / "tests/install/complete.zsh"
            self.run_program("zsh", "-f", script, PREFIX / "share/zsh/site-functions", line)
            return set((self.folder / "matches").read_text().split())
        self.check_completions(complete)


class Contents(Apart):
    def symbols(self, library: str) -> set[str]:
        table = "--dynamic" if library.endswith(".so") else "--extern-only"
        listing = self.run_program("nm", table, "--defined-only", "--format=just-symbols", PREFIX / "lib" / library)
        return set(listing.split())

    def test_libraries_show_only_wick_symbols(self):
        for name, known in ("wick", "wick_version"), ("wick-io", "wick_scene_load"):
            shared, static = self.symbols(f"lib{name}.so"), self.symbols(f"lib{name}.a")
            self.assertIn(known, shared)
            self.assertEqual([symbol for symbol in shared if not symbol.startswith("wick_")], [])
            self.assertEqual(static, shared)

    def test_no_version_of_a_symbol_was_renamed_with_its_library(self):
        versions = self.run_program("readelf", "--version-info", *PREFIX.glob("lib/wick/*.so.*"))
        names = re.findall(r"Flags: none .*Name: (\S+)", versions)
        self.assertIn("libjansson.so.4", names)
        self.assertEqual([name for name in names if name.startswith("wk_")], [])

    def test_each_header_compiles_alone_as_c_and_cpp(self):
        headers = sorted(PREFIX.glob("include/wick/*.h"))
        self.assertEqual([path.name for path in headers], sorted(path.name for path in CHECKOUT.glob("include/wick/*")))
        for header in headers:
            (self.folder / f"{header.stem}.c").write_text(f"#include <wick/{header.name}>\n")
        includes = [flag for flag in self.flags("wick") if flag.startswith("-I")]
        for language, standard in ("c", "c11"), ("c++", "c++11"):
            self.run_program("cc", "-fsyntax-only", "-pedantic-errors", "-Wall", "-Wextra", "-Werror",
                             f"-std={standard}", *includes, "-x", language, *self.folder.glob("*.c"))

    def test_cpp_links_to_every_function_of_both_libraries(self):
        names = self.symbols("libwick.so") | self.symbols("libwick-io.so")
        lines = [f"#include <wick/{header.name}>" for header in PREFIX.glob("include/wick/*.h")]
        lines += [f"auto *use_{name} = &{name};" for name in names]
        (self.folder / "all.cpp").write_text("\n".join([*lines, "int main() { return !wick_list_adapters(0, 0); }"]))
        self.run_program("c++", "all.cpp", "-o", "all", "-Wl,--no-as-needed", *self.flags("wick-io"))
        self.run_program("./all")

    def test_each_bundled_package_has_its_licence(self):
        documents = PREFIX / "share/doc/wick"
        self.assertIn("The Wick authors", (documents / "LICENSE").read_text())
        self.assertIn(VERSION, (documents / "CHANGELOG.md").read_text())
        packages = re.findall(r"^(\S+) \S+ \(", (documents / "licenses/README.txt").read_text(), re.MULTILINE)
        for name in "wgpu-native", "webgpu-headers", "mesa-lavapipe", "sdl3", "draco", "emscripten":
            self.assertIn(name, packages)
        self.assertEqual([name for name in packages if not any((documents / "licenses" / name).iterdir())], [])

    def test_no_file_names_the_checkout(self):
        for path in PREFIX.rglob("*"):
            if path.is_file():
                contents = path.read_bytes()
                self.assertFalse(any(bytes(folder) + b"/" in contents for folder in HIDDEN[:2]), path)


class Game(Apart):
    def test_find_package(self):
        self.build(self.game, f"-DCMAKE_PREFIX_PATH={PREFIX}")
        for kind in "", "-shared":
            self.play(f"./game{kind}")
            self.load(f"./load{kind}")

    def test_pkg_config(self):
        self.run_program("cc", self.game / "game.c", "-o", "game", *self.flags(f"wick = {VERSION}"))
        self.play("./game")
        self.run_program("cc", self.game / "load.c", "-o", "load", *self.flags("wick-io"))
        self.load("./load")
        static = [re.sub("^-l(wick|wick-io)$", r"-l:lib\1.a", flag) for flag in self.flags("--static", "wick-io")]
        self.run_program("cc", self.game / "load.c", "-o", "load", *static)
        self.load("./load")

    def test_fetch_content_adds_only_libwick(self):
        self.build(self.game, f"-DWICK_URL=file://{SOURCE}", f"-DCMAKE_PREFIX_PATH={PREFIX}")
        self.play("./game")
        self.assertIn("Total Tests: 0", self.run_program("ctest", "--show-only"))
        self.assertNotRegex((self.folder / "CMakeCache.txt").read_text(), "cmocka|CMAKE_CXX_COMPILER")

    def test_libwick_builds_and_installs_with_only_cmake_and_the_webgpu_headers(self):
        self.build(SOURCE, "-DWICK_IO=OFF", f"-DWEBGPU_INCLUDE_DIR={PREFIX}/include/wick/webgpu",
                   "-DCMAKE_INSTALL_LIBDIR=lib")
        self.run_program("cmake", "--install", ".", "--prefix", "plain")
        self.run_program("cc", self.game / "game.c", "-o", "game", *self.flags("wick", prefix=self.folder / "plain"),
                         f"-L{PREFIX}/lib/wick", f"-Wl,-rpath,{PREFIX}/lib/wick", "-lwgpu_native")
        self.play("./game")
