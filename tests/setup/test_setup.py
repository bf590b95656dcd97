"""tools/setup.sh, in a scratch checkout with stand-ins for the package managers and a local server."""
import functools
import hashlib
import http.server
import re
import shutil
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "tools/setup.sh"
UTILITIES = ["cat", "chmod", "cmp", "cp", "dirname", "mkdir", "mv", "rm", "sed", "sha256sum", "tr"]

# Notes its name and arguments, and makes the environment that it is asked for.
MANAGER = """#!/bin/sh
echo "${0##*/} $*" >>"$HOME/calls"
[ ! -e "$HOME/broken" ] && mkdir -p "$5/conda-meta" && : >"$5/conda-meta/history"
"""


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


class Setup(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.checkout = self.home / "my checkout"
        (self.checkout / "tools").mkdir(parents=True)
        self.list_packages("a=1  # A comment.", "b=2")
        self.script = SCRIPT.read_text()

        (self.home / "bin").mkdir()
        for name in UTILITIES:
            self.allow(name)
        self.add_program("uname", "#!/bin/sh\necho Linux x86_64\n")

        handler = functools.partial(QuietHandler, directory=str(self.home / "releases"))
        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        self.addCleanup(server.shutdown)
        self.url = f"http://127.0.0.1:{server.server_port}"

    def list_packages(self, *packages):
        lines = ["channels:", "  - conda-forge", "dependencies:", *(f"  - {package}" for package in packages)]
        (self.checkout / "environment.yml").write_text("\r\n".join(lines))

    def allow(self, name):
        path = shutil.which(name)
        if path is None:
            self.skipTest(f"{name} is not installed")
        (self.home / "bin" / name).symlink_to(path)

    def add_program(self, name, text):
        (self.home / "bin" / name).write_text(text)
        (self.home / "bin" / name).chmod(0o755)

    def publish_release(self):
        release = self.home / "releases/2.9.0-0/micromamba-linux-64"
        release.parent.mkdir(parents=True)
        release.write_text(MANAGER)

    def pin_the_stand_in(self):
        checksum = hashlib.sha256(MANAGER.encode()).hexdigest()
        self.script = re.sub("(?<=checksum=)[0-9a-f]{64}", checksum, self.script)

    def run_setup(self, *arguments):
        script = self.checkout / "tools/setup.sh"
        script.write_text(self.script)
        variables = {"HOME": str(self.home), "PATH": str(self.home / "bin"), "WICK_MICROMAMBA_RELEASES": self.url}
        return subprocess.run(["/bin/sh", script, *arguments], env=variables, cwd="/", capture_output=True, text=True)

    def expect_calls(self, *calls):
        result = self.run_setup()
        self.assertEqual(result.returncode, 0, result.stderr)
        log = self.home / "calls"
        self.assertEqual(log.read_text().splitlines() if log.exists() else [], list(calls))
        log.unlink(missing_ok=True)

    def call(self, tool, verb="create", packages="a=1 b=2"):
        channel = "--override-channels --channel conda-forge"
        return f"{tool} {verb} --yes --quiet --prefix {self.checkout}/.deps {channel} {packages}"

    def expect_failure(self, message):
        result = self.run_setup()
        self.assertEqual(result.returncode, 1)
        self.assertIn(message, result.stderr)
        self.assertEqual(list(self.checkout.glob(".mamba/*")), [])

    def check_downloads(self, downloader):
        self.allow(downloader)
        self.expect_failure(f"could not download {self.url}/2.9.0-0/micromamba-linux-64")
        self.publish_release()
        self.expect_failure(f"has the checksum {hashlib.sha256(MANAGER.encode()).hexdigest()}, not 366cd9cd")
        self.pin_the_stand_in()
        self.expect_calls(self.call("micromamba-2.9.0-0"))

        shutil.rmtree(self.home / "releases")
        shutil.rmtree(self.checkout / ".deps")
        self.expect_calls(self.call("micromamba-2.9.0-0"))

    def test_curl_gets_micromamba_once_and_only_if_it_is_genuine(self):
        self.check_downloads("curl")

    def test_wget_does_the_same(self):
        self.check_downloads("wget")

    def test_says_what_to_install_when_it_cannot_download(self):
        self.expect_failure("install curl or wget")
        self.add_program("uname", "#!/bin/sh\necho Plan9 mips\n")
        self.expect_failure("no micromamba is pinned for Plan9 mips")

    def test_uses_the_quickest_installed_manager(self):
        for tool in ["conda", "mamba", "micromamba"]:
            self.add_program(tool, MANAGER)
            self.expect_calls(self.call(tool))
            shutil.rmtree(self.checkout / ".deps")

    def test_works_only_when_the_list_changes(self):
        self.add_program("conda", MANAGER)
        self.expect_calls(self.call("conda"))
        self.expect_calls()
        self.list_packages("a=3")
        self.expect_calls(self.call("conda", "install", "a=3"))

    def test_takes_an_absolute_prefix_as_it_is(self):
        self.add_program("conda", MANAGER)
        result = self.run_setup("environment.yml", self.home / "apart")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn(f"--prefix {self.home}/apart ", (self.home / "calls").read_text())

    def test_tries_again_after_a_failure(self):
        self.add_program("conda", MANAGER)
        (self.home / "broken").touch()
        self.expect_failure("conda could not install the packages of environment.yml")
        (self.home / "broken").unlink()
        self.expect_calls(self.call("conda"), self.call("conda"))

    def test_notices_a_moved_checkout(self):
        self.add_program("conda", MANAGER)
        self.expect_calls(self.call("conda"))
        self.checkout = self.checkout.rename(self.home / "elsewhere")
        self.expect_failure("cannot move")
