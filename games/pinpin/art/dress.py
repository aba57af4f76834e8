"""Chooses the tiles for a plan: the edges of ice and rock, the sea's bands, and plants and props by chance."""

import tiles
from paint import TILE, chance
from plan import Cell, Plan, cells

LAYERS = ("water", "caves", "background", "ground", "foreground")
Layers = dict[str, dict[Cell, int]]

PLACED = {entry.block.name: entry for entry in tiles.pack()}
# From the surface down, with the rows that each takes.
BANDS = (("surface", 1), ("sea3", 1), ("shallows", 2), ("sea2", 1), ("far-reef", 3), ("sea1", 1), ("deep-reef", 3))
DEEP_BANDS = (*BANDS[:3], ("sea2", 12), ("far-reef", 3), ("sea1", 9), ("deep-reef", 3))
ON_SNOW = ("drift", "powder-a", "powder-b", "big-drift", "powder-b", "snowy-stones")
ON_ROCK = ("tussock", "grass", "snowy-stones", "grass", "powder-a")
ON_SAND = ("kelp5", "kelp3", "kelp2", "red-weed", "sea-grass", "anemone", "sponges", "starfish", "sea-grass", "kelp3")


def size(name: str) -> Cell:
    frame = PLACED[name].block.frames[0]
    return frame.width // TILE, frame.height // TILE


def tile(name: str, x: int = 0, y: int = 0) -> int:
    """The number in a map of the block's tile, with the block repeated every way."""
    width, height = size(name)
    return 1 + PLACED[name].origins[0] + y % height * tiles.COLUMNS + x % width


class Dresser:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.layers: Layers = {name: {} for name in LAYERS}
        self.hearts: set[Cell] = set()

    def is_solid(self, x: int, y: int) -> bool:
        return (max(0, min(x, self.plan.x - 1)), max(0, min(y, self.plan.height - 1))) in self.plan.solid

    def shape(self, x: int, y: int) -> str:
        sides = {"n": (0, -1), "s": (0, 1), "w": (-1, 0), "e": (1, 0)}
        shape = "".join(side for side, (dx, dy) in sides.items() if not self.is_solid(x + dx, y + dy))
        corners = {"in-nw": (-1, -1), "in-ne": (1, -1), "in-sw": (-1, 1), "in-se": (1, 1)}
        inner = (name for name, (dx, dy) in corners.items() if not self.is_solid(x + dx, y + dy))
        return shape.replace("we", "w") or next(inner, "core")

    def stamp(self, name: str, x: int, y: int, layer: str = "background") -> bool:
        """Puts a block with its top left here, if there is room."""
        room = cells(x, y, *size(name))
        if any(self.is_solid(*cell) or cell in self.layers[layer] for cell in room):
            return False
        self.layers[layer].update({(column, row): tile(name, column - x, row - y) for column, row in room})
        return True

    def ground(self, x: int, y: int) -> None:
        plan, shape, material = self.plan, self.shape(x, y), self.plan.solid[x, y]
        if (x, y) in plan.slopes:
            name = f"slope/{plan.slopes[x, y]}"
        elif (x, y - 1) in plan.slopes:
            name = f"under/{plan.slopes[x, y - 1]}"
        elif shape.startswith("ns"):
            name = f"snowy-ice/{shape}"
        elif shape.startswith("n") and not plan.is_wet(x, y - 1):
            name = f"snowy-{material}/{shape}"
        elif shape.startswith("n") and material == "rock":
            name = f"sandy-rock/{shape}"
        elif (material, shape, x % 4, y % 4) == ("ice", "core", 1, 1) and chance(x, y, 1) < 0.12:
            name = ("ice/fish", "ice/ammonite", "ice/air")[int(chance(x, y, 2) * 3)]
        else:
            name = f"{material}/{shape}"
        self.layers["ground"][x, y] = tile(name, x, y)
        for side, dx in (("w", -1), ("e", 1)):
            if name.startswith("snowy") and shape.endswith(side):
                self.stamp(f"lip-{side}", x + dx, y)

    def adorn(self, x: int, y: int) -> None:
        plan, luck, is_ice = self.plan, chance(x, y, 3), self.plan.solid[x, y] == "ice"
        if is_ice and not self.is_solid(x, y + 1) and luck < 0.7:
            has_room = not any(self.is_solid(x, y + below) for below in (2, 3, 4))
            icicles = ("icicles-c", "icicles-b", "icicles-a", "icicles-b", "long-icicles")
            self.stamp(icicles[int(chance(x, y, 4) * 5) if has_room else 0], x, y + 1)
        if not self.is_solid(x, y - 1):
            is_wet = plan.is_wet(x, y - 1)
            kinds = ON_SAND if is_wet else ON_SNOW if is_ice or "darkness" in plan.properties else ON_ROCK
            name = kinds[int(chance(x, y, 5) * len(kinds))]
            width, height = size(name)
            is_level = all(self.is_solid(*cell) and cell not in plan.slopes for cell in cells(x, y, width, 1))
            fits = is_level and plan.is_wet(x, y - height) == is_wet and not (is_wet and is_ice)
            if fits and luck < (0.55 if is_wet else 0.16 if is_ice else 0.3):
                self.stamp(name, x, y - height)

    def dark_corners(self, x: int, y: int) -> int:
        return sum(1 << bit for bit in range(4) if (x + bit % 2, y + bit // 2) in self.hearts)

    def water(self, x: int, y: int, sea: int) -> None:
        plan, depth, name = self.plan, y - sea, "sea0"
        for band, rows in DEEP_BANDS if plan.height - sea > 20 else BANDS:
            if depth < rows:
                name = band
                break
            depth -= rows
        self.layers["water"][x, y] = tile(name, x, depth)
        self.layers["foreground"][x, y] = tile("murk", self.dark_corners(x, y))
        if y == sea or ((x, y - 1) in plan.pockets and not self.is_solid(x, y)):
            self.layers["foreground"].update({(x, y - 1): tile("waves", x, 0), (x, y): tile("waves", x, 1)})
        elif y == sea + 1 and chance(x, 6) < 0.12 and not self.is_solid(x + 1, sea):
            self.stamp("shaft", x, y)
        elif y > sea + 4 and chance(x, y, 7) < 0.025:
            self.stamp("motes", x, y)

    def dress(self) -> Layers:
        plan = self.plan
        everywhere = cells(0, 0, plan.x, plan.height)
        # The corners of cells that lie two tiles deep in the ground.
        corners = cells(0, 0, plan.x + 1, plan.height + 1)
        self.hearts = {(x, y) for x, y in corners if all(self.is_solid(*cell) for cell in cells(x - 2, y - 2, 4, 4))}
        self.hearts -= set() if plan.sea is None else set(cells(0, plan.sea - 1, plan.x + 1, 4))
        for x, y in sorted(plan.solid):
            self.ground(x, y)
        for x, y in sorted(plan.solid):
            self.adorn(x, y)
        for (x, y), wall in plan.walls.items():
            is_open = [(x + dx, y) not in plan.walls and not self.is_solid(x + dx, y) for dx in (-1, 1)]
            shape = "w" if is_open[0] else "e" if is_open[1] else "core"
            if wall == "pillar-wall":
                shape = "e" if plan.walls.get((x - 1, y)) == wall else "w"
            self.layers["caves"][x, y] = tile(f"{wall}/{shape}", x, y)
        for x, y in everywhere:
            if plan.sea is not None and plan.is_wet(x, y):
                self.water(x, y, plan.sea)
            elif corners_dark := self.dark_corners(x, y):
                self.layers["foreground"].setdefault((x, y), tile("shade", corners_dark))
        return self.layers
