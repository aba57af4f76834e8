"""The music of the dark levels: slow, in E minor, for celesta, flute, harp and strings."""

import synth
from score import Tape, chords, from_key, key
from synth import Samples

BAR = 8
HARMONY = "Em | C | Am7 | Bm7 | Em | G | Am7 | B7 | C | D | Em | B7"
CALL = "B5:3 G5 E5:4 | r:2 E5 G5 C6:2 B5:2 | A5:3 E5 G5:4 | F#5:6 r:2"
REPLY = "B4:3 E5 G5:4 | D5:3 G5 B5:4 | C6:2 B5 A5 E5:4 | D#5:3 F#5 B4:3 r"
CLOSE = "E6:3 D6 C6:2 G5:2 | F#5:3 A5 D6:4 | B5:3 A5 G5:2 E5:2 | F#5:4 D#5:2 r:2"


def compose() -> Samples:
    tape = Tape(bars=12, bar=BAR, beats_a_minute=76)
    tape.tune(synth.celesta, 0, CALL, 0.8, 0.2)
    tape.tune(synth.flute, 4, REPLY, 0.42, -0.15)
    tape.tune(synth.celesta, 8, CLOSE, 0.7, 0.2)
    tape.tune(synth.flute, 8, CLOSE, 0.22, -0.25, up=-12)
    for chord in chords(HARMONY, BAR):
        tape.note(synth.plucked_bass, chord.start, 7, from_key(key("E2"), chord.bass), 0.9, 0)
        keys = chord.keys("E3")
        for eighth, index in enumerate((0, 2, 1, 2, 0, 2, 1, 2)):
            tape.note(synth.harp, chord.start + eighth, 2, keys[index] + 12 * (eighth % 4 == 2), 0.36, -0.4)
        for place, number in enumerate(chord.keys("G3")):
            tape.note(synth.strings, chord.start, BAR, number, 0.14, place * 0.3 - 0.4)
    return tape.mix(room_seconds=3.2, wet=0.7, loudness=-24)
