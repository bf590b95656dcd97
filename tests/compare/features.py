"""What a generated scene can be made of. Each function adds one feature to a generate.Scene."""

from tests.compare.generate import HEIGHT, WIDTH


def solids(scene):
    for _ in range(5):
        scene.add_shape(scene.between(18, 36), albedo=scene.color(0.2, 0.8))


def walls(scene):
    for x, y in ((WIDTH / 2, 2), (WIDTH / 2, HEIGHT - 2), (2, HEIGHT / 2), (WIDTH - 2, HEIGHT / 2)):
        size = (WIDTH, 12) if x == WIDTH / 2 else (12, HEIGHT)
        scene.add_box(x, y, *size, albedo=scene.color(0.3, 0.7))


def glowing_shapes(scene):
    for _ in range(5):
        scene.add_shape(scene.between(8, 16), emission=scene.color(1, 6))


def sky(scene):
    scene.settings["sky"] = scene.color(0.1, 0.4)


def points(scene):
    for _ in range(2):
        scene.add_lamp()


def ranges(scene):
    for _ in range(6):
        scene.add_lamp(range=scene.between(80, 220))


def crowd_of_lights(scene):
    for _ in range(80):
        scene.add_lamp(range=scene.between(40, 90), intensity=scene.between(3, 8))


def spots(scene):
    for softness in (0, 0.3, 1):
        cone = {"angle": scene.between(0, 360), "spread": scene.between(40, 140), "softness": softness}
        scene.add_lamp(type="spot", intensity=60, **cone)


def sun(scene):
    scene.add_sun()


def ambient(scene):
    scene.lights.append({"type": "ambient", "intensity": 0.1, "color": scene.color(0.5, 1)})


def carried_lights(scene):
    for body, layer in enumerate(("solid", "actor", "actor"), 1):
        place = scene.free_place(20)
        scene.add_shape(16, place, albedo=scene.color(0.2, 0.8), layer=layer, body=body)
        scene.add_lamp(place, radius=2, body=body)


def actors(scene):
    for _ in range(5):
        scene.add_shape(scene.between(18, 30), albedo=scene.color(0.2, 0.8), layer="actor")


def glass(scene):
    for _ in range(5):
        scene.add_shape(scene.between(25, 45), image="stained.png", albedo=scene.color(0.15, 1), layer="glass")


def fog(scene):
    for _ in range(2):
        place = [scene.between(0, WIDTH), scene.between(0, HEIGHT)]
        material = {"albedo": scene.color(0.5, 0.9), "emission": scene.color(0.05, 0.4), "thickness": 100}
        scene.add_shape(scene.between(80, 140), place, "stained.png", layer="glass", **material)


def low_solids(scene):
    for _ in range(5):
        scene.add_shape(scene.between(15, 28), albedo=scene.color(0.2, 0.8), height=scene.between(8, 25))


def raised_lights(scene):
    for _ in range(2):
        scene.add_lamp(height=scene.between(35, 70), intensity=50)


def raised_sun(scene):
    scene.add_sun(elevation=scene.between(15, 45))


def overhead_sky(scene):
    scene.settings["overhead_sky"] = scene.color(0.2, 0.5)


def roofs(scene):
    for height in (0, 20, 40, 0, 30):
        place = [scene.between(0, WIDTH), scene.between(0, HEIGHT)]
        scene.add_shape(scene.between(50, 80), place, layer="roof", height=height)


def normal_map(scene):
    """A floor, which shows only in the colour layer. It must come first, to lie under the rest."""
    floor = {"image": "white.png", "normal_image": "ripples.png", "filter": "smooth", "layer": "backdrop"}
    scene.shapes.append({"type": "sprite", "center": [WIDTH / 2, HEIGHT / 2], "size": [WIDTH, WIDTH], **floor})


def solids_off_screen(scene):
    for _ in range(10):
        scene.add_shape(scene.between(30, 70), scene.place_off_screen(20, 120), albedo=scene.color(0.2, 0.8))


def lights_off_screen(scene):
    for _ in range(3):
        scene.add_lamp(scene.place_off_screen(200, 500), intensity=120)


def glow_off_screen(scene):
    for _ in range(5):
        scene.add_shape(scene.between(30, 60), scene.place_off_screen(80, 450), emission=scene.color(2, 8))


def glass_off_screen(scene):
    for _ in range(10):
        place = scene.place_off_screen(20, 120)
        scene.add_shape(scene.between(60, 100), place, "stained.png", albedo=scene.color(0.15, 1), layer="glass")
