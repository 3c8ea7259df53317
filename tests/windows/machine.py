"""A Windows machine: this one, or on any other system a new Wine prefix. Its programs find nothing on the PATH but Windows."""

import json
import os
import subprocess
from pathlib import Path

from waiting import until

ON_WINDOWS = os.name == "nt"


class Machine:
    def __init__(self, scratch):
        self.scratch, self.folder = scratch, scratch / "Wände-壁"
        self.setup = Path(os.environ["GRAVWALL_SETUP"]).resolve()
        if ON_WINDOWS:
            self.launcher, self.environment = [], os.environ | {"PATH": os.environ["SYSTEMROOT"] + r"\System32"}
        else:
            self.launcher = ["wine"]
            self.environment = os.environ | {"WINEPREFIX": str(scratch / "wine"), "WINEDEBUG": "-all", "USER": "Jürgen"}
            self.system("wineboot", "--init")

    def words(self, program, *arguments):
        return [*self.launcher, str(program), *(self.spelt(word) if isinstance(word, Path) else str(word) for word in arguments)]

    @staticmethod
    def spelt(path):
        return ("" if ON_WINDOWS else "Z:") + str(path).replace("/", "\\")

    def start(self, program, *arguments, **options):
        return subprocess.Popen(self.words(program, *arguments), env=self.environment, **options)

    def run(self, program, *arguments):
        """Its exit code, and all that it prints. That goes to a file, since what the program starts would keep a pipe open."""
        with (self.scratch / "printed.txt").open("w+", encoding="utf-8", errors="replace") as printed:
            code = self.start(program, *arguments, stdout=printed, stderr=printed).wait(300)
            printed.seek(0)
            return code, printed.read()

    def system(self, program, *arguments):
        code, printed = self.run(program, *arguments)
        assert code == 0, printed
        return printed

    def install(self, *options):
        self.system(self.setup, "/S", *options, "/D=" + self.spelt(self.folder))

    def uninstall(self):
        self.system(self.folder / "uninstall.exe", "/S")
        until(lambda: not (self.folder / "uninstall.exe").exists(), "the uninstaller, which goes on as a copy", 120)


class Wall:
    """The commands for one state folder."""

    def __init__(self, machine, folder, settings=""):
        self.machine, self.program, self.state = machine, machine.folder / "gravwall.exe", folder / "Säle"
        self.state.mkdir(parents=True)
        (folder / "settings.toml").write_text(settings, encoding="utf-8")
        self.places = ["--state-dir", self.state, "--config", folder / "settings.toml"]

    def attempt(self, *words):
        return self.machine.run(self.program, *words, *self.places)

    def command(self, *words):
        return self.machine.system(self.program, *words, *self.places)

    def status(self):
        code, printed = self.attempt("status", "--json")
        return {} if code else json.loads(printed)

    def until(self, condition, what):
        return until(lambda: (status := self.status()) and condition(status) and status, what, 120)
