#!/usr/bin/env python3
"""Builds hoiho-bench and its rivals, runs them in turn, and prints each one's best time as a Markdown table.

cpu      beside SDL, Allegro 4, pixman and vello_cpu, on one thread. Needs a C compiler, pkg-config and the -dev
         packages of the first three; SDL3 joins if pkg-config finds it. HOIHO_SIMD=avx2 holds Hoiho to that level.
gl       beside macroquad. Needs a display.
threads  one thread beside two.
load     the scenes' objects beside ten times as many.
"""

import argparse
import os
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", HERE.parent / "target")).resolve()
SCENES = ["sprites", "blend", "rotate", "tiles"]
# peers.c and macroquad have none of these.
MORE_SCENES = ["variety", "linear", "triangles", "text", "effect", "lights"]
# The exit code of peers.c for a scene that a peer cannot draw.
CANNOT_DRAW = 3

# What comes before the scene and the number of frames, and what comes after.
Command = tuple[list[str], list[str]]


def cargo_build(manifest: Path, package: str) -> str:
    options = ["--release", "--manifest-path", str(manifest), "--target-dir", str(TARGET), "-p", package]
    subprocess.run(["cargo", "build", *options], check=True)
    return str(TARGET / "release" / package)


def build_peers(sdl: str) -> str:
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", sdl, "allegro", "pixman-1"], text=True)
    folder = subprocess.check_output(["pkg-config", "--variable=libdir", sdl], text=True).strip()
    program = str(TARGET / f"peers-{sdl}")
    source = [f"-D{sdl.upper()}", str(HERE / "peers.c")]
    subprocess.run(["cc", "-O2", *source, "-o", program, *flags.split(), "-lm", f"-Wl,-rpath,{folder}"], check=True)
    return program


def contestants(kind: str) -> dict[str, Command]:
    """The first is the one that the others are held against."""
    hoiho = [cargo_build(HERE.parent / "Cargo.toml", "hoiho-bench")]
    if kind == "threads":
        return {"Two threads": (hoiho, ["--threads", "2"]), "One thread": (hoiho, [])}
    if kind == "load":
        return {"As defined": (hoiho, []), "Ten times as many": (hoiho, ["--times", "10"])}
    if kind == "gl":
        macroquad = [cargo_build(HERE / "macroquad" / "Cargo.toml", "macroquad-bench")]
        return {"Hoiho": (hoiho, ["--renderer", "gl"]), "macroquad": (macroquad, [])}
    peers = dict.fromkeys(["sdl2", "sdl2-rle", "allegro4", "allegro4-rle", "pixman"], build_peers("sdl2"))
    if subprocess.run(["pkg-config", "--exists", "sdl3"], check=False).returncode == 0:
        peers |= dict.fromkeys(["sdl3", "sdl3-rle"], build_peers("sdl3"))
    else:
        print("pkg-config finds no SDL3, which is often the fastest rival.\n")
    vello = [cargo_build(HERE / "vello" / "Cargo.toml", "vello-bench")]
    in_c: dict[str, Command] = {name: ([program, name], []) for name, program in peers.items()}
    return {"Hoiho": (hoiho, []), "vello_cpu": (vello, []), **in_c}


def milliseconds(command: Command, scene: str, frames: int) -> float | None:
    run = subprocess.run([*command[0], scene, str(frames), *command[1]], capture_output=True, text=True, check=False)
    if run.returncode == CANNOT_DRAW:
        return None
    if run.returncode != 0:
        raise SystemExit(f"{command[0][0]} failed: {run.stderr}")
    return float(run.stdout.splitlines()[0].removeprefix("ms_per_frame="))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kind", choices=["cpu", "gl", "threads", "load"])
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--frames", type=int, default=50)
    arguments = parser.parse_args()
    commands = contestants(arguments.kind)
    scenes = [scene for scene in SCENES if (arguments.kind, scene) != ("load", "tiles")]
    scenes += MORE_SCENES if arguments.kind == "cpu" else []

    best: dict[tuple[str, str], float] = {}
    for scene in scenes * arguments.rounds:
        for name, command in commands.items():
            if scene in MORE_SCENES and name not in ("Hoiho", "vello_cpu"):
                continue
            # One that is far behind the best rival cannot become it, and its rounds would take most of the time.
            rivals = [time for (other, s), time in best.items() if s == scene and other != next(iter(commands))]
            if arguments.kind == "cpu" and rivals and best.get((name, scene), 0) > 2.5 * min(rivals):
                continue
            if (time := milliseconds(command, scene, arguments.frames)) is not None:
                best[name, scene] = min(time, best.get((name, scene), time))

    first, *others = commands
    ratios = [min((best[n, s] for n in others if (n, s) in best), default=0) / best[first, s] for s in scenes]
    rows = [["ms a frame", *scenes], ["---"] * (len(scenes) + 1)]
    rows += [[name, *(f"{best[name, s]:.2f}" if (name, s) in best else "" for s in scenes)] for name in commands]
    rows.append(["Best of the rest / first", *(f"{ratio:.2f}" if ratio else "" for ratio in ratios)])
    print("\n".join(f"| {' | '.join(row)} |" for row in rows))


if __name__ == "__main__":
    main()
