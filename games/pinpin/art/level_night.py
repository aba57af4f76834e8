"""The Long Night is about gusts: lie flat and wait out those that blow against you, and leap with those that help."""

from plan import Piece, Plan

HEADWIND = -2.4
TAILWIND = 2.6


def _camp(p: Plan) -> Piece:
    """A cave out of the wind, with a flag."""
    camp = p.land(12).flag(6).put("lantern", 3)
    camp.roof(0, 10, 4, 2)
    return camp


def _crags(p: Plan, *crags: tuple[int, int, int]) -> None:
    """Each is a gap, and then the width and the rise of the crag after it."""
    for gap, width, rise in crags:
        p.gap(gap).pebbles(gap / 2, 1, 2.5)
        crag = p.land(width, rise).put("lantern", 0.8)
        if width > 9:
            crag.crab(5, width - 7)


def _chasm(p: Plan, width: int) -> None:
    """Too wide for any jump without a gust behind it."""
    p.land(8).put("lantern", 7)
    p.gap(width).arc(0, width, 3.2)
    p.land(10, -1).put("lantern", 0.8)


def plan() -> Plan:
    p = Plan(height=68, y=60, material="rock", properties={"scenery": "night", "darkness": "#ff545c94"})
    p.land(3, 5)
    p.land(12, -5).put("start", 4).put("lantern", 7)

    # Open ground, where a gust costs only time.
    first = p.land(20).hint("A gust is coming. Lie flat!").pebbles(6, 4).put("lantern", 16)
    for width in (6, 5, 8):
        p.land(width, 2).pebbles(width / 2)
    p.land(3, -2).hint("Jump in the calm", -8, 22)
    p.land(7, 2).put("lantern", 1)
    p.land(4, -2)
    p.land(6, 2).put("lantern", 1)
    p.since(first).flow("wind", HEADWIND)
    _camp(p)

    first = p.land(5)
    _crags(p, (3, 6, 0), (3, 5, 1), (3, 11, 1), (3, 4, 2), (3, 6, 0))
    p.since(first).flow("wind", HEADWIND)
    _camp(p).hint("Now it blows your way. Slide, and jump with the gust", 4, 26)

    first = p.land(8)
    p.land(10, -2).arc(0, 10, 5)
    p.land(4, 2).put("lantern", 1).flag(3)
    _chasm(p, 10)
    _chasm(p, 11)
    p.since(first).flow("wind", TAILWIND)
    _camp(p)

    # The face, climbed by shelves.
    first = p.land(16).put("lantern", 4)
    for flight, along in enumerate((10, 3, 10, 3, 10)):
        first.ledge(along, 5, 3 * flight + 3).pebbles(3.5).put("lantern", 1.5)
    first.ledge(-3, 4, 14).pebbles(1, 2)
    p.land(10, 17).skua(1, 8, 1.3, 3)
    p.since(first).flow("wind", HEADWIND)
    _camp(p)

    # The ridge.
    first = p.land(4)
    _crags(p, (3, 4, 1), (3, 4, -2), (3, 12, 1), (3, 3, 1), (3, 9, -1))
    p.land(18).pebbles(4, 5).roof(2, 12, 1, 4)
    _crags(p, (6, 9, 0), (6, 8, -1))
    p.since(first).flow("wind", HEADWIND)
    _camp(p)

    p.material = "ice"
    first = p.land(4)
    p.slope(-5).pebbles(2, 4)
    p.land(4).put("lantern", 2)
    p.slope(2)
    p.land(1)
    p.gap(12).arc(0, 14, 4)
    p.land(14, -3).put("lantern", 0.8).flag(9)
    _chasm(p, 11)
    p.since(first).flow("wind", TAILWIND)
    p.material = "rock"
    _camp(p)

    # The summit: against the wind, and then one last leap with it.
    first = p.land(4)
    _crags(p, (3, 4, 2), (2, 3, 2), (3, 4, 1), (2, 3, 2), (3, 11, 1))
    face = p.land(15).flag(2)
    for flight, along in enumerate((9, 3, 9)):
        face.ledge(along, 5, 3 * flight + 3).pebbles(3.5).put("lantern", 1.5)
    p.land(6, 11)
    _crags(p, (3, 3, 1), (3, 3, 0), (3, 5, 1))
    p.since(first).flow("wind", HEADWIND)
    _camp(p)
    first = p.land(2)
    _chasm(p, 11)
    p.since(first).flow("wind", TAILWIND)
    p.land(16).put("lantern", 5).put("nest", 9).put("lantern", 13)
    p.land(3, 5)
    return p


def home() -> Plan:
    """The one screen of the ending."""
    p = Plan(height=17, y=14, material="rock", properties={"scenery": "night"})
    p.land(30)
    return p
