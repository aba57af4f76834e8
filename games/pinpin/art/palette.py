"""The one palette that every picture in PinPin is drawn from.

Within a ramp, 0 is the darkest shade. Shadows lean to violet and lights to gold, as they do under a low sun.
"""

PALETTE: dict[str, tuple[int, int, int]] = {
    "outline": (16, 20, 43),
    "white": (255, 253, 245),
    # Snow, below white.
    "snow0": (170, 184, 228),
    "snow1": (214, 224, 246),
    # Glacier ice.
    "ice0": (36, 54, 116),
    "ice1": (48, 88, 160),
    "ice2": (66, 132, 200),
    "ice3": (104, 180, 228),
    "ice4": (166, 226, 244),
    # The sea, from the deep to the surface.
    "sea0": (18, 58, 92),
    "sea1": (20, 84, 114),
    "sea2": (24, 114, 134),
    "sea3": (34, 146, 154),
    "sea4": (70, 184, 174),
    "sea5": (150, 228, 204),
    # The sky, from the zenith to the sun.
    "sky0": (92, 100, 170),
    "sky1": (124, 116, 182),
    "sky2": (162, 130, 188),
    "sky3": (202, 144, 184),
    "sky4": (234, 162, 170),
    "sky5": (250, 192, 160),
    "sky6": (255, 228, 180),
    # The same sky at other hours.
    "noon0": (60, 120, 208),
    "noon1": (84, 148, 224),
    "noon2": (116, 176, 236),
    "noon3": (152, 200, 244),
    "noon4": (184, 220, 248),
    "noon5": (216, 236, 252),
    "noon6": (244, 250, 255),
    "dawn0": (92, 148, 176),
    "dawn1": (120, 172, 184),
    "dawn2": (156, 196, 188),
    "dawn3": (196, 216, 184),
    "dawn4": (236, 220, 168),
    "dawn5": (252, 236, 180),
    "dawn6": (255, 248, 220),
    "storm0": (38, 44, 68),
    "storm1": (54, 60, 88),
    "storm2": (76, 76, 104),
    "storm3": (104, 88, 116),
    "storm4": (144, 96, 120),
    "storm5": (192, 112, 112),
    "storm6": (232, 160, 120),
    "night0": (20, 28, 72),
    "night1": (32, 44, 104),
    "night2": (48, 60, 132),
    "night3": (68, 84, 156),
    "night4": (96, 116, 184),
    "night5": (140, 160, 216),
    "night6": (192, 208, 244),
    # Volcanic rock.
    "rock0": (42, 36, 66),
    "rock1": (72, 58, 90),
    "rock2": (112, 90, 116),
    "rock3": (160, 132, 142),
    # Kelp and tussock.
    "kelp0": (26, 88, 78),
    "kelp1": (62, 140, 84),
    "kelp2": (150, 190, 92),
    # Penguin feathers.
    "slate0": (34, 42, 68),
    "slate1": (60, 74, 104),
    "slate2": (106, 124, 152),
    "little_blue": (62, 108, 184),
    # Accents.
    "yellow": (255, 214, 74),
    "orange": (244, 142, 52),
    "coral": (250, 116, 112),
    "red": (190, 56, 78),
    # Skua feathers and driftwood.
    "brown0": (78, 50, 50),
    "brown1": (130, 88, 66),
    "brown2": (192, 146, 100),
}
