"""Two Tiled maps. Each cell is painted to suit its neighbours, and equal cells share a tile."""

from dataclasses import dataclass, field
from functools import partial
from math import hypot, sin, tau
from pathlib import Path

from pixels import Picture, ball, noise, outlined, paint, strip
from scenery import bush, soil

# `#` soil, `/` and `\` slopes, `=` a plank, `o` a coin, `T` a tree, `b` a bush, `L` the lift, `@` the start.
MEADOW = r"""
............................................
............................................
..................................o.o.o.....
.................o.o.............=======....
................=====..........o............
.............o..............................
............===...........o.............oT..
.......o...........T.b...o.o..........####..
......o.o........######.............o.####..
......./##\......######.......L....===####..
.T.@b./####\.oo..######\..T.b.........######
############################################
############################################
"""

# `,` a path, `=` a bridge, `W` a wall, `f` a floor, `g` the gate, `b` a bush, `T` a tree; and the letters of OBJECTS.
ISLAND = """
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~TTTTTTTTTTTT~~~~~~.WWWWWWWWWWWWW.~~~~
~~TT...TT....TTT~~~~..WfffffffffffW.~~~~
~~T.E..bb..s..TTT.....WfvffWfWfffEW..~~~
~~T....bb......TT..T..WfffffffffvfW.T~~~
~~TT.s.TT...T..TT.....WffffWfWffffW..~~~
~~TTT..TT.H...sTT.T...WHfffffffvffW.~~~~
~~~TTTTTT......TT.....WWWWWgWWWWWWW.~~~~
~~~~TTTTTTTbbTTT...........,........~~~~
~~~~~..T...,.....T.........,..s..T~~~~~~
~~~~.......,..............,,.....~~~~~~~
~~~..T.....,,,,...,,,..,,,,..T..~~~~~~~~
~~~...........,,,,,B,,,,.......~~~~~~~~~
~~..b.b..~~~......,,,..........~~~...~~~
~~...S..~~~~~..T...@O...b.T...~~~..s.T~~
~~..b,b.~~~~.......,.........b~~..T...~~
~~...,...~~....,,,,,,,,,,,,,,b==......~~
~~~..,,,,,,,,,,,...,.........b~~..s.K.~~
~~~T...............,....T....~~~......~~
~~~~..T......T.....,...b....~~~~T..s..~~
~~~~~~.....~~~.....,......~~~~~~..T.E.~~
~~~~~~~~~~~~~~~~~~~=~~~~~~~~~~~~~H...~~~
~~~~~~~~~~~~~~~~~~~=~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
"""
OBJECTS = dict(
    zip("@OBSKEHsv", ["start", "owl", "beacon", "sword", "key", "ember", "heart", "slime", "bat"], strict=True)
)

# Trees are larger than a cell, so they have a tileset of their own, which comes first.
TREE = 1
TREES = (
    '<tileset firstgid="1" name="tree" tilewidth="24" tileheight="28" tilecount="1" columns="1">'
    '<tileoffset x="-4" y="0"/><image source="tree.png" width="24" height="28"/></tileset>'
)


