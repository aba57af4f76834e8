"""Draws the crab, the skua and the leopard seal."""

import math
from bisect import bisect
from collections.abc import Callable

from sheet import Picture, bent, grid, mirrored, moved, outlined, recoloured, save, strip

CRAB_SHELL = grid("""
    ..PqqqPPPP..
    .PqqPPPPPPP.
    PPqPPPPPPPPr
    PPPPP##PPPPr
    rPPP#PP#PPrr
    .rrrrrrrrrr.
""")
CRAB_EYES = grid("""
    www..www
    w#w..w#w
    sws..sws
    .r....r.
    .P....P.
""")
CLAW_OPEN, CLAW_SHUT = strip("""
    q..q  .qq.
    q..P  qP#P
    PPPP  qPPP
    rPPr  rPPr
    .rr.  .rr.
    r...  r...
""")
# The legs on the right: spread, gathered and lifted.
CRAB_LEGS = strip("""
    ....PPP.  ....PP..  ....PPPP
    .P.....P  P.....P.  ..P.....
    ..P....r  .P....r.  ...P....
    ..r.....  .r......  ....r...
""")


def crab(phase: int) -> Picture:
    """The shell bobs, the eyes lag behind it and the claws snap in turn."""
    bob = (0, 1, 0, 0, 1, 0)[phase]
    lag = (0, 0, 1, 0, 0, 1)[phase]
    right = moved(CRAB_LEGS[phase % 3], 14, 11)
    left = moved(mirrored(CRAB_LEGS[(phase + 1) % 3]), 9, 11)
    front = moved(CLAW_OPEN if phase < 3 else CLAW_SHUT, 19, 2 + (1, 0, 0, 1, 2, 2)[phase])
    back = moved(mirrored(CLAW_SHUT if phase < 3 else CLAW_OPEN), 4, 2 + (1, 2, 2, 1, 0, 0)[phase])
    arms = grid("rr............rr .r............r.", 4, 8)
    eyes = moved(CRAB_EYES, 8, 2 + max(bob, lag))
    return outlined(left | right | arms | front | back | moved(CRAB_SHELL, 6, 6 + bob) | eyes)


SKUA_BODY = grid("""
    ....................fqqff.....
    ...................fdddfff....
    ff........eeeeeeeeeffw#dfjSSj.
    deffffeeeeeeeeeeeefffw#ffjjjjj
    ddeeeeeeeeeeeeeeeffffffeehh..i
    .dddddeeeeeeeeeffffffee.......
    ......ddeeeeffffffeed.........
    ........hhdeeeeeedd...........
    ......hh..dddddd..............
""")
# The near wing from the top of its beat round to the recovery. The root is on row 10.
SKUA_WINGS = strip("""
    .ddd............  ................  ................  ................  ................  ................
    ..ddddd.........  ................  ................  ................  ................  ................
    .ddddwwef.......  ddddd...........  ................  ................  ................  ................
    ...ddwweef......  .dddddwef.......  ................  ................  ................  .......efff.....
    ..ddwweeeef.....  ddddwwweeff.....  ................  ................  ................  ...dddwweeeff...
    ....deeeeeef....  ...dwweeeeeff...  ................  ................  ................  .dddddwweeeeef..
    ....ddeeeeef....  ....ddeeeeeeef..  dddd............  ................  ................  dddd.ddeeeeef...
    .....deeeeeef...  .....ddeeeeeef..  .dddddwwefff....  ................  ................  d.....ddeeeef...
    .....ddeeeeef...  ......ddeeeeef..  ..dddwwweeeeff..  ................  ................  ......ddeeef....
    ......deeeeef...  ......ddeeeef...  ....ddddeeeeeef.  ................  ................  .......deeef....
    ......ddeeee....  .......ddeee....  .......ddeeeef..  ......eeeeee....  ......eeeeff....  .......deee.....
    ................  ................  ................  ......deeeeff...  ......deeeeeff..  ................
    ................  ................  ................  ......ddeeeeef..  .......deeeeeef.  ................
    ................  ................  ................  .......deeeeef..  .......deeeeeef.  ................
    ................  ................  ................  ......ddeeeeef..  ......dweeeeef..  ................
    ................  ................  ................  .......deeeeef..  ...ddddwwweee...  ................
    ................  ................  ................  ......ddwweef...  .ddddddddww.....  ................
    ................  ................  ................  .......dwwwe....  ...ddddd........  ................
    ................  ................  ................  ......ddddw.....  ................  ................
    ................  ................  ................  ......dddd......  ................  ................
    ................  ................  ................  .....ddd........  ................  ................
""")


def skua(phase: int) -> Picture:
    """The body lifts on the downstroke and the tail dips against it."""
    lift = (1, 1, 0, -1, -1, 0)[phase]
    body = bent(moved(SKUA_BODY, 1, 9 + lift), lambda x: -lift * (x < 4))
    near = moved(SKUA_WINGS[phase], 4, 2 + lift)
    far = moved(recoloured(SKUA_WINGS[phase], "few", "ede"), 7, (1, 1, 2, -1, 0, 1)[phase])
    seam = {point: "d" for point in outlined(near) if point in body}
    return outlined(far) | outlined(body | near) | seam | near


