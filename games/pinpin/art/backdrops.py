"""Draws the sky and the two parallax strips that stand on the horizon."""

import math
from collections import Counter
from collections.abc import Sequence

from paint import ASSETS, Canvas, Point, chance, noise, shade

WIDTH = 480
SKY = ("sky0", "sky1", "sky2", "sky3", "sky4", "sky5", "sky6")
SUN = (186, 104)
FAR_SEA = 9

# Left, base line, length, height.
CLOUDS = (
    (-30, 44, 170, 24),
    (250, 38, 190, 26),
    (150, 20, 80, 8),
    (400, 66, 110, 13),
    (70, 72, 96, 11),
    (212, 80, 120, 12),
    (420, 14, 70, 6),
)
# Left, line, length.
STREAKS = ((128, 110, 74), (186, 117, 70), (20, 92, 80), (330, 96, 110), (176, 58, 56), (60, 190, 130), (300, 205, 150))

# Across, distance, height.
PEAKS = (
    (62, 62, 88),
    (20, 44, 54),
    (104, 40, 48),
    (150, 60, 24),
    (205, 66, 17),
    (262, 46, 40),
    (318, 66, 74),
    (372, 58, 98),
    (418, 40, 58),
    (456, 70, 60),
    (340, 24, 34),
    (66, 20, 26),
)


def _sky_level(sun: Point, x: int, y: int) -> float:
    height = 4.5 * (min(y, 165) / 165) ** 1.15 - 0.1 - max(0, y - 185) / 70
    glow = math.exp(-math.hypot((x - sun[0]) / 2.1, y - sun[1]) / 34)
    return min(5.2, height + 3.1 * glow + 0.3 * (noise(x / 80, y / 4, 6, 1) - 0.5))


