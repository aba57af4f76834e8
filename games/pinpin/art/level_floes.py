"""The Floes is about timing. The current sweeps a swimmer back, so the way on is from one moving floe to the next."""

from plan import Piece, Plan

CURRENT = -2.5


def _upstream(p: Plan, width: int, count: int, size: int, speed: float, *, thin: bool = False) -> Piece:
    lane = p.floes(width, count, size, speed, thin=thin).flow("stream", CURRENT).fish(width / 2 - 5)
    return lane.pebbles(5, width // 9, 2.5, 9)


def _ferry(p: Plan, width: int, count: int) -> Piece:
    """Floes that go the right way, over shallows that sting."""
    lane = p.floes(width, count, 3, 1.0).reef(0, width, 4).flow("stream", -1.5)
    for along in range(6, width - 3, 3):
        lane.put("jelly", along, -4.7, 1, 2.8)
    return lane


def _island(p: Plan, width: int = 9) -> Piece:
    return p.land(width, p.y - 18).flag(width / 2)


def plan() -> Plan:
    tints = {"water": "#c8dcff", "ground": "#f0fff4"}
    p = Plan(height=34, y=17, sea=19, properties={"scenery": "dawn"}, tints=tints)
    p.land(3, 4)
    p.land(12, -4).put("start", 4)
    p.land(4, -1)

    # Still water, where a fall costs nothing.
    p.floes(20, 3, 3).pebbles(3, 3, 0.5, 7).fish(4)
    p.berg(5)
    p.floes(22, 4, 2, -0.3).pebbles(5, 3, 2, 6)
    _island(p).hint("The current is too strong to swim. Hop the floes!", 0, 22)

    _upstream(p, 24, 4, 2, -0.35)
    p.land(6)
    _upstream(p, 36, 6, 2, -0.5)
    _island(p).hint("Ride a floe. Lie flat to pass under the ice", 0, 22)

    ride = _ferry(p, 44, 3).pebbles(14, 3).arc(28, 8, 2.5)
    ride.roof(12, 8, 1, 3)
    ride.ledge(31, 3, 1)
    _island(p).hint("Thin ice sinks. Keep moving!", 0, 18)

    p.floes(16, 4, 1, thin=True).pebbles(2, 4, 0.5, 4.5).fish(3)
    p.land(5)
    _upstream(p, 30, 7, 1, 0, thin=True)
    _island(p)

    # A berg to climb, and a long leap from the top of it.
    p.land(5, 3).pebbles(2.5)
    p.land(10, 3).crab(3, 4)
    p.slope(-4)
    top = p.land(3, -1)
    top.ledge(8, 4, 2).pebbles(1, 2)
    top.ledge(15, 4, 4).pebbles(1, 2)
    _upstream(p, 40, 7, 1, -0.6).skua(22, 14, 1.5, 4)
    _island(p)

    ride = _ferry(p, 56, 4).pebbles(11, 3).pebbles(42, 3).skua(26, 12, 1.2, 4)
    ride.roof(10, 6, 1, 3)
    ride.ledge(21, 3, 1).pebbles(1.5, 1, 2.5)
    ride.roof(40, 8, 1, 3)
    _island(p)

    _upstream(p, 34, 7, 1, -0.45, thin=True)
    p.land(7).pebbles(3.5, 1, 3)
    _upstream(p, 32, 7, 0, -0.4)
    _island(p)

    # The tide race: fast, then thin, then both.
    _upstream(p, 30, 5, 2, -0.8).skua(8, 16, 1.5, 4)
    p.land(4)
    _upstream(p, 26, 7, 0, 0, thin=True)
    _island(p, 7)
    _upstream(p, 38, 8, 1, -0.7, thin=True)
    p.land(6)
    p.land(5, 2).pebbles(2.5)
    p.land(12, 2).put("nest", 8)
    p.land(3, 4)
    p.lay_sea_bed()
    return p
