"""What an import brings, and what it brings only when it is asked to."""

import random
import re
import zipfile
from pathlib import Path

import pytest
from test_transfer import furnished, in_force, zipped
from wall import LIGHT, ROOT, Wall, free_port, free_udp_port, run, until

ENGINE = "cpu"
RELEASED = ROOT / "tests/released/1.0.0/state"
FILES = {"pin": "pin.json", "token": "tokens.json", "calibration": "calibration.json"}
# For each key, the part that it needs, and two values that are not its default.
KEYS = {
    "remote.enabled": ("network", "true", "true"), "remote.port": ("network", "9001", "9002"),
    "remote.certificate": ("network", '"/a.pem"', '"/b.pem"'), "osc.enabled": ("network", "true", "true"),
    "tuio.enabled": ("network", "true", "true"), "tuio.address": ("network", '"127.0.0.2"', '"127.0.0.3"'),
    "kiosk.locked": ("lock", "true", "true"), "kiosk.knock_corner": ("lock", '"top-left"', '"top-right"'),
    "look.flash_guard": ("all", "false", "false"), "motion.drag": (None, "2", "3"), "display.rotation": (None, "90", "180"),
    "hours.monday": (None, '"closed"', '"10:00-17:00"'), "touch.ignore": ("calibration", "[[0, 0, 0.1, 1]]", "[[0.5, 0, 0.2, 1]]"),
}


def values(wall):
    return dict(line.split(" = ", 1) for line in in_force(wall))


def toml(lines):
    return "".join(f"{key} = {value}\n" for key, value in lines.items())


def imported(wall, *words):
    done = run("import", *words, *wall.places)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


def stored(wall):
    return {part: (wall.state / name).read_bytes() for part, name in FILES.items()}


def with_secrets(folder, padding, saved):
    files = {name: (RELEASED / name).read_bytes() + padding for name in ("pin.json", "calibration.json")}
    wall = furnished(folder, **files, **{"saved.toml": saved + "format = 1\n"})
    wall.command("token")
    return wall


@pytest.fixture
def careless(tmp_path):
    """The export of a wall that is as open as can be."""
    wall = with_secrets(tmp_path / "careless", b" ", f"""
remote.enabled = true\nremote.port = {free_port()}\nosc.enabled = true\nosc.port = {free_udp_port()}
tuio.enabled = true\ntuio.port = {free_udp_port()}\nlook.flash_guard = false\nmotion.drag = 2\n""")
    (tmp_path / "stick").mkdir()
    wall.archive = tmp_path / "stick/careless.zip"
    wall.command("export", wall.archive, "--with", "all")
    return wall


@pytest.fixture
def careful(tmp_path):
    return with_secrets(tmp_path / "careful", b"", 'kiosk.locked = true\nremote.certificate = "/wall.pem"\n')


def test_a_plain_import_weakens_nothing_and_lists_what_it_left_out_and_with_all_it_is_whole(careless, careful):
    before, files = values(careful), stored(careful)
    said = imported(careful, careless.archive)
    assert values(careful) == before | {"motion.drag": "2"} and stored(careful) == files
    assert "Imported the settings, 0 presets and 0 pictures." in said and "changed: motion.drag\n" in said
    assert dict(re.findall(r"left out without --with (\w+): (.*)", said)) == {
        "network": "tuio.enabled, tuio.port, remote.enabled, remote.port, remote.certificate, osc.enabled, osc.port",
        "lock": "kiosk.locked", "all": "look.flash_guard"} | FILES

    said = imported(careful, careless.archive, "--with", "lock,token")
    assert [part for part in FILES if stored(careful)[part] != files[part]] == ["token"] and "and the token." in said
    imported(careful, careless.archive, "--with", "network,lock,pin,token,calibration")
    assert values(careful) == values(careless) | {"look.flash_guard": "true"} and stored(careful) == stored(careless)
    assert "left out" not in imported(careful, careless.archive, "--with", "all")
    assert values(careful) == values(careless)


