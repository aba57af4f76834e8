"""The leopard seal's music: a restless bass in E minor, under marimba, flute and strings."""

import synth
from score import Tape, chords, from_key, key
from synth import Samples

BAR = 8
VERSE = "Em | Em | F | Em | Em | Em | C7 | B7"
HARMONY = f"{VERSE} | {VERSE} | Am | Em | F | B7"
THEME = """
    E5 r r G5 r r B5 Bb5 | A5 G5 E5:2 r:4 | F5 r r A5 r r C6 B5 | G5 F5 E5:2 r:4 |
    E5 r r G5 r r B5 D6 | E6 D6 B5:2 r:4 | C6 r Bb5 r G5 r E5 G5 | F#5 D#5 B4:2 r:4
"""
CLIMB = "A4:3 C5:3 E5:2 | G5:3 E5:3 B4:2 | A5:3 F5:3 C6:2 | B5:4 D#6:3 r"


def compose() -> Samples:
    tape = Tape(bars=20, bar=BAR, beats_a_minute=152)
    tape.tune(synth.marimba, 0, THEME, 0.9, 0.1, up=-12)
    tape.tune(synth.marimba, 8, THEME, 0.9, 0.1)
    tape.tune(synth.flute, 8, THEME, 0.25, -0.2)
    tape.tune(synth.flute, 16, CLIMB, 0.5, -0.1)
    for chord in chords(HARMONY, BAR):
        root = from_key(key("E2"), chord.bass)
        for eighth, leap in enumerate((0, 0, 12, 0, 0, 12, 0, 7)):
            tape.note(synth.plucked_bass, chord.start + eighth, 0.7, root + leap, 0.7 if eighth % 3 == 0 else 0.5, 0)
            tape.hit(chord.start + eighth, synth.shaker(), 0.2, 0.5, echo=0.3)
        for eighth in (0, 3, 6):
            tape.hit(chord.start + eighth, synth.kick(), 0.55, echo=0)
        tape.hit(chord.start + 4, synth.wood_block(), 0.25, -0.3)
        for place, number in enumerate(chord.keys("G3")):
            tape.note(synth.strings, chord.start, BAR, number, 0.06 + chord.start / BAR * 0.005, place * 0.3 - 0.4)
    return tape.mix(room_seconds=1.5, wet=0.3, loudness=-23)
