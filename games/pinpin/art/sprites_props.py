"""Draws what the player collects and reaches: the pebble, the checkpoint flag and the nest."""

import math

from sheet import Picture, bent, grid, moved, outlined, recoloured, save, strip

PEBBLE = grid("""
    ....yyyO..
    ..yyYYyyO.
    .yYwYyyOOO
    yyYyyyOOOO
    OyyyOOOOOr
    OOOOOOOOPr
    rOOOOOPPr.
    .rrrrrrr..
""")


def pebble(phase: int) -> Picture:
    """A glint crosses the stone and leaves with a twinkle."""
    centre = (-9, 5, 8, 11, 14, -9)[phase]
    glint = {(x, y): "w" if x + y == centre else "Y" for x, y in PEBBLE if -1 <= x + y - centre <= 1}
    twinkle = {4: grid(".w. www .w.", 8, 2), 5: grid("..Y.. ..w.. YwwwY ..w.. ..Y..", 7, 1)}.get(phase, {})
    return outlined(moved(PEBBLE | glint, 1, 2)) | twinkle


POLE = grid("Yy yO", 7, 1) | grid("fe " * 26, 7, 3) | grid("..fe.. .wwws. wwsssS", 5, 28)
LIMP_CLOTH = grid("""
    j...
    jj..
    ij..
    ijj.
    ijj.
    ijji
    hjji
    hjij
    hjij
    hjij
    hji.
    .ji.
    .j..
""")
CLOTH = grid("""
    PPPPPP
    PPPPPP
    PPyyPP
    PyyyyP
    PyyyyP
    PPyyPP
    PPPPPP
    PPPPPP
    PPPPPP
""")


def waving_flag(phase: int) -> Picture:
    """A ripple runs out from the pole, and the folds that face away are shaded."""

    def angle(x: int) -> float:
        return x * 0.95 - phase * math.tau / 4

    shade = recoloured(CLOTH, "Py", "rO")
    cloth = {(x, y): shade[x, y] if math.cos(angle(x)) > 0.6 else ink for (x, y), ink in CLOTH.items()}
    return outlined(POLE | moved(bent(cloth, lambda x: min(1.3, x * 0.5) * math.sin(angle(x))), 9, 4))


CHICKS = strip("""
    ..............  ..............  .....f.f......  ..............
    ..............  ..............  ....ffff.f....  ......f.f.....
    ......f.f.....  ..............  ...fqqffff....  ....fffff.....
    ....fffff.....  .......f.f....  ..fqqffffff...  ...fqqffff....
    ...fqqffff....  ....ffffff....  ..fqw#fffw#...  ..fqqffffff...
    ..fqqffffff...  ...fqqfffff...  ..ff##fOO##...  ..fqf#fff#f...
    ..fqw#fffw#...  ..fqqfffffff..  .effPff#rOOf..  ..ff#f#O#f#...
    ..ff##fOO##...  ..fqfffffffff.  ..effffOOff...  .effPffOOOff..
    .effPfffOOff..  .eff##fOO##f..  f..effffff..f.  ..effffrOff...
    ..effffffff...  .effPfffOOff..  ffeffqqqqffff.  ...effffff....
    ..eeffqqqff...  .eeefffffffe..  .effqYYYqffe..  fffefqqqqfffff
    .effeqYYYqfe..  efffeqYYYqffe.  ..efqYYYYqf...  .eefqYYYYqfee.
    .efeqYYYYYqe..  effeqYYYYYqfe.  ..efqYYYYqf...  ..efqYYYYqf...
    .eefqYYYYqfe..  eeefqYYYYYqfe.  ..efqqYYqqf...  ..efqqYYqqf...
    ..eefqqqqfe...  .eeefqqqqqfe..  ..eefqqqqfe...  ..eefqqqqfe...
""")
STONE = grid(".jjj. jsjji jjjii .iih.")
SMALL_STONE = grid(".jj. jjii .ih.")


def nest(phase: int) -> Picture:
    """The chick crouches, springs up and peeps between the back and the front of the ring."""
    picture = outlined(grid(("d" * 24 + " ") * 4, 4, 18))
    for x, y in ((8, 15), (20, 15), (4, 16), (24, 16)):
        picture |= outlined(moved(recoloured(SMALL_STONE, "jih", "ihg"), x, y))
    picture |= outlined(moved(CHICKS[phase], 9, 4))
    for x, y, inks in (
        (1, 19, "sjih"),
        (26, 19, "sScb"),
        (6, 19, "wScb"),
        (21, 19, "YyOr"),
        (11, 19, "Yfed"),
        (16, 19, "sjih"),
    ):
        picture |= outlined(moved(recoloured(STONE, "sjih", inks), x, y))
    peep = grid(".w w. .. ww", 24, 5) if phase == 2 else grid("..w .w. ... ... .ww", 25, 3) if phase == 3 else {}
    return picture | peep


def main() -> None:
    """Writes the three sheets."""
    save("pebble.png", [pebble(phase) for phase in range(6)], (12, 12))
    limp = outlined(recoloured(POLE, "YyO", "sSc") | moved(LIMP_CLOTH, 9, 5))
    save("flag.png", [limp, *map(waving_flag, range(4))], (16, 32))
    save("nest.png", [nest(phase) for phase in range(4)], (32, 24))


if __name__ == "__main__":
    main()
