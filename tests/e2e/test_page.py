"""The page for a phone, in real Chromium. With GRAVWALL_SHOTS set to a folder, it leaves screenshots there."""

import datetime
import os
import random
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.keys import Keys
from served import ServedWall, png
from touchscreen import Touchscreen
from wall import LIGHT, Wall, until

MARKUP = "<img src=x onerror=alert(1)>&amp;"


class Page:
    def __init__(self, driver):
        self.driver = driver

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def use(self, selector, act):
        def tried():
            try:
                found = next((each for each in self.all(selector) if each.is_displayed() and each.is_enabled()), None)
                if found:
                    self.driver.execute_script("arguments[0].scrollIntoView({block: 'center', inline: 'center'})", found)
                return found and [act(found)]
            except StaleElementReferenceException:
                return None

        return until(tried, selector)[0]

    def click(self, *selectors):
        for selector in selectors:
            self.use(selector, lambda found: found.click())

    def type(self, selector, text):
        self.use(selector, lambda found: found.send_keys(Keys.CONTROL + "a" + Keys.NULL + text + Keys.TAB))

    def says(self, selector, words):
        script = "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.innerText).join()"
        until(lambda: words in self.driver.execute_script(script, selector), f"{selector} to say {words}")

    def resize(self, width, height):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)


@pytest.fixture(scope="module")
def browser():
    options = webdriver.ChromeOptions()
    for flag in ("--headless=new", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--no-proxy-server", "--hide-scrollbars",
                 "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    options.ignore_local_proxy_environment_variables()
    with webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options) as driver:
        yield driver


@pytest.fixture(scope="module")
def wall(tmp_path_factory):
    folder, chance = tmp_path_factory.mktemp("wall"), random.Random(1)
    (folder / "state/usage").mkdir(parents=True)
    for back in range(200, -1, -1):
        day = datetime.date.today() - datetime.timedelta(back)
        with (folder / f"state/usage/{day:%Y-%m}.csv").open("a") as month:
            month.writelines(f"{day},{hour},{chance.randrange(1, 9) if back > 7 else 2 + back},50,600,4\n" for hour in range(10, 17))
    with Touchscreen(640, 360) as screen:
        yield ServedWall(screen, folder, "engine.backend=cpu")


@pytest.fixture
def page(browser, wall):
    made = Page(browser)
    made.resize(390, 844)
    made.open(f"{wall.url}#token={wall.token}")
    made.says("#state", "Waiting for a touch")
    yield made
    assert [entry for entry in browser.get_log("browser") if entry["source"] != "network"] == []


def test_the_code_on_the_panel_signs_a_phone_in_and_a_new_one_signs_it_out(page, tmp_path):
    with Touchscreen(1280, 720) as screen:
        wall = ServedWall(screen, tmp_path, "engine.backend=cpu")
        wall.open()
        wall.tap("page remote")
        assert not wall.find("code")
        wall.tap("use a phone", "accept")
        until(lambda: wall.setting("remote.address") == '"0.0.0.0"' and wall.find("code"), "the code")

        def scanned():
            screen.grab().save_png(tmp_path / "glass.png")
            return subprocess.run(["zbarimg", "-q", "--raw", tmp_path / "glass.png"], capture_output=True, text=True).stdout.strip()

        until(lambda: scanned() == f"{wall.status()['remote_urls'][0]}#token={wall.token}", "a code that scans")
        page.open(wall.url + "#" + scanned().split("#")[1])
        page.says("#state", "Settings open at the wall")
        assert page.driver.current_url == wall.url and not page.all("#undo")[0].is_enabled()
        page.driver.refresh()
        page.says("#state", "Settings open at the wall")

        wall.tap("new token", "accept")
        page.says("#sign-in", "does not take that token")
        page.type("#token", f" {wall.read_only} ")
        page.click("#sign-in button")
        page.says("#state", "read-only")
        page.says("#glass-note", "Hidden")
        assert not any(button.is_enabled() for button in page.all("#presets button, #actions button, #undo"))


def test_presets_actions_and_the_live_picture(page, wall):
    light = """const canvas = new OffscreenCanvas(8, 8), context = canvas.getContext('2d');
        context.drawImage(document.getElementById('glass'), 0, 0, 8, 8);
        const data = context.getImageData(0, 0, 8, 8).data;
        return data[3] ? data.filter((_, i) => i % 4 < 3).reduce((a, b) => a + b) : -1"""
    page.click("[data-preset=Calm]")
    wall.until(preset="Calm")
    page.says("#presets [aria-pressed=true]", "Calm")
    page.click("#undo")
    wall.until(preset=None)
    page.click("[data-action=sleep]")
    page.says("#state", "Asleep")
    until(lambda: page.driver.execute_script(light) == 0, "the picture to go dark")
    page.click("[data-action=resume]")
    until(lambda: page.driver.execute_script(light) > 0, "the picture to come back")


