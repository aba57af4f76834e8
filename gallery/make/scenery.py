"""Backdrops, plants and effects, painted by functions from a pixel's place to its letter."""

from functools import partial
from math import cos, hypot, sin, tau

from PIL import Image
from pixels import Picture, ball, noise, outlined, paint, strip


def leaves(x: int, y: int, clumps: list[tuple[float, float, float]], shades: str = "feeEEF") -> str:
    for across, down, radius in clumps:
        rough = (noise(x // 2, y // 2) - 0.5) * 0.25
        if (letter := ball((x - across) / radius, (y - down) / radius + rough, shades)) != ".":
            return letter
    return "."


def tree(x: int, y: int) -> str:
    crown = leaves(x, y, [(11.5, 8, 6.5), (7, 14, 5.5), (16, 14, 5.5), (11.5, 16, 5.5)])
    is_trunk = 18 < y < 27 and abs(x - 11.5) < (3 if y > 24 else 2)
    return crown if crown != "." or not is_trunk else "b" if x < 12 and y > 22 else "B"


def bush(x: int, y: int) -> str:
    is_berry = (x, y) in [(5, 6), (10, 5), (8, 10), (12, 9), (3, 10)]
    return "r" if is_berry else leaves(x, y, [(7.5, 8.3, 6.4)], "yfffeE")


def pine(x: int, y: int) -> str:
    for top, bottom, reach in (1, 9, 4.5), (6, 16, 7), (12, 23, 9):
        if top <= y <= bottom and abs(x - 9.5) <= reach * (y - top + 1) / (bottom - top + 1):
            is_snow = y < bottom - 2 + sin(x * 1.6)
            return ("n" if x < 11 else "l") if is_snow else "E" if x < 10 else "F"
    return "B" if 23 < y < 27 and 8 < x < 11 else "."


def soil(x: int, depth: int) -> str:
    """The ground seen from the side, this far below its surface."""
    fringe = 4 + round(sin(x * tau / 8))
    if depth <= fringe + 1:
        return "." if depth < 0 else "f" if depth < 2 else "e" if depth < fringe else "E" if depth == fringe else "B"
    speck = noise(x % 16 // 2, depth % 16 // 2, 8)
    return "B" if speck < 0.035 else "T" if speck > 0.98 else "b"


def ridge(waves: list[tuple[int, float]], color: int, cap: int, is_sharp: bool) -> Picture:
    """It repeats every 320 pixels. Each wave is a count and a height."""
    picture = Image.new("RGBA", (320, 128))
    for x in range(320):
        turns = [(sin(x * tau * count / 320 + count), height) for count, height in waves]
        top = round(sum(height * (1 - abs(turn)) if not is_sharp else height * abs(turn) for turn, height in turns))
        snow_line = 22 + round(2 * sin(x * tau / 10)) if is_sharp else top + 2
        for y in range(top, 128):
            picture.putpixel((x, y), (*(cap if y < snow_line else color).to_bytes(3), 255))
    return picture


def cloud(x: int, y: int) -> str:
    for across, down in (50, 34), (150, 58), (250, 40):
        puffs = [(-16, 0, 8), (-4, -4, 11), (10, -1, 9), (21, 1, 6)]
        if y < down + 4 and any(hypot(x - across - dx, y - down - dy) < radius for dx, dy, radius in puffs):
            return "n" if y < down + 1 else "i"
    return "."


def stars() -> Picture:
    picture = Image.new("RGBA", (320, 180))
    for y in range(180):
        for x in range(320):
            band = y - 80 - 36 * sin(x * tau / 320) - 9 * cos(x * tau / 80)
            mist = int(max(0.0, 3.4 - abs(band) / 20) + (x + y) % 2 * 0.3)
            shine = int(150 * noise(x, y, 2)) + 30 if noise(x, y, 1) < 0.003 else 0
            picture.putpixel((x, y), (13 + 7 * mist + shine, 12 + 3 * mist + shine, 34 + 9 * mist + shine, 255))
    return picture


def planet(x: int, y: int) -> str:
    across, down = (x - 59.5) / 30, (y - 39.5) / 30
    globe = ball(across + (x + y) % 2 * 0.03, down, "UUssddk" if sin((down + across * 0.25) * 11) > 0 else "Usssddk")
    slant = down + across * 0.25
    return "V" if 1.45 < hypot(across, slant * 4) < 1.85 and (globe == "." or slant > 0) else globe


def rock(x: int, y: int) -> str:
    letter = ball((x - 7.5) / 6.6, (y - 7.5) / (5.6 + noise(x // 3, 0)), "tTbbB")
    return "B" if letter != "." and min(hypot(x - 5, y - 9), hypot(x - 10, y - 5) + 0.5) < 1.6 else letter


def mother(lit: int, x: int, y: int) -> str:
    across, down = x - 29.5, abs(y - 27.5)
    if (eye := hypot(x - 22, down)) < 9:
        return "k" if abs(x - 20) < 1.5 and down < 5 else "yorRkk"[max(0, int(eye) - 3)]
    if (hull := ball(across / 20, (y - 27.5) / 20, "lggssd")) != ".":
        is_seam = int(down) == 11 or (x in (36, 43) and down < 11)
        return "fE"[(x // 5 + lit) % 2] if int(down) in (13, 14) and x % 5 < 2 else "d" if is_seam else hull
    if hypot(across, down) < 26.5 and hypot(x - 14, down * 0.75) > 16 and down > 8 and x < 50:
        return "v" if hypot(across, down) > 24 else "V"
    return "oy"[(x + lit) % 2] if 48 < x < 53 + 2 * lit and down < 55 - x else "."


def blast(age: int, x: int, y: int) -> str:
    distance = hypot(x - 7.5, y - 7.5)
    is_hollow = hypot(x - 9, y - 9) < 2.4 * age - 3
    return "." if distance > [4, 7, 8, 8, 8][age] or is_hollow else "nyorRs"[age + (distance > 5)]


def frame(size: int, rings: str, x: int, y: int) -> str:
    """A square with round corners, and a letter for each ring from the outside in."""
    across, down = min(x, size - 1 - x), min(y, size - 1 - y)
    return "." if across + down < 2 else rings[min(across, down, across + down - 2, len(rings) - 1)]


def ice(kind: int, x: int, y: int) -> str:
    """Two shades of ice; then, to lie on those, a rock, snow, cracks and water."""
    if kind < 2:
        return "n" if kind == 0 and x + y == 8 and 2 < x < 6 else "iI"[kind]
    if kind == 2:
        letter = ball((x - 7.5) / 6.8, (y - 8) / 6.6, "lggssd")
        return "n" if letter != "." and y < 5 + sin(x * 1.3) else letter
    if kind == 3:
        return ball((x - 7.5) / 7.8, (y - 7.5) / (6.6 + sin(x * 1.2) * 0.6), "nnnnnl")
    if kind == 4:
        spokes = [x - y + (x // 3) % 2, x + y - 15 + (y // 3) % 2, y - 8 + (x // 2) % 2]
        return "U" if 0 in spokes and hypot(x - 7.5, y - 7.5) < 7.5 else "c" if frame(16, ".c", x, y) == "c" else "."
    letter = frame(16, "nU", x, y)
    return "u" if letter == "U" and y % 5 == 2 and (x + y) % 8 < 4 else "d" if letter == "U" and y < 4 else letter


def spot(width: int, height: int, shade: int, opacity: float, softness: float) -> Picture:
    picture = Image.new("RGBA", (width, height))
    for y in range(height):
        for x in range(width):
            inside = max(0.0, 1 - hypot(2 * (x + 0.5) / width - 1, 2 * (y + 0.5) / height - 1))
            picture.putpixel((x, y), (shade, shade, shade, round(255 * opacity * min(1.0, inside / softness))))
    return picture


def pictures() -> dict[str, Picture]:
    cells = [paint(16, 16, partial(ice, kind)) for kind in range(6)]
    cells[2] = outlined(cells[2])
    return {
        "bank": paint(14, 14, partial(frame, 14, "lnnngsI")),
        "blast": strip([paint(16, 16, partial(blast, age)) for age in range(5)]),
        "clouds": paint(320, 128, cloud),
        "glow": spot(64, 64, 255, 1, 0.8),
        "hills": ridge([(1, 14), (3, 12)], 0x5FA882, 0x8CC790, is_sharp=False),
        "ice": strip(cells),
        "lift": outlined(
            paint(32, 8, lambda x, y: ".lggggs."[y].replace("g", "ys"[(x + y) // 3 % 2]) if 0 < x < 31 else ".")
        ),
        "mother": strip([outlined(paint(56, 56, partial(mother, lit))) for lit in range(2)]),
        "panel": paint(12, 12, partial(frame, 12, "klsd")),
        "peaks": ridge([(2, 34), (5, 14)], 0x8A9CCB, 0xE8F0FB, is_sharp=True),
        "pine": outlined(paint(20, 28, pine), "s"),
        "planet": paint(120, 80, planet),
        "rock": outlined(paint(16, 16, rock)),
        "shadow": spot(12, 5, 0, 0.3, 0.01),
        "stars": stars(),
        "tree": outlined(paint(24, 28, tree)),
        "turf": paint(16, 32, soil),
    }
