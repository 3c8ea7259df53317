"""Export and import: by command, and on the panel with a stick."""

import io
import json
import os
import shutil
import stat
import tarfile
import zipfile

import pytest
from PIL import Image
from served import png
from test_desk import Folder
from wall import LIGHT, ROOT, Wall, run, until

SETTINGS = "gravity.strength = 1.5\nformat = 1\n"


def furnished(folder, config="", **files):
    wall = Folder(folder)
    wall.state.mkdir(parents=True)
    wall.config.write_text(config)
    for name, data in files.items():
        (wall.state / name).parent.mkdir(parents=True, exist_ok=True)
        (wall.state / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return wall


def belongings(wall):
    names = [path for pattern in ("presets/*", "pictures/**/*", "pin.json", "importing-*") for path in wall.state.glob(pattern)]
    return {str(path.relative_to(wall.state)): path.is_file() and path.read_bytes() for path in names} | {"config": in_force(wall)}


def in_force(wall):
    return [line.split(" # ")[0].strip() for line in wall.command("config").splitlines() if not line.startswith("#")]


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


@pytest.fixture
def source(tmp_path):
    released = ROOT / "tests/released/1.0.0/state"
    wall = furnished(tmp_path / "source", 'motion.drag = 2\nobstacle.file = "beside.png"', **{
        "pictures/logo.png": png("red"), "pictures/Säle/Größe 日本.png": png("blue"),
        "presets/foyer.toml": '# Mine\nname = "Foyer"\nlook.glow = 2\n',
        "pin.json": (released / "pin.json").read_bytes(), "calibration.json": (released / "calibration.json").read_bytes()})
    (tmp_path / "source/beside.png").write_bytes(png("white"))
    wall.command("set", "picture.file=logo.png", "look.glow=3")
    wall.command("preset", "Foyer")
    wall.command("token")
    return wall


@pytest.fixture
def target(tmp_path):
    wall = furnished(tmp_path / "target", **{"pictures/logo.png": png("green"), "pictures/kept.png": png("gray"),
                                             "presets/other-file.toml": 'name = "FOYER"\n', "presets/kept.toml": "look.halo = 2\n"})
    wall.command("set", "look.halo=0")
    return wall


@pytest.mark.parametrize("name", ["wall.zip", "wall.tar.gz"])
def test_an_import_makes_a_wall_like_another_and_is_undone_whole(source, target, tmp_path, name):
    before, archive, bare = belongings(target), tmp_path / name, {"LC_ALL": "C"}
    assert "the settings, 1 preset and 3 pictures" in source.command("export", archive, env=bare)
    names = zipfile.ZipFile(archive).namelist() if name.endswith("zip") else tarfile.open(archive).getnames()
    assert sorted(names) == ["pictures/Säle/Größe 日本.png", "pictures/beside.png", "pictures/logo.png", "presets/foyer.toml",
                             "settings.toml"]
    target.command("import", archive, env=bare)
    kept = {key: value for key, value in before.items() if "kept" in key} | {"pictures/beside.png": png("white")}
    assert belongings(target) == {key: value for key, value in belongings(source).items() if key != "pin.json"} | kept
    target.command("preset", "--none")
    assert target.setting("look.glow") == "3", "what lay beneath the preset came too"

    target.command("import", "--undo")
    assert belongings(target) == before
    done = run("import", "--undo", *target.places)
    assert done.returncode == 2 and "no import to undo" in done.stderr


def test_imports_are_undone_in_turn_and_never_at_the_cost_of_later_work_or_a_revoked_token(source, target, tmp_path):
    source.command("export", tmp_path / "a.zip", "--with", "token,pin")
    (target.state / "pin.json").write_bytes((source.state / "pin.json").read_bytes() + b" ")
    target.command("token")
    for _ in range(2):
        target.command("import", tmp_path / "a.zip", "--with", "token,pin")
    target.command("import", "--undo")
    token = target.command("token", "--new")
    target.command("reset-pin")
    target.command("set", "picture.file=Säle")
    (target.state / "presets/foyer.toml").write_text("look.glow = 1")
    assert "presets/foyer.toml stays as it is" in run("import", "--undo", *target.places).stderr
    assert (target.state / "pictures/logo.png").read_bytes() == png("green") and target.setting("look.halo") == "0"
    assert target.command("token") == token and not (target.state / "pin.json").exists()
    assert (target.state / "presets/foyer.toml").read_text() == "look.glow = 1" and list(target.state.glob("pictures/Säle/*"))


def test_an_import_says_what_it_changed_and_leaves_a_remote_that_is_on_alone(target, tmp_path):
    archive = zipped(tmp_path / "a.zip", {"settings.toml": "remote.enabled = true\nremote.port = 9\n" + SETTINGS})
    said = run("import", archive, "--with", "network", *target.places).stderr
    assert "changed: gravity.strength, look.halo, remote.enabled, remote.port\n" in said
    target.command("set", f"remote.key={archive}", "remote.port=10")
    assert "--with network: remote.port, remote.key\n" in run("import", archive, *target.places).stderr
    assert [target.setting("remote.port"), target.setting("remote.key")] == ["10", f'"{archive}"']


def test_secrets_go_only_when_asked_for_and_stay_private(source, target, tmp_path):
    source.command("export", tmp_path / "a.zip", "--with", "pin, token", "--with", "calibration")
    assert "the calibration, the PIN and the token" in target.command("import", tmp_path / "a.zip", "--with", "all")
    assert target.command("token") == source.command("token")
    for path in (tmp_path / "a.zip", target.state / "pin.json", target.state / "tokens.json"):
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert json.loads((target.state / "calibration.json").read_text())["panels"]


def test_an_archive_that_a_file_manager_has_packed_again_is_taken(target, tmp_path):
    files = {"wall/": "", "wall/settings.toml": SETTINGS.replace("\n", "\r\n").encode("utf-8-sig"), "wall/.DS_Store": "x",
             "__MACOSX/wall/._settings.toml": "x", "wall\\pictures\\NEW.PNG": png(), "wall/pictures/Thumbs.db": "x"}
    assert "0 presets and 1 picture" in target.command("import", zipped(tmp_path / "a.zip", files))
    assert target.setting("gravity.strength") == "1.5" and (target.state / "pictures/NEW.PNG").read_bytes() == png()


def test_a_bad_archive_is_refused_with_its_cause_and_changes_nothing(target, tmp_path):
    good = {"settings.toml": SETTINGS, "pictures/logo.png": png("blue")}
    whole = zipped(tmp_path / "whole.zip", good).read_bytes()
    link = io.BytesIO()
    with tarfile.open(fileobj=link, mode="w") as archive:
        entry = tarfile.TarInfo("pictures/link.png")
        entry.type, entry.linkname = tarfile.SYMTYPE, str(tmp_path / "whole.zip")
        archive.addfile(entry)
    cases = [(good | {"../escaped.toml": "x"}, "leads out"), (good | {f"{tmp_path}/escaped.png": png()}, "leads out"),
             (good | {"pictures\\..\\..\\escaped.png": png()}, "leads out"), (good | {"pictures/C:x.png": png()}, "not every system"),
             (good | {"logs/kiosk.log": "x"}, "does not belong"), (good | {"pictures/cut.png": png()[:40]}, "pictures/cut.png"),
             (good | {"settings.toml": "gravity.strength = 9\nformat = 1"}, "settings.toml:1: gravity.strength is 9"),
             (good | {"settings.toml": "gravity.strength = 1\n"}, "cut short"), (good | {"presets/a.toml": "glow ="}, "presets/a.toml:1"),
             (good | {"pin.json": "{}"}, "pin.json"), (good | {"x/settings.toml": SETTINGS}, "twice"),
             (good | {"presets/bomb.toml": bytes(2 << 20)}, "larger than the limit"), ({"pictures/a.png": png()}, "no settings.toml"),
             (whole[:whole.index(b"PK\x01\x02")], "cut short"), (whole[:50] + b"?" + whole[51:], "damaged"), (b"", "no zip or tar"),
             (b"gravity.strength = 1", "no zip or tar"), (link.getvalue(), "is a link")]
    before, path = belongings(target), tmp_path / "bad.zip"
    for contents, cause in cases:
        path.write_bytes(contents) if isinstance(contents, bytes) else zipped(path, contents)
        done = run("import", path, *target.places)
        assert done.returncode == 2 and cause in done.stderr and "bad.zip" in done.stderr, (cause, done.stderr)
    assert belongings(target) == before and not list(tmp_path.rglob("escaped*"))


def test_an_export_names_what_it_leaves_out_and_can_be_imported(source, target, tmp_path):
    (source.state / "pictures/cut.png").write_bytes(png()[:40])
    (source.state / "presets/bad.toml").write_text("look.glow = 99")
    done = run("export", tmp_path / "a.zip", *source.places)
    assert done.returncode == 0 and "cut.png" in done.stderr and "bad.toml:1" in done.stderr
    target.command("import", tmp_path / "a.zip")


def test_a_running_wall_takes_an_import_at_once_and_undoes_one_from_before_its_start(screen, source, target, tmp_path):
    before = belongings(target)
    source.command("export", tmp_path / "a.zip")
    target.command("import", tmp_path / "a.zip")
    wall = Wall(screen, tmp_path / "target", *LIGHT)
    for again in (False, True):
        if again:
            wall.command("import", tmp_path / "a.zip")
        assert [wall.status()[key] for key in ("preset", "undoable", "faults")] == ["Foyer", "the import", []]
        assert wall.command("preset").splitlines()[:2] == ["Foyer", "kept"]
        wall.command("do", "undo")
        assert belongings(wall) == before and wall.status()["undoable"] is None


def test_the_panel_exports_to_a_stick_and_imports_from_one(screen, source, target, tmp_path):
    stick, before = tmp_path / "stick", belongings(target)
    wall = Wall(screen, tmp_path / "target", *LIGHT, env={"GRAVWALL_STICKS": str(stick)})

    def says(words):
        until(lambda: words in wall.find("about stick")["text"], words)

    wall.open()
    wall.tap("page actions", "stick")
    says("Plug in")
    stick.mkdir()
    source.command("export", stick / "foyer.zip")
    (stick / "holiday.zip").write_text("no archive")
    wall.tap("export")
    says("Exported the settings, 2 presets and 2 pictures")
    (made,) = stick.glob("gravwall-*.zip")
    assert zipfile.ZipFile(made).read("pictures/logo.png") == png("green")

    wall.tap("import holiday.zip", "accept")
    says("no zip or tar")
    wall.tap("import foyer.zip", "accept")
    says("Imported")
    assert wall.setting("look.glow") == "2"
    shutil.rmtree(stick)
    wall.tap("undo step")
    until(lambda: belongings(wall) == before, "the import to be undone")
    assert not os.path.exists(wall.state / "before-import")


def test_an_export_compresses_only_the_pictures_that_gain_by_it(tmp_path):
    noise, plain = Image.effect_noise((400, 400), 200), Image.new("L", (400, 400), 99)
    wall, other = furnished(tmp_path / "wall", **{"pictures/logo.png": png()}), furnished(tmp_path / "other")
    noise.save(wall.state / "pictures/packed.png")
    plain.save(wall.state / "pictures/raw.png", compress_level=0)
    wall.command("export", tmp_path / "wall.zip")
    with zipfile.ZipFile(tmp_path / "wall.zip") as archive:
        assert [entry.filename for entry in archive.infolist() if entry.compress_type == zipfile.ZIP_STORED] == ["pictures/packed.png"]
    other.command("import", tmp_path / "wall.zip")
    assert belongings(other) == belongings(wall)
