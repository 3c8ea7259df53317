"""The running wall, while its files are edited, damaged, deleted or slow."""

import resource
import shutil
import subprocess

from wall import LIGHT, ROOT, Wall, run, until

# While the gate exists, whoever syncs, or opens or looks at a file in the test's folder, waits.
STUCK_DISK = r"""
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
static void waitFor(const char* path) {
    while ((!path || strstr(path, getenv("DISK"))) && access(getenv("GATE"), F_OK) == 0) usleep(5000);
}
#define SLOW(name, path, parameters, arguments) \
    extern "C" int name parameters { waitFor(path); return ((int (*) parameters)dlsym(RTLD_NEXT, #name)) arguments; }
SLOW(fsync, 0, (int file), (file))
SLOW(fdatasync, 0, (int file), (file))
SLOW(open64, path, (const char* path, int flags, int mode), (path, flags, mode))
SLOW(statx, path, (int at, const char* path, int flags, unsigned mask, void* out), (at, path, flags, mask, out))
"""


def with_released_state(tmp_path):
    return shutil.copytree(ROOT / "tests/released/1.0.0/state", tmp_path / "state")


def test_touches_and_frames_go_on_while_the_disk_hangs_and_a_stop_signal_still_saves(screen, tmp_path):
    subprocess.run(["c++", "-xc++", "-shared", "-fPIC", "-o", tmp_path / "disk.so", "-"], input=STUCK_DISK, text=True, check=True)
    gate = tmp_path / "gate"
    wall = Wall(screen, tmp_path, *LIGHT, env={"LD_PRELOAD": str(tmp_path / "disk.so"), "DISK": str(tmp_path), "GATE": str(gate)})
    gate.touch()
    wall.open()
    wall.tap("page physics", "tile motion.drag")
    x, y = wall.place_of("slider")
    screen.press(1, x, y)
    wall.play(1.5)
    screen.move(1, 0.99, y)
    screen.release(1)
    wall.tap("page presets", "save preset", "key a", "accept", "page pins", "set pin")
    for _ in range(2):
        wall.type("1234")
        wall.tap("accept")
    wall.tap("done")
    screen.press(2, 0.8, 0.5)
    wall.until(hands=1, settings_open=False)
    assert wall.setting("motion.drag") == "0.25", "nothing has reached the disk"

    wall.process.terminate()
    until(lambda: not wall.status(), "the wall to stop answering")
    gate.unlink()
    assert wall.process.wait(15) == 0
    assert wall.setting("motion.drag") == "10"
    assert (wall.state / "pin.json").exists() and (wall.state / "presets/preset-a.toml").exists()
    assert "screen was opened" in (wall.state / "logs/kiosk.log").read_text()


def test_a_deleted_state_folder_is_written_again_and_still_serves_one_kiosk(screen, tmp_path):
    state = with_released_state(tmp_path)
    files = {path: path.read_bytes() for path in state.rglob("*.*")}
    wall = Wall(screen, tmp_path, *LIGHT)
    shutil.rmtree(state)
    second = run(*wall.places, env={"DISPLAY": screen.display}, timeout=20)
    assert second.returncode == 1 and "already running" in second.stderr
    until(lambda: "was deleted" in str(wall.status().get("faults")), "the fault")
    until(lambda: all(path.exists() and path.read_bytes() == text for path, text in files.items()), "the files")

    shutil.rmtree(state)
    assert wall.stop() == 0
    assert {path: path.read_bytes() for path in files} == files, "also if it is stopped at once"


def test_an_edit_of_the_saved_file_is_taken_up_and_outlasts_the_next_save(screen, tmp_path):
    wall = Wall(screen, tmp_path, "display.render_scale=0.5")
    (wall.state / "saved.toml").write_text("particles.count = 5000\nformat = 1\n")
    wall.until(particles=5000)
    wall.open()
    wall.tap("page edges", "mode wrap")
    wall.stop()
    assert (wall.setting("particles.count"), wall.setting("edges.left.mode")) == ("5000", '"wrap"')


def test_status_doctor_and_the_log_say_which_edits_are_overridden_and_the_advice_works(screen, tmp_path):
    state = with_released_state(tmp_path)
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.config.write_text("motion.drag = 3\nlook.glow = 2\n")
    [message] = until(lambda: wall.status()["overridden"], "the report")
    assert "motion.drag = 3 is not in force" in message and "Give back" in message and str(state / "saved.toml") in message
    until(lambda: message in (state / "logs/kiosk.log").read_text(), "the log")
    doctor = run("doctor", *wall.places)
    assert message in run("status", *wall.places).stdout and message in doctor.stdout and doctor.returncode == 0
    (state / "saved.toml").write_text((state / "saved.toml").read_text().replace("motion.drag = 0.26\n", ""))
    wall.until(overridden=[], faults=[])


def test_a_file_that_could_not_be_read_for_a_moment_is_read_again(screen, tmp_path):
    wall = Wall(screen, tmp_path, "display.render_scale=0.5")
    wall.play(1.5)  # Its threads have then started, which also takes handles.
    limits = resource.prlimit(wall.process.pid, resource.RLIMIT_NOFILE)
    resource.prlimit(wall.process.pid, resource.RLIMIT_NOFILE, (3, limits[1]))
    wall.config.write_text("particles.count = 5000")
    until(lambda: "cannot be read" in wall.log.read_text(), "the fault")
    resource.prlimit(wall.process.pid, resource.RLIMIT_NOFILE, limits)
    wall.until(particles=5000, seconds=10)


def test_a_typo_and_a_restart_leave_the_wall_locked(screen, tmp_path):
    (tmp_path / "settings.toml").write_text("kiosk.locked = true")
    Wall(screen, tmp_path, *LIGHT).stop()
    (tmp_path / "settings.toml").write_text('kiosk.locked = "y\u202ees"')
    for _ in range(2):
        wall = Wall(screen, tmp_path, *LIGHT)
        wall.key("Escape")
        wall.frames(20)
        assert 'kiosk.locked is "y\\u202Ees"; it must be true or false' in wall.status()["faults"][0]
        wall.stop()


def test_status_and_doctor_name_a_damaged_pin_or_preset_and_the_cure(screen, tmp_path):
    state = with_released_state(tmp_path)
    (state / "presets/short.toml").write_text("look.glow = 2\n")
    wall = Wall(screen, tmp_path, *LIGHT)
    assert wall.status()["faults"] == []
    (state / "pin.json").write_text("")
    foyer = state / "presets/preset-foyer.toml"
    foyer.write_text("".join(foyer.read_text().splitlines(keepends=True)[:5]))
    until(lambda: len(wall.status()["faults"]) == 2, "both faults")
    status = run("status", *wall.places).stdout
    wall.stop()
    doctor = run("doctor", *wall.places)
    for text in status, doctor.stdout:
        assert all(words in text for words in ("pin.json", "gravwall reset-pin", "preset-foyer.toml", "cut short", "delete it")), text
    assert doctor.returncode == 1
