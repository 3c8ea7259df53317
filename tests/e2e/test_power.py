"""A closed wall's display, on a real X server and a real compositor, and the programs that switch a projector."""

import json
import os
import re
import shutil
import signal
import sys
import tempfile
from pathlib import Path

import pytest
from test_cage import USER, caged
from touchscreen import Touchscreen
from wall import LIGHT, PROGRAM, Wall, run, until

ENGINE = "cpu"
DISPLAY_OFF = [*LIGHT, "hours.display_off=true"]


@pytest.fixture
def screen():
    with Touchscreen(640, 360, preload=Path(PROGRAM).parent / "tests/libgravwall_dpms.so") as made:
        yield made


def monitor_is(wall, state):
    until(lambda: f"Monitor is {state}" in wall.x11("xset", "q"), f"the monitor to be {state}")


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z"
    except OSError:
        return True


def program(script, *arguments):
    """As TOML."""
    return json.dumps([sys.executable, "-c", script, *map(str, arguments)])


def test_the_display_is_off_while_closed_and_always_comes_back_with_no_hang(screen, tmp_path):
    wall = Wall(screen, tmp_path, *DISPLAY_OFF, options=["supervise"])
    wall.command("do", "sleep")
    started = wall.until(display_off=True, faults=[])
    until(lambda: wall.status()["uptime_seconds"] > started["uptime_seconds"] + 11, "longer than a hang takes")
    monitor_is(wall, "Off")
    assert wall.status()["restarts"] == 0
    wall.tap_at(0.5, 0.5)
    wall.until(display_off=False, resting=False)
    monitor_is(wall, "On")

    wall.command("do", "sleep")
    monitor_is(wall, "Off")
    until((wall.state / "hold.txt").exists)
    wall.process.kill()
    until(lambda: not wall.status(), "the crash")
    (wall.state / "hold.txt").unlink()  # The morning comes.
    monitor_is(wall, "Off")
    wall = Wall(screen, tmp_path, *DISPLAY_OFF, options=["--windowed"])
    monitor_is(wall, "On")

    wall.command("do", "sleep")
    wall.until(display_off=True)
    assert wall.stop() == 0
    monitor_is(wall, "On")


def test_a_compositor_that_can_is_told_to_switch_each_output(screen, tmp_path):
    """By its own record of what it has understood, since Debian 12's sway cannot switch a headless output."""
    with tempfile.TemporaryDirectory() as name, (tmp_path / "record").open("w") as record:
        if USER:
            shutil.chown(name, **USER)
        home = {"HOME": name, "XDG_RUNTIME_DIR": name}
        headless = {"WLR_BACKENDS": "headless", "WLR_HEADLESS_OUTPUTS": "2", "WLR_RENDERER": "pixman", "WAYLAND_DEBUG": "server"}
        (Path(name) / "config").write_text("xwayland disable\n")
        screen.launch(["sway", "--unsupported-gpu", "-c", f"{name}/config"], home | headless, stderr=record, **USER)
        until((Path(name) / "wayland-1").exists, "the compositor")
        wayland = home | {"WAYLAND_DISPLAY": "wayland-1", "QT_QPA_PLATFORM": "wayland"}
        wall = Wall(screen, Path(name), *DISPLAY_OFF, env=wayland, launcher=[shutil.copy(PROGRAM, name)], **USER)
        wall.command("do", "sleep")
        wall.until(display_off=True, faults=[])
        wall.command("do", "resume")
        wall.until(display_off=False, faults=[])
        modes = re.findall(r"zwlr_output_power_v1.\d+\.set_mode\((\d)\)", (tmp_path / "record").read_text())
        assert "".join(modes) == "110011"


def test_a_compositor_that_cannot_is_a_fault_before_the_first_night():
    with caged(*DISPLAY_OFF, "touch.expect_panel=never", WLR_BACKENDS="headless") as wall:
        (fault,) = until(lambda: wall.status()["faults"], "the fault")
        assert "the compositor offers no way" in fault and "hours.on_close" in fault


