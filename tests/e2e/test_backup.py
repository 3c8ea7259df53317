"""A backup over HTTP: its download, its restore in two steps, and how far the token reaches by them."""

import http.client
import io
import os
import random
import socket
import time
import urllib.parse
import zipfile

import pytest
from served import ServedWall, png
from test_transfer import belongings, zipped
from touchscreen import Touchscreen
from wall import ROOT, until

ENGINE = "cpu"
MIB = 1 << 20


@pytest.fixture(scope="module")
def wall(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wall")
    for name, data in {"beside.png": png("white"), "elsewhere/private.png": png("gray"), "state/pictures/logo.png": png(),
                       "state/presets/foyer.toml": b'name = "Foyer"\nlook.glow = 2\n'}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    (folder / "state/pictures/linked").symlink_to(folder / "elsewhere")
    config = 'obstacle.file = "beside.png"\nlook.flash_guard = false\nhours.on_open = ["true", "password"]\n'
    with Touchscreen(640, 360) as screen:
        served = ServedWall(screen, folder, "engine.backend=cpu", config=config)
        served.command("set", "picture.file=logo.png", "kiosk.locked=false", "osc.port=9100")
        yield served


def archive(settings="", **files):
    return zipped(io.BytesIO(), {"settings.toml": settings + "\nformat = 1\n"} | files).getvalue()


def offered(wall, body):
    answer = wall.http("POST", "/api/restore", body)
    assert answer.status == 200, answer.body
    return answer.json


def restored(wall, body):
    plan = offered(wall, body)
    answer = wall.http("POST", "/api/restore/" + plan.pop("id"))
    assert (answer.status, answer.json) == (200, plan)
    return plan


def undo(wall):
    return wall.http("POST", "/api/actions/undo").status


def leftovers(wall):
    return [*wall.state.glob("importing-*"), *wall.state.glob("backup-*")]


def test_a_backup_holds_nothing_beyond_the_token_and_restoring_it_changes_nothing(wall):
    answer = wall.http("GET", "/api/export")
    assert answer.headers["Content-Type"] == "application/zip" and answer.headers.get_filename().startswith("gravwall-")
    packed = zipfile.ZipFile(io.BytesIO(answer.body))
    assert sorted(packed.namelist()) == ["pictures/logo.png", "presets/foyer.toml", "settings.toml"]
    settings = packed.read("settings.toml").decode()
    assert "logo.png" in settings and not [word for word in ("remote", "osc", "kiosk", "flash_guard", "password") if word in settings]
    left_out = urllib.parse.unquote(answer.headers["Gravwall-Left-Out"])
    assert "beside.png" in left_out and "private.png" in left_out and "/" not in left_out
    before = belongings(wall)
    assert restored(wall, answer.body) == {"changes": [], "left_out": []}
    until(lambda: belongings(wall) == before, "the upload to be gone")
    for method, path in [("GET", "/api/export"), ("POST", "/api/restore"), ("POST", "/api/restore/x")]:
        assert [wall.http(method, path, b"x", token).status for token in (wall.read_only, None)] == [403, 401]


def test_a_restore_lists_its_changes_first_and_the_token_can_undo_it_but_no_import(wall, tmp_path):
    before = belongings(wall)
    body = archive('motion.drag = 2\npicture.file = "new.png"', **{
        "pictures/new.png": png("blue"), "pictures/logo.png": png("green"), "presets/a.toml": 'name = "Foyer"\nlook.glow = 1',
        "presets/b.toml": 'name = "Hall"'})
    plan = offered(wall, body)
    assert f"Slowing: {wall.values()['motion.drag']} → 2" in plan["changes"] and len(plan["changes"]) == 6
    assert plan["changes"][2:] == ["New picture: new.png", "New preset: Hall", "Picture replaced: logo.png", "Preset replaced: Foyer"]
    assert {name: each for name, each in belongings(wall).items() if "importing" not in name} == before

    assert wall.http("PATCH", "/api/settings", {"motion.drag": 3}).status == 200
    outdated = wall.http("POST", "/api/restore/" + plan["id"])
    assert outdated.status == 409 and "Slowing: 3 → 2" in outdated.json["changes"] and wall.values()["motion.drag"] == 3
    assert [wall.http("POST", "/api/restore/" + outdated.json["id"]).status for _ in range(2)] == [200, 404]
    assert wall.values()["picture.file"] == "new.png" and (wall.state / "pictures/logo.png").read_bytes() == png("green")
    wall.until(undoable="the restore of a backup", undoable_remotely=True)
    assert wall.http("DELETE", "/local/import").status == 403

    (tmp_path / "a.zip").write_bytes(archive("motion.drag = 4"))
    wall.command("import", tmp_path / "a.zip")
    assert undo(wall) == 403
    wall.command("import", "--undo")
    assert [undo(wall), undo(wall)] == [200, 200] and belongings(wall) == before


def test_a_restore_gives_the_token_no_reach_that_it_lacks(wall):
    private, secrets = wall.state.parent / "elsewhere/private.png", ROOT / "tests/released/1.0.0/state"
    before, values = belongings(wall), wall.values()
    for name in (private, "../../elsewhere/private.png", "linked", "linked/private.png", "beside.png", "tokens.json"):
        assert wall.http("PATCH", "/api/settings", {"picture.file": str(name)}).status == 403
        for layer in ("", 'from_operator_file = ["picture.file"]', f'chosen_preset.name = "X"\nchosen_preset.sets.picture.file = "{name}"'):
            plan = restored(wall, archive(f'picture.file = "{name}"\n{layer}', **{
                "presets/a.toml": f'name = "Foyer"\npicture.file = "{name}"', "pictures/linked/private.png": png("blue"),
                "pictures/tokens.json": png()}))
            assert wall.values()["picture.file"] in ("logo.png", "") and len(plan["left_out"]) == 4, plan
            assert private.read_bytes() == png("gray") and (wall.state / "presets/foyer.toml").exists()
            assert undo(wall) == 200

    plan = restored(wall, archive(
        'picture.file = "logo.png"\nremote.address = "0.0.0.0"\nremote.phones = true\nkiosk.locked = true\nparticles.count = 4000000000',
        **{name: (secrets / name).read_bytes() for name in ("pin.json", "calibration.json")},
        **{"tokens.json": f'{{"full": "{"a" * 40}", "read_only": "{"b" * 40}"}}'}))
    assert plan["changes"] == [] and wall.values() == values
    assert all(label in str(plan["left_out"]) for label in ("Particles", "Web address", "Lock-down", "PIN", "Tokens", "Calibration"))
    assert "--with" not in str(plan) and "remote." not in str(plan)
    assert wall.http("POST", "/api/restore", archive('hours.on_close = ["true"]')).status == 400
    assert undo(wall) == 200 and belongings(wall) == before


def test_bad_and_oversized_backups_are_refused_and_leave_nothing(wall):
    whole = archive(**{"pictures/a.png": png()})
    for body, cause in [(b"", "empty"), (b"no zip", "no zip"), (whole[:-30], "cut short"), (archive("motion.drag = -1"), "Slowing")]:
        answer = wall.http("POST", "/api/restore", body)
        assert answer.status == 400 and cause in answer.json["for_screen"] and str(wall.state) not in answer.json["error"]
    limit = wall.http("GET", "/api/restore").json["largest_bytes"]
    assert wall.http("POST", "/api/restore", b"", headers={"Content-Length": limit + 1}).status == 413
    huge = [wall.state / f"pictures/huge-{number}.png" for number in range(limit // (60 * MIB) + 1)]
    for path in huge:
        path.touch()
        os.truncate(path, 60 * MIB)
    answer = wall.http("GET", "/api/export")
    for path in huge:
        path.unlink()
    assert answer.status == 400 and "USB stick" in answer.json["error"]
    until(lambda: leftovers(wall) == [], "nothing to be left")


def test_a_large_backup_waits_on_the_disk_and_only_so_many_at_once(wall):
    def peak():
        lines = open(f"/proc/{wall.process.pid}/status").read().splitlines()
        return next(int(line.split()[1]) << 10 for line in lines if line.startswith("VmHWM"))

    data = io.BytesIO(archive())
    with zipfile.ZipFile(data, "a") as large:
        large.writestr(".padding", random.Random(1).randbytes(MIB) * 80)
    before = peak()
    offered(wall, data.getvalue())
    assert peak() - before < 30 * MIB

    head = f"POST /api/restore HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {wall.token}\r\n"
    head += "Content-Length: 99\r\nExpect: 100-continue\r\n\r\n"
    uploads = [socket.create_connection(("127.0.0.1", wall.port)) for _ in range(3)]
    for upload in uploads:
        upload.sendall(head.encode())
        assert b"100" in upload.recv(99)
    assert wall.http("GET", "/api/export").status == http.client.CONFLICT
    for upload in uploads:
        upload.close()
    until(lambda: wall.http("GET", "/api/export").status == 200, "the uploads to be dropped")


def test_an_upload_that_is_not_confirmed_goes_and_a_restore_can_be_undone_after_a_restart(screen, tmp_path):
    abandoned = tmp_path / "state/importing-abcdef"
    abandoned.mkdir(parents=True)
    os.utime(abandoned, (time.time() - 7200,) * 2)
    wall = ServedWall(screen, tmp_path)
    until(lambda: not abandoned.exists(), "what a crash has left to go")
    restored(wall, archive("motion.drag = 2"))
    first, _ = offered(wall, archive()), offered(wall, archive())
    assert wall.http("POST", "/api/restore/" + first["id"]).status == 404
    until(lambda: len(leftovers(wall)) == 1, "the first upload to go")
    wall.stop()
    assert leftovers(wall) == []
    wall = ServedWall(screen, tmp_path)
    assert undo(wall) == 200 and wall.values()["motion.drag"] != 2
