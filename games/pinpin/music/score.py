"""Notes and chords written as text, and a loop of tape to play them onto."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from synth import RATE, Instrument, Samples, room

STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10)}


def step(name: str) -> int:
    """The semitones from C up to a name such as `F#` or `Bb`."""
    return STEPS[name[0]] + name[1:].count("#") - name[1:].count("b")


def key(note: str) -> int:
    """The MIDI number of a note such as `F#5`."""
    return step(note[:-1]) + 12 * (int(note[-1]) + 1)


def hertz(number: int) -> float:
    return float(440 * 2 ** ((number - 69) / 12))


def from_key(lowest: int, semitones: int) -> int:
    """The first key from `lowest` up that is this many semitones above a C."""
    return lowest + (semitones - lowest) % 12


@dataclass(frozen=True)
class Chord:
    """Its place and length are in eighths."""

    start: int
    length: int
    bass: int
    tones: tuple[int, ...]

    def keys(self, lowest: str) -> list[int]:
        """Within an octave of one note, so that each chord lies close to the one before."""
        return sorted(from_key(key(lowest), tone) for tone in self.tones)


def chords(text: str, bar: int) -> list[Chord]:
    """Reads `G | Am7 D7 | F/A`. The chords of a bar share it equally."""
    found = []
    for number, names in enumerate(part.split() for part in text.split("|")):
        for place, name in enumerate(names):
            parts = re.fullmatch(r"([A-G][#b]?)(m?7?)(?:/([A-G][#b]?))?", name)
            if not parts:
                raise ValueError(f"bar {number + 1}: {name} is not a chord")
            tones, length = tuple(step(parts[1]) + tone for tone in QUALITIES[parts[2]]), bar // len(names)
            found.append(Chord(number * bar + place * length, length, step(parts[3] or parts[1]), tones))
    return found


def notes(text: str, bar: int) -> Iterator[tuple[int, int, int]]:
    """Reads `D5 r B4:2 | ...` as starts, lengths and keys. A length is in eighths, and `r` is a rest."""
    for number, words in enumerate(text.split("|")):
        place = 0
        for name, _, written in (word.partition(":") for word in words.split()):
            length = int(written or 1)
            if name != "r":
                yield number * bar + place, length, key(name)
            place += length
        if place != bar:
            raise ValueError(f"bar {number + 1} has {place} eighths: {words.strip()}")


class Tape:
    """A loop in stereo. What rings on past its end is heard at its start, so it has no seam."""

    def __init__(self, bars: int, bar: int, beats_a_minute: float, swing: float = 0.0) -> None:
        self.bar, self.eighth, self.swing = bar, 30 / beats_a_minute, swing
        self.dry = np.zeros((2, round(bars * bar * self.eighth * RATE)))
        self.send = np.zeros(self.dry.shape[1])
        self.chance = np.random.default_rng(bars)

    def seconds(self, eighths: float) -> float:
        return (eighths + (self.swing if int(eighths) % 2 else 0)) * self.eighth

    def hit(self, start: float, samples: Samples, level: float, pan: float = 0, echo: float = 1) -> None:
        """No two hits are quite as strong or as punctual, as with a player."""
        first = round((self.seconds(start) + self.chance.uniform(0.004, 0.011)) * RATE)
        places = (first + np.arange(len(samples))) % len(self.send)
        samples = samples * level * self.chance.uniform(0.9, 1.05)
        self.dry[0, places] += samples * np.sqrt((1 - pan) / 2)
        self.dry[1, places] += samples * np.sqrt((1 + pan) / 2)
        self.send[places] += samples * echo

    def note(self, instrument: Instrument, start: float, length: float, number: int, level: float, pan: float) -> None:
        held = self.seconds(start + length) - self.seconds(start)
        self.hit(start, instrument(hertz(number), held), level, pan, echo=1 if number >= key("G3") else 0.2)

    def tune(self, instrument: Instrument, first_bar: int, text: str, level: float, pan: float, up: int = 0) -> None:
        for start, length, number in notes(text, self.bar):
            stress = 1 if start % 2 == 0 else 0.82
            self.note(instrument, first_bar * self.bar + start, length, number + up, level * stress, pan)

    def mix(self, room_seconds: float, wet: float, loudness: float) -> Samples:
        """`loudness` is the root mean square, in decibels from full scale."""
        mixed = self.dry + wet * np.stack([room(self.send, room_seconds, seed) for seed in (10, 20)])
        return np.asarray(mixed * 10 ** (loudness / 20) / np.sqrt(np.mean(mixed**2)))
