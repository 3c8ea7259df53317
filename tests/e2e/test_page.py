"""The page for a phone as a whole: signing in, addresses, the fit of every screen, and use without a finger."""

import subprocess

import pytest
from phone import ENTER, ESCAPE, RIGHT, TAB, Phone
from served import ServedWall
from touchscreen import Touchscreen
from wall import free_port, until

MARKUP = "<img src=x onerror=alert(1)>&amp;"
SCREENS = ["wall", "presets", "preset", "colours", "pictures", "pictures/solid", "folder", "calendar/days", "calendar/week",
           "calendar/dates", "calendar/schedule", "weekday/1", "rule/closed", "rule/hours", "rule/preset", "more", "usage", "backup"]
MISFITS = """return [...document.querySelectorAll('#page *')].filter(e => e.checkVisibility() && !e.matches('#chart *')).filter(e => {
    const box = e.getBoundingClientRect(), isControl = e.matches('a, button, input, select');
    return box.left < 0 || box.right > document.documentElement.clientWidth || (isControl && Math.min(box.width, box.height) < 32);
}).map(e => e.outerHTML.slice(0, 100))"""
UNNAMED = """return [...document.querySelectorAll('a, button, input, select, textarea')]
    .filter(e => e.checkVisibility() && !(e.ariaLabel || e.innerText || e.labels?.[0]?.innerText)).map(e => e.outerHTML.slice(0, 100))"""


def test_the_code_on_the_panel_signs_a_phone_in_over_https_and_a_new_one_signs_it_out(browser, tmp_path):
    with Touchscreen(1280, 720) as screen:
        wall = ServedWall(screen, tmp_path, "engine.backend=cpu", f"remote.phone_port={free_port()}")
        phone = Phone(browser, wall)
        wall.open()
        wall.tap("page remote", "use a phone", "accept")

        def scanned():
            screen.grab().save_png(tmp_path / "glass.png")
            return subprocess.run(["zbarimg", "-q", "--raw", tmp_path / "glass.png"], capture_output=True, text=True).stdout.strip()

        scheme, _, place, token = until(scanned, "a code that scans").replace("#", "/").replace("//token", "/token").split("/")
        assert scheme == "https:"
        phone.load(f"https://127.0.0.1:{place.split(':')[1]}/#{token}")
        phone.says("#state", "Settings open at the wall")
        assert "token" not in phone.script("return location.href")

        wall.tap("new token", "accept")
        phone.says("#sign-in", "does not take that token")
        phone.type("#token", wall.read_only + ENTER)
        phone.says("#state", "read-only")
        phone.says(".glass", "Hidden")
        phone.go("presets")
        assert phone.texts("button:disabled") and not phone.texts("button:enabled")


def test_the_live_picture_follows_the_wall_and_back_and_reload_keep_the_place(phone):
    light = """const canvas = new OffscreenCanvas(8, 8), context = canvas.getContext('2d');
        context.drawImage(document.getElementById('glass'), 0, 0, 8, 8);
        const data = context.getImageData(0, 0, 8, 8).data;
        return data[3] ? data.filter((_, i) => i % 4 < 3).reduce((a, b) => a + b) : -1"""
    phone.shows("#glass")
    phone.tap("[data-action=sleep]")
    until(lambda: phone.script(light) == 0, "the picture to go dark")
    phone.tap("[data-action=calendar]")
    until(lambda: phone.script(light) > 0, "the picture to come back")

    phone.tap("#tabs [href='#/more']", "[href='#/settings/idle']")
    phone.says("#title", "Idle")
    phone.browser.send("Back")
    phone.says("#title", "More")
    phone.tap("[href='#/usage']")
    phone.says("#title", "Usage")
    phone.reload()
    phone.says("#title", "Usage")


def test_users_text_stays_text(phone):
    wall = phone.wall
    wall.http("POST", "/api/presets", {"name": MARKUP})
    wall.config.write_text(wall.config.read_text() + f'obstacle.file = "{MARKUP}"')
    phone.says("#faults", MARKUP)
    phone.says("#state", "1 fault")
    phone.go("presets")
    phone.tap(".pick a")
    phone.says("#title", MARKUP)
    assert not phone.texts("img[src=x]")


def test_the_keyboard_alone_can_change_and_undo_and_keeps_its_place(phone):
    wall = phone.wall

    def tab_to(selector):
        for _ in range(60):
            if phone.script("return document.activeElement.matches(arguments[0])", selector):
                return
            phone.press(TAB)
        pytest.fail(f"Tab does not reach {selector}")

    tab_to("[href='#/colours']")
    phone.press(ENTER)
    phone.says("#title:focus", "Colours")
    tab_to("[aria-label='Move colour 1 down']")
    phone.press(ENTER + ENTER)
    phone.becomes("look.colours", ["#ffffff", "#ffb340", "#3d6bff"])
    tab_to("[data-key='look.brightness'] [type=range]")
    phone.press(RIGHT * 3)
    until(lambda: wall.values()["look.brightness"] > 1.1, "the slider to move")
    phone.says("[data-key='look.brightness'] .badge", "Saved")
    assert phone.script("return document.activeElement.type") == "range"
    phone.script("document.getElementById('undo').focus()")
    phone.press(ENTER)
    phone.says("dialog", "Brightness")
    phone.press(ESCAPE)
    phone.shows("dialog", False)


@pytest.mark.parametrize("size", [(320, 568), (1440, 900)])
def test_every_screen_fits_names_its_controls_and_fetches_nothing_from_elsewhere(phone, size):
    wall = phone.wall
    phone.browser.resize(*size)
    pages = wall.http("GET", "/api/table").json["pages"]
    keys = set()
    for address in SCREENS + [f"settings/{page['name']}" for page in pages]:
        phone.go(address)
        phone.script("document.getElementById('unfold')?.click(); scrollTo(0, 0)")
        assert phone.script(MISFITS) == [] and phone.script(UNNAMED) == [], address
        assert not [key for key in wall.values() if key in phone.texts("#screen")[0]], address
        keys |= set(phone.script("return [...document.querySelectorAll('.field')].map(e => e.dataset.key)"))
        phone.shoot(f"{size[0]}-{address.replace('/', '-')}")
    assert keys == set(wall.values())
    assert phone.texts("[data-key='remote.port'] input:disabled")
    fetched = phone.script("return performance.getEntriesByType('resource').map(entry => entry.name)")
    assert fetched and all(name.startswith(wall.url) for name in fetched)
