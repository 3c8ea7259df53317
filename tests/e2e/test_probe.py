"""The check of a GPU's pictures and speed. Mesa gives llvmpipe another name, and reads damaged shaders from a folder."""

import subprocess
from pathlib import Path

import pytest
from wall import LIGHT, ROOT, Wall, run

SHADERS = sorted(path.name for path in (ROOT / "shaders").glob("*.comp") if path.name != "baseline.comp")
FAST, SLOW = {"PRETEND_DISPATCH_MS": "0"}, {"PRETEND_DISPATCH_MS": "1000"}


@pytest.fixture(scope="module")
def gpu(tmp_path_factory):
    """The environment of a GPU that draws correctly. See pretend_gpu.c."""
    library = tmp_path_factory.mktemp("gpu") / "pretend_gpu.so"
    subprocess.run(["gcc", "-shared", "-fPIC", Path(__file__).with_name("pretend_gpu.c"), "-o", library], check=True)
    return {"force_gl_renderer": "Pretend GPU", "LD_PRELOAD": str(library)}


def damaged(shader, dump, folder):
    """The environment in which that shader does nothing. `dump` holds what Mesa was given in an earlier run."""
    heading = (ROOT / "shaders" / shader).read_text().splitlines()[0]
    (source,) = [path for path in dump.iterdir() if heading in path.read_text()]
    (folder / shader).mkdir()
    idle = source.read_text().replace("void main() {", "void main() {}\nvoid unused() {")
    (folder / shader / source.name).write_text(idle)
    return {"MESA_SHADER_READ_PATH": str(folder / shader)}


def dumping(folder):
    (folder / "dump").mkdir()
    return {"MESA_SHADER_DUMP_PATH": str(folder / "dump")}


def test_doctor_passes_a_right_gpu_with_no_display_and_finds_damage_to_any_shader(gpu, tmp_path):
    places = ["--state-dir", tmp_path / "state"]
    result = run("doctor", *places, env=gpu | FAST | dumping(tmp_path))
    assert result.returncode == 0 and "ok       graphics  Pretend GPU draws correctly" in result.stdout
    assert len(list((tmp_path / "dump").iterdir())) == len(SHADERS)
    for shader in SHADERS:
        result = run("doctor", *places, env=gpu | FAST | damaged(shader, tmp_path / "dump", tmp_path))
        assert result.returncode == 1 and "problem  graphics  Pretend GPU draws wrongly" in result.stdout, shader


def test_only_a_pass_is_remembered_and_only_for_its_own_driver(gpu, screen, tmp_path):
    record = tmp_path / "state/gpu.txt"
    record.parent.mkdir()
    record.write_text("Pretend GPU\n")  # As from a release that checked nothing.

    def start(env, **options):
        wall = Wall(screen, tmp_path, *LIGHT, env=gpu | env, wait=False, **options)
        wall.until(100)  # llvmpipe is slow to compile a GPU's programs.
        wall.frames(3)
        status = wall.status()
        assert wall.picture().mean() > 10 and wall.stop() == 0
        return status

    status = start(SLOW | dumping(tmp_path))
    assert status["backend"] == "cpu" and "too slow" in status["backend_cause"] and status["faults"] == []

    wrong = FAST | damaged("step.comp", tmp_path / "dump", tmp_path)
    status = start(wrong)
    assert status["backend"] == "cpu" and "draws wrongly" in status["backend_cause"] and "draws wrongly" in status["faults"][0]
    assert record.read_text() == "Pretend GPU\n"

    # Together the shaders take longer than a hang does, and longer than a supervisor waits for a silent kiosk.
    status = start(FAST | {"PRETEND_COMPILE_MS": str(10_000 // len(SHADERS))}, options=["supervise"])
    assert (status["backend"], status["faults"], status["restarts"]) == ("gpu", [], 0)

    assert start(SLOW)["backend"] == "gpu", "the race was run again"
    assert "draws wrongly" in start(wrong | {"force_gl_renderer": "Another GPU"})["backend_cause"]


def test_a_gpu_has_run_all_of_its_programs_before_the_first_frame(gpu, screen, tmp_path):
    log = tmp_path / "programs.txt"
    plain = "look.glow=0", "look.aurora=0", "look.smooth=0"
    (tmp_path / "settings.toml").write_text("\n".join(plain))
    wall = Wall(screen, tmp_path, *LIGHT, "engine.backend=gpu", env=gpu | {"PRETEND_LOG": str(log)})
    assert len(log.read_text().split()) == len(SHADERS)
    for finger in range(12):
        screen.press(finger, 0.08 * (finger + 0.5), 0.2 + 0.6 * (finger % 2))
    wall.command("set", "look.glow=1", "look.smooth=1", "gravity.falloff=1.5", "gravity.swirl=0.2")
    wall.command("set", "picture.file=sunset", "obstacle.file=pegs")
    wall.play(1)
    assert wall.status()["faults"] == []
    assert len(log.read_text().split()) == len(SHADERS)
