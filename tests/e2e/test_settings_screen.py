"""The settings screen, worked by real touches."""

import random
import re
import resource
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from wall import EFFECTS_OFF, LIGHT, PROGRAM, ROOT, Wall, free_udp_port, on_both_engines, run, until

ENGINE = "cpu"
SAVER = str(Path(PROGRAM).with_name("gravwall_saver"))


def saved(wall, key, value):
    until(lambda: wall.setting(key) == value, f"{key} = {value} to be saved")


@on_both_engines
def test_knock_change_an_edge_and_the_strength_see_it_and_find_both_after_a_restart(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, *EFFECTS_OFF)
    screen.press(1, 0.8, 0.5)  # Another visitor's hand stays on the glass throughout.
    wall.knock()
    wall.tap("page edges", "edge left", "mode wrap", "page physics", "tile gravity.strength", "exact")
    wall.type("-0.5")
    wall.tap("accept")
    until(lambda: wall.picture()[150:210, 480:545].mean() < 2, "the hand to push instead of pull")
    wall.tap("done")
    wall.until(settings_open=False)
    until(lambda: wall.picture()[:, -1].mean() > 30, "a pile on the right edge")
    until(lambda: wall.picture()[20:-20, 0].mean() < 10, "and none on the left, which wraps")
    screen.release(1)
    wall.process.kill()
    wall.process.wait()

    wall = Wall(screen, tmp_path, *LIGHT)
    wall.knock()
    wall.tap("page edges")
    assert "Wrap" in wall.texts()
    wall.tap("page physics")
    assert "-0.5" in wall.texts()


