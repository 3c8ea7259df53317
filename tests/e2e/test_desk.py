"""The commands that run a wall from a desk: on a running one, and on its state folder alone."""

import os
import resource
import shlex
import stat
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from served import png
from wall import GATHERING, LIGHT, PROGRAM, ROOT, Wall, brightest, expect_light_at, on_both_engines, run, until

NOBODY = 65534


class Folder:
    """A wall that is not running."""

    command, setting = Wall.command, Wall.setting

    def __init__(self, folder):
        self.state, self.config = folder / "state", folder / "settings.toml"
        self.places = ["--state-dir", self.state, "--config", self.config]


@pytest.fixture(params=["running", "stopped"])
def wall(request, tmp_path):
    (tmp_path / "settings.toml").write_text("motion.drag = 2\n")
    return Wall(request.getfixturevalue("screen"), tmp_path, *LIGHT) if request.param == "running" else Folder(tmp_path)


def test_set_unset_preset_and_token_follow_the_same_rules_with_a_wall_and_without(wall, tmp_path):
    wall.command("set", "gravity.strength=-0.5", "MOTION.DRAG=3", 'idle.invitation=Größe "<b>" $x', "display.area=[0,0,320,200]")
    assert [wall.setting(key) for key in ("gravity.strength", "motion.drag", "display.area")] == ["-0.5", "3", "[0, 0, 320, 200]"]
    assert wall.setting("idle.invitation") == r'"Größe \"<b>\" $x"'

    before = (wall.state / "saved.toml").read_bytes()
    for words, cause in [(["set", "motion.drag=1", "gravity.strength=9"], "gravity.strength is 9; it must be"),
                         (["set", "motion.drag=1", "gravity.strenght=1"], 'did you mean "gravity.strength"'),
                         (["unset", "motion.drag", "nothing"], 'no setting "nothing"'), (["set"], "needs KEY=VALUE"),
                         (["set", "picture.file=nope.png"], "no such file"), (["set", "remote.key=/nope.pem"], "cannot read it"),
                         (["preset", "Clam"], 'did you mean "Calm"'), (["do", "scater"], 'did you mean "scatter"'),
                         (["usage", "--from", "2027-02-01", "--to", "2027-01-01"], "after"), (["usage", "--to", "soon"], "--to")]:
        done = run(*words, *wall.places)
        assert done.returncode == 2 and cause in done.stderr, (words, done.stderr)
    assert (wall.state / "saved.toml").read_bytes() == before

    wall.command("unset", "motion.drag", "gravity.strength")
    assert [wall.setting("motion.drag"), wall.setting("gravity.strength")] == ["2", "0.12"]
    assert {"Calm", "Black hole"} < set(wall.command("preset").splitlines())
    wall.command("preset", "black", "hole")
    assert "from the preset Black hole" in wall.command("config")
    wall.command("preset", "--none")
    assert "from the preset" not in wall.command("config")

    (tmp_path / "here.png").write_bytes(png())
    wall.command("set", "picture.file=here.png", cwd=tmp_path)
    assert wall.setting("picture.file") == f'"{tmp_path}/here.png"'

    first, watcher = wall.command("token"), wall.command("token", "--read-only")
    assert len(first) == 41 and first != watcher and wall.command("token") == first
    second = wall.command("token", "--new")
    assert second != first and [wall.command("token"), wall.command("token", "--read-only")] == [second, watcher]
    assert stat.S_IMODE((wall.state / "tokens.json").stat().st_mode) == 0o600
    assert second.strip() not in wall.command("config")


def test_what_needs_a_wall_says_so_and_a_change_that_cannot_be_saved_fails(tmp_path):
    wall = Folder(tmp_path)
    wall.config.write_text("")
    for words in (["do", "wake"], ["screenshot", tmp_path / "glass.png"]):
        done = run(*words, *wall.places)
        assert done.returncode == 1 and "no kiosk answers" in done.stderr
    assert os.listdir(tmp_path) == ["settings.toml"]
    wall.state.write_text("a file, where the folder should be")
    done = run("set", "motion.drag=1", *wall.places)
    assert done.returncode == 1 and "cannot be saved" in done.stderr


