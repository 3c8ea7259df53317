"""Real touches into the real window, judged from its pixels."""

import json
import os
import socket
import stat
import subprocess
import time

import pytest
from touchscreen import Touchscreen
from wall import EFFECTS_OFF, GATHERING, LIGHT, Wall, brightest, expect_light_at, free_udp_port, on_both_engines, run, until

ENGINE = "gpu"


@pytest.mark.parametrize("engine, loop", [("gpu", "threaded"), ("gpu", "basic"), ("cpu", "")], indirect=["engine"])
def test_hands_pull_and_particles_stick_bounce_and_peel_off(loop, screen, tmp_path):
    wall = Wall(screen, tmp_path, "particles.count=60000", "display.render_scale=1", *EFFECTS_OFF, env={"QSG_RENDER_LOOP": loop})
    resting = wall.picture()
    wall.frames(5)
    assert resting.mean() > 15 and (wall.picture() == resting).all()

    screen.press(1, 0.3, 0.5)
    screen.press(2, 0.7, 0.5)
    wall.until(contacts=2, hands=2)
    until(lambda: min(wall.picture()[170:190, x - 10:x + 10].mean() for x in (192, 448)) > 3 * resting.mean(), "two cores")
    wall.play(1)
    screen.release(1)
    screen.release(2)
    wall.play(3)
    image = wall.picture().mean(axis=2)
    assert min(image[:, 0].mean(), image[:, -1].mean(), image[-1].mean()) > 80, "three sticky edges"
    assert image[0].mean() < image[-1].mean() / 3, "the top hands particles back"

    screen.press(1, 0.5, 0.5)
    until(lambda: wall.picture()[-1].mean() < 10, "the pile to peel off the floor")
    assert wall.stop() == 0


@on_both_engines
@pytest.mark.parametrize("size, ratio", [((640, 360), "1"), ((642, 360), "1.5"), ((640, 360), "2"), ((360, 640), "1")])
def test_light_gathers_exactly_under_the_finger(size, ratio, tmp_path):
    with Touchscreen(*size) as screen:
        # Only a window is scaled.
        window = [] if ratio == "1" else ["--size", "x".join(str(round(side / float(ratio))) for side in size)]
        wall = Wall(screen, tmp_path, *GATHERING, options=window, env={"QT_SCALE_FACTOR": ratio})
        screen.press(1, 0.8, 0.3)
        expect_light_at(wall, 0.8, 0.3)


@on_both_engines
def test_a_finger_that_stays_throws_its_catch_at_the_walls(screen, tmp_path):
    wall = Wall(screen, tmp_path, "particles.count=60000", "display.render_scale=1", *EFFECTS_OFF, "touch.flare_seconds=5")
    screen.press(1, 0.5, 0.5)
    until(lambda: wall.picture()[-20:].mean() < 1, "the floor to empty")
    until(lambda: wall.picture()[-1].mean() > 40, "the flare to reach the floor")
    until(lambda: wall.picture()[-1].mean() < 10, "the finger to peel it off again")


@on_both_engines
def test_a_window_that_is_moved_and_resized_keeps_its_field_and_its_aim(screen, tmp_path):
    wall = Wall(screen, tmp_path, *GATHERING, options=["--windowed", "--size", "300x200"])
    wall.x11("xdotool", "windowmove", wall.window(), 100, 40, "windowsize", wall.window(), 500, 300)
    wall.frames(10)
    screen.press(1, 0.8, 0.8)
    expect_light_at(wall, 0.8, 0.8)


@on_both_engines
def test_a_tap_shorter_than_a_frame_pulls(screen, tmp_path):
    wall = Wall(screen, tmp_path, "particles.count=2000000", "display.render_scale=1", *EFFECTS_OFF)
    resting = wall.picture()
    wall.tap_at(0.5, 0.5)
    until(lambda: (wall.picture() != resting).mean() > 0.2, "the field to move")


