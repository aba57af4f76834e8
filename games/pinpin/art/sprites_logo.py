"""Draws the title: "PinPin" in snow-capped ice letters."""

import math

from sheet import Picture, Point, grid, moved, outlined, save

Shape = set[Point]


def slab(left: int, top: int, width: int, height: int, radii: tuple[int, int, int, int]) -> Shape:
    """A rectangle whose corners are rounded, clockwise from the top left."""

    def inside(x: int, y: int) -> bool:
        corners = ((x, y), (width - 1 - x, y), (width - 1 - x, height - 1 - y), (x, height - 1 - y))
        return all(
            math.hypot(max(0, radius - u - 0.5), max(0, radius - v - 0.5)) <= radius
            for (u, v), radius in zip(corners, radii, strict=True)
        )

    return {(left + x, top + y) for x in range(width) for y in range(height) if inside(x, y)}


CAPITAL_P = (slab(0, 0, 10, 31, (3, 0, 2, 2)) | slab(0, 0, 25, 22, (3, 10, 10, 0))) - slab(10, 8, 6, 7, (0, 3, 3, 0))
STEM_I = slab(0, 12, 9, 19, (2, 2, 2, 2))
SMALL_N = (
    slab(0, 10, 9, 21, (2, 2, 2, 2)) | slab(3, 10, 20, 15, (0, 9, 0, 0)) | slab(14, 20, 9, 11, (0, 0, 2, 2))
) - slab(9, 19, 5, 12, (2, 2, 0, 0))

# How far the snow hangs over the edge, column by column.
DRIPS = "3344433223455543322334443223"


def ice(shape: Shape) -> Picture:
    """Fills a shape with bevelled ice that deepens downwards and catches slanting streaks of light."""
    picture: Picture = {}
    for x, y in shape:
        shade = 4 if y < 12 + (x + y) % 2 * 2 else 3 if y < 23 + (x + y) % 2 * 2 else 2
        if (x + y) % 19 in (2, 3, 4, 7):
            shade += 1
        if (x + 1, y) not in shape or (x, y + 1) not in shape:
            shade = 1 if y > 19 else 2
        elif (x - 1, y) not in shape:
            shade = 5 if y < 23 else 4
        picture[x, y] = "01234w"[shade]
    return picture


def snow(shape: Shape, seed: int) -> Picture:
    """Heaps snow on the top of a shape, with a shadow on the ice below it."""
    tops = {x: min(v for u, v in shape if u == x) for x, _ in shape}
    summit = min(tops.values())
    cap: Picture = {}
    for x, top in tops.items():
        if top > summit + 5:
            continue
        end = top + int(DRIPS[(x + seed) % len(DRIPS)])
        cap |= {(x, y): "w" for y in range(top - 2, end - 1)} | {(x, end - 1): "s", (x, end): "2"}
    return cap | {(-1, tops[0] + y): ink for y, ink in enumerate("ws")}


def letter(shape: Shape, face: Picture) -> Picture:
    """Gives a letter's face some thickness and an outline."""
    side = {(x, y + depth): "0" for x, y in shape for depth in (1, 2)}
    return outlined(side | face)


def main() -> None:
    """Writes the logo. The dots are the golden pebbles that the penguins collect."""
    pebble = grid("""
        ...yyyO..
        .yyYYyyO.
        yYwwYyyOO
        yYwYyyOOO
        yyyyyOOOr
        OOOOOOOPr
        rOOOOPPr.
        .rrrrrr..
    """)
    icicles = grid("43..43 43..3. 3..... 3.....")
    logo: Picture = {}
    for seed, (shape, x, y) in enumerate(
        (
            (CAPITAL_P, 2, 3),
            (STEM_I, 29, 5),
            (SMALL_N, 41, 4),
            (CAPITAL_P, 67, 3),
            (STEM_I, 94, 5),
            (SMALL_N, 106, 4),
        )
    ):
        face = ice(shape) | snow(shape, seed * 5)
        if shape is CAPITAL_P:
            face |= moved(icicles, 12, 22)
        logo |= moved(letter(shape, face), x, y)
        if shape is STEM_I:
            logo |= outlined(moved(pebble, x, y - 1))
    save("logo.png", [logo], (130, 40))


if __name__ == "__main__":
    main()
