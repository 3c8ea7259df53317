"""The example patch in a real Pure Data, with a recorder in the place of the loudspeakers."""

import shutil
import subprocess

import numpy as np
from wall import ROOT, free_udp_port, until

RATE = 22050
RECORDER = """#N canvas 0 0 300 200 12;
#X obj 0 0 inlet~;
#X obj 100 0 inlet~;
#X obj 200 0 loadbang;
#X msg 200 50 open -bytes 4 sound.wav \\, start;
#X obj 0 100 writesf~ 2;
#X connect 0 0 4 0;
#X connect 1 0 4 1;
#X connect 2 0 3 0;
#X connect 3 0 4 0;
"""


def loudness(sound):
    return np.sqrt(np.mean(sound ** 2, axis=0))


def pitch(sound):
    """The loudest note, as MIDI counts them."""
    size = max(len(sound), 4 * RATE)
    spectrum = np.abs(np.fft.rfft(sound.sum(axis=1), size))
    return 69 + 12 * np.log2(max(spectrum.argmax(), 1) * RATE / size / 440)


class PureData:
    def __init__(self, folder):
        shutil.copytree(ROOT / "examples/puredata", folder)
        patch = folder / "gravwall.pd"
        patch.write_text(patch.read_text().replace(" dac~;", " recorder;"))
        (folder / "recorder.pd").write_text(RECORDER)
        self.port, self.file, self.log = free_udp_port(), folder / "sound.wav", folder / "output.txt"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(["puredata", "-nogui", "-noprefs", "-nrt", "-nosound", "-nomidi", "-r", str(RATE),
                                             "-send", f"listen {self.port} 127.0.0.1", patch], stdout=log, stderr=log)

    def close(self):
        self.process.kill()
        self.process.wait()

    def so_far(self):
        """All that it has played, as pairs of left and right."""
        samples = (self.file.read_bytes() if self.file.exists() else b"").partition(b"data")[2][4:]
        return np.frombuffer(samples[:len(samples) // 8 * 8], "<f4").reshape(-1, 2)

    def listen(self):
        """The next half second that reaches the file."""
        start = len(self.so_far())
        until(lambda: len(self.so_far()) >= start + RATE // 2, "more sound")
        return self.so_far()[-RATE // 2:]