def test_a_colour_is_typed_on_a_hex_keypad_and_any_stop_is_moved_or_removed(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.open()
    wall.tap("page colours", "colour 0", "type colour")
    keys = {item["name"][4:] for item in wall.items() if item["name"].startswith("key ")}
    assert keys == {*"0123456789abcdef⌫", "letters"}
    wall.type("c0ff")
    assert not wall.find("accept")["enabled"]
    wall.type("e19⌫e")
    wall.tap("accept", "move colour right", "move colour right")
    saved(wall, "look.colours", '["#ffffff", "#ffb340", "#c0ffee"]')
    assert not wall.find("move colour right")["enabled"]
    wall.tap("move colour left", "add colour", "type colour", "key letters")
    wall.type("red")
    wall.tap("accept", "colour 0", "remove colour")
    saved(wall, "look.colours", '["#c0ffee", "#ff0000", "#ffb340"]')


def test_a_touch_on_the_panel_never_pulls_and_the_panel_can_be_dragged(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.open()
    left, top, right, bottom = wall.find("panel")["box"]
    screen.press(1, left + 0.005, (top + bottom) / 2)
    x, y = wall.place_of("handle")
    screen.press(2, x, y)
    screen.move(2, x + 0.3, y)
    until(lambda: wall.find("panel")["box"][0] == pytest.approx(left + 0.3, abs=0.01), "the panel to move")
    assert wall.status()["last_touch"] is None
    screen.press(3, 0.1, 0.5)
    wall.until(contacts=1, hands=1)


@on_both_engines
def test_a_palette_is_one_unbroken_strip(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, 'look.colours=["#ffffff", "#ffffff"]')
    wall.open()
    wall.tap("page colours")
    left, top, right, bottom = wall.find("swatch")["box"]
    until(lambda: wall.picture()[int(180 * (top + bottom)), int(640 * left) + 2:int(640 * right) - 2].min() > 250, "a white strip")


def test_the_mouse_can_knock_and_work_the_panel(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, "kiosk.knock_corner=top-right")
    wall.x11("xdotool", "mousemove", 630, 10, *"click 1 sleep 0.1".split() * 3, "mousedown", 1)
    wall.until(settings_open=True, seconds=8)
    x, y = wall.place_of("done")
    wall.x11("xdotool", "mouseup", 1, "mousemove", int(640 * x), int(360 * y), "click", 1)
    wall.until(settings_open=False)


def test_controls_origins_and_factory_reset(screen, tmp_path):
    (tmp_path / "settings.toml").write_text("motion.drag = 0.5\n")
    wall = Wall(screen, tmp_path, *LIGHT, "gravity.variety=0.2")
    wall.open()
    wall.tap("page edges", "edge all", "mode bounce")
    assert wall.find("tile edges.left.restitution") and wall.find("tile edges.left.friction")
    wall.tap("mode open")
    assert not wall.find("slider")
    saved(wall, "edges.right.mode", '"open"')

    wall.tap("page physics", "tile gravity.variety")
    assert "--set" in wall.find("origin gravity.variety")["text"] and not wall.find("slider")["enabled"]
    wall.tap("tile motion.drag", "more")
    saved(wall, "motion.drag", "0.51")
    assert "file, which says: 0.5" in wall.find("origin motion.drag")["text"]
    wall.tap("slider", along=0.995)
    saved(wall, "motion.drag", "10")
    wall.tap("exact", "key 9", "key 9", "accept")
    assert any("the nearest is 10" in text for text in wall.texts())
    wall.tap("cancel", "reset")
    saved(wall, "motion.drag", "0.25")
    wall.tap("give back")
    saved(wall, "motion.drag", "0.5")

    wall.tap("page colours", "choice ember")
    saved(wall, "look.palette", '"ember"')
    wall.tap("page actions", "factory reset", "accept")
    saved(wall, "look.palette", '"nebula"')
    wall.tap("page today", "clean", "answer 1 min")
    screen.press(1, 0.8, 0.5)
    wall.frames(5)
    assert wall.status()["hands"] == 0 and "cleaned" in " ".join(wall.texts())


def test_undo_goes_step_by_step_takes_a_drag_as_one_and_outlasts_the_panel(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.open()
    wall.tap("page edges", "mode wrap", "mode open", "page physics", "tile motion.drag")
    x, y = wall.place_of("slider")
    screen.press(1, x, y)
    for further in (0.05, 0.1, 0.45):
        screen.move(1, x + further, y)
        wall.frames(2)
    screen.release(1)
    saved(wall, "motion.drag", "10")
    wall.tap("done")
    wall.open()
    wall.tap("page actions")
    assert "Take back the change of Slowing." in wall.texts()
    wall.tap("undo")
    saved(wall, "motion.drag", "0.25")
    assert wall.setting("edges.left.mode") == '"open"'
    for mode in ('"wrap"', '"sticky"'):
        wall.tap("undo step")
        saved(wall, "edges.left.mode", mode)
    assert not wall.find("undo")["enabled"]


def test_the_touch_test_draws_each_contact(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, *EFFECTS_OFF, "gravity.strength=0")
    wall.open()
    wall.tap("page touch", "touch test")
    wall.frames(3)
    before = wall.picture()[160:200, 492:532].mean()
    screen.press(1, 0.8, 0.5)
    until(lambda: wall.picture()[160:200, 492:532].mean() > before + 3, "a mark under the finger")


def test_every_setting_has_its_tile(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.open()
    shown = set()
    for page in wall.pages():
        wall.show_all_of(page)
        shown |= {item["name"].removeprefix("tile ") for item in wall.items()}
    keys = {line.split()[0] for line in run("config", *wall.places).stdout.splitlines()}
    with_buttons = {f"{item}.{key}" for item in ("picture", "obstacle") for key in ("file", "text", "shows")} | {"obstacle.drawing"}
    with_pages = r"edges\..*|look\.(palette|colours)|hours\.(enabled|.*day|exceptions|closed_dates)|schedule\.presets"
    with_pages += r"|gravity\.suns|touch\.ignore|display\.slices"
    assert [key for key in keys - shown - with_buttons if not re.fullmatch(with_pages, key)] == []


def test_a_held_slider_lets_go_when_another_hand_picks_another_setting(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.open()
    wall.tap("page physics", "tile gravity.variety")
    x, y = wall.place_of("slider")
    screen.press(1, x, y)
    saved(wall, "gravity.variety", "0.25")
    wall.tap("tile gravity.strength")
    screen.move(1, x + 0.05, y)
    wall.frames(5)
    assert "0.12" in wall.texts()


def test_the_panel_cannot_shut_its_operator_out(screen, tmp_path):
    (tmp_path / "settings.toml").write_text(f"tuio.enabled = true\ntuio.port = {free_udp_port()}\n")
    clock = tmp_path / "clock"  # The seconds by which the wall's clocks are ahead.
    clock.write_text("+0")
    library = subprocess.check_output(["faketime", "-m", "now", "printenv", "LD_PRELOAD"], text=True).strip()
    wall = Wall(screen, tmp_path, "display.render_scale=0.5",
                env={"LD_PRELOAD": library, "FAKETIME_TIMESTAMP_FILE": str(clock), "FAKETIME_CACHE_DURATION": "1"})
    wall.open()
    wall.tap("page display", "exact")
    wall.type("3000000000")
    wall.tap("accept")
    assert any("too slow to operate" in text for text in wall.texts())
    wall.tap("cancel", "page touch", "tile tuio.enabled", "choice false")
    assert wall.find("accept")
    clock.with_name("later").write_text("+14")
    clock.with_name("later").rename(clock)
    until(lambda: wall.find("panel") and not wall.find("accept"), "the trial to lapse")
    wall.tap("choice false")
    assert wall.stop() == 0 and wall.setting("tuio.enabled") == "true", "nobody confirmed that touch still works"

    wall = Wall(screen, tmp_path, *LIGHT)
    wall.open()
    wall.tap("page touch", "tile tuio.enabled", "choice false", "accept")
    assert not wall.find("accept")
    saved(wall, "tuio.enabled", "false")


def test_presets_are_chosen_saved_renamed_and_deleted(screen, tmp_path):
    (tmp_path / "state/presets").mkdir(parents=True)
    (tmp_path / "state/presets/copied.toml").write_text('name = "<h1>x</h1>"\nlook.glow = 2\n')
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.open()
    wall.tap("page presets", "preset <h1>x</h1>")
    saved(wall, "look.glow", "2")
    wall.tap("preset Bouncy box")
    assert wall.find("line of Bouncy box")["text"] in (ROOT / "app/resources/presets/08-bouncy-box.toml").read_text()
    wall.tap("save preset", "key shift")
    wall.type("a/..")
    wall.tap("accept", "preset Sticky walls", "preset A/..", "rename preset")
    saved(wall, "edges.left.mode", '"bounce"')
    wall.type("⌫⌫⌫ b")
    wall.tap("accept", "pick A b", "delete preset", "accept")
    until(lambda: [path.name for path in (wall.state / "presets").iterdir()] == ["copied.toml"], "the file to go")
    assert "In use" in wall.find("mark of A b (deleted)")["text"]


def test_a_preset_says_what_it_changes_and_the_house_style_comes_back_also_after_a_restart(screen, tmp_path):
    shutil.copytree(ROOT / "tests/released/1.0.0/state/presets", tmp_path / "state/presets")
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.open()
    wall.tap("page colours", "choice gold", "page presets", "save preset", "key a", "accept", "pick foyer")
    assert wall.find("line of foyer")["text"].startswith("Changes: ")
    assert "Invitation, Play alone" in wall.find("about presets")["text"]
    wall.tap("page idle", "choice true", "page presets", "preset Calm", "preset Solar flare")
    saved(wall, "look.palette", '"fire"')
    wall.stop()

    wall = Wall(screen, tmp_path, *LIGHT)
    wall.open()
    wall.tap("page presets", "preset Classic")
    saved(wall, "look.palette", '"gold"')
    wall.tap("preset Your own settings")
    saved(wall, "look.nebula", "1")
    wall.tap("preset a", "with idle", "save preset", "key b", "accept")
    wall.stop()
    assert wall.setting("idle.attract") == "true" and "idle.attract = true" in (wall.state / "presets/preset-b.toml").read_text()


def test_a_pin_guards_the_screen_and_a_command_resets_it(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.open()
    wall.tap("page pins")
    wall.set_pin("set pin", "918273")
    wall.tap("done")
    wall.open_with("918273")
    wall.until(settings_open=True)
    wall.tap("done")
    wall.key("F10")
    for _ in range(3):
        wall.type("1")
        wall.tap("accept")
    until(lambda: any("Wait" in text for text in wall.texts()), "a wait")
    assert not wall.status()["settings_open"]
    files = [path.read_text() for path in tmp_path.rglob("*") if path.is_file()]
    assert "918273" not in "".join(files) + run("config", *wall.places).stdout
    wall.tap("cancel")
    assert run("reset-pin", *wall.places).returncode == 0
    wall.open()


def test_the_operators_file_applies_live_also_when_saved_by_renaming(screen, tmp_path):
    wall = Wall(screen, tmp_path, "display.render_scale=0.5")
    for count in (5000, 6000):
        (tmp_path / "new").write_text(f"particles.count = {count}")
        (tmp_path / "new").rename(wall.config)
        wall.until(particles=count)
    wall.config.write_text("particles.count = 7,000")
    until(lambda: wall.status()["faults"], "the fault")
    wall.open()
    wall.tap("page status")
    assert "thousands" in wall.find("fault")["text"] and wall.status()["particles"] == 6000


def test_with_a_full_disk_the_panel_says_so_and_nothing_is_lost(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.open()
    wall.tap("page edges", "mode wrap")
    saved(wall, "edges.left.mode", '"wrap"')
    resource.prlimit(wall.process.pid, resource.RLIMIT_FSIZE, (10, resource.RLIM_INFINITY))
    wall.tap("mode open")
    until(lambda: "cannot be saved" in wall.find("saving")["text"], "the warning")
    assert wall.setting("edges.left.mode") == '"wrap"'
    resource.prlimit(wall.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    saved(wall, "edges.left.mode", '"open"')


def test_a_locked_wall_ignores_keys_and_close_requests_but_not_the_knock_or_shutdown(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, "kiosk.locked=true")
    for key in ("Escape", "ctrl+q", "F10", "alt+F4"):
        wall.key(key)
    wall.request_close()
    wall.frames(20)
    assert not wall.status()["settings_open"]
    wall.knock()
    assert wall.stop() == 0

    wall = Wall(screen, tmp_path, *LIGHT)
    wall.request_close()
    assert wall.process.wait(15) == 0


def test_after_each_of_200_kills_in_mid_save_the_old_settings_or_the_new_are_whole(tmp_path):
    chance, last = random.Random(1), 0
    for _ in range(200):
        saver = subprocess.Popen([SAVER, tmp_path, "1000000"], stdout=subprocess.PIPE)
        found = int(saver.stdout.readline())
        assert found in (last, last + 1)
        time.sleep(chance.uniform(0, 0.015))
        saver.kill()
        last = int([found, *saver.communicate()[0].split()][-1])
    assert last > 20 and not list(tmp_path.glob("*damaged*"))


def test_a_save_syncs_the_file_before_the_rename_and_the_folder_after(tmp_path):
    subprocess.run([SAVER, tmp_path / "state", "2"], check=True)
    command = ["strace", "-fqqy", "-e", "trace=fsync,fdatasync,rename,renameat,renameat2", SAVER, tmp_path / "state", "1"]
    traced = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    calls = re.sub(r"\[pid +\d+\] ", "", traced).splitlines()[-3:]
    assert re.match(r"f(data)?sync\(\d+<.*/state/.+>", calls[0]), calls
    assert re.match(r'rename.*/state/saved.toml"', calls[1]), calls
    assert re.match(r"fsync\(\d+<.*/state>", calls[2]), calls


def test_the_undo_button_names_another_step_once_a_picture_has_been_deleted(screen, tmp_path):
    picture = tmp_path / "state/pictures/a.svg"
    picture.parent.mkdir(parents=True)
    picture.write_bytes((ROOT / "app/resources/pictures/star.svg").read_bytes())
    wall = Wall(screen, tmp_path, *LIGHT)
    for assignment in "picture.file=a.svg", "motion.drag=3", "picture.file=":
        wall.command("set", assignment)
    wall.open()
    wall.tap("page actions")
    until(lambda: any("change of File" in text for text in wall.texts()), "the latest step")
    picture.unlink()
    until(lambda: any("change of Slowing" in text for text in wall.texts()), "the step before it", 10)
