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


# The pole leans into the wind, which leaves room in the frame for the cloth.
SHAFT = {(2 + (y - 2) // 5 + side, y): ink for y in range(3, 29) for side, ink in enumerate("fe")}
POLE = SHAFT | grid("Yy yO", 2, 1) | grid(".wwws. wwsssS", 5, 29)
LIMP_CLOTH = grid("""
    ss.....
    sss....
    Ssss...
    .Ssss..
    .SsSs..
    .SsSss.
    .cSsSs.
    .cSsSs.
    ..SsSss
    ..cSsSs
    ..cSsSs
    ...SsS.
    ...cs..
    ....s..
""")
CLOTH = grid("""
    yyyyy......
    PPPPPyyyy..
    PPPPPPPPPyy
    PPPPPPPPPPy
    PPPPPPPPPyy
    PPPPPPyyy..
    PPPyyy.....
    yyy........
""")


def waving_flag(phase: int) -> Picture:
    """A ripple runs out from the pole, and the folds that face away are shaded."""

    def angle(x: int) -> float:
        return x * 0.62 - phase * math.tau / 4

    shade = recoloured(CLOTH, "Py", "rO")
    cloth = {(x, y): shade[x, y] if math.cos(angle(x)) > 0.6 else ink for (x, y), ink in CLOTH.items()}
    return outlined(moved(bent(cloth, lambda x: min(1.2, x * 0.25) * math.sin(angle(x))), 4, 4) | POLE)


CHICKS = strip("""
    ..............  ..............  .....q.f......  ..............
    ..............  ..............  ....fqffff....  ......q.f.....
    ......q.f.....  ..............  ...fqqfffff...  ....ffqfff....
    ....ffqfff....  .......q.f....  ..fqqYYfYYYf..  ...fqqfffff...
    ...fqqfffff...  ....fffqff....  ..ffY#YYY#Yf..  ..fqqYYfYYYf..
    ..fqqYYfYYYf..  ...fqqffffff..  .effY#YOY#Yff.  ..ffY#YYY#Yf..
    ..ffY#YYY#Yf..  ..fqqYYfYYYff.  ..efpYOrOYpf..  .eff#Y#Y#Y#ff.
    .effY#YYY#Yff.  .effYYYYYYYff.  ..effYYrYYff..  ..efpYOOOYpf..
    ..efpYOOOYpf..  ..ef##YYY##ff.  f..efffOfff..f  ..effYYrYYff..
    ..eefffOfff...  .eefpYOOOYpf..  ffeefffffffeff  ...eeffffff...
    ..eeeffffffe..  .eeefffOffffe.  .effefqqqqffe.  fffeeffffffeff
    .effefqqqqfef.  efffeffffffeff  ..eefqqqqqff..  .eeefqqqqqffe.
    .efefqqqqqfef.  effefqqqqqqfef  ..effqqqqqff..  ..effqqqqqff..
    .eeffqqqqqfe..  eeeffqqqqqqfe.  ..effqqqqqf...  ..effqqqqqf...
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
    limp = outlined(moved(LIMP_CLOTH, 4, 4) | recoloured(POLE, "YyO", "sSc"))
    save("flag.png", [limp, *map(waving_flag, range(4))], (16, 32))
    save("nest.png", [nest(phase) for phase in range(4)], (32, 24))


if __name__ == "__main__":
    main()
