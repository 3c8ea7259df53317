"""The real program is killed, frozen, starved and robbed of its display, and heals.

The limits of 3 s and 15 s are the supervisor's own timing and not a measure of speed, so they are asserted."""

import ctypes
import os
import resource
import shutil
import signal
import socket
import tempfile
import time
from pathlib import Path

import pytest
from touchscreen import Touchscreen
from wall import LIGHT, PROGRAM, Wall, on_both_engines, run, until

PTRACE_SEIZE, PTRACE_INTERRUPT, WAIT_ALL = 0x4206, 0x4207, 0x40000000


def supervised(screen, folder, *settings, **options):
    return Wall(screen, folder, *settings, *LIGHT, options=["supervise"], **options)


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(") ", 1)[1][0] == "Z"
    except OSError:
        return True


def successor(wall, pid, seconds):
    """Waits that long for a new child of the supervisor, and then for its picture."""
    children = Path(f"/proc/{wall.process.pid}/task/{wall.process.pid}/children")
    until(lambda: set(children.read_text().split()) - {str(pid)}, "a new kiosk", seconds)
    wall.frames(3)
    return wall.status()


def test_crashes_bring_restarts_with_reasons_and_then_safe_mode(screen, tmp_path):
    wall = supervised(screen, tmp_path)
    status = wall.status()
    for count, way in enumerate([signal.SIGKILL, signal.SIGTERM, signal.SIGSEGV], 1):
        assert not status["safe_mode"]
        resource.prlimit(status["pid"], resource.RLIMIT_CORE, (0, 0))
        os.kill(status["pid"], way)
        status = successor(wall, status["pid"], 2.5)
        assert status["restarts"] == count
    assert status["safe_mode"] and status["particles"] == 65536 and "safe mode" in status["faults"][0]
    assert (wall.state / "logs/supervisor.log").read_text().count("restarting the kiosk") == 3
    assert "crashed" in status["last_restart"] and wall.picture().mean() > 10


def test_a_frozen_kiosk_is_replaced(screen, tmp_path):
    wall = supervised(screen, tmp_path)
    time.sleep(1)
    pid = wall.status()["pid"]
    os.kill(pid, signal.SIGSTOP)
    assert "hung" in successor(wall, pid, 13)["last_restart"]


def test_a_kiosk_whose_render_thread_alone_is_frozen_is_replaced(screen, tmp_path):
    wall = supervised(screen, tmp_path, "engine.backend=gpu", env={"QSG_RENDER_LOOP": "threaded"})
    time.sleep(1)
    pid = wall.status()["pid"]
    thread = min(int(task.name) for task in Path(f"/proc/{pid}/task").iterdir() if "QSGRender" in (task / "comm").read_text())
    for request in (PTRACE_SEIZE, PTRACE_INTERRUPT):
        assert ctypes.CDLL(None).ptrace(request, thread, None, None) == 0
    start = time.monotonic()
    while os.WIFSTOPPED(os.waitpid(thread, WAIT_ALL)[1]):  # A tracer must collect the thread when it dies.
        pass
    assert "hung" in successor(wall, pid, 13 - (time.monotonic() - start))["last_restart"]


def test_a_kiosk_starved_of_memory_is_replaced_and_one_starved_of_time_is_not(screen, tmp_path):
    wall = supervised(screen, tmp_path)
    pid = wall.status()["pid"]
    for _ in range(4):
        os.kill(pid, signal.SIGSTOP)
        time.sleep(2.7)
        os.kill(pid, signal.SIGCONT)
        wall.frames(2)
        time.sleep(0.6)
    assert wall.status()["pid"] == pid
    resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))
    resource.prlimit(pid, resource.RLIMIT_AS, (1 << 20, 1 << 20))
    wall.key("F10")
    assert successor(wall, pid, 30)["restarts"] == 1


