"""Leopard Bay is about one hunter. It is first seen from safety, and then every crossing is longer than the last."""

from plan import Piece, Plan, Thing


def _refuge(p: Plan, width: int = 8) -> Piece:
    return p.berg(width, 1, 3).flag(width / 2)


def _wall(p: Plan, width: int, keel: int) -> Piece:
    """A berg too high to climb. Its pebbles lie along the keel."""
    p.berg(4, 6, keel - 3)
    wall = p.berg(width - 8, 9, keel).pebbles(1, (width - 8) // 3, -11 - keel, 3)
    p.berg(4, 7, keel - 3)
    return wall


def _crack(p: Plan, width: int) -> None:
    """A berg that reaches nearly to the sea bed, with a crack through it that only a penguin fits."""
    berg = p.berg(width, 8, 2)
    p.fill(berg.x, 19, width, 8, "ice")
    p.carve(berg.x, 23, width, 1)
    berg.pebbles(2, width // 3, -13.2, 3)


def plan() -> Plan:
    tints = {"water": "#9ca0b8", "ground": "#d0c8d8", "background": "#c0b8c8", "foreground": "#d0c0d0"}
    p = Plan(height=38, y=16, sea=19, material="rock", properties={"scenery": "storm"}, tints=tints)
    p.land(3, 5)
    p.land(10, -5).put("start", 4)
    shore = p.land(6, -2)

    # Gaps that a jump clears, while it paces below.
    for width in (9, 7, 9):
        p.gap(3).pebbles(1.5, 1, 2)
        p.berg(width).fish(0)
    p.gap(3)
    _refuge(p, 12).hint("It lunges where it aims. Swerve, or get ashore!", -8, 34)

    p.gap(14).pebbles(4, 3, -3, 3)
    p.berg(6)
    p.gap(22).pebbles(5, 4, -6, 4).fish(6)
    _refuge(p)

    # Under the ice, where there is no leaping clear.
    p.gap(10)
    _wall(p, 18, 6)
    p.gap(14).fish(2).reef(6, 4, 8).pebbles(7, 2, -15)
    p.berg(5)
    p.gap(8).hint("It is too big for a narrow crack", 0, 22)
    _crack(p, 16)
    p.gap(12).fish(0)
    _refuge(p)

    # It can reach a penguin on a floe.
    p.floes(40, 7, 2, 0.3).pebbles(5, 5, 2.5, 7).hint("A floe is no refuge", 0, 12).fish(14)
    stack = p.land(12).flag(2).crab(6, 4)
    stack.ledge(5, 4, 3)
    stack.ledge(12, 4, 5).pebbles(1, 2)
    stack.ledge(21, 4, 5).pebbles(1, 2)

    # The reef.
    reef = p.gap(46).reef(12, 3, 4).reef(32, 4, 3).fish(18).pebbles(21, 3, -12).pebbles(13.5, 1, -4)
    reef.put("urchin", 13, -5, 1, 1).put("urchin", 33, -4, 1, 1).put("jelly", 24, -9, 1, 6)
    _wall(p, 16, 7)
    p.gap(10)
    _refuge(p)
    p.floes(30, 7, 1, thin=True).pebbles(4, 4, 2, 7).fish(10)
    p.gap(8)
    _crack(p, 12)
    p.gap(14).fish(2)
    _refuge(p)

    # The open bay.
    p.gap(26).pebbles(6, 4, -5, 5).fish(8).hint("Swim for it!", 0, 12)
    _wall(p, 20, 8)
    p.gap(20).reef(9, 3, 4).put("jelly", 4, -20, 1, 8).put("jelly", 16, -20, 1, 8).pebbles(10.5, 1, -11)
    _wall(p, 16, 6)
    p.gap(22).fish(6).pebbles(3, 4, -12, 4)
    p.things.append(Thing("hunter", shore.x + 8, 15, p.x - shore.x - 8, 20))

    p.land(6, p.y - 18)
    p.land(5, 2).pebbles(2.5)
    p.land(12, 2).put("nest", 8)
    p.land(3, 5)
    p.lay_sea_bed()
    return p
