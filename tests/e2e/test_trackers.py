"""Trackers and panels as venues have them."""

import json
import socket
import time

import pytest
from touchscreen import Touchscreen
from tracker import Tracker, message
from wall import LIGHT, Wall, free_udp_port, until

ENGINE = "cpu"


def listening(screen, folder, *settings):
    port = free_udp_port()
    return Wall(screen, folder, *LIGHT, "tuio.enabled=true", f"tuio.port={port}", *settings), port


def has_ipv6():
    try:
        with socket.socket(socket.AF_INET6, socket.SOCK_DGRAM) as probe:
            return probe.bind(("::1", 0)) is None
    except OSError:
        return False


@pytest.mark.skipif(not has_ipv6(), reason="this machine has no IPv6")
@pytest.mark.parametrize("address, contacts", [("127.0.0.1", 2), ("localhost", 2), ("::1", 2), ("::", 2), ("0.0.0.0", 1)])
def test_loopback_and_the_double_colon_mean_both_families(address, contacts, screen, tmp_path):
    wall, port = listening(screen, tmp_path, f"tuio.address={address}", "tuio.timeout_seconds=60")
    Tracker(port, "::1").send((0.2, 0.5))
    Tracker(port, "127.0.0.1").send((0.8, 0.5))
    wall.until(contacts=contacts, faults=[])
    wall.frames(5)
    assert wall.status()["tuio"]["heard"] == contacts


def test_two_trackers_of_one_name_on_two_ports(screen, tmp_path):
    first, second = free_udp_port(), free_udp_port()
    wall, _ = listening(screen, tmp_path, f"tuio.port=[{first}, {second}]", "tuio.timeout_seconds=60")
    Tracker(first, name="frame").send((0.2, 0.5))
    Tracker(second, name="frame", profile="/tuio/2Dblb").send((0.8, 0.5))
    wall.until(hands=2, faults=[])


def test_a_still_hand_times_out_when_told_and_comes_back_with_no_new_position(screen, tmp_path):
    wall, port = listening(screen, tmp_path)
    wall.config.write_text("tuio.timeout_seconds = 1")
    tracker = Tracker(port)
    tracker.send((0.2, 0.5))
    wall.until(hands=1)
    wall.until(hands=0)
    wall.config.write_text("tuio.timeout_seconds = 60")
    wall.play(1.5)
    tracker.send((0.2, 0.5), moved=False)
    wall.until(hands=1)
    wall.play(3.5)
    assert wall.status()["hands"] == 1


def test_packets_are_counted_and_it_is_a_fault_if_none_is_understood(screen, tmp_path):
    wall, port = listening(screen, tmp_path)
    tracker = Tracker(port)
    for _ in range(12):
        tracker.send_bytes(message("/hand/<b>1</b>\n", 0.5, 0.5))
    reason = r"From 127.0.0.1: /hand/<b>1</b>\x0a is no TUIO profile with positions"
    assert reason in wall.until(tuio={"heard": 12, "used": 0, "refused": 12, "last_refusal": reason})["faults"][0]
    tracker.send()
    wall.until(tuio={"heard": 13, "used": 1, "refused": 12, "last_refusal": reason}, faults=[])

    for _ in range(12):
        tracker.send((300, 200))
    tracker.send()
    until(lambda: wall.status()["tuio"]["used"] == 2, "the finger to lift")
    assert "not pixels" in wall.status()["faults"][0]
    tracker.send((0.3, 0.2))
    wall.until(faults=[])


class DoubleFrame:
    """Reports each finger natively and by TUIO, and may get either wrong."""

    def __init__(self, screen, port, native=lambda x, y: (x, y), tuio=lambda x, y: (x, y)):
        self.screen, self.tracker, self.native, self.tuio = screen, Tracker(port), native, tuio

    def down(self, x, y):
        self.screen.press(1, *self.native(x, y))
        self.tracker.send(self.tuio(x, y))

    def up(self):
        self.screen.release(1)
        self.tracker.send()


def test_a_finger_reported_natively_and_by_tuio_is_one_and_can_knock(screen, tmp_path):
    wall, port = listening(screen, tmp_path, "tuio.timeout_seconds=60")
    frame = DoubleFrame(screen, port, tuio=lambda x, y: (x + 0.005, y))
    frame.down(0.5, 0.5)
    until(lambda: wall.status()["tuio"]["used"], "the tracker to be heard")
    wall.frames(5)
    assert wall.status()["contacts"] == 1
    screen.release(1)
    wall.play(0.5)
    assert wall.status()["contacts"] == 1, "it is held for as long as either source has it"
    frame.tracker.send()
    wall.knock(down=lambda: frame.down(0.02, 0.97), up=frame.up)


