"""Draws the sky and the two strips of each kind of scenery but the sunset, whose shapes they share."""

import math
from collections.abc import Mapping

import backdrops
from backdrops import SKY, WIDTH
from paint import ASSETS, Canvas, bayer, chance, noise, shade, wave


def _recoloured(canvas: Canvas, colours: Mapping[str, str], *, mirror: bool = False) -> Canvas:
    copy = Canvas(canvas.width, canvas.height)
    for (x, y), (colour, _) in canvas.pixels.items():
        copy.put(canvas.width - 1 - x if mirror else x, y, colours.get(colour, colour))
    return copy


def _inland(strip: Canvas, haze: str, valley: str) -> Canvas:
    """The strip, over a valley full of mist that reaches down out of sight."""
    canvas = Canvas(WIDTH, 2 * strip.height)
    for x, y in canvas.points():
        if y >= strip.height - 2:
            banks = (y - strip.height) / 50 + (noise(x / 48, y / 5, 10, 4) - 0.5) * min(
                1.2, (y - strip.height + 3) / 14
            )
            canvas.put(x, y, shade((haze, valley), banks, x, y, 0.5))
    canvas.paste(strip)
    return canvas


def _night_sky() -> Canvas:
    """Stars and a moon."""
    canvas = Canvas(WIDTH, 270)
    for x, y in canvas.points():
        colour = shade(("night0", "night1", "night2", "night3"), y / 70 - 0.2, x, y, 0.7)
        if chance(x, y, 5) > 0.996:
            colour = "white" if chance(x, y, 6) > 0.6 else "night5"
        if math.hypot(x - 404, y - 40) < 13 <= math.hypot(x - 397, y - 36):
            colour = "white"
        canvas.put(x, y, colour)
    return canvas


def _aurora() -> Canvas:
    """Two curtains, which a shader moves."""
    canvas = Canvas(WIDTH, 135)
    for x, y in canvas.points():
        for hem, sway, seed in ((92, 0.1, 1), (52, 0.55, 2)):
            above = hem + 20 * wave(x / 330 + sway) + 6 * wave(x / 97 + sway) - y
            rays = (0.35 + 0.9 * noise(x / 3, 0, 160, seed)) * (0.3 + noise(x / 70, 0, 7, seed + 4))
            strength = min(1.0, (above + 4) / 4) * math.exp(-max(0.0, above) / (34 * rays)) * min(1.0, rays + 0.3)
            level = math.floor(strength * 4.6 + bayer(x, y) - 0.7)
            if level > 0:
                canvas.put(x, y, ("night3", "sea2", "sea4", "sea5")[min(level, 4) - 1])
    return canvas


def _shades(name: str, *indices: int) -> dict[str, str]:
    """The sky's colours, from the darkest, as these shades of another ramp."""
    return {colour: f"{name}{index}" for colour, index in zip(SKY, indices, strict=False)}


def _low(strip: Canvas) -> Canvas:
    """Only the summits, as land looks from far out at sea."""
    canvas = Canvas(WIDTH, strip.height)
    canvas.paste(strip, 0, 52)
    return canvas


def main() -> None:
    mountains, bergs, whole = backdrops.mountains(), backdrops.bergs(), range(7)
    # The strips keep to the middle of each ramp, so that the snow in front of them stands out.
    pictures = {
        "noon": (
            _recoloured(backdrops.sky((372, 62)), _shades("noon", *whole)),
            _inland(_recoloured(mountains, _shades("noon", 1, 2, 3, 4, 4, 5)), "noon3", "noon4"),
            _inland(_recoloured(mountains, _shades("noon", 0, 1, 2, 3, 3, 4), mirror=True), "noon2", "noon1"),
        ),
        "dawn": (
            _recoloured(backdrops.sky((330, 84)), _shades("dawn", *whole)),
            _low(_recoloured(mountains, _shades("dawn", 1, 1, 2, 3, 3, 4), mirror=True)),
            _recoloured(
                bergs, _shades("dawn", 0, 0, 1, 2, 3, 3, 4) | {"snow0": "dawn2", "snow1": "dawn3"}, mirror=True
            ),
        ),
        "storm": (
            _recoloured(backdrops.sky((240, 330)), _shades("storm", *whole)),
            _recoloured(mountains, _shades("storm", *whole), mirror=True),
            _recoloured(bergs, _shades("storm", *whole) | {"snow0": "storm3", "snow1": "storm4"}),
        ),
        "night": (
            _night_sky(),
            _inland(_recoloured(mountains, _shades("night", 2, 3, 4, 4, 5, 5)), "night4", "night3"),
            _inland(_recoloured(mountains, _shades("night", 0, 1, 2, 3, 3, 4), mirror=True), "night2", "night1"),
        ),
    }
    for name, parts in pictures.items():
        (ASSETS / name).mkdir(exist_ok=True)
        for part, canvas in zip(("sky", "far", "near"), parts, strict=True):
            canvas.image().save(ASSETS / name / f"{part}.png", optimize=True)
    _aurora().image().save(ASSETS / "night" / "aurora.png", optimize=True)


if __name__ == "__main__":
    main()
