"""The installer that GRAVWALL_SETUP names, and the wall that it installs. On Windows, run it only on a machine that can be thrown away."""

import http.client
import json
import shutil
import socket
import ssl
import zipfile
from pathlib import Path

import pytest
from machine import ON_WINDOWS, Machine, Wall
from tracker import Tracker, message
from waiting import until

ROOT = Path(__file__).resolve().parents[2]
LOGO = (ROOT / "app/resources/without-svg/star.png").read_bytes()


def unused_port(kind):
    with socket.socket(type=kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return Machine(tmp_path_factory.mktemp("machine"))


@pytest.fixture
def machine(installed):
    if not (installed.folder / "gravwall.exe").exists():
        installed.install()
    return installed


@pytest.fixture
def wall(machine, tmp_path):
    """A supervised wall that draws, and listens to everything on loopback."""
    tuio, osc, plain, phones = (unused_port(kind) for kind in [socket.SOCK_DGRAM] * 2 + [socket.SOCK_STREAM] * 2)
    made = Wall(machine, tmp_path, f"""
        particles.count = 30000
        engine.backend = "cpu"
        tuio = {{ enabled = true, port = {tuio} }}
        osc = {{ enabled = true, port = {osc} }}
        remote = {{ enabled = true, port = {plain}, phones = true, phone_address = "127.0.0.1", phone_port = {phones} }}""")
    made.tuio, made.osc, made.phones = tuio, osc, phones
    made.supervisor = machine.start(made.program, "supervise", "--size", "640x360", *made.places)
    try:
        made.until(lambda status: status["frames"] > 10 and len(status["remote_urls"]) == 2, "the wall")
        yield made
    finally:
        made.supervisor.kill()
        made.supervisor.wait()
        if made.program.exists():
            machine.system(machine.folder / "gravwall-boot.exe", "stop")


def drawn(wall, *settings):
    wall.command("render", "--frames", 20, "--size", "320x180", "--out", wall.state.parent / "Bild-ä.png", "--set", "particles.count=20000",
                 *(word for setting in settings for word in ("--set", setting)))
    return (wall.state.parent / "Bild-ä.png").read_bytes()


@pytest.mark.parametrize("source", ["app/resources/without-svg/star.png", "docs/gallery/flare.jpg", "tests/e2e/logos/turned.webp",
                                    "packaging/gravwall.svg"])
def test_it_draws_each_kind_of_picture(machine, tmp_path, source):
    wall, name = Wall(machine, tmp_path), "Größe" + Path(source).suffix
    (wall.state / "pictures").mkdir()
    shutil.copy(ROOT / source, wall.state / "pictures" / name)
    assert drawn(wall) == drawn(wall) != drawn(wall, f"picture.file={name}")


def test_a_phone_gets_the_page_and_changes_a_setting_over_https(wall):
    trusting = ssl.create_default_context(cafile=wall.state / "certificate.pem")
    phone = http.client.HTTPSConnection("localhost", wall.phones, context=trusting, timeout=30)
    phone.request("GET", "/")
    assert b"<title>" in phone.getresponse().read()
    phone.request("PATCH", "/api/settings", json.dumps({"look.glow": 1.25}), {"Authorization": "Bearer " + wall.command("token").strip()})
    assert phone.getresponse().status == 200
    assert "look.glow = 1.25" in wall.command("config")


def test_it_hears_tuio_and_osc(wall):
    tracker = Tracker(wall.tuio)
    Tracker(wall.osc).send_bytes(message("/gravwall/set/look/glow", 0.5))
    until(lambda: tracker.send((0.3, 0.4), (0.7, 0.6)) or wall.status()["contacts"] == 2, "two contacts")
    assert wall.status()["live"] == {"look.glow": 0.5}


def test_the_supervisor_brings_it_back_after_a_crash(machine, wall):
    first = wall.status()["pid"]
    machine.system("taskkill", "/F", "/PID", first)
    assert wall.until(lambda status: status["pid"] != first and status["frames"] > 10, "a new wall")["restarts"] == 1


@pytest.mark.parametrize("archive", ["Größe.zip", "Größe.tar.gz", "repacked"])
def test_an_export_carries_names_outside_ascii(machine, tmp_path, archive):
    here, there = Wall(machine, tmp_path / "here", 'picture.file = "Café.png"'), Wall(machine, tmp_path / "there")
    pictures = dict.fromkeys(["Café.png"], LOGO)
    (here.state / "pictures").mkdir()
    (here.state / "pictures/Café.png").write_bytes(LOGO)
    path = tmp_path / archive
    here.command("export", path)
    if archive == "repacked":
        pictures |= dict.fromkeys(["Größe.png", "壁.png"], LOGO)
        with zipfile.ZipFile(path, "a") as packed:
            packed.writestr("pictures/Größe.png", LOGO)
            packed.writestr("pictures/壁.png", LOGO)
    there.command("import", path)
    assert {each.name: each.read_bytes() for each in (there.state / "pictures").iterdir()} == pictures
    assert 'picture.file = "Café.png"' in there.command("config")


def test_it_imports_an_archive_that_a_mac_has_packed(machine, tmp_path):
    wall = Wall(machine, tmp_path)
    wall.command("import", ROOT / "tests/e2e/mac-names.zip")
    assert [each.name for each in (wall.state / "pictures").iterdir()] == ["Bär.png"]


def test_an_archive_whose_names_are_in_a_code_page_is_refused_with_the_cause(machine, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as packed:
        packed.writestr("settings.toml", "format = 1")
        packed.writestr("pictures/Caf#.png", LOGO)
    (tmp_path / "a.zip").write_bytes((tmp_path / "a.zip").read_bytes().replace(b"Caf#", "Café".encode("cp850")))
    code, printed = Wall(machine, tmp_path).attempt("import", tmp_path / "a.zip")
    assert code == 2 and "not in UTF-8" in printed


def test_a_running_wall_comes_back_from_an_upgrade_with_its_settings(machine, wall):
    wall.command("set", "picture.text=Grüße")
    first = wall.status()["pid"]
    machine.install()
    assert wall.until(lambda status: status["pid"] != first and status["frames"] > 10, "the new wall")["faults"] == []
    assert 'picture.text = "Grüße"' in wall.command("config")


def test_the_uninstaller_stops_the_wall_ends_kiosk_mode_and_keeps_the_settings(machine, wall):
    wall.command("set", "look.glow=1.25")
    machine.install("/KIOSK")
    assert machine.system(machine.folder / "gravwall-boot.exe", "status").startswith("on for ")
    machine.uninstall()
    wall.supervisor.wait(30)
    assert machine.run("reg", "query", r"HKLM\SOFTWARE\Gravwall")[0] == 1
    assert [each for each in machine.folder.rglob("*") if "replaced-files" not in each.parts] == []
    assert "1.25" in (wall.state / "saved.toml").read_text()


@pytest.mark.skipif(not ON_WINDOWS, reason="Wine's firewall keeps no rules")
def test_the_firewall_box_lets_everything_in_and_deletes_only_the_blocks(machine, tmp_path):
    def has_rule(name):
        return machine.run("netsh", "advfirewall", "firewall", "show", "rule", f"name={name}")[0] == 0

    def verdicts():
        return [line.split()[0] for line in wall.attempt("doctor")[1].splitlines() if " firewall " in line and " port " in line]

    wall = Wall(machine, tmp_path, "".join(f'{each} = {{ enabled = true, address = "0.0.0.0" }}\n' for each in ["tuio", "osc", "remote"]))
    machine.system("netsh", "advfirewall", "set", "allprofiles", "state", "on")
    for action, scope in {"block": [], "allow": ["protocol=udp", "localport=9"]}.items():
        machine.system("netsh", "advfirewall", "firewall", "add", "rule", f"name=wall-{action}", "dir=in", f"action={action}",
                       "program=" + machine.spelt(wall.program), *scope)
    assert verdicts() == ["warning"] * 3
    for options in [["/FIREWALL"], []]:
        machine.install(*options)
        assert verdicts() == ["ok"] * 3
        assert has_rule("Gravwall TUIO") and has_rule("Gravwall remote") and has_rule("wall-allow") and not has_rule("wall-block")
    machine.uninstall()
    assert not has_rule("Gravwall TUIO") and not has_rule("Gravwall remote") and has_rule("wall-allow")
