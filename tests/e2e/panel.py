"""Uses the screens on the glass with real touches, and finds their controls by name."""

import time

from waiting import until


class Panel:
    """The part of a Wall that an operator sees."""

    def layout(self):
        return self.route("GET", "/local/layout")

    def items(self):
        return self.layout().get("items", [])

    def pages(self):
        """The button of every page that the rail lists, with the button of its group."""
        return until(lambda: {f"page {page}": item["name"] for item in self.items() for page in item["pages"]}, "the rail")

    def find(self, name):
        return next((item for item in reversed(self.items()) if item["name"] == name), None)

    def texts(self):
        return [item["text"] for item in self.items() if item["text"]]

    def place_of(self, name, along=0.5):
        left, top, right, bottom = until(lambda: (item := self.find(name)) and item["enabled"] and item, name)["box"]
        return left + along * (right - left), (top + bottom) / 2

    def tap_at(self, x, y, panel=0):
        self.screen.press(90, x, y, panel)
        self.screen.release(90, panel)

    def tap(self, *names, along=0.5, panel=0):
        """Returns when the wall has handled the last tap, which may be before it has drawn the result."""
        for name in names:
            self.unfold(name, panel)
            place = self.place_of(name, along)
            lifts = until(self.layout, "the layout")["lifts"]
            self.tap_at(*place, panel)
            until(lambda: self.layout().get("lifts", 0) > lifts, f"the tap on {name}")

    def unfold(self, name, panel):
        """Opens the group of a page, or More for a rare setting, or turns the pages to a preset."""
        kind = name.split(" ")[0]
        ways = {"tile": ["show rare"], "preset": ["previous page"] * 3 + ["next page"] * 3}
        for way in [self.pages()[name]] if kind == "page" else ways.get(kind, []):
            if self.find(name):
                return
            if until(lambda: self.find(way) or self.find(name), way)["enabled"]:
                self.tap(way, panel=panel)

    def show_all_of(self, page):
        self.tap(page)
        if self.find("show rare"):
            self.tap("show rare")

    def type(self, text):
        self.tap(*(f"key {letter}" for letter in text))

    def knock(self, x=0.02, y=0.97, down=None, up=None):
        tap_seconds = 0.15 if down else 0.05  # A tracker's tap must outlast noise.
        down = down or (lambda: self.screen.press(91, x, y))
        up = up or (lambda: self.screen.release(91))
        for _ in range(3):
            down()
            time.sleep(tap_seconds)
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
