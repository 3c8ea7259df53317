"""What the undo of an import brings back, leaves alone and keeps aside, also when it is cut short."""

import datetime
import itertools
import json
import os
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

import pytest
from served import png
from test_desk import Folder
from test_transfer import furnished, zipped
from wall import PROGRAM, run

MOVES = "/^rename"  # The system calls.
OWN = {"pictures/seal.png": png("green"), "presets/own.toml": b'name = "Foyer"\nlook.glow = 1\n'}
THEIRS = {"pictures/seal.png": png("red"), "presets/foyer.toml": b'name = "Foyer"\nlook.glow = 2\n',
          "pictures/new.png": png("blue"), "pictures/hall/a.png": png("gray"), "pictures/night.png": png("white"),
          "presets/night.toml": b'name = "Night"\npicture.file = "night.png"\n'}


def library(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for kind in ("pictures", "presets") for path in (folder / kind).rglob("*") if path.is_file()}


def bring(wall, files, settings=""):
    done = run("import", zipped(wall.state.parent / "a.zip", files | {"settings.toml": settings + "\nformat = 1\n"}), *wall.places)
    assert done.returncode == 0, done.stderr
    return done.stderr


def undo(wall):
    done = run("import", "--undo", *wall.places)
    assert done.returncode == 0, done.stderr
    return done.stderr


def copy_of(wall, folder, keeps_times=False):
    shutil.copytree(wall.state.parent, folder, copy_function=shutil.copy2 if keeps_times else shutil.copy)
    return Folder(folder)


@pytest.fixture
def wall(tmp_path):
    made = furnished(tmp_path / "wall", **OWN)
    bring(made, THEIRS)
    return made


def test_an_undo_that_is_killed_or_fails_finishes_when_it_is_run_again_and_goes_no_further(tmp_path):
    wall = furnished(tmp_path / "wall", **OWN)
    bring(wall, {}, 'hours.monday = "closed"')
    bring(wall, {"pictures/seal.png": png("red")}, "look.glow = 2")
    for call in itertools.count(1):
        copy = copy_of(wall, tmp_path / str(call), keeps_times=True)
        harm = "error=ENOSPC" if call % 4 == 0 else "signal=KILL"
        trace = ["strace", "-qq", "-o", os.devnull, "-e", f"trace={MOVES}", "-e", f"inject={MOVES}:{harm}:when={call}"]
        if subprocess.run([*trace, PROGRAM, "import", "--undo", *copy.places], capture_output=True).returncode == 0:
            break
        if call % 2 == 1:
            copy.command("export", tmp_path / "b.zip")
            with zipfile.ZipFile(tmp_path / "b.zip") as archive:
                is_undone = b"closed" in archive.read("settings.toml")
                assert archive.read("pictures/seal.png") == png("green" if is_undone else "red"), call
        undo(copy)
        assert library(copy.state) == OWN and '"closed"' in (copy.state / "saved.toml").read_text(), call
        assert os.listdir(copy.state / "before-import") == ["1"], call
    assert call > 5


def test_an_import_is_undone_wholly_in_a_copy_of_the_folder(tmp_path):
    wall = furnished(tmp_path / "wall", **OWN)
    bring(wall, THEIRS | {"pictures/large.png": png() + bytes(range(256)) * 400})
    copy = copy_of(wall, tmp_path / "copy")
    assert undo(copy) == ""
    assert library(copy.state) == OWN and not (copy.state / "kept").exists()


def test_a_file_that_was_replaced_stays_whatever_its_time_and_its_original_is_kept_and_named(wall):
    mine = {"pictures/seal.png": png("yellow"), "presets/foyer.toml": THEIRS["presets/foyer.toml"].replace(b"2", b"3")}
    for name, data in mine.items():
        time = (wall.state / name).stat().st_mtime_ns
        (wall.state / name).write_bytes(data)
        os.utime(wall.state / name, ns=(time, time))
    said = undo(wall)
    assert library(wall.state) == mine and library(wall.state / "kept") == OWN
    assert all(f"is kept as {wall.state}/kept/{name}" in said for name in OWN)


def test_an_original_outlasts_the_five_imports_that_can_be_undone(wall):
    said = [bring(wall, THEIRS) for _ in range(6)]
    assert [f"{wall.state}/kept/pictures/seal.png" in text for text in said] == [False] * 4 + [True, False]
    for _ in range(5):
        undo(wall)
    assert library(wall.state) == THEIRS and library(wall.state / "kept") == OWN, "and no copy of what the wall has"
    done = run("import", "--undo", *wall.places)
    assert done.returncode == 2 and f"{wall.state}/kept" in done.stderr


