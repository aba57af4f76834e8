"""The level's music: a swinging waddle in G, for marimba, flute, ukulele and bass. Its form is A A B A."""

import synth
from score import Chord, Tape, chords, from_key, key
from synth import Samples

BAR = 8
VERSE = "G | Em | C | D7 | G | B7 Em"
HARMONY = f"""
    {VERSE} | Am7 | D7 |
    {VERSE} | Am7 D7 | G |
    C | D | Bm7 | Em | C | Cm | Bm7 E7 | Am7 D7 |
    {VERSE} | Am7 D7 | G D7
"""
THEME = """
    D5 r B4 D5 G5:2 D5:2 | E5 G5 r E5 B4:3 r | C5 r E5 G5 A5:2 G5 E5 | F#5 E5 r D5:3 r C#5 |
    D5 r B4 D5 G5:2 B5:2 | A5 F#5 D#5 F#5 G5:2 E5:2
"""
QUESTION = "C5 E5 A5 G5 r E5 C5:2 | A4:2 B4 C5 D5:2 r:2"
ANSWER = "C5 E5 A5 G5 F#5 D5 E5 F#5 | G5:2 D5 B4 G4:2 r:2"
TURNAROUND = "C5 E5 A5 G5 F#5 D5 E5 F#5 | G5:3 r r A4 B4 C5"
BRIDGE = """
    E5:3 G5 C6:4 | B5:2 A5:2 F#5:3 r | D5:3 F#5 B5:4 | A5:2 G5:2 E5:3 r |
    E5:3 G5 C6:2 B5 A5 | G5:3 Eb5 A5:2 G5:2 | F#5:2 D5:2 G#5:2 B5:2 | A5:3 E5 F#5:2 r:2
"""
SPARKLE = "r:8 | r:5 B5 E6 G6 | E6:4 r:4 | r:4 A6 F#6 D6:2 | r:8 | r:8 | r:8 | r:4 G6 D6 B6:2"
COUNTERLINE = "B4:7 r | G4:7 r | G4:4 C5:4 | A4:4 F#4:3 r | G4:4 B4:4 | B4:7 r | A4:4 C5:4 | B4:3 r:5"


def walk(tape: Tape, chord: Chord, following: Chord) -> None:
    """The root and the fifth, with a step up to the next chord at the end of every second bar."""
    root = from_key(key("E2"), chord.bass)
    tape.note(synth.plucked_bass, chord.start, 2.6, root, 0.8, 0)
    if chord.length == BAR:
        leads_on = chord.start // BAR % 2 == 1
        tape.note(synth.plucked_bass, chord.start + 4, 2, from_key(key("E2"), chord.tones[2]), 0.7, 0)
        if leads_on:
            tape.note(synth.plucked_bass, chord.start + 7, 0.8, from_key(key("E2"), following.bass) - 1, 0.55, 0)


def strum(tape: Tape, chord: Chord) -> None:
    for eighth in range(2, chord.length, 4):
        for string, number in enumerate(chord.keys("A3")):
            tape.note(synth.ukulele, chord.start + eighth + string * 0.035, 0.8, number, 0.3, -0.45)


def ripple(tape: Tape, chord: Chord) -> None:
    keys = chord.keys("B3")
    for eighth in range(chord.length):
        tape.note(synth.marimba, chord.start + eighth, 1, keys[(0, 1, 2, 1)[eighth % 4]], 0.3, 0.35)
    for place, number in enumerate(chord.keys("G3")):
        tape.note(synth.strings, chord.start, chord.length, number, 0.11, place * 0.3 - 0.5)


def drum(tape: Tape, bar: int) -> None:
    start, in_bridge = bar * BAR, bar // 8 == 2
    for eighth in (0,) if in_bridge else (0, 4):
        tape.hit(start + eighth, synth.kick(), 0.55, echo=0)
    for eighth in (2, 6):
        tape.hit(start + eighth, synth.sleigh_bells() if in_bridge else synth.brush(), 0.36, 0.2)
    if bar >= 8 and not in_bridge:
        for eighth in range(BAR):
            tape.hit(start + eighth, synth.shaker(), 0.26 if eighth % 2 == 0 else 0.17, 0.5, echo=0.3)
    if bar % 8 == 7:
        for eighth in (5, 6, 7):
            tape.hit(start + eighth, synth.wood_block(), 0.3, -0.3)


def compose() -> Samples:
    tape = Tape(bars=32, bar=BAR, beats_a_minute=132, swing=0.24)
    for bar, ending in ((0, QUESTION), (8, ANSWER), (24, TURNAROUND)):
        tape.tune(synth.marimba, bar, f"{THEME} | {ending}", 1.0, 0.1)
    tape.tune(synth.celesta, 8, SPARKLE, 0.24, 0.5)
    tape.tune(synth.flute, 16, BRIDGE, 0.52, -0.1)
    tape.tune(synth.flute, 24, COUNTERLINE, 0.2, -0.25)
    tape.tune(synth.celesta, 24, f"{THEME} | {TURNAROUND}", 0.11, 0.5, up=12)

    harmony = chords(HARMONY, BAR)
    for chord, following in zip(harmony, harmony[1:] + harmony[:1], strict=True):
        walk(tape, chord, following)
        (ripple if chord.start // BAR // 8 == 2 else strum)(tape, chord)
    for bar in range(32):
        drum(tape, bar)
    return tape.mix(room_seconds=1.4, wet=0.35, loudness=-23)
