"""Effects and two short tunes, made of plain waves."""

import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
RATE = 22_050
SCALE = [0, 2, 3, 5, 7, 8, 10]
PURE, HOLLOW, BRIGHT = [1.0, 0.15], [1.0, 0, 0.3, 0, 0.12], [1.0, 0.5, 0.3, 0.2, 0.1]


def faded(samples: Samples, decay: float) -> Samples:
    """It starts and ends at zero, so that it does not click."""
    count = np.arange(len(samples))
    edges = np.minimum(1, np.minimum(count / 60, count[::-1] / 200))
    return np.asarray(samples * edges * np.exp(-decay * count / len(samples)))


def tone(start: float, end: float, seconds: float, harmonics: list[float], decay: float = 3) -> Samples:
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, int(seconds * RATE))) / RATE
    waves = [strength * np.sin(phase * (index + 1)) for index, strength in enumerate(harmonics)]
    return faded(np.sum(waves, axis=0), decay)


def hiss(pitch: float, seconds: float) -> Samples:
    """Noise round a pitch. Its end joins its start."""
    count = int(seconds * RATE)
    octaves = np.log2((np.fft.rfftfreq(count, 1 / RATE) + 1) / pitch)
    spectrum = np.fft.rfft(np.random.default_rng(1).normal(size=count)) * np.exp(-(octaves**2))
    samples = np.fft.irfft(spectrum, count)
    return np.asarray(samples / np.abs(samples).max())


def hertz(degree: int) -> float:
    """A step of A minor, from the A at 220 Hz."""
    return float(220 * 2 ** (degree // 7 + SCALE[degree % 7] / 12))


def note(degree: int, seconds: float, harmonics: list[float], decay: float = 3) -> Samples:
    return tone(hertz(degree), hertz(degree), seconds, harmonics, decay)


def run(degrees: list[int], seconds: float) -> Samples:
    lengths = [seconds] * (len(degrees) - 1) + [4 * seconds]
    return np.concatenate([note(degree, length, HOLLOW) for degree, length in zip(degrees, lengths, strict=True)])


def tune(roots: list[int], melody: str, step: float, has_drums: bool) -> Samples:
    """Eight steps to a bar, and a root for each bar. What rings past the end is heard at the start."""
    track = np.zeros(int(8 * len(roots) * step * RATE))
    for index, word in enumerate(melody.split()):
        root, beat = roots[index // 8], index % 8
        parts = [0.16 * note(root + [0, 4, 7, 9, 7, 4, 2, 4][beat], 2 * step, PURE)]
        if word != "-":
            parts.append(0.3 * note(int(word), 3 * step, HOLLOW if has_drums else PURE))
        if has_drums:
            drum = [tone(130, 45, 0.12, PURE), faded(hiss(1800, 0.12), 4)][beat // 2 % 2]
            parts += [
                0.2 * note(root - 7, step, BRIGHT, 1.5),
                0.45 * drum if beat % 2 == 0 else 0.1 * faded(hiss(7000, 0.04), 4),
            ]
        elif beat == 0:
            parts.append(0.3 * note(root - 7, 8 * step, PURE, 2))
        for part in parts:
            track[(int(index * step * RATE) + np.arange(len(part))) % len(track)] += part
    return np.asarray(track + 0.25 * np.roll(track, int(3 * step * RATE)))


CALM = """
11 - - 9 7 - 9 -   12 - - 11 9 - - -   9 - 11 - 13 - 11 -   10 - - - 8 - - -
11 - - 9 7 - 9 -   12 - 14 - 12 - 9 -  10 - 12 - 10 - 9 -   8 - - - 11 - - -
"""
CHASE = """
7 - 7 9 11 - 9 7     11 - 14 - 13 11 - -   12 - 12 11 9 - 7 9   10 - 8 - 6 - 8 -
7 - 7 9 11 - 9 7     11 - 14 - 16 14 - -   14 - 12 - 9 - 12 14  13 - 15 - 13 10 8 -
10 - - 12 14 - 12 -  11 - - 9 7 - - -      12 - - 14 16 - 14 -  15 - 13 - 11 - 8 -
"""


def write(assets: Path) -> None:
    # Each has its samples, and how loud its peak is.
    files = {
        "sounds/bell": (note(9, 1.0, [1, 0, 0, 0.25], 6), 0.5),
        "sounds/blip": (note(11, 0.05, HOLLOW), 0.25),
        "sounds/boom": (faded(hiss(220, 0.5), 4) + 0.5 * tone(110, 35, 0.5, PURE, 5), 0.6),
        "sounds/bump": (tone(170, 70, 0.1, PURE) + 0.4 * faded(hiss(600, 0.1), 5), 0.45),
        "sounds/coin": (run([13, 16, 18], 0.045), 0.35),
        "sounds/hit": (faded(hiss(1300, 0.08), 4), 0.5),
        "sounds/hurt": (tone(420, 90, 0.3, BRIGHT, 2), 0.45),
        "sounds/jump": (tone(240, 620, 0.13, HOLLOW, 2), 0.3),
        "sounds/lose": (run([7, 5, 4, 1, 0], 0.17), 0.45),
        "sounds/shoot": (tone(1300, 350, 0.09, HOLLOW), 0.4),
        "sounds/swish": (faded(hiss(3000, 0.18) * np.hanning(int(0.18 * RATE)), 1), 0.3),
        "sounds/win": (run([9, 11, 13, 16, 13, 16, 18], 0.1), 0.45),
        "sounds/wind": (hiss(450, 2), 0.5),
        "music/calm": (tune([0, -2, 2, -1, 0, -2, 3, 4], CALM, 0.34, has_drums=False), 0.35),
        "music/chase": (tune([0, 0, -2, -1, 0, 0, -2, -1, 3, 0, -2, 4], CHASE, 0.2, has_drums=True), 0.4),
    }
    for name, (samples, peak) in files.items():
        path = assets / f"{name}.ogg"
        path.parent.mkdir(exist_ok=True)
        # With a fixed serial number, the same samples give the same file.
        options = ["--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--quality=0", "--serial=1"]
        pcm = np.round(samples / np.abs(samples).max() * peak * 32767).astype("<i2").tobytes()
        subprocess.run(["oggenc", *options, f"--output={path}", "-"], input=pcm, check=True)