# The coat, which is wrapped round the body: 1 is a dark spot and 2 a pale one.
SEAL_SPOTS = grid(
    """
    ...................................
    ...................................
    ................11......2....11....
    ...........2........11.............
    .......11.....2..........11.....2..
    ...2.......11......2.............1.
    ......1.........11....11....2......
    ..1......1..................11.....
    ............11.....1.....1......1..
    .......1........1..................
    .....................11............
""",
    8,
    6,
)
SEAL_LEER, SEAL_SNARL, SEAL_GAPE = strip("""
    .bccccb.....  .bccccb.....  .bcccccb....
    ccbbbbccb...  ccbbbbccb...  ccb##bbccb..
    bbb##bbbcb..  bbb##bbbcb..  bbby###bcSS#
    bbby###bcSS#  bbby###bcSS#  bbbyy#bcSSSS
    bbbyy#bcSSSS  bbbyy#bcSSSS  bbbbbbcSScS.
    cc#ccccSScSS  cc#ccccSScSS  ccccc##w#w..
    cSS#######w.  cSS####w##w.  cSS##rrw....
    SSSSSwSSSSw.  SSS#rrPP....  SSS#rrr.....
    sssssssssS..  sssS#wPP#w..  sssS#PPP.w..
    SSSSSSSS....  SSSSsssssS..  SSSSs#wPPw..
    ............  ...SSSSS....  ...SSsssS...
""")
SEAL_TAILS = strip("""
    ccb.....  ........  ........
    bbccb...  cccc....  ........
    .abbccb.  .bbbccb.  cccccc..
    ...abbbb  ...abbbb  .abbbbbb
    .abbbbbb  .bbbbbbb  bbbbbbbb
    abbbaa..  aabbaa..  .aaaaa..
    aaa.....  ........  ........
""")
SEAL_FLIPPERS = strip("""
    ........cbb  .......cbb.  .......cbb.  .......cbb.
    ...ccccbbba  .....ccbbba  ......cbbba  .......cbba
    cccbbbbbaa.  ...ccbbbba.  .....cbbba.  ......cbbba
    .aaaaaa....  .ccbbbbaa..  ....cbbba..  ......cbba.
    ...........  .baaaa.....  ...cbbaa...  .....cbbba.
    ...........  ...........  ..cbaa.....  .....cbba..
    ...........  ...........  ..ba.......  .....cba...
    ...........  ...........  ...........  .....ba....
""")


def seal_girth(x: int) -> float:
    """Half the body's depth: thin at the ankles, full at the chest and narrower at the neck."""
    if x < 29:
        return 1.6 + 4.5 * math.sin((x - 8) / 21 * math.pi / 2)
    return 5.3 + 0.8 * math.cos((x - 29) / 13 * math.pi)


def seal_trunk(drop: Callable[[int], float]) -> Picture:
    """Shades the body from a dark back to a pale belly, around a spine that is lowered by `drop(x)`."""
    trunk: Picture = {}
    for x in range(8, 43):
        for y in range(24):
            depth = (y - 11.5 - drop(x)) / seal_girth(x)
            if abs(depth) <= 1:
                ink = "cbcSsS"[bisect((-0.8, 0.0, 0.3, 0.55, 0.85), depth)]
                spot = SEAL_SPOTS.get((x, y - round(drop(x))))
                trunk[x, y] = {"1": "a" if ink in "bc" else "c", "2": "c", None: ink}[spot]
    return trunk


def seal_body(phase: int, head: Picture) -> Picture:
    """A wave runs down the body and grows towards the tail."""

    def drop(x: int) -> float:
        return 3.2 * math.pow(max(0, 42 - x) / 38, 1.6) * math.sin(phase * math.tau / 6 + x / 11)

    tail = moved(SEAL_TAILS[phase % 3], 1, 8 + round(drop(7)))
    flipper = moved(SEAL_FLIPPERS[(0, 1, 2, 3, 2, 1)[phase]], 26, 14)
    return tail | seal_trunk(drop) | moved(head, 43, 6) | flipper


def seal(phase: int) -> Picture:
    """The jaws work as it swims."""
    return outlined(seal_body(phase, (SEAL_LEER, SEAL_LEER, SEAL_SNARL, SEAL_GAPE, SEAL_GAPE, SEAL_SNARL)[phase]))


def main() -> None:
    """Writes the three sheets."""
    save("crab.png", [crab(phase) for phase in range(6)], (24, 16))
    save("skua.png", [skua(phase) for phase in range(6)], (32, 24))
    save("seal.png", [seal(phase) for phase in range(6)], (56, 24))


if __name__ == "__main__":
    main()
