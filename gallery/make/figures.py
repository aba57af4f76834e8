"""Characters and things, drawn as rows of the palette's letters."""

import json
from pathlib import Path

from pixels import Picture, figure, mirrored, paint, strip

HOOD = "...rr .rrrr rrrrr "
FRONT = mirrored(HOOD + "rrBBB rRpkp rRpkp .Rppp .rrRy")
BACK = mirrored(HOOD + "rrrrr rrrrr Rrrrr .RRrr .rrRR")
SIDE = "...rrrr... r.rrrrrrr. rrrrrrrrrr .rrrrRBBB. .rrrRppkp. .RrrRppkp. ..RRRpppp. ..rrrRRy.. "
CLOAK = mirrored("rrrrr pRrrr .RRRR")
SIDE_CLOAK = ".rrrrrrr.. .rrrprrr.. RRRRRRRR.. "
STAND, LEFT_STEP, RIGHT_STEP = "..BB..BB.. ..bb..bb..", "..BB..bb.. ..bb......", "..bb..BB.. ......bb.."
TOGETHER, STRIDE = "....BB.... ....bbb...", "..BB..BB.. .bb....bb."
ARMS_UP = mirrored("....rr ..rrrr .rrrrr .rrBBB prRpkp rrRppp r.RppR .rrrRy ..rrrr ..Rrrr ..RRRR") + "...BB..BB... " * 2

# For each tag, how many milliseconds a frame lasts, and its frames.
HERO = {
    "stand_down": (500, [FRONT + CLOAK + STAND]),
    "walk_down": (130, [FRONT + CLOAK + LEFT_STEP, FRONT + CLOAK + RIGHT_STEP]),
    "stand_up": (500, [BACK + CLOAK + STAND]),
    "walk_up": (130, [BACK + CLOAK + LEFT_STEP, BACK + CLOAK + RIGHT_STEP]),
    "stand_side": (500, [SIDE + SIDE_CLOAK + TOGETHER]),
    "walk_side": (110, [SIDE + SIDE_CLOAK + STRIDE, SIDE + SIDE_CLOAK + "....BB.... " + TOGETHER]),
    "jump": (500, [SIDE + SIDE_CLOAK + ".BB....bb. bb........"]),
    "cheer": (150, [ARMS_UP, ARMS_UP + " .", ARMS_UP, ARMS_UP + " ."]),
}

# In greys, to be tinted.
BLOBS = [
    mirrored("....ww ..wwww .wnnww .wnwww wwwkww wwwkww wwwwwk lwwwww lllwww .lllll"),
    mirrored("....www ..wnnww .wnwwww wwwwkww wwwwkww lwwwwwk lllwwww .llllll"),
]
SHIP = (
    "...rr................ ...rrrr.............. ....llll............. {0}slwwwwwucc....... {1}swwwwwwuuccww.... "
    "{2}swrrrrwwwwwwwwwrr {1}sllllllllllllll.. {0}sgggggggggg...... ....gggg............. ...RRRR.............. "
    "...RR................ . "
)
MOTHS = [
    "........vv. ......vvmv. .....vvmmv. y...vvvvv.. .y.VVVV.... .fefefeeE.. frfefefeeEE "
    ".EEEEEEEE.. .y.VVVV.... y...vvvvv.. .....vvmmv. ......vvmv. ........vv.",
    "y.......... .y...vvvmv. .y.VVvvmmvv .fefefeeE.. frfefefeeEE .EEEEEEEE.. .y.VVvvmmvv .y...vvvmv. y.......... . .",
]
SAUCER = ".......cc .....ccnc .....ccfk .....ccff ..ooooooo oyyoooooo R{0}RR{1}RR{0}R ..RRRRRRR ......sss"
FLAMES = [
    "...r.... ...rr... ..rrr.r. .rrorrr. .roorrrr rrooyorr rooyyoor royywyor .rywwyr. ..oyyo.. . .",
    ".....r.. ....rr.. .r.rrr.. .rrrorr. rrrooor. rroyoorr rooyyoor roywyyor .rywwyr. ..oyyo.. . .",
]
BATS = [
    "v...... vv...V. vvv..VV vvvvVyV .vvvVVV ..v.VVw .....VV . .",
    ".....V. .....VV ..vvVyV .vvvVVV vvvvVVw vv.v.VV v...... .",
]
POLE = " B....... B....... B....... B......."
FLAGS = [
    "y....... brr..... brrr.... brRr.... brRrr... brRrr... brRrR... b.RR...." + POLE,
    "y....... brrr.... brrrrrrr brrrrrrr brrrrrrr bRRRrrrr b...RRRR b......." + POLE,
    "y....... b...rrrr brrrrrrr brrrrrrr brrrrrrr brrrRRRR bRRR.... b......." + POLE,
]
BEACON = (
    "ssssssss .sgggggg ..ssssss ....dddd ..llllll ..gggggg ...wwwww ...lwwww ...lwwwd ...lwwwd ...Rrrrr ...Rrrrr "
    "..Rrrrrr ..Rrrrrr ..lwwwww ..lwwwww ..lwwwww ..lwwwww .Rrrrrrr .RrrrrBB .RrrrBbb .RrrrBbb glllgBbb sgggsBbb"
)
BALLOON = (
    "......rwwr ....rrwwrr ..wrrrwwrr .wwrrwwwrr .wrrrwwrrr wwrrwwwrrr wwrrwwwrrr wwrrwwwrrr wwrrwwwrrr "
    "yyooyyyooo lwrrwwwrrr .lRrrwwrrr .llRrwwwrr ..lRRrwwrr ...lRRlwrr ....lRRlRr .....lRlRR ......RlRR "
    "......B..o ......B... ......tttt ......btbt ......bbbb"
)