def test_a_part_that_is_misspelt_or_not_in_the_archive_is_named(careful, tmp_path):
    archive, files = zipped(tmp_path / "a.zip", {"settings.toml": "format = 1"}), stored(careful)
    for words, cause in [([archive, "--with", "netwrok"], 'did you mean "network"'), (["--undo", "--with", "pin"], "takes no --with")]:
        done = run("import", *words, *careful.places)
        assert done.returncode == 2 and cause in done.stderr
    assert "the archive holds no pin" in imported(careful, archive, "--with", "all") and stored(careful) == files


def test_nothing_comes_in_by_way_of_a_preset(careful, tmp_path):
    weak = {"look.flash_guard": "false", "kiosk.locked": "false", "osc.enabled": "true"}
    before = values(careful)
    for layer in ("sets", "hides"):
        record = {f"chosen_preset.{part}.{key}": value for key, value in weak.items() for part in {"sets", layer}}
        settings = toml(weak | record | {"chosen_preset.name": '"Calm"', "format": "1"})
        assert "--with all: look.flash_guard" in imported(careful, zipped(tmp_path / "a.zip", {"settings.toml": settings}))
        assert values(careful) == before
        careful.command("preset", "--none")
        assert values(careful) == before
    files = {"settings.toml": 'schedule.presets = ["mon-sun Weak"]\nformat = 1', "presets/Weak.toml": toml(weak)}
    done = run("import", zipped(tmp_path / "a.zip", files), *careful.places)
    assert done.returncode == 2 and "look.flash_guard does not belong in a preset" in done.stderr


@pytest.mark.parametrize("seed", range(8))
def test_every_value_after_an_import_is_that_of_the_rules(seed, tmp_path):
    chance = random.Random(seed)

    def layer():
        return {key: chance.choice(both) for key, (_, *both) in KEYS.items() if chance.random() < 0.4}

    their_file, their_own, our_file, our_own = layer(), layer(), layer(), layer()
    source = furnished(tmp_path / "source", toml(their_file), **{"saved.toml": toml(their_own) + "format = 1"})
    target = furnished(tmp_path / "target", toml(our_file), **{"saved.toml": toml(our_own) + "format = 1"})
    asked = [[], ["network"], ["lock", "pin"], ["all"]][seed % 4]
    source.command("export", tmp_path / "a.zip")
    target.command("import", tmp_path / "a.zip", *[word for part in asked for word in ("--with", part)])

    wanted = their_file | our_file | their_own
    for key, (part, *_) in KEYS.items():
        guard_is_off = key == "look.flash_guard" and key in our_file | our_own
        if part and not {part, "all"} & set(asked) and not guard_is_off:
            wanted.pop(key, None)
            wanted |= {each: value for each, value in (our_file | our_own).items() if each == key}
    assert values(target) == values(furnished(tmp_path / "model", toml(wanted)))


def test_a_restore_leaves_the_present_operators_file_in_force(tmp_path):
    wall = furnished(tmp_path / "wall", 'hours.monday = "10:00-17:00"\npicture.text = "Old"\nlook.glow = 3\nmotion.drag = 2')
    wall.command("set", "motion.drag=3")
    wall.command("preset", "Galaxy")
    wall.command("export", tmp_path / "a.zip")
    wall.config.write_text('hours.monday = "closed"\npicture.file = "new.png"\nlook.glow = 2\nmotion.drag = 4')
    assert "picture.file, picture.text, hours.monday" in imported(wall, tmp_path / "a.zip", "--with", "all")
    wall.command("preset", "--none")
    keys = "hours.monday", "picture.text", "look.glow", "motion.drag"
    assert [values(wall)[key] for key in keys] == ['"closed"', '""', "2", "3"]

    # An archive without the record, as earlier programs wrote it, is all the operator's own.
    settings = zipfile.ZipFile(tmp_path / "a.zip").read("settings.toml").decode()
    imported(wall, zipped(tmp_path / "b.zip", {"settings.toml": re.sub(r"from_operator_file = .*\n", "", settings)}))
    assert wall.setting("hours.monday") == '"10:00-17:00"'


