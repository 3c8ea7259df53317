"""OSC from a real sender, usage from real touches, and a real Prometheus."""

import csv
import json
import shutil
import socket
import struct
import subprocess
import time
import urllib.request
from urllib.parse import quote

import yaml
from served import ServedWall, png
from touchscreen import Touchscreen
from tracker import message, padded
from wall import LIGHT, ROOT, Wall, free_port, free_udp_port, run, until

EXAMPLES = ROOT / "examples/prometheus"


def test_osc_plays_physics_and_look_without_saving_and_reaches_nothing_else(screen, tmp_path):
    with socket.socket(type=socket.SOCK_DGRAM) as taken:
        taken.bind(("127.0.0.1", 0))
        port = taken.getsockname()[1]
        wall = Wall(screen, tmp_path, *LIGHT, "osc.enabled=true", f"osc.port={port}")
        assert "cannot listen for OSC" in wall.status()["faults"][0]
    wall.until(faults=[])

    def send(address, *arguments):
        subprocess.run(["oscsend", "127.0.0.1", str(port), "/gravwall/" + address, *map(str, arguments)], check=True)

    lit = wall.picture().mean()
    with socket.socket(type=socket.SOCK_DGRAM) as fader:
        for step in range(101):
            fader.sendto(message("/gravwall/set/look/brightness", 1 - 0.009 * step), ("127.0.0.1", port))
            time.sleep(0.01)
    send("set/gravity/strength", "i", 2)
    send("set/gravity/softening", "f", 0.005)
    send("set/look/palette", "s", "ember")
    live = {"look.brightness": 0.1, "gravity.strength": 2, "gravity.softening": 0.005, "look.palette": "ember"}
    wall.until(live=live, undoable=None)
    until(lambda: wall.picture().mean() < lit / 2, "the picture to dim")

    refused = [("set/look/flash_guard", "s", "false"), ("set/kiosk/locked", "s", "true"), ("set/picture/file", "s", "star"),
               ("set/remote/enabled", "s", "true"), ("do", "s", "restart"), ("do/clean",), ("do/undo",), ("fader/look/flash_guard", "f", 0),
               ("do/calendar",), ("set/motion/drag", "s", "much")]
    for each in refused:
        send(*each)
    until(lambda: wall.status()["osc"]["refused"] == len(refused), "the refusals")
    assert 'motion.drag is "much"' in wall.until(live=live, cleaning=False)["osc"]["last_refusal"]
    assert not (wall.state / "saved.toml").exists()

    wall.command("set", "gravity.strength=0.12")
    assert "gravity.strength" not in wall.status()["live"], "the operator's word takes over"
    send("preset", "s", "Black hole")
    wall.until(preset="Black hole", live={})
    for address, wanted in [("preset/Solar_flare", {"preset": "Solar flare"}), ("do/sleep", {"resting": True})]:
        send(address, "f", 1)
        wall.until(**wanted)
    send("do/wake", "i", 0)
    send("do", "s", "resume")
    wall.until(resting=False, held=None)


def test_osc_takes_quotes_strings_and_faders_and_a_refused_action_displaces_no_hold(screen, tmp_path):
    port = free_udp_port()
    wall = Wall(screen, tmp_path, *LIGHT, "engine.backend=cpu", "osc.enabled=true", f"osc.port={port}")

    def send(*cues):
        parts = [message("/gravwall/" + address, *arguments) for address, *arguments in cues]
        with socket.socket(type=socket.SOCK_DGRAM) as desk:
            desk.sendto(padded("#bundle") + bytes(8) + b"".join(struct.pack(">i", len(each)) + each for each in parts), ("127.0.0.1", port))

    send(("preset", '"Black hole"'), ("preset/Calm", "0"), ("set/motion/drag", 99.0), ("set", "“look.halo”", "-2"),
         ("fader/look/glow", 0.5), ("fader/gravity/strength", "1.02"), ("fader/edges/top/mode", 0.5), ("set/look/palette", "'ember'"))
    live = {"motion.drag": 10, "look.halo": 0, "look.glow": 1.5, "gravity.strength": 5, "edges.top.mode": "wrap", "look.palette": "ember"}
    assert wall.until(preset="Black hole", live=live)["osc"]["refused"] == 0
    send(("do", '"sleep"', "1"), ("do/calendar",), ("do/wake", "0"))
    osc = wall.until(held="asleep")["osc"]
    assert osc["refused"] == 1 and "/gravwall/do/calendar: OSC reaches physics" in osc["last_refusal"]


