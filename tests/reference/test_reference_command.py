"""When `wick render --quality reference` stops."""

from tests.app.support import CommandTest, box, circle, read_pfm, scene, walls


class Stopping(CommandTest):
    def test_it_runs_until_the_noise_is_small(self):
        lamp = circle(6, 6, 1, emission=[9] * 3)
        self.write("room.json", scene([*walls(16, 16, albedo=[0.7] * 3), box(8, 8, 1, 2), lamp], [16, 16]))

        def light(*options):
            options += ("--quality", "reference", "--layer", "light")
            picture = read_pfm(self.render("room.json", "light.pfm", *options))
            return [picture.at(x, y)[0] for x in range(4, 12) for y in range(4, 12)]

        final = light("--frames", "1024")

        def mean_error(values):
            return sum(abs(a / b - 1) for a, b in zip(values, final, strict=True)) / len(final)

        self.assertGreater(mean_error(light("--frames", "16")), 0.005)
        self.assertLess(mean_error(light()), 0.005)
