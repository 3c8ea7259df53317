"""Changes by OSC and HTTP, at a rate that would flash, on the real screen."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from served import ServedWall
from tracker import message
from wall import free_udp_port, on_both_engines, until

# WCAG allows three flashes in a second, each of two changes.
MOST_CHANGES = 6


def luminance(wall):
    """The mean luminance of a field of view near the right edge."""
    encoded = wall.picture()[160:200, 540:580] / 255
    linear = np.where(encoded <= 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)
    return (linear @ [0.2126, 0.7152, 0.0722]).mean()


def most_changes_in_a_second(samples):
    """A change is at least 0.1 in luminance, and opposes the one before."""
    times, direction = [], 0
    low = high = samples[0][1]
    for moment, light in samples:
        low, high = min(low, light), max(high, light)
        rose = direction <= 0 and light - low >= 0.1
        if rose or (direction >= 0 and high - light >= 0.1):
            times.append(moment)
            direction, low, high = 1 if rose else -1, light, light
    return max((sum(first <= moment < first + 1 for moment in times) for first in times), default=0)


def watch(wall, send, seconds):
    """Calls send(True) and send(False) six times a second each, and returns the most changes that the screen made."""
    def play():
        for step in range(int(12 * seconds)):
            time.sleep(max(0, start + step / 12 - time.monotonic()))
            send(step % 2 == 0)

    samples, start = [], time.monotonic()
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play)
        while not playing.done():
            samples.append((time.monotonic(), luminance(wall)))
            time.sleep(0.01)
        playing.result()
    return most_changes_in_a_second(samples)


@on_both_engines
def test_neither_a_fader_nor_sleep_and_wake_flash_the_screen_unless_the_guard_is_off(screen, tmp_path):
    port = free_udp_port()
    wall = ServedWall(screen, tmp_path, "look.palette=custom", "look.colours=white", "look.nebula=0", "osc.enabled=true",
                      f"osc.port={port}", "look.colour_by=speed", config="look.brightness = 5")

    def fader(low):
        with socket.socket(type=socket.SOCK_DGRAM) as sender:
            sender.sendto(message("/gravwall/set/look/brightness", 0.4 if low else 5.0), ("127.0.0.1", port))

    def hold(asleep):
        assert wall.http("POST", "/api/actions/" + ("sleep" if asleep else "wake")).status < 300
        assert wall.status()["resting"] == asleep, "what is in force does not wait"

    def area(small):
        assert wall.http("PATCH", "/api/settings", {"display.area": [0, 0, 320, 360] if small else []}).status < 300

    lit = until(lambda: (light := luminance(wall)) > 0.2 and light, "the field")
    for send in (fader, hold, area):
        assert until(lambda: watch(wall, send, 1.5), "the screen to change") <= MOST_CHANGES, send.__name__
        until(lambda: abs(luminance(wall) - lit) < 0.05, "the screen to end as it was last told")

    if wall.backend == "cpu":  # A software GPU on a busy machine may draw too few frames to flash.
        wall.command("set", "look.flash_guard=false")
        for send in (fader, hold):
            until(lambda: watch(wall, send, 1) > MOST_CHANGES, f"{send.__name__} to flash an unguarded wall")