def test_a_control_system_with_only_post_does_every_job(screen, tmp_path):
    wall = ServedWall(screen, tmp_path, "engine.backend=cpu")
    form = {"Content-Type": "application/x-www-form-urlencoded"}  # What curl's library sends unless it is told otherwise.

    def post(path, body=b"", **options):
        return wall.http("POST", "/api/" + path, body, headers=form, **options)

    assert post("settings", {"look.glow": 2, "motion.drag": "0.5"}).status == 200
    assert (wall.setting("look.glow"), wall.setting("motion.drag")) == ("2", "0.5")
    assert post("settings", {"look.glow": 1, "motion.drag": 99}).status == 400, "only OSC clamps"
    assert post("settings", {"look.glow": 1}, token=wall.read_only).status == 403
    assert wall.values()["look.glow"] == 2
    assert post("settings", {"look.glow": None}).json["look.glow"] == 1

    picture = wall.state / "pictures/crest.png"
    assert post("pictures/crest.png", png()).status == 200 and picture.exists()
    assert post("pictures/crest.png?method=delete", token=wall.read_only).status == 403
    assert post("pictures/crest.png?method=get", token=wall.read_only).status == 403
    wall.http("GET", "/api/pictures/crest.png?method=delete")
    assert picture.exists(), "a link that is followed deletes nothing"
    assert post("pictures/crest.png?method=DELETE").status == 200 and not picture.exists()
    assert post("settings?method=delete").status == 405


def test_a_usage_file_from_a_spreadsheet_is_read_and_what_is_not_is_a_fault_on_every_door(screen, tmp_path):
    month = tmp_path / "state/usage/2026-03.csv"
    month.parent.mkdir(parents=True)
    sheet = '\ufeff"date";"hour";"visits";"touches";"seconds_played";"most_hands"\r\n05.03.26;9;2.800;12,0;958;5\r\n04.03.26;9;31;1;1;1\r\n'
    month.write_text(sheet + "06.03.26;9;#REF!;1;1;1\r\n")
    wall = ServedWall(screen, tmp_path, "engine.backend=cpu")
    fault = '2026-03.csv:4: visits is "#REF!"'
    assert fault in until(lambda: wall.status()["faults"], "the fault")[0]
    assert fault in wall.http("GET", "/api/status").json["faults"][0]
    assert b"\ngravwall_faults 1\n" in wall.http("GET", "/metrics").body
    assert fault in run("usage", *wall.places).stderr and fault in run("doctor", *wall.places).stdout
    wall.open()
    wall.tap("page status")
    until(lambda: fault in "".join(wall.texts()), "the panel to show it")

    month.write_text(sheet)
    assert usage_of(wall)[0] == {"visits": 2831, "touches": 13, "seconds_played": 959}
    wall.until(faults=[])


def test_a_hold_or_a_calibration_that_was_typed_is_read_or_is_a_fault(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, "engine.backend=cpu")
    (wall.state / "hold.txt").write_text("Asleep\r\n")
    wall.until(held="asleep", faults=[])
    (wall.state / "hold.txt").write_text("asleep until tomorrow")
    assert "hold.txt: it must be like" in wall.until(held=None)["faults"][0]
    wall.command("do", "resume")
    wall.until(faults=[])
    (wall.state / "calibration.json").write_text(json.dumps({"format": 1, "panels": {"touch0": [1, 0, 0, 0, 1, 0, "0.1", 0, 1]}}))
    assert "calibration.json: the file is damaged" in until(lambda: wall.status()["faults"], "the fault")[0]


def usage_of(wall):
    rows = list(csv.DictReader(wall.command("usage").splitlines()))
    return {column: sum(int(row[column]) for row in rows) for column in ("visits", "touches", "seconds_played")}, rows


