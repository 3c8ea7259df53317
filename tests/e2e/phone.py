"""A phone: the wall's page in a real browser, under a finger.

GRAVWALL_BROWSER=firefox runs the tests in Firefox. With GRAVWALL_SHOTS set to a folder, they leave screenshots there.
"""

import base64
import contextlib
import json
import os
import socket
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from wall import free_port, until

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
ENTER, TAB, ESCAPE, RIGHT, BACKSPACE = "\ue007", "\ue004", "\ue00c", "\ue014", "\ue003"
VISIBLE = "[...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility())"
# Brings a control clear of the bars, and gives its box once a finger on its middle would reach it.
REACH = f"""const found = {VISIBLE}.find(e => !e.matches(':disabled'));
    if (!found) return null;
    const leadsTo = found.hash && found.hash !== location.hash ? found.hash : null;
    const reaches = () => {{
        const box = found.getBoundingClientRect(), hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return found.contains(hit) && {{x: box.x, y: box.y, width: box.width, height: box.height, leadsTo}};
    }};
    if (!found.closest('header, footer, dialog')) found.scrollIntoView({{block: 'center'}});
    return reaches();"""


class Chromium:
    def __init__(self, folder):
        options = webdriver.ChromeOptions()
        for flag in ("--headless=new", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--no-proxy-server",
                     "--hide-scrollbars", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
            options.add_argument(flag)
        options.add_experimental_option("prefs", {"download.default_directory": str(folder)})
        options.accept_insecure_certs = True
        options.ignore_local_proxy_environment_variables()
        self.driver, self.downloads = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options), folder

    def send(self, command, **parameters):
        names = {"Navigate": "get", "ExecuteScript": "w3cExecuteScript", "PerformActions": "actions", "TakeScreenshot": "screenshot",
                 "Refresh": "refresh", "Back": "goBack", "NewWindow": "newWindow", "SwitchToWindow": "switchToWindow",
                 "GetWindowHandle": "w3cGetCurrentWindowHandle", "CloseWindow": "close"}
        return self.driver.execute(names[command], parameters)["value"]

    def choose_files(self, selector, text):
        self.driver.find_element("css selector", selector).send_keys(text)

    def resize(self, width, height):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 900}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})

    def close(self):
        self.driver.quit()


