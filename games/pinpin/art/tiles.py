"""Packs the scenery into tiles.png and describes it for Tiled in tiles.tsx.

Levels refer to tiles by their place in the sheet. Add new blocks after the last one, and never resize or reorder any.
"""

import itertools
import xml.etree.ElementTree as ET
from dataclasses import dataclass

import plants
import props
import sea
import slopes
import terrain
from paint import ASSETS, TILE, Block, Canvas

COLUMNS = 32


@dataclass(frozen=True)
class Placed:
    """A block, and the id of the top left tile of each of its frames."""

    block: Block
    origins: list[int]


def _offsets(frame: Canvas) -> list[int]:
    return [row * COLUMNS + column for row in range(frame.height // TILE) for column in range(frame.width // TILE)]


def pack() -> list[Placed]:
    """Gives every frame the first free place that fits it."""
    taken: set[int] = set()
    placed = []
    for block in terrain.blocks() + sea.blocks() + plants.blocks() + props.blocks() + slopes.blocks():
        origins = []
        for frame in block.frames:
            offsets = _offsets(frame)
            origin = next(
                tile
                for tile in itertools.count()
                if tile % COLUMNS + frame.width // TILE <= COLUMNS and taken.isdisjoint(tile + o for o in offsets)
            )
            taken.update(origin + offset for offset in offsets)
            origins.append(origin)
        placed.append(Placed(block, origins))
    return placed


def sheet(placed: list[Placed]) -> Canvas:
    last = max(max(entry.origins) + _offsets(entry.block.frames[0])[-1] for entry in placed)
    canvas = Canvas(COLUMNS * TILE, (last // COLUMNS + 1) * TILE)
    for entry in placed:
        for frame, origin in zip(entry.block.frames, entry.origins, strict=True):
            canvas.paste(frame, origin % COLUMNS * TILE, origin // COLUMNS * TILE)
    return canvas


def _describe(entry: Placed, frame: int, offset: int) -> ET.Element:
    tile = ET.Element("tile", id=str(entry.origins[frame] + offset))
    if entry.block.flag:
        ET.SubElement(ET.SubElement(tile, "properties"), "property", name=entry.block.flag, type="bool", value="true")
    if entry.block.outline:
        shape = ET.SubElement(ET.SubElement(tile, "objectgroup", draworder="index"), "object", id="1", x="0", y="0")
        ET.SubElement(shape, "polygon", points=" ".join(f"{x},{y}" for x, y in entry.block.outline))
    if frame == 0 and len(entry.origins) > 1:
        animation = ET.SubElement(tile, "animation")
        for origin in entry.origins:
            ET.SubElement(animation, "frame", tileid=str(origin + offset), duration=str(entry.block.frame_ms))
    return tile


def tileset(placed: list[Placed], image: Canvas) -> str:
    root = ET.Element(
        "tileset",
        version="1.8",
        tiledversion="1.8.2",
        name="tiles",
        tilewidth=str(TILE),
        tileheight=str(TILE),
        tilecount=str(COLUMNS * image.height // TILE),
        columns=str(COLUMNS),
    )
    ET.SubElement(root, "image", source="tiles.png", width=str(image.width), height=str(image.height))
    tiles = (
        _describe(entry, index, offset)
        for entry in placed
        for index, frame in enumerate(entry.block.frames)
        for offset in _offsets(frame)
    )
    root.extend(sorted((tile for tile in tiles if len(tile)), key=lambda tile: int(tile.attrib["id"])))
    ET.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ET.tostring(root, "unicode").replace(" />", "/>")}\n'


def main() -> None:
    placed = pack()
    image = sheet(placed)
    image.image().save(ASSETS / "tiles.png", optimize=True)
    (ASSETS / "tiles.tsx").write_text(tileset(placed, image), encoding="utf-8")


if __name__ == "__main__":
    main()
