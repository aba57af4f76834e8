"""PinPin's page in the browsers that are not Chromium, through WebDriver."""

import contextlib
import functools
import glob
import http.server
import json
import os
import shutil
import socket
import subprocess
import tempfile
import threading
import time
import unittest
import urllib.request
from pathlib import Path

# Nothing waits this long unless it is about to fail.
PATIENCE_SECONDS = 120
KEEP_THE_CONSOLE = "<script>window.lines = []; console.log = (line) => lines.push(line);</script>"
DIRECTLY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def until(what, look):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (seen := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.1)
    return seen


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def ask(address, body=None, method=None):
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(address, data, {"Content-Type": "application/json"}, method=method)
    with DIRECTLY.open(request, timeout=PATIENCE_SECONDS) as answer:
        return json.load(answer)["value"]


@contextlib.contextmanager
def browser(driver, capabilities):
    """Gives the address of a WebDriver session."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([driver, f"--port={port}"], stdout=subprocess.DEVNULL) as process:
        try:
            until(driver, lambda: is_listening(port))
            sessions = f"http://127.0.0.1:{port}/session"
            session = f"{sessions}/{ask(sessions, {'capabilities': {'alwaysMatch': capabilities}})['sessionId']}"
            try:
                yield session
            finally:
                ask(session, method="DELETE")
        finally:
            process.terminate()


class Replay(unittest.TestCase):
    def setUp(self):
        site = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree("dist/web", site, dirs_exist_ok=True)
        page = site / "index.html"
        page.write_text(page.read_text().replace("<script", KEEP_THE_CONSOLE + "<script", 1))
        script = ["--input", "games/pinpin/src/demo.txt", "--record", site / "demo.replay"]
        self.native = json.loads(subprocess.check_output([os.environ["PINPIN"], "--headless", "--stats", *script]))
        files = functools.partial(QuietFiles, directory=site)
        server = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), files))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        self.page = f"http://127.0.0.1:{server.server_port}/index.html"

    def plays_as_here(self, session):
        look = {"script": "return lines.find((line) => line.includes('hash'))", "args": []}
        for renderer in ["cpu", "gl"]:
            query = f"replay=demo.replay&ticks={self.native['ticks']}&renderer={renderer}&stats"
            ask(f"{session}/url", {"url": f"{self.page}?{query}"})
            stats = json.loads(until("the figures", lambda: ask(f"{session}/execute/sync", look)))
            self.assertEqual((stats["hash"], stats["renderer"]), (self.native["hash"], renderer))
            self.assertGreater(stats["frames"], 0)

    def test_firefox(self):
        # The program on the PATH is a wrapper, which the driver refuses.
        options = {"binary": "/usr/lib/firefox-esr/firefox-esr"}
        with browser("geckodriver", {"moz:firefoxOptions": options}) as session:
            self.plays_as_here(session)

    def test_webkit(self):
        options = {"binary": glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")[0], "args": ["--automation"]}
        with browser("WebKitWebDriver", {"webkitgtk:browserOptions": options}) as session:
            self.plays_as_here(session)
