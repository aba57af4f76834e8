"""The Shore teaches the four moves: waddling, jumping, swimming and sliding."""

from plan import Piece, Plan

# The columns that were laid in the map itself.
KEPT = 176


def plan() -> Plan:
    p = Plan(height=34, y=13, x=KEPT, sea=19, material="rock", properties={"scenery": "sunset"})
    Piece(p, 0, 18, 0, 0).hint("Swim with all four ways. Up or Jump leaps out", 63, 14)
    Piece(p, 0, 18, 0, 0).hint("Hold Down to slide", 101, 12)

    # A headland of crabs, and its pools.
    p.land(10).flag(4)
    p.land(11, -2).crab(3, 6).pebbles(5, 2, 2.5)
    p.land(8, -2).pebbles(4)
    for width, high in ((5, 1), (9, 2), (4, 1)):
        p.gap(3).pebbles(1.5, 1, 2)
        pool = p.land(width, p.y - 19 + high)
        if width > 5:
            pool.crab(3, 4)

    # A cliff with a low way through it, and a hard way over.
    cliff = p.land(34).flag(2).pebbles(13, 5)
    cliff.ledge(4, 3, 3)
    cliff.roof(9, 18, 1, 5, flat=True).crab(4, 10).pebbles(5, 3, 2, 4)
    cliff.hint("A jump from a slide goes twice as far", 24, 22)
    p.gap(6).arc(-1, 8, 3)
    p.berg(9)
    p.gap(6).arc(-1, 8, 3).fish(0)
    p.berg(10, 1, 4).flag(5)

    # The way under a great berg, past a seal.
    p.gap(7).fish(0)
    p.berg(10, 6, 5).pebbles(5, 1, -13)
    p.berg(14, 8, 7).put("seal", -4, -17.5, 20, 1).pebbles(7, 1, -18)
    p.berg(8, 5, 4)
    p.gap(6).fish(0).reef(3, 3, 7)
    p.berg(8).flag(4)

    # Shelves to climb, under the skuas, and the wall that they lead over.
    stairs = p.land(26).crab(8, 12)
    stairs.ledge(3, 4, 3).pebbles(2)
    stairs.ledge(9, 4, 6).pebbles(2)
    stairs.ledge(16, 4, 6).skua(-6, 14, 1.5, 3)
    stairs.ledge(22, 4, 8)
    top = p.land(12, 10).flag(3)
    top.ledge(16, 4, 1).pebbles(1, 2)
    top.ledge(24, 4, 2).pebbles(1, 2)
    p.land(4, -3)
    p.land(4, -3)
    p.land(8, -3).crab(2, 4)

    # A lagoon, with a reef to slip over and an arch to slip under.
    p.gap(16).fish(2).pebbles(6, 3, -9).put("seal", 1, -7, 13, 2)
    p.berg(5, 2)
    p.gap(9).reef(3, 3, 2).pebbles(4.5, 1, -3.5)
    p.berg(12, 6, 5).pebbles(4, 3, -13)
    p.gap(10).fish(0)
    p.berg(7).flag(3)
    for width in (4, 3, 4):
        p.gap(3)
        p.berg(width).pebbles(width / 2)
    p.gap(4).skua(-18, 18, 1, 5)

    # All of it at once.
    last = p.land(30).flag(2).crab(21, 5).pebbles(9, 4)
    last.roof(7, 10, 1, 3)
    p.gap(7).arc(-1, 9, 3).fish(-2)
    p.berg(12, 1, 4).crab(5, 4)
    p.gap(6)
    p.berg(14, 6, 6).put("seal", -3, -15, 16, 1).pebbles(5, 3, -13.5)
    p.gap(8).fish(0)
    p.land(6, p.y - 18).flag(3)
    for width in (6, 9, 5):
        step = p.land(width, 2).pebbles(width / 2, 1, 2)
        if width > 6:
            step.crab(3, 4)
    p.land(14, 2).skua(0, 7).put("nest", 10)
    p.lay_sea_bed(KEPT)
    return p