def _cloud(canvas: Canvas, sun: Point, left: int, base: int, length: int, height: int) -> None:
    """A bank of round puffs on a flat base, lit from below and from the side that faces the sun."""
    level = max(1, round(_sky_level(sun, left + length // 2, base - height // 2)))
    side = 1 if left + length / 2 < sun[0] else -1
    cloud = Canvas(canvas.width, canvas.height)
    for tier, scale in enumerate((1.0, 0.45)):
        x = left + length * (0.14 + 0.06 * tier)
        while x < left + length * 0.88:
            t = (x - left) / length
            rise = height * scale * math.sin(t**0.8 * math.pi) ** 2 * (0.6 + 0.5 * chance(int(x), base)) + 3
            radius = min(11, 2 + rise * 0.55)
            cy = base - rise + radius
            for y in range(int(cy - radius), base):
                for px in range(int(x - radius * 2), int(x + radius * 2) + 1):
                    dx, dy = (px - x) / (radius * 1.6), min(0, y - cy) / radius
                    if math.hypot(dx, dy) < 1:
                        cloud.put(px, y, shade(SKY, level + 1 + tier))
            x += radius * (1.5 + 0.7 * chance(int(x), tier))
    for (px, y), (colour, _) in cloud.pixels.items():
        rim = y < base - 2 and cloud.get(px + side * 2, y - 1) is None and 2 <= px < WIDTH - 2
        canvas.put(px, y, shade(SKY, level + 2) if rim else colour)
    for dy, start, end, step in (
        (-2, 0.05, 0.93, 2),
        (-1, 0, 1, 2),
        (0, 0.12, 0.8, 3),
        (1, 0.3, 0.62, 3),
        (4, 0.55, 0.9, 2),
    ):
        canvas.line((left + length * start, base + dy), (left + length * end, base + dy), shade(SKY, level + step))
    canvas.line((left + length * 0.2, base - 1), (left + length * 0.55, base - 1), shade(SKY, level + 3))


def sky(sun: Point = SUN) -> Canvas:
    canvas = Canvas(WIDTH, 270)
    for x, y in canvas.points():
        reach = math.hypot(x - sun[0], y - sun[1])
        colour = shade(SKY, _sky_level(sun, x, y), x, y, 0.4)
        if reach < 17.5 or (reach < 21.5 and (x + y) % 2 == 0):
            colour = "white" if reach < 13.5 else "sky6"
        canvas.put(x, y, colour)
    for cloud in CLOUDS:
        _cloud(canvas, sun, *cloud)
    for left, line, length in STREAKS:
        level = min(5, round(_sky_level(sun, left + length // 2, line)) + 1)
        for dy, start, end, step in ((-2, 0.35, 0.6, -1), (-1, 0.15, 0.8, -1), (0, 0, 1, 0), (1, 0.3, 0.9, 1)):
            canvas.line((left + length * start, line + dy), (left + length * end, line + dy), SKY[level + step])
    return canvas


def _altitude(x: float, z: float) -> float:
    """The range as a height field: faceted peaks, cut by gullies."""
    best = 0.0
    for px, pz, height in PEAKS:
        dx, dz = (x - px + WIDTH / 2) % WIDTH - WIDTH / 2, (z - pz) * 1.5
        dx += (noise(z / 9, px, 99, 2) - 0.5) * min(14, abs(dz) * 0.8)
        reach = 0.55 * (abs(dx) + abs(dz)) + 0.35 * math.hypot(dx, dz)
        best = max(best, height * max(0.0, 1 - reach / (height * 0.9 + 30)) ** 1.35)
    ridges = sum(abs(noise(x / size, z / size, WIDTH // size, size) - 0.5) * size for size in (24, 12, 6))
    return best + (5 - ridges * 0.62) * min(1.0, best / 25 + 0.15)


def _despeckle(canvas: Canvas) -> None:
    before = dict(canvas.pixels)
    for x, y in before:
        near = (((x + dx) % WIDTH, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        votes = Counter(before[at] for at in near if at in before)
        if votes[before[x, y]] < 3:
            canvas.pixels[x, y] = votes.most_common(1)[0][0]


def mountains() -> Canvas:
    canvas = Canvas(WIDTH, 120, wrap=True)
    for x in range(WIDTH):
        skyline = canvas.height
        for step in range(170):
            z = step / 2
            height = _altitude(x, z)
            top = round(canvas.height - 7 - height - z * 0.2)
            if top >= skyline:
                continue
            sunward = (_altitude(x + 1, z) - _altitude(x - 1, z)) / 2
            bare = noise(x / 5, z / 4, 96, 8) * 0.8 + abs(sunward) * 0.35 > 0.92 and height > 22
            for y in range(top, skyline):
                # The sun only reaches the summits, which keeps the slopes behind the action calm.
                glow = (98 - y) / 17 + (noise(x / 6, y / 14, 80, 3) - 0.5) * 1.1 + min(sunward, 1) * 0.4
                if sunward > 0.12:
                    colour = shade(SKY[2:6], min(glow, 2.4 + sunward * 0.25) - (bare and glow > 1))
                else:
                    dusk = (y - 52) / 30 + (noise((x - y * 0.6) / 5, y / 16, 96, 6) - 0.5) * 1.3 - bare * 0.7
                    colour = "sky0" if dusk < 0.3 else "sky1" if sunward < -0.15 or y < 90 else "sky2"
                if y > 104 + 9 * noise(x / 40, y / 2, 12, 3):
                    colour = "sky2"
                canvas.put(x, y, colour)
            skyline = top
    _despeckle(canvas)
    return canvas


def _berg(canvas: Canvas, left: int, skyline: Sequence[Point], arch: Point | None = None) -> None:
    """An iceberg from its skyline of (across, height) corners. Each corner drops a crease between two facets."""
    berg = Canvas(int(skyline[-1][0]) + 1, canvas.height)
    base = canvas.height - 1
    berg.polygon([(x, base - height) for x, height in skyline], "sky2")
    tops = [min((y for y in range(base + 1) if berg.get(x, y)), default=base) for x in range(berg.width)]
    for x, y in list(berg.pixels):
        depth, rise = y - tops[x], base - y
        facet = 0
        for index, (cx, height) in enumerate(skyline[1:-1], 1):
            lean = (chance(left, index) - 0.35) * 0.9
            if x > cx + max(0, height - rise) * lean + (noise(y / 4, index, 99, left) - 0.5) * 3:
                facet = index
        (x0, h0), (x1, h1) = skyline[facet : facet + 2]
        slope = (h1 - h0) / max(1, x1 - x0)
        colour = "snow0" if slope > -0.5 else "sky0" if depth > rise * 0.15 else "snow0"
        cleft = noise((x + left + depth * 0.3) / 3, 0, 999, 4)
        if abs(slope) <= 0.5 and cleft > 0.5 + max(0, 14 - depth) * 0.035:
            colour = "sky0" if cleft > 0.72 else "sky1"
        if slope > 0.5 and depth < 3 + rise * 0.3:
            colour = "snow1"
        if depth < 2:
            colour = "sky6" if slope > -0.5 and depth == 0 else "snow0"
        hollow = math.hypot((x - arch[0]) / 0.7, rise) - arch[1] + noise(y / 3, x / 3, 99, 1) * 2 if arch else 9
        if hollow > 0:
            canvas.put(left + x, y - FAR_SEA + 2, "sky0" if arch and hollow < 2 + (x - arch[0]) * 0.3 else colour)


def bergs() -> Canvas:
    canvas = Canvas(WIDTH, 70, wrap=True)
    for x, y in canvas.points():
        nearness = y - (canvas.height - FAR_SEA)
        if nearness >= 0:
            glitter = noise(x / 6, y, 80, 5)
            water = shade(("sky0", "ice2", "sea3"), nearness / 4.5, x, y, 0.6)
            canvas.put(x, y, "sky5" if glitter > 0.9 else "sky3" if glitter > 0.72 + nearness / 40 else water)
    _berg(canvas, 14, ((0, 0), (9, 22), (24, 26), (52, 21), (60, 12), (74, 14), (83, 0)))
    _berg(canvas, 128, ((0, 0), (5, 7), (14, 8), (20, 0)))
    _berg(canvas, 222, ((0, 0), (7, 10), (12, 6), (18, 13), (29, 0)))
    peaks = ((0, 0), (8, 17), (15, 19), (25, 48), (32, 38), (38, 41), (46, 31), (66, 28), (74, 35), (84, 15), (92, 0))
    _berg(canvas, 300, peaks, arch=(57, 20))
    _berg(canvas, 262, ((0, 0), (3, 5), (15, 4), (20, 0)))
    _berg(canvas, 428, ((0, 0), (9, 15), (15, 16), (22, 27), (31, 13), (40, 11), (46, 0)))
    return canvas


def main() -> None:
    sky().image().convert("RGB").save(ASSETS / "sky.png", optimize=True)
    mountains().image().save(ASSETS / "mountains.png", optimize=True)
    bergs().image().save(ASSETS / "bergs.png", optimize=True)


if __name__ == "__main__":
    main()
