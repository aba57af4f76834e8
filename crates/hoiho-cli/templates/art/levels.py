"""The two maps, drawn in letters and written as Tiled saves them."""

import random
from collections.abc import Callable

from scenery import BOTTOM, LEFT, RIGHT, TILE, TOP

# K is the kiwi, * a star, B a beetle, N the nest, T a tree, " flowers and % a bush.
SIDE = """
................................................................
................................................................
................................................................
..............................**................................
................................................*...............
.............................---................................
.......**...........*.....*...............*.B.........**........
...............".%.......................%....".................
......---.....#####......---......*.....#######......---........
..............#####..................B..#######.................
%.K.."...*.%..#####...."..B....%....###########.......B.."..N..%
###################...###########...###########...##############
###################~~~###########~~~###########~~~##############
###################~~~###########~~~###########~~~##############
"""
FOREST = """
%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
%.......%............".....%.......%
%.......%..................%...*...%
%.T..*..%..T....T......T...%.T...T.%
%..".......................%...B...%
%.....B.......~~~~~~....*......=...%
%........."...~~~~~~~~.........="..%
%%%%%.........~~~~~~~~...=======...%
%......T...*....~~~~~~.".=.........%
%.T......................=...%%%%%%%
%....====K================.........%
%....=.......".....=........T...B..%
%."..=..T..........=...T...........%
%....=.......T.....=.......".....*.%
%....=.............=...............%
%.%%...%%......"...=======...~~~~..%
%.%.....%.T..............=...~~~~..%
%.%..B..%.......*...T....=.B.~~~~.T%
%.%.*...%..."..........".=.........%
%.%%%%%%%................=...*.."..%
%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
"""
THINGS = {"K": "start", "*": "star", "B": "beetle", "N": "nest", "T": "tree"}

Layer = Callable[[int, int, str], int | None]


def ends(rows: list[str], x: int, y: int, alike: str) -> int:
    """The sides on which an area of these signs ends at this cell. It runs on past the map's edge."""
    around = {TOP: (x, y - 1), RIGHT: (x + 1, y), BOTTOM: (x, y + 1), LEFT: (x - 1, y)}
    inside = {side: (x, y) for side, (x, y) in around.items() if 0 <= y < len(rows) and 0 <= x < len(rows[y])}
    return sum(side for side, (x, y) in inside.items() if rows[y][x] not in alike)


def tmx(rows: list[str], tile_count: int, tiles: list[str], layers: dict[str, Layer]) -> str:
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    tile_size = f'tilewidth="{TILE}" tileheight="{TILE}"'
    things = [(x, y, THINGS[sign]) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign in THINGS]
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<map version="1.10" orientation="orthogonal" renderorder="right-down" {size} {tile_size} infinite="0"'
        f' nextlayerid="{len(layers) + 2}" nextobjectid="{len(things) + 1}">',
        f' <tileset firstgid="1" name="tiles" {tile_size} tilecount="{tile_count}" columns="8">',
        f'  <image source="tiles.png" width="{8 * TILE}" height="{tile_count // 8 * TILE}"/>',
        *(f"  {tile}" for tile in tiles),
        " </tileset>",
    ]
    for number, (name, layer) in enumerate(layers.items(), 1):
        cells = [[layer(x, y, sign) for x, sign in enumerate(row)] for y, row in enumerate(rows)]
        data = ",\n".join(",".join(str(0 if tile is None else tile + 1) for tile in row) for row in cells)
        lines += [
            f' <layer id="{number}" name="{name}" {size}>',
            '  <data encoding="csv">',
            data,
            "</data>",
            " </layer>",
        ]
    lines.append(f' <objectgroup id="{len(layers) + 1}" name="things">')
    for number, (x, y, kind) in enumerate(things, 1):
        place = f'x="{x * TILE + TILE // 2}" y="{y * TILE + (TILE // 2 if kind == "star" else TILE)}"'
        lines.append(f'  <object id="{number}" name="{kind}" {place}><point/></object>')
    return "\n".join([*lines, " </objectgroup>", "</map>", ""])


def side_level() -> str:
    rows = SIDE.split()
    waves = "".join(f'<frame tileid="{tile}" duration="160"/>' for tile in range(17, 21))
    tiles = [
        '<tile id="16" type="one_way"/>',
        f'<tile id="17" type="water"><animation>{waves}</animation></tile>',
        '<tile id="21" type="water"/>',
    ]

    def scenery(x: int, y: int, sign: str) -> int | None:
        return {"-": 16, "~": 21 if rows[y - 1][x] == "~" else 17, '"': 22, "%": 23}.get(sign)

    def solid(x: int, y: int, sign: str) -> int | None:
        return ends(rows, x, y, "#") if sign == "#" else None

    return tmx(rows, 24, tiles, {"scenery": scenery, "solid": solid})


def forest() -> str:
    rows, chance = FOREST.split(), random.Random(2)

    def grass(x: int, y: int, sign: str) -> int | None:
        return chance.randint(32, 35)

    def paths(x: int, y: int, sign: str) -> int | None:
        return ends(rows, x, y, "=K") if sign in "=K" else chance.randint(36, 38) if sign == '"' else None

    def solid(x: int, y: int, sign: str) -> int | None:
        return {"~": 16 + ends(rows, x, y, "~"), "%": 39}.get(sign)

    return tmx(rows, 40, [], {"grass": grass, "paths": paths, "solid": solid})
