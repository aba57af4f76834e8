"""The effects, in mono. Those that have a pitch are in G, as the level's music is."""

from collections.abc import Callable

import numpy as np
import synth
from score import hertz, key
from synth import RATE, Instrument, Samples, clock, hiss, noise, swell, wave


def layer(*parts: tuple[float, Samples]) -> Samples:
    """Adds up sounds, each from its own time in seconds."""
    samples = np.zeros(max(round(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        samples[round(start * RATE) :][: len(part)] += part
    return samples


def glide(seconds: float, start: float, end: float, brightness: float = 0.0) -> Samples:
    time = clock(seconds)
    phase = wave(start * (end / start) ** (time / seconds))
    tone = np.sin(phase + brightness * np.sin(phase))
    return np.asarray(tone * np.exp(-2 * time / seconds) * swell(time, 0.003, seconds / 2))


def run(instrument: Instrument, names: str, gap: float, seconds: float) -> Samples:
    """Notes one after another, which have died away after these seconds."""
    played = [(place * gap, instrument(hertz(key(name)), seconds)) for place, name in enumerate(names.split())]
    time = clock(seconds)
    return layer(*played)[: len(time)] * swell(time, 1e-4, seconds * 0.7)


def bubbles(count: int, seconds: float, seed: int) -> Samples:
    """A bubble rings higher as it rises."""
    chance = np.random.default_rng(seed)
    made = []
    for start in np.sort(chance.uniform(0, seconds, count)):
        pitch = chance.uniform(450, 1300)
        made.append((start, glide(chance.uniform(0.03, 0.07), pitch, pitch * 1.7) * (1 - 0.8 * start / seconds)))
    return layer(*made)


def jump() -> Samples:
    return layer((0, glide(0.17, 294, 784, brightness=0.7)), (0, 0.3 * hiss(0.05, 1500, 5000, 0.002, 5)))


def land() -> Samples:
    crunches = [(index * 0.014, hiss(0.05, 700, 3600, 0.002, index) * 0.8**index) for index in range(5)]
    return layer((0, glide(0.1, 170, 70, brightness=0.5)), *crunches)


def slide() -> Samples:
    """Every part of it repeats each second, so it loops."""
    grain = 1 + 0.8 * noise(1, 8, 45, 6)
    return noise(1, 900, 4200, 7) * grain + 0.5 * noise(1, 150, 500, 8)


def splash() -> Samples:
    spray = (0.02, 0.7 * hiss(0.55, 2000, 7500, 0.04, 10))
    plunge = (0, 0.5 * glide(0.13, 260, 110))
    return layer(plunge, (0, 1.3 * hiss(0.3, 350, 2600, 0.008, 9)), spray, (0.1, 0.2 * bubbles(11, 0.42, 11)))


def swim() -> Samples:
    return layer((0, 1.6 * hiss(0.34, 220, 900, 0.11, 12)), (0.06, 0.3 * bubbles(4, 0.2, 13)))


def hurt() -> Samples:
    """A squawk, and a smaller one after it."""

    def squawk(seconds: float, pitch: float) -> Samples:
        time = clock(seconds)
        phase = wave(pitch * (1 + 0.25 * np.sin(time / seconds * 4.4)) * (1 + 0.03 * np.sin(2 * np.pi * 38 * time)))
        reed = np.sum([np.sin(n * phase) / n for n in range(1, 12)], axis=0)
        return synth.band(reed * swell(time, 0.01, seconds / 2), 600, 2200)

    return layer((0, 0.7 * glide(0.08, 200, 80)), (0.01, squawk(0.15, 560)), (0.17, 0.7 * squawk(0.22, 420)))


def crack() -> Samples:
    return layer(*((start, hiss(0.04, 1400, 7000, 0.001, seed)) for seed, start in enumerate((0, 0.05, 0.07, 0.15))))


def growl() -> Samples:
    time = clock(0.6)
    phase = wave(70 + 50 * time)
    throat = np.sum([np.sin(n * phase) / n**0.7 for n in range(1, 16)], axis=0) * (
        1 + 0.7 * np.sin(2 * np.pi * 27 * time)
    )
    return synth.band(throat * swell(time, 0.05, 0.2), 120, 1100)


def wind() -> Samples:
    """It repeats every two seconds, so it loops."""
    return (noise(2, 200, 900, 15) + 0.6 * noise(2, 620, 700, 16)) * (1 + 0.5 * noise(2, 1, 4, 17))


def win() -> Samples:
    beat = 0.125
    tune = [(0, 1, "D5"), (1, 1, "G5"), (2, 1, "B5"), (3, 2, "C6"), (5, 1, "A5"), (6, 2, "D6"), (8, 7, "G6")]
    harmony = [(0, 3, "G2 B3 D4"), (3, 3, "C3 C4 E4"), (6, 2, "D3 A3 F#4"), (8, 9, "G2 B3 D4 G4")]
    parts = [(8 * beat, 0.6 * synth.sleigh_bells())]
    for start, length, name in tune:
        parts.append((start * beat, 0.6 * synth.celesta(hertz(key(name)), 0.1)))
        parts.append((start * beat, 0.6 * synth.flute(hertz(key(name) - 12), length * beat)))
    for start, length, names in harmony:
        parts += [(start * beat, 0.45 * synth.harp(hertz(key(name)), length * beat / 2)) for name in names.split()]
    dry = layer(*parts, (0, np.zeros(4 * RATE)))
    time = clock(2.5)
    return (dry + 0.4 * synth.room(dry, 1.2, 14))[: len(time)] * swell(time, 1e-4, 0.6)


# Each with its peak. Those that are heard often are the quietest.
EFFECTS: dict[str, tuple[Callable[[], Samples], float]] = {
    "jump": (jump, 0.3),
    "land": (land, 0.26),
    "slide": (slide, 0.16),
    "splash": (splash, 0.45),
    "swim": (swim, 0.18),
    "pebble": (lambda: run(synth.celesta, "G5 G6", 0.055, 0.4), 0.32),
    "checkpoint": (lambda: run(synth.celesta, "G5 B5 D6 G6 B6", 0.07, 1.1), 0.42),
    "breath": (lambda: layer((0, hiss(0.25, 900, 3000, 0.1, 18)), (0.05, 0.3 * bubbles(5, 0.2, 19))), 0.25),
    "low-air": (lambda: run(synth.marimba, "B5", 0, 0.14), 0.3),
    "crack": (crack, 0.3),
    "growl": (growl, 0.5),
    "wind": (wind, 0.4),
    "hurt": (hurt, 0.45),
    "win": (win, 0.6),
    "menu-move": (lambda: run(synth.marimba, "D6", 0, 0.09), 0.2),
    "menu-choose": (lambda: run(synth.marimba, "G5 D6", 0.06, 0.3), 0.32),
    "menu-back": (lambda: run(synth.marimba, "D5 G4", 0.06, 0.28), 0.3),
}
