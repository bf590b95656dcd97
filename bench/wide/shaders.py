"""Random shaders, each a sum of so many waves with a function for each."""
import json
from pathlib import Path
from random import Random


def make_waves(chance: Random, count: int, header: str) -> tuple[str, str]:
    """The functions, and statements that add them to `sum`. But for the header, both languages read them."""
    def numbers(count: int, largest: float) -> str:
        return ", ".join(f"{chance.uniform(0, largest):.3f}" for _ in range(count))

    functions = [
        f"{header.format(i)} {{ return vec3({numbers(3, 2 / count)}) * sin(dot(p, vec2({numbers(2, 0.03)})) + t); }}"
        for i in range(count)]
    return "\n".join(functions), "\n".join(f"    sum += wave{i}(p, t);" for i in range(count))


def write_wgsl(path: Path, chance: Random, count: int) -> None:
    functions, adding = make_waves(chance, count, "fn wave{}(p: vec2f, t: f32) -> vec3f")
    path.write_text(f"""import wick::frame::frame;
{functions}
@fragment fn draw(@builtin(position) place: vec4f) -> @location(0) vec4f {{
    let p = place.xy;
    let t = frame.time;
    var sum = vec3(0.5);
{adding}
    return vec4(sum, 1.0);
}}""")


def make_glsl(chance: Random, count: int) -> str:
    functions, adding = make_waves(chance, count, "vec3 wave{}(vec2 p, float t)")
    return f"""{functions}
void mainImage(out vec4 color, vec2 p) {{
    float t = iTime;
    vec3 sum = vec3(0.5);
{adding}
    color = vec4(sum, 1.0);
}}"""


def write_glsl(path: Path, chance: Random, count: int) -> None:
    path.write_text(make_glsl(chance, count))


def write_shadertoy(path: Path, chance: Random, count: int) -> None:
    image = {"type": "image", "name": "Image", "inputs": [], "outputs": [], "code": make_glsl(chance, count)}
    path.write_text(json.dumps({"Shader": {"info": {"id": "waves", "name": "Waves"}, "renderpass": [image]}}))