def test_palms_the_mouse_two_panels_and_eighty_contacts(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT)
    for finger in range(5):
        screen.press(finger, 0.3 + 0.02 * finger, 0.5)
    wall.until(contacts=5, hands=1)
    screen.press(0, 0.8, 0.2, panel=1)
    wall.x11("xdotool", "mousemove", 60, 60, "mousedown", 1)
    wall.until(contacts=7, hands=3)
    wall.x11("xdotool", "mouseup", 1)
    wall.until(contacts=6, hands=2)
    screen.release(0, panel=1)
    wall.until(contacts=5, hands=1)
    for finger in range(5):
        screen.release(finger)
    for finger in range(80):
        screen.press(finger, 0.05 + 0.1 * (finger % 10), 0.06 + 0.12 * (finger // 10))
    wall.until(contacts=80, hands=64)
    wall.frames(3)
    for finger in range(80):
        screen.release(finger)
    wall.until(contacts=0, hands=0)


def test_an_unplugged_panel_and_a_stuck_contact_leave_no_hand_behind(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, "touch.stuck_seconds=5")
    screen.press(1, 0.3, 0.5)
    screen.press(1, 0.7, 0.5, panel=1)
    wall.until(hands=2)
    wall.x11("xinput", "disable", "touch1")
    wall.until(contacts=1)
    assert "stuck" in wall.until(contacts=1, hands=0)["faults"][0]
    screen.press(2, 0.9, 0.5)
    wall.until(hands=1)
    screen.move(1, 0.4, 0.5)
    wall.until(hands=2, faults=[])


@on_both_engines
@pytest.mark.parametrize("rotation, corner, floor", [
    (90, (0.02, 0.03), lambda image: image[:, 0]),
    (180, (0.98, 0.03), lambda image: image[0]),
    (270, (0.98, 0.97), lambda image: image[:, -1]),
])
def test_rotation_turns_touch_edges_knock_and_panel_together(rotation, corner, floor, screen, tmp_path):
    open_sides = [f"edges.{side}.mode=open" for side in ("left", "right", "top")]
    wall = Wall(screen, tmp_path, *GATHERING[:3], *EFFECTS_OFF, *open_sides, f"display.rotation={rotation}")
    wall.config.write_text("gravity.strength = -3")
    screen.press(1, 0.5, 0.5)
    until(lambda: floor(wall.picture()).mean() > 60, "a pile on the visitor's floor")
    wall.config.write_text("gravity.strength = 3")
    screen.move(1, 0.7, 0.4)
    expect_light_at(wall, 0.7, 0.4, pixels=4)
    wall.knock(*corner)
    wall.tap("done")
    wall.until(settings_open=False)


def test_calibration_mends_a_swapped_and_flipped_frame_across_a_restart(screen, tmp_path):
    def faulty(x, y):
        return (0.95 - 0.9 * y, 0.05 + 0.8 * x)

    wall = Wall(screen, tmp_path, *GATHERING)
    assert run("--calibrate", *wall.places).returncode == 0
    wall.until(calibrating=True)
    for target in (0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85):
        wall.tap_at(*faulty(*target))
    wall.tap_at(*faulty(*wall.place_of("keep")))
    wall.until(calibrating=False, seconds=10)
    wall.stop()
    wall = Wall(screen, tmp_path, *GATHERING)
    screen.press(1, *faulty(0.8, 0.3))
    expect_light_at(wall, 0.8, 0.3)


def test_tuio_from_oscsend_pulls_knocks_works_the_panel_and_times_out(screen, tmp_path):
    port = free_udp_port()

    def send(*cursors):
        def osc(*words):
            return subprocess.run(["oscsend", "127.0.0.1", str(port), "/tuio/2Dcur", *map(str, words)], check=True)

        osc("s" + "i" * len(cursors), "alive", *range(len(cursors)))
        for number, place in enumerate(cursors):
            osc("sifffff", "set", number, *place, 0, 0, 0)
        osc("si", "fseq", -1)

    def listening():
        return [line.split()[1][:8] for line in open("/proc/net/udp") if line.split()[1].endswith(f":{port:04X}")]

    wall = Wall(screen, tmp_path, *GATHERING, f"tuio.port={port}")
    assert listening() == []
    wall.config.write_text("tuio.enabled = true")
    assert until(listening) == ["0100007F"]

    with socket.socket(type=socket.SOCK_DGRAM) as noise:
        for size in range(5000):
            noise.sendto(b"#bundle\0" + os.urandom(size % 700), ("127.0.0.1", port))
    wall.frames(10)
    until(lambda: send((0.8, 0.3)) or abs(brightest(wall.picture())[0] - 0.8) < 0.005, "light under the cursor")
    start = time.monotonic()
    wall.until(contacts=0)
    assert time.monotonic() - start > 2

    wall.knock(down=lambda: send((0.02, 0.97)), up=send)
    send(wall.place_of("done"))
    wall.play(0.2)
    send()
    wall.until(settings_open=False)


@pytest.mark.parametrize("key", ["Escape", "ctrl+q"])
def test_keys_quit(key, screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT)
    assert "knock in the bottom-left corner" in wall.log.read_text() and "F10" in wall.log.read_text()
    wall.key(key)
    assert wall.process.wait(15) == 0


def test_status_a_private_socket_and_a_second_kiosk(screen, tmp_path):
    wall = Wall(screen, tmp_path)
    status = json.loads(run("status", "--json", *wall.places).stdout)
    assert status["pid"] == wall.process.pid and status["particles"] > 60000 and status["fps"] > 0 and status["renderer"]
    assert "uptime seconds" in run("status", *wall.places).stdout
    assert run("status", "--check", *wall.places).returncode == 0
    wall.config.write_text("motion.drag = 99")
    until(lambda: wall.status()["faults"], "a fault")
    for flags, code in ([], 0), (["--json"], 0), (["--check"], 1), (["--check", "--json"], 1):
        result = run("status", *flags, *wall.places)
        assert (result.returncode, "motion.drag" in result.stdout) == (code, True), flags
    assert stat.S_IMODE((wall.state / "kiosk.sock").stat().st_mode) & 0o077 == 0
    assert Wall(screen, tmp_path, wait=False).process.wait(15) == 1
    assert "already running" in wall.log.read_text()
    wall.frames(3)


@on_both_engines
def test_the_kiosk_starts_despite_a_typo_and_a_count_beyond_memory(screen, tmp_path):
    (tmp_path / "settings.toml").write_text("particles.count = 4e9\nmotion.drag = 99\n")
    wall = Wall(screen, tmp_path)
    faults = wall.until(particles=262144)["faults"]
    assert "settings.toml:2: motion.drag is 99" in faults[0] and "drawing 262144 instead" in faults[1]
    assert wall.picture().mean() > 15


def test_it_falls_back_to_opengl_es_and_then_stops_with_what_it_found(screen, tmp_path):
    old = {"MESA_GL_VERSION_OVERRIDE": "3.3"}
    wall = Wall(screen, tmp_path, *LIGHT, env=old)
    assert "OpenGL ES" in wall.status()["graphics"] and wall.picture().mean() > 15
    wall.stop()
    assert Wall(screen, tmp_path, env=old | {"MESA_GLES_VERSION_OVERRIDE": "3.0"}, wait=False).process.wait(20) == 1
    assert "is needed, but this machine has version 3.3" in wall.log.read_text()


def test_unseen_hands_play_with_the_invitation_until_the_first_touch(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, "idle.attract=true", "idle.attract_seconds=1", "idle.invitation=<b>Touch</b> me")
    until(lambda: wall.texts() == ["<b>Touch</b> me"], "the invitation")
    until(lambda: wall.picture()[:20].mean() < 10, "the field to be drawn in")
    screen.press(1, 0.5, 0.5)
    wall.until(attracting=False)
    until(lambda: not wall.texts(), "the invitation to go")


@on_both_engines
def test_an_idle_picture_dims_and_a_touch_brings_it_back(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, "idle.dim_seconds=1", "gravity.strength=0")
    full = wall.picture().mean()
    until(lambda: wall.picture().mean() < 0.9 * full, "dimming")
    screen.press(1, 0.5, 0.5)
    until(lambda: wall.picture()[:, :150].mean() > 0.97 * full, "full brightness", 3)
