"""Draws the crab, the skua and the leopard seal."""

import math

from sheet import Picture, bent, grid, mirrored, moved, outlined, recoloured, save, strip

CRAB_SHELL = grid("""
    ..PqqqqPPP..
    .PqqPPPPPPP.
    PPqPPPPPPPPr
    PPPPP#PP#PPr
    rPPPPP##PPrr
    .rrrrrrrrrr.
""")
CRAB_EYES = grid("""
    ww..ww
    w#..w#
    w#..w#
    r...r.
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
    front = moved(CLAW_OPEN if phase < 3 else CLAW_SHUT, 18, 2 + (1, 0, 0, 1, 2, 2)[phase])
    back = moved(mirrored(CLAW_SHUT if phase < 3 else CLAW_OPEN), 5, 2 + (1, 2, 2, 1, 0, 0)[phase])
    arms = grid("r............r r............r", 5, 8)
    eyes = moved(CRAB_EYES, 9, 2 + max(bob, lag))
    return outlined(left | right | arms | front | back | eyes | moved(CRAB_SHELL, 6, 6 + bob))


SKUA_BODY = grid("""
    ....................efffe.....
    ...................eff##ee....
    ee........eeffffffeeeey#ejjjj.
    dfee...eeeffeeeeeeeeeeeeeiiiii
    .deeeeeeeeeeeeeeeeeffeedd....i
    ddddddeeeeeeeeeeefffedd.......
    ......dddeeeeffffeedd.........
    .........dddddddddd...........
""")
# The near wing from the top of its beat round to the recovery. The root is on row 10.
SKUA_WINGS = strip("""
    ..dd..........  ..............  ..............  ..............  ..............  ..............
    ..dddd........  ..............  ..............  ..............  ..............  ..............
    ...dddde......  ..............  ..............  ..............  ..............  ..............
    ..dddwwef.....  ..............  ..............  ..............  ..............  ..............
    ...dwwweef....  ddddde........  ..............  ..............  ..............  ..............
    ...dweeeef....  .dddwwwef.....  ..............  ..............  ..............  .....deeff....
    ....deeeeef...  .ddwwweeeff...  ..............  ..............  ..............  ..dddwweeff...
    ....deeeeef...  ...ddeeeeeef..  ..............  ..............  ..............  ddddwweeeeff..
    .....deeeef...  ....ddeeeeef..  ..............  ..............  ..............  ..dd.ddeeeef..
    .....deeeef...  .....ddeeeef..  ......ffffff..  ..............  ..............  ......deeeef..
    .....ddeeee...  ......ddeee...  ...ewwffeeeef.  .....eeeffe...  .....eeffff...  ......ddeee...
    ..............  ..............  ddddwweeeeee..  .....deeeeff..  .....deeeeff..  ..............
    ..............  ..............  .ddddwdddd....  .....deeeeef..  ......deeeeff.  ..............
    ..............  ..............  ..............  .....deeeeef..  .....dweeeeef.  ..............
    ..............  ..............  ..............  .....deeeeef..  ...dddwwweee..  ..............
    ..............  ..............  ..............  .....dweeeef..  .ddddddwwd....  ..............
    ..............  ..............  ..............  .....dwwwee...  ...dddd.......  ..............
    ..............  ..............  ..............  .....ddwwwe...  ..............  ..............
    ..............  ..............  ..............  .....ddddd....  ..............  ..............
    ..............  ..............  ..............  .....dddd.....  ..............  ..............
    ..............  ..............  ..............  .....dd.......  ..............  ..............
""")


def skua(phase: int) -> Picture:
    """The body lifts on the downstroke and the tail dips against it."""
    lift = (1, 1, 0, -1, -1, 0)[phase]
    body = bent(moved(SKUA_BODY, 1, 9 + lift), lambda x: -lift * (x < 5))
    near = moved(SKUA_WINGS[phase], 7, 2 + lift)
    far = moved(recoloured(SKUA_WINGS[phase], "few", "edf"), 10, 2 + 2 * lift)
    seam = {point: "d" for point in outlined(near) if point in body}
    return outlined(far) | outlined(body | near) | seam | near


SEAL_BODY = grid("""
    ..................bbccccccccbb.........
    ..............bbcccccbbbcccbbbbbb......
    ...........bbcccbbbabbbbbbbbbabbbbbbbbb
    ........bbccbbabbbbbbbaabbbbbbbbbabbbbb
    .....bbccbbbbbbbbcbbbbbbbbcbbaabbbbbabb
    ..bbccbbbabbcbbbbbbbcbbbbbbbbbbbbcbbbbb
    bbbbbbcbbbbbbbccccbbcccccbbccccbbbccbcc
    bbccccccbccccccaccccccaccccccacccccccac
    ..cSSSccccaccSSSSccSSSSSSccSSSSSccSSSSS
    ......cSSSSSSSbSSSSSbbSSSSSSbSSSSSSbSSs
    .........cSSsssssbsssssssbssssssbsssSSS
    .............SSSsssssssssssssssSSSS....
    .................SSSSSSSSSSSSS.........
""")
SEAL_LEER, SEAL_SNARL, SEAL_GAPE = strip("""
    .bccccb......  .bccccb......  .bcccccb.....
    bcbb##ccb....  bcbb##ccb....  bcbb##bcccb..
    bbbbw##bcccb.  bbbbw##bcccb.  bbbbw##bbbb#c
    babbww#bbbb#c  babbww#bbbb#c  babbww#bccccc
    bbbbbbbbccccc  bbbbbbbbccccc  bbbbbbcc#w#w.
    cc#cccccccccc  cc#ccc#w#w#w.  ccccc##r.w.w.
    cSS###w##w##.  cSS##rrrrw.w.  cSS#rrr......
    SSSSSSwSSwSS.  SSSS#PPw.....  SSS#rPPP.w...
    ssbssssssS...  ssbsSSSSSwS..  ssbsS#wPPw.w.
    SSSSSSS......  SSSSssssssS..  SSSSssSSSSSS.
    .............  .............  ....SSSsssS..
""")
SEAL_TAILS = strip("""
    cb....  ......  ......
    bccb..  cccb..  ......
    .bbcb.  .bbccb  ccccb.
    ..abbb  ..abbb  .abbbb
    .abbbb  .abbbb  abbbbb
    abba..  abba..  .aba..
    aa....  ......  ......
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


def seal(phase: int) -> Picture:
    """A wave runs down the body and grows towards the tail, while the jaws work."""

    def drop(x: int) -> float:
        return 3.2 * (max(0, 40 - x) / 38) ** 1.6 * math.sin(phase * math.tau / 6 + x / 11)

    head = (SEAL_LEER, SEAL_LEER, SEAL_SNARL, SEAL_GAPE, SEAL_GAPE, SEAL_SNARL)[phase]
    trunk = moved(SEAL_TAILS[(0, 1, 2, 0, 1, 2)[phase]], 1, 8) | moved(SEAL_BODY, 5, 5) | moved(head, 42, 6)
    flipper = moved(SEAL_FLIPPERS[(0, 1, 2, 3, 2, 1)[phase]], 26, 14)
    return outlined(bent(trunk, drop) | flipper)


def main() -> None:
    """Writes the three sheets."""
    save("crab.png", [crab(phase) for phase in range(6)], (24, 16))
    save("skua.png", [skua(phase) for phase in range(6)], (32, 24))
    save("seal.png", [seal(phase) for phase in range(6)], (56, 24))


if __name__ == "__main__":
    main()
