"""Measures what clients cost a real wall: `./dev load [SECONDS] [gpu]`. Each load is set against rest just before it."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from served import ServedWall
from touchscreen import Touchscreen
from tracker import message
from wall import free_udp_port

ROUNDS = 3


def processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(") ", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def frames_during(wall: ServedWall, load: Callable[[], object]) -> tuple[float, float]:
    """Frames a second, and the share of a core that the kiosk used."""
    before = wall.until()
    used, started = processor_seconds(before["pid"]), time.monotonic()
    load()
    frames, seconds = wall.until()["frames"] - before["frames"], time.monotonic() - started
    return frames / seconds, (processor_seconds(before["pid"]) - used) / seconds


def loads(wall: ServedWall, folder: Path, osc_port: int, seconds: int) -> dict[str, Callable[[], object]]:
    """The clients yield the cores, as they would from another machine."""

    def flood(path: str, connections: int, *options: str) -> Callable[[], object]:
        command = ["nice", "-n", "19", "wrk", "-t1", f"-c{connections}", f"-d{seconds}s", *options, wall.url + path]
        return lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    def dawdle() -> None:
        clients = [socket.create_connection(("127.0.0.1", wall.port)) for _ in range(500)]
        for client in clients[::2]:
            client.send(b"GET / HTTP/1.1\r\nX: ")
        time.sleep(seconds)

    def fade() -> None:
        with socket.socket(type=socket.SOCK_DGRAM) as fader:
            for step in range(100 * seconds):
                fader.sendto(message("/gravwall/set/gravity/strength", step % 100 / 100), ("127.0.0.1", osc_port))
                time.sleep(0.01)

    token = ("-H", f"Authorization: Bearer {wall.token}")
    script = folder / "patch.lua"
    script.write_text("""request = function() return wrk.format("PATCH", nil, nil, '{"motion.drag":' .. math.random() .. '}') end""")
    return {"500 slow or silent connections": dawdle,
            "a flood with no token": flood("api/status", 60),
            "a flood of the page": flood("style.css", 60),
            "a flood of status": flood("api/status", 60, *token),
            "a flood of the table": flood("api/table", 30, *token),
            "a flood of changes": flood("api/settings", 30, "-s", str(script), *token),
            "a flood of previews": flood("api/screenshot?preview=true", 30, *token),
            "a flood of screenshots": flood("api/screenshot", 30, *token),
            "an OSC fader at 100 Hz": fade}


def main(seconds: int, engine: str) -> None:
    with tempfile.TemporaryDirectory() as name, Touchscreen(1920, 1080) as screen:
        osc_port, folder = free_udp_port(), Path(name)
        light = ["particles.count=200000", "display.render_scale=0.5"] if engine == "cpu" else ["particles.count=30000",
                                                                                                "display.render_scale=0.2"]
        wall = ServedWall(screen, folder, f"engine.backend={engine}", "osc.enabled=true", f"osc.port={osc_port}", light=light,
                          options=["supervise"])
        print(f"{'load':32} frames against rest   fps at rest   more of a core")
        for title, load in loads(wall, folder, osc_port, seconds).items():
            pairs = [(frames_during(wall, lambda: time.sleep(seconds)), frames_during(wall, load)) for _ in range(ROUNDS)]
            (rest, rest_core), (busy, busy_core) = np.mean(pairs, axis=0)
            print(f"{title:32} {busy / rest:19.3f} {rest:13.1f} {busy_core - rest_core:16.2f}", flush=True)
        status = wall.until()
        print(f"restarts: {status['restarts']}; faults: {status['faults']}")
        sys.exit(status["restarts"] != 0)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 5, sys.argv[2] if len(sys.argv) > 2 else "cpu")