def test_what_came_from_an_operators_file_also_gives_way_to_a_line_that_is_written_after_the_import(tmp_path):
    source = furnished(tmp_path / "source", 'hours.monday = "10:00-17:00"\nlook.glow = 3\nlook.halo = 2')
    second, third = furnished(tmp_path / "second"), furnished(tmp_path / "third")
    for giver, taker in (source, second), (second, third):
        giver.command("export", tmp_path / "a.zip")
        taker.command("import", tmp_path / "a.zip")
    third.command("preset", "Calm")
    third.command("preset", "--none")
    third.command("set", "look.glow=3")
    third.config.write_text('hours.monday = "closed"\nlook.glow = 2')
    assert [third.setting(key) for key in ("hours.monday", "look.glow", "look.halo")] == ['"closed"', "3", "2"]
    third.command("unset", "look.halo")
    assert third.setting("look.halo") != "2"


def ports_of(pid):
    """The ports of its sockets for TCP and UDP."""
    sockets = {entry.resolve().name for entry in Path(f"/proc/{pid}/fd").iterdir()}
    tables = [path for name in ("tcp", "tcp6", "udp", "udp6") if (path := Path(f"/proc/{pid}/net/{name}")).exists()]
    rows = [line.split() for table in tables for line in table.read_text().splitlines()[1:]]
    return {int(row[1].split(":")[1], 16) for row in rows if f"socket:[{row[9]}]" in sockets}


def test_no_switch_that_there_is_opens_a_port_in_a_plain_import(screen, tmp_path):
    """A new setting that opens a port fails this until it is among the keys of a part."""
    wall = Wall(screen, tmp_path, *LIGHT)
    switches = {key: "true" for key, value in values(wall).items() if value == "false" and key != "hours.enabled"}
    ports = {"remote.port": free_port(), "remote.phone_port": free_port(), "osc.port": free_udp_port(), "tuio.port": free_udp_port()}
    archive = zipped(tmp_path / "a.zip", {"settings.toml": toml(switches | ports | {"format": 1})})
    wall.command("import", archive)
    wall.frames(10)
    assert ports_of(wall.status()["pid"]) == set()
    wall.command("import", archive, "--with", "network")
    until(lambda: ports_of(wall.status()["pid"]) == set(ports.values()), "the ports to open")


def test_the_panel_brings_only_what_is_ticked_and_lists_the_rest(screen, careless, careful, tmp_path):
    (careful.state / "pin.json").unlink()
    wall = Wall(screen, tmp_path / "careful", *LIGHT, env={"GRAVWALL_STICKS": str(tmp_path / "stick")})
    token = wall.command("token")

    def after(*ticks):
        wall.tap("import careless.zip", *ticks, "accept", panel=1)
        message = until(lambda: (item := wall.find("about stick")) and "Imported" in item["text"] and item, "the import")
        assert not message["truncated"]
        return message["text"].partition("not ticked: ")[2].rstrip(".").split(", ")

    # The calibrations turn the first panel, so all is done on the second.
    wall.knock(down=lambda: screen.press(91, 0.02, 0.97, 1), up=lambda: screen.release(91, 1))
    wall.tap("page actions", "stick", "import careless.zip", "with all", "cancel", panel=1)
    assert {"Web remote", "Lock-down", "PIN", "Tokens", "Calibration", "Flash guard"} < set(after())
    assert [wall.setting("motion.drag"), wall.setting("kiosk.locked"), wall.command("token")] == ["2", "true", token]
    assert after("with all", "with token") == ["Tokens", "Flash guard"]
    assert [wall.setting("look.flash_guard"), wall.setting("kiosk.locked"), wall.command("token")] == ["true", "false", token]
    assert after("with all") == [""]
    assert values(wall) == values(careless) and stored(wall) == stored(careless)
