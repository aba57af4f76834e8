"""Writes everything in the gallery's assets folder. It needs Pillow, numpy and oggenc."""

from pathlib import Path

import caves
import figures
import maps
import scenery
import sounds
from PIL import Image
from pixels import normal_map

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def main() -> None:
    for name, picture in (caves.pictures() | figures.pictures() | scenery.pictures()).items():
        picture.save(ASSETS / f"{name}.png", optimize=True)
    figures.write_hero(ASSETS)
    maps.write(ASSETS)
    with Image.open(ASSETS / "island-tiles.png") as tiles:
        normal_map(tiles, 16).save(ASSETS / "island-normals.png", optimize=True)
    sounds.write(ASSETS)


if __name__ == "__main__":
    main()