def pictures() -> dict[str, Picture]:
    exhausts = [("..o.", ".oyy", "oyyw"), ("....", "..oy", ".oyw")]
    return {
        "balloon": figure(mirrored(BALLOON), 22, 25),
        "bat": strip([figure(mirrored(bat)) for bat in BATS]),
        "beacon": figure(mirrored(BEACON), 18, 26),
        "blob": strip([figure(blob) for blob in BLOBS]),
        "crown": figure("y..y..y yy.y.yy yyyryyy ooooooo", 9, 6),
        "ember": strip([figure(flame) for flame in FLAMES]),
        "flag": strip([figure(flag) for flag in FLAGS]),
        "gem": figure(".mnnmmr. mnnmmmrr rrrrrRRR .mmrrRR. ..mrRR.. ...rR... . . . ."),
        "heart": figure(".rr...rr. rmmr.rrrr rmrrrrrrr rrrrrrrrR .rrrrrrR. ..rrrrR.. ...rrR... ....R.... . . ."),
        "key": figure(".yyy....... yw.yyyyyyyy y..yoooyoyo yyyo...y.y. .oo........ . . . ."),
        "laser": figure("..uccnnnnn uuuccnnnnn", 12, 4),
        "moth": strip([figure(moth) for moth in MOTHS]),
        "owl": figure(
            mirrored("b..... bb.bbb .bbbbb bwwwbb bwkkwb bwkkwo bbwwbo Bbbttt BbtTtT Bbtttt BBbtTt .Bbbtt ..oo..")
        ),
        "plasma": figure(mirrored(".rm rmn mnn mnn rmn .rm"), 8, 8),
        "saucer": strip([figure(mirrored(SAUCER.format(*lamps)) + ". .", 20) for lamps in ("nk", "kn")]),
        "ship": strip([figure(SHIP.format(*exhaust), 24) for exhaust in exhausts]),
        "slime": strip([figure(blob.translate(str.maketrans("wl", "fe"))) for blob in BLOBS]),
        "slime-colors": paint(2, 4, lambda x, y: ("fe", "cu", "or", "mv")[y][x]),
        "sword": figure("..nl.. " * 9 + "yyyyoo ..bB.. ..bB.. ..yo.."),
    }


def write_hero(assets: Path) -> None:
    """A picture and a JSON sheet, in the form that Aseprite exports."""
    poses: list[Picture] = []
    frames, tags = [], []
    for name, (duration, drawings) in HERO.items():
        tags.append({"name": name, "from": len(poses), "to": len(poses) + len(drawings) - 1, "direction": "forward"})
        for drawing in drawings:
            area = {"x": 16 * len(poses), "y": 0, "w": 16, "h": 16}
            frames.append({"filename": f"hero {len(poses)}", "frame": area, "duration": duration})
            poses.append(figure(drawing))
    strip(poses).save(assets / "hero.png", optimize=True)
    sheet = {"frames": frames, "meta": {"image": "hero.png", "frameTags": tags}}
    (assets / "hero.json").write_text(json.dumps(sheet).replace('{"filename', '\n{"filename') + "\n")
