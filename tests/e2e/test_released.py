"""What release 1.0.0 offered and stored. These tests and their files stay for good: mend the program, never them."""

import json
import shutil
import tomllib

import pytest
from PIL import Image
from wall import LIGHT, ROOT, Wall, run, sets, until

RELEASE = ROOT / "tests/released/1.0.0"
KEYS = tomllib.loads((RELEASE / "keys.toml").read_text())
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


def enter(wall):
    wall.key("F10")
    for digit in "2468":
        x, y = wall.place_of(f"key {digit}")
        wall.tap_at(1 - x, y)  # The panel is mirrored, and its calibration undoes that.
    x, y = wall.place_of("accept")
    assert not wall.status()["settings_open"]
    wall.tap_at(1 - x, y)
    wall.until(settings_open=True)


def test_every_key_keeps_its_default_and_takes_what_it_took(tmp_path, places):
    assert in_force(places).items() >= {key: values[0] for key, values in KEYS.items()}.items()
    for turn in range(1, max(map(len, KEYS.values()))):
        wanted = {key: values[turn % len(values)] for key, values in KEYS.items()}
        lines = [f"{key}={json.dumps(value)}" for key, value in wanted.items()]
        assert in_force(places, *lines).items() >= wanted.items()
        (tmp_path / "settings.toml").write_text("\n".join(lines))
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
