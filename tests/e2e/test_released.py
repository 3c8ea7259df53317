"""What 1.0.0 and d114bba offered and stored. These tests and their files stay for good: mend the program, never them."""

import json
import os
import shutil
import signal
import time
import tomllib

import pytest
from PIL import Image
from served import ServedWall
from test_desk import Folder
from wall import LIGHT, PROGRAM, ROOT, Wall, free_port, run, sets, until

RELEASE = ROOT / "tests/released/1.0.0"
KEYS = tomllib.loads((RELEASE / "keys.toml").read_text())
D114BBA = ROOT / "tests/released/d114bba"
# The changelog gives the upgrade step for each.
NEW_DEFAULTS = {"look.colour_by": "hand", "idle.refill": True}
NUMBER = (int, float)
STATUS = {
    str: "version renderer graphics",
    bool: "software_rendering drawing resting effects_reduced attracting settings_open calibrating supervised safe_mode",
    int: "pid gl_objects frames particles contacts stuck_contacts hands restarts",
    NUMBER: "fps render_scale idle_seconds uptime_seconds",
    list: "screens touch_panels faults",
    dict: "frame_ms",
    type(None): "last_touch last_restart",
}


def flat(table, prefix=""):
    pairs = {}
    for key, value in table.items():
        pairs |= flat(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return pairs


def stored(name):
    values = flat(tomllib.loads((RELEASE / "state" / name).read_text()))
    return {key: value for key, value in values.items() if key not in ("format", "name")}


def in_force(places, *assignments):
    result = run("config", *places, *sets(*assignments))
    assert (result.returncode, result.stderr) == (0, "")
    return flat(tomllib.loads(result.stdout))


@pytest.fixture
def places(tmp_path):
    (tmp_path / "settings.toml").write_text("")
    return ["--config", tmp_path / "settings.toml", "--state-dir", tmp_path / "state"]


@pytest.fixture
def old_state(tmp_path):
    return shutil.copytree(RELEASE / "state", tmp_path / "state")


def enter(wall, pin="2468", opens="settings_open", panel=0):
    wall.key("F10")
    for digit in pin:
        x, y = wall.place_of(f"key {digit}")
        wall.tap_at(1 - x, y, panel)  # The panel is mirrored, and its calibration undoes that.
    x, y = wall.place_of("accept")
    assert not wall.status()[opens]
    wall.tap_at(1 - x, y, panel)
    wall.until(**{opens: True})


@pytest.mark.parametrize("release", [RELEASE, D114BBA], ids=lambda folder: folder.name)
def test_every_key_keeps_its_default_and_takes_what_it_took(release, tmp_path, places):
    keys = tomllib.loads((release / "keys.toml").read_text())
    only_in_file = "hours.on_open", "hours.on_close", "hours.program_seconds"
    assert in_force(places).items() >= ({key: values[0] for key, values in keys.items()} | NEW_DEFAULTS).items()
    for turn in range(max(map(len, keys.values()))):
        wanted = {key: values[turn % len(values)] for key, values in keys.items()}
        lines = {key: f"{key}={json.dumps(value)}" for key, value in wanted.items()}
        by_flag = {key: value for key, value in wanted.items() if key not in only_in_file}
        assert in_force(places, *map(lines.get, by_flag)).items() >= by_flag.items()
        (tmp_path / "settings.toml").write_text("\n".join(lines.values()))
        assert in_force(places).items() >= wanted.items()


def test_every_saved_value_is_read_and_outlasts_a_save(screen, tmp_path, places, old_state):
    assert in_force(places).items() >= stored("saved.toml").items()
    wall = Wall(screen, tmp_path, *LIGHT)
    assert wall.status()["faults"] == [] and run("doctor", *places).returncode == 0
    enter(wall)
    wall.tap("page edges", "edge top", "mode open", panel=1)
    assert wall.stop() == 0
    assert in_force(places).items() >= (stored("saved.toml") | {"edges.top.mode": "open"}).items()
    for name in ("pin.json", "calibration.json", "presets/preset-foyer.toml"):
        assert (old_state / name).read_bytes() == (RELEASE / "state" / name).read_bytes()


def test_the_pin_refuses_other_digits_and_its_preset_opens_whole(screen, tmp_path, places, old_state):
    foyer = stored("presets/preset-foyer.toml")
    others = {key: next(value for value in KEYS[key][::-1] if value != foyer[key]) for key in foyer}
    (tmp_path / "settings.toml").write_text("\n".join(f"{key} = {json.dumps(value)}" for key, value in others.items()))
    (old_state / "saved.toml").unlink()
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.key("F10")
    wall.tap("key 2", "key 4", "key 6", "key 9", "accept", panel=1)
    until(lambda: "That is not the PIN." in wall.texts(), "the refusal")
    wall.tap("cancel", panel=1)
    time.sleep(0.3)  # Or the other panel's taps on the same keys are taken for echoes.
    enter(wall)
    wall.tap("page presets", "preset foyer", panel=1)
    until(lambda: in_force(places).items() >= foyer.items(), "all of the preset")


def test_commands_flags_and_exit_codes_with_no_display(tmp_path, places, old_state):
    (tmp_path / "s.toml").write_text("[[hand]]\npath = [[0, 0.2, 0.5], [1, 0.8, 0.5]]\n[[particle]]\nposition = [0.5, 0.5]\n")
    render = ["render", "s.toml", "--frames", 2, "--fps", 30, "--size", "64x36", "--out", "%02d.png", "--dump", "d.csv"]
    for code, arguments in [
        (0, ["--help"]), (0, ["-h"]), (0, ["--version"]), (0, ["config"]), (0, ["config", "--reference"]), (0, ["doctor"]),
        (0, [*render, "--preset", "foyer"]), (0, ["reset-pin"]), (1, ["status"]), (1, ["status", "--json"]),
        (2, ["nonsense"]), (2, ["config", "--json"]), (2, ["config", "--set", "motion.drag=11"]),
    ]:
        assert run(*arguments, *places, cwd=tmp_path).returncode == code, arguments
    assert Image.open(tmp_path / "02.png").size == (64, 36) and not (old_state / "pin.json").exists()
    assert (tmp_path / "d.csv").read_text().startswith("x,y,vx,vy\n")
    for name in "Sticky walls,Bouncy box,Wrap-around,No walls,Tall wall,Calm,Solar flare,Northern lights,Stained glass".split(","):
        assert run(*render, "--preset", name, *places, cwd=tmp_path).returncode == 0, name


@pytest.mark.parametrize("command", [[], ["supervise"]], ids=["kiosk", "supervise"])
def test_the_kiosks_flags_and_the_fields_of_its_status(command, screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, options=[*command, "--windowed", "--size", "320x200", "--calibrate"])
    status = json.loads(run("status", "--json", *wall.places).stdout)
    for kind, fields in STATUS.items():
        for field in fields.split():
            assert isinstance(status[field], kind), field
    assert status["frame_ms"].keys() >= {"p50", "p95", "p99"}
    assert status["calibrating"] and status["supervised"] == bool(command)
    assert [box[2:] for box in wall.windows().values()] == [(320, 200)]
    assert run(*command, *wall.places).returncode == 1, "one folder serves one kiosk"
    assert wall.stop() == 0


@pytest.fixture
def d114bba(tmp_path):
    """A copy of its state folder and its operator's file, in which every file has a new time."""
    return Folder(shutil.copytree(D114BBA, tmp_path / "copy", copy_function=shutil.copyfile))


def printed(name):
    """What d114bba printed, but for the defaults that have changed where nothing was stored."""
    text = (D114BBA / "printed" / name).read_text()
    unstored = {line.split()[0] for line in text.splitlines() if line.endswith("# default")}
    return flat(tomllib.loads(text)) | {key: value for key, value in NEW_DEFAULTS.items() if key in unstored}


def library(state):
    files = [path for folder in ("presets", "pictures") for path in (state / folder).rglob("*") if path.is_file()]
    return {path.relative_to(state).as_posix(): path.read_bytes() for path in files}


def tokens(wall):
    return {"full": wall.command("token").strip(), "read_only": wall.command("token", "--read-only").strip(), "format": 1}


def test_d114bba_every_stored_value_is_in_force_and_so_are_those_that_its_preset_hides(d114bba):
    assert in_force(d114bba.places).items() >= printed("in-force.toml").items()
    d114bba.command("set", "gravity.variety=0.2")
    assert in_force(d114bba.places).items() >= (printed("in-force.toml") | {"gravity.variety": 0.2}).items()
    d114bba.command("unset", "gravity.variety")
    for name, file in ("Evening", "Evening.toml"), ("foyer", "preset-foyer.toml"), ("school", "preset-school.toml"):
        values = flat(tomllib.loads((d114bba.state / "presets" / file).read_text()))
        d114bba.command("preset", name)
        assert (in_force(d114bba.places) | {"name": name, "format": 1}).items() >= values.items()
    d114bba.command("preset", "--none")
    assert in_force(d114bba.places).items() >= printed("without-preset.toml").items()
    assert d114bba.command("usage") == (D114BBA / "printed/usage.csv").read_text()
    assert library(d114bba.state) == library(D114BBA / "state")


def test_d114bba_the_old_defaults_are_kept_where_they_were_written_down(d114bba):
    def looks():
        return [in_force(d114bba.places)[key] for key in NEW_DEFAULTS]

    d114bba.command("preset", "--none")
    assert looks() == ["hand", True]
    d114bba.command("preset", "foyer")
    assert looks()[0] == "speed"
    d114bba.command("preset", "Classic")
    assert looks() == ["speed", False]
    d114bba.command("preset", "--none")
    lines, saved = 'look.colour_by = "speed"\nidle.refill = false\n', d114bba.state / "saved.toml"
    for file in saved, d114bba.config:
        before = file.read_text()
        file.write_text(lines + before)
        d114bba.command("set", "motion.drag=0.7")
        assert looks() == ["speed", False], file
        file.write_text(before)


def test_d114bba_a_wall_starts_with_its_hold_staffs_choice_tokens_pins_and_calibration(screen, d114bba):
    same_day = ["faketime", "--exclude-monotonic", "2027-01-02 22:00:00", PROGRAM]
    port = free_port()
    wall = ServedWall(screen, d114bba.state.parent, "engine.backend=cpu", "kiosk.locked=false", "remote.address=127.0.0.1",
                      f"remote.port={port}", port=port, config=d114bba.config.read_text(), launcher=same_day)
    status = wall.until(preset="Calm", held="awake", open=False, resting=False, faults=[])
    assert tokens(wall) == json.loads((D114BBA / "state/tokens.json").read_text())
    assert [wall.http("GET", "/api/usage", token=token).status for token in (wall.token, wall.read_only)] == [200, 200]
    assert wall.http("POST", "/api/actions/scatter", token=wall.read_only).status == 403
    enter(wall, "1357", "staff_page_open", panel=1)
    wall.tap("resume")
    wall.until(preset="Northern lights", held=None)
    wall.command("do", "wake")
    wall.tap("done")
    wall.until(staff_page_open=False)
    enter(wall, "2468", panel=1)
    os.kill(status["pid"], signal.SIGTERM)


@pytest.mark.parametrize("times", ["kept", "changed"])
def test_d114bba_its_import_is_undone_wholly(d114bba, times):
    record = json.loads((d114bba.state / "before-import/1/record.json").read_text())
    for name, stamp in record["files"].items():
        if stamp and times == "kept":
            os.utime(d114bba.state / name, ns=(0, int(stamp.split()[1]) * 1_000_000))
    untouched = {name: data for name, data in library(d114bba.state).items() if name not in record["files"]}
    replaced = library(d114bba.state / "before-import/1")
    assert len(untouched) == 2 and len(replaced) == 3
    d114bba.command("import", "--undo")
    assert in_force(d114bba.places).items() >= printed("before-import.toml").items()
    assert library(d114bba.state) == untouched | replaced
    d114bba.command("preset", "--none")
    assert [d114bba.setting(key) for key in ("look.glow", "look.palette", "motion.drag")] == ["0.5", '"glacier"', "1"]


def test_d114bba_its_export_imports_whole(tmp_path):
    wall, no_program = Folder(tmp_path), {"hours.on_close": []}
    wall.config.write_text("")
    wall.command("import", D114BBA / "export.zip", "--with", "all")
    assert in_force(wall.places).items() >= (printed("in-force.toml") | no_program).items()
    assert library(wall.state) == library(D114BBA / "state")
    assert tokens(wall) == json.loads((D114BBA / "state/tokens.json").read_text())
    for name in "pin.json", "calibration.json":
        assert (wall.state / name).read_bytes() == (D114BBA / "state" / name).read_bytes()
    wall.command("preset", "--none")
    assert in_force(wall.places).items() >= (printed("without-preset.toml") | no_program).items()
