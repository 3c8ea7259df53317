"""The program on Qt's offscreen platform, which has neither a display nor OpenGL."""

import os
import subprocess

import pytest
from wall import LIGHT, Wall, run, sets

OFFSCREEN = {"QT_QPA_PLATFORM": "offscreen"}


class NoScreen:
    """Launches a wall with no X server."""

    def __init__(self):
        self.processes = []

    def launch(self, command, env, **popen):
        environment = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
        self.processes.append(subprocess.Popen(command, env=environment | env, **popen))
        return self.processes[-1]


@pytest.fixture
def no_screen():
    made = NoScreen()
    yield made
    for process in made.processes:
        process.kill()
        process.wait()


@pytest.mark.parametrize("options", [[], ["supervise", "--size", "320x200"]], ids=["kiosk", "supervise"])
def test_the_wall_runs_on_the_cpu_engine(options, no_screen, tmp_path):
    wall = Wall(no_screen, tmp_path, *LIGHT, options=options, env=OFFSCREEN)
    wall.command("do", "sleep")
    wall.until(resting=True)
    wall.command("do", "wake")
    wall.command("screenshot", tmp_path / "wall.png")
    wall.until(resting=False, backend="cpu", restarts=0)
    assert wall.stop() == 0


def test_the_commands_run_and_a_kiosk_that_must_use_a_gpu_says_why_it_cannot(tmp_path):
    (tmp_path / "settings.toml").write_text("")
    places = ["--state-dir", tmp_path / "state", "--config", tmp_path / "settings.toml"]
    for words in ["doctor"], ["render", "--frames", 1, "--size", "64x36", *sets(*LIGHT)]:
        result = run(*words, *places, env=OFFSCREEN, cwd=tmp_path)
        assert result.returncode == 0, result.stdout + result.stderr
    result = run(*places, *sets("engine.backend=gpu"), env=OFFSCREEN)
    assert result.returncode == 1 and "no OpenGL driver answered" in result.stderr, result.stderr
