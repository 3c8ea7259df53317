"""The gathering of DLLs for the Windows installer, on small real DLLs in a prefix that the real pacman has on record."""

import os
import shutil
import subprocess

import pytest
from wall import ROOT

TOOLS = "x86_64-w64-mingw32-"
QML = ["QtQuick", "QtQuick/Layouts"]


def link(path, *imports):
    """A DLL or a program that imports one function of each of those DLLs."""
    path.parent.mkdir(parents=True, exist_ok=True)
    work = path.parent / "work"
    work.mkdir()
    for number, name in enumerate(imports):
        (work / "names.def").write_text(f"LIBRARY \"{name}\"\nEXPORTS\nf{number}\n")
        subprocess.run([TOOLS + "dlltool", "-d", "names.def", "-l", f"{number}.a"], cwd=work, check=True)
    subprocess.run([TOOLS + "as", "-o", "code.o"], cwd=work, check=True, text=True,
                   input="".join(f"call f{number}\n" for number in range(len(imports))) + "ret\n")
    subprocess.run([TOOLS + "ld", "--shared", "-e0", "-o", path, "code.o", *(f"{number}.a" for number in range(len(imports)))],
                   cwd=work, check=True)
    shutil.rmtree(work)


class Msys:
    def __init__(self, root):
        self.root, self.prefix, self.folder = root, root / "ucrt64", root / "with space"
        self.write("db/local/ALPM_DB_VERSION", "9\n")
        self.write("tools/pacman", f'#!/bin/sh\nexec /usr/bin/pacman --config /dev/null --dbpath {root}/db "$@"\n').chmod(0o755)
        self.write("Windows/System32/KERNEL32.DLL")
        self.write("Windows/System32/zlib1.dll")
        self.package("headers", dict.fromkeys(["include/CLI/CLI.hpp", "include/glm/glm.hpp", "include/toml++/toml.h", "lib/crt2.o"]))
        plugins = {"platforms/qwindows": ["Qt6Gui.dll"], "imageformats/qjpeg": [], "imageformats/qwebp": ["LIBWEBP.dll"]}
        self.package("qt6-base", {"bin/Qt6Gui.dll": ["kernel32.dll", "OPENGL32.dll"]}
                     | {f"share/qt6/plugins/{name}.dll": imports for name, imports in plugins.items()})
        self.package("qt6-declarative", {f"share/qt6/qml/{module}/qmldir": None for module in [*QML, "QtQuick/Unused"]}
                     | {"share/qt6/qml/QtQuick/quick.dll": []})
        for module in QML:
            self.write(f"ucrt64/share/qt6/qml/{module}/qmldir", f"module {module.replace('/', '.')}\nplugin quick\n")
        self.package("libwebp", {"bin/libwebp.dll": ["zlib1.dll"]})
        self.package("zlib", {"bin/zlib1.dll": ["libwebp.dll", "api-ms-win-crt-heap-l1-1-0.dll"]})
        self.package("mesa", {"bin/opengl32.dll": []})

    def write(self, name, text=""):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)
        return self.root / name

    def package(self, name, files, licensed=True):
        """Each file has the DLLs that it imports, or None."""
        files = files | {f"share/licenses/{name}/Terms.txt": None} if licensed else files
        for file, imports in files.items():
            self.write(f"ucrt64/{file}", name) if imports is None else link(self.prefix / file, *imports)
        record = f"db/local/mingw-w64-ucrt-x86_64-{name}-1.2-3"
        self.write(f"{record}/desc", f"%NAME%\nmingw-w64-ucrt-x86_64-{name}\n\n%VERSION%\n1.2-3\n\n")
        self.write(f"{record}/files", "%FILES%\n" + "".join(f"{self.prefix.relative_to('/')}/{file}\n" for file in sorted(files)) + "\n")

    def gather(self, *imports):
        link(self.folder / "gravwall.exe", *imports)
        environment = {"PATH": f"{self.root}/tools:/usr/lib/qt6/libexec:{os.environ['PATH']}", "OBJDUMP": TOOLS + "objdump",
                       "SYSTEMROOT": f"{self.root}\\Windows"}
        return subprocess.run([ROOT / "packaging/windows/gather-dlls.sh", self.prefix, self.folder], env=environment,
                              capture_output=True, text=True)


@pytest.fixture
def msys(tmp_path):
    return Msys(tmp_path)


def test_all_that_programs_and_plugins_import_is_shipped_with_its_licence_and_nothing_else(msys):
    msys.package("highway", {"bin/libhwy.dll": []})
    msys.package("liblo", {"bin/liblo-7.dll": []}, licensed=False)
    done = msys.gather("libhwy.dll", "liblo-7.dll", "KERNEL32.dll")
    assert done.returncode == 0, done.stderr
    assert {each.name for each in msys.folder.glob("*.dll")} == {"libhwy.dll", "liblo-7.dll", "Qt6Gui.dll", "libwebp.dll", "zlib1.dll"}
    assert sorted(str(each.parent.relative_to(msys.folder / "qml")) for each in msys.folder.rglob("qmldir")) == QML
    assert (msys.folder / "qml/QtQuick/quick.dll").exists()
    licensed = {each.parent.name: each.read_text() for each in msys.folder.glob("licenses/*/Terms.txt")}
    assert licensed == {name: name for name in ["headers", "highway", "libwebp", "qt6-base", "qt6-declarative", "zlib"]}
    assert "liblo\nVersion         : 1.2-3\n" in (msys.folder / "licenses/packages.txt").read_text()


@pytest.mark.parametrize("library, cause", [
    ("needy.dll", "needy.dll imports hwy.dll, which is neither"),
    ("bare.dll", "x86_64-bare has no licence file"),
    ("stray.dll", "No package owns"),
])
def test_an_unmet_import_or_a_missing_notice_stops_the_packaging(msys, library, cause):
    msys.package("needy", {"bin/needy.dll": ["hwy.dll"]})
    msys.package("bare", {"bin/bare.dll": []}, licensed=False)
    link(msys.prefix / "bin/stray.dll")
    done = msys.gather(library)
    assert done.returncode == 1 and cause in done.stderr
