"""Times a save of a small shader until the screen shows it, under Xvfb:

    WICK=$PWD/build/wick python3 -m unittest bench.reload
"""

import secrets
import statistics
import time

from tests.app.support import WICK
from tests.app.x_server import WindowTest

SAVES = 20
# A new number in each save keeps the driver's cache from serving it.
SHADERS = {
    "toy.glsl": "void mainImage(out vec4 c, vec2 p) { c = vec4(RED / 255., sin(iTime + p * NEW.), 1); }",
    "toy.wgsl": "import wick::frame::frame; @fragment fn f(@location(0) uv: vec2f) -> @location(0) vec4f"
    "{ return vec4f(RED / 255.0, sin(frame.time + uv * NEW.0), 1); }",
}


class Reload(WindowTest):
    def time_save(self, name: str, red: int) -> float:
        self.write(name, SHADERS[name].replace("RED", f"{red}.0").replace("NEW", str(secrets.randbelow(1 << 20))))
        start = time.monotonic()
        while self.screenshot(1, 1).at(0, 0)[0] != red:
            self.assertLess(time.monotonic() - start, 30)
            time.sleep(0.004)
        return 1000 * (time.monotonic() - start)

    def test_time(self) -> None:
        for name, text in SHADERS.items():
            self.write(name, text.replace("RED", "0.0").replace("NEW", "1"))
            self.launch([WICK, "view", name, "--size=320x180"], name)
            times = [self.time_save(name, 10 + save) for save in range(SAVES)]
            print(f"{name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")
            self.close()
