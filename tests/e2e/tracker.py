"""A TUIO tracker on loopback."""

import random
import socket
import struct
import threading
import time


def padded(text):
    return text.encode() + bytes(4 - len(text.encode()) % 4)


def message(address, *arguments):
    types = "".join({int: "i", float: "f", str: "s"}[type(argument)] for argument in arguments)
    values = (padded(argument) if kind == "s" else struct.pack(">" + kind, argument) for kind, argument in zip(types, arguments))
    return padded(address) + padded("," + types) + b"".join(values)


class Tracker:
    def __init__(self, port, host="127.0.0.1", name=None, profile="/tuio/2Dcur"):
        self.target, self.name, self.profile, self.frame = (host, port), name, profile, 0
        self.socket = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_DGRAM)

    def send_bytes(self, datagram):
        self.socket.sendto(datagram, self.target)

    def send(self, *places, first_id=1, moved=True):
        """One frame, with a contact at each place."""
        self.send_contacts(dict(enumerate(places, first_id)), moved)

    def send_contacts(self, contacts: dict[int, tuple[float, float]], moved: bool = True) -> None:
        """One frame, with each id at its place."""
        self.frame += 1
        commands = [("source", self.name)] * bool(self.name) + [("alive", *contacts)]
        commands += [("set", number, float(x), float(y), 0.0, 0.0, 0.0) for number, (x, y) in contacts.items() if moved]
        messages = [message(self.profile, *command) for command in [*commands, ("fseq", self.frame)]]
        self.send_bytes(padded("#bundle") + bytes(8) + b"".join(struct.pack(">i", len(each)) + each for each in messages))


class Lidar(threading.Thread):
    """Sends 30 frames a second of its pillars, whose ids change every second, and of one hand. All of them jitter."""

    def __init__(self, port: int, aspect: float = 16 / 9) -> None:
        super().__init__(daemon=True)
        self.tracker, self.aspect, self.chance, self.closed = Tracker(port), aspect, random.Random(1), threading.Event()
        self.pillars: list[tuple[float, float]] = []
        self.hand: dict[int, tuple[float, float]] = {}
        self.presses = 0
        self.start()

    def run(self) -> None:
        while not self.closed.wait(1 / 30):
            contacts = dict(enumerate(self.pillars, 100 * (1 + self.tracker.frame // 30))) | self.hand
            self.tracker.send_contacts({number: (self.chance.gauss(x, 0.007 / self.aspect), self.chance.gauss(y, 0.007))
                                        for number, (x, y) in contacts.items()})

    def down(self, x: float, y: float) -> None:
        self.presses += 1
        self.hand = {self.presses: (x, y)}

    def up(self) -> None:
        self.hand = {}

    def tap(self, x: float, y: float) -> None:
        self.down(x, y)
        time.sleep(0.3)
        self.up()
        time.sleep(0.2)

    def close(self) -> None:
        self.closed.set()
        self.join()
