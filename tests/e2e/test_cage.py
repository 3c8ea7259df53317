"""The wall under cage, with the service's own script and environment."""

import contextlib
import io
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from touchscreen import Touchscreen
from wall import GATHERING, LIGHT, PROGRAM, ROOT, Wall, lit_box, on_both_engines, until
from Xlib import display

USER = {"user": 65534, "group": 65534} if os.geteuid() == 0 else {}  # cage refuses to run as root.


@pytest.fixture(scope="module", autouse=True)
def shader_cache():
    """Each wall has a new home folder, and would otherwise compile its shaders anew."""
    with tempfile.TemporaryDirectory() as name, pytest.MonkeyPatch.context() as patch:
        if USER:
            shutil.chown(name, **USER)
        patch.setenv("MESA_SHADER_CACHE_DIR", name)
        yield


@contextlib.contextmanager
def caged(*settings, **variables):
    service = (ROOT / "packaging/linux/boot/files/gravwall.service").read_text()
    environment = dict(pair.split("=") for line in re.findall(r"(?m)^Environment=(.*)", service) for pair in line.split())
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name, Touchscreen(1024, 768) as screen:
        if USER:
            shutil.chown(name, **USER)
        environment |= {"HOME": name, "XDG_RUNTIME_DIR": name, "WLR_RENDERER": "pixman"} | variables
        # cage's window can be closed only if these exist before it starts.
        connection = display.Display(screen.display)
        for atom in ("WM_PROTOCOLS", "WM_DELETE_WINDOW"):
            connection.intern_atom(atom)
        connection.close()
        launcher = [shutil.copy(ROOT / "packaging/linux/boot/session.sh", name), shutil.copy(PROGRAM, name)]
        yield Wall(screen, Path(name), *settings, "kiosk.locked=true", options=["supervise"], env=environment, launcher=launcher, **USER)


@pytest.fixture
def wall(engine):
    """cage shows itself on the private X server, and passes its touches on."""
    with caged(*LIGHT, WLR_BACKENDS="x11") as made:
        yield made


def screenshot(wall, *options):
    environment = {"XDG_RUNTIME_DIR": str(wall.state.parent), "WAYLAND_DISPLAY": "wayland-0", "PATH": os.environ["PATH"]}
    taken = subprocess.run(["grim", *options, "-t", "ppm", "-"], env=environment, capture_output=True, check=True, timeout=20, **USER)
    return np.asarray(Image.open(io.BytesIO(taken.stdout)))


@on_both_engines
def test_the_compositors_first_screenshot_shows_even_a_wall_that_draws_seldom():
    with caged(*GATHERING, "particles.count=2000000", WLR_BACKENDS="headless") as wall:
        wall.play(1)
        pid = wall.status()["pid"]
        os.kill(pid, signal.SIGSTOP)
        time.sleep(0.3)
        picture = screenshot(wall)
        os.kill(pid, signal.SIGCONT)
        assert lit_box(picture) == [0, 0, 1280, 720] and picture.mean() > 15


@on_both_engines
def test_of_three_outputs_the_wall_takes_the_one_that_is_named():
    with caged(*LIGHT, "look.brightness=2", "touch.expect_panel=never", WLR_BACKENDS="headless", WLR_HEADLESS_OUTPUTS="3") as wall:
        first = wall.status()
        names = [line.split()[0] for line in first["screens"]]

        def shown_with(text, *wanted):
            wall.config.write_text(text)
            wall.play(1)
            return until(lambda: (box := lit_box(screenshot(wall))) in wanted and box, f"one of {wanted} with {text}")

        shown_with("", [0, 0, 3840, 720])
        outputs, boxes = [[x, 0, 1280, 720] for x in (0, 1280, 2560)], []
        for name in names:
            boxes.append(shown_with(f'display.screen = "{name}"', *(box for box in outputs if box not in boxes)))
        wall.until(faults=[])
        shown_with(f'display.screen = "{names[1]}"\ndisplay.area = [10, 20, 300, 200]', [boxes[1][0] + 10, 20, 300, 200])
        shown_with('display.screen = "nowhere"', boxes[0])
        assert "using the main one" in wall.status()["faults"][0]
        shown_with('display.screen = "span"', [0, 0, 3840, 720])
        shown_with(f'display.screen = "{names[2]}"', boxes[2])
        assert wall.status()["pid"] == first["pid"], wall.log.read_text()


@on_both_engines
def test_touches_the_knock_and_quit_work(wall):
    wall.until(faults=[])
    wall.screen.press(1, 0.8, 0.3)
    wall.until(hands=1)
    until(lambda: wall.picture()[220:240, 810:830].mean() > 100, "light under the finger")
    status = wall.status()
    assert wall.has_driver() == (status["backend"] == "gpu")
    wall.knock()
    wall.tap("page actions", "quit")
    wall.tap_at(*wall.place_of("accept"))
    assert wall.process.wait(20) == 0


def test_all_ends_when_the_last_screen_goes_so_that_the_service_can_start_again(wall):
    wall.request_close(next(number for number, box in wall.windows(None).items() if box[2:] == (1024, 768)))
    wall.process.wait(20)
    assert "compositor has gone" in wall.log.read_text() and not wall.status()


def test_cages_own_arrow_is_not_seen():
    with caged(*LIGHT, "display.area=[0, 0, 64, 64]", WLR_BACKENDS="x11", WLR_NO_HARDWARE_CURSORS="1") as wall:
        assert until(lambda: lit_box(screenshot(wall, "-c"))) == [0, 0, 64, 64]
