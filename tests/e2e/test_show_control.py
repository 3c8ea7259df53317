"""OSC from a real sender, usage from real touches, and a real Prometheus."""

import csv
import json
import shutil
import socket
import subprocess
import time
import urllib.request
from urllib.parse import quote

import yaml
from served import ServedWall
from touchscreen import Touchscreen
from tracker import message
from wall import LIGHT, ROOT, Wall, free_port, run, until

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
               ("set/remote/enabled", "s", "true"), ("do", "s", "restart"), ("do/clean",), ("do/undo",), ("set/motion/drag", "f", 99)]
    for each in refused:
        send(*each)
    until(lambda: wall.status()["osc"]["refused"] == len(refused), "the refusals")
    assert "motion.drag is 99" in wall.until(live=live, cleaning=False)["osc"]["last_refusal"]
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
