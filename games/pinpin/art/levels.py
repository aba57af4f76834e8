"""Writes the levels as Tiled maps, from their plans in the files `level_*.py`. Name some by number, or none for all.

The first columns of the first level were laid in the map itself, and are kept. All else is written over.
"""

import base64
import struct
import sys
import xml.etree.ElementTree as ET
import zlib

import level_bay
import level_caves
import level_floes
import level_glacier
import level_night
import level_shore
from dress import LAYERS, PLACED, Dresser, Layers, size, tile
from paint import ASSETS, TILE
from plan import Plan, Thing, Value, cells


def _properties(parent: ET.Element, properties: dict[str, Value]) -> None:
    if properties:
        holder = ET.SubElement(parent, "properties")
        for name, value in properties.items():
            kind = "bool" if isinstance(value, bool) else "float" if not isinstance(value, str) else "string"
            text = str(value).lower()
            ET.SubElement(holder, "property", name=name, type="color" if text[0] == "#" else kind, value=text)


def _object(parent: ET.Element, number: int, thing: Thing) -> None:
    x, y, width, height = (str(round(measure * TILE)) for measure in (thing.x, thing.y, thing.width, thing.height))
    attributes = (
        {"id": str(number)} | ({"name": thing.name} if thing.name else {}) | {"type": thing.kind, "x": x, "y": y}
    )
    element = ET.SubElement(parent, "object", attributes | ({"width": width, "height": height} if thing.width else {}))
    _properties(element, thing.properties)
    if not thing.width:
        ET.SubElement(element, "point")


def _tmx(plan: Plan, layers: Layers) -> str:
    extent = {"width": str(plan.x), "height": str(plan.height)}
    root = ET.Element("map", version="1.8", tiledversion="1.8.2", orientation="orthogonal", renderorder="right-down")
    root.attrib |= extent | {"tilewidth": str(TILE), "tileheight": str(TILE), "infinite": "0"}
    root.attrib |= {"nextlayerid": str(len(LAYERS) + 2), "nextobjectid": str(len(plan.things) + 1)}
    _properties(root, {"view": "side"} | plan.properties | ({} if plan.sea is None else {"sea_level": plan.sea * TILE}))
    ET.SubElement(root, "tileset", firstgid="1", source="../tiles.tsx")
    for number, name in enumerate(LAYERS, 1):
        tint = {"tintcolor": plan.tints[name]} if name in plan.tints else {}
        layer = ET.SubElement(root, "layer", {"id": str(number), "name": name} | extent | tint)
        numbers = [layers[name].get(cell, 0) for cell in cells(0, 0, plan.x, plan.height)]
        packed = zlib.compress(struct.pack(f"<{len(numbers)}I", *numbers), 9)
        ET.SubElement(layer, "data", encoding="base64", compression="zlib").text = base64.b64encode(packed).decode()
    group = ET.SubElement(root, "objectgroup", id=str(len(LAYERS) + 1), name="things")
    for number, thing in enumerate(plan.things, 1):
        _object(group, number, thing)
    ET.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ET.tostring(root, "unicode").replace(" />", "/>")}\n'


def _keep(plan: Plan, file: str, columns: int) -> Layers:
    """Adds the ground and the things of a map's first columns to a plan, and returns their tiles."""
    root, kept = ET.parse(ASSETS / file).getroot(), {}
    for layer in root.iter("layer"):
        data, width = layer[0], int(layer.attrib["width"])
        if data.attrib["encoding"] == "csv":
            numbers = [int(number) for number in (data.text or "").split(",")]
        else:
            numbers = [
                number for (number,) in struct.iter_unpack("<I", zlib.decompress(base64.b64decode(data.text or "")))
            ]
        kept[layer.attrib["name"]] = {(x, y): numbers[y * width + x] for x, y in cells(0, 0, columns, plan.height)}
    rock = {tile(name, *cell) for name in PLACED if "rock/" in name for cell in cells(0, 0, *size(name))}
    plan.solid |= {cell: "rock" if number in rock else "ice" for cell, number in kept["ground"].items() if number}
    things = []
    for element in root.iter("object"):
        x, y, across, down = (float(element.get(name, 0)) / TILE for name in ("x", "y", "width", "height"))
        if x < columns and element.get("type") != "hint":
            things.append(Thing(element.attrib["type"], x, y, across, down))
    plan.things[:0] = things
    return kept


def main() -> None:
    makers = (level_shore, level_glacier, level_caves, level_floes, level_bay, level_night)
    plans = {str(number): maker.plan for number, maker in enumerate(makers, 1)} | {"home": level_night.home}
    for name in sys.argv[1:] or plans:
        plan, file = plans[name](), f"levels/{name}.tmx"
        kept = _keep(plan, file, level_shore.KEPT) if name == "1" else {}
        for thing in plan.things:
            cell = (int(thing.x), int(thing.y - 0.1))
            if not thing.width and cell in plan.solid and cell not in plan.slopes:
                raise ValueError(f"{file}: the {thing.kind} at {cell} is in the ground")
        layers = Dresser(plan).dress()
        for layer, numbers in kept.items():
            layers[layer] |= numbers
        (ASSETS / file).write_text(_tmx(plan, layers), encoding="utf-8")


if __name__ == "__main__":
    main()
