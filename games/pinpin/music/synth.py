"""Instruments and filters. A sound is an array of samples, and an instrument makes one from a pitch and a length."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 32_000

Samples = NDArray[np.float64]
# From a frequency in hertz and the seconds for which the note is held.
Instrument = Callable[[float, float], Samples]


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def swell(time: Samples, attack: float, release: float) -> Samples:
    """Rises from silence at the start, and falls to silence at the very end."""
    edges = np.clip(time / attack, 0, 1) * np.clip((time[-1] - time) / release, 0, 1)
    return np.asarray(np.sin(edges * np.pi / 2) ** 2)


def wave(hertz: Samples) -> Samples:
    """The phase of a tone whose frequency changes from sample to sample."""
    return np.asarray(2 * np.pi * np.cumsum(hertz) / RATE)


def band(samples: Samples, low: float, high: float) -> Samples:
    """Keeps the frequencies between two soft edges. The end is treated as joined to the start."""
    hertz = np.maximum(np.fft.rfftfreq(len(samples), 1 / RATE), 1e-3)
    shape = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return np.asarray(np.fft.irfft(np.fft.rfft(samples) * shape, len(samples)))


def noise(seconds: float, low: float, high: float, seed: int) -> Samples:
    samples = band(np.random.default_rng(seed).standard_normal(round(seconds * RATE)), low, high)
    return np.asarray(samples / samples.std() / 3)


def ring(hertz: float, seconds: float, modes: Sequence[tuple[float, float, float]], attack: float = 0.002) -> Samples:
    """Something struck or plucked. A mode is a multiple of the pitch, a strength, and a time of decay."""
    time = clock(seconds)
    samples = np.zeros_like(time)
    for multiple, strength, life in modes:
        if hertz * multiple < RATE * 0.42:
            samples += strength * np.sin(2 * np.pi * hertz * multiple * time) * np.exp(-time / life)
    return samples * swell(time, attack, min(0.08, seconds / 2))


def marimba(hertz: float, held: float) -> Samples:
    life = 0.26 * (500 / hertz) ** 0.5
    return ring(hertz, held + 0.6, [(1, 1, life), (2, 0.06, life / 2), (4, 0.3, life / 5), (9.9, 0.07, life / 16)])


def celesta(hertz: float, held: float) -> Samples:
    modes = [(1, 0.8, 0.8), (1.002, 0.2, 1.1), (2, 0.22, 0.4), (3, 0.05, 0.25), (4.02, 0.1, 0.12), (6.8, 0.04, 0.04)]
    return ring(hertz, held + 1.6, modes) * swell(clock(held + 1.6), 1e-4, 1.4)


def harp(hertz: float, held: float) -> Samples:
    modes = [(n, abs(np.sin(n * 0.9)) / n**1.7, 0.7 / n**0.8) for n in range(1, 10)]
    return ring(hertz, held + 0.8, modes, 0.004) * swell(clock(held + 0.8), 1e-4, 0.7)


def ukulele(hertz: float, held: float) -> Samples:
    return ring(hertz, held + 0.06, [(n, abs(np.sin(n * 0.7)) / n**1.3, 0.22 / n**0.6) for n in range(1, 12)], 0.003)


def plucked_bass(hertz: float, held: float) -> Samples:
    """Its overtones are strong, so that a telephone's speaker still hints at the line."""
    modes = [(1, 1, 0.55), (2, 0.6, 0.3), (3, 0.3, 0.17), (4, 0.16, 0.11), (5, 0.08, 0.07), (6, 0.04, 0.05)]
    return ring(hertz, held + 0.05, modes, 0.006)


def flute(hertz: float, held: float) -> Samples:
    time = clock(held + 0.06)
    vibrato = 0.005 * np.clip((time - 0.15) / 0.3, 0, 1) * np.sin(2 * np.pi * 5.2 * time)
    phase = wave(hertz * (1 + vibrato - 0.012 * np.exp(-time / 0.03)))
    tone = np.sin(phase) + 0.2 * np.sin(2 * phase) + 0.09 * np.sin(3 * phase) + 0.02 * np.sin(4 * phase)
    breath = noise(held + 0.06, hertz, hertz * 3, round(hertz)) * (0.03 + 0.15 * np.exp(-time / 0.04))
    return np.asarray((tone + breath) * swell(time, 0.04, 0.1) * (0.75 + 0.25 * np.exp(-time / 0.4)))


def strings(hertz: float, held: float) -> Samples:
    time = clock(held + 0.45)
    samples = np.zeros_like(time)
    for detune, strength in ((0.997, 0.2), (1.0, 0.5), (1.004, 0.2)):
        for n in range(1, 7):
            samples += strength * np.sin(2 * np.pi * hertz * detune * n * time + n * detune * 900) / n**1.8
    return samples * swell(time, 0.35, 0.6)


def kick() -> Samples:
    time = clock(0.2)
    return np.asarray(np.sin(wave(52 + 80 * np.exp(-time / 0.02))) * np.exp(-time / 0.06) * swell(time, 0.002, 0.05))


def hiss(seconds: float, low: float, high: float, attack: float, seed: int) -> Samples:
    time = clock(seconds)
    return np.asarray(noise(seconds, low, high, seed) * np.exp(-4 * time / seconds) * swell(time, attack, seconds / 3))


def brush() -> Samples:
    return hiss(0.16, 1200, 5500, 0.004, 1)


def shaker() -> Samples:
    return hiss(0.07, 5000, 9500, 0.012, 2)


def wood_block() -> Samples:
    return ring(1175, 0.1, [(1, 1, 0.018), (1.59, 0.4, 0.01), (2.8, 0.2, 0.005)], 0.001)


def sleigh_bells() -> Samples:
    chance = np.random.default_rng(3)
    bells = [(chance.uniform(1, 2.1), 0.12, chance.uniform(0.04, 0.11)) for _ in range(12)]
    return ring(4200, 0.4, bells, 0.008) + 0.4 * hiss(0.4, 6000, 10000, 0.01, 4)


def room(samples: Samples, seconds: float, seed: int) -> Samples:
    """The echoes of a room alone. Those that outlast the samples come round to the start, as a loop needs."""
    time = clock(seconds)
    dark, bright = noise(seconds, 200, 1800, seed), noise(seconds, 1800, 6000, seed + 1)
    echoes = (dark * np.exp(-6 * time / seconds) + 0.7 * bright * np.exp(-11 * time / seconds)) * swell(time, 0.03, 0.1)
    response = np.fft.rfft(echoes / np.sqrt(np.sum(echoes**2)), len(samples))
    return np.asarray(np.fft.irfft(np.fft.rfft(samples) * response, len(samples)) / 2)
