"""The Glacier is about speed: slopes give it, ramps turn it into flight, and geysers win back the height."""

from plan import Piece, Plan


def _ramp(p: Plan, width: int, drop: int, *, safe: bool = False) -> Piece:
    """A take-off and the gap after it. One that is safe has a floor, and a step back up."""
    p.slope(2)
    lip = p.land(1).arc(1, width + 2, 3.5)
    if safe:
        p.land(width, -drop - 2)
        p.y -= 2
    else:
        p.gap(width)
        p.y += drop
    return lip


def _geyser(p: Plan, rise: int) -> Piece:
    foot = p.land(9).put("geyser", 5.5, 0, 3, rise - 0.5)
    for up in range(4, rise, 5):
        foot.pebbles(7, 1, up)
    p.y -= rise
    return foot


def _climb(p: Plan, flights: int) -> None:
    """Shelves that zigzag up the face of a cliff."""
    foot = p.land(13)
    for flight in range(flights):
        foot.ledge((2, 8)[(flights - flight) % 2], 4, 3 * flight + 3).pebbles(2)
    p.y -= 3 * flights + 3


def plan() -> Plan:
    p = Plan(height=62, y=19, properties={"scenery": "noon"})
    p.land(3, 4)
    p.land(14, -4).put("start", 4).hint("Hold Down and Right. Slopes make a slide fast", 6, 26)
    p.slope(-5).pebbles(2, 4)
    p.land(10)
    p.slope(2)
    p.land(6)
    p.slope(-6).pebbles(3, 4).hint("Jump at the top of a ramp", 0, 24)
    p.land(3)
    _ramp(p, 8, 2, safe=True)
    p.land(8)
    p.slope(-6)
    p.land(18).pebbles(5, 4).roof(4, 10, 1, 3)
    _ramp(p, 10, 3, safe=True)
    p.land(10)
    _geyser(p, 17).hint("Ride the geyser", -6, 15)

    # The first crevasses.
    p.land(10).flag(4)
    p.slope(-6)
    p.land(3)
    _ramp(p, 7, 3)
    p.land(10)
    p.slope(-5).pebbles(2, 4)
    p.land(2)
    _ramp(p, 9, 3)
    p.land(22).crab(14, 4).arc(11, 10, 3)
    p.slope(-4)
    p.land(8).flag(3)
    _climb(p, 4)

    # Through the ice.
    p.land(9).flag(4)
    p.slope(-9).pebbles(4, 6).roof(4, 14, 4, 5)
    p.land(16).arc(2, 12, 2.2).roof(0, 16, 4, 5, flat=True)
    p.slope(-4)
    p.land(20).pebbles(6, 4).roof(4, 10, 1, 4)
    _ramp(p, 9, 3)
    p.land(12)
    p.slope(-4)
    p.land(6)
    _geyser(p, 13)
    p.land(5).flag(2)
    p.gap(3)
    _geyser(p, 11)

    # Seracs, to be taken with care.
    p.land(8).flag(4)
    for width, rise in ((4, 0), (3, -2), (9, 2), (3, -1), (4, 2)):
        p.gap(3)
        serac = p.land(width, rise).pebbles(width / 2, 1, 2)
        if width > 4:
            serac.crab(3, 4)
    p.land(6).flag(2)

    # Rollers. The high shelves are for those who jump late.
    for width in (8, 10):
        p.slope(-6)
        p.land(3)
        _ramp(p, width, 3).ledge(width + 2, 6, 3).pebbles(1, 3)
        p.land(12)
    p.slope(-5)
    p.land(20).skua(4, 14, 1.4, 3).pebbles(6, 4, 0, 3)
    p.slope(3)
    p.land(6).flag(3)
    _climb(p, 5)

    # Geysers over nothing.
    p.land(8).flag(4)
    p.slope(-5)
    p.land(8)
    for _ in range(3):
        p.gap(4)
        p.land(4, -4).put("geyser", 0.5, 0, 3, 6).pebbles(2, 1, 8)
        p.y -= 4
    p.gap(3)
    p.land(10).flag(4)
    p.slope(-7).pebbles(3, 5)
    p.land(24).crab(12, 3).arc(9, 10, 3)
    _climb(p, 3)

    # The long run.
    p.land(10).flag(4).hint("All the way down!")
    p.slope(-7)
    p.land(2)
    _ramp(p, 10, 3)
    p.land(20).pebbles(10, 3).roof(10, 6, 1, 2, flat=True)
    p.slope(-5)
    p.land(2)
    _ramp(p, 11, 4)
    p.land(10).flag(7)
    p.slope(-7).pebbles(2, 6)
    p.land(3)
    _ramp(p, 12, 4)
    p.land(16)
    p.slope(3)
    p.land(4)
    _geyser(p, 14)
    p.land(16).put("nest", 10)
    p.land(3, 4)
    return p
