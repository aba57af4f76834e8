"""Drives the stand-in for Android, with the library from an APK in it."""

import os
import resource
import shutil
import subprocess
import tempfile
import threading
import time
import unittest
import zipfile
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STAND_IN = ROOT / "target/android-stand-in"
MESA = ROOT / "target/android-mesa"
LIBRARY = "lib/arm64-v8a/libgame.so"
# Only a failure waits this long. No test depends on how quick the machine is.
PATIENCE = 120

# From Android's input.h.
TOUCHSCREEN, MOUSE, KEYBOARD, GAMEPAD, JOYSTICK = 0x1002, 0x2002, 0x101, 0x501, 0x1000010
DOWN, UP, MOVE, CANCEL, POINTER_DOWN, POINTER_UP, HOVER_MOVE = 0, 1, 2, 3, 5, 6, 7


@dataclass
class Photograph:
    width: int
    height: int
    rgba: bytes

    def at(self, x: int, y: int) -> tuple[int, ...]:
        start = (y * self.width + x) * 4
        return tuple(self.rgba[start : start + 3])


class Phone:
    """A phone with one app. Its files and its saved state outlast the app's process."""

    def __init__(self, test: unittest.TestCase, apk: Path, **settings: int) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="hoiho-phone-"))
        test.addCleanup(shutil.rmtree, self.folder)
        self.internal, self.external = self.folder / "internal", self.folder / "external"
        self.internal.mkdir()
        self.external.mkdir()
        with zipfile.ZipFile(apk) as archive:
            self.library = archive.extract(LIBRARY, self.folder)
        self.settings = settings
        self.marks = 0
        self.spawn()
        test.addCleanup(self.kill)

    # The process

    def spawn(self) -> None:
        system, mesa = Path("/usr/aarch64-linux-gnu"), MESA / "usr/lib/aarch64-linux-gnu"
        libraries = [STAND_IN, system / "lib", mesa, MESA / "lib/aarch64-linux-gnu"]
        environment = {
            "PATH": os.environ["PATH"],
            "LIBGL_DRIVERS_PATH": str(mesa / "dri"),
            "__EGL_VENDOR_LIBRARY_DIRS": str(MESA / "usr/share/glvnd/egl_vendor.d"),
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "MESA_SHADER_CACHE_DIR": str(STAND_IN),
        }
        path = "LD_LIBRARY_PATH=" + ":".join(map(str, libraries))
        command = ["qemu-aarch64", "-L", str(system), "-E", path, str(STAND_IN / "phone"), self.library]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            command, cwd=self.folder, env=environment, stdin=pipe, stdout=pipe, stderr=pipe, text=True, bufsize=1
        )
        resource.prlimit(self.process.pid, resource.RLIMIT_CORE, (0, 0))
        self.log: list[str] = []
        self.reader = threading.Thread(target=self.read_log, args=(self.process.stderr or [], self.log))
        self.reader.start()
        self.set(**self.settings)

    @staticmethod
    def read_log(lines: Iterable[str], log: list[str]) -> None:
        for line in lines:
            log.append(line.rstrip("\n").removeprefix("I/RustStdoutStderr: "))

    def kill(self) -> None:
        with self.process:
            self.process.kill()
            self.reader.join()
        faults = [line for line in self.log if line.startswith("FAULT")]
        assert not faults, faults

    def failure(self, what: str) -> AssertionError:
        lines = [line for line in self.log if not line.startswith("tick:")]
        return AssertionError("\n".join([f"{what}; the log ends:", *lines[-20:]]))

    def do(self, *commands: str) -> int:
        """Returns the last one's answer."""
        assert self.process.stdin and self.process.stdout
        for command in commands:
            watchdog = threading.Timer(PATIENCE, self.process.kill)
            watchdog.start()
            try:
                os.write(self.process.stdin.fileno(), f"{command}\n".encode())
                answer = self.process.stdout.readline()
            except BrokenPipeError:
                answer = ""
            watchdog.cancel()
            if not answer:
                self.reader.join()
                raise self.failure(f"the process ended or hung at: {command}")
        return int(answer)

    def get(self, figure: str) -> int:
        return self.do(f"get {figure}")

    def set(self, **figures: int) -> None:
        for name, value in figures.items():
            self.do(f"set {name} {value:d}")

    # Waiting

    def until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline or (not self.reader.is_alive() and not condition()):
                raise self.failure(f"it never came true that {what}")
            time.sleep(0.01)

    def until_figure(self, figure: str, value: int) -> None:
        self.until(lambda: self.get(figure) == value, f"{figure} is {value}")

    def until_more(self, figure: str, count: int) -> None:
        goal = self.get(figure) + count
        self.until(lambda: self.get(figure) >= goal, f"{figure} grows by {count}")

    def until_logged(self, text: str) -> None:
        self.until(lambda: any(text in line for line in self.log), f"the log has {text!r}")

    def until_heard(self) -> None:
        self.set(loudest=0)
        self.until(lambda: self.get("loudest") > 10, "there is sound")

    def flush(self) -> None:
        """Waits for all that the game has printed."""
        self.marks += 1
        self.do(f"print mark {self.marks}.")
        self.until_logged(f"mark {self.marks}.")

    def told(self, name: str) -> list[str]:
        """What the game has printed under a name."""
        return [line.removeprefix(f"{name}: ") for line in self.log if line.startswith(f"{name}: ")]

    def until_told(self, name: str, value: str) -> None:
        self.until(lambda: self.told(name)[-1:] == [value], f"{name} is {value!r}")

    # What a player does, in the order in which Android tells it.

    def launch(self, flags: str = "", size: tuple[int, int] = (480, 270)) -> None:
        name = "hoiho.WithFlags" if flags else "android.app.NativeActivity"
        self.do(f"create {name} {flags}", "start", "resume", "attach", "window {} {}".format(*size), "focus 1")

    def go_home(self) -> None:
        self.do("focus 0", "pause", "lose-window", "stop", "save")

    def come_back(self, size: tuple[int, int] = (480, 270)) -> None:
        self.do("start", "resume", "window {} {}".format(*size), "focus 1")

    def destroy(self) -> None:
        """From the background."""
        self.do("detach", "destroy")

    def close(self) -> None:
        """For good: Android keeps no state."""
        self.do("focus 0", "pause", "lose-window", "stop", "detach", "destroy")
        (self.folder / "bundle").unlink(missing_ok=True)

    def key(
        self, code: int, action: int, scan: int = 0, meta: int = 0, repeat: int = 0, source: int = KEYBOARD, by: int = 3
    ) -> bool:
        return bool(self.do(f"key {source} {by} {action} {code} {scan} {meta} {repeat}"))

    def press(self, code: int, scan: int = 0, meta: int = 0) -> bool:
        return all([self.key(code, action, scan, meta) for action in (DOWN, UP)])

    def touch(self, action: int, fingers: Mapping[int, tuple[int, int]], acting: int = 0, flags: int = 0) -> None:
        """`fingers` are by their ids, and `acting` is a place among them."""
        pointers = "".join(f"/{finger} 0 {x} 1 {y}" for finger, (x, y) in fingers.items())
        assert self.do(f"motion {TOUCHSCREEN} 2 {action | acting << 8} {flags} 0{pointers}")

    def tilt(self, pad: int, axes: Mapping[int, float]) -> None:
        values = " ".join(f"{axis} {value}" for axis, value in axes.items())
        assert self.do(f"motion {JOYSTICK} {pad} {MOVE} 0 0/0 {values}")

    def photograph(self) -> Photograph:
        self.do(f"photograph {self.folder}/photograph")
        size, rgba = (self.folder / "photograph").read_bytes().split(b"\n", 1)
        width, height = map(int, size.split())
        return Photograph(width, height, rgba)
