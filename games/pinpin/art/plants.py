"""Everything that grows and sways: kelp, red weed, anemones and tussock."""

import math

from paint import TILE, Block, Canvas, chance, wave

FRAMES = 6


def _frond(rows: int, length: int, t: float, seed: int) -> Canvas:
    """A stalk with long blades on alternate sides, which a ripple climbs."""
    canvas = Canvas(2 * TILE, rows * TILE)

    def stalk(rise: float) -> float:
        return 16 + min(1, rise / 26) * 2.6 * wave(rise / 52 - t + seed / 3)

    for index, rise in reversed(list(enumerate([*range(3, length - 3, 5), length - 1]))):
        side = 1 if index % 2 else -1
        blade = Canvas(canvas.width, canvas.height)
        x, y = stalk(rise), float(canvas.height - rise)
        steps = 22 + int(chance(index, seed) * 8)
        for step in range(steps):
            along = step / steps
            angle = side * (1.25 - along * (0.35 if rise == length - 1 else 0.95)) + 0.4 * wave(
                rise / 52 - t + along / 2
            )
            x, y = x + math.sin(angle) * 0.5, y - math.cos(angle) * 0.5
            width = round(3.4 * math.sin(along * math.pi))
            for dy in range(width + 1):
                lit = dy <= (side < 0 and rise > length / 3) and along > 0.25
                blade.put(x + side * dy * 0.4, y + dy, "kelp2" if lit else "kelp1")
        for bx, by in list(blade.pixels):
            if blade.get(bx, by + 1) is None:
                blade.put(bx, by + 1, "kelp0")
        canvas.paste(blade)
    for rise in range(length):
        canvas.put(stalk(rise), canvas.height - 1 - rise, "kelp0")
        canvas.put(stalk(rise) - 1, canvas.height - 1 - rise, "kelp2" if rise % 10 == 3 else "kelp1")
    canvas.stamp(12, canvas.height - 2, "..aaaa.. aa.aa.aa", {"a": "kelp0"})
    return canvas


def _kelp(rows: int, t: float) -> Canvas:
    """A frond in the light, with a shorter one in its shadow."""
    canvas = Canvas(2 * TILE, rows * TILE)
    for x, y in _frond(rows, canvas.height * 2 // 3 - 4, t + 0.3, rows + 1).pixels:
        canvas.put(x * 0.75 + 8, y, "kelp0")
    canvas.paste(_frond(rows, canvas.height - 12, t, rows), -2)
    return canvas


def _tuft(columns: int, height: int, ramp: tuple[str, str, str], sway: float, t: float) -> Canvas:
    """A fountain of blades, dark at the root and pale at the tips."""
    canvas = Canvas(columns * TILE, TILE * math.ceil(height / TILE))
    count = 9 * columns + height // 4
    for index in sorted(range(count), key=lambda blade: chance(blade, 2)):
        fan = index / (count - 1) * 2 - 1
        length = height * (0.6 + 0.4 * chance(index, height)) * (1 - 0.25 * abs(fan))
        x, y = canvas.width / 2 + fan * columns * 2, float(canvas.height)
        for step in range(round(length)):
            along = step / length
            angle = fan * (0.2 + along * 0.65 * columns) + sway * along * wave(t + fan / 5 - along / 3)
            x, y = x + math.sin(angle), y - math.cos(angle)
            canvas.put(x, y, ramp[min(2, int(along * 2.2 + (index % 2) * 0.8))])
    return canvas


def _anemone(t: float) -> Canvas:
    canvas = Canvas(TILE, TILE)
    for index in range(7):
        x, y = 5.0 + index, 11.0
        for step in range(6):
            angle = (index - 3) * (0.3 + 0.08 * wave(t)) + step * 0.08 * wave(t + index / 9)
            x, y = x + math.sin(angle), y - math.cos(angle)
            canvas.put(x, y, "sky6" if step == 5 else "sky4" if index % 2 else "coral")
    canvas.stamp(4, 11, ".baaaac. ..bacc.. ..bacc.. .baaacc. baacaccc", {"a": "red", "b": "coral", "c": "rock1"})
    return canvas


def blocks() -> list[Block]:
    times = [frame / FRAMES for frame in range(FRAMES)]
    grass = ("brown0", "kelp1", "kelp2")
    return [
        *(Block(f"kelp{rows}", [_kelp(rows, t) for t in times], frame_ms=180 + rows * 10) for rows in (5, 3, 2)),
        Block("tussock", [_tuft(2, 22, grass, 0.22, t) for t in times], frame_ms=200),
        Block("grass", [_tuft(1, 10, grass, 0.3, t) for t in times], frame_ms=180),
        Block("red-weed", [_tuft(1, 14, ("rock1", "red", "coral"), 0.5, t) for t in times], frame_ms=210),
        Block("sea-grass", [_tuft(1, 15, ("kelp0", "kelp1", "sea4"), 0.5, t) for t in times], frame_ms=190),
        Block("anemone", [_anemone(t) for t in times], frame_ms=200),
    ]