def test_on_a_full_disk_a_hold_or_a_new_token_fails_and_says_what_a_restart_will_bring(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT)
    old = wall.command("token")
    resource.prlimit(wall.process.pid, resource.RLIMIT_FSIZE, (3, resource.RLIM_INFINITY))
    done = run("do", "sleep", *wall.places)
    assert done.returncode == 1 and "hold.txt: cannot be saved: File too large" in done.stderr and "will go back to" in done.stderr
    assert wall.command("token") == old, "another file's failure is not the token's"
    done = run("token", "--new", *wall.places)
    assert done.returncode == 1 and "the old token will work again" in done.stderr and not done.stdout
    assert wall.status()["held"] == "asleep"
    resource.prlimit(wall.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    until(lambda: run("token", *wall.places).stdout not in ("", old), "the new token to be saved after all")
    assert (wall.state / "hold.txt").read_text() == "asleep\n"


def test_set_saves_what_the_preset_gives_too_and_an_undo_takes_back_only_the_step_that_it_names(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, "schedule.presets=daily Stained glass")
    wall.until(preset="Stained glass")
    wall.command("set", "motion.drag=0.12")
    assert wall.setting("motion.drag") == "0.12"
    mine = wall.status()["undoable_step"]
    wall.command("set", "look.glow=2")
    done = run("do", "undo", "--step", mine, *wall.places)
    assert done.returncode == 2 and "would now take back the change of Glow" in done.stderr
    wall.command("do", "undo", "--step", wall.status()["undoable_step"])
    wall.command("do", "undo", "--step", mine)
    assert wall.setting("motion.drag") == "0.25" and wall.status()["undoable_step"] is None


def test_commands_at_once_lose_nothing_and_take_a_count_that_no_wall_has_timed(tmp_path):
    wall = Folder(tmp_path)
    wall.config.write_text("")
    wanted = {"motion.drag": "1", "look.glow": "2", "look.halo": "3", "particles.count": "8000000", "gravity.swirl": "0.5"}
    commands = [subprocess.Popen([PROGRAM, "set", f"{key}={value}", *wall.places]) for key, value in wanted.items()]
    assert [command.wait(60) for command in commands] == [0] * len(wanted)
    assert {key: wall.setting(key) for key in wanted} == wanted


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as another user")
def test_under_sudo_the_state_stays_its_owners_and_an_export_is_the_callers(tmp_path):
    with tempfile.TemporaryDirectory() as home:
        os.chown(home, NOBODY, NOBODY)
        wall = Folder(Path(home))
        wall.config.write_text("")
        tmp_path.chmod(0o700)
        for words in (["set", "look.glow=2"], ["token"], ["export", tmp_path / "a.zip"], ["import", tmp_path / "a.zip"]):
            wall.command(*words, env={"SUDO_UID": "1234", "SUDO_GID": "1235"})
        assert {(path.stat().st_uid, path.stat().st_gid) for path in [wall.state, *wall.state.rglob("*")]} == {(NOBODY, NOBODY)}
        assert (tmp_path / "a.zip").stat().st_uid == 1234
        (tmp_path / "mine.png").write_bytes(png())
        assert "the wall cannot read it: Permission denied" in run("set", "picture.file=mine.png", *wall.places, cwd=tmp_path).stderr


@on_both_engines
def test_a_screenshot_is_what_is_on_the_glass_also_asleep(screen, tmp_path):
    wall = Wall(screen, tmp_path, *GATHERING)

    def screenshot():
        wall.command("screenshot", tmp_path / "glass.png")
        return np.asarray(Image.open(tmp_path / "glass.png"))

    screen.press(1, 0.75, 0.25)
    expect_light_at(wall, 0.75, 0.25)
    assert screenshot().shape == (360, 640, 3) and brightest(screenshot()) == pytest.approx((0.75, 0.25), abs=0.01)
    wall.command("set", "display.rotation=90")
    screen.move(1, 0.752, 0.25)
    until(lambda: brightest(screenshot()) == pytest.approx((0.25, 0.25), abs=0.01), "the light under the finger, upright")
    assert screenshot().shape == (640, 360, 3)
    screen.release(1)
    wall.until(contacts=0)
    wall.command("do", "sleep")
    wall.until(resting=True)
    until(lambda: wall.picture().max() == 0, "the screen to fade out")
    assert screenshot().max() == 0
    wall.command("do", "wake")
    until(lambda: wall.picture().max() > 0, "the picture to come back")


@pytest.mark.parametrize("options", [[], ["supervise"]])
def test_a_hold_outlasts_restarts_which_are_no_failures(screen, tmp_path, options):
    closed = [f"hours.{day}day=closed" for day in "mon tues wednes thurs fri satur sun".split()]
    wall = Wall(screen, tmp_path, *LIGHT, "hours.enabled=true", *closed, options=options, wait=False)
    wall.until(resting=True, held=None)
    wall.command("do", "wake")
    for _ in range(3 if options else 1):
        wall.command("set", "look.glow=2")
        wall.until(resting=False, undoable="the change of Glow")
        wall.command("do", "restart")
        status = wall.until(undoable=None, held="awake", resting=False)
        wall.command("unset", "look.glow")
    assert not status["safe_mode"] and status["restarts"] == 3 * len(options) and "do resume" in status["remarks"][0]
    wall.command("do", "undo")
    assert wall.setting("look.glow") == "2"
    wall.command("do", "resume")
    wall.until(resting=True, held=None, remarks=[])
    assert wall.stop() == 0


def test_bash_completes_commands_keys_choices_and_presets(tmp_path):
    (tmp_path / "presets").mkdir()
    (tmp_path / "presets/odd.toml").write_text('name = "Zed $(touch made)"')

    def offers(line):
        line = f"{PROGRAM} --state-dir {tmp_path} {line}"
        script = f"""source /usr/share/bash-completion/bash_completion; source {ROOT}/packaging/linux/gravwall.bash
            COMP_LINE={shlex.quote(line)}; COMP_POINT=${{#COMP_LINE}}; COMP_WORDS=({shlex.join(line.replace("=", " = ").split(" "))})
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _gravwall; printf '%s\\n' "${{COMPREPLY[@]}}" """
        return subprocess.run(["bash", "-c", script], capture_output=True, text=True, check=True, cwd=tmp_path).stdout.split("\n")[:-1]

    commands = run("nothing").stderr.split("(")[1].rstrip(")\n").split(", ")
    assert sorted(offers("")) == commands
    assert offers("do re") == ["resume", "restart"] and offers("token --n") == ["--new"]
    assert offers("import a.zip --with lock,n") == ["lock,network"]
    assert offers("set gravity.st") == ["gravity.strength="] and offers("unset look.gl") == ["look.glow"]
    assert offers("set edges.top.mode=b") == ["bounce"] and offers("set osc.enabled=t") == ["true"]
    assert shlex.split(offers("preset Z")[0]) == ["Zed $(touch made)"] and not (tmp_path / "made").exists()
    assert offers("render --frames 3 --preset Ca") == ["Calm"] and offers("--set motion.drag=99 --size 3x3 sup") == ["supervise"]
    assert offers("render --d") == ["--dump"] and offers("import --u") == ["--undo"]