@dataclass
class Map:
    name: str
    rows: list[str]
    tiles: list[Picture] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    known: dict[bytes, int] = field(default_factory=dict)
    layers: dict[str, dict[tuple[int, int], int]] = field(default_factory=dict)
    objects: list[str] = field(default_factory=list)

    def at(self, column: int, row: int) -> str:
        return self.rows[min(max(row, 0), len(self.rows) - 1)][min(max(column, 0), len(self.rows[0]) - 1)]

    def cells(self) -> list[tuple[int, int, str]]:
        return [(column, row, letter) for row, line in enumerate(self.rows) for column, letter in enumerate(line)]

    def tile(self, *frames: Picture, kind: str = "", inside: str = "", milliseconds: int = 0) -> int:
        key = b"".join(frame.tobytes() for frame in frames) + kind.encode()
        if key not in self.known:
            first = len(self.tiles)
            self.known[key] = first + TREE + 1
            self.tiles += frames
            if milliseconds:
                steps = (f'<frame tileid="{first + step}" duration="{milliseconds}"/>' for step in range(len(frames)))
                inside += f"<animation>{''.join(steps)}</animation>"
            if kind:
                self.notes.append(f'<tile id="{first}" type="{kind}">{inside}</tile>')
        return self.known[key]

    def add_object(self, kind: str, x: int, y: int, width: int = 0, height: int = 0) -> None:
        shape = f' width="{width}" height="{height}">' if width else "><point/>"
        self.objects.append(f'<object id="{len(self.objects) + 1}" type="{kind}" x="{x}" y="{y}"{shape}</object>')

    def write(self, assets: Path, backdrop: str = "") -> None:
        count, columns, rows = len(self.tiles), range(len(self.rows[0])), range(len(self.rows))
        strip(self.tiles).save(assets / f"{self.name}-tiles.png", optimize=True)
        size, cell = f'width="{len(columns)}" height="{len(rows)}"', 'tilewidth="16" tileheight="16"'
        lines = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            f'<map version="1.10" orientation="orthogonal" renderorder="right-down" {size} {cell}>',
            TREES,
            f'<tileset firstgid="{TREE + 1}" name="tiles" {cell} tilecount="{count}" columns="{count}">',
            f'<image source="{self.name}-tiles.png" width="{16 * count}" height="16"/>',
            *self.notes,
            "</tileset>" + backdrop,
        ]
        for name, layer in self.layers.items():
            cells = ",\n".join(",".join(str(layer.get((column, row), 0)) for column in columns) for row in rows)
            lines.append(f'<layer name="{name}" {size}><data encoding="csv">\n{cells}\n</data></layer>')
        lines += ['<objectgroup name="objects">', *self.objects, "</objectgroup>", "</map>", ""]
        (assets / f"{self.name}.tmx").write_text("\n".join(lines))


def shape(points: str) -> str:
    return f'<objectgroup><object id="1" x="0" y="0"><polygon points="{points}"/></object></objectgroup>'


def slope(letter: str, below: int, x: int, y: int) -> str:
    return soil(x, below + y - {"/": 15 - x, "\\": x}.get(letter, 0))


def coin(width: float, x: int, y: int) -> str:
    return ball((x - 7.5) / width, (y - 7.5) / 4.6, "nyyyoo")


def plank(x: int, y: int) -> str:
    return "." if y > 5 else "B" if y == 5 or x == 15 or (y == 2 and x in (2, 12)) else "tTTbb"[y]


def write_meadow(assets: Path) -> None:
    level = Map("meadow", MEADOW.split())
    plants, walls, things = (level.layers.setdefault(name, {}) for name in ("plants", "walls", "things"))
    for column, row, letter in level.cells():
        above = level.at(column, row - 1)
        if letter == "#":
            surface = partial(slope, above, 16 if above in "#/\\" else 0)
            walls[column, row] = level.tile(paint(16, 16, surface))
        elif letter in "/\\":
            corners = shape("0,16 16,16 " + ("16,0" if letter == "/" else "0,0"))
            walls[column, row] = level.tile(paint(16, 16, partial(slope, letter, 0)), kind="slope", inside=corners)
        elif letter == "=":
            things[column, row] = level.tile(paint(16, 16, plank), kind="one_way")
        elif letter == "o":
            turns = [outlined(paint(16, 16, partial(coin, width))) for width in (4.6, 3.4, 1.5, 3.4)]
            things[column, row] = level.tile(*turns, kind="coin", milliseconds=140)
        elif letter in "Tb":
            plants[column, row] = TREE if letter == "T" else level.tile(outlined(paint(16, 16, bush)))
        elif letter == "L":
            level.add_object("lift", 16 * column, 16 * row + 16, 32, 8)
        elif letter == "@":
            level.add_object("start", 16 * column + 8, 16 * row + 16)
    backdrop = "".join(
        f'\n<imagelayer name="{name}" offsety="{top}" parallaxx="{share}" repeatx="1">'
        f'<image source="{name}.png" width="320" height="128"/></imagelayer>'
        for name, top, share in [("clouds", 20, 0.1), ("peaks", 84, 0.25), ("hills", 132, 0.5)]
    )
    level.write(assets, backdrop)


