"""A lidar in a room with pillars, passers-by and noise, by real TUIO packets on loopback."""

import contextlib
import json
import os
import time

import pytest
from served import ServedWall
from test_sound import Receiver
from touchscreen import Touchscreen
from tracker import Lidar, Tracker
from wall import LIGHT, Wall, free_udp_port, run, until

ENGINE = "cpu"


def reasons(wall: Wall) -> list[str]:
    return sorted(contact["why"] for contact in wall.status()["ignored_contacts"])


def shoot(wall: Wall, name: str) -> None:
    if folder := os.environ.get("GRAVWALL_SHOTS"):
        wall.frames(3)
        wall.screen.grab().save_png(f"{folder}/room-{name}.png")


def test_on_a_ribbon_only_a_hand_plays_wakes_counts_and_is_heard(tmp_path):
    port = free_udp_port()
    with Touchscreen(2400, 200) as screen, contextlib.closing(Lidar(port, 12)) as lidar, contextlib.closing(Receiver()) as receiver:
        wall = Wall(screen, tmp_path, *LIGHT, "tuio.enabled=true", f"tuio.port={port}", f"osc.send_to={receiver.address}",
                    "touch.ignore=0.2 0.2 0.1 0.6", "tuio.noise_seconds=0.25", "touch.stuck_seconds=5")
        wall.command("do", "sleep")
        wall.until(resting=True)
        lidar.pillars = [(1.3, 0.5), (-0.2, 0.5), (0.5, 1.3), (1.6, 0.5), (0.5, 4), (1.01, 0.5), (0.25, 0.5)]
        noise = Tracker(port)
        for blip in range(15):
            noise.send((0.4 + 0.03 * blip, 0.5), first_id=blip)
            time.sleep(0.04)
            noise.send()
        screen.press(1, 0.22, 0.3)
        until(lambda: reasons(wall) == ["outside"] * 6 + ["zone"] * 2, "every contact to be ignored")
        screen.release(1)
        receiver.beats(3)
        status = wall.until(resting=True, contacts=0, faults=[], last_touch=None)
        assert status["since_start"]["touches"] == status["tuio"]["refused"] == 0 and not receiver.all("hand")

        wall.command("do", "resume")
        lidar.down(1.001, 0.5)
        wall.until(hands=1)
        assert until(lambda: receiver.all("hand"), "the hand at the very edge to be heard")
        lidar.up()

        lidar.pillars = [(0.6, 0.5)]
        status = wall.until(stuck_contacts=1, hands=0)
        assert "tracker's view" in status["faults"][0] and "glass" not in str(status["advice"])
        receiver.beats(10)
        heard = len(receiver.all("hand"))
        time.sleep(2.5)
        assert wall.until(stuck_contacts=1)["idle_seconds"] > 2.5 and len(receiver.all("hand")) == heard


def test_a_jittering_hand_knocks_through_a_zone_over_the_whole_wall_and_removes_it(screen, tmp_path):
    port = free_udp_port()
    wall = ServedWall(screen, tmp_path, "tuio.enabled=true", f"tuio.port={port}", config="touch.ignore = [[0, 0, 1, 1]]")
    with contextlib.closing(Lidar(port)) as lidar:
        wall.knock(down=lambda: lidar.down(0.02, 0.97), up=lidar.up)
        assert wall.status()["last_touch"] is None
        for name in wall.pages()["page zones"], "page zones", "remove zone":
            lidar.tap(*wall.place_of(name))
        until(lambda: wall.values()["touch.ignore"] == [], "the zone to go")
        lidar.down(0.9, 0.5)
        wall.until(hands=1)