@pytest.mark.parametrize("area, shift, corner", [("[0, 0, 320, 200]", None, (0.01, 0.54)), ("[]", -0.06, (0.07, 0.97))])
def test_both_reports_of_a_frame_are_placed_alike_in_an_area_and_with_one_calibration(area, shift, corner, screen, tmp_path):
    if shift:
        (tmp_path / "state").mkdir()
        (tmp_path / "state/calibration.json").write_text(json.dumps({"format": 1, "panels": {"touch0": [1, 0, 0, 0, 1, 0, shift, 0, 1]}}))
    wall, port = listening(screen, tmp_path, "tuio.timeout_seconds=60", f"display.area={area}")
    frame = DoubleFrame(screen, port)
    frame.down(0.3, 0.3)  # The first touch shows that they are one.
    frame.up()
    wall.play(0.4)
    frame.down(0.4, 0.4)
    wall.play(0.3)
    assert wall.status()["contacts"] == 1
    frame.up()
    wall.knock(down=lambda: frame.down(*corner), up=frame.up)


def test_a_hold_that_drops_out_and_returns_with_a_new_id_still_knocks(screen, tmp_path):
    wall, port = listening(screen, tmp_path)
    tracker, corner = Tracker(port), (0.02, 0.97)
    for number in range(4):
        tracker.send()
        time.sleep(0.15)
        tracker.send(corner, first_id=number)
        time.sleep(0.15)
    time.sleep(0.5)
    tracker.send()
    time.sleep(0.03)
    tracker.send(corner, first_id=9)
    wall.until(settings_open=True, seconds=10)


def test_one_calibration_mends_both_reports_of_a_frame_and_outlasts_a_new_address(screen, tmp_path):
    wall, port = listening(screen, tmp_path, "tuio.timeout_seconds=60")
    frame = DoubleFrame(screen, port, native=lambda x, y: (1 - x, y), tuio=lambda x, y: (y, x))
    frame.tracker.name = "frame@10.0.0.5"
    wall.route("POST", "/local/calibration")
    for target in (0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85), None:
        frame.down(*(target or wall.place_of("keep")))
        time.sleep(0.15)
        frame.up()
        wall.play(0.4)
    wall.until(calibrating=False, seconds=10)
    wall.stop()

    wall, port = listening(screen, tmp_path, "tuio.timeout_seconds=60")
    frame.tracker = Tracker(port, name="frame@10.0.0.77")
    wall.knock(down=lambda: frame.down(0.02, 0.97), up=frame.up)
    frame.down(0.9, 0.3)
    wall.play(0.5)
    assert wall.status()["contacts"] == 1


def lacks_panel(wall):
    return "no touch panel" in str(wall.until()["faults"])


def test_losing_the_last_panel_is_a_fault_also_after_a_restart(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.x11("xinput", "disable", "touch0")
    wall.until(touch_panels=["touch1"], faults=[])
    record = wall.state / "panels.txt"
    until(lambda: record.exists() and record.read_text() == "touch1\n", "the panels to be remembered")
    wall.x11("xinput", "disable", "touch1")
    until(lambda: lacks_panel(wall), "the fault", 10)
    wall.x11("xinput", "enable", "touch1")
    wall.until(faults=[])
    wall.stop()
    with Touchscreen(640, 360, panels=0) as bare:
        wall = Wall(bare, tmp_path, *LIGHT)
        assert "has had touch1" in wall.status()["faults"][0]
        wall.config.write_text('touch.expect_panel = "never"')
        wall.until(faults=[])


def test_a_wall_that_never_had_a_panel_misses_one_only_if_it_must_have_one(tmp_path):
    with Touchscreen(640, 360, panels=0) as bare:
        wall = Wall(bare, tmp_path, *LIGHT, f"tuio.port={free_udp_port()}")
        assert not lacks_panel(wall)
        for text, missed in [("kiosk.locked = true", True), ("kiosk.locked = true\ntuio.enabled = true", False),
                             ('touch.expect_panel = "always"', True)]:
            wall.config.write_text(text)
            until(lambda: lacks_panel(wall) == missed, text)