def distance_to(level: Map, column: int, row: int, letters: str, x: int, y: int) -> float:
    """From a pixel of a cell to the nearest neighbour that is none of these letters, with a wobble."""
    others = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if level.at(column + dx, row + dy) not in letters]
    gaps = [hypot((x + 0.5, 0, 15.5 - x)[dx + 1], (y + 0.5, 0, 15.5 - y)[dy + 1]) for dx, dy in others]
    # A smooth minimum rounds the corners.
    nearest = float(sum(gap**-3 for gap in gaps) ** (-1 / 3)) if gaps else 99
    return nearest + 0.4 * sin((x + y) * tau / 16)


def grass(variant: int, x: int, y: int) -> str:
    across, down = x - 4 - 2 * variant, y - 3 - 2 * variant
    if variant in (1, 2, 3) and (across, down) in [(-1, -1), (0, 0), (2, 0), (2, -1), (3, -2)]:
        return "E" if variant < 3 else "f"
    return ("y" if across == down else "w") if variant == 4 and abs(across) + abs(down) < 2 else "e"


def water(level: Map, column: int, row: int, swell: int, x: int, y: int) -> str:
    shore = distance_to(level, column, row, "~=", x, y)
    if shore < 7:
        return "e" if shore < 1 else "t" if shore < 3 else "w" if shore < 4 + swell else "u"
    return "u" if (column + 2 * row) % 3 == 0 and y == 8 + (x + swell) // 2 % 2 and 4 < x < 12 else "U"


def path(level: Map, column: int, row: int, x: int, y: int) -> str:
    edge = distance_to(level, column, row, ",@Bg=", x, y)
    return "e" if edge < 1.2 else "T" if edge < 2.2 or noise(x, y) < 0.04 else "t"


def masonry(shades: str, height: int, x: int, y: int) -> str:
    return shades[2] if y % height == height - 1 or (x + y // height * 4) % 8 == 7 else shades[y % height > 0]


def wall(has_face: bool, x: int, y: int) -> str:
    return masonry("gsd", 4, x, y) if has_face and y > 7 else masonry("wlg", 8, x, y)


def gate(x: int, y: int) -> str:
    if 4 < x < 11 and 5 < y < 12:
        return "k" if x in (7, 8) and 7 < y < 11 else "y"
    return "B" if x % 4 == 0 or y in (0, 3, 13) else "b"


def bridge(is_across: bool, x: int, y: int) -> str:
    along, side = (x, y) if is_across else (y, x)
    return "B" if side in (0, 15) else "tTTb"[along % 4]


def write_island(assets: Path) -> None:
    level = Map("island", ISLAND.split())
    ground, walls = (level.layers.setdefault(name, {}) for name in ("ground", "walls"))
    solid = '<properties><property name="solid" type="bool" value="true"/></properties>'
    for column, row, letter in level.cells():
        here = column, row
        if letter == "~":
            waves = [paint(16, 16, partial(water, level, column, row, swell)) for swell in range(2)]
            ground[here] = level.tile(*waves, kind="water", inside=solid, milliseconds=600)
        elif letter in ",@Bg":
            picture = paint(16, 16, partial(path, level, column, row))
            ground[here] = level.tile(picture, kind="plinth", inside=solid) if letter == "B" else level.tile(picture)
        elif letter == "=":
            ground[here] = level.tile(paint(16, 16, partial(bridge, level.at(column + 1, row) != "~")))
        elif "f" in (letter, level.at(column - 1, row), level.at(column + 1, row)):
            ground[here] = level.tile(paint(16, 16, partial(masonry, "ggs", 8)))
        else:
            ground[here] = level.tile(paint(16, 16, partial(grass, min(5, int(noise(column, row) * 11)))))

        if letter == "T":
            walls[here] = TREE
        elif letter == "W":
            walls[here] = level.tile(paint(16, 16, partial(wall, level.at(column, row + 1) != "W")))
        elif letter == "b":
            walls[here] = level.tile(outlined(paint(16, 16, bush)), kind="bush")
        elif letter == "g":
            walls[here] = level.tile(paint(16, 16, gate), kind="gate")
        elif letter in OBJECTS:
            level.add_object(OBJECTS[letter], 16 * column + 8, 16 * row + 12)
    level.write(assets)


def write(assets: Path) -> None:
    write_meadow(assets)
    write_island(assets)
