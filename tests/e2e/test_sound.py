"""Events from real touches, at a receiver on loopback and in a real Pure Data."""

import contextlib
import io
import socket
import struct
import threading
import time

import numpy as np
import pytest
from puredata import PureData, loudness, pitch
from served import ServedWall
from test_transfer import zipped
from tracker import message
from wall import LIGHT, Wall, free_udp_port, on_both_engines, until

ENGINE = "cpu"
SCALE = [60, 62, 64, 67, 69, 72, 74, 76]
SILENT = 1e-4


class Receiver:
    """Keeps each message as its name and arguments, and passes on those that `passes` allows."""

    def __init__(self):
        self.socket, self.heard, self.onward, self.passes = socket.socket(type=socket.SOCK_DGRAM), [], None, lambda name: True
        self.socket.bind(("127.0.0.1", 0))
        self.address = "%s:%d" % self.socket.getsockname()
        self.thread = threading.Thread(target=self.listen, daemon=True)
        self.thread.start()

    def listen(self):
        while datagram := self.socket.recv(1000):
            address, _, rest = datagram.partition(b"\0")
            types = rest.lstrip(b"\0").partition(b"\0")[0][1:].decode()
            name = address.decode().removeprefix("/gravwall/")
            self.heard.append((name, *struct.unpack(">" + types, datagram[-4 * len(types):])))
            if self.onward and self.passes(name):
                self.socket.sendto(datagram, self.onward)

    def close(self):
        if self.thread.is_alive():
            self.socket.sendto(b"", self.socket.getsockname())
            self.thread.join()
        self.socket.close()

    def all(self, name):
        return [each[1:] for each in self.heard if each[0] == name]

    def story(self):
        return [each[:2] for each in self.heard if each[0] not in ("hand", "field")]

    def wait_for(self, name, first):
        return until(lambda: next((each for each in self.all(name) if each[0] == first), None), f"{name} {first}")

    def beats(self, count):
        first = len(self.all("field"))
        until(lambda: len(self.all("field")) >= first + count, "more beats")


@pytest.fixture
def receiver():
    with contextlib.closing(Receiver()) as made:
        yield made


@pytest.fixture
def pure_data(tmp_path):
    with contextlib.closing(PureData(tmp_path / "patch")) as made:
        made.listen()
        yield made
    assert made.log.read_text() == ""


@on_both_engines
def test_the_play_is_sent_but_neither_the_knock_nor_the_operators_touches(screen, tmp_path, receiver):
    wall = Wall(screen, tmp_path, *LIGHT, "touch.flare_seconds=2", f"osc.send_to={receiver.address}")
    wall.knock()
    wall.tap("skip set-up", "page status")
    screen.press(1, 0.9, 0.5)
    wall.until(hands=1)
    until(lambda: any(text.endswith(" sent to " + receiver.address) for text in wall.texts()), "the count")
    wall.tap("done")
    wall.frames(3)
    screen.release(1)
    wall.until(hands=0)
    receiver.beats(3)
    assert set(receiver.heard) == {("open", 1), ("field", 0, 0, 0, 1)}

    screen.press(1, 0.25, 0.75)
    flare = receiver.wait_for("flare", 1)
    assert flare[1:3] == pytest.approx((0.25, 0.75), abs=0.005)
    assert receiver.all("hand")[0] == pytest.approx((*flare[:3], 0, flare[3], 0), abs=0.1)
    assert max(hand[5] for hand in receiver.all("hand")) > 0.8 and receiver.all("field")[-1][1:] == (1, 1, 1)
    screen.release(1)
    receiver.wait_for("lift", 1)
    wall.command("do", "sleep")
    receiver.wait_for("open", 0)
    screen.press(1, 0.6, 0.4)
    receiver.wait_for("land", 2)
    wall.stop()
    receiver.wait_for("visit", 0)
    assert receiver.story() == [("open", 1), ("visit", 1), ("land", 1), ("flare", 1), ("lift", 1), ("open", 0), ("land", 2), ("lift", 2),
                                ("visit", 0)]


