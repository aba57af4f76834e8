"""The sea: opaque depth bands for the back layer, and the waves, tint and light that go over them."""

import math

from paint import TILE, Block, Canvas, bayer, chance, noise, shade, wave

FRAMES = 8
SWELL = 4 * TILE
REEF = 8 * TILE
TINT = ("sea3", 44)


def _flat(colour: str, alpha: int = 255) -> Canvas:
    canvas = Canvas(TILE, TILE)
    for x, y in canvas.points():
        canvas.put(x, y, colour, alpha)
    return canvas


def _swell(x: int, t: float) -> float:
    """The height of the wave above sea level, from 0 to 4 pixels."""
    return 2 + 1.2 * wave(x / 32 - t) + 0.7 * wave(x / 64 + t)


def _surface(t: float) -> Canvas:
    canvas = Canvas(SWELL, TILE, wrap=True)
    for x, y in canvas.points():
        canvas.put(x, y, shade(("sea3", "sea4"), 1.25 - (y + _swell(x, t)) / 14, x, y, 0.6))
    for index in range(6):
        x, y = index * 27, 2 + index * 2
        length = round(3 + 4 * wave(t + index * 0.37))
        for dx in range(-length, length):
            canvas.put(x + dx + 2 * wave(t + index / 5), y, "sea5" if y < 8 else "sea4")
    return canvas


def _front(t: float) -> Canvas:
    """Two rows: the crests just above sea level, and the glassy band just below it."""
    canvas = Canvas(SWELL, 2 * TILE)
    for x, y in canvas.points():
        swell = _swell(x, t)
        depth = y - (TILE - 1 - round(swell))
        if depth == 0:
            canvas.put(x, y, "white" if swell > 2 else "sky6" if swell > 1.4 else "sea5")
        elif depth == 1:
            canvas.put(x, y, "sea5")
        elif depth > 1 and y < TILE:
            canvas.put(x, y, "sea4", 235)
        elif depth > 1:
            canvas.put(x, y, *(("sea4", 150) if depth < 6 else ("sea3", 100) if depth < 11 else TINT))
    return canvas


def _blend(upper: str, lower: str) -> Canvas:
    canvas = Canvas(REEF, 2 * TILE)
    for x, y in canvas.points():
        ripple = 3 * wave(x / REEF) + 14 * (noise(x / 32, y / 2.5, 4, 2) - 0.5)
        canvas.put(x, y, shade((upper, lower), 0.5 + (y - 16 + ripple) / 16, x, y, 0.8))
    return canvas


def _reef(water: str, reef: str, seed: int) -> Canvas:
    """A change of depth band, drawn as a far reef with weed growing on it."""
    canvas = Canvas(2 * REEF, 3 * TILE, wrap=True)
    ridge = [14 + 26 * noise(x / 32, 0, 8, seed) + 6 * noise(x / 8, 0, 32, seed) for x in range(canvas.width)]
    for x, y in canvas.points():
        canvas.put(x, y, reef if bayer(x, y) < 0.5 + max(0, y - ridge[x] - 3) / 8 and y > ridge[x] else water)
    for index in range(26):
        x = int(chance(index, seed) * canvas.width)
        length = 6 + int(chance(index, seed, 1) * (ridge[x] - 6))
        for rise in range(-3, length):
            y = int(ridge[x]) - rise
            for dx in range(4 if rise % 6 < 3 and 2 < rise < length - 3 else 2):
                at = x + dx + round(1.4 * wave(rise / 14 + index / 3))
                if bayer(at, y) < 0.5:
                    canvas.put(at, y, reef)
    return canvas


def _shaft(t: float) -> Canvas:
    canvas = Canvas(4 * TILE, 5 * TILE)
    for x, y in canvas.points():
        across = x - y / 2.5
        for centre, width, length, phase in ((8, 4.5, 78, 0.0), (21, 1.8, 58, 0.4)):
            fade = 1 - y / (length * (0.92 + 0.08 * wave(t + phase)))
            if abs(across - centre) < width + y / 30 + 0.9 * wave(t + phase + 0.25):
                strength = math.floor(min(fade * 4, y / 4, 3) + bayer(x, y))
                if strength > 0:
                    canvas.put(x, y, "sea5", 24 * strength)
    return canvas


def _murk() -> Canvas:
    """The tint, darkening towards the heart of ice and rock. Tile n is dark at the corners whose bits are set in n:
    1 top left, 2 top right, 4 bottom left, 8 bottom right."""
    steps = (TINT, ("sea2", 62), ("sea1", 84), ("sea0", 104), ("sea0", 136))
    canvas = Canvas(16 * TILE, TILE)
    for x, y in canvas.points():
        corners, u, v = x // TILE, (x % TILE + 0.5) / TILE, (y + 0.5) / TILE
        weights = ((1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v)
        dark = sum(weight for bit, weight in enumerate(weights) if corners >> bit & 1)
        canvas.put(x, y, *steps[math.floor(dark * 4 + bayer(x, y))])
    return canvas


def _bubbles(t: float) -> Canvas:
    canvas = Canvas(TILE, 3 * TILE)
    for index in range(3):
        age = (index + t) / 3
        x, y = round(6 + 2.5 * wave(age * 2)), round(46 - age * 46)
        art = "a" if age < 0.25 else ".b. a.a .a." if age < 0.6 else ".ba. b..a a..a .aa." if age < 0.94 else "a..a"
        canvas.stamp(x, y, art, {"a": "sea4", "b": "sea5"})
    return canvas


def _motes(t: float) -> Canvas:
    canvas = Canvas(TILE, TILE)
    for index, (x, y) in enumerate(((3, 4), (12, 8), (6, 13))):
        glow = wave(t + index / 3)
        if glow > -0.4:
            canvas.put(x + 0.5 + wave(t + index / 2), y, "sea5", 190 if glow > 0.5 else 90)
    return canvas


def blocks() -> list[Block]:
    times = [frame / FRAMES for frame in range(FRAMES)]
    return [
        Block("surface", [_surface(t) for t in times], "water"),
        Block("waves", [_front(t) for t in times]),
        Block("far-reef", [_reef("sea2", "sea1", 3)], "water"),
        Block("deep-reef", [_reef("sea1", "sea0", 8)], "water"),
        Block("shallows", [_blend("sea3", "sea2")], "water"),
        *(Block(colour, [_flat(colour)], "water") for colour in ("sea3", "sea2", "sea1", "sea0")),
        Block("tint", [_flat(*TINT)]),
        Block("murk", [_murk()]),
        Block("shaft", [_shaft(t) for t in times[::2]], frame_ms=320),
        Block("bubbles", [_bubbles(t) for t in times], frame_ms=110),
        Block("motes", [_motes(t) for t in times], frame_ms=260),
    ]