class Firefox:
    """Debian has no geckodriver, so this speaks Marionette, which is WebDriver as JSON on a socket."""

    def __init__(self, folder):
        port, profile, self.downloads = free_port(), folder / "profile", folder
        profile.mkdir()
        # Every name but 127.0.0.1 goes to a proxy that is not there.
        preferences = {"marionette.port": port, "dom.w3c_touch_events.enabled": 1, "browser.download.folderList": 2,
                       "browser.download.dir": str(folder), "network.proxy.type": 1, "network.proxy.socks": "127.0.0.1",
                       "network.proxy.socks_port": free_port(), "network.proxy.socks5_remote_dns": True,
                       "network.proxy.failover_direct": False, "network.dns.disabled": True, "ui.useOverlayScrollbars": 1}
        (profile / "user.js").write_text("".join(f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items()))
        self.process = subprocess.Popen(["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile],
                                        env=os.environ | {"HOME": str(profile)}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

        def connected():
            with contextlib.suppress(OSError):
                return socket.create_connection(("127.0.0.1", port), timeout=120).makefile("rwb")

        self.stream = until(connected, "Firefox to start", 120)
        self.receive()
        self.send("NewSession", acceptInsecureCerts=True)

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error, error
        return result.get("value", result) if isinstance(result, dict) else result

    def choose_files(self, selector, text):
        self.send("ElementSendKeys", id=self.send("FindElement", using="css selector", value=selector)[ELEMENT], text=text)

    def resize(self, width, height):
        self.send("SetWindowRect", width=width, height=height)

    def close(self):
        self.process.terminate()
        self.process.wait()


class Phone:
    def __init__(self, browser, wall):
        self.browser, self.wall = browser, wall
        browser.resize(390, 844)
        self.load(f"{wall.url}#token={wall.token}")
        self.says("#screen", "The wall")

    def script(self, source, *arguments):
        return self.browser.send("ExecuteScript", script=source, args=arguments)

    def load(self, url):
        self.browser.send("Navigate", url="about:blank")
        self.browser.send("Navigate", url=url)
        self.script("addEventListener('error', e => sessionStorage.error = e.message);"
                    "addEventListener('unhandledrejection', e => sessionStorage.error = String(e.reason))")

    def reload(self):
        self.load(self.script("return location.href"))

    def go(self, address):
        self.script("location.hash = arguments[0]", f"#/{address}")
        self.shows("#screen[aria-busy=false]")

    @contextlib.contextmanager
    def second_tab(self):
        """Yields the functions that turn to the first tab and to the second."""
        first, second = self.browser.send("GetWindowHandle"), self.browser.send("NewWindow", type="window")["handle"]
        try:
            yield [lambda handle=handle: self.browser.send("SwitchToWindow", handle=handle) for handle in (first, second)]
        finally:
            self.browser.send("SwitchToWindow", handle=second)
            self.browser.send("CloseWindow")
            self.browser.send("SwitchToWindow", handle=first)

    def texts(self, selector):
        return self.script(f"return {VISIBLE}.map(e => e.matches('input, textarea') ? e.value : e.innerText)", selector)

    def says(self, selector, words):
        try:
            until(lambda: words in "\n".join(self.texts(selector)))
        except AssertionError:
            pytest.fail(f"{selector} says {self.texts(selector)}, and not {words!r}")

    def shows(self, selector, shown=True):
        until(lambda: bool(self.texts(selector)) == shown, f"{selector} to {'come' if shown else 'go'}")

    def box(self, selector):
        return until(lambda: self.script(REACH, selector), f"{selector} to be in reach")

    def stroke(self, *points):
        moves = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in points]
        rest = [{"type": "pause", "duration": 120}] * (len(points) > 1)  # Or it is a fling, which swallows the next tap.
        actions = [moves[0], {"type": "pointerDown", "button": 0}, *moves[1:], *rest, {"type": "pointerUp", "button": 0}]
        self.browser.send("PerformActions", actions=[{"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"},
                                                      "actions": actions}])

    def tap(self, *selectors):
        for selector in selectors:
            box = self.box(selector)
            self.stroke((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
            if box["leadsTo"]:  # The screen that is being left may have a control like the next one.
                until(lambda: self.script("return location.hash === arguments[0] && document.activeElement.id === 'title'", box["leadsTo"]),
                      box["leadsTo"])

    def press(self, keys):
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.browser.send("PerformActions", actions=[{"type": "key", "id": "keyboard", "actions": actions}])

    def type(self, selector, keys):
        self.tap(selector)
        until(lambda: self.script("return document.activeElement.matches(arguments[0]) && !document.activeElement.select()", selector),
              f"{selector} to have the focus")
        self.press(keys)

    def pick(self, selector, value):
        """Stands in for the system's own picker of a date, a time, a colour or an option, which no test can reach."""
        self.box(selector)
        self.script(f"""const found = {VISIBLE}[0]; found.value = arguments[1];
            for (const kind of ['input', 'change']) found.dispatchEvent(new Event(kind, {{bubbles: true}}))""", selector, value)

    def choose_files(self, selector, *paths):
        self.box(selector)
        self.browser.choose_files(selector, "\n".join(map(str, paths)))

    def becomes(self, key, value):
        try:
            until(lambda: self.wall.values()[key] == value)
        except AssertionError:
            pytest.fail(f"{key} is {self.wall.values()[key]!r}, and not {value!r}; the page says {self.texts('.complaint, #toast')}")

    def shoot(self, name):
        if folder := os.environ.get("GRAVWALL_SHOTS"):
            with contextlib.suppress(AssertionError):
                until(lambda: not self.texts(".grid > :nth-child(-n+4) .coming"), seconds=5)
            picture = self.browser.send("TakeScreenshot", full=False)
            Path(folder, f"page-{name}.png").write_bytes(base64.b64decode(picture))
