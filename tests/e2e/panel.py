"""Uses the screens on the glass with real touches, and finds their controls by name."""

import time

from waiting import until

GROUPS = {
    "look": "presets colours look picture", "play": "physics edges obstacle idle", "calendar": "week dates schedule hours",
    "hardware": "display touch", "access": "pins lock remote", "upkeep": "status today actions",
}
PAGES = {f"page {page}": f"group {group}" for group, pages in GROUPS.items() for page in pages.split()}


class Panel:
    """The part of a Wall that an operator sees."""

    def items(self):
        return self.route("GET", "/local/layout").get("items", [])

    def find(self, name):
        return next((item for item in reversed(self.items()) if item["name"] == name), None)

    def texts(self):
        return [item["text"] for item in self.items() if item["text"]]

    def place_of(self, name, along=0.5):
        self.frames(2)  # Layout settles in a frame.
        left, top, right, bottom = until(lambda: (item := self.find(name)) and item["enabled"] and item, name)["box"]
        return left + along * (right - left), (top + bottom) / 2

    def tap_at(self, x, y, panel=0):
        self.screen.press(90, x, y, panel)
        self.screen.release(90, panel)

    def tap(self, *names, along=0.5, panel=0):
        for name in names:
            self.unfold(name, panel)
            self.tap_at(*self.place_of(name, along), panel)
        self.frames(2)

    def unfold(self, name, panel):
        """Opens the group of a page, or More for a rare setting, or turns the pages to a preset."""
        if not name.startswith(("page ", "tile ", "preset ")):
            return
        self.frames(2)
        ways = {"page": [PAGES.get(name)], "tile": ["show rare"], "preset": ["previous page"] * 3 + ["next page"] * 3}
        for way in ways[name.split()[0]]:
            if not self.find(name) and until(lambda: self.find(way) or self.find(name), way)["enabled"]:
                self.tap(way, panel=panel)

    def type(self, text):
        self.tap(*(f"key {letter}" for letter in text))

    def knock(self, x=0.02, y=0.97, down=None, up=None):
        down = down or (lambda: self.screen.press(91, x, y))
        up = up or (lambda: self.screen.release(91))
        for _ in range(3):
            down()
            time.sleep(0.05)
            up()
            time.sleep(0.15)
        down()
        until(lambda: self.find("panel") or self.find("accept"), "the knock to be answered", 20)
        up()

    def open(self):
        self.key("F10")
        self.until(settings_open=True)

    def set_pin(self, button, digits):
        self.tap(button)
        for _ in range(2):
            self.type(digits)
            self.tap("accept")

    def open_with(self, pin):
        self.key("F10")
        self.type(pin)
        self.tap("accept")
