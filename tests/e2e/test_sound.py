# SPDX-License-Identifier: GPL-3.0-or-later
"""What the program plays, and that it does without a sound server."""

import array
import cmath
import os
import pathlib
import re
import shutil
import subprocess
import unittest

from driver import TestCase, eventually
from sound_server import Server

RATE = 48000
SLICE = RATE // 20

# The pitches, in hertz, that tell the sounds of src/sound/recre-sound.c apart.
MISS, NEAR, HIT, WIN, LOSS = 261.63, 392.0, 659.26, 1046.5, 440.0


def find_strength(samples, hertz):
    """The amplitude of a pitch in the slice where it is the strongest."""
    turns = [cmath.exp(2j * cmath.pi * hertz * i / RATE) for i in range(SLICE)]
    slices = (samples[start : start + SLICE] for start in range(0, len(samples), SLICE // 2))
    sums = (sum(map(complex.__mul__, turns, part)) for part in slices if any(part))
    return 2 * max(map(abs, sums), default=0) / SLICE


def find_pitches(data):
    samples = array.array("f", data[: len(data) // 4 * 4])
    return {pitch for pitch in (MISS, NEAR, HIT, WIN, LOSS) if find_strength(samples, pitch) > 0.06}


class Listening(TestCase):
    def start_server(self):
        self.server = Server(f"{self.home}/socket")
        self.addCleanup(self.server.stop)

    def start(self, *arguments):
        return super().start(*arguments, PULSE_SERVER=f"unix:{self.home}/socket")

    def hear(self, *pitches):
        """Waits until the program hangs up, and checks which telling pitches it has played."""
        eventually(lambda: any(self.server.recording) and self.server.is_idle(), "no sound, or no end to it")
        self.assertEqual(find_pitches(self.server.recording), set(pitches))
        self.server.recording.clear()


class Games(Listening):
    def setUp(self):
        super().setUp()
        self.start_server()

    def test_pendu(self):
        app = self.start("--game=pendu", "--word=os")
        self.assertEqual(self.server.n_came, 0)
        app.type("o")
        self.hear(HIT)
        app.type("z")
        self.hear(MISS)
        app.type("abcdefghi")
        app.see("You lost…")
        self.hear(MISS, LOSS)

    def test_motus(self):
        app = self.start("--game=motus", "--word=plage", "--lang=fr")
        app.type("rival\n")
        app.see(re.compile("RIVAL.*"))
        self.hear(MISS, NEAR)
        app.type("plage\n")
        app.see("Gagné en 2 essais !")
        self.hear(HIT, WIN)

    def test_cards_rustle_with_no_pitch(self):
        app = self.start("--game=table")
        app.click("Shuffle")
        self.hear()

    def test_end_of_a_match(self):
        self.configure("Cards", speed="'lightning'")
        self.configure("Bataille", short_game="true")
        app = self.start("--game=bataille", "--seed=1")
        app.click("Play by Itself")
        app.see("Pixel wins the game.")
        self.hear(LOSS)

    def test_switch(self):
        app = self.start("--game=pendu", "--word=os")
        app.activate("preferences")
        app.click("Sounds", "label")
        keyfile = pathlib.Path(self.home, "config/glib-2.0/settings/keyfile")
        eventually(lambda: keyfile.exists() and "sounds=false" in keyfile.read_text(), "still on")
        app.press("Escape")
        app.see_no("Sounds")
        app.type("os")
        app.see("You won!")
        app.quit()
        self.assertEqual(self.server.n_came, 0)


class Silence(Listening):
    def win_quietly(self, app):
        app.type("os")
        app.see("You won!")
        app.quit()
        self.assertEqual(app.errors(), "")

    def test_no_server(self):
        self.win_quietly(self.start("--game=pendu", "--word=os"))

    def test_server_that_never_answers(self):
        self.start_server()
        self.server.is_stuck = True
        self.win_quietly(self.start("--game=pendu", "--word=os"))

    def test_sound_comes_back_with_the_server_and_is_never_late(self):
        self.start_server()
        self.server.is_stuck = True
        app = self.start("--game=pendu", "--word=os")
        app.type("z")
        eventually(lambda: self.server.n_left == 1, "the program waits for ever")
        self.server.is_stuck = False
        app.type("o")
        self.hear(HIT)


# The package is not installed for the tests, since it can displace a desktop's PipeWire.
@unittest.skipUnless(shutil.which("pulseaudio"), "PulseAudio's server is not installed")
class RealServer(Listening):
    def run_beside(self, *command, **options):
        environment = {**os.environ, "HOME": self.home, "XDG_CONFIG_HOME": f"{self.home}/config"}
        process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)

    def test_sound_comes_out(self):
        socket, sink = f"{self.home}/socket", f"{self.home}/sink"
        self.run_beside(
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            *("--realtime=no", "--high-priority=no", "--disable-shm"),
            f"--load=module-pipe-sink file={sink} format=float32 rate={RATE} channels=1"
            " use_system_clock_for_timing=yes",
            f"--load=module-native-protocol-unix socket={socket} auth-anonymous=yes",
        )
        eventually(lambda: os.path.exists(socket), "the server does not start")
        recording = pathlib.Path(self.home, "recording")
        with recording.open("wb") as file:
            self.run_beside("cat", sink, stdout=file)

        app = self.start("--game=pendu", "--word=os")
        app.type("os")
        app.see("You won!")
        eventually(lambda: find_pitches(recording.read_bytes()) == {HIT, WIN}, "not the right notes")


if __name__ == "__main__":
    unittest.main()
