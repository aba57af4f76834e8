"""Writes PinPin's music and effects into its assets folder. It needs numpy and oggenc."""

import subprocess
from pathlib import Path

import chase
import deep
import level
import numpy as np
import rush
import title
from effects import EFFECTS
from synth import RATE, Samples

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def save(name: str, channels: Samples, quality: float) -> None:
    if np.abs(channels).max() > 0.9:
        raise ValueError(f"{name} is too loud to encode without clipping")
    path = ASSETS / f"{name}.ogg"
    path.parent.mkdir(exist_ok=True)
    raw = ["--raw", f"--raw-chan={len(channels)}", f"--raw-rate={RATE}"]
    # With a fixed serial number, the same samples give the same file.
    command = ["oggenc", "--quiet", *raw, f"--quality={quality}", "--serial=1", f"--output={path}", "-"]
    subprocess.run(command, input=np.round(channels.T * 32767).astype("<i2").tobytes(), check=True)
    print(f"{name}: {channels.shape[1] / RATE:.2f} s, {path.stat().st_size} bytes")


def main() -> None:
    for piece in (title, level, rush, deep, chase):
        save(f"music/{piece.__name__}", piece.compose(), quality=0)
    for name, (make, peak) in EFFECTS.items():
        samples = make()
        save(f"sounds/{name}", np.stack([samples * peak / np.abs(samples).max()]), quality=2)


if __name__ == "__main__":
    main()
