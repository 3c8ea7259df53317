"""Runs the real program on a private X server, and reads it as a visitor or an operator would."""

import base64
import contextlib
import json
import os
import random
import socket
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
from panel import Panel
from waiting import until
from Xlib import X, display, protocol

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("GRAVWALL", str(ROOT / "build" / "gravwall"))
EFFECTS_OFF = [f"look.{effect}=0" for effect in ("trails", "glow", "smooth", "aurora", "halo")] + ["look.flash_guard=false"]
# A small field keeps the frames short, so that touches are timed finely on a slow machine.
LIGHT = ["particles.count=30000", "display.render_scale=0.5"]
# Particles fall onto the finger and stay there.
NO_GESTURES = ["touch.flare_seconds=0", "touch.slap_strength=0", "touch.flick_strength=0"]
GATHERING = ["particles.count=30000", "display.render_scale=1", "motion.drag=10", "gravity.strength=1", *NO_GESTURES, *EFFECTS_OFF]

on_both_engines = pytest.mark.parametrize("engine", ["gpu", "cpu"], indirect=True)


def sets(*assignments):
    return [word for assignment in assignments for word in ("--set", assignment)]


def run(*arguments, env=None, timeout=120, **options):
    """A command, with no display."""
    environment = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")} | (env or {})
    return subprocess.run([PROGRAM, *map(str, arguments)], env=environment, capture_output=True, text=True, timeout=timeout, **options)


def free_port(kind=socket.SOCK_STREAM):
    """A port below those that the kernel hands out. An abstract socket of its name keeps other test processes from it."""
    for port in random.sample(range(20000, 30000), 100):
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX) as claim, socket.socket(type=kind) as probe:
            claim.bind(f"\0gravwall-test-port-{port}")
            probe.bind(("127.0.0.1", port))
            claim.detach()  # The claim lasts until this process ends.
            return port
    raise OSError("no port is free between 20000 and 30000")


def free_udp_port():
    return free_port(socket.SOCK_DGRAM)


def lit_box(image):
    """The x, y, width and height of all that is not black."""
    rows, columns = np.nonzero(image.max(axis=2))
    return [columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1] if rows.size else None


def pixels(picture):
    return np.frombuffer(picture.rgb, np.uint8).reshape(picture.height, picture.width, 3)


def brightest(image):
    """Where the light is gathered, in fractions of the picture."""
    light = image.astype(float).sum(axis=2)
    rows, columns = np.nonzero(light >= 0.85 * light.max())
    return (np.median(columns) + 0.5) / light.shape[1], (np.median(rows) + 0.5) / light.shape[0]


def expect_light_at(wall, x, y, pixels=2):
    def is_there():
        image = wall.picture()
        found = brightest(image)
        return abs(found[0] - x) * image.shape[1] <= pixels and abs(found[1] - y) * image.shape[0] <= pixels

    until(is_there, f"the light to gather at {x}, {y}")


class Wall(Panel):
    backend = None  # If set, the engine.backend of every wall.
    environment = {}  # Variables that every wall gets.
    outputs = []  # The log of each wall of this test. The files are kept open, so that they outlast their folders.

    def __init__(self, screen, folder, *settings, options=(), env=None, wait=True, launcher=(PROGRAM,), **popen):
        self.screen, self.state, self.config = screen, folder / "state", folder / "settings.toml"
        if not self.config.exists():
            self.config.write_text("")
        self.places = ["--state-dir", str(self.state), "--config", str(self.config)]
        self.log = folder / "output.txt"
        with self.log.open("a") as log:
            command = [*launcher, *options, *self.places, *sets(*settings, *[f"engine.backend={self.backend}"] * bool(self.backend))]
            self.process = screen.launch(command, self.environment | (env or {}), stdout=log, stderr=log, **popen)
        self.outputs.append(self.log.open())
        if wait:
            self.frames(3)

    def ask(self, request):
        try:
            with socket.socket(socket.AF_UNIX) as client:
                client.settimeout(5)
                client.connect(str(self.state / "kiosk.sock"))
                client.sendall(request.encode() + b"\n")
                return json.loads(client.makefile().readline())
        except (OSError, ValueError):
            return {}

    def route(self, method, path):
        """The JSON that a route answers on the local socket."""
        return json.loads(base64.b64decode(self.ask(json.dumps({"method": method, "path": path})).get("body", "")) or "{}")

    def command(self, *words, **options):
        """What a command for this wall prints. It must succeed."""
        done = run(*words, *self.places, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def status(self):
        return self.ask("status")

    def until(self, seconds=30, **wanted):
        def matches():
            status = self.status()
            return status if status and all(status[key] == value for key, value in wanted.items()) else None

        try:
            return until(matches, str(wanted), seconds)
        except AssertionError as error:
            raise AssertionError(f"{error}; last status: {self.status()}\n{self.log.read_text()}") from None

    def frames(self, count):
        first = self.until()["frames"]
        until(lambda: self.status().get("frames", 0) >= first + count, f"{count} more frames")

    def play(self, seconds):
        """Lets that much simulated time pass. A frame covers at most 4/60 s, however slow the machine is."""
        start = time.monotonic()
        self.frames(int(15 * seconds) + 1)
        time.sleep(max(0, start + seconds - time.monotonic()))

    def has_driver(self):
        """Whether the kiosk has loaded Mesa's driver, under its older name or its newer."""
        maps = Path(f"/proc/{self.status()['pid']}/maps").read_text()
        return "_dri.so" in maps or "libgallium" in maps

    def picture(self):
        return pixels(self.screen.grab())

    def setting(self, key):
        line = next(line for line in run("config", *self.places).stdout.splitlines() if line.startswith(key + " = "))
        return line.split(" = ", 1)[1].split(" # ")[0].strip()

    def x11(self, *command):
        environment = os.environ | {"DISPLAY": self.screen.display}
        return subprocess.run(list(map(str, command)), env=environment, check=True, capture_output=True, text=True, timeout=20).stdout

    def windows(self, name="Gravwall"):
        """Windows on show, of any name for None: {id: (x, y, width, height)}. The server is held, so that none goes meanwhile."""
        connection = display.Display(self.screen.display)
        connection.grab_server()
        found = {}
        for window in connection.screen().root.query_tree().children:
            if window.get_attributes().map_state == X.IsViewable and name in (None, window.get_wm_name()):
                box = window.get_geometry()
                found[window.id] = box.x, box.y, box.width, box.height
        connection.close()
        return found

    def window(self):
        return next(iter(until(self.windows, "the wall's window")))

    def key(self, name):
        self.x11("xdotool", "key", name)

    def request_close(self, window_id=None):
        """As a window manager's close button does."""
        connection = display.Display(self.screen.display)
        window = connection.create_resource_object("window", window_id or self.window())
        data = 32, [connection.intern_atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]
        window.send_event(protocol.event.ClientMessage(window=window, client_type=connection.intern_atom("WM_PROTOCOLS"), data=data))
        connection.sync()
        connection.close()

    def stop(self):
        self.process.terminate()
        return self.process.wait(15)
