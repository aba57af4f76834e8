"""Draws the small things that come in crowds: fish, snowflakes, bubbles and sparkles."""

from sheet import moved, recoloured, save, strip

# T is the back, M the flank, U the underside, F the tail fin and E the eye.
FISH = strip("""
    F..TTT..  FF.TTT..  .F.TTT..  ...TTT..
    .FMMMMEM  .FMMMMEM  .FMMMMEM  .FMMMMEM
    F..UUUU.  ...UUUU.  .F.UUUU.  FF.UUUU.
""")
FISH_INKS = ("4wss2", "OyYye", "PPqPr")

SNOWFLAKES = strip("""
    .....  .....  .....  s.w.s
    .....  .ww..  ..w..  .sws.
    ..w..  .ws..  .www.  wwwww
    .....  .....  ..w..  .sws.
    .....  .....  .....  s.w.s
""")

BUBBLES = strip("""
    .....  .w4..  .444.
    ..w..  w..m.  4w..m
    .4.m.  4..m.  4...m
    ..m..  .mm..  4...m
    .....  .....  .mmm.
""")

SPARKLES = strip("""
    .......  ...y...  ...y...  .......
    ...y...  ...w...  .Y...Y.  .y...y.
    ..YwY..  ..YwY..  ...Y...  .......
    .ywwwy.  ywwwwwy  y.YwY.y  ...Y...
    ..YwY..  ..YwY..  ...Y...  .......
    ...y...  ...w...  .Y...Y.  .y...y.
    .......  ...y...  ...y...  .......
""")


def main() -> None:
    """Writes the four sheets."""
    fish = [moved(recoloured(frame, "TMUFE", inks), 1, 2) for inks in FISH_INKS for frame in FISH]
    save("fish.png", fish, (10, 6), 4)
    save("snowflake.png", SNOWFLAKES, (5, 5))
    save("bubble.png", BUBBLES, (5, 5))
    save("sparkle.png", SPARKLES, (7, 7))


if __name__ == "__main__":
    main()