def test_usage_counts_visitors_alone_and_outlasts_a_power_cut(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, "touch.stuck_seconds=5", "idle.attract=true", "idle.attract_seconds=1")
    screen.press(9, 0.9, 0.1)
    wall.knock()
    wall.tap_at(0.9, 0.5)
    wall.tap("done")
    wall.until(stuck_contacts=1, attracting=True, settings_open=False)
    assert wall.command("usage") == "date,hour,visits,touches,seconds_played,most_hands\n"

    for finger in (1, 2):
        screen.press(finger, 0.3 * finger, 0.5)
    wall.until(hands=2)
    time.sleep(2)
    for finger in (1, 2):
        screen.release(finger)
    wall.until(hands=0)
    until(lambda: any(len(path.read_text().splitlines()) > 1 for path in wall.state.glob("usage/*.csv")), "a save", 60)
    wall.process.kill()
    wall.process.wait()
    totals, rows = usage_of(wall)
    assert (totals["visits"], totals["touches"], rows[0]["most_hands"]) == (1, 2, "2") and totals["seconds_played"] >= 2

    screen.release(9)
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.tap_at(0.5, 0.5)
    until(lambda: wall.status()["last_touch"], "the tap")
    assert wall.stop() == 0
    assert usage_of(wall)[0]["touches"] == 3
    assert run("usage", "--to", "2020-01-01", *wall.places).stdout.count("\n") == 1


def test_the_alerts_fire_when_they_should():
    subprocess.run(["promtool", "test", "rules", ROOT / "tests/e2e/alerts.yml"], check=True)


def test_prometheus_scrapes_three_walls_with_the_example_and_sees_one_in_trouble(tmp_path):
    with Touchscreen(640, 360) as screen:
        first = ServedWall(screen, tmp_path / "first", "engine.backend=cpu")
        walls = [first, *(ServedWall(screen, tmp_path / name, "engine.backend=cpu") for name in ("second", "third"))]
        for wall in walls[1:]:
            shutil.copy(first.state / "tokens.json", wall.state)
        subprocess.run(["promtool", "check", "metrics"], input=first.http("GET", "/metrics").body, check=True)

        config = yaml.safe_load((EXAMPLES / "prometheus.yml").read_text())
        config["global"] = {"scrape_interval": "1s", "evaluation_interval": "1s"}
        config["scrape_configs"][0]["static_configs"][0]["targets"] = targets = [f"127.0.0.1:{wall.port}" for wall in walls]
        (tmp_path / "prometheus.yml").write_text(yaml.safe_dump(config))
        (tmp_path / "gravwall.token").write_text(first.command("token", "--read-only"))
        shutil.copy(EXAMPLES / "gravwall.rules.yml", tmp_path)
        port = free_port()
        screen.launch(["prometheus", f"--config.file={tmp_path}/prometheus.yml", f"--storage.tsdb.path={tmp_path}/data",
                       f"--web.listen-address=127.0.0.1:{port}"], stderr=subprocess.DEVNULL)

        def where(query):
            try:
                opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                with opener.open(f"http://127.0.0.1:{port}/api/v1/query?query={quote(query)}") as answer:
                    return {result["metric"]["instance"] for result in json.load(answer)["data"]["result"]}
            except OSError:
                return set()

        until(lambda: where("gravwall_frames_total > 0") == set(targets), "all three to be scraped", 60)
        for rule in yaml.safe_load((EXAMPLES / "gravwall.rules.yml").read_text())["groups"][0]["rules"]:
            for name in (word for word in rule["expr"].replace("(", " ").replace("[", " ").split() if word.startswith("gravwall_")):
                assert where(name) == set(targets), name
        walls[1].config.write_text(walls[1].config.read_text() + "look.glow = 99")
        walls[2].stop()
        until(lambda: where('ALERTS{alertname="GravwallFaults"}') == {targets[1]}, "the fault")
        until(lambda: where('ALERTS{alertname="GravwallDown"}') == {targets[2]}, "the wall that is down")
