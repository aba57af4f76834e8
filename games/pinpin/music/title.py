"""The title's music: a slow waltz in F, for celesta, flute and harp. Its form is A B A."""

import synth
from score import Tape, chords, from_key, key
from synth import Samples

BAR = 6
HARMONY = """
    F  | Am/E | Dm | F/C | Bb  | F/A | Gm7 | C7 |
    Dm | Am   | Bb | F   | Gm7 | A7  | Dm  | C7 |
    F  | Am/E | Dm | F/C | Bb  | Bbm | C7  | F
"""
OPENING = "A4:2 C5:2 F5:2 | E5:4 C5:2 | D5:2 F5:2 A5:2 | A5:3 G5 F5:2 | D5:2 F5:2 Bb5:2"
QUESTION = "A5:4 F5:2 | G5:2 F5 E5 D5:2 | E5:4 r:2"
ANSWER = "Bb5:3 F5 Db5:2 | C5:2 G5:3 E5 | F5:6"
MIDDLE = """
    F5:3 E5 D5:2 | E5:3 C5 A4:2 | Bb4 D5 F5:2 G5:2 | A5:5 r |
    Bb5:3 A5 G5:2 | A5:2 E5:2 C#5:2 | D5:2 F5:2 A5:2 | G5:5 r
"""
# The celesta answers wherever the flute holds a note.
ECHOES = "r:6 | r:6 | r:6 | r:2 F6 C6 A5 C6 | r:6 | r:6 | r:6 | r:2 E6 C6 Bb5 G5"
UNDER_THE_RETURN = "F4:4 A4:2 | A4:6 | A4:4 F4:2 | C5:6 | Bb4:4 D5:2 | Db5:4 Bb4:2 | G4:2 Bb4:4 | A4:5 r"


def compose() -> Samples:
    tape = Tape(bars=24, bar=BAR, beats_a_minute=104)
    tape.tune(synth.celesta, 0, f"{OPENING} | {QUESTION}", 1.0, 0.1)
    tape.tune(synth.flute, 8, MIDDLE, 0.6, -0.1)
    tape.tune(synth.celesta, 8, ECHOES, 0.35, 0.45)
    tape.tune(synth.celesta, 16, f"{OPENING} | {ANSWER}", 0.9, 0.1)
    tape.tune(synth.celesta, 16, f"{OPENING} | {ANSWER}", 0.2, 0.45, up=12)
    tape.tune(synth.flute, 16, UNDER_THE_RETURN, 0.26, -0.25)

    for chord in chords(HARMONY, BAR):
        section = chord.start // BAR // 8
        tape.note(synth.plucked_bass, chord.start, 5.5, from_key(key("F2"), chord.bass), 0.95, 0)
        keys = chord.keys("G3")
        keys.append(keys[0] + 12)
        for eighth, index in enumerate((0, 1, 3, 2, 1), start=1):
            tape.note(synth.harp, chord.start + eighth, 2, keys[index], 0.5 if eighth % 2 == 0 else 0.38, -0.4)
        for place, number in enumerate(chord.keys("A3")):
            tape.note(synth.strings, chord.start, BAR, number, (0.08, 0.15, 0.13)[section], place * 0.3 - 0.3)
        if section > 0:
            for eighth, level in ((2, 0.2), (4, 0.13)):
                tape.hit(chord.start + eighth, synth.sleigh_bells(), level, 0.5)
    return tape.mix(room_seconds=2.4, wet=0.55, loudness=-22)
