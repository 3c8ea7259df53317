"""The pages that show the status agree with what scripts read."""

import socket

from served import ServedWall
from wall import until

ENGINE = "cpu"


def test_the_remote_page_shows_its_own_fault_and_no_other(screen, tmp_path):
    wall = ServedWall(screen, tmp_path, config='picture.file = "OSC tokens.png"\n')
    until(lambda: any("OSC tokens.png" in fault for fault in wall.status()["faults"]), "the picture's fault")
    wall.open()
    wall.tap("page remote")
    assert wall.find("about remote")["text"] == f"The web remote is at {wall.url}"
    with socket.socket(type=socket.SOCK_DGRAM) as taken:
        taken.bind(("127.0.0.1", 0))
        wall.config.write_text(wall.config.read_text() + f"osc.enabled = true\nosc.port = {taken.getsockname()[1]}\n")
        until(lambda: wall.find("about remote")["text"].startswith("cannot listen for OSC"), "the fault of OSC")


def test_the_status_the_metrics_and_the_glass_agree_on_whether_the_wall_is_open_and_why(screen, tmp_path):
    wall = ServedWall(screen, tmp_path)
    wall.open()
    wall.tap("page today")
    for action, is_open, reason, words in [("sleep", False, "hold", "told to stay closed"), ("resume", True, "hours", "no closing ahead")]:
        wall.command("do", action)
        wall.until(open=True, openness={"open": is_open, "reason": reason})
        assert f"\ngravwall_open {is_open:d}\n" in wall.http("GET", "/metrics").body.decode()
        assert words in wall.find("wall clock")["text"]
