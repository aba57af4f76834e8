"""The plan of a level, laid from left to right: what is solid, and where things are. All measures are in tiles."""

import math
from dataclasses import dataclass, field

from paint import TILE, chance, noise

Cell = tuple[int, int]
Value = str | float | bool


@dataclass
class Thing:
    """An object of the map. With no size it is a point."""

    kind: str
    x: float
    y: float
    width: float = 0
    height: float = 0
    name: str = ""
    properties: dict[str, Value] = field(default_factory=dict)


@dataclass
class Plan:
    """Each piece begins at the column `x`, on ground whose top is the row `y`, and moves them on."""

    height: int
    y: int
    properties: dict[str, Value]
    sea: int | None = None
    x: int = 0
    material: str = "ice"
    # Colours that whole layers are multiplied by.
    tints: dict[str, str] = field(default_factory=dict)
    solid: dict[Cell, str] = field(default_factory=dict)
    slopes: dict[Cell, str] = field(default_factory=dict)
    walls: dict[Cell, str] = field(default_factory=dict)
    # Air below the level of the sea.
    pockets: set[Cell] = field(default_factory=set)
    things: list[Thing] = field(default_factory=list)

    def is_wet(self, x: int, y: int) -> bool:
        return self.sea is not None and y >= self.sea and (x, y) not in self.pockets

    def fill(self, x: int, y: int, width: int, height: int, material: str = "") -> None:
        self.solid.update(dict.fromkeys(cells(x, y, width, min(height, self.height - y)), material or self.material))

    def carve(self, x: int, y: int, width: int, height: int, *, wall: bool = True) -> None:
        for cell in cells(x, y, width, height):
            if self.solid.pop(cell, None) and wall:
                self.walls[cell] = "sea-wall" if self.is_wet(*cell) else "ice-wall"

    def crown(self, x: int, y: int, width: int, material: str = "") -> None:
        """Uneven steps on top of a block, so that it is no box."""
        for tier in range(3):
            left, right = (1 + int(2.5 * chance(x, tier, side)) for side in (0, 1))
            x, width, high = x + left, width - left - right, 1 + int(1.6 * chance(x, tier, 2))
            if width >= 2:
                y -= high
                self.fill(x, y, width, high + 1, material)

    def _advance(self, width: int, drop: int = 0) -> "Piece":
        piece = Piece(self, self.x, self.y, width, drop)
        self.x, self.y = self.x + width, self.y + drop
        return piece

    def land(self, width: int, rise: int = 0) -> "Piece":
        self.y -= rise
        self.fill(self.x, self.y, width, self.height)
        if self.sea is not None:
            for x in range(self.x, self.x + width):
                self.fill(x, self.sea + 3 + round(3 * noise(x // 2 / 1.5, 0, 999, 8)), 1, self.height, "rock")
        return self._advance(width)

    def gap(self, width: int) -> "Piece":
        """Open water by the sea, and inland a crevasse."""
        if self.sea is None:
            self.things.append(Thing("pit", self.x, self.y + 10, width, 2))
        return self._advance(width)

    def slope(self, rise: int) -> "Piece":
        for step in range(2 * abs(rise)):
            x, y = self.x + step, self.y - 1 - step // 2 if rise > 0 else self.y + step // 2
            self.fill(x, y, 1, self.height, "ice")
            self.slopes[x, y] = f"{'up' if rise > 0 else 'down'}-{'ab'[step % 2]}"
        return self._advance(2 * abs(rise), -rise)

    def berg(self, width: int, high: int = 1, keel: int = 2) -> "Piece":
        """Ice that floats, `high` above the sea and `keel` below it."""
        assert self.sea is not None
        self.y = self.sea - high
        self.fill(self.x, self.y, width, high + 1, "ice")
        if high > 4:
            self.crown(self.x, self.y, width, "ice")
        for depth in range(0, keel - 1, 2):
            inset = min(round((depth + 1) / keel * width / 2.4), (width - 2) // 2)
            self.fill(self.x + inset, self.sea + depth, width - 2 * inset - (inset > 2), min(3, keel - depth), "ice")
        return self._advance(width)

    def floes(self, width: int, count: int, size: int, speed: float = 0, *, thin: bool = False) -> "Piece":
        assert self.sea is not None
        properties: dict[str, Value] = {"count": count, "size": size, "speed": speed, "thin": thin}
        self.things.append(Thing("floes", self.x - 1, self.sea, width + 2, 1, properties=properties))
        self.y = self.sea - 1
        return self._advance(width)

    def tunnel(self, width: int, drop: int = 0, radius: float = 2.6) -> "Piece":
        """Cuts through what is solid, with `y` as its middle. It keeps to even cells, which the tiles can draw."""
        steps = max(abs(width), abs(drop))
        for step in range(steps + 1):
            x, y = self.x + width * step / steps, self.y + drop * step / steps
            reach = radius + 1.1 * noise(x / 4, y / 4, 999, 3) - 0.3
            for column, row in cells(int(x) // 2 - 5, int(y) // 2 - 5, 11, 11):
                if math.hypot(2 * column + 1 - x, 2 * row + 1 - y) < reach and 2 * row < self.height - 3:
                    self.carve(2 * column, 2 * row, 2, 2, wall=radius < 4)
        return self._advance(width, drop)

    def since(self, piece: "Piece") -> "Piece":
        """All from that piece to here."""
        return Piece(self, piece.x, piece.y, self.x - piece.x, 0)

    def lay_sea_bed(self, start: int = 0) -> None:
        """It rises towards land."""
        assert self.sea is not None
        land = [x for x in range(self.x) if all((x, y) in self.solid for y in range(self.sea, self.height))]
        for x in range(start, self.x, 2):
            offshore = min(abs(x + 0.5 - other) for other in land)
            top = round(min(self.height - 1 - 4 * noise(x // 4 / 2.5, 0, 999, 7), self.sea + 3 + offshore))
            for cell in cells(x, top, min(2, self.x - x), self.height - top):
                self.solid.setdefault(cell, "rock")


@dataclass
class Piece:
    """A stretch of a plan. Things are put on it so far `along` from its left end, and so far `up` from its ground."""

    plan: Plan
    x: int
    y: int
    width: int
    drop: int

    def ground(self, along: float) -> float:
        return self.y + self.drop * along / (self.width or 1)

    def put(
        self, kind: str, along: float, up: float = 0, width: float = 0, height: float = 0, **more: Value
    ) -> "Piece":
        thing = Thing(kind, self.x + along, self.ground(along) - up - height, width, height, properties=more)
        self.plan.things.append(thing)
        return self

    def flag(self, along: float = 2) -> "Piece":
        return self.put("checkpoint", along)

    def crab(self, along: float, width: float, up: float = 0) -> "Piece":
        return self.put("crab", along, up, width, 1)

    def skua(self, along: float, width: float, up: float = 1, height: float = 4) -> "Piece":
        return self.put("skua", along, up, width, height)

    def hint(self, text: str, along: float = 0, width: float = 0) -> "Piece":
        self.plan.things.append(Thing("hint", self.x + along, 0, width or self.width, self.plan.height, text))
        return self

    def flow(self, kind: str, dx: float, dy: float = 0) -> "Piece":
        """A stream fills the sea under it, and wind all the air."""
        top = self.plan.sea or 0
        self.plan.things.append(Thing(kind, self.x, top, self.width, self.plan.height - top, "", {"dx": dx, "dy": dy}))
        return self

    def pebbles(self, along: float, count: int = 1, up: float = 0, step: float = 2) -> "Piece":
        for index in range(count):
            self.put("pebble", along + index * step, up + 11 / TILE)
        return self

    def arc(self, along: float, width: float, high: float) -> "Piece":
        """Three pebbles on the path of a jump."""
        for share in (0.25, 0.5, 0.75):
            self.pebbles(along + width * share, up=high * 4 * share * (1 - share))
        return self

    def ledge(self, along: int, width: int, up: int) -> "Piece":
        """A shelf on a pillar that stands behind the action."""
        plan, x, y = self.plan, self.x + along, self.y - up
        plan.fill(x, y, width, 1, "ice")
        for row in range(y + 1, plan.height):
            if (x + width // 2, row) in plan.solid and row > self.y:
                break
            plan.walls.update({(x + width // 2 - 1, row): "pillar-wall", (x + width // 2, row): "pillar-wall"})
        return Piece(plan, x, y, width, 0)

    def roof(self, along: int, width: int, room: int, thickness: int = 3, *, flat: bool = False) -> "Piece":
        """A cave with so much room. Returns the top of its last stretch."""
        top = self.y
        for step in range(0, width, 2):
            x, floor = self.x + along + step, round(self.ground(along + step + 1))
            top = floor - room - thickness
            self.plan.fill(x, top, 2, thickness)
            self.plan.walls.update(dict.fromkeys(cells(x, floor - room - 1, 2, room + 3), "ice-wall"))
        if not flat and not self.drop:
            self.plan.crown(self.x + along, top, width)
        return Piece(self.plan, self.x + along, top, width, 0)

    def reef(self, along: int, width: int, depth: int) -> "Piece":
        """Rock that rises to this depth."""
        for spread in range(4):
            top = (self.plan.sea or 0) + depth + 2 * spread
            self.plan.fill(self.x + along - spread, top, width + 2 * spread, self.plan.height, "rock")
        return self

    def fish(self, along: float, depth: float = 4) -> "Piece":
        return self.put("school", along, -depth - 4, 10, 4)


def cells(x: int, y: int, width: int, height: int) -> list[Cell]:
    return [(column, row) for row in range(y, y + height) for column in range(x, x + width)]
