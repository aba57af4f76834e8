"""Under the Ice is about air: first holes in the shelf, then pockets in the caves, then only vents of bubbles."""

from paint import noise
from plan import Piece, Plan, Thing, cells

WIDTH = 470


def _span(piece: Piece, along: float) -> tuple[int, int, int]:
    """The column so far along a tunnel, with the rows of its ceiling and its floor."""
    plan, x, y = piece.plan, int(piece.x + along), int(piece.ground(along))
    top = next(row for row in range(y, 0, -1) if (x, row - 1) in plan.solid or not plan.is_wet(x, row - 1))
    return x, top, next(row for row in range(y, plan.height) if (x, row) in plan.solid)


def _jellies(piece: Piece, *places: float) -> None:
    for x, top, floor in (_span(piece, along) for along in places):
        piece.plan.things.append(Thing("jelly", x, top + 0.6, 1, floor - top - 1.2))


def _urchins(piece: Piece, *places: float) -> None:
    """On the floor and on the ceiling by turns."""
    for index, (x, top, floor) in enumerate(_span(piece, along) for along in places):
        piece.plan.things.append(Thing("urchin", x, top - 0.1 if index % 2 else floor - 0.9, 1, 1))


def _vent(piece: Piece, along: float) -> None:
    x, top, floor = _span(piece, along)
    piece.plan.things.append(Thing("bubbles", x, top, 1, floor - top))


def _pocket(p: Plan) -> None:
    """A chamber of air over the tunnel, with a shelf and a flag."""
    p.tunnel(14)
    x, surface = (p.x - 10) // 2 * 2, p.y // 2 * 2 - 6
    p.fill(x - 4, surface - 6, 16, 8, "ice")
    for area in ((x - 2, surface - 3, 12, 3), (x, surface - 4, 8, 1)):
        p.pockets.update(cells(*area))
        p.carve(*area)
    p.carve(x, surface, 4, 6)
    Piece(p, x, surface, 10, 0).flag(5.5).pebbles(8)


def _dead_end(p: Plan, width: int, drop: int) -> None:
    """A side passage, whose pebbles cost air."""
    x, y = p.x, p.y
    p.tunnel(0, drop, 1.9)
    p.tunnel(width, 0, 1.9).pebbles(width - 4 if width > 0 else width + 1, 3, -0.7, 1.5)
    p.x, p.y = x, y


def plan() -> Plan:
    p = Plan(height=50, y=9, sea=10, properties={"scenery": "dawn", "breath": 10, "darkness": "#ff6474a8"})
    for x in range(0, WIDTH, 2):
        roof = 14 if x < 26 else 0
        p.fill(x, roof, 2, p.height, "ice")
        p.fill(x, 14 if x < 26 else 2 * round(8 + 4 * noise(x / 9, 0, 999, 2)), 2, p.height, "rock")
    p.land(3, 4)
    p.land(11, -4).put("start", 4).pebbles(8, 2).hint("Dive, and mind your air", 7, 22)

    # Under the shelf, from one breathing hole to the next.
    p.x, p.y = 20, 14
    p.tunnel(8, 3, 4).fish(0, -2)
    for width in (16, 24):
        p.tunnel(width, 0, 4).pebbles(4, 3, -1, 4).fish(4, -2)
        x = p.x - 2
        p.carve(x - 2, 5, 12, 4)
        p.carve(x, 0, 6, 10)
        p.carve(x, 10, 6, 6, wall=False)
        Piece(p, x, 9, 10, 0).flag(7.5).hint("Come up to breathe", -6, 12)
    _jellies(p.tunnel(20, 5, 4).pebbles(6, 3, 0, 4), 14)
    p.tunnel(8, 3)
    _pocket(p)

    # The caves.
    _urchins(p.tunnel(14, 8).pebbles(5, 2, 0, 4), 6, 11)
    hall = p.tunnel(16, 1, 5).fish(2, -2).hint("Bubbles fill your lungs", 4, 12)
    _vent(hall, 12)
    _dead_end(p, -12, 10)
    _jellies(p.tunnel(16, -2, 4).pebbles(5, 3, 0, 4), 6, 12)
    p.tunnel(6, -8)
    _pocket(p)
    p.tunnel(6, 4)
    p.tunnel(0, 14).pebbles(0, 1, -7)
    low = p.tunnel(22, 1).pebbles(6, 3, 0, 5)
    _urchins(low, 6, 9, 16, 19)
    _vent(low, 12)
    p.tunnel(5, -10)
    p.tunnel(-4, -9)
    _jellies(p.tunnel(14, -2, 3), 9)
    _pocket(p)

    # A stream that helps, through a hall of jellyfish, and one that does not.
    p.tunnel(10, 9).hint("Streams help, or hinder", 0, 24)
    hall = p.tunnel(34, 4, 6).flow("stream", 1).fish(4, -2).fish(22, -2).pebbles(6, 3, -4, 10).pebbles(11, 2, 4, 10)
    _vent(hall, 3)
    _jellies(hall, 8, 14, 19, 24, 29)
    _vent(p.tunnel(10, 2), 7)
    _dead_end(p, 7, 9)
    _urchins(p.tunnel(20, -8).flow("stream", -0.7).pebbles(6, 3, 0, 4), 8, 12, 16)
    _pocket(p)
    _jellies(p.tunnel(18, 12, 4).fish(6, 2), 10)
    _vent(p.tunnel(12, 0, 5).pebbles(3, 3, -3), 8)
    _urchins(p.tunnel(16, -10), 6, 10)
    _pocket(p)

    # The long dive, with nothing but bubbles.
    p.tunnel(6, 12).hint("A long way to the next air")
    deep = p.tunnel(24, 2, 3).pebbles(5, 4, 0, 5)
    _jellies(deep, 7, 13)
    _vent(deep, 19)
    _dead_end(p, -14, -10)
    _urchins(p.tunnel(16, -3).flow("stream", -0.7), 4, 7, 10, 13)
    hall = p.tunnel(22, -2, 5).fish(4, -2).pebbles(8, 3, 3, 4)
    _vent(hall, 4)
    _jellies(hall, 10, 14, 18)
    _vent(p.tunnel(10, -6), 5)
    p.tunnel(8, 13 - p.y, 4).pebbles(2, 3)

    # Daylight.
    x = p.x // 2 * 2
    p.carve(x - 4, 0, WIDTH, 14, wall=False)
    p.x, p.y = x + 4, 9
    p.land(14).put("nest", 9)
    p.land(3, 4)
    p.solid = {cell: material for cell, material in p.solid.items() if cell[0] < p.x}
    return p