NIGHT = ["presets/night.toml", "pictures/night.png"]
STAFF_DAY = (datetime.datetime.now() - datetime.timedelta(hours=5)).date().isoformat()


@pytest.mark.parametrize("words, files, staying", [
    (["set", 'schedule.presets=["mon NIGHT"]'], {}, NIGHT),
    (["preset", "Night"], {}, NIGHT),
    (None, {"settings.toml": 'schedule.presets = ["mon Night"]'}, NIGHT),
    (None, {"state/today.json": json.dumps({"day": STAFF_DAY, "instead_of": "", "preset": "Night"})}, NIGHT),
    (["set", "obstacle.file=new.png", "picture.file=hall"], {}, ["pictures/new.png", "pictures/hall/a.png"]),
    (None, {"settings.toml": 'picture.file = "state/pictures/new.png"'}, ["pictures/new.png"]),
    (None, {"state/presets/mine.toml": 'obstacle.file = "new.png"'}, ["pictures/new.png"]),
    (["set", "picture.file=seal.png", 'schedule.presets=["mon Foyer"]'], {}, []),
], ids=["scheduled", "chosen", "scheduled-in-file", "by-staff", "shown", "shown-in-file", "in-a-preset", "has-an-original"])
def test_what_has_been_put_to_use_stays(wall, words, files, staying):
    if words:
        wall.command(*words)
    for name, text in files.items():
        (wall.state.parent / name).write_text(text)
    added = {name: data for name, data in library(wall.state).items() if name not in THEIRS}
    said = undo(wall)
    assert library(wall.state) == OWN | added | {name: THEIRS[name] for name in staying}
    assert all(f"{name} stays" in said for name in staying)


def test_what_only_hid_a_preset_or_a_picture_that_was_in_use_before_goes(tmp_path):
    wall = furnished(tmp_path / "wall", 'schedule.presets = ["mon Calm"]\npicture.file = "slides"', **{"pictures/slides/a.png": png()})
    before = library(wall.state)
    bring(wall, {"presets/calm.toml": 'name = "Calm"', "pictures/slides/b.png": png("blue")})
    undo(wall)
    assert library(wall.state) == before


def test_a_record_without_checksums_loses_no_edit_of_the_same_size(wall, tmp_path):
    path, edited = wall.state / "before-import/1/record.json", THEIRS["presets/foyer.toml"].replace(b"2", b"3")
    record = json.loads(path.read_text())
    path.write_text(json.dumps(record | {"files": {name: " ".join(text.split()[:2]) for name, text in record["files"].items()}}))
    (wall.state / "presets/foyer.toml").write_bytes(edited)
    copy = copy_of(wall, tmp_path / "copy")
    undo(wall)
    assert (wall.state / "presets/foyer.toml").read_bytes() == edited
    assert "kept/presets/foyer.toml" in undo(copy)
    assert library(copy.state) == OWN and (copy.state / "kept/presets/foyer.toml").read_bytes() == edited


def test_the_pictures_may_be_on_another_disk(tmp_path):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as elsewhere:
        if os.stat(elsewhere).st_dev == tmp_path.stat().st_dev:
            pytest.skip("there is no second file system")
        wall = furnished(tmp_path / "wall", **OWN)
        (wall.state / "pictures").symlink_to(Path(shutil.move(wall.state / "pictures", elsewhere)))
        bring(wall, THEIRS)
        assert library(wall.state) == THEIRS
        undo(wall)
        assert library(wall.state) == OWN


def test_a_wrong_try_at_an_imported_pin_does_not_keep_the_walls_own_from_coming_back(wall):
    own, theirs = ({"format": 1, "hash": digit * 64, "salt": "s", "rounds": 1} for digit in "12")
    pin = wall.state / "pin.json"
    pin.write_text(json.dumps(own))
    wall.command("import", zipped(wall.state.parent / "a.zip", {"pin.json": json.dumps(theirs), "settings.toml": "format = 1"}),
                 "--with", "pin")
    pin.write_text(json.dumps(theirs | {"wrong": 1, "last_wrong": 5}))
    assert "stays" not in undo(wall) and json.loads(pin.read_text()) == own


def test_an_undo_does_not_point_at_a_picture_that_has_been_deleted_since(wall):
    wall.command("set", "picture.file=seal.png", "look.halo=2")
    bring(wall, {}, 'picture.file = "star"')
    (wall.state / "pictures/seal.png").unlink()
    assert "no longer there" in undo(wall)
    assert [wall.setting("picture.file"), wall.setting("look.halo")] == ['"star"', "2"]