def test_a_slider_acts_while_it_moves_and_each_kind_of_setting_can_be_changed(page, wall):
    def becomes(key, value):
        until(lambda: wall.values()[key] == value, f"{key} = {value}")

    page.click("[data-view=settings]:is(button)")
    box = page.use("[data-key='gravity.falloff'] [type=range]",
                   lambda found: page.driver.execute_script("return arguments[0].getBoundingClientRect()", found))

    def finger(kind, *alongs):
        points = [{"x": box["left"] + along * box["width"], "y": box["top"] + box["height"] / 2} for along in alongs]
        page.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    finger("touchStart", 0.65)
    for along, value in [(0.5, 1.5), (0, 0)]:
        finger("touchMove", along)
        becomes("gravity.falloff", value)
    finger("touchEnd")
    page.click("#undo")
    becomes("gravity.falloff", 2)

    page.type("[data-key='motion.drag'] .number", "99")
    page.says("[data-key='motion.drag'] .complaint", "the nearest is 10")
    page.type("[data-key='motion.drag'] .number", "1.25")
    becomes("motion.drag", 1.25)
    page.click("[data-key='motion.drag'] .reset")
    becomes("motion.drag", 0.25)
    page.type("[data-key='motion.drag'] .number", "lots")
    page.says("[data-key='motion.drag'] .complaint", "it must be")
    wall.command("set", "motion.drag=3")
    until(lambda: page.all("[data-key='motion.drag'] .number")[0].get_property("value") == "3", "a change from elsewhere")

    page.click("[data-page=look]", "[data-key='look.palette'] .chips :last-child:is(button)", "[aria-label='One more']")
    becomes("look.colours", ["#3d6bff", "#ffffff", "#ffb340", "#ffffff"])
    assert wall.values()["look.palette"] == "custom"
    page.click("[data-page=touch]", "[data-key='kiosk.locked'] input")
    becomes("kiosk.locked", True)
    page.click("[data-page=hours]")
    page.type("[data-key='hours.closed_dates'] textarea", "2027-04-01\n*-12-25\n")
    becomes("hours.closed_dates", ["2027-04-01", "*-12-25"])
    wall.command("unset", "look.palette", "motion.drag")


def test_a_picture_is_uploaded_shown_and_deleted_and_users_text_stays_text(page, wall, tmp_path):
    (tmp_path / "our #1 & logo.png").write_bytes(png())
    (tmp_path / "cut.png").write_bytes(png()[:40])
    tile = "[data-picture='our #1 & logo.png']"
    page.click("[data-view=pictures]:is(button)")
    page.all("#upload")[0].send_keys(str(tmp_path / "cut.png"))
    page.says("#toast", "cut.png: ")
    page.all("#upload")[0].send_keys(str(tmp_path / "our #1 & logo.png"))
    page.use(f"{tile} img", lambda found: found)
    page.click(f"{tile} .row :first-child")
    until(lambda: wall.values()["picture.file"] == "our #1 & logo.png", "the picture")
    page.click(f"{tile} [aria-pressed=true]")
    until(lambda: not page.all(f"{tile} [aria-pressed=true]"), "the picture to go")
    page.click(f"{tile} .delete")
    page.driver.switch_to.alert.accept()
    until(lambda: not page.all(tile) and not list(wall.state.glob("pictures/*")), "the file to go")

    page.click("[data-view=wall]:is(button)")
    page.type("#preset-name", MARKUP)
    page.click("#save-preset button")
    page.says("#presets", MARKUP)
    config = wall.config.read_text()
    wall.config.write_text(config + f'obstacle.file = "{MARKUP}"')
    page.says("#faults", MARKUP)
    page.says("#state", "1 fault")
    assert not page.all("img[src=x]")
    wall.config.write_text(config)


@pytest.mark.parametrize("size", [(320, 568), (1440, 900)])
def test_every_view_fits_shows_every_setting_and_fetches_nothing_from_elsewhere(page, wall, size):
    page.resize(*size)
    problems = """return [...document.querySelectorAll('main *, header *')].filter(e => e.checkVisibility()).filter(e => {
        const box = e.getBoundingClientRect();
        const sticksOut = (box.left < 0 || box.right > innerWidth) && !e.matches('#pages *');
        return sticksOut || (e.matches('button, input') && Math.min(box.width, box.height) < 32);
    }).map(e => e.outerHTML.slice(0, 100))"""

    def check(name):
        assert page.driver.execute_script(problems) == [], name
        if folder := os.environ.get("GRAVWALL_SHOTS"):
            page.driver.save_screenshot(f"{folder}/page-{size[0]}-{name}.png")

    check("wall")
    page.click("[data-view=pictures]:is(button)")
    page.says("#pictures", "heart")
    check("pictures")
    page.click("[data-view=usage]:is(button)")
    page.says("#totals", str(7 * sum(range(2, 9))))
    assert [bar.text for bar in page.all(".bar b")] == [str(7 * visits) for visits in range(8, 1, -1)]
    check("usage")
    page.click("[data-view=settings]:is(button)")
    shown = set()
    for each in wall.http("GET", "/api/table").json["pages"]:
        page.click(f"[data-page={each['name']}]")
        page.says("#settings", each["settings"][0]["key"])
        shown |= set(page.driver.execute_script("return [...document.querySelectorAll('.setting')].map(e => e.dataset.key)"))
        check(each["name"])
    assert shown == set(wall.values())
    assert not page.all("[data-key='remote.port'] input")[0].is_enabled()
    fetched = page.driver.execute_script("return performance.getEntriesByType('resource').map(entry => entry.name)")
    assert fetched and all(name.startswith(wall.url) for name in fetched)


def test_the_page_says_when_the_wall_is_gone_and_comes_back_with_it(page, wall):
    wall.process.kill()
    wall.process.wait()
    page.says("#offline", "The wall does not answer")
    assert not any(button.is_enabled() for button in page.all("#presets button, #actions button, #undo"))
    Wall(wall.screen, wall.config.parent, *LIGHT, "engine.backend=cpu")
    page.click("[data-action=scatter]")
    page.says("#toast", "Scattered")
    assert not page.all("#offline")[0].is_displayed()
