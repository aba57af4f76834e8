"""`hoiho build android`, `hoiho run android` and `hoiho doctor`, with the real tools but for adb and the NDK."""

import os
import shutil
import subprocess
import tempfile
import tomllib
import unittest
from pathlib import Path

from builds import PROFILE, apk, hoiho, output_of
from phone import ROOT, Phone

PROBE = ["android", "-p", "android-probe", *PROFILE]
PASSWORD = "correct horse"
ADB = """
case "$*" in
    devices) printf 'List of devices attached\\nR5\\tdevice\\n\\n' ;;
    *version.sdk) echo 34 ;;
    *abilist) echo arm64-v8a,armeabi-v7a ;;
    *date*) echo 1700000000.000 ;;
    *install*) [ -z "$REFUSE" ] || { echo "Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE]"; exit 1; } ;;
    *logcat*) echo "I/hoiho: drawing with GL" ;;
esac
"""


class Command(unittest.TestCase):
    def setUp(self) -> None:
        self.sdk = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="an sdk ")))

    def mock(self, tool: str, script: str) -> Path:
        """Puts a script in the SDK, and returns the file that lists its calls."""
        file = self.sdk / tool
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f'#!/bin/sh\nprintf "%s\\n" "$*" >> "$0.calls"\n{script}')
        file.chmod(0o755)
        return file.with_name(f"{file.name}.calls")

    def test_the_manifest_has_the_metadata_and_the_title_stays_text(self) -> None:
        manifest = tomllib.loads((ROOT / "tests/android/probe/Cargo.toml").read_text())
        title = manifest["package"]["metadata"]["hoiho"]["title"]
        self.assertIn(f'() "{title}"\n', output_of("aapt2", "dump", "resources", apk("android-probe")))
        facts = output_of("aapt2", "dump", "badging", apk("android-probe"))
        for fact in [
            "name='org.hoiho.probe' versionCode='1002003' versionName='1.2.3'",
            "dkVersion:'26'",
            "launchable-activity: name='android.app.NativeActivity'",
            "native-code: 'arm64-v8a'",
        ]:
            self.assertIn(fact, facts)
        self.assertNotIn("uses-permission", facts)
        self.assertEqual("debuggable" in facts, bool(PROFILE))

    def test_a_release_key_signs_and_its_password_is_in_no_command_line_and_no_message(self) -> None:
        store = self.sdk / "release.p12"
        key = ["-keystore", str(store), "-storepass", PASSWORD, "-alias", "game", "-keyalg", "RSA", "-dname", "CN=Ours"]
        subprocess.run(["keytool", "-genkeypair", *key], check=True, capture_output=True)
        calls = self.mock("build-tools/35.0.0/apksigner", f'exec "{shutil.which("apksigner")}" "$@"')
        build = ["build", *PROBE, "--keystore", str(store)]
        self.assertIn("put it in HOIHO_KEYSTORE_PASSWORD", hoiho(*build).stderr)

        before = apk("android-probe").read_bytes()
        refused = hoiho(*build, ANDROID_HOME=str(self.sdk), HOIHO_KEYSTORE_PASSWORD=f"{PASSWORD}!")
        self.assertIn("password was incorrect", refused.stderr)
        self.assertEqual((refused.returncode, apk("android-probe").read_bytes()), (1, before))
        built = hoiho(*build, ANDROID_HOME=str(self.sdk), HOIHO_KEYSTORE_PASSWORD=PASSWORD)
        self.assertIn("CN=Ours", output_of("apksigner", "verify", "--print-certs", built.stdout.strip()))
        self.assertNotIn(PASSWORD, calls.read_text() + refused.stderr + built.stderr)

    def test_run_installs_starts_with_flags_and_follows_the_log(self) -> None:
        calls = self.mock("platform-tools/adb", ADB)
        word = "it's $HOME; 100% é"
        ran = hoiho("run", *PROBE, "--", "--word", word, ANDROID_HOME=str(self.sdk))
        self.assertEqual((ran.returncode, ran.stdout), (0, "I/hoiho: drawing with GL\n"), ran.stderr)
        install, _, start, follow = calls.read_text().splitlines()[-4:]
        self.assertEqual(install, f"-s R5 install -r {apk('android-probe')}")
        self.assertTrue(follow.startswith("-s R5 logcat -v tag -T 1700000000.000 -s hoiho "), follow)

        # The phone's shell reads the line, and the game gets what that makes of it.
        words = output_of("sh", "-c", start.replace("-s R5 shell am", "printf '%s\\n'")).splitlines()
        self.assertEqual(words[:-1], ["start", "-S", "-n", "org.hoiho.probe/hoiho.WithFlags", "--es", "flags"])
        phone = Phone(self, apk("android-probe"), has_gl=0)
        phone.launch(words[-1])
        phone.until_told("word", word)

        refused = hoiho("run", *PROBE, ANDROID_HOME=str(self.sdk), REFUSE="1")
        self.assertIn("adb -s R5 uninstall org.hoiho.probe", refused.stderr)

    def test_what_is_lacking_is_told_with_its_command_by_doctor_and_by_a_build(self) -> None:
        self.assertEqual(hoiho("doctor", "android").stdout, "android is ready\n")
        sysroot = Path(output_of("rustc", "--print", "sysroot").strip())
        for program in sysroot / "bin/cargo", sysroot / "bin/rustc", Path("/usr/bin/apt-get"):
            (self.sdk / program.name).symlink_to(program)
        told = hoiho("doctor", "android", PATH=str(self.sdk), JAVA_HOME="").stderr
        for package in "aapt", "apksigner", "default-jre-headless":
            self.assertIn(f"sudo apt-get install {package}\n", told)
        self.assertEqual(hoiho("build", *PROBE, PATH=str(self.sdk), JAVA_HOME="").stderr, told)

    def test_an_ndk_is_used_if_it_is_there(self) -> None:
        """Cargo is a mock too, because another linker would make it build everything again."""
        clang = "ndk/27.2.1/toolchains/llvm/prebuilt/linux-x86_64/bin/clang"
        self.mock(clang, "")
        tell = 'echo "$CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER|$CC_aarch64_linux_android" >> "$0.calls"; exit 1'
        calls = self.mock("cargo", f'[ "$1" = rustc ] || exec "{shutil.which("cargo")}" "$@"\n{tell}')
        hoiho("build", *PROBE, ANDROID_HOME=str(self.sdk), CARGO=os.fspath(self.sdk / "cargo"))
        arguments, tools = calls.read_text().splitlines()[-2:]
        self.assertEqual(tools.split("|"), [str(self.sdk / clang)] * 2)
        self.assertIn("-Clink-arg=--target=aarch64-linux-android26", arguments)