@on_both_engines
def test_it_waits_for_a_display_and_survives_losing_it(tmp_path):
    with Touchscreen(640, 360) as keeper:
        number = next(n for n in range(300, 400) if not Path(f"/tmp/.X11-unix/X{n}").exists())
        wall = supervised(keeper, tmp_path, env={"DISPLAY": f":{number}"}, wait=False)
        until(lambda: "waiting for a display" in wall.log.read_text(), "the supervisor to wait")
        for _ in range(2):
            server = keeper.launch(["Xvfb", f":{number}", "-screen", "0", "320x200x24", "-nolisten", "tcp"])
            wall.frames(3)
            status = wall.status()
            server.terminate()
            server.wait()
            until(lambda: has_ended(status["pid"]), "the kiosk to notice")
        assert status["restarts"] == 1 and not status["safe_mode"] and wall.process.poll() is None


def test_the_supervisor_exits_when_its_wayland_compositor_goes(screen, tmp_path):
    with socket.socket(socket.AF_UNIX) as compositor:
        compositor.bind(str(tmp_path / "wayland-9"))
        compositor.listen()
        wall = supervised(screen, tmp_path, env={"WAYLAND_DISPLAY": str(tmp_path / "wayland-9")})
        pid = wall.status()["pid"]
        compositor.accept()[0].close()
        assert wall.process.wait(15) == 1 and has_ended(pid)


@pytest.mark.parametrize("way", ["terminate", "kill", "quit"])
def test_a_supervisor_that_ends_leaves_no_child(way, screen, tmp_path):
    wall = supervised(screen, tmp_path)
    pid = wall.status()["pid"]
    if way == "quit":
        wall.open()
        wall.tap("page actions", "quit")
        wall.tap_at(*wall.place_of("accept"))
    else:
        getattr(wall.process, way)()
    assert wall.process.wait(15) == (-9 if way == "kill" else 0)
    until(lambda: has_ended(pid), "the kiosk to end", 5)


def test_it_starts_on_zero_filled_files(screen, tmp_path):
    (tmp_path / "state").mkdir()
    for name in ("settings.toml", "state/saved.toml", "state/saved.previous.toml", "state/calibration.json"):
        (tmp_path / name).write_bytes(bytes(4096))
    wall = supervised(screen, tmp_path)
    faults = " ".join(wall.status()["faults"])
    assert "settings.toml:1" in faults and "saved.toml.damaged-1" in faults and "calibration.json" in faults
    assert wall.picture().mean() > 15


def test_it_runs_and_answers_on_a_read_only_state_folder(screen):
    user = {"user": 65534, "group": 65534} if os.geteuid() == 0 else {}  # Nothing is read-only to root.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        program = shutil.copy(PROGRAM, folder)
        (folder / "state").mkdir(0o555)
        places = ["--state-dir", str(folder / "state")]
        supervisor = screen.launch([program, "supervise", *places], {"HOME": name}, **user)
        until(lambda: '"restarts": 0' in (text := run("status", "--json", *places).stdout) and '"frames": 0' not in text, "frames")
        assert list((folder / "state").iterdir()) == []
        supervisor.terminate()
        assert supervisor.wait(15) == 0


@on_both_engines
def test_outside_its_hours_the_wall_is_black_and_rests_and_that_is_no_hang(screen, tmp_path):
    closed = [f"hours.{day}day=closed" for day in ("mon", "tues", "wednes", "thurs", "fri", "satur", "sun")]
    wall = supervised(screen, tmp_path, "hours.enabled=true", "hours.wake_minutes=0.1", *closed, wait=False)
    wall.until(resting=True)
    wall.knock()
    assert wall.picture().mean() > 5
    wall.tap("done")
    frames = wall.until(resting=True, fps=0)["frames"]  # A frame under way at closing time is still finished.
    time.sleep(9)
    assert wall.until(restarts=0)["frames"] == frames and wall.picture().max() == 0


def test_the_screen_saver_stays_off(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, "look.smooth=0")  # Plain dots do not shimmer.
    wall.x11("xset", "s", "noblank", "s", "4")
    before = wall.picture()
    time.sleep(6)
    assert abs(wall.picture().astype(int) - before).mean() < 1
