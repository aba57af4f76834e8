"""The glacier's music: a gallop in D, for flute, marimba and sleigh bells. Its form is A A B."""

import synth
from score import Tape, chords, from_key, key
from synth import Samples

BAR = 8
VERSE = "D | D | G | A | Bm | G"
HARMONY = f"{VERSE} | Em7 | A7 | {VERSE} | A7 | D | G | A | F#m | Bm | G | D | E7 | A7"
THEME = """
    A5:2 F#5 A5 D6:3 r | C#6 B5 A5 F#5 D5:2 r:2 | B5:2 G5 B5 D6:2 B5:2 | C#6 B5 A5 G5 E5:2 r:2 |
    F#5 B5 D6 F#6:3 E6 D6 | B5:2 D6 B5 G5:2 r:2
"""
QUESTION = "E5 G5 B5 D6:3 B5:2 | C#6:2 A5:2 G5 F#5 E5:2"
ANSWER = "A5 B5 C#6 E6:3 C#6:2 | D6:4 r:4"
BRIDGE = """
    B4:3 D5 G5:4 | E5:3 C#5 A4:4 | A4:3 C#5 F#5:4 | D5:3 C#5 B4:4 |
    G5:3 F#5 E5:2 D5:2 | F#5:3 E5 D5:4 | E5:2 G#5:2 B5:2 D6:2 | C#6:4 r E5 F#5 G5
"""


def compose() -> Samples:
    tape = Tape(bars=24, bar=BAR, beats_a_minute=168)
    tape.tune(synth.marimba, 0, f"{THEME} | {QUESTION}", 1.0, 0.1)
    tape.tune(synth.flute, 8, f"{THEME} | {ANSWER}", 0.42, -0.1)
    tape.tune(synth.marimba, 8, f"{THEME} | {ANSWER}", 0.5, 0.3, up=-12)
    tape.tune(synth.celesta, 16, BRIDGE, 0.6, 0.1)
    for chord in chords(HARMONY, BAR):
        for eighth in range(0, BAR, 2):
            bass = from_key(key("E2"), chord.tones[0 if eighth % 4 == 0 else 2])
            tape.note(synth.plucked_bass, chord.start + eighth, 1.2, bass, 0.7, 0)
            tape.hit(chord.start + eighth, synth.sleigh_bells(), 0.16, 0.4)
            tape.hit(chord.start + eighth, synth.brush() if eighth % 4 else synth.kick(), 0.42, echo=0)
            for number in chord.keys("A3"):
                tape.note(synth.ukulele, chord.start + eighth + 1, 0.6, number, 0.22, -0.45)
    return tape.mix(room_seconds=1.2, wet=0.3, loudness=-23)