def test_the_receiver_is_chosen_at_the_wall_and_never_from_the_network(screen, tmp_path, receiver):
    port = free_udp_port()
    wall = ServedWall(screen, tmp_path, config=f"osc.enabled = true\nosc.port = {port}\n")
    backup = zipped(io.BytesIO(), {"settings.toml": f'format = 1\nosc.send_to = "{receiver.address}"\n'}).getvalue()
    (tmp_path / "backup.zip").write_bytes(backup)
    assert wall.http("PATCH", "/api/settings", {"osc.send_to": receiver.address}).status == 403
    assert wall.http("POST", "/api/restore/" + wall.http("POST", "/api/restore", backup).json["id"]).status == 200
    wall.command("import", tmp_path / "backup.zip")
    receiver.socket.sendto(message("/gravwall/set/osc/send_to", receiver.address), ("127.0.0.1", port))
    until(lambda: wall.status()["osc"]["refused"] == 1, "the refusal")
    assert wall.values()["osc.send_to"] == "" and not receiver.heard

    wall.open()
    wall.tap("skip set-up", "page remote", "tile osc.send_to", "edit")
    wall.type(receiver.address)
    wall.tap("accept")
    receiver.beats(2)
    assert wall.http("POST", "/api/actions/undo").status == 403

    receiver.close()
    until(lambda: wall.status()["events"]["trouble"] == "nothing listens there", "the trouble")
    wall.frames(10)
    assert wall.status()["faults"] == []
    wall.command("set", f"osc.send_to=localhost:{port}")
    assert "this wall's own osc.port" in wall.status()["faults"][0]
    wall.frames(10)
    assert wall.status()["osc"]["refused"] == 1
    wall.command("unset", "osc.send_to")
    wall.until(faults=[], events={"to": None, "sent": 0, "trouble": None})


def test_the_patch_sings_each_hands_hue_from_its_side_and_no_note_hangs(screen, tmp_path, receiver, pure_data):
    receiver.onward = "127.0.0.1", pure_data.port
    receiver.passes = lambda name: name not in ("land", "lift")
    wall = Wall(screen, tmp_path, *LIGHT, "touch.flare_seconds=0", f"osc.send_to={receiver.address}")
    receiver.beats(15)
    assert not pure_data.listen().any()

    notes = []
    for hand, (x, louder) in enumerate([(0.1, 0), (0.9, 1)], 1):
        screen.press(1, x, 0.4)
        notes.append(SCALE[min(int(8 * receiver.wait_for("land", hand)[3]), 7)])
        until(lambda: abs(pitch(pure_data.listen()) - notes[-1]) < 0.1, "the hue's note")
        sides = loudness(pure_data.listen())
        assert sides[louder] > max(0.05, 2.5 * sides[1 - louder])
        screen.release(1)
        receiver.wait_for("lift", hand)
    assert notes[0] != notes[1]
    until(lambda: loudness(pure_data.listen()).max() < 0.01, "the notes to end without their lifts")

    for finger in range(10):
        screen.press(finger, 0.2 + 0.15 * (finger % 5), 0.3 + 0.4 * (finger // 5))
    wall.until(hands=10)
    until(lambda: loudness(pure_data.listen()).min() > 0.05, "a chord")
    wall.process.kill()
    until(lambda: loudness(pure_data.listen()).max() < SILENT, "silence after the wall has gone")
    assert np.abs(pure_data.so_far()).max() < 0.95


def test_each_gesture_rings_a_bell_and_the_wildest_crowd_does_not_clip(pure_data):
    with socket.socket(type=socket.SOCK_DGRAM) as sender:
        def send(name, *arguments):
            sender.sendto(message("/gravwall/" + name, *arguments), ("127.0.0.1", pure_data.port))

        for name, hue, notes in [("slap", 0.0, [72]), ("flick", 0.2, [74, 79, 86]), ("flare", 0.4, [67, 74, 79, 84, 86])]:
            start = len(pure_data.so_far())
            send(name, 1, 0.5, 0.5, hue)
            until(lambda: np.abs(pure_data.so_far()[start:]).max(initial=0) > 0.05, "the bell")
            until(lambda: loudness(pure_data.listen()).max() < 0.002, "the bell to fade")
            assert round(pitch(pure_data.so_far()[start:])) in notes
        for _ in range(30):
            for hand in range(1, 33):
                send("hand", hand, 0.0, 0.0, 5.0, 0.5, 1.0)
                send("slap", hand, 0.0, 0.0, 0.5, 5)
            time.sleep(0.03)
    pure_data.listen()
    assert 0.5 < np.abs(pure_data.so_far()).max() < 0.951
