"""Which engine draws, and what becomes of the wall when the graphics driver is old, missing or broken."""

import json
import resource
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from wall import LIGHT, Wall, run, sets, until

OLD = {"MESA_GL_VERSION_OVERRIDE": "3.3", "MESA_GLES_VERSION_OVERRIDE": "3.0"}
MISSING = {"GALLIUM_DRIVER": "none", "__EGL_VENDOR_LIBRARY_FILENAMES": "/nowhere"}
REAL = {"force_gl_renderer": "Pretend GPU"}  # Mesa then calls llvmpipe so.
SMALL = ["--size", "160x90", "--frames", 3, *sets("particles.count=20000")]


def driver_that(statement, folder):
    """The environment in which Mesa is replaced by a driver that does nothing but this."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    source = f"#include <stdlib.h>\n#include <unistd.h>\n__attribute__((constructor)) void load() {{ {statement}; }}"
    for name in "libGLX_mesa.so.0", "libEGL_mesa.so.0":
        subprocess.run(["c++", "-xc++", "-shared", "-o", folder / name, "-"], input=source, text=True, check=True)
    return {"LD_LIBRARY_PATH": str(folder)}


def expect_working_cpu_wall(wall):
    status = wall.until(backend="cpu", gl_objects=0)
    assert not wall.has_driver()
    assert wall.picture().mean() > 10
    wall.knock()
    return status


@pytest.mark.parametrize("env, cause", [({}, "only llvmpipe"), (OLD, "has version 3.3"), (MISSING, "no OpenGL driver")])
def test_with_no_gpu_the_cpu_draws_and_that_is_no_fault(env, cause, screen, tmp_path):
    status = expect_working_cpu_wall(Wall(screen, tmp_path, *LIGHT, env=env))
    assert cause in status["backend_cause"] and status["faults"] == []


def test_a_wall_reports_the_loss_of_its_gpu_unless_the_cpu_is_chosen(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, "engine.backend=gpu", env=REAL)
    assert wall.until(backend="gpu", renderer="Pretend GPU", faults=[])["gl_objects"] > 0
    wall.stop()
    wall = Wall(screen, tmp_path, *LIGHT, env=MISSING)
    assert "from Pretend GPU" in wall.until(backend="cpu")["faults"][0]
    doctor = run("doctor", *wall.places)
    assert doctor.returncode == 1 and "from Pretend GPU" in doctor.stdout
    wall.stop()
    Wall(screen, tmp_path, *LIGHT, "engine.backend=cpu", env=REAL).until(backend="cpu", faults=[])


@pytest.mark.parametrize("statement, fault", [("abort()", "driver crashed"), ("for (;;) pause()", "driver hung")])
def test_a_driver_that_fails_when_it_is_tried_costs_no_restart(statement, fault, screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, options=["supervise"], env=driver_that(statement, tmp_path))
    status = expect_working_cpu_wall(wall)
    assert fault in status["faults"][0] and status["restarts"] == 0
    assert Path(f"/proc/{status['pid']}/task/{status['pid']}/children").read_text() == ""


def test_safe_mode_draws_without_a_chosen_driver_that_crashes(screen, tmp_path):
    wall = Wall(screen, tmp_path, "engine.backend=gpu", options=["supervise"], env=driver_that("abort()", tmp_path))
    assert expect_working_cpu_wall(wall)["safe_mode"]


def test_a_change_on_the_panel_waits_for_the_next_start_and_says_so(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.open()
    wall.tap("page display", "tile engine.backend")
    assert not wall.find("awaits restart")
    wall.tap("choice gpu")
    assert "next starts" in wall.find("awaits restart")["text"] and wall.status()["backend"] == "cpu"
    wall.stop()
    Wall(screen, tmp_path, *LIGHT).until(backend="gpu")


def test_with_no_driver_the_panel_refuses_the_gpu_and_a_start_with_it_names_the_setting(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, env=MISSING)
    wall.open()
    wall.tap("page display", "tile engine.backend", "choice gpu")
    assert "would not start" in wall.find("complaint")["text"]
    assert wall.stop() == 0 and wall.setting("engine.backend") == '"auto"'
    wall = Wall(screen, tmp_path, "engine.backend=gpu", env=MISSING, wait=False)
    assert wall.process.wait(30) == 1 and 'engine.backend to "auto"' in wall.log.read_text()


@pytest.mark.parametrize("backend, count", [("cpu", 60_000_000), ("gpu", 31_000_000)])
def test_whatever_count_is_saved_the_knock_works_and_a_fault_says_why_there_are_fewer(backend, count, screen, tmp_path):
    (tmp_path / "state").mkdir()
    (tmp_path / "state/saved.toml").write_text(f"particles.count = {count}\ngravity.falloff = 1.5\nformat = 1\n")
    wall = Wall(screen, tmp_path, f"engine.backend={backend}")
    for finger in range(40):
        screen.press(finger, 0.3 + 0.08 * (finger % 8), 0.1 + 0.15 * (finger // 8))
    until(lambda: "too slow to operate" in str(wall.status()["faults"]), "the fault")
    for finger in range(40):
        screen.release(finger)
    wall.play(2)
    wall.knock()
    assert wall.setting("particles.count") == str(count)


def test_render_and_doctor_obey_the_setting_and_need_no_driver(tmp_path):
    places = ["--state-dir", tmp_path / "state"]
    pictures = []
    for env, backend in (MISSING, "auto"), (driver_that("abort()", tmp_path), "auto"), ({}, "gpu"):
        result = run("render", *places, *SMALL, *sets(f"engine.backend={backend}"), cwd=tmp_path, env=env)
        assert result.returncode == 0, result.stderr
        pictures.append(np.array(Image.open(tmp_path / "gravwall.png").convert("RGB"), int))
    assert (pictures[0] == pictures[1]).all() and 0 < abs(pictures[0] - pictures[2]).mean() < 3

    for command in ["render", *SMALL], ["doctor"]:
        result = run(*command, *places, *sets("engine.backend=gpu"), cwd=tmp_path, env=MISSING)
        assert result.returncode == 1 and "driver answered" in result.stdout + result.stderr
    result = run("doctor", *places, env=MISSING)
    assert result.returncode == 0 and "the CPU engine" in result.stdout
    result = run("doctor", *places, env=driver_that("abort()", tmp_path))
    assert result.returncode == 1 and "driver crashed" in result.stdout


def test_the_benchmark_reports_both_engines_and_runs_with_no_driver():
    small = {"GRAVWALL_BENCH_SHRINK": "8"}
    report = json.loads(run("bench", "--json", env=small, timeout=400).stdout)
    assert report["processor"] and "llvmpipe" in report["renderer"]
    for engine in report, report["cpu"]:
        low, high = engine["spread"]["plain_speedup"]
        assert 0 < low <= engine["plain_speedup"] <= high and engine["bytes_per_particle"] == 16
    text = run("bench", env=MISSING | small).stdout
    assert "Default effects" in text and "cannot run: no OpenGL driver" in text