def test_programs_run_at_each_change_and_at_a_start_with_their_arguments_as_given(screen, tmp_path):
    diary, word = tmp_path / "diary", " $HOME; `id` | * "
    script = "import sys; print(sys.argv[2], file=open(sys.argv[1], 'a'))"
    (tmp_path / "settings.toml").write_text(
        f"hours.on_close = {program(script, diary, word)}\nhours.on_open = {program(script, diary, 'on')}")

    def has_run(*lines):
        until(lambda: diary.exists() and diary.read_text().splitlines() == list(lines), str(lines))

    wall = Wall(screen, tmp_path, *LIGHT)
    has_run("on")
    wall.command("do", "sleep")
    has_run("on", word)
    until((wall.state / "hold.txt").exists)
    os.kill(wall.status()["pid"], signal.SIGKILL)
    wall.process.wait()
    wall = Wall(screen, tmp_path, *LIGHT, wait=False)
    has_run("on", word, word)
    wall.command("do", "resume")
    has_run("on", word, word, "on")
    assert wall.status()["faults"] == []

    for words in (["set", 'hours.on_open=["true"]'], ["config", "--set", 'hours.on_close=["true"]']):
        done = run(*words, *wall.places)
        assert done.returncode == 2 and "only the operator's file" in done.stderr
    wall.command("export", tmp_path / "wall.tar")
    assert b"on_close" not in (tmp_path / "wall.tar").read_bytes()


def test_a_program_that_fails_hangs_or_is_missing_is_a_fault_and_is_tried_again(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT)

    def fault_with(text, cause):
        wall.config.write_text(text)
        return until(lambda: next((fault for fault in wall.status()["faults"] if cause in fault), None), cause)

    fault_with('hours.on_open = "cec-ctl --standby"', "must be a list")
    fault_with('hours.on_open = ["no-such-program"]', "hours.on_open: the program could not be started")
    child = tmp_path / "child"
    hangs = "import subprocess, sys; p = subprocess.Popen(['sleep', '99']); open(sys.argv[1], 'w').write(str(p.pid)); p.wait()"
    fault_with(f"hours.program_seconds = 2\nhours.on_open = {program(hangs, child)}", "took longer than")
    until(lambda: has_ended(child.read_text()), "its own child to end")

    cooled = tmp_path / "cooled"
    refuses = "import os, sys; os.path.exists(sys.argv[1]) or sys.exit('cooling down')"
    fault = fault_with(f"hours.on_open = {program(refuses, cooled, 'password')}", "ended with 1; logs/kiosk.log")
    until(lambda: "ended with 1; it said: cooling down" in (wall.state / "logs/kiosk.log").read_text(), "its output")
    assert "password" not in fault and "Use its own switch" in wall.status()["advice"][0]
    cooled.touch()
    wall.until(faults=[])


def test_after_a_crash_no_program_runs_on_and_none_is_taken_from_the_state_folder(screen, tmp_path):
    mark = tmp_path / "mark"
    slow = program("import os, sys, time; open(sys.argv[1], 'w').write(str(os.getpid())); time.sleep(99)", mark)
    (tmp_path / "settings.toml").write_text(f"look.glow = 2\nhours.on_open = {slow}")
    wall = Wall(screen, tmp_path, *LIGHT)
    child = until(lambda: mark.exists() and mark.read_text(), "the program")
    (copy,) = until(lambda: list(wall.state.glob("last-parsed-*")), "the copy of the file")
    wall.process.kill()
    until(lambda: has_ended(child), "the program to end")

    wall.process.wait()
    mark.unlink()
    copy.write_text(f"hours.on_open = {slow}")
    wall.config.write_text("a syntax error")
    Wall(screen, tmp_path, *LIGHT).play(1)
    assert not mark.exists()