def test_a_calibration_takes_touches_outside_the_wall_but_no_noise(screen, tmp_path):
    port = free_udp_port()
    wall = Wall(screen, tmp_path, *LIGHT, "tuio.enabled=true", f"tuio.port={port}", "tuio.timeout_seconds=60", "tuio.noise_seconds=0.25")
    tracker = Tracker(port)

    def hold(x: float, y: float, seconds: float) -> None:
        tracker.send((1.2 + x / 2, y / 2), first_id=tracker.frame)
        time.sleep(seconds)
        tracker.send()

    wall.route("POST", "/local/calibration")
    for target in (0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85), None:
        hold(0.5, 0.3, 0.02)
        hold(*(target or wall.place_of("keep")), 0.5)
    wall.until(calibrating=False, seconds=10)
    assert json.loads(until(lambda: (file := wall.state / "calibration.json").exists() and file.read_text()))["panels"]
    tracker.send((1.45, 0.25), (1.45, 0.65))
    wall.until(hands=1, ignored_contacts=[{"x": 0.5, "y": 1.3, "why": "outside"}])


def test_zones_turn_with_the_picture(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, "display.rotation=90", "touch.ignore=0 0 0.5 0.25")
    screen.press(1, 0.9, 0.2)
    screen.press(2, 0.2, 0.1)
    (ignored,) = until(lambda: (status := wall.status())["hands"] == 1 and status["ignored_contacts"], "one of the two to be ignored")
    assert ignored == {"x": pytest.approx(0.2, abs=0.01), "y": pytest.approx(0.1, abs=0.01), "why": "zone"}


def test_zones_are_drawn_dragged_and_learnt_on_the_glass_and_the_touch_test_says_why(tmp_path):
    port = free_udp_port()
    with Touchscreen(1280, 720) as screen, contextlib.closing(Lidar(port)) as lidar:
        wall = ServedWall(screen, tmp_path, "tuio.enabled=true", f"tuio.port={port}", "touch.stuck_seconds=5", "tuio.noise_seconds=0.25")
        lidar.pillars = [(0.7, 0.3), (0.85, 0.7), (1.3, 0.5)]
        wall.open()
        wall.tap("page zones")
        left, top, right, bottom = wall.find("map of zones")["box"]

        def drag(*places: tuple[float, float]) -> None:
            for index, (x, y) in enumerate(places):
                (screen.move if index else screen.press)(1, left + x * (right - left), top + y * (bottom - top))
                wall.frames(2)
            screen.release(1)

        def zones_become(*zones: list[float]) -> None:
            until(lambda: wall.values()["touch.ignore"] == [pytest.approx(zone, abs=0.02) for zone in zones], f"the zones {zones}")

        drag((0.3, 0.7), (0.2, 0.6), (0.1, 0.4))
        zones_become([0.1, 0.4, 0.2, 0.3])
        drag((0.2, 0.5), (0.5, 0.4), (0.7, 0.25))
        zones_become([0.6, 0.15, 0.2, 0.3])
        wall.tap("learn room")
        wall.until(learning_room=True, stuck_contacts=1)
        noise = Tracker(port)
        noise.send((0.65, 0.8))
        noise.send()
        until(lambda: {"Stuck", "In a zone", "Outside the wall", "Too brief"} <= set(wall.texts()), "the reasons")
        shoot(wall, "learning")
        zones_become([0.6, 0.15, 0.2, 0.3], [0.83, 0.665, 0.04, 0.07])
        until(lambda: "One zone was added." in wall.texts(), "the news")
        wall.until(contacts=0, faults=[])
        shoot(wall, "learnt")
        wall.tap("undo step", "undo step")
        zones_become([0.1, 0.4, 0.2, 0.3])
        wall.tap("undo step")
        zones_become()


def test_zones_that_make_no_sense_or_are_locked_are_refused_with_the_cause(screen, tmp_path):
    for typed, cause in ("0 0 1", "each like [x, y, width, height]"), ("0 0 200 100", "each width"), ("0 0 1 1;" * 33, "up to 32"):
        done = run("set", "--state-dir", tmp_path / "state", f"touch.ignore={typed}")
        assert done.returncode == 2 and cause in done.stderr, done.stderr
    wall = Wall(screen, tmp_path, *LIGHT, "touch.ignore=0 0 0.1 0.1")
    done = run("do", "learn-room", *wall.places)
    assert done.returncode != 0 and "touch.ignore" in done.stderr and not wall.status()["learning_room"]
